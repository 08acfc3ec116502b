//! Marching, supply, and troops at sea.

use privateer_rules::empires::Unit::{Cavalry, Frigate, Heavy, Transport};

use crate::setup::Game;

#[test]
fn a_march_is_one_province_of_a_friend_or_an_enemy_and_waits_for_the_quarters_end() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Ohio", 5).refuses("/march from:Corps I to:New York", 24, "Next to it lie Pennsylvania");
    game.refuses("/march from:Corps I to:Louisiana", 24, "Declare war");
    game.play("/march from:Corps I to:Kentucky");
    assert_eq!(game.end(&[]).corps_is("usa", "I"), "5 infantry in Ohio");
    assert_eq!(game.clone().close(&[]).corps_is("usa", "I"), "5 infantry in Kentucky");
    assert_eq!(
        game.turn("usa").play("/march from:Corps I to:Ohio").close(&[]).corps_is("usa", "I"),
        "5 infantry in Ohio"
    );
    Game::new("war-of-1812").turn("usa").refuses("/march from:Corps III to:Louisiana", 24, "closed");
}

#[test]
fn a_cavalry_corps_rides_two_provinces_but_stops_at_an_enemy() {
    let mut game = Game::at_war();
    game.troops("usa", "C", "Washington", &[(Cavalry, 4)]).refuses("/march from:Cavalry to:Montreal", 24, "beyond");
    game.play("/march from:Cavalry to:New York");
    assert_eq!(game.clone().close(&[]).corps_is("usa", "C"), "4 cavalry in New York");
    game.infantry("canada", "I", "Pennsylvania", 1).depot("canada", "Pennsylvania").close(&[3, 1, 1, 1, 1, 1]);
    assert_eq!(game.corps_is("usa", "C"), "4 cavalry in Pennsylvania");
}

#[test]
fn a_province_is_held_only_while_a_corps_stands_in_it() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "New England", 5).depot("usa", "New England").depot("canada", "Quebec");
    game.privateer("Dart", "Quebec").play("/march from:Corps I to:Quebec").close(&[]).tells("Canada earned 7$");
    assert_eq!([game.holder("Quebec"), game.owner("Quebec")], ["USA", "Canada"]);
    assert_eq!(game.at.provinces[game.province("Quebec")].depot, None);
    assert_eq!(game.privateer_is("Dart"), "North Atlantic");
    assert_eq!(game.turn("usa").play("/march from:Corps I to:New England").close(&[]).holder("Quebec"), "Britain");
}

#[test]
fn one_corps_can_relieve_another_without_losing_the_depot() {
    let mut game = Game::at_war();
    game.infantry("usa", "I", "Montreal", 5).infantry("usa", "II", "New York", 5).play("/depot in:Montreal");
    game.play("/march from:Corps I to:Quebec").play("/march from:Corps II to:Montreal").close(&[]);
    assert_eq!(game.at.provinces[game.province("Montreal")].depot, Some(game.nation("usa")));
}

#[test]
fn a_corps_with_no_depot_near_starves_on_three_or_in_winter_on_four() {
    for (winter, die, left) in [(false, 3, 4), (false, 4, 5), (true, 4, 4), (true, 5, 5)] {
        let mut game = Game::at_war();
        game.at.round -= u16::from(winter);
        game.infantry("usa", "I", "Montreal", 5).depot("usa", "Pennsylvania").depot("canada", "Quebec").close(&[die]);
        assert_eq!(game.corps_is("usa", "I"), format!("{left} infantry in Montreal"));
    }
}

#[test]
fn depots_cost_a_dollar_go_in_held_provinces_and_are_limited() {
    let mut game = Game::at_war();
    game.refuses("/depot in:Quebec", 26, "do not hold").refuses("/depot do:remove in:Ohio", 26, "no depot");
    for place in ["New England", "New York", "Pennsylvania", "Washington", "Carolinas", "Georgia"] {
        game.play(&format!("/depot in:{place}"));
    }
    assert_eq!(game.purse("usa").money, 94);
    game.refuses("/depot in:Ohio", 26, "all of its 6");
    game.play("/depot do:remove in:Georgia").play("/depot in:Ohio");
}

fn expedition() -> Game {
    let mut game = Game::at_war();
    game.turn("britain").fleet("britain", "I", "Portsmouth", &[(Frigate, 2), (Transport, 2)]);
    game.infantry("britain", "I", "Home", 6);
    game
}

#[test]
fn a_fleet_carries_two_factors_a_transport_and_one_any_other_ship() {
    let mut game = expedition();
    game.refuses("/march from:Corps I to:Quebec", 25, "by fleet");
    game.play("/sail from:Fleet I to:Quebec carry:Corps I");
    assert_eq!(game.close(&[]).corps_is("britain", "I"), "6 infantry in Quebec");
    assert_eq!(
        game.play("/sail from:Fleet I to:Portsmouth carry:all").close(&[]).corps_is("britain", "I"),
        "6 infantry in Home"
    );
    game.infantry("britain", "I", "Home", 7).refuses("/sail from:Fleet I to:Quebec carry:Corps I", 25, "room for 6");
    game.infantry("britain", "II", "Home", 3).infantry("britain", "III", "Home", 3);
    game.play("/sail from:Fleet I to:Quebec carry:all").tells("carries Corps II and Corps III");
}

#[test]
fn troops_land_only_from_port_and_only_on_a_friend_or_an_enemy() {
    let mut game = expedition();
    game.refuses("/sail from:Fleet I to:Caribbean carry:Corps I land:Florida", 25, "cannot land");
    game.refuses("/sail from:Fleet I to:Atlantic Europe carry:Corps I land:Brest", 25, "cannot land");
    game.refuses("/sail from:Fleet I to:Caribbean carry:Corps I land:New York", 25, "end the move in Eastern Seaboard");
    game.fleet("britain", "I", "Atlantic Europe", &[(Transport, 3)]);
    game.refuses("/sail from:Fleet I to:Quebec carry:Corps I", 25, "starts its move in their port");
}

#[test]
fn a_landing_takes_a_province_unless_the_fleet_or_the_troops_are_beaten() {
    let mut game = expedition();
    game.play("/sail from:Fleet I to:Eastern Seaboard carry:Corps I land:Carolinas");
    game.refuses("/march from:Corps I to:Georgia", 25, "aboard").refuses(
        "/transfer from:Corps I to:Corps II",
        25,
        "embarked",
    );
    assert_eq!(game.clone().end(&[]).close(&[6]).holder("Carolinas"), "Britain");
    let mut repulsed = game.clone();
    repulsed.infantry("usa", "I", "Carolinas", 6).close(&[1; 10]);
    assert_eq!(repulsed.corps_is("britain", "I"), "6 infantry in Home");
    game.fleet("usa", "I", "Eastern Seaboard", &[(Heavy, 7)]).end(&[1, 1]).close(&[]);
    assert_eq!(game.corps_is("britain", "I"), "6 infantry in Home");
}
