//! When a power is passed over, and what calls it back (rules 38 and 39).

use crate::game::Side;
use crate::games::empires::board::numbers::{NOT_SAVING, TURNS_BEFORE_IMPOSING};
use crate::games::empires::event::{Event, Score};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Relation, Vessel};

impl Empires {
    /// Whether the side to act would be passed over if it ended its turn now.
    pub(crate) fn has_nothing_to_decide(&self, at: &Position) -> bool {
        self.pass_over
            && !at.has_acted
            && self.enemies(at, at.to_act).next().is_none()
            && at.purses[self.players[at.to_act].nation].money >= NOT_SAVING
    }

    /// The last round that the side to act misses if it is away for so many turns. It is back in time to declare a
    /// war or impose a peace as soon as it may.
    pub(crate) fn away_through(&self, at: &Position, turns: u16) -> u16 {
        let choices = at.powers[at.to_act].relations.iter().map(|relation| match *relation {
            Relation::Peace { until } => until,
            Relation::War { since } => since + TURNS_BEFORE_IMPOSING,
        });
        let eves = choices.filter(|&round| round > at.round).map(|round| round - 1);
        eves.fold((at.round + turns).min(self.turns), u16::min)
    }

    /// Whether an event is something that happens to `side`. `at` is the position before the order that caused it.
    pub(crate) fn is_news(&self, at: &Position, side: Side, event: &Event) -> bool {
        let owns = |vessel| self.side_of(vessel) == side;
        let leads = |force| self.formation(force).side == side;
        let holds = |province| self.holder(at, province) == Some(side);
        match *event {
            Event::Launched { privateer, .. }
            | Event::Leaked { privateer, .. }
            | Event::Repaired { privateer, .. }
            | Event::Fired { target: privateer, hit: Some(_), .. } => owns(Vessel::Privateer(privateer)),
            Event::FleetHunted { sunk, .. } => sunk.iter().any(|id| owns(Vessel::Privateer(id))),
            Event::Recalled { fleet } => owns(Vessel::Fleet(fleet)),
            Event::Driven { vessel, .. } => owns(vessel),
            Event::SeaBattle { fleets, .. } => fleets.iter().any(|it| owns(Vessel::Fleet(it.fleet))),
            // Another power's fleet suspends the missions of privateers, and threatens any ship.
            Event::Sailed { vessel: fleet @ Vessel::Fleet(_), to, .. } if !owns(fleet) => {
                let mut working = at.vessels().filter(|&(vessel, it)| owns(vessel) && it.mission.is_some());
                working.any(|(_, it)| self.sea_of(it.berth) == self.sea_of(to))
            }
            Event::Raided { trade, destroyed: 1.., .. } => self.chart.trades[trade].side == side,
            Event::Blockaded { victim, .. } => victim == side,

            Event::Arrived { force, .. } | Event::Lost { force, .. } => leads(force),
            Event::Halted { corps } => leads(Force::Corps(corps)),
            Event::MarchOrdered { to: Ground::Province(province), .. } => holds(province),
            Event::Embarked { land, .. } => self.port_holder(at, land) == Some(side),
            Event::Moved { corps, to, .. } => {
                let is_near = matches!(to, Ground::Province(it) if self.chart.provinces[it].borders.iter().any(holds));
                leads(Force::Corps(corps)) || is_near && at.at_war(side, self.corps[corps].side)
            }
            Event::LandBattle { ref armies, .. } => armies.iter().any(|army| army.side == side),
            Event::Occupied { province, .. } => holds(province) || self.owner(at, province) == Some(side),
            Event::LeaderCame { leader } | Event::LeaderLeft { leader } => {
                self.nations[self.leaders[leader].nation].side == Some(side)
            }

            Event::WarDeclared { enemy, .. } | Event::PeaceOffered { enemy, .. } | Event::PeaceMade { enemy, .. } => {
                enemy == side
            }
            Event::Courted { minor, won: true, .. } => at.minors[minor] == Some(side),
            Event::Ledger(ref ledger) => {
                ledger.side == side && matches!(ledger.score, Score::Victory { policy: Some((_, false)), .. })
            }
            _ => false,
        }
    }
}
