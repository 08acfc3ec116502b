//! What can happen. Events are stored, and hold all that the story and the map's tracks need.

use serde::{Deserialize, Serialize};

use super::{Cargo, Coin, Crew, Ending, Facing, Flag, Hex, IslandId, Nation, Pose, Role, Ship, ShipId};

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
    Mustered {
        flag: Flag,
        nation: Nation,
        ships: Vec<ShipId>,
        points: u8,
    },
    WeighedAnchor {
        ship: Sighting,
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
        ship: Sighting,
        to: Pose,
    },
    Docked {
        ship: Sighting,
        island: IslandId,
    },
    MadeContact {
        ship: Sighting,
        target: Sighting,
    },
    /// The derelict's flag is the one that she had before.
    TookInTow {
        ship: Sighting,
        derelict: Sighting,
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
        ship: Sighting,
        target: Sighting,
        returning: bool,
        dice: Vec<GunRoll>,
    },
    /// The target's Captain may fire before the ship does.
    Forestalled {
        ship: ShipId,
        target: ShipId,
    },
    HeldFire {
        ship: ShipId,
    },
    /// Return fire left her nothing to shoot with.
    Silenced {
        ship: ShipId,
    },
    LostMasts {
        ship: Sighting,
        lost: u8,
        left: u8,
    },
    /// `salvage` is the gold that went to Red's home and to Blue's.
    Sank {
        ship: Sighting,
        scuttled: bool,
        salvage: [u16; 2],
    },
    Boarded {
        ship: Sighting,
        target: Sighting,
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
        loser: Sighting,
        crew: Crew,
    },
    SpoilsDeclined {
        winner: ShipId,
    },
    Discovered {
        ship: Sighting,
        island: IslandId,
        coins: Cargo,
    },
    Traded {
        ship: Sighting,
        with: Store,
        took: Cargo,
        left: Cargo,
    },
    /// `total` is the side's gold at home afterwards.
    Unloaded {
        ship: Sighting,
        gold: u16,
        total: u16,
    },
    Repaired {
        ship: Sighting,
        masts: u8,
    },
    TriedScuttling {
        ship: Sighting,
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
pub struct Sighting {
    pub id: ShipId,
    pub flag: Flag,
    pub hex: Hex,
}

impl Ship {
    pub(super) fn sighting(&self) -> Sighting {
        Sighting { id: self.id, flag: self.owner, hex: self.pose.hex }
    }
}

/// Where coins and crew can be taken from or left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Store {
    Island(IslandId),
    Ship(ShipId),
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
