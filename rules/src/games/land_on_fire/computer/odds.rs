//! The exact odds of a round of battle.

use crate::game::Odds;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{GeneralId, LandOnFire};
use crate::games::land_on_fire::position::{DicePool, Invasion, Position};

impl DicePool {
    /// Each number of losses that it may cause to an army of `target`, with its chance. The last may be repeated.
    pub(super) fn losses(self, target: u8) -> impl Iterator<Item = (u8, f64)> {
        let hit = f64::from(7 - self.hits_on) / 6.0;
        (0..=self.dice).scan(1.0, move |ways, hits| {
            let misses = self.dice - hits;
            let chance = *ways * hit.powi(hits.into()) * (1.0 - hit).powi(misses.into());
            *ways *= f64::from(misses) / (f64::from(hits) + 1.0);
            Some((hits.min(target), chance))
        })
    }

    fn chance_of(self, losses: u8, target: u8) -> f64 {
        self.losses(target).filter(|&(lost, _)| lost == losses).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    fn mean_losses(self, target: u8) -> f64 {
        self.losses(target).map(|(lost, chance)| f64::from(lost) * chance).sum()
    }
}

impl LandOnFire {
    /// The odds of an action, if it is an engagement. The one die of a suppression is in its label.
    pub(crate) fn action_odds(&self, at: &Position, action: Action) -> Option<Odds> {
        let Action::Command(general, Command::Engage) = action else { return None };
        Some(self.battle_odds(at, general, at.invasion?))
    }

    pub(super) fn battle_odds(&self, at: &Position, general: GeneralId, invasion: Invasion) -> Odds {
        let (he, leader) = (&self.generals[general].name, &self.invaders[invasion.invader].name);
        let (general_dice, invader_dice) = self.battle(at, general, invasion);
        let (regiments, strength) = (at[general].regiments, invasion.strength);
        Odds {
            chances: vec![
                (format!("{leader} is destroyed"), general_dice.chance_of(strength, strength)),
                (format!("{he} is destroyed"), invader_dice.chance_of(regiments, regiments)),
            ],
            averages: vec![
                (format!("Strength that {leader} loses"), general_dice.mean_losses(strength)),
                (format!("Regiments that {he} loses"), invader_dice.mean_losses(regiments)),
            ],
        }
    }
}
