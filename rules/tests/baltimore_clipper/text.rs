//! What players and other programs read.

use privateer_rules::Menu;
use serde_json::json;

use crate::setup::Chase;

/// The Clipper at B1 has rolled 3, with the Navy at A3 and the Merchant at C5.
fn clipper_rolled_3() -> Chase {
    let game = Chase::set_out(["B1", "A5", "C5"], 6);
    game.then("/activate from:Navy [2]; /move to:A3; /activate [6]; /activate [3]")
}

fn buttons(game: &Chase) -> Vec<String> {
    match game.state().menu(game.state().status().waiting(), "move", &[]) {
        Some(Menu::Ask { choices, .. }) => choices,
        other => panic!("no question: {other:?}"),
    }
}

#[test]
fn destinations_say_what_they_bring_with_the_best_first() {
    assert_eq!(buttons(&clipper_rolled_3()), ["B4: fires, captures!", "E1", "E4"]);
    let game = Chase::set_out(["B1", "A5", "F5"], 1).then("/activate [3]");
    assert_eq!(buttons(&game), ["E4: captures!", "B4: fires", "E1"]);
    let game = Chase::set_out(["A1", "F5", "B5"], 6).then("/activate from:Merchant [3]");
    assert_eq!(buttons(&game), ["E5", "B2: is captured!"]);
}

#[test]
fn the_referee_lists_every_ship_after_the_end() {
    let report = serde_json::to_value(clipper_rolled_3().then("/move to:B4 [2]").report()).unwrap();
    let pieces = json!([
        { "at": "B4", "kind": "clipper", "count": 1, "hits_left": 4 },
        { "at": "A3", "kind": "navy", "count": 1, "hits_left": 10 },
        { "at": "C5", "kind": "merchant", "count": 1 },
    ]);
    let read = ["game", "round", "to_act", "result", "pieces", "legal"].map(|key| &report[key]);
    assert_eq!(json!(read), json!(["baltimore-clipper", 1, null, "americans", pieces, []]));
}

#[test]
fn the_story_gives_every_die() {
    insta::assert_snapshot!(clipper_rolled_3().then("/move to:B4 [2]").story().join("\n"));
}

#[test]
fn the_position_can_be_played_from_its_description() {
    let game = clipper_rolled_3();
    let sections = game.state().describe().into_iter().map(|it| format!("{}\n  {}", it.title, it.lines.join("\n  ")));
    insta::assert_snapshot!(sections.chain([game.state().alt_text()]).collect::<Vec<_>>().join("\n"));
}

/// Stored games must open for good, so this may only ever gain.
#[test]
fn the_stored_form_is_fixed() {
    let over = Chase::set_out(["B1", "B5", "F5"], 1).then("/activate [3]; /move to:B4 [1]; /shoot [4]");
    let positions = [&Chase::opening(), &clipper_rolled_3(), &over].map(|game| game.state().store());
    insta::assert_snapshot!(format!("{}\n{}", positions.join("\n"), over.scenario.store_events(&over.events)));
}
