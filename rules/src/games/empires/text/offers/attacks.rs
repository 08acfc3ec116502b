//! The attacks that are open to each side, with their odds.

use crate::game::{Attack, Odds};
use crate::games::empires::game::Empires;
use crate::games::empires::offers::threats::{Threat, ThreatKind};
use crate::games::empires::position::{Position, Vessel};
use crate::kit::text;

impl Empires {
    pub(crate) fn attack_in_words(&self, at: &Position, threat: &Threat) -> Attack {
        let &Threat { by, against, ref kind } = threat;
        let [attacker, defender] = [by, against].map(|side| self.side_name(side));
        let battle = |wins: [f64; 2], lost: [f64; 2], units: &str| Odds {
            chances: vec![(format!("{attacker} wins"), wins[0]), (format!("{defender} wins"), wins[1])],
            averages: vec![
                (format!("{units} {attacker} loses"), lost[0]),
                (format!("{units} {defender} loses"), lost[1]),
            ],
        };
        let (label, odds) = match *kind {
            ThreatKind::Invasion { province, corps, .. } => {
                let (place, defenders) = (&self.chart.provinces[province].name, at.corps_in(province));
                let label = format!("{attacker} marches on {place} with {}", at.troops(corps));
                if defenders.is_empty() {
                    (
                        label,
                        Odds { chances: vec![("Taken, as it is undefended".to_owned(), 1.0)], averages: Vec::new() },
                    )
                } else {
                    let odds = self.land_odds(at, [corps, defenders]);
                    (
                        format!("{label}, against {}", at.troops(defenders)),
                        battle(odds.wins, odds.factors_lost, "Factors"),
                    )
                }
            }
            ThreatKind::SeaBattle { sea, fleets } => {
                let [first, second] = fleets.map(|id| self.vessel_title(Vessel::Fleet(id)));
                let odds = self.sea_odds(at, fleets);
                let label = format!("{first} attacks {second} in {}", self.chart.seas[sea].name);
                (label, battle([odds.beaten[1], odds.beaten[0]], odds.ships_lost, "Ships"))
            }
            ThreatKind::Hunt { sea, fleet } => {
                let label =
                    format!("{} hunts in {}", self.vessel_title(Vessel::Fleet(fleet)), self.chart.seas[sea].name);
                let chances = vec![("It sinks a privateer".to_owned(), self.hunting_chance(at, fleet))];
                (label, Odds { chances, averages: Vec::new() })
            }
            ThreatKind::Raid { trade, ref raiders } => {
                let names: Vec<_> = raiders.iter().map(|&raider| self.vessel_name(raider)).collect();
                let whole = self.with_trade_whole(at);
                let odds = Odds {
                    chances: vec![("Some trade is destroyed".to_owned(), self.chance_of_loss(&whole, trade, raiders))],
                    averages: vec![(
                        "Dollars destroyed in a quarter".to_owned(),
                        self.mean_loss(&whole, trade, raiders),
                    )],
                };
                (format!("{attacker} raids {} with {}", self.chart.trades[trade].name, text::all(&names)), odds)
            }
        };
        Attack { by, against, label, odds }
    }
}
