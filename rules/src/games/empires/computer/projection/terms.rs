//! What a side has that will earn it points.

use serde::{Deserialize, Serialize};

use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::board::numbers::{MOST_PRIVATEERS, PENALISED_TRADE_LOSS};
use crate::games::empires::board::politics::Square;
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::computer::forecast::Forecast;
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position};

/// Each is of about the size of 1. Those that count dollars, ships or troops grow ever more slowly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Term {
    Always,
    HasActed,
    HasHomeland,
    HomeWaters,
    Money,
    Trade,
    /// So far this quarter.
    TradeLost,
    /// Whether that will cost it a political point.
    TradeRuined,
    Privateers,
    Warships,
    EnemyPrivateers,
    EnemyWarships,
    /// What its ships' places and missions should gain it, before its turn and after it.
    AtSeaBefore,
    AtSeaAfter,
    Enemies,
    SquarePoints,
    /// After its policy and the drift.
    NextSquare,
    NextSquarePoints,
    Minors,
    Conquests,
    /// Its own provinces that another side holds.
    Occupied,
    Manpower,
    /// Its factors in America or on their way, with those being raised.
    Troops,
    TroopsAtHome,
    /// Those of the strongest enemy, and of the strongest side of all.
    EnemyTroops,
    RivalTroops,
    /// The conquests that the ordered marches should make, and lose.
    Taking,
    Losing,
    /// The battles that they should win, less those that they should lose.
    Battles,
    /// The enemy's provinces that it could take with a march that is not yet ordered, before its turn and after it.
    OpeningsBefore,
    OpeningsAfter,
    /// Its conquests that an enemy could take in the same way.
    Exposed,
}

/// One side's place in a position.
pub(super) struct Survey<'a> {
    planner: Planner<'a>,
    has_acted: bool,
    at_sea: f32,
    land: Land,
}

/// Each is a sum of chances over the provinces, as the [`Term`] of its name says.
#[derive(Default)]
struct Land {
    taking: f32,
    losing: f32,
    battles: f32,
    openings: f32,
    exposed: f32,
}

/// It is 0 for none, about 0.7 for `usual`, and 0.7 more for each doubling beyond that.
fn diminishing(count: impl Into<f32>, usual: f32) -> f32 {
    (count.into() / usual).ln_1p()
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a Empires, at: &'a Position, side: Side) -> Self {
        let planner = Planner::new(game, at, side);
        let has_acted = game.turn_order.iter().take_while(|&&it| it != at.to_act).any(|&it| it == side);
        let at_sea = Forecast::new(game, at, side).gain() / 10.0;
        Self { planner, has_acted, at_sea, land: if game.has_land() { planner.land() } else { Land::default() } }
    }

    pub fn measure(&self, term: Term) -> f32 {
        let Self { planner, has_acted, at_sea, ref land } = *self;
        let Planner { game, at, side, player, .. } = planner;
        let of = |other| Planner::new(game, at, other);
        let trade_lost = || game.trades_of(side).map(|trade| at.losses[trade].this_quarter()).sum::<u16>();
        let most_troops = |sides: &mut dyn Iterator<Item = Side>| sides.map(|it| of(it).troops_abroad()).max();
        match term {
            Term::Always => 1.0,
            Term::HasActed => has_acted.into(),
            Term::HasHomeland => game.power(side).homeland.is_some().into(),
            Term::HomeWaters => game.power(side).home_waters.into(),
            Term::Money => {
                diminishing(player.purses.iter().map(|&it| f32::from(at.purses[it].money)).sum::<f32>(), 20.0)
            }
            Term::Trade => game.trades_of(side).map(|it| f32::from(game.chart.trades[it].worth)).sum::<f32>() / 20.0,
            Term::TradeLost => f32::from(trade_lost()) / 10.0,
            Term::TradeRuined => (trade_lost() >= PENALISED_TRADE_LOSS).into(),
            Term::Privateers => planner.share_of_privateers(),
            Term::Warships => diminishing(planner.warships(), 10.0),
            Term::EnemyPrivateers => game.enemies(at, side).map(|it| of(it).share_of_privateers()).sum(),
            Term::EnemyWarships => game.enemies(at, side).map(|it| diminishing(of(it).warships(), 10.0)).sum(),
            Term::AtSeaBefore => at_sea * f32::from(!has_acted),
            Term::AtSeaAfter => at_sea * f32::from(has_acted),
            Term::Enemies => game.enemies(at, side).count() as f32,
            Term::SquarePoints => at.powers[side].square.victory_points().into(),
            Term::NextSquare => f32::from(planner.next_square().0) / 5.0,
            Term::NextSquarePoints => planner.next_square().victory_points().into(),
            Term::Minors => game.minors_held(at, side).into(),
            Term::Conquests => game.conquests(at, side).into(),
            Term::Occupied => {
                let own = game.chart.provinces.ids().filter(|&it| game.owner(at, it) == Some(side));
                own.filter(|&it| at.provinces[it].occupier.is_some()).count() as f32
            }
            Term::Manpower => diminishing(game.revenue(at, player.nation).manpower, 5.0),
            Term::Troops => diminishing(planner.troops_abroad(), 10.0),
            Term::TroopsAtHome => diminishing(at.troops(planner.troops_at_home()).total(), 10.0),
            Term::EnemyTroops => diminishing(most_troops(&mut game.enemies(at, side)).unwrap_or(0), 10.0),
            Term::RivalTroops => diminishing(most_troops(&mut planner.others()).unwrap_or(0), 10.0),
            Term::Taking => land.taking,
            Term::Losing => land.losing,
            Term::Battles => land.battles,
            Term::OpeningsBefore => diminishing(land.openings, 1.0) * f32::from(!has_acted),
            Term::OpeningsAfter => diminishing(land.openings, 1.0) * f32::from(has_acted),
            Term::Exposed => diminishing(land.exposed, 1.0),
        }
    }
}

impl Planner<'_> {
    fn being_built(&self) -> Units {
        let own = self.at.builds.iter().filter(|build| self.player.purses.contains(&build.nation));
        own.fold(Units::default(), |sum, build| sum.plus(Units::of(build.unit, build.count)))
    }

    fn share_of_privateers(&self) -> f32 {
        self.game.privateers_of(self.at, self.side) as f32 / MOST_PRIVATEERS as f32
    }

    fn warships(&self) -> u16 {
        self.player
            .fleets
            .iter()
            .fold(self.being_built(), |sum, id| sum.plus(self.at.units(Force::Fleet(id))))
            .strength()
    }

    fn troops_abroad(&self) -> u16 {
        let being_built = self.being_built();
        let raising: u16 = Unit::TROOPS.map(|unit| being_built[unit]).iter().sum();
        raising + self.at.troops(self.player.corps).total() - self.at.troops(self.troops_at_home()).total()
    }

    fn next_square(&self) -> Square {
        let power = &self.at.powers[self.side];
        let policy = power.policy.filter(|&policy| self.can_pay_for(policy));
        power.square.shifted(policy.map_or(0, |it| it.bargain().points)).shifted(power.square.drift())
    }

    fn land(&self) -> Land {
        let Self { game, at, side, .. } = *self;
        let mut land = Land::default();
        for (id, province) in game.chart.provinces.iter() {
            let Some(holder) = game.holder(at, id) else { continue };
            let is_conquest = f32::from(game.nations[province.first_owner].side != Some(side));
            let garrison = self.ending_in(holder, |it| it == id);
            let attack = |attackers| game.strength(at, attackers).against(game.strength(at, garrison));
            let from_next_door = |by| attack(self.ending_in(by, |it| province.borders.contains(it))).0;
            if holder == side {
                let attacks = game.enemies(at, side).map(|enemy| attack(self.ending_in(enemy, |it| it == id)));
                let (falls, holds) = attacks.fold((0.0, 0.0), |most, it| if it.0 > most.0 { it } else { most });
                let is_given_up = at.provinces[id].occupier.is_some() && garrison.is_empty();
                let lost = if is_given_up { 1.0 } else { falls };
                land.losing += is_conquest * lost;
                land.battles += f32::from(!garrison.is_empty()) * (holds - falls);
                land.exposed +=
                    is_conquest * (1.0 - lost) * game.enemies(at, side).map(from_next_door).fold(0.0, f32::max);
            } else if at.at_war(side, holder) {
                let (wins, loses) = attack(self.ending_in(side, |it| it == id));
                land.taking += is_conquest * wins;
                land.battles += f32::from(!garrison.is_empty()) * (wins - loses);
                land.openings += is_conquest * (1.0 - wins) * from_next_door(side);
            }
        }
        land
    }

    /// A side's corps that will be in any of some provinces once their marches are made.
    fn ending_in(&self, side: Side, is_one: impl Fn(ProvinceId) -> bool) -> Set<CorpsId> {
        let arrives = |&id: &CorpsId| {
            self.at.corps[id].is_some_and(|corps| matches!(corps.destination(), Ground::Province(to) if is_one(to)))
        };
        self.game.players[side].corps.iter().filter(arrives).collect()
    }
}
