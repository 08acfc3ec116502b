//! Privateers' fire, and the damage that it leaves (rules 16 and 17).

use super::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::{Berth, Event, Hit, Mission, PrivateerId, SeaId, Set, TradeId, Vessel};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// `raided` lists the privateers' raids of this turn, in order.
    pub(super) fn exchange_fire(&mut self, raided: &[(TradeId, SeaId)]) {
        let (game, side) = (self.game, self.at.to_act);
        // Settled before any shot, or an escort hit in one box would turn up again in its own.
        let mut present = Vec::new();
        for (id, privateer) in self.at.privateers.present() {
            let Berth::Sea(sea) = privateer.station.berth else { continue };
            let mission = game.mission(self.at, Vessel::Privateer(id));
            let summons = raided.iter().find(|&&(trade, _)| mission == Some(Mission::Escort(trade)));
            present.push((id, summons.map_or(sea, |&(_, sea)| sea)));
        }
        for sea in game.chart.seas.ids() {
            let here = present.iter().filter(|&&(_, counted)| counted == sea).map(|&(id, _)| id);
            let own: Set<_> = here.clone().filter(|&id| game.commissions[id].side == side).collect();
            let hostile: Set<_> = here.filter(|&id| self.at.at_war(side, game.commissions[id].side)).collect();
            if !hostile.is_empty() && own.iter().any(|id| game.is_operating(self.at, id)) {
                self.volley(sea, own, hostile);
            }
        }
    }

    fn volley(&mut self, sea: SeaId, own: Set<PrivateerId>, hostile: Set<PrivateerId>) {
        let game = self.game;
        let mut shots = Vec::new();
        for (firers, targets) in [(own, hostile), (hostile, own)] {
            let crippled = targets.iter().find(|&id| self.at.privateers[id].is_some_and(|it| it.disabled));
            for privateer in firers.iter() {
                if game.is_operating(self.at, privateer)
                    && let Some(target) = crippled.or_else(|| self.pick(targets.iter()))
                {
                    let hunting = game.mission(self.at, Vessel::Privateer(privateer)) == Some(Mission::Hunt);
                    shots.push((privateer, target, self.d6(), hunting));
                }
            }
        }
        for (privateer, target, die, hunting) in shots {
            let hit = if die + u8::from(hunting) >= 6 { self.strike(target) } else { None };
            self.win_glory(game.commissions[privateer].side, 0, hit.is_some().into());
            self.log.record(|| Event::Fired { privateer, target, sea, die, hunting, hit });
        }
    }

    /// `None` if another shot of the volley has sunk it.
    fn strike(&mut self, target: PrivateerId) -> Option<Hit> {
        let privateer = self.at.privateers[target].as_mut()?;
        if privateer.disabled {
            self.at.privateers[target] = None;
            return Some(Hit::Sunk);
        }
        (privateer.disabled, privateer.station.mission) = (true, None);
        Some(Hit::Disabled)
    }

    pub(super) fn tend_damage(&mut self) {
        for id in self.game.players[self.at.to_act].privateers.iter() {
            let Some(privateer) = self.at.privateers[id].as_mut().filter(|it| it.disabled) else { continue };
            match privateer.station.berth {
                Berth::Sea(sea) => {
                    let die = self.d6();
                    self.at.privateers[id].take_if(|_| die == 1);
                    self.log.record(|| Event::Leaked { privateer: id, sea, die, sank: die == 1 });
                }
                Berth::Port(port) if !privateer.station.sailed => {
                    privateer.disabled = false;
                    self.log.record(|| Event::Repaired { privateer: id, port });
                }
                Berth::Port(_) => {}
            }
        }
    }
}
