//! What raids destroy, on average and at all (rules 13 to 15).

use crate::games::empires::board::ids::{PortId, SeaId, TradeId};
use crate::games::empires::board::numbers::BLOCKADE_TOLL;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Mission, Position, Vessel};

/// The chance of each number of dollars, from none up.
struct Dollars(Vec<f64>);

impl Dollars {
    fn none() -> Self {
        Self(vec![1.0])
    }

    /// A die less a penalty, which is rolled with this chance.
    fn die(penalty: u8, chance: f64) -> Self {
        let mut chances = vec![0.0; 7];
        chances[0] = 1.0 - chance;
        (1..=6u8).for_each(|face| chances[usize::from(face.saturating_sub(penalty))] += chance / 6.0);
        Self(chances)
    }

    /// The sum of two, which stops at `most`.
    fn plus(&self, other: &Self, most: u16) -> Self {
        let most = usize::from(most).min(self.0.len() + other.0.len() - 2);
        let mut sum = vec![0.0; most + 1];
        for (own, own_chance) in self.0.iter().enumerate() {
            for (more, chance) in other.0.iter().enumerate() {
                sum[(own + more).min(most)] += own_chance * chance;
            }
        }
        Self(sum)
    }

    fn mean(&self) -> f64 {
        self.0.iter().enumerate().map(|(dollars, chance)| dollars as f64 * chance).sum()
    }
}

impl Empires {
    /// The vessels whose raids on a trade are in force.
    pub(crate) fn raiders(&self, at: &Position, trade: TradeId) -> Vec<Vessel> {
        let raid = Some(Mission::Raid(trade));
        let ordered = at.vessels().filter(|(_, station)| station.mission == raid).map(|(vessel, _)| vessel);
        ordered.filter(|&vessel| self.mission(at, vessel) == raid).collect()
    }

    /// The chance that no escort stops a privateer's raid on a trade in a box.
    fn passes_escorts(&self, at: &Position, trade: TradeId, sea: SeaId) -> f64 {
        0.5_f64.powi(self.escorts_in(at, trade, sea).len() as i32)
    }

    /// The privateers' raids on a trade that its escorts would meet, and the chance that each gets past them.
    pub(crate) fn raids_met(&self, at: &Position, trade: TradeId) -> Option<(usize, f64)> {
        let privateers = self.raiders(at, trade).into_iter().filter(|it| matches!(it, Vessel::Privateer(_)));
        let seas = privateers.filter_map(|it| at.station(it)).map(|station| self.sea_of(station.berth));
        let met: Vec<_> = seas.filter(|&sea| !self.escorts_in(at, trade, sea).is_empty()).collect();
        met.first().map(|&sea| (met.len(), self.passes_escorts(at, trade, sea)))
    }

    /// The dollars that these raiders together destroy on average, of what the trade has left this quarter.
    pub(crate) fn mean_loss(&self, at: &Position, trade: TradeId, raiders: &[Vessel]) -> f64 {
        self.raid_loss(at, trade, raiders).mean()
    }

    /// The chance that they destroy anything.
    pub(crate) fn chance_of_loss(&self, at: &Position, trade: TradeId, raiders: &[Vessel]) -> f64 {
        1.0 - self.raid_loss(at, trade, raiders).0[0]
    }

    /// What one raider adds on average to the raids of its own side.
    pub(crate) fn mean_share(&self, at: &Position, trade: TradeId, raider: Vessel) -> f64 {
        let mut friends = self.raiders(at, trade);
        friends.retain(|&other| other != raider && self.side_of(other) == self.side_of(raider));
        let without = self.mean_loss(at, trade, &friends);
        friends.push(raider);
        (self.mean_loss(at, trade, &friends) - without).max(0.0)
    }

    fn raid_loss(&self, at: &Position, trade: TradeId, raiders: &[Vessel]) -> Dollars {
        let (mut open, mut limited) = (Dollars::none(), Dollars::none());
        for (&raider, station) in raiders.iter().filter_map(|it| Some((it, at.station(*it)?))) {
            let sea = self.sea_of(station.berth);
            let loss = if self.chart.seas[sea].most_loss.is_some() { &mut limited } else { &mut open };
            let most = self.exposed(at, trade, sea);
            for die in self.raiding_dice(at, trade, sea, raider) {
                *loss = loss.plus(&die, most);
            }
        }
        open.plus(&limited, self.trade_left(at, trade))
    }

    fn raiding_dice(&self, at: &Position, trade: TradeId, sea: SeaId, raider: Vessel) -> Vec<Dollars> {
        let Vessel::Fleet(fleet) = raider else { return vec![Dollars::die(0, self.passes_escorts(at, trade, sea))] };
        let ships = at.units(Force::Fleet(fleet)).iter().flat_map(|(unit, count)| (0..count).map(move |_| unit));
        ships.map(|unit| Dollars::die(unit.raiding_penalty(), 1.0)).collect()
    }

    /// The vessels in a port that would have to run its blockade.
    pub(crate) fn shut_in(&self, at: &Position, port: PortId) -> usize {
        let inside = at.vessels().filter(|(_, station)| station.berth == Berth::Port(port));
        inside.filter(|&(vessel, _)| self.must_run_blockade(at, vessel, port)).count()
    }

    /// The trade that a vessel's blockade would destroy this quarter, beyond what other blockaders do.
    pub(crate) fn blockade_toll(&self, at: &Position, port: PortId, blockader: Vessel) -> u16 {
        let mut others = at.vessels().map(|(vessel, _)| vessel).filter(|&vessel| vessel != blockader);
        if at.throttled.contains(port)
            || at.is_disabled(blockader)
            || others.any(|it| self.mission(at, it) == Some(Mission::Blockade(port)))
        {
            return 0;
        }
        let trades = self.port_holder(at, port).into_iter().flat_map(|holder| self.trades_of(holder));
        trades.map(|trade| self.trade_left(at, trade)).sum::<u16>().min(BLOCKADE_TOLL)
    }
}
