//! Land on Fire, from the Midas Intelligence blog: generals put down a rebellion while invaders land behind it.
//!
//! Rule numbers in this module are those of `rulebooks/land-on-fire.md`.

mod action;
mod cards;
mod check;
mod deeds;
mod describe;
mod event;
mod forces;
mod labels;
mod legal;
mod map;
mod narration;
mod notation;
mod odds;
mod position;
mod refusal;
mod rising;
mod roster;
mod scenario;
mod standing;
mod strategy;
mod turn;

pub use action::{Action, Deed};
pub use cards::{Asset, AssetEffect, Card, EventCard, EventEffect};
pub use event::{Activation, Cause, Event, Hardship, Muster, Rising, Volley, Weather};
pub use forces::{Abilities, Colour, Faction, General, Invader, Words};
pub use map::{Location, Map, Region, Shore, Town};
pub use position::{Army, Ending, Invasion, Phase, Position, Site};
pub use roster::{AssetId, EventCardId, FactionId, GeneralId, Id, InvaderId, RegionId, Roster, Tally, TownId};
pub use standing::{Attack, Unrest};

use crate::any::{BuiltIn, Title, erased};
use crate::computer::{Level, Playout};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::Dice;
use crate::game::{Game, Lineup, Log, Outcome, Rulebook, Seat, Side, Status, Turn};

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
    verbs: notation::VERBS,
    scenarios: &[
        ireland!("standard", "Ireland in 1796, with 3 risings a turn"),
        ireland!("easy", "2 risings a turn, and weaker French"),
        ireland!("hard", "4 risings a turn"),
    ],
    variants: &[],
    loader: erased::load::<LandOnFire>,
};

/// The side of every seat.
pub const GOVERNMENT: Side = Side(0);
/// The rebels and invaders, whom the rules run.
pub const ENEMY: Side = Side(1);

/// The bands that fill a town (rule 26).
pub const FULL_TOWN: u8 = 4;
/// The bands that take the capital (rule 2).
pub const CAPITAL_FALLS: u8 = 5;
/// The most assets that a general may hold (rule 20).
pub const FULL_HAND: u8 = 10;
/// The bands that cost a general a regiment if he ends the turn among them (rule 18).
pub const HARASSING_BANDS: u8 = 3;

#[derive(Clone, Debug)]
pub struct LandOnFire {
    name: String,
    lineup: Lineup,
    words: Words,
    map: Map,
    factions: Roster<FactionId, Faction>,
    generals: Roster<GeneralId, General>,
    invaders: Roster<InvaderId, Invader>,
    assets: Roster<AssetId, Asset>,
    event_cards: Roster<EventCardId, EventCard>,
    opening: Vec<Wave>,
    base_risings: u8,
    pillage_limit: u8,
}

/// A part of the set-up: so many different towns, with so many bands in each (rule 3).
#[derive(Clone, Copy, Debug)]
struct Wave {
    towns: u8,
    bands: u8,
}

impl LandOnFire {
    pub fn words(&self) -> &Words {
        &self.words
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn factions(&self) -> &Roster<FactionId, Faction> {
        &self.factions
    }

    pub fn generals(&self) -> &Roster<GeneralId, General> {
        &self.generals
    }

    /// In the order that they land.
    pub fn invaders(&self) -> &Roster<InvaderId, Invader> {
        &self.invaders
    }

    pub fn assets(&self) -> &Roster<AssetId, Asset> {
        &self.assets
    }

    pub fn event_cards(&self) -> &Roster<EventCardId, EventCard> {
        &self.event_cards
    }

    /// The number of pillaged towns that loses the game (rule 2).
    pub fn pillage_limit(&self) -> u8 {
        self.pillage_limit
    }

    fn town_name(&self, town: TownId) -> &str {
        &self.map[town].name
    }

    fn capital_name(&self) -> &str {
        self.town_name(self.map.capital())
    }
}

impl Game for LandOnFire {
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
        const TRIALS: u64 = 60;
        let players = vec![Level::Easy; self.lineup.sides.len()];
        let is_won = |seed| Playout::of(self, &players, seed).outcome.winner == Some(self.lineup.seats[0].side);
        let hopeless = format!(
            "It may be impossible to win: the computer lost all {TRIALS} trial games. Lower risings or \
             invader_strengths, or give the generals more regiments."
        );
        Vec::from_iter((!(0..TRIALS).any(is_won)).then_some(hopeless))
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        self.set_up(dice, log)
    }

    fn status(&self, at: &Position) -> Status {
        match at.phase {
            Phase::Over(ending) => {
                let winner = if ending == Ending::InvasionsDefeated { GOVERNMENT } else { ENEMY };
                Status::Over(Outcome { winner: Some(winner), how: ending.how() })
            }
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
        self.check(at, seat.into(), action)?;
        let ending = self.carry_out(at, seat.into(), action, dice, log).break_value();
        if let Some(ending) = ending {
            at.phase = Phase::Over(ending);
            log.record(|| Event::Ended { ending });
        }
        Ok(())
    }
}

impl crate::game::Offering for LandOnFire {}
