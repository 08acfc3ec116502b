//! Games played from the lobby to the result.

use privateer_rules::{Menu, Order, Seat, Seats, State, Turn};
use serde_json::json;

use crate::command_line::privateer;
use crate::pictures::{assert_animation, assert_png};
use crate::server::{FIRST, SECOND, Server, THIRD, next_order};
use crate::stand_in::Message;

#[derive(Clone, Copy, PartialEq)]
pub enum By {
    Typing,
    /// The buttons of the first release, which started from the verb.
    OldButtons,
}

/// Gives an order from the button that the first release put on a turn message for its verb.
async fn tap_old_buttons(
    server: &Server,
    user: u64,
    under: &Message,
    state: &State,
    seats: Seats,
    order: &Order,
) -> Message {
    let id = format!("1:menu:{}:{}::", server.number("SELECT max(revision) FROM steps").await, order.verb());
    let (sent, _) = server.send(user, server.channel, 3, json!({ "component_type": 2, "custom_id": id }), Some(under));
    let mut message = server.answer_to(sent).await.message.unwrap();
    let picks = state.picks_to(seats, order).unwrap();
    for asked in 0..picks.len() {
        let Some(Menu::Ask { choices, .. }) = state.menu(seats, order.verb(), &picks[..asked]) else {
            panic!("{order}")
        };
        let wanted = choices[picks[asked]].as_str();
        while !message.labels().contains(&wanted) {
            message = server.click(user, &message, "More choices ▶").await;
        }
        message = server.click(user, &message, wanted).await;
    }
    if message.labels().contains(&"Confirm") { server.click(user, &message, "Confirm").await } else { message }
}

/// Plays the main channel's game out, killing the bot once on the way. `players` holds a user for each seat.
/// Checks each hand-over as it comes, and the record at the end.
pub async fn play_out(server: &mut Server, players: &[u64], by: By) {
    let mut turns: Vec<Turn> = Vec::new();
    let mut panel: Option<(u64, Message)> = None;
    for given in 0.. {
        let state = server.state(server.channel).await;
        let Some((seat, order)) = next_order(&state) else { break };
        let user = players[usize::from(seat.0)];
        let seats: Seats =
            (0..).map(Seat).zip(players).filter(|&(_, &holder)| holder == user).map(|(seat, _)| seat).collect();
        if turns.last() != Some(&state.turn()) {
            turns.push(state.turn());
            panel = None;
        }
        // Players use the turn message at first, and then their own panel, which needs no waiting for the channel.
        let message = match panel.take().filter(|(holder, _)| *holder == user && given != 5) {
            Some((_, own)) => own,
            None => {
                server.settle().await;
                let message = server.turn_message();
                assert!(message.content.contains(&format!("<@{user}>")), "{}", message.text());
                let alt_text = message.file("map.png").alt_text.clone().unwrap();
                assert!(state.alt_text().starts_with(alt_text.trim_end_matches('…')), "the map is up to date");
                message
            }
        };
        if given == 5 {
            server.crash_and_restart().await;
        }
        let reply = match by {
            By::OldButtons => tap_old_buttons(server, user, &message, &state, seats, &order).await,
            By::Typing => server.slash(user, server.channel, &order.to_string()).await,
        };
        assert!(reply.is_private());
        assert_eq!(server.last_order().await, order.to_string(), "{}", reply.text());
        panel = Some((user, reply));
    }
    server.settle().await;
    assert!(turns.len() >= 3, "the game was too short to prove much");
    check_record(server, &turns).await;
}

pub async fn check_record(server: &Server, turns: &[Turn]) {
    let (state, posts) = (server.state(server.channel).await, server.posts());
    let (finale, earlier) = posts.split_last().unwrap();
    assert!(finale.content.contains("the game is over"), "{}", finale.text());
    assert_animation(&finale.file("replay.gif").bytes);
    assert!(earlier.iter().all(|message| message.rows.is_empty()), "only the last message keeps its buttons");

    let thread = server.world().threads_of(server.channel)[0];
    let log = server.world().posts(thread).split_off(1);
    let side = |turn: &Turn| &state.scenario().lineup().side(turn.side).name;
    let expected: Vec<_> = turns.iter().map(|turn| format!("Round {} · {}", turn.round, side(turn))).collect();
    assert_eq!(
        log.iter().flat_map(|entry| &entry.embeds).map(|embed| embed["title"].as_str().unwrap()).collect::<Vec<_>>(),
        expected
    );
    assert_png(&log[0].file("map.png").bytes);
    assert_png(&finale.file("map.png").bytes);
    let sql = "SELECT count(*) FROM (SELECT 1 FROM steps GROUP BY round, side HAVING min(origin IS 'unasked'))";
    let forced_turns = server.number(sql).await as usize;
    assert!(earlier.len() > turns.len() - forced_turns, "the card, and a message for each hand-over");
    for message in log.iter().chain(&earlier[1..]) {
        let map = message.file("map.png");
        assert!(map.alt_text.as_ref().is_some_and(|text| text.starts_with("Map of")));
    }

    let export = server.click(FIRST, finale, "Export").await;
    let path = server.save("export.json", &export.file(".json").bytes);
    let verified = privateer(&["verify", path.to_str().unwrap()], "");
    assert!(verified.succeeded && verified.out.contains("come from the seed"), "{}", verified.err);
    assert!(finale.text().contains(verified.out.split_whitespace().last().unwrap()), "the last hash was posted");
}

#[tokio::test]
async fn privateers_war_by_slash_commands() {
    let mut server = Server::start().await;
    server.begin("game:privateers-war").await;
    play_out(&mut server, &[FIRST, SECOND], By::Typing).await;
    // Every hand-over but the first, which followed no ping, is to the other player.
    let posts = server.posts();
    for pair in posts[1..posts.len() - 1].windows(2) {
        let awaited = if pair[1].content.starts_with(&format!("<@{FIRST}>")) { FIRST } else { SECOND };
        let is_to_oneself = pair[0].content.starts_with(&format!("<@{awaited}>"));
        assert_eq!(pair[1].pinged, if is_to_oneself { vec![] } else { vec![awaited] });
    }
}

#[tokio::test]
async fn privateers_war_by_the_first_releases_buttons() {
    let mut server = Server::start().await;
    server.open_lobby(server.channel, "game:privateers-war").await;
    server.tap(SECOND, &server.last_post(), "Join as Loyalists").await;
    play_out(&mut server, &[FIRST, SECOND], By::OldButtons).await;
}

#[tokio::test]
async fn the_computer_plays_its_turn_as_one_message_even_across_a_crash() {
    let mut server = Server::start().await;
    server.slash(FIRST, server.channel, "/game new game:privateers-war side:loyalists computer:hard").await;
    server.crash_and_restart().await;
    server.settle().await;
    let posts = server.posts();
    assert_eq!(posts.len(), 2, "the card and one turn message");
    assert_eq!(posts[1].pinged, [FIRST]);
    assert!(posts[1].text().contains("Hero dropped anchor") && posts[1].text().contains("The Privateers rolled"));
    assert_eq!(server.state(server.channel).await.status().waiting(), Seats::one(Seat(1)));
}

#[tokio::test]
async fn baltimore_clipper_by_slash_commands() {
    let mut server = Server::start().await;
    server.begin("game:baltimore-clipper").await;
    let refused = server.say(FIRST, "/plunder").await.content;
    assert!(refused.contains("/plunder belongs to Privateer's War"), "{refused}");
    play_out(&mut server, &[FIRST, SECOND], By::Typing).await;
}

#[tokio::test]
async fn land_on_fire_for_three_by_the_first_releases_buttons() {
    let mut server = Server::start().await;
    server.open_lobby(server.channel, "game:land-on-fire").await;
    server.tap(SECOND, &server.last_post(), "Join as Lake").await;
    server.tap(THIRD, &server.last_post(), "Join as Cornwallis").await;
    server.tap(THIRD, &server.last_post(), "Start").await;
    play_out(&mut server, &[FIRST, SECOND, THIRD, FIRST], By::OldButtons).await;
}
