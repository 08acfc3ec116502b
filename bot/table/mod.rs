//! All that can happen to a game. The table knows nothing of Discord: a front gives it requests, and delivers the
//! posts that it queues.

mod clock;
mod computer;
mod ending;
mod export;
mod history;
mod lesson;
mod library;
mod lobby;
mod mail;
mod offers;
mod orders;
mod pause;
mod people;
mod ratings;
mod refusal;
mod seats;
mod servers;
mod sitting;
mod story;
#[cfg(test)]
mod tests;
mod undo;
mod workers;

use std::sync::Arc;

use privateer_render::Renderer;
use tokio::sync::watch;

pub use clock::{LOBBY_LIFE, MOST_TIME_OUTS};
pub use export::verify;
pub use history::{Frame, History};
pub use lesson::{LONGEST_ARTICLE, LONGEST_SUMMARY};
pub use library::{MOST_SCENARIOS_A_SERVER, check_drawable};
pub use lobby::NewGame;
pub use mail::Delivery;
pub use offers::Settled;
pub use refusal::{Answer, Refusal, contained, refuse};
pub use seats::Substitute;
pub use servers::GRACE;
pub use story::{Markdown, Plain, Style, Teller, escape_markdown, odds_figures};

use crate::record::{Clock, Config, Game, GameId, InteractionId, Now, RoleId, UserId, Venue};
use crate::store::{Db, Store, Workload};
use workers::Workers;

pub struct Table {
    store: Store,
    clock: Arc<dyn Clock>,
    renderer: Arc<Renderer>,
    workers: Workers,
    changes: watch::Sender<()>,
}

/// Who asks, and where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: User,
    pub venue: Venue,
    /// The game that a control names; otherwise the channel's is meant.
    pub game: Option<GameId>,
    pub interaction: InteractionId,
    pub roles: Vec<RoleId>,
    pub manages_channel: bool,
    pub manages_server: bool,
}

#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
}

impl Caller {
    fn is_organiser(&self, config: &Config) -> bool {
        self.manages_server || config.organiser.map_or(self.manages_channel, |role| self.roles.contains(&role))
    }
}

impl Table {
    pub fn new(store: Store, clock: Arc<dyn Clock>) -> anyhow::Result<Self> {
        Ok(Self { store, clock, renderer: Arc::default(), workers: Workers::new()?, changes: watch::Sender::new(()) })
    }

    pub async fn workload(&self) -> Answer<Workload> {
        Ok(self.store.read().await?.workload().await?)
    }

    /// Tells of every commit, after which there may be a post to deliver or a move for the computer.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn now(&self) -> Answer<Now> {
        self.now_in(&mut self.store.read().await?).await
    }

    async fn now_in(&self, db: &mut Db) -> Answer<Now> {
        Ok(Now::new(self.clock.now(), db.seconds_down().await?))
    }

    /// The game that the caller means, live or finished.
    pub async fn game(&self, caller: &Caller) -> Answer<Game> {
        find(&mut self.store.read().await?, caller).await
    }

    async fn commit(&self, db: Db) -> Answer<()> {
        db.commit().await?;
        self.changes.send_replace(());
        Ok(())
    }
}

async fn load(db: &mut Db, id: GameId) -> Answer<Game> {
    match db.load(id).await {
        Ok(Some(game)) => Ok(game),
        Ok(None) => refuse("That game is no longer stored. Start one with /game new."),
        Err(error) if error.is::<sqlx::Error>() => Err(error.into()),
        Err(error) => {
            tracing::error!("game {id} cannot be loaded: {error:#}");
            Err(Refusal::Damaged(id))
        }
    }
}

async fn find(db: &mut Db, caller: &Caller) -> Answer<Game> {
    let here = caller.venue.channel;
    let id = match caller.game {
        Some(id) => Some(id),
        None => db.current_game(here).await?,
    };
    let Some(id) = id else { return refuse("There is no game in this channel. Start one with /game new.") };
    match load(db, id).await {
        Ok(game) if game.venue.channel == here || game.posted.log_channel == Some(here) => Ok(game),
        Ok(_) => refuse("That control belongs to a game in another channel. Use it there."),
        Err(refusal) => Err(refusal),
    }
}
