use std::cmp::Reverse;

use privateer_rules::pirates::{FLEET_POINTS, Flag, Keyword, Nation, Role, ShipId, TITLE};
use privateer_rules::referee;
use privateer_rules::text::all;

use crate::setup::{OPEN_WATER, Sea};

#[test]
fn the_roster_has_every_keyword_and_loses_its_worst_cannons_first() {
    for keyword in [Keyword::Galley, Keyword::Schooner, Keyword::DockAndMove, Keyword::ShootAndMove] {
        assert!(ShipId::all().any(|ship| ship.design().keyword == Some(keyword)));
    }
    for ship in ShipId::all() {
        assert!(
            ship.design().cannons.is_sorted_by_key(|cannon| (cannon.rank, Reverse(cannon.range.hexes()))),
            "{ship}"
        );
    }
}

#[test]
fn the_rulebook_lists_the_ships_as_they_are_and_numbers_its_rules_in_order() {
    for design in ShipId::all().map(ShipId::design) {
        let cannons: Vec<_> = design.cannons.iter().map(ToString::to_string).collect();
        let keyword = design.keyword.map(|keyword| format!(", {}", keyword.name())).unwrap_or_default();
        let (name, points, hexes, hold) = (design.name, design.points, design.base_move.hexes(), design.cargo_spaces);
        let line = format!("- {name}: {points} points, move {hexes}, hold {hold}, {}{keyword}\n", cannons.join(" "));
        assert!(TITLE.rulebook.0.contains(&line), "{line}");
    }
    for nation in Nation::ALL {
        let ship = |(ship, crew): (ShipId, &[Role])| {
            format!("{ship} with {}", all(&crew.iter().map(|role| role.name()).collect::<Vec<_>>()))
        };
        let line = format!(
            "- Ready fleet: {}\n",
            nation.ready_fleet(Sea::load(OPEN_WATER).game().rulings()).map(ship).collect::<Vec<_>>().join("; ")
        );
        assert!(TITLE.rulebook.0.contains(&line), "{line}");
    }
    assert!(TITLE.rulebook.0.lines().filter_map(|line| line.split_once(". ")?.0.parse::<u8>().ok()).eq(1..=36));
}

#[test]
fn each_ready_fleet_is_what_the_builder_makes_of_all_forty_points() {
    for nation in Nation::ALL {
        let (mut sea, mut points) = (Sea::load(OPEN_WATER), 0);
        let ready = sea.then(&format!("/fleet ready:{}", nation.name()));
        for (ship, crew) in nation.ready_fleet(ready.game().rulings()) {
            sea = sea.then(&format!("/fleet ship:{ship}"));
            sea = crew.iter().fold(sea, |sea, role| sea.then(&format!("/fleet ship:{ship} crew:{}", role.name())));
            points += ship.design().points + crew.iter().map(|role| role.points()).sum::<u8>();
        }
        assert_eq!((sea.then("/end").at, points), (ready.at, FLEET_POINTS));
    }
}

#[test]
fn a_fleet_is_of_one_nation_and_within_its_points() {
    let sea = Sea::load(OPEN_WATER);
    sea.refuses("/end", 2, "A fleet needs a ship");
    let sea = sea.then("/fleet ship:Ironwood; /fleet ship:Stalwart; /fleet ship:Curlew");
    for (pick, words) in [
        ("ship:Wren", "That costs 6 points"),
        ("ship:Curlew crew:Captain", "That costs 3 points"),
        ("ship:Curlew", "in your fleet already"),
        ("ready:French", "A ready fleet is a whole fleet"),
        ("drop:Wren", "not in your fleet"),
    ] {
        sea.refuses(&format!("/fleet {pick}"), 2, words);
    }
    let sea = sea.then("/fleet drop:Ironwood");
    sea.refuses("/fleet ship:Otter", 2, "Otter is Dutch");
    let sea = sea.then("/end");
    sea.refuses("/fleet ship:Wren", 2, "The enemy is British");
    sea.refuses("/fleet ready:British", 2, "The enemy is British");
    sea.refuses("/fleet drop:Curlew", 2, "Curlew is not in your fleet");
}

#[test]
fn crew_must_fit_differ_and_cost_no_more_than_their_ship() {
    let sea = Sea::load(OPEN_WATER).then("/fleet ship:Wren; /fleet crew:Captain");
    sea.refuses("/fleet ship:Wren crew:Captain", 3, "Wren has her Captain already");
    sea.under_looser_rules().then("/fleet crew:Musketeer").refuses(
        "/fleet ship:Wren crew:Oarsman",
        3,
        "Wren's crew may cost 6 points at most",
    );
    sea.then("/fleet crew:Oarsman").refuses("/fleet ship:Wren crew:Helmsman", 24, "Wren has no cargo space for that");
}

#[test]
fn fleets_start_docked_nearest_the_middle_and_the_high_roll_goes_first() {
    let sea = Sea::load(OPEN_WATER).then("/fleet ready:British; /fleet ready:Dutch");
    assert_eq!(["Stalwart", "Curlew", "Petrel"].map(|name| sea.pose(name)), ["C7 SW", "C8 NW", "B6 S"]);
    assert_eq!(["Eenhoorn", "Meermin", "Kievit"].map(|name| sea.pose(name)), ["P7 SE", "P8 NE", "Q6 S"]);
    assert!(sea.at.ships.iter().all(|ship| ship.is_home()));
    let orders = "/start [3 3 2 5]\n/fleet ready:British\n/fleet ready:Dutch\n/end\n/end";
    let turn = referee(&TITLE.default_scenario(), orders).unwrap().state.turn();
    assert_eq!((turn.round, turn.side), (2, Flag::Blue.side()));
}

#[test]
fn each_of_four_nations_has_six_ships_of_which_forty_points_buy_four() {
    for nation in Nation::ALL {
        let own = ShipId::all().filter(|ship| ship.nation() == nation);
        let mut prices: Vec<_> = own.map(|ship| ship.design().points).collect();
        prices.sort_unstable();
        assert_eq!(prices.len(), 6);
        let cheapest = |ships: usize| prices[..ships].iter().sum::<u8>();
        assert!(cheapest(4) <= FLEET_POINTS && cheapest(5) > FLEET_POINTS, "{}", nation.name());
    }
}

#[test]
fn the_largest_fleets_with_the_longest_names_can_be_built() {
    let build = |sea: Sea, ships: [&str; 4]| {
        let hire = ships.map(|ship| format!("/fleet ship:{ship}; /fleet ship:{ship} crew:Explorer")).join(";");
        sea.then(&format!("{hire}; /fleet ship:{} crew:Oarsman; /end", ships[0]))
    };
    let sea = build(Sea::load(OPEN_WATER), ["Alouette", "Fanfaron", "Mouette", "Cigale"]);
    let sea = build(sea, ["Gaviota", "Lucero", "Navaja", "Romero"]);
    assert_eq!(Flag::ALL.map(|flag| sea.at.points(flag)), [FLEET_POINTS; 2]);
    assert!(sea.at.ships.len() == 8 && sea.asks_nothing());
}

#[test]
fn under_the_looser_rules_lucero_has_her_oarsman() {
    let has_oarsman = |sea: Sea| sea.then("/fleet ready:Spanish").ship("Lucero").has(Role::Oarsman);
    assert!(has_oarsman(Sea::load(OPEN_WATER).under_looser_rules()) && !has_oarsman(Sea::load(OPEN_WATER)));
}
