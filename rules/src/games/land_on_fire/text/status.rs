//! A position in words: the prompt, the score, the listings and the pieces.

use super::names::{asset_words, times};
use crate::game::{Line, Listing, Piece};
use crate::games::land_on_fire::board::{
    Abilities, CAPITAL_FALLS, FULL_TOWN, GeneralId, InvaderId, LandOnFire, Shore, TownId,
};
use crate::games::land_on_fire::check::check_leaving;
use crate::games::land_on_fire::play::generals_turn::GOOD_WEATHER_ON;
use crate::games::land_on_fire::position::{AttritionCause, Ending, Invasion, Phase, Position};
use crate::kit::text::{all, count, either};

impl Ending {
    pub(crate) fn how(self) -> &'static str {
        match self {
            Self::InvasionsDefeated => "invasions defeated",
            Self::CapitalInvaded => "capital invaded",
            Self::CapitalRisen => "capital risen",
            Self::CountryPillaged => "country pillaged",
            Self::RegionRisen(_) => "region risen",
            Self::GeneralsLost => "generals lost",
        }
    }
}

impl LandOnFire {
    pub(crate) fn prompt_words(&self, at: &Position, general: GeneralId) -> String {
        match at.phase {
            Phase::Opening | Phase::Activating => {
                "Roll action points (AP): one roll starts the turn for every general.".to_owned()
            }
            Phase::Acting if at.awaits(general) => self.situation_words(at, general),
            Phase::Acting => format!("{} has nothing to decide now.", self.generals[general].name),
            Phase::Over(ending) => self.ending_words(ending),
        }
    }

    fn situation_words(&self, at: &Position, general: GeneralId) -> String {
        let (he, army) = (&self.generals[general].name, &at[general]);
        let (points, town) = (army.action_points, self.town_name(army.town));
        let advice = match self.attrition(at, general) {
            _ if points == 0 => " Only free orders are left.",
            Some(AttritionCause::Bands) => " Ending the turn among so many bands costs a regiment.",
            Some(AttritionCause::Invader) => " Ending the turn here without a fight costs a regiment.",
            None => "",
        };
        format!("{he} has {points} AP in {town}.{advice}")
    }

    pub(crate) fn score_words(&self, at: &Position) -> String {
        let (capital, bands) = (self.capital_name(), at[self.map.capital()].bands.total());
        let mut parts = vec![format!("Invasions beaten {}/{}", at.invaders_defeated, self.invaders.ids().len())];
        parts.extend(at.invasion.map(|invasion| self.approach_words(invasion)));
        parts.push(format!("Pillaged {}/{}", at.pillaged_towns(), self.pillage_limit));
        parts.push(format!("Bands in {capital} {bands}/{CAPITAL_FALLS}"));
        let regions = self.map.regions().iter().map(|(id, region)| (&region.name, self.unrest(at, id)));
        let worst = regions.filter(|(_, unrest)| unrest.full_towns > 0).min_by_key(|(_, unrest)| unrest.bands_short);
        parts
            .extend(worst.map(|(name, unrest)| format!("Full towns in {name} {}/{}", unrest.full_towns, unrest.towns)));
        parts.join(" · ")
    }

    fn approach_words(&self, invasion: Invasion) -> String {
        let (leader, capital) = (&self.invaders[invasion.invader].name, self.capital_name());
        match self.map.distance(invasion.town, self.map.capital()) {
            0 => format!("{leader} in {capital}"),
            roads => format!("{leader} {} from {capital}", count(roads, "road")),
        }
    }

    pub(crate) fn list_position(&self, at: &Position) -> Vec<Listing> {
        let mut listings = vec![
            Listing::new("Ways to lose", self.danger_lines(at)),
            Listing::new("This turn", self.turn_lines(at)),
            Listing::new("Generals", self.generals.ids().map(|general| self.general_line(at, general))),
            Listing::new("Invaders", self.invaders.ids().map(|invader| self.invader_line(at, invader))),
        ];
        for (id, region) in self.map.regions().iter() {
            listings.push(Listing::new(&region.name, self.map.towns_in(id).map(|town| self.town_line(at, town))));
        }
        listings.push(Listing::new("Key", self.key_lines(at)));
        listings
    }

    fn danger_lines(&self, at: &Position) -> Vec<Line> {
        let (capital, invaders) = (self.capital_name(), &self.parties.invaders);
        let approach = at.invasion.map_or_else(|| "none ashore".to_owned(), |invasion| self.approach_words(invasion));
        let regions = self.map.regions().iter().map(|(id, region)| {
            let unrest = self.unrest(at, id);
            format!(
                "{} {} of {} full ({} short)",
                region.name,
                unrest.full_towns,
                unrest.towns,
                count(unrest.bands_short, "band")
            )
        });
        vec![
            Line::named(format!("The {invaders} reach {capital}"), format!("{approach}.")),
            Line::named(
                format!("{CAPITAL_FALLS} bands in {capital}"),
                format!("{} now.", at[self.map.capital()].bands.total()),
            ),
            Line::named(
                format!("{} pillaged", count(self.pillage_limit, "town")),
                format!("{} now.", at.pillaged_towns()),
            ),
            Line::named(
                format!("{FULL_TOWN} bands in every town of a region"),
                regions.collect::<Vec<_>>().join(", ") + ".",
            ),
            Line::named(
                "Every general lost",
                format!("{} of {} left.", at.in_play().count(), self.generals.ids().len()),
            ),
        ]
    }

    fn turn_lines(&self, at: &Position) -> Vec<Line> {
        if let Phase::Over(ending) = at.phase {
            return vec![Line::plain(self.ending_words(ending))];
        }
        let event = at.event_card.map(|card| Line::named("Event", self.event_words(card) + "."));
        let risings = Line::plain(format!("{} will follow the turn.", count(self.risings_due(at), "rising")));
        event.into_iter().chain([risings]).collect()
    }

    fn general_line(&self, at: &Position, id: GeneralId) -> Line {
        let (general, army) = (&self.generals[id], &at[id]);
        if !army.in_play() {
            return Line::named(&general.name, "out of the game.");
        }
        let mut facts = vec![format!("{} of {}", army.regiments, count(general.regiments, "regiment"))];
        if at.phase == Phase::Acting {
            facts.push(if army.ended_turn { "turn ended".to_owned() } else { format!("{} AP", army.action_points) });
        }
        facts.extend(
            (army.extra_battle_dice > 0).then(|| format!("battle dice +{} next round", army.extra_battle_dice)),
        );
        facts
            .extend((army.suppression_bonus > 0).then(|| format!("+{} to suppress this turn", army.suppression_bonus)));
        facts.extend(check_leaving(at, id).is_err().then(|| "must attack before he leaves".to_owned()));
        facts.extend(army.recalling_garrison.then(|| "recalling a garrison".to_owned()));
        let (town, hand) = (self.town_name(army.town), self.hand_words(army.assets));
        let text = format!("{}. Holds {hand}.{}", facts.join(", "), ability_words(general.abilities));
        Line::named(format!("{} in {town}", general.name), text)
    }

    fn invader_line(&self, at: &Position, id: InvaderId) -> Line {
        let invader = &self.invaders[id];
        if id.0 < at.invaders_defeated {
            return Line::named(&invader.name, "destroyed.");
        }
        let whereabouts = match (at.invasion, self.next_invader(at)) {
            (Some(Invasion { invader, town, strength }), _) if invader == id => {
                let next = self.map.steps_toward(town, self.map.capital()).map(|next| self.town_name(next));
                let next = either(&next.collect::<Vec<_>>());
                let heading = if next.is_empty() { next } else { format!(", making for {next}") };
                format!("strength {strength}, in {}{heading}", self.town_name(town))
            }
            (_, Some((next, strength))) if next == id => {
                format!("strength {strength}, next to land (on {GOOD_WEATHER_ON}+, with no invader ashore)")
            }
            _ => format!("strength {}, still to come", invader.strength),
        };
        let text = format!(
            "{whereabouts}. Advances on {}+, hits on {}+, raises {} on {}+.",
            invader.advances_on,
            invader.hits_on,
            self.bands_words(invader.faction, invader.raises),
            invader.charisma,
        );
        Line::named(&invader.name, text)
    }

    fn town_line(&self, at: &Position, id: TownId) -> Line {
        let (town, site) = (&self.map[id], &at[id]);
        let mut features = Vec::new();
        features.extend((id == self.map.capital()).then_some("capital"));
        features.extend(match town.shore {
            Shore::Inland => None,
            Shore::Coast => Some("coast"),
            Shore::Port => Some("port"),
            Shore::MajorPort => Some("major port"),
        });
        features.extend(self.map.landings().contains(&id).then_some("landing place"));
        let features = if features.is_empty() { String::new() } else { format!(" ({})", features.join(", ")) };

        let mut contents = self.leaders_in(at, id);
        contents.extend(site.bands.iter().map(|(faction, bands)| self.bands_words(faction, bands)));
        contents.extend(
            site.garrison.map(|_| if self.is_cut_off(at, id) { "cut-off garrison" } else { "garrison" }.into()),
        );
        contents.extend((site.pillage_markers > 0).then(|| times("pillaged", site.pillage_markers.into())));
        let contents = if contents.is_empty() { "quiet".to_owned() } else { contents.join(", ") };
        let roads: Vec<_> = town.roads.iter().map(|&next| self.town_name(next)).collect();
        Line::named(format!("{}{features}", town.name), format!("{contents}. Roads to {}.", all(&roads)))
    }

    fn leaders_in(&self, at: &Position, town: TownId) -> Vec<String> {
        let generals = at.generals_in(town).map(|general| self.generals[general].name.clone());
        generals.chain(at.invasion_in(town).map(|invasion| self.invaders[invasion.invader].name.clone())).collect()
    }

    fn key_lines(&self, at: &Position) -> Vec<Line> {
        let factions = self.factions.values().map(|faction| format!("{} {}+", faction.name, faction.breaks_on));
        let held = self.assets.iter().filter(|&(asset, _)| at.armies.values().any(|army| army.assets[asset] > 0));
        let assets = held.map(|(_, asset)| Line::named(&asset.name, asset_words(asset.effect) + "."));
        std::iter::once(Line::named("Bands break up on", factions.collect::<Vec<_>>().join(", ") + "."))
            .chain(assets)
            .collect()
    }

    /// The armies come first, as alt text may be cut short.
    pub(crate) fn summary(&self, at: &Position) -> String {
        let stands = |name: &str, town, size: u8| format!("{name} ({size}) in {}", self.town_name(town));
        let generals = at.in_play().map(|id| stands(&self.generals[id].name, at[id].town, at[id].regiments));
        let invader = at.invasion.map(|his| stands(&self.invaders[his.invader].name, his.town, his.strength));
        let towns = || at.towns.iter().map(|(town, site)| (self.town_name(town), site));
        let rebel = towns().filter(|(_, site)| !site.bands.is_empty());
        let named = |(name, _): (&str, _)| name.to_owned();
        let lists: [(_, Vec<_>); 4] = [
            ("Armies", generals.chain(invader).collect()),
            ("Bands", rebel.map(|(name, site)| format!("{name} {}", site.bands.total())).collect()),
            ("Garrisons", towns().filter(|(_, site)| site.garrison.is_some()).map(named).collect()),
            ("Pillaged", towns().filter(|(_, site)| site.pillage_markers > 0).map(named).collect()),
        ];
        let filled = lists.iter().filter(|(_, items)| !items.is_empty());
        filled.map(|(what, items)| format!("{what}: {}.", items.join(", "))).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn list_pieces(&self, at: &Position) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (town, site) in at.towns.iter() {
            let piece = |kind, count| Piece::new(self.town_name(town), kind, count);
            for general in at.generals_in(town) {
                let (name, army) = (&self.generals[general].name, &at[general]);
                let his = piece("general", 1).with_text("name", name).with_number("regiments", army.regiments);
                pieces.push(his.with_number("action_points", army.action_points));
                pieces.extend(army.assets.iter().map(|(asset, copies)| {
                    piece("asset", copies).with_text("name", &self.assets[asset].name).with_text("general", name)
                }));
            }
            pieces.extend(at.invasion_in(town).map(|Invasion { invader, strength, .. }| {
                piece("invader", 1).with_text("name", &self.invaders[invader].name).with_number("strength", strength)
            }));
            let bands = |(faction, bands)| piece("band", bands).with_text("faction", &self.factions[faction].name);
            pieces.extend(site.bands.iter().map(bands));
            pieces.extend(site.garrison.map(|_| piece("garrison", 1)));
            pieces.extend((site.pillage_markers > 0).then(|| piece("pillaged", site.pillage_markers)));
        }
        pieces
    }
}

/// A sentence that starts with a space, or nothing.
fn ability_words(abilities: Abilities) -> String {
    let Abilities { extra_draws, disciplined, suppression_bonus, provokes, pacify_discount, battle_bonus } = abilities;
    let traits = [
        (extra_draws > 0, format!("draws {}", count(extra_draws, "more asset"))),
        (disciplined, "suffers no attrition from bands".to_owned()),
        (suppression_bonus > 0, format!("suppresses at +{suppression_bonus}")),
        (provokes, "provokes a band on a 1".to_owned()),
        (pacify_discount > 0, format!("pacifies for {pacify_discount} AP less")),
        (battle_bonus > 0, format!("fights at +{battle_bonus}")),
    ];
    let his: Vec<_> = traits.into_iter().filter(|(has, _)| *has).map(|(_, words)| words).collect();
    if his.is_empty() { String::new() } else { format!(" He {}.", all(&his)) }
}
