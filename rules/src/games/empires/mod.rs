//! America and Privateers, from a supplement to Empires in Arms: a war on trade, and the struggle for North America.
//!
//! Rule numbers in this module are those of `rulebooks/empires.md`.

mod action;
mod board;
mod built_ins;
mod check;
mod computer;
mod event;
mod fault;
mod game;
mod legal;
mod offers;
mod planning;
mod play;
mod position;
mod queries;
mod scenario;
mod text;

pub use action::{Action, Load, Party, Passage, PeaceStep};
pub use board::chart::{Chart, LonLat, Minor, Port, Province, Region, Route, Sea, Tenure, Trade};
pub use board::ids::{
    CorpsId, FleetId, LeaderId, MinorId, NationId, PortId, PrivateerId, ProvinceId, RouteId, SeaId, Set, TradeId,
};
pub use board::nations::{
    Capacity, Commission, Dominance, Formation, Homeland, Leader, Morale, Nation, Player, Ratings,
};
pub use board::numbers::{MOST_PRIVATEERS, MOST_SIDES, SAILING_RANGE};
pub use board::politics::{Bargain, Policy, Square};
pub use board::units::{Price, Unit, Units};
#[doc(hidden)]
pub use computer::{FEATURE_VERSION, Projection};
pub use event::{Account, Army, Broadside, Cause, Event, Fortune, Hit, Ledger, Movement, Score};
pub use game::{Contest, Date, Empires};
pub use offers::recipient::Recipient;
pub use position::{
    Berth, Build, Corps, Ending, Fleet, Force, Ground, Holding, Losses, March, Mission, Omen, Position, Posting, Power,
    Privateer, Purse, Relation, Site, Stance, Station, Vessel,
};
pub use queries::sea::Access;

pub use crate::kit::ids::{Id, Roster};

use crate::any::{Title, erased};
use crate::computer::learning::{Model, Trained};
use crate::computer::{Effort, Strategy};
use crate::errors::{Illegal, Misread, ScenarioError};
use crate::game::dice::{Dice, Roll};
use crate::game::{
    Game, Line, Lineup, Listing, Log, Narration, Notation, Odds, Order, Outcome, Piece, Reacting, Rulebook, Seat,
    Section, Side, Status, Turn, Weight,
};
use play::context::Play;

pub static TITLE: Title = Title {
    id: "empires",
    name: "America and Privateers",
    blurb: "Raid the world's trade and fight for North America, with two to four powers",
    primer: include_str!("../../../rulebooks/empires-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/empires.md")),
    rules_version: 2,
    verbs: text::notation::verbs::VERBS,
    scenarios: built_ins::ALL,
    variants: built_ins::VARIANTS,
    tutorial: include_str!("../../../tutorials/empires.toml"),
    reaction_kinds: Empires::KINDS,
    loader: erased::load::<Empires>,
};

impl Game for Empires {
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

    fn under_earlier_rules(&self, version: u32) -> Option<Self> {
        (version == 1).then(|| Self { is_corrected: false, ..self.clone() })
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let mut at = self.opening.clone();
        Play { game: self, at: &mut at, dice, log }.begin_quarter();
        at
    }

    fn status(&self, at: &Position) -> Status {
        match at.ending {
            Some(ending) => Status::Over(Outcome { winner: ending.winner, how: self.how_it_ended(ending) }),
            None => Status::Waiting(Seat(at.to_act.0).into()),
        }
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.to_act }
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if at.awaits(seat) {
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
        self.check(at, seat, action).map_err(|fault| self.refusal(at, fault))?;
        Play { game: self, at, dice, log }.take(action);
        Ok(())
    }
}

impl Notation for Empires {
    fn write(&self, _: &Position, action: Action) -> Order {
        self.order_for(action)
    }

    fn read(&self, at: &Position, seat: Seat, order: &Order) -> Result<Action, Misread> {
        self.action_for(at, Side(seat.0), order)
    }
}

impl Narration for Empires {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }

    fn weight(&self, event: &Event) -> Weight {
        self.weight_of(event)
    }

    fn briefing(&self, at: &Position, seat: Seat, recent: &[&Event]) -> Vec<Line> {
        self.briefing_lines(at, Side(seat.0), recent)
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        self.lucky_dice(event)
    }

    fn prompt(&self, at: &Position, seat: Seat) -> String {
        self.prompt_words(at, Side(seat.0))
    }

    fn score_line(&self, at: &Position) -> String {
        self.score_words(at)
    }

    fn describe(&self, at: &Position) -> Vec<Section> {
        self.listings(at).into_iter().map(Section::from).collect()
    }

    fn listings(&self, at: &Position) -> Vec<Listing> {
        self.sections(at)
    }

    fn summarise(&self, at: &Position) -> String {
        self.outline(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        self.list_pieces(at)
    }

    fn label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        self.option_label(at, action, option)
    }
}

impl Strategy for Empires {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        self.evaluation(at, side)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, Side(seat.0), into);
    }

    fn beginners_candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        self.list_beginners_candidates(at, Side(seat.0), into);
    }

    fn effort(&self) -> Effort {
        computer::weights::EFFORT
    }

    fn overlooks_on(&self) -> u8 {
        4
    }

    fn trained(&self) -> Option<Trained<'static>> {
        self.is_like_training().then(|| self.trained_net())
    }

    fn fitted_chances(&self, at: &Position) -> Option<Vec<f32>> {
        Some(self.projected_chances(at))
    }

    fn tuned(&self) -> Option<Self> {
        self.with_built_in_tuning()
    }

    fn model(&self) -> impl Model<Game = Self> {
        computer::QuestionByQuestion(self)
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.odds_of(at, action)
    }
}
