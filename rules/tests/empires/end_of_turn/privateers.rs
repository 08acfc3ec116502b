//! Privateers: raids, escorts, blockades, fire and damage.

use privateer_rules::empires::Unit::Frigate;

use crate::setup::{Game, first_release};

fn raider() -> Game {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Eastern Seaboard").play("/raid from:Dart target:America North (USA)");
    game
}

fn duel() -> Game {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Baltic").privateer("Yankee", "Baltic");
    game
}

#[test]
fn a_raid_destroys_a_die_of_dollars_and_only_a_six_pays() {
    for die in 1..=6 {
        let mut game = raider();
        game.end(&[die]);
        assert_eq!(game.lost("America North (USA)"), u16::from(die));
        assert_eq!(game.purse("britain").money, 100 + u16::from(die == 6));
        assert_eq!(game.power("britain").points, u16::from(die));
    }
}

#[test]
fn a_mission_stands_until_the_ship_sails() {
    let mut game = raider();
    game.end(&[2]).close(&[]).refuses("/raid from:Dart target:America North (USA)", 6, "already");
    game.end(&[3]);
    assert_eq!(game.lost("America North (USA)"), 3);
    game.close(&[]).play("/sail from:Dart to:North Atlantic").end(&[]);
    assert_eq!(game.lost("America North (USA)"), 0);
}

#[test]
fn no_trade_loses_more_than_it_is_worth() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Baltic").privateer("Lively", "Baltic");
    game.play("/raid from:Dart target:America Baltic").play("/raid from:Lively target:America Baltic").end(&[5, 4]);
    assert_eq!((game.lost("America Baltic (USA)"), game.power("britain").points), (6, 6));
}

#[test]
fn the_peruvian_sea_exposes_five_dollars_of_the_gold_convoy() {
    let mut game = Game::at_sea();
    for (name, sea) in [("Dart", "Peruvian Sea"), ("Wolverine", "Peruvian Sea"), ("Lively", "Caribbean")] {
        game.privateer(name, sea).play(&format!("/raid from:{name} target:Gold"));
    }
    game.end(&[4, 4, 3]);
    assert_eq!(game.lost("Gold Convoy (Spain)"), 4 + 1 + 3);
}

#[test]
fn an_escort_anywhere_cancels_a_raid_on_four_or_more_and_joins_the_fight() {
    let mut game = raider();
    game.privateer("Yankee", "North Atlantic").turn("usa").play("/escort from:Yankee target:America North");
    game.turn("britain");
    let mut foiled = game.clone();
    foiled.end(&[4, 1, 6, 2]);
    assert_eq!(foiled.lost("America North (USA)"), 0);
    assert_eq!(foiled.privateer_is("Dart"), "Eastern Seaboard, disabled");
    game.end(&[3, 5, 6, 1]);
    assert_eq!(game.lost("America North (USA)"), 5);
    assert_eq!(game.privateer_is("Yankee"), "North Atlantic, disabled");
}

#[test]
fn every_escort_of_the_trade_rolls_and_no_other() {
    let mut game = raider();
    game.turn("usa");
    for (name, trade) in [("Chasseur", "America North"), ("Yankee", "America North"), ("Rossie", "America Baltic")] {
        game.privateer(name, "North Atlantic").play(&format!("/escort from:{name} target:{trade}"));
    }
    // Two escort dice; Dart picks the second of two targets and fires; both escorts fire back.
    game.turn("britain").end(&[1, 4, 2, 6, 1, 1]);
    assert_eq!(game.lost("America North (USA)"), 0);
    assert_eq!(game.privateer_is("Yankee"), "North Atlantic, disabled");
}

#[test]
fn a_six_disables_and_a_hunter_needs_only_a_five() {
    for (hunts, die, after) in
        [(false, 5, "Baltic"), (false, 6, "Baltic, disabled"), (true, 4, "Baltic"), (true, 5, "Baltic, disabled")]
    {
        let mut game = duel();
        if hunts {
            game.play("/hunt from:Dart");
        }
        game.end(&[die, 5]);
        assert_eq!((game.privateer_is("Yankee").as_str(), game.privateer_is("Dart").as_str()), (after, "Baltic"));
        assert_eq!(game.power("britain").points, if after == "Baltic" { 0 } else { 10 });
    }
}

#[test]
fn fire_is_simultaneous_and_two_hits_sink() {
    let mut game = duel();
    // The last die is Yankee's shot, at the first of two targets; then Dart rolls for her damage.
    game.privateer("Lively", "Baltic").end(&[6, 6, 1, 6, 2]);
    assert_eq!([game.privateer_is("Yankee"), game.privateer_is("Dart")], ["sunk", "Baltic, disabled"]);
    assert_eq!([game.power("britain").points, game.power("usa").points], [20, 10]);
}

#[test]
fn a_disabled_privateer_draws_the_fire_never_returns_it_and_sinks_to_a_hit() {
    let mut game = duel();
    game.privateer("Rossie", "Baltic").disable("Rossie").end(&[6, 1]);
    assert_eq!([game.privateer_is("Rossie"), game.privateer_is("Yankee")], ["sunk", "Baltic"]);
}

#[test]
fn privateers_at_peace_or_in_port_do_not_fight() {
    let mut game = Game::bare("campaign");
    game.privateer("Dart", "Eastern Seaboard").privateer("Yankee", "Eastern Seaboard").end(&[]);
    game.war("usa", "britain").privateer("Yankee", "New York").turn("britain").end(&[]);
}

#[test]
fn a_disabled_privateer_sails_but_cannot_attack_and_sinks_on_a_one() {
    for (die, after) in [(1, "sunk"), (2, "Indian Ocean, disabled")] {
        let mut game = Game::at_sea();
        game.privateer("Dart", "Atlantic Europe").disable("Dart").play("/sail from:Dart to:Indian Ocean");
        game.refuses("/raid from:Dart target:Persia", 17, "disabled").refuses(
            "/hunt from:Dart",
            17,
            "escort or blockade",
        );
        assert_eq!(game.end(&[die]).privateer_is("Dart"), after);
    }
}

#[test]
fn repair_takes_a_whole_turn_in_port() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Baltic").disable("Dart").play("/sail from:Dart to:Portsmouth").end(&[]);
    assert_eq!(game.close(&[]).privateer_is("Dart"), "Portsmouth, disabled");
    assert_eq!(game.end(&[]).privateer_is("Dart"), "Portsmouth");
}

#[test]
fn a_blockade_costs_two_dollars_once_a_port() {
    let mut game = Game::at_sea();
    for (name, port) in [("Dart", "New York"), ("Wolverine", "New York"), ("Lively", "Carolinas")] {
        game.privateer(name, "Eastern Seaboard").play(&format!("/blockade from:{name} target:{port}"));
    }
    assert_eq!(game.end(&[]).lost("America North (USA)"), 4);
    assert_eq!(game.close(&[]).end(&[]).lost("America North (USA)"), 4);
}

#[test]
fn a_privateer_runs_a_blockade_of_any_kind_on_three_and_a_fleet_on_four() {
    let (mut by_privateer, mut by_fleet) = (Game::at_sea(), Game::at_sea());
    by_privateer.privateer("Dart", "Caribbean").play("/blockade from:Dart target:Mexico");
    by_fleet.fleet("britain", "I", "Caribbean", &[(Frigate, 3)]).play("/blockade from:Fleet I target:Mexico");
    for game in [&mut by_privateer, &mut by_fleet] {
        game.turn("spain").privateer("Rayo", "Mexico").privateer("Tigre", "Sargasso");
        assert_eq!(game.clone().roll("/sail from:Rayo to:Sargasso", &[3]).privateer_is("Rayo"), "Sargasso");
        assert_eq!(game.roll("/sail from:Rayo to:Sargasso", &[2]).privateer_is("Rayo"), "Mexico");
        game.refuses("/sail from:Rayo to:Sargasso", 7, "had its move");
        assert_eq!(game.clone().roll("/sail from:Tigre to:Mexico", &[3]).privateer_is("Tigre"), "Mexico");
        assert_eq!(game.roll("/sail from:Tigre to:Mexico", &[2]).privateer_is("Tigre"), "Caribbean");
    }
    by_fleet.fleet("spain", "I", "Mexico", &[(Frigate, 3)]);
    for (die, after) in [(3, "3 frigates in Mexico"), (4, "3 frigates in Sargasso")] {
        assert_eq!(by_fleet.clone().roll("/sail from:Fleet I to:Sargasso", &[die]).fleet_is("spain", "I"), after);
    }
    // A fleet in the port shuts the box, so no privateer can keep it in.
    by_privateer.fleet("spain", "I", "Mexico", &[(Frigate, 3)]).play("/sail from:Fleet I to:Sargasso");
}

#[test]
fn a_disabled_privateer_escorts_but_does_not_fire() {
    let mut game = raider();
    game.privateer("Yankee", "North Atlantic").turn("usa").play("/escort from:Yankee target:America North");
    // Hit as an escort, she stays one: she stops the next raid, and only Dart fires.
    game.turn("britain").end(&[4, 6, 1]).turn("britain").end(&[4, 1]).tells("drives off");
    assert_eq!(
        (game.lost("America North (USA)"), game.privateer_is("Yankee").as_str()),
        (0, "North Atlantic, disabled")
    );
    game.turn("usa").play("/escort from:Yankee target:America Baltic");
}

#[test]
fn a_disabled_privateer_blockades_but_destroys_no_trade() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Caribbean").disable("Dart").play("/blockade from:Dart target:Mexico").end(&[2]);
    assert!(game.at.losses.values().all(|losses| losses.this_quarter() == 0));
    game.turn("spain").privateer("Rayo", "Mexico").play("/sail from:Rayo to:Sargasso [2]").tells("is stopped");
}

#[test]
fn being_disabled_ends_a_raid() {
    let mut game = duel();
    game.play("/raid from:Dart target:America Baltic").end(&[2, 1, 6, 2]).turn("britain").end(&[2]);
    assert_eq!(game.lost("America Baltic (USA)"), 2);
}

#[test]
fn without_the_key_a_disabled_privateer_has_no_mission() {
    let mut game = Game::start(&first_release("trade-war"), &[]);
    game.privateer("Dart", "Baltic").privateer("Yankee", "Baltic").play("/escort from:Dart target:Baltic");
    game.end(&[1, 6, 2]).turn("britain").refuses("/escort from:Dart target:Baltic", 17, "leave it there");
    assert!(game.at.vessels().all(|(_, station)| station.mission.is_none()));
}
