//! A Discord server with the real bot in it, and players who know the rules.

use std::collections::HashMap;
use std::fs::File;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use privateer_rules::{Level, Order, Scenario, Seat, State, Title};
use sqlx::SqlitePool;
use sqlx::sqlite::SqlitePoolOptions;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::stand_in::{Discord, Message, TOKEN};

pub const FIRST: u64 = 101;
pub const SECOND: u64 = 102;
pub const THIRD: u64 = 103;

pub struct Server {
    pub discord: Discord,
    pub channel: u64,
    pub bot: Child,
    pub database: SqlitePool,
    pub folder: TempDir,
    /// Whether the bot may log errors and panics, as the test sets out to cause them.
    pub expects_errors: bool,
    scenarios: Mutex<HashMap<String, Scenario>>,
}

impl std::ops::Deref for Server {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

/// The binary in a folder of its own, able to reach the stand-in and nothing else.
pub fn bot_command(discord: &Discord, folder: &TempDir) -> Command {
    let certificate = folder.path().join("stand-in.pem");
    std::fs::write(&certificate, &discord.certificate).unwrap();
    // With this signal ignored, a limit on file size acts as a full disk does.
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_privateer")]);
    command
        .env_clear()
        .env("HTTPS_PROXY", &discord.proxy_url)
        .env("SSL_CERT_FILE", certificate)
        .env("DISCORD_TOKEN", TOKEN);
    command.current_dir(folder).stdin(Stdio::null()).kill_on_drop(true);
    command
}

async fn launch(discord: &Discord, folder: &TempDir) -> Child {
    let identifies = {
        let mut world = discord.world();
        world.commands.clear();
        world.identifies + world.shards
    };
    let log = || File::options().create(true).append(true).open(folder.path().join("output")).unwrap();
    let level = if discord.world().under_load { "warn" } else { "trace" };
    let bot = bot_command(discord, folder).env("RUST_LOG", level).stdout(log()).stderr(log()).spawn().unwrap();
    discord
        .until("the bot to start", |world| (world.identifies >= identifies && !world.commands.is_empty()).then_some(()))
        .await;
    bot
}

impl Server {
    pub async fn start() -> Self {
        Self::start_on(Discord::start().await, tempfile::tempdir().unwrap()).await
    }

    pub async fn start_on(discord: Discord, folder: TempDir) -> Self {
        let bot = launch(&discord, &folder).await;
        let url = format!("sqlite://{}", folder.path().join("privateer.db").display());
        let database = SqlitePoolOptions::new().max_connections(1).connect(&url).await.unwrap();
        let channel = discord.world().add_channel();
        Self { discord, channel, bot, database, folder, expects_errors: false, scenarios: Mutex::default() }
    }

    /// `kill -9`, and a new process.
    pub async fn crash_and_restart(&mut self) {
        self.bot.kill().await.unwrap();
        self.restart().await;
    }

    pub async fn restart(&mut self) {
        self.bot = launch(&self.discord, &self.folder).await;
    }

    pub fn output(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("output")).unwrap_or_default()
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        sqlx::query_scalar(sql).fetch_one(&self.database).await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&self.database).await.unwrap();
    }

    pub async fn until_number(&self, sql: &'static str, wanted: i64) {
        let started = Instant::now();
        while self.number(sql).await != wanted {
            self.assert_no_breach();
            assert!(started.elapsed().as_secs() < 240, "{sql} never gave {wanted}");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        self.assert_no_breach();
    }

    /// Waits until the computer has played and every post is out.
    pub async fn settle(&self) {
        self.until_number("SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM games WHERE computer_due)", 0)
            .await;
    }

    /// Types a command in the main channel, and waits for all that follows from it.
    pub async fn say(&self, user: u64, typed: &str) -> Message {
        let reply = self.slash(user, self.channel, typed).await;
        self.settle().await;
        reply
    }

    pub async fn tap(&self, user: u64, message: &Message, label: &str) -> Message {
        let reply = self.click(user, message, label).await;
        self.settle().await;
        reply
    }

    pub fn posts(&self) -> Vec<Message> {
        self.world().posts(self.channel)
    }

    pub fn last_post(&self) -> Message {
        self.posts().pop().unwrap()
    }

    /// The channel's newest map.
    pub fn turn_message(&self) -> Message {
        self.posts().into_iter().rfind(|message| !message.files.is_empty()).unwrap()
    }

    /// Opens a lobby whose dice are the same in every run.
    pub async fn open_lobby(&self, channel: u64, options: &str) {
        self.slash(FIRST, channel, &format!("/game new {options}")).await;
        self.settle().await;
        let fix_seed =
            sqlx::query("UPDATE games SET seed = zeroblob(32) WHERE channel = ? AND live").bind(channel as i64);
        assert_eq!(fix_seed.execute(&self.database).await.unwrap().rows_affected(), 1);
    }

    /// Starts a game in the main channel with `FIRST` and `SECOND` on its two sides.
    pub async fn begin(&self, options: &str) {
        self.open_lobby(self.channel, options).await;
        self.say(SECOND, "/game join").await;
    }

    /// Starts a game in a new channel, with `FIRST` in every seat.
    pub async fn begin_alone(&self, title: &'static Title) -> u64 {
        let channel = self.world().add_channel();
        self.slash(FIRST, channel, &format!("/game new game:{}", title.id)).await;
        for _ in 1..title.default_scenario().lineup().seats.len() {
            self.slash(FIRST, channel, "/game join").await;
        }
        channel
    }

    /// Privateer's War with both sloops placed, and `FIRST` to roll.
    pub async fn begin_raid(&self) {
        self.begin("game:privateers-war").await;
        self.say(FIRST, "/place to:Anchorage").await;
        self.say(FIRST, "/place to:North Offing").await;
    }

    /// The stored position of a channel's newest game.
    pub async fn state(&self, channel: u64) -> State {
        let sql = "SELECT title, text, position FROM games JOIN scenario_texts ON scenario_texts.game = id JOIN steps ON steps.game = id
                   WHERE id = (SELECT max(id) FROM games WHERE channel = ?) ORDER BY revision DESC LIMIT 1";
        let row: (String, String, String) =
            sqlx::query_as(sql).bind(channel as i64).fetch_one(&self.database).await.unwrap();
        let load = |text: &String| Title::find(&row.0).unwrap().load(text).unwrap();
        self.scenarios.lock().unwrap().entry(row.1).or_insert_with_key(load).restore(&row.2).unwrap()
    }

    pub async fn last_order(&self) -> String {
        self.last_order_in(self.channel).await
    }

    /// The latest order that a player gave in a channel's newest game.
    pub async fn last_order_in(&self, channel: u64) -> String {
        let sql = "SELECT entry ->> 'order' FROM steps
                   WHERE game = (SELECT max(id) FROM games WHERE channel = ?)
                     AND entry ->> 'kind' = 'order' AND participant IS NOT NULL
                   ORDER BY revision DESC LIMIT 1";
        sqlx::query_scalar(sql).bind(channel as i64).fetch_one(&self.database).await.unwrap()
    }
}

/// A sensible order for the first seat that is to act; `None` once the game is over.
pub fn next_order(state: &State) -> Option<(Seat, Order)> {
    let seat = state.status().waiting().first()?;
    Some((seat, state.choose(seat, Level::Easy, 0)?))
}

impl Drop for Server {
    fn drop(&mut self) {
        let output = self.output();
        if std::thread::panicking() {
            return eprintln!("The bot said:\n{output}");
        }
        self.assert_no_breach();
        assert!(!output.contains(TOKEN) && !output.contains("interaction-secret"), "a token was logged:\n{output}");
        assert!(self.expects_errors || !(output.contains("panicked") || output.contains("ERROR")), "{output}");
    }
}
