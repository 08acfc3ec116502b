//! What `/odds` lists: the invader's march, a rising in the capital, and each general's battle and suppression.

use crate::game::Attack;
use crate::games::land_on_fire::board::LandOnFire;
use crate::games::land_on_fire::position::{Danger, Phase, Position};

impl LandOnFire {
    pub(crate) fn list_attacks(&self, at: &Position) -> Vec<Attack> {
        if matches!(at.phase, Phase::Over(_)) {
            return Vec::new();
        }
        let mut attacks = Vec::from_iter(at.invasion.map(|invasion| self.advance_attack(at, invasion)));
        attacks.extend(self.dangers(at).contains(&Danger::Capital).then(|| self.rising_attack(at)));
        if let Some(invasion) = at.invasion {
            let mut generals: Vec<_> = at.in_play().collect();
            generals.sort_by_key(|&general| self.map.distance(at[general].town, invasion.town));
            attacks.extend(generals.into_iter().map(|general| self.battle_attack(at, general, invasion)));
        }
        for general in at.in_play() {
            let factions = at[at[general].town].bands.kinds();
            attacks.extend(factions.map(|faction| self.suppression_attack(at, general, faction)));
        }
        attacks
    }
}
