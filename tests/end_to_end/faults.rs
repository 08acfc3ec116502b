//! What happens when Discord, or a server's admin, gets in the way.

use serde_json::json;

use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::{Fault, GUILD, Message, permission};

const STEPS: &str = "SELECT count(*) FROM steps";

/// The tap gives the bot a token that can edit the turn message.
async fn place_hero_after_a_tap(server: &Server, turn: &Message) {
    server.click(FIRST, turn, turn.labels().into_iter().find(|label| label.ends_with(" orders")).unwrap()).await;
    server.slash(FIRST, turn.channel, "/place to:Anchorage").await;
    server.settle().await;
}

#[tokio::test]
async fn a_missing_permission_is_named_and_held_posts_go_out_when_it_is_given_back() {
    let server = Server::start().await;
    let grant = |permissions| server.world().channels.get_mut(&server.channel).unwrap().permissions = permissions;
    grant(permission::USUAL & !permission::ATTACH_FILES);
    let refused = server.say(FIRST, "/game new game:privateers-war").await;
    assert!(
        refused.content.contains("give me Attach Files") && refused.content.lines().count() == 1,
        "{}",
        refused.content
    );

    grant(permission::USUAL);
    server.begin_raid().await;
    grant(permission::USUAL & !permission::SEND_MESSAGES);
    assert!(server.slash(FIRST, server.channel, "/activate").await.content.contains("give me Send Messages"));
    server.until_number("SELECT count(*) FROM outbox WHERE retry_at IS NULL", 1).await;
    grant(permission::USUAL);
    server.say(SECOND, "/status").await;
    assert!(server.turn_message().text().contains("rolled"));
    assert_eq!(server.world().refusals, 1);
}

#[tokio::test]
async fn posts_survive_errors_and_lost_answers_once_each_and_in_order() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    let before = server.posts().len();
    server.world().faults.extend([Fault::LostAnswer, Fault::RateLimited, Fault::ServerError]);
    server.say(FIRST, "/end").await;
    server.say(SECOND, "/activate").await;
    server.world().faults.push_back(Fault::LostAnswer);
    server.say(SECOND, "/end").await;
    assert_eq!(
        server.posts()[before..].iter().map(|post| post.pinged.clone()).collect::<Vec<_>>(),
        [[SECOND], [FIRST]]
    );
    let thread = server.world().threads_of(server.channel)[0];
    assert_eq!(server.world().posts(thread).len(), 3, "its opening and two turns");
}

#[tokio::test]
async fn a_deleted_turn_message_or_log_thread_is_made_good() {
    let server = Server::start().await;
    server.begin_raid().await;
    let (message, thread) = (server.turn_message().id, server.world().threads_of(server.channel)[0]);
    server.world().messages.remove(&message);
    server.world().channels.remove(&thread);
    server.say(FIRST, "/activate").await;
    assert!(server.turn_message().text().contains("rolled") && server.turn_message().pinged.is_empty());
    server.say(FIRST, "/end").await;
    let texts: Vec<_> = server.posts().iter().map(|post| post.text()).collect();
    let place = |words| texts.iter().position(|text| text.contains(words)).unwrap();
    assert!(place("so it goes here") < place("Round 1 · Privateers\n"), "{texts:?}");
    assert!(server.turn_message().text().contains("Loyalists to act"));
}

#[tokio::test]
async fn an_archived_thread_is_woken_before_its_turn_message_is_edited() {
    let server = Server::start().await;
    server.say(FIRST, &format!("/game new game:privateers-war opponent:{FIRST} thread:true")).await;
    let thread = server.world().threads_of(server.channel)[0];
    assert!(server.world().posts(thread)[1].content.contains("post anything in it to wake it"));
    server.world().channels.get_mut(&thread).unwrap().archived = true;
    let turn = server.world().posts(thread).pop().unwrap();
    place_hero_after_a_tap(&server, &turn).await;
    assert!(server.world().messages[&turn.id].text().contains("Hero dropped anchor"));
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_and_a_removal_starts_the_grace_period() {
    let mut server = Server::start().await;
    server.begin_raid().await;
    server.world().dispatch(
        "CHANNEL_DELETE",
        json!({ "id": server.channel.to_string(), "type": 0, "name": "gone", "guild_id": GUILD.to_string() }),
    );
    server.until_number("SELECT count(*) FROM games WHERE live", 0).await;

    const REMOVED: &str = "SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL";
    server.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    server.until_number(REMOVED, 1).await;
    server.announce_guild();
    server.until_number(REMOVED, 0).await;
    server.world().in_guild = false;
    server.crash_and_restart().await;
    server.until_number(REMOVED, 1).await;
}

#[tokio::test]
async fn a_channel_that_never_answers_holds_up_no_other_and_gets_its_post_once() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    let other = server.begin_alone(privateer_rules::TITLES[0]).await;
    server.say(FIRST, "/place to:Anchorage").await;
    server.world().faults.push_back(Fault::Silence);
    server.slash(FIRST, server.channel, "/game draw").await;
    server.until("the request to hang", |world| world.faults.is_empty().then_some(())).await;

    server.slash(FIRST, other, "/place to:Anchorage").await;
    let has_edit = |world: &crate::stand_in::World| world.posts(other).pop().filter(|post| post.edits == 1);
    server.until("the other channel's map", has_edit).await;
    assert!(!server.output().contains("tried again"), "the first request is still hanging");
    server.settle().await;
    let (output, span) = (server.output(), format!("post{{channel={} game=1 step=", server.channel));
    assert!(output.lines().any(|line| line.contains("tried again") && line.contains(&span)), "{output}");
    assert_eq!(server.posts().iter().filter(|post| post.labels() == ["Accept", "Decline"]).count(), 1);
}

#[tokio::test]
async fn a_resumed_gateway_catches_up_and_a_new_session_carries_on() {
    let server = Server::start().await;
    server.begin_raid().await;
    // A reconnection takes longer than Discord allows for an answer.
    server.world().under_load = true;
    server.world().cut_gateway(true);
    assert!(server.say(FIRST, "/activate").await.content.contains("rolled"));
    assert_eq!(server.until("the resume", |world| Some((world.resumes, world.identifies))).await, (1, 1));

    server.world().cut_gateway(false);
    server.until("a new session", |world| (world.identifies == 2).then_some(())).await;
    server.say(FIRST, "/end").await;
    assert_eq!(server.turn_message().pinged, [SECOND]);
}

#[tokio::test]
async fn a_tapped_turn_message_is_edited_outside_the_rate_limit_until_the_token_expires() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    let counted = server.world().counted;
    place_hero_after_a_tap(&server, &server.turn_message()).await;
    assert!(server.turn_message().text().contains("Hero dropped anchor"));
    assert_eq!(server.world().counted, counted);

    server.world().interactions.values_mut().for_each(|interaction| interaction.token_expired = true);
    server.say(FIRST, "/place to:North Offing").await;
    server.say(FIRST, "/activate").await;
    assert!(server.turn_message().text().contains("rolled"));
    let world = server.world();
    assert_eq!((world.counted, world.refusals), (counted + 2, 1), "the dead token is tried once");
}

#[tokio::test]
async fn an_order_whose_answer_comes_too_late_is_still_stored_once_and_shown() {
    let server = Server::start().await;
    server.begin_raid().await;
    let steps = server.number(STEPS).await;
    let (id, payload) = server.enter(FIRST, server.channel, "/activate");
    server.world().interactions.get_mut(&id).unwrap().token_expired = true;
    server.world().dispatch("INTERACTION_CREATE", payload);
    server.until("the answer to be refused", |world| (world.refusals > 0).then_some(())).await;
    server.settle().await;
    assert_eq!((server.number(STEPS).await, server.turn_message().text().matches("rolled").count()), (steps + 1, 1));
}

#[tokio::test]
async fn an_archived_log_thread_wakes_and_a_locked_one_gives_way_to_the_channel() {
    let server = Server::start().await;
    server.begin_raid().await;
    let thread = server.world().threads_of(server.channel)[0];
    let titles = |channel| -> Vec<String> {
        let entries = server.world().posts(channel).into_iter().filter(|post| post.is_log_entry());
        let turns = entries.flat_map(|post| post.embeds);
        turns.filter_map(|turn| turn["title"].as_str().filter(|t| t.starts_with("Round")).map(Into::into)).collect()
    };
    server.world().channels.get_mut(&thread).unwrap().archived = true;
    for (user, order) in [(FIRST, "/activate"), (FIRST, "/end")] {
        server.say(user, order).await;
    }
    server.world().channels.get_mut(&thread).unwrap().locked = true;
    for (user, order) in [(SECOND, "/activate"), (SECOND, "/end"), (FIRST, "/activate"), (FIRST, "/end")] {
        server.slash(user, server.channel, order).await;
    }
    server.settle().await;
    assert_eq!(titles(thread), ["Round 1 · Privateers"]);
    assert_eq!(titles(server.channel), ["Round 1 · Loyalists", "Round 2 · Privateers"]);
    assert_eq!(server.world().refusals, 1);
}

#[tokio::test]
async fn at_the_servers_thread_cap_the_log_goes_in_place() {
    let server = Server::start().await;
    server.world().at_thread_cap = true;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    server.say(FIRST, "/end").await;
    let texts: Vec<_> = server.posts().iter().map(|post| post.text()).collect();
    let [_, notice, _, log, turn] = &texts[..] else { panic!("{texts:?}") };
    assert!(notice.contains("so it goes here") && log.contains("Round 1 · Privateers") && turn.contains("your move"));
}

#[tokio::test]
async fn a_game_goes_on_when_the_bot_is_removed_and_invited_again() {
    let server = Server::start().await;
    server.begin_raid().await;
    let grant = |permissions| server.world().channels.get_mut(&server.channel).unwrap().permissions = permissions;
    grant(0);
    server.slash(FIRST, server.channel, "/activate").await;
    server.world().dispatch("GUILD_DELETE", json!({ "id": GUILD.to_string() }));
    server.until_number("SELECT count(*) FROM outbox WHERE retry_at IS NULL", 1).await;
    server.until_number("SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL", 1).await;

    grant(permission::USUAL);
    server.announce_guild();
    server.settle().await;
    assert!(server.turn_message().text().contains("rolled"));
}
