//! The rows for ships and trade.

use super::{Describer, FLEETS, PRIVATEERS, TRADES};
use crate::computer::learning::{Features, RowWriter};
use crate::game::Side;
use crate::games::empires::board::ids::{FleetId, SeaId, Set, TradeId};
use crate::games::empires::board::numbers::SAILING_RANGE;
use crate::games::empires::board::units::Unit;
use crate::games::empires::position::{Berth, Fleet, Force, Mission, Station, Vessel};

type Sides = Set<Side>;

/// A privateer, as others need to know of her.
#[derive(Clone, Copy)]
struct Sighting {
    side: Side,
    sea: SeaId,
    is_at_sea: bool,
    is_disabled: bool,
}

/// How many privateers of some sides pass a test.
fn count(sightings: &[Sighting], sides: Sides, test: impl Fn(&Sighting) -> bool) -> u8 {
    sightings.iter().filter(|it| sides.contains(it.side) && test(it)).count() as u8
}

impl Describer<'_> {
    pub(super) fn write_sea(&self, into: &mut Features) {
        let Self { game, at, .. } = *self;
        let sightings = at.privateers.present().map(|(id, privateer)| Sighting {
            side: game.commissions[id].side,
            sea: game.sea_of(privateer.station.berth),
            is_at_sea: matches!(privateer.station.berth, Berth::Sea(_)),
            is_disabled: privateer.disabled,
        });
        let sightings: Vec<_> = sightings.collect();
        for ((id, privateer), &sighting) in at.privateers.present().zip(&sightings) {
            self.sided_row(PRIVATEERS, sighting.side, into, |row| {
                self.vessel(Vessel::Privateer(id), &privateer.station, row);
                self.privateer(sighting, &sightings, row);
            });
        }
        for (id, fleet) in at.fleets.present() {
            self.sided_row(FLEETS, game.fleets[id].side, into, |row| {
                self.vessel(Vessel::Fleet(id), &fleet.station, row);
                self.fleet(id, fleet, &sightings, row);
            });
        }
        for (id, trade) in game.chart.trades.iter() {
            let (loss, escorts) = (self.loss_of(id), self.forecast.escorts(id));
            if loss > 0.0 || escorts > 0 {
                self.sided_row(TRADES, trade.side, into, |row| {
                    let kept = f32::from(trade.worth) - loss;
                    row.scale(loss / 2.0, 8)
                        .scale(kept / 2.0, 8)
                        .scale(if escorts > 0 && !game.has_land() { kept / 2.0 } else { 0.0 }, 8)
                        .scale(f32::from(at.losses[id].this_quarter()) / 2.0, 8)
                        .cross((escorts, 2), (self.acts_last, 1));
                });
            }
        }
    }

    /// What a trade should have lost when this quarter ends.
    pub(super) fn loss_of(&self, trade: TradeId) -> f32 {
        let has_been_raided = self.acts_last && self.game.chart.trades[trade].side == self.at.to_act;
        let to_come = if has_been_raided { 0.0 } else { self.forecast.loss_of(trade) };
        f32::from(self.at.losses[trade].this_quarter()) + to_come
    }

    fn is_in_reach(&self, one: SeaId, other: SeaId) -> bool {
        self.game.chart.distance(one, other) <= SAILING_RANGE
    }

    /// A side alone, and those that are at war with it.
    fn friends_and_foes(&self, side: Side) -> (Sides, Sides) {
        ([side].into_iter().collect(), self.game.enemies(self.at, side).collect())
    }

    /// The fleets of some sides that could sail to a box.
    fn fleets_near(&self, sides: Sides, sea: SeaId) -> impl Iterator<Item = &Fleet> + Clone {
        let Self { game, at, .. } = *self;
        let own = at.fleets.present().filter(move |&(id, _)| sides.contains(game.fleets[id].side));
        let free = own.filter(move |&(id, _)| game.may_visit(game.fleets[id].nation, Berth::Sea(sea)));
        let fleets = free.map(|(_, fleet)| fleet);
        fleets.filter(move |fleet| self.is_in_reach(game.sea_of(fleet.station.berth), sea))
    }

    /// What privateers and fleets have in common.
    fn vessel(&self, vessel: Vessel, station: &Station, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let (side, sea) = (game.side_of(vessel), game.sea_of(station.berth));
        let place = match station.berth {
            Berth::Port(port) => u8::from(game.is_blockaded(at, port)),
            Berth::Sea(_) => 2 + u8::from(self.forecast.access(sea).admits(side)),
        };
        let is_to_sail = side == at.to_act && !station.sailed && self.agenda.awaits_berth(vessel);
        let (mission, stake) = match self.forecast.mission_of(vessel) {
            None => (0, 0),
            Some(Mission::Raid(trade)) => (1, game.chart.trades[trade].worth),
            Some(Mission::Escort(trade)) => (2, game.chart.trades[trade].worth),
            Some(Mission::Hunt) => (3, 0),
            Some(Mission::Blockade(_)) => (4, 0),
        };
        let (friends, foes) = self.friends_and_foes(side);
        let trade_of = |owners: Sides| {
            let here = game.chart.seas[sea].trades.iter().map(|trade| &game.chart.trades[trade]);
            f32::from(here.filter(|trade| owners.contains(trade.side)).map(|trade| trade.worth).sum::<u16>())
        };
        row.cross((place, 3), (is_to_sail, 1))
            .cross((mission, 4), (station.mission.is_some(), 1))
            .cross((self.left, 3), (game.has_land(), 1))
            .scale(f32::from(stake) / 3.0, 5)
            .scale(trade_of(foes) / 5.0, 7)
            .scale(trade_of(friends) / 5.0, 7)
            .flag(game.chart.seas[sea].american)
            .flag(game.power(side).home_waters);
    }

    fn privateer(&self, own: Sighting, all: &[Sighting], row: &mut RowWriter) {
        let ((side, enemy), berth) = (self.friends_and_foes(own.side), Berth::Sea(own.sea));
        let is_here = |other: &Sighting| own.is_at_sea && other.is_at_sea && other.sea == own.sea;
        let (friends, foes) = (count(all, side, is_here), count(all, enemy, is_here));
        let hunters = self.fleets_near(enemy, own.sea).filter(|_| own.is_at_sea);
        let frigates = hunters.clone().map(|fleet| fleet.ships[Unit::Frigate]).max().unwrap_or(0);
        let guard = self.fleets_near(side, own.sea).filter(|fleet| fleet.station.berth == berth);
        let guard = guard.map(|fleet| fleet.ships.strength()).max();
        let cover = u8::from(guard.is_some()) + u8::from(guard > hunters.map(|fleet| fleet.ships.strength()).max());
        row.cross((own.is_disabled, 1), (self.left, 4))
            .cross((own.is_disabled, 1), (own.is_at_sea, 1))
            .cross((friends, 4), (foes, 4))
            .cross((frigates, 9), (cover, 2))
            .cross((friends, 4), (frigates.div_ceil(4), 2))
            .count(count(all, enemy, |other| is_here(other) && other.is_disabled), 2)
            .count(count(all, enemy, |other| !other.is_disabled && self.is_in_reach(other.sea, own.sea)), 6);
    }

    fn fleet(&self, id: FleetId, fleet: &Fleet, all: &[Sighting], row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let ((side, enemy), sea) = (self.friends_and_foes(game.fleets[id].side), game.sea_of(fleet.station.berth));
        let is_at_sea = fleet.station.berth == Berth::Sea(sea);
        let edge = |other: Option<u16>| {
            other.map_or(0.0, |strength| (f32::from(fleet.ships.strength()) - f32::from(strength) + 8.0).max(1.0))
        };
        let strength = |other: &Fleet| other.ships.strength();
        let near = self.fleets_near(enemy, sea);
        let met = near.clone().filter(|other| is_at_sea && other.station.berth == fleet.station.berth);
        let exposed = near.clone().filter(|other| matches!(other.station.berth, Berth::Sea(_)));
        let in_box = |side, sea| count(all, side, |other| other.is_at_sea && other.sea == sea);
        let prey = all.iter().filter(|other| enemy.contains(other.side) && self.is_in_reach(other.sea, sea));
        let is_carrying = at.corps.present().any(|(_, corps)| corps.march.is_some_and(|it| it.aboard == Some(id)));
        row.scale(f32::from(fleet.ships.strength()) / 2.0, 10)
            .scale(f32::from(at.units(Force::Fleet(id))[Unit::Frigate]) / 2.0, 7)
            .scale(edge(met.map(strength).max()), 16)
            .scale(edge(near.filter(|_| is_at_sea).map(strength).max()), 16)
            .scale(edge(exposed.map(strength).min()), 16)
            .cross((in_box(enemy, sea), 4), (self.forecast.mission_of(Vessel::Fleet(id)) == Some(Mission::Hunt), 1))
            .count(in_box(side, sea), 5)
            .count(prey.map(|other| in_box(enemy, other.sea)).max().unwrap_or(0), 4)
            .flag(game.nations[game.fleets[id].nation].controller.is_some())
            .flag(is_carrying);
    }
}
