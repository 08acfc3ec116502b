//! Fleets: against privateers, trade and each other, and in home waters.

use privateer_rules::empires::Unit::{Frigate, Heavy, ShipOfTheLine, Transport};

use crate::table::{Table, square};

#[test]
fn one_powers_fleet_shuts_a_box_to_the_others_even_from_port() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Eastern Seaboard").order("/raid from:Dart target:America Baltic");
    table.fleet("usa", "I", "New York", &[(Frigate, 3)]).refuses("/hunt from:Dart", 10, "A fleet of USA");
    // Her raid is suspended, and she starts no fight; but she is fired on, without reply.
    table.privateer("Yankee", "Eastern Seaboard").end(&[]).turn("usa").order("/hunt from:Yankee").end(&[4]);
    table.turn("usa").order("/sail from:Yankee to:Sargasso").order("/sail from:Fleet I to:Caribbean");
    assert_eq!(table.turn("britain").end(&[3]).lost("America Baltic (USA)"), 3);
}

#[test]
fn fleets_of_two_powers_shut_a_box_to_all_even_in_peace() {
    let mut table = Table::bare("campaign");
    table.privateer("Dart", "Atlantic Europe").fleet("britain", "I", "Portsmouth", &[(Frigate, 3)]);
    table.fleet("britain", "II", "Atlantic Europe", &[(Frigate, 3)]).order("/escort from:Dart target:Bombay");
    table.fleet("france", "I", "Brest", &[(Frigate, 3)]).refuses("/escort from:Dart target:Bengal", 10, "two powers");
}

#[test]
fn a_privateer_never_fires_on_a_fleet_and_a_fleet_attacks_only_if_it_hunts() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Caribbean").fleet("spain", "I", "Caribbean", &[(Frigate, 3)]).end(&[]).close(&[]);
    assert_eq!([table.log_of("Dart"), table.fleet_is("spain", "I")], ["Caribbean", "3 frigates in Caribbean"]);
}

#[test]
fn each_frigate_that_rolls_a_six_sinks_a_privateer_outright() {
    let mut table = Table::at_sea();
    table.fleet("britain", "I", "Caribbean", &[(Frigate, 3), (ShipOfTheLine, 2), (Heavy, 1), (Transport, 1)]);
    table.privateer("Chasseur", "Caribbean").privateer("Yankee", "Caribbean").privateer("Rossie", "Caribbean");
    // Three frigates; then the third of three victims, and the first of the two that are left.
    table.privateer("Rayo", "Mexico").order("/hunt from:Fleet I").end(&[6, 5, 6, 3, 1]);
    assert_eq!(
        ["Chasseur", "Yankee", "Rossie", "Rayo"].map(|it| table.log_of(it)),
        ["sunk", "Caribbean", "sunk", "Mexico"]
    );
    assert_eq!(table.power("britain").points, 20);
    table.turn("britain").fleet("britain", "I", "Baltic", &[(Heavy, 3)]).refuses("/hunt from:Fleet I", 9, "frigates");
    table.refuses("/escort from:Fleet I target:Baltic", 9, "Only a privateer");
}

#[test]
fn a_fleet_raids_at_minus_two_four_and_six_and_wins_no_prize() {
    for (unit, penalty) in [(Frigate, 2), (ShipOfTheLine, 4), (Heavy, 4), (Transport, 6)] {
        for die in 1..=6u8 {
            let mut table = Table::at_sea();
            table.fleet("britain", "I", "North Atlantic", &[(unit, 2)]);
            table.order("/raid from:Fleet I target:America North (USA)").end(&[die, die]);
            assert_eq!(table.lost("America North (USA)"), 2 * u16::from(die.saturating_sub(penalty)), "{unit:?} {die}");
            assert_eq!(table.purse("britain").money, 100);
        }
    }
}

#[test]
fn no_escort_stops_a_fleet_and_a_low_die_takes_nothing_from_a_high_one() {
    let mut table = Table::at_sea();
    table.privateer("Yankee", "Eastern Seaboard").turn("usa").order("/escort from:Yankee target:America North");
    table.turn("britain").fleet("britain", "I", "North Atlantic", &[(Frigate, 2)]);
    table.order("/raid from:Fleet I target:America North (USA)").end(&[1, 6]);
    assert_eq!(table.lost("America North (USA)"), 4);
}

#[test]
fn a_battle_sinks_the_weakest_first_and_sends_the_loser_to_port() {
    let mut table = Table::bare("campaign");
    table.war("britain", "france").fleet("britain", "I", "Mediterranean", &[(ShipOfTheLine, 7), (Heavy, 2)]);
    table.fleet("france", "I", "Mediterranean", &[(Frigate, 2), (ShipOfTheLine, 4), (Transport, 2)]);
    // 5% of 20 for each of 4+1 pips is 5: two frigates and a ship of the line, with 1 over. 5% of 10 for 3 rounds to 2.
    table.end(&[4, 3]);
    assert_eq!(table.fleet_is("france", "I"), "2 transports and 3 ships of the line in Toulon");
    assert_eq!(table.fleet_is("britain", "I"), "6 ships of the line and 2 heavy ships in Mediterranean");
    assert_eq!([table.power("britain").square, table.power("france").square], [square("N7"), square("I10")]);
}

#[test]
fn equal_losses_leave_both_fleets_at_sea_and_win_glory() {
    let mut table = Table::at_sea();
    table
        .fleet("britain", "I", "Baltic", &[(Frigate, 10)])
        .fleet("spain", "I", "Baltic", &[(Frigate, 10)])
        .end(&[3, 4]);
    assert_eq!([table.fleet_is("britain", "I"), table.fleet_is("spain", "I")], ["8 frigates in Baltic"; 2]);
    assert_eq!([table.power("britain").points, table.power("spain").points], [20, 20]);
}

#[test]
fn a_beaten_fleet_does_not_carry_out_its_mission_and_one_in_port_is_safe() {
    let mut table = Table::at_sea();
    table.fleet("britain", "I", "Caribbean", &[(Frigate, 3)]).fleet("spain", "I", "Mexico", &[(Heavy, 9)]);
    table.order("/raid from:Fleet I target:Gold").clone().end(&[1, 1, 1]);
    table.fleet("spain", "I", "Caribbean", &[(Heavy, 9)]).end(&[1, 1]);
    assert_eq!(table.fleet_is("britain", "I"), "2 frigates in Portsmouth");
}

#[test]
fn the_better_admiral_adds_one() {
    for (admiral, roll) in [(None, "USA's Fleet I [3]"), (Some("Rodgers"), "[3+1]"), (Some("Decatur"), "[3+1]")] {
        let mut table = Table::at_war();
        table.fleet("usa", "I", "Caribbean", &[(Frigate, 3)]).fleet("britain", "I", "Caribbean", &[(Frigate, 3)]);
        if let Some(admiral) = admiral {
            table.order(&format!("/lead leader:{admiral} to:Fleet I"));
        }
        table.end(&[3, 2]).tells(roll).tells("Britain's Fleet I [2+1]");
    }
}

/// The USA's turn as it begins, with so many ships in Washington against so many of Canada's in port.
fn home_waters(own: u16, hostile: u16) -> Table {
    let mut table = Table::at_war();
    table.fleet("usa", "I", "Washington", &[(Frigate, own)]).fleet("usa", "II", "Arabian Sea", &[(Frigate, 9)]);
    table.fleet("canada", "I", "Quebec", &[(Transport, hostile)]).fleet("new-spain", "I", "Mexico", &[(Heavy, 9)]);
    table
        .fleet("britain", "I", "Portsmouth", &[(Heavy, 9)])
        .privateer("Dart", "Quebec")
        .privateer("Yankee", "New York");
    table.turn("france").end(&[]);
    table
}

#[test]
fn american_fleets_leave_america_only_while_they_outnumber_the_enemy_there() {
    home_waters(5, 4).order("/sail from:Fleet I to:Sargasso");
    let mut level = home_waters(4, 4);
    level.refuses("/sail from:Fleet I to:Sargasso", 11, "Keep to North Atlantic, Eastern Seaboard or Caribbean");
    level.order("/sail from:Fleet I to:Caribbean").order("/sail from:Yankee to:Baltic");
    assert_eq!(level.fleet_is("usa", "II"), "9 frigates in Arabian Sea");
    level.order("/sail from:Fleet II to:Andaman Sea");
}

#[test]
fn outnumbered_american_fleets_must_return() {
    let mut table = home_waters(3, 4);
    assert_eq!(table.fleet_is("usa", "II"), "9 frigates in Equatorial Atlantic");
    table.refuses("/sail from:Fleet II to:Indian Ocean", 7, "had its move").end(&[]).turn("france").end(&[]);
    assert_eq!(table.fleet_is("usa", "II"), "9 frigates in Caribbean");
}
