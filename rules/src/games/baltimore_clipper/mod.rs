//! Baltimore Clipper, from an Exploring Maryland lesson: a privateer hunts an escorted merchant ship.
//!
//! Rule numbers in this module are those of `rulebooks/baltimore-clipper.md`.

mod action;
mod board;
mod check;
mod computer;
mod event;
mod fault;
mod legal;
mod offers;
mod planning;
mod play;
mod position;
mod scenario;
mod text;

pub use action::{Action, Course};
pub use board::{BaltimoreClipper, Board, Die, Nation, Ship, Square};
pub use computer::FEATURE_VERSION;
pub use event::{Event, Shot};
pub use position::{Fate, Phase, Position};

use crate::any::{BuiltIn, Title, erased};
use crate::computer::learning::{Features, Trained};
use crate::computer::{Effort, Strategy};
use crate::errors::{Illegal, Misread, ScenarioError};
use crate::game::dice::{Dice, Roll};
use crate::game::{
    Actor, ActorId, Attack, Game, Line, Lineup, Listing, Log, Narration, Notation, Odds, Offering, Order, Piece,
    Proposal, Reacting, Rulebook, Seat, Section, Side, Status, Turn, Weight,
};

pub static TITLE: Title = Title {
    id: "baltimore-clipper",
    name: "Baltimore Clipper",
    blurb: "A five-minute chase: a swift privateer hunts a merchant ship and dodges her escort",
    primer: include_str!("../../../rulebooks/baltimore-clipper-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/baltimore-clipper.md")),
    rules_version: 1,
    verbs: text::notation::VERBS,
    scenarios: &[
        BuiltIn {
            id: "high-seas",
            blurb: "the lesson's encounter, on open water",
            text: include_str!("../../../scenarios/baltimore-clipper/high-seas.toml"),
        },
        BuiltIn {
            id: "broadsides",
            blurb: "shorter moves and heavier guns, so that the Clipper can fight the Navy",
            text: include_str!("../../../scenarios/baltimore-clipper/broadsides.toml"),
        },
    ],
    variants: &[],
    tutorial: include_str!("../../../tutorials/baltimore-clipper.toml"),
    reaction_kinds: BaltimoreClipper::KINDS,
    loader: erased::load::<BaltimoreClipper>,
};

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
        scenario::warnings(self)
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<Event>) -> Position {
        Position::opening()
    }

    fn status(&self, at: &Position) -> Status {
        at.status()
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.active.side() }
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_actions(at, seat, into);
    }

    fn apply(
        &self,
        at: &mut Position,
        seat: Seat,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Result<(), Illegal> {
        let checked = self.check(at, seat, action).map_err(|fault| self.refusal(at, fault))?;
        self.carry_out(at, checked, dice, log);
        Ok(())
    }
}

impl Notation for BaltimoreClipper {
    fn write(&self, at: &Position, action: Action) -> Order {
        self.write_order(at, action)
    }

    fn read(&self, at: &Position, _: Seat, order: &Order) -> Result<Action, Misread> {
        self.read_order(at, order)
    }
}

impl Narration for BaltimoreClipper {
    fn narrate(&self, event: &Event) -> Option<String> {
        Some(text::story::tell(event))
    }

    fn weight(&self, event: &Event) -> Weight {
        text::story::weight(event)
    }

    fn briefing(&self, at: &Position, _: Seat, _: &[&Event]) -> Vec<Line> {
        self.briefing_lines(at)
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        self.lucky_roll(event).into_iter().collect()
    }

    fn prompt(&self, at: &Position, _: Seat) -> String {
        self.prompt_words(at)
    }

    fn score_line(&self, at: &Position) -> String {
        self.score_words(at)
    }

    fn describe(&self, at: &Position) -> Vec<Section> {
        self.listings(at).into_iter().map(Section::from).collect()
    }

    fn listings(&self, at: &Position) -> Vec<Listing> {
        self.status_listings(at)
    }

    fn summarise(&self, at: &Position) -> String {
        self.summary_words(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        self.piece_list(at)
    }

    fn label(&self, at: &Position, action: Action, _: &str) -> Option<String> {
        self.choice_label(at, action)
    }
}

impl Strategy for BaltimoreClipper {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        self.evaluation(at, side)
    }

    fn is_pass(&self, _: Action) -> bool {
        false
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, seat, into);
    }

    fn effort(&self) -> Effort {
        computer::EFFORT
    }

    fn normal_iterations(&self) -> u32 {
        computer::NORMAL_ITERATIONS
    }

    fn trained(&self) -> Option<Trained<'static>> {
        self.is_like_training().then(computer::trained)
    }

    fn features(&self, at: &Position, into: &mut Features) {
        self.write_features(at, into);
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        (action == Action::Shoot).then(|| self.shot_odds(at, at.active))
    }
}

impl Offering for BaltimoreClipper {
    fn actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        self.list_actors(at, seat)
    }

    fn actor_of(&self, at: &Position, _: Seat, _: Action) -> Option<ActorId> {
        Some(at.actor())
    }

    fn propose(&self, at: &Position, _: Seat, action: Action) -> Proposal<Action> {
        self.proposal(at, vec![action])
    }

    fn warning(&self, at: &Position, _: Seat, actions: &[Action]) -> Option<String> {
        self.is_surrender(at, *actions.first()?).then(|| text::offers::SURRENDER_WARNING.to_owned())
    }

    fn rolls_at_hand_over(&self) -> bool {
        true
    }

    fn attacks(&self, at: &Position) -> Vec<Attack> {
        self.list_attacks(at)
    }
}
