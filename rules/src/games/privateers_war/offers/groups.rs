//! Who takes an order on the panel.

use crate::game::ActorId;
use crate::games::privateers_war::action::Action;
use crate::games::privateers_war::board::{AreaId, Place, PrivateersWar};
use crate::games::privateers_war::position::{Phase, Position, Retreat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// The fighters in an area, or a vessel with her crew.
    Fighters(Place),
    Civilians(AreaId),
    /// The figures or the vessel that must retreat from a place.
    Retreating(Place),
    UnplacedSloops,
    Reinforcements,
    ActivationDie,
}

impl Group {
    /// Buttons carry this number, so it must not change.
    pub fn id(self) -> ActorId {
        let (kind, index) = match self {
            Self::Fighters(Place::Area(area)) => (0, area.0),
            Self::Fighters(Place::Vessel(vessel)) => (1, vessel.0),
            Self::Civilians(area) => (2, area.0),
            Self::Retreating(_) => (3, 0),
            Self::UnplacedSloops => (4, 0),
            Self::Reinforcements => (5, 0),
            Self::ActivationDie => (6, 0),
        };
        ActorId(u16::from_be_bytes([kind, index]))
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::Fighters(place) | Self::Retreating(place) => Some(place),
            Self::Civilians(area) => Some(Place::Area(area)),
            Self::UnplacedSloops | Self::Reinforcements | Self::ActivationDie => None,
        }
    }
}

impl PrivateersWar {
    /// The group that a legal action is for. Ending the turn is for none.
    pub fn group_of(&self, at: &Position, action: Action) -> Option<Group> {
        Some(match action {
            Action::Place { .. } => Group::UnplacedSloops,
            Action::Activate => Group::ActivationDie,
            Action::Sail { vessel, .. } => Group::Fighters(Place::Vessel(vessel)),
            Action::March { from, .. } | Action::Shoot { from, .. } => Group::Fighters(from),
            Action::MoveCivilians { from, .. } => Group::Civilians(from),
            Action::Plunder { from } => Group::Fighters(Place::Area(from)),
            Action::Spike => Group::Fighters(Place::Area(self.board.blockhouse()?)),
            Action::Reinforce { .. } => Group::Reinforcements,
            Action::Retreat { .. } | Action::RetreatVessel { .. } => match at.phase {
                Phase::Retreating(Retreat::Figures { from, .. }) => Group::Retreating(from),
                Phase::Retreating(Retreat::Vessel(vessel)) => Group::Retreating(Place::Vessel(vessel)),
                _ => return None,
            },
            Action::End => return None,
        })
    }

    /// Each group that can act, with its legal actions.
    pub(crate) fn orders_by_group(&self, at: &Position) -> Vec<(Group, Vec<Action>)> {
        let mut legal = Vec::new();
        self.list_actions(at, at.decider().seat(), &mut legal);
        // `legal` lists a group's actions together.
        let runs = legal.chunk_by(|&one, &next| self.group_of(at, one) == self.group_of(at, next));
        runs.filter_map(|run| Some((self.group_of(at, run[0])?, run.to_vec()))).collect()
    }
}
