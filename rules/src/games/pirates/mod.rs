//! Pirates, on Alex Self's hex grid: two fleets race for buried gold, and fight over it.
//!
//! Rule numbers in this module are those of `rulebooks/pirates.md`.

mod action;
mod boarding;
mod cargo;
mod chart;
mod damage;
mod describe;
mod event;
mod exploring;
mod fault;
mod gunnery;
mod hex;
mod intentions;
mod labels;
mod legal;
mod muster;
mod narration;
mod notation;
mod odds;
mod painting;
mod position;
mod reach;
mod roster;
mod sailing;
mod scenario;
mod strategy;
mod turn;
mod words;

pub use action::{Action, Course, Finish, Load, Pick, Spoils, Trade};
pub use cargo::{Cargo, Coin, Crew, Item, Role};
pub use chart::{Chart, Island, IslandId, Terrain};
pub use event::{Event, Fight, GunRoll, Sighting, Store, Strength};
pub use hex::{Facing, Hex, NotAHex, Pose};
pub use muster::FLEET_POINTS;
pub use position::{Deeds, Ending, Flag, FollowUp, Phase, Position, Ship, Shore};
pub use roster::{BaseMove, Cannon, Design, Keyword, Nation, Range, ShipId, ShipSet};

use self::fault::{Fault, require};
use crate::any::{BuiltIn, Title, erased};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::Dice;
use crate::game::{Game, Lineup, Log, Outcome, Rulebook, Seat, Seats, Status, Turn};

pub static TITLE: Title = Title {
    id: "pirates",
    name: "Pirates",
    blurb: "Two fleets race for buried gold on a hex sea, with broadsides and boarding",
    primer: include_str!("../../../rulebooks/pirates-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/pirates.md")),
    rules_version: 1,
    verbs: notation::VERBS,
    scenarios: &[
        BuiltIn {
            id: "open-water",
            blurb: "four islands and sea room to spare",
            text: include_str!("../../../scenarios/pirates/open-water.toml"),
        },
        BuiltIn {
            id: "the-teeth",
            blurb: "a smaller sea, split by reefs",
            text: include_str!("../../../scenarios/pirates/the-teeth.toml"),
        },
    ],
    variants: &[],
    loader: erased::load::<Pirates>,
};

#[derive(Clone, Debug)]
pub struct Pirates {
    name: String,
    lineup: Lineup,
    rounds: u16,
    gold_to_win: u16,
    total_gold: u16,
    chart: Chart,
    opening: Position,
}

impl Pirates {
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// The gold at home that wins at once (rule 36).
    pub fn gold_to_win(&self) -> u16 {
        self.gold_to_win
    }
}

impl Game for Pirates {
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
        let too_short = "Neither side can win: no ship can fetch gold home in under 4 rounds. Raise rounds.";
        Vec::from_iter((self.opening.ships.is_empty() && self.rounds < 4).then(|| too_short.to_owned()))
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let mut at = self.opening.clone();
        at.roll_for_first(dice, log);
        self.advance(&mut at, dice, log);
        at
    }

    fn status(&self, at: &Position) -> Status {
        match at.phase {
            Phase::Over(ending) => Status::Over(Outcome { winner: at.leader().map(Flag::side), how: ending.how() }),
            _ => Status::Waiting(Seats::one(at.decider().seat())),
        }
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.active.side() }
    }

    fn awaits_reaction(&self, at: &Position) -> bool {
        at.decider() != at.active
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if seat == at.decider().seat() {
            self.list_actions(at, into);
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
        let decider = at.decider();
        let verdict = require(seat == decider.seat(), Fault::NotYourTurn(decider));
        verdict.and_then(|()| self.perform(at, action, dice, log)).map_err(|fault| self.refuse(at, action, fault))
    }
}

impl crate::game::Offering for Pirates {}
