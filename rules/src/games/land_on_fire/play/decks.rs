//! The decks (rules 32 to 34).

use std::cmp::Reverse;

use super::rebels::pillage;
use super::tables::pick;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::land_on_fire::board::{
    AssetEffect, AssetId, Card, EventEffect, FactionId, GeneralId, LandOnFire, Tally, TownId,
};
use crate::games::land_on_fire::event::Event;
use crate::games::land_on_fire::position::Position;
use crate::kit::ids::{Id, Roster};

impl LandOnFire {
    pub(super) fn play_asset(
        &self,
        at: &mut Position,
        general: GeneralId,
        asset: AssetId,
        town: Option<TownId>,
        faction: Option<FactionId>,
        log: &mut impl Log<Event>,
    ) {
        let add = |total: &mut u8, amount| *total = total.saturating_add(amount);
        let aimed_at = || town.expect("a card that needs a town is checked to have one");
        let (effect, mut removed, mut regained) = (self.assets[asset].effect, Tally::default(), 0);
        match effect {
            AssetEffect::Garrison => at[aimed_at()].garrison = Some(asset),
            AssetEffect::ActionPoints(points) => add(&mut at[general].action_points, points),
            AssetEffect::BattleDice(dice) => add(&mut at[general].extra_battle_dice, dice),
            AssetEffect::SuppressionBonus(bonus) => add(&mut at[general].suppression_bonus, bonus),
            AssetEffect::WeakenInvader(losses) => add(&mut at.losses_at_sea, losses),
            AssetEffect::Recruits(most) => {
                regained = most.min(self.regiments_lost(at, general));
                at[general].regiments += regained;
            }
            AssetEffect::RemoveAnywhere(most) | AssetEffect::RemoveNearby(most) => {
                let (bands, first) = (&mut at[aimed_at()].bands, faction.expect("checked with the town"));
                removed = self.removed_by_card(*bands, first, most);
                removed.iter().for_each(|(faction, count)| bands[faction] -= count);
            }
        }
        at[general].assets[asset] -= 1;
        if effect != AssetEffect::Garrison {
            at.asset_discards[asset] += 1;
        }
        log.record(|| Event::Played { general, asset, town, removed, regained });
    }

    pub(super) fn draw_event(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        if at.event_deck.is_empty() {
            at.event_deck = full_deck(&self.event_cards);
        }
        let card = draw(&mut at.event_deck, dice).expect("a scenario has event cards");
        at.event_card = Some(card);
        log.record(|| Event::EventDrawn { card });
        match self.event_cards[card].effect {
            EventEffect::GoHome(faction) => {
                let mut towns = Vec::new();
                for town in at.towns.ids() {
                    if at[town].bands[faction] > 0 {
                        at[town].bands[faction] -= 1;
                        log.keep(&mut towns, town);
                    }
                }
                log.record(|| Event::WentHome { faction, towns });
            }
            EventEffect::Reprisals => {
                let rebel_towns = at.towns.ids().filter(|&town| !at[town].bands.is_empty());
                let exposed = rebel_towns.filter(|&town| at[town].pillage_markers == 0 && !at.is_guarded(town));
                if let Some(town) = exposed.min_by_key(|&town| Reverse(at[town].bands.total())) {
                    pillage(at, town);
                    log.record(|| Event::Pillaged { town, invader: None });
                }
            }
            // The others are read from the card when their step comes.
            _ => {}
        }
    }
}

pub(super) fn draw_assets(
    at: &mut Position,
    general: GeneralId,
    cards: u8,
    dice: &mut impl Dice,
    log: &mut impl Log<Event>,
) {
    let mut assets = Tally::default();
    for _ in 0..cards {
        if at[general].hand_is_full() {
            break;
        }
        if at.asset_deck.is_empty() {
            at.asset_deck = std::mem::take(&mut at.asset_discards);
        }
        let Some(asset) = draw(&mut at.asset_deck, dice) else { break };
        at[general].assets[asset] += 1;
        assets[asset] += 1;
    }
    if !assets.is_empty() {
        log.record(|| Event::Drew { general, assets });
    }
}

pub(super) fn full_deck<K: Id, E>(cards: &Roster<K, Card<E>>) -> Tally<K> {
    cards.iter().map(|(id, card)| (id, card.copies)).collect()
}

/// Takes a card at random, by a die with a face for each card left.
fn draw<K: Id>(deck: &mut Tally<K>, dice: &mut impl Dice) -> Option<K> {
    let card = pick(deck.iter().flat_map(|(card, copies)| std::iter::repeat_n(card, copies.into())), dice)?;
    deck[card] -= 1;
    Some(card)
}
