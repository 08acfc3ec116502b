//! What a scenario allows but surely does not mean.

use crate::computer::{Level, Playout};
use crate::games::land_on_fire::board::LandOnFire;

impl LandOnFire {
    pub(crate) fn scenario_warnings(&self) -> Vec<String> {
        const TRIALS: u64 = 60;
        // With no net, `normal` is hardly stronger than `easy`, and is far slower on a large board.
        let level = if self.is_like_training() { Level::Normal } else { Level::Easy };
        let players = vec![level; self.lineup.sides.len()];
        let is_won = |seed| Playout::of(self, &players, seed).outcome.winner == Some(self.lineup.seats[0].side);
        let hopeless = format!(
            "It may be impossible to win: the computer lost all {TRIALS} trial games. Lower risings or \
             invader_strengths, or give the generals more regiments."
        );
        Vec::from_iter((!(0..TRIALS).any(is_won)).then_some(hopeless))
    }
}
