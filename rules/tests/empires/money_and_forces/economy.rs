//! Income and upkeep.

use privateer_rules::empires::Purse;
use privateer_rules::empires::Unit::{Frigate, Heavy, Transport};

use crate::setup::Game;

#[test]
fn income_is_trade_provinces_and_the_homeland_and_manpower_is_not_saved() {
    let mut game = Game::bare("campaign");
    game.close(&[]);
    for (nation, money, manpower) in [
        ("usa", 40, 12),
        ("britain", 42, 10),
        ("france", 42, 10),
        ("spain", 40, 10),
        ("canada", 11, 6),
        ("new-spain", 11, 6),
    ] {
        assert_eq!(*game.purse(nation), Purse { money: 100 + money, manpower }, "{nation}");
    }
}

#[test]
fn upkeep_is_paid_for_factors_depots_and_fleets_but_not_privateers() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Ohio", 3)
        .infantry("usa", "II", "Ohio", 2)
        .depot("usa", "Ohio")
        .privateer("Yankee", "Baltic");
    game.fleet("usa", "I", "New York", &[(Heavy, 9)]).fleet("usa", "II", "Caribbean", &[(Frigate, 3)]).close(&[]);
    assert_eq!(game.purse("usa").money, 140 - (3 + 1 + 1 + 3));
}

#[test]
fn a_purse_that_falls_short_loses_a_factor_or_else_its_cheapest_ship() {
    let mut game = Game::at_war();
    game.purse("canada").money = 1;
    game.infantry("canada", "I", "Quebec", 10).infantry("canada", "II", "Quebec", 14);
    assert_eq!(game.close(&[]).corps_is("canada", "II"), "14 infantry in Quebec");
    assert_eq!(game.close(&[]).corps_is("canada", "II"), "13 infantry in Quebec");
    assert_eq!(game.purse("canada").money, 0);

    let mut game = Game::at_war();
    game.purse("canada").money = 0;
    ["I", "II", "III"].into_iter().for_each(|mark| _ = game.fleet("canada", mark, "Caribbean", &[(Heavy, 3)]));
    game.fleet("canada", "IV", "Caribbean", &[(Heavy, 3), (Transport, 1)]).close(&[]);
    assert_eq!(game.fleet_is("canada", "IV"), "3 heavy ships in Caribbean");
}
