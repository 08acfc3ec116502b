//! How things stand on land: who holds a province, where a corps may go, and who commands.

use std::cmp::Reverse;

use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, FleetId, LeaderId, NationId, ProvinceId, Set};
use crate::games::empires::board::nations::{Morale, Ratings};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Stance};

/// Whoever leads some corps or a fleet, with his ratings as they stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Commander {
    /// `None` for the force's own default leader.
    pub leader: Option<LeaderId>,
    pub force: Force,
    pub ratings: Ratings,
}

impl Empires {
    /// The side that owns a province; `None` if the province is closed.
    pub fn owner(&self, at: &Position, province: ProvinceId) -> Option<Side> {
        self.nations[at.provinces[province].owner].side
    }

    /// Its occupier, or else its owner.
    pub fn holder(&self, at: &Position, province: ProvinceId) -> Option<Side> {
        at.provinces[province].occupier.or(self.owner(at, province))
    }

    /// The side whose corps stand in a province.
    pub(crate) fn garrison(&self, at: &Position, province: ProvinceId) -> Option<Side> {
        at.corps_in(province).iter().next().map(|id| self.corps[id].side)
    }

    pub(crate) fn may_enter(&self, at: &Position, side: Side, province: ProvinceId) -> bool {
        self.holder(at, province).is_some_and(|holder| holder == side || at.at_war(side, holder))
    }

    /// The first province on a corps' way to `to`, which is `to` itself unless a cavalry corps rides two (rule 24).
    pub fn first_step(&self, at: &Position, id: CorpsId, to: ProvinceId) -> Option<ProvinceId> {
        let Ground::Province(from) = at.corps[id]?.ground else { return None };
        let (side, borders) = (self.corps[id].side, self.chart.provinces[from].borders);
        if borders.contains(to) {
            return Some(to);
        }
        self.capacity(at, Force::Corps(id)).filter(|capacity| capacity.is_mounted())?;
        let is_open = |&via: &ProvinceId| {
            self.chart.provinces[via].borders.contains(to)
                && self.may_enter(at, side, via)
                && !at.is_flooded(Ground::Province(via))
        };
        borders.iter().filter(is_open).min_by_key(|&via| self.garrison(at, via).is_some_and(|there| there != side))
    }

    /// Where the defenders of a province fall back to (rule 28).
    pub(crate) fn retreat_to(&self, at: &Position, side: Side, province: ProvinceId) -> Option<ProvinceId> {
        let is_friendly = |&next: &ProvinceId| {
            self.holder(at, next) == Some(side) && self.garrison(at, next).is_none_or(|there| there == side)
        };
        let friendly = self.chart.provinces[province].borders.iter().filter(is_friendly);
        friendly.min_by_key(|&next| Reverse(at.troops(at.corps_in(next)).total()))
    }

    pub(crate) fn has_depot(&self, at: &Position, side: Side, province: ProvinceId) -> bool {
        at.provinces[province].depot.is_some_and(|nation| self.nations[nation].side == Some(side))
    }

    /// Whether a side's corps in a province need not forage (rule 26).
    pub fn is_supplied(&self, at: &Position, side: Side, province: ProvinceId) -> bool {
        let has_depot = |near| self.has_depot(at, side, near);
        self.owner(at, province) == Some(side)
            || has_depot(province)
            || self.chart.provinces[province].borders.iter().any(has_depot)
    }

    /// The provinces that `side` occupies and `enemy` owns, less any that can never be ceded.
    pub(crate) fn cedable(&self, at: &Position, side: Side, enemy: Side) -> Set<ProvinceId> {
        let is_cedable = |&id: &ProvinceId| {
            at.provinces[id].occupier == Some(side)
                && self.owner(at, id) == Some(enemy)
                && !self.chart.provinces[id].capital
        };
        self.chart.provinces.ids().filter(is_cedable).collect()
    }

    /// What an imposed peace gives `side`: the two richest provinces that it could be ceded (rule 36).
    pub(crate) fn richest_cedable(&self, at: &Position, side: Side, enemy: Side) -> Set<ProvinceId> {
        let mut cedable: Vec<_> = self.cedable(at, side, enemy).iter().collect();
        cedable.sort_by_key(|&id| Reverse(self.chart.provinces[id].money));
        cedable.into_iter().take(2).collect()
    }

    pub fn is_dominant(&self, at: &Position, side: Side) -> bool {
        let holds = |province| self.holder(at, province) == Some(side);
        let terms = self.power(side).dominance.as_ref();
        terms.is_some_and(|it| it.all_of.iter().all(holds) && (it.one_of.is_empty() || it.one_of.iter().any(holds)))
    }

    /// The provinces that a side needs for dominance and can never hold, as their power is not playing (rule 32).
    pub fn closed_to_dominance(&self, side: Side) -> Set<ProvinceId> {
        let Some(terms) = &self.power(side).dominance else { return Set::default() };
        let is_closed = |&province: &ProvinceId| self.owner(&self.opening, province).is_none();
        let choice = terms.one_of.iter().filter(|_| terms.one_of.iter().all(|it| is_closed(&it)));
        terms.all_of.iter().filter(is_closed).chain(choice).collect()
    }

    pub fn morale(&self, at: &Position, nation: NationId, unit: Unit) -> Morale {
        let nation = &self.nations[nation];
        match unit {
            Unit::Infantry => match &nation.dominance {
                Some(terms) if nation.side.is_some_and(|side| self.is_dominant(at, side)) => terms.infantry_morale,
                _ => nation.infantry_morale,
            },
            Unit::LightCavalry => Morale(30),
            Unit::Cavalry => Morale(40),
            Unit::Guard => Morale(50),
            _ => nation.ship_morale,
        }
    }

    pub fn is_serving(&self, at: &Position, leader: LeaderId) -> bool {
        self.leaders[leader].years.contains(&self.date(at.round).year)
    }

    /// The named leaders with a force.
    pub fn staff<'a>(&self, at: &'a Position, force: Force) -> impl Iterator<Item = LeaderId> + use<'a> {
        at.leaders.iter().filter(move |(_, posting)| posting.with == Some(force)).map(|(id, _)| id)
    }

    /// The best of a force's named leaders, or else its default one. One who leads only his own corps is passed
    /// over unless it is alone (rule 30).
    fn leader_of(&self, at: &Position, force: Force, is_alone: bool) -> Commander {
        let formation = self.formation(force);
        let hurt = |ratings: Ratings, wounded_through: u16| match wounded_through >= at.round {
            true => Ratings { strategic: 0, tactical: 0, corps: 0, ..ratings },
            false => ratings,
        };
        let may_command = |&id: &LeaderId| is_alone || self.leaders[id].own_corps.is_none() || !self.is_corrected;
        let named = self.staff(at, force).filter(may_command).filter_map(|id| {
            let mut ratings = match force {
                Force::Fleet(_) => self.leaders[id].admiral?,
                Force::Corps(_) => self.leaders[id].general?,
            };
            if at.powers[formation.side].promoted == Some(id) && self.is_dominant(at, formation.side) {
                let Ratings { strategic, tactical, corps, seniority } = ratings;
                ratings = Ratings { strategic: strategic + 1, tactical: tactical + 1, corps: corps + 1, seniority };
            }
            Some(Commander { leader: Some(id), force, ratings: hurt(ratings, at.leaders[id].wounded_through) })
        });
        named.min_by_key(Commander::precedence).unwrap_or_else(|| {
            let nation = &self.nations[formation.nation];
            let ratings = match force {
                Force::Fleet(_) => nation.admiral,
                Force::Corps(id) => hurt(nation.general, at.corps[id].map_or(0, |corps| corps.wounded_through)),
            };
            Commander { leader: None, force, ratings }
        })
    }

    pub(crate) fn admiral(&self, at: &Position, fleet: FleetId) -> Commander {
        self.leader_of(at, Force::Fleet(fleet), true)
    }

    /// Who commands some corps (rule 27). Among equals it is the general of the largest.
    pub(crate) fn general(&self, at: &Position, corps: Set<CorpsId>) -> Option<Commander> {
        let present = corps.iter().map(|id| self.leader_of(at, Force::Corps(id), corps.len() == 1));
        let mut chief = present.min_by_key(|it| (it.precedence(), Reverse(at.units(it.force).total())))?;
        if corps.len() > chief.ratings.corps.into() {
            chief.ratings.tactical = chief.ratings.tactical.saturating_sub(1);
        }
        Some(chief)
    }

    /// The leader without whom a corps cannot commit its guards, if he is elsewhere (rule 30).
    pub(crate) fn absent_guards_leader(&self, at: &Position, corps: CorpsId) -> Option<LeaderId> {
        let chief = self.leaders.ids().find(|&id| self.leaders[id].own_corps == Some(corps))?;
        (at.leaders[chief].with != Some(Force::Corps(corps))).then_some(chief)
    }

    /// The shifts that a corps commits in a battle, if it has the guards.
    pub(crate) fn shifts(&self, at: &Position, id: CorpsId) -> u16 {
        let commits =
            at.corps[id].is_some_and(|it| it.stance == Stance::Commit) && self.absent_guards_leader(at, id).is_none();
        if commits { self.printed_shifts(at, id) } else { 0 }
    }

    /// The shifts that a corps' table gives it in this phase.
    pub(crate) fn printed_shifts(&self, at: &Position, id: CorpsId) -> u16 {
        self.capacity(at, Force::Corps(id)).map_or(0, |capacity| capacity.shift)
    }
}

impl Commander {
    fn precedence(&self) -> impl Ord + use<> {
        (self.ratings.seniority, Reverse(self.ratings.tactical), self.leader.is_none())
    }
}
