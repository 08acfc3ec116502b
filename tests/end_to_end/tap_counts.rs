//! The games whose taps `simulate` counts, tapped through the real panel from the lobby to the result.

use privateer_rules::{Press, Side, TappedGame, Title, Turn};
use serde_json::Value;

use crate::command_line::privateer;
use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::Message;
use crate::tapping::{Control, controls};
use crate::whole_games::check_record;

const SEED: u64 = 0;

fn is_for(press: Press, control: &Control) -> bool {
    let action = &control.action;
    match press {
        Press::Open => action == "play",
        Press::Show(view) => *action == format!("show:{view}"),
        Press::Give(key) => action.starts_with("give:") && action.ends_with(&format!(":{key}")),
        Press::Confirm(key) => action.starts_with("sure:") && action.ends_with(&format!(":{key}")),
    }
}

/// Starts a game with the dice of [`TappedGame::seeded`], and one player on each side.
async fn begin(title: &str, scenario: &str, is_cooperative: bool) -> Server {
    let server = Server::start().await;
    server.open_lobby(server.channel, &format!("game:{title} scenario:{scenario}")).await;
    let seed = TappedGame::dice_seed(SEED);
    sqlx::query("UPDATE games SET seed = ?").bind(&seed[..]).execute(&server.database).await.unwrap();
    server.world().next_interaction = Some(TappedGame::interaction(None));
    match is_cooperative {
        true => server.tap(FIRST, &server.last_post(), "Start").await,
        false => server.say(SECOND, "/game join").await,
    };
    server
}

async fn takes_the_taps_that_simulate_counts(title: &'static str, scenario: &'static str) {
    let board = Title::find(title).unwrap().built_in(scenario).unwrap();
    let (script, is_cooperative) = (TappedGame::seeded(&board, SEED, u32::MAX), board.lineup().cooperative);
    let server = begin(title, scenario, is_cooperative).await;
    let before = server.world().interactions.len();
    let mut panel: Option<(u64, Message)> = None;
    for (index, &(side, press, orders_before)) in script.presses.iter().enumerate() {
        let user = [FIRST, SECOND][usize::from(side.0)];
        let message = match panel.take().filter(|(holder, _)| *holder == user) {
            Some((_, own)) => own,
            None => {
                server.settle().await;
                server.turn_message()
            }
        };
        let control = controls(&message).into_iter().find(|control| is_for(press, control));
        let control =
            control.unwrap_or_else(|| panic!("no {press:?} among {:?} under {}", message.labels(), message.text()));
        if script.presses.get(index + 1).is_none_or(|next| next.2 > orders_before) {
            server.world().next_interaction = Some(TappedGame::interaction(Some(orders_before)));
        }
        let reply = server.use_control(user, &message, &control).await;
        if controls(&reply).iter().any(|control| control.action.starts_with("give:")) {
            let picture = reply.file("choices.png");
            if index % 20 == 0 {
                assert_png(&picture.bytes);
            }
        }
        panel = Some((user, reply));
    }
    server.settle().await;
    let taps = server.world().interactions.len() - before;
    assert_eq!(server.state(server.channel).await.store(), script.state.store());

    let players = if is_cooperative { "normal" } else { "normal,normal" };
    let arguments = ["simulate", title, "--scenario", scenario, "--games", "1", "--players", players, "--json"];
    let summary: Value = serde_json::from_str(&privateer(&arguments, "").out).unwrap();
    assert_eq!(summary["tapped"]["taps"], taps);
    assert!((summary["taps"].as_f64().unwrap() - taps as f64 / f64::from(script.turns)).abs() < 1e-9);

    let sql = "SELECT round, side FROM steps WHERE entry ->> 'kind' = 'order' ORDER BY revision";
    let mut turns: Vec<(u16, u8)> = sqlx::query_as(sql).fetch_all(&server.database).await.unwrap();
    turns.dedup();
    let turn = |(round, side)| Turn { round, side: Side(side) };
    check_record(&server, &turns.into_iter().map(turn).collect::<Vec<_>>()).await;
}

#[tokio::test]
async fn herring_cove() {
    takes_the_taps_that_simulate_counts("privateers-war", "herring-cove").await;
}

#[tokio::test]
async fn baltimore_clipper() {
    takes_the_taps_that_simulate_counts("baltimore-clipper", "high-seas").await;
}

#[tokio::test]
async fn open_water() {
    takes_the_taps_that_simulate_counts("pirates", "open-water").await;
}

#[tokio::test]
async fn land_on_fire() {
    takes_the_taps_that_simulate_counts("land-on-fire", "standard").await;
}

#[tokio::test]
async fn trade_war() {
    takes_the_taps_that_simulate_counts("empires", "trade-war").await;
}

#[tokio::test]
async fn war_of_1812() {
    takes_the_taps_that_simulate_counts("empires", "war-of-1812").await;
}
