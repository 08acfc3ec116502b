//! Checks on building, transfers and leaders.

use crate::games::empires::action::Load;
use crate::games::empires::board::ids::{FleetId, LeaderId, NationId};
use crate::games::empires::board::numbers::{MOST_PRIVATEERS, SMALLEST_FLEET};
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::fault::{Fault, require};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Corps, Force, Holding, Position, Site};

impl Empires {
    pub(super) fn check_purse(&self, at: &Position, nation: NationId) -> Result<(), Fault> {
        require(self.players[at.to_act].purses.contains(&nation), Fault::NotYourPurse(nation))
    }

    pub(super) fn check_build(
        &self,
        at: &Position,
        nation: NationId,
        unit: Unit,
        site: Site,
        count: u8,
    ) -> Result<(), Fault> {
        if !self.has_land() && !matches!(unit, Unit::Privateer | Unit::Frigate) {
            return Err(if unit.is_troop() { Fault::OutsideTradeWar } else { Fault::NotBuiltInTradeWar });
        }
        self.check_purse(at, nation)?;
        require(count > 0, Fault::BuildsNothing)?;
        self.check_site(at, nation, unit, site)?;
        let (price, purse) = (unit.price().times(count), at.purses[nation]);
        let is_affordable = price.money <= purse.money && price.manpower <= purse.manpower;
        require(is_affordable, Fault::CannotAfford { nation, unit, count })?;
        if unit == Unit::Privateer {
            let privateers = self.privateers_of(at, at.to_act) + usize::from(count);
            return require(privateers <= MOST_PRIVATEERS, Fault::TooManyPrivateers);
        }
        let fleet = if let Site::Fleet(fleet) = site { Some(fleet) } else { None };
        require(
            u16::from(count) <= self.room_for(at, nation, unit, fleet),
            Fault::NoRoomToBuild { nation, unit, fleet },
        )
    }

    fn check_site(&self, at: &Position, nation: NationId, unit: Unit, site: Site) -> Result<(), Fault> {
        if unit == Unit::Privateer {
            require(site == Site::Home, Fault::PrivateerNotAtHome)
        } else if !unit.is_troop() {
            require(matches!(site, Site::Fleet(fleet) if self.fleets[fleet].nation == nation), Fault::ShipNeedsFleet)
        } else if self.nations[nation].homeland.is_some() {
            require(site == Site::Home, Fault::TroopsNotAtHome(nation))
        } else {
            let is_free = |holding: Holding| holding.owner == nation && holding.occupier.is_none();
            require(matches!(site, Site::Province(id) if is_free(at.provinces[id])), Fault::TroopsNeedFreeProvince)
        }
    }

    fn is_own_force(&self, at: &Position, force: Force) -> bool {
        self.formation(force).side == at.to_act && !at.units(force).is_empty()
    }

    pub(super) fn check_transfer(&self, at: &Position, from: Force, to: Force, load: Load) -> Result<(), Fault> {
        require(self.is_own_force(at, from), Fault::NothingToTransfer(from))?;
        require(self.formation(from).nation == self.formation(to).nation, Fault::DifferentNations)?;
        let (together, embarked, received) = match (from, to) {
            (Force::Fleet(from), Force::Fleet(to)) if from != to => {
                let berth = |id: FleetId| at.fleets[id].map(|fleet| fleet.station.berth);
                let carries = |(_, corps): (_, &Corps)| corps.march.is_some_and(|it| it.aboard == Some(from));
                let received = at.fleets[from].map(|fleet| fleet.received);
                (berth(to).is_none() || berth(to) == berth(from), at.corps.present().any(carries), received)
            }
            (Force::Corps(from), Force::Corps(to)) if from != to => {
                let (from, to) = (at.corps[from], at.corps[to]);
                let together = from.zip(to).is_none_or(|(from, to)| from.ground == to.ground);
                (together, from.iter().chain(&to).any(|corps| corps.is_aboard()), from.map(|corps| corps.received))
            }
            _ => return Err(Fault::DifferentKinds),
        };
        require(together, Fault::Apart(from, to))?;
        require(!embarked, Fault::Embarked)?;
        let capacity = self.capacity(at, to).ok_or(Fault::NotInThisPhase(to))?;
        let (held, moved) = (at.units(from), load.out_of(at.units(from)));
        require(!moved.is_empty() && moved.less(held).is_empty(), Fault::LacksUnits(from))?;
        require(moved.iter().all(|(unit, _)| !received.unwrap_or_default().contains(unit)), Fault::JustReceived(from))?;
        let joined = at.units(to).plus(moved);
        require(capacity.holds(&joined), Fault::Overfull(to))?;
        let is_too_small = |units: Units| (1..SMALLEST_FLEET).contains(&units.total());
        let is_fleet = matches!(from, Force::Fleet(_));
        require(!(is_fleet && (is_too_small(joined) || is_too_small(held.less(moved)))), Fault::FleetTooSmall)
    }

    fn check_serving(&self, at: &Position, id: LeaderId) -> Result<(), Fault> {
        let is_own = self.nations[self.leaders[id].nation].side == Some(at.to_act);
        require(is_own && self.is_serving(at, id), Fault::NotServing(id))
    }

    pub(super) fn check_lead(&self, at: &Position, id: LeaderId, with: Option<Force>) -> Result<(), Fault> {
        self.check_serving(at, id)?;
        require(at.leaders[id].with != with, Fault::SamePost(id))?;
        let (leader, Some(force)) = (&self.leaders[id], with) else { return Ok(()) };
        require(self.is_own_force(at, force), Fault::NothingToLead(force))?;
        require(self.formation(force).nation == leader.nation, Fault::ForeignForce(id))?;
        let Force::Corps(corps) = force else { return require(leader.admiral.is_some(), Fault::NotAnAdmiral(id)) };
        require(leader.general.is_some(), Fault::NotAGeneral(id))?;
        leader.own_corps.map_or(Ok(()), |own| require(own == corps, Fault::LeadsOnly(id, own)))
    }

    pub(super) fn check_promote(&self, at: &Position, id: LeaderId) -> Result<(), Fault> {
        require(self.is_dominant(at, at.to_act), Fault::NotDominant)?;
        self.check_serving(at, id)?;
        require(at.powers[at.to_act].promoted != Some(id), Fault::AlreadyPromoted(id))
    }
}
