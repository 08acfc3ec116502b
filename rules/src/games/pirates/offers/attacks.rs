//! The attacks that are open to either side, now or in its next turn.

use crate::game::Attack;
use crate::games::pirates::action::Action;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::odds::AttackChances;
use crate::games::pirates::position::{Phase, Position};

impl Pirates {
    /// Each ship's best shot and boarding against each enemy, the most damaging first.
    pub(crate) fn list_attacks(&self, at: &Position) -> Vec<Attack> {
        if matches!(at.phase, Phase::ChoosingFleets | Phase::Over(_)) {
            return Vec::new();
        }
        let mut found = Vec::new();
        for next in Flag::ALL.map(|flag| at.at_next_turn_of(flag)) {
            for plan in next.fleet(next.active).flat_map(|ship| self.plans(&next, ship)) {
                let is_attack = |action: &&Action| matches!(action, Action::Shoot { .. } | Action::Board { .. });
                if let Some(&attack) = plan.actions.iter().find(is_attack) {
                    found.extend(self.forecast(&next, &plan.actions).chances.map(|chances| (attack, chances)));
                }
            }
        }
        found.sort_by(|(_, one), (_, other)| masts_at_stake(*other).total_cmp(&masts_at_stake(*one)));
        let mut seen = Vec::new();
        found.retain(|&(attack, _)| {
            let is_new = !seen.contains(&attack);
            seen.push(attack);
            is_new
        });
        found.into_iter().map(|(_, chances)| chances.attack()).collect()
    }
}

/// The masts that the target can expect to lose, with her hull counted as one more.
fn masts_at_stake(chances: AttackChances) -> f64 {
    match chances {
        AttackChances::Shot(shot) => shot.masts_felled + shot.sinks,
        AttackChances::Boarding(boarding) if boarding.target.is_derelict() => 0.0,
        AttackChances::Boarding(boarding) => boarding.fells_mast,
    }
}
