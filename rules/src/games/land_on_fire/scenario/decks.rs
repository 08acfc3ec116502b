//! The two decks of a scenario file.

use serde::Deserialize;

use super::fields::{Checked, List, Name, NameList, Number};
use crate::games::land_on_fire::board::{
    Asset, AssetEffect, AssetId, Card, EventCard, EventCardId, EventEffect, FactionId, MOST_KINDS,
};
use crate::kit::ids::Roster;
use crate::kit::scenario_file::ScenarioFile;

/// With [`MOST_KINDS`], this keeps a whole deck within the faces of one die.
const MOST_COPIES: u8 = 20;
const LARGEST_AMOUNT: u8 = 9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AssetSetup {
    name: Name,
    copies: Number,
    effect: AssetKind,
    amount: Option<Number>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum AssetKind {
    Garrison,
    ActionPoints,
    BattleDice,
    SuppressionBonus,
    Recruits,
    RemoveAnywhere,
    RemoveNearby,
    WeakenInvader,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EventSetup {
    name: Name,
    copies: Number,
    effect: EventKind,
    amount: Option<Number>,
    faction: Option<Name>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EventKind {
    Nothing,
    GoHome,
    Storms,
    OpenSeas,
    MoreRisings,
    FewerRisings,
    Reprisals,
}

pub(super) fn assets(file: ScenarioFile, list: &List<AssetSetup>) -> Checked<Roster<AssetId, Asset>> {
    let list = file.list("assets", list, 1..=MOST_KINDS)?;
    NameList::new(file, "asset", list.iter().map(|card| &card.name))?.read(list, |name, card| {
        let amount = || amount(file, &card.name, card.amount.as_ref());
        let effect = match card.effect {
            AssetKind::Garrison => unused(file, "amount", card.amount.as_ref()).map(|()| AssetEffect::Garrison)?,
            AssetKind::ActionPoints => AssetEffect::ActionPoints(amount()?),
            AssetKind::BattleDice => AssetEffect::BattleDice(amount()?),
            AssetKind::SuppressionBonus => AssetEffect::SuppressionBonus(amount()?),
            AssetKind::Recruits => AssetEffect::Recruits(amount()?),
            AssetKind::RemoveAnywhere => AssetEffect::RemoveAnywhere(amount()?),
            AssetKind::RemoveNearby => AssetEffect::RemoveNearby(amount()?),
            AssetKind::WeakenInvader => AssetEffect::WeakenInvader(amount()?),
        };
        Ok(Card { name, copies: file.number("copies", &card.copies, 1..=MOST_COPIES)?, effect })
    })
}

pub(super) fn events(
    file: ScenarioFile,
    deck: &List<EventSetup>,
    factions: &NameList<FactionId>,
) -> Checked<Roster<EventCardId, EventCard>> {
    let list = file.list("events", deck, 1..=MOST_KINDS)?;
    if list.iter().all(|card| card.effect == EventKind::Storms) {
        return Err(file.error_at(deck, "With nothing but storms, no invader could land. Add another event."));
    }
    NameList::new(file, "event", list.iter().map(|card| &card.name))?.read(list, |name, card| {
        let amount = || amount(file, &card.name, card.amount.as_ref());
        let no_faction = || file.error_at(&card.name, "This effect needs a faction. Add faction = \"…\".");
        let effect = match card.effect {
            EventKind::Nothing => EventEffect::Nothing,
            EventKind::GoHome => EventEffect::GoHome(factions.find(card.faction.as_ref().ok_or_else(no_faction)?)?),
            EventKind::Storms => EventEffect::Storms,
            EventKind::OpenSeas => EventEffect::OpenSeas,
            EventKind::MoreRisings => EventEffect::MoreRisings(amount()?),
            EventKind::FewerRisings => EventEffect::FewerRisings(amount()?),
            EventKind::Reprisals => EventEffect::Reprisals,
        };
        let takes_amount = matches!(card.effect, EventKind::MoreRisings | EventKind::FewerRisings);
        unused(file, "amount", card.amount.as_ref().filter(|_| !takes_amount))?;
        unused(file, "faction", card.faction.as_ref().filter(|_| card.effect != EventKind::GoHome))?;
        Ok(Card { name, copies: file.number("copies", &card.copies, 1..=MOST_COPIES)?, effect })
    })
}

fn amount(file: ScenarioFile, card: &Name, amount: Option<&Number>) -> Checked<u8> {
    let amount = amount.ok_or_else(|| file.error_at(card, "This effect needs an amount. Add amount = 1, or more."))?;
    file.number("amount", amount, 1..=LARGEST_AMOUNT)
}

fn unused<T>(file: ScenarioFile, key: &str, value: Option<&toml::Spanned<T>>) -> Checked<()> {
    value.map_or(Ok(()), |value| Err(file.error_at(value, format!("This effect has no {key}. Take it out."))))
}
