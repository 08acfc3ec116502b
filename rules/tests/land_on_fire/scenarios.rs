//! Scenario files: the built-in ones, another rebellion, and mistakes.

use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{Invader, LandOnFire, Location, TITLE};
use privateer_rules::{Game, Scenario, Silent};

use crate::setup::ISLAND;

/// All that is said in one random game.
fn transcript(scenario: &Scenario, seed: u64) -> String {
    let mut dice = Seeded::new(seed);
    let (mut state, events) = scenario.start(&mut dice);
    let mut said = scenario.narrate(&events);
    while let Some(seat) = state.status().waiting().first() {
        said.extend([state.prompt(seat), state.alt_text()]);
        said.extend(state.describe().into_iter().flat_map(|section| section.lines));
        let legal = state.legal(seat);
        let step = state.apply(seat, &legal[dice.below(legal.len())], &mut dice).unwrap();
        said.extend(scenario.narrate(&step.events));
        state = step.after;
    }
    said.push(state.headline());
    said.join("\n")
}

#[test]
fn the_difficulties_differ_in_risings_and_strengths() {
    let numbers = TITLE.scenarios.iter().map(|built_in| {
        let game = LandOnFire::from_toml(built_in.text).unwrap();
        let risings = game.risings_due(&game.start(&mut Seeded::new(0), &mut Silent));
        (built_in.id, risings, game.invaders().values().map(|invader| invader.strength).collect::<Vec<_>>())
    });
    let expected = [("standard", 2, vec![13, 10, 11]), ("easy", 1, vec![12, 9, 10]), ("hard", 3, vec![13, 10, 11])];
    assert_eq!(numbers.collect::<Vec<_>>(), expected);
}

#[test]
fn the_rulebook_prints_the_scenarios_leaders_and_decks() {
    let game = LandOnFire::from_toml(TITLE.scenarios[0].text).unwrap();
    let generals = game.generals().values().map(|he| format!("**{}**, {} regiments", he.name, he.regiments));
    let invaders =
        game.invaders().values().map(|Invader { name, strength, advances_on, hits_on, charisma, .. }| {
            format!(
                "**{name}**: strength {strength}, advances on {advances_on}+, hits on {hits_on}+, charisma {charisma}+"
            )
        });
    let assets = game.assets().values().map(|card| format!("**{}** ({})", card.name, card.copies));
    let events = game.event_cards().values().map(|card| format!("**{}** ({})", card.name, card.copies));
    for entry in generals.chain(invaders).chain(assets).chain(events) {
        assert!(TITLE.rulebook.0.contains(&entry), "{entry}");
    }
}

#[test]
fn another_rebellion_is_told_with_no_word_of_ireland() {
    let island = TITLE.load(ISLAND).unwrap();
    let said: String = (0..20).map(|seed| transcript(&island, seed)).collect();
    for word in ["Corsairs", "Citadel", "Insurgents win", "Miners"] {
        assert!(said.contains(word), "{word}");
    }
    for word in ["Ireland", "Irish", "Dublin", "French", "British", "Jacobin", "Whiteboy", "Hoche", "Dragoons"] {
        assert!(!said.contains(word), "{word}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_cure() {
    let mistakes = [
        ("risings = 1", "risings = 21", 3, "Make risings a number from 0 to 20"),
        ("risings = 1", "risings = 1\noutbreaks = \"chaind\"", 4, "Did you mean chained?"),
        ("risings = 1", "risings = 1\nleast_action_points = 2", 4, "from 0 to 1"),
        ("[3, 4]", "[3]", 4, "one number for each invader. List 2"),
        ("capital = \"Citadel\"", "capital = \"Citadle\"", 5, "Did you mean Citadel?"),
        ("pillage_limit = 4", "pillage_limit = 7", 6, "from 1 to 6"),
        ("towns = 2,", "towns = 5,", 7, "only 4 of the towns can rise"),
        ("bands = 2 }", "bands = 2 }, { towns = 1, bands = 3 }", 7, "over 4 bands in one town"),
        ("[\"Far Cove\", \"Saltings\"]", "[\"Mill\"]", 8, "Mill is not a port"),
        ("[\"Far Cove\", \"Saltings\"]", "[\"Citadel\"]", 8, "Choose another port"),
        ("[\"Far Cove\", \"Saltings\"]", "[]", 8, "List from 1 to 20"),
        ("breaks_on = 3", "breaks_on = 1", 12, "from 2 to 6"),
        ("\"Varga\"", "\"da costa\"", 16, "is taken"),
        ("\"orange\"", "\"ornage\"", 16, "Did you mean orange?"),
        ("\"garrison\"", "\"garrison\", amount = 2", 23, "has no amount"),
        (", amount = 3", "", 24, "needs an amount"),
        ("\"go-home\", faction = \"Miners\"", "\"go-home\"", 30, "needs a faction"),
        ("regions = [", "regions = [{ name = \"Moor\", ideology = [\"Miners\"] },", 32, "No town is in Moor"),
        ("chance = 3", "chance = 255", 36, "add up to 260"),
        ("lat = -20.1", "lat = nan", 37, "in degrees"),
        ("[\"Saltings\", \"Pass\"]", "[\"Mill\"]", 38, "a road to itself"),
        (", roads = [\"Far Cove\"]", "", 42, "No roads lead from Far Cove"),
    ];
    for (right, wrong, line, cure) in mistakes {
        let mistake = TITLE.load(&ISLAND.replacen(right, wrong, 1)).expect_err(wrong);
        assert!(mistake.line == Some(line) && mistake.reason.contains(cure), "{wrong}: {mistake}");
    }
    let stormy = ISLAND.replace("\"nothing\"", "\"storms\"").replace("\"go-home\", faction = \"Miners\"", "\"storms\"");
    assert!(TITLE.load(&stormy).unwrap_err().reason.contains("no invader could land"));
}

#[test]
fn a_coast_is_optional_and_checked() {
    let with_coast = |coast: &str| LandOnFire::from_toml(&format!("{ISLAND}coast = {coast}"));
    assert!(LandOnFire::from_toml(ISLAND).unwrap().map().coast().is_empty());
    let game = with_coast("[[[-20, 57], [-20, 58.5], [-21, 57.5]]]").unwrap();
    assert_eq!(game.map().coast()[0][1], Location { latitude: -20.0, longitude: 58.5 });
    let mistakes = [
        ("[]", "List from 1 to 40"),
        ("[[[1, 1], [2, 2]]]", "points of an island, not 2"),
        ("[[[1, 1], [2, 2], [3, 3, 3]]]", "Write it as [lat, long]"),
        ("[[[1, 1], [2, 2], [95, 3]]]", "in degrees"),
        (&format!("[[{}]]", "[1, 1],".repeat(4001)), "4000 at most"),
    ];
    for (coast, cure) in mistakes {
        let mistake = with_coast(coast).expect_err(cure);
        assert!(mistake.line == Some(44) && mistake.reason.contains(cure), "{mistake}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_plays_to_the_end() {
    let lines: Vec<_> = ISLAND.lines().collect();
    let short_of_a_line = (0..lines.len()).map(|line| [&lines[..line], &lines[line + 1..]].concat().join("\n"));
    let digits = ISLAND.match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index);
    let renumbered = digits
        .flat_map(|index| ["0", "9", "255"].map(|number| [&ISLAND[..index], number, &ISLAND[index + 1..]].concat()));
    let playable: Vec<_> =
        short_of_a_line.chain(renumbered).filter_map(|text| LandOnFire::from_toml(&text).ok()).collect();
    assert!(playable.len() > 50);
    for (seed, game) in (0..).zip(playable) {
        let (mut dice, mut legal) = (Seeded::new(seed), Vec::new());
        let mut at = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&at).waiting().first() {
            legal.clear();
            game.legal(&at, seat, &mut legal);
            game.apply(&mut at, seat, legal[dice.below(legal.len())], &mut dice, &mut Silent).unwrap();
            assert!(at.round < 1000, "the game does not end");
        }
    }
}
