//! Reviewing an exported game.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use privateer_rules::{Review, Reviewer, Scenario, Title};
use serde::Deserialize;
use serde_json::Value;

use super::format::Heading;
use super::read::for_each_step;
use super::verify::verify;
use crate::record::{Ending, Entry, Revision};

#[derive(Deserialize)]
struct Outlined {
    step: Revision,
    entry: Entry,
}

#[derive(Deserialize)]
struct Positioned {
    step: Revision,
    entry: Entry,
    position: Value,
}

/// Checks an export, and reviews it. `open` must give it afresh each time, and `progress` is told how far it has got.
pub fn review<R: Read>(open: impl Fn() -> Result<R>, progress: impl Fn(f32)) -> Result<(Scenario, Ending, Review)> {
    let verified = verify(&open)?;
    ensure!(
        verified.result.is_some(),
        "That game is not over, and a review would be advice. Export it again once it is."
    );
    let heading: Heading = serde_json::from_reader(open()?)?;
    let scenario = Title::find(&heading.game)?.load(&heading.scenario)?;
    let (mut undone, mut ending) = (Vec::new(), None);
    for_each_step(open()?, |Outlined { step, entry }| {
        match entry {
            Entry::Undo { from, .. } => undone.push(from..step),
            Entry::Closed { ending: closed } => ending = Some(closed),
            _ => {}
        }
        Ok(())
    })?;
    let mut reviewer = None;
    for_each_step(open()?, |Positioned { step, entry, position }| {
        progress(step as f32 / verified.steps as f32 / 2.0);
        let state = || scenario.restore(&position.to_string());
        match (entry, &mut reviewer) {
            (Entry::Start, _) => reviewer = Some(Reviewer::new(state()?)),
            (Entry::Order { seats, order }, Some(reviewer)) if !undone.iter().any(|steps| steps.contains(&step)) => {
                reviewer.add_order(step, seats, &order.parse()?, state()?);
            }
            _ => {}
        }
        Ok(())
    })?;
    let (mut reviewer, ending) = reviewer.zip(ending).context("The record has no start or no end.")?;
    while let Some(done) = reviewer.look_closer() {
        progress(0.5 + done / 2.0);
    }
    Ok((scenario, ending, reviewer.finish()))
}
