//! What players read, and what is stored.

use privateer_rules::dice::Scripted;
use privateer_rules::land_on_fire::{ENEMY, GOVERNMENT, LandOnFire, TITLE};
use privateer_rules::{Menu, Narration, Seat, Weight};

use crate::setup::{ISLAND, Test, ireland};

fn crisis() -> Test {
    let test = ireland().general_in("Moore", "Dublin").holding("Moore", "Informer", 1).holding("Moore", "Dragoons", 2);
    let test = test.rebels("Kildare", "Defenders", 3).rebels("Kildare", "Whiteboys", 1).pillaged("Kildare");
    test.garrison("Dundalk").invader("Humbert", "Birr", 7).regiments("Lake", 3)
}

fn choices(test: &Test, general: &str, verb: &str, picks: &[usize]) -> Vec<String> {
    match test.state().menu(test.general(general).seat(), verb, picks) {
        Some(Menu::Ask { choices, .. }) => choices,
        other => panic!("{other:?} asks nothing"),
    }
}

#[test]
fn the_move_menu_leads_with_the_enemy_and_offers_both_ways_to_a_port() {
    let test = crisis();
    let towns = choices(&test, "Moore", "move", &[]);
    assert_eq!(towns[0], "Kildare · 1 AP · 4 bands, pillaged");
    assert!(towns.contains(&"Kilkenny · march halts at Kildare".to_owned()), "{towns:?}");
    assert!(towns.contains(&"Galway · 4 AP by sea · march halts at Kildare".to_owned()), "{towns:?}");
    let dundalk = towns.iter().position(|town| town == "Dundalk · 2 AP by road or 4 AP by sea · garrison").unwrap();
    assert_eq!(choices(&test, "Moore", "move", &[dundalk]), ["By road · 2 AP", "By sea · 4 AP"]);
}

#[test]
fn menus_give_the_odds_and_what_a_card_does() {
    let test = crisis().general_in("Lake", "Kildare");
    assert_eq!(choices(&test, "Lake", "suppress", &[]), ["Whiteboys ×1 · 2+ (5 in 6)", "Defenders ×3 · 3+ (4 in 6)"]);
    assert_eq!(choices(&test, "Moore", "play", &[]), ["Dragoons · +3 AP", "Informer · remove 1 band anywhere"]);
}

#[test]
fn the_prompt_warns_of_attrition() {
    let test = crisis();
    assert_eq!(
        test.state().prompt(test.general("Lake").seat()),
        "Lake has 6 AP in Birr. Ending the turn here without a fight costs a regiment."
    );
}

#[test]
fn the_description_tells_how_near_each_defeat_is_and_what_borders_what() {
    let sections = crisis().state().describe();
    assert_eq!(
        sections[0].lines,
        [
            "The French reach Dublin: Humbert 2 roads from Dublin.",
            "5 bands in Dublin: 0 now.",
            "12 towns pillaged: 1 now.",
            "4 bands in every town of a region: Ulster 0 of 7 full (28 bands short), Connaught 0 of 5 full \
             (20 bands short), Leinster 1 of 9 full (32 bands short), Munster 0 of 7 full (28 bands short).",
            "Every general lost: 4 of 4 left.",
        ]
    );
    let kildare = "Kildare: 3 bands of Defenders, 1 band of Whiteboys, pillaged. \
                   Roads to Dublin, Navan, Birr, Wicklow and Kilkenny.";
    assert!(sections.iter().any(|section| section.lines.contains(&kildare.to_owned())));
}

#[test]
fn the_score_line_holds_every_danger() {
    assert_eq!(
        crisis().state().score_line(),
        "Invasions beaten 1/3 · Humbert 2 roads from Dublin · Pillaged 1/12 · Bands in Dublin 0/5 · \
         Full towns in Leinster 1/9"
    );
}

#[test]
fn a_battle_is_told_with_its_dice_and_each_side_owns_its_luck() {
    let test = ireland().invader("Hoche", "Birr", 2).regiments("Lake", 2);
    let step =
        test.state().apply(Seat(1), &"/engage from:Lake".parse().unwrap(), &mut Scripted::new([5, 2, 3])).unwrap();
    assert_eq!(
        test.scenario.narrate(&step.events),
        [
            "Lake engaged Hoche at Birr.",
            "Lake rolled [5 2] for 5+, 1 hit: Hoche has strength 1.",
            "Hoche rolled [3] for 4+, no hits: Lake has 2 regiments.",
        ]
    );
    let luck = test.scenario.luck(&step.events).into_iter().map(|(side, roll)| (side, roll.face));
    assert!(luck.eq([(GOVERNMENT, 5), (GOVERNMENT, 2), (ENEMY, 3)]));
}

#[test]
fn the_briefing_leads_with_a_defeat_that_is_close() {
    let briefing = |test: Test| -> Vec<_> {
        test.game().briefing(&test.at, Seat(0), &[]).iter().map(ToString::to_string).collect()
    };
    assert_eq!(briefing(ireland()), ["Hoche: next to land, with strength 13.", "Rebels: 0 risings after this turn."]);
    assert_eq!(
        briefing(crisis().invader("Humbert", "Navan", 7)),
        [
            "Danger: Humbert is one road from Dublin.",
            "Humbert: strength 7 in Navan, 83% to advance to Dublin.",
            "Rebels: 1 rising after this turn. Kildare would overflow.",
        ]
    );
}

#[test]
fn a_town_cleared_outweighs_the_rolls_and_the_march_before_it() {
    let mut test = ireland().rebels("Kildare", "Defenders", 2);
    test.events.clear();
    test.play("/move from:Moore to:Kildare; /suppress [1]; /suppress [6]; /suppress [6]");
    let weights = test.events.iter().map(|event| test.game().weight(event.of::<LandOnFire>().unwrap()));
    assert!(weights.eq([Weight::Routine, Weight::Routine, Weight::Notable, Weight::Outcome]));
}

#[test]
fn a_stored_rising_keeps_its_format() {
    let stored = r#"{"kind":"rose","cause":"rebellion","town":1,"faction":0,"prevented":false,"placed":1,
        "overflowed":1,"pillaged":true,"spread_to":[0,2]}"#;
    let event: privateer_rules::land_on_fire::Event = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&event).unwrap(), stored.split_whitespace().collect::<String>());
}

#[test]
fn the_rules_are_numbered_through_the_book() {
    let numbers = TITLE.rulebook.0.lines().filter_map(|line| line.split_once(". ")?.0.parse::<u8>().ok());
    assert!(numbers.eq(1..=40));
}

#[test]
fn a_stored_position_keeps_its_format() {
    let army = r#"{"town":0,"regiments":3,"assets":[0,1],"action_points":2,"ended_turn":false,"owes_battle":true,
        "owes_suppression":true,"engaged":false,"extra_battle_dice":0,"suppression_bonus":0,
        "recalling_garrison":false}"#;
    let stored = format!(
        r#"{{"round":3,"phase":"acting",
        "sites":[{{}},{{"bands":[0,2],"pillage_markers":1}},{{"garrison":0}},{{}},{{}},{{}}],
        "armies":[{army},{army}],"invasion":{{"invader":1,"town":5,"strength":4}},"invaders_defeated":1,
        "losses_at_sea":0,"event_card":2,"event_deck":[1],"asset_deck":[2],"asset_discards":[0,0,2]}}"#
    );
    let state = TITLE.load(ISLAND).unwrap().restore(&stored).unwrap();
    assert_eq!(state.store(), stored.split_whitespace().collect::<String>());
}
