//! Everything that changes. Its JSON is a released format.

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Side};
use crate::games::empires::board::ids::{
    CorpsId, FleetId, LeaderId, MinorId, NationId, PortId, PrivateerId, ProvinceId, SeaId, Set, TradeId,
};
use crate::games::empires::board::numbers::MOST_SIDES;
use crate::games::empires::board::politics::{Policy, Square};
use crate::games::empires::board::units::{Unit, Units};
use crate::kit::ids::{Id, Roster};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The quarter, from 1.
    pub round: u16,
    pub to_act: Side,
    pub ending: Option<Ending>,
    pub powers: Roster<Side, Power>,
    pub purses: Roster<NationId, Purse>,
    pub privateers: Roster<PrivateerId, Option<Privateer>>,
    pub fleets: Roster<FleetId, Option<Fleet>>,
    pub corps: Roster<CorpsId, Option<Corps>>,
    pub leaders: Roster<LeaderId, Posting>,
    pub provinces: Roster<ProvinceId, Holding>,
    /// Who holds each minor state.
    pub minors: Roster<MinorId, Option<Side>>,
    pub losses: Roster<TradeId, Losses>,
    pub builds: Vec<Build>,
    /// What this quarter's American event has done to a province.
    pub omen: Option<(Omen, ProvinceId)>,
    /// The ports whose blockade has cost trade this quarter.
    pub throttled: Set<PortId>,
    /// The names of sunk privateers, the earliest first, for the sides that have spare names (rule 20).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sunk: Vec<PrivateerId>,
    /// Whether the side to act has given an order this turn, in a scenario where that matters (rule 39).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_acted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    /// Whether a power reached its goal, as against time running out.
    pub by_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Power {
    /// Glory in a Trade War, and otherwise victory points.
    pub points: u16,
    pub square: Square,
    pub policy: Option<Policy>,
    /// How it stands with each side.
    pub relations: [Relation; MOST_SIDES],
    /// The peace that it has offered to each side, with the provinces to change hands.
    pub offers: [Option<Set<ProvinceId>>; MOST_SIDES],
    /// The minor states that it has courted this quarter.
    pub courted: Set<MinorId>,
    /// Whether home waters keep its fleets from leaving America this turn.
    pub confined: bool,
    /// The leader who gains from dominance.
    pub promoted: Option<LeaderId>,
    /// The glory won so far this quarter by destroying trade, and by hitting ships.
    pub raiding_glory: u16,
    pub fighting_glory: u16,
    /// The last round in which it is passed over, unless something happens to it first (rules 38 and 39).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub away_through: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// War may be declared from this round on.
    Peace {
        until: u16,
    },
    War {
        since: u16,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub money: u16,
    pub manpower: u16,
}

/// Where a privateer or fleet lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Berth {
    Sea(SeaId),
    Port(PortId),
}

/// Where a corps stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// In Europe, at its nation's home port.
    Home,
    Province(ProvinceId),
}

/// Whatever sails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vessel {
    Privateer(PrivateerId),
    Fleet(FleetId),
}

/// Whatever holds units and leaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Fleet(FleetId),
    Corps(CorpsId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    Raid(TradeId),
    Escort(TradeId),
    Hunt,
    Blockade(PortId),
}

/// What privateers and fleets have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Station {
    pub berth: Berth,
    /// As ordered. `Empires::mission` tells whether it is in force.
    pub mission: Option<Mission>,
    /// Whether it has had its move this turn.
    pub sailed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Privateer {
    pub nation: NationId,
    pub station: Station,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet {
    pub station: Station,
    pub ships: Units,
    /// The kinds that it has been handed this turn.
    pub received: Set<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corps {
    pub ground: Ground,
    pub troops: Units,
    pub stance: Stance,
    /// Where it goes when this quarter's marches resolve.
    pub march: Option<March>,
    /// The last round in which its own general is wounded.
    pub wounded_through: u16,
    /// The kinds that it has been handed this turn.
    pub received: Set<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct March {
    pub to: Ground,
    pub aboard: Option<FleetId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Stand,
    Withdraw,
    Commit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posting {
    pub with: Option<Force>,
    /// The last round in which he is wounded.
    pub wounded_through: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    pub owner: NationId,
    pub occupier: Option<Side>,
    /// The nation whose depot is here.
    pub depot: Option<NationId>,
}

/// The dollars that a trade has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    /// This quarter, to each side.
    pub to: [u16; MOST_SIDES],
    /// This quarter, in boxes that limit its loss.
    pub where_limited: u16,
    pub last_quarter: u16,
}

/// Units that are paid for and have yet to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub nation: NationId,
    pub unit: Unit,
    pub site: Site,
    pub count: u16,
    pub due: u16,
}

/// Where a build arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    /// The home port for a privateer, and Europe for troops.
    Home,
    Province(ProvinceId),
    Fleet(FleetId),
}

/// An American event that strikes a province (rule 5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omen {
    Floods,
    Fever,
    Blight,
    Settlers,
}

impl Position {
    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.ending.is_none() && seat.0 == self.to_act.0
    }

    pub fn at_war(&self, side: Side, other: Side) -> bool {
        matches!(self.powers[side].relations[other.index()], Relation::War { .. })
    }

    /// `None` if it is not on the map.
    pub fn station(&self, vessel: Vessel) -> Option<&Station> {
        match vessel {
            Vessel::Privateer(id) => self.privateers[id].as_ref().map(|privateer| &privateer.station),
            Vessel::Fleet(id) => self.fleets[id].as_ref().map(|fleet| &fleet.station),
        }
    }

    pub(crate) fn station_mut(&mut self, vessel: Vessel) -> Option<&mut Station> {
        match vessel {
            Vessel::Privateer(id) => self.privateers[id].as_mut().map(|privateer| &mut privateer.station),
            Vessel::Fleet(id) => self.fleets[id].as_mut().map(|fleet| &mut fleet.station),
        }
    }

    /// Every privateer on the map, then every fleet.
    pub fn vessels(&self) -> impl Iterator<Item = (Vessel, &Station)> + Clone {
        let privateers = self.privateers.present().map(|(id, ship)| (Vessel::Privateer(id), &ship.station));
        privateers.chain(self.fleets.present().map(|(id, fleet)| (Vessel::Fleet(id), &fleet.station)))
    }

    /// Empty if it is not on the map.
    pub fn units(&self, force: Force) -> Units {
        match force {
            Force::Fleet(id) => self.fleets[id].map(|fleet| fleet.ships),
            Force::Corps(id) => self.corps[id].map(|corps| corps.troops),
        }
        .unwrap_or_default()
    }

    /// The corps in a province, which are all of one side.
    pub fn corps_in(&self, province: ProvinceId) -> Set<CorpsId> {
        self.corps.present().filter(|(_, corps)| corps.ground == Ground::Province(province)).map(|(id, _)| id).collect()
    }

    pub fn troops(&self, corps: Set<CorpsId>) -> Units {
        corps.iter().fold(Units::default(), |sum, id| sum.plus(self.units(Force::Corps(id))))
    }

    pub fn is_flooded(&self, ground: Ground) -> bool {
        matches!(self.omen, Some((Omen::Floods, province)) if ground == Ground::Province(province))
    }

    pub fn is_disabled(&self, vessel: Vessel) -> bool {
        matches!(vessel, Vessel::Privateer(id) if self.privateers[id].is_some_and(|it| it.disabled))
    }
}

impl Station {
    pub(crate) fn idle(berth: Berth) -> Self {
        Self { berth, mission: None, sailed: false }
    }
}

impl Fleet {
    pub(crate) fn new(berth: Berth, ships: Units) -> Self {
        Self { station: Station::idle(berth), ships, received: Set::default() }
    }
}

impl Corps {
    pub(crate) fn new(ground: Ground, troops: Units) -> Self {
        Self { ground, troops, stance: Stance::Stand, march: None, wounded_through: 0, received: Set::default() }
    }

    pub fn is_aboard(&self) -> bool {
        self.march.is_some_and(|march| march.aboard.is_some())
    }

    /// Where it will be once its march is made.
    pub fn destination(&self) -> Ground {
        self.march.map_or(self.ground, |march| march.to)
    }
}

impl Stance {
    pub const ALL: [Self; 3] = [Self::Stand, Self::Withdraw, Self::Commit];
}

impl Losses {
    pub fn this_quarter(&self) -> u16 {
        self.to.iter().sum()
    }
}

impl Purse {
    pub(crate) fn earn(&mut self, money: u16) {
        self.money = self.money.saturating_add(money);
    }
}
