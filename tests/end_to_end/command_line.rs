//! The commands that need no Discord.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::{Level, TITLES};
use serde_json::{Value, json};

use crate::pictures::assert_png;

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn privateer_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_privateer"));
    command
        .env_clear()
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments may be gone before it is given its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{}", String::from_utf8_lossy(&output.stderr));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn privateer(arguments: &[&str], input: &str) -> Ran {
    privateer_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

const OPENING: &str = "# a comment\n/place to:Anchorage\n\nPLACE  to: north off\n/activate [4] # another\n";

#[test]
fn referee_prints_the_position_and_draws_it() {
    let folder = tempfile::tempdir().unwrap();
    let ran =
        privateer_in(folder.path(), &["referee", "privateers-war", "-", "--map", "out.png"], &format!("{OPENING}/end"));
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    for (key, value) in
        [("round", json!(1)), ("to_act", json!("loyalists")), ("result", json!(null)), ("legal", json!(["/activate"]))]
    {
        assert_eq!(report[key], value);
    }
    for piece in [
        json!({ "at": "Quay", "kind": "loyalist", "count": 2 }),
        json!({ "at": "North Offing", "kind": "sloop", "name": "Swallow", "count": 1 }),
        json!({ "at": "Hero", "kind": "privateer", "count": 10 }),
    ] {
        assert!(report["pieces"].as_array().unwrap().contains(&piece), "{piece}");
    }
    assert_png(&std::fs::read(folder.path().join("out.png")).unwrap());
}

#[test]
fn referee_names_the_line_at_fault() {
    for (last_line, reason) in [
        ("/move from:Hero to:Narrows", "line 6: The battery covers Narrows"),
        ("/end [3]", "line 6: Too many dice"),
        ("/end\n/activate", "line 7: Too few dice"),
        ("/end\n/activate [7]", "line 7: A d6 cannot show 7"),
        ("/mvoe", "line 6: There is no order called “mvoe”. Did you mean move?"),
        ("/start [1]", "line 6: /start gives the dice of the set-up"),
    ] {
        let ran = privateer(&["referee", "privateers-war", "-"], &format!("{OPENING}{last_line}"));
        assert!(!ran.succeeded && ran.out.is_empty() && ran.err.starts_with(reason), "{}", ran.err);
    }
}

#[test]
fn check_accepts_each_built_in_scenario_and_names_a_mistake() {
    for built_in in TITLES.iter().flat_map(|title| title.scenarios) {
        assert!(privateer(&["check", "-"], built_in.text).out.contains("is a valid scenario"), "{}", built_in.id);
    }
    let ran = privateer(&["check", "-"], &TITLES[0].scenarios[0].text.replace("rounds", "ruonds"));
    assert!(!ran.succeeded && ran.err.starts_with("line ") && ran.err.contains("Did you mean rounds?"), "{}", ran.err);
    assert!(privateer(&["check", "absent.toml"], "").err.starts_with("Cannot read absent.toml"));
}

#[test]
fn play_saves_its_map_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let first = privateer_in(folder.path(), &["play"], "/place to:Anchorage\n/activate\n/help\n");
    assert!(
        first.succeeded && first.out.contains("must be placed first") && first.out.contains("is saved"),
        "{}",
        first.out
    );
    let map = std::fs::read(folder.path().join("privateer-map.png")).unwrap();
    let second = privateer_in(
        folder.path(),
        &["play"],
        "/place to:North Offing\n/undo\n/place to:South Offing\n/status\n/quit\n",
    );
    assert!(second.out.contains("Resuming") && second.out.contains("You took back /place"), "{}", second.out);
    assert!(second.out.contains("South Offing (") && second.out.contains("Swallow with 10 privateers"));
    assert_ne!(std::fs::read(folder.path().join("privateer-map.png")).unwrap(), map);
}

#[test]
fn every_game_works_in_play_referee_and_simulate() {
    for title in TITLES {
        let scenario = title.default_scenario();
        let faces =
            |dice: Recorded<&mut Seeded>| format!("{:?}", dice.rolls.iter().map(|roll| roll.face).collect::<Vec<_>>());
        let mut chance = Seeded::new(1);
        let mut dice = Recorded::new(&mut chance);
        let (opening, _) = scenario.start(&mut dice);
        let (mut state, mut orders) = (opening.clone(), format!("/start {}\n", faces(dice)));
        while let Some(seat) = state.status().waiting().first() {
            let (order, mut dice) = (state.choose(seat, Level::Easy, 0).unwrap(), Recorded::new(&mut chance));
            state = state.apply(state.status().waiting(), &order, &mut dice).unwrap().after;
            orders += &format!("{order} {}\n", faces(dice));
        }
        let refereed = privateer(&["referee", title.id, "-"], &orders);
        let report: Value = serde_json::from_str(&refereed.out).unwrap_or_else(|_| panic!("{}", refereed.err));
        assert!(report["result"].is_string() && report["to_act"].is_null() && report["standing"] == state.score_line());

        let players = if scenario.lineup().cooperative { "random" } else { "easy,random" };
        let simulate = || {
            let ran =
                privateer(&["simulate", title.id, "--games", "4", "--players", players, "--seed", "7", "--json"], "");
            let summary: Value = serde_json::from_str(&ran.out).unwrap();
            let wins: u64 = summary["wins"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
            assert!(
                wins + summary["draws"].as_u64().unwrap() == 4 && summary["games"] == 4 && summary["seconds"].is_f64()
            );
            summary["actions"].as_u64().unwrap()
        };
        assert_eq!(simulate(), simulate(), "a seed repeats a run");

        let last_seat = &scenario.lineup().seats.last().unwrap().id;
        let play = || {
            privateer(
                &["play", title.id, "--side", last_seat, "--computer", "easy", "--seed", "3"],
                "/hint\n/legal\n/resign\n",
            )
        };
        let played = play().out;
        assert!(
            played.contains("I would play /") && played.contains("win: resignation") && played == play().out,
            "{played}"
        );
    }
    assert!(
        privateer(&["simulate", "privateers-war", "--games", "1", "--players", "easy"], "")
            .err
            .contains("needs 2 players")
    );
}
