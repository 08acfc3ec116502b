//! Behind "More": every legal order of an actor, narrowed by questions until the rest fit in a menu.

use std::collections::HashMap;

use super::page::{Link, MOST_PICKS, Pick};
use super::view::{More, View};
use crate::any::offer::Key;
use crate::any::state::State;
use crate::game::Order;
use crate::kit::text::count;

pub(super) struct MorePage {
    pub question: Option<&'static str>,
    pub picks: Vec<Pick>,
    pub next_page: Option<View>,
    pub back: View,
}

impl More {
    /// All of an actor's orders.
    pub(super) fn all() -> Self {
        Self::beginning_like(&Order::new(""), 0)
    }

    /// The last page on the way to one order.
    pub(super) fn only(order: &Order) -> Self {
        Self::beginning_like(order, length(order))
    }

    /// Whether an order begins like those of this page.
    pub(super) fn holds(self, order: &Order) -> bool {
        // The number comes from a control's id, which must not set how much work is done.
        self.settled <= length(order) && Self::beginning_like(order, self.settled).beginning == self.beginning
    }

    fn beginning_like(order: &Order, settled: usize) -> Self {
        let parts = (0..settled).map(|index| part(order, index).unwrap_or_default());
        Self { settled, beginning: Key::of(parts.flat_map(|(name, value)| [name, value])), page: 0 }
    }
}

/// Part 0 of an order is its verb, and the rest are its options.
fn part(order: &Order, index: usize) -> Option<(&str, &str)> {
    index.checked_sub(1).map_or(Some(("", order.verb())), |option| order.options().nth(option))
}

fn length(order: &Order) -> usize {
    1 + order.options().count()
}

/// Sorts orders by the first part in which they differ, and gives the index of that part.
fn branch<'a>(orders: &[&'a Order]) -> (usize, Vec<Vec<&'a Order>>) {
    let differs = |&index: &usize| orders.iter().any(|order| part(order, index) != part(orders[0], index));
    let index = (0..=length(orders[0])).find(differs).unwrap_or_default();
    let (mut places, mut branches) = (HashMap::new(), Vec::<Vec<_>>::new());
    for &order in orders {
        let place = *places.entry(part(order, index)).or_insert(branches.len());
        branches.resize_with(branches.len().max(place + 1), Vec::new);
        branches[place].push(order);
    }
    (index, branches)
}

/// The page `more` of an actor's `legal` orders, or `None` if it holds none of them any longer.
pub(super) fn page(state: &State, view: View, more: More, legal: &[Order]) -> Option<MorePage> {
    let sample = legal.iter().find(|order| more.holds(order))?;

    // Walking down from all the orders also finds the page before this one.
    let (mut orders, mut settled, mut back) = (legal.iter().collect::<Vec<_>>(), 0, view.home());
    while settled < more.settled && orders.len() > MOST_PICKS {
        back = view.with(More::beginning_like(sample, settled));
        let (index, branches) = branch(&orders);
        orders = branches.into_iter().find(|branch| branch.contains(&sample))?;
        settled = index + 1;
    }

    let offer = |order: &Order| state.scenario.game.offer(&*state.position, view.seat, order);
    if orders.len() <= MOST_PICKS {
        let picks = orders.into_iter().filter_map(offer).map(Pick::Give).collect();
        return Some(MorePage { question: None, picks, next_page: None, back });
    }
    let (index, branches) = branch(&orders);
    let pick = |branch: &Vec<&Order>| match branch[..] {
        [only] => offer(only).map(Pick::Give),
        _ => Some(Pick::Narrow { link: link(state, view, branch, index)?, sample: offer(branch[0])? }),
    };
    let pages: Vec<_> = branches.chunks(MOST_PICKS).collect();
    Some(MorePage {
        question: question(state, &orders, index),
        picks: pages.get(more.page)?.iter().filter_map(pick).collect(),
        next_page: (more.page + 1 < pages.len()).then(|| view.with(More { page: more.page + 1, ..more })),
        back: more.page.checked_sub(1).map_or(back, |page| view.with(More { page, ..more })),
    })
}

fn question(state: &State, orders: &[&Order], index: usize) -> Option<&'static str> {
    if index == 0 {
        return Some("What kind of order?");
    }
    let (option, _) = orders.iter().find_map(|order| part(order, index))?;
    Some(state.scenario.title().own_verb(orders[0].verb())?.param(option).ok()?.question)
}

/// The way to orders that are alike up to their part `index`.
fn link(state: &State, view: View, orders: &[&Order], index: usize) -> Option<Link> {
    let (first, verb) = (orders[0], state.scenario.title().own_verb(orders[0].verb())?);
    let (label, detail) = match part(first, index)? {
        _ if index == 0 => (verb.label.to_owned(), verb.about.to_owned()),
        (option, value) => {
            let label = state.scenario.game.label(&*state.position, view.seat, first, option);
            (
                label.unwrap_or_else(|| value.to_owned()),
                format!("{} to choose from", count(orders.len() as i64, "order")),
            )
        }
    };
    Some(Link { view: view.with(More::beginning_like(first, index + 1)), label, detail })
}
