//! The story of a campaign.

use super::names::asset_words;
use crate::game::dice::Roll;
use crate::game::{Side, Weight};
use crate::games::land_on_fire::board::{AssetEffect, ENEMY, GOVERNMENT, LandOnFire};
use crate::games::land_on_fire::event::{Activation, BandGroup, Cause, Event, Rising, Volley, Weather};
use crate::games::land_on_fire::position::AttritionCause;
use crate::kit::faces::bracketed;
use crate::kit::text::{all, count};

impl LandOnFire {
    pub(crate) fn tell(&self, event: &Event) -> Option<String> {
        let he = |general| &self.generals[general].name;
        let leader = |invader| &self.invaders[invader].name;
        let place = |town| self.town_name(town);
        Some(match *event {
            Event::OpeningBandsPlaced { ref groups } => self.tell_opening(groups)?,
            Event::Drew { general, assets } => format!("{} drew {}.", he(general), self.hand_words(assets)),
            Event::TurnBegan { round } => format!("Round {round} begins."),
            Event::WeatherChecked { invader, weather: Weather { roll, good } } => {
                let roll = roll.map(|roll| format!(" [{roll}]")).unwrap_or_default();
                if good {
                    format!("A fair wind{roll} for the {}.", self.parties.invaders)
                } else {
                    format!("Foul weather{roll} kept {} at sea.", leader(invader))
                }
            }
            Event::Landed { invader, town, strength } => {
                let roads = count(self.map.distance(town, self.map.capital()), "road");
                let (leader, town, capital) = (leader(invader), place(town), self.capital_name());
                format!("{leader} landed at {town} with strength {strength}, {roads} from {capital}!")
            }
            Event::EventDrawn { card } => format!("Event: {}.", self.event_words(card)),
            Event::WentHome { ref towns, .. } if towns.is_empty() => return None,
            Event::WentHome { faction, ref towns } => {
                format!("{} went home from {}.", self.factions[faction].name, self.town_list(towns))
            }
            Event::Activated { ref activations } => {
                let each = |&Activation { general, dice, action_points }: &Activation| {
                    let losses = match dice[0] + dice[1] - action_points {
                        0 => String::new(),
                        lost => format!(" less {lost} for losses"),
                    };
                    format!("{} {action_points} {}{losses}", he(general), bracketed(&dice))
                };
                format!("Action points: {}.", activations.iter().map(each).collect::<Vec<_>>().join(", "))
            }
            Event::Marched { general, from, ref route, goal } => {
                let (&to, passed) = route.split_last()?;
                let by = if passed.is_empty() { String::new() } else { format!(" by {}", self.town_list(passed)) };
                let halt = if to == goal {
                    String::new()
                } else {
                    format!(", where the enemy barred the way to {}", place(goal))
                };
                format!("{} marched from {}{by} to {}{halt}.", he(general), place(from), place(to))
            }
            Event::Sailed { general, from, to } => {
                format!("{} sailed from {} to {}.", he(general), place(from), place(to))
            }
            Event::SuppressionRolled { general, town, faction, roll, needed, bands_left } => {
                let (he, rebels, town) = (he(general), &self.factions[faction].name, place(town));
                match (roll >= needed, bands_left) {
                    (false, _) => format!("{he} failed against the {rebels} in {town}: [{roll}], needing {needed}."),
                    (true, 0) => format!("{he} broke up the {rebels} in {town} [{roll}]. No bands are left there."),
                    (true, left) => format!("{he} broke up a band of {rebels} in {town} [{roll}], leaving {left}."),
                }
            }
            Event::Fought { general, invader, town, ref by_general, ref by_invader } => {
                let (he, leader) = (he(general), leader(invader));
                format!(
                    "{he} engaged {leader} at {}.\n{he} {}: {leader} has strength {}.\n{leader} {}: {he} has {}.",
                    place(town),
                    volley_words(by_general, self.hits_on(general)),
                    by_general.target_left,
                    volley_words(by_invader, self.invaders[invader].hits_on),
                    count(by_invader.target_left, "regiment"),
                )
            }
            Event::InvaderDestroyed { invader, .. } => format!("{}'s army is destroyed!", leader(invader)),
            Event::GeneralLost { general, .. } => format!("{} has lost his army and is out of the game.", he(general)),
            Event::Pacified { general, town, markers_left: 0 } => format!("{} pacified {}.", he(general), place(town)),
            Event::Pacified { general, town, markers_left } => {
                format!("{} removed a Pillaged marker from {}, leaving {markers_left}.", he(general), place(town))
            }
            Event::Played { general, asset, town, removed, regained } => {
                let card = &self.assets[asset];
                let result = match (card.effect, town) {
                    (AssetEffect::Garrison, Some(town)) => format!(" in {}", place(town)),
                    (_, Some(town)) => {
                        let bands: Vec<_> = removed.iter().map(|(faction, n)| self.bands_words(faction, n)).collect();
                        format!(": {} left {}", all(&bands), place(town))
                    }
                    (AssetEffect::Recruits(_), None) => format!(" and regained {}", count(regained, "regiment")),
                    (effect, None) => format!(": {}", asset_words(effect)),
                };
                format!("{} played {}{result}.", he(general), card.name)
            }
            Event::Gave { general, to, asset } => {
                format!("{} gave {} to {}.", he(general), self.assets[asset].name, he(to))
            }
            Event::RecallOrdered { general } => {
                format!("{} will take up the garrison of the town where he ends the turn.", he(general))
            }
            Event::TurnEnded { .. } => return None,
            Event::DispatchOpened { round } => format!("Dispatch, round {round}:"),
            Event::Attrition { general, town, cause, regiments_left } => {
                let foe = match cause {
                    AttritionCause::Bands => "rebels",
                    AttritionCause::Invader => &self.parties.invaders,
                };
                format!("The {foe} in {} cost {} a regiment, leaving {regiments_left}.", place(town), he(general))
            }
            Event::RecruitingRolled { general, roll, regained } => {
                format!(
                    "{} {} [{roll}].",
                    he(general),
                    if regained { "regained a regiment" } else { "found no recruits" }
                )
            }
            Event::Recalled { general, town } => format!("{} took up the garrison of {}.", he(general), place(town)),
            Event::RecallFailed { general, town } => {
                format!("{} took up no garrison in {}: none was there, or his hand was full.", he(general), place(town))
            }
            Event::Rose(ref rising) => self.tell_rising(rising),
            Event::AdvanceRolled { invader, roll, from, to: None } => {
                format!("{} lingered in {} [{roll}].", leader(invader), place(from))
            }
            Event::AdvanceRolled { invader, roll, to: Some(to), .. } => {
                let near = match self.map.distance(to, self.map.capital()) {
                    0 => String::new(),
                    roads => format!(", {} from {}", count(roads, "road"), self.capital_name()),
                };
                format!("{} advanced [{roll}] to {}{near}.", leader(invader), place(to))
            }
            Event::GarrisonTaken { invader, town } => {
                format!("{} halted to take the surrender of the garrison of {}.", leader(invader), place(town))
            }
            Event::CharismaRolled { invader, roll, raised } => {
                format!("{}'s call to arms was {} [{roll}].", leader(invader), if raised { "heard" } else { "ignored" })
            }
            Event::Pillaged { town, invader: Some(invader) } => {
                format!("{} pillaged {}.", leader(invader), place(town))
            }
            Event::Pillaged { town, invader: None } => format!("{} was pillaged.", place(town)),
            Event::SupplyRolled { town, roll, surrendered } => {
                let fate = if surrendered { "surrendered" } else { "held out" };
                format!("Cut off, the garrison of {} {fate} [{roll}].", place(town))
            }
            Event::Ended { ending } => self.ending_words(ending),
        })
    }

    fn tell_opening(&self, groups: &[BandGroup]) -> Option<String> {
        let lines = self.factions.iter().filter_map(|(id, faction)| {
            let own = groups.iter().filter(|group| group.faction == id);
            let towns: Vec<_> = own.flat_map(|group| std::iter::repeat_n(group.town, group.bands.into())).collect();
            (!towns.is_empty()).then(|| format!("{} are up in {}.", faction.name, self.town_list(&towns)))
        });
        lines.reduce(|story, line| format!("{story}\n{line}"))
    }

    fn tell_rising(&self, rising: &Rising) -> String {
        let (town, rebels) = (self.town_name(rising.town), &self.factions[rising.faction].name);
        if rising.prevented {
            return format!("The garrison of {town} kept the {rebels} down.");
        }
        let why = match rising.cause {
            Cause::Provocation => "Provoked, ",
            Cause::Rebellion | Cause::Landing | Cause::Charisma => "",
        };
        let mut story =
            format!("{why}{} rose in {town}", self.bands_words(rising.faction, rising.placed + rising.overflowed));
        if rising.overflowed > 0 {
            story += if rising.pillaged { ", which overflowed and was pillaged" } else { ", which overflowed" };
        }
        if !rising.set_off.is_empty() {
            let mut set_off = rising.set_off.clone();
            set_off.sort_by_key(|overflow| overflow.town);
            set_off.dedup();
            let towns = |only_pillaged: bool| {
                let fitting = set_off.iter().filter(|overflow| overflow.pillaged || !only_pillaged);
                all(&fitting.map(|overflow| self.town_name(overflow.town)).collect::<Vec<_>>())
            };
            story += &format!("; {} overflowed in turn", towns(false));
            story += &match set_off.iter().filter(|overflow| overflow.pillaged).count() {
                0 => String::new(),
                pillaged if pillaged == set_off.len() => ", with pillage".to_owned(),
                _ => format!(", with pillage in {}", towns(true)),
            };
        }
        if !rising.spread_to.is_empty() {
            story += &format!("; the revolt spread to {}", self.town_list(&rising.spread_to));
        }
        story + "."
    }
}

pub(crate) fn weight(event: &Event) -> Weight {
    match event {
        Event::Rose(rising) if rising.overflowed > 0 || !rising.spread_to.is_empty() => Weight::Outcome,
        Event::Landed { .. }
        | Event::Fought { .. }
        | Event::InvaderDestroyed { .. }
        | Event::GeneralLost { .. }
        | Event::SuppressionRolled { bands_left: 0, .. }
        | Event::Pacified { .. }
        | Event::Attrition { .. }
        | Event::AdvanceRolled { to: Some(_), .. }
        | Event::GarrisonTaken { .. }
        | Event::Pillaged { .. }
        | Event::SupplyRolled { surrendered: true, .. }
        | Event::Ended { .. } => Weight::Outcome,
        Event::SuppressionRolled { roll, needed, .. } if roll >= needed => Weight::Notable,
        Event::OpeningBandsPlaced { .. }
        | Event::Drew { .. }
        | Event::EventDrawn { .. }
        | Event::WentHome { .. }
        | Event::Played { .. }
        | Event::Gave { .. }
        | Event::RecruitingRolled { regained: true, .. }
        | Event::Recalled { .. }
        | Event::RecallFailed { .. }
        | Event::Rose(_)
        | Event::AdvanceRolled { .. }
        | Event::SupplyRolled { .. } => Weight::Notable,
        Event::TurnBegan { .. }
        | Event::WeatherChecked { .. }
        | Event::Activated { .. }
        | Event::Marched { .. }
        | Event::Sailed { .. }
        | Event::SuppressionRolled { .. }
        | Event::RecallOrdered { .. }
        | Event::TurnEnded { .. }
        | Event::DispatchOpened { .. }
        | Event::RecruitingRolled { .. }
        | Event::CharismaRolled { .. } => Weight::Routine,
    }
}

/// The event's dice in which high is lucky, each with the side that rolled it.
pub(crate) fn luck(event: &Event) -> Vec<(Side, Roll)> {
    let by = |side, faces: &[u8]| faces.iter().map(|&face| (side, Roll { sides: 6, face })).collect::<Vec<_>>();
    match *event {
        Event::Activated { ref activations } => activations.iter().flat_map(|his| by(GOVERNMENT, &his.dice)).collect(),
        Event::SuppressionRolled { roll, .. }
        | Event::RecruitingRolled { roll, .. }
        | Event::SupplyRolled { roll, .. } => by(GOVERNMENT, &[roll]),
        Event::Fought { ref by_general, ref by_invader, .. } => {
            [by(GOVERNMENT, &by_general.dice), by(ENEMY, &by_invader.dice)].concat()
        }
        Event::AdvanceRolled { roll, .. } | Event::CharismaRolled { roll, .. } => by(ENEMY, &[roll]),
        _ => Vec::new(),
    }
}

fn volley_words(volley: &Volley, hits_on: u8) -> String {
    let hits = if volley.hits == 0 { "no hits".to_owned() } else { count(volley.hits, "hit") };
    format!("rolled {} for {hits_on}+, {hits}", bracketed(&volley.dice))
}
