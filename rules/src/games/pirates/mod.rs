//! Pirates, on Alex Self's hex grid: two fleets race for buried gold, and fight over it.
//!
//! Rule numbers in this module are those of `rulebooks/pirates.md`.

mod action;
mod board;
mod check;
mod computer;
mod event;
mod fault;
mod game;
mod legal;
mod odds;
mod offers;
mod planning;
mod play;
mod position;
mod reactions;
mod scenario;
mod text;

pub use self::action::{Action, Course, Finish, Load, Pick, Spoils, Trade};
pub use self::board::cargo::{Cargo, Coin, Crew, Item, Role};
pub use self::board::chart::{Chart, Island, IslandId, Terrain};
pub use self::board::flag::Flag;
pub use self::board::hex::{Facing, Hex, NotAHex, Pose};
pub use self::board::roster::{BaseMove, Cannon, Design, Keyword, Nation, Range, ShipId, ShipSet};
pub use self::board::rulings::Rulings;
pub use self::check::fleets::FLEET_POINTS;
pub use self::computer::FEATURE_VERSION;
pub use self::event::{Event, Fight, GunRoll, ShipSnapshot, Strength};
pub use self::game::Pirates;
use self::odds::AttackChances;
use self::offers::warnings::Warning;
pub use self::position::ship::{RoundRecord, Ship};
pub use self::position::{Ending, FollowUp, IslandState, Phase, Position, Store};
use crate::any::{BuiltIn, Title, erased};
use crate::computer::learning::{Features, Trained};
use crate::computer::{Effort, Strategy};
use crate::errors::{Illegal, Misread, ScenarioError};
use crate::game::dice::{Dice, Roll};
use crate::game::{
    Actor, ActorId, Attack, Game, Line, Lineup, Listing, Log, Narration, Notation, Odds, Offering, Order, Outcome,
    Piece, Proposal, Reacting, Rulebook, Seat, Seats, Section, Side, Status, Turn, Weight,
};

pub static TITLE: Title = Title {
    id: "pirates",
    name: "Pirates",
    blurb: "Two fleets race for buried gold on a hex sea, with broadsides and boarding",
    primer: include_str!("../../../rulebooks/pirates-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/pirates.md")),
    rules_version: 2,
    verbs: text::verbs::VERBS,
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
        BuiltIn {
            id: "even-open-water",
            blurb: "for practised players: the side that sails second starts with some gold",
            text: include_str!("../../../scenarios/pirates/even-open-water.toml"),
        },
    ],
    variants: &[],
    tutorial: include_str!("../../../tutorials/pirates.toml"),
    reaction_kinds: Pirates::KINDS,
    loader: erased::load::<Pirates>,
};

impl Game for Pirates {
    type Position = Position;
    type Action = Action;
    type Event = Event;

    fn from_toml(text: &str) -> Result<Self, ScenarioError> {
        scenario::read_scenario(text)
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

    fn under_earlier_rules(&self, version: u32) -> Option<Self> {
        self.rulings.in_version(version).map(|rulings| Self { rulings, ..self.clone() })
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        self.set_up(dice, log)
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
        let checked = self.check(at, seat, action).map_err(|fault| self.refuse(at, action, fault))?;
        self.play(at, checked, dice, log);
        Ok(())
    }
}

impl Notation for Pirates {
    fn write(&self, at: &Position, action: Action) -> Order {
        self.write_order(at, action)
    }

    fn read(&self, at: &Position, _: Seat, order: &Order) -> Result<Action, Misread> {
        self.read_order(at, order)
    }

    fn intentions(&self, at: &Position, _: Seat, so_far: &Order) -> Vec<(String, Action)> {
        self.menu_shortcuts(at, so_far)
    }
}

impl Narration for Pirates {
    const REACTIONS: Option<&'static str> = Some(text::names::REACTIONS);

    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn weight(&self, event: &Event) -> Weight {
        event.weight()
    }

    fn briefing(&self, at: &Position, seat: Seat, _: &[&Event]) -> Vec<Line> {
        self.briefing_lines(at, seat)
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        event.luck()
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
        self.list_position(at)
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

impl Strategy for Pirates {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        self.winning_chance(at, side)
    }

    /// `/pass` is not one, as a shot may be waiting on it.
    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, _: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, into);
    }

    fn effort(&self) -> Effort {
        Effort { iterations: computer::weights::ITERATIONS, ..Effort::USUAL }
    }

    fn overlooks_on(&self) -> u8 {
        4
    }

    fn trained(&self) -> Option<Trained<'static>> {
        self.is_like_training().then(computer::trained)
    }

    fn features(&self, at: &Position, into: &mut Features) {
        self.write_features(at, into);
    }

    fn further_candidates(&self, at: &Position, _: Seat, into: &mut Vec<Action>) {
        self.list_further_candidates(at, into);
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.attack_chances(at, action).map(AttackChances::odds)
    }
}

impl Offering for Pirates {
    fn actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        self.list_actors(at, seat)
    }

    fn actor_of(&self, at: &Position, _: Seat, action: Action) -> Option<ActorId> {
        offers::actors::actor_of(at, action)
    }

    fn propose(&self, at: &Position, _: Seat, action: Action) -> Proposal<Action> {
        self.propose_one(at, action)
    }

    fn warning(&self, at: &Position, _: Seat, actions: &[Action]) -> Option<String> {
        actions.iter().find_map(|&action| Warning::of(at, action)).map(Warning::words)
    }

    fn automatic(&self, at: &Position, seat: Seat) -> Option<Action> {
        self.automatic_action(at, seat)
    }

    fn attacks(&self, at: &Position) -> Vec<Attack> {
        self.list_attacks(at)
    }
}
