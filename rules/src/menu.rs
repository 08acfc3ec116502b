//! Menus and completions, made from the legal orders alone.

use crate::names::fold;
use crate::{Order, Seat, State};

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

impl State {
    /// Where `picks`, each an index into the choices of one question, lead from `verb`. Questions with one answer
    /// are skipped. `None` if the verb is not legal or a pick is not on offer.
    pub fn menu(&self, seat: Seat, verb: &str, picks: &[usize]) -> Option<Menu> {
        let params = self.scenario.title().verb(verb).ok()?.params;
        let legal = self.legal(seat);
        let mut remaining: Vec<&Order> = legal.iter().filter(|order| order.verb() == verb).collect();
        let mut picks = picks.iter();
        let mut depth = 0;
        while remaining.len() > 1 {
            let branches = distinct_by(&remaining, |order| order.options().nth(depth));
            if branches.len() > 1 {
                let settled = branches[0].options().take(depth);
                let so_far = settled.fold(Order::new(verb), |order, (option, value)| order.with(option, value));
                let mut intentions = self.scenario.game.intentions(&*self.position, seat, &so_far);
                let Some(&pick) = picks.next() else {
                    let asked = branches.iter().find_map(|order| order.options().nth(depth))?.0;
                    let question = params.iter().find(|param| param.name == asked)?.question;
                    let shortcuts = intentions.into_iter().map(|(label, _)| label);
                    let answers = branches.iter().map(|order| match order.options().nth(depth) {
                        Some((option, value)) => self.choice(seat, order, option, value).label,
                        None => "Nothing more".to_owned(),
                    });
                    return Some(Menu::Ask { so_far, question, choices: shortcuts.chain(answers).collect() });
                };
                let Some(branch) = pick.checked_sub(intentions.len()) else {
                    return picks.next().is_none().then(|| Menu::Ready(intentions.swap_remove(pick).1));
                };
                let chosen = branches.get(branch)?.options().nth(depth);
                remaining.retain(|order| order.options().nth(depth) == chosen);
            }
            depth += 1;
        }
        remaining.first().filter(|_| picks.next().is_none()).map(|&order| Menu::Ready(order.clone()))
    }

    /// The legal values of `option` that fit a half-typed order, its own value so far included.
    pub fn complete(&self, seat: Seat, typed: &Order, option: &str) -> Vec<Choice> {
        let Ok(verb) = self.scenario.title().verb(typed.verb()) else { return Vec::new() };
        let mut legal = self.legal(seat);
        legal.retain(|order| order.verb() == verb.name && order.get(option).is_some());
        for (name, value) in typed.options() {
            let Ok(param) = verb.param(name) else { continue };
            let value = fold(value);
            let given = |order: &Order| order.get(param.name).map(fold);
            if param.name == option {
                legal.retain(|order| given(order).is_some_and(|given| given.contains(&value)));
            } else if legal.iter().any(|order| given(order).is_some_and(|given| given == value)) {
                legal.retain(|order| given(order).is_some_and(|given| given == value));
            } else {
                legal.retain(|order| given(order).is_none_or(|given| given.starts_with(&value)));
            }
        }
        let legal: Vec<&Order> = legal.iter().collect();
        let offered = distinct_by(&legal, |order| order.get(option));
        offered.iter().filter_map(|order| Some(self.choice(seat, order, option, order.get(option)?))).collect()
    }

    fn choice(&self, seat: Seat, order: &Order, option: &str, value: &str) -> Choice {
        let label = self.scenario.game.label(&*self.position, seat, order, option);
        Choice { value: value.to_owned(), label: label.unwrap_or_else(|| value.to_owned()) }
    }
}

/// The first order with each key.
fn distinct_by<'a, K: Eq + std::hash::Hash>(orders: &[&'a Order], key: impl Fn(&'a Order) -> K) -> Vec<&'a Order> {
    let mut seen = std::collections::HashSet::new();
    orders.iter().copied().filter(|&order| seen.insert(key(order))).collect()
}
