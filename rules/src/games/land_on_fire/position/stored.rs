//! The position itself. It is stored as JSON, so its field names are a released format.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::games::land_on_fire::board::{
    AssetId, EventCardId, FULL_HAND, FactionId, GeneralId, InvaderId, RegionId, Tally, TownId,
};
use crate::kit::ids::Roster;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub round: u16,
    pub phase: Phase,
    #[serde(rename = "sites")]
    pub towns: Roster<TownId, TownState>,
    pub armies: Roster<GeneralId, Army>,
    /// The invader who is ashore.
    pub invasion: Option<Invasion>,
    pub invaders_defeated: u8,
    /// The strength that the next invader will have lost when he lands.
    pub losses_at_sea: u8,
    /// This turn's event card.
    pub event_card: Option<EventCardId>,
    /// The event cards yet to be drawn. All the others are discards.
    pub event_deck: Tally<EventCardId>,
    pub asset_deck: Tally<AssetId>,
    pub asset_discards: Tally<AssetId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Just set up: the first turn's step 1 is yet to come.
    Opening,
    /// Before step 2.
    Activating,
    /// Step 3.
    Acting,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    InvasionsDefeated,
    CapitalInvaded,
    CapitalRisen,
    CountryPillaged,
    RegionRisen(RegionId),
    GeneralsLost,
}

/// What is in a town, besides armies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct TownState {
    #[serde(skip_serializing_if = "Tally::is_empty")]
    pub bands: Tally<FactionId>,
    #[serde(skip_serializing_if = "is_default")]
    pub pillage_markers: u8,
    /// The card that stands here as a garrison.
    #[serde(skip_serializing_if = "is_default")]
    pub garrison: Option<AssetId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A general's command. The fields after `assets` last for one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Army {
    /// Where he is, or where he fell.
    pub town: TownId,
    /// At 0 he is out of the game.
    pub regiments: u8,
    pub assets: Tally<AssetId>,
    pub action_points: u8,
    pub ended_turn: bool,
    /// He has not fought since he entered his town this turn, so an invader there would hold him (rule 10).
    pub owes_battle: bool,
    /// He has not rolled against bands since he entered his town this turn, so any there would hold him.
    pub owes_suppression: bool,
    /// He has fought the invader this turn, which spares him attrition (rule 18).
    pub engaged: bool,
    pub extra_battle_dice: u8,
    pub suppression_bonus: u8,
    pub recalling_garrison: bool,
}

impl Army {
    /// An army between turns.
    pub(crate) fn between_turns(town: TownId, regiments: u8, assets: Tally<AssetId>) -> Self {
        Self {
            town,
            regiments,
            assets,
            action_points: 0,
            ended_turn: false,
            owes_battle: false,
            owes_suppression: false,
            engaged: false,
            extra_battle_dice: 0,
            suppression_bonus: 0,
            recalling_garrison: false,
        }
    }

    pub fn in_play(&self) -> bool {
        self.regiments > 0
    }

    pub(crate) fn hand_is_full(&self) -> bool {
        self.assets.total() >= FULL_HAND
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Invasion {
    pub invader: InvaderId,
    pub town: TownId,
    pub strength: u8,
}

impl Position {
    /// The generals who are still in the game.
    pub fn in_play(&self) -> impl Iterator<Item = GeneralId> + Clone {
        self.armies.ids().filter(|&general| self[general].in_play())
    }

    pub fn generals_in(&self, town: TownId) -> impl Iterator<Item = GeneralId> {
        self.in_play().filter(move |&general| self[general].town == town)
    }

    pub fn invasion_in(&self, town: TownId) -> Option<Invasion> {
        self.invasion.filter(|invasion| invasion.town == town)
    }

    /// Whether a town holds bands or the invader.
    pub fn has_enemy(&self, town: TownId) -> bool {
        !self[town].bands.is_empty() || self.invasion_in(town).is_some()
    }

    pub fn pillaged_towns(&self) -> u8 {
        self.towns.values().filter(|site| site.pillage_markers > 0).count() as u8
    }

    /// Whether a general or a garrison keeps a town from being pillaged (rule 29).
    pub(crate) fn is_guarded(&self, town: TownId) -> bool {
        self[town].garrison.is_some() || self.generals_in(town).next().is_some()
    }

    /// Whether a town has a garrison and no general, so that it would surrender to the invader (rule 22).
    pub(crate) fn has_lone_garrison(&self, town: TownId) -> bool {
        self[town].garrison.is_some() && self.generals_in(town).next().is_none()
    }

    pub(crate) fn awaited(&self) -> impl Iterator<Item = GeneralId> + Clone {
        self.armies.ids().filter(|&general| self.awaits(general))
    }

    /// Whether a general has anything left to decide (rule 8).
    pub(crate) fn awaits(&self, general: GeneralId) -> bool {
        let Some(army) = self.armies.get(general).filter(|army| army.in_play()) else { return false };
        let could_use_a_card = |other: GeneralId| self[other].action_points > 0 && !self[other].hand_is_full();
        let may_give = || !army.assets.is_empty() && self.generals_in(army.town).any(could_use_a_card);
        let may_recall = || self[army.town].garrison.is_some() && !army.recalling_garrison && !army.hand_is_full();
        match self.phase {
            Phase::Opening | Phase::Activating => true,
            Phase::Acting => !army.ended_turn && (army.action_points > 0 || may_give() || may_recall()),
            Phase::Over(_) => false,
        }
    }
}

impl Index<TownId> for Position {
    type Output = TownState;

    fn index(&self, town: TownId) -> &TownState {
        &self.towns[town]
    }
}

impl IndexMut<TownId> for Position {
    fn index_mut(&mut self, town: TownId) -> &mut TownState {
        &mut self.towns[town]
    }
}

impl Index<GeneralId> for Position {
    type Output = Army;

    fn index(&self, general: GeneralId) -> &Army {
        &self.armies[general]
    }
}

impl IndexMut<GeneralId> for Position {
    fn index_mut(&mut self, general: GeneralId) -> &mut Army {
        &mut self.armies[general]
    }
}
