//! The land as a side sees it, and what a plan of marches is worth there.

use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::board::numbers::MOST_PROVINCES;
use crate::games::empires::computer::strength::Strength;
use crate::kit::ids::{Id, Roster};

/// A battle is taken to go to an attacker with this chance or more.
pub(super) const LIKELY: f32 = 0.5;
/// A battle seldom costs the loser more.
const MOST_FACTORS_LOST: u16 = 6;

/// A corps, or the garrison that could be split from it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body {
    pub corps: CorpsId,
    pub is_garrison: bool,
    /// Whether it was handed troops this turn, as one that was just split off was.
    pub is_new: bool,
    pub from: ProvinceId,
    /// Where else it may go. It is empty for one that is landing, flooded in or about to be driven back.
    pub ways: Set<ProvinceId>,
    pub strength: Strength,
}

/// A province.
pub(super) struct Site {
    pub worth: f32,
    pub is_own: bool,
    /// Another side's corps in it.
    pub defenders: Strength,
    pub borders: Set<ProvinceId>,
    /// What could attack it next, each with the chance that it does.
    pub threats: Vec<(Strength, f32)>,
    /// The chance that it is taken later by an army that could, from each province.
    pub chance_later: Roster<ProvinceId, f32>,
    /// From 1 beside another side's army, down towards 0 far from any.
    pub nearness_to_front: f32,
}

pub(super) struct Theatre {
    pub bodies: Vec<Body>,
    pub sites: Roster<ProvinceId, Site>,
    pub battle_won: f32,
    pub factor_destroyed: f32,
    pub factor_at_front: f32,
    pub retaken: f32,
}

impl Theatre {
    /// What the land is worth to the side if each body goes to its province in `plan`, with `recruits` in one more.
    pub fn worth(&self, plan: &[ProvinceId], recruits: Option<(ProvinceId, Strength)>) -> f32 {
        let mut columns = [Strength::default(); MOST_PROVINCES];
        for (body, to) in self.bodies.iter().zip(plan) {
            columns[to.index()] = columns[to.index()] + body.strength;
        }
        let (mut worth, mut held) = (0.0, [0.0; MOST_PROVINCES]);
        for ((site, column), held) in self.sites.values().zip(columns).zip(&mut held) {
            let (wins, loses) = column.against(site.defenders);
            *held = if site.is_own && site.defenders.is_empty() { 1.0 } else { wins };
            if !site.defenders.is_empty() {
                worth += self.stake(site.defenders) * wins - self.stake(column) * loses;
            }
        }

        let (mut armies, mut camps) = ([Strength::default(); MOST_PROVINCES], Set::default());
        let ends_in =
            |(body, &to): (&Body, &ProvinceId)| (if held[to.index()] < LIKELY { body.from } else { to }, body.strength);
        for (camp, strength) in self.bodies.iter().zip(plan).map(ends_in).chain(recruits) {
            armies[camp.index()] = armies[camp.index()] + strength;
            camps.insert(camp);
            worth += self.factor_at_front * f32::from(strength.factors) * self.sites[camp].nearness_to_front;
        }

        for ((id, site), held) in self.sites.iter().zip(held) {
            let neighbours: Strength = site.borders.iter().map(|next| armies[next.index()]).sum();
            if held > 0.0 {
                worth += held * self.worth_of_holding(site, armies[id.index()], neighbours);
            }
            if held < 1.0 {
                let later = |from: ProvinceId| {
                    let army = if site.borders.contains(from) { neighbours } else { armies[from.index()] };
                    site.chance_later[from] * army.against(site.defenders).0
                };
                let within_reach = camps.iter().filter(|&from| site.chance_later[from] > 0.0);
                worth += (1.0 - held) * site.worth * within_reach.map(later).fold(0.0, f32::max);
            }
        }
        worth
    }

    /// What beating an army is worth, apart from its province.
    fn stake(&self, army: Strength) -> f32 {
        self.battle_won + self.factor_destroyed * f32::from(army.factors.min(MOST_FACTORS_LOST))
    }

    fn worth_of_holding(&self, site: &Site, army: Strength, neighbours: Strength) -> f32 {
        let (mut kept, mut beatings) = (1.0, 0.0);
        for &(enemy, attacks) in &site.threats {
            let falls = attacks * enemy.against(army).0;
            kept *= 1.0 - falls * (1.0 - self.retaken * neighbours.against(enemy).0);
            beatings += falls;
        }
        site.worth * kept - if army.is_empty() { 0.0 } else { beatings * self.stake(army) }
    }
}
