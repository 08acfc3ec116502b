//! The words of the order panel.
//!
//! A tap is honoured while its offer's detail is unchanged. So a detail holds only cost and risk, and whatever else a
//! partner's order might change, such as the bands in a town, goes in the label.

use super::names::{asset_words, times};
use crate::game::Proposal;
use crate::games::land_on_fire::action::{Action, Command};
use crate::games::land_on_fire::board::{CAPITAL_FALLS, GeneralId, HARASSING_BANDS, LandOnFire, Tally, TownId};
use crate::games::land_on_fire::offers::task::{Task, Work};
use crate::games::land_on_fire::offers::warnings::Warning;
use crate::games::land_on_fire::position::{AttritionCause, Phase, Position, chance_of_at_least};
use crate::kit::text::{all, capitalise, count, percent, shorten};

const LONGEST_LABEL: usize = 90;
const LONGEST_DETAIL: usize = 100;
/// A general's name on the button that ends his turn.
const LONGEST_NAME: usize = 28;

impl LandOnFire {
    pub(crate) fn actor_name(&self, at: &Position, general: GeneralId) -> String {
        shorten(&format!("{} in {}", self.generals[general].name, self.town_name(at[general].town)), 80).into_owned()
    }

    pub(crate) fn actor_note(&self, at: &Position, general: GeneralId) -> String {
        let army = &at[general];
        let points = (at.phase == Phase::Acting).then(|| format!("{} (AP)", count(army.action_points, "action point")));
        let regiments = format!("{} of {}", army.regiments, count(self.generals[general].regiments, "regiment"));
        facts(points.into_iter().chain([regiments, format!("holds {}", self.hand_words(army.assets))]))
    }

    pub(crate) fn activation_proposal(&self) -> Proposal<Action> {
        Proposal::new([Action::Activate], "Roll action points", "Two dice for each general, less his lost regiments")
    }

    /// `ready` is the position once the general has made his journey and played his cards.
    pub(crate) fn task_label(&self, at: &Position, ready: &Position, task: &Task) -> String {
        let general = task.general;
        let mut steps = Vec::from_iter(task.journey.map(|journey| self.command_words(at, general, journey)));
        let cards: Tally<_> = task.cards.iter().map(|&asset| (asset, 1)).collect();
        steps.extend((!cards.is_empty()).then(|| format!("play {}", self.hand_words(cards))));
        match task.work {
            Work::Nothing => {}
            Work::Once(command) => steps.push(self.command_words(ready, general, command)),
            Work::Clear { rolls, .. } => steps.push(match rolls {
                1 => "roll once against the bands".to_owned(),
                _ if rolls < ready[ready[general].town].bands.total() => {
                    format!("roll against the bands, up to {rolls} AP")
                }
                _ if task.journey.is_some() => format!("clear it, up to {rolls} AP"),
                _ => format!("clear the town, up to {rolls} AP"),
            }),
            Work::PushOn { to } => {
                let through = self.town_with_bands(at, ready[general].town);
                steps = vec![format!("fight through {through} to {}", self.town_with_bands(at, to))];
            }
            Work::End if steps.is_empty() => {
                steps.push(format!("end {}'s turn", shorten(&self.generals[general].name, LONGEST_NAME)));
            }
            Work::End => steps.push("end his turn".to_owned()),
        }
        shorten(&capitalise(&all(&steps)), LONGEST_LABEL).into_owned()
    }

    fn command_words(&self, at: &Position, general: GeneralId, command: Command) -> String {
        let here = at[general].town;
        match command {
            Command::March { to } => match self.route(at, general, to).last().filter(|&halt| halt != to) {
                Some(halt) => {
                    format!("march for {}, halting at {}", self.town_name(to), self.town_with_bands(at, halt))
                }
                None => format!("march to {}", self.town_with_bands(at, to)),
            },
            Command::Sail { to } => format!("sail to {}", self.town_name(to)),
            Command::Suppress { faction } => {
                format!("roll once against the {}", times(&self.factions[faction].name, at[here].bands[faction].into()))
            }
            Command::SuppressEasiest => "roll once against the easiest band".to_owned(),
            Command::Engage => match at.invasion {
                Some(invasion) => {
                    format!("attack {} (strength {})", self.invaders[invasion.invader].name, invasion.strength)
                }
                None => "attack".to_owned(),
            },
            Command::Pacify => "pacify the town".to_owned(),
            Command::Play { asset, town, faction } => {
                let on = faction.map(|faction| format!(" on the {}", self.factions[faction].name));
                let place = town.map(|town| format!(" in {}", self.town_with_bands(at, town)));
                format!("play {}{}{}", self.assets[asset].name, on.unwrap_or_default(), place.unwrap_or_default())
            }
            Command::Give { to, asset } => format!("give {} to {}", self.assets[asset].name, self.generals[to].name),
            Command::Recall => "recall the garrison".to_owned(),
        }
    }

    /// "Kildare (3 bands)".
    fn town_with_bands(&self, at: &Position, town: TownId) -> String {
        match at[town].bands.total() {
            0 => self.town_name(town).to_owned(),
            bands => format!("{} ({})", self.town_name(town), count(bands, "band")),
        }
    }

    pub(crate) fn task_detail(&self, at: &Position, ready: &Position, task: &Task) -> String {
        let general = task.general;
        let (points, left) = (at[general].action_points, ready[general].action_points);
        let price = |more: u8| match points - left + more {
            0 => "free".to_owned(),
            spent => format!("{spent} of his {points} AP"),
        };
        let first_roll = self.first_suppression(ready, general).map(|roll| self.effect_words(ready, general, roll));
        let mut parts = Vec::new();
        match task.work {
            Work::Nothing => {
                parts.push(price(0));
                parts.extend(self.arrival_words(ready, general));
            }
            Work::Once(command) => {
                let cost = self.cost(ready, general, command);
                parts.extend([self.effect_words(ready, general, command), price(cost)]);
                parts.extend(self.risk_words(ready, general, command, cost == left && cost > 0));
            }
            Work::Clear { rolls, then } => {
                if rolls < ready[ready[general].town].bands.total() {
                    parts.extend(first_roll);
                } else {
                    parts.push(format!("{} to clear it", percent(self.chance_to_clear(ready, general, rolls))));
                }
                let spent_on = if task.journey.is_some() { "to get there" } else { "for the card" };
                parts.extend((points > left).then(|| format!("{} AP {spent_on}", points - left)));
                parts.extend(self.risk_words(ready, general, Command::SuppressEasiest, rolls == left));
                parts.extend(then.map(|town| format!("keeps {} AP to reach {}", left - rolls, self.town_name(town))));
            }
            Work::PushOn { to } => {
                parts.extend(first_roll.map(|chance| format!("one roll on the way, {chance}")));
                let cost = 1 + self.cost(ready, general, Command::March { to });
                parts.push(price(cost));
                parts.extend(self.risk_words(ready, general, Command::SuppressEasiest, false));
                let mut arrived = ready.clone();
                arrived[general].town = to;
                parts.extend(
                    self.attrition(&arrived, general).filter(|_| cost == left).map(|_| "costs a regiment".to_owned()),
                );
            }
            Work::End => {
                parts.extend((left > 0).then(|| format!("leaves {left} AP unspent")));
                parts.extend(self.rest_words(ready, general));
            }
        }
        capitalise(&facts(parts))
    }

    /// What a command does, with its chances.
    fn effect_words(&self, at: &Position, general: GeneralId, command: Command) -> String {
        match (command, at.invasion) {
            (Command::Engage, Some(invasion)) => {
                let odds = self.battle_odds(at, general, invasion);
                let (wins, falls) = (percent(odds.invader_destroyed), percent(odds.general_destroyed));
                let (deals, loses) = (odds.mean_strength_lost, odds.mean_regiments_lost);
                format!(
                    "{wins} to destroy him, {falls} to be wiped out · deals {deals:.1}, loses {loses:.1} on average"
                )
            }
            (Command::Suppress { faction }, _) => {
                let chance = chance_of_at_least(self.suppression_needs(at, general, faction));
                format!("{} to break up a band", percent(chance))
            }
            (Command::Pacify, _) => match at[at[general].town].pillage_markers {
                1 => "it is no longer pillaged".to_owned(),
                markers => format!("removes 1 of its {markers} Pillaged markers"),
            },
            (Command::Play { asset, .. } | Command::Give { asset, .. }, _) => asset_words(self.assets[asset].effect),
            (Command::Recall, _) => "he takes its card back if he ends the turn here".to_owned(),
            _ => String::new(),
        }
    }

    /// What else may go wrong with a command. `is_last` means that it may spend his last action point.
    fn risk_words(&self, at: &Position, general: GeneralId, command: Command, is_last: bool) -> Vec<String> {
        let (here, mut risks) = (at[general].town, Vec::new());
        let suppresses = matches!(command, Command::Suppress { .. } | Command::SuppressEasiest);
        if suppresses && self.may_provoke(at, general) {
            let is_fatal = here == self.map.capital() && at[here].bands.total() + 1 >= CAPITAL_FALLS;
            let result = match self.is_full(at, here) {
                _ if is_fatal => "loses the game",
                true => "overflows it",
                false => "adds a band",
            };
            risks.push(format!("a 1 {result}"));
        }
        risks.extend(match (self.attrition(at, general).filter(|_| is_last), command) {
            (None, _) => None,
            (Some(_), Command::Engage) => self.is_harassed(at, general).then(|| "bands cost 1 more".to_owned()),
            (Some(AttritionCause::Bands), _) => Some(format!("loses a regiment if {HARASSING_BANDS} stay")),
            (Some(AttritionCause::Invader), _) => Some("loses a regiment if he never attacks".to_owned()),
        });
        risks
    }

    fn arrival_words(&self, at: &Position, general: GeneralId) -> Vec<String> {
        if at[general].action_points == 0 {
            return self.rest_words(at, general);
        }
        let here = at[general].town;
        let held = at.has_enemy(here).then(|| "he must attack there before he goes on".to_owned());
        self.invader_words(at, here).into_iter().chain(held).collect()
    }

    /// What ending the turn where he stands brings a general.
    fn rest_words(&self, at: &Position, general: GeneralId) -> Vec<String> {
        let here = at[general].town;
        let draws = self.gives_assets(at, here) && !at[general].hand_is_full();
        let recruits = self.is_loyal_port(at, here) && self.regiments_lost(at, general) > 0;
        let parts = [
            self.attrition(at, general).map(|_| "the enemy there costs him a regiment".to_owned()),
            draws.then(|| format!("draws {}", count(1 + self.generals[general].abilities.extra_draws, "card"))),
            recruits.then(|| "may regain a regiment".to_owned()),
            self.invader_words(at, here),
        ];
        parts.into_iter().flatten().collect()
    }

    /// How near a town is to the invader, if he is not in it.
    fn invader_words(&self, at: &Position, town: TownId) -> Option<String> {
        let invasion = at.invasion?;
        let leader = &self.invaders[invasion.invader].name;
        match self.map.distance(town, invasion.town) {
            0 => None,
            1 if self.is_on_line_of_march(at, town) => Some(format!("{leader} may march in")),
            roads => Some(format!("{} from {leader}", count(roads, "road"))),
        }
    }

    pub(crate) fn barred_label(&self, command: Command) -> String {
        match command {
            Command::March { .. } => "March on".to_owned(),
            Command::Sail { .. } => "Sail".to_owned(),
            Command::Play { asset, .. } => {
                format!("Play {} ({})", self.assets[asset].name, asset_words(self.assets[asset].effect))
            }
            _ => "Pacify the town".to_owned(),
        }
    }

    pub(crate) fn warning_words(&self, at: &Position, general: GeneralId, warning: Warning) -> String {
        let (he, army) = (&self.generals[general].name, &at[general]);
        let (points, town) = (army.action_points, self.town_name(army.town));
        match warning {
            Warning::LeftOpen(danger) => {
                format!("{}. {he} still has {points} AP to act against it.", self.danger_words(at, danger))
            }
            Warning::Attrition => {
                let loss = if army.regiments == 1 { "his last regiment" } else { "a regiment" };
                format!("Staying in {town} costs {he} {loss}, and he has {points} AP left.")
            }
            Warning::MuchUnspent => format!("{he} has {points} AP left, which cannot be saved."),
        }
    }
}

/// Short facts on one line of a menu.
fn facts(parts: impl IntoIterator<Item = String>) -> String {
    shorten(&parts.into_iter().collect::<Vec<_>>().join(" · "), LONGEST_DETAIL).into_owned()
}
