//! The supplement's tables, written out afresh and compared with what the Campaign loads.

use privateer_rules::empires::{Capacity, Force, Leader, Morale, Ratings, Sea, Unit};

use crate::setup::{Game, square};

const PHASES: [[u16; 2]; 4] = [[1789, 1794], [1795, 1804], [1805, 1811], [1812, 1815]];

/// A cell as the supplement prints it, without its shift.
fn cell(force: Force, capacity: Option<Capacity>) -> String {
    let Some(Capacity { infantry, guards, cavalry, total, .. }) = capacity else { return "N/A".to_owned() };
    let kinds = if let Force::Fleet(_) = force {
        vec![(total, 'S')]
    } else {
        vec![(guards, 'G'), (infantry, 'I'), (cavalry, 'C')]
    };
    assert_eq!(kinds.iter().map(|kind| kind.0).sum::<u16>(), total);
    kinds.iter().filter(|kind| kind.0 > 0).map(|(most, letter)| format!("{most}{letter}")).collect::<Vec<_>>().join(" ")
}

/// A nation's composition table, which must be the same in the first and last year of each phase.
fn composition(nation: &str) -> Vec<String> {
    let game = Game::new("campaign");
    let rules = game.game();
    let forces = rules.corps().ids().map(Force::Corps).chain(rules.fleets().ids().map(Force::Fleet));
    let row = |force: Force| {
        let cells = PHASES.map(|years| {
            let [first, last] = years.map(|year| rules.capacity(&game.clone().year(year).at, force));
            assert_eq!(first, last);
            cell(force, first)
        });
        format!("{}: {}", rules.formation(force).mark, cells.join(" | "))
    };
    forces.filter(|&force| rules.formation(force).nation == game.nation(nation)).map(row).collect()
}

const COLONIAL_FLEETS: [&str; 4] = [
    "I: 10S | 20S | 30S | 30S",
    "II: N/A | 20S | 30S | 30S",
    "III: N/A | N/A | 30S | 30S",
    "IV: N/A | N/A | N/A | 30S",
];

#[test]
fn the_corps_and_fleets_of_the_usa() {
    let printed = [
        "I: 10I | 12I | 14I | 20I 2C",
        "II: 8I | 10I | 14I | 16I 2C",
        "III: 8I | 10I | 14I | 16I 2C",
        "IV: 6I | 8I | 10I | 14I",
        "V: 6I | 8I | 10I | 14I",
        "VI: N/A | 8I | 10I | 14I",
        "USMC: 4G | 6G | 8G | 10G 1C",
        "C: 4C | 6C | 8C | 12C",
        "I: N/A | 20S | 30S | 30S",
        "II: N/A | N/A | 30S | 30S",
        "III: N/A | N/A | 30S | 30S",
        "IV: N/A | N/A | N/A | 30S",
    ];
    assert_eq!(composition("usa"), printed);
}

#[test]
fn the_corps_and_fleets_of_canada() {
    let corps = [
        "I: 10I | 1G 11I | 2G 12I | 4G 14I 1C",
        "II: 8I | 10I | 14I | 15I 1C",
        "III: 8I | 10I | 14I | 15I 1C",
        "IV: 6I | 8I | 10I | 14I",
        "V: 6I | 8I | 10I | 14I",
        "VI: N/A | 8I | 10I | 14I",
        "C: 4C | 6C | 8C | 12C",
    ];
    assert_eq!(composition("canada"), [&corps[..], &COLONIAL_FLEETS].concat());
}

#[test]
fn the_corps_and_fleets_of_new_spain() {
    let mut printed =
        ["I", "II", "III", "IV", "V", "VI", "VII"].map(|it| format!("{it}: 10I | 12I 1C | 14I 2C | 16I 3C")).to_vec();
    printed.extend(["VIII: N/A | N/A | 14I 2C | 16I 3C", "C: N/A | 3C | 4C | 6C"].map(String::from));
    printed.extend(COLONIAL_FLEETS.map(String::from));
    assert_eq!(composition("new-spain"), printed);
}

#[test]
fn the_shifts_of_the_guards() {
    let mut game = Game::new("campaign");
    for (nation, mark, year, shift) in [
        ("usa", "USMC", 1789, 1),
        ("usa", "USMC", 1805, 1),
        ("usa", "USMC", 1812, 2),
        ("canada", "I", 1795, 0),
        ("canada", "I", 1805, 0),
        ("canada", "I", 1812, 1),
    ] {
        let force = Force::Corps(game.year(year).corps_id(nation, mark));
        assert_eq!(game.game().capacity(&game.at, force).unwrap().shift, shift, "{mark} in {year}");
    }
}

#[test]
fn morale() {
    let game = Game::new("campaign");
    let kinds = [Unit::Infantry, Unit::Cavalry, Unit::LightCavalry, Unit::Guard, Unit::Frigate];
    for (nation, tenths) in [
        ("usa", [35, 40, 30, 50, 40]),
        ("canada", [30, 40, 30, 50, 35]),
        ("new-spain", [30, 40, 30, 50, 30]),
        ("britain", [45, 40, 30, 50, 45]),
        ("france", [40, 40, 30, 50, 40]),
        ("spain", [30, 40, 30, 50, 30]),
    ] {
        assert_eq!(
            kinds.map(|unit| game.game().morale(&game.at, game.nation(nation), unit)),
            tenths.map(Morale),
            "{nation}"
        );
    }
}

fn digits(ratings: Option<Ratings>) -> String {
    ratings.map_or("-".to_owned(), |Ratings { strategic, tactical, corps, seniority }| match corps {
        0 => format!("{strategic}{tactical}{seniority}"),
        _ => format!("{strategic}{tactical}{corps}{seniority}"),
    })
}

#[test]
fn the_leaders_and_their_years() {
    let game = Game::new("campaign");
    let rules = game.game();
    let line = |(id, leader): (_, &Leader)| {
        let years: Vec<_> = (1789..=1815).filter(|&year| rules.is_serving(&game.clone().year(year).at, id)).collect();
        assert_eq!(leader.nation, game.nation("usa"));
        format!(
            "{} {} {} {}-{}",
            leader.name,
            digits(leader.general),
            digits(leader.admiral),
            years[0],
            years.last().unwrap()
        )
    };
    let printed = [
        "Decatur 151D 33D 1789-1815",
        "Dearborn 212C - 1789-1815",
        "Washington 422A - 1789-1799",
        "Jackson 332D - 1801-1815",
        "Brown 231D - 1807-1815",
        "Scott 231D - 1812-1815",
        "Rodgers - 23A 1802-1815",
    ];
    assert_eq!(rules.leaders().iter().map(line).collect::<Vec<_>>(), printed);
    for nation in rules.nations().values() {
        assert_eq!([nation.general, nation.admiral].map(Some).map(digits), ["111D", "21D"]);
    }
}

#[test]
fn the_campaign_starts_with_the_supplements_forces() {
    let mut game = Game::new("campaign");
    assert_eq!(game.corps_is("usa", "I"), "10 infantry in Washington");
    assert_eq!(game.corps_is("canada", "I"), "10 infantry in Quebec");
    assert_eq!(game.corps_is("britain", "I"), "6 infantry in Quebec");
    assert_eq!(game.corps_is("new-spain", "I"), "10 infantry in Louisiana");
    assert_eq!(game.fleet_is("usa", "I"), "gone");
    assert_eq!(game.fleet_is("canada", "I"), "1 transport and 6 ships of the line in Nova Scotia");
    assert_eq!(game.fleet_is("new-spain", "I"), "5 ships of the line in Mexico");
    for (id, money, depots) in [("usa", 5, 6), ("canada", 8, 5), ("new-spain", 4, 5)] {
        let nation = game.nation(id);
        assert_eq!(game.purse(id).money, money);
        assert_eq!(game.game().nations()[nation].most_depots, depots);
        assert_eq!(game.at.provinces.values().filter(|holding| holding.depot == Some(nation)).count(), 1);
        assert_eq!(game.at.corps.present().filter(|it| game.game().corps()[it.0].nation == nation).count(), 1);
    }
    assert_eq!(game.power("usa").square, square("N2"));
    assert_eq!(game.game().players()[game.side("usa")].goal, Some(765));
    assert_eq!([game.side("canada"), game.side("new-spain")], [game.side("britain"), game.side("spain")]);
}

#[test]
fn the_trade_open_in_each_of_the_sixteen_boxes() {
    let game = Game::new("campaign");
    let chart = game.game().chart();
    let line = |sea: &Sea| {
        let mut routes: Vec<_> =
            sea.trades.iter().map(|id| chart.routes[chart.trades[id].route].name.as_str()).collect();
        routes.dedup();
        format!(
            "{}: {}",
            sea.name,
            if sea.trades.len() == chart.trades.ids().len() { "all".to_owned() } else { routes.join(", ") }
        )
    };
    let printed = [
        "Baltic: America Baltic, Baltic",
        "Atlantic Europe: all",
        "Mediterranean: America South, Levant",
        "North Atlantic: America North, America Baltic",
        "Sargasso: America South, Levant",
        "Eastern Seaboard: America North, America Baltic, America South",
        "Caribbean: Gold Convoy",
        "Equatorial Atlantic: Cape Town, Mascarenes, Persia, Bombay",
        "South-eastern Atlantic: Cape Town, Mascarenes, Persia, Bombay",
        "Indian Ocean: Mascarenes, Persia, Bombay",
        "Arabian Sea: Persia, Bombay",
        "Andaman Sea: Bengal, Spice Islands",
        "Malacca Straits: Bengal, Spice Islands",
        "Pacific: ",
        "Peruvian Sea: Gold Convoy",
        "Magellan Strait: ",
    ];
    assert_eq!(chart.seas.values().map(line).collect::<Vec<_>>(), printed);
}
