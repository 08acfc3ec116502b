//! Who meets whom. Players are numbers here, and nothing knows of games.

use std::convert::Infallible;

use itertools::Itertools;
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// A player with an opponent, or with a bye.
pub type Pair = (usize, Option<usize>);

/// With an odd number of players, one more stands for the bye.
fn with_bye(players: usize) -> usize {
    players.next_multiple_of(2)
}

fn pair(one: usize, other: usize, players: usize) -> Pair {
    (one.min(other), Some(one.max(other)).filter(|&player| player < players))
}

pub fn round_robin_rounds(players: usize) -> usize {
    with_bye(players) - 1
}

/// One player stays put, and the rest move round a circle. `round` counts from 0.
pub fn round_robin(players: usize, round: usize) -> Vec<Pair> {
    let circle = round_robin_rounds(players);
    let across = (1..=circle / 2).map(|step| pair((round + step) % circle, (round + circle - step) % circle, players));
    across.chain([pair(round, circle, players)]).sorted().collect()
}

/// The rounds that find one winner, and the most that can always be paired. While everyone has met fewer than half of
/// the rest, Dirac's theorem gives a pairing with no repeat.
pub fn swiss_rounds(players: usize) -> (usize, usize) {
    (players.next_power_of_two().ilog2() as usize, with_bye(players) / 2)
}

/// Pairs players who are numbered best first, so that scores are close and nobody meets twice or has a second bye.
/// It is `None` if that cannot be done.
pub fn swiss(
    scores: &[u32],
    have_met: impl Fn(usize, usize) -> bool,
    had_bye: impl Fn(usize) -> bool,
) -> Option<Vec<Pair>> {
    const APART: i128 = 1 << 16;
    let players = scores.len();
    let cost = |one: usize, other: usize| match scores.get(other) {
        None => (!had_bye(one)).then(|| APART * i128::from(scores[one] + 1).pow(2) + 64 * (players - one) as i128),
        Some(&score) => (!have_met(one, other)).then(|| {
            // Among equals the top half meets the bottom half, which keeps the best seeds apart until late.
            let half = scores.iter().filter(|&&equal| equal == scores[one]).count() / 2;
            let spacing = if score == scores[one] { (other - one).abs_diff(half) } else { other - one };
            APART * i128::from(scores[one].abs_diff(score)).pow(2) + spacing as i128
        }),
    };
    let edges = (0..with_bye(players))
        .array_combinations()
        .filter_map(|[one, other]| Some((one as u32, other as u32, cost(one, other)?)));
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matched) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>((1 << 48) - edge.weight()), false);
    (matched.len() * 2 == with_bye(players))
        .then(|| matched.into_iter().map(|(one, other)| pair(one, other, players)).sorted().collect())
}

/// The first places of a knockout. The best seeds meet last, and have the byes.
pub fn bracket(players: usize) -> Vec<Option<usize>> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < players).then_some(seed)).collect()
}

/// Who has each seat of each table, where `None` is the computer. Players then change places for as long as that
/// gives fewer of them a side, or an opponent, that they have had before.
pub fn tables(
    players: usize,
    seats: usize,
    meetings: impl Fn(usize, usize) -> usize,
    times_in: impl Fn(usize, usize) -> usize,
) -> Vec<Vec<Option<usize>>> {
    const SIDE_WEIGHT: usize = 3;
    let met: Vec<Vec<_>> = (0..players).map(|one| (0..players).map(|other| meetings(one, other)).collect()).collect();
    let sat: Vec<Vec<_>> = (0..players).map(|player| (0..seats).map(|seat| times_in(player, seat)).collect()).collect();
    let groups = groups(players, seats, |one, other| met[one][other]);
    let mut tables: Vec<_> =
        groups.iter().map(|group| seating(group, seats, |player, seat| sat[player][seat])).collect();
    let repeats = |table: &[Option<usize>]| {
        let sides =
            table.iter().enumerate().filter_map(|(seat, &player)| Some(SIDE_WEIGHT * sat[player?][seat].pow(2)));
        sides.chain(table.iter().flatten().array_combinations().map(|[&one, &other]| met[one][other])).sum::<usize>()
    };
    let exchanged = |one: &[Option<usize>], other: &[Option<usize>]| {
        let taken =
            (0..seats).cartesian_product(0..seats).filter(|&(here, there)| one[here].and(other[there]).is_some());
        let mut exchanges = taken.map(|(here, there)| {
            let (mut one, mut other) = (one.to_vec(), other.to_vec());
            std::mem::swap(&mut one[here], &mut other[there]);
            [one, other]
        });
        let before = repeats(one) + repeats(other);
        exchanges.find(|[one, other]| repeats(one) + repeats(other) < before)
    };
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for [one, other] in (0..tables.len()).array_combinations() {
            if let Some(better) = exchanged(&tables[one], &tables[other]) {
                [tables[one], tables[other]] = better;
                has_improved = true;
            }
        }
    }
    tables
}

/// Parts players who are numbered best first into as few tables as hold them, of even size. Each table takes the best
/// player left, and then those whom it has met least.
fn groups(players: usize, seats: usize, meetings: impl Fn(usize, usize) -> usize) -> Vec<Vec<usize>> {
    let (mut left, mut tables) = ((0..players).collect::<Vec<_>>(), Vec::new());
    for tables_left in (1..=players.div_ceil(seats)).rev() {
        let mut table: Vec<usize> = Vec::new();
        for _ in 0..left.len().div_ceil(tables_left) {
            let met = |&player: &usize| table.iter().map(|&seated| meetings(player, seated)).sum::<usize>();
            table.extend(left.iter().position_min_by_key(met).map(|place| left.remove(place)));
        }
        tables.push(table);
    }
    tables
}

/// Who has each seat of a table, so that each has the sides that they have played least. `None` is the computer.
fn seating(table: &[usize], seats: usize, times_in: impl Fn(usize, usize) -> usize) -> Vec<Option<usize>> {
    let holders = (0..seats).map(|place| table.get(place).copied());
    let repeats = |seating: &Vec<Option<usize>>| {
        seating.iter().enumerate().filter_map(|(seat, &player)| Some(times_in(player?, seat).pow(2))).sum::<usize>()
    };
    holders.permutations(seats).min_by_key(repeats).unwrap_or_default()
}
