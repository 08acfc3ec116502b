//! Canada and New Spain take help and give none.

use privateer_rules::empires::Unit::{Frigate, Transport};

use crate::setup::Game;

#[test]
fn half_of_a_gift_is_lost_and_nothing_goes_back() {
    for (power, colony, name) in [("britain", "canada", "Canada"), ("spain", "new-spain", "New Spain")] {
        let mut game = Game::bare("campaign");
        game.turn(power).play(&format!("/give to:{name} count:10"));
        assert_eq!([game.purse(power).money, game.purse(colony).money], [90, 105]);
        game.refuses(&format!("/give to:{power} count:10"), 23, "never back");
        game.refuses(&format!("/give to:{name} count:1"), 23, "even sum");
    }
    Game::bare("campaign").refuses("/give to:New Spain count:2", 23, "its own colony");
    Game::new("campaign").refuses("/give to:Canada count:16", 23, "You have 15$");
}

#[test]
fn a_colony_collects_and_spends_its_own_money() {
    let mut game = Game::bare("campaign");
    game.play("/build unit:infantry to:Quebec count:3").play("/build unit:privateer to:Portsmouth");
    assert_eq!([game.purse("canada").money, game.purse("canada").manpower], [91, 0]);
    assert_eq!([game.purse("britain").money, game.purse("britain").manpower], [93, 9]);
    game.refuses("/build unit:privateer to:Nova Scotia", 19, "Canada has 91$ and 0 MP");
    game.close(&[]);
    assert_eq!([game.purse("canada").money, game.purse("britain").money], [91 + 11, 93 + 42]);
}

#[test]
fn no_colonial_ship_leaves_american_waters() {
    let mut game = Game::bare("campaign");
    game.fleet("canada", "I", "Quebec", &[(Frigate, 3)]).play("/build unit:privateer to:Nova Scotia").close(&[]);
    for ship in ["Canada Fleet I", "Retaliation"] {
        game.refuses(&format!("/sail from:{ship} to:Portsmouth"), 23, "never leave American waters");
        game.refuses(&format!("/sail from:{ship} to:Sargasso"), 23, "Caribbean");
        game.play(&format!("/sail from:{ship} to:Caribbean"));
    }
}

#[test]
fn no_colonial_troops_go_to_europe_by_ship_or_by_transfer() {
    let mut game = Game::bare("campaign");
    game.infantry("canada", "I", "Quebec", 4).infantry("britain", "I", "Quebec", 4);
    game.fleet("britain", "I", "Quebec", &[(Transport, 4)]).fleet("canada", "I", "Quebec", &[(Transport, 4)]);
    game.refuses("/sail from:Fleet I to:Portsmouth carry:Canada Corps I", 23, "never leave America");
    game.refuses("/transfer from:Canada Corps I to:Corps I", 23, "same nation");
    game.refuses("/transfer from:Canada Fleet I to:Fleet I", 23, "same nation");
    game.refuses("/sail from:Canada Fleet I to:Nova Scotia carry:Corps I", 23, "only that colony's troops");
    game.clone().play("/sail from:Fleet I to:Nova Scotia carry:Canada Corps I");
    game.play("/sail from:Fleet I to:Portsmouth carry:all").close(&[]);
    assert_eq!(
        [game.corps_is("britain", "I"), game.corps_is("canada", "I")],
        ["4 infantry in Home", "4 infantry in Quebec"]
    );
}

#[test]
fn the_controller_fights_beside_its_colony() {
    let mut game = Game::at_war();
    game.infantry("canada", "I", "Quebec", 4).infantry("britain", "I", "Quebec", 4).infantry(
        "usa",
        "I",
        "New England",
        5,
    );
    game.play("/march from:Corps I to:Quebec").close(&[1; 10]).tells("Defending: Britain with 8 factors");
}

#[test]
fn a_colonys_province_changes_owner_only_in_a_peace_and_it_receives_its_controllers_gains() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Quebec", 4)
        .depot("usa", "Quebec")
        .infantry("britain", "I", "Ohio", 4)
        .depot("britain", "Ohio");
    (0..8).for_each(|_| _ = game.close(&[]));
    assert_eq!([game.owner("Quebec"), game.owner("Ohio")], ["Canada", "USA"]);
    game.play("/peace with:USA do:impose");
    assert_eq!([game.owner("Quebec"), game.owner("Ohio")], ["USA", "Canada"]);
}
