//! Menus and completions, made from the legal orders alone.

use super::state::State;
use crate::game::{Order, Seat, Seats};
use crate::kit::names::fold;

/// A point on the way from a verb to a whole order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Menu {
    Ask { so_far: Order, question: &'static str, choices: Vec<String> },
    Ready(Order),
}

/// A value that an option may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// As written in an order.
    pub value: String,
    pub label: String,
}

/// A legal order with the seat that may give it.
type Offered = (Seat, Order);

impl State {
    /// Where `picks`, each an index into the choices of one question, lead from `verb`. Questions with one answer
    /// are skipped. `None` if the verb is not legal or a pick is not on offer.
    pub fn menu(&self, seats: impl Into<Seats>, verb: &str, picks: &[usize]) -> Option<Menu> {
        let params = self.scenario.title().verb(verb).ok()?.params;
        let mut remaining = self.legal_by_seat(seats.into());
        remaining.retain(|(_, order)| order.verb() == verb);
        let mut picks = picks.iter();
        for depth in 0..params.len() {
            let branches = distinct_by(&remaining, |order| order.options().nth(depth));
            let [(seat, first), _, ..] = &branches[..] else { continue };
            let settled = first.options().take(depth);
            let so_far = settled.fold(Order::new(verb), |order, (option, value)| order.with(option, value));
            let mut intentions = self.scenario.game.intentions(&*self.position, *seat, &so_far);
            let Some(&pick) = picks.next() else {
                let asked = branches.iter().find_map(|(_, order)| order.options().nth(depth))?.0;
                let question = params.iter().find(|param| param.name == asked)?.question;
                let shortcuts = intentions.into_iter().map(|(label, _)| label);
                let answers = branches.iter().map(|offered| match offered.1.options().nth(depth) {
                    Some((option, value)) => self.choice(offered, option, value).label,
                    None => "Nothing more".to_owned(),
                });
                return Some(Menu::Ask { so_far, question, choices: shortcuts.chain(answers).collect() });
            };
            let Some(branch) = pick.checked_sub(intentions.len()) else {
                return picks.next().is_none().then(|| Menu::Ready(intentions.swap_remove(pick).1));
            };
            let chosen = branches.get(branch)?.1.clone();
            remaining.retain(|(_, order)| order.options().nth(depth) == chosen.options().nth(depth));
        }
        remaining.into_iter().next().filter(|_| picks.next().is_none()).map(|(_, order)| Menu::Ready(order))
    }

    /// The picks that lead [`State::menu`] to a legal order written in full.
    pub fn picks_to(&self, seats: impl Into<Seats>, wanted: &Order) -> Option<Vec<usize>> {
        let mut remaining = self.legal_by_seat(seats.into());
        remaining.retain(|(_, order)| order.verb() == wanted.verb());
        let (mut picks, mut so_far) = (Vec::new(), Order::new(wanted.verb()));
        for depth in 0..self.scenario.title().verb(wanted.verb()).ok()?.params.len() {
            let chosen = wanted.options().nth(depth);
            let branches = distinct_by(&remaining, |order| order.options().nth(depth));
            let branch = branches.iter().position(|(_, order)| order.options().nth(depth) == chosen)?;
            if let [(seat, _), _, ..] = &branches[..] {
                picks.push(self.scenario.game.intentions(&*self.position, *seat, &so_far).len() + branch);
            }
            remaining.retain(|(_, order)| order.options().nth(depth) == chosen);
            so_far = chosen.into_iter().fold(so_far, |order, (option, value)| order.with(option, value));
        }
        remaining.iter().any(|(_, order)| order == wanted).then_some(picks)
    }

    /// The legal values of `option` that fit a half-typed order, its own value so far included.
    pub fn complete(&self, seats: impl Into<Seats>, typed: &Order, option: &str) -> Vec<Choice> {
        let Ok(verb) = self.scenario.title().verb(typed.verb()) else { return Vec::new() };
        let mut legal = self.legal_by_seat(seats.into());
        legal.retain(|(_, order)| order.verb() == verb.name && order.get(option).is_some());
        for (name, value) in typed.options() {
            let Ok(param) = verb.param(name) else { continue };
            let value = fold(value);
            let given = |(_, order): &Offered| order.get(param.name).map(fold);
            if param.name == option {
                legal.retain(|order| given(order).is_some_and(|given| given.contains(&value)));
            } else if legal.iter().any(|order| given(order).is_some_and(|given| given == value)) {
                legal.retain(|order| given(order).is_some_and(|given| given == value));
            } else {
                legal.retain(|order| given(order).is_none_or(|given| given.starts_with(&value)));
            }
        }
        let offered = distinct_by(&legal, |order| order.get(option));
        offered.iter().filter_map(|offered| Some(self.choice(offered, option, offered.1.get(option)?))).collect()
    }

    fn choice(&self, (seat, order): &Offered, option: &str, value: &str) -> Choice {
        let label = self.scenario.game.label(&*self.position, *seat, order, option);
        Choice { value: value.to_owned(), label: label.unwrap_or_else(|| value.to_owned()) }
    }
}

/// The first order with each key.
fn distinct_by<'a, K: Eq + std::hash::Hash>(orders: &'a [Offered], key: impl Fn(&'a Order) -> K) -> Vec<&'a Offered> {
    let mut seen = std::collections::HashSet::new();
    orders.iter().filter(|(_, order)| seen.insert(key(order))).collect()
}
