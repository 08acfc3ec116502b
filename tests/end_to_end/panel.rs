//! The order panel, and the messages that lead to it and on from it.

use privateer_rules::Seat;

use crate::orders::{STEPS, skirmish};
use crate::server::{FIRST, SECOND, Server, THIRD, next_order};
use crate::stand_in::Message;
use crate::tapping::{Control, controls};

fn first_offer(message: &Message) -> Control {
    controls(message).into_iter().find(Control::gives_orders).unwrap_or_else(|| panic!("{}", message.text()))
}

async fn partners() -> Server {
    let server = Server::start().await;
    server.open_lobby(server.channel, "game:land-on-fire").await;
    server.say(SECOND, "/game join").await;
    server.tap(FIRST, &server.last_post(), "Start").await;
    server
}

async fn open_panel(server: &Server, user: u64) -> Message {
    let message = server.turn_message();
    let play = controls(&message).into_iter().find(|control| control.action == "play").unwrap();
    server.use_control(user, &message, &play).await
}

#[tokio::test]
async fn a_partners_order_does_not_void_a_tap_or_an_undo() {
    let server = partners().await;
    let (mine, theirs) = (open_panel(&server, FIRST).await, open_panel(&server, SECOND).await);
    let before = server.number(STEPS).await;
    let mine = server.use_control(FIRST, &mine, &first_offer(&mine)).await;
    let between = server.number(STEPS).await;
    let theirs = server.use_control(SECOND, &theirs, &first_offer(&theirs)).await;
    assert!(before < between && between < server.number(STEPS).await, "{}", theirs.text());
    assert!(server.tap(FIRST, &mine, "Undo").await.content.contains("asked"), "the partner has acted since");
}

#[tokio::test]
async fn a_double_tap_gives_its_order_once() {
    let server = partners().await;
    let panel = open_panel(&server, FIRST).await;
    server.use_control(FIRST, &panel, &first_offer(&panel)).await;
    let steps = server.number(STEPS).await;
    let again = server.use_control(FIRST, &panel, &first_offer(&panel)).await;
    assert!(again.content.contains("moved on") && controls(&again).iter().any(Control::gives_orders));
    assert_eq!(server.number(STEPS).await, steps);
}

#[tokio::test]
async fn a_plain_attack_is_given_at_once_and_a_wasteful_end_is_confirmed() {
    let server = skirmish().await;
    server.execute("UPDATE steps SET position = json_set(position, '$.activations', 4)").await;
    let (panel, steps) = (open_panel(&server, FIRST).await, server.number(STEPS).await);
    let warned = server.tap(FIRST, &panel, "End turn").await;
    assert!(warned.content.contains('⚠') && warned.labels() == ["Confirm", "Back"], "{}", warned.text());
    let panel = server.tap(FIRST, &warned, "Back").await;
    assert_eq!(server.number(STEPS).await, steps);

    let attack = controls(&panel).into_iter().find(|control| control.label.contains("Attack Town")).unwrap();
    let told = server.use_control(FIRST, &panel, &attack).await;
    assert!(server.number(STEPS).await > steps && !told.labels().contains(&"Confirm"), "{}", told.text());
}

#[tokio::test]
async fn undo_takes_back_all_the_orders_of_one_tap() {
    let server = partners().await;
    let mut panel = open_panel(&server, FIRST).await;
    for _ in 0..8 {
        let (before, steps) = (server.state(server.channel).await.store(), server.number(STEPS).await);
        panel = server.use_control(FIRST, &panel, &first_offer(&panel)).await;
        if server.number(STEPS).await > steps + 1 {
            if server.tap(FIRST, &panel, "Undo").await.content.contains("asked") {
                server.tap(SECOND, &server.last_post(), "Accept").await;
            }
            return assert_eq!(server.state(server.channel).await.store(), before);
        }
    }
    panic!("no offer gave several orders");
}

#[tokio::test]
async fn a_reply_that_replaces_the_panel_leads_back_to_it() {
    let server = partners().await;
    let panel = open_panel(&server, FIRST).await;
    for tool in ["Map", "Odds", "Help"] {
        let page = server.tap(FIRST, &panel, tool).await;
        assert!(page.labels().contains(&"Give orders"), "{tool}: {}", page.text());
    }
    assert_eq!(server.say(FIRST, "/move to:Atlantis").await.labels(), ["Give orders"], "so does a refusal");
    assert!(server.say(FIRST, "/help").await.text().contains("Your move"));
    assert!(server.say(THIRD, "/help").await.text().contains("A game is on here"));
}

#[tokio::test]
async fn the_turn_message_tells_the_opponents_whole_turn_after_an_undo() {
    let server = Server::start().await;
    server.begin_raid().await;
    for (user, order) in
        [(FIRST, "/activate"), (FIRST, "/end"), (SECOND, "/activate"), (SECOND, "/end"), (SECOND, "/undo")]
    {
        server.say(user, order).await;
    }
    let told = server.turn_message();
    assert!(told.content.contains("Loyalists") && told.text().contains("The Privateers rolled"), "{}", told.text());
}

#[tokio::test]
async fn a_games_end_gives_the_running_score_and_leads_to_the_next() {
    let server = Server::start().await;
    server.say(FIRST, "/game new game:baltimore-clipper computer:easy").await;
    server.say(FIRST, "/game resign").await;
    assert!(server.last_post().content.contains("After 1 game here: 0 won, 1 lost."), "{}", server.last_post().content);
    let (over, levels) = (server.last_post(), "SELECT count(*) FROM games WHERE live AND standing LIKE '%\"normal\"%'");
    assert!(server.tap(THIRD, &over, "Harder computer (normal)").await.content.contains("Only this game's players"));
    server.tap(FIRST, &over, "Harder computer (normal)").await;
    assert_eq!(server.number(levels).await, 1);
    server.say(FIRST, "/game resign").await;
    assert!(server.last_post().content.contains("After 2 games here: 0 won, 2 lost."));
    server.tap(FIRST, &server.last_post(), "Pirates").await;
    assert_eq!((server.state(server.channel).await.scenario().title().id, server.number(levels).await), ("pirates", 1));
    server.say(FIRST, "/game resign").await;

    server.begin("game:pirates").await;
    server.say(FIRST, "/game resign").await;
    assert!(server.last_post().content.contains("After 1 game here: player101 0, player102 1."));
    server.tap(SECOND, &server.last_post(), "Pirates: the-teeth").await;
    assert_eq!(server.last_post().pinged, [FIRST], "the other player is invited");
}

#[tokio::test]
async fn games_lists_all_that_waits_on_as_many_pages_as_it_takes() {
    let server = Server::start().await;
    let channels: Vec<_> = (0..10).map(|_| server.world().add_channel()).collect();
    for &channel in &channels {
        server.slash(SECOND, channel, &format!("/game new game:baltimore-clipper opponent:{FIRST} pace:2 days")).await;
    }
    server.slash(FIRST, channels[0], "/game join").await;
    server.slash(FIRST, channels[1], "/game join").await;
    server.slash(SECOND, channels[1], "/game draw").await;
    server.settle().await;
    let first = server.say(FIRST, "/games").await;
    let second = server.tap(FIRST, &first, "More games ▶").await;
    let listed = first.text() + &second.text();
    assert!(channels.iter().all(|channel| listed.contains(&format!("<#{channel}>"))), "{listed}");
    assert_eq!(listed.matches("you are invited").count(), 8);
    assert!(
        listed.contains("an offer to answer") && listed.contains("against player102") && listed.contains(", due <t:")
    );
}

/// Has the Americans place the Clipper by a tap or a command, and the British type until it is the Americans' turn.
/// From the corner every roll leaves her a choice of lines, and the Navy cannot come alongside in one move.
async fn chase_at_the_americans_turn(americans_tap: bool) -> Server {
    let server = Server::start().await;
    server.begin("game:baltimore-clipper").await;
    let message = server.turn_message();
    match americans_tap {
        true => server.use_control(FIRST, &message, &first_offer(&message)).await,
        false => server.say(FIRST, "/place to:A1").await,
    };
    assert_eq!(server.last_order().await, "/place to:A1");
    while let Some((Seat(1), order)) = next_order(&server.state(server.channel).await) {
        server.say(SECOND, &order.to_string()).await;
    }
    server.settle().await;
    server
}

#[tokio::test]
async fn a_clipper_whose_player_taps_is_rolled_for_and_the_turn_message_has_her_lines() {
    let server = chase_at_the_americans_turn(true).await;
    let (message, rolled) =
        (server.turn_message(), "SELECT count(*) FROM steps WHERE origin = 'unasked' AND dice != '[]'");
    assert!(server.number(rolled).await > 0 && !message.text().contains("standing order"));
    assert!(first_offer(&message).label.contains("Sail"), "{:?}", message.labels());
    message.file("choices.png");
    assert!(server.say(SECOND, "/undo").await.content.contains("asked"), "the British have seen the roll");
    let steps = server.number(STEPS).await;
    server.use_control(FIRST, &message, &first_offer(&message)).await;
    assert!(server.last_order().await.starts_with("/move") && server.number(STEPS).await > steps);
}

#[tokio::test]
async fn a_clipper_whose_player_types_waits_for_them_to_roll() {
    let server = chase_at_the_americans_turn(false).await;
    assert_eq!(server.number("SELECT count(*) FROM steps WHERE origin = 'unasked'").await, 0);
    server.say(FIRST, "/activate").await;
    assert!(server.last_order().await.starts_with("/activate"));
}
