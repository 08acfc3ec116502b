//! What happens when the disk, the database or a stored game fails.

use sqlx::{Connection, Executor, SqliteConnection};

use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::permission;

const WRITTEN: &str = "SELECT (SELECT count(*) FROM steps) + (SELECT count(*) FROM interactions)";

async fn raid_with_errors() -> Server {
    let mut server = Server::start().await;
    server.expects_errors = true;
    server.begin_raid().await;
    server
}

#[tokio::test]
async fn a_locked_database_gets_a_clear_refusal_and_a_flood_a_quick_one() {
    let server = raid_with_errors().await;
    let written = server.number(WRITTEN).await;
    let mut holder = SqliteConnection::connect_with(&server.database.connect_options()).await.unwrap();
    holder.execute("BEGIN IMMEDIATE").await.unwrap();
    let refused = server.slash(FIRST, server.channel, "/activate").await;
    assert!(refused.is_private() && refused.content.contains("database is busy"), "{}", refused.content);
    assert!(server.slash(SECOND, server.channel, "/status").await.text().contains("Privateers to act"));
    assert_eq!(server.number(WRITTEN).await, written);

    let flood: Vec<_> = (0..11).map(|_| server.enter(SECOND, server.channel, "/end").0).collect();
    let is_throttled = |message: &&crate::stand_in::Message| message.content.contains("still working on 10 commands");
    server.until("the flood's refusal", |world| world.messages.values().find(is_throttled).map(drop)).await;
    holder.close().await.unwrap();
    for id in flood {
        server.answer_to(id).await;
    }
    assert!(server.say(FIRST, "/activate").await.content.contains("rolled"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gets_a_clear_refusal_and_nothing_is_half_written() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let server = raid_with_errors().await;
    let (written, bot) = (server.number(WRITTEN).await, Pid::from_raw(server.bot.id().unwrap().cast_signed()));
    let limit_files_to = |current| prlimit(bot, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    // Room for one page more, where an order takes several.
    limit_files_to(Some(server.folder.path().join("privateer.db-wal").metadata().unwrap().len() + 5000));
    for _ in 0..2 {
        let refused = server.slash(FIRST, server.channel, "/activate").await;
        assert!(refused.content.contains("disk is full"), "{}", refused.content);
    }
    assert_eq!(server.number(WRITTEN).await, written);

    limit_files_to(None);
    assert!(server.say(FIRST, "/activate").await.content.contains("rolled"));
    assert_eq!(server.number("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check = 'ok'").await, 1);
}

/// Damages the first game, and sees that another goes on and that an organiser can start afresh in its channel.
async fn survives(damage: &'static str) {
    let server = raid_with_errors().await;
    let other = server.begin_alone(privateer_rules::TITLES[0]).await;
    server.say(FIRST, "/activate").await;
    server.execute(damage).await;
    server.execute("UPDATE games SET due = 0, computer_due = 1 WHERE id = 1").await;
    let refused = server.slash(FIRST, server.channel, "/move from:Hero to:Cove Bay").await;
    assert!(refused.content.contains("free the channel with /game end"), "{}", refused.content);
    assert!(server.slash(FIRST, other, "/place to:Anchorage").await.content.contains("dropped anchor"));

    server.slash(THIRD, server.channel, "/game end").await;
    assert_eq!(server.number("SELECT count(*) FROM games WHERE live").await, 2, "an onlooker cannot end it");
    server.world().members.insert(THIRD, (permission::MANAGE_CHANNELS, vec![]));
    server.say(THIRD, "/game end").await;
    server.begin_raid().await;
    assert!(server.turn_message().labels().contains(&"Roll to activate"));
}

#[tokio::test]
async fn a_game_that_cannot_be_read_stops_no_other_and_its_channel_can_be_freed() {
    survives("UPDATE steps SET position = '{' WHERE game = 1").await;
}

#[tokio::test]
async fn a_game_that_panics_stops_no_other_and_its_channel_can_be_freed() {
    survives("UPDATE steps SET position = json_set(position, '$.sites', json('[]')) WHERE game = 1").await;
}
