//! The game as the net learns it: one general after another, and the dispatch as a step of its own.
//!
//! In the game, the last general's last order brings on the dispatch, whose luck would drown any difference of plans.

use crate::computer::learning::{Features, Model, Trained};
use crate::computer::{Rated, rate_by_rollouts};
use crate::game::dice::{Dice, Seeded};
use crate::game::{Game, Seat, Side, Silent, Status};
use crate::games::land_on_fire::action::Action;
use crate::games::land_on_fire::board::{GOVERNMENT, GeneralId, LandOnFire};
use crate::games::land_on_fire::position::{Phase, Position};

#[derive(Clone, Copy)]
pub struct GeneralByGeneral<'a> {
    game: &'a LandOnFire,
    keeps_to_the_obvious: bool,
}

impl<'a> GeneralByGeneral<'a> {
    pub fn of(game: &'a LandOnFire) -> Self {
        Self { game, keeps_to_the_obvious: false }
    }
}

#[derive(Clone, PartialEq)]
pub struct State {
    at: Position,
    general: GeneralId,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Order(Action),
    /// Goes on to the next general, through the dispatch if it is due.
    HandOver,
}

impl Model for GeneralByGeneral<'_> {
    type Game = LandOnFire;
    type State = State;
    type Step = Step;
    /// The general who is acting, until he is done.
    type Turn = Option<GeneralId>;

    fn enter(&self, at: &Position, seat: Seat) -> State {
        State { at: at.clone(), general: seat.into() }
    }

    fn rate(&self, at: &Position, seat: Seat, trained: &Trained, chance: Seeded) -> Vec<Rated<Action>> {
        let order = |step| match step {
            Step::Order(action) => action,
            Step::HandOver => unreachable!("an awaited general has orders to give"),
        };
        let model = Self { keeps_to_the_obvious: trained.keeps_to_the_obvious, ..*self };
        let rated = rate_by_rollouts(model, &self.enter(at, seat), seat, trained, chance);
        rated.into_iter().map(|step| step.map(order)).collect()
    }

    fn side(&self, _: Seat) -> Side {
        GOVERNMENT
    }

    fn status(&self, State { at, general }: &State) -> Status {
        match at.phase {
            Phase::Over(_) => self.game.status(at),
            _ => Status::Waiting(general.seat().into()),
        }
    }

    fn turn(&self, State { at, general }: &State) -> Option<GeneralId> {
        at.awaits(*general).then_some(*general)
    }

    fn candidates(&self, State { at, general }: &State, _: Seat, into: &mut Vec<Step>) {
        match at.phase {
            _ if !at.awaits(*general) => into.push(Step::HandOver),
            Phase::Acting if self.keeps_to_the_obvious => {
                into.extend(self.game.obvious_candidates(at, *general).into_iter().map(Step::Order))
            }
            Phase::Acting => into.extend(self.game.wide_candidates(at, *general).into_iter().map(Step::Order)),
            _ => into.push(Step::Order(Action::Activate)),
        }
    }

    fn is_pass(&self, step: Step) -> bool {
        !matches!(step, Step::Order(Action::Command(..)))
    }

    fn apply(&self, State { at, general }: &mut State, _: Seat, step: Step, dice: &mut impl Dice) {
        match step {
            Step::Order(action) => self.game.carry_out_alone(at, *general, action, dice, &mut Silent),
            Step::HandOver => {
                self.game.dispatch_if_due(at, dice, &mut Silent);
                *general = at.awaited().next().unwrap_or(*general);
            }
        }
    }

    fn features(&self, State { at, general }: &State, into: &mut Features) {
        self.game.write_features(at, *general, into);
    }
}
