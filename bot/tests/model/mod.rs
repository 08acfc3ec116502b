//! Random sequences of all that can happen at a table, on every game, held to the two promises of `docs/fair-play.md`.
//!
//! `run` makes things happen. `clocks` and `endings` each keep their own account of what the players saw and did,
//! and fail the test when the table does something that this account does not justify.

mod clocks;
mod endings;
mod requests;
mod run;

use privateer_rules::Title;

use run::{Focus, Run};

const RUNS: usize = 12;

/// Plays runs on each scenario in turn. A failure prints the seed of its run and all that was done in it.
async fn holds_on(title: &str, scenarios: &[&str], first_seed: u64) {
    let title = Title::find(title).unwrap();
    // Each test has seeds of its own, or all would try much the same sequences.
    let seeds = (first_seed..).take(RUNS);
    let (mut time_outs, mut endings) = (0, 0);
    for (seed, id) in seeds.zip(scenarios.iter().cycle()) {
        let focus = if seed % 3 == 0 { Focus::Time } else { Focus::Seats };
        let mut run = Run::start(title.built_in(id).unwrap(), focus, seed).await;
        run.play().await;
        time_outs += run.clocks.time_outs;
        endings += u32::from(run.game.ending().is_some());
    }
    assert!(time_outs > 0 && endings > 0, "the runs checked {time_outs} time-outs and {endings} endings");
}

async fn holds_on_default_scenario(title: &str, first_seed: u64) {
    holds_on(title, &[Title::find(title).unwrap().scenarios[0].id], first_seed).await;
}

#[tokio::test]
async fn privateers_war_is_fair() {
    holds_on_default_scenario("privateers-war", 0).await;
}

#[tokio::test]
async fn baltimore_clipper_is_fair() {
    holds_on_default_scenario("baltimore-clipper", 100).await;
}

#[tokio::test]
async fn pirates_is_fair() {
    holds_on_default_scenario("pirates", 200).await;
}

#[tokio::test]
async fn land_on_fire_is_fair() {
    holds_on_default_scenario("land-on-fire", 300).await;
}

#[tokio::test]
async fn america_and_privateers_is_fair() {
    holds_on("empires", &["trade-war-3", "trade-war-4"], 400).await;
}

#[tokio::test]
async fn a_game_of_three_is_fair() {
    holds_on("empires", &["usa-spain-france", "britain-spain-france"], 500).await;
}
