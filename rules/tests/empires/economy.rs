//! Income, upkeep, manipulation and glory.

use privateer_rules::empires::Purse;
use privateer_rules::empires::Unit::{Frigate, Heavy, Transport};

use crate::table::{Table, square};

#[test]
fn income_is_trade_provinces_and_the_homeland_and_manpower_is_not_saved() {
    let mut table = Table::bare("campaign");
    table.close(&[]);
    for (nation, money, manpower) in [
        ("usa", 40, 12),
        ("britain", 42, 10),
        ("france", 42, 10),
        ("spain", 40, 10),
        ("canada", 11, 6),
        ("new-spain", 11, 6),
    ] {
        assert_eq!(*table.purse(nation), Purse { money: 100 + money, manpower }, "{nation}");
    }
}

#[test]
fn upkeep_is_paid_for_factors_depots_and_fleets_but_not_privateers() {
    let mut table = Table::at_war();
    table
        .infantry("usa", "I", "Ohio", 3)
        .infantry("usa", "II", "Ohio", 2)
        .depot("usa", "Ohio")
        .privateer("Yankee", "Baltic");
    table.fleet("usa", "I", "New York", &[(Heavy, 9)]).fleet("usa", "II", "Caribbean", &[(Frigate, 3)]).close(&[]);
    assert_eq!(table.purse("usa").money, 140 - (3 + 1 + 1 + 3));
}

#[test]
fn a_purse_that_falls_short_loses_a_factor_or_else_its_cheapest_ship() {
    let mut table = Table::at_war();
    table.purse("canada").money = 1;
    table.infantry("canada", "I", "Quebec", 10).infantry("canada", "II", "Quebec", 14);
    assert_eq!(table.close(&[]).corps_is("canada", "II"), "14 infantry in Quebec");
    assert_eq!(table.close(&[]).corps_is("canada", "II"), "13 infantry in Quebec");
    assert_eq!(table.purse("canada").money, 0);

    let mut table = Table::at_war();
    table.purse("canada").money = 0;
    ["I", "II", "III"].into_iter().for_each(|mark| _ = table.fleet("canada", mark, "Caribbean", &[(Heavy, 3)]));
    table.fleet("canada", "IV", "Caribbean", &[(Heavy, 3), (Transport, 1)]).close(&[]);
    assert_eq!(table.fleet_is("canada", "IV"), "3 heavy ships in Caribbean");
}

#[test]
fn each_line_of_the_manipulation_table() {
    for (policy, money, manpower, points) in [
        ("reform", -16, -8, 2),
        ("patronage", -10, 0, 1),
        ("furlough", 0, -5, 1),
        ("taxes", 10, 0, -2),
        ("levy", 0, 5, -2),
        ("emergency", 14, 6, -3),
    ] {
        let mut table = Table::at_war();
        table.power("usa").square = square("I8");
        table.order(&format!("/manipulate policy:{policy}")).close(&[]);
        let purse = *table.purse("usa");
        assert_eq!([purse.money as i32 - 140, purse.manpower as i32 - 12], [money, manpower], "{policy}");
        assert_eq!(table.power("usa").square, square("I8").shifted(points), "{policy}");
    }
}

#[test]
fn a_policy_stands_but_is_skipped_when_it_cannot_be_paid() {
    let mut table = Table::at_war();
    table.order("/manipulate policy:reform").close(&[]).close(&[]);
    assert_eq!(table.purse("usa").money, 100 + 2 * 24);
    let mut poor = table.clone();
    poor.purse("usa").money = 0;
    poor.infantry("usa", "I", "Ohio", 20).infantry("usa", "II", "Ohio", 16).infantry("usa", "III", "Ohio", 14);
    assert_eq!(poor.close(&[]).tells("could not pay").purse("usa").money, 15);
    table.clone().cede("canada", &["New York", "New England", "Ohio"]).close(&[]).tells("could not pay");
    table.power("usa").square = square("F2");
    table.turn("usa").order("/manipulate policy:taxes").close(&[]).tells("could not pay");
}

#[test]
fn an_escort_wins_half_of_what_its_trade_pays_while_it_operates() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Arabian Sea").privateer("Lively", "Arabian Sea");
    table.order("/escort from:Dart target:Bombay").order("/escort from:Lively target:Bombay").end(&[]);
    table.fleet("france", "I", "Indian Ocean", &[(Frigate, 1)]).order("/raid from:Fleet I target:Bombay").end(&[5]);
    let mut shut_out = table.clone();
    table.close(&[]).tells("Britain earned 27$, lost 3$ of trade, paid 0$ upkeep and has 127$.");
    table.tells("Britain won 4 glory (4 for escorts) and has 4.").tells("France won 3 glory (3 for trade destroyed)");
    assert_eq!(table.at.losses.values().map(|losses| losses.last_quarter).sum::<u16>(), 3);
    shut_out.fleet("usa", "I", "Arabian Sea", &[(Frigate, 1)]).close(&[]);
    assert_eq!(shut_out.power("britain").points, 0);
}
