//! A position as the net sees it, for the side to act: each ship, each trade under attack, and each province.
//!
//! The nets learn from games of two. Among more sides, the totals are those of the chief rival, and a ship or a province
//! is threatened by every side that is at war with its owner. A campaign's own inputs come last, and are otherwise 0.

mod land;
mod sea;

use super::agenda::{Agenda, Question};
use super::forecast::Forecast;
use super::planner::Planner;
use super::weights::{PRIVATEER_TURN, STRENGTH_TURN, TRADE_THAT_GETS_THROUGH, TURNS_OF_SERVICE, VICTORY_POINT};
use crate::computer::learning::{Features, ROW_INPUTS, RowWriter};
use crate::game::Side;
use crate::games::empires::board::numbers::MOST_SIDES;
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Force, Position};
use crate::kit::ids::Id;

const PRIVATEERS: usize = 0;
const FLEETS: usize = 1;
const TRADES: usize = 2;
const PROVINCES: usize = 3;

const MOST_TURNS: u16 = 14;
const MOST_CAMPAIGN_TURNS: u16 = 18;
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
    /// The other side that is best placed.
    rival: Side,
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

impl Empires {
    pub(crate) fn is_like_training(&self) -> bool {
        // Among three or four, the net for campaigns is far weaker than the tuned rules. That for a plain war is untried.
        let (most_sides, most_turns) = match self.contest {
            Contest::Trade => (MOST_SIDES, MOST_TURNS),
            Contest::War => (2, MOST_TURNS),
            Contest::Campaign => (2, MOST_CAMPAIGN_TURNS),
        };
        self.players.ids().len() <= most_sides && self.turns <= most_turns
    }

    pub(super) fn write_features(&self, at: &Position, agenda: Agenda, into: &mut Features) {
        let (forecast, left) = (Forecast::new(self, at, at.to_act), self.turns - at.round);
        let (acts_last, rival) = (self.turn_order.last() == Some(&at.to_act), self.chief_rival(at, at.to_act));
        Describer { game: self, at, agenda, forecast, rival, left, acts_last }.write(into);
    }
}

impl Describer<'_> {
    fn write(&self, into: &mut Features) {
        let (own, fronts) = (self.at.to_act, self.fronts());
        let means: Vec<_> = self.game.players.ids().map(|side| self.means(side)).collect();
        let at_sea = self.forecast.advantage();
        let on_land: f32 = fronts.iter().map(|front| self.gain_at(front)).sum();
        let decisive = if self.game.has_land() { DECISIVE_WITH_LAND } else { DECISIVE_AT_SEA };
        let scale = decisive * f32::from(self.left + 1).sqrt();
        let wealth = |side: Side| self.wealth(side, &means[side.index()]);
        let own_wealth = wealth(own) + at_sea + on_land;
        let odds_on = |side| ((wealth(side) - own_wealth) / scale).exp();
        let odds_against: f32 = self.game.players.ids().filter(|&side| side != own).map(odds_on).sum();
        into.begin(own, 1.0 / (1.0 + odds_against));
        self.write_sea(into);
        fronts.iter().for_each(|front| self.write_province(front, &fronts, into));
        into.whole(|row| {
            self.whole(row);
            row.scale(at_sea / 10.0 + 6.0, 12).scale(if fronts.is_empty() { 0.0 } else { on_land / 20.0 + 5.0 }, 10);
            [own, self.rival].into_iter().for_each(|side| self.side(side, &means[side.index()], row));
            self.campaign(row);
        });
    }

    /// A row whose inputs for the side to act are apart from those for the others.
    fn sided_row(&self, pool: usize, side: Side, into: &mut Features, write: impl FnOnce(&mut RowWriter)) {
        let own = self.at.to_act;
        let is_at_peace = if side == own { !self.planner(own).is_at_war() } else { !self.at.at_war(own, side) };
        into.row(pool, |row| {
            write(row.count(0, if side == own { 0 } else { ROW_INPUTS / 2 }));
            row.flag(is_at_peace);
        });
    }

    /// A side's share of its goal, in the points of the side to act.
    fn score(&self, side: Side) -> f32 {
        let goal = |side: Side| f32::from(self.game.players[side].goal.unwrap_or(1));
        self.game.score(self.at, side) as f32 * goal(self.at.to_act) / goal(side)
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
            privateers: game.privateers_afloat(at, side) as u16,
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
        let (service, score) = (f32::from(left.min(TURNS_OF_SERVICE)), self.score(side));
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
        let holdings = game.conquests(at, side) + game.minors_held(at, side);
        let points = f32::from(at.powers[side].square.victory_points() + holdings * self.tenure());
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
        let lead = self.score(at.to_act) - self.score(self.rival);
        let (at_sea, with_land) = if game.has_land() { (0.0, lead / 4.0 + 8.0) } else { (lead / 20.0 + 8.0, 0.0) };
        let stage = 2 * u8::from(game.has_land()) + u8::from(self.acts_last);
        row.cross((stage, 3), (left, 11)).cross((stage, 3), (question, 5)).scale(at_sea, 16).scale(with_land, 16);
    }

    fn campaign(&self, row: &mut RowWriter) {
        let Self { game, at, rival, .. } = *self;
        let (own, is_campaign) = (at.to_act, game.contest == Contest::Campaign);
        row.flag(is_campaign)
            .flag(!at.at_war(own, rival))
            .count(game.minors_held(at, own), 4)
            .count(game.minors_held(at, rival), 4)
            .count(if is_campaign { self.left.saturating_sub(11) } else { 0 }, 4);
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
