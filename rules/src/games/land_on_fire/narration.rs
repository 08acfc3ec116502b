//! The story of a campaign.

use super::labels::asset_words;
use super::{
    Action, Activation, AssetEffect, CAPITAL_FALLS, Cause, ENEMY, Ending, Event, FULL_TOWN, GOVERNMENT, Hardship,
    LandOnFire, Muster, Position, Rising, TownId, Volley, Weather,
};
use crate::game::dice::Roll;
use crate::game::{Narration, Piece, Seat, Section, Side};
use crate::kit::text::{all, count};

impl Narration for LandOnFire {
    fn narrate(&self, event: &Event) -> Option<String> {
        let he = |general| &self.generals[general].name;
        let leader = |invader| &self.invaders[invader].name;
        let place = |town| self.town_name(town);
        Some(match *event {
            Event::Mustered { ref musters } => self.tell_opening(musters)?,
            Event::Drew { general, assets } => format!("{} drew {}.", he(general), self.hand_words(assets)),
            Event::TurnBegan { round } => format!("Round {round} begins."),
            Event::WeatherChecked { invader, weather: Weather { roll, good } } => {
                let roll = roll.map(|roll| format!(" [{roll}]")).unwrap_or_default();
                if good {
                    format!("A fair wind{roll} for the {}.", self.words.invaders)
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
                    format!("{} {action_points} {}{losses}", he(general), faces(&dice))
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
                    volley_words(by_general),
                    by_general.target_left,
                    volley_words(by_invader),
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
            Event::Attrition { general, town, hardship, regiments_left } => {
                let foe = match hardship {
                    Hardship::Bands => "rebels",
                    Hardship::Invader => &self.words.invaders,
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

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        let by = |side, faces: &[u8]| faces.iter().map(|&face| (side, Roll { sides: 6, face })).collect::<Vec<_>>();
        match *event {
            Event::Activated { ref activations } => {
                activations.iter().flat_map(|his| by(GOVERNMENT, &his.dice)).collect()
            }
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

    fn prompt(&self, at: &Position, seat: Seat) -> String {
        self.prompt_words(at, seat.into())
    }

    fn score_line(&self, at: &Position) -> String {
        self.score_words(at)
    }

    fn describe(&self, at: &Position) -> Vec<Section> {
        self.sections(at)
    }

    fn summarise(&self, at: &Position) -> String {
        self.summary(at)
    }

    fn pieces(&self, at: &Position) -> Vec<Piece> {
        self.list_pieces(at)
    }

    fn label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        self.label_words(at, action, option)
    }
}

impl LandOnFire {
    fn tell_opening(&self, musters: &[Muster]) -> Option<String> {
        let lines = self.factions.iter().filter_map(|(id, faction)| {
            let own = musters.iter().filter(|muster| muster.faction == id);
            let towns: Vec<_> = own.flat_map(|muster| std::iter::repeat_n(muster.town, muster.bands.into())).collect();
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
        if !rising.spread_to.is_empty() {
            story += &format!("; the revolt spread to {}", self.town_list(&rising.spread_to));
        }
        story + "."
    }

    pub(super) fn ending_words(&self, ending: Ending) -> String {
        let (words, capital) = (&self.words, self.capital_name());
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

    /// "Armagh ×2 and Omagh", in the order first named.
    fn town_list(&self, towns: &[TownId]) -> String {
        let firsts = towns.iter().enumerate().filter(|&(index, town)| !towns[..index].contains(town));
        let named =
            firsts.map(|(_, &town)| times(self.town_name(town), towns.iter().filter(|&&same| same == town).count()));
        all(&named.collect::<Vec<_>>())
    }
}

/// "Garrison", "Garrison ×2".
pub(super) fn times(name: &str, number: usize) -> String {
    if number == 1 { name.to_owned() } else { format!("{name} ×{number}") }
}

fn faces(dice: &[u8]) -> String {
    format!("[{}]", dice.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
}

fn volley_words(volley: &Volley) -> String {
    let hits = if volley.hits == 0 { "no hits".to_owned() } else { count(volley.hits, "hit") };
    format!("rolled {}, {hits}", faces(&volley.dice))
}
