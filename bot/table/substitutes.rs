//! A player's requests to change who holds a seat: inviting, replacing and leaving.

use privateer_rules::{Level, Seat};

use super::handle::Table;
use super::transaction::GameTransaction;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, ParticipantId, Proposal, UserId};

const MAX_PLAYERS_PER_SEAT: usize = 5;

pub enum Substitute {
    User(User),
    Computer(Level),
}

impl Table {
    /// Asks a user to share a seat, or to take it if it is empty.
    pub async fn invite(&self, caller: &Caller, side: Option<&str>, user: &User) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let seat = tx.seat_to_change(side, None)?;
        if tx.game.seat_state(seat).players.len() + tx.game.guests(seat).len() >= MAX_PLAYERS_PER_SEAT {
            return refuse(TableRefusal::SeatFull { max: MAX_PLAYERS_PER_SEAT });
        }
        tx.offer_seat(caller, seat, user, Vec::new()).await?;
        tx.commit().await
    }

    /// Gives a seat to the computer at once, or asks a user to take it.
    /// Where several players share the seat, `player` is the one who leaves.
    pub async fn replace(
        &self,
        caller: &Caller,
        side: Option<&str>,
        player: Option<UserId>,
        substitute: Substitute,
    ) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let seat = tx.seat_to_change(side, player)?;
        let mut leaving = tx.game.seat_state(seat).players.clone();
        leaving.retain(|&participant| player.is_none_or(|user| tx.game.participant_of(user) == Some(participant)));
        match substitute {
            Substitute::User(user) => tx.offer_seat(caller, seat, &user, leaving).await?,
            Substitute::Computer(_) if leaving.len() < tx.game.seat_state(seat).players.len() => {
                return refuse(TableRefusal::ComputerCannotShare);
            }
            Substitute::Computer(_)
                if tx.game.seats_where(|other, held| other != seat && held.computer.is_none()).is_empty() =>
            {
                return refuse(TableRefusal::OnlyComputersLeft);
            }
            Substitute::Computer(level) => tx.seat_computer(seat, level).await?,
        }
        tx.commit().await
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
    /// The seat that the caller means, if they may change it: their own, an empty or long silent one, or any for an
    /// organiser who is not playing.
    fn seat_to_change(&self, side: Option<&str>, player: Option<UserId>) -> Result<Seat> {
        let game = &self.game;
        if game.ending().is_some() {
            return refuse(TableRefusal::GameOver);
        }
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
        let is_free = game.seat_state(seat).players.is_empty();
        if own.is_some_and(|own| !own.contains(seat)) && !is_free && !self.long_silent().contains(seat) {
            return refuse(TableRefusal::NotYourSeat);
        }
        Ok(seat)
    }

    async fn offer_seat(
        &mut self,
        caller: &Caller,
        seat: Seat,
        user: &User,
        replacing: Vec<ParticipantId>,
    ) -> Result<()> {
        let (by, guest) = (self.add_participant(&caller.user).await?, self.add_participant(user).await?);
        if self.game.seat_state(seat).players.contains(&guest) {
            return refuse(TableRefusal::AlreadyInSeat { name: user.name.clone() });
        }
        self.propose(by, Proposal::Seat { seat, guest, replacing }, vec![guest])
    }
}
