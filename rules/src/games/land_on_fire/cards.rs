//! The two decks.

use super::{FactionId, Id, Roster, Tally};
use crate::game::dice::Dice;

#[derive(Clone, Debug)]
pub struct Card<E> {
    pub name: String,
    pub copies: u8,
    pub effect: E,
}

pub type Asset = Card<AssetEffect>;
pub type EventCard = Card<EventEffect>;

/// Rule 33.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetEffect {
    Garrison,
    ActionPoints(u8),
    BattleDice(u8),
    SuppressionBonus(u8),
    Recruits(u8),
    RemoveAnywhere(u8),
    RemoveNearby(u8),
    WeakenInvader(u8),
}

/// Rule 34.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventEffect {
    Nothing,
    GoHome(FactionId),
    Storms,
    OpenSeas,
    MoreRisings(u8),
    FewerRisings(u8),
    Reprisals,
}

pub(super) fn full_deck<K: Id, E>(cards: &Roster<K, Card<E>>) -> Tally<K> {
    cards.iter().map(|(id, card)| (id, card.copies)).collect()
}

/// Takes a card at random, by a die with a face for each card left.
pub(super) fn draw<K: Id>(deck: &mut Tally<K>, dice: &mut impl Dice) -> Option<K> {
    let card = pick(deck.iter().flat_map(|(card, copies)| std::iter::repeat_n(card, copies.into())), dice)?;
    deck[card] -= 1;
    Some(card)
}

/// One of at most 255 choices, at random. A single choice needs no die.
pub(super) fn pick<T>(mut choices: impl Iterator<Item = T> + Clone, dice: &mut impl Dice) -> Option<T> {
    match choices.clone().count() {
        0 | 1 => choices.next(),
        sides => choices.nth(usize::from(dice.roll(sides as u8)) - 1),
    }
}

/// An entry of a table that validation has shown not to be empty.
pub(super) fn roll_on<T: Copy>(table: &[T], dice: &mut impl Dice) -> T {
    *pick(table.iter(), dice).expect("a scenario has no empty table")
}
