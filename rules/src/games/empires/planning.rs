//! Plans and journeys. A route's piece is a vessel's id on the panel, or a corps.

use super::action::Action;
use super::board::ids::{CorpsId, PortId, ProvinceId, SeaId};
use super::board::numbers::SAILING_RANGE;
use super::game::Empires;
use super::offers::recipient::Recipient;
use super::position::{Berth, Ground, Position, Vessel};
use crate::game::{ActorId, Enemy, Journey, Leg, Planning, Reacting, Route, Seat, Side};
use crate::kit::graph::steps_from;
use crate::kit::ids::Id;

/// The high byte of a route's piece if it is a corps, and of its goal if it is a port.
const CORPS: u8 = 0xff;
const PORT: u8 = 1;

/// A stance is the only decision in another's turn, and the rules already take it beforehand.
impl Reacting for Empires {}

impl Planning for Empires {
    /// The quarter's income, its marches and new builds are left out, as they depend on what the others do.
    fn next_turn(&self, at: &Position, seat: Seat) -> Option<Position> {
        let side = Side(seat.0);
        let is_later = self.turn_order.iter().skip_while(|&&other| other != at.to_act).any(|&other| other == side);
        let back = at.powers[side].away_through.map_or(0, |through| through + 1);
        let round = back.max(at.round + u16::from(!is_later));
        let has_turn = at.ending.is_none() && at.to_act != side && round <= self.turns();
        has_turn.then(|| Position { round, to_act: side, has_acted: false, ..at.clone() })
    }

    /// Ships are within one move in the same box, and within two in the next.
    fn enemies_near_order(&self, at: &Position, seat: Seat, action: Action, moves: u8) -> Vec<Enemy> {
        let side = Side(seat.0);
        let (mut berths, mut grounds) = (Vec::new(), Vec::new());
        match Recipient::of_action(at, action) {
            Some(Recipient::Vessel(vessel)) => berths.extend(at.station(vessel).map(|station| station.berth)),
            Some(Recipient::Army(ground)) => grounds.push(ground),
            _ => {}
        }
        match action {
            Action::Sail { to, .. } => berths.push(to),
            Action::March { to, .. } => grounds.push(to),
            _ => {}
        }
        let is_near =
            |berth| berths.iter().any(|&own| self.chart.distance(self.sea_of(own), self.sea_of(berth)) < moves);
        let vessels = at.vessels().filter(|&(it, station)| at.at_war(side, self.side_of(it)) && is_near(station.berth));
        let is_within = |there: Ground| {
            grounds.iter().any(|&own| match (own, there) {
                (Ground::Province(own), Ground::Province(there)) => self.chart.provinces[own].distances[there] <= moves,
                _ => false,
            })
        };
        let corps = at.corps.present().filter(|(id, corps)| {
            at.at_war(side, self.corps[*id].side) && (is_within(corps.ground) || is_within(corps.destination()))
        });
        let vessels = vessels.map(|(vessel, _)| self.vessel_as_enemy(at, vessel));
        vessels.chain(corps.map(|(id, _)| self.corps_as_enemy(at, id))).collect()
    }

    fn opportunity(&self, at: &Position, seat: Seat) -> Option<String> {
        let (by, _) = at.powers.iter().find(|(_, power)| power.offers[usize::from(seat.0)].is_some())?;
        Some(self.peace_offer_words(by))
    }

    fn journeys(&self, at: &Position, _: Seat, actor: ActorId) -> Vec<Journey> {
        match Recipient::of(actor) {
            Some(Recipient::Vessel(vessel)) => self.voyages(at, vessel),
            Some(Recipient::Army(Ground::Province(from))) => self.long_marches(at, from),
            _ => Vec::new(),
        }
    }

    fn next_leg(&self, at: &Position, seat: Seat, route: Route) -> Leg<Action> {
        let leg = match (route.piece.to_be_bytes(), Recipient::of(ActorId(route.piece)), route.goal.to_be_bytes()) {
            ([CORPS, corps], _, [_, goal]) => self.marching_leg(at, CorpsId(corps), ProvinceId(goal), route),
            (_, Some(Recipient::Vessel(it)), [PORT, port]) => {
                self.sailing_leg(at, it, Berth::Port(PortId(port)), route)
            }
            (_, Some(Recipient::Vessel(it)), [_, sea]) => self.sailing_leg(at, it, Berth::Sea(SeaId(sea)), route),
            _ => Leg::Blocked,
        };
        match leg {
            Leg::Go(action, _) if self.check(at, seat, action).is_err() => Leg::Blocked,
            leg => leg,
        }
    }
}

impl Empires {
    /// To the side's ports and then to every box, where that takes more than one move.
    fn voyages(&self, at: &Position, vessel: Vessel) -> Vec<Journey> {
        let Some(station) = at.station(vessel) else { return Vec::new() };
        let ports = self.chart.ports.ids().filter(|&port| self.port_holder(at, port) == Some(at.to_act));
        let berths = ports.map(Berth::Port).chain(self.chart.seas.ids().map(Berth::Sea));
        let voyage = |goal: Berth| {
            let boxes = self.chart.distance(self.sea_of(station.berth), self.sea_of(goal));
            let number = match goal {
                Berth::Port(port) => [PORT, port.0],
                Berth::Sea(sea) => [0, sea.0],
            };
            let route = Route::new(Recipient::Vessel(vessel).id().0, u16::from_be_bytes(number));
            (boxes > SAILING_RANGE).then(|| self.voyage_in_words(route, goal, boxes))
        };
        berths.filter(|&goal| self.may_visit(self.nation_of(at, vessel), goal)).filter_map(voyage).collect()
    }

    fn long_marches(&self, at: &Position, from: ProvinceId) -> Vec<Journey> {
        let own: Vec<_> = at.corps_in(from).iter().filter(|&corps| self.corps[corps].side == at.to_act).collect();
        let to_goal = |(goal, marches): (ProvinceId, u16)| {
            let route = move |corps: CorpsId| Route::new(u16::from_be_bytes([CORPS, corps.0]), goal.index() as u16);
            own.iter().map(move |&corps| self.march_in_words(route(corps), corps, goal, marches))
        };
        self.open_marches(at, from).filter(|&(_, marches)| marches > 1).flat_map(to_goal).collect()
    }

    /// The provinces that the side to act could reach from one, each with the marches that it takes.
    fn open_marches(&self, at: &Position, from: ProvinceId) -> impl Iterator<Item = (ProvinceId, u16)> {
        steps_from(from, move |province| {
            self.chart.provinces[province].borders.iter().filter(move |&next| self.may_enter(at, at.to_act, next))
        })
    }

    fn sailing_leg(&self, at: &Position, vessel: Vessel, goal: Berth, route: Route) -> Leg<Action> {
        match at.station(vessel) {
            None => Leg::Blocked,
            Some(station) if station.berth == goal => Leg::Arrived,
            Some(station) if station.sailed => Leg::Rest,
            Some(station) => {
                let end = self.furthest_towards(self.sea_of(station.berth), self.sea_of(goal));
                let to = if end == self.sea_of(goal) { goal } else { Berth::Sea(end) };
                Leg::Go(Action::Sail { vessel, to, passage: None }, route)
            }
        }
    }

    fn marching_leg(&self, at: &Position, id: CorpsId, goal: ProvinceId, route: Route) -> Leg<Action> {
        let Some((corps, Ground::Province(here))) = at.corps[id].map(|corps| (corps, corps.ground)) else {
            return Leg::Blocked;
        };
        if here == goal {
            return Leg::Arrived;
        }
        if corps.march.is_some() {
            return Leg::Rest;
        }
        let borders = self.chart.provinces[here].borders;
        match self.open_marches(at, goal).find(|&(province, _)| borders.contains(province)) {
            Some((next, _)) => Leg::Go(Action::March { corps: id, to: Ground::Province(next) }, route),
            None => Leg::Blocked,
        }
    }
}
