//! All that changes in a game. Its JSON is a released format.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Cannon, Cargo, Crew, Hex, IslandId, Item, Keyword, Pose, Role, ShipId, ShipSet};
use crate::game::{Seat, Side};

/// The movement of a ship that tows or rows (rules 26 and 29).
const CRAWL: u8 = 2;
const HELMSMAN_BONUS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    Red,
    Blue,
}

impl Flag {
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    #[must_use]
    pub fn enemy(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn id(self) -> &'static str {
        ["red", "blue"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Red", "Blue"][self as usize]
    }

    pub fn side(self) -> Side {
        Side(self as u8)
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub round: u16,
    /// Red's die and Blue's, which settled who goes first.
    pub opening_roll: [u8; 2],
    /// The side that goes first in every round.
    pub first: Flag,
    /// The side whose turn it is.
    pub active: Flag,
    pub phase: Phase,
    /// The ship in the midst of her turn, which an order to another ends (rule 6).
    pub current: Option<ShipId>,
    /// What the current ship may still do as part of the action that she has taken.
    pub follow_up: Option<FollowUp>,
    /// Every ship afloat.
    pub ships: Vec<Ship>,
    /// By [`IslandId`].
    pub islands: Vec<Shore>,
    /// The coins that no ship has found yet.
    pub bag: Cargo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The active side is choosing its fleet.
    Mustering,
    Ordering,
    /// `target` may return fire: before the attacker's shot if `fires_first`, and otherwise after it.
    ReturnFire {
        attacker: ShipId,
        target: ShipId,
        fires_first: bool,
    },
    Spoils {
        winner: ShipId,
        loser: ShipId,
    },
    FreeMove {
        ship: ShipId,
    },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FollowUp {
    /// Go on exploring: with another ship, or with `None` the island.
    Explore {
        partner: Option<ShipId>,
    },
    WeighAnchor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    GoldWon,
    AllGoldHome,
    FleetCrippled,
    LastRound,
}

impl Ending {
    pub fn how(self) -> &'static str {
        ["enough gold", "all gold home", "fleet crippled", "last round"][self as usize]
    }
}

/// What is on an island. The coins on a home island are its side's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shore {
    /// Whether its coins are still in the bag.
    pub unexplored: bool,
    pub store: Cargo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub id: ShipId,
    pub owner: Flag,
    /// Whether she began the game on the other side.
    pub prize: bool,
    pub pose: Pose,
    /// Those still standing.
    pub masts: u8,
    pub docked_at: Option<IslandId>,
    pub hold: Cargo,
    pub contacts: ShipSet,
    pub towing: Option<ShipId>,
    /// She sinks at the start of this side's next turn.
    pub scuttled_by: Option<Flag>,
    pub this_round: Deeds,
}

/// What a ship has done and undergone in a round. Only what she has is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deeds {
    /// She has taken her action.
    #[serde(skip_serializing_if = "is_default")]
    pub acted: bool,
    /// Her turn is over.
    #[serde(skip_serializing_if = "is_default")]
    pub finished: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fired: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub returned_fire: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rerolled: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub started_boarding: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub boarders_faced: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub tried_scuttling: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offered_free_move: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Ship {
    /// Whole and empty.
    pub(super) fn new(id: ShipId, owner: Flag, pose: Pose, docked_at: Option<IslandId>) -> Self {
        Self {
            id,
            owner,
            prize: false,
            pose,
            masts: id.design().masts(),
            docked_at,
            hold: Cargo::default(),
            contacts: ShipSet::default(),
            towing: None,
            scuttled_by: None,
            this_round: Deeds::default(),
        }
    }

    pub fn is_derelict(&self) -> bool {
        self.masts == 0
    }

    pub fn is_home(&self) -> bool {
        self.docked_at == Some(IslandId::home_of(self.owner))
    }

    pub fn is(&self, keyword: Keyword) -> bool {
        self.id.design().keyword == Some(keyword)
    }

    /// Whether one of the crew gives her his ability (rule 32).
    pub fn has(&self, role: Role) -> bool {
        !self.prize && self.hold.contains(Item::Crew(Crew { role, hired_by: self.owner }))
    }

    /// The cannons still standing.
    pub fn cannons(&self) -> impl Iterator<Item = Cannon> + use<> {
        self.id.design().cannons.iter().copied().take(self.masts.into())
    }

    /// Empty cargo spaces.
    pub fn room(&self) -> u8 {
        self.id.design().cargo_spaces.saturating_sub(self.hold.spaces())
    }

    /// The hexes of a move: 0 for a derelict with no oars.
    pub fn movement(&self) -> u8 {
        if self.is_derelict() {
            if self.is(Keyword::Galley) || self.has(Role::Oarsman) { CRAWL } else { 0 }
        } else if self.towing.is_some() {
            CRAWL
        } else {
            self.id.design().base_move.hexes() + if self.has(Role::Helmsman) { HELMSMAN_BONUS } else { 0 }
        }
    }

    /// Whether she can neither move nor repair.
    pub fn is_stranded(&self) -> bool {
        self.movement() == 0 && !self.has_means_to_repair()
    }

    /// Whether a mast could be repaired where she is (rule 27).
    pub(super) fn has_means_to_repair(&self) -> bool {
        self.is_home() || self.has(Role::Shipwright)
    }
}

impl Position {
    /// `None` if she is sunk or was never in the game.
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.id == id)
    }

    pub fn ship_at(&self, hex: Hex) -> Option<&Ship> {
        self.ships.iter().find(|ship| ship.pose.hex == hex)
    }

    pub fn fleet(&self, flag: Flag) -> impl Iterator<Item = &Ship> {
        self.ships.iter().filter(move |ship| ship.owner == flag)
    }

    /// The ship that has this one in tow.
    pub fn tower_of(&self, derelict: ShipId) -> Option<ShipId> {
        self.ships.iter().find(|ship| ship.towing == Some(derelict)).map(|ship| ship.id)
    }

    /// The gold that a side has at home.
    pub fn gold(&self, flag: Flag) -> u16 {
        self[IslandId::home_of(flag)].store.gold()
    }

    /// The side with more gold at home.
    pub fn leader(&self) -> Option<Flag> {
        Flag::ALL.into_iter().find(|&flag| self.gold(flag) > self.gold(flag.enemy()))
    }

    /// The side that must decide now.
    pub fn decider(&self) -> Flag {
        match self.phase {
            Phase::ReturnFire { target: ship, .. } | Phase::Spoils { winner: ship, .. } => self[ship].owner,
            _ => self.active,
        }
    }

    /// Ends every contact of a ship's (rule 18).
    pub(super) fn break_contacts(&mut self, id: ShipId) {
        self.ships.iter_mut().for_each(|ship| ship.contacts.remove(id));
        self[id].contacts = ShipSet::default();
    }
}

/// Panics unless she is afloat.
impl Index<ShipId> for Position {
    type Output = Ship;

    fn index(&self, id: ShipId) -> &Ship {
        self.ship(id).expect("the ship is afloat")
    }
}

impl IndexMut<ShipId> for Position {
    fn index_mut(&mut self, id: ShipId) -> &mut Ship {
        self.ships.iter_mut().find(|ship| ship.id == id).expect("the ship is afloat")
    }
}

impl Index<IslandId> for Position {
    type Output = Shore;

    fn index(&self, island: IslandId) -> &Shore {
        &self.islands[usize::from(island.0)]
    }
}

impl IndexMut<IslandId> for Position {
    fn index_mut(&mut self, island: IslandId) -> &mut Shore {
        &mut self.islands[usize::from(island.0)]
    }
}
