//! A player's orders, and the help that they can ask for.

use privateer_rules::{Odds, Order, Seats, State};

use super::sitting::{ONLOOKER, Sitting, require_started};
use super::{Answer, Caller, Refusal, Table, refuse};
use crate::record::{Cause, Ending, Entry, Game, Revision, UserId};

/// An order that was accepted.
pub struct Played {
    pub game: Game,
    /// Its step.
    pub revision: Revision,
}

impl Game {
    /// The position and the seats that a user may give orders for, or why they may give none.
    pub fn turn_of(&self, user: UserId) -> Answer<(&State, Seats)> {
        require_started(self)?;
        let (held, seats) = (self.seats_of_user(user), self.awaited_of(user));
        match self.running() {
            _ if held.is_empty() => refuse(ONLOOKER),
            None => refuse("The game is paused. /game resume starts it again."),
            Some(_) if seats.is_empty() && held.iter().any(|seat| self.computer_for(seat).is_some()) => {
                refuse("The computer is making this decision for you. It will be done in a moment.")
            }
            Some(state) if seats.is_empty() => Err(state.not_your_turn().into()),
            Some(state) => Ok((state, seats)),
        }
    }
}

impl Table {
    /// `seen` is the revision that the caller's control was made for.
    pub async fn order(&self, caller: &Caller, order: &Order, seen: Option<Revision>) -> Answer<Played> {
        let mut sitting = self.sit(caller).await?;
        if sitting.seated().is_some() && seen.is_some_and(|seen| seen != sitting.game.revision) {
            return Err(Refusal::Stale);
        }
        let (state, seats) = sitting.game.turn_of(caller.user.id)?;
        let (state, revision) = (state.clone(), sitting.game.revision + 1);
        for seat in seats.iter() {
            let chair = sitting.game.chair_mut(seat);
            (chair.time_outs, chair.last_acted) = (0, revision);
        }
        let turn_ended = sitting.play(&state, seats, order).await?;
        let awaited = sitting.game.players_in(sitting.game.awaited());
        if let Some(key) = sitting.actor.filter(|key| turn_ended || !(awaited.is_empty() || awaited.contains(key))) {
            let taken = sitting.now.moment - sitting.game.standing.clock.started;
            sitting.db.add_turn_time(sitting.game.id, key, taken).await?;
        }
        Ok(Played { game: sitting.rise().await?, revision })
    }

    /// Leaves the caller's reactions in this game to the computer, or takes them back.
    pub async fn delegate(&self, caller: &Caller, delegates: bool) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let Some((_, seats)) = sitting.seated() else { return refuse(ONLOOKER) };
        seats.iter().for_each(|seat| sitting.game.chair_mut(seat).delegates = delegates);
        sitting.rise().await
    }

    pub async fn odds(&self, caller: &Caller, order: &Order) -> Answer<Odds> {
        let game = self.game(caller).await?;
        let (state, seats) = game.turn_of(caller.user.id)?;
        match state.odds(seats, order)? {
            Some(odds) => Ok(odds),
            None => refuse("That order is no attack, so it has no odds. Choose one that shoots or starts a fight."),
        }
    }
}

impl Sitting<'_> {
    /// Applies an order with the game's dice, and says whether it ended the turn or the game.
    pub(super) async fn play(&mut self, state: &State, seats: Seats, order: &Order) -> Answer<bool> {
        let mut dice = self.dice();
        let step = state.apply(seats, order, &mut dice)?;
        let (turn_ended, outcome) = (step.after.turn() != state.turn(), step.after.status().outcome());
        self.game.standing.dice_rolled |= !dice.rolls.is_empty();
        self.lapse_offers(turn_ended);
        self.append(Entry::Order { seats, order: step.order.to_string() }, dice.rolls, &step.events, step.after)
            .await?;
        if let Some(outcome) = outcome {
            self.close(Ending { winner: outcome.winner, cause: Cause::Rules(outcome.how.to_owned()) }).await?;
        }
        Ok(turn_ended || outcome.is_some())
    }
}
