//! That fitting a projection finds what earns points, and what it refuses.

use std::fs;
use std::path::Path;

use privateer_trainer::Projecting;
use privateer_trainer::projecting::project;
use toml::Table;

const BLANK: &str = "doubt = { in_last_quarter = 1, growth = 1 }
[rates]
always = [0, 0, 0, 0]
square_points = [0, 0, 0, 0]
minors = [0, 0, 0, 0]";

fn run(file: &str, weights: &str, scenario: &str, games: usize) -> Projecting {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    fs::write(&path, weights).unwrap();
    Projecting { weights: path, scenario: vec![scenario.to_owned()], games, seed: 0 }
}

#[test]
fn it_finds_that_a_minor_power_earns_about_a_point_in_the_next_quarter() {
    let run = run("minors.toml", BLANK, "jefferson-3", 30);
    project(&run).unwrap();
    let fitted: Table = fs::read_to_string(&run.weights).unwrap().parse().unwrap();
    let rate: f64 = fitted["rates"]["minors"].as_array().unwrap().iter().filter_map(|it| it.as_float()).sum();
    assert!((0.6..1.4).contains(&rate), "{fitted}");
}

#[test]
fn a_misnamed_term_or_too_few_games_are_refused_and_the_file_is_kept() {
    let misnamed = BLANK.replace("minors", "miners");
    for (weights, games, cause) in [(&*misnamed, 1, "miners"), (BLANK, 0, "at least")] {
        let run = run("refused-projection.toml", weights, "jefferson-3", games);
        assert!(format!("{:#}", project(&run).unwrap_err()).contains(cause));
        assert_eq!(fs::read_to_string(&run.weights).unwrap(), weights);
    }
}
