//! Building, arrival, transfers and leaders' posts.

use std::collections::HashSet;

use privateer_rules::empires::Unit::{Cavalry, Frigate, Infantry};
use privateer_rules::empires::{Empires, Event};
use privateer_rules::empires::{Force, Purse};

use crate::setup::Game;
use crate::setup::first_release;

#[test]
fn each_unit_has_its_price_and_its_time() {
    for (unit, money, manpower, turns) in [
        ("privateer", 7, 1, 1),
        ("infantry", 3, 2, 1),
        ("light cavalry", 12, 2, 2),
        ("cavalry", 15, 2, 2),
        ("guard", 9, 2, 2),
        ("frigate to:Fleet I", 7, 1, 2),
        ("transport to:Fleet I", 7, 1, 2),
        ("ship of the line to:Fleet I", 10, 1, 4),
        ("heavy ship to:Fleet I", 15, 1, 4),
    ] {
        let mut game = Game::bare("campaign");
        game.play(&format!("/build unit:{unit}"));
        assert_eq!(*game.purse("britain"), Purse { money: 100 - money, manpower: 10 - manpower }, "{unit}");
        let pieces = |game: &Game| game.at.vessels().count() + game.at.corps.present().count();
        assert_eq!((1..=4).find(|_| pieces(game.close(&[])) == 1), Some(turns), "{unit}");
    }
}

#[test]
fn nobody_buys_heavy_cavalry() {
    let game = Game::at_war();
    assert!(game.refusal("/build unit:heavy cavalry to:Ohio").reason.contains("There is no unit called"));
}

#[test]
fn a_side_has_six_privateers_at_most() {
    let mut game = Game::bare("campaign");
    game.privateer("Dart", "Baltic").play("/build unit:privateer count:4").play("/build unit:privateer to:Nova Scotia");
    game.refuses("/build unit:privateer", 19, "at most 6");
    assert_eq!(game.close(&[]).at.privateers.present().count(), 6);
}

#[test]
fn a_trade_war_builds_one_privateer_or_frigate_a_turn() {
    let mut game = Game::at_sea();
    game.refuses("/build unit:heavy", 1, "privateer or a frigate").refuses(
        "/march from:Corps I to:Ohio",
        1,
        "only ships",
    );
    game.play("/build unit:frigate").refuses("/build unit:privateer", 19, "0 MP");
    game.close(&[]).close(&[]).refuses("/build unit:privateer count:2", 19, "and 1 MP");
    assert_eq!(game.fleet_is("britain", "I"), "1 frigate in Portsmouth");
}

#[test]
fn the_tables_limit_what_is_built() {
    let mut game = Game::bare("campaign");
    game.turn("usa").refuses("/build unit:frigate to:Fleet I", 21, "room for 0 frigates");
    game.play("/build unit:guard to:Ohio count:4").refuses("/build unit:guard to:Ohio", 21, "room for 0 guards");
    game.refuses("/build unit:infantry to:Quebec", 20, "that you own");
    game.year(1795).play("/build unit:frigate to:Fleet I");
    game.turn("spain").refuses("/build unit:guard to:Mexico", 21, "New Spain have room for 0 guards");
    game.turn("france").refuses("/build unit:infantry to:Ohio", 20, "Build them in Brest");
}

#[test]
fn troops_fill_the_first_corps_there_then_a_new_one_and_wait_while_the_province_is_occupied() {
    let mut game = Game::at_war();
    game.infantry("usa", "II", "Ohio", 15).play("/build unit:infantry to:Ohio count:3");
    let mut occupied = game.clone();
    game.turn("france").close(&[]).turn("france").end(&[]);
    assert_eq!([game.corps_is("usa", "II"), game.corps_is("usa", "I")], ["16 infantry in Ohio", "2 infantry in Ohio"]);
    occupied.infantry("usa", "II", "Georgia", 1).infantry("canada", "I", "Ohio", 1).depot("canada", "Ohio");
    occupied.close(&[]).turn("france").end(&[]);
    assert!(occupied.state().prompt(occupied.seat()).contains("to arrive: 3 infantry"));
}

#[test]
fn ships_join_their_fleet_anywhere_and_use_another_port_if_the_home_port_is_lost() {
    let mut game = Game::at_war();
    game.fleet("usa", "I", "Caribbean", &[(Frigate, 3)])
        .play("/build unit:frigate to:Fleet I")
        .play("/build unit:privateer");
    game.infantry("canada", "I", "Washington", 1)
        .depot("canada", "Washington")
        .close(&[])
        .close(&[])
        .turn("france")
        .end(&[]);
    assert_eq!([game.fleet_is("usa", "I"), game.privateer_is("Chasseur")], ["4 frigates in Caribbean", "New England"]);
}

#[test]
fn a_transfer_needs_one_place_and_room() {
    let mut game = Game::at_war();
    game.troops("usa", "I", "Ohio", &[(Infantry, 20), (Cavalry, 2)]).infantry("usa", "II", "Georgia", 1);
    game.refuses("/transfer from:Corps I to:Corps II unit:infantry count:1", 21, "apart");
    game.refuses("/transfer from:Corps I to:Corps IV unit:cavalry", 21, "holds 14 infantry");
    game.refuses("/transfer from:Corps I to:Corps IV unit:infantry count:15", 21, "holds 14 infantry");
    game.play("/transfer from:Corps I to:Corps IV unit:infantry count:14")
        .play("/transfer from:Corps I to:Cavalry unit:cav");
    assert_eq!(
        ["I", "IV", "C"].map(|it| game.corps_is("usa", it)),
        ["6 infantry in Ohio", "14 infantry in Ohio", "2 cavalry in Ohio"]
    );
    game.refuses("/transfer from:Corps IV to:Corps V", 21, "cannot pass them on");
    game.year(1790).refuses("/transfer from:Corps I to:Corps VI", 21, "not to be had");
}

#[test]
fn a_transfer_leaves_no_fleet_of_one_or_two_and_gives_no_second_move() {
    let mut game = Game::at_war();
    game.fleet("usa", "I", "New York", &[(Frigate, 6)]).play("/sail from:Fleet I to:Caribbean");
    for count in [2, 4] {
        game.refuses(&format!("/transfer from:Fleet I to:Fleet II unit:frigate count:{count}"), 21, "1 or 2 ships");
    }
    game.play("/transfer from:Fleet I to:Fleet II unit:frigate count:3");
    game.refuses("/sail from:Fleet II to:New York", 7, "had its move");
}

#[test]
fn leaders_follow_a_whole_corps_except_decatur_and_serve_only_in_their_years() {
    let mut game = Game::at_war();
    game.troops("usa", "USMC", "Ohio", &[(Cavalry, 1)])
        .play("/lead leader:Scott to:USMC")
        .play("/lead leader:Decatur to:USMC");
    game.play("/transfer from:USMC to:Corps I");
    assert_eq!([game.post_of("Scott"), game.post_of("Decatur")], [Some(Force::Corps(game.corps_id("usa", "I"))), None]);
    game.refuses("/lead leader:Washington to:Corps I", 27, "does not serve you in 1812");
    game.turn("spain").refuses("/lead leader:Scott to:Corps I", 27, "no named leaders");
}

#[test]
fn leaders_come_and_go_as_their_years_begin() {
    let mut game = Game::new("campaign");
    game.year(1800).at.round -= 1;
    assert!(game.post_of("Washington").is_some());
    assert_eq!(game.close(&[]).tells("Washington leaves the service").post_of("Washington"), None);
    game.year(1801).at.round -= 1;
    game.close(&[]).tells("Jackson enters service");
}

/// Sinks one of Britain's privateers, builds another, and tells its name.
fn replace(game: &mut Game, name: &str) -> String {
    game.purse("britain").money = 7;
    game.at.round = 1;
    game.privateer(name, "Baltic").disable(name).play("/build unit:privateer").end(&[1]).end(&[]);
    let launched = game.events.iter().rev().find_map(|event| match event.of::<Empires>()? {
        Event::Launched { privateer, .. } => Some(*privateer),
        _ => None,
    });
    game.game().commissions()[launched.unwrap()].name.clone()
}

#[test]
fn a_sunk_privateers_name_is_given_again_only_after_all_the_others() {
    let (mut game, mut names) = (Game::bare("trade-war"), vec!["Retaliation".to_owned()]);
    for last in 0..13 {
        names.push(replace(&mut game, &names[last]));
    }
    assert_eq!(names[..12].iter().collect::<HashSet<_>>().len(), 12);
    assert_eq!(names[12..], names[..2]);
}

#[test]
fn with_no_spare_names_the_first_free_name_is_given() {
    assert_eq!(replace(&mut Game::start(&first_release("trade-war"), &[]), "Dart"), "Dart");
}
