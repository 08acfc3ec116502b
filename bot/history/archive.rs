//! Loading a game's steps.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Context;
use privateer_rules::State;

use super::frame::Frame;
use crate::caller::Caller;
use crate::error::{HistoryRefusal, Result, refuse};
use crate::load::{find_game, load_game};
use crate::record::{Game, Revision, Step};
use crate::services::Services;
use crate::store::Listing;

const STEPS_A_READ: Revision = 512;
/// This many take about a minute to watch, and bound the time to draw them.
const MAX_REPLAY_TURNS: usize = 40;

/// The steps of one turn.
pub struct TurnSpan {
    pub first: Revision,
    pub last: Revision,
}

impl TurnSpan {
    /// The step whose position the turn begins from.
    pub fn start(&self) -> Revision {
        self.first.saturating_sub(1).max(1)
    }
}

/// A started game with all its steps.
pub struct History {
    pub game: Game,
    pub steps: Vec<Step>,
}

/// Reads the steps of live and finished games.
#[derive(Clone)]
pub struct Archive {
    pub(super) services: Arc<Services>,
}

impl Archive {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    pub async fn steps(&self, game: &Game, range: RangeInclusive<Revision>) -> Result<Vec<Step>> {
        Ok(self.services.store.read().await?.steps(game.id, range).await?)
    }

    /// The game that the caller names, which must be theirs or this channel's, and must have started.
    /// If they name none, it is the channel's latest game.
    pub async fn game(&self, caller: &Caller) -> Result<Game> {
        let mut db = self.services.store.read().await?;
        let game = match caller.game {
            Some(id) => {
                Some(load_game(&mut db, id).await?).filter(|game| game.participant_of(caller.user.id).is_some())
            }
            None => None,
        };
        let game = match game {
            Some(game) => game,
            None => find_game(&mut db, caller).await?,
        };
        if game.state.is_none() {
            return refuse(HistoryRefusal::NoRecord);
        }
        Ok(game)
    }

    /// The history of [`Archive::game`].
    pub async fn history(&self, caller: &Caller) -> Result<History> {
        self.history_of(self.game(caller).await?).await
    }

    /// It is read in pieces, so that a long game does not keep a connection or a thread from the players.
    pub async fn history_of(&self, game: Game) -> Result<History> {
        let mut steps = Vec::new();
        for first in (1..=game.revision).step_by(STEPS_A_READ as usize) {
            steps.extend(self.steps(&game, first..=game.revision.min(first + STEPS_A_READ - 1)).await?);
        }
        Ok(History { game, steps })
    }

    /// The position after one step.
    pub async fn position(&self, game: &Game, step: Revision) -> Result<State> {
        Ok(game.scenario.restore(&self.services.store.read().await?.position(game.id, step).await?)?)
    }

    /// The position after the last of some steps, with the events of those that were not undone.
    pub async fn frame(&self, game: &Game, steps: &[Step]) -> Result<Frame> {
        let revision = steps.last().context("a frame needs a step")?.revision;
        let state = match &game.state {
            Some(state) if revision == game.revision => state.clone(),
            _ => self.position(game, revision).await?,
        };
        Frame::new(game, state, steps)
    }

    /// The present position, with the events that the turn message tells.
    pub async fn recent_frame(&self, game: &Game) -> Result<Frame> {
        if game.state.is_none() {
            return refuse(HistoryRefusal::NothingToShow);
        }
        let since = game.table_state.announced.map_or(0, |announced| announced.since);
        self.frame(game, &self.story_steps(game, since, game.revision).await?).await
    }

    /// The steps from `since` to `last`, or the latest of them if there are more than any message could tell.
    pub async fn story_steps(&self, game: &Game, since: Revision, last: Revision) -> Result<Vec<Step>> {
        self.steps(game, since.max(last.saturating_sub(STEPS_A_READ))..=last).await
    }

    pub async fn turns(&self, game: &Game) -> Result<Vec<TurnSpan>> {
        let starts = self.services.store.read().await?.turn_starts(game.id).await?;
        let ends = starts.iter().skip(1).map(|next| next - 1).chain([game.revision]);
        let span = |(&first, last)| TurnSpan { first, last };
        Ok(starts.iter().zip(ends).map(span).filter(|turn| turn.first <= turn.last).collect())
    }

    /// The turn that holds a step, or the nearest to it.
    pub async fn turn_at(&self, game: &Game, step: Revision) -> Result<TurnSpan> {
        let steps = self.services.store.read().await?.turn_around(game.id, step.clamp(1, game.revision)).await?;
        Ok(TurnSpan { first: *steps.start(), last: game.revision.min(*steps.end()) })
    }

    pub async fn first_turn_of_round(&self, game: &Game, round: u16) -> Result<TurnSpan> {
        let first = self.services.store.read().await?.first_step_of_round(game.id, round).await?;
        match first {
            Some(step) => self.turn_at(game, step).await,
            None => {
                let last = self.services.store.read().await?.last_round(game.id).await?;
                refuse(HistoryRefusal::NoSuchRound { last })
            }
        }
    }

    /// The frames of a replay: the opening, and the end of each turn, or of turns spread evenly over a long game.
    pub async fn replay_frames(&self, game: &Game) -> Result<Vec<Frame>> {
        let turns = self.turns(game).await?;
        let shown = turns.len().min(MAX_REPLAY_TURNS);
        let mut frames = vec![self.frame(game, &self.steps(game, 1..=1).await?).await?];
        for turn in (1..=shown).map(|frame| &turns[frame * turns.len() / shown - 1]) {
            frames.push(self.frame(game, &self.story_steps(game, turn.first, turn.last).await?).await?);
        }
        Ok(frames)
    }

    /// The games whose history the caller may ask for.
    pub async fn listings(&self, caller: &Caller, max: u32) -> Result<Vec<Listing>> {
        Ok(self.services.store.read().await?.listings(caller.venue, caller.user.id, max).await?)
    }
}
