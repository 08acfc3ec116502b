//! Carrying on, and passing over a power with nothing to decide (rules 38 and 39).

use privateer_rules::empires::Relation;
use privateer_rules::empires::Unit::Frigate;

use crate::setup::{Game, QUIET};

const CARRY_ON: &str = "/end until:news";

/// The Campaign with Britain carrying on, and France to act.
fn britain_away() -> Game {
    let mut game = Game::bare("campaign");
    game.play(CARRY_ON).tells("Britain carries on until something happens to it, or turn 9 is over.");
    game
}

#[test]
fn a_power_that_carries_on_misses_eight_quiet_turns_and_still_scores() {
    let mut game = britain_away();
    for _ in 0..8 {
        game.close(&[]).awaits("france").tells("Britain is passed over");
    }
    game.close(&[]).awaits("britain");
    assert_eq!(game.at.round, 10);
    assert!(game.power("britain").points >= 27);
}

#[test]
fn when_all_carry_on_the_quarters_run_until_one_is_called_back() {
    let mut game = britain_away();
    game.play(CARRY_ON).play("/build unit:infantry to:Ohio").play(CARRY_ON);
    game.roll(CARRY_ON, &QUIET).awaits("usa").tells("France is passed over").tells("receives 1 infantry");
    game.roll(CARRY_ON, &QUIET.repeat(8)).awaits("britain");
    assert_eq!(game.at.round, 10);
}

#[test]
fn the_game_can_end_while_all_carry_on() {
    let mut game = Game::bare("campaign");
    game.at.round = 107;
    game.play(CARRY_ON).play(CARRY_ON).play(CARRY_ON).roll(CARRY_ON, &QUIET);
    assert!(game.at.ending.is_some() && game.at.round == 108);
}

#[test]
fn its_missions_are_carried_out_while_it_is_away() {
    let mut game = Game::at_war();
    game.privateer("Yankee", "Baltic").play("/raid from:Yankee target:Baltic").roll(CARRY_ON, &[2]);
    game.close(&[]).end(&[]).end(&[5]).awaits("spain");
    assert_eq!(game.lost("Baltic (Britain)"), 5);
}

#[test]
fn what_happens_to_a_power_calls_it_back_and_what_happens_to_others_does_not() {
    for (orders, is_called) in [
        ("/war target:Britain", true),
        ("/war target:France", false),
        ("/court target:Denmark [6 6]", true),
        ("/court target:Denmark [1 1]", false),
        ("/court target:Portugal [6 6]", false),
        ("/sail from:Fleet I to:North Atlantic", true),
        ("/sail from:Fleet I to:Caribbean", false),
    ] {
        let mut game = Game::bare("campaign");
        let denmark = game.at.minors.ids().next().unwrap();
        game.at.minors[denmark] = Some(game.side("britain"));
        game.privateer("Dart", "North Atlantic").play("/escort from:Dart target:America North").play(CARRY_ON);
        game.fleet("spain", "I", "Cadiz", &[(Frigate, 3)]).turn("spain").play(orders);
        game.close(&[]).awaits(if is_called { "britain" } else { "france" });
    }
}

#[test]
fn at_war_a_raid_a_hit_a_march_or_an_offer_calls_a_power_back_in_time_to_answer() {
    for (orders, is_called) in [
        ("/end [1 1]", false),
        ("/end [6 1]", true),
        ("/raid from:Dart target:America Baltic; /end [3 1 1]", true),
        ("/march from:Canada Corps I to:New York; /end [1 1]", true),
        ("/march from:Canada Corps I to:Quebec; /end [1 1]", false),
        ("/peace with:USA do:offer; /end [1 1]", true),
    ] {
        let mut game = Game::at_war();
        game.play(CARRY_ON).close(&[]).privateer("Dart", "Baltic").privateer("Yankee", "Baltic");
        game.infantry("canada", "I", "Montreal", 4).play(orders);
        game.end(if is_called { &[] } else { &[1, 1] }).awaits(if is_called { "usa" } else { "spain" });
    }
}

#[test]
fn a_policy_that_cannot_be_paid_calls_a_power_back() {
    let mut game = Game::bare("campaign");
    game.power("britain").square.0 = 0;
    game.play("/manipulate policy:taxes").play(CARRY_ON).close(&[]).awaits("britain");
}

#[test]
fn a_power_is_back_as_soon_as_it_may_declare_war_or_impose_peace() {
    let mut game = Game::bare("campaign");
    game.power("britain").relations[0] = Relation::Peace { until: 4 };
    game.then(CARRY_ON).tells("turn 3 is over");
    game.power("britain").relations[0] = Relation::War { since: 1 };
    game.then(CARRY_ON).tells("turn 8 is over");
}

#[test]
fn a_power_at_peace_that_gives_no_order_and_is_not_saving_is_passed_over_for_three_turns() {
    let mut game = Game::new("campaign");
    let mut saving = game.clone();
    saving.purse("britain").money = 14;
    saving.end(&[]).close(&[]).awaits("britain");
    game.then("/manipulate policy:furlough; /end").close(&[]).awaits("britain");
    game.clone().war("britain", "france").end(&[]).close(&[]).awaits("britain");

    game.end(&[]).tells("Britain gave no order, so it is passed over");
    for _ in 0..3 {
        game.close_poor().awaits("france");
    }
    game.close_poor().awaits("britain");
}

impl Game {
    /// Ends the quarter with a turn of Spain's in which it is too poor to be passed over.
    fn close_poor(&mut self) -> &mut Self {
        self.purse("spain").money = 0;
        self.close(&[])
    }
}

#[test]
fn a_scenario_without_the_keys_takes_every_turn() {
    let mut game = Game::start(&crate::setup::first_release("campaign"), &QUIET);
    game.refuses(CARRY_ON, 38, "every turn is taken");
    assert_eq!(game.legal().last().unwrap(), "/end");
    game.end(&[]).close(&[]).awaits("britain");
    assert!(!game.state().store().contains("away") && !game.play("/give count:2").state().store().contains("acted"));
}
