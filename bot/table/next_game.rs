//! The game that follows a finished one, between the same players.

use privateer_rules::{Level, Scenario, Seat, Seats};

use super::handle::Table;
use super::lobby::NewGame;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, Source};

/// How the next game differs from the last.
pub enum NextGame {
    HarderComputer,
    Board(Scenario),
}

impl Game {
    /// The level of the computer, if it held a seat.
    fn computer_level(&self) -> Option<Level> {
        self.table_state.seat_states.iter().find_map(|seat_state| Some(seat_state.computer?.0))
    }

    /// The level above that of this game's computer, if it had one and there is one.
    pub fn harder_level(&self) -> Option<Level> {
        let level = self.computer_level()?;
        Level::ALL.into_iter().skip_while(|&each| each != level).nth(1)
    }
}

impl Table {
    /// Opens a game on the terms of the finished one. One other player is invited, and any more may join.
    pub async fn open_next(&self, caller: &Caller, next: NextGame) -> Result<Game> {
        let last = self.game(caller).await?;
        let (held, terms) = (last.seats_of_user(caller.user.id), last.table_state.terms);
        if last.ending().is_none() {
            return refuse(TableRefusal::NotOver);
        }
        if held.is_empty() {
            return refuse(TableRefusal::NotAPlayer);
        }
        let players = last.players().into_iter().filter_map(|participant| last.person(participant));
        let others: Vec<_> = players.filter(|person| person.user != caller.user.id).collect();
        let (scenario, seats, level) = match next {
            NextGame::HarderComputer => (last.scenario.clone(), held, last.harder_level().or(last.computer_level())),
            NextGame::Board(scenario) => {
                let lineup = scenario.lineup();
                let seats =
                    if lineup.cooperative && others.is_empty() { lineup.all_seats() } else { Seats::one(Seat(0)) };
                let level = others.is_empty().then(|| last.computer_level().unwrap_or(Level::Normal));
                (scenario, seats, level)
            }
        };
        let opponent = others.first().map(|person| User { id: person.user, name: person.name.clone() });
        let seats_taken = seats.iter().count() + usize::from(opponent.is_some());
        let computer = level.filter(|_| seats_taken < scenario.lineup().seats.len());
        let (pace, late, hints) = (Some(terms.pace), terms.late, terms.hints);
        let from_file = last.table_state.source == Source::File;
        let new = NewGame { from_file, seats, opponent, computer, pace, late, hints, ..NewGame::of(scenario) };
        self.open(&Caller { venue: last.venue, ..caller.clone() }, new).await
    }
}
