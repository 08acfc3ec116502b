//! How each side's dice compare with the average.

use privateer_rules::dice::Roll;
use privateer_rules::text::count;

use super::archive::History;
use super::frame::events_in_force;
use crate::error::Result;

impl History {
    /// A line for each side that rolled.
    pub fn luck(&self) -> Result<Vec<String>> {
        let scenario = &self.game.scenario;
        let rolls = scenario.luck(&events_in_force(&self.game, &self.steps)?);
        let line = |side| {
            let own: Vec<_> = rolls.iter().filter(|(by, _)| *by == side).map(|&(_, roll)| roll).collect();
            (!own.is_empty()).then(|| format!("{}: {}.", scenario.lineup().side(side).name, describe_luck(&own)))
        };
        Ok(self.game.sides().filter_map(line).collect())
    }
}

fn describe_luck(rolls: &[Roll]) -> String {
    let sides = || rolls.iter().map(|roll| f64::from(roll.sides));
    let sum: f64 = rolls.iter().map(|roll| f64::from(roll.face)).sum();
    let expected: f64 = sides().map(|sides| (sides + 1.0) / 2.0).sum();
    let variance: f64 = sides().map(|sides| (sides * sides - 1.0) / 12.0).sum();
    let verdict = match (sum - expected) / variance.sqrt() {
        2.0.. => "very lucky",
        1.0.. => "a little lucky",
        ..-2.0 => "very unlucky",
        ..-1.0 => "a little unlucky",
        _ => "about par",
    };
    let (mean, par) = (sum / rolls.len() as f64, expected / rolls.len() as f64);
    format!("{}, average {mean:.2} against {par:.2}: {verdict}", count(rolls.len() as i64, "roll"))
}
