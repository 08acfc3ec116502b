//! The guard of the stored formats. `tests/formats` holds a database from each, which must open whole for ever.

use std::path::{Path, PathBuf};

use privateer_rules::TITLES;
use serde_json::Value;

use crate::command_line::privateer;
use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server, THIRD, bot_command, next_order};
use crate::stand_in::{Channel, Discord, Fault, Message, permission};

const UNPACKED_GAMES: &str = "SELECT count(*) FROM games_to_pack";

fn formats() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats")
}

/// Gives up to `most` orders in a game whose even seats are `FIRST`'s and whose odd ones are `SECOND`'s.
async fn play_on(server: &Server, channel: u64, most: usize) {
    for _ in 0..most {
        let Some((seat, order)) = next_order(&server.state(channel).await) else { break };
        let reply = server.slash([FIRST, SECOND][usize::from(seat.0) % 2], channel, &order.to_string()).await;
        assert_eq!(server.last_order_in(channel).await, order.to_string(), "{}", reply.text());
    }
}

async fn open(file: &Path) -> Server {
    let (discord, folder) = (Discord::start().await, tempfile::tempdir().unwrap());
    let copy = folder.path().join("privateer.db");
    std::fs::copy(file, &copy).unwrap();
    let database = sqlx::SqlitePool::connect(&format!("sqlite://{}", copy.display())).await.unwrap();
    let sql = "SELECT channel, log_channel, card_message, turn_message FROM games";
    let places =
        sqlx::query_as::<_, (u64, Option<u64>, Option<u64>, Option<u64>)>(sql).fetch_all(&database).await.unwrap();
    database.close().await;
    for (channel, log, card, turn) in places {
        let mut world = discord.world();
        world.last_id = 1 << 40;
        world.channels.insert(channel, Channel { permissions: permission::USUAL, ..Channel::default() });
        world.channels.extend(log.map(|log| (log, Channel { parent: Some(channel), ..Channel::default() })));
        let message = |id| (id, Message { id, channel, content: "posted before".to_owned(), ..Message::default() });
        world.messages.extend([card, turn].into_iter().flatten().map(message));
    }
    Server::start_on(discord, folder).await
}

#[tokio::test]
async fn every_game_of_format_1_opens_whole_and_goes_on() {
    opens_whole_and_goes_on("1.db").await;
}

#[tokio::test]
async fn every_game_of_format_2_opens_whole_and_goes_on() {
    opens_whole_and_goes_on("2.db").await;
}

#[tokio::test]
async fn packing_format_1_can_be_killed_and_keeps_every_hash_and_position() {
    let original = formats().join("1.db");
    let database = sqlx::SqlitePool::connect(&format!("sqlite://{}?immutable=true", original.display())).await.unwrap();
    let mut server = open(&original).await;
    for _ in 0..2 {
        server.crash_and_restart().await;
    }
    server.until_number(UNPACKED_GAMES, 0).await;
    assert!(server.number("SELECT count(*) FROM step_blocks").await >= 5);
    assert_eq!(server.number("SELECT count(*) FROM scenarios WHERE text != ''").await, 0);

    let games = sqlx::query_as("SELECT id, channel FROM games WHERE rounds IS NOT NULL").fetch_all(&database);
    let games: Vec<(i64, u64)> = games.await.unwrap();
    for (game, channel) in games {
        let query = sqlx::query_as("SELECT hash, position FROM steps WHERE game = ? ORDER BY revision").bind(game);
        let stored: Vec<(String, String)> = query.fetch_all(&database).await.unwrap();
        let export = server.slash(THIRD, channel, "/game export").await;
        let export: Value = serde_json::from_slice(&export.file(".json").bytes).unwrap();
        let exported =
            export["steps"].as_array().unwrap().iter().map(|step| (step["hash"].clone(), step["position"].clone()));
        assert!(exported.eq(stored.into_iter().map(|(hash, position)| (hash.into(), position.parse().unwrap()))));
    }
}

async fn opens_whole_and_goes_on(file: &str) {
    let server = open(&formats().join(file)).await;
    server.until_number(UNPACKED_GAMES, 0).await;
    server.settle().await;
    let asks_for_a_draw = |message: &Message| message.labels() == ["Accept", "Decline"];
    assert!(server.world().messages.values().any(asks_for_a_draw), "the post that was waiting goes out");

    let games = sqlx::query_as("SELECT channel, live FROM games WHERE rounds IS NOT NULL ORDER BY id");
    let games: Vec<(u64, bool)> = games.fetch_all(&server.database).await.unwrap();
    assert_eq!(games.iter().map(|&(_, live)| live).collect::<Vec<_>>(), [true, false].repeat(5));
    for &(channel, live) in &games {
        let state = server.state(channel).await;
        assert_eq!(state.status().outcome().is_none(), live);
        assert_png(&server.slash(THIRD, channel, "/log round:1").await.file("map.png").bytes);
        play_on(&server, channel, 5).await;
        assert_eq!(server.state(channel).await.store() != state.store(), live);
        let export = server.slash(THIRD, channel, "/game export").await;
        let verified = privateer(&["verify", "-"], std::str::from_utf8(&export.file(".json").bytes).unwrap());
        assert!(verified.succeeded && verified.out.contains("come from the seed") != live, "{}", verified.err);
    }

    let lobby = server.number("SELECT channel FROM games WHERE rounds IS NULL").await.cast_unsigned();
    assert!(server.slash(SECOND, lobby, "/game join").await.content.contains("The game is on"));
    let worksheet = server.slash(FIRST, games[1].0, "/worksheet").await;
    assert!(String::from_utf8_lossy(&worksheet.file(".md").bytes).contains("A famous victory"));
    for (typed, kept) in [
        ("/settings", "America/Halifax"),
        ("/config", "2 days"),
        ("/scenario show name:My Scenario", "Play it with"),
        ("/leaderboard game:pirates", "(1 game)"),
    ] {
        let reply = server.slash(FIRST, lobby, typed).await.text();
        assert!(reply.contains(kept), "{typed}: {reply}");
    }
    server.settle().await;
}

#[tokio::test]
#[ignore = "writes tests/formats/new.db, to be renamed for a new format version"]
async fn record_the_present_format() {
    let mut server = Server::start().await;
    server.world().members.insert(FIRST, (permission::MANAGE_GUILD, vec![]));
    server.upload("mine.toml", TITLES[0].template());
    for typed in ["/settings quiet:2-3 zone:America/Halifax", "/config pace:2 days", "/scenario add file:mine.toml"] {
        server.say(FIRST, typed).await;
    }
    let mut channels = Vec::new();
    for (title, is_live) in TITLES.iter().flat_map(|title| [(title, true), (title, false)]) {
        let channel = server.world().add_channel();
        // A live game is of the last scenario, which in the campaign has most to store.
        let scenario = if is_live { title.scenarios.last() } else { title.scenarios.first() }.unwrap().id;
        server.open_lobby(channel, &format!("game:{} scenario:{scenario}", title.id)).await;
        server.slash(THIRD, channel, "/predict winner:draw why:Evenly matched").await;
        for seat in 1..title.built_in(scenario).unwrap().lineup().seats.len() {
            server.slash([FIRST, SECOND][seat % 2], channel, "/game join").await;
        }
        let depth = if title.id == "baltimore-clipper" { 6 } else { 40 };
        play_on(&server, channel, if is_live { depth } else { usize::MAX }).await;
        server.settle().await;
        channels.push(channel);
    }
    let form = server.command(FIRST, channels[1], "/report").await;
    server.submit(FIRST, channels[1], &form, &["A famous victory", "Read all about it"]).await;
    server.say(FIRST, &format!("/game new game:{} opponent:{SECOND}", TITLES[0].id)).await;
    server.execute("UPDATE games_to_pack SET due_at = 0").await;
    server.until_number(UNPACKED_GAMES, 0).await;
    server.world().faults.push_back(Fault::Silence);
    server.slash(FIRST, channels[0], "/game draw").await;
    server.bot.kill().await.unwrap();
    // A day later the bot would have forgotten these, and the stand-in uses their ids again.
    server.execute("DELETE FROM interactions").await;
    let mut backup = bot_command(&server, &server.folder);
    assert!(backup.arg("backup").arg(formats().join("new.db")).status().await.unwrap().success());
}
