//! What a position is worth as it stands, before any general spends another action point.

use super::weights;
use crate::games::land_on_fire::board::{
    AssetEffect, AssetId, FULL_TOWN, GeneralId, InvaderId, LandOnFire, Outbreaks, RegionId, Shore, TownId,
};
use crate::games::land_on_fire::position::{Position, chance_of_at_least};
use crate::kit::ids::Roster;

/// A position, with the few sums that every judgement of it needs. All worths are in regiments.
pub(super) struct Evaluation<'a> {
    pub game: &'a LandOnFire,
    pub at: &'a Position,
    /// How much more the invader ashore counts for being near the capital.
    pub alarm: f32,
    /// The cost of the latest town to be pillaged.
    pub pillage_cost: f32,
    /// What each band costs for the risk of losing its region.
    region_risks: Roster<RegionId, f32>,
}

impl<'a> Evaluation<'a> {
    pub fn of(game: &'a LandOnFire, at: &'a Position) -> Self {
        let alarm = at.invasion.map_or(0.0, |invasion| {
            let pace = chance(game.invaders[invasion.invader].advances_on);
            let roads = i32::from(game.map.distance(invasion.town, game.map.capital()));
            weights::ALARM * pace.powi(roads) * weights::ALARM_CARRIES.powi(roads - 1)
        });
        let risk = |region| weights::REGION_BAND / f32::from(game.unrest(at, region).bands_short.max(1)).powi(2);
        let region_risks = game.map.regions().ids().map(risk).collect();
        Self { game, at, alarm, pillage_cost: pillage_cost(game, at.pillaged_towns()), region_risks }
    }

    /// The armies and their assets, less the invaders and the state of the country.
    pub fn worth(&self) -> f32 {
        let Self { game, at, .. } = *self;
        let command = |general: GeneralId| {
            let assets = at[general].assets.iter().map(|(asset, n)| f32::from(n) * self.asset(general, asset));
            army(at[general].regiments) + assets.sum::<f32>()
        };
        let town = |town: TownId| self.garrison(town) - self.cost_of_bands(town, at[town].bands.total());
        let pillage: f32 = (1..=at.pillaged_towns()).map(|nth| pillage_cost(game, nth)).sum();
        at.in_play().map(command).sum::<f32>() + at.towns.ids().map(town).sum::<f32>() - pillage - self.invaders()
    }

    fn invaders(&self) -> f32 {
        let Self { game, at, .. } = *self;
        let ashore = at.invasion.map(|invasion| (invasion.invader, invasion.strength));
        let next = game.next_invader(at);
        let later = game.invaders.iter().filter(|&(id, _)| next.is_some_and(|(next, _)| id > next));
        let all = ashore.into_iter().chain(next).chain(later.map(|(id, invader)| (id, invader.strength)));
        all.map(|(invader, strength)| self.threat(invader, strength)).sum()
    }

    /// The cost of an invader, were he of this strength.
    pub fn threat(&self, invader: InvaderId, strength: u8) -> f32 {
        if strength == 0 {
            return 0.0;
        }
        let is_ashore = self.at.invasion.is_some_and(|invasion| invasion.invader == invader);
        let is_last = self.game.invaders.ids().last() == Some(invader);
        let urgency = 1.0 + f32::from(is_ashore) * self.alarm + f32::from(is_last) * weights::LAST_INVADER;
        let strength = f32::from(strength);
        let hits = strength / 2.0 * chance(self.game.invaders[invader].hits_on);
        urgency * (weights::INVADER + strength * (weights::STRENGTH + weights::FIREPOWER * hits))
    }

    /// The cost of a town's bands, were there this many.
    pub fn cost_of_bands(&self, town: TownId, bands: u8) -> f32 {
        if bands == 0 {
            return 0.0;
        }
        let (place, count) = (&self.game.map[town], f32::from(bands));
        let mut each = weights::BAND + self.region_risks[place.region];
        each += f32::from(self.at.invasion_in(town).is_some()) * weights::BAND_WITH_INVADER;
        let closed_port = f32::from(place.shore == Shore::MajorPort) * weights::CLOSED_PORT;
        let growth = if town == self.game.map.capital() {
            weights::CAPITAL_BANDS * count * count
        } else if self.at[town].garrison.is_some() {
            0.0
        } else {
            let overflow = match bands.saturating_sub(FULL_TOWN / 2) {
                0 => 0.0,
                spilt => weights::OVERFLOW * f32::from(spilt) * (1.0 + self.pillage_cost) * self.chain_from(town),
            };
            self.rising_rate(town) * (weights::BAND_IN_RESTLESS_TOWN * count + overflow)
        };
        each * count + closed_port + growth
    }

    /// How much more an overflow costs for the full neighbours that it would set off.
    fn chain_from(&self, town: TownId) -> f32 {
        let Self { game, at, .. } = *self;
        let sets_off = |&&next: &&TownId| at[next].garrison.is_none() && game.is_full(at, next);
        match game.outbreaks {
            Outbreaks::Single => 1.0,
            Outbreaks::Chained => 1.0 + weights::CHAIN * game.map[town].roads.iter().filter(sets_off).count() as f32,
        }
    }

    fn garrison(&self, town: TownId) -> f32 {
        if self.at[town].garrison.is_some() { self.as_garrison_town(town) } else { 0.0 }
    }

    /// What a garrison would be worth in a town, apart from the bands that are there.
    pub fn as_garrison_town(&self, town: TownId) -> f32 {
        let (map, on_his_road) = (&self.game.map, self.game.is_on_line_of_march(self.at, town));
        weights::GARRISON * self.rising_rate(town)
            + f32::from(map[town].shore == Shore::MajorPort) * weights::GARRISON_IN_MAJOR_PORT
            + f32::from(on_his_road) * weights::GARRISON_ON_HIS_ROAD
    }

    /// What an asset is worth in one general's hand. It depends on nothing that giving changes, so no gift is returned.
    pub fn asset(&self, general: GeneralId, asset: AssetId) -> f32 {
        match self.game.assets[asset].effect {
            AssetEffect::BattleDice(dice) => weights::BATTLE_DIE * f32::from(dice) * chance(self.game.hits_on(general)),
            AssetEffect::Recruits(most) => {
                let needed = most.min(self.game.regiments_lost(self.at, general));
                weights::RECRUIT * f32::from(most + needed) / 2.0
            }
            AssetEffect::ActionPoints(points) => weights::SPARE_ACTION_POINT * f32::from(points),
            _ => weights::OTHER_ASSET,
        }
    }

    /// A town's chance of a rising, where the mean is 1.
    pub fn rising_rate(&self, town: TownId) -> f32 {
        let map = &self.game.map;
        f32::from(map[town].chance) * map.towns().ids().len() as f32 / map.rebellion_table().len() as f32
    }
}

/// The worth of a general with this many regiments.
pub(super) fn army(regiments: u8) -> f32 {
    f32::from(regiments) + f32::from(regiments > 0) * weights::GENERAL
}

/// The chance that a die shows `face` or more.
pub(super) fn chance(face: u8) -> f32 {
    chance_of_at_least(face) as f32
}

fn pillage_cost(game: &LandOnFire, nth: u8) -> f32 {
    weights::PILLAGED_TOWN + weights::LAST_PILLAGED_TOWN * (f32::from(nth) / f32::from(game.pillage_limit)).powi(3)
}
