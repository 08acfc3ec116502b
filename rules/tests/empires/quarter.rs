//! A quarter: the order of play, and events (rules 4 to 6).

use privateer_rules::empires::Unit::{Frigate, Heavy};
use privateer_rules::empires::{Force, Purse};

use crate::setup::{Game, QUIET, square};

#[test]
fn the_usa_moves_at_sea_between_france_and_spain() {
    let mut game = Game::bare("campaign");
    for (name, dice) in [("Britain", &[][..]), ("France", &[]), ("USA", &[]), ("Spain", &QUIET), ("Britain", &[])] {
        assert_eq!(game.game().side_name(game.at.to_act), name);
        game.end(dice);
    }
}

#[test]
fn the_usa_marches_between_britain_and_spain() {
    let mut game = Game::at_war();
    game.cede("france", &["Texas", "Mexico"]);
    for (side, from, to) in [
        ("spain", "Florida", "Louisiana"),
        ("usa", "Ohio", "Kentucky"),
        ("britain", "Quebec", "Montreal"),
        ("france", "Texas", "Mexico"),
    ] {
        game.turn(side).infantry(side, "I", from, 1).play(&format!("/march from:Corps I to:{to}"));
    }
    let story = game.close(&[]).latest_story();
    let marchers: Vec<_> =
        story.lines().filter_map(|line| line.split_once("'s Corps I marches")).map(|it| it.0).collect();
    assert_eq!(marchers, ["France", "Britain", "USA", "Spain"]);
}

#[test]
fn each_general_event_strikes_a_random_power() {
    // The second die picks among the USA, Britain, Spain and France.
    let struck = |event: u8| {
        let mut game = Game::at_war();
        game.power("spain").square = square("I8");
        game.fleet("spain", "I", "Cadiz", &[(Frigate, 9)]).fleet("spain", "II", "Baltic", &[(Frigate, 1), (Heavy, 3)]);
        game.close_with(&[], &[event, 3, 6]);
        (
            game.at.units(Force::Fleet(game.fleet_id("spain", "II")))[Frigate],
            game.purse("spain").money,
            game.power("spain").square.to_string(),
        )
    };
    let expected = [(0, 136, "I8"), (1, 131, "I8"), (1, 136, "I7"), (1, 136, "I9"), (1, 141, "I8")];
    assert_eq!(
        [1, 2, 3, 4, 5].map(struck),
        expected.map(|(frigates, money, square)| (frigates, money, square.to_owned()))
    );
}

/// A quarter whose American event strikes New York, the second province.
fn new_york(event: u8) -> Game {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New York", 3).infantry("usa", "II", "New York", 1).infantry(
        "usa",
        "III",
        "Pennsylvania",
        2,
    );
    game.close_with(&[], &[6, event, 2]).turn("usa");
    game
}

#[test]
fn floods_stop_marches_in_and_out_for_one_quarter() {
    let mut game = new_york(1);
    game.refuses("/march from:Corps I to:New England", 5, "Floods").refuses(
        "/march from:Corps III to:New York",
        5,
        "Wait",
    );
    game.fleet("usa", "I", "New York", &[(Frigate, 3)]).refuses(
        "/sail from:Fleet I to:Carolinas carry:Corps I",
        5,
        "Floods",
    );
    game.close(&[]).turn("usa").play("/march from:Corps I to:New England");
}

#[test]
fn fever_takes_a_factor_from_each_corps_there() {
    let game = new_york(2);
    assert_eq!(
        ["I", "II", "III"].map(|it| game.corps_is("usa", it)),
        ["2 infantry in New York", "gone", "2 infantry in Pennsylvania"]
    );
}

#[test]
fn blight_and_settlers_change_what_a_province_pays() {
    for (event, paid) in [(3, 0), (4, 4)] {
        let mut game = new_york(event);
        let before = game.purse("usa").money;
        assert_eq!(*game.close(&[]).purse("usa"), Purse { money: before + 38 + paid - 3, manpower: 10 + paid });
    }
}

#[test]
fn volunteers_bring_the_usa_manpower() {
    let mut game = Game::at_war();
    game.close_with(&[], &[6, 5]);
    assert_eq!([game.purse("usa").manpower, game.purse("britain").manpower], [14, 10]);
}

#[test]
fn events_strike_only_what_is_in_play() {
    let mut game = Game::bare("war-of-1812");
    game.close_with(&[], &[5, 2, 3, 12]).tells("A boom brings Britain").tells("Blight in Nova Scotia");
}
