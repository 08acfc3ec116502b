//! A server's own scenarios.

use privateer_rules::TITLES;

use crate::server::{FIRST, SECOND, Server, THIRD};
use crate::stand_in::permission;
use crate::whole_games::{By, play_out};

async fn template(server: &Server, game: &str) -> String {
    let reply = server.say(FIRST, &format!("/scenario template game:{game}")).await;
    String::from_utf8(reply.file(".toml").bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_board_painted_from_the_template_is_previewed_and_played_out_after_its_removal() {
    let mut server = Server::start().await;
    let template = template(&server, "privateers-war").await;
    // Repaints the north-west corner as a new area.
    let (before, map) = template.split_once("map = \"\"\"\n").unwrap();
    let rows =
        map.lines().enumerate().map(|(row, cells)| if row < 3 { format!("zzzz{}", &cells[4..]) } else { cells.into() });
    let painted = format!(
        "{before}map = \"\"\"\n{}\nz = {{ name = \"Lookout\", loyalists = 1 }}\n",
        rows.collect::<Vec<_>>().join("\n")
    );
    server.upload("mine.toml", painted.replace("My Scenario", "Côte Perdue"));
    let added = server.say(FIRST, "/scenario add file:mine.toml").await;
    assert!(added.file("map.png").alt_text.as_ref().unwrap().contains("Lookout"), "{}", added.text());
    assert!(server.say(THIRD, "/scenario list").await.text().contains("**This server's:** Côte Perdue"));
    assert_eq!(
        server.complete(THIRD, server.channel, "/game new game:privateers-war scenario:cote").await,
        ["Côte Perdue"]
    );

    server.begin("game:privateers-war scenario:cote perdue").await;
    assert!(server.say(FIRST, "/scenario remove name:Côte Perdue").await.content.contains("Removed"));
    assert!(server.say(FIRST, "/scenario show name:Côte Perdue").await.content.contains("There is no scenario"));
    play_out(&mut server, &[FIRST, SECOND], By::Typing).await;
    assert_eq!(server.state(server.channel).await.scenario().name(), "Côte Perdue");
}

#[tokio::test]
async fn every_games_template_is_accepted_as_it_is_and_comes_back_whole() {
    let server = Server::start().await;
    for title in TITLES {
        let text = template(&server, title.id).await;
        server.upload("mine.toml", text.as_str());
        let added = server.say(FIRST, "/scenario add file:mine.toml").await;
        assert!(added.content.contains("Added") && !added.text().contains("Warning"), "{}", added.text());
        let shown = server.say(SECOND, &format!("/scenario show name:my scenario game:{}", title.id)).await;
        assert_eq!((&shown.file(".toml").bytes, &shown.file(".png").bytes), (&text.into(), &added.file(".png").bytes));
    }
}

#[tokio::test]
async fn a_scenario_is_changed_only_by_its_author_or_an_organiser_and_goes_with_its_author() {
    let server = Server::start().await;
    let text = template(&server, "privateers-war").await;
    server.upload("mine.toml", text.as_str());
    server.upload("clash.toml", text.replace("My Scenario", "Gull Island"));
    server.world().members.insert(THIRD, (permission::MANAGE_CHANNELS, vec![]));
    for (user, typed, answer) in [
        (FIRST, "/scenario remove name:herring-cove", "the built-in ones stay"),
        (FIRST, "/scenario add file:clash.toml", "is a built-in scenario"),
        (FIRST, "/scenario add file:mine.toml", "Added"),
        (FIRST, "/scenario add file:mine.toml", "Replaced"),
        (SECOND, "/scenario add file:mine.toml", "Someone else added"),
        (SECOND, "/scenario remove name:My Scenario", "Only whoever added"),
        (THIRD, "/scenario remove name:My Scenario", "Removed"),
        (SECOND, "/scenario add file:mine.toml", "Added"),
    ] {
        let reply = server.say(user, typed).await;
        assert!(reply.content.contains(answer), "{typed}: {}", reply.content);
    }
    server
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 99)
             INSERT INTO library SELECT guild, title, i, printf('%.30c%d', '_', i), 1, text FROM library, n",
        )
        .await;
    server.upload("another.toml", text.replace("My Scenario", "Another"));
    assert!(server.say(FIRST, "/scenario add file:another.toml").await.content.contains("100 scenarios, the limit"));
    assert!(server.say(FIRST, "/scenario list").await.content.contains("100 of 100"));

    let privacy = server.say(SECOND, "/privacy").await;
    server.tap(SECOND, &privacy, "Erase me and resign my games").await;
    assert_eq!(server.number("SELECT count(*) FROM library").await, 99);
}

#[tokio::test]
async fn a_name_means_the_same_scenario_to_show_and_to_remove() {
    let server = Server::start().await;
    for (game, name) in [("privateers-war", "Hermit"), ("privateers-war", "Twin"), ("pirates", "Twin")] {
        server.upload("mine.toml", template(&server, game).await.replace("My Scenario", name));
        server.say(FIRST, "/scenario add file:mine.toml").await;
    }
    for command in ["show", "remove"] {
        for (name, answer) in [("her", "could be herring-cove or Hermit"), ("twin", "Say which with game:")] {
            let reply = server.say(FIRST, &format!("/scenario {command} name:{name}")).await;
            assert!(reply.content.contains(answer), "{command} {name}: {}", reply.content);
        }
    }
    assert!(server.say(FIRST, "/scenario remove name:herring").await.content.contains("the built-in ones stay"));
    assert!(server.say(FIRST, "/scenario remove name:twin game:pirates").await.content.contains("Removed Twin"));
    assert!(server.say(FIRST, "/scenario show name:twin").await.text().contains("Privateer's War: Twin"));
}

#[tokio::test]
async fn utf_16_is_read_only_with_a_byte_order_mark() {
    let server = Server::start().await;
    let text = template(&server, "baltimore-clipper").await;
    for (mark, answer) in [("", "Save the file as plain text in UTF-8"), ("\u{feff}", "Added")] {
        let bytes: Vec<u8> = format!("{mark}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        server.upload("mine.toml", bytes);
        let reply = server.say(FIRST, "/scenario add file:mine.toml").await;
        assert!(reply.content.contains(answer), "{}", reply.content);
    }
}
