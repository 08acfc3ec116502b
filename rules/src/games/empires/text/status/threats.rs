//! What a side stands to lose, in words.

use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::game::Empires;
use crate::games::empires::offers::threats::{Threat, ThreatKind};
use crate::games::empires::position::{Berth, Position, Vessel};
use crate::kit::text::{self, percent};

/// An attack that has not been ordered is worth a line only if it has this chance.
const WORTH_TELLING: f64 = 0.3;
const MOST_INVASIONS: usize = 3;

impl Empires {
    /// The gravest first.
    pub(crate) fn threat_sentences(&self, at: &Position, side: Side) -> Vec<String> {
        let threats = self.threats_to(at, side);
        let (mut invasions, mut undefended, mut at_sea) = (Vec::new(), Set::default(), Vec::new());
        for threat in &threats {
            match threat.kind {
                ThreatKind::Invasion { province, is_ordered: false, .. } if at.corps_in(province).is_empty() => {
                    undefended.insert(province);
                }
                ThreatKind::Invasion { province, corps, is_ordered } if invasions.len() < MOST_INVASIONS => {
                    invasions.extend(self.invasion_sentence(at, threat.by, province, corps, is_ordered));
                }
                _ => at_sea.extend(self.fleet_sentence(at, threat)),
            }
        }
        let open = (!undefended.is_empty()).then(|| {
            let is = if undefended.len() == 1 { "is" } else { "are" };
            format!("{} {is} undefended, one march from the enemy.", text::all(&self.province_names(undefended)))
        });
        let rest = [
            self.guns_sentence(at, side),
            self.raids_sentence(at, &threats),
            self.hunger_sentence(at, side),
            self.sinking_sentence(at, side),
        ];
        invasions.into_iter().chain(open).chain(at_sea).chain(rest.into_iter().flatten()).collect()
    }

    fn invasion_sentence(
        &self,
        at: &Position,
        by: Side,
        to: ProvinceId,
        corps: Set<CorpsId>,
        is_ordered: bool,
    ) -> Option<String> {
        let (enemy, place, defenders) = (self.side_name(by), &self.chart.provinces[to].name, at.corps_in(to));
        let [strength, defence] = [corps, defenders].map(|it| at.troops(it).total());
        if defenders.is_empty() {
            return Some(format!("{enemy} is marching on {place} with {}, and it is undefended.", at.troops(corps)));
        }
        let chance = self.land_odds(at, [corps, defenders]).wins[0];
        let comes = if is_ordered { "is marching on" } else { "could attack" };
        (is_ordered || chance >= WORTH_TELLING).then(|| {
            format!(
                "{enemy} {comes} {place}, {} against {defence}: {} to win.",
                text::count(strength, "factor"),
                percent(chance)
            )
        })
    }

    fn fleet_sentence(&self, at: &Position, threat: &Threat) -> Option<String> {
        match threat.kind {
            ThreatKind::SeaBattle { sea, fleets } => {
                let (chance, enemy) =
                    (self.sea_odds(at, fleets).beaten[1], self.vessel_title(Vessel::Fleet(fleets[0])));
                let own = self.vessel_title(Vessel::Fleet(fleets[1]));
                let has_met = self.enemy_fleet(at, threat.against, sea) == Some(fleets[0]);
                let deed = if has_met { "is about to fight" } else { "could attack" };
                (has_met || chance >= WORTH_TELLING)
                    .then(|| format!("{enemy} {deed} {own}: {} to win.", percent(chance)))
            }
            ThreatKind::Hunt { sea, fleet } => {
                let prey = self.enemy_privateers(at, threat.by, sea).iter().map(Vessel::Privateer);
                let prey: Vec<_> =
                    prey.filter(|&it| self.side_of(it) == threat.against).map(|it| self.vessel_name(it)).collect();
                let (hunter, chance) =
                    (self.vessel_title(Vessel::Fleet(fleet)), percent(self.hunting_chance(at, fleet)));
                Some(format!("{hunter} is hunting {}: {chance} to sink a privateer.", text::all(&prey)))
            }
            ThreatKind::Invasion { .. } | ThreatKind::Raid { .. } => None,
        }
    }

    fn guns_sentence(&self, at: &Position, side: Side) -> Option<String> {
        let exposed =
            at.vessels().filter(|&(vessel, _)| self.side_of(vessel) == side && self.is_under_guns(at, vessel));
        let names: Vec<_> = exposed.map(|(vessel, _)| self.vessel_name(vessel)).collect();
        (!names.is_empty()).then(|| format!("Enemy privateers can fire on {}.", text::all(&names)))
    }

    fn raids_sentence(&self, at: &Position, threats: &[Threat]) -> Option<String> {
        let raided = threats.iter().filter_map(|threat| match threat.kind {
            ThreatKind::Raid { trade, .. } => Some(trade),
            _ => None,
        });
        let (trades, whole): (Set<_>, _) = (raided.collect(), self.with_trade_whole(at));
        let loss: f64 = trades.iter().map(|trade| self.mean_loss(&whole, trade, &self.raiders(at, trade))).sum();
        let routes: Vec<_> = trades.iter().map(|it| &self.chart.routes[self.chart.trades[it].route].name).collect();
        (!routes.is_empty()).then(|| format!("Raids on {} cost about {loss:.0}$ a quarter.", text::all(&routes)))
    }

    fn hunger_sentence(&self, at: &Position, side: Side) -> Option<String> {
        let is_hungry = |&it: &ProvinceId| self.garrison(at, it) == Some(side) && !self.is_supplied(at, side, it);
        let hungry = self.province_names(self.chart.provinces.ids().filter(is_hungry).collect());
        (!hungry.is_empty()).then(|| format!("No depot feeds the troops in {}.", text::all(&hungry)))
    }

    fn sinking_sentence(&self, at: &Position, side: Side) -> Option<String> {
        let at_sea = at.vessels().filter(|(_, station)| matches!(station.berth, Berth::Sea(_))).map(|(it, _)| it);
        let disabled = at_sea.filter(|&it| self.side_of(it) == side && at.is_disabled(it));
        let names: Vec<_> = disabled.map(|it| self.vessel_name(it)).collect();
        (!names.is_empty()).then(|| format!("{} may sink unless brought to port.", text::all(&names)))
    }
}
