//! The largest that each game can be breaks none of Discord's limits, which the stand-in checks on every message.

use std::collections::HashSet;

use privateer_rules::Title;

use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server};
use crate::stand_in::Message;
use crate::tapping::{Control, controls};

/// The most pages of one panel that are opened.
const PAGES: usize = 25;

/// Looks at all there is to see, and opens the pages of the panel.
async fn look_around(server: &Server, user: u64) {
    for typed in ["/status", "/map", "/odds", "/hint", "/log"] {
        let reply = server.say(user, typed).await;
        assert!(!reply.content.contains("went wrong"), "{typed}");
    }
    let state = server.state(server.channel).await;
    for verb in state.verbs(state.status().waiting()).into_iter().filter(|verb| !verb.params.is_empty()) {
        let typed = format!("/{} {}:", verb.name, verb.params[0].name);
        assert!(server.complete(user, server.channel, &typed).await.len() <= 25);
    }
    let links = |message: Message| {
        let is_link = |control: &Control| control.action == "play" || control.action.starts_with("show:");
        controls(&message).into_iter().filter(is_link).map(move |control| (message.clone(), control))
    };
    let (mut seen, mut waiting) = (HashSet::new(), Vec::from_iter(links(server.turn_message())));
    while let Some((message, control)) = waiting.pop().filter(|_| seen.len() < PAGES) {
        if seen.insert(control.action.clone()) {
            let page = server.use_control(user, &message, &control).await;
            assert_png(&page.file("choices.png").bytes);
            waiting.extend(links(page));
        }
    }
    assert!(seen.len() > 1, "the panel has more than one page");
}

#[tokio::test]
async fn the_largest_fleets_that_can_be_bought() {
    let server = Server::start().await;
    server.begin("game:pirates").await;
    for (user, ships) in
        [(FIRST, ["Alouette", "Fanfaron", "Mouette", "Cigale"]), (SECOND, ["Gaviota", "Lucero", "Navaja", "Romero"])]
    {
        let manned = ships.iter().flat_map(|ship| [format!("ship:{ship}"), format!("ship:{ship} crew:Explorer")]);
        for options in manned.chain([format!("ship:{} crew:Oarsman", ships[0])]) {
            server.slash(user, server.channel, &format!("/fleet {options}")).await;
            assert_eq!(server.last_order().await, format!("/fleet {options}"));
        }
        server.say(user, "/end").await;
    }
    let first = server.state(server.channel).await.status().waiting().first().unwrap();
    look_around(&server, [FIRST, SECOND][usize::from(first.0)]).await;
}

#[tokio::test]
async fn six_manned_ships_a_side_among_islands_with_the_longest_names() {
    let title = Title::find("pirates").unwrap();
    let mut text = title.template();
    for name in ["Port Ember", "Port Azure", "Gull Cay", "Turtle Key", "Skull Rock", "Wreck Isle", "My Scenario"] {
        text = text.replace(name, &format!("{name:*<32}"));
    }
    let roster = title.rulebook.0.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(": "));
    let ships: Vec<_> = roster.filter(|(_, about)| about.contains(" points, move ")).map(|(name, _)| name).collect();
    for (side, row, nation) in [("red", 4, &ships[6..12]), ("blue", 5, &ships[18..])] {
        for (name, column) in nation.iter().zip("CEGKMO".chars()) {
            let place = format!("side = '{side}'\nat = '{column}{row}'\nfacing = 'NE'");
            text += &format!("[[ships]]\nname = \"{name}\"\n{place}\ncrew = ['Helmsman']\n");
        }
    }
    let server = Server::start().await;
    server.upload("armada.toml", text);
    server.begin("game:pirates file:armada.toml").await;
    let first = server.state(server.channel).await.status().waiting().first().unwrap();
    let user = [FIRST, SECOND][usize::from(first.0)];
    look_around(&server, user).await;
}

#[tokio::test]
async fn the_campaign_with_three_computers() {
    let server = Server::start().await;
    server.open_lobby(server.channel, "game:empires scenario:campaign side:britain").await;
    server.tap(FIRST, &server.last_post(), "Start").await;
    server.say(FIRST, "/end").await;
    look_around(&server, FIRST).await;
}
