//! The order panel.

use privateer_rules::dice::{Dice, Scripted};
use privateer_rules::land_on_fire::{ENEMY, GOVERNMENT, TITLE};
use privateer_rules::text::percent;
use privateer_rules::{Notation, Offer, Panel, State, Tap, TappedGame};

use crate::harness::offers;
use crate::setup::{FOUL, ISLAND, QUIET, Test, ireland};

fn panel(test: &Test, general: &str) -> Panel {
    test.state().panel(test.general(general).seat().into(), None).unwrap()
}

#[track_caller]
fn offer(test: &Test, general: &str, label: &str) -> Offer {
    let panel = panel(test, general);
    let labels: Vec<_> = panel.offers().map(|offer| &offer.label).collect();
    panel.offers().find(|offer| offer.label == label).unwrap_or_else(|| panic!("no “{label}” in {labels:?}")).clone()
}

/// The state after one tap, and the number of orders that it gave.
fn tap(mut state: State, offer: &Offer, dice: &mut impl Dice) -> (State, usize) {
    let (mut tap, mut events, mut given) = (Tap::new(&state, offer.seats, Some(offer.clone())), Vec::new(), 0);
    while let Some((seats, order)) = tap.next(&state, &events) {
        let step = state.apply(seats, &order, dice).unwrap();
        (state, events, given) = (step.after, step.events, given + 1);
    }
    (state, given)
}

fn has_bands(state: &State) -> bool {
    state.pieces().iter().any(|piece| piece.kind == "band")
}

fn warning(test: &Test, general: &str) -> Option<String> {
    offer(test, general, &format!("End {general}'s turn")).warning
}

fn with_points(mut test: Test, general: &str, points: u8) -> Test {
    test.army(general).action_points = points;
    test
}

#[test]
fn every_order_can_be_reached_and_every_offer_is_sound() {
    for built_in in TITLE.scenarios {
        offers::hold(&TITLE.load(built_in.text).unwrap(), 2, 160, 12);
    }
    offers::hold(&TITLE.load(ISLAND).unwrap(), 6, 80, 4);
}

#[test]
fn one_tap_clears_a_town_of_several_factions_and_stops_when_it_is_clear() {
    let test = with_points(ireland().rebels("Birr", "Defenders", 1).rebels("Birr", "Whiteboys", 1), "Moore", 4);
    let clear = offer(&test, "Moore", "Clear the town, up to 4 AP");
    let (after, given) = tap(test.state(), &clear, &mut Scripted::new([3, 3, 4]));
    assert_eq!((has_bands(&after), given), (false, 3));
    let (after, given) = tap(test.state(), &clear, &mut Scripted::new([1, 1, 1, 1]));
    assert_eq!((has_bands(&after), given), (true, 4));
}

#[test]
fn lake_stops_clearing_when_he_provokes_a_band() {
    let test = ireland().rebels("Birr", "Defenders", 1);
    let clear = offer(&test, "Lake", "Clear the town, up to 6 AP");
    assert!(clear.detail.ends_with("a 1 adds a band"), "{}", clear.detail);
    assert_eq!(tap(test.state(), &clear, &mut Scripted::new([2, 1])).1, 2);

    let full = test.rebels("Birr", "Defenders", 3);
    assert!(offer(&full, "Lake", "Clear the town, up to 6 AP").detail.contains("a 1 overflows it"));

    let test = ireland().general_in("Lake", "Dublin").rebels("Dublin", "Defenders", 4);
    assert!(offer(&test, "Lake", "Clear the town, up to 6 AP").detail.contains("a 1 loses the game"));
}

#[test]
fn the_chance_to_clear_a_town_is_that_of_every_way_the_dice_can_fall() {
    let test = ireland().rebels("Kildare", "United Irishmen", 1).rebels("Kildare", "Whiteboys", 1);
    for general in ["Moore", "Lake"] {
        let test = with_points(test.clone(), general, 5);
        let (state, clear) =
            (test.state(), offer(&test, general, "March to Kildare (2 bands) and clear it, up to 3 AP"));
        let throws = (0..216_u8).map(|throw| [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1]);
        let cleared = throws.filter(|&faces| !has_bands(&tap(state.clone(), &clear, &mut Scripted::new(faces)).0));
        let chance = percent(cleared.count() as f64 / 216.0);
        assert!(clear.detail.starts_with(&format!("{chance} to clear it")), "{chance} against {}", clear.detail);
    }
}

#[test]
fn a_march_to_battle_plays_the_guns_and_gives_the_odds_with_them() {
    let test = ireland().holding("Moore", "Artillery", 1).invader("Hoche", "Navan", 4);
    let with_guns = offer(&test, "Moore", "March to Navan, play Artillery and attack Hoche (strength 4)");
    // Four or more of seven dice at 4+, against two dice that cannot take four regiments.
    assert_eq!(
        with_guns.detail,
        "50% to destroy him, 0% to be wiped out · deals 3.2, loses 1.0 on average · 4 of his 6 AP"
    );
    assert!(
        offer(&test, "Moore", "March to Navan and attack Hoche (strength 4)").detail.starts_with("6% to destroy him")
    );
}

#[test]
fn a_general_fights_through_a_town_with_one_roll_or_keeps_the_points_to_go_on() {
    let test = ireland().rebels("Kildare", "Defenders", 2);
    let through = offer(&test, "Moore", "Fight through Kildare (2 bands) to Dublin");
    assert_eq!(through.detail, "One roll on the way, 50% to break up a band · 3 of his 6 AP");
    let (after, given) = tap(test.state(), &through, &mut Scripted::new([1]));
    assert!(given == 3 && after.pieces().iter().any(|piece| piece.kind == "general" && piece.at == "Dublin"));
    let clear = offer(&test, "Moore", "March to Kildare (2 bands) and clear it, up to 4 AP");
    assert_eq!(clear.detail, "69% to clear it · 1 AP to get there · keeps 1 AP to reach Dublin");
}

#[test]
fn a_card_says_what_it_does_where_it_is_chosen() {
    let test = ireland().holding("Lake", "Informer", 1).holding("Lake", "Artillery", 1).rebels("Cork", "Jacobins", 2);
    let informer = offer(&test, "Lake", "Play Informer on the Jacobins in Cork (2 bands)");
    assert_eq!(informer.detail, "Remove 1 band anywhere · 1 of his 6 AP");
    assert_eq!(offer(&test, "Lake", "Give Artillery to Moore").detail, "+3 dice in his next round this turn · free");
}

#[test]
fn an_order_that_is_missing_is_shown_with_its_reason() {
    let mut test = ireland().rebels("Kildare", "Defenders", 1).pillaged("Kildare").holding("Moore", "Militia", 1);
    test.play("/move from:Moore to:Kildare");
    let barred: Vec<_> = panel(&test, "Moore").barred.iter().map(|it| format!("{}: {}", it.label, it.reason)).collect();
    assert_eq!(
        barred,
        [
            "March on: Moore entered Kildare this turn, so he must try to suppress a band before he leaves.",
            "Pacify the town: Kildare cannot be pacified with the enemy in it. Clear it first.",
            "Play Militia (regain 2 regiments in a loyal port): Moore has lost no regiments. Keep the card until he has.",
        ]
    );

    let mut test = ireland().general_in("Moore", "Wexford").next_event("Storms");
    assert_eq!(panel(&test, "Moore").barred, []);
    test.end(&[FOUL]);
    test.activate();
    assert_eq!(panel(&test, "Moore").barred[0].label, "Sail");
}

#[test]
fn ending_is_confirmed_with_much_unspent_or_a_regiment_to_lose() {
    assert_eq!(warning(&ireland(), "Moore").unwrap(), "Moore has 6 AP left, which cannot be saved.");
    let spent = with_points(ireland(), "Moore", 2);
    assert_eq!(warning(&spent, "Moore"), None);
    let harassed = spent.rebels("Birr", "Defenders", 3);
    assert_eq!(warning(&harassed, "Moore").unwrap(), "Staying in Birr costs Moore a regiment, and he has 2 AP left.");
}

#[test]
fn leaving_a_province_or_the_capital_open_is_confirmed_only_if_he_could_help() {
    let connaught = ["Sligo", "Killala", "Castlebar", "Roscommon"];
    let province = connaught
        .iter()
        .fold(ireland().rebels("Galway", "Whiteboys", 2), |test, town| test.rebels(town, "Defenders", 4));
    let cases = [
        (province, 2, "Connaught is nearly full"),
        (ireland().rebels("Dublin", "Jacobins", 3), 3, "One rising in Dublin"),
        (ireland().invader("Hoche", "Kildare", 5), 2, "Hoche is one road from Dublin"),
    ];
    for (test, points, words) in cases {
        assert!(warning(&with_points(test.clone(), "Moore", points), "Moore").unwrap().starts_with(words), "{words}");
        assert_eq!(warning(&with_points(test, "Moore", points - 1), "Moore"), None, "{words}");
    }
}

#[test]
fn a_partners_order_voids_only_the_offers_whose_risk_it_changes() {
    let test = with_points(ireland(), "Moore", 4)
        .rebels("Birr", "Defenders", 2)
        .rebels("Derry", "Jacobins", 3)
        .rebels("Kilkenny", "Jacobins", 1);
    let test = test.holding("Moore", "Informer", 1).holding("Moore", "Garrison", 1).holding("Lake", "Informer", 1);
    let voided = |orders: &str| -> Vec<String> {
        let (before, after) = (panel(&test, "Moore"), panel(&test.then(orders), "Moore"));
        before.offers().filter(|offer| after.offer(offer.key()).is_none()).map(|offer| offer.label.clone()).collect()
    };
    for orders in ["/move from:Lake to:Dublin", "/play from:Lake to:Derry", "/suppress from:Cornwallis [1]"] {
        assert_eq!(voided(orders), [""; 0], "{orders}");
    }
    assert_eq!(voided("/suppress from:Cornwallis [6]"), ["Clear the town, up to 3 AP", "Clear the town, up to 4 AP"]);
}

#[test]
fn the_roll_for_action_points_takes_no_tap() {
    let mut test = ireland();
    assert_eq!(test.state().automatic(test.scenario.lineup().all_seats()), None);
    test.end(&[FOUL, QUIET]);
    assert_eq!(test.state().automatic(test.general("Lake").seat().into()).unwrap().1.to_string(), "/activate");
}

#[test]
fn the_odds_lead_with_what_threatens_the_capital() {
    let test = ireland().invader("Hoche", "Navan", 4).general_in("Moore", "Dublin").rebels("Dublin", "Jacobins", 3);
    let attacks = test.state().attacks();
    let headline =
        |index: usize| (attacks[index].by, &*attacks[index].label, percent(attacks[index].odds.chances[0].1));
    assert_eq!(headline(0), (ENEMY, "Hoche marches on Dublin", "67%".to_owned()));
    assert_eq!(headline(1).1, "Rebels rise in Dublin");
    assert_eq!(headline(2), (GOVERNMENT, "Moore engages Hoche at Navan, 1 road away", "6%".to_owned()));
    assert_eq!(headline(6), (GOVERNMENT, "Moore suppresses the Jacobins in Dublin", "50%".to_owned()));
    assert_eq!(test.garrison("Navan").state().attacks()[0].odds.chances[0].1, 0.0);
}

#[test]
fn an_order_that_names_a_general_names_his_seat() {
    let (test, order) = (ireland(), "/move from:corn to:Cork".parse().unwrap());
    assert_eq!(test.game().seat_named(&order), Some(test.general("Cornwallis").seat()));
    assert_eq!(test.game().seat_named(&"/end".parse().unwrap()), None);
}

#[test]
fn four_generals_take_at_most_18_taps_a_turn() {
    let games: Vec<_> = (0..20).map(|seed| TappedGame::seeded(&TITLE.default_scenario(), seed, u32::MAX)).collect();
    let taps: usize = games.iter().map(|game| game.presses.len()).sum();
    let turns: u32 = games.iter().map(|game| game.turns).sum();
    assert!(taps <= 18 * turns as usize, "{taps} taps in {turns} turns");
}
