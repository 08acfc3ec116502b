//! Moving ships (rules 7, 8, 11, 15, 17 and 25).

use super::context::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::action::Passage;
use crate::games::empires::board::ids::{CorpsId, FleetId, PortId, PrivateerId, SeaId, Set};
use crate::games::empires::event::Event;
use crate::games::empires::position::{Berth, March, Station, Vessel};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn sail(&mut self, vessel: Vessel, to: Berth, passage: Option<Passage>) {
        let game = self.game;
        let Some(station) = self.at.station_mut(vessel) else { return };
        let from = station.berth;
        *station = Station { berth: from, mission: None, sailed: true };
        if !self.runs_blockade(vessel, from) {
            // Having had her move, she is sure to spend the whole turn in port.
            if game.is_corrected
                && let (Vessel::Privateer(id), Berth::Port(port)) = (vessel, from)
            {
                self.repair(id, port);
            }
            return;
        }
        let voyage = match (vessel, passage) {
            (Vessel::Fleet(id), Some(Passage { party, land })) => {
                Some((id, game.boarding(self.at, id, party, land), land))
            }
            _ => None,
        };
        if let Vessel::Privateer(id) = vessel
            && let Some(strait) = game.strait_between(game.sea_of(from), game.sea_of(to))
        {
            self.roll_for_strait(id, strait);
        }
        let arrived = self.runs_blockade(vessel, to);
        let end = if arrived { to } else { Berth::Sea(game.sea_of(to)) };
        self.at.station_mut(vessel).into_iter().for_each(|station| station.berth = end);
        if end != from {
            self.log.record(|| Event::Sailed { vessel, from, to: end });
        }
        match voyage {
            Some((fleet, corps, land)) if arrived => self.embark(fleet, corps, land),
            Some((_, corps, _)) => corps.iter().for_each(|id| self.halt(id)),
            None => {}
        }
    }

    fn embark(&mut self, fleet: FleetId, corps: Set<CorpsId>, land: PortId) {
        for id in corps.iter() {
            let march =
                self.game.ground_at(land, self.game.corps[id].nation).map(|to| March { to, aboard: Some(fleet) });
            self.at.corps[id].iter_mut().for_each(|it| it.march = march);
        }
        self.log.record(|| Event::Embarked { fleet, corps, land });
    }

    /// Whether a vessel gets into or out of a berth.
    fn runs_blockade(&mut self, vessel: Vessel, berth: Berth) -> bool {
        let Berth::Port(port) = berth else { return true };
        if !self.game.must_run_blockade(self.at, vessel, port) {
            return true;
        }
        let die = self.d6();
        let passed = die + u8::from(matches!(vessel, Vessel::Privateer(_))) >= 4;
        self.log.record(|| Event::RanBlockade { vessel, port, die, passed });
        passed
    }

    fn roll_for_strait(&mut self, id: PrivateerId, sea: SeaId) {
        if let Some(privateer) = self.at.privateers[id].as_mut().filter(|privateer| !privateer.disabled) {
            let die = self.dice.roll(6);
            privateer.disabled = die == 1;
            self.log.record(|| Event::BravedStrait { privateer: id, sea, die, disabled: die == 1 });
        }
    }

    pub(super) fn guard_home_waters(&mut self) {
        let (game, side) = (self.game, self.at.to_act);
        let (own, hostile) = game.ships_in_america(self.at, side);
        self.at.powers[side].confined = own <= hostile;
        if own >= hostile {
            return;
        }
        for fleet in game.players[side].fleets.iter() {
            let Some(berth) = self.at.fleets[fleet].map(|it| it.station.berth).filter(|&it| !game.is_american(it))
            else {
                continue;
            };
            let (from, american) =
                (game.sea_of(berth), game.chart.seas.ids().filter(|&id| game.chart.seas[id].american));
            if let Some(nearest) = american.min_by_key(|&sea| game.chart.distance(from, sea)) {
                self.log.record(|| Event::Recalled { fleet });
                self.sail(Vessel::Fleet(fleet), Berth::Sea(game.furthest_towards(from, nearest)), None);
            }
        }
    }

    /// Moves a vessel against its will, which ends its mission.
    pub(super) fn force_move(&mut self, vessel: Vessel, to: Berth) {
        if let Some(station) = self.at.station_mut(vessel) {
            let from = std::mem::replace(&mut station.berth, to);
            station.mission = None;
            self.log.record(|| Event::Driven { vessel, from, to });
        }
    }
}
