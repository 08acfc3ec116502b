//! What a vessel at sea would meet when its side ends the turn (rules 12, 13 and 16).

use crate::game::Side;
use crate::games::empires::board::ids::{FleetId, PrivateerId, SeaId, Set};
use crate::games::empires::board::numbers::SAILING_RANGE;
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Mission, Position, Vessel};

/// One privateer's part in an exchange of fire.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exchange {
    pub enemies: usize,
    /// The chance that her own shot hits.
    pub hits: f64,
    /// The chance that she is hit at least once.
    pub is_hit: f64,
}

impl Empires {
    /// The privateers at sea in a box that are at war with a side.
    pub(crate) fn enemy_privateers(&self, at: &Position, side: Side, sea: SeaId) -> Set<PrivateerId> {
        let here = at.privateers.present().filter(|(_, it)| it.station.berth == Berth::Sea(sea));
        here.map(|(id, _)| id).filter(|&id| at.at_war(side, self.commissions[id].side)).collect()
    }

    /// Whether a privateer shares a box with an enemy privateer that is able to fire.
    pub(crate) fn is_under_guns(&self, at: &Position, vessel: Vessel) -> bool {
        let (Vessel::Privateer(_), Some(Berth::Sea(sea))) = (vessel, at.station(vessel).map(|it| it.berth)) else {
            return false;
        };
        self.enemy_privateers(at, self.side_of(vessel), sea).iter().any(|enemy| self.is_operating(at, enemy))
    }

    /// Whether a vessel has orders to hunt in a box that holds no enemy privateer.
    pub(crate) fn hunts_in_vain(&self, at: &Position, vessel: Vessel) -> bool {
        let is_empty = |berth| self.enemy_privateers(at, self.side_of(vessel), self.sea_of(berth)).is_empty();
        self.mission(at, vessel) == Some(Mission::Hunt) && at.station(vessel).is_some_and(|it| is_empty(it.berth))
    }

    /// The first fleet at sea in a box that is at war with a side.
    pub(crate) fn enemy_fleet(&self, at: &Position, side: Side, sea: SeaId) -> Option<FleetId> {
        let here = at.fleets.present().filter(|(_, it)| it.station.berth == Berth::Sea(sea));
        here.map(|(id, _)| id).find(|&id| at.at_war(side, self.fleets[id].side))
    }

    /// The fleets at war with a side that are in a box, or within one move of it.
    pub fn fleets_in_reach(&self, at: &Position, side: Side, sea: SeaId) -> Set<FleetId> {
        let near = at.fleets.present().filter(|&(id, fleet)| {
            at.at_war(side, self.fleets[id].side)
                && self.chart.distance(self.sea_of(fleet.station.berth), sea) <= SAILING_RANGE
                && self.may_visit(self.fleets[id].nation, Berth::Sea(sea))
                && (self.chart.seas[sea].american || !self.keeps_to_home_waters(at, self.fleets[id].side))
        });
        near.map(|(id, _)| id).collect()
    }

    /// Whether home waters hold a side's fleets in America, now or as its next turn would find things (rule 11).
    fn keeps_to_home_waters(&self, at: &Position, side: Side) -> bool {
        if side == at.to_act {
            return at.powers[side].confined;
        }
        let (own, hostile) = self.ships_in_america(at, side);
        self.power(side).home_waters && own <= hostile
    }

    /// The chance that a hunting fleet sinks at least one privateer, if there is one in its box.
    pub(crate) fn hunting_chance(&self, at: &Position, fleet: FleetId) -> f64 {
        1.0 - (5.0_f64 / 6.0).powi(at.units(Force::Fleet(fleet))[Unit::Frigate].into())
    }

    /// `None` if no shot would be fired in her box.
    pub(crate) fn exchange(&self, at: &Position, id: PrivateerId) -> Option<Exchange> {
        let (Berth::Sea(sea), side) = (at.privateers[id]?.station.berth, self.commissions[id].side) else {
            return None;
        };
        let is_here = |other: PrivateerId| self.firing_box(at, side, other) == Some(sea);
        let friends: Set<_> = self.players[side].privateers.iter().filter(|&it| is_here(it)).collect();
        let hostile = self.commissions.ids().filter(|&it| at.at_war(side, self.commissions[it].side));
        let enemies: Set<_> = hostile.filter(|&it| is_here(it)).collect();
        if enemies.is_empty() || !friends.iter().any(|it| self.is_operating(at, it)) {
            return None;
        }
        let aimed_at_her = match friends.iter().find(|&it| at.is_disabled(Vessel::Privateer(it))) {
            Some(disabled) => f64::from(disabled == id),
            None => 1.0 / friends.len() as f64,
        };
        let all_miss: f64 = enemies.iter().map(|it| 1.0 - aimed_at_her * self.hit_chance(at, it)).product();
        Some(Exchange { enemies: enemies.len(), hits: self.hit_chance(at, id), is_hit: 1.0 - all_miss })
    }

    /// The box in which a privateer fires and is fired on in the turn of `mover`.
    fn firing_box(&self, at: &Position, mover: Side, id: PrivateerId) -> Option<SeaId> {
        let Berth::Sea(sea) = at.privateers[id]?.station.berth else { return None };
        let Some(Mission::Escort(trade)) = self.mission(at, Vessel::Privateer(id)) else { return Some(sea) };
        let own = self.players[mover].privateers.iter().map(Vessel::Privateer);
        let raiders = own.filter(|&it| self.mission(at, it) == Some(Mission::Raid(trade)));
        let mut raided_in = raiders.filter_map(|it| at.station(it)).map(|station| self.sea_of(station.berth));
        Some(raided_in.find(|&there| self.escorts_in(at, trade, there).contains(id)).unwrap_or(sea))
    }

    fn hit_chance(&self, at: &Position, id: PrivateerId) -> f64 {
        let faces = match self.mission(at, Vessel::Privateer(id)) {
            _ if !self.is_operating(at, id) => 0.0,
            Some(Mission::Hunt) => 2.0,
            _ => 1.0,
        };
        faces / 6.0
    }
}
