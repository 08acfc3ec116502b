//! The ids of the things that a scenario lists.

use crate::game::Seat;
use crate::kit::ids::ids;

ids!(TownId, RegionId, FactionId, GeneralId, InvaderId, AssetId, EventCardId);

impl GeneralId {
    pub fn seat(self) -> Seat {
        Seat(self.0)
    }
}

impl From<Seat> for GeneralId {
    fn from(seat: Seat) -> Self {
        Self(seat.0)
    }
}
