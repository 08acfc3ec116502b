//! The names of things, and the phrases that several kinds of message share.

use crate::games::land_on_fire::board::{
    AssetEffect, AssetId, CAPITAL_FALLS, EventCardId, EventEffect, FULL_TOWN, FactionId, GeneralId, LandOnFire, Tally,
    TownId,
};
use crate::games::land_on_fire::position::{Ending, Invasion, Position};
use crate::kit::text::{all, count};

impl LandOnFire {
    pub(super) fn town_name(&self, town: TownId) -> &str {
        &self.map[town].name
    }

    pub(super) fn capital_name(&self) -> &str {
        self.town_name(self.map.capital())
    }

    /// "2 bands of Defenders".
    pub(super) fn bands_words(&self, faction: FactionId, bands: u8) -> String {
        format!("{} of {}", count(bands, "band"), self.factions[faction].name)
    }

    pub(super) fn hand_words(&self, assets: Tally<AssetId>) -> String {
        let cards: Vec<_> =
            assets.iter().map(|(asset, copies)| times(&self.assets[asset].name, copies.into())).collect();
        if cards.is_empty() { "no assets".to_owned() } else { all(&cards) }
    }

    pub(super) fn event_words(&self, card: EventCardId) -> String {
        let card = &self.event_cards[card];
        let effect = match card.effect {
            EventEffect::Nothing => "no effect".to_owned(),
            EventEffect::GoHome(faction) => format!("{} leaves each town", self.bands_words(faction, 1)),
            EventEffect::Storms => "no sailing this turn, and no landing next turn".to_owned(),
            EventEffect::OpenSeas => "no sailing this turn, and landing weather next turn".to_owned(),
            EventEffect::MoreRisings(more) => format!("{} this turn", count(more, "more rising")),
            EventEffect::FewerRisings(fewer) => format!("{} this turn", count(fewer, "fewer rising")),
            EventEffect::Reprisals => "pillage reaches a new town, the unguarded one with most bands".to_owned(),
        };
        format!("{} ({effect})", card.name)
    }

    pub(super) fn battle_words(&self, at: &Position, general: GeneralId, invasion: Invasion) -> String {
        let (general_dice, invader_dice) = self.battle(at, general, invasion);
        let dice = if general_dice.dice == 1 { "die" } else { "dice" };
        format!(
            "{} {dice} at {}+ against {} at {}+",
            general_dice.dice, general_dice.hits_on, invader_dice.dice, invader_dice.hits_on
        )
    }

    /// "Armagh ×2 and Omagh", in the order first named.
    pub(super) fn town_list(&self, towns: &[TownId]) -> String {
        let firsts = towns.iter().enumerate().filter(|&(index, town)| !towns[..index].contains(town));
        let named =
            firsts.map(|(_, &town)| times(self.town_name(town), towns.iter().filter(|&&same| same == town).count()));
        all(&named.collect::<Vec<_>>())
    }

    pub(super) fn ending_words(&self, ending: Ending) -> String {
        let (words, capital) = (&self.parties, self.capital_name());
        let defeat = match ending {
            Ending::InvasionsDefeated => return format!("The last invasion is beaten. The {} win!", words.government),
            Ending::CapitalInvaded => format!("The {} have entered {capital}", words.invaders),
            Ending::CapitalRisen => format!("{capital} has fallen to {CAPITAL_FALLS} rebel bands"),
            Ending::CountryPillaged => format!("Pillage has reached {}", count(self.pillage_limit, "town")),
            Ending::RegionRisen(region) => {
                format!("Every town in {} holds {FULL_TOWN} bands", self.map.regions()[region].name)
            }
            Ending::GeneralsLost => "The last general has fallen".to_owned(),
        };
        format!("{defeat}. The {} lose.", words.government)
    }
}

/// "Garrison", "Garrison ×2".
pub(super) fn times(name: &str, number: usize) -> String {
    if number == 1 { name.to_owned() } else { format!("{name} ×{number}") }
}

/// What an asset does, in a few words.
pub(super) fn asset_words(effect: AssetEffect) -> String {
    match effect {
        AssetEffect::Garrison => "keeps rebels out of a town, and delays an invader".to_owned(),
        AssetEffect::ActionPoints(points) => format!("+{points} AP"),
        AssetEffect::BattleDice(1) => "+1 die in his next round this turn".to_owned(),
        AssetEffect::BattleDice(dice) => format!("+{dice} dice in his next round this turn"),
        AssetEffect::SuppressionBonus(bonus) => format!("+{bonus} to suppress this turn"),
        AssetEffect::Recruits(most) => format!("regain {} in a loyal port", count(most, "regiment")),
        AssetEffect::RemoveAnywhere(most) => format!("remove {} anywhere", count(most, "band")),
        AssetEffect::RemoveNearby(most) => format!("remove {} here or next door", count(most, "band")),
        AssetEffect::WeakenInvader(losses) => format!("the next invader lands {losses} weaker"),
    }
}
