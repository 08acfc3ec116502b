//! Shipping Europe's troops to America.

use std::cmp::Reverse;

use super::planner::Planner;
use super::weights::{ATTACK_MARGIN, EXPEDITION};
use crate::games::empires::action::{Action, Party, Passage};
use crate::games::empires::board::ids::{CorpsId, FleetId, PortId, ProvinceId, Set};
use crate::games::empires::position::{Berth, Force, Ground, Vessel};

impl Planner<'_> {
    pub(super) fn troops_at_home(&self) -> Set<CorpsId> {
        let is_waiting =
            |&id: &CorpsId| self.at.corps[id].is_some_and(|it| it.ground == Ground::Home && !it.is_aboard());
        self.player.corps.iter().filter(is_waiting).collect()
    }

    /// The power's own fleet that carries most.
    pub(super) fn carrier(&self) -> Option<FleetId> {
        let own = self.player.fleets.iter().filter(|&id| self.game.fleets[id].nation == self.player.nation);
        own.filter(|&id| self.at.fleets[id].is_some()).min_by_key(|&id| Reverse(self.at.units(Force::Fleet(id)).lift()))
    }

    /// Sends the troops at home across the ocean, or calls the fleet back for them.
    pub(super) fn ship_troops(&self) -> Option<Action> {
        let (game, at, fleet) = (self.game, self.at, self.carrier()?);
        let (vessel, lift) = (Vessel::Fleet(fleet), at.units(Force::Fleet(fleet)).lift());
        let corps =
            self.troops_at_home().iter().filter(|&id| self.factors(id) <= lift).max_by_key(|&id| self.factors(id))?;
        // `hard` knows that even one factor can take a port that is left empty.
        if (self.factors(corps) < EXPEDITION && self.game.tuning.is_none()) || self.turns_left() < 2 {
            return None;
        }
        let home = Berth::Port(game.power(self.side).home_port);
        let (to, land) = self.beachhead(corps).or_else(|| self.own_harbour())?;
        if at.station(vessel)?.berth != home {
            return self.make_for(vessel, home);
        }
        self.legal(Action::Sail { vessel, to, passage: Some(Passage { party: Party::One(corps), land }) })
    }

    fn coast(&self) -> impl Iterator<Item = (ProvinceId, PortId)> {
        self.game.chart.provinces.iter().filter_map(|(id, province)| Some((id, province.port?)))
    }

    /// The enemy port that a corps could best take, where no stronger fleet is at sea.
    fn beachhead(&self, corps: CorpsId) -> Option<(Berth, PortId)> {
        let (game, at) = (self.game, self.at);
        let strength = at.units(Force::Fleet(self.carrier()?)).strength();
        let offshore = |port: PortId| Berth::Sea(game.chart.ports[port].sea);
        let is_guarded = |port| {
            let hostile = at.fleets.present().filter(|&(id, _)| at.at_war(self.side, game.fleets[id].side));
            hostile.into_iter().any(|(_, it)| it.station.berth == offshore(port) && it.ships.strength() > strength)
        };
        let is_weak =
            |province| self.attack_margin([corps].into_iter().collect(), at.corps_in(province)) > 2.0 * ATTACK_MARGIN;
        let open = self
            .coast()
            .filter(|&(province, port)| self.is_hostile(province) && !is_guarded(port) && is_weak(province));
        let defence =
            |province| (at.troops(at.corps_in(province)).total(), Reverse(game.chart.provinces[province].money));
        open.min_by_key(|&(province, _)| defence(province)).map(|(_, port)| (offshore(port), port))
    }

    /// The side's own port nearest to the front.
    fn own_harbour(&self) -> Option<(Berth, PortId)> {
        let front = self.front();
        let own = self.coast().filter(|&(province, _)| self.game.holder(self.at, province) == Some(self.side));
        own.min_by_key(|&(province, _)| self.game.marches_to(province, front))
            .map(|(_, port)| (Berth::Port(port), port))
    }
}
