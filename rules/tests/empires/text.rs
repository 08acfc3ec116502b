//! What players read and type, and what is stored.

use privateer_rules::dice::{Scripted, Seeded};
use privateer_rules::empires::{Empires, TITLE};
use privateer_rules::{Game as _, Level, Menu, Narration, ParamKind, Seat, TITLES, referee};

use crate::setup::Game;

fn choices(game: &Game, verb: &str, picks: &[usize]) -> String {
    match game.state().menu(game.seat(), verb, picks).unwrap() {
        Menu::Ask { question, choices, .. } => format!("{question}\n- {}\n", choices.join("\n- ")),
        Menu::Ready(order) => format!("{order}\n"),
    }
}

#[test]
fn the_first_turn_of_the_war_of_1812_in_words() {
    let mut game = Game::new("war-of-1812");
    game.play("/sail from:Dart to:Baltic").play("/raid from:Dart target:America Baltic").end(&[4]);
    let state = game.state();
    let mut text = format!("{}\n\n{}\n\n", state.prompt(game.seat()), state.alt_text());
    for (verb, picks) in [
        ("sail", &[][..]),
        ("sail", &[0]),
        ("build", &[]),
        ("march", &[]),
        ("march", &[0]),
        ("lead", &[]),
        ("manipulate", &[]),
    ] {
        text += &choices(&game, verb, picks);
    }
    for section in state.describe() {
        text += &format!("\n# {}\n{}\n", section.title, section.lines.join("\n"));
    }
    game.play("/march from:Corps I to:Montreal").play("/manipulate policy:reform").close(&[5, 3, 4, 2, 1, 1, 6, 5]);
    insta::assert_snapshot!(format!("{text}\n{}", game.latest_story()));
}

/// Stored games must stay readable, so a change here needs a default for each new field.
#[test]
fn the_stored_form_of_a_position_and_its_events() {
    let orders = "/start [5 1 3 2]
        /sail from:Dart to:Baltic
        /raid from:Dart target:America Baltic
        /build unit:infantry to:Quebec
        /end [6]
        /march from:Corps I to:Montreal
        /end [5 3 4 2 1 1 6 5 6 6]";
    let scenario = crate::setup::first_release("war-of-1812");
    let played = referee(&scenario, orders).unwrap();
    insta::assert_snapshot!(format!("{}\n\n{}", played.state.store(), scenario.store_events(&played.events)));
}

#[test]
fn short_orders_are_written_out_in_full() {
    let mut game = Game::new("war-of-1812");
    game.privateer("Dart", "North Atlantic").turn("britain");
    for (typed, full) in [
        ("raid from:dart target:america n", "/raid from:Dart target:America North (USA)"),
        ("escort from:dart target:america", "/escort from:Dart target:America North (Britain)"),
        ("sail from:fleet to:med", "/sail from:Fleet I to:Mediterranean"),
        ("build unit:priv", "/build unit:privateer to:Portsmouth count:1"),
        ("depot in:montreal", "/depot do:place in:Montreal payer:Britain"),
        ("give count:4", "/give to:Canada count:4"),
    ] {
        let step = game.state().apply(game.seat(), &typed.parse().unwrap(), &mut Scripted::default());
        assert_eq!(step.expect(typed).order.to_string(), full);
    }
    assert!(game.refusal("/sail from:Dart to:Carribean").reason.contains("Did you mean Caribbean?"));
}

#[test]
fn every_event_is_told_and_prompts_and_labels_fit_discord() {
    let scenario = TITLE.built_in("war-of-1812").unwrap();
    let (game, mut dice, mut events): (&Empires, _, _) = (scenario.of().unwrap(), Seeded::new(3), Vec::new());
    let mut at = game.start(&mut dice, &mut events);
    while at.ending.is_none() {
        let (seat, mut legal) = (Seat(at.to_act.0), Vec::new());
        assert!(game.prompt(&at, seat).len() < 1200);
        game.legal(&at, seat, &mut legal);
        for option in ["from", "to", "target", "unit", "leader", "carry", "land"] {
            let label = game.label(&at, legal[dice.below(legal.len())], option).unwrap_or_default();
            assert!(label.chars().count() <= 100, "{label}");
        }
        let action = Level::Easy.choose(game, &at, seat, dice.seed()).unwrap();
        game.apply(&mut at, seat, action, &mut dice, &mut events).unwrap();
    }
    assert!(events.iter().all(|event| game.narrate(event).is_some()));
}

#[test]
fn options_shared_with_other_games_are_of_the_same_kind() {
    let kinds = |verb: &str, option: &str| -> Vec<ParamKind> {
        let verbs = TITLES.iter().flat_map(|title| title.verbs).filter(|it| it.name == verb);
        verbs.flat_map(|it| it.params).filter(|param| param.name == option).map(|param| param.kind).collect()
    };
    for verb in TITLE.verbs {
        assert!(verb.params.iter().all(|param| kinds(verb.name, param.name).iter().all(|&kind| kind == param.kind)));
    }
}

#[test]
fn the_rulebook_numbers_its_rules_in_order() {
    let numbers = TITLE.rulebook.0.lines().filter_map(|line| line.split_once(". ")?.0.parse::<u8>().ok());
    assert!(numbers.eq(1..=39));
}
