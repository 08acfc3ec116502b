//! Who may give orders, and why others may not.

use privateer_rules::{Seats, State};

use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, ParticipantId, Stage, UserId};

impl Game {
    /// Whether a pupil has yet to make the prediction that must come before their first order.
    pub fn must_predict(&self, user: UserId) -> bool {
        self.table_state
            .arrangement
            .iter()
            .flat_map(|it| &it.must_predict)
            .any(|&it| Some(it) == self.participant_of(user))
    }

    /// A user's id and the position, if they hold a seat in a game that is under way, paused or not.
    pub fn player_and_position(&self, user: UserId) -> Result<(ParticipantId, &State)> {
        require_started(self)?;
        let player = self.participant_of(user).filter(|&participant| !self.seats_of(participant).is_empty());
        Ok(player.zip(self.state.as_ref()).ok_or(TableRefusal::NotAPlayer)?)
    }

    /// The position and the seats that a user may give orders for, or why they may give none.
    pub fn turn_of(&self, user: UserId) -> Result<(&State, Seats)> {
        require_started(self)?;
        let (held, seats) = (self.seats_of_user(user), self.awaited_of(user));
        match self.running() {
            _ if held.is_empty() => refuse(TableRefusal::NotAPlayer),
            None => refuse(TableRefusal::Paused),
            Some(_) if seats.is_empty() && held.iter().any(|seat| self.computer_for(seat).is_some()) => {
                refuse(TableRefusal::ComputerIsDeciding)
            }
            Some(state) if seats.is_empty() => Err(state.not_your_turn().into()),
            Some(_) if self.must_predict(user) => refuse(TableRefusal::MustPredict),
            Some(state) => Ok((state, seats)),
        }
    }
}

pub(super) fn require_started(game: &Game) -> Result<()> {
    match game.table_state.stage {
        Stage::Lobby => refuse(TableRefusal::NotStarted),
        Stage::Playing => Ok(()),
        Stage::Over(_) => refuse(TableRefusal::GameOver),
    }
}
