//! The pieces that take orders in the panel: each ship, and the fleet while it is chosen.

use super::plans::Plan;
use crate::game::{Actor, ActorId, Seat};
use crate::games::pirates::action::{Action, Pick};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

/// The actor that takes a ready fleet or buys ships. Each ship's id is her place in the roster.
const FLEET: ActorId = ActorId(100);

/// As many as can be read on a phone, and told apart on the picture. The rest are behind "More".
const MOST_PLANS: usize = 10;

impl From<ShipId> for ActorId {
    fn from(ship: ShipId) -> Self {
        Self(ship.number().into())
    }
}

/// Declining an offer is the asked ship's own answer, so that it stands beside her other answers.
pub(crate) fn actor_of(at: &Position, action: Action) -> Option<ActorId> {
    match action {
        Action::Fleet(Pick::Ready(_) | Pick::Ship(_)) => Some(FLEET),
        Action::Fleet(Pick::Crew(ship, _) | Pick::Drop(ship)) => Some(ship.into()),
        _ => action.ship().or(at.ship_asked()).map(ActorId::from),
    }
}

impl Pirates {
    pub(crate) fn list_actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        match (at.phase, at.ship_asked()) {
            _ if seat != at.decider().seat() => Vec::new(),
            (_, Some(ship)) => vec![self.ship_actor(at, &at[ship], self.plans(at, &at[ship]))],
            (Phase::ChoosingFleets, _) => self.shipyard_actors(at),
            (Phase::Ordering, _) => self.fleet_actors(at),
            _ => Vec::new(),
        }
    }

    /// The ship in the midst of her turn comes first, since an order to another would finish her.
    fn fleet_actors(&self, at: &Position) -> Vec<Actor<Action>> {
        let ships = at.fleet(at.active).filter(|ship| self.has_orders(at, ship));
        let mut planned: Vec<_> = ships.map(|ship| (ship, self.plans(at, ship))).collect();
        planned.sort_by_key(|(ship, plans)| (plans.is_empty(), at.current != Some(ship.id), ship.is_home()));
        if let Some(all) = self.plan_to_weigh_all(at)
            && let Some((_, plans)) = planned.iter_mut().find(|(ship, _)| Some(ship.id) == all.actions[0].ship())
        {
            plans.insert(0, all);
        }
        planned.into_iter().map(|(ship, plans)| self.ship_actor(at, ship, plans)).collect()
    }

    fn ship_actor(&self, at: &Position, ship: &Ship, mut plans: Vec<Plan>) -> Actor<Action> {
        plans.truncate(MOST_PLANS);
        let barred = if at.phase == Phase::Ordering { self.barred_orders(at, ship) } else { Vec::new() };
        let actor = Actor::new(ship.id.into(), ship.id.name(), self.ship_note(at, ship));
        Actor { proposals: self.proposals(at, &plans), barred, ..actor }
    }

    /// The fleet, which offers the ready ones and then ships to add, and each ship bought, which hires crew.
    fn shipyard_actors(&self, at: &Position) -> Vec<Actor<Action>> {
        let is_begun = at.nation(at.active).is_some();
        let picks = at.picks(self.rulings).filter(|pick| is_begun || matches!(pick, Pick::Ready(_)));
        let actions: Vec<_> = picks.map(Action::Fleet).collect();
        let proposals_of = |id| {
            let own = actions.iter().copied().filter(|&action| actor_of(at, action) == Some(id));
            self.proposals(at, &own.map(Plan::only).collect::<Vec<_>>())
        };
        let (name, note) = self.fleet_name_and_note(at);
        let ships = at.fleet(at.active).map(|it| Actor::new(it.id.into(), it.id.name(), self.ship_note(at, it)));
        let actors = [Actor::new(FLEET, name, note)].into_iter().chain(ships);
        let actors = actors.map(|actor| Actor { proposals: proposals_of(actor.id), ..actor });
        actors.filter(|actor| !actor.proposals.is_empty()).collect()
    }

    /// Ends a turn in which all that is left is to cast off, or to give up cargo for nothing better.
    pub(crate) fn automatic_action(&self, at: &Position, seat: Seat) -> Option<Action> {
        let is_idle = |action| match action {
            Action::Explore { trade, .. } => trade.partner.is_none() && trade.leave.is_some(),
            _ => matches!(action, Action::CastOff { .. } | Action::End),
        };
        let is_done = at.phase == Phase::Ordering
            && seat == at.active.seat()
            && at.ships_waiting().next().is_none()
            && at.fleet(at.active).all(|ship| self.plans(at, ship).is_empty())
            && self.legal_actions(at).into_iter().all(is_idle);
        is_done.then_some(Action::End)
    }
}
