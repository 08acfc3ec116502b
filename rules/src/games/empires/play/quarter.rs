//! The course of a quarter: events, each power's turn, and the end of the game (rules 4 and 5).

use std::cmp::Reverse;

use super::context::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::board::ids::Set;
use crate::games::empires::event::{Cause, Event, Fortune};
use crate::games::empires::position::{Berth, Force, Omen};
use crate::kit::ids::Id;

/// What a fire costs and a boom brings.
const FIRE_OR_BOOM: u16 = 5;
const VOLUNTEERS: u16 = 2;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(crate) fn begin_quarter(&mut self) {
        self.at.round += 1;
        self.at.omen = None;
        self.log.record(|| Event::QuarterBegan { round: self.at.round });
        if self.game.has_land() {
            self.call_leaders();
            self.roll_fortune();
            self.roll_omen();
            self.update_control();
        }
        self.begin_turn(self.game.turn_order[0]);
    }

    fn call_leaders(&mut self) {
        let date = self.game.date(self.at.round);
        if date.quarter != 1 || self.at.round == 1 {
            return;
        }
        for (leader, years) in self.game.leaders.iter().map(|(id, leader)| (id, &leader.years)) {
            if years.start == date.year {
                self.log.record(|| Event::LeaderCame { leader });
            } else if years.end == date.year {
                self.at.leaders[leader].with = None;
                self.at.powers.values_mut().for_each(|power| _ = power.promoted.take_if(|it| *it == leader));
                self.log.record(|| Event::LeaderLeft { leader });
            }
        }
    }

    fn roll_fortune(&mut self) {
        let table = [Fortune::Storm, Fortune::Fire, Fortune::Scandal, Fortune::Jubilee, Fortune::Boom];
        let Some(&fortune) = table.get(usize::from(self.d6()) - 1) else { return };
        let Some(side) = self.pick(self.game.players.ids()) else { return };
        self.log.record(|| Event::Fortune { fortune, side });
        let player = &self.game.players[side];
        let purse = &mut self.at.purses[player.nation];
        match fortune {
            Fortune::Storm => {
                let fleets = player.fleets.iter().filter_map(|id| Some((id, self.at.fleets[id]?)));
                let at_sea = fleets.filter(|(_, fleet)| matches!(fleet.station.berth, Berth::Sea(_)));
                if let Some((largest, _)) = at_sea.min_by_key(|(_, fleet)| Reverse(fleet.ships.total())) {
                    self.lose_one(Force::Fleet(largest), Cause::Storm);
                }
            }
            Fortune::Fire => purse.money = purse.money.saturating_sub(FIRE_OR_BOOM),
            Fortune::Scandal => self.shift(side, -1),
            Fortune::Jubilee => self.shift(side, 1),
            Fortune::Boom => purse.earn(FIRE_OR_BOOM),
        }
    }

    fn roll_omen(&mut self) {
        let game = self.game;
        let omen = match self.d6() {
            1 => Omen::Floods,
            2 => Omen::Fever,
            3 => Omen::Blight,
            4 => Omen::Settlers,
            5 => return self.raise_volunteers(),
            _ => return,
        };
        let in_play: Set<_> = game.chart.provinces.ids().filter(|&id| game.owner(self.at, id).is_some()).collect();
        let Some(province) = self.pick(in_play.iter()) else { return };
        self.at.omen = Some((omen, province));
        self.log.record(|| Event::Omen { omen, province });
        if omen == Omen::Fever {
            self.at.corps_in(province).iter().for_each(|id| self.lose_one(Force::Corps(id), Cause::Fever));
        }
    }

    fn raise_volunteers(&mut self) {
        for (nation, _) in self.game.nations.iter().filter(|(_, it)| it.volunteers && it.side.is_some()) {
            self.at.purses[nation].manpower += VOLUNTEERS;
            self.log.record(|| Event::Volunteers { nation });
        }
    }

    fn begin_turn(&mut self, side: Side) {
        self.at.to_act = side;
        self.deliver_builds();
        if self.game.power(side).home_waters {
            self.guard_home_waters();
        }
    }

    pub(super) fn end_turn(&mut self) {
        let side = self.at.to_act;
        self.resolve_missions();
        self.clear_turn();
        match self.game.turn_order.iter().skip_while(|&&other| other != side).nth(1) {
            Some(&next) => self.begin_turn(next),
            None => self.end_quarter(),
        }
    }

    /// Forgets what limited the side during its turn, and the offers that it let pass.
    fn clear_turn(&mut self) {
        let at = &mut *self.at;
        at.privateers.values_mut().flatten().for_each(|privateer| privateer.station.sailed = false);
        for fleet in at.fleets.values_mut().flatten() {
            (fleet.station.sailed, fleet.received) = (false, Set::default());
        }
        at.corps.values_mut().flatten().for_each(|corps| corps.received = Set::default());
        at.powers.values_mut().for_each(|power| power.offers[at.to_act.index()] = None);
        at.powers[at.to_act].courted = Set::default();
    }

    fn end_quarter(&mut self) {
        let game = self.game;
        if game.has_land() {
            game.march_order.iter().for_each(|&side| self.resolve_marches(side));
        }
        self.run_economy();
        self.judge_ending();
        if self.at.ending.is_none() {
            self.begin_quarter();
        }
    }
}
