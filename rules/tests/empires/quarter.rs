//! The order of play, events, and the ways a game ends.

use privateer_rules::empires::Unit::{Frigate, Heavy};
use privateer_rules::empires::{Force, Purse};

use crate::table::{QUIET, Table, square};

impl Table {
    /// The winner's id and how, once the game is over.
    fn result(&self) -> Option<(&str, &str)> {
        let outcome = self.state().status().outcome()?;
        Some((outcome.winner.map_or("draw", |side| &self.scenario.lineup().side(side).id), outcome.how))
    }
}

#[test]
fn the_usa_moves_at_sea_between_france_and_spain() {
    let mut table = Table::new("campaign");
    for (name, dice) in [("Britain", &[][..]), ("France", &[]), ("USA", &[]), ("Spain", &QUIET), ("Britain", &[])] {
        assert_eq!(table.game().side_name(table.at.to_act), name);
        table.end(dice);
    }
}

#[test]
fn the_usa_marches_between_britain_and_spain() {
    let mut table = Table::at_war();
    table.cede("france", &["Texas", "Mexico"]);
    for (side, from, to) in [
        ("spain", "Florida", "Louisiana"),
        ("usa", "Ohio", "Kentucky"),
        ("britain", "Quebec", "Montreal"),
        ("france", "Texas", "Mexico"),
    ] {
        table.turn(side).infantry(side, "I", from, 1).order(&format!("/march from:Corps I to:{to}"));
    }
    let marchers: Vec<_> = table
        .close(&[])
        .story
        .lines()
        .filter_map(|line| line.split_once("'s Corps I marches"))
        .map(|it| it.0)
        .collect();
    assert_eq!(marchers, ["France", "Britain", "USA", "Spain"]);
}

#[test]
fn each_general_event_strikes_a_random_power() {
    // The second die picks among the USA, Britain, Spain and France.
    let struck = |event: u8| {
        let mut table = Table::at_war();
        table.power("spain").square = square("I8");
        table.fleet("spain", "I", "Cadiz", &[(Frigate, 9)]).fleet("spain", "II", "Baltic", &[(Frigate, 1), (Heavy, 3)]);
        table.close_with(&[], &[event, 3, 6]);
        (
            table.at.units(Force::Fleet(table.fleet_id("spain", "II")))[Frigate],
            table.purse("spain").money,
            table.power("spain").square.to_string(),
        )
    };
    let expected = [(0, 136, "I8"), (1, 131, "I8"), (1, 136, "I7"), (1, 136, "I9"), (1, 141, "I8")];
    assert_eq!(
        [1, 2, 3, 4, 5].map(struck),
        expected.map(|(frigates, money, square)| (frigates, money, square.to_owned()))
    );
}

/// A quarter whose American event strikes New York, the second province.
fn new_york(event: u8) -> Table {
    let mut table = Table::at_war();
    table.infantry("usa", "I", "New York", 3).infantry("usa", "II", "New York", 1).infantry(
        "usa",
        "III",
        "Pennsylvania",
        2,
    );
    table.close_with(&[], &[6, event, 2]).turn("usa");
    table
}

#[test]
fn floods_stop_marches_in_and_out_for_one_quarter() {
    let mut table = new_york(1);
    table.refuses("/march from:Corps I to:New England", 5, "Floods").refuses(
        "/march from:Corps III to:New York",
        5,
        "Wait",
    );
    table.fleet("usa", "I", "New York", &[(Frigate, 3)]).refuses(
        "/sail from:Fleet I to:Carolinas carry:Corps I",
        5,
        "Floods",
    );
    table.close(&[]).turn("usa").order("/march from:Corps I to:New England");
}

#[test]
fn fever_takes_a_factor_from_each_corps_there() {
    let table = new_york(2);
    assert_eq!(
        ["I", "II", "III"].map(|it| table.corps_is("usa", it)),
        ["2 infantry in New York", "gone", "2 infantry in Pennsylvania"]
    );
}

#[test]
fn blight_and_settlers_change_what_a_province_pays() {
    for (event, paid) in [(3, 0), (4, 4)] {
        let mut table = new_york(event);
        let before = table.purse("usa").money;
        assert_eq!(*table.close(&[]).purse("usa"), Purse { money: before + 38 + paid - 3, manpower: 10 + paid });
    }
}

#[test]
fn volunteers_bring_the_usa_manpower() {
    let mut table = Table::at_war();
    table.close_with(&[], &[6, 5]);
    assert_eq!([table.purse("usa").manpower, table.purse("britain").manpower], [14, 10]);
}

#[test]
fn events_strike_only_what_is_in_play() {
    let mut table = Table::bare("war-of-1812");
    table.close_with(&[], &[5, 2, 3, 12]).tells("A boom brings Britain").tells("Blight in Nova Scotia");
}

#[test]
fn a_trade_war_goes_to_most_money_and_glory_after_eight_turns() {
    for (glory, result) in [
        (9, ("britain", "most money and glory")),
        (10, ("draw", "level at the end")),
        (11, ("usa", "most money and glory")),
    ] {
        let mut table = Table::bare("trade-war");
        (table.purse("britain").money, table.power("usa").points) = (110, glory);
        (0..7).for_each(|_| assert_eq!(table.close(&[]).result(), None));
        assert_eq!(table.close(&[]).result(), Some(result));
    }
}

#[test]
fn the_war_of_1812_goes_to_most_points_then_the_higher_square() {
    for (lead, at, winner) in [(1, "I6", "usa"), (0, "I6", "britain"), (0, "I8", "draw"), (0, "I9", "usa")] {
        let mut table = Table::bare("war-of-1812");
        table.at.round = 12;
        (table.power("usa").points, table.power("usa").square, table.power("britain").square) =
            (lead, square(at), square("I8"));
        assert_eq!(table.close_with(&[], &[]).result().unwrap().0, winner);
    }
}

#[test]
fn the_usa_wins_the_campaign_with_765_points_and_not_764() {
    let mut table = Table::bare("campaign");
    table.power("usa").points = 760;
    assert_eq!(table.clone().close(&[]).result(), None);
    table.power("usa").points = 761;
    assert_eq!(table.close_with(&[], &[]).result(), Some(("usa", "goal reached")));
}

#[test]
fn a_campaign_that_runs_out_goes_to_the_largest_share_of_a_goal() {
    let mut table = Table::bare("campaign");
    table.year(1815).at.round += 3;
    (table.power("usa").points, table.power("spain").points) = (500, 490);
    assert_eq!(table.close_with(&[], &[]).result(), Some(("spain", "nearest to its goal")));
}
