//! The built-in scenarios, and what a file's mistakes are answered with.

use std::collections::HashSet;

use privateer_rules::Level;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::TITLE;

use crate::setup::Game;

fn text(id: &str) -> &'static str {
    TITLE.scenarios.iter().find(|built_in| built_in.id == id).unwrap().text
}

#[test]
fn there_is_a_trade_war_for_every_two_three_or_four_powers_under_the_same_ids() {
    let sides = |id| TITLE.built_in(id).unwrap().lineup().sides.iter().map(|side| side.id.clone()).collect::<Vec<_>>();
    let trade_wars = TITLE.scenarios.iter().filter(|built_in| built_in.text.contains("contest = \"trade\""));
    let lineups: HashSet<_> = trade_wars.map(|built_in| sides(built_in.id)).collect();
    let powers = ["usa", "britain", "spain", "france"];
    assert_eq!(lineups.len(), 6 + 4 + 1);
    assert!(lineups.iter().all(|lineup| lineup.is_sorted_by_key(|id| powers.iter().position(|it| it == id).unwrap())));
    assert_eq!(sides("campaign"), powers);
    assert_eq!([sides(TITLE.scenarios[0].id), sides("war-of-1812")], [&powers[..2]; 2]);
}

#[test]
fn an_absent_power_has_no_trade_and_a_colonys_ports_serve_in_a_trade_war() {
    let mut game = Game::new("trade-war");
    assert_eq!(game.game().chart().trades.values().map(|trade| trade.worth).sum::<u16>(), 60);
    game.play("/sail from:Dart to:Quebec").play("/sail from:Wolverine to:Caribbean");
    game.refuses("/blockade from:Wolverine target:Mexico", 9, "at war");
}

#[test]
fn each_mistake_is_named_with_its_line_and_its_cure() {
    let mistakes = [
        ("turns = 108", "turns = 0", "from 1 to 200"),
        ("first_year = 1789", "first_year = 99999", "from 1 to 9999"),
        ("contest = \"campaign\"", "contest = \"campain\"", "Did you mean campaign?"),
        ("nation = \"france\"", "nation = \"frnace\"", "Did you mean france?"),
        ("nation = \"france\"", "nation = \"spain\"", "Join the two"),
        ("goal = 765", "goal = 0", "from 1 to 9999"),
        ("money = 5", "enemies = [\"usa\"]\nmoney = 5", "another power that has forces"),
        ("money = 5", "provinces = [\"Texas\", \"Texas\"]\nmoney = 5", "listed twice"),
        ("\"unarmed\"", "\"unarmd\"", "Did you mean unarmed?"),
        ("\"Comet\"", "\"Yankee\"", "is taken"),
        ("square = \"N2\"", "square = \"N11\"", "as \"N2\""),
        ("money = 5", "money = 500", "0 to 255"),
        ("money = 5", "privateers = 7\nmoney = 5", "from 0 to 6"),
        ("money = 5", "fleet = { frigate = 3 }\nmoney = 5", "not to be had in the first year"),
        ("{ infantry = 10 }, general", "{ infantry = 11 }, general", "holds 10 infantry"),
        ("{ infantry = 10 }, general", "{ frigate = 1 }, general", "nothing that it cannot hold"),
        ("at = \"Washington\"", "at = \"Quebec\"", "its own side"),
        ("general = \"Washington\"", "general = \"Scott\"", "does not serve you in 1789"),
        ("depots = [\"Washington\"]", "depots = [\"Texas\"]", "do not hold Texas"),
        ("[1789, 1795,", "[1795, 1789,", "rising order"),
        ("turn_order = [\"britain\", ", "turn_order = [", "missing from this list"),
        ("turn_order = [", "turn_order = [\"canada\", ", "moves with its controller"),
        ("id = \"usa\"", "id = \"U S A\"", "lower-case"),
        ("controller = \"spain\"", "controller = \"canada\"", "controls no other"),
        ("home_port = \"Brest\"", "home_port = \"Cadiz\"", "nation's own"),
        ("infantry_morale = 3.5", "infantry_morale = nan", "from 1 to 9"),
        ("\"422A\"", "\"42A\"", "three digits and a capital"),
        ("\"20I 2C\"", "\"20I 2X\"", "Write this as"),
        ("\"20I 2C\"", "\"90I 20C\"", "at most 99"),
        ("\"20I 2C\"", "\"N/A\"", "only in its first phases"),
        ("\"14I\", \"20I 2C\"", "\"20I 2C\"", "one for each of the 4"),
        ("\"Yankee\"", "\"Chasseur\"", "is taken"),
        ("leaves = 1800", "arrives = 1801, leaves = 1800", "later than arrives"),
        ("own_corps = \"U.S.M.C.\"", "own_corps = \"Marines\"", "Choose Corps I"),
        ("europe = -1", "europe = -9", "from -4 to 4"),
        ("at = [19, 58]", "at = [19, 98]", "[longitude, latitude]"),
        ("touches = [\"Atlantic Europe\"]", "touches = [\"Baltic\"]", "its own neighbour"),
        ("name = \"Mediterranean\"", "name = \"Baltic\"", "is taken"),
        (
            "[[seas]]\nname = \"Pacific\"",
            "[[seas]]\nname = \"Caspian\"\nat = [51, 42]\n[[seas]]\nname = \"Pacific\"",
            "touches",
        ),
        ("name = \"Quebec\"\nat = [-71.2", "name = \"Halifax\"\nat = [-71.2", "just one of these"),
        ("{ usa = 6 }", "{ canada = 6 }", "A colony has no trade"),
        ("{ usa = 6 }", "{ usa = 100 }", "from 1 to 99"),
        ("most_loss = 5", "most_los = 5", "Did you mean most_loss?"),
    ];
    for (right, wrong, cure) in mistakes {
        let text = text("campaign");
        let before = text.split_once(right).expect(right).0;
        let line = 1 + before.matches('\n').count() + usize::from(wrong.starts_with("[[seas]]"));
        let error = TITLE.load(&text.replacen(right, wrong, 1)).expect_err(wrong);
        assert!(error.line == Some(line) && error.reason.contains(cure), "{wrong}, on line {line}: {error}");
    }
}

#[test]
fn lists_have_limits() {
    for (table, entry, count, limit) in [
        ("seas", "at = [0, 0]\ntouches = [\"Baltic\"]", 17, "from 1 to 32 seas, not 33"),
        ("ports", "at = [0, 0]\nsea = \"Baltic\"\nminor = \"europe\"", 41, "from 1 to 64 ports, not 65"),
        (
            "provinces",
            "at = [0, 0]\nowner = \"usa\"\nmoney = 255\nmanpower = 255",
            17,
            "from 0 to 32 provinces, not 33",
        ),
        (
            "routes",
            "open_in = [\"Baltic\"]\nworth = { usa = 99, spain = 99, france = 99, britain = 99 }",
            13,
            "64 trades",
        ),
    ] {
        let with = |count: usize| {
            let entries: String =
                (0..count).map(|n| format!("\n[[{table}]]\nname = \"Extra {n}\"\n{entry}\n")).collect();
            TITLE.load(&(text("campaign").replace("turns = 108", "turns = 3") + &entries))
        };
        assert!(with(count).unwrap_err().reason.contains(limit), "{table}");
        let levels = [Level::Easy; 4];
        assert_eq!(with(count - 1).unwrap().play_out(&levels, 1).rounds, 3, "{table}");
    }
}

/// Lines are dropped and numbers changed at random. Whatever still loads must play.
#[test]
fn a_damaged_file_is_refused_or_plays_and_never_panics() {
    let (mut chance, mut played) = (Seeded::new(1), 0);
    for attempt in 0..240 {
        let original = text(["campaign", "war-of-1812", "trade-war-4"][attempt % 3]);
        let short = original
            .replace("turns = 108", "turns = 3")
            .replace("turns = 12", "turns = 3")
            .replace("turns = 8", "turns = 2");
        let mut lines: Vec<String> = short.lines().map(str::to_owned).collect();
        for _ in 0..2 {
            let line = chance.below(lines.len());
            let digit = ["0", "9", "25"][chance.below(3)];
            lines[line] = if chance.below(2) == 0 {
                String::new()
            } else {
                lines[line].replace(|c: char| c.is_ascii_digit(), digit)
            };
        }
        match TITLE.load(&lines.join("\n")) {
            Ok(scenario) => played += usize::from(scenario.play_out(&[Level::Easy; 4], 1).rounds > 0),
            Err(error) => assert!(error.line.is_some(), "{error}"),
        }
    }
    assert!((20..220).contains(&played), "{played}");
}
