//! The fixed things of a scenario: its map, its forces and its cards.

mod cards;
mod forces;
mod game;
mod ids;
mod map;
mod tally;

pub use cards::{Asset, AssetEffect, Card, EventCard, EventEffect};
pub use forces::{Abilities, CounterColour, Faction, General, Invader, PartyNames};
pub(crate) use game::{BANDS_IN_A_RISING, Outbreaks, PACIFYING_COST, SAILING_COST, Wave};
pub use game::{CAPITAL_FALLS, ENEMY, FULL_HAND, FULL_TOWN, GOVERNMENT, HARASSING_BANDS, LandOnFire};
pub use ids::{AssetId, EventCardId, FactionId, GeneralId, InvaderId, RegionId, TownId};
pub(crate) use map::MOST_TOWNS;
pub use map::{Location, Map, Region, Shore, Town};
pub(crate) use tally::MOST_KINDS;
pub use tally::Tally;
