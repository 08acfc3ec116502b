//! The game as the net learns it: each turn is an [`Agenda`], whose questions are answered one by one.
//!
//! Missions, marches, postings and the policy can be changed for nothing, and the computer keeps nothing in mind between orders.
//! So it plans each time as if none of them had been given, and its plan cannot go round in circles. It gives the orders
//! that use something up first, and then those that bring the standing ones into line with the plan.

use std::rc::Rc;

use super::agenda::{Agenda, Answer, Question};
use super::beam::{Plan, best_plans};
use super::planner::Planner;
use crate::computer::learning::{Features, Model, Net, Trained, log_odds, sigmoid};
use crate::computer::{AsPlayed, Rated, rate_by_rollouts};
use crate::game::dice::{Dice, Seeded};
use crate::game::{Game, Seat, Side, Silent, Status, Turn};
use crate::games::empires::action::Action;
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Ground, Position};

/// The log-odds beyond which a side is far behind, and the quarters that it needs to catch up.
const FAR_APART: f32 = 0.7;
const QUARTERS_TO_RECOVER: u16 = 2;
/// How the points that are imagined for it are added.
const STEP_OF_GLORY: u16 = 8;
const STEP_OF_POINTS: u16 = 2;
const MOST_STEPS: usize = 24;

#[derive(Clone, Copy)]
pub struct QuestionByQuestion<'a>(pub &'a Empires);

#[derive(Clone, PartialEq)]
pub struct State {
    at: Position,
    agenda: Agenda,
    /// The position as the turn began, with its standing orders. The tree search plays worse without them.
    as_found: Rc<Position>,
}

impl State {
    pub(super) fn question(&self) -> Question {
        self.agenda.question
    }
}

/// The order with which an answer uses up a move, money or a corps' counter, if it does.
fn lasting_order(answer: Answer) -> Option<Action> {
    match answer {
        Answer::Order(
            order @ (Action::Sail { .. } | Action::Build { .. } | Action::Give { .. } | Action::Court { .. }),
        ) => Some(order),
        Answer::Detach { split, .. } | Answer::SplitFleet(split) => Some(split),
        _ => None,
    }
}

/// Detachments that go different ways begin with the same order, and so do many plans. Each order is listed once.
fn distinct_orders<T>(rated: Vec<Rated<T>>, order_of: impl Fn(&T) -> Option<Action>) -> Vec<Rated<Action>> {
    let mut orders: Vec<Rated<Action>> = Vec::new();
    for it in rated {
        let order = order_of(&it.choice).filter(|&order| orders.iter().all(|known| known.choice != order));
        orders.extend(order.map(|order| it.map(|_| order)));
    }
    orders
}

impl QuestionByQuestion<'_> {
    fn planner<'a>(&'a self, at: &'a Position) -> Planner<'a> {
        Planner::new(self.0, at, at.to_act)
    }

    fn give(&self, at: &mut Position, order: Action, dice: &mut impl Dice) {
        self.0.apply(at, Seat(at.to_act.0), order, dice, &mut Silent).expect("the computer's order is legal");
    }

    /// Gives orders for as long as a rule of thumb has one. None of them rolls dice.
    fn follow(&self, at: &mut Position, rule: impl Fn(Planner) -> Option<Action>) {
        while let Some(order) = (self.0.has_land() && at.ending.is_none()).then(|| rule(self.planner(at))).flatten() {
            self.give(at, order, &mut Seeded::new(0));
        }
    }

    /// Takes back the standing orders of the side to act, and asks its first question.
    fn begin_turn(&self, at: &mut Position) -> Agenda {
        let player = &self.0.players[at.to_act];
        player.privateers.iter().for_each(|id| at.privateers[id].iter_mut().for_each(|it| it.station.mission = None));
        player.fleets.iter().for_each(|id| at.fleets[id].iter_mut().for_each(|it| it.station.mission = None));
        for id in player.corps.iter() {
            at.corps[id].iter_mut().filter(|corps| !corps.is_aboard()).for_each(|corps| corps.march = None);
        }
        at.powers[at.to_act].policy = None;
        self.follow(at, |planner| planner.staff_order());
        Agenda::begin(self.planner(at))
    }

    /// Imagines points for the side that is far behind, and gives what they add to the log-odds of the side to act.
    /// With time left, a side does better to play soundly than to gamble or to sit on its lead.
    fn even_out(&self, state: &mut State, net: &Net) -> f32 {
        let (real, own) = (self.judge(state, net), state.at.to_act);
        let fair = log_odds(1.0 / self.0.players.ids().len() as f32);
        let (is_behind, mut imagined) = (real < fair, real);
        let steps = if self.0.turns - state.at.round >= QUARTERS_TO_RECOVER { MOST_STEPS } else { 0 };
        for _ in 0..steps {
            if (imagined - fair) * (real - fair).signum() < FAR_APART {
                break;
            }
            for side in self.0.players.ids().filter(|&side| (side == own) == is_behind) {
                let points = &mut state.at.powers[side].points;
                *points = points.saturating_add(if self.0.has_land() { STEP_OF_POINTS } else { STEP_OF_GLORY });
            }
            imagined = self.judge(state, net);
        }
        imagined - real
    }

    /// The log-odds of the side to act.
    fn judge(&self, state: &State, net: &Net) -> f32 {
        let mut features = Features::default();
        self.features(state, &mut features);
        net.forward(&features).output
    }

    /// Plans as far as the first order that uses something up, and gives it with its rivals.
    fn next_orders(&self, at: &Position, mut plan: State, seat: Seat, trained: &Trained) -> Vec<Rated<Action>> {
        // The dice are always the same, so that the plan is the same after each order.
        let (mut chance, diplomacy) = (Seeded::new(0).fork(), self.planner(at).diplomacy());
        loop {
            // Among three or more, the next side's chances say little of this one's, so the turn is judged before its end.
            if plan.agenda.question == Question::End && self.0.players.ids().len() > 2 {
                let choice = self.order_towards(at, &plan.at);
                return vec![Rated { choice, value: sigmoid(self.judge(&plan, trained.net)), error: 0.0 }];
            }
            // Where a ship should sail depends most on the answers that are still to come.
            let evaluations = if matches!(plan.agenda.question, Question::Berth(_)) { trained.evaluations } else { 0 };
            let rated = rate_by_rollouts(*self, &plan, seat, &Trained { evaluations, ..*trained }, chance.fork());
            let best = rated[0];
            if let Some(order) = diplomacy {
                return vec![best.map(|_| order)];
            } else if lasting_order(best.choice).is_some() {
                return distinct_orders(rated, |&answer| lasting_order(answer));
            } else if plan.agenda.question == Question::End {
                return vec![best.map(|_| self.order_towards(at, &plan.at))];
            }
            self.apply(&mut plan, seat, best.choice, &mut chance);
        }
    }

    /// The order with which a plan for the whole turn begins.
    fn first_order(&self, at: &Position, plan: &Plan) -> Action {
        let lasting = || plan.answers.iter().find_map(|&answer| lasting_order(answer));
        self.planner(at).diplomacy().or_else(lasting).unwrap_or_else(|| self.order_towards(at, &plan.state.at))
    }

    /// The next order that brings the standing ones into line with a plan. Its depots come first, as their price may
    /// change the plan.
    fn order_towards(&self, at: &Position, plan: &Position) -> Action {
        let planner = self.planner(at);
        let missions = plan.vessels().filter_map(|(vessel, it)| Some(Action::Assign { vessel, mission: it.mission? }));
        let marches = plan.corps.present().map(|(corps, it)| Action::March { corps, to: it.destination() });
        let policy = Action::Manipulate { policy: plan.powers[at.to_act].policy };
        let orders = self.planner(plan).supply().into_iter().chain(planner.staff_order());
        let mut orders = orders.chain(missions).chain(marches).chain([policy]);
        // An order that would change nothing is not legal, and nor is one for the enemy's forces.
        orders.find_map(|order| planner.legal(order)).unwrap_or(Action::End)
    }
}

impl Model for QuestionByQuestion<'_> {
    type Game = Empires;
    type State = State;
    type Step = Answer;
    /// The `/end` counts as a turn of its own, so that a rollout can stop short of its dice.
    type Turn = (Turn, bool);

    fn enter(&self, at: &Position, _: Seat) -> State {
        let (mut at, as_found) = (at.clone(), Rc::new(at.clone()));
        State { agenda: self.begin_turn(&mut at), at, as_found }
    }

    fn rate(&self, at: &Position, seat: Seat, trained: &Trained, _: Seeded) -> Vec<Rated<Action>> {
        let mut plan = self.enter(at, seat);
        let imagined = if trained.expects_mistakes { 0.0 } else { self.even_out(&mut plan, trained.net) };
        let mut rated = if trained.evaluations > 0 && self.0.players.ids().len() == 2 {
            distinct_orders(best_plans(*self, plan, seat, trained), |plan| Some(self.first_order(at, plan)))
        } else {
            self.next_orders(at, plan, seat, trained)
        };
        rated.iter_mut().for_each(|order| order.value = self.calibrated(at, sigmoid(log_odds(order.value) - imagined)));
        rated
    }

    /// In a campaign, a lead counts for half of what the net says at the start, and for nearly all at the end.
    fn calibrated(&self, at: &Position, value: f32) -> f32 {
        if self.0.contest != Contest::Campaign {
            return value;
        }
        let played = f32::from(at.round - 1) / f32::from(self.0.turns);
        sigmoid(log_odds(value) * (0.5 + 0.5 * played))
    }

    fn by_hand(
        &self,
        State { at, agenda, as_found }: &mut State,
        seat: Seat,
        iterations: u32,
        chance: &mut Seeded,
    ) -> Option<Answer> {
        at.clone_from(as_found);
        loop {
            match AsPlayed(self.0).by_hand(at, seat, iterations, chance)? {
                Action::End => break,
                order => self.give(at, order, chance),
            }
        }
        agenda.question = Question::End;
        Some(Answer::Order(Action::End))
    }

    fn side(&self, seat: Seat) -> Side {
        Side(seat.0)
    }

    fn status(&self, state: &State) -> Status {
        self.0.status(&state.at)
    }

    fn turn(&self, state: &State) -> (Turn, bool) {
        (self.0.turn(&state.at), state.agenda.question == Question::End)
    }

    fn candidates(&self, state: &State, _: Seat, into: &mut Vec<Answer>) {
        self.planner(&state.at).answers(state.agenda, into);
    }

    fn is_pass(&self, answer: Answer) -> bool {
        matches!(answer, Answer::Skip | Answer::Order(Action::End))
    }

    fn apply(&self, State { at, agenda, as_found }: &mut State, _: Seat, answer: Answer, dice: &mut impl Dice) {
        match answer {
            Answer::Order(Action::End) => {
                self.follow(at, |planner| planner.supply());
                self.give(at, Action::End, dice);
                *as_found = Rc::new(at.clone());
                return *agenda = self.begin_turn(at);
            }
            // There may be more to buy, so the question stands.
            Answer::Order(order) if agenda.question == Question::Spending => return self.give(at, order, dice),
            // Both halves are still to be asked where they sail.
            Answer::SplitFleet(split) => return self.give(at, split, dice),
            Answer::Detach { split, corps, to } => {
                self.give(at, split, dice);
                let march = self.planner(at).legal(Action::March { corps, to: Ground::Province(to) });
                march.into_iter().for_each(|march| self.give(at, march, dice));
                self.follow(at, |planner| planner.staff_order());
                return agenda.ordered.insert(corps);
            }
            Answer::Converge(target) => {
                let marches: Vec<_> = self.planner(at).converging(target, agenda.ordered).collect();
                marches.into_iter().for_each(|march| self.give(at, march, dice));
            }
            Answer::Order(order) => self.give(at, order, dice),
            Answer::Skip => {}
        }
        agenda.advance(self.planner(at));
    }

    fn features(&self, state: &State, into: &mut Features) {
        self.0.write_features(&state.at, state.agenda, into);
    }
}
