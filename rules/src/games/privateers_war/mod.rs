//! Privateer's War, by Ross Macfarlane: a raid on the coast of Nova Scotia.
//!
//! Rule numbers in this module are those of `rulebooks/privateers-war.md`.

mod action;
mod board;
mod check;
mod combat;
mod describe;
mod event;
mod legal;
mod narration;
mod notation;
mod odds;
mod painting;
mod position;
mod retreat;
mod scenario;
mod strategy;
mod turn;
mod warnings;

pub use action::{Action, Goal, Reinforcement, Squad};
pub use board::{Area, AreaId, Board, Edge, Terrain};
pub use event::{Duel, DuelResult, Event, Hand, Loss, Spot};
pub use position::{Berth, Ending, Force, Party, Phase, Place, Position, Retreat, Site, Stack, Vessel, VesselId};

use crate::any::{BuiltIn, Title, erased};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::Dice;
use crate::game::{Game, Lineup, Log, Outcome, Rulebook, Seat, Seats, Status, Turn};

pub static TITLE: Title = Title {
    id: "privateers-war",
    name: "Privateer's War",
    blurb: "Two sloops raid a Nova Scotia town; the Loyalists must hold it",
    primer: include_str!("../../../rulebooks/privateers-war-primer.md"),
    rulebook: Rulebook(include_str!("../../../rulebooks/privateers-war.md")),
    rules_version: 1,
    verbs: notation::VERBS,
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
    ],
    variants: &[],
    loader: erased::load::<PrivateersWar>,
};

/// The score at which the Privateers win (rule 27).
pub const WINNING_SCORE: i16 = 4;

#[derive(Clone, Debug)]
pub struct PrivateersWar {
    name: String,
    lineup: Lineup,
    rounds: u16,
    board: Board,
    chart: strategy::Chart,
    sloop_names: Vec<String>,
    starting_privateers: u8,
    opening: Position,
}

impl PrivateersWar {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    pub fn starting_privateers(&self) -> u8 {
        self.starting_privateers
    }

    /// The raid is over once this many privateers are lost (rule 26).
    pub fn breaking_losses(&self) -> u8 {
        self.starting_privateers / 2 + 1
    }

    pub fn vessel_name(&self, vessel: VesselId) -> &str {
        self.sloop_names.get(usize::from(vessel.0)).map_or(scenario::BOAT_NAME, String::as_str)
    }

    pub fn place_name(&self, place: Place) -> &str {
        match place {
            Place::Area(area) => &self.board[area].name,
            Place::Vessel(vessel) => self.vessel_name(vessel),
        }
    }

    /// Whether the battery is manned and unspiked (rule 7).
    pub fn battery_is_live(&self, at: &Position) -> bool {
        !at.spiked && self.board.blockhouse().is_some_and(|blockhouse| at[blockhouse].all.soldiers() > 0)
    }

    fn battery_bars(&self, at: &Position, vessel: VesselId, sea: AreaId) -> bool {
        vessel.is_sloop() && self.board[sea].under_battery && self.battery_is_live(at)
    }

    /// An area next to `area` with soldiers, ashore or afloat, who prevent plundering and spiking (rule 21).
    fn watched_from(&self, at: &Position, area: AreaId) -> Option<AreaId> {
        let (area, boat) = (&self.board[area], &at[VesselId::BOAT]);
        let ashore = area.land.iter().copied().find(|&next| at[next].all.soldiers() > 0);
        ashore.or_else(|| boat.area().filter(|sea| boat.hold.all.soldiers() > 0 && area.sea.contains(sea)))
    }
}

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
        self.doubts()
    }

    fn start(&self, _: &mut impl Dice, _: &mut impl Log<Event>) -> Position {
        self.opening.clone()
    }

    fn status(&self, at: &Position) -> Status {
        match at.phase {
            Phase::Over(ending) => {
                let winner = match at.score() {
                    WINNING_SCORE.. => Some(Force::Privateers.side()),
                    1.. => None,
                    _ => Some(Force::Loyalists.side()),
                };
                Status::Over(Outcome { winner, how: ending.how() })
            }
            _ => Status::Waiting(Seats::one(at.decider().seat())),
        }
    }

    fn turn(&self, at: &Position) -> Turn {
        Turn { round: at.round, side: at.active.side() }
    }

    fn awaits_reaction(&self, at: &Position) -> bool {
        matches!(at.phase, Phase::Retreating(_))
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
        self.check(at, seat, action)?;
        self.carry_out(at, action, dice, log);
        Ok(())
    }
}

impl crate::game::Offering for PrivateersWar {}
