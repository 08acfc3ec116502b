//! Games in each kind of channel, and what an admin is told about one.

use serde_json::json;

use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::{Fault, channel_kind, permission};

const NEW: &str = "/game new game:baltimore-clipper";
const IN_THREAD: &str = "/game new game:baltimore-clipper thread:true";

async fn say_in(server: &Server, channel: u64, typed: &str) -> String {
    let reply = server.slash(FIRST, channel, typed).await;
    server.settle().await;
    reply.text()
}

/// Starts a game, and gives what the channel is told about its log.
async fn log_notice(server: &Server, channel: u64) -> String {
    say_in(server, channel, NEW).await;
    server.slash(SECOND, channel, "/game join").await;
    server.settle().await;
    server.world().posts(channel).into_iter().find(|post| post.content.contains("goes here")).unwrap().content
}

#[tokio::test]
async fn no_thread_is_made_that_the_bot_could_not_post_in() {
    let server = Server::start().await;
    server.world().channel(server.channel).permissions &= !permission::SEND_MESSAGES_IN_THREADS;
    let reply = say_in(&server, server.channel, IN_THREAD).await;
    assert!(reply.contains("give me Send Messages in Threads"), "{reply}");
    assert!(server.world().threads_of(server.channel).is_empty());
}

#[tokio::test]
async fn a_thread_that_discord_will_not_make_is_refused_with_the_true_reason() {
    let server = Server::start().await;
    for (fault, reason) in
        [(Fault::Refused(400, 160_006), "as many open threads"), (Fault::LongRateLimit(219), "limiting")]
    {
        server.world().route_faults.push(("POST threads", fault));
        let reply = say_in(&server, server.channel, IN_THREAD).await;
        assert!(reply.contains(reason), "{reply}");
    }
    assert!(server.output().contains("a wait of 219 s"));
    assert_eq!(server.number("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn a_private_thread_takes_a_game_only_once_the_bot_is_in_it() {
    let server = Server::start().await;
    let thread = server.world().add_channel_of(channel_kind::PRIVATE_THREAD, Some(server.channel));
    server.world().channel(thread).lacks_bot = true;
    for typed in [NEW, "/config"] {
        let reply = say_in(&server, thread, typed).await;
        assert!(reply.contains("Mention me in it"), "{reply}");
    }
    server.world().channel(thread).lacks_bot = false;
    say_in(&server, thread, NEW).await;
    assert_eq!(server.world().posts(thread).len(), 1);
}

#[tokio::test]
async fn an_announcement_channel_gets_its_own_kind_of_thread() {
    let server = Server::start().await;
    let channel = server.world().add_channel_of(channel_kind::ANNOUNCEMENTS, None);
    say_in(&server, channel, IN_THREAD).await;
    let first = server.world().threads_of(channel)[0];
    say_in(&server, first, IN_THREAD).await;
    let threads = server.world().threads_of(channel);
    assert!(threads.len() == 2 && threads.iter().all(|&thread| server.world().posts(thread).len() == 1));
}

#[tokio::test]
async fn voice_chat_needs_connect_and_is_offered_no_thread() {
    let server = Server::start().await;
    let voice = server.world().add_channel_of(channel_kind::VOICE, None);
    assert!(say_in(&server, voice, NEW).await.contains("give me Connect"));
    server.world().channel(voice).permissions |= permission::CONNECT;
    assert!(say_in(&server, voice, IN_THREAD).await.contains("cannot hold threads"));
    say_in(&server, voice, NEW).await;
    assert!(!server.slash(FIRST, voice, NEW).await.labels().contains(&"Start it in a new thread"));
}

#[tokio::test]
async fn permissions_are_not_blamed_for_a_log_in_voice_chat_or_at_the_thread_cap() {
    let server = Server::start().await;
    let voice = server.world().add_channel_of(channel_kind::VOICE, None);
    server.world().channel(voice).permissions |= permission::CONNECT;
    server.world().at_thread_cap = true;
    for (channel, reason) in [(voice, "cannot hold threads"), (server.channel, "as many open threads")] {
        let notice = log_notice(&server, channel).await;
        assert!(notice.contains(reason) && !notice.contains("permission"), "{notice}");
    }
}

#[tokio::test]
async fn config_offers_no_category_to_allow_and_shows_each_permission_of_its_channel() {
    let server = Server::start().await;
    let config = server.world().commands.iter().find(|command| command["name"] == "config").unwrap().clone();
    let kinds = config["options"][0]["channel_types"].as_array().unwrap();
    assert!(kinds.contains(&json!(channel_kind::FORUM)) && !kinds.contains(&json!(channel_kind::CATEGORY)));

    let sound = say_in(&server, server.channel, "/config").await;
    assert!(sound.contains("a text channel") && sound.matches('✅').count() == 7 && !sound.contains('❌'), "{sound}");
    server.world().channel(server.channel).permissions &= !permission::READ_MESSAGE_HISTORY;
    server.world().members.insert(FIRST, (permission::MANAGE_GUILD, vec![]));
    let other = server.world().add_channel();
    let unsound = say_in(&server, server.channel, &format!("/config allow:{other}")).await;
    assert!(unsound.contains("❌ **Read Message History**") && unsound.matches('❌').count() == 2, "{unsound}");
}
