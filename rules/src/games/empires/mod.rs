//! America and Privateers, from a supplement to Empires in Arms: a war on trade, and the struggle for North America.
//!
//! Rule numbers in this module are those of `rulebooks/empires.md`.

mod action;
mod afloat;
mod ashore;
mod battle;
mod chart;
mod check;
mod event;
mod legal;
mod nations;
mod notation;
mod play;
mod politics;
mod position;
mod roster;
mod rule;
mod scenario;
mod strategy;
mod units;
mod wealth;
mod words;

use serde::Deserialize;

pub use action::{Action, Load, Party, Passage, PeaceStep};
pub use afloat::Access;
pub use chart::{Chart, LonLat, Minor, Port, Province, Region, Route, Sea, Tenure, Trade};
pub use event::{Account, Army, Broadside, Cause, Event, Fortune, Hit, Ledger, Movement, Score};
pub use nations::{Capacity, Commission, Dominance, Formation, Homeland, Leader, Morale, Nation, Player, Ratings};
pub use politics::{Bargain, Policy, Square};
pub use position::{
    Berth, Build, Corps, Ending, Fleet, Force, Ground, Holding, Losses, March, Mission, Omen, Position, Posting, Power,
    Privateer, Purse, Relation, Site, Stance, Station, Vessel,
};
pub use roster::{
    CorpsId, FleetId, Id, LeaderId, MinorId, NationId, PortId, PrivateerId, ProvinceId, Roster, RouteId, SeaId, Set,
    TradeId,
};
pub use units::{Price, Unit, Units};

use crate::any::{BuiltIn, Title, erased};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::Dice;
use crate::game::{Game, Lineup, Log, Outcome, Rulebook, Seat, Side, Status, Turn};
use play::Play;

/// A built-in scenario is its own file, followed by the nations and the map that all share.
macro_rules! built_in {
    ($id:literal, $blurb:literal) => {
        BuiltIn {
            id: $id,
            blurb: $blurb,
            text: concat!(
                include_str!(concat!("../../../scenarios/empires/", $id, ".toml")),
                include_str!("../../../scenarios/empires/shared/nations.toml"),
                include_str!("../../../scenarios/empires/shared/world.toml"),
            ),
        }
    };
}

pub static TITLE: Title = Title {
    id: "empires",
    name: "America and Privateers",
    blurb: "Raid the world's trade and fight for North America, with two to four powers",
    primer: include_str!("../../../rulebooks/empires-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/empires.md")),
    rules_version: 1,
    verbs: notation::VERBS,
    scenarios: &[
        built_in!("trade-war", "USA and Britain at sea, 8 turns"),
        built_in!("war-of-1812", "USA and Britain by land and sea, 12 turns"),
        built_in!("campaign", "four powers from 1789 to 1815, up to 108 turns"),
        built_in!("trade-war-3", "Trade War for USA, Britain and France"),
        built_in!("trade-war-4", "Trade War for all four powers"),
        built_in!("usa-spain", "Trade War for USA and Spain"),
        built_in!("usa-france", "Trade War for USA and France"),
        built_in!("britain-spain", "Trade War for Britain and Spain"),
        built_in!("britain-france", "Trade War for Britain and France"),
        built_in!("spain-france", "Trade War for Spain and France"),
        built_in!("usa-britain-spain", "Trade War for USA, Britain and Spain"),
        built_in!("usa-spain-france", "Trade War for USA, Spain and France"),
        built_in!("britain-spain-france", "Trade War for Britain, Spain and France"),
    ],
    variants: &[],
    loader: erased::load::<Empires>,
};

pub const MOST_SIDES: usize = 4;
/// The privateers that a side may have afloat and building (rule 19).
pub const MOST_PRIVATEERS: usize = 6;
/// The boxes in a move (rule 7).
pub const SAILING_RANGE: u8 = 3;
/// The fewest ships that a transfer may leave in a fleet (rule 21).
const SMALLEST_FLEET: u16 = 3;
/// The most that one order sends to a colony, which keeps its menu to one page (rule 23).
const LARGEST_GIFT: u8 = 40;
/// Rule 26.
const DEPOT_PRICE: u16 = 1;
/// The political points that a declaration costs (rule 35).
const PRICE_OF_WAR: i8 = 3;
/// The turns for which a peace binds, and the turns of war after which one may be imposed (rule 36).
const TRUCE_TURNS: u16 = 6;
const WEARY_TURNS: u16 = 8;
/// Rule 37.
const COURTING_PRICE: u16 = 5;

/// Which of the rules are in play, and how the game is won (rules 1 to 3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// The sea alone, for money and glory.
    Trade,
    /// Land and politics too, in a war that never ends.
    War,
    /// War, peace and minor states too, in a race to a goal.
    Campaign,
}

/// A quarter of a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    /// From 1 to 4.
    pub quarter: u8,
}

#[derive(Clone, Debug)]
pub struct Empires {
    name: String,
    contest: Contest,
    lineup: Lineup,
    first_year: u16,
    turns: u16,
    /// The year in which each phase of the composition tables starts.
    phases: Vec<u16>,
    turn_order: Vec<Side>,
    march_order: Vec<Side>,
    chart: Chart,
    nations: Roster<NationId, Nation>,
    players: Roster<Side, Player>,
    commissions: Roster<PrivateerId, Commission>,
    fleets: Roster<FleetId, Formation>,
    corps: Roster<CorpsId, Formation>,
    leaders: Roster<LeaderId, Leader>,
    /// The position before the first quarter begins.
    opening: Position,
}

impl Empires {
    pub fn contest(&self) -> Contest {
        self.contest
    }

    /// Whether provinces, troops and politics are in play.
    pub fn has_land(&self) -> bool {
        self.contest != Contest::Trade
    }

    /// The last round.
    pub fn turns(&self) -> u16 {
        self.turns
    }

    pub fn date(&self, round: u16) -> Date {
        let elapsed = round.saturating_sub(1);
        Date { year: self.first_year + elapsed / 4, quarter: (elapsed % 4) as u8 + 1 }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Powers and colonies, with those that are absent.
    pub fn nations(&self) -> &Roster<NationId, Nation> {
        &self.nations
    }

    pub fn players(&self) -> &Roster<Side, Player> {
        &self.players
    }

    /// The name and side of each privateer.
    pub fn commissions(&self) -> &Roster<PrivateerId, Commission> {
        &self.commissions
    }

    pub fn fleets(&self) -> &Roster<FleetId, Formation> {
        &self.fleets
    }

    pub fn corps(&self) -> &Roster<CorpsId, Formation> {
        &self.corps
    }

    pub fn leaders(&self) -> &Roster<LeaderId, Leader> {
        &self.leaders
    }

    pub fn formation(&self, force: Force) -> &Formation {
        match force {
            Force::Fleet(id) => &self.fleets[id],
            Force::Corps(id) => &self.corps[id],
        }
    }

    /// What a corps or fleet holds in this phase; `None` if it is not yet to be had.
    pub fn capacity(&self, at: &Position, force: Force) -> Option<Capacity> {
        let year = self.date(at.round).year;
        let phase = self.phases.iter().rposition(|&start| start <= year).unwrap_or_default();
        self.formation(force).capacities[phase]
    }

    /// The nation of a side itself, as against its colonies.
    fn power(&self, side: Side) -> &Nation {
        &self.nations[self.players[side].nation]
    }

    fn enemies<'a>(&self, at: &'a Position, side: Side) -> impl Iterator<Item = Side> + Clone + use<'a> {
        self.players.ids().filter(move |&other| at.at_war(side, other))
    }
}

impl Game for Empires {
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

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let mut at = self.opening.clone();
        Play { game: self, at: &mut at, dice, log }.begin_quarter();
        at
    }

    fn status(&self, at: &Position) -> Status {
        let Some(Ending { winner, by_goal }) = at.ending else { return Status::Waiting(Seat(at.to_act.0).into()) };
        let how = match self.contest {
            _ if by_goal => "goal reached",
            _ if winner.is_none() => "level at the end",
            Contest::Trade => "most money and glory",
            Contest::War => "most victory points",
            Contest::Campaign => "nearest to its goal",
        };
        Status::Over(Outcome { winner, how })
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.to_act }
    }

    fn legal(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if self.status(at).waiting().contains(seat) {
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
        if !self.status(at).waiting().contains(seat) {
            return Err(Illegal::by_rule(rule::TURN, "Orders are given in your own turn. Wait for it."));
        }
        self.check::<Illegal>(at, action)?;
        Play { game: self, at, dice, log }.carry_out(action);
        Ok(())
    }
}

impl crate::game::Offering for Empires {}
