//! Distances on a board.

use std::collections::VecDeque;
use std::hash::Hash;

use pathfinding::directed::dijkstra::dijkstra_reach;

/// Each place that can be reached from `start`, with the fewest steps that it takes. `start` itself comes first.
pub(crate) fn steps_from<P, Next>(start: P, mut next: impl FnMut(P) -> Next) -> impl Iterator<Item = (P, u16)>
where
    P: Copy + Eq + Hash,
    Next: IntoIterator<Item = P>,
{
    let reached = dijkstra_reach(&start, move |&place| next(place).into_iter().map(|place| (place, 1)));
    reached.map(|reached| (reached.node, reached.total_cost))
}

/// A table of the least cost of reaching each place, for boards that need many such tables. With no hashing and no
/// heap, it is several times quicker than [`steps_from`]. `slot` gives a place's entry, of `slots` in all.
pub(crate) fn cost_table<P: Copy, Next: IntoIterator<Item = (P, u16)>>(
    starts: impl IntoIterator<Item = (P, u16)>,
    next: impl Fn(P) -> Next,
    slot: impl Fn(P) -> usize,
    slots: usize,
) -> Vec<Option<u16>> {
    let (mut costs, mut waiting) = (vec![None; slots], VecDeque::with_capacity(slots));
    let mut reach = |place, cost, waiting: &mut VecDeque<_>| {
        let least: &mut Option<u16> = &mut costs[slot(place)];
        if least.is_none_or(|least| cost < least) {
            *least = Some(cost);
            waiting.push_back((place, cost));
        }
    };
    starts.into_iter().for_each(|(place, cost)| reach(place, cost, &mut waiting));
    while let Some((place, cost)) = waiting.pop_front() {
        next(place).into_iter().for_each(|(place, step)| reach(place, cost + step, &mut waiting));
    }
    costs
}
