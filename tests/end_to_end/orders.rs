//! Giving orders, and looking things up.

use privateer_rules::{Level, Seat, Side, Title};
use serde_json::json;

use crate::pictures::assert_animation;
use crate::server::{FIRST, SECOND, Server, THIRD};

pub const STEPS: &str = "SELECT count(*) FROM steps";

/// Six privateers ashore next to two Loyalists who have two ways back. One name tries to ping and format.
const SKIRMISH: &str = r#"
game = "privateers-war"
name = "@everyone **Skirmish**"
map = """
AATTBB11
CCCCBB11
"""
beaches = [["Bay", "Beach"]]
sloops = [{ name = "Hero", crew = 2, at = "Bay" }]
[areas]
A = { name = "Woods" }
T = { name = "Town", loot = 2, loyalists = 2 }
B = { name = "Beach", privateers = 30 }
C = { name = "<@102>_x_" }
1 = { name = "Bay", terrain = "sea" }
"#;

pub async fn skirmish() -> Server {
    let server = Server::start().await;
    server.upload("skirmish.toml", SKIRMISH);
    server.begin("game:privateers-war file:skirmish.toml").await;
    server.say(FIRST, "/activate").await;
    server
}

#[tokio::test]
async fn a_refused_order_is_private_names_its_cause_and_changes_nothing() {
    let server = Server::start().await;
    assert!(server.say(FIRST, "/activate").await.content.contains("/game new"));
    server.begin_raid().await;
    let (steps, posts) = (server.number(STEPS).await, server.posts().len());
    for (user, typed, cause) in [
        (FIRST, "/move from:Hero to:Narrows", "You can /activate. (Rule 2)"),
        (FIRST, "/place to:South Offing", "(Rule 2)"),
        (SECOND, "/activate", "It is not your turn: Privateers to act."),
        (THIRD, "/activate", "Only this game's players"),
        (THIRD, "/game resign", "Only this game's players"),
        (THIRD, "/game end", "or an organiser"),
    ] {
        let reply = server.say(user, typed).await;
        assert!(reply.is_private() && reply.content.contains(cause), "{typed}: {}", reply.content);
    }
    assert!(
        server
            .tap(THIRD, &server.turn_message(), "Roll to activate")
            .await
            .content
            .contains("Only this game's players")
    );
    assert_eq!((server.number(STEPS).await, server.posts().len()), (steps, posts));

    server.say(FIRST, "/activate").await;
    assert!(server.say(FIRST, "/move from:Hero to:Narows").await.content.contains("Did you mean Narrows?"));
    assert!(server.say(FIRST, "/move from:hero to:narr").await.content.contains("The battery covers Narrows"));
    assert!(server.say(FIRST, "/move from:Hero to:Quay count:-1").await.content.contains("whole number"));
    assert_eq!(server.number(STEPS).await, steps + 1);
}

#[tokio::test]
async fn two_clicks_at_once_or_one_delivered_twice_roll_once() {
    let server = Server::start().await;
    server.begin_raid().await;
    let (message, steps) = (server.turn_message(), server.number(STEPS).await);
    let ((one, payload), (other, _)) =
        (server.press(FIRST, &message, "Roll to activate"), server.press(FIRST, &message, "Roll to activate"));
    server.world().dispatch("INTERACTION_CREATE", payload);
    let (_, _) = (server.answer_to(one).await, server.answer_to(other).await);
    server.settle().await;
    assert_eq!(server.number(STEPS).await, steps + 1);
    assert_eq!(server.turn_message().text().matches("rolled").count(), 1);
    assert_eq!(server.turn_message().id, message.id, "the turn message is edited, not posted again");

    let again = server.tap(FIRST, &message, "Roll to activate").await;
    assert!(again.labels().contains(&"End turn"), "it opens the panel: {}", again.content);
    assert_eq!(server.number(STEPS).await, steps + 1);
}

#[tokio::test]
async fn two_channels_games_never_touch() {
    let server = Server::start().await;
    server.begin_raid().await;
    let other = server.world().add_channel();
    server.open_lobby(other, "game:privateers-war").await;
    server.slash(SECOND, other, "/game join").await;
    server.settle().await;
    let (before, posts) = (server.state(server.channel).await.store(), server.posts().len());

    server.slash(FIRST, other, "/place to:South Offing").await;
    let mut carried_over = server.turn_message();
    carried_over.channel = other;
    assert!(server.tap(FIRST, &carried_over, "Roll to activate").await.content.contains("another channel"));
    assert!(server.state(other).await.alt_text().contains("South Offing: Hero"));
    server.slash(FIRST, other, "/game resign").await;
    server.settle().await;
    assert_eq!((server.state(server.channel).await.store(), server.posts().len()), (before, posts));
    assert!(server.say(FIRST, "/activate").await.content.contains("rolled"));
}

#[tokio::test]
async fn made_up_controls_are_refused() {
    let server = Server::start().await;
    server.begin_raid().await;
    let (message, steps) = (server.turn_message(), server.number(STEPS).await);
    for id in [
        "",
        "x",
        "1:menu",
        "1:menu:3:sail::",
        "1:confirm:3:activate:7:",
        "9:menu:3:activate::",
        "1:show:200.9.3.ff.99999",
        "1:give:3::0",
        "1:sure:4294967295:0.0:0",
        "1:view:9",
        "1:next:chess:x",
        "choose:0",
        "games:99999999",
        "1:join:200",
        "1:answer:1:true",
        "rules:chess",
    ] {
        let (sent, _) =
            server.send(FIRST, server.channel, 3, json!({ "component_type": 2, "custom_id": id }), Some(&message));
        assert!(server.answer_to(sent).await.message.unwrap().is_private(), "{id}");
    }
    let (sent, _) = server.send(FIRST, server.channel, 2, json!({ "id": "1", "name": "keelhaul", "type": 1 }), None);
    assert!(server.answer_to(sent).await.message.unwrap().content.contains("could not read"));
    assert_eq!(server.number(STEPS).await, steps);
}

#[tokio::test]
async fn autocomplete_offers_what_is_legal_given_the_other_options() {
    let server = skirmish().await;
    let offered = async |user, typed| server.complete(user, server.channel, typed).await;
    assert_eq!(offered(FIRST, "/shoot from:").await, ["Beach"]);
    assert_eq!(offered(FIRST, "/move from:bea to:to").await, ["Town"]);
    assert_eq!(offered(FIRST, "/shoot from:Beach count:3").await, [30, 23, 13, 3]);
    assert_eq!(offered(FIRST, "/shoot count:").await.len(), 25);
    assert!(offered(SECOND, "/move from:").await.is_empty());
    assert_eq!(offered(THIRD, "/game new game:priv").await[0], "privateers-war");
    assert_eq!(offered(THIRD, "/game new game:privateers-war side:").await, ["privateers", "loyalists"]);
    assert_eq!(offered(THIRD, "/settings zone:halif").await, ["America/Halifax"]);
}

#[tokio::test]
async fn an_attack_has_its_odds_and_a_retreat_can_be_left_to_the_computer() {
    let server = skirmish().await;
    let odds = server.say(FIRST, "/odds order:shoot count;2").await;
    assert!(odds.content.contains("56%"), "1 - (2/3)² of one hit or more: {}", odds.content);
    let (own, threats) = (server.say(FIRST, "/odds").await.text(), server.say(SECOND, "/odds").await.text());
    let attacks = server.state(server.channel).await.attacks();
    let attack = attacks.iter().find(|attack| attack.by == Side(0)).unwrap();
    let under = |text: &str, heading| text.split_once(heading).is_some_and(|(_, list)| list.contains(&attack.label));
    assert!(under(&own, "Your attacks") && under(&threats, "What threatens you"), "{own}\n{threats}");
    assert_eq!(server.last_order().await, "/activate");

    server.say(FIRST, "/shoot").await;
    let asked = server.turn_message();
    assert_eq!(asked.pinged, [SECOND]);
    assert!(asked.content.contains("2 Loyalists must retreat from Town"), "{}", asked.content);
    server.tap(SECOND, &asked, "Use the usual standing orders").await;
    assert!(!server.state(server.channel).await.awaits_reaction());
    assert!(server.say(SECOND, "/status").await.labels().contains(&"Standing orders"));
}

#[tokio::test]
async fn a_scenarios_names_neither_ping_nor_format() {
    let server = skirmish().await;
    server.say(FIRST, "/move from:Beach to:<@102> count:1").await;
    let status = server.say(THIRD, "/status").await.text();
    assert!(
        status.contains("@\u{200b}everyone \\*\\*Skirmish\\*\\*") && status.contains("\\<@\u{200b}102>\\_x\\_"),
        "{status}"
    );
    assert!(server.turn_message().text().contains("to \\<@\u{200b}102>\\_x\\_."));
    assert!(server.posts().iter().all(|post| !post.pinged.contains(&0)));
}

#[tokio::test]
async fn a_faulty_upload_is_refused_with_its_line() {
    let server = Server::start().await;
    server.upload("bad.toml", SKIRMISH.replace("loyalists", "loyalsts"));
    server.upload("huge.toml", vec![b'#'; 200_000]);
    server.upload("kanji.toml", SKIRMISH.replace("Woods", "森"));
    for (file, cause) in [
        ("bad", "line 12: Unknown key “loyalsts”. Did you mean loyalists?"),
        ("huge", "100 kB"),
        ("kanji", "fonts lack"),
    ] {
        let reply = server.say(FIRST, &format!("/game new game:privateers-war file:{file}.toml")).await;
        assert!(reply.content.contains(cause), "{}", reply.content);
    }
    assert_eq!(server.number("SELECT count(*) FROM games").await, 0);
}

#[tokio::test]
async fn a_hint_is_private_plays_in_one_tap_and_can_be_turned_off() {
    let server = Server::start().await;
    server.begin("game:privateers-war").await;
    let hint = server.say(FIRST, "/hint").await;
    assert!(hint.is_private() && hint.content.contains("/place to:"));
    server.tap(FIRST, &hint, "Play it").await;
    assert!(hint.content.contains(&server.last_order().await));

    server.say(FIRST, "/game resign").await;
    server.begin("game:privateers-war hints:false").await;
    assert!(server.say(FIRST, "/hint").await.content.contains("Hints are off"));
    assert!(!server.turn_message().labels().contains(&"Hint"));
}

#[tokio::test]
async fn a_hint_does_not_end_every_generals_turn_because_the_first_has_finished() {
    let server = Server::start().await;
    // A general who spends all his points is not asked to end, so it may take more than one game.
    for seed in 0..30 {
        let channel = server.begin_alone(Title::find("land-on-fire").unwrap()).await;
        server.slash(FIRST, channel, "/activate").await;
        while let Some(order) = server.state(channel).await.choose(Seat(0), Level::Hard, seed) {
            if order.verb() == "end" {
                let hint = server.slash(FIRST, channel, "/hint").await.content;
                return assert!(hint.contains("I would play") && !hint.contains("/end"), "{hint}");
            }
            server.slash(FIRST, channel, &order.to_string()).await;
        }
    }
    panic!("the first general was never ready to end");
}

#[tokio::test]
async fn status_map_rules_and_help_serve_anyone() {
    let server = Server::start().await;
    let help = server.say(THIRD, "/help").await;
    assert!(help.text().contains("/game new") && help.text().contains("How to play Privateer's War"));
    let rules = server.tap(THIRD, &help, "Full rules").await;
    assert!(rules.text().contains("Ross Macfarlane"));
    assert!(server.tap(THIRD, &rules, "Melee").await.text().contains("12. "));
    assert!(server.say(THIRD, "/rules topic:21").await.text().contains("Loot and civilians"));

    server.begin_raid().await;
    let status = server.say(THIRD, "/status").await;
    assert!(status.text().contains("**Quay**: 2 Loyalists and 1 civilian; 2 loot under guard"), "{}", status.text());
    assert!(status.rows.is_empty() && server.say(FIRST, "/status").await.labels().contains(&"Roll to activate"));
    assert!(
        server.say(THIRD, "/map").await.file("map.png").alt_text.as_ref().unwrap().contains("Anchorage: Hero with 10")
    );
}

#[tokio::test]
async fn the_log_pages_through_a_past_game_and_the_seed_stays_secret_until_its_end() {
    let server = Server::start().await;
    server.begin_raid().await;
    for (user, order) in
        [(FIRST, "/activate"), (FIRST, "/end"), (SECOND, "/activate"), (SECOND, "/end"), (FIRST, "/activate")]
    {
        server.say(user, order).await;
    }
    let seed = "0".repeat(64);
    let export = server.say(THIRD, "/game export").await;
    let everything = server.world().messages.values().map(|message| message.text()).collect::<String>();
    assert!(
        export.files.iter().all(|file| !String::from_utf8_lossy(&file.bytes).contains(&seed))
            && !everything.contains(&seed)
    );
    assert!(String::from_utf8_lossy(&export.file(".md").bytes).contains("## Round 1 · Loyalists"));
    server.say(SECOND, "/game resign").await;
    assert!(
        server.last_post().text().contains(&seed) && server.last_post().text().contains("Privateers: 2 rolls, average")
    );

    server.begin("game:privateers-war").await;
    assert_eq!(server.complete(THIRD, server.channel, "/log game:").await, ["2", "1"]);
    let last = server.say(THIRD, "/log game:1").await;
    assert!(
        !last.labels().iter().any(|label| label.contains("Later"))
            && last.text().contains("Privateers win: resignation")
    );
    let earlier = server.tap(THIRD, &last, "◀ Earlier").await;
    assert!(
        earlier.text().contains("Round 1 · Loyalists") && earlier.file("map.png").bytes != last.file("map.png").bytes
    );
    let (first, later) = (server.tap(THIRD, &earlier, "⏮ First").await, server.tap(THIRD, &earlier, "Later ▶").await);
    assert!(first.text().contains("Round 1 · Privateers") && later.text() == last.text());
    let released = json!({ "component_type": 2, "custom_id": "1:log:1:0" });
    let (sent, _) = server.send(THIRD, server.channel, 3, released, Some(&last));
    assert_eq!(server.answer_to(sent).await.message.unwrap().text(), earlier.text());
    assert!(server.say(THIRD, "/log game:1 round:9").await.content.contains("round 1 to round 2"));
    assert_animation(&server.say(THIRD, "/replay game:1").await.file("replay.gif").bytes);
    let elsewhere = server.world().add_channel();
    assert!(
        server.slash(THIRD, elsewhere, "/log game:1").await.files.is_empty(),
        "an onlooker sees it only in its channel"
    );
    assert!(!server.slash(FIRST, elsewhere, "/log game:1").await.files.is_empty());
}
