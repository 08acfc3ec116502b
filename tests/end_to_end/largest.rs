//! The largest that each game can be breaks none of Discord's limits, which the stand-in checks on every message.

use privateer_rules::Title;

use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server};

/// Looks at all there is to see, and opens the first menu of every order.
async fn look_around(server: &Server, user: u64) {
    for typed in ["/status", "/map", "/odds", "/hint", "/log"] {
        let reply = server.say(user, typed).await;
        assert!(!reply.content.contains("went wrong"), "{typed}");
    }
    let (state, turn) = (server.state(server.channel).await, server.turn_message());
    let seats = state.status().waiting();
    for verb in state.verbs(seats).into_iter().filter(|verb| verb.name != "end" && turn.labels().contains(&verb.label))
    {
        assert!(
            server.complete(user, server.channel, &format!("/{} {}:", verb.name, verb.params[0].name)).await.len()
                <= 25
        );
        assert!(server.tap(user, &turn, verb.label).await.labels().len() > 1, "{}", verb.label);
    }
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

    let ships = server.tap(user, &server.turn_message(), title.verb("move").unwrap().label).await;
    for ship in ships.labels().into_iter().filter(|&label| label != "Back") {
        let mut menu = server.tap(user, &ships, ship).await;
        assert_png(&menu.file("choices.png").bytes);
        while menu.labels().contains(&"More choices ▶") {
            menu = server.tap(user, &menu, "More choices ▶").await;
        }
    }
}

#[tokio::test]
async fn the_campaign_with_three_computers() {
    let server = Server::start().await;
    server.open_lobby(server.channel, "game:empires scenario:campaign side:britain").await;
    server.tap(FIRST, &server.last_post(), "Start").await;
    server.say(FIRST, "/end").await;
    look_around(&server, FIRST).await;
}
