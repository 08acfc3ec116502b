//! Laying a plan out, on the position that its turn would have if the others did nothing and its dice went well.

use std::collections::VecDeque;

use super::doubt::{Doubt, Stop};
use super::risk::{Hitch, Risk, Survey};
use super::run::Next;
use super::stored::{Caution, Plan, PlannedStep, Progress, Task, Timing};
use crate::any::offer::Key;
use crate::any::opaque::Event;
use crate::any::panel::{MOST_PICKS, View};
use crate::any::state::State;
use crate::game::dice::{Dice, Recorded, Seeded};
use crate::game::{ActorId, Journey, Leg, Order, Seat, Seats, Turn};

/// An order with dice is supposed to go as well as the best of this many tries.
const TRIES_FOR_LUCK: u64 = 16;

/// A plan's turn, played in the imagination.
pub struct Draft {
    /// The position before the first step.
    start: State,
    /// The position after the last step, if the turn would still be the player's.
    pub state: Option<State>,
    /// Where the plan would stop as things stand.
    pub stop: Option<Stop>,
    /// Whether an order before that stop rolled dice, which may fall another way.
    follows_luck: bool,
}

/// Why a step cannot be added.
#[derive(Clone, Debug, PartialEq)]
pub enum PlanFault {
    Full,
    /// The plan would stop, or its turn would end, before the step.
    Unreachable,
    /// The step itself could not be given.
    Doubtful(Doubt),
}

impl Plan {
    /// An empty plan for some seats of one side.
    pub fn new(present: &State, seats: Seats) -> Self {
        let start = present.turn_to_plan(seats);
        Self {
            seats,
            steps: Vec::new(),
            ends_turn: false,
            caution: Caution::default(),
            known_opportunity: start.as_ref().and_then(|start| start.opportunity(seats)),
            timing: Timing::Waiting {
                after: present.turn(),
                last_round: start.map_or(u16::MAX, |start| start.turn().round),
            },
            following: VecDeque::new(),
        }
    }

    /// The draft to add to. In the player's own turn it is the present position, where only a journey can be added.
    pub fn draft(&self, present: &State) -> Option<Draft> {
        if present.is_turn_of(self.seats) {
            return Some(Self { steps: Vec::new(), ..self.clone() }.rehearse(present));
        }
        Some(self.clone().rehearse(&present.turn_to_plan(self.seats).filter(|_| !self.is_running())?))
    }

    /// A doubt about any step stops the whole plan before its first order, since half a plan may be worse than none.
    pub(super) fn stop_before_starting(&self, state: &State) -> Option<Stop> {
        let Draft { stop, follows_luck, .. } = self.clone().rehearse(state);
        stop.filter(|stop| !follows_luck || matches!(stop.doubt, Doubt::EnemyNear(_)))
    }

    fn rehearse(mut self, start: &State) -> Draft {
        let (start, turn) = (start.with_due_roll(self.seats), start.turn());
        let mut draft = Draft { start: start.clone(), state: None, stop: None, follows_luck: false };
        let (mut state, mut events, mut progress) = (start, Vec::new(), Progress::beginning(turn));
        while state.turn() == turn && state.is_turn_of(self.seats) {
            match self.next_of_steps(&mut progress, &state, &events) {
                Some(Next::Give(seat, order)) => {
                    let Some(supposed) = state.suppose(seat, &order) else { break };
                    draft.follows_luck |= supposed.rolled;
                    (state, events) = (supposed.after, supposed.events);
                }
                Some(Next::Stop(stop)) => return Draft { stop: Some(stop), ..draft },
                Some(Next::Arrived(_)) => {}
                Some(Next::Wait | Next::Done) | None => {
                    return Draft { state: Some(state.with_due_roll(self.seats)), ..draft };
                }
            }
        }
        draft
    }

    /// Adds the orders of an offer, at the draft's position. A pass makes the plan end the turn.
    /// It changes nothing if it fails.
    pub fn add_orders(&mut self, draft: &Draft, seat: Seat, orders: &[Order], label: &str) -> Result<(), PlanFault> {
        let (state, first) = draft.state.as_ref().zip(orders.first()).ok_or(PlanFault::Unreachable)?;
        let (game, at) = (&state.scenario.game, &*state.position);
        if game.orders_of(at, seat, None).contains(first) {
            self.ends_turn = true;
            return Ok(());
        }
        let Survey { mut risk, hitch, .. } = Survey::of(state, seat, orders.to_vec());
        match hitch {
            Some(Hitch::Illegal(reason)) => return Err(PlanFault::Doubtful(Doubt::Illegal(reason))),
            Some(Hitch::BeyondDie) if risk.sure_orders == 0 => return Err(PlanFault::Unreachable),
            _ => {}
        }
        // The real dice may leave an enemy where the supposed ones did not.
        risk.add_enemies(Survey::of(&draft.start, seat, orders.to_vec()).risk.enemies);
        let label =
            game.planned_label(at, seat, first).unwrap_or_else(|| state.named(seat, risk.actor.map(ActorId), label));
        let task = Task::Orders(orders.iter().map(Order::to_string).collect());
        self.add(draft, PlannedStep { seat, label, task, accepted: risk })?;
        if let Timing::Waiting { last_round, .. } = &mut self.timing {
            *last_round = state.turn().round;
        }
        Ok(())
    }

    /// Adds one of [`State::journeys`] of the draft's position. In the player's own turn it sets out at once.
    pub fn add_journey(
        &mut self,
        present: &State,
        draft: &Draft,
        view: View,
        journey: &Journey,
    ) -> Result<(), PlanFault> {
        let (state, seat, route) = (draft.state.as_ref().ok_or(PlanFault::Unreachable)?, view.seat, journey.route);
        let (Leg::Go(first_leg, _) | Leg::GoAndRest(first_leg, _)) =
            state.scenario.game.next_leg(&*state.position, seat, route)
        else {
            return Err(PlanFault::Doubtful(Doubt::JourneyBlocked));
        };
        let accepted = Risk { enemies: Survey::of(state, seat, vec![first_leg]).risk.enemies, ..Risk::default() };
        let task =
            Task::Journey { route, last_round: state.turn().round.saturating_add(Self::MOST_JOURNEY_ROUNDS - 1) };
        let step = PlannedStep { seat, label: state.named(seat, Some(view.actor), &journey.label), task, accepted };
        let is_other =
            |other: &PlannedStep| other.route().is_some_and(|it| (other.seat, it.piece) != (seat, route.piece));
        if self.steps.iter().filter(|other| is_other(other)).count() == Self::MOST_JOURNEYS {
            return Err(PlanFault::Full);
        }
        if !present.is_turn_of(self.seats) {
            return self.add(draft, step);
        }
        Self { steps: Vec::new(), ..self.clone() }.add(draft, step.clone())?;
        self.steps.retain(is_other);
        self.timing = Timing::Running(Progress {
            next_step: self.steps.len(),
            keeps_turn: true,
            ..Progress::beginning(state.turn())
        });
        // The player is here, and can see what the turn offers.
        self.known_opportunity = present.opportunity(self.seats);
        self.steps.push(step);
        Ok(())
    }

    /// A step is accepted only if the plan could give it as things stand.
    fn add(&mut self, draft: &Draft, step: PlannedStep) -> Result<(), PlanFault> {
        if self.steps.len() == Self::MOST_STEPS {
            return Err(PlanFault::Full);
        }
        let mut longer = self.clone();
        longer.known_opportunity = draft.start.opportunity(self.seats);
        longer.steps.push(step);
        match longer.clone().rehearse(&draft.start).stop {
            Some(stop) => Err(PlanFault::Doubtful(stop.doubt)),
            None => {
                *self = longer;
                Ok(())
            }
        }
    }

    /// Whether an order is a roll that a plan would make by itself at this position.
    pub fn rolls_by_itself(&self, state: &State, order: &Order) -> bool {
        state.due_roll(self.seats).is_some_and(|(_, roll)| roll == *order)
    }
}

impl Draft {
    pub fn turn(&self) -> Turn {
        self.start.turn()
    }

    /// It changes whenever the position to add to does, so a control can tell that it is out of date.
    pub fn key(&self, plan: &Plan) -> Key {
        Key::of([self.state.as_ref().map(State::store).unwrap_or_default(), plan.steps.len().to_string()])
    }
}

/// An order and the reactions to it, as they might go.
struct Supposed {
    after: State,
    events: Vec<Event>,
    rolled: bool,
}

impl State {
    /// See [`crate::Planning::DIE_NOTE`].
    #[doc(hidden)]
    pub fn die_note(&self) -> Option<&'static str> {
        self.scenario.game.die_note()
    }

    /// The journeys that the actor of a page could set out on.
    #[doc(hidden)]
    pub fn journeys(&self, view: View) -> Vec<Journey> {
        let (game, at) = (&self.scenario.game, &*self.position);
        let can_set_out =
            |journey: &Journey| matches!(game.next_leg(at, view.seat, journey.route), Leg::Go(..) | Leg::GoAndRest(..));
        game.journeys(at, view.seat, view.actor).into_iter().filter(can_set_out).take(MOST_PICKS).collect()
    }

    /// The start of these seats' next turn, if any of them will have one.
    fn turn_to_plan(&self, seats: Seats) -> Option<Self> {
        let present = self.clone().after_reactions(&mut Seeded::new(0))?;
        if present.turn() != self.turn() && present.is_turn_of(seats) {
            return Some(present);
        }
        let position = seats.iter().find_map(|seat| self.scenario.game.next_turn(&*present.position, seat))?;
        Some(Self { scenario: self.scenario.clone(), position })
    }

    fn with_due_roll(&self, seats: Seats) -> Self {
        let rolled = self.due_roll(seats).and_then(|(seat, roll)| self.suppose(seat, &roll));
        rolled.map_or_else(|| self.clone(), |supposed| supposed.after)
    }

    fn suppose(&self, seat: Seat, order: &Order) -> Option<Supposed> {
        let game = &self.scenario.game;
        if let Some(position) = game.suppose_roll(&*self.position, seat, order) {
            return Some(Supposed { after: Self { position, ..self.clone() }, events: Vec::new(), rolled: false });
        }
        let first = self.try_with(seat, order, 0)?;
        let side = self.scenario.lineup().seat(seat).side;
        let tries =
            (1..if first.rolled { TRIES_FOR_LUCK } else { 0 }).filter_map(|seed| self.try_with(seat, order, seed));
        let judged = tries.chain([first]).map(|it| (game.evaluate(&*it.after.position, side), it));
        judged.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, best)| best)
    }

    fn try_with(&self, seat: Seat, order: &Order, seed: u64) -> Option<Supposed> {
        let mut dice = Recorded::new(Seeded::new(seed));
        let step = self.apply_as(seat, order, &mut dice).ok()?;
        let after = step.after.after_reactions(&mut dice)?;
        Some(Supposed { after, events: step.events, rolled: !dice.rolls.is_empty() })
    }

    /// The position once the usual rules have decided every reaction that is due.
    pub(crate) fn after_reactions(mut self, dice: &mut dyn Dice) -> Option<Self> {
        while let Some((seat, kind)) = self.reaction() {
            self = self.apply_as(seat, &self.react(kind.usual_rule())?, dice).ok()?.after;
        }
        Some(self)
    }
}
