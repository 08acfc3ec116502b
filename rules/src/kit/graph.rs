//! Distances on a board.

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
