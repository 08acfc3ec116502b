//! What a player is told at the start of each decision: the date, and what will not wait.

use crate::game::Side;
use crate::games::empires::board::numbers::TURNS_IDLE;
use crate::games::empires::board::units::Units;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;
use crate::kit::ids::Id;

impl Empires {
    /// It stands above every page of the panel, so all that can wait is left to the briefing.
    pub(crate) fn prompt_words(&self, at: &Position, side: Side) -> String {
        let date = format!(
            "{}, turn {} of {}. Give any orders, then end your turn.",
            self.date(at.round),
            at.round,
            self.turns
        );
        [date].into_iter().chain(self.reminders(at, side)).collect::<Vec<_>>().join("\n")
    }

    fn reminders(&self, at: &Position, side: Side) -> Vec<String> {
        let mut lines = Vec::new();
        for other in self.players.ids() {
            if let Some(ceding) = at.powers[other].offers[side.index()] {
                let (name, terms) = (self.side_name(other), self.terms_words(ceding));
                lines.push(format!("{name} offers a peace in which {terms}. Accept it this turn, or it lapses."));
            }
        }
        let is_own = |nation| self.players[side].purses.contains(&nation);
        let overdue = at.builds.iter().filter(|build| build.due <= at.round && is_own(build.nation));
        let overdue: Units = overdue.map(|build| (build.unit, build.count)).collect();
        if !overdue.is_empty() {
            lines.push(format!("Built, and waiting for room or a free place to arrive: {overdue}."));
        }
        let through = self.away_through(at, TURNS_IDLE);
        if side == at.to_act && self.has_nothing_to_decide(at) && through > at.round {
            lines.push(format!(
                "If you give no order, you are passed over through turn {through}, or until something happens to you."
            ));
        }
        lines
    }
}
