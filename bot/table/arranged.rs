//! Games that an event arranges, and what its organisers can do to them.

use privateer_rules::{Scenario, Seat, Side};

use super::handle::Table;
use super::quotas::check_server_quota;
use super::transaction::GameTransaction;
use crate::caller::User;
use crate::error::{Result, TableRefusal, refuse};
use crate::load::load_game;
use crate::record::{Arrangement, Cause, Computer, Ending, Game, GameId, Seed, Source, Terms, UserId, Venue};
use crate::store::Db;

pub struct ArrangedGame {
    pub venue: Venue,
    pub scenario: Scenario,
    pub terms: Terms,
    pub arrangement: Arrangement,
    /// Who has each seat. `None` is the computer.
    pub seats: Vec<Option<User>>,
    pub computer: Computer,
    /// Those who may give no order until they have made their prediction.
    pub must_predict: Vec<UserId>,
}

impl Table {
    /// Starts a game with every seat filled. The caller commits it, together with the event's record of it.
    pub async fn arrange(&self, mut db: Db, new: ArrangedGame) -> Result<GameTransaction<'_>> {
        if let Some(guild) = new.venue.guild {
            check_server_quota(&mut db, guild).await?;
        }
        let is_built_in = new.scenario.title().scenarios.iter().any(|built_in| built_in.text == new.scenario.text());
        let mut tx = self.insert_game(db, new.venue, new.scenario, new.terms, Seed::random()).await?;
        let mut arrangement = new.arrangement;
        for (seat, holder) in (0..).map(Seat).zip(&new.seats) {
            let Some(user) = holder else {
                tx.game.seat_state_mut(seat).computer = Some(new.computer);
                continue;
            };
            let player = tx.add_participant(user).await?;
            tx.seat_player(seat, player);
            arrangement.must_predict.extend(new.must_predict.contains(&user.id).then_some(player));
        }
        tx.game.table_state.source = if is_built_in { Source::BuiltIn } else { Source::Server };
        tx.game.table_state.arrangement = Some(arrangement);
        tx.seats_changed().await?;
        Ok(tx)
    }

    /// Goes on with a transaction that has already changed an event, on one of its games.
    pub async fn begin_within(&self, mut db: Db, id: GameId) -> Result<GameTransaction<'_>> {
        let game = load_game(&mut db, id).await?;
        GameTransaction::new(&self.services, db, game).await
    }
}

impl Game {
    /// Whether somebody has let their time run low or out.
    pub fn is_overdue(&self) -> bool {
        self.table_state.clock.warned && !self.awaited().is_empty()
    }

    /// Refuses a change of seat that only the event's organisers may make.
    pub(super) fn check_seats_are_free_to_change(&self) -> Result<()> {
        if self.table_state.arrangement.is_some() { refuse(TableRefusal::SeatsAreArranged) } else { Ok(()) }
    }
}

impl GameTransaction<'_> {
    /// Ends the game with an organiser's result. With no winner it is drawn.
    pub async fn award(&mut self, winner: Option<Side>) -> Result<()> {
        self.close(Ending { winner, cause: Cause::Awarded }).await
    }

    /// Gives those who must act more time, this once.
    pub fn extend_deadline(&mut self, seconds: i64) {
        self.game.table_state.clock.allowed = self.game.time_allowed().map(|allowed| allowed + seconds);
        self.game.table_state.clock.warned = false;
    }

    /// Gives a user's seats to another, with nobody asked.
    pub async fn substitute(&mut self, leaving: UserId, newcomer: &User) -> Result<()> {
        let Some(former) = self.game.participant_of(leaving) else { return Ok(()) };
        let player = self.add_participant(newcomer).await?;
        for seat in self.game.seats_of(former).iter() {
            self.take_seat(player, seat, player, vec![former]).await?;
        }
        Ok(())
    }

    /// Resigns for a user who has left the event.
    pub async fn withdraw(&mut self, user: UserId) -> Result<()> {
        self.actor = self.game.participant_of(user);
        self.concede(self.game.seats_of_user(user), Cause::Resignation).await
    }
}
