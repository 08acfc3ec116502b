//! Attacks on land: withdrawal, battle, retreat and wounds (rules 28 to 31).

use super::context::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::event::{Army, Event, Movement};
use crate::games::empires::position::{Force, Ground, Stance};
use crate::games::empires::queries::battle::{BattleArmy, ROUNDS, fight_round, finish_battle};
use crate::games::empires::queries::land::Commander;

/// The turns after this one for which a wound lasts.
const WOUND_TURNS: u16 = 2;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// Whether the attackers get into the province.
    pub(super) fn attack(&mut self, side: Side, attackers: Set<CorpsId>, province: ProvinceId) -> bool {
        let Some(enemy) = self.game.garrison(self.at, province).filter(|&there| there != side) else { return true };
        self.withdraw(enemy, province);
        let defenders = self.at.corps_in(province);
        if defenders.is_empty() {
            return true;
        }
        let won = self.battle(province, [side, enemy], [attackers, defenders]) == Some(side);
        if won {
            let retreat_to = self.game.retreat_to(self.at, enemy, province);
            for id in self.at.corps_in(province).iter() {
                match retreat_to {
                    Some(to) => self.relocate(id, Ground::Province(to), Movement::Retreat),
                    None => self.surrender(Force::Corps(id)),
                }
            }
        }
        won
    }

    fn withdraw(&mut self, side: Side, province: ProvinceId) {
        let withdraws = |&id: &CorpsId| self.at.corps[id].is_some_and(|corps| corps.stance == Stance::Withdraw);
        let leaving: Set<_> = self.at.corps_in(province).iter().filter(withdraws).collect();
        let (Some(general), Some(to)) =
            (self.game.general(self.at, leaving), self.game.retreat_to(self.at, side, province))
        else {
            return;
        };
        let (die, rating) = (self.d6(), general.ratings.strategic);
        self.log.record(|| Event::Withdrawal { side, province, die, rating, escaped: die <= rating });
        if die <= rating {
            leaving.iter().for_each(|id| self.relocate(id, Ground::Province(to), Movement::Retreat));
        }
    }

    /// The winner, if there is one.
    fn battle(&mut self, province: ProvinceId, sides: [Side; 2], corps: [Set<CorpsId>; 2]) -> Option<Side> {
        let generals = corps.map(|corps| self.game.general(self.at, corps));
        let mut armies = corps.map(|corps| self.game.army(self.at, corps));
        let mut rolls = [Vec::new(), Vec::new()];
        for round in 1..=ROUNDS {
            let dice = [self.d6(), self.d6()];
            for (it, foe) in [(0, 1), (1, 0)] {
                self.log.keep(&mut rolls[it], (dice[it], armies[it].bonus(&armies[foe])));
            }
            fight_round(&mut armies, round, dice);
            if armies.iter().any(BattleArmy::is_broken) {
                break;
            }
        }
        let winner = finish_battle(&mut armies);
        let report = |it: usize| Army {
            side: sides[it],
            commander: generals[it].and_then(|general| general.leader),
            factors: armies[it].first_factors,
            rolls: rolls[it].clone(),
            committed: armies[it].committed,
            lost: armies[it].first_factors - armies[it].factors(),
            broke: armies[it].is_broken(),
        };
        self.log.record(|| Event::LandBattle {
            province,
            armies: [0, 1].map(report),
            winner: winner.map(|it| sides[it]),
        });
        for column in armies.iter().flat_map(|army| &army.corps) {
            let force = Force::Corps(column.id);
            self.deduct(force, self.at.units(force).less(column.troops));
        }
        for (it, foe) in [(0, 1), (1, 0)] {
            generals[it].into_iter().for_each(|general| self.risk_wound(general, sides[it], sides[foe]));
        }
        let winner = winner?;
        self.move_point(sides[1 - winner], sides[winner]);
        Some(sides[winner])
    }

    fn risk_wound(&mut self, general: Commander, side: Side, enemy: Side) {
        let dice = [self.d6(), self.d6()];
        if dice[0] + dice[1] + u8::from(self.game.power(enemy).snipers) < 12 {
            return;
        }
        let through = self.at.round + WOUND_TURNS;
        match (general.leader, general.force) {
            (Some(leader), _) => self.at.leaders[leader].wounded_through = through,
            (None, Force::Corps(id)) => self.at.corps[id].iter_mut().for_each(|corps| corps.wounded_through = through),
            (None, Force::Fleet(_)) => {}
        }
        self.log.record(|| Event::Wounded { side, leader: general.leader, dice });
    }
}
