//! That tuning finds what wins campaigns, and what it refuses.

use std::fs;
use std::path::Path;

use privateer_trainer::Tuning;
use privateer_trainer::tuning::tune;
use toml::Table;

const BUILT_IN: &str = include_str!("../../rules/weights/empires-short.toml");

fn run(file: &str, weights: &str, scenario: &str, steps: u32) -> Tuning {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    fs::write(&path, weights).unwrap();
    Tuning { weights: path, scenario: vec![scenario.to_owned()], steps, rate: 0.1, seed: 0 }
}

#[test]
fn a_player_who_is_in_two_minds_about_courting_learns_to_court() {
    let mut weights: Table = BUILT_IN.parse().unwrap();
    weights["courting"] =
        toml::toml! { unheld = 0.0 held = -9.0 held_by_side_to_beat = 0.0 each_pip_harder = 0.0 }.into();
    let run = run("courting.toml", &weights.to_string(), "jefferson", 300);
    tune(&run).unwrap();
    let tuned: Table = fs::read_to_string(&run.weights).unwrap().parse().unwrap();
    assert!(tuned["courting"]["unheld"].as_float() > Some(0.15), "{tuned}");
}

#[test]
fn a_misnamed_weight_or_a_scenario_that_is_no_campaign_is_refused_and_the_file_is_kept() {
    let misnamed = BUILT_IN.replace("unheld", "unhelped");
    for (weights, scenario, cause) in [(&*misnamed, "jefferson", "unhelped"), (BUILT_IN, "trade-war", "campaign")] {
        let run = run("refused.toml", weights, scenario, 1);
        assert!(tune(&run).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_to_string(&run.weights).unwrap(), weights);
    }
}
