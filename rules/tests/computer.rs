//! The search on a toy game of many shapes.

use std::sync::atomic::{AtomicU32, Ordering};

use privateer_rules::dice::{Dice, Seeded};
use privateer_rules::{
    Effort, Game, Illegal, Level, Lineup, Log, Outcome, Playout, ScenarioError, Seat, SeatInfo, Seats, Side, Silent,
    Status, Strategy, Turn,
};

/// Sides take turns to gather points, and the most after `ROUNDS` wins. Each seat has two actions a turn, and the
/// seats of a side act in any order. A side with no seat scores `par`.
struct Orchard {
    lineup: Lineup,
    par: i16,
    /// The number of ways to lose a point.
    blunders: u16,
    effort: Effort,
    applied: AtomicU32,
}

const ROUNDS: u16 = 3;
const ACTIONS: u8 = 2;
/// What a side loses when its turn ends, which tempts a player never to end it.
const ROT: i16 = 1;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Harvest {
    turn: Turn,
    points: Vec<i16>,
    actions_left: Vec<u8>,
    on_ladder: Vec<bool>,
    done: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Chore {
    Blunder(u16),
    /// Costs no action and does nothing.
    Whistle,
    /// 2 points.
    Pick,
    /// 6 points on a roll of 6: worse than picking, for anyone who cannot foresee the die.
    Shake,
    /// Costs a point, and allows a `Reach` this turn.
    Climb,
    /// 8 points.
    Reach,
    Rest,
}

impl Orchard {
    /// `seats` gives the side of each seat.
    fn new(sides: usize, seats: &[u8]) -> Self {
        let mut lineup = Lineup::seat_per_side(&vec![("side", "Side"); sides]);
        lineup.seats = seats.iter().map(|&side| SeatInfo { side: Side(side), ..lineup.seats[0].clone() }).collect();
        let effort = Effort { iterations: 18_000, ..Effort::USUAL };
        Self { lineup, par: 0, blunders: 1, effort, applied: AtomicU32::new(0) }
    }

    fn opening(&self) -> Harvest {
        self.start(&mut Seeded::new(0), &mut Silent)
    }

    fn is_seated(&self, side: u8) -> bool {
        self.lineup.seats.iter().any(|seat| seat.side == Side(side))
    }

    fn lead(&self, at: &Harvest, side: Side) -> i16 {
        let rivals = (0..).zip(&at.points).filter(|&(rival, _)| Side(rival) != side);
        at.points[usize::from(side.0)] - rivals.map(|(_, points)| points).max().unwrap()
    }

    fn end_turn(&self, at: &mut Harvest) {
        at.points[usize::from(at.turn.side.0)] -= ROT;
        let next = (at.turn.side.0 + 1..at.points.len() as u8).find(|&side| self.is_seated(side));
        let fresh = self.opening();
        let turn =
            next.map_or(Turn { round: at.turn.round + 1, ..fresh.turn }, |side| Turn { side: Side(side), ..at.turn });
        *at = Harvest { turn, points: at.points.clone(), ..fresh };
    }

    fn winners(&self, players: &[Level]) -> Vec<Option<Side>> {
        (0..5).map(|seed| Playout::of(self, players, seed).outcome.winner).collect()
    }
}

impl Game for Orchard {
    type Position = Harvest;
    type Action = Chore;
    type Event = ();

    fn from_toml(_: &str) -> Result<Self, ScenarioError> {
        unimplemented!("the tests build their own")
    }

    fn name(&self) -> &str {
        "Orchard"
    }

    fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<()>) -> Harvest {
        let (sides, seats) = (self.lineup.sides.len() as u8, self.lineup.seats.len());
        Harvest {
            turn: Turn { round: 1, side: self.lineup.seats[0].side },
            points: (0..sides).map(|side| if self.is_seated(side) { 0 } else { self.par }).collect(),
            actions_left: vec![ACTIONS; seats],
            on_ladder: vec![false; seats],
            done: Seats::NONE,
        }
    }

    fn status(&self, at: &Harvest) -> Status {
        if at.turn.round > ROUNDS {
            let winner = (0..at.points.len() as u8).map(Side).find(|&side| self.lead(at, side) > 0);
            return Status::Over(Outcome { winner, how: "autumn ended" });
        }
        let is_awaited = |&seat: &Seat| self.lineup.seat(seat).side == at.turn.side && !at.done.contains(seat);
        Status::Waiting(self.lineup.all_seats().iter().filter(is_awaited).collect())
    }

    fn turn(&self, at: &Harvest) -> Turn {
        at.turn
    }

    fn legal(&self, at: &Harvest, seat: Seat, into: &mut Vec<Chore>) {
        into.push(Chore::Whistle);
        if at.actions_left[usize::from(seat.0)] > 0 {
            into.extend((0..self.blunders).map(Chore::Blunder));
            into.extend([Chore::Shake, Chore::Pick, Chore::Climb]);
            into.extend(at.on_ladder[usize::from(seat.0)].then_some(Chore::Reach));
        }
        into.push(Chore::Rest);
    }

    fn apply(
        &self,
        at: &mut Harvest,
        seat: Seat,
        chore: Chore,
        dice: &mut impl Dice,
        _: &mut impl Log<()>,
    ) -> Result<(), Illegal> {
        assert!(self.status(at).waiting().contains(seat));
        self.applied.fetch_add(1, Ordering::Relaxed);
        at.points[usize::from(at.turn.side.0)] += match chore {
            Chore::Whistle => return Ok(()),
            Chore::Rest => {
                at.done = at.done.iter().chain([seat]).collect();
                if self.status(at).waiting().is_empty() {
                    self.end_turn(at);
                }
                return Ok(());
            }
            Chore::Blunder(_) | Chore::Climb => -1,
            Chore::Pick => 2,
            Chore::Shake => 6 * i16::from(dice.roll(6) == 6),
            Chore::Reach => 8,
        };
        at.on_ladder[usize::from(seat.0)] = chore == Chore::Climb;
        at.actions_left[usize::from(seat.0)] -= 1;
        Ok(())
    }
}

impl Strategy for Orchard {
    fn evaluate(&self, at: &Harvest, side: Side) -> f32 {
        0.5 + f32::from(self.lead(at, side)) / 400.0
    }

    fn is_pass(&self, chore: Chore) -> bool {
        chore == Chore::Rest
    }

    fn effort(&self) -> Effort {
        self.effort
    }
}

#[test]
fn search_gives_up_a_point_for_more_later_in_the_turn() {
    let game = Orchard::new(2, &[0, 1]);
    let choices = |level: Level| {
        (0..20).map(|seed| level.choose(&game, &game.opening(), Seat(0), seed).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(choices(Level::Hard), [Chore::Climb; 20]);
    assert_eq!(choices(Level::Normal), [Chore::Climb; 20]);
    assert!(!choices(Level::Easy).contains(&Chore::Climb));
}

#[test]
fn each_of_three_sides_plays_for_itself() {
    let game = Orchard::new(3, &[0, 1, 2]);
    for side in 0..3 {
        let mut players = [Level::Random; 3];
        players[usize::from(side)] = Level::Normal;
        assert_eq!(game.winners(&players), [Some(Side(side)); 5]);
    }
}

#[test]
fn several_seats_beat_the_rules_together() {
    // Picking alone makes 33 points, and climbing every time makes 60.
    let game = Orchard { par: 45, ..Orchard::new(2, &[1, 1, 1]) };
    assert_eq!(game.winners(&[Level::Hard]), [Some(Side(1)); 5]);
    assert_eq!(game.winners(&[Level::Easy]), [Some(Side(0)); 5]);
    assert_eq!(Level::Hard.choose(&game, &game.opening(), Seat(2), 0), Some(Chore::Climb));
}

#[test]
fn a_free_action_is_never_used_to_put_off_the_end_of_a_turn() {
    let game = Orchard::new(2, &[0, 1]);
    let spent = Harvest { actions_left: vec![0, 0], ..game.opening() };
    for (level, seed) in
        [Level::Easy, Level::Normal, Level::Hard].into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        assert_eq!(level.choose(&game, &spent, Seat(0), seed), Some(Chore::Rest));
    }
}

#[test]
fn a_play_out_counts_its_turns_and_actions() {
    let played = Playout::of(&Orchard::new(2, &[0, 1]), &[Level::Normal; 2], 0);
    assert_eq!((played.turns, played.actions), (6, 18));
}

#[test]
fn a_small_budget_holds_among_hundreds_of_actions() {
    let effort = Effort { iterations: 900, breadth: 8, ..Effort::USUAL };
    let game = Orchard { blunders: 500, effort, ..Orchard::new(2, &[0, 1]) };
    let chore = Level::Hard.choose(&game, &game.opening(), Seat(0), 0).unwrap();
    assert!(!matches!(chore, Chore::Blunder(_)));
    assert!((700..950).contains(&game.applied.load(Ordering::Relaxed)), "{:?}", game.applied);
}

#[test]
fn the_search_does_not_foresee_dice_that_share_its_seed() {
    let game = Orchard::new(2, &[0, 1]);
    let last_action = Harvest { actions_left: vec![1, 1], ..game.opening() };
    let lucky_seeds = (0..).filter(|&seed| Seeded::new(seed).roll(6) == 6).take(30);
    let shaken =
        lucky_seeds.filter(|&seed| Level::Hard.choose(&game, &last_action, Seat(0), seed) == Some(Chore::Shake));
    assert!(shaken.count() <= 3);
}

#[test]
fn levels_are_found_by_name() {
    assert_eq!(Level::ALL.map(|level| level.to_string().parse()), Level::ALL.map(Ok));
    assert_eq!("H".parse(), Ok(Level::Hard));
    assert!("hardd".parse::<Level>().unwrap_err().reason.contains("Did you mean hard?"));
}
