//! The political track, war, peace and minor states.

use privateer_rules::empires::Unit::Frigate;

use crate::setup::{Game, square};

#[test]
fn each_band_of_the_track_scores_and_drifts() {
    for (squares, points, drift) in [
        (["F1", "F10"], 1, 2),
        (["I1", "I5"], 2, 1),
        (["I6", "I10"], 3, 0),
        (["N1", "N5"], 4, -1),
        (["N6", "N10"], 5, -2),
        (["D1", "D5"], 7, -3),
        (["D6", "D10"], 9, -4),
    ] {
        for start in squares.map(square) {
            let mut game = Game::bare("campaign");
            game.power("spain").square = start;
            let spain = *game.close(&[]).power("spain");
            assert_eq!((spain.points, spain.square.0 as i8), (points, start.0 as i8 + drift), "{start}");
        }
    }
}

#[test]
fn drift_goes_by_the_square_that_was_scored() {
    let mut game = Game::bare("campaign");
    game.power("britain").square = square("N5");
    assert_eq!(game.play("/manipulate policy:reform").close(&[]).power("britain").square, square("N6"));
}

#[test]
fn foreign_provinces_score_whether_occupied_or_ceded() {
    let mut game = Game::at_war();
    game.cede("usa", &["Texas"]).infantry("usa", "I", "Quebec", 1).depot("usa", "Quebec");
    assert_eq!(game.close(&[]).power("usa").points, 4 + 2);
}

#[test]
fn losing_ten_dollars_of_trade_gives_a_point_to_whoever_destroyed_most() {
    for (british, french, gainer) in
        [([4, 4], [4, 5], None), ([4, 5], [4, 5], Some("Britain")), ([4, 4], [5, 5], Some("France"))]
    {
        let mut game = Game::at_war();
        game.war("usa", "france");
        for (side, sea, dice) in [("britain", "North Atlantic", british), ("france", "Eastern Seaboard", french)] {
            game.turn(side)
                .fleet(side, "I", sea, &[(Frigate, 2)])
                .play("/raid from:Fleet I target:America North (USA)");
            game.end(&dice);
        }
        game.close(&[]);
        assert_eq!(game.latest_story().contains("USA scored 4 VP (4 for standing on N1)"), gainer.is_some());
        gainer.into_iter().for_each(|name| _ = game.tells(&format!("1 PP to {name}")));
    }
}

#[test]
fn war_costs_three_points_and_belongs_to_the_campaign() {
    let mut game = Game::new("campaign");
    game.play("/war target:Spain").refuses("/war target:Spain", 35, "already").refuses(
        "/war target:Britain",
        35,
        "own side",
    );
    assert_eq!(game.power("britain").square, square("N3"));
    assert!(game.at.at_war(game.side("spain"), game.side("britain")));
    Game::new("war-of-1812").refuses("/peace with:USA do:offer", 2, "whole game").refuses(
        "/court target:Muscat",
        2,
        "minor",
    );
}

fn invasion() -> Game {
    let mut game = Game::at_war();
    for (mark, place) in [("I", "Nova Scotia"), ("II", "Upper Canada"), ("III", "Quebec")] {
        game.infantry("usa", mark, place, 2).depot("usa", place);
    }
    game.infantry("britain", "I", "Washington", 2).depot("britain", "Washington");
    game
}

#[test]
fn an_offer_is_accepted_on_the_next_turn_or_not_at_all() {
    let mut game = invasion();
    game.refuses("/peace with:Britain do:accept", 36, "no offer").refuses(
        "/peace with:Spain do:offer",
        36,
        "not at war",
    );
    game.refuses("/peace with:Britain do:offer cede:Montreal", 36, "occupies");
    game.refuses("/peace with:Britain do:offer cede:Washington", 36, "never ceded");
    game.play("/peace with:Britain do:offer cede:Nova Scotia").end(&[]).close(&[]);
    game.clone().end(&[]).close(&[]).refuses("/peace with:USA do:accept", 36, "no offer");
    game.play("/peace with:USA do:accept");
    assert_eq!(["Nova Scotia", "Quebec", "Washington"].map(|it| game.holder(it)), ["USA", "Britain", "USA"]);
    assert_eq!(
        [game.corps_is("usa", "III"), game.corps_is("britain", "I")],
        ["2 infantry in New England", "2 infantry in Montreal"]
    );
    game.at.round += 5;
    game.refuses("/war target:USA", 36, "still binds");
    game.close(&[]).play("/war target:USA");
}

#[test]
fn after_eight_turns_an_imposed_peace_cedes_the_two_richest_but_never_washington() {
    let mut game = invasion();
    game.at.round += 7;
    game.refuses("/peace with:Britain do:impose", 36, "after 8 turns");
    game.close(&[]).play("/peace with:USA do:impose");
    assert_eq!(
        ["Quebec", "Upper Canada", "Nova Scotia", "Washington"].map(|it| game.owner(it)),
        ["USA", "USA", "Canada", "USA"]
    );
}

#[test]
fn peace_ends_missions_and_sends_troops_with_no_province_home() {
    let mut game = Game::at_war();
    game.war("usa", "france").infantry("france", "I", "Georgia", 3).privateer("Yankee", "Mediterranean");
    game.play("/raid from:Yankee target:Levant (France)").play("/peace with:France do:offer");
    game.turn("france").play("/peace with:USA do:accept").turn("usa").end(&[]);
    assert_eq!(game.corps_is("france", "I"), "3 infantry in Home");
}

#[test]
fn troops_go_back_to_a_province_that_the_other_side_is_leaving() {
    let mut game = Game::at_war();
    game.cede("canada", &["New England", "New York", "Pennsylvania", "Carolinas", "Georgia", "Kentucky", "Ohio"]);
    game.infantry("usa", "I", "Ohio", 2).infantry("canada", "I", "Washington", 2);
    game.play("/peace with:Britain do:offer").turn("britain").play("/peace with:USA do:accept");
    assert_eq!(game.corps_is("usa", "I"), "2 infantry in Washington");
}

#[test]
fn courting_needs_eight_and_the_usa_has_its_national_modifiers() {
    for (side, minor, needed) in [
        ("britain", "Denmark", 8),
        ("france", "Muscat", 8),
        ("usa", "Denmark", 9),
        ("usa", "Portugal", 9),
        ("usa", "Tripoli", 10),
        ("usa", "Muscat", 10),
    ] {
        let (mut game, order) = (Game::bare("campaign"), format!("/court target:{minor}"));
        game.turn(side).clone().roll(&order, &[5, needed - 5]).tells("wins it");
        game.roll(&order, &[5, needed - 6]).tells("in vain").refuses(&order, 37, "this quarter");
        assert_eq!(game.purse(side).money, 95);
    }
}

#[test]
fn a_minor_state_gives_its_port_money_and_a_point_until_a_ten_takes_it_away() {
    let mut game = Game::bare("campaign");
    game.roll("/court target:Denmark", &[4, 4])
        .privateer("Dart", "Baltic")
        .play("/sail from:Dart to:Denmark")
        .close(&[]);
    assert_eq!([game.purse("britain").money, game.power("britain").points], [95 + 42 + 2, 5 + 1]);
    game.turn("spain").roll("/court target:Denmark", &[4, 5]).tells("in vain");
    assert_eq!(game.turn("france").roll("/court target:Denmark", &[4, 6]).privateer_is("Dart"), "Baltic");
}

#[test]
fn each_line_of_the_manipulation_table() {
    for (policy, money, manpower, points) in [
        ("reform", -16, -8, 2),
        ("patronage", -10, 0, 1),
        ("furlough", 0, -5, 1),
        ("taxes", 10, 0, -2),
        ("levy", 0, 5, -2),
        ("emergency", 14, 6, -3),
    ] {
        let mut game = Game::at_war();
        game.power("usa").square = square("I8");
        game.play(&format!("/manipulate policy:{policy}")).close(&[]);
        let purse = *game.purse("usa");
        assert_eq!([purse.money as i32 - 140, purse.manpower as i32 - 12], [money, manpower], "{policy}");
        assert_eq!(game.power("usa").square, square("I8").shifted(points), "{policy}");
    }
}

#[test]
fn a_policy_stands_but_is_skipped_when_it_cannot_be_paid() {
    let mut game = Game::at_war();
    game.play("/manipulate policy:reform").close(&[]).close(&[]);
    assert_eq!(game.purse("usa").money, 100 + 2 * 24);
    let mut poor = game.clone();
    poor.purse("usa").money = 0;
    poor.infantry("usa", "I", "Ohio", 20).infantry("usa", "II", "Ohio", 16).infantry("usa", "III", "Ohio", 14);
    poor.close(&[]).tells("could not pay");
    assert_eq!(poor.purse("usa").money, 15);
    game.clone().cede("canada", &["New York", "New England", "Ohio"]).close(&[]).tells("could not pay");
    game.power("usa").square = square("F2");
    game.turn("usa").play("/manipulate policy:taxes").close(&[]).tells("could not pay");
}
