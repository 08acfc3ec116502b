//! Baltimore Clipper, from an Exploring Maryland lesson: a privateer hunts an escorted merchant ship.
//!
//! Rule numbers in this module are those of `rulebooks/baltimore-clipper.md`.

mod board;
mod check;
mod course;
mod describe;
mod event;
mod narration;
mod notation;
mod position;
mod scenario;
mod ship;
mod strategy;
mod turn;

pub use board::{Board, Square};
pub use course::Course;
pub use event::{Event, Shot};
pub use position::{Ending, Phase, Position, ShipState};
pub use ship::{Die, Nation, Ship, Warship};

use crate::any::{BuiltIn, Title, erased};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::Dice;
use crate::game::{Game, Lineup, Log, Outcome, Rulebook, Seat, Seats, Status, Turn};

pub static TITLE: Title = Title {
    id: "baltimore-clipper",
    name: "Baltimore Clipper",
    blurb: "A five-minute chase: a swift privateer hunts a merchant ship and dodges her escort",
    primer: include_str!("../../../rulebooks/baltimore-clipper-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/baltimore-clipper.md")),
    rules_version: 1,
    verbs: notation::VERBS,
    scenarios: &[BuiltIn {
        id: "high-seas",
        blurb: "the lesson's encounter, on open water",
        text: include_str!("../../../scenarios/baltimore-clipper/high-seas.toml"),
    }],
    variants: &[],
    loader: erased::load::<BaltimoreClipper>,
};

#[derive(Clone, Debug)]
pub struct BaltimoreClipper {
    name: String,
    lineup: Lineup,
    board: Board,
    rounds: u16,
    clipper: Warship,
    navy: Warship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Puts the next ship on her starting line.
    Place { to: Square },
    /// Fires before rolling to move.
    Shoot,
    /// Rolls a ship's MOVE die.
    Activate { ship: Ship },
    /// Sails the ship that has just rolled.
    Move { to: Square },
}

impl BaltimoreClipper {
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// `None` for the Merchant, who neither fires nor is fired on.
    pub fn warship(&self, ship: Ship) -> Option<&Warship> {
        match ship {
            Ship::Clipper => Some(&self.clipper),
            Ship::Navy => Some(&self.navy),
            Ship::Merchant => None,
        }
    }

    pub fn move_die(&self, ship: Ship) -> Die {
        self.warship_of(ship.nation()).move_die
    }

    /// How many of a warship's hit segments are not yet filled.
    pub fn hits_left(&self, at: &Position, ship: Ship) -> Option<u8> {
        self.warship(ship).map(|_| self.strength(at, ship.nation()))
    }

    fn warship_of(&self, nation: Nation) -> &Warship {
        match nation {
            Nation::Americans => &self.clipper,
            Nation::British => &self.navy,
        }
    }

    /// The hit segments left to a side's warship.
    fn strength(&self, at: &Position, nation: Nation) -> u8 {
        self.warship_of(nation).hits.saturating_sub(at[nation.warship()].damage)
    }
}

impl Game for BaltimoreClipper {
    type Position = Position;
    type Action = Action;
    type Event = Event;

    fn from_toml(text: &str) -> Result<Self, ScenarioError> {
        scenario::read(text)
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn warnings(&self) -> Vec<String> {
        let fastest = |ship: &Warship| u32::from(ship.move_die.0.into_iter().max().unwrap_or_default());
        let closing = (fastest(&self.clipper) + fastest(&self.navy)) * u32::from(self.rounds);
        let never_meet = "The Americans cannot win: the ships cannot meet in time. Raise rounds, or lower rows.";
        Vec::from_iter((closing + 2 < self.board.rows.into()).then(|| never_meet.to_owned()))
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<Event>) -> Position {
        Position::opening()
    }

    fn status(&self, at: &Position) -> Status {
        match at.phase {
            Phase::Over(ending) => Status::Over(Outcome { winner: Some(ending.winner().side()), how: ending.how() }),
            _ => Status::Waiting(Seats::one(at.active.seat())),
        }
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.active.side() }
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if seat != at.active.seat() {
            return;
        }
        match at.phase {
            Phase::Placing(ship) => into.extend(self.free_starts(at, ship).map(|to| Action::Place { to })),
            Phase::Rolling => {
                into.extend(at.may_shoot().then_some(Action::Shoot));
                into.extend(at.yet_to_move().map(|ship| Action::Activate { ship }));
            }
            Phase::Moving { .. } => into.extend(self.courses(at).iter().map(|course| Action::Move { to: course.to })),
            Phase::Over(_) => {}
        }
    }

    fn apply(
        &self,
        at: &mut Position,
        seat: Seat,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Result<(), Illegal> {
        check::turn(at, seat)?;
        match action {
            Action::Place { to } => turn::place(at, self.check_place(at, to)?, to, dice, log),
            Action::Shoot => {
                check::shot(at)?;
                self.shoot(at, dice, log);
            }
            Action::Activate { ship } => {
                check::activation(at, ship)?;
                self.activate(at, ship, dice, log);
            }
            Action::Move { to } => self.sail(at, self.check_move(at, to)?, dice, log),
        }
        Ok(())
    }
}

impl crate::game::Offering for BaltimoreClipper {}
