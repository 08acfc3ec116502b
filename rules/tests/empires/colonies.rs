//! Canada and New Spain take help and give none.

use privateer_rules::empires::Unit::{Frigate, Transport};

use crate::table::Table;

#[test]
fn half_of_a_gift_is_lost_and_nothing_goes_back() {
    for (power, colony, name) in [("britain", "canada", "Canada"), ("spain", "new-spain", "New Spain")] {
        let mut table = Table::bare("campaign");
        table.turn(power).order(&format!("/give to:{name} count:10"));
        assert_eq!([table.purse(power).money, table.purse(colony).money], [90, 105]);
        table.refuses(&format!("/give to:{power} count:10"), 23, "never back");
        table.refuses(&format!("/give to:{name} count:1"), 23, "even sum");
    }
    Table::bare("campaign").refuses("/give to:New Spain count:2", 23, "its own colony");
    Table::new("campaign").refuses("/give to:Canada count:16", 23, "You have 15$");
}

#[test]
fn a_colony_collects_and_spends_its_own_money() {
    let mut table = Table::bare("campaign");
    table.order("/build unit:infantry to:Quebec count:3").order("/build unit:privateer to:Portsmouth");
    assert_eq!([table.purse("canada").money, table.purse("canada").manpower], [91, 0]);
    assert_eq!([table.purse("britain").money, table.purse("britain").manpower], [93, 9]);
    table.refuses("/build unit:privateer to:Nova Scotia", 19, "Canada has 91$ and 0 MP").close(&[]);
    assert_eq!([table.purse("canada").money, table.purse("britain").money], [91 + 11, 93 + 42]);
}

#[test]
fn no_colonial_ship_leaves_american_waters() {
    let mut table = Table::bare("campaign");
    table.fleet("canada", "I", "Quebec", &[(Frigate, 3)]).order("/build unit:privateer to:Nova Scotia").close(&[]);
    for ship in ["Canada Fleet I", "Retaliation"] {
        table.refuses(&format!("/sail from:{ship} to:Portsmouth"), 23, "never leave American waters");
        table.refuses(&format!("/sail from:{ship} to:Sargasso"), 23, "Caribbean");
        table.order(&format!("/sail from:{ship} to:Caribbean"));
    }
}

#[test]
fn no_colonial_troops_go_to_europe_by_ship_or_by_transfer() {
    let mut table = Table::bare("campaign");
    table.infantry("canada", "I", "Quebec", 4).infantry("britain", "I", "Quebec", 4);
    table.fleet("britain", "I", "Quebec", &[(Transport, 4)]).fleet("canada", "I", "Quebec", &[(Transport, 4)]);
    table.refuses("/sail from:Fleet I to:Portsmouth carry:Canada Corps I", 23, "never leave America");
    table.refuses("/transfer from:Canada Corps I to:Corps I", 23, "same nation");
    table.refuses("/transfer from:Canada Fleet I to:Fleet I", 23, "same nation");
    table.refuses("/sail from:Canada Fleet I to:Nova Scotia carry:Corps I", 23, "only that colony's troops");
    table.clone().order("/sail from:Fleet I to:Nova Scotia carry:Canada Corps I");
    table.order("/sail from:Fleet I to:Portsmouth carry:all").close(&[]);
    assert_eq!(
        [table.corps_is("britain", "I"), table.corps_is("canada", "I")],
        ["4 infantry in Home", "4 infantry in Quebec"]
    );
}

#[test]
fn the_controller_fights_beside_its_colony() {
    let mut table = Table::at_war();
    table.infantry("canada", "I", "Quebec", 4).infantry("britain", "I", "Quebec", 4).infantry(
        "usa",
        "I",
        "New England",
        5,
    );
    table.order("/march from:Corps I to:Quebec").close(&[1; 10]).tells("Defending: Britain with 8 factors");
}

#[test]
fn a_colonys_province_changes_owner_only_in_a_peace_and_it_receives_its_controllers_gains() {
    let mut table = Table::at_war();
    table
        .infantry("usa", "I", "Quebec", 4)
        .depot("usa", "Quebec")
        .infantry("britain", "I", "Ohio", 4)
        .depot("britain", "Ohio");
    (0..8).for_each(|_| _ = table.close(&[]));
    assert_eq!([table.owner("Quebec"), table.owner("Ohio")], ["Canada", "USA"]);
    table.order("/peace with:USA do:impose");
    assert_eq!([table.owner("Quebec"), table.owner("Ohio")], ["USA", "Canada"]);
}
