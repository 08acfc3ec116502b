//! Scenario and order files, however they were saved and however they were mangled.

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::text::decode;
use privateer_rules::{Level, Order, Report, Scenario, TITLES, Title, referee};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Some random orders with their dice, as a file for the referee.
fn orders_of(scenario: &Scenario, most: u64) -> String {
    let mut dice = Recorded::new(Seeded::new(1));
    let line = |order: &Order, dice: &mut Recorded<Seeded>| {
        let faces: Vec<_> = dice.rolls.drain(..).map(|roll| roll.face.to_string()).collect();
        format!("{order} [{}]\n", faces.join(" "))
    };
    let mut state = scenario.start(&mut dice).0;
    let mut file = line(&Order::new("start"), &mut dice);
    for seed in 0..most {
        let seats = state.status().waiting();
        let Some(order) = seats.first().map(|seat| state.choose(seat, Level::Random, seed).unwrap()) else { break };
        state = state.apply(seats, &order, &mut dice).unwrap().after;
        file += &line(&order, &mut dice);
    }
    file
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn curl_quotes(line: &str) -> String {
    let mut is_open = false;
    let curl = |letter| match letter {
        '"' => {
            is_open = !is_open;
            if is_open { '“' } else { '”' }
        }
        other => other,
    };
    line.chars().map(curl).collect()
}

/// Capitals for every key of more than one letter.
fn shout_keys(line: &str) -> String {
    let words: Vec<_> = line.split(' ').collect();
    let is_key = |index: usize| words.get(index + 1) == Some(&"=") && words[index].len() > 1;
    let shout = |index: usize| if is_key(index) { words[index].to_uppercase() } else { words[index].to_owned() };
    (0..words.len()).map(shout).collect::<Vec<_>>().join(" ")
}

/// The ways to save any text file.
fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("a byte-order mark", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("tabs", each_line(text, |line| format!("\t{}", line.replace(" = ", "\t=\t").replace(" [", "\t["))).into()),
        ("spaces at both ends", each_line(text, |line| format!("  {line}  ")).into()),
        ("blank lines", text.replace('\n', "\n\n").into()),
        ("no last line break", text.trim_end().into()),
        ("no-break spaces", text.replace(" = ", "\u{a0}= ").replace(" [", "\u{a0}[").into()),
        ("curly quotes", each_line(text, curl_quotes).replace('\'', "’").into()),
    ]
}

#[test]
fn a_scenario_plays_the_same_however_it_was_saved() {
    for title in TITLES {
        let text = title.template().replace('\'', "");
        let orders = orders_of(&title.load(&text).unwrap(), 40);
        let result =
            |text: &str| title.load(text).map(|scenario| Report::of(&referee(&scenario, &orders).unwrap().state));
        let recased = [
            ("a code fence", format!("```toml\n{text}```\n").into()),
            ("keys in capitals", each_line(&text, shout_keys).into()),
            (
                "True",
                text.replace("= true", "= True").replace("\"town\"", "\"Town\"").replace("\"sea\"", "\"SEA\"").into(),
            ),
        ];
        for (how, bytes) in saved(&text).into_iter().chain(recased) {
            assert_eq!(result(&decode(&bytes).unwrap()), result(&text), "{} with {how}", title.id);
        }
    }
}

#[test]
fn orders_play_the_same_however_they_were_saved() {
    for title in TITLES {
        let (scenario, orders) = (title.default_scenario(), orders_of(&title.default_scenario(), 40));
        let result = |text: &str| referee(&scenario, text).map(|game| Report::of(&game.state));
        let retyped = [("capitals", orders.to_uppercase().into()), ("no slashes", orders.replace('/', "").into())];
        for (how, bytes) in saved(&orders).into_iter().chain(retyped) {
            assert_eq!(result(&decode(&bytes).unwrap()), Ok(result(&orders).unwrap()), "{} with {how}", title.id);
        }
    }
}

#[test]
fn names_keep_their_accents_and_inner_quotes_and_match_without_them() {
    let title = Title::find("privateers-war").unwrap();
    let text = title.template().replace("Anchorage", "Anse a\u{300} l’Eau").replace("My Scenario", "The “Big” Raid");
    let scenario = title.load(&each_line(&text, curl_quotes)).unwrap();
    assert_eq!(scenario.name(), "The “Big” Raid");
    let pieces = referee(&scenario, "/place to:“anse a l'eau”").unwrap().state.pieces();
    assert!(pieces.iter().any(|piece| piece.at == "Anse à l’Eau"));
}

#[test]
fn a_scenario_that_cannot_be_won_gets_a_warning() {
    for (game, changes, warning) in [
        ("privateers-war", &[("beaches = [[", "beaches = [] # "), ("  [\"Back", "# ")][..], "no beach leads to Quay"),
        ("privateers-war", &[("loot = 2", "loot = 1"), (", civilians = 1", "")], "need 4 loot, and the board has 3"),
        ("privateers-war", &[("crew = 10", "crew = 0")], "they have no figures"),
        ("privateers-war", &[("rounds = 30", "rounds = 1")], "in one round"),
        ("pirates", &[("rounds = 30", "rounds = 3")], "in under 4 rounds"),
        ("land-on-fire", &[("risings = 2", "risings = 20")], "lost all 60 trial games"),
        ("baltimore-clipper", &[("rounds = 15", "rounds = 1"), ("rows = 9", "rows = 13")], "cannot meet in time"),
    ] {
        let title = Title::find(game).unwrap();
        let text = changes.iter().fold(title.template(), |text, (old, new)| text.replace(old, new));
        let warnings = title.load(&text).unwrap().warnings();
        assert!(warnings.iter().any(|given| given.contains(warning)), "{warning} is not in {warnings:?}");
    }
    for (title, built_in) in TITLES.iter().flat_map(|title| title.scenarios.iter().map(move |own| (title, own))) {
        assert_eq!(title.built_in(built_in.id).unwrap().warnings(), [""; 0], "{}", built_in.id);
    }
}

const ODD_WORDS: &[&str] = &[
    "", "0", "1", "2", "9", "255", "256", "-1", "1e99", "nan", "é", "森", "“", "\"", "[", "]", ":", "#", "\n", "true",
];

/// Changes, each of which swaps one word of a text for an odd one or for another of its own.
fn slips() -> impl Strategy<Value = Vec<(Index, Result<&'static str, Index>)>> {
    prop::collection::vec((any::<Index>(), prop::result::maybe_ok(select(ODD_WORDS), any::<Index>())), 1..4)
}

fn mangle(text: &str, slips: &[(Index, Result<&'static str, Index>)]) -> String {
    let mut parts: Vec<&str> = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c: char| c.is_alphanumeric() != first.is_alphanumeric()).unwrap_or(rest.len());
        parts.push(&rest[..length]);
        rest = &rest[length..];
    }
    let words: Vec<_> = (0..parts.len()).filter(|&part| parts[part].starts_with(char::is_alphanumeric)).collect();
    for (at, new) in slips {
        parts[*at.get(&words)] = new.unwrap_or_else(|other| parts[*other.get(&words)]);
    }
    parts.concat()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_scenario_is_refused_in_words_or_can_be_played(title in select(TITLES), slips in slips()) {
        // Comments and a coast's points would soak up nearly every slip.
        let template = title.template();
        let lines = template.lines().filter(|line| !line.starts_with("# ") || line.starts_with("# ."));
        let text = lines.take_while(|line| !line.starts_with("coast = ")).collect::<Vec<_>>().join("\n");
        let text = mangle(&text, &slips);
        match title.load(&text) {
            Ok(scenario) => prop_assert!(referee(&scenario, &orders_of(&scenario, 60)).is_ok()),
            Err(error) => prop_assert!(error.reason.len() > 10 && error.line <= Some(text.lines().count() + 1)),
        }
    }

    #[test]
    fn mangled_orders_are_followed_or_refused_at_a_line(title in select(TITLES), slips in slips()) {
        let scenario = title.default_scenario();
        let text = mangle(&orders_of(&scenario, 12), &slips);
        if let Err(error) = referee(&scenario, &text) {
            prop_assert!((1..=text.lines().count()).contains(&error.line) && error.illegal.reason.len() > 10);
        }
    }

    #[test]
    fn any_text_that_reads_as_an_order_survives_being_written_again(text in "[/a-cÉ1 :\t“-]{0,24}") {
        if let Ok(order) = text.parse::<Order>() {
            prop_assert_eq!(order.to_string().parse(), Ok(order));
        }
    }
}
