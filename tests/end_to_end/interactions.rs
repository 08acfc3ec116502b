//! Interactions that come from the wrong place or too late, and replies that must be deferred.

use std::time::Duration;

use serde_json::json;

use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::GUILD;
use crate::watching::until_logged;

/// From now on, each interaction arrives with too little time left for a reply at once.
fn delay_interactions(server: &Server) {
    let mut world = server.world();
    (world.interaction_age, world.under_load) = (Some(Duration::from_millis(1300)), true);
}

#[tokio::test]
async fn commands_are_offered_only_where_the_bot_is_and_a_user_install_starts_nothing() {
    let server = Server::start().await;
    for command in server.world().commands.clone() {
        let contexts = command["contexts"].as_array().unwrap();
        assert!(command["integration_types"] == json!([0]) && !contexts.contains(&json!(2)), "{command}");
    }
    const REMOVED: &str = "SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL";
    server.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    server.until_number(REMOVED, 1).await;
    server.world().through_user_install = true;
    for _ in 0..2 {
        let reply = server.say(FIRST, "/game new game:baltimore-clipper computer:easy").await;
        assert!(reply.content.contains("add me to the server"), "{}", reply.content);
    }
    assert_eq!((server.number("SELECT count(*) FROM games").await, server.number(REMOVED).await), (0, 1));
}

#[tokio::test]
async fn an_order_that_is_replayed_after_its_three_seconds_rolls_no_dice() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.world().interaction_age = Some(Duration::from_secs(20));
    server.enter(FIRST, server.channel, "/activate");
    until_logged(&server.folder, "too late to answer").await;
    assert_eq!(server.last_order().await.split(' ').next(), Some("/place"));

    delay_interactions(&server);
    let seen = server.command(FIRST, server.channel, "/activate").await;
    assert!(seen.callback["type"] == 5 && seen.message.unwrap().content.contains("rolled"));
}

#[tokio::test]
async fn a_deferred_reply_is_seen_by_those_who_would_have_seen_it_at_once() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    server.say(FIRST, "/game draw").await;
    delay_interactions(&server);
    let before = server.posts().len();
    let refused = server.say(FIRST, "/leaderboard").await;
    assert!(refused.is_private() && refused.content.contains("Nobody here") && server.posts().len() == before);

    let offer = server.posts().into_iter().rfind(|post| post.labels().contains(&"Accept")).unwrap();
    assert!(server.tap(FIRST, &offer, "Accept").await.is_private(), "nobody accepts their own offer");
    server.tap(SECOND, &offer, "Accept").await;
    let answered = server.world().messages[&offer.id].clone();
    assert!(answered.content.contains("Accepted") && !answered.labels().contains(&"Accept"), "{answered:?}");

    for (typed, is_private) in [("/results", false), ("/leaderboard", false), ("/stats", true)] {
        let seen = server.command(FIRST, server.channel, typed).await;
        let reply = seen.message.unwrap();
        assert!(seen.callback["type"] == 5 && reply.is_private() == is_private, "{typed}: {}", reply.text());
    }
    assert_eq!(server.command(FIRST, server.channel, "/report").await.callback["type"], 9, "a form is never deferred");
}

#[tokio::test]
async fn work_that_may_take_seconds_is_acknowledged_at_once() {
    let server = Server::start().await;
    server.begin_raid().await;
    for typed in ["/replay", "/game export", "/scenario show name:herring-cove"] {
        let seen = server.command(FIRST, server.channel, typed).await;
        let reply = seen.message.unwrap();
        assert!(
            seen.callback["type"] == 5 && reply.is_private() && !reply.files.is_empty(),
            "{typed}: {}",
            reply.text()
        );
    }
}

#[tokio::test]
async fn stats_and_the_leaderboard_give_the_names_that_the_server_shows() {
    let server = Server::start().await;
    server.world().nicknames.insert(SECOND, "*Bea*".to_owned());
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    server.say(FIRST, "/game resign").await;
    for typed in ["/leaderboard".to_owned(), format!("/stats user:{SECOND}")] {
        let text = server.say(FIRST, &typed).await.text();
        assert!(text.contains(r"\*Bea\*") && !text.contains("<@"), "{typed}: {text}");
    }
}
