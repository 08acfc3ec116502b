//! A ship afloat, and what her masts and crew let her do.

use serde::{Deserialize, Serialize};

use crate::games::pirates::board::cargo::{Cargo, Crew, Item, Role};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::{Facing, Hex, Pose};
use crate::games::pirates::board::roster::{Cannon, Keyword, Range, ShipId, ShipSet};
use crate::games::pirates::board::rulings::Rulings;

/// The movement of a ship that tows or rows (rules 26 and 29).
const SLOW_MOVEMENT: u8 = 2;
const HELMSMAN_BONUS: u8 = 2;
const MUSKET: Cannon = Cannon { rank: 3, range: Range::Short };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub id: ShipId,
    pub owner: Flag,
    /// Whether she began the game on the other side.
    pub prize: bool,
    pub pose: Pose,
    /// Those still standing.
    pub masts: u8,
    pub docked_at: Option<IslandId>,
    pub hold: Cargo,
    pub contacts: ShipSet,
    pub towing: Option<ShipId>,
    /// She sinks at the start of this side's next turn.
    pub scuttled_by: Option<Flag>,
    pub this_round: RoundRecord,
}

/// What a ship has done and undergone in a round. Only what she has is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundRecord {
    /// She has taken her action.
    #[serde(skip_serializing_if = "is_default")]
    pub acted: bool,
    /// Her action was to sail or to weigh anchor. It is kept only where it can earn her a free move.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: bool,
    /// Her turn is over.
    #[serde(skip_serializing_if = "is_default")]
    pub finished: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fired: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub returned_fire: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rerolled: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub started_boarding: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub boarders_faced: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub tried_scuttling: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offered_free_move: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Ship {
    /// Whole and empty.
    pub(crate) fn new(id: ShipId, owner: Flag, pose: Pose, docked_at: Option<IslandId>) -> Self {
        Self {
            id,
            owner,
            prize: false,
            pose,
            masts: id.design().masts(),
            docked_at,
            hold: Cargo::default(),
            contacts: ShipSet::default(),
            towing: None,
            scuttled_by: None,
            this_round: RoundRecord::default(),
        }
    }

    /// Whole, with her crew aboard, and not yet given a place.
    pub fn manned(id: ShipId, owner: Flag, crew: &[Role]) -> Self {
        let nowhere = Pose { hex: Hex { column: 0, row: 0 }, facing: Facing::Ne };
        Self {
            hold: crew.iter().map(|&role| Item::hired(role, owner)).collect(),
            ..Self::new(id, owner, nowhere, None)
        }
    }

    pub fn is_derelict(&self) -> bool {
        self.masts == 0
    }

    pub fn is_home(&self) -> bool {
        self.docked_at == Some(IslandId::home_of(self.owner))
    }

    pub fn is(&self, keyword: Keyword) -> bool {
        self.id.design().keyword == Some(keyword)
    }

    /// Whether one of the crew gives her his ability (rule 32).
    pub fn has(&self, role: Role) -> bool {
        !self.prize && self.hold.contains(Item::Crew(Crew { role, hired_by: self.owner }))
    }

    /// The cannons still standing.
    pub fn cannons(&self) -> impl Iterator<Item = Cannon> + use<> {
        self.id.design().cannons.iter().copied().take(self.masts.into())
    }

    /// Empty cargo spaces.
    pub fn room(&self, rulings: Rulings) -> u8 {
        self.id.design().cargo_spaces.saturating_sub(self.hold.spaces(rulings))
    }

    /// The hexes of a move: 0 for a derelict with no oars.
    pub fn movement(&self) -> u8 {
        if self.is_derelict() {
            if self.is(Keyword::Galley) || self.has(Role::Oarsman) { SLOW_MOVEMENT } else { 0 }
        } else if self.towing.is_some() {
            SLOW_MOVEMENT
        } else {
            self.id.design().base_move.hexes() + if self.has(Role::Helmsman) { HELMSMAN_BONUS } else { 0 }
        }
    }

    /// Whether she has neither taken her action nor been passed over this round.
    pub fn has_action_left(&self) -> bool {
        !self.this_round.acted && !self.this_round.finished
    }

    /// Whether she can neither move nor repair.
    pub fn is_stranded(&self) -> bool {
        self.movement() == 0 && !self.has_means_to_repair()
    }

    /// Whether a mast could be repaired where she is (rule 27).
    pub(crate) fn has_means_to_repair(&self) -> bool {
        self.is_home() || self.has(Role::Shipwright)
    }

    pub(crate) fn crew_points(&self) -> u8 {
        self.hold.crew().map(|crew| crew.role.points()).sum()
    }
}

/// Her guns and her defence.
impl Ship {
    /// The ranks of her dice at a range: her cannons in order, then a Musketeer's.
    pub fn dice_at(&self, range: u8) -> impl Iterator<Item = u8> + use<> {
        let musket = (!self.is_derelict() && self.has(Role::Musketeer)).then_some(MUSKET);
        self.cannons().chain(musket).filter(move |gun| gun.range.hexes() >= range).map(|gun| gun.rank)
    }

    /// Whether she still has a shot of her own this round.
    pub fn may_fire(&self) -> bool {
        !self.this_round.fired && (!self.this_round.returned_fire || self.has(Role::Captain))
    }

    pub fn may_return_fire(&self) -> bool {
        !self.this_round.returned_fire && (!self.this_round.fired || self.has(Role::Captain))
    }

    /// Whether her return fire comes before an attacker's shot (rule 16).
    pub(crate) fn fires_before(&self, attacker: &Self) -> bool {
        self.has(Role::Captain) && !attacker.has(Role::Captain)
    }

    /// How many of [`Ship::dice_at`] are cannons, which a Cannoneer can roll again.
    pub(crate) fn cannons_at(&self, range: u8) -> usize {
        self.cannons().filter(|cannon| cannon.range.hexes() >= range).count()
    }

    /// About how far a hex lies beyond where she could bring all her guns to bear in one turn.
    pub(crate) fn hexes_out_of_reach(&self, hex: Hex) -> u8 {
        let coming_round = self.pose.facing.sides_to(self.pose.hex.bearing(hex));
        let run = if self.docked_at.is_some() { 0 } else { self.movement().saturating_sub(coming_round) };
        self.pose.hex.distance(hex).saturating_sub(run + Range::Short.hexes())
    }

    /// What she adds to her die against the next boarder: `None` if she loses with no roll.
    pub fn defence(&self) -> Option<u8> {
        match self.this_round.boarders_faced {
            _ if self.is_derelict() => None,
            0 => Some(self.masts),
            1 => Some(0),
            _ => None,
        }
    }
}
