//! Privateer's War, by Ross Macfarlane: a raid on the coast of Nova Scotia.
//!
//! Rule numbers in this module are those of `rulebooks/privateers-war.md`.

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
mod reactions;
mod scenario;
mod text;

pub use action::{Action, Destination, Squad};
pub use board::{Area, AreaId, Board, Edge, Force, Party, Place, PrivateersWar, Reinforcement, Terrain, VesselId};
pub use computer::FEATURE_VERSION;
pub use event::{Event, Location};
pub use offers::Group;
pub use play::WINNING_SCORE;
pub use position::{Berth, Phase, Position, Retreat, Stack};

use self::text::names::REACTIONS;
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
    id: "privateers-war",
    name: "Privateer's War",
    blurb: "Two sloops raid a Nova Scotia town; the Loyalists must hold it",
    primer: include_str!("../../../rulebooks/privateers-war-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/privateers-war.md")),
    rules_version: 1,
    verbs: text::notation::VERBS,
    scenarios: &[
        BuiltIn {
            id: "herring-cove",
            blurb: "a harbour town behind its battery",
            text: include_str!("../../../scenarios/privateers-war/herring-cove.toml"),
        },
        BuiltIn {
            id: "gull-island",
            blurb: "a short raid, for a first game",
            text: include_str!("../../../scenarios/privateers-war/gull-island.toml"),
        },
        BuiltIn {
            id: "salmon-river",
            blurb: "towns on both banks of a river mouth",
            text: include_str!("../../../scenarios/privateers-war/salmon-river.toml"),
        },
        BuiltIn {
            id: "even-herring-cove",
            blurb: "Herring Cove, made harder to raid, for practised players",
            text: include_str!("../../../scenarios/privateers-war/even-herring-cove.toml"),
        },
        BuiltIn {
            id: "even-gull-island",
            blurb: "Gull Island, made harder to raid, for practised players",
            text: include_str!("../../../scenarios/privateers-war/even-gull-island.toml"),
        },
        BuiltIn {
            id: "even-salmon-river",
            blurb: "Salmon River, made harder to raid, for practised players",
            text: include_str!("../../../scenarios/privateers-war/even-salmon-river.toml"),
        },
    ],
    variants: &[],
    tutorial: include_str!("../../../tutorials/privateers-war.toml"),
    reaction_kinds: PrivateersWar::KINDS,
    loader: erased::load::<PrivateersWar>,
};

impl Game for PrivateersWar {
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
        self.scenario_warnings()
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<Event>) -> Position {
        Position::opening(self)
    }

    fn status(&self, at: &Position) -> Status {
        at.status()
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.active.side() }
    }

    fn awaits_reaction(&self, at: &Position) -> bool {
        matches!(at.phase, Phase::Retreating(_))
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
        self.check(at, seat, action).map_err(|fault| self.refusal(at, fault))?;
        self.carry_out(at, action, dice, log);
        Ok(())
    }
}

impl Notation for PrivateersWar {
    fn write(&self, at: &Position, action: Action) -> Order {
        self.write_order(at, action)
    }

    fn read(&self, at: &Position, _: Seat, order: &Order) -> Result<Action, Misread> {
        self.read_order(at, order)
    }
}

impl Narration for PrivateersWar {
    const REACTIONS: Option<&'static str> = Some(REACTIONS);

    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn weight(&self, event: &Event) -> Weight {
        text::story::weight(event)
    }

    fn briefing(&self, at: &Position, seat: Seat, _: &[&Event]) -> Vec<Line> {
        self.briefing_lines(at, Force::of(seat))
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        event.rolls()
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

    fn label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        self.choice_label(at, action, option)
    }
}

impl Strategy for PrivateersWar {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        computer::evaluate(self, at, side)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, seat, into);
    }

    fn effort(&self) -> Effort {
        computer::EFFORT
    }

    fn overlooks_on(&self) -> u8 {
        4
    }

    fn amended(&self, at: &Position, chosen: Action) -> Action {
        self.rescue_before(at, chosen).unwrap_or(chosen)
    }

    /// A retreat is a free move, and may take men to a town or to their sloop, so a hit can do its target a favour.
    fn weighs_answers(&self) -> bool {
        true
    }

    fn whole_of(&self, at: &Position, action: Action) -> Option<Action> {
        action.by_whole_group(at)
    }

    fn joined(&self, at: &Position, first: Action, later: Action) -> Option<Action> {
        first.joined(later).filter(|&whole| self.check(at, at.decider().seat(), whole).is_ok())
    }

    fn trained(&self) -> Option<Trained<'static>> {
        self.is_like_training().then(computer::trained)
    }

    fn features(&self, at: &Position, into: &mut Features) {
        self.write_features(at, into);
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.forecast(at, action).map(|forecast| self.odds_words(&forecast))
    }
}

impl Offering for PrivateersWar {
    fn actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        self.list_actors(at, seat)
    }

    fn actor_of(&self, at: &Position, _: Seat, action: Action) -> Option<ActorId> {
        self.group_of(at, action).map(Group::id)
    }

    fn propose(&self, at: &Position, _: Seat, action: Action) -> Proposal<Action> {
        self.proposal(at, vec![action])
    }

    fn warning(&self, at: &Position, _: Seat, actions: &[Action]) -> Option<String> {
        self.warning_for(at, *actions.first()?).map(|warning| self.warning_words(&warning))
    }

    fn attacks(&self, at: &Position) -> Vec<Attack> {
        self.list_attacks(at)
    }
}
