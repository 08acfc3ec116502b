//! What follows from a position: costs, dice, loyal ports, and how near each defeat is.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::stored::{Invasion, Position};
use crate::games::land_on_fire::action::Command;
use crate::games::land_on_fire::board::{
    EventEffect, FULL_TOWN, FactionId, GeneralId, HARASSING_BANDS, InvaderId, LandOnFire, PACIFYING_COST, RegionId,
    SAILING_COST, Shore, Tally, TownId,
};

const GENERALS_HIT_ON: u8 = 5;

/// Why a general loses a regiment as the turn ends (rule 18).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttritionCause {
    Bands,
    Invader,
}

/// The dice that one army throws in a round of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DicePool {
    pub dice: u8,
    pub hits_on: u8,
}

/// How near a region is to being lost, which it is when every town is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unrest {
    pub towns: u8,
    pub full_towns: u8,
    /// The bands that would fill the rest.
    pub bands_short: u16,
}

impl LandOnFire {
    pub fn is_loyal_port(&self, at: &Position, town: TownId) -> bool {
        self.map[town].shore.is_port() && !at.has_enemy(town)
    }

    /// Whether a garrison in this town must roll for supply (rule 31).
    pub fn is_cut_off(&self, at: &Position, town: TownId) -> bool {
        self.map[town].shore == Shore::Inland && self.map[town].roads.iter().all(|&next| !at[next].bands.is_empty())
    }

    pub fn unrest(&self, at: &Position, region: RegionId) -> Unrest {
        let mut unrest = Unrest { towns: 0, full_towns: 0, bands_short: 0 };
        for town in self.map.towns_in(region) {
            let room = FULL_TOWN.saturating_sub(at[town].bands.total());
            unrest.towns += 1;
            unrest.full_towns += u8::from(room == 0);
            unrest.bands_short += u16::from(room);
        }
        unrest
    }

    /// The invader who will land next, with the strength that he will have.
    pub fn next_invader(&self, at: &Position) -> Option<(InvaderId, u8)> {
        let next = InvaderId(at.invaders_defeated + u8::from(at.invasion.is_some()));
        self.invaders.get(next).map(|invader| (next, invader.strength.saturating_sub(at.losses_at_sea).max(1)))
    }

    /// The number of risings in this turn's step 5 (rule 21).
    pub fn risings_due(&self, at: &Position) -> u8 {
        let usual = self.base_risings + at.invaders_defeated;
        match self.event_in_force(at) {
            EventEffect::MoreRisings(more) => usual + more,
            EventEffect::FewerRisings(fewer) => usual.saturating_sub(fewer),
            _ => usual,
        }
    }

    /// The towns that a march would enter, up to its goal or the first enemy (rule 9).
    pub fn route(&self, at: &Position, general: GeneralId, to: TownId) -> impl Iterator<Item = TownId> {
        self.map.route(at[general].town, to, |town| at.has_enemy(town))
    }

    /// The action points that a command needs. A march that halts early spends fewer.
    pub fn cost(&self, at: &Position, general: GeneralId, command: Command) -> u8 {
        match command {
            Command::March { to } => self.map.distance(at[general].town, to),
            Command::Sail { .. } => SAILING_COST,
            Command::Pacify => PACIFYING_COST - self.generals[general].abilities.pacify_discount,
            Command::Suppress { .. } | Command::SuppressEasiest | Command::Engage | Command::Play { .. } => 1,
            Command::Give { .. } | Command::Recall => 0,
        }
    }

    /// The lowest face that breaks up a band, after bonuses. A natural 1 never does (rule 12).
    pub fn suppression_needs(&self, at: &Position, general: GeneralId, faction: FactionId) -> u8 {
        let bonus = self.generals[general].abilities.suppression_bonus.saturating_add(at[general].suppression_bonus);
        self.factions[faction].breaks_on.saturating_sub(bonus).max(2)
    }

    /// The general's dice and the invader's, were they to fight now (rule 13).
    pub fn battle(&self, at: &Position, general: GeneralId, invasion: Invasion) -> (DicePool, DicePool) {
        let general_dice = DicePool {
            dice: at[general].regiments.saturating_add(at[general].extra_battle_dice),
            hits_on: self.hits_on(general),
        };
        let invader_dice = DicePool {
            dice: invasion.strength.div_ceil(2) + at[invasion.town].bands.total().div_ceil(2),
            hits_on: self.invaders[invasion.invader].hits_on,
        };
        (general_dice, invader_dice)
    }

    /// What would cost a general a regiment, were the turn to end now (rule 18).
    pub fn attrition(&self, at: &Position, general: GeneralId) -> Option<AttritionCause> {
        let army = &at[general];
        if at.invasion_in(army.town).is_some() && !army.engaged {
            return Some(AttritionCause::Invader);
        }
        self.is_harassed(at, general).then_some(AttritionCause::Bands)
    }

    pub(crate) fn is_harassed(&self, at: &Position, general: GeneralId) -> bool {
        at[at[general].town].bands.total() >= HARASSING_BANDS && !self.generals[general].abilities.disciplined
    }

    /// Whether another band would overflow a town (rule 26).
    pub(crate) fn is_full(&self, at: &Position, town: TownId) -> bool {
        at[town].bands.total() >= FULL_TOWN && town != self.map.capital()
    }

    /// Whether a general who ends the turn in a town draws an asset (rule 19).
    pub(crate) fn gives_assets(&self, at: &Position, town: TownId) -> bool {
        town == self.map.capital() || self.map[town].shore == Shore::MajorPort && !at.has_enemy(town)
    }

    /// Whether a town is on one of the invader's shortest ways to the capital.
    pub(crate) fn is_on_line_of_march(&self, at: &Position, town: TownId) -> bool {
        let to_capital = |from| self.map.distance(from, self.map.capital());
        at.invasion.is_some_and(|his| self.map.distance(his.town, town) + to_capital(town) == to_capital(his.town))
    }

    pub(crate) fn hits_on(&self, general: GeneralId) -> u8 {
        GENERALS_HIT_ON - self.generals[general].abilities.battle_bonus
    }

    pub(crate) fn regiments_lost(&self, at: &Position, general: GeneralId) -> u8 {
        self.generals[general].regiments.saturating_sub(at[general].regiments)
    }

    pub(crate) fn event_in_force(&self, at: &Position) -> EventEffect {
        at.event_card.map_or(EventEffect::Nothing, |card| self.event_cards[card].effect)
    }

    /// Ties go to the faction listed first.
    pub(crate) fn easiest_faction(&self, bands: Tally<FactionId>) -> Option<FactionId> {
        bands.kinds().min_by_key(|&faction| self.factions[faction].breaks_on)
    }

    /// Ties go to the faction listed first.
    pub(crate) fn hardest_faction(&self, bands: Tally<FactionId>) -> Option<FactionId> {
        bands.kinds().min_by_key(|&faction| Reverse(self.factions[faction].breaks_on))
    }

    /// The bands that a card takes from a town: those of `first`, and then the hardest (rule 33).
    pub(crate) fn removed_by_card(&self, mut bands: Tally<FactionId>, first: FactionId, most: u8) -> Tally<FactionId> {
        let mut removed = Tally::default();
        for _ in 0..most {
            let Some(faction) = (if bands[first] > 0 { Some(first) } else { self.hardest_faction(bands) }) else {
                break;
            };
            bands[faction] -= 1;
            removed[faction] += 1;
        }
        removed
    }
}
