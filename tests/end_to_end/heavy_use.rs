//! Posts that have fallen behind, and files that must be neither lost nor leaked.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use privateer_rules::TITLES;

use crate::command_line::{privateer, privateer_in};
use crate::pictures::{assert_animation, assert_png};
use crate::server::{FIRST, SECOND, Server, bot_command};
use crate::stand_in::{Fault, Message, permission};

fn mode(path: impl AsRef<Path>) -> u32 {
    path.as_ref().metadata().unwrap().permissions().mode() & 0o777
}

#[tokio::test]
async fn a_log_that_has_fallen_behind_joins_its_turns_and_each_keeps_its_map() {
    let server = Server::start().await;
    server.begin_raid().await;
    let thread = server.world().threads_of(server.channel)[0];
    let grant = |permissions| server.world().channels.get_mut(&server.channel).unwrap().permissions = permissions;
    grant(permission::VIEW_CHANNEL);
    for user in [FIRST, SECOND].repeat(3) {
        server.slash(user, server.channel, "/activate").await;
        server.slash(user, server.channel, "/end").await;
    }
    assert_eq!(server.number("SELECT count(*) FROM outbox WHERE is_log").await, 2);
    grant(permission::USUAL);
    server.say(FIRST, "/status").await;
    let mut entries = server.world().posts(thread);
    entries.extend(server.posts());
    entries.retain(|post| post.is_log_entry());
    assert_eq!(entries.iter().map(|entry| entry.embeds.len()).collect::<Vec<_>>(), [1, 5]);
    assert!(entries[1].files.len() == 5 && entries[1].text().matches("rolled").count() >= 5);
    entries[1].files.iter().for_each(|map| assert_png(&map.bytes));
}

/// `FIRST` taps the turn message and ends the turn, while 100 other channels' posts are stuck. Gives the message that
/// was tapped, once its buttons are off, and those that ping `SECOND`.
async fn hand_over_behind_a_backlog(server: &Server, tokens_expire: bool) -> (Message, Vec<Message>) {
    server.begin_raid().await;
    let (old, before) = (server.turn_message(), server.posts().len());
    let channels: Vec<_> = (0..100).map(|_| server.world().add_channel()).collect();
    let fill = "INSERT INTO outbox (game, front, channel, format, post, is_edit, is_log, aside)
                SELECT games.id, front, value, format, json_object('retire', card_message), 0, 0, 1
                FROM games, json_each(?)";
    server.world().route_faults = vec![("PATCH messages", Fault::Silence); channels.len()];
    sqlx::query(fill).bind(format!("{channels:?}")).execute(&server.database).await.unwrap();
    server.click(FIRST, &old, "Roll to activate").await;
    server.until_number("SELECT count(*) FROM outbox WHERE NOT aside", 0).await;
    // The tap wakes the bot, which knows that it is behind once it has tried one of those posts.
    server.until("a stuck post to be tried", |world| (world.route_faults.len() < channels.len()).then_some(())).await;
    server.world().interactions.values_mut().for_each(|interaction| interaction.token_expired = tokens_expire);
    server.slash(FIRST, server.channel, "/end").await;
    server.until_number("SELECT count(*) FROM outbox WHERE NOT aside", 0).await;
    let mut new = server.posts().split_off(before);
    new.retain(|post| post.pinged == [SECOND]);
    (server.world().messages[&old.id].clone(), new)
}

#[tokio::test]
async fn while_the_logs_are_behind_a_turn_message_follows_a_tap_and_takes_no_counted_request() {
    let server = Server::start().await;
    let (old, new) = hand_over_behind_a_backlog(&server, false).await;
    assert!(new.len() == 1 && new[0].nonce.is_none() && !new[0].is_private() && old.rows.is_empty());
    assert_png(&new[0].file("map.png").bytes);
    server.click(SECOND, &new[0], "Roll to activate").await;
    assert_eq!(server.last_order().await, "/activate");
}

#[tokio::test]
async fn a_turn_message_whose_follow_up_is_refused_goes_the_usual_way() {
    let server = Server::start().await;
    let (_, new) = hand_over_behind_a_backlog(&server, true).await;
    assert!(new.len() == 1 && new[0].nonce.is_some());
}

#[tokio::test]
async fn the_result_is_posted_before_its_replay_is_drawn() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/game resign").await;
    let result = server.last_post();
    assert_eq!((result.edits, &result.pinged), (1, &vec![SECOND]));
    assert_animation(&result.file("replay.gif").bytes);
}

#[tokio::test]
async fn only_its_owner_can_read_the_database_or_a_backup_and_a_failed_backup_leaves_nothing() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    let folder = server.folder.path().to_owned();
    assert_eq!(["", "-wal"].map(|suffix| mode(folder.join(format!("privateer.db{suffix}")))), [0o600; 2]);
    assert!(bot_command(&server, &server.folder).args(["backup", "copy.db"]).status().await.unwrap().success());
    assert_eq!(mode(folder.join("copy.db")), 0o600);

    let files = || folder.read_dir().unwrap().count();
    let (before, mut limited) = (files(), std::process::Command::new("/bin/sh"));
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 100; exec "$0" backup cut.db"#, env!("CARGO_BIN_EXE_privateer")]);
    let failed = limited.env_clear().current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&failed.stderr).contains("Cannot write cut.db") && files() == before);

    std::fs::set_permissions(folder.join("privateer.db"), PermissionsExt::from_mode(0o644)).unwrap();
    server.crash_and_restart().await;
    assert_eq!(mode(folder.join("privateer.db")), 0o640, "a file of the first release is closed to others");
}

#[test]
fn a_map_is_never_written_over_the_file_that_it_is_drawn_from() {
    let (folder, text) = (tempfile::tempdir().unwrap(), TITLES[0].template());
    std::fs::write(folder.path().join("mine.toml"), &text).unwrap();
    for arguments in [
        &["check", "mine.toml"][..],
        &["referee", TITLES[0].id, "-", "--scenario", "mine.toml"],
        &["play", "--scenario", "mine.toml"],
    ] {
        let ran = privateer_in(folder.path(), &[arguments, &["--map", "./mine.toml"]].concat(), "");
        assert!(!ran.succeeded && ran.err.contains("would overwrite"), "{}", ran.err);
        assert_eq!(std::fs::read_to_string(folder.path().join("mine.toml")).unwrap(), text);
    }
}

#[tokio::test]
async fn verify_reads_an_export_compressed_or_saved_again_and_says_who_won() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/game resign").await;
    let json = server.say(FIRST, "/game export").await.file(".json").bytes.to_vec();
    let text = format!("\u{feff}{}", std::str::from_utf8(&json).unwrap());
    for (name, bytes) in [
        ("game.json.zst", zstd::encode_all(&json[..], 0).unwrap()),
        ("utf-16.json", text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("marked.json", text.into_bytes()),
    ] {
        let ran = privateer(&["verify", server.save(name, bytes).to_str().unwrap()], "");
        assert!(
            ran.out.contains("Privateers: player101") && ran.out.contains("Loyalists win: resignation"),
            "{name}: {}",
            ran.err
        );
    }
}
