//! Filling the database. A few games of each title are played through the bot, and the rest are copies of those.

use privateer_rules::{Level, TITLES, Title};

use crate::common::pack;
use crate::server::{FIRST, Server};
use crate::stand_in::Message;

/// How many orders deep each title's originals are. One that ends sooner is played again to two thirds of its length.
const DEPTHS: [u64; 3] = [30, 90, 180];
/// Copy `n` has this plus `3n` as its channel and its player. Its card and log thread are next, then its turn message.
const FIRST_ID: u64 = 1 << 40;
const FIRST_GAME: u64 = 1000;

const COPY: [&str; 6] = [
    "CREATE TEMP TABLE copies AS
     WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1),
          originals AS (SELECT id, row_number() OVER (ORDER BY id) - 1 AS place FROM games WHERE live)
     SELECT 1000 + i AS new, id AS old, (1 << 40) + 3 * i AS base, i < ?2 AS is_live
     FROM n JOIN originals ON place = i % (SELECT count(*) FROM originals) ORDER BY i",
    "INSERT INTO games SELECT new, front, guild, base, parent, title, seed, created_at, format, standing, is_live,
                              iif(is_live, due, NULL), 0, result, how, rounds, base + 1, base + 2, base + 1
     FROM copies CROSS JOIN games ON id = old",
    "INSERT INTO scenarios SELECT new, text, shared FROM copies CROSS JOIN scenarios ON game = old",
    "INSERT INTO step_blocks SELECT new, first, last, details, positions FROM copies CROSS JOIN step_blocks ON game = old",
    "INSERT INTO participants SELECT new, key, base, name, score FROM copies CROSS JOIN participants ON game = old",
    "INSERT INTO steps SELECT new, revision, format, rules_version, made_at, participant, interaction, round, side,
                              entry, dice, events, position, hash, undone, origin
     FROM copies CROSS JOIN steps ON game = old",
];

/// Plays `samples` originals of each title to each depth, copies them, and gives the channels of the live games.
pub async fn fill(server: &mut Server, live: u64, finished: u64, samples: usize) -> Vec<u64> {
    let mut originals = Vec::new();
    for _ in 0..samples {
        for depth in DEPTHS {
            for &title in TITLES.iter() {
                originals.push(play_original(server, title, depth).await);
            }
        }
        // One player gives all these orders, and a restart clears the count that limits them.
        server.crash_and_restart().await;
    }
    pack(server).await;
    server.bot.kill().await.unwrap();
    sqlx::query(COPY[0]).bind((live + finished) as i64).bind(live as i64).execute(&server.database).await.unwrap();
    for sql in &COPY[1..] {
        server.execute(sql).await;
    }
    server.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    let channels =
        (0..live).zip(originals.iter().cycle()).map(|(n, original)| show_copy(server, n, original)).collect();
    server.restart().await;
    let bytes = server.folder.path().join("privateer.db").metadata().unwrap().len();
    let steps = server.number("SELECT count(*) / count(DISTINCT game) FROM steps").await;
    println!("{live} live and {finished} finished games of {steps} steps on average, in {} MB", bytes / 1_000_000);
    channels
}

/// Plays a game so many orders deep, and gives its turn message.
async fn play_original(server: &Server, title: &'static Title, mut depth: u64) -> Message {
    let (mut channel, mut given) = (server.begin_alone(title).await, 0);
    while given < depth {
        let state = server.state(channel).await;
        let order = state.choose(state.status().waiting().first().unwrap(), Level::Easy, given + channel);
        server.slash(FIRST, channel, &order.unwrap().to_string()).await;
        given += 1;
        if server.state(channel).await.status().outcome().is_some() {
            (channel, depth, given) = (server.begin_alone(title).await, given * 2 / 3, 0);
        }
    }
    server.settle().await;
    turn_message(server, channel).await
}

/// Gives a copy its channel, thread and messages in the stand-in.
fn show_copy(server: &Server, n: u64, original: &Message) -> u64 {
    let (mut world, channel) = (server.world(), FIRST_ID + 3 * n);
    let (home, mut log) = (world.channels[&original.channel].clone(), world.channels[&original.channel].clone());
    log.parent = Some(channel);
    world.channels.extend([(channel, home), (channel + 1, log)]);
    let mut turn = Message { id: channel + 2, channel, ..original.clone() };
    for control in turn.rows.iter_mut().flat_map(|row| row["components"].as_array_mut().unwrap()) {
        let (_, act) = control["custom_id"].as_str().unwrap().split_once(':').unwrap();
        control["custom_id"] = format!("{}:{act}", FIRST_GAME + n).into();
    }
    let card = Message { id: channel + 1, channel, ..Message::default() };
    world.messages.extend([(card.id, card), (turn.id, turn)]);
    channel
}

pub async fn turn_message(server: &Server, channel: u64) -> Message {
    let query = sqlx::query_scalar("SELECT turn_message FROM games WHERE channel = ?").bind(channel as i64);
    let id: i64 = query.fetch_one(&server.database).await.unwrap();
    server.world().messages[&id.cast_unsigned()].clone()
}
