//! The odds that a turn's decisive rolls had.

use std::collections::BTreeMap;

use privateer_rules::{Odds, Weight};

use super::archive::Archive;
use crate::error::Result;
use crate::record::{Entry, Game, Revision, Step};

/// More would crowd the story out of a message.
const MAX_ODDS: usize = 8;

impl Archive {
    /// By the step of each attack that won, lost or hurt something, or that might have.
    pub async fn decisive_odds(&self, game: &Game, steps: &[Step]) -> Result<BTreeMap<Revision, Odds>> {
        let mut rolls = Vec::new();
        for step in steps.iter().filter(|step| !step.undone && !step.dice.is_empty()) {
            let weight = game.scenario.restore_events(&step.events)?.iter().map(|it| game.scenario.weight(it)).max();
            if let (Entry::Order { seats, order }, Some(weight @ (Weight::Notable | Weight::Outcome))) =
                (&step.entry, weight)
            {
                rolls.push((weight, step.revision, *seats, order.parse()?));
            }
        }
        rolls.sort_by_key(|&(weight, step, ..)| (std::cmp::Reverse(weight), step));
        let mut attacks = Vec::new();
        for (_, step, seats, order) in rolls.into_iter().take(MAX_ODDS) {
            attacks.push((step, self.position(game, step - 1).await?, seats, order));
        }
        if attacks.is_empty() {
            return Ok(BTreeMap::new());
        }
        let work_out = move || {
            attacks
                .iter()
                .filter_map(|(step, before, seats, order)| Some((*step, before.odds(*seats, order).ok()??)))
                .collect()
        };
        self.services.workers.run_for_post(work_out).await
    }
}
