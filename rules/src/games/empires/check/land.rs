//! Checks on marches, stances and depots.

use crate::games::empires::board::ids::{CorpsId, NationId, ProvinceId};
use crate::games::empires::board::numbers::DEPOT_PRICE;
use crate::games::empires::board::units::Unit;
use crate::games::empires::fault::{Fault, require};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Corps, Ground, Position, Stance};

impl Empires {
    fn own_corps<'a>(&self, at: &'a Position, id: CorpsId) -> Result<&'a Corps, Fault> {
        at.corps[id].as_ref().filter(|_| self.corps[id].side == at.to_act).ok_or(Fault::NotInTheField(id))
    }

    pub(super) fn check_march(&self, at: &Position, id: CorpsId, to: Ground) -> Result<(), Fault> {
        let corps = self.own_corps(at, id)?;
        require(!corps.is_aboard(), Fault::Aboard(id))?;
        require(corps.destination() != to, Fault::SameMarch(id))?;
        if to == corps.ground {
            return Ok(());
        }
        let (Ground::Province(from), Ground::Province(province)) = (corps.ground, to) else {
            return Err(Fault::MarchOverOcean);
        };
        require(self.first_step(at, id, province).is_some(), Fault::BeyondMarch { corps: id, from, to: province })?;
        require(self.may_enter(at, at.to_act, province), Fault::ClosedProvince(province))?;
        require(!at.is_flooded(corps.ground) && !at.is_flooded(to), Fault::FloodedMarch)
    }

    pub(super) fn check_stance(&self, at: &Position, id: CorpsId, stance: Stance) -> Result<(), Fault> {
        let corps = self.own_corps(at, id)?;
        require(corps.stance != stance, Fault::SameStance(id))?;
        if stance != Stance::Commit {
            return Ok(());
        }
        require(corps.troops[Unit::Guard] > 0, Fault::NoGuards(id))?;
        require(self.printed_shifts(at, id) > 0, Fault::NoShift(id))?;
        self.absent_guards_leader(at, id).map_or(Ok(()), |leader| Err(Fault::GuardsNeedLeader(id, leader)))
    }

    pub(super) fn check_depot(&self, at: &Position, province: ProvinceId, nation: NationId) -> Result<(), Fault> {
        self.check_purse(at, nation)?;
        require(self.holder(at, province) == Some(at.to_act), Fault::ProvinceNotHeld(province))?;
        require(at.provinces[province].depot.is_none(), Fault::HasDepot(province))?;
        require(self.depots(at, nation) < self.nations[nation].most_depots, Fault::NoDepotsLeft(nation))?;
        require(at.purses[nation].money >= DEPOT_PRICE, Fault::CannotAffordDepot(nation))
    }
}
