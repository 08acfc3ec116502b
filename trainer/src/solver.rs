//! Perfect play in Baltimore Clipper, worked backwards from the last round, and how far the computer falls short of it.

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use privateer_rules::baltimore_clipper::{
    Action, BaltimoreClipper, Course, Die, Nation, Phase, Position, Ship, Square,
};
use privateer_rules::dice::{Scripted, Seeded};
use privateer_rules::{Game, Seat, Side, Silent, Status};

/// The most values that are kept, at two bytes each.
const MOST_VALUES: usize = 1_000_000_000;
const FACES: u8 = 6;

/// The Americans' chances for each placing of the ships and, within it, each state of damage.
type Table = Vec<f32>;

pub struct Solution<'a> {
    game: &'a BaltimoreClipper,
    /// The damage that the Clipper and the Navy can have while both float, in order.
    damages: Vec<[u8; 2]>,
    /// For the Clipper's shot and the Navy's: what each face makes of each state of damage, unless it sinks the enemy.
    shots: [Vec<[Option<usize>; FACES as usize]>; 2],
    /// The tables at the start of each turn, the last first, for when the Americans and the British open the rounds.
    turns: [Vec<Vec<u16>>; 2],
}

/// A line that a ship may sail, and the placing that it leads to.
#[derive(Clone, Copy)]
struct Line {
    placing: u32,
    fires: bool,
    captures: bool,
}

/// One ship's lines from every placing, for each number on her MOVE die.
struct Moves {
    /// The chance of each different number.
    chances: Vec<f32>,
    lines: Vec<Line>,
    /// Where the lines of each placing and number end.
    ends: Vec<u32>,
    /// Whether she fires before she moves, for each placing.
    opens_fire: Vec<bool>,
}

fn fire_die(game: &BaltimoreClipper, ship: Ship) -> Die {
    game.warship(ship).expect("she is a warship").fire_die
}

fn damages(game: &BaltimoreClipper, ship: Ship, enemy: Ship) -> Vec<u8> {
    let mut reached = vec![0];
    for damage in 1..game.warship(ship).expect("she is a warship").hits {
        let follows = |hits: &u8| damage.checked_sub(*hits).is_some_and(|before| reached.contains(&before));
        reached.extend(fire_die(game, enemy).0.iter().any(follows).then_some(damage));
    }
    reached
}

impl<'a> Solution<'a> {
    pub fn of(game: &'a BaltimoreClipper) -> Result<Self> {
        let damages = [damages(game, Ship::Clipper, Ship::Navy), damages(game, Ship::Navy, Ship::Clipper)];
        let states: Vec<_> =
            damages[0].iter().flat_map(|&clipper| damages[1].iter().map(move |&navy| [clipper, navy])).collect();
        let shots = [(Ship::Clipper, [0, 1]), (Ship::Navy, [1, 0])].map(|(ship, strikes)| {
            let struck = |state: [u8; 2], hits: u8| [0, 1].map(|it| state[it].saturating_add(strikes[it] * hits));
            let outcomes = |&state| fire_die(game, ship).0.map(|hits| states.binary_search(&struck(state, hits)).ok());
            states.iter().map(outcomes).collect()
        });
        let mut solution = Self { game, damages: states, shots, turns: Default::default() };
        let (size, turns) = (solution.placings() * solution.width(), 2 * usize::from(game.rounds()));
        ensure!(2 * turns * size <= MOST_VALUES, "This scenario has too many positions to solve.");
        let moves = Ship::ALL.map(|ship| solution.moves(ship));
        for first in Nation::ALL {
            // When the last turn is over, the convoy has escaped.
            let mut table = vec![0.0; size];
            for nation in [first.enemy(), first].into_iter().cycle().take(turns).progress_count(turns as u64) {
                table = solution.before_turn(nation, &moves, &table);
                solution.turns[first as usize].push(table.iter().map(|value| (value * 65535.0 + 0.5) as u16).collect());
            }
        }
        Ok(solution)
    }

    /// The Americans' chances with perfect play on both sides. Within a turn it asks the game's own rules.
    pub fn value(&self, at: &Position) -> f32 {
        let is_fresh = Ship::ALL.iter().all(|&ship| !at[ship].moved && !at[ship].fired);
        match (self.game.status(at), at.first) {
            (Status::Over(outcome), _) => f32::from(outcome.winner == Some(Side(0))),
            (_, Some(first)) if is_fresh && at.phase == Phase::Rolling => {
                let later_turns = 2 * usize::from(self.game.rounds() - at.round) + usize::from(at.active == first);
                let damage = self
                    .damages
                    .binary_search(&[at[Ship::Clipper].damage, at[Ship::Navy].damage])
                    .expect("shots can do that");
                f32::from(self.turns[first as usize][later_turns][self.placing(at) * self.width() + damage]) / 65535.0
            }
            _ => self.best(at).1,
        }
    }

    /// A perfect action in an unfinished game, and the Americans' chances after it.
    pub fn best(&self, at: &Position) -> (Action, f32) {
        let mut legal = Vec::new();
        self.game.legal(at, at.active.seat(), &mut legal);
        let valued = legal.into_iter().map(|action| (action, self.value_after(at, action)));
        let sign = if at.active == Nation::Americans { 1.0 } else { -1.0 };
        valued.max_by(|one, other| (sign * one.1).total_cmp(&(sign * other.1))).expect("there is a legal action")
    }

    /// No action rolls more than one die.
    pub fn value_after(&self, at: &Position, action: Action) -> f32 {
        let mut total = 0.0;
        for face in 1..=FACES {
            let (mut after, mut dice) = (at.clone(), Scripted::new([face]));
            self.game.apply(&mut after, at.active.seat(), action, &mut dice, &mut Silent).expect("it is legal");
            if dice.finish().is_err() {
                return self.value(&after);
            }
            total += self.value(&after);
        }
        total / f32::from(FACES)
    }

    /// The chances that a player throws away in one game against a perfect one. Its mean is what he scores less than a
    /// perfect player would, with little of the luck of the dice.
    pub fn thrown_away(&self, own: Seat, seed: u64, mut choose: impl FnMut(&Position, u64) -> Action) -> f32 {
        let (mut dice, mut seeds) = (Seeded::new(seed), Seeded::new(!seed));
        let (mut at, mut lost) = (self.game.start(&mut dice, &mut Silent), 0.0);
        while let Some(seat) = self.game.status(&at).waiting().first() {
            let (best, value) = self.best(&at);
            let action = if seat == own { choose(&at, seeds.seed()) } else { best };
            lost += (value - self.value_after(&at, action)).abs();
            self.game.apply(&mut at, seat, action, &mut dice, &mut Silent).expect("the action is legal");
        }
        lost
    }

    fn width(&self) -> usize {
        self.damages.len()
    }

    fn squares(&self) -> usize {
        usize::from(self.game.board().columns) * usize::from(self.game.board().rows)
    }

    fn placings(&self) -> usize {
        let board = self.game.board();
        usize::from(board.columns.div_ceil(2)) * usize::from(board.rows) * self.squares().pow(2)
    }

    /// A placing and its mirror image share a number: that of the one with the Clipper in the western half.
    fn placing(&self, at: &Position) -> usize {
        let (board, squares) = (self.game.board(), Ship::ALL.map(|ship| at[ship].square.expect("she is placed")));
        let is_mirrored = squares[0].column >= board.columns.div_ceil(2);
        squares.iter().fold(0, |placing, square| {
            let column = if is_mirrored { board.columns - 1 - square.column } else { square.column };
            placing * self.squares() + usize::from(column) * usize::from(board.rows) + usize::from(square.row)
        })
    }

    fn position(&self, placing: usize) -> Position {
        let (mut at, rows) =
            (self.game.start(&mut Scripted::default(), &mut Silent), usize::from(self.game.board().rows));
        for (ship, power) in Ship::ALL.into_iter().zip([2, 1, 0]) {
            let square = placing / self.squares().pow(power) % self.squares();
            at[ship].square = Some(Square { column: (square / rows) as u8, row: (square % rows) as u8 });
        }
        at
    }

    /// Whether a warship may fire before she moves. She always should, as a shot saved for the move is the same shot.
    fn opens_fire(&self, placing: usize, ship: Ship) -> bool {
        let mut at = self.position(placing);
        (at.active, at.phase) = (ship.nation(), Phase::Rolling);
        self.game.apply(&mut at, ship.nation().seat(), Action::Shoot, &mut Scripted::new([1]), &mut Silent).is_ok()
    }

    fn moves(&self, ship: Ship) -> Moves {
        let die = self.game.move_die(ship).0;
        let mut distances = die.to_vec();
        distances.sort_unstable();
        distances.dedup();
        let chance = |distance| die.iter().filter(|&face| face == distance).count() as f32 / f32::from(FACES);
        let mut moves = Moves {
            chances: distances.iter().map(chance).collect(),
            lines: Vec::new(),
            ends: vec![0],
            opens_fire: Vec::new(),
        };
        for placing in 0..self.placings() {
            let mut at = self.position(placing);
            at[ship].fired = ship != Ship::Merchant && self.opens_fire(placing, ship);
            moves.opens_fire.push(at[ship].fired);
            for &distance in &distances {
                at.phase = Phase::Moving { ship, distance };
                let line = |course: Course| {
                    let mut after = at.clone();
                    after[ship].square = Some(course.to);
                    let (fires, captures) = (course.fires_from.is_some(), course.capture_at.is_some());
                    Line { placing: self.placing(&after) as u32, fires, captures }
                };
                let courses = self.game.courses(&at);
                let stuck =
                    courses.is_empty().then_some(Line { placing: placing as u32, fires: false, captures: false });
                moves.lines.extend(courses.into_iter().map(line).chain(stuck));
                moves.ends.push(moves.lines.len() as u32);
            }
        }
        moves
    }

    fn before_turn(&self, nation: Nation, moves: &[Moves; 3], after: &Table) -> Table {
        let before_move = |ship: Ship, after: &Table| self.before_move(ship, &moves[ship as usize], after);
        let mut table = match nation {
            Nation::Americans => before_move(Ship::Clipper, after),
            Nation::British => {
                let navy_first = before_move(Ship::Navy, &before_move(Ship::Merchant, after));
                let merchant_first = before_move(Ship::Merchant, &before_move(Ship::Navy, after));
                navy_first.into_iter().zip(merchant_first).map(|(one, other)| one.min(other)).collect()
            }
        };
        let (ship, mut fired) = (nation.warship(), vec![0.0; self.width()]);
        for (placing, values) in table.chunks_mut(self.width()).enumerate() {
            if moves[ship as usize].opens_fire[placing] {
                self.before_shot(ship, values, &mut fired);
                values.copy_from_slice(&fired);
            }
        }
        table
    }

    fn before_move(&self, ship: Ship, moves: &Moves, after: &Table) -> Table {
        let (width, is_american) = (self.width(), ship == Ship::Clipper);
        let (mut table, mut spans) = (vec![0.0; after.len()], moves.ends.windows(2));
        let (captured, mut best, mut fired) = (vec![1.0; width], vec![0.0; width], vec![0.0; width]);
        for values in table.chunks_mut(width) {
            for (chance, span) in moves.chances.iter().zip(&mut spans) {
                best.fill(f32::from(!is_american));
                for line in &moves.lines[span[0] as usize..span[1] as usize] {
                    let mut then =
                        if line.captures { &captured } else { &after[line.placing as usize * width..][..width] };
                    if line.fires {
                        self.before_shot(ship, then, &mut fired);
                        then = &fired;
                    }
                    let pairs = best.iter_mut().zip(then);
                    pairs.for_each(|(best, &value)| *best = if (value > *best) == is_american { value } else { *best });
                }
                values.iter_mut().zip(&best).for_each(|(value, best)| *value += chance * best);
            }
        }
        table
    }

    /// Works out the values of one placing before a warship fires, from those after it.
    fn before_shot(&self, ship: Ship, after: &[f32], before: &mut [f32]) {
        let sunk = f32::from(ship == Ship::Clipper);
        for (value, outcomes) in before.iter_mut().zip(&self.shots[ship as usize]) {
            *value =
                outcomes.iter().map(|outcome| outcome.map_or(sunk, |it| after[it])).sum::<f32>() / f32::from(FACES);
        }
    }
}
