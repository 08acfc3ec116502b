//! What each actor of the panel stands for.

use crate::game::ActorId;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{FleetId, PrivateerId, ProvinceId};
use crate::games::empires::position::{Force, Ground, Position, Vessel};

/// Whatever an order is given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    Vessel(Vessel),
    /// All the side's corps in one place. Marches are only noted, so an army stays the same through a turn.
    Army(Ground),
    /// Building, depots and gifts, from any of the side's purses.
    Treasury,
    Leaders,
    /// Policy, war, peace and minor states.
    Government,
}

impl Recipient {
    /// What an actor of the panel stands for. The id may name a piece that is not on the map.
    pub fn of(id: ActorId) -> Option<Self> {
        Some(match id.0.to_be_bytes() {
            [0, 0] => Self::Treasury,
            [0, 1] => Self::Leaders,
            [0, 2] => Self::Government,
            [0, 3] => Self::Army(Ground::Home),
            [1, index] => Self::Army(Ground::Province(ProvinceId(index))),
            [2, index] => Self::Vessel(Vessel::Privateer(PrivateerId(index))),
            [3, index] => Self::Vessel(Vessel::Fleet(FleetId(index))),
            _ => return None,
        })
    }

    pub fn id(self) -> ActorId {
        ActorId(u16::from_be_bytes(match self {
            Self::Treasury => [0, 0],
            Self::Leaders => [0, 1],
            Self::Government => [0, 2],
            Self::Army(Ground::Home) => [0, 3],
            Self::Army(Ground::Province(ProvinceId(index))) => [1, index],
            Self::Vessel(Vessel::Privateer(PrivateerId(index))) => [2, index],
            Self::Vessel(Vessel::Fleet(FleetId(index))) => [3, index],
        }))
    }

    /// `None` for a pass.
    pub(crate) fn of_action(at: &Position, action: Action) -> Option<Self> {
        Some(match action {
            Action::Sail { vessel, .. } | Action::Assign { vessel, .. } => Self::Vessel(vessel),
            Action::Transfer { from: Force::Fleet(fleet), .. } => Self::Vessel(Vessel::Fleet(fleet)),
            Action::March { corps, .. }
            | Action::Stance { corps, .. }
            | Action::Transfer { from: Force::Corps(corps), .. } => Self::Army(at.corps[corps]?.ground),
            Action::Build { .. } | Action::PlaceDepot { .. } | Action::RemoveDepot { .. } | Action::Give { .. } => {
                Self::Treasury
            }
            Action::Lead { .. } | Action::Promote { .. } => Self::Leaders,
            Action::War { .. } | Action::Peace { .. } | Action::Court { .. } | Action::Manipulate { .. } => {
                Self::Government
            }
            Action::End | Action::CarryOn => return None,
        })
    }
}
