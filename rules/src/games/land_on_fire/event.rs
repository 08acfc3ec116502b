//! What happened. These types are stored as JSON, so their names are a released format.

use serde::{Deserialize, Serialize};

use super::board::{AssetId, EventCardId, FactionId, GeneralId, InvaderId, Tally, TownId};
use super::position::{AttritionCause, Ending};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// The set-up placed these bands.
    #[serde(rename = "mustered")]
    OpeningBandsPlaced {
        #[serde(rename = "musters")]
        groups: Vec<BandGroup>,
    },
    Drew {
        general: GeneralId,
        assets: Tally<AssetId>,
    },

    TurnBegan {
        round: u16,
    },
    WeatherChecked {
        invader: InvaderId,
        weather: Weather,
    },
    Landed {
        invader: InvaderId,
        town: TownId,
        strength: u8,
    },
    EventDrawn {
        card: EventCardId,
    },
    /// One band left each of these towns.
    WentHome {
        faction: FactionId,
        towns: Vec<TownId>,
    },
    Activated {
        activations: Vec<Activation>,
    },

    /// `route` is the towns entered, and falls short of `goal` if he met the enemy.
    Marched {
        general: GeneralId,
        from: TownId,
        route: Vec<TownId>,
        goal: TownId,
    },
    Sailed {
        general: GeneralId,
        from: TownId,
        to: TownId,
    },
    SuppressionRolled {
        general: GeneralId,
        town: TownId,
        faction: FactionId,
        roll: u8,
        needed: u8,
        bands_left: u8,
    },
    Fought {
        general: GeneralId,
        invader: InvaderId,
        town: TownId,
        by_general: Volley,
        by_invader: Volley,
    },
    InvaderDestroyed {
        invader: InvaderId,
        town: TownId,
    },
    GeneralLost {
        general: GeneralId,
        town: TownId,
    },
    Pacified {
        general: GeneralId,
        town: TownId,
        markers_left: u8,
    },
    Played {
        general: GeneralId,
        asset: AssetId,
        town: Option<TownId>,
        removed: Tally<FactionId>,
        regained: u8,
    },
    Gave {
        general: GeneralId,
        to: GeneralId,
        asset: AssetId,
    },
    RecallOrdered {
        general: GeneralId,
    },
    TurnEnded {
        general: GeneralId,
    },

    /// Step 3 is over, and what follows is the dispatch.
    DispatchOpened {
        round: u16,
    },
    Attrition {
        general: GeneralId,
        town: TownId,
        #[serde(rename = "hardship")]
        cause: AttritionCause,
        regiments_left: u8,
    },
    RecruitingRolled {
        general: GeneralId,
        roll: u8,
        regained: bool,
    },
    Recalled {
        general: GeneralId,
        town: TownId,
    },
    RecallFailed {
        general: GeneralId,
        town: TownId,
    },
    Rose(Rising),
    /// `to` is `None` if he stayed where he was.
    AdvanceRolled {
        invader: InvaderId,
        roll: u8,
        from: TownId,
        to: Option<TownId>,
    },
    GarrisonTaken {
        invader: InvaderId,
        town: TownId,
    },
    CharismaRolled {
        invader: InvaderId,
        roll: u8,
        raised: bool,
    },
    /// `invader` is `None` if reprisals did it.
    Pillaged {
        town: TownId,
        invader: Option<InvaderId>,
    },
    SupplyRolled {
        town: TownId,
        roll: u8,
        surrendered: bool,
    },
    Ended {
        ending: Ending,
    },
}

/// Some bands of one faction in one town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BandGroup {
    pub town: TownId,
    pub faction: FactionId,
    pub bands: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activation {
    pub general: GeneralId,
    pub dice: [u8; 2],
    pub action_points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weather {
    /// `None` where the last event card settled it.
    pub roll: Option<u8>,
    pub good: bool,
}

/// One army's dice in a round of battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub dice: Vec<u8>,
    pub hits: u8,
    /// The regiments or strength that its target still has.
    pub target_left: u8,
}

/// Bands that were due in one town, and what became of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rising {
    pub cause: Cause,
    pub town: TownId,
    pub faction: FactionId,
    /// A garrison stopped them all.
    pub prevented: bool,
    /// How many found room in the town.
    pub placed: u8,
    /// How many found it full.
    pub overflowed: u8,
    pub pillaged: bool,
    /// A town for each band that spread to it.
    pub spread_to: Vec<TownId>,
    /// Where outbreaks chain, each road that a band took to a town where it stayed or which it overflowed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Link>,
    /// The other towns that overflowed, each time that they did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_off: Vec<Overflow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: TownId,
    pub to: TownId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overflow {
    pub town: TownId,
    pub pillaged: bool,
}

impl Rising {
    /// A rising of which no band has been placed yet.
    pub fn new(cause: Cause, town: TownId, faction: FactionId) -> Self {
        Self {
            cause,
            town,
            faction,
            prevented: false,
            placed: 0,
            overflowed: 0,
            pillaged: false,
            spread_to: Vec::new(),
            chain: Vec::new(),
            set_off: Vec::new(),
        }
    }

    /// The roads along which it spread, whether or not outbreaks chain.
    pub fn links(&self) -> Vec<Link> {
        let direct = || self.spread_to.iter().map(|&to| Link { from: self.town, to }).collect();
        if self.chain.is_empty() { direct() } else { self.chain.clone() }
    }

    /// Every town that overflowed, its own first.
    pub fn overflows(&self) -> impl Iterator<Item = Overflow> {
        let own = (self.overflowed > 0).then_some(Overflow { town: self.town, pillaged: self.pillaged });
        own.into_iter().chain(self.set_off.iter().copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Rebellion,
    Landing,
    Charisma,
    Provocation,
}
