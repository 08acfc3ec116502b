//! What people type, and what their clients send in place of what they picked.

use privateer_rules::{Order, TITLES};
use serde_json::Value;

use crate::server::{FIRST, Server, next_order};

/// A suggestion's label or value, as the stand-in takes it in a typed command.
fn typed(text: &Value) -> String {
    text.as_str().map_or_else(|| text.to_string(), str::to_owned).replace(';', "\u{37e}").replace(':', ";")
}

#[tokio::test]
async fn a_suggestions_label_gets_the_answer_that_its_value_gets() {
    let server = Server::start().await;
    let template = server.say(FIRST, "/scenario template game:pirates").await;
    server.upload("mine.toml", template.file(".toml").bytes.to_vec());
    server.say(FIRST, "/scenario add file:mine.toml").await;
    server.begin("game:privateers-war").await;
    server.say(FIRST, "/place to:Anchorage").await;
    for command in [
        "/help game:",
        "/rules game:",
        "/rules topic:",
        "/scenario list game:",
        "/scenario template game:",
        "/scenario show game:pirates name:",
        "/predict winner:",
        "/log game:",
        "/game export game:",
        "/leaderboard game:",
    ] {
        let suggestions = server.suggestions(FIRST, server.channel, command).await;
        let last = suggestions.last().unwrap_or_else(|| panic!("{command} suggests nothing"));
        let by_value = server.say(FIRST, &format!("{command}{}", typed(&last["value"]))).await;
        let by_label = server.say(FIRST, &format!("{command}{}", typed(&last["name"]))).await;
        assert_eq!(by_label.text(), by_value.text(), "{command}{last}");
    }
    let added = server.suggestions(FIRST, server.channel, "/scenario remove name:").await;
    let removal = server.say(FIRST, &format!("/scenario remove name:{}", typed(&added[0]["name"]))).await;
    assert!(removal.content.contains("Removed My Scenario"), "{}", removal.content);
}

#[tokio::test]
async fn every_game_can_be_opened_by_labels_alone() {
    let server = Server::start().await;
    for (index, title) in TITLES.iter().enumerate() {
        let (channel, mut command) = (server.world().add_channel(), "/game new".to_owned());
        for option in ["game", "scenario", "side", "pace", "late"] {
            command += &format!(" {option}:");
            let suggestions = server.suggestions(FIRST, channel, &command).await;
            command += &typed(&suggestions[if option == "game" { index } else { suggestions.len() - 1 }]["name"]);
        }
        let reply = server.slash(FIRST, channel, &command).await;
        server.settle().await;
        let card = server.world().posts(channel).first().map(|card| card.text()).unwrap_or_default();
        assert!(card.contains(title.name) && card.contains("forfeit"), "{command}: {}\n{card}", reply.text());
    }
}

#[tokio::test]
async fn orders_are_understood_by_their_labels_and_a_numbers_label_is_the_number() {
    let server = Server::start().await;
    let (mut labels_unlike_values, mut numbers) = (0, 0);
    for title in TITLES {
        let channel = server.begin_alone(title).await;
        for _ in 0..8 {
            let Some((_, order)) = next_order(&server.state(channel).await) else { break };
            let mut labelled = Order::new(order.verb());
            for (option, value) in order.options() {
                let asked = labelled.clone().with(option, value).to_string();
                let suggestions = server.suggestions(FIRST, channel, &asked).await;
                let picked = suggestions.iter().find(|choice| typed(&choice["value"]) == value);
                let label = picked.map_or(value.to_owned(), |choice| typed(&choice["name"]));
                labels_unlike_values += usize::from(label != value);
                numbers += usize::from(picked.is_some_and(|choice| choice["value"].is_number()));
                labelled = labelled.with(option, label);
            }
            let reply = server.slash(FIRST, channel, &labelled.to_string()).await;
            assert_eq!(server.last_order_in(channel).await, order.to_string(), "{labelled}: {}", reply.text());
        }
    }
    assert!(labels_unlike_values > 0 && numbers > 0, "{labels_unlike_values} labels and {numbers} numbers were tried");
}

#[tokio::test]
async fn a_scenario_is_not_removed_by_the_start_of_its_name() {
    let server = Server::start().await;
    let template = server.say(FIRST, "/scenario template game:pirates").await;
    server.upload("mine.toml", template.file(".toml").bytes.to_vec());
    server.say(FIRST, "/scenario add file:mine.toml").await;
    let reply = server.say(FIRST, "/scenario remove name:my s").await;
    assert!(reply.content.contains("If you mean “My Scenario”"), "{}", reply.content);
    assert_eq!(server.number("SELECT count(*) FROM library").await, 1);
    assert!(server.say(FIRST, "/scenario remove name:my scenario").await.content.contains("Removed"));
}

#[tokio::test]
async fn a_time_zone_means_what_the_player_meant_and_is_shown_with_its_time() {
    let server = Server::start().await;
    for (zone, shown) in [
        ("EST", r"America/New\_York, where it is"),
        ("london", "Europe/London, where it is"),
        ("GMT+2", "UTC+2 all year"),
        ("IST", "could be Asia/Kolkata"),
    ] {
        let text = server.say(FIRST, &format!("/settings zone:{zone}")).await.text();
        assert!(text.contains(shown), "{zone}: {text}");
    }
    assert_eq!(server.number("SELECT settings ->> 'zone' = 'Etc/GMT-2' FROM users").await, 1);
    let east = server.complete(FIRST, server.channel, "/settings zone:GMT+9").await;
    assert_eq!(east, ["GMT+9", "Asia/Seoul", "Asia/Tokyo"]);
}
