//! The bot below its fronts, on a scratch database and a clock that the tests set.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use privateer_rules::{Level, Title};
use tempfile::TempDir;

use crate::app::App;
use crate::caller::{Caller, User};
use crate::error::Result;
use crate::record::{
    ChannelId, Clock, Front, Game, GuildId, HOUR, InteractionId, Lane, Notice, Pace, ParticipantId, Post, Seed, UserId,
    Venue,
};
use crate::store::Store;
use crate::table::NewGame;
use crate::text::{Narrator, Plain};

pub const FIRST: i64 = 1;
pub const SECOND: i64 = 2;
pub const THIRD: i64 = 3;
pub const ORGANISER: i64 = 9;
pub const GUILD: GuildId = GuildId(50);
pub const VENUE: Venue = Venue { guild: Some(GUILD), channel: ChannelId(60), parent: None };
/// Noon in Greenwich.
pub const START: i64 = 1_767_268_800;

pub struct TestClock(pub AtomicI64);

impl Clock for TestClock {
    fn now(&self) -> i64 {
        self.0.load(Ordering::SeqCst)
    }
}

pub struct Fixture {
    pub app: App,
    pub clock: Arc<TestClock>,
    interactions: AtomicI64,
    /// The posts that were delivered while time passed, and that no test has looked at.
    unread: Mutex<Vec<Post>>,
    pub folder: TempDir,
}

pub fn user(id: i64) -> User {
    User { id: UserId(id), name: format!("player{id}") }
}

pub fn raid() -> NewGame {
    NewGame { seed: Seed::from_number(1), ..NewGame::of(Title::find("privateers-war").unwrap().default_scenario()) }
}

pub fn paced(hours: u16) -> NewGame {
    NewGame { pace: Some(Pace::Hours(hours)), ..raid() }
}

#[track_caller]
pub fn assert_refused<T>(result: Result<T>, cause: &str) {
    let refusal = result.err().expect("it is refused").to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

impl Fixture {
    async fn open_app(folder: &TempDir, clock: &Arc<TestClock>) -> App {
        let url = format!("sqlite://{}", folder.path().join("test.db").display());
        let app = App::new(Store::open(&url, Front::Discord).await.unwrap(), clock.clone()).unwrap();
        app.services.heartbeat(true).await.unwrap();
        app
    }

    pub async fn new() -> Self {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Arc::new(TestClock(AtomicI64::new(START))));
        Self {
            app: Self::open_app(&folder, &clock).await,
            clock,
            interactions: AtomicI64::new(1),
            unread: Mutex::default(),
            folder,
        }
    }

    /// A game of `FIRST` against `SECOND`, with the sloops placed and the outbox empty.
    pub async fn playing(new: NewGame) -> Self {
        let fixture = Self::new().await;
        fixture.begin(new).await;
        fixture
    }

    pub async fn begin(&self, new: NewGame) {
        let is_solo = new.computer.is_some();
        self.app.table.open(&self.caller(FIRST), new).await.unwrap();
        if !is_solo {
            self.app.table.join(&self.caller(SECOND), None).await.unwrap();
        }
        self.orders(FIRST, &["place to:Anchorage", "place to:North Offing"]).await;
        self.posts().await;
    }

    /// Stops the bot, and starts it again after some hours.
    pub async fn restart(&mut self, hours_down: i64) {
        self.app.close().await;
        self.clock.0.fetch_add(hours_down * HOUR, Ordering::SeqCst);
        self.app = Self::open_app(&self.folder, &self.clock).await;
    }

    pub fn caller(&self, id: i64) -> Caller {
        let interaction = InteractionId(self.interactions.fetch_add(1, Ordering::SeqCst));
        let manages_channel = id == ORGANISER;
        Caller {
            user: user(id),
            venue: VENUE,
            game: None,
            interaction,
            roles: vec![],
            manages_channel,
            manages_server: false,
        }
    }

    pub async fn game(&self) -> Game {
        self.app.table.game(&Caller { interaction: InteractionId(0), ..self.caller(THIRD) }).await.unwrap()
    }

    pub async fn order(&self, id: i64, order: &str) -> Result<Game> {
        Ok(self.app.table.order(&self.caller(id), &order.parse().unwrap(), None).await?.game)
    }

    pub async fn orders(&self, id: i64, orders: &[&str]) {
        for order in orders {
            self.order(id, order).await.unwrap();
        }
    }

    pub async fn pass_turn(&self, id: i64) {
        self.orders(id, &["activate", "end"]).await;
    }

    /// Gives one sensible order for whoever is to act. Says whether the game is still on.
    pub async fn play_on(&self) -> bool {
        let game = self.game().await;
        let Some(seat) = game.awaited().first() else { return false };
        let order = game.running().unwrap().choose(seat, Level::Easy, 0).unwrap();
        self.order(game.person(game.seat_state(seat).players[0]).unwrap().user.0, &order.to_string()).await.unwrap();
        true
    }

    pub async fn answer_offer(&self, id: i64, accept: bool) -> Result<Game> {
        self.app.table.answer(&self.caller(id), self.game().await.table_state.offers_made, accept).await
    }

    /// Lets hours go by with the bot up, doing what falls due each hour and delivering its posts.
    pub async fn wait(&self, hours: i64) {
        self.deliver().await;
        for _ in 0..hours {
            self.clock.0.fetch_add(HOUR, Ordering::SeqCst);
            self.app.table.run_timers().await.unwrap();
            for game in self.app.table.games_for_computer().await.unwrap() {
                while self.app.table.play_computer(game).await.unwrap() {}
            }
            self.deliver().await;
        }
        self.app.services.heartbeat(false).await.unwrap();
    }

    async fn deliver(&self) {
        while let Some(delivery) = self.app.outbox.next_delivery(Lane::main(VENUE.channel)).await.unwrap() {
            self.app.outbox.delivered(&delivery, delivery.game.post_ids, None).await.unwrap();
            self.unread.lock().unwrap().push(delivery.post);
        }
    }

    /// Empties the outbox, and gives every post since this was last called.
    pub async fn posts(&self) -> Vec<Post> {
        self.deliver().await;
        std::mem::take(&mut self.unread.lock().unwrap())
    }

    /// Empties the outbox, and names each post that notifies or announces, with the participants that it pings.
    pub async fn news(&self) -> Vec<String> {
        let participants = |participants: &[ParticipantId]| {
            participants.iter().map(|participant| format!(" {participant}")).collect::<String>()
        };
        let name = |post: &Post| match post {
            Post::Turn { ping, .. } => Some(format!("turn{}", participants(ping))),
            Post::GameOver { ping, .. } => Some(format!("game over{}", participants(ping))),
            Post::Notice(Notice::Reminder { to }) => Some(format!("reminder{}", participants(to))),
            Post::Notice(Notice::YourMove { to }) => Some(format!("your move{}", participants(to))),
            Post::Notice(Notice::Warning { to, .. }) => Some(format!("warning{}", participants(to))),
            Post::Notice(Notice::Offered { to, .. }) => Some(format!("offer{}", participants(to))),
            Post::Notice(Notice::Holiday(absence)) => Some(format!("holiday {}", absence.player)),
            Post::Notice(Notice::HolidayOver { player, ping }) => {
                Some(format!("back {player}{}", if *ping { ", with a ping" } else { "" }))
            }
            Post::Notice(Notice::Step(_)) => Some("announcement".to_owned()),
            _ => None,
        };
        self.posts().await.iter().filter_map(name).collect()
    }

    pub async fn story(&self) -> String {
        let history = self.app.archive.history(&self.caller(THIRD)).await.unwrap();
        Narrator { game: &history.game, style: &Plain }.steps(&history.steps).unwrap().join("\n")
    }

    /// The result, as "Loyalists win: resignation", or "" while the game lasts.
    pub async fn result(&self) -> String {
        let game = self.game().await;
        game.ending().map(|ending| Narrator { game: &game, style: &Plain }.ending(ending)).unwrap_or_default()
    }

    /// A user's wins, draws and losses, and their rating.
    pub async fn record(&self, id: i64) -> Option<([u32; 3], Option<i64>)> {
        let (tally, rating) = self.app.ratings.stats(Some(GUILD), UserId(id)).await.unwrap().titles.pop()?;
        Some(([tally.wins, tally.draws, tally.losses], rating.map(|rating| rating.points())))
    }
}
