//! Reviews, hints, the guided games and the log's story.

use privateer_rules::TITLES;
use serde_json::Value;

use crate::command_line::privateer_in;
use crate::pictures::assert_png;
use crate::server::{FIRST, SECOND, Server, THIRD, next_order};
use crate::tapping::controls;

/// A whole game of Baltimore Clipper in which the British take the worst line on offer, and one order is taken back.
async fn play_a_chase(server: &Server) {
    server.begin("game:baltimore-clipper").await;
    server.say(FIRST, "/place to:A1").await;
    server.say(FIRST, "/undo").await;
    while let Some((seat, order)) = next_order(&server.state(server.channel).await) {
        let worst = server.state(server.channel).await.rate(seat, 0).pop().filter(|_| seat.0 == 1);
        let order = worst.map_or(order, |rated| rated.choice);
        server.slash([FIRST, SECOND][usize::from(seat.0)], server.channel, &order.to_string()).await;
    }
    server.settle().await;
}

#[tokio::test]
async fn a_review_is_worked_out_once_closes_the_log_and_leads_to_trying_again() {
    let server = Server::start().await;
    play_a_chase(&server).await;
    let waiting = server.click(THIRD, &server.last_post(), "Review").await;
    assert!(waiting.is_private() && waiting.labels() == ["Look again"], "{}", waiting.text());
    let has_chart =
        |world: &crate::stand_in::World| world.messages.get(&waiting.id).filter(|it| !it.files.is_empty()).cloned();
    let summary = server.until("the reply to become the review", has_chart).await;
    assert_png(&summary.file("chances.png").bytes);
    assert!(
        summary.text().contains("luck") && summary.text().contains("**Costliest decision:**"),
        "{}",
        summary.text()
    );

    server.settle().await;
    let thread = server.world().threads_of(server.channel)[0];
    let log = server.world().posts(thread);
    let closing = log.last().unwrap();
    assert_eq!(closing.embeds[0]["description"], summary.embeds[0]["description"]);
    assert!(log.iter().any(|entry| closing.text().contains(&format!("/{thread}/{})", entry.id))), "{}", closing.text());
    assert!(log.iter().any(|entry| entry.content == "## Round 1"));
    assert_eq!(server.say(FIRST, "/review").await.embeds[0]["description"], summary.embeds[0]["description"]);
    assert_eq!(server.world().posts(thread).len(), log.len());

    let mistake = server.click(THIRD, &summary, "Costliest decision").await;
    assert!(mistake.content.contains("**Played:**") && mistake.content.contains("**Better:**"));
    assert_png(&mistake.file("played.png").bytes);
    let mut page = server.click(THIRD, &mistake, "Try it").await;
    let [own, other] =
        if mistake.content.contains(", British") { ["British", "Americans"] } else { ["Americans", "British"] };
    assert!(page.content.contains(&format!("{own} to act")), "{}", page.content);
    while let Some(give) = controls(&page).into_iter().find(|control| control.action.starts_with("sandbox:give")) {
        page = server.use_control(THIRD, &page, &give).await;
        assert!(
            !page.content.contains(&format!("{other} to act")),
            "the computer plays the other side: {}",
            page.content
        );
    }
    assert!(page.content.contains(" win"), "{}", page.content);
}

#[tokio::test]
async fn an_export_gets_the_same_review_and_a_bad_one_a_clear_message() {
    let server = Server::start().await;
    server.begin("game:baltimore-clipper").await;
    assert!(server.say(FIRST, "/review").await.content.contains("is not over"));
    server.save("live.json", &server.say(FIRST, "/game export").await.file(".json").bytes);
    server.say(FIRST, "/game resign").await;
    server.save("short.json", &server.say(FIRST, "/game export").await.file(".json").bytes);
    play_a_chase(&server).await;
    let export = server.say(FIRST, "/game export").await.file(".json").bytes.clone();
    server.save("game.json", &export);
    server.save("cut.json", &export[..export.len() / 2]);
    server.save("altered.json", String::from_utf8_lossy(&export).replacen("/place to:A1", "/place to:B1", 1));
    server.save("foreign.json", r#"{"name": "a package"}"#);
    let run = |arguments: &[&str]| privateer_in(server.folder.path(), &[&["review"], arguments].concat(), "");

    let json: Value = serde_json::from_str(&run(&["game.json", "--json", "--chart", "chart.png"]).out).unwrap();
    assert_png(&std::fs::read(server.folder.path().join("chart.png")).unwrap());
    let [americans, british] = ["americans", "british"].map(|side| json["chances"][side].as_array().unwrap().clone());
    assert!(
        americans
            .iter()
            .zip(&british)
            .all(|(one, other)| (one.as_f64().unwrap() + other.as_f64().unwrap() - 1.0).abs() < 1e-4)
    );
    assert_eq!(americans.len(), json["turns"].as_array().unwrap().len());
    server.say(FIRST, "/review").await;
    server.until_number("SELECT count(*) FROM reviews WHERE review IS NOT NULL AND is_wanted", 1).await;
    let on_discord = server.say(FIRST, "/review").await.text();
    for line in run(&["game.json"]).out.lines().filter(|line| line.contains("luck")) {
        assert!(on_discord.contains(line.split_once(", ").unwrap().1), "{line} is not in {on_discord}");
    }
    assert!(run(&["short.json", "--chart", "short.png"]).out.contains("before it was played out"));

    for (arguments, cause) in [
        (&["live.json"][..], "not over"),
        (&["cut.json"], "not an export"),
        (&["foreign.json"], "not an export"),
        (&["altered.json"], "altered"),
        (&["none.json"], "Cannot read"),
        (&["game.json", "--chart", "game.json"], "--chart would overwrite"),
    ] {
        let ran = run(arguments);
        assert!(!ran.succeeded && ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
}

#[tokio::test]
async fn each_guided_game_is_offered_remembers_its_place_explains_and_ends_in_a_game() {
    let server = Server::start().await;
    for title in TITLES {
        let channel = server.world().add_channel();
        let help = server.slash(THIRD, channel, &format!("/help game:{}", title.id)).await;
        let mut page = server.click(THIRD, &help, "New to it? Learn in 5 minutes").await;
        for (place, step) in title.tutorial().steps.iter().enumerate() {
            assert_eq!(server.slash(THIRD, channel, &format!("/learn game:{}", title.id)).await.content, page.content);
            let mut choices: Vec<_> = step.choices.iter().enumerate().collect();
            choices.sort_by_key(|(_, choice)| choice.result.is_some());
            for (number, choice) in choices {
                let id = format!("{}:pick:{place}:{number}", title.id);
                let Some(control) = controls(&page).into_iter().find(|control| control.action == id) else { continue };
                page = server.use_control(THIRD, &page, &control).await;
                assert!(page.is_private() && page.content.contains(&choice.say), "{}", page.content);
                assert_eq!(page.content.contains('✗'), choice.result.is_none());
            }
            page = server.click(THIRD, &page, "Next").await;
        }
        let help = server.slash(THIRD, channel, &format!("/help game:{}", title.id)).await;
        assert!(!help.labels().iter().any(|label| label.contains("Learn")));
        assert!(server.tap(THIRD, &page, "Play the computer (easy)").await.content.contains("The game is on"));
    }
}

#[tokio::test]
async fn a_hint_has_three_orders_with_chances_and_the_log_the_odds_of_a_decisive_roll() {
    let server = Server::start().await;
    server.begin_raid().await;
    server.say(FIRST, "/activate").await;
    let hint = server.say(FIRST, "/hint").await;
    assert_eq!(hint.labels(), ["Play it", "Play the second", "Play the third", "Back"]);
    assert_eq!(hint.text().matches("Your chances then").count(), 3);
    let thread = server.world().threads_of(server.channel)[0];
    while !server.world().posts(thread).iter().any(|entry| entry.text().contains("The odds were")) {
        let (seat, order) = next_order(&server.state(server.channel).await).expect("somebody attacks");
        server.say([FIRST, SECOND][usize::from(seat.0)], &order.to_string()).await;
    }
}
