//! Fleets: against privateers, trade and each other.

use privateer_rules::empires::Unit::{Frigate, Heavy, ShipOfTheLine, Transport};

use crate::setup::{Game, square};

#[test]
fn each_frigate_that_rolls_a_six_sinks_a_privateer_outright() {
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Caribbean", &[(Frigate, 3), (ShipOfTheLine, 2), (Heavy, 1), (Transport, 1)]);
    game.privateer("Chasseur", "Caribbean").privateer("Yankee", "Caribbean").privateer("Rossie", "Caribbean");
    // Three frigates; then the third of three victims, and the first of the two that are left.
    game.privateer("Rayo", "Mexico").play("/hunt from:Fleet I").end(&[6, 5, 6, 3, 1]);
    assert_eq!(
        ["Chasseur", "Yankee", "Rossie", "Rayo"].map(|it| game.privateer_is(it)),
        ["sunk", "Caribbean", "sunk", "Mexico"]
    );
    assert_eq!(game.power("britain").points, 20);
    game.turn("britain").fleet("britain", "I", "Baltic", &[(Heavy, 3)]).refuses("/hunt from:Fleet I", 9, "frigates");
    game.refuses("/escort from:Fleet I target:Baltic", 9, "Only a privateer");
}

#[test]
fn a_fleet_raids_at_minus_two_four_and_six_and_wins_no_prize() {
    for (unit, penalty) in [(Frigate, 2), (ShipOfTheLine, 4), (Heavy, 4), (Transport, 6)] {
        for die in 1..=6u8 {
            let mut game = Game::at_sea();
            game.fleet("britain", "I", "North Atlantic", &[(unit, 2)]);
            game.play("/raid from:Fleet I target:America North (USA)").end(&[die, die]);
            assert_eq!(game.lost("America North (USA)"), 2 * u16::from(die.saturating_sub(penalty)), "{unit:?} {die}");
            assert_eq!(game.purse("britain").money, 100);
        }
    }
}

#[test]
fn no_escort_stops_a_fleet_and_a_low_die_takes_nothing_from_a_high_one() {
    let mut game = Game::at_sea();
    game.privateer("Yankee", "Eastern Seaboard").turn("usa").play("/escort from:Yankee target:America North");
    game.turn("britain").fleet("britain", "I", "North Atlantic", &[(Frigate, 2)]);
    game.play("/raid from:Fleet I target:America North (USA)").end(&[1, 6]);
    assert_eq!(game.lost("America North (USA)"), 4);
}

#[test]
fn a_battle_sinks_the_weakest_first_and_sends_the_loser_to_port() {
    let mut game = Game::bare("campaign");
    game.war("britain", "france").fleet("britain", "I", "Mediterranean", &[(ShipOfTheLine, 7), (Heavy, 2)]);
    game.fleet("france", "I", "Mediterranean", &[(Frigate, 2), (ShipOfTheLine, 4), (Transport, 2)]);
    // 5% of 20 for each of 4+1 pips is 5: two frigates and a ship of the line, with 1 over. 5% of 10 for 3 rounds to 2.
    game.end(&[4, 3]);
    assert_eq!(game.fleet_is("france", "I"), "2 transports and 3 ships of the line in Toulon");
    assert_eq!(game.fleet_is("britain", "I"), "6 ships of the line and 2 heavy ships in Mediterranean");
    assert_eq!([game.power("britain").square, game.power("france").square], [square("N7"), square("I10")]);
}

#[test]
fn equal_losses_leave_both_fleets_at_sea_and_win_glory() {
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Baltic", &[(Frigate, 10)]).fleet("spain", "I", "Baltic", &[(Frigate, 10)]).end(&[3, 4]);
    assert_eq!([game.fleet_is("britain", "I"), game.fleet_is("spain", "I")], ["8 frigates in Baltic"; 2]);
    assert_eq!([game.power("britain").points, game.power("spain").points], [20, 20]);
}

#[test]
fn a_beaten_fleet_does_not_carry_out_its_mission_and_one_in_port_is_safe() {
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Caribbean", &[(Frigate, 3)]).fleet("spain", "I", "Mexico", &[(Heavy, 9)]);
    game.play("/raid from:Fleet I target:Gold").clone().end(&[1, 1, 1]);
    game.fleet("spain", "I", "Caribbean", &[(Heavy, 9)]).end(&[1, 1]);
    assert_eq!(game.fleet_is("britain", "I"), "2 frigates in Portsmouth");
}

#[test]
fn the_better_admiral_adds_one() {
    for (admiral, roll) in [(None, "USA's Fleet I [3]"), (Some("Rodgers"), "[3+1]"), (Some("Decatur"), "[3+1]")] {
        let mut game = Game::at_war();
        game.fleet("usa", "I", "Caribbean", &[(Frigate, 3)]).fleet("britain", "I", "Caribbean", &[(Frigate, 3)]);
        if let Some(admiral) = admiral {
            game.play(&format!("/lead leader:{admiral} to:Fleet I"));
        }
        game.end(&[3, 2]).tells(roll).tells("Britain's Fleet I [2+1]");
    }
}
