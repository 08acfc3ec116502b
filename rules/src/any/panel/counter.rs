//! Counting the taps that a game takes, by giving the orders of `normal` through the panel.

use std::collections::{HashSet, VecDeque};

use sha2::{Digest, Sha256};

use super::page::{Panel, Pick};
use super::tap::Tap;
use super::view::View;
use crate::any::offer::{Key, Offer};
use crate::any::scenario::Scenario;
use crate::any::state::{State, Step};
use crate::computer::Level;
use crate::game::dice::{Committed, Dice, Seeded};
use crate::game::{Order, Seats, Side, Turn};

/// An id holds the time that it was made, and this one never looks too old to answer.
const FIRST_INTERACTION: u64 = 1 << 62;

/// One tap on a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// The button on a turn message.
    Open,
    Show(View),
    Give(Key),
    Confirm(Key),
}

/// A game in which one person holds each side, and taps what `normal` chooses.
pub struct TappedGame {
    pub state: State,
    /// Who tapped what. The number is that of the orders given before the tap.
    pub presses: Vec<(Side, Press, usize)>,
    /// The turns in which any order was given.
    pub turns: u32,
    pub orders: Vec<Order>,
    /// The orders that took more than one tap, with how many.
    pub detours: Vec<(Order, usize)>,
    seed: u64,
    counted: Option<Turn>,
    /// Whose panel is open, and the page that they last gave an order from.
    open: Option<(Side, Option<View>)>,
}

/// The orders that `normal` goes on to give, worked out only as far as they are asked for.
struct Line<'a, F> {
    game: &'a TappedGame,
    held: Seats,
    dice: &'a F,
    steps: Vec<(Seats, Step)>,
}

/// Taps that give the start of a [`Line`].
struct Way {
    presses: Vec<Press>,
    /// How many orders they give.
    given: usize,
    /// The page of the last tap.
    view: Option<View>,
}

impl Way {
    /// Least for the way that gives most orders for the fewest taps.
    fn cost(&self) -> (isize, usize) {
        (self.presses.len() as isize - self.given as isize, self.presses.len())
    }
}

impl TappedGame {
    /// Plays a game to its end, or for `most_turns`. Its dice are those of a real game whose seed is
    /// [`TappedGame::dice_seed`] and whose interactions are [`TappedGame::interaction`], so a test can play it again.
    pub fn seeded(scenario: &Scenario, seed: u64, most_turns: u32) -> Self {
        let dice = |step: usize, interaction| Committed::new(&Self::dice_seed(seed), step as u64, interaction);
        let state = scenario.start(&mut dice(1, Self::interaction(None))).0;
        let mut game = Self {
            state,
            presses: Vec::new(),
            turns: 0,
            orders: Vec::new(),
            detours: Vec::new(),
            seed,
            counted: None,
            open: None,
        };
        game.play(most_turns, |before_tap, before_order| dice(before_order + 2, Self::interaction(Some(before_tap))));
        game
    }

    pub fn dice_seed(seed: u64) -> [u8; 32] {
        Sha256::digest(seed.to_be_bytes()).into()
    }

    /// The id of the tap that gives orders after this many, or else of the one that starts the game.
    pub fn interaction(orders_before: Option<usize>) -> u64 {
        FIRST_INTERACTION + orders_before.map_or(0, |orders| orders as u64 + 1)
    }

    /// `dice` is given the number of orders before the tap, and then before the order.
    fn play<D: Dice>(&mut self, most_turns: u32, dice: impl Fn(usize, usize) -> D) {
        while let Some(seat) = self.state.status().waiting().first() {
            if self.turns >= most_turns && self.counted != Some(self.state.turn()) {
                return;
            }
            self.count_turn();
            self.tap(self.state.scenario().lineup().seat(seat).side, &dice);
        }
    }

    fn tap<D: Dice>(&mut self, side: Side, dice: &impl Fn(usize, usize) -> D) {
        let (held, before_tap) = (self.seats_of(|it| it == side), self.orders.len());
        let mut line = Line { game: self, held, dice, steps: Vec::new() };
        let Way { presses, given, view } = match self.open {
            Some((whose, last)) if whose == side => line.best_way(last),
            _ => line.way_in(),
        };
        let steps = line.steps;
        if presses.len() > 1 {
            self.detours.push((steps[0].1.order.clone(), presses.len()));
        }
        self.open = Some((side, view));
        self.presses.extend(presses.into_iter().map(|press| (side, press, before_tap)));
        for (_, step) in steps.into_iter().take(given) {
            self.orders.push(step.order);
            self.state = step.after;
        }
        let tapping = self.seats_of(|side| self.presses.iter().any(|&(whose, ..)| whose == side));
        let mut unasked = Tap::at_hand_over(&self.state, tapping);
        while let Some((seats, order)) = unasked.next(&self.state, &[]) {
            self.count_turn();
            let step = self.state.apply(seats, &order, &mut dice(before_tap, self.orders.len()));
            let step = step.expect("an automatic order is legal");
            self.orders.push(step.order);
            self.state = step.after;
        }
    }

    fn count_turn(&mut self) {
        self.turns += u32::from(self.counted.replace(self.state.turn()) != Some(self.state.turn()));
    }

    fn seats_of(&self, is_wanted: impl Fn(Side) -> bool) -> Seats {
        let lineup = self.state.scenario().lineup();
        lineup.all_seats().iter().filter(|&seat| is_wanted(lineup.seat(seat).side)).collect()
    }
}

impl<D: Dice, F: Fn(usize, usize) -> D> Line<'_, F> {
    fn state_before(&self, index: usize) -> &State {
        index.checked_sub(1).map_or(&self.game.state, |previous| &self.steps[previous].1.after)
    }

    /// The step `index`, if the player is still awaited by then. All before it must have been asked for.
    fn step(&mut self, index: usize) -> Option<&(Seats, Step)> {
        if index == self.steps.len() {
            let (state, before_tap) = (self.state_before(index), self.game.orders.len());
            let seed = Seeded::new(self.game.seed).seed().wrapping_add((before_tap + index) as u64);
            let (seats, order) = state.automatic(self.held).or_else(|| {
                let seat = state.awaited_among(self.held).next()?;
                Some((seat.into(), state.choose(seat, Level::Normal, seed)?))
            })?;
            let step = state.apply(seats, &order, &mut (self.dice)(before_tap, before_tap + index));
            self.steps.push((seats, step.expect("the computer's order is legal")));
        }
        self.steps.get(index)
    }

    /// How many orders a tap would give, if all of them are the line's.
    fn given_by(&mut self, picked: Option<&Offer>) -> Option<usize> {
        let (mut tap, mut given) = (Tap::new(&self.game.state, self.held, picked.cloned()), 0);
        loop {
            let latest = self.steps[..given].last().map_or(&[][..], |(_, step)| &step.events);
            let state = self.state_before(given).clone();
            let Some((seats, order)) = tap.next(&state, latest) else { return Some(given) };
            let (wanted_seats, wanted) = self.step(given)?;
            // A later order of an offer was written before its turn came, so it may be spelt another way.
            let is_same = order == wanted.order
                || given > 0
                    && state.apply(seats, &order, &mut Seeded::new(0)).is_ok_and(|step| step.order == wanted.order);
            if seats != *wanted_seats || !is_same {
                return None;
            }
            given += 1;
        }
    }

    /// The way that picks an offer after `before`, if the offer keeps to the line.
    fn way_by(&mut self, offer: &Offer, before: &[Press], view: Option<View>) -> Option<Way> {
        let given = self.given_by(Some(offer))?;
        let confirmation = offer.warning.as_ref().map(|_| Press::Confirm(offer.key()));
        let presses = before.iter().copied().chain([Press::Give(offer.key())]).chain(confirmation).collect();
        Some(Way { presses, given, view })
    }

    /// The best way from a turn message.
    fn way_in(&mut self) -> Way {
        let offers = self.game.state.quick_offers();
        let quickest = offers.iter().filter_map(|offer| self.way_by(offer, &[], None)).min_by_key(Way::cost);
        quickest.unwrap_or_else(|| {
            let given = self.given_by(None).expect("the line begins with the automatic orders");
            Way { presses: vec![Press::Open], given, view: None }
        })
    }

    /// The best way from an open panel, whose last order was given from the page `last`.
    fn best_way(&mut self, last: Option<View>) -> Way {
        let state = &self.game.state;
        let first = state.next_panel(self.held, last).expect("the player is awaited");
        let wanted = self.step(0).expect("the player is awaited").1.order.clone();
        let (mut seen, mut pages) = (HashSet::from([first.view]), VecDeque::from([(first, Vec::new())]));
        let mut ways = Vec::new();
        while let Some((panel, way)) = pages.pop_front() {
            ways.extend(panel.offers().filter_map(|offer| self.way_by(offer, &way, Some(panel.view))));
            for view in self.links_toward(&panel, &wanted).into_iter().filter(|&view| seen.insert(view)) {
                let next = state.panel(self.held, Some(view)).expect("the player is awaited");
                pages.push_back((next, [&way[..], &[Press::Show(view)]].concat()));
            }
        }
        ways.into_iter().min_by_key(Way::cost).unwrap_or_else(|| panic!("no taps lead to {wanted}"))
    }

    /// The pages worth opening from this one for someone who wants to give an order.
    fn links_toward(&self, panel: &Panel, wanted: &Order) -> Vec<View> {
        let (state, seats) = (&self.game.state, self.steps[0].0);
        let may_give = |view: &View| {
            let gives = |actor| state.scenario.game.orders_of(&*state.position, view.seat, actor).contains(wanted);
            seats.contains(view.seat) && (gives(Some(view.actor)) || view.seat != panel.seat() && gives(None))
        };
        if !may_give(&panel.view) {
            let mut others = panel.other_actors.iter().map(|link| link.view);
            return Vec::from_iter(others.clone().find(may_give).or(others.next_back()));
        }
        let narrower = panel.picks.iter().find_map(|pick| match pick {
            Pick::Narrow { link, .. } if link.view.more.is_some_and(|more| more.holds(wanted)) => Some(link.view),
            _ => None,
        });
        narrower.into_iter().chain(panel.more).collect()
    }
}
