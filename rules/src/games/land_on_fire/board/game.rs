//! A scenario, and the numbers that no scenario changes.

use serde::Deserialize;

use super::cards::{Asset, EventCard};
use super::forces::{Faction, General, Invader, PartyNames};
use super::ids::{AssetId, EventCardId, FactionId, GeneralId, InvaderId};
use super::map::Map;
use crate::game::{Lineup, Side};
use crate::kit::ids::Roster;

/// The side of every seat.
pub const GOVERNMENT: Side = Side(0);

/// The rebels and invaders, whom the rules run.
pub const ENEMY: Side = Side(1);

/// The bands that fill a town (rule 26).
pub const FULL_TOWN: u8 = 4;

/// The bands that take the capital (rule 2).
pub const CAPITAL_FALLS: u8 = 5;

/// The bands of one rising in step 5 (rule 21).
pub(crate) const BANDS_IN_A_RISING: u8 = 2;

/// The most assets that a general may hold (rule 20).
pub const FULL_HAND: u8 = 10;

/// The bands that cost a general a regiment if he ends the turn among them (rule 18).
pub const HARASSING_BANDS: u8 = 3;

/// The action points of a voyage (rule 11).
pub(crate) const SAILING_COST: u8 = 4;

/// The action points that remove a Pillaged marker (rule 14).
pub(crate) const PACIFYING_COST: u8 = 3;

/// A validated scenario.
#[derive(Clone, Debug)]
pub struct LandOnFire {
    pub(crate) name: String,
    pub(crate) lineup: Lineup,
    pub(crate) parties: PartyNames,
    pub(crate) map: Map,
    pub(crate) factions: Roster<FactionId, Faction>,
    pub(crate) generals: Roster<GeneralId, General>,
    pub(crate) invaders: Roster<InvaderId, Invader>,
    pub(crate) assets: Roster<AssetId, Asset>,
    pub(crate) event_cards: Roster<EventCardId, EventCard>,
    pub(crate) opening: Vec<Wave>,
    pub(crate) base_risings: u8,
    pub(crate) pillage_limit: u8,
    pub(crate) outbreaks: Outbreaks,
    /// What a general gets however many regiments he has lost (rule 7).
    pub(crate) least_action_points: u8,
}

/// How far a band spreads (rules 26 to 28).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outbreaks {
    /// One road, where it is lost if there is no room.
    #[default]
    Single,
    /// On from every full or pillaged town that it reaches.
    Chained,
}

/// A part of the set-up: so many different towns, with so many bands in each (rule 3).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wave {
    pub(crate) towns: u8,
    pub(crate) bands: u8,
}

impl LandOnFire {
    pub fn parties(&self) -> &PartyNames {
        &self.parties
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
}
