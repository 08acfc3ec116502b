//! The plain orders that a plan gives.

use super::doubt::{Doubt, Stop};
use super::risk::{Hitch, Survey};
use super::stored::{Caution, Plan, Progress, Task, Timing};
use crate::any::opaque::Event;
use crate::any::state::State;
use crate::game::{Leg, Order, Seat, Seats};

/// What a plan calls for now.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Give(Seat, Order),
    /// The journey with this name is over, and its owner is to finish the turn. The rest of the plan goes on.
    Arrived(String),
    /// It has nothing to do until somebody else has acted.
    Wait,
    Done,
    /// Nothing more of it may be given.
    Stop(Stop),
}

impl Plan {
    /// Each order must be applied before the next is asked for, and `latest` are its events.
    pub fn next(&mut self, state: &State, latest: &[Event]) -> Next {
        if state.status().outcome().is_some() {
            return Next::Done;
        }
        let turn = state.turn();
        match self.timing {
            Timing::Waiting { last_round, .. } if turn.round > last_round => Next::Stop(Doubt::TurnPassed.into()),
            Timing::Waiting { after, .. } if after == turn || !state.is_turn_of(self.seats) => Next::Wait,
            Timing::Waiting { .. } => match self.stop_before_starting(state) {
                Some(stop) => Next::Stop(stop),
                None => {
                    self.timing = Timing::Running(Progress::beginning(turn));
                    self.next(state, &[])
                }
            },
            Timing::Running(progress) if progress.turn != turn => self.finish_turn(progress, state),
            Timing::Running(_) if !state.is_turn_of(self.seats) => {
                self.following.clear();
                Next::Wait
            }
            Timing::Running(mut progress) => {
                let next =
                    self.next_of_steps(&mut progress, state, latest).or_else(|| self.last_order(progress, state));
                self.timing = Timing::Running(progress);
                next.unwrap_or_else(|| self.finish_turn(progress, state))
            }
        }
    }

    /// It gives `None` once every step has had its chance in this turn.
    pub(super) fn next_of_steps(&mut self, progress: &mut Progress, state: &State, latest: &[Event]) -> Option<Next> {
        match self.following.pop_front() {
            Some((seat, order)) if state.may_follow(seat.into(), &order, latest) => {
                return Some(Next::Give(seat, order));
            }
            _ => self.following.clear(),
        }
        while let Some(step) = self.steps.get(progress.next_step) {
            let (seat, label) = (step.seat, step.label.clone());
            if progress.spent.contains(seat) || !state.status().waiting().contains(seat) {
                progress.next_step += 1;
                continue;
            }
            if let Some(first) = self.before_step(state) {
                return Some(first);
            }
            match self.take_step(progress, state) {
                Ok(Some(next)) => return Some(next),
                Ok(None) => progress.next_step += 1,
                Err(doubt) => return Some(Next::Stop(Stop { step: Some(label), doubt })),
            }
        }
        None
    }

    /// The roll that must come first, or a stop for what it has brought.
    fn before_step(&self, state: &State) -> Option<Next> {
        if let Some((seat, roll)) = state.due_roll(self.seats) {
            return Some(Next::Give(seat, roll));
        }
        let opportunity = state.opportunity(self.seats).filter(|_| self.caution != Caution::Bold)?;
        (self.known_opportunity.as_ref() != Some(&opportunity))
            .then(|| Next::Stop(Doubt::Opportunity(opportunity).into()))
    }

    /// It gives `None` if the step can do nothing more in this turn.
    fn take_step(&mut self, progress: &mut Progress, state: &State) -> Result<Option<Next>, Doubt> {
        let step = &mut self.steps[progress.next_step];
        let (seat, mut route_left, mut goes_on) = (step.seat, None, false);
        let orders = match step.task {
            Task::Orders(ref orders) => {
                let parsed = orders.iter().map(|order| order.parse::<Order>());
                parsed.collect::<Result<_, _>>().map_err(|illegal| Doubt::Illegal(illegal.reason))?
            }
            Task::Journey { route, last_round } => match state.scenario.game.next_leg(&*state.position, seat, route) {
                Leg::Arrived => {
                    progress.keeps_turn = true;
                    return Ok(Some(Next::Arrived(self.steps.remove(progress.next_step).label)));
                }
                _ if progress.turn.round > last_round => return Err(Doubt::JourneyTooLong),
                Leg::Rest => return Ok(None),
                Leg::Blocked => return Err(Doubt::JourneyBlocked),
                ref leg @ (Leg::Go(ref order, route) | Leg::GoAndRest(ref order, route)) => {
                    (route_left, goes_on) = (Some(Task::Journey { route, last_round }), matches!(leg, Leg::Go(..)));
                    vec![order.clone()]
                }
            },
        };
        let survey = Survey::of(state, seat, orders);
        if matches!(survey.hitch, Some(Hitch::BeyondDie)) {
            progress.spent = progress.spent.iter().chain([seat]).collect::<Seats>();
            if survey.risk.sure_orders == 0 {
                return Ok(None);
            }
        }
        if let Some(doubt) = survey.doubt(&step.accepted, self.caution) {
            return Err(doubt);
        }
        if let Some(task) = route_left {
            step.task = task;
        }
        progress.next_step += usize::from(!goes_on);
        self.following = survey.orders.into_iter().map(|order| (seat, order)).collect();
        Ok(self.following.pop_front().map(|(seat, order)| Next::Give(seat, order)))
    }

    /// The end of the turn, if the plan asks for it or nothing else is left to decide.
    fn last_order(&self, progress: Progress, state: &State) -> Option<Next> {
        let (game, at) = (&state.scenario.game, &*state.position);
        let pass_of = |seat| Some((seat, game.orders_of(at, seat, None).into_iter().next()?));
        let pass = || state.awaited_among(self.seats).find_map(pass_of);
        if self.ends_turn && !progress.keeps_turn {
            return self.before_step(state).or_else(|| pass().map(|(seat, order)| Next::Give(seat, order)));
        }
        let (_, forced) = state.automatic(self.seats)?;
        pass().filter(|(_, order)| *order == forced).map(|(seat, order)| Next::Give(seat, order))
    }

    /// Only journeys outlast a turn.
    fn finish_turn(&mut self, progress: Progress, state: &State) -> Next {
        self.following.clear();
        self.steps.retain(|step| step.route().is_some());
        self.timing = Timing::Waiting { after: progress.turn, last_round: u16::MAX };
        self.known_opportunity = None;
        if self.steps.is_empty() { Next::Done } else { self.next(state, &[]) }
    }
}

impl State {
    /// Whether one of these seats is awaited, in their own side's turn.
    #[doc(hidden)]
    pub fn is_turn_of(&self, seats: Seats) -> bool {
        let is_own_turn = |seat| self.scenario.lineup().seat(seat).side == self.turn().side;
        self.reaction().is_none() && self.awaited_among(seats).any(is_own_turn)
    }

    /// The roll for activations or for a move that one of these seats must make next, with no choice.
    pub(super) fn due_roll(&self, seats: Seats) -> Option<(Seat, Order)> {
        let (seats, order) = self.automatic(seats)?;
        let seat = seats.first()?;
        self.scenario.game.suppose_roll(&*self.position, seat, &order).map(|_| (seat, order))
    }

    pub(super) fn opportunity(&self, seats: Seats) -> Option<String> {
        self.awaited_among(seats).find_map(|seat| self.scenario.game.opportunity(&*self.position, seat))
    }
}
