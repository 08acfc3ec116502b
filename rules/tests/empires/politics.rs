//! The political track, war, peace and minor states.

use privateer_rules::empires::Unit::Frigate;

use crate::table::{Table, square};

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
            let mut table = Table::bare("campaign");
            table.power("spain").square = start;
            let spain = *table.close(&[]).power("spain");
            assert_eq!((spain.points, spain.square.0 as i8), (points, start.0 as i8 + drift), "{start}");
        }
    }
}

#[test]
fn drift_goes_by_the_square_that_was_scored() {
    let mut table = Table::bare("campaign");
    table.power("britain").square = square("N5");
    assert_eq!(table.order("/manipulate policy:reform").close(&[]).power("britain").square, square("N6"));
}

#[test]
fn foreign_provinces_score_whether_occupied_or_ceded() {
    let mut table = Table::at_war();
    table.cede("usa", &["Texas"]).infantry("usa", "I", "Quebec", 1).depot("usa", "Quebec");
    assert_eq!(table.close(&[]).power("usa").points, 4 + 2);
}

#[test]
fn losing_ten_dollars_of_trade_gives_a_point_to_whoever_destroyed_most() {
    for (british, french, gainer) in
        [([4, 4], [4, 5], None), ([4, 5], [4, 5], Some("Britain")), ([4, 4], [5, 5], Some("France"))]
    {
        let mut table = Table::at_war();
        table.war("usa", "france");
        for (side, sea, dice) in [("britain", "North Atlantic", british), ("france", "Eastern Seaboard", french)] {
            table
                .turn(side)
                .fleet(side, "I", sea, &[(Frigate, 2)])
                .order("/raid from:Fleet I target:America North (USA)");
            table.end(&dice);
        }
        table.close(&[]);
        assert_eq!(table.story.contains("USA scored 4 VP (4 for standing on N1)"), gainer.is_some());
        gainer.into_iter().for_each(|name| _ = table.tells(&format!("1 PP to {name}")));
    }
}

#[test]
fn war_costs_three_points_and_belongs_to_the_campaign() {
    let mut table = Table::new("campaign");
    table.order("/war target:Spain").refuses("/war target:Spain", 35, "already").refuses(
        "/war target:Britain",
        35,
        "own side",
    );
    assert_eq!(table.power("britain").square, square("N3"));
    assert!(table.at.at_war(table.side("spain"), table.side("britain")));
    Table::new("war-of-1812").refuses("/peace with:USA do:offer", 2, "whole game").refuses(
        "/court target:Muscat",
        2,
        "minor",
    );
}

fn invasion() -> Table {
    let mut table = Table::at_war();
    for (mark, place) in [("I", "Nova Scotia"), ("II", "Upper Canada"), ("III", "Quebec")] {
        table.infantry("usa", mark, place, 2).depot("usa", place);
    }
    table.infantry("britain", "I", "Washington", 2).depot("britain", "Washington");
    table
}

#[test]
fn an_offer_is_accepted_on_the_next_turn_or_not_at_all() {
    let mut table = invasion();
    table.refuses("/peace with:Britain do:accept", 36, "no offer").refuses(
        "/peace with:Spain do:offer",
        36,
        "not at war",
    );
    table.refuses("/peace with:Britain do:offer cede:Montreal", 36, "occupies");
    table.refuses("/peace with:Britain do:offer cede:Washington", 36, "never ceded");
    table.order("/peace with:Britain do:offer cede:Nova Scotia").end(&[]).close(&[]);
    table.clone().end(&[]).close(&[]).refuses("/peace with:USA do:accept", 36, "no offer");
    table.order("/peace with:USA do:accept");
    assert_eq!(["Nova Scotia", "Quebec", "Washington"].map(|it| table.holder(it)), ["USA", "Britain", "USA"]);
    assert_eq!(
        [table.corps_is("usa", "III"), table.corps_is("britain", "I")],
        ["2 infantry in New England", "2 infantry in Montreal"]
    );
    table.at.round += 5;
    table.refuses("/war target:USA", 36, "still binds").close(&[]).order("/war target:USA");
}

#[test]
fn after_eight_turns_an_imposed_peace_cedes_the_two_richest_but_never_washington() {
    let mut table = invasion();
    table.at.round += 7;
    table.refuses("/peace with:Britain do:impose", 36, "after 8 turns").close(&[]).order("/peace with:USA do:impose");
    assert_eq!(
        ["Quebec", "Upper Canada", "Nova Scotia", "Washington"].map(|it| table.owner(it)),
        ["USA", "USA", "Canada", "USA"]
    );
}

#[test]
fn peace_ends_missions_and_sends_troops_with_no_province_home() {
    let mut table = Table::at_war();
    table.war("usa", "france").infantry("france", "I", "Georgia", 3).privateer("Yankee", "Mediterranean");
    table.order("/raid from:Yankee target:Levant (France)").order("/peace with:France do:offer");
    table.turn("france").order("/peace with:USA do:accept").turn("usa").end(&[]);
    assert_eq!(table.corps_is("france", "I"), "3 infantry in Home");
}

#[test]
fn troops_go_back_to_a_province_that_the_other_side_is_leaving() {
    let mut table = Table::at_war();
    table.cede("canada", &["New England", "New York", "Pennsylvania", "Carolinas", "Georgia", "Kentucky", "Ohio"]);
    table.infantry("usa", "I", "Ohio", 2).infantry("canada", "I", "Washington", 2);
    table.order("/peace with:Britain do:offer").turn("britain").order("/peace with:USA do:accept");
    assert_eq!(table.corps_is("usa", "I"), "2 infantry in Washington");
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
        let (mut table, order) = (Table::bare("campaign"), format!("/court target:{minor}"));
        table.turn(side).clone().roll(&order, &[5, needed - 5]).tells("wins it");
        table.roll(&order, &[5, needed - 6]).tells("in vain").refuses(&order, 37, "this quarter");
        assert_eq!(table.purse(side).money, 95);
    }
}

#[test]
fn a_minor_state_gives_its_port_money_and_a_point_until_a_ten_takes_it_away() {
    let mut table = Table::bare("campaign");
    table
        .roll("/court target:Denmark", &[4, 4])
        .privateer("Dart", "Baltic")
        .order("/sail from:Dart to:Denmark")
        .close(&[]);
    assert_eq!([table.purse("britain").money, table.power("britain").points], [95 + 42 + 2, 5 + 1]);
    table.turn("spain").roll("/court target:Denmark", &[4, 5]).tells("in vain");
    assert_eq!(table.turn("france").roll("/court target:Denmark", &[4, 6]).log_of("Dart"), "Baltic");
}
