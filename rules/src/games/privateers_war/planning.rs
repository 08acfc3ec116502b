//! Plans and journeys. A route's piece is a group's id, which for figures ashore changes as they march.

use super::action::{Action, Destination, Squad};
use super::board::{AreaId, Force, NO_WAY, Place, PrivateersWar, Terrain, VesselId};
use super::offers::Group;
use super::position::{Phase, Position};
use super::text::plans::{DIE_NOTE, MAY_REINFORCE};
use crate::game::{ActorId, Enemy, Journey, Leg, Planning, Route, Seat};
use crate::kit::graph::steps_from;

const BEST_ROLL: u8 = 6;

impl Planning for PrivateersWar {
    const DIE_NOTE: Option<&'static str> = Some(DIE_NOTE);

    fn next_turn(&self, at: &Position, seat: Seat) -> Option<Position> {
        let force = Force::of(seat);
        let round = at.round + u16::from(force == Force::Privateers);
        if at.active == force || round > self.rounds || matches!(at.phase, Phase::Placing | Phase::Over(_)) {
            return None;
        }
        let mut next = Position {
            round,
            active: force,
            phase: Phase::Activating,
            activations: 0,
            may_reinforce: false,
            ..at.clone()
        };
        next.ready_all();
        Some(next)
    }

    /// Reinforcements need a real 6, so they cannot be planned. One stops the plan as an opportunity.
    fn suppose_roll(&self, at: &Position, action: Action) -> Option<Position> {
        (action == Action::Activate).then(|| Position { activations: BEST_ROLL, phase: Phase::Ordering, ..at.clone() })
    }

    fn is_beyond_die(&self, at: &Position, action: Action) -> bool {
        at.phase == Phase::Ordering && action.cost(at) > at.activations
    }

    fn enemies_near_order(&self, at: &Position, seat: Seat, action: Action, moves: u8) -> Vec<Enemy> {
        let enemy = Force::of(seat).enemy();
        let places =
            [self.group_of(at, action).and_then(Group::place), action.destination().and_then(Destination::place)];
        let borders = |area: AreaId| self.board[area].land.iter().chain(&self.board[area].sea).copied();
        let around = |start| steps_from(start, borders).take_while(|&(_, steps)| steps <= moves.into());
        let areas = places.into_iter().flatten().filter_map(|place| at.area_of(place)).flat_map(around);
        let forces =
            areas.flat_map(|(area, _)| at.vessels_in(area, enemy).map(Place::Vessel).chain([Place::Area(area)]));
        let strengths =
            forces.map(|place| (place, at[place].all.strength(enemy))).filter(|&(_, strength)| strength > 0);
        strengths.map(|(place, strength)| self.enemy_in_words(place, enemy, strength)).collect()
    }

    fn opportunity(&self, at: &Position, seat: Seat) -> Option<String> {
        let mut legal = Vec::new();
        if at.may_reinforce {
            self.list_actions(at, seat, &mut legal);
        }
        legal.iter().any(|action| matches!(action, Action::Reinforce { .. })).then(|| MAY_REINFORCE.to_owned())
    }

    fn journeys(&self, at: &Position, _: Seat, actor: ActorId) -> Vec<Journey> {
        let Some((from, start)) = self.fighters(actor.0).and_then(|from| Some((from, at.area_of(from)?))) else {
            return Vec::new();
        };
        let route = |goal: AreaId| Route { size: at[from].ready().strength(at.active), ..Route::new(actor.0, goal.0) };
        let routes = self.distances.routes(self.battery_is_live(at) && at.active == Force::Privateers);
        let is_alike = |&goal: &AreaId| self.board[goal].is_sea() == self.board[start].is_sea();
        let far = |goal| Some((goal, routes.between(start, goal))).filter(|(_, moves)| (2..NO_WAY).contains(moves));
        let way_home = |(sloop, sea): (VesselId, AreaId)| {
            let beach = self.board[sea].beaches.iter().copied().min_by_key(|&beach| routes.between(start, beach))?;
            let (beach, moves) = Some(beach).filter(is_alike).and_then(far)?;
            Some(self.way_home_in_words(route(beach), Place::Vessel(sloop), moves))
        };
        let homeward = at.afloat().filter(|(vessel, _)| vessel.owner() == at.active).filter_map(way_home);
        let mut goals: Vec<_> = self.board.areas.ids().filter(is_alike).filter_map(far).collect();
        let is_landmark = |goal| matches!(self.board[goal].terrain, Terrain::Town | Terrain::Blockhouse);
        goals.sort_by_key(|&(goal, moves)| (!is_landmark(goal), moves));
        homeward.chain(goals.into_iter().map(|(goal, moves)| self.journey_in_words(route(goal), goal, moves))).collect()
    }

    fn next_leg(&self, at: &Position, seat: Seat, route: Route) -> Leg<Action> {
        let (force, goal) = (Force::of(seat), AreaId(route.goal as u8));
        let is_whole = |&from: &Place| at[from].all.strength(force) >= route.size;
        let Some(from) = self.fighters(route.piece).filter(is_whole) else { return Leg::Blocked };
        let Some(here) = at.area_of(from) else { return Leg::Blocked };
        if here == goal {
            return Leg::Arrived;
        }
        if at[from].ready().strength(force) < route.size || matches!(from, Place::Vessel(vessel) if at[vessel].sailed) {
            return Leg::Rest;
        }
        let squad = Squad::first_of(at[from].ready(), force, route.size);
        let leg_to = |next: AreaId| match from {
            Place::Vessel(vessel) => (Action::Sail { vessel, to: Destination::Area(next) }, route),
            Place::Area(_) => (
                Action::March {
                    from,
                    to: Destination::Area(next),
                    squad,
                    loot: squad.most_loot(at.portable_loot(from)),
                },
                Route { piece: Group::Fighters(Place::Area(next)).id().0, ..route },
            ),
        };
        let routes = self.distances.routes(self.battery_is_live(at) && force == Force::Privateers);
        let ways = if self.board[here].is_sea() { &self.board[here].sea } else { &self.board[here].land };
        let nearer = ways.iter().copied().filter(|&next| routes.between(next, goal) < routes.between(here, goal));
        let open = nearer.filter(|&next| at[next].all.strength(force.enemy()) == 0).map(leg_to);
        let safest = open
            .filter(|&(action, _)| self.check(at, seat, action).is_ok())
            .min_by_key(|&(action, _)| self.enemies_near_order(at, seat, action, 1).len());
        safest.map_or(Leg::Blocked, |(action, left)| Leg::GoAndRest(action, left))
    }
}

impl PrivateersWar {
    /// Where the fighters with this id are.
    fn fighters(&self, id: u16) -> Option<Place> {
        let mut places = self.board.areas.ids().map(Place::Area).chain(VesselId::ALL.map(Place::Vessel));
        places.find(|&place| Group::Fighters(place).id().0 == id)
    }
}
