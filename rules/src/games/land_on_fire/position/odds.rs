//! Exact chances: of a round of battle, of clearing a town, and of what the dispatch may bring.

use super::queries::DicePool;
use super::stored::{Invasion, Position};
use crate::games::land_on_fire::board::{GeneralId, LandOnFire, TownId};

/// What one round of battle may bring about.
#[derive(Clone, Copy)]
pub(crate) struct BattleOdds {
    pub invader_destroyed: f64,
    pub general_destroyed: f64,
    pub mean_strength_lost: f64,
    pub mean_regiments_lost: f64,
}

/// The chance that a die shows `face` or more.
pub(crate) fn chance_of_at_least(face: u8) -> f64 {
    f64::from(7 - face) / 6.0
}

impl DicePool {
    /// Each number of losses that it may cause to an army of `target`, with its chance. The last may be repeated.
    pub(crate) fn losses(self, target: u8) -> impl Iterator<Item = (u8, f64)> {
        let hit = chance_of_at_least(self.hits_on);
        (0..=self.dice).scan(1.0, move |ways, hits| {
            let misses = self.dice - hits;
            let chance = *ways * hit.powi(hits.into()) * (1.0 - hit).powi(misses.into());
            *ways *= f64::from(misses) / (f64::from(hits) + 1.0);
            Some((hits.min(target), chance))
        })
    }

    fn chance_to_destroy(self, target: u8) -> f64 {
        self.losses(target).filter(|&(lost, _)| lost == target).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    fn mean_losses(self, target: u8) -> f64 {
        self.losses(target).map(|(lost, chance)| f64::from(lost) * chance).sum()
    }
}

impl LandOnFire {
    pub(crate) fn battle_odds(&self, at: &Position, general: GeneralId, invasion: Invasion) -> BattleOdds {
        let (general_dice, invader_dice) = self.battle(at, general, invasion);
        BattleOdds {
            invader_destroyed: general_dice.chance_to_destroy(invasion.strength),
            general_destroyed: invader_dice.chance_to_destroy(at[general].regiments),
            mean_strength_lost: general_dice.mean_losses(invasion.strength),
            mean_regiments_lost: invader_dice.mean_losses(at[general].regiments),
        }
    }

    /// The chance that so many rolls break up every band in a general's town, the easiest first, without provoking one.
    pub(crate) fn chance_to_clear(&self, at: &Position, general: GeneralId, rolls: u8) -> f64 {
        let bands = at[at[general].town].bands.iter();
        let mut bands: Vec<_> = bands.flat_map(|(faction, count)| std::iter::repeat_n(faction, count.into())).collect();
        bands.sort_by_key(|&faction| self.factions[faction].breaks_on);
        let provocation = if self.may_provoke(at, general) { 1.0 / 6.0 } else { 0.0 };
        // The chance that he has broken up each number of bands, roll by roll.
        let mut broken = vec![0.0; bands.len() + 1];
        broken[0] = 1.0;
        for _ in 0..rolls {
            for (done, &faction) in bands.iter().enumerate().rev() {
                let success = chance_of_at_least(self.suppression_needs(at, general, faction));
                broken[done + 1] += broken[done] * success;
                broken[done] *= (1.0 - success - provocation).max(0.0);
            }
        }
        broken[bands.len()]
    }

    /// Whether a general's natural 1 would raise a band where he stands (rules 25 and 35).
    pub(crate) fn may_provoke(&self, at: &Position, general: GeneralId) -> bool {
        self.generals[general].abilities.provokes && at[at[general].town].garrison.is_none()
    }

    /// The chance that at least one of this turn's risings is rolled in a town (rule 21).
    pub(crate) fn chance_of_rising(&self, at: &Position, town: TownId) -> f64 {
        let each = f64::from(self.map[town].chance) / self.map.rebellion_table().len() as f64;
        1.0 - (1.0 - each).powi(self.risings_due(at).into())
    }

    /// The chance that the invader moves in this turn's step 6, as things stand (rule 22).
    pub(crate) fn chance_of_advance(&self, at: &Position, invasion: Invasion) -> f64 {
        let pace = chance_of_at_least(self.invaders[invasion.invader].advances_on);
        if at.has_lone_garrison(invasion.town) { 0.0 } else { pace }
    }
}
