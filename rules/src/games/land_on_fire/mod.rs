//! Land on Fire, from the Midas Intelligence blog: generals put down a rebellion while invaders land behind it.
//!
//! Rule numbers in this module are those of `rulebooks/land-on-fire.md`.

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

pub use self::offers::GENERAL;
pub use action::{Action, Command};
pub use board::{
    Abilities, Asset, AssetEffect, AssetId, CAPITAL_FALLS, Card, CounterColour, ENEMY, EventCard, EventCardId,
    EventEffect, FULL_HAND, FULL_TOWN, Faction, FactionId, GOVERNMENT, General, GeneralId, HARASSING_BANDS, Invader,
    InvaderId, LandOnFire, Location, Map, PartyNames, Region, RegionId, Shore, Tally, Town, TownId,
};
#[doc(hidden)]
pub use computer::FEATURE_VERSION;
pub use event::{Activation, BandGroup, Cause, Event, Link, Overflow, Rising, Volley, Weather};
pub use position::{Army, AttritionCause, DicePool, Ending, Invasion, Phase, Position, TownState, Unrest};

use crate::any::{BuiltIn, Title, erased};
use crate::computer::learning::{HandShares, Model, Trained};
use crate::computer::{Effort, Strategy};
use crate::errors::{Illegal, Misread, ScenarioError};
use crate::game::dice::{Dice, Roll};
use crate::game::{
    Actor, ActorId, Attack, Game, Line, Lineup, Listing, Log, Narration, Notation, Odds, Offering, Order, Outcome,
    Piece, Proposal, Reacting, Rulebook, Seat, Section, Side, Status, Turn, Weight,
};
pub use crate::kit::ids::{Id, Roster};

/// A built-in scenario is the few lines of its difficulty, followed by the one description of Ireland and its coast.
macro_rules! ireland {
    ($difficulty:literal, $blurb:literal) => {
        BuiltIn {
            id: $difficulty,
            blurb: $blurb,
            text: concat!(
                include_str!(concat!("../../../scenarios/land-on-fire/difficulty/", $difficulty, ".toml")),
                include_str!("../../../scenarios/land-on-fire/ireland.toml"),
                include_str!("../../../scenarios/land-on-fire/coast.toml"),
            ),
        }
    };
}

pub static TITLE: Title = Title {
    id: "land-on-fire",
    name: "Land on Fire",
    blurb: "Hold Ireland against rebellion and three French landings, alone or with up to three friends",
    primer: include_str!("../../../rulebooks/land-on-fire-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/land-on-fire.md")),
    rules_version: 1,
    verbs: text::notation::VERBS,
    scenarios: &[
        ireland!("standard", "Ireland in 1796, with 2 risings a turn"),
        ireland!("easy", "1 rising a turn, and weaker French"),
        ireland!("hard", "3 risings a turn"),
    ],
    variants: &[],
    tutorial: include_str!("../../../tutorials/land-on-fire.toml"),
    reaction_kinds: LandOnFire::KINDS,
    loader: erased::load::<LandOnFire>,
};

impl Game for LandOnFire {
    type Position = Position;
    type Action = Action;
    type Event = Event;

    fn from_toml(text: &str) -> Result<Self, ScenarioError> {
        scenario::file::read(text)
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

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        self.set_up(dice, log)
    }

    fn status(&self, at: &Position) -> Status {
        match at.phase {
            Phase::Over(ending) => Status::Over(Outcome { winner: Some(ending.winner()), how: ending.how() }),
            _ => Status::Waiting(at.awaited().map(GeneralId::seat).collect()),
        }
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: GOVERNMENT }
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_actions(at, seat.into(), into);
    }

    fn apply(
        &self,
        at: &mut Position,
        seat: Seat,
        action: Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Result<(), Illegal> {
        let own = GeneralId::from(seat);
        self.check(at, own, action).map_err(|fault| self.refusal(at, action.general(own), fault))?;
        self.carry_out(at, own, action, dice, log);
        Ok(())
    }
}

impl Notation for LandOnFire {
    fn write(&self, at: &Position, action: Action) -> Order {
        self.write_order(at, action)
    }

    fn read(&self, at: &Position, seat: Seat, order: &Order) -> Result<Action, Misread> {
        self.read_order(at, seat, order)
    }

    fn seat_named(&self, order: &Order) -> Option<Seat> {
        self.general_named(order).map(GeneralId::seat)
    }
}

impl Narration for LandOnFire {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn weight(&self, event: &Event) -> Weight {
        text::story::weight(event)
    }

    fn briefing(&self, at: &Position, _: Seat, _: &[&Event]) -> Vec<Line> {
        self.briefing_lines(at)
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        text::story::luck(event)
    }

    fn prompt(&self, at: &Position, seat: Seat) -> String {
        self.prompt_words(at, seat.into())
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
        self.summary(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        self.list_pieces(at)
    }

    fn label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        self.label_words(at, action, option)
    }
}

impl Strategy for LandOnFire {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        self.prospects(at, side)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, seat.into(), into);
    }

    fn effort(&self) -> Effort {
        Effort { iterations: 240, ..Effort::USUAL }
    }

    fn overlooks_on(&self) -> u8 {
        4
    }

    fn trained(&self) -> Option<Trained<'static>> {
        self.is_like_training().then(computer::trained)
    }

    fn hand_shares(&self) -> Option<HandShares> {
        Some(computer::HAND_SHARES)
    }

    fn model(&self) -> impl Model<Game = Self> {
        computer::GeneralByGeneral::of(self)
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.action_odds(at, action)
    }
}

impl Offering for LandOnFire {
    fn actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        Vec::from_iter(self.general_as_actor(at, seat.into()))
    }

    fn actor_of(&self, _: &Position, _: Seat, action: Action) -> Option<ActorId> {
        (!self.is_pass(action)).then_some(offers::GENERAL)
    }

    fn propose(&self, at: &Position, seat: Seat, action: Action) -> Proposal<Action> {
        self.propose_action(at, seat.into(), action)
    }

    fn warning(&self, at: &Position, seat: Seat, actions: &[Action]) -> Option<String> {
        self.warning_of(at, seat.into(), actions).map(|warning| self.warning_words(at, seat.into(), warning))
    }

    fn interrupts(&self, event: &Event) -> bool {
        offers::interrupts(event)
    }

    fn attacks(&self, at: &Position) -> Vec<Attack> {
        self.list_attacks(at)
    }
}
