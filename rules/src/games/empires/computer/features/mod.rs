//! A position as the net sees it, for the side to act: each ship, each trade under attack, and each province.

mod land;
mod sea;

use super::agenda::{Agenda, Question};
use super::forecast::Forecast;
use super::planner::Planner;
use super::weights::{PRIVATEER_TURN, STRENGTH_TURN, TRADE_THAT_GETS_THROUGH, TURNS_OF_SERVICE, VICTORY_POINT};
use crate::computer::learning::{Features, ROW_INPUTS, RowWriter, sigmoid};
use crate::game::Side;
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Force, Position};

const PRIVATEERS: usize = 0;
const FLEETS: usize = 1;
const TRADES: usize = 2;
const PROVINCES: usize = 3;

const MOST_TURNS: u16 = 14;
/// The lead in dollars that adds 1 to the log-odds when one quarter is left, at sea alone and with land.
const DECISIVE_AT_SEA: f32 = 15.0;
const DECISIVE_WITH_LAND: f32 = 24.0;
/// With land, what these are worth in dollars of lead while the end is far off.
const SQUARE: f32 = 8.0;
const DOLLAR: f32 = 0.4;
const FACTOR: f32 = 2.5;
/// The quarters for which a conquest is expected to score.
const TENURE: u16 = 5;

struct Describer<'a> {
    game: &'a Empires,
    at: &'a Position,
    agenda: Agenda,
    forecast: Forecast<'a>,
    /// The quarters after this one.
    left: u16,
    /// Whether the side to act is the last to do so in a quarter.
    acts_last: bool,
}

/// What a side has, and expects of this quarter.
struct Means {
    ships: Units,
    privateers: u16,
    factors: u16,
    /// What is paid for and has yet to arrive.
    building: Units,
    trade_lost: f32,
    /// What its power should have in hand after upkeep, and then whether that pays for its policy.
    money_to_come: f32,
    policy: Option<Policy>,
}

fn rival(side: Side) -> Side {
    Side(1 - side.0)
}

impl Empires {
    pub(crate) fn is_like_training(&self) -> bool {
        self.players.ids().len() == 2 && self.contest != Contest::Campaign && self.turns <= MOST_TURNS
    }

    pub(super) fn write_features(&self, at: &Position, agenda: Agenda, into: &mut Features) {
        let (forecast, left) = (Forecast::new(self, at, at.to_act), self.turns - at.round);
        let acts_last = self.turn_order.last() == Some(&at.to_act);
        Describer { game: self, at, agenda, forecast, left, acts_last }.write(into);
    }
}

impl Describer<'_> {
    fn write(&self, into: &mut Features) {
        let (sides, fronts) = ([self.at.to_act, rival(self.at.to_act)], self.fronts());
        let means = sides.map(|side| self.means(side));
        let at_sea = self.forecast.advantage();
        let on_land: f32 = fronts.iter().map(|front| self.gain_at(front)).sum();
        let lead = self.wealth(sides[0], &means[0]) - self.wealth(sides[1], &means[1]) + at_sea + on_land;
        let decisive = if self.game.has_land() { DECISIVE_WITH_LAND } else { DECISIVE_AT_SEA };
        into.begin(sides[0], sigmoid(lead / decisive / f32::from(self.left + 1).sqrt()));
        self.write_sea(into);
        fronts.iter().for_each(|front| self.write_province(front, &fronts, into));
        into.whole(|row| {
            self.whole(row);
            row.scale(at_sea / 10.0 + 6.0, 12).scale(if fronts.is_empty() { 0.0 } else { on_land / 20.0 + 5.0 }, 10);
            (0..2).for_each(|it| self.side(sides[it], &means[it], row));
        });
    }

    /// A row whose inputs for the side to act are apart from those for its enemy.
    fn sided_row(&self, pool: usize, side: Side, into: &mut Features, write: impl FnOnce(&mut RowWriter)) {
        into.row(pool, |row| write(row.count(0, if side == self.at.to_act { 0 } else { ROW_INPUTS / 2 })));
    }

    fn planner(&self, side: Side) -> Planner<'_> {
        Planner::new(self.game, self.at, side)
    }

    fn means(&self, side: Side) -> Means {
        let Self { game, at, .. } = *self;
        let player = &game.players[side];
        let building = at.builds.iter().filter(|build| player.purses.contains(&build.nation));
        let trade_lost: f32 = game.trades_of(side).map(|trade| self.loss_of(trade)).sum();
        let trade: u16 = game.trades_of(side).map(|trade| game.chart.trades[trade].worth).sum();
        let revenue = game.revenue(at, player.nation);
        let income = f32::from(trade + revenue.money) - trade_lost - f32::from(game.upkeep(at, player.nation));
        let money_to_come = f32::from(at.purses[player.nation].money) + income;
        let is_paid = |policy: &Policy| {
            let bargain = policy.bargain();
            money_to_come.max(0.0) >= -f32::from(bargain.money) && revenue.manpower as i16 >= -bargain.manpower
        };
        Means {
            ships: player.fleets.iter().fold(Units::default(), |sum, id| sum.plus(at.units(Force::Fleet(id)))),
            privateers: player.privateers.iter().filter(|&id| at.privateers[id].is_some()).count() as u16,
            factors: player.corps.iter().map(|id| self.planner(side).factors(id)).sum(),
            building: building.fold(Units::default(), |sum, build| sum.plus(Units::of(build.unit, build.count))),
            trade_lost,
            money_to_come,
            policy: at.powers[side].policy.filter(is_paid),
        }
    }

    /// A rough worth in dollars of all that a side has, for the net to correct.
    fn wealth(&self, side: Side, means: &Means) -> f32 {
        let Self { game, at, left, .. } = *self;
        let (service, score) = (f32::from(left.min(TURNS_OF_SERVICE)), game.score(at, side) as f32);
        let navy = PRIVATEER_TURN * f32::from(means.privateers + means.building[Unit::Privateer])
            + STRENGTH_TURN * f32::from(means.ships.strength() + means.building.strength());
        if !game.has_land() {
            let trade: u16 = game.trades_of(side).map(|trade| game.chart.trades[trade].worth).sum();
            let lost: u16 = game.trades_of(side).map(|trade| at.losses[trade].this_quarter()).sum();
            return score + f32::from(trade * (left + 1)) * TRADE_THAT_GETS_THROUGH - f32::from(lost) + navy * service;
        }
        let money: u16 = game.players[side].purses.iter().map(|&nation| at.purses[nation].money).sum();
        let raising: u16 = Unit::TROOPS.map(|unit| means.building[unit]).iter().sum();
        let policy = means.policy.map(Policy::bargain);
        let squares = f32::from(at.powers[side].square.0) + policy.map_or(0.0, |it| it.points.into());
        let dollars = f32::from(money) + policy.map_or(0.0, |it| (it.money + it.manpower).into());
        let lasting = SQUARE * squares + DOLLAR * dollars + FACTOR * f32::from(means.factors + raising);
        let points = f32::from(at.powers[side].square.victory_points() + game.conquests(at, side) * self.tenure());
        VICTORY_POINT * (score + points) + service * (lasting / f32::from(TURNS_OF_SERVICE) + DOLLAR * navy)
    }

    fn tenure(&self) -> u16 {
        (self.left + 1).min(TENURE)
    }

    fn whole(&self, row: &mut RowWriter) {
        let Self { game, at, left, .. } = *self;
        let question = match self.agenda.question {
            Question::Berth(_) => 0,
            Question::March(_) => 1,
            Question::Spending => 2,
            Question::Mission(_) => 3,
            Question::Policy => 4,
            Question::End => 5,
        };
        let lead = game.score(at, at.to_act) as f32 - game.score(at, rival(at.to_act)) as f32;
        let (at_sea, with_land) = if game.has_land() { (0.0, lead / 4.0 + 8.0) } else { (lead / 20.0 + 8.0, 0.0) };
        let stage = 2 * u8::from(game.has_land()) + u8::from(self.acts_last);
        row.cross((stage, 3), (left, 11)).cross((stage, 3), (question, 5)).scale(at_sea, 16).scale(with_land, 16);
    }

    fn side(&self, side: Side, means: &Means, row: &mut RowWriter) {
        let Self { game, at, .. } = *self;
        let (power, player) = (&at.powers[side], &game.players[side]);
        let trade: u16 = game.trades_of(side).map(|trade| game.chart.trades[trade].worth).sum();
        row.flag(game.power(side).home_waters)
            .flag(power.confined)
            .count(means.privateers, 6)
            .count(means.building[Unit::Privateer], 3)
            .count(means.building.strength(), 4)
            .scale(f32::from(means.ships.strength()) / 3.0, 8)
            .scale(f32::from(trade) / 6.0, 6)
            .scale(means.trade_lost / 3.0, 10)
            .scale(means.money_to_come / 8.0, 8);
        // The rest is all 0 at sea alone.
        let land = |number: f32| if game.has_land() { number } else { 0.0 };
        let square = f32::from(power.square.0);
        let points = power.square.drift() + means.policy.map_or(0, |policy| policy.bargain().points);
        let colony = player.purses.get(1).map_or(0, |&colony| at.purses[colony].money);
        let policy = Policy::ALL.iter().position(|&policy| Some(policy) == means.policy);
        row.count(land(square - 4.0) as u8, 32)
            .count(land(square - 4.0 + f32::from(points)) as u8, 32)
            .scale(land(square / 5.0), 8)
            .count(policy.map_or(0, |place| place as u8 + 1), 6)
            .count(game.conquests(at, side), 8)
            .count(means.building[Unit::Infantry], 8)
            .count(means.building[Unit::Guard], 2)
            .count(self.planner(side).troops_at_home().iter().map(|id| self.planner(side).factors(id)).sum::<u16>(), 10)
            .scale(f32::from(means.factors) / 6.0, 10)
            .scale(f32::from(colony) / 6.0, 4)
            .scale(land(f32::from(at.purses[player.nation].manpower) / 3.0), 5);
    }
}
