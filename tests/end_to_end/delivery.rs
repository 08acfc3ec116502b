//! Getting posts through when Discord limits, refuses or garbles them, and sending each only once.

use std::time::Duration;

use serde_json::json;

use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::{APPLICATION, Fault, GUILD, World, permission};
use crate::watching::until_logged;

const HELD: &str = "SELECT count(*) FROM outbox WHERE retry_at IS NULL";

/// A raid in which `FIRST` has rolled, and may end the turn.
async fn raid() -> Server {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    server
}

fn pings_of(server: &Server, user: u64) -> usize {
    server.posts().iter().filter(|post| post.pinged == [user]).count()
}

#[tokio::test]
async fn held_posts_go_out_when_a_role_a_member_or_a_parent_changes_and_at_a_new_session() {
    let server = Server::start().await;
    server.say(FIRST, "/game new game:privateers-war thread:true").await;
    let (parent, guild) = (server.channel, GUILD.to_string());
    let thread = server.world().threads_of(parent)[0];
    server.slash(SECOND, thread, "/game join").await;
    server.settle().await;
    let news: [&dyn Fn(&mut World); 4] = [
        &|world| world.dispatch("GUILD_ROLE_UPDATE", json!({ "guild_id": guild, "role": world.role_json() })),
        &|world| world.dispatch("GUILD_MEMBER_UPDATE", world.member_json(APPLICATION)),
        &|world| world.dispatch("CHANNEL_UPDATE", world.channel_json(parent)),
        &|world| world.cut_gateway(false),
    ];
    for (tell, order) in news.into_iter().zip(["/place to:Anchorage", "/place to:North Offing", "/activate", "/end"]) {
        let seen = |server: &Server| server.world().posts(thread).pop().unwrap().text();
        let before = seen(&server);
        server.world().channel(parent).permissions = permission::USUAL & !permission::SEND_MESSAGES_IN_THREADS;
        server.slash(FIRST, thread, order).await;
        server.until_number(HELD, 1).await;
        server.world().channel(parent).permissions = permission::USUAL;
        tell(&mut server.world());
        server.settle().await;
        assert_ne!(seen(&server), before, "{order}");
    }
}

#[tokio::test]
async fn the_first_map_does_not_wait_for_a_rate_limited_thread_and_the_log_follows() {
    let server = Server::start().await;
    server.world().route_faults.push(("POST threads", Fault::LongRateLimit(219)));
    server.open_lobby(server.channel, "game:privateers-war").await;
    server.slash(SECOND, server.channel, "/game join").await;
    for order in ["/place to:Anchorage", "/place to:North Offing", "/activate", "/end"] {
        server.slash(FIRST, server.channel, order).await;
    }
    let channel = server.channel;
    server.until("the hand-over", |world| world.posts(channel).into_iter().find(|post| post.pinged == [SECOND])).await;
    assert!(server.world().threads_of(channel).is_empty());
    assert_eq!(server.number("SELECT count(*) FROM outbox WHERE retry_at > unixepoch() + 100").await, 1);

    server.execute("UPDATE outbox SET retry_at = 0").await;
    server.settle().await;
    let thread = server.world().threads_of(channel)[0];
    assert!(server.world().posts(thread).last().unwrap().text().contains("Round 1"));
}

#[tokio::test]
async fn more_rate_limited_channels_than_there_are_slots_hold_up_no_other() {
    const CHANNELS: usize = 33;
    let server = Server::start().await;
    server.world().route_faults = vec![("POST messages", Fault::LongRateLimit(219)); CHANNELS];
    for user in (1000..).take(CHANNELS) {
        let channel = server.world().add_channel();
        server.slash(user, channel, "/game new game:baltimore-clipper").await;
    }
    server.until("every limit", |world| world.route_faults.is_empty().then_some(())).await;
    server.slash(FIRST, server.channel, "/game new game:baltimore-clipper").await;
    server.until("the lobby", |world| world.posts(server.channel).pop()).await;
    server.until_number("SELECT count(*) FROM outbox WHERE retry_at > unixepoch() + 100", CHANNELS as i64).await;
}

#[tokio::test]
async fn a_turn_message_that_may_not_be_edited_for_long_is_posted_again() {
    let server = Server::start().await;
    server.begin_raid().await;
    let old = server.turn_message().id;
    server.world().route_faults.push(("PATCH messages", Fault::LongRateLimit(219)));
    server.say(FIRST, "/activate").await;
    let new = server.turn_message();
    assert!(new.id != old && new.text().contains("rolled") && new.pinged.is_empty());
}

#[tokio::test]
async fn a_403_that_is_not_about_permissions_is_tried_again_and_not_held() {
    let server = Server::start().await;
    server.world().route_faults =
        vec![("POST messages", Fault::Blocked), ("POST messages", Fault::Refused(403, 40333))];
    server.say(FIRST, "/game new game:privateers-war").await;
    assert_eq!(server.posts().len(), 1);
    assert!(server.output().contains("in front of Discord") && !server.output().contains("are held"));
}

#[tokio::test]
async fn an_edit_keeps_the_turn_message_highlighted_for_its_player() {
    let server = raid().await;
    server.say(FIRST, "/end").await;
    server.say(SECOND, "/activate").await;
    let turn = server.turn_message();
    assert!(turn.edits > 0 && turn.highlighted == [SECOND], "{turn:?}");
}

#[tokio::test]
async fn a_log_thread_that_refuses_posts_while_archived_is_the_one_that_is_woken() {
    let server = raid().await;
    let thread = server.world().threads_of(server.channel)[0];
    server.world().channel(thread).archived = true;
    server.world().channel(thread).sleeps_deeply = true;
    server.say(FIRST, "/end").await;
    assert!(server.world().posts(thread).last().unwrap().text().contains("Round 1"));
}

#[tokio::test]
async fn an_upload_has_longer_than_a_request_without_one() {
    let server = raid().await;
    server.world().upload_time = Duration::from_millis(20_500);
    server.say(FIRST, "/end").await;
    assert!(pings_of(&server, SECOND) == 1 && !server.output().contains("tried again"));
}

#[tokio::test]
async fn a_post_whose_answer_cannot_be_read_is_not_sent_again() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.world().route_faults.push(("POST messages", Fault::StrangeAnswer));
    let requests = server.world().counted;
    server.say(FIRST, "/game draw").await;
    assert_eq!(server.world().counted, requests + 1);
    assert!(server.output().contains("could not be read"));
}

#[tokio::test]
async fn failures_of_the_network_do_not_count_against_composing_and_a_dropped_post_is_logged() {
    let mut server = raid().await;
    server.expects_errors = true;
    server
        .execute(
            r#"INSERT INTO outbox (game, front, channel, format, post, is_edit, is_log, aside, attempts, compose_failures)
               SELECT id, front, channel, 1, '{"log":{"from":999,"to":999}}', 0, 1, 1, 9, 3 FROM games"#,
        )
        .await;
    server.settle().await;
    let output = server.output();
    assert_eq!(output.matches("could not be composed").count(), 1, "{output}");
    assert!(output.lines().any(|line| line.contains("ERROR") && line.contains("a post is dropped")), "{output}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_post_that_was_sent_is_not_sent_again_while_the_disk_is_full() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let mut server = raid().await;
    server.expects_errors = true;
    let bot = Pid::from_raw(server.bot.id().unwrap().cast_signed());
    let limit_files_to = |current| prlimit(bot, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    server.world().upload_time = Duration::from_secs(3);
    server.slash(FIRST, server.channel, "/end").await;
    limit_files_to(Some(server.folder.path().join("privateer.db-wal").metadata().unwrap().len()));
    until_logged(&server.folder, "cannot be stored").await;
    server.until("the ping", |world| world.posts(server.channel).pop().filter(|post| post.pinged == [SECOND])).await;

    // Discord forgets a nonce after a few minutes.
    server.world().nonces.clear();
    limit_files_to(None);
    server.settle().await;
    assert_eq!(pings_of(&server, SECOND), 1);
}
