//! The odds of an attack, in words.

use crate::game::Odds;
use crate::games::privateers_war::board::{Place, PrivateersWar};
use crate::games::privateers_war::computer::{Forecast, MeleeForecast, ShotForecast};

impl PrivateersWar {
    pub(crate) fn odds_words(&self, forecast: &Forecast) -> Odds {
        match forecast {
            Forecast::Shot(shot) => self.shot_words(shot),
            Forecast::Melee(melee) => self.melee_words(melee),
        }
    }

    fn shot_words(&self, shot: &ShotForecast) -> Odds {
        let fate = if shot.is_cornered { "surrender" } else { "retreat" };
        if let Place::Vessel(vessel) = shot.target {
            let label = format!("{} {fate}s", self.vessel_name(vessel));
            return Odds { chances: vec![(label, shot.one_is_hit)], averages: Vec::new() };
        }
        let chances = match shot.targets {
            1 => vec![(format!("The target {fate}s"), shot.one_is_hit)],
            targets => vec![
                (format!("At least one {fate}s"), shot.one_is_hit),
                (format!("All {targets} {fate}"), shot.all_are_hit),
            ],
        };
        Odds { chances, averages: vec![(format!("Figures who {fate}"), shot.mean_figures_hit)] }
    }

    fn melee_words(&self, melee: &MeleeForecast) -> Odds {
        let headline = match melee.field {
            Place::Vessel(vessel) => format!("{} is taken", self.vessel_name(vessel)),
            Place::Area(_) if melee.is_cornered => "Attack wins, and no defender escapes".to_owned(),
            Place::Area(_) => "Attack wins".to_owned(),
        };
        Odds {
            chances: vec![(headline, melee.attack_wins), ("No attacker falls".to_owned(), melee.no_attacker_falls)],
            averages: vec![
                ("Defenders who fall".to_owned(), melee.mean_defenders_fallen),
                ("Attackers who fall".to_owned(), melee.mean_attackers_fallen),
            ],
        }
    }
}
