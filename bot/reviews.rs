//! Reviews of finished games. They are worked out one at a time, in short pieces, on a thread that gives way to all else.

use std::sync::{Arc, Mutex};

use privateer_rules::{Review, Reviewer, Scenario};

use crate::caller::Caller;
use crate::changes::Change;
use crate::error::{Error, HistoryRefusal, Result, catch_panic, refuse};
use crate::history::Archive;
use crate::load::load_game;
use crate::lock::lock;
use crate::record::{Entry, Game, GameId, MessageId, Post, Revision, Step};
use crate::services::Services;
use crate::store::StoredReview;

const STEPS_AT_ONCE: Revision = 32;
/// The share of a review's time that goes on the quick look at every order.
const FIRST_LOOK_SHARE: f32 = 0.3;

pub enum ReviewState {
    /// Another game's is being worked out.
    Waiting,
    /// How far it has got, from 0 to 1.
    Working(f32),
    Ready(Box<Review>),
}

#[derive(Clone)]
pub struct Reviews {
    services: Arc<Services>,
    archive: Archive,
    progress: Arc<Mutex<Option<(GameId, f32)>>>,
}

impl Reviews {
    pub fn new(services: Arc<Services>) -> Self {
        Self { archive: Archive::new(services.clone()), services, progress: Arc::default() }
    }

    /// The review of the game that the caller means. Asking for one that is not ready puts it ahead of the rest.
    pub async fn ask(&self, caller: &Caller) -> Result<(Game, ReviewState)> {
        let game = self.archive.game(caller).await?;
        if game.ending().is_none() {
            return refuse(HistoryRefusal::ReviewOfLiveGame);
        }
        let state = self.state(game.id).await?;
        if matches!(state, ReviewState::Waiting) {
            let mut db = self.services.store.write().await?;
            db.want_review(game.id, self.services.clock.now()).await?;
            self.services.commit(db, Change::Game(game.id)).await?;
        }
        Ok((game, state))
    }

    pub async fn state(&self, id: GameId) -> Result<ReviewState> {
        Ok(match (self.services.store.read().await?.review(id).await?, *lock(&self.progress)) {
            (StoredReview::Ready(review), _) => ReviewState::Ready(review),
            (StoredReview::Failed, _) => return refuse(HistoryRefusal::ReviewFailed),
            (_, Some((game, done))) if game == id => ReviewState::Working(done),
            _ => ReviewState::Waiting,
        })
    }

    pub async fn log_message(&self, game: GameId, step: Revision) -> Result<Option<MessageId>> {
        Ok(self.services.store.read().await?.log_message(game, step).await?)
    }

    pub async fn next_due(&self) -> Result<Option<GameId>> {
        Ok(self.services.store.read().await?.next_review(self.services.clock.now()).await?)
    }

    /// Works out the next review that is due, and says whether there was one.
    pub async fn work_out_next(&self) -> Result<bool> {
        let Some(id) = self.next_due().await? else { return Ok(false) };
        let review = match catch_panic(self.work_out(id)).await {
            Err(outage @ Error::Outage(..)) => return Err(outage),
            review => review.inspect_err(|error| tracing::error!(game = %id, %error, "a game cannot be reviewed")).ok(),
        };
        let mut db = self.services.store.write().await?;
        let closes_log = db.save_review(id, review.as_ref().map(|(_, review)| review)).await?;
        // In the game's own channel the post would bury whatever is being played there by now.
        if let Some((game, _)) = review.filter(|(game, _)| closes_log && game.log_thread().is_some()) {
            db.enqueue(&game, &Post::Review).await?;
        }
        self.services.commit(db, Change::Game(id)).await?;
        Ok(true)
    }

    async fn work_out(&self, id: GameId) -> Result<(Game, Review)> {
        let game = load_game(&mut self.services.store.read().await?, id).await?;
        let (workers, note) = (&self.services.workers, |done| *lock(&self.progress) = Some((id, done)));
        let start = self.archive.position(&game, 1).await?;
        let mut reviewer = workers.run_review(move || Reviewer::new(start)).await?;
        for first in (1..=game.revision).step_by(STEPS_AT_ONCE as usize) {
            note(FIRST_LOOK_SHARE * first as f32 / game.revision as f32);
            let (range, scenario) = (first..=first + STEPS_AT_ONCE - 1, game.scenario.clone());
            let mut db = self.services.store.read().await?;
            let (steps, positions) = (db.steps(id, range.clone()).await?, db.positions(id, range).await?);
            drop(db);
            reviewer = workers.run_review(move || with_steps(reviewer, &scenario, &steps, &positions)).await??;
        }
        loop {
            let done;
            (done, reviewer) = workers.run_review(move || (reviewer.look_closer(), reviewer)).await?;
            match done {
                Some(done) => note(FIRST_LOOK_SHARE + (1.0 - FIRST_LOOK_SHARE) * done),
                None => return Ok((game, reviewer.finish())),
            }
        }
    }
}

fn with_steps(mut reviewer: Reviewer, scenario: &Scenario, steps: &[Step], positions: &[String]) -> Result<Reviewer> {
    for (step, position) in steps.iter().zip(positions).filter(|(step, _)| !step.undone) {
        if let Entry::Order { seats, order } = &step.entry {
            reviewer.add_order(step.revision, *seats, &order.parse()?, scenario.restore(position)?);
        }
    }
    Ok(reviewer)
}
