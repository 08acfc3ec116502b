//! Chances in words.

use crate::game::{Attack, Odds};
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{ENEMY, FactionId, GOVERNMENT, GeneralId, LandOnFire};
use crate::games::land_on_fire::position::{Invasion, Position, chance_of_at_least};
use crate::kit::text::count;

impl LandOnFire {
    /// The odds of an action, if it is an engagement. The one die of a suppression is in its label.
    pub(crate) fn action_odds(&self, at: &Position, action: Action) -> Option<Odds> {
        let Action::Command(general, Command::Engage) = action else { return None };
        Some(self.labelled_battle_odds(at, general, at.invasion?))
    }

    fn labelled_battle_odds(&self, at: &Position, general: GeneralId, invasion: Invasion) -> Odds {
        let (he, leader) = (&self.generals[general].name, &self.invaders[invasion.invader].name);
        let odds = self.battle_odds(at, general, invasion);
        Odds {
            chances: vec![
                (format!("{leader} is destroyed"), odds.invader_destroyed),
                (format!("{he} is destroyed"), odds.general_destroyed),
            ],
            averages: vec![
                (format!("Strength that {leader} loses"), odds.mean_strength_lost),
                (format!("Regiments that {he} loses"), odds.mean_regiments_lost),
            ],
        }
    }

    pub(crate) fn battle_attack(&self, at: &Position, general: GeneralId, invasion: Invasion) -> Attack {
        let (he, leader) = (&self.generals[general].name, &self.invaders[invasion.invader].name);
        let away = match self.map.distance(at[general].town, invasion.town) {
            0 => String::new(),
            roads => format!(", {} away", count(roads, "road")),
        };
        let label = format!("{he} engages {leader} at {}{away}", self.town_name(invasion.town));
        Attack { by: GOVERNMENT, against: ENEMY, label, odds: self.labelled_battle_odds(at, general, invasion) }
    }

    pub(crate) fn suppression_attack(&self, at: &Position, general: GeneralId, faction: FactionId) -> Attack {
        let (he, rebels) = (&self.generals[general].name, &self.factions[faction].name);
        let label = format!("{he} suppresses the {rebels} in {}", self.town_name(at[general].town));
        let chance = chance_of_at_least(self.suppression_needs(at, general, faction));
        Attack { by: GOVERNMENT, against: ENEMY, label, odds: one_chance("A band breaks up".to_owned(), chance) }
    }

    pub(crate) fn advance_attack(&self, at: &Position, invasion: Invasion) -> Attack {
        let (leader, capital) = (&self.invaders[invasion.invader].name, self.capital_name());
        let result = match self.map.distance(invasion.town, self.map.capital()) {
            1 => format!("He takes {capital} this turn"),
            roads => format!("He comes within {} this turn", count(roads - 1, "road")),
        };
        let odds = one_chance(result, self.chance_of_advance(at, invasion));
        Attack { by: ENEMY, against: GOVERNMENT, label: format!("{leader} marches on {capital}"), odds }
    }

    pub(crate) fn rising_attack(&self, at: &Position) -> Attack {
        let chance = self.chance_of_rising(at, self.map.capital());
        let odds = one_chance("A rising there takes it this turn".to_owned(), chance);
        Attack { by: ENEMY, against: GOVERNMENT, label: format!("Rebels rise in {}", self.capital_name()), odds }
    }
}

fn one_chance(result: String, chance: f64) -> Odds {
    Odds { chances: vec![(result, chance)], averages: Vec::new() }
}
