//! Privateers: sailing, their four missions, fire and damage.

use privateer_rules::empires::Unit::Frigate;

use crate::table::Table;

fn raider() -> Table {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Eastern Seaboard").order("/raid from:Dart target:America North (USA)");
    table
}

fn duel() -> Table {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Baltic").privateer("Yankee", "Baltic");
    table
}

#[test]
fn a_move_is_three_boxes_once_a_turn_and_ends_only_in_ones_own_port() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Portsmouth");
    table.refuses("/sail from:Dart to:Arabian Sea", 7, "4 boxes away, and a move is 3. Sail to Indian Ocean");
    table.refuses("/sail from:Dart to:Brest", 7, "lie off it, in Atlantic Europe");
    table.order("/sail from:Dart to:Indian Ocean").refuses("/sail from:Dart to:Bombay", 7, "next turn");
    table.end(&[]).turn("britain").order("/sail from:Dart to:Bombay");
    assert_eq!(table.log_of("Dart"), "Bombay");
    table.refuses("/hunt from:Dart", 9, "in port");
}

#[test]
fn the_magellan_strait_disables_a_privateer_on_a_one_but_no_fleet() {
    for (to, die, after) in [
        ("Magellan Strait", 1, "Magellan Strait, disabled"),
        ("Magellan Strait", 2, "Magellan Strait"),
        ("Peruvian Sea", 1, "Peruvian Sea, disabled"),
    ] {
        let mut table = Table::at_sea();
        table.privateer("Dart", "Portsmouth").roll(&format!("/sail from:Dart to:{to}"), &[die]);
        assert_eq!(table.log_of("Dart"), after);
    }
    let mut table = Table::at_sea();
    table.fleet("britain", "I", "Portsmouth", &[(Frigate, 3)]).order("/sail from:Fleet I to:Magellan Strait");
    table.privateer("Dart", "Magellan Strait").order("/sail from:Dart to:Peruvian Sea");
    table.privateer("Lively", "Equatorial Atlantic").order("/sail from:Lively to:South-eastern Atlantic");
}

#[test]
fn a_raid_destroys_a_die_of_dollars_and_only_a_six_pays() {
    for die in 1..=6 {
        let mut table = raider();
        table.end(&[die]);
        assert_eq!(table.lost("America North (USA)"), u16::from(die));
        assert_eq!(table.purse("britain").money, 100 + u16::from(die == 6));
        assert_eq!(table.power("britain").points, u16::from(die));
    }
}

#[test]
fn a_mission_stands_until_the_ship_sails() {
    let mut table = raider();
    table.end(&[2]).close(&[]).refuses("/raid from:Dart target:America North (USA)", 6, "already").end(&[3]);
    assert_eq!(table.lost("America North (USA)"), 3);
    table.close(&[]).order("/sail from:Dart to:North Atlantic").end(&[]);
    assert_eq!(table.lost("America North (USA)"), 0);
}

#[test]
fn no_trade_loses_more_than_it_is_worth() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Baltic").privateer("Lively", "Baltic");
    table.order("/raid from:Dart target:America Baltic").order("/raid from:Lively target:America Baltic").end(&[5, 4]);
    assert_eq!((table.lost("America Baltic (USA)"), table.power("britain").points), (6, 6));
}

#[test]
fn the_peruvian_sea_exposes_five_dollars_of_the_gold_convoy() {
    let mut table = Table::at_sea();
    for (name, sea) in [("Dart", "Peruvian Sea"), ("Wolverine", "Peruvian Sea"), ("Lively", "Caribbean")] {
        table.privateer(name, sea).order(&format!("/raid from:{name} target:Gold"));
    }
    table.end(&[4, 4, 3]);
    assert_eq!(table.lost("Gold Convoy (Spain)"), 4 + 1 + 3);
}

#[test]
fn missions_need_a_war_and_the_right_box() {
    let mut table = Table::bare("campaign");
    table.privateer("Dart", "Baltic").refuses("/raid from:Dart target:America Baltic", 9, "at war");
    table.refuses("/hunt from:Dart", 9, "/war").order("/escort from:Dart target:Baltic");
    table.privateer("Lively", "Eastern Seaboard").refuses("/blockade from:Lively target:New York", 9, "at war");
    table.war("britain", "usa").refuses("/raid from:Dart target:America South (USA)", 9, "Mediterranean");
    table.refuses("/escort from:Dart target:America Baltic (USA)", 9, "your own");
    table.refuses("/blockade from:Dart target:New York", 9, "from Eastern Seaboard");
    table.order("/blockade from:Lively target:New York").order("/raid from:Dart target:America Baltic");
}

#[test]
fn an_escort_anywhere_cancels_a_raid_on_four_or_more_and_joins_the_fight() {
    let mut table = raider();
    table.privateer("Yankee", "North Atlantic").turn("usa").order("/escort from:Yankee target:America North");
    table.turn("britain");
    let mut foiled = table.clone();
    foiled.end(&[4, 1, 6, 2]);
    assert_eq!(foiled.lost("America North (USA)"), 0);
    assert_eq!(foiled.log_of("Dart"), "Eastern Seaboard, disabled");
    table.end(&[3, 5, 6, 1]);
    assert_eq!(table.lost("America North (USA)"), 5);
    assert_eq!(table.log_of("Yankee"), "North Atlantic, disabled");
}

#[test]
fn every_escort_of_the_trade_rolls_and_no_other() {
    let mut table = raider();
    table.turn("usa");
    for (name, trade) in [("Chasseur", "America North"), ("Yankee", "America North"), ("Rossie", "America Baltic")] {
        table.privateer(name, "North Atlantic").order(&format!("/escort from:{name} target:{trade}"));
    }
    // Two escort dice; Dart picks the second of two targets and fires; both escorts fire back.
    table.turn("britain").end(&[1, 4, 2, 6, 1, 1]);
    assert_eq!(table.lost("America North (USA)"), 0);
    assert_eq!(table.log_of("Yankee"), "North Atlantic, disabled");
}

#[test]
fn a_six_disables_and_a_hunter_needs_only_a_five() {
    for (hunts, die, after) in
        [(false, 5, "Baltic"), (false, 6, "Baltic, disabled"), (true, 4, "Baltic"), (true, 5, "Baltic, disabled")]
    {
        let mut table = duel();
        if hunts {
            table.order("/hunt from:Dart");
        }
        table.end(&[die, 5]);
        assert_eq!((table.log_of("Yankee").as_str(), table.log_of("Dart").as_str()), (after, "Baltic"));
        assert_eq!(table.power("britain").points, if after == "Baltic" { 0 } else { 10 });
    }
}

#[test]
fn fire_is_simultaneous_and_two_hits_sink() {
    let mut table = duel();
    // The last die is Yankee's shot, at the first of two targets; then Dart rolls for her damage.
    table.privateer("Lively", "Baltic").end(&[6, 6, 1, 6, 2]);
    assert_eq!([table.log_of("Yankee"), table.log_of("Dart")], ["sunk", "Baltic, disabled"]);
    assert_eq!([table.power("britain").points, table.power("usa").points], [20, 10]);
}

#[test]
fn a_disabled_privateer_draws_the_fire_never_returns_it_and_sinks_to_a_hit() {
    let mut table = duel();
    table.privateer("Rossie", "Baltic").disable("Rossie").end(&[6, 1]);
    assert_eq!([table.log_of("Rossie"), table.log_of("Yankee")], ["sunk", "Baltic"]);
}

#[test]
fn privateers_at_peace_or_in_port_do_not_fight() {
    let mut table = Table::bare("campaign");
    table.privateer("Dart", "Eastern Seaboard").privateer("Yankee", "Eastern Seaboard").end(&[]);
    table.war("usa", "britain").privateer("Yankee", "New York").turn("britain").end(&[]);
}

#[test]
fn a_disabled_privateer_sails_but_cannot_attack_and_sinks_on_a_one() {
    for (die, after) in [(1, "sunk"), (2, "Indian Ocean, disabled")] {
        let mut table = Table::at_sea();
        table.privateer("Dart", "Atlantic Europe").disable("Dart").order("/sail from:Dart to:Indian Ocean");
        table.refuses("/raid from:Dart target:Persia", 17, "disabled").refuses("/hunt from:Dart", 17, "ports");
        assert_eq!(table.end(&[die]).log_of("Dart"), after);
    }
}

#[test]
fn repair_takes_a_whole_turn_in_port() {
    let mut table = Table::at_sea();
    table.privateer("Dart", "Baltic").disable("Dart").order("/sail from:Dart to:Portsmouth").end(&[]);
    assert_eq!(table.close(&[]).log_of("Dart"), "Portsmouth, disabled");
    assert_eq!(table.end(&[]).log_of("Dart"), "Portsmouth");
}

#[test]
fn a_blockade_costs_two_dollars_once_a_port() {
    let mut table = Table::at_sea();
    for (name, port) in [("Dart", "New York"), ("Wolverine", "New York"), ("Lively", "Carolinas")] {
        table.privateer(name, "Eastern Seaboard").order(&format!("/blockade from:{name} target:{port}"));
    }
    assert_eq!(table.end(&[]).lost("America North (USA)"), 4);
    assert_eq!(table.close(&[]).end(&[]).lost("America North (USA)"), 4);
}

#[test]
fn a_privateer_runs_a_blockade_of_any_kind_on_three_and_a_fleet_on_four() {
    let (mut by_privateer, mut by_fleet) = (Table::at_sea(), Table::at_sea());
    by_privateer.privateer("Dart", "Caribbean").order("/blockade from:Dart target:Mexico");
    by_fleet.fleet("britain", "I", "Caribbean", &[(Frigate, 3)]).order("/blockade from:Fleet I target:Mexico");
    for table in [&mut by_privateer, &mut by_fleet] {
        table.turn("spain").privateer("Rayo", "Mexico").privateer("Tigre", "Sargasso");
        assert_eq!(table.clone().roll("/sail from:Rayo to:Sargasso", &[3]).log_of("Rayo"), "Sargasso");
        assert_eq!(table.roll("/sail from:Rayo to:Sargasso", &[2]).log_of("Rayo"), "Mexico");
        table.refuses("/sail from:Rayo to:Sargasso", 7, "had its move");
        assert_eq!(table.clone().roll("/sail from:Tigre to:Mexico", &[3]).log_of("Tigre"), "Mexico");
        assert_eq!(table.roll("/sail from:Tigre to:Mexico", &[2]).log_of("Tigre"), "Caribbean");
    }
    by_fleet.fleet("spain", "I", "Mexico", &[(Frigate, 3)]);
    for (die, after) in [(3, "3 frigates in Mexico"), (4, "3 frigates in Sargasso")] {
        assert_eq!(by_fleet.clone().roll("/sail from:Fleet I to:Sargasso", &[die]).fleet_is("spain", "I"), after);
    }
    // A fleet in the port shuts the box, so no privateer can keep it in.
    by_privateer.fleet("spain", "I", "Mexico", &[(Frigate, 3)]).order("/sail from:Fleet I to:Sargasso");
}
