//! Plans and journeys. A seat has one general, so a route needs only its goal, which is a town.

use std::cmp::Reverse;

use super::action::{Action, Command};
use super::board::{GeneralId, LandOnFire, TownId};
use super::position::{Army, Phase, Position};
use super::text::plans::DIE_NOTE;
use crate::game::{ActorId, Enemy, Journey, Leg, Planning, Reacting, Route, Seat};

const BEST_ROLL: u8 = 12;

impl Reacting for LandOnFire {}

impl Planning for LandOnFire {
    const DIE_NOTE: Option<&'static str> = Some(DIE_NOTE);

    fn next_turn(&self, at: &Position, seat: Seat) -> Option<Position> {
        let mut next = Position { round: at.round + 1, phase: Phase::Activating, event_card: None, ..at.clone() };
        for army in next.armies.values_mut() {
            *army = Army::between_turns(army.town, army.regiments, army.assets);
        }
        (at.phase == Phase::Acting && at[GeneralId::from(seat)].in_play()).then_some(next)
    }

    fn suppose_roll(&self, at: &Position, action: Action) -> Option<Position> {
        let mut rolled = (action == Action::Activate).then(|| Position { phase: Phase::Acting, ..at.clone() })?;
        for general in at.in_play() {
            let points = BEST_ROLL.saturating_sub(self.regiments_lost(at, general));
            rolled[general].action_points = points.max(self.least_action_points);
        }
        Some(rolled)
    }

    fn is_beyond_die(&self, at: &Position, action: Action) -> bool {
        matches!(action, Action::Command(general, command) if self.cost(at, general, command) > at[general].action_points)
    }

    /// Bands do not march, so only those in his way are within one move.
    fn enemies_near_order(&self, at: &Position, seat: Seat, action: Action, moves: u8) -> Vec<Enemy> {
        let general = action.general(seat.into());
        let mut way = vec![at[general].town];
        match action {
            Action::Command(_, Command::March { to }) => way.extend(self.route(at, general, to)),
            Action::Command(_, Command::Sail { to }) => way.push(to),
            _ => {}
        }
        let roads_to = |town| way.iter().map(|&passed| self.map.distance(passed, town)).min().unwrap_or(u8::MAX);
        let risen = at.towns.iter().filter(|&(town, there)| !there.bands.is_empty() && roads_to(town) < moves);
        let invader = at.invasion.filter(|invasion| roads_to(invasion.town) <= moves);
        let bands = risen.map(|(town, there)| self.bands_in_words(town, there.bands.total()));
        invader.map(|invasion| self.invader_in_words(invasion)).into_iter().chain(bands).collect()
    }

    fn journeys(&self, at: &Position, seat: Seat, _: ActorId) -> Vec<Journey> {
        let here = at[GeneralId::from(seat)].town;
        let roads = at.towns.ids().map(|town| (town, self.map.distance(here, town)));
        let mut far: Vec<_> = roads.filter(|&(_, roads)| roads > 1).collect();
        far.sort_by_key(|&(town, roads)| (town != self.map.capital(), !at.has_enemy(town), Reverse(roads)));
        far.into_iter().map(|(town, roads)| self.journey_in_words(town, roads)).collect()
    }

    fn next_leg(&self, at: &Position, seat: Seat, route: Route) -> Leg<Action> {
        let (general, goal) = (GeneralId::from(seat), TownId(route.goal as u8));
        if at[general].town == goal {
            return Leg::Arrived;
        }
        let Some(to) = self.route(at, general, goal).take(at[general].action_points.into()).last() else {
            return Leg::Rest;
        };
        let march = Action::Command(general, Command::March { to });
        match self.check(at, general, march) {
            Err(_) => Leg::Blocked,
            // He cannot march on from there without a fight, which a journey does not begin.
            Ok(_) if at.has_enemy(to) && to != goal => Leg::GoAndRest(march, route),
            Ok(_) => Leg::Go(march, route),
        }
    }
}
