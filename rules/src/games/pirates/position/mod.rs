//! All that changes in a game. Its JSON is a released format.

pub mod ship;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use self::ship::Ship;
use super::board::cargo::{Cargo, Role};
use super::board::chart::IslandId;
use super::board::flag::Flag;
use super::board::hex::Hex;
use super::board::roster::{Nation, ShipId, ShipSet};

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
    pub islands: Vec<IslandState>,
    /// The coins that no ship has found yet.
    pub bag: Cargo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The active side is choosing its fleet.
    #[serde(rename = "mustering")]
    ChoosingFleets,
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
    /// Go on exploring the island, and then weigh anchor.
    ExploreAndWeighAnchor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    GoldWon,
    AllGoldHome,
    FleetCrippled,
    LastRound,
}

/// What is on an island. The coins on a home island are its side's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IslandState {
    /// Whether its coins are still in the bag.
    pub unexplored: bool,
    pub store: Cargo,
}

/// Where coins and crew can be taken from or left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Store {
    Island(IslandId),
    Ship(ShipId),
}

impl Store {
    pub(crate) fn is_home(self) -> bool {
        matches!(self, Self::Island(island) if island.owner().is_some())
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
        self.ship_asked().map_or(self.active, |ship| self[ship].owner)
    }

    /// The ship that is offered return fire, spoils or a free move.
    pub fn ship_asked(&self) -> Option<ShipId> {
        match self.phase {
            Phase::ReturnFire { target: ship, .. } | Phase::Spoils { winner: ship, .. } | Phase::FreeMove { ship } => {
                Some(ship)
            }
            Phase::ChoosingFleets | Phase::Ordering | Phase::Over(_) => None,
        }
    }

    /// The active side's ships that have taken no action, and could take one.
    pub fn ships_waiting(&self) -> impl Iterator<Item = &Ship> {
        let is_able = |ship: &&Ship| self.tower_of(ship.id).is_none() && !ship.is_stranded();
        self.fleet(self.active).filter(|ship| ship.has_action_left()).filter(is_able)
    }

    /// Ends every contact of a ship's (rule 18).
    pub(crate) fn break_contacts(&mut self, id: ShipId) {
        self.ships.iter_mut().for_each(|ship| ship.contacts.remove(id));
        self[id].contacts = ShipSet::default();
    }

    /// What a side has spent, while the fleets are being chosen.
    pub fn points(&self, flag: Flag) -> u8 {
        self.fleet(flag).map(|ship| ship.id.design().points + ship.crew_points()).sum()
    }

    /// `None` while it has no ship of its own.
    pub fn nation(&self, flag: Flag) -> Option<Nation> {
        self.fleet(flag).find(|ship| !ship.prize).map(|ship| ship.id.nation())
    }

    /// Whether a hex has no ship in it but, perhaps, this one.
    pub(crate) fn is_clear_for(&self, hex: Hex, ship: ShipId) -> bool {
        self.ship_at(hex).is_none_or(|other| other.id == ship)
    }

    pub(crate) fn contents(&self, store: Store) -> Cargo {
        match store {
            Store::Island(island) => self[island].store,
            Store::Ship(ship) => self[ship].hold,
        }
    }

    pub(crate) fn contents_mut(&mut self, store: Store) -> &mut Cargo {
        match store {
            Store::Island(island) => &mut self[island].store,
            Store::Ship(ship) => &mut self[ship].hold,
        }
    }

    /// Whether returning fire would cost a ship the shot of a turn that she has yet to take.
    pub(crate) fn reply_spends_shot(&self, ship: &Ship) -> bool {
        ship.owner != self.first && !ship.has(Role::Captain)
    }

    pub(crate) fn may_follow_up(&self, ship: &Ship, follow_up: FollowUp) -> bool {
        let allows = |open| match open {
            FollowUp::ExploreAndWeighAnchor => !matches!(follow_up, FollowUp::Explore { partner: Some(_) }),
            only => only == follow_up,
        };
        self.current == Some(ship.id) && self.follow_up.is_some_and(allows)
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
    type Output = IslandState;

    fn index(&self, island: IslandId) -> &IslandState {
        &self.islands[usize::from(island.0)]
    }
}

impl IndexMut<IslandId> for Position {
    fn index_mut(&mut self, island: IslandId) -> &mut IslandState {
        &mut self.islands[usize::from(island.0)]
    }
}
