//! A player's requests to change who holds a seat: inviting, replacing and leaving.

use privateer_rules::{Level, Seat};

use super::handle::Table;
use super::offers::Agreement;
use super::transaction::GameTransaction;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Computer, Game, ParticipantId, Proposal, Successor, UserId};

pub(super) const MAX_PLAYERS_PER_SEAT: usize = 5;

pub enum Substitute {
    User(User),
    Computer(Level),
}

impl Table {
    /// Asks a user to share a seat, or to take it if it is empty.
    pub async fn invite(&self, caller: &Caller, side: Option<&str>, user: &User) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let seat = tx.seat_to_change(side, None, Some(user.id))?;
        if tx.game.seat_state(seat).players.len() + tx.game.guests(seat).len() >= MAX_PLAYERS_PER_SEAT {
            return refuse(TableRefusal::SeatFull { max: MAX_PLAYERS_PER_SEAT });
        }
        let (by, guest) = (tx.add_participant(&caller.user).await?, tx.add_guest(seat, user).await?);
        tx.hand_over(by, seat, Vec::new(), Successor::Player(guest)).await?;
        tx.commit().await
    }

    /// Gives a seat to the computer, or asks a user to take it. Where several players share the seat, `player` is
    /// the one who leaves. It gives [`Agreement::Asked`] if someone who would leave must consent first.
    pub async fn replace(
        &self,
        caller: &Caller,
        side: Option<&str>,
        player: Option<UserId>,
        substitute: Substitute,
    ) -> Result<Agreement> {
        let mut tx = self.begin(caller).await?;
        let newcomer = if let Substitute::User(user) = &substitute { Some(user.id) } else { None };
        let seat = tx.seat_to_change(side, player, newcomer)?;
        let mut leaving = tx.game.seat_state(seat).players.clone();
        leaving.retain(|&participant| player.is_none_or(|user| tx.game.participant_of(user) == Some(participant)));
        let by = tx.add_participant(&caller.user).await?;
        let successor = match substitute {
            Substitute::User(user) => Successor::Player(tx.add_guest(seat, &user).await?),
            Substitute::Computer(level) => {
                tx.check_computer_may_take(seat, &leaving)?;
                Successor::Computer(Computer(level))
            }
        };
        let asked = tx.whose_consent(by, seat, &leaving);
        let agreement = if asked.is_empty() {
            tx.hand_over(by, seat, leaving, successor).await?;
            Agreement::Done
        } else {
            tx.propose(by, Proposal::Replace { seat, leaving, asked: asked.clone(), successor }, asked)?;
            Agreement::Asked
        };
        tx.commit().await?;
        Ok(agreement)
    }

    pub async fn leave(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        if tx.game.ending().is_some() {
            return refuse(TableRefusal::GameOver);
        }
        let Some((participant, _)) = tx.seated() else { return refuse(TableRefusal::NoSeatToLeave) };
        tx.remove_player(participant).await?;
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// The seat that the caller means, if they may change it: their own, a free or long silent one, or any for an
    /// organiser. `newcomer` is the user who would take it.
    fn seat_to_change(&self, side: Option<&str>, player: Option<UserId>, newcomer: Option<UserId>) -> Result<Seat> {
        let game = &self.game;
        if game.ending().is_some() {
            return refuse(TableRefusal::GameOver);
        }
        game.check_seats_are_free_to_change()?;
        let own = self.seated().map(|(_, seats)| seats);
        if own.is_none() && !self.is_organiser {
            return refuse(TableRefusal::NotAPlayer);
        }
        let named = side.map(|typed| game.scenario.lineup().find_seats(typed)).transpose()?;
        let held = player.map(|user| game.seats_of_user(user));
        let Some(candidates) = named.or(held).or(own) else { return refuse(TableRefusal::SeatNotNamed) };
        let Some(seat) = candidates.iter().find(|&seat| held.is_none_or(|held| held.contains(seat))) else {
            return refuse(TableRefusal::PlayerNotInSeat);
        };
        let seat_state = game.seat_state(seat);
        // Whoever left a side to the computer can still lose by it, so no rival may choose who plays it.
        let is_at_stake =
            !seat_state.starters.is_empty() && !seat_state.conceded && !game.scenario.lineup().cooperative;
        let returns =
            newcomer.and_then(|user| game.participant_of(user)).is_some_and(|who| seat_state.everyone().contains(&who));
        let is_free = seat_state.players.is_empty() && (!is_at_stake || returns);
        if own.is_some_and(|own| !own.contains(seat)) && !is_free && !self.long_silent().contains(seat) {
            return refuse(TableRefusal::NotYourSeat);
        }
        Ok(seat)
    }

    /// Those of the leaving players whom a partner cannot remove unasked: all but guests who came after that partner.
    fn whose_consent(&self, by: ParticipantId, seat: Seat, leaving: &[ParticipantId]) -> Vec<ParticipantId> {
        let seat_state = self.game.seat_state(seat);
        let Some(rank) = seat_state.players.iter().position(|&player| player == by) else { return Vec::new() };
        let has_say = |player| seat_state.starters.contains(player) || seat_state.players[..rank].contains(player);
        leaving.iter().filter(|&player| *player != by && has_say(player)).copied().collect()
    }

    async fn add_guest(&mut self, seat: Seat, user: &User) -> Result<ParticipantId> {
        let guest = self.add_participant(user).await?;
        if self.game.seat_state(seat).players.contains(&guest) {
            return refuse(TableRefusal::AlreadyInSeat { name: user.name.clone() });
        }
        Ok(guest)
    }

    fn check_computer_may_take(&self, seat: Seat, leaving: &[ParticipantId]) -> Result<()> {
        if self.game.seat_state(seat).players.iter().any(|player| !leaving.contains(player)) {
            return refuse(TableRefusal::ComputerCannotShare);
        }
        if self.game.seats_where(|other, held| other != seat && held.computer.is_none()).is_empty() {
            return refuse(TableRefusal::OnlyComputersLeft);
        }
        Ok(())
    }

    /// Gives a seat to the computer at once, or asks a player to take it in place of those in `leaving`.
    pub(super) async fn hand_over(
        &mut self,
        by: ParticipantId,
        seat: Seat,
        leaving: Vec<ParticipantId>,
        successor: Successor,
    ) -> Result<()> {
        match successor {
            Successor::Player(guest) => {
                self.propose(by, Proposal::Seat { seat, guest, replacing: leaving }, vec![guest])
            }
            Successor::Computer(Computer(level)) => {
                self.check_computer_may_take(seat, &leaving)?;
                self.seat_computer(seat, level).await
            }
        }
    }
}
