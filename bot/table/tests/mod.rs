//! The table with a clock that the tests set.

mod crowds;
mod fairness;
mod seats;
mod standing;
mod time;
mod undo;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use privateer_rules::{Level, Title};
use tempfile::TempDir;

use super::{Answer, Caller, NewGame, Plain, Table, Teller, User};
use crate::record::{
    ChannelId, Clock, Front, Game, GuildId, HOUR, InteractionId, Key, Lane, Notice, Pace, Post, Seed, UserId, Venue,
};
use crate::store::Store;

const FIRST: i64 = 1;
const SECOND: i64 = 2;
const THIRD: i64 = 3;
const ORGANISER: i64 = 9;
const GUILD: GuildId = GuildId(50);
const VENUE: Venue = Venue { guild: Some(GUILD), channel: ChannelId(60), parent: None };
/// Noon in Greenwich.
const START: i64 = 1_767_268_800;

struct TestClock(AtomicI64);

impl Clock for TestClock {
    fn now(&self) -> i64 {
        self.0.load(Ordering::SeqCst)
    }
}

struct Club {
    table: Table,
    clock: Arc<TestClock>,
    interactions: AtomicI64,
    folder: TempDir,
}

fn user(id: i64) -> User {
    User { id: UserId(id), name: format!("player{id}") }
}

fn raid() -> NewGame {
    NewGame { seed: Seed::from_number(1), ..NewGame::of(Title::find("privateers-war").unwrap().default_scenario()) }
}

fn paced(hours: u16) -> NewGame {
    NewGame { pace: Some(Pace::Hours(hours)), ..raid() }
}

#[track_caller]
fn assert_refused<T>(answer: Answer<T>, cause: &str) {
    let refusal = answer.err().expect("it is refused").to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

impl Club {
    async fn open_table(folder: &TempDir, clock: &Arc<TestClock>) -> Table {
        let url = format!("sqlite://{}", folder.path().join("test.db").display());
        let table = Table::new(Store::open(&url, Front::Discord).await.unwrap(), clock.clone()).unwrap();
        table.mark_up(true).await.unwrap();
        table
    }

    async fn new() -> Self {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Arc::new(TestClock(AtomicI64::new(START))));
        Self { table: Self::open_table(&folder, &clock).await, clock, interactions: AtomicI64::new(1), folder }
    }

    /// `FIRST` against `SECOND`, with the sloops placed and the outbox empty.
    async fn playing(new: NewGame) -> Self {
        let club = Self::new().await;
        club.begin(new).await;
        club
    }

    async fn begin(&self, new: NewGame) {
        let is_solo = new.computer.is_some();
        self.table.open(&self.caller(FIRST), new).await.unwrap();
        if !is_solo {
            self.table.join(&self.caller(SECOND), None).await.unwrap();
        }
        self.orders(FIRST, &["place to:Anchorage", "place to:North Offing"]).await;
        self.posts().await;
    }

    /// Stops the bot, and starts it again after some hours.
    async fn restart(&mut self, hours_down: i64) {
        self.table.close().await;
        self.clock.0.fetch_add(hours_down * HOUR, Ordering::SeqCst);
        self.table = Self::open_table(&self.folder, &self.clock).await;
    }

    fn caller(&self, id: i64) -> Caller {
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

    async fn game(&self) -> Game {
        self.table.game(&Caller { interaction: InteractionId(0), ..self.caller(THIRD) }).await.unwrap()
    }

    async fn order(&self, id: i64, order: &str) -> Answer<Game> {
        Ok(self.table.order(&self.caller(id), &order.parse().unwrap(), None).await?.game)
    }

    async fn orders(&self, id: i64, orders: &[&str]) {
        for order in orders {
            self.order(id, order).await.unwrap();
        }
    }

    async fn pass_turn(&self, id: i64) {
        self.orders(id, &["activate", "end"]).await;
    }

    /// Gives one sensible order for whoever is to act. Says whether the game is still on.
    async fn play_on(&self) -> bool {
        let game = self.game().await;
        let Some(seat) = game.awaited().first() else { return false };
        let order = game.running().unwrap().choose(seat, Level::Easy, 0).unwrap();
        self.order(game.person(game.chair(seat).players[0]).unwrap().user.0, &order.to_string()).await.unwrap();
        true
    }

    async fn answer_offer(&self, id: i64, accept: bool) -> Answer<Game> {
        self.table.answer(&self.caller(id), self.game().await.standing.offers_made, accept).await
    }

    /// Lets hours go by with the bot up, doing what falls due each hour.
    async fn wait(&self, hours: i64) {
        for _ in 0..hours {
            self.clock.0.fetch_add(HOUR, Ordering::SeqCst);
            self.table.tick().await.unwrap();
            for game in self.table.games_for_computer().await.unwrap() {
                while self.table.play_computer(game).await.unwrap() {}
            }
        }
        self.table.mark_up(false).await.unwrap();
    }

    /// Empties the outbox.
    async fn posts(&self) -> Vec<Post> {
        let mut posts = Vec::new();
        while let Some(delivery) = self.table.next_delivery(Lane::main(VENUE.channel)).await.unwrap() {
            self.table.delivered(&delivery, delivery.game.posted, None).await.unwrap();
            posts.push(delivery.post);
        }
        posts
    }

    /// Empties the outbox, and names each post that notifies or announces, with the keys that it pings.
    async fn news(&self) -> Vec<String> {
        let keys = |keys: &[Key]| keys.iter().map(|key| format!(" {key}")).collect::<String>();
        let name = |post: &Post| match post {
            Post::Turn { ping, .. } => Some(format!("turn{}", keys(ping))),
            Post::Finale { ping, .. } => Some(format!("finale{}", keys(ping))),
            Post::Notice(Notice::Reminder { to }) => Some(format!("reminder{}", keys(to))),
            Post::Notice(Notice::Warning { to, .. }) => Some(format!("warning{}", keys(to))),
            Post::Notice(Notice::Offered { to, .. }) => Some(format!("offer{}", keys(to))),
            Post::Notice(Notice::Step(_)) => Some("announcement".to_owned()),
            _ => None,
        };
        self.posts().await.iter().filter_map(name).collect()
    }

    async fn story(&self) -> String {
        let history = self.table.history(&self.caller(THIRD)).await.unwrap();
        Teller { game: &history.game, style: &Plain }.steps(&history.steps).unwrap().join("\n")
    }

    /// "Loyalists win: resignation", or "" while the game lasts.
    async fn result(&self) -> String {
        let game = self.game().await;
        game.ending().map(|ending| Teller { game: &game, style: &Plain }.ending(ending)).unwrap_or_default()
    }
}
