//! Sailing and missions (rules 7 to 11).

use privateer_rules::empires::Unit::{Frigate, Heavy, Transport};

use crate::setup::Game;

#[test]
fn a_move_is_three_boxes_once_a_turn_and_ends_only_in_ones_own_port() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Portsmouth");
    game.refuses("/sail from:Dart to:Arabian Sea", 7, "4 boxes away, and a move is 3. Sail to Indian Ocean");
    game.refuses("/sail from:Dart to:Brest", 7, "lie off it, in Atlantic Europe");
    game.play("/sail from:Dart to:Indian Ocean").refuses("/sail from:Dart to:Bombay", 7, "next turn");
    game.end(&[]).turn("britain").play("/sail from:Dart to:Bombay");
    assert_eq!(game.privateer_is("Dart"), "Bombay");
    game.refuses("/hunt from:Dart", 9, "in port");
}

#[test]
fn the_magellan_strait_disables_a_privateer_on_a_one_but_no_fleet() {
    for (to, die, after) in [
        ("Magellan Strait", 1, "Magellan Strait, disabled"),
        ("Magellan Strait", 2, "Magellan Strait"),
        ("Peruvian Sea", 1, "Peruvian Sea, disabled"),
    ] {
        let mut game = Game::at_sea();
        game.privateer("Dart", "Portsmouth").roll(&format!("/sail from:Dart to:{to}"), &[die]);
        assert_eq!(game.privateer_is("Dart"), after);
    }
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Portsmouth", &[(Frigate, 3)]).play("/sail from:Fleet I to:Magellan Strait");
    game.privateer("Dart", "Magellan Strait").play("/sail from:Dart to:Peruvian Sea");
    game.privateer("Lively", "Equatorial Atlantic").play("/sail from:Lively to:South-eastern Atlantic");
}

#[test]
fn missions_need_a_war_and_the_right_box() {
    let mut game = Game::bare("campaign");
    game.privateer("Dart", "Baltic").refuses("/raid from:Dart target:America Baltic", 9, "at war");
    game.refuses("/hunt from:Dart", 9, "Declare war");
    game.play("/escort from:Dart target:Baltic");
    game.privateer("Lively", "Eastern Seaboard").refuses("/blockade from:Lively target:New York", 9, "at war");
    game.war("britain", "usa").refuses("/raid from:Dart target:America South (USA)", 9, "Mediterranean");
    game.refuses("/escort from:Dart target:America Baltic (USA)", 9, "your own");
    game.refuses("/blockade from:Dart target:New York", 9, "from Eastern Seaboard");
    game.play("/blockade from:Lively target:New York").play("/raid from:Dart target:America Baltic");
}

#[test]
fn one_powers_fleet_shuts_a_box_to_the_others_even_from_port() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Eastern Seaboard").play("/raid from:Dart target:America Baltic");
    game.fleet("usa", "I", "New York", &[(Frigate, 3)]).refuses("/hunt from:Dart", 10, "A fleet of USA");
    // Her raid is suspended, and she starts no fight; but she is fired on, without reply.
    game.privateer("Yankee", "Eastern Seaboard").end(&[]).turn("usa").play("/hunt from:Yankee").end(&[4]);
    game.turn("usa").play("/sail from:Yankee to:Sargasso").play("/sail from:Fleet I to:Caribbean");
    assert_eq!(game.turn("britain").end(&[3]).lost("America Baltic (USA)"), 3);
}

#[test]
fn fleets_of_two_powers_shut_a_box_to_all_even_in_peace() {
    let mut game = Game::bare("campaign");
    game.privateer("Dart", "Atlantic Europe").fleet("britain", "I", "Portsmouth", &[(Frigate, 3)]);
    game.fleet("britain", "II", "Atlantic Europe", &[(Frigate, 3)]).play("/escort from:Dart target:Bombay");
    game.fleet("france", "I", "Brest", &[(Frigate, 3)]).refuses("/escort from:Dart target:Bengal", 10, "two powers");
}

#[test]
fn a_privateer_never_fires_on_a_fleet_and_a_fleet_attacks_only_if_it_hunts() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Caribbean").fleet("spain", "I", "Caribbean", &[(Frigate, 3)]).end(&[]).close(&[]);
    assert_eq!([game.privateer_is("Dart"), game.fleet_is("spain", "I")], ["Caribbean", "3 frigates in Caribbean"]);
}

/// The USA's turn as it begins, with so many ships in Washington against so many of Canada's in port.
fn home_waters(own: u16, hostile: u16) -> Game {
    let mut game = Game::at_war();
    game.fleet("usa", "I", "Washington", &[(Frigate, own)]).fleet("usa", "II", "Arabian Sea", &[(Frigate, 9)]);
    game.fleet("canada", "I", "Quebec", &[(Transport, hostile)]).fleet("new-spain", "I", "Mexico", &[(Heavy, 9)]);
    game.fleet("britain", "I", "Portsmouth", &[(Heavy, 9)]).privateer("Dart", "Quebec").privateer("Yankee", "New York");
    game.turn("france").end(&[]);
    game
}

#[test]
fn american_fleets_leave_america_only_while_they_outnumber_the_enemy_there() {
    home_waters(5, 4).play("/sail from:Fleet I to:Sargasso");
    let mut level = home_waters(4, 4);
    level.refuses("/sail from:Fleet I to:Sargasso", 11, "Keep to North Atlantic, Eastern Seaboard or Caribbean");
    level.play("/sail from:Fleet I to:Caribbean").play("/sail from:Yankee to:Baltic");
    assert_eq!(level.fleet_is("usa", "II"), "9 frigates in Arabian Sea");
    level.play("/sail from:Fleet II to:Andaman Sea");
}

#[test]
fn outnumbered_american_fleets_must_return() {
    let mut game = home_waters(3, 4);
    assert_eq!(game.fleet_is("usa", "II"), "9 frigates in Equatorial Atlantic");
    game.refuses("/sail from:Fleet II to:Indian Ocean", 7, "had its move");
    game.end(&[]).turn("france").end(&[]);
    assert_eq!(game.fleet_is("usa", "II"), "9 frigates in Caribbean");
}
