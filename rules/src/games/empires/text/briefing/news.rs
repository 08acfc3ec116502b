//! What a side has gained and lost since its last turn.

use crate::game::Side;
use crate::games::empires::board::ids::{PrivateerId, ProvinceId, Set};
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::event::{Event, Hit};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Vessel};
use crate::kit::text;

/// One column of the account: what a side has won, or what it has lost.
#[derive(Default)]
struct Tally {
    provinces: Set<ProvinceId>,
    /// Battles and minor states.
    contests: Vec<String>,
    sunk: Set<PrivateerId>,
    disabled: Set<PrivateerId>,
    units: Units,
    factors: u16,
    trade: u16,
}

struct Account<'a> {
    game: &'a Empires,
    at: &'a Position,
    side: Side,
    gained: Tally,
    lost: Tally,
    /// The provinces that the side's corps have stood in. No event names the occupier that a province had.
    stood_in: Set<ProvinceId>,
    /// Whether the side is a party to the latest peace, whose cessions follow it.
    made_peace: bool,
}

impl Empires {
    /// Each as a list of phrases, the weightiest first.
    pub(super) fn gains_and_losses(&self, at: &Position, side: Side, recent: &[&Event]) -> (Vec<String>, Vec<String>) {
        let (gained, lost, stood_in) = Default::default();
        let mut account = Account { game: self, at, side, gained, lost, stood_in, made_peace: false };
        for event in recent {
            account.enter_land(event);
            account.enter_sea(event);
        }
        let (gained, lost) = (account.gained, account.lost);
        let gains = [
            (gained.trade > 0).then(|| format!("{}$ of enemy trade destroyed", gained.trade)),
            (!gained.units.is_empty()).then(|| format!("{} built", gained.units)),
        ];
        let losses = [
            (lost.factors > 0).then(|| format!("{} in battle", text::count(lost.factors, "factor"))),
            (!lost.units.is_empty()).then(|| lost.units.to_string()),
            (lost.trade > 0).then(|| format!("{}$ of trade", lost.trade)),
        ];
        (
            self.headlines(gained, "enemy ").chain(gains.into_iter().flatten()).collect(),
            self.headlines(lost, "").chain(losses.into_iter().flatten()).collect(),
        )
    }

    fn headlines(&self, tally: Tally, whose: &str) -> impl Iterator<Item = String> {
        let provinces = tally.provinces.iter().map(|id| self.chart.provinces[id].name.clone());
        let disabled: Set<_> = tally.disabled.iter().filter(|&id| !tally.sunk.contains(id)).collect();
        let hit = [(tally.sunk, "sunk"), (disabled, "disabled")].into_iter().filter(|(ships, _)| !ships.is_empty());
        let ships = hit.map(move |(ships, fate)| {
            let names: Vec<_> = ships.iter().map(|id| self.vessel_name(Vessel::Privateer(id))).collect();
            format!("{whose}{} {fate}", text::all(&names))
        });
        provinces.chain(tally.contests).chain(ships)
    }
}

impl Account<'_> {
    /// The column for something that `winner` did to `loser`, if the side is either of them.
    fn column(&mut self, winner: Side, loser: Side) -> Option<&mut Tally> {
        if winner == self.side { Some(&mut self.gained) } else { (loser == self.side).then_some(&mut self.lost) }
    }

    fn enter_land(&mut self, event: &Event) {
        let (game, side) = (self.game, self.side);
        match *event {
            Event::Moved { corps, from: Ground::Province(from), .. } if game.corps[corps].side == side => {
                self.stood_in.insert(from);
            }
            Event::LandBattle { province, ref armies, winner } => {
                let Some(own) = armies.iter().find(|army| army.side == side) else { return };
                self.lost.factors += own.lost;
                if armies[1].side == side {
                    self.stood_in.insert(province);
                }
                let tally = if winner == Some(side) { &mut self.gained } else { &mut self.lost };
                tally.contests.extend(winner.map(|_| format!("the battle in {}", game.chart.provinces[province].name)));
            }
            Event::Occupied { province, .. } if game.holder(self.at, province) == Some(side) => {
                self.gained.provinces.insert(province);
            }
            Event::Occupied { province, .. }
                if game.owner(self.at, province) == Some(side) || self.stood_in.contains(province) =>
            {
                self.lost.provinces.insert(province);
            }
            Event::PeaceMade { side: one, enemy: other, .. } => self.made_peace = side == one || side == other,
            Event::Ceded { province, to } if self.made_peace => {
                let tally = if game.nations[to].side == Some(side) { &mut self.gained } else { &mut self.lost };
                tally.provinces.insert(province);
            }
            Event::Courted { side: suitor, minor, won: true, .. } if suitor == side => {
                self.gained.contests.push(game.chart.minors[minor].name.clone());
            }
            Event::Lost { force, units, .. } if game.formation(force).side == side => self.lost.units += units,
            Event::Arrived { force, units } if game.formation(force).side == side => self.gained.units += units,
            _ => {}
        }
    }

    fn enter_sea(&mut self, event: &Event) {
        let (game, side) = (self.game, self.side);
        let owner = |id: PrivateerId| game.commissions[id].side;
        match *event {
            Event::Raided { vessel, trade, destroyed, .. } => {
                self.enter_trade(game.side_of(vessel), game.chart.trades[trade].side, destroyed);
            }
            Event::Blockaded { vessel, victim, destroyed, .. } => {
                self.enter_trade(game.side_of(vessel), victim, destroyed)
            }
            Event::Fired { privateer, target, hit: Some(hit), .. } => self.enter_hit(owner(privateer), target, hit),
            Event::FleetHunted { fleet, sunk, .. } => {
                sunk.iter().for_each(|target| self.enter_hit(game.fleets[fleet].side, target, Hit::Sunk));
            }
            Event::Leaked { privateer, sank: true, .. } if owner(privateer) == side => self.lost.sunk.insert(privateer),
            Event::BravedStrait { privateer, disabled: true, .. } if owner(privateer) == side => {
                self.lost.disabled.insert(privateer);
            }
            Event::Launched { privateer, .. } if owner(privateer) == side => self.gained.units[Unit::Privateer] += 1,
            Event::SeaBattle { sea, fleets, loser } => {
                let is_own = |fleet| game.formation(Force::Fleet(fleet)).side == side;
                let Some(own) = fleets.iter().find(|it| is_own(it.fleet)) else { return };
                self.lost.units += own.lost;
                let tally = if loser == Some(own.fleet) { &mut self.lost } else { &mut self.gained };
                tally.contests.extend(loser.map(|_| format!("the sea battle in {}", game.chart.seas[sea].name)));
            }
            _ => {}
        }
    }

    fn enter_trade(&mut self, raider: Side, victim: Side, destroyed: u16) {
        if let Some(tally) = self.column(raider, victim) {
            tally.trade = tally.trade.saturating_add(destroyed);
        }
    }

    fn enter_hit(&mut self, firer: Side, target: PrivateerId, hit: Hit) {
        match (self.column(firer, self.game.commissions[target].side), hit) {
            (Some(tally), Hit::Sunk) => tally.sunk.insert(target),
            (Some(tally), Hit::Disabled) => tally.disabled.insert(target),
            (None, _) => {}
        }
    }
}
