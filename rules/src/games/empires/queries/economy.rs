//! What each nation earns, owes and scores.

use crate::game::Side;
use crate::games::empires::board::ids::{FleetId, MinorId, NationId, ProvinceId, SeaId, TradeId};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Berth, Force, Omen, Position, Purse, Site};

/// What a minor state pays its holder each quarter (rule 37).
const MINOR_INCOME: u16 = 2;

impl Empires {
    /// What a side is ranked by: money and glory in a Trade War, and otherwise victory points.
    pub fn score(&self, at: &Position, side: Side) -> u32 {
        let money = if self.has_land() { 0 } else { at.purses[self.players[side].nation].money };
        u32::from(at.powers[side].points) + u32::from(money)
    }

    /// What a trade will pay this quarter if it loses no more.
    pub fn trade_left(&self, at: &Position, trade: TradeId) -> u16 {
        self.chart.trades[trade].worth.saturating_sub(at.losses[trade].this_quarter())
    }

    /// The most that raids in a box could still cost a trade this quarter (rule 14).
    pub(crate) fn exposed(&self, at: &Position, trade: TradeId, sea: SeaId) -> u16 {
        let limit = self.chart.seas[sea].most_loss.unwrap_or(u16::MAX);
        self.trade_left(at, trade).min(limit.saturating_sub(at.losses[trade].where_limited))
    }

    pub fn trades_of(&self, side: Side) -> impl Iterator<Item = TradeId> + Clone {
        self.chart.trades.iter().filter(move |(_, trade)| trade.side == side).map(|(id, _)| id)
    }

    /// What a province pays its owner this quarter.
    pub fn yield_of(&self, at: &Position, id: ProvinceId) -> Purse {
        let (province, owner) = (&self.chart.provinces[id], &self.nations[at.provinces[id].owner]);
        let times = match at.omen {
            _ if at.provinces[id].occupier.is_some() => 0,
            Some((Omen::Blight, struck)) if struck == id => 0,
            Some((Omen::Settlers, struck)) if struck == id => 2,
            _ => 1,
        };
        let is_dominant = || owner.side.is_some_and(|side| self.is_dominant(at, side));
        let seat = owner.dominance.as_ref().filter(|terms| terms.province == id && is_dominant());
        // The supplement grants this in every economic phase, so no event touches it.
        let bonus = seat.map_or(0, |terms| terms.money);
        Purse { money: times * province.money + bonus, manpower: times * province.manpower }
    }

    /// What a nation collects apart from trade (rule 18).
    pub fn revenue(&self, at: &Position, id: NationId) -> Purse {
        if !self.has_land() {
            return Purse { money: 0, manpower: 1 };
        }
        let nation = &self.nations[id];
        let home = nation.homeland.map(|home| Purse { money: home.money, manpower: home.manpower });
        let mut sum = home.unwrap_or_default();
        for (province, _) in at.provinces.iter().filter(|(_, holding)| holding.owner == id) {
            let paid = self.yield_of(at, province);
            sum = Purse { money: sum.money + paid.money, manpower: sum.manpower + paid.manpower };
        }
        if let (Some(side), None) = (nation.side, nation.controller) {
            sum.money += MINOR_INCOME * self.minors_held(at, side);
        }
        sum
    }

    /// What a nation pays each quarter for its forces and depots (rule 22).
    pub fn upkeep(&self, at: &Position, nation: NationId) -> u16 {
        let own_corps = at.corps.present().filter(|&(id, _)| self.corps[id].nation == nation);
        let factors: u16 = own_corps.map(|(_, corps)| corps.troops.total()).sum();
        let own_fleets = at.fleets.present().filter(|&(id, _)| self.fleets[id].nation == nation);
        let fleets: u16 = own_fleets.map(|(_, it)| if matches!(it.station.berth, Berth::Sea(_)) { 3 } else { 1 }).sum();
        factors.div_ceil(2) + fleets + u16::from(self.depots(at, nation))
    }

    pub(crate) fn depots(&self, at: &Position, nation: NationId) -> u8 {
        at.provinces.values().filter(|holding| holding.depot == Some(nation)).count() as u8
    }

    pub fn minors_held(&self, at: &Position, side: Side) -> u16 {
        at.minors.values().filter(|&&holder| holder == Some(side)).count() as u16
    }

    /// The provinces that a side holds and did not start with.
    pub fn conquests(&self, at: &Position, side: Side) -> u16 {
        let foreign = self.chart.provinces.iter().filter(|(_, it)| self.nations[it.first_owner].side != Some(side));
        foreign.filter(|&(id, _)| self.holder(at, id) == Some(side)).count() as u16
    }

    /// The victory points that a side would score if the quarter ended now (rule 33).
    pub fn scoring_rate(&self, at: &Position, side: Side) -> u16 {
        at.powers[side].square.victory_points() + self.minors_held(at, side) + self.conquests(at, side)
    }

    /// What two dice must show for a side to win a minor state (rule 37).
    pub(crate) fn courting_target(&self, at: &Position, side: Side, minor: MinorId) -> u8 {
        let unmodified: u8 = if at.minors[minor].is_some() { 10 } else { 8 };
        unmodified.saturating_add_signed(-self.power(side).modifier(self.chart.minors[minor].region))
    }

    pub(crate) fn privateers_afloat(&self, at: &Position, side: Side) -> usize {
        self.players[side].privateers.iter().filter(|&id| at.privateers[id].is_some()).count()
    }

    /// A side's privateers, afloat or building.
    pub(crate) fn privateers_of(&self, at: &Position, side: Side) -> usize {
        let building =
            at.builds.iter().filter(|it| it.unit == Unit::Privateer && self.nations[it.nation].side == Some(side));
        self.privateers_afloat(at, side) + building.map(|build| usize::from(build.count)).sum::<usize>()
    }

    /// How many more of a unit a nation's counters could hold, counting those that are building (rule 19).
    pub(crate) fn room_for(&self, at: &Position, nation: NationId, unit: Unit, fleet: Option<FleetId>) -> u16 {
        let room_in = |force| self.capacity(at, force).map_or(0, |capacity| capacity.room(&at.units(force), unit));
        let room = match fleet {
            Some(fleet) => room_in(Force::Fleet(fleet)),
            None => {
                self.corps.iter().filter(|(_, it)| it.nation == nation).map(|(id, _)| room_in(Force::Corps(id))).sum()
            }
        };
        let is_horse = |unit| matches!(unit, Unit::LightCavalry | Unit::Cavalry);
        let competing = at.builds.iter().filter(|build| match fleet {
            Some(fleet) => build.site == Site::Fleet(fleet),
            None => build.nation == nation && (build.unit == unit || is_horse(build.unit) && is_horse(unit)),
        });
        room.saturating_sub(competing.map(|build| build.count).sum())
    }

    /// The side that is ahead of all others, by the contest's own measure (rules 1 to 3).
    pub fn leader(&self, at: &Position) -> Option<Side> {
        let beats = |side: Side, other: Side| {
            let (own, theirs) = (self.score(at, side), self.score(at, other));
            let goal = |side: Side| u32::from(self.players[side].goal.unwrap_or(1));
            match self.contest {
                Contest::Trade => own > theirs,
                Contest::War => (own, at.powers[side].square) > (theirs, at.powers[other].square),
                Contest::Campaign => own * goal(other) > theirs * goal(side),
            }
        };
        self.players.ids().find(|&side| self.players.ids().all(|other| other == side || beats(side, other)))
    }
}
