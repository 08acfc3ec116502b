//! What happened, with its dice. Stored like a position.

use serde::{Deserialize, Serialize};

use super::board::ids::{
    CorpsId, FleetId, LeaderId, MinorId, NationId, PortId, PrivateerId, ProvinceId, SeaId, Set, TradeId,
};
use super::board::politics::{Policy, Square};
use super::board::units::Units;
use super::position::{Berth, Build, Ending, Force, Ground, Mission, Omen, Stance, Vessel};
use crate::game::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    QuarterBegan {
        round: u16,
    },
    Fortune {
        fortune: Fortune,
        side: Side,
    },
    Omen {
        omen: Omen,
        province: ProvinceId,
    },
    Volunteers {
        nation: NationId,
    },
    Arrived {
        force: Force,
        units: Units,
    },
    Launched {
        privateer: PrivateerId,
        port: PortId,
    },
    LeaderCame {
        leader: LeaderId,
    },
    LeaderLeft {
        leader: LeaderId,
    },
    /// Home waters call a fleet back; its move follows.
    Recalled {
        fleet: FleetId,
    },

    Sailed {
        vessel: Vessel,
        from: Berth,
        to: Berth,
    },
    RanBlockade {
        vessel: Vessel,
        port: PortId,
        die: u8,
        passed: bool,
    },
    BravedStrait {
        privateer: PrivateerId,
        sea: SeaId,
        die: u8,
        disabled: bool,
    },
    Embarked {
        fleet: FleetId,
        corps: Set<CorpsId>,
        land: PortId,
    },
    Assigned {
        vessel: Vessel,
        mission: Mission,
    },
    Ordered {
        build: Build,
    },
    MarchOrdered {
        corps: CorpsId,
        from: Ground,
        to: Ground,
    },
    StanceTaken {
        corps: CorpsId,
        stance: Stance,
    },
    Transferred {
        from: Force,
        to: Force,
        units: Units,
    },
    Posted {
        leader: LeaderId,
        with: Option<Force>,
    },
    Promoted {
        leader: LeaderId,
    },
    DepotPlaced {
        nation: NationId,
        province: ProvinceId,
    },
    DepotRemoved {
        nation: NationId,
        province: ProvinceId,
    },
    WarDeclared {
        side: Side,
        enemy: Side,
    },
    PeaceOffered {
        side: Side,
        enemy: Side,
        ceding: Set<ProvinceId>,
    },
    PeaceMade {
        side: Side,
        enemy: Side,
        imposed: bool,
    },
    Ceded {
        province: ProvinceId,
        to: NationId,
    },
    Courted {
        side: Side,
        minor: MinorId,
        dice: [u8; 2],
        needed: u8,
        won: bool,
    },
    PolicySet {
        side: Side,
        policy: Option<Policy>,
    },
    Given {
        colony: NationId,
        sent: u16,
        arrived: u16,
    },

    /// The mover's fleet is first.
    SeaBattle {
        sea: SeaId,
        fleets: [Broadside; 2],
        loser: Option<FleetId>,
    },
    /// A beaten fleet is put in port, or ships are put out of a port that changed hands.
    Driven {
        vessel: Vessel,
        from: Berth,
        to: Berth,
    },
    FleetHunted {
        fleet: FleetId,
        sea: SeaId,
        dice: Vec<u8>,
        sunk: Set<PrivateerId>,
    },
    Raided {
        vessel: Vessel,
        sea: SeaId,
        trade: TradeId,
        dice: Vec<u8>,
        destroyed: u16,
        prize: bool,
    },
    Escorted {
        raider: PrivateerId,
        sea: SeaId,
        trade: TradeId,
        dice: Vec<u8>,
        foiled: bool,
    },
    Blockaded {
        vessel: Vessel,
        port: PortId,
        victim: Side,
        destroyed: u16,
    },
    Fired {
        privateer: PrivateerId,
        target: PrivateerId,
        sea: SeaId,
        die: u8,
        hunting: bool,
        hit: Option<Hit>,
    },
    Leaked {
        privateer: PrivateerId,
        sea: SeaId,
        die: u8,
        sank: bool,
    },
    Repaired {
        privateer: PrivateerId,
        port: PortId,
    },

    Moved {
        corps: CorpsId,
        from: Ground,
        to: Ground,
        how: Movement,
    },
    /// A march or landing that could no longer be made.
    Halted {
        corps: CorpsId,
    },
    Withdrawal {
        side: Side,
        province: ProvinceId,
        die: u8,
        rating: u8,
        escaped: bool,
    },
    /// The attacker is first.
    LandBattle {
        province: ProvinceId,
        armies: [Army; 2],
        winner: Option<Side>,
    },
    /// `leader` is `None` for a corps' own general.
    Wounded {
        side: Side,
        leader: Option<LeaderId>,
        dice: [u8; 2],
    },
    Foraged {
        corps: CorpsId,
        die: u8,
        starved: bool,
    },
    Lost {
        force: Force,
        units: Units,
        cause: Cause,
    },
    /// The province's holder changed; `by` is `None` where it went back to its owner.
    Occupied {
        province: ProvinceId,
        by: Option<Side>,
    },

    /// Trade losses cost `side` a political point, which `raider` gains.
    Humbled {
        side: Side,
        raider: Side,
    },
    /// The side's turns are passed over until it has news, up to this round: as it asked, or as it gave no order.
    CarriesOn {
        side: Side,
        through: u16,
        asked: bool,
    },
    PassedOver {
        side: Side,
    },
    Ledger(Box<Ledger>),
    Ended {
        ending: Ending,
    },
}

/// A general event (rule 5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Storm,
    Fire,
    Scandal,
    Jubilee,
    Boom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hit {
    Disabled,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    March,
    Voyage,
    Retreat,
    /// Out of a country with which its side is at peace.
    Repatriation,
}

/// Why units were lost outside a battle's rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Storm,
    Fever,
    Hunger,
    Unpaid,
    Surrender,
}

/// One fleet's part in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Broadside {
    pub fleet: FleetId,
    pub die: u8,
    pub bonus: u8,
    pub lost: Units,
}

/// One side's part in a land battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Army {
    pub side: Side,
    pub commander: Option<LeaderId>,
    pub factors: u16,
    /// Each round's die and bonus.
    pub rolls: Vec<(u8, u8)>,
    pub committed: bool,
    /// In the rounds and the pursuit.
    pub lost: u16,
    pub broke: bool,
}

/// A side's quarter: what it earned, lost and scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub side: Side,
    pub round: u16,
    /// Its own purse, then its colonies'.
    pub accounts: Vec<Account>,
    pub score: Score,
    /// The glory or victory points that it now has.
    pub points: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub nation: NationId,
    /// What trade paid, after its losses.
    pub trade: u16,
    pub trade_lost: u16,
    /// From provinces, the homeland and minor states.
    pub lands: u16,
    pub manpower: u16,
    pub upkeep: u16,
    /// The money in hand at the end of the quarter.
    pub balance: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Glory {
        raiding: u16,
        fighting: u16,
        escorting: u16,
    },
    Victory {
        scored_on: Square,
        minors: u16,
        conquests: u16,
        /// Its policy, and whether it could be paid for.
        policy: Option<(Policy, bool)>,
        ends_on: Square,
    },
}
