//! What can happen. Events are stored, and hold all that the story and the map's marks need.

use serde::{Deserialize, Serialize};

use super::board::cargo::{Cargo, Coin, Crew, Role};
use super::board::chart::IslandId;
use super::board::flag::Flag;
use super::board::hex::{Facing, Hex, Pose};
use super::board::roster::{Nation, ShipId};
use super::position::ship::Ship;
use super::position::{Ending, Store};
use crate::game::Side;
use crate::game::dice::Roll;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Each pair of dice is Red's and then Blue's; all but the last are ties.
    RolledForFirst {
        rolls: Vec<[u8; 2]>,
        first: Flag,
    },
    ShipPicked {
        flag: Flag,
        ship: ShipId,
    },
    CrewHired {
        ship: ShipId,
        role: Role,
    },
    ShipDropped {
        flag: Flag,
        ship: ShipId,
    },
    #[serde(rename = "mustered")]
    FleetChosen {
        flag: Flag,
        nation: Nation,
        ships: Vec<ShipId>,
        points: u8,
    },
    WeighedAnchor {
        ship: ShipSnapshot,
        island: IslandId,
        facing: Facing,
    },
    /// `path` has every hex from the first to the last: just one if she stayed where she was.
    Sailed {
        flag: Flag,
        ship: ShipId,
        path: Vec<Hex>,
        facing: Facing,
        turned: bool,
    },
    /// A derelict followed her tower, or was brought to a berth.
    Towed {
        ship: ShipSnapshot,
        to: Pose,
    },
    Docked {
        ship: ShipSnapshot,
        island: IslandId,
    },
    /// A derelict stayed at sea when her tower docked.
    NoBerth {
        ship: ShipId,
    },
    MadeContact {
        ship: ShipSnapshot,
        target: ShipSnapshot,
    },
    /// The derelict's flag is the one that she had before.
    TookInTow {
        ship: ShipSnapshot,
        derelict: ShipSnapshot,
    },
    CastOff {
        ship: ShipId,
        derelict: ShipId,
    },
    TowParted {
        ship: ShipId,
        derelict: ShipId,
    },
    PrizeCrewRemoved {
        ship: ShipId,
        crew: Cargo,
    },
    Fired {
        ship: ShipSnapshot,
        target: ShipSnapshot,
        returning: bool,
        dice: Vec<GunRoll>,
    },
    /// The target's Captain may fire before the ship does.
    #[serde(rename = "target_fires_first")]
    FirstShotOffered {
        ship: ShipId,
        target: ShipId,
    },
    HeldFire {
        ship: ShipId,
    },
    /// Return fire left her nothing to shoot with.
    #[serde(rename = "silenced")]
    NoGunLeft {
        ship: ShipId,
    },
    LostMasts {
        ship: ShipSnapshot,
        lost: u8,
        left: u8,
    },
    /// `salvage` is the gold that went to Red's home and to Blue's.
    Sank {
        ship: ShipSnapshot,
        scuttled: bool,
        salvage: [u16; 2],
    },
    Boarded {
        ship: ShipSnapshot,
        target: ShipSnapshot,
        fight: Fight,
        winner: Option<ShipId>,
    },
    CoinSeized {
        winner: ShipId,
        loser: ShipId,
        coin: Coin,
    },
    CrewRemoved {
        winner: ShipId,
        loser: ShipSnapshot,
        crew: Crew,
    },
    SpoilsDeclined {
        winner: ShipId,
    },
    Discovered {
        ship: ShipSnapshot,
        island: IslandId,
        coins: Cargo,
    },
    Traded {
        ship: ShipSnapshot,
        with: Store,
        took: Cargo,
        left: Cargo,
    },
    /// `total` is the side's gold at home afterwards.
    Unloaded {
        ship: ShipSnapshot,
        gold: u16,
        total: u16,
    },
    Repaired {
        ship: ShipSnapshot,
        masts: u8,
    },
    TriedScuttling {
        ship: ShipSnapshot,
        roll: u8,
        sinking: bool,
    },
    FreeMoveOffered {
        ship: ShipId,
    },
    FreeMoveDeclined {
        ship: ShipId,
    },
    /// `idle` are the ships that could have taken an action and took none.
    TurnEnded {
        flag: Flag,
        idle: Vec<ShipId>,
    },
    /// `gold` is Red's and then Blue's.
    Ended {
        ending: Ending,
        gold: [u16; 2],
    },
}

/// A ship as she was at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShipSnapshot {
    pub id: ShipId,
    pub flag: Flag,
    pub hex: Hex,
}

impl Ship {
    pub(crate) fn snapshot(&self) -> ShipSnapshot {
        ShipSnapshot { id: self.id, flag: self.owner, hex: self.pose.hex }
    }
}

/// The die of one cannon, or of a Musketeer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GunRoll {
    pub rank: u8,
    pub roll: u8,
    /// A Cannoneer's second try.
    pub reroll: Option<u8>,
}

impl GunRoll {
    pub fn hits(self) -> bool {
        self.reroll.unwrap_or(self.roll) > self.rank
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fight {
    Rolled {
        attacker: Strength,
        defender: Strength,
    },
    /// The defender was a derelict.
    Unopposed,
    /// The defender had already faced two boarders.
    Overwhelmed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strength {
    pub roll: u8,
    /// Those added to the roll.
    pub masts: u8,
}

impl Strength {
    pub fn total(self) -> u8 {
        self.roll + self.masts
    }
}

impl Event {
    /// Its dice, each with the side that rolled it, leaving out those where high is not lucky.
    pub(crate) fn luck(&self) -> Vec<(Side, Roll)> {
        let d6 = |flag: Flag, face| (flag.side(), Roll { sides: 6, face });
        match *self {
            Self::RolledForFirst { ref rolls, .. } => {
                rolls.iter().flat_map(|&[red, blue]| [d6(Flag::Red, red), d6(Flag::Blue, blue)]).collect()
            }
            Self::Fired { ship, ref dice, .. } => {
                let faces = dice.iter().flat_map(|gun| [gun.roll].into_iter().chain(gun.reroll));
                faces.map(|face| d6(ship.flag, face)).collect()
            }
            Self::Boarded { ship, target, fight: Fight::Rolled { attacker, defender }, .. } => {
                vec![d6(ship.flag, attacker.roll), d6(target.flag, defender.roll)]
            }
            Self::TriedScuttling { ship, roll, .. } => vec![d6(ship.flag, roll)],
            _ => Vec::new(),
        }
    }
}
