//! The labels of an option's values, for autocomplete and for the menus that ask one option at a time.

use super::names::{fighters_noun, party_words, reinforcement_words};
use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{Force, Party, Place, PrivateersWar};
use crate::games::privateers_war::position::Position;
use crate::kit::text::count;

impl PrivateersWar {
    pub(crate) fn choice_label(&self, at: &Position, action: Action, option: &str) -> Option<String> {
        let force = at.decider();
        let group = |from: Place| {
            let civilians = if force == Force::Loyalists { at[from].ready().civilians } else { 0 };
            let able = at[from].ready().fighters(force) + Party { civilians, ..Party::NONE };
            format!("{}: {}", self.place_name(from), party_words(able))
        };
        Some(match (option, action) {
            ("from", Action::March { from, .. } | Action::Shoot { from, .. }) => group(from),
            ("from", Action::Sail { vessel, .. }) => group(Place::Vessel(vessel)),
            ("from", Action::MoveCivilians { from, .. }) => group(Place::Area(from)),
            ("target", Action::Shoot { target, .. }) => {
                format!("{}: {}", self.place_name(target), party_words(at[target].all.fighters(force.enemy())))
            }
            ("to", _) => self.destination_label(at, action)?,
            ("count", Action::March { squad, .. } | Action::Shoot { squad, .. } | Action::Retreat { squad, .. }) => {
                count(squad.count, fighters_noun(force))
            }
            (
                "highlanders",
                Action::March { squad, .. } | Action::Shoot { squad, .. } | Action::Retreat { squad, .. },
            ) => party_words(squad.party(force)),
            ("loot", Action::March { loot: 0, .. }) => "Leave it all".to_owned(),
            ("loot", Action::March { from, loot, .. }) => party_words(at[from].ready().pick_loot(loot)),
            ("civilians", Action::MoveCivilians { count: civilians, .. }) => count(civilians, "civilian"),
            ("unit", Action::Reinforce { unit, .. }) => reinforcement_words(unit).to_owned(),
            _ => return None,
        })
    }

    fn destination_label(&self, at: &Position, action: Action) -> Option<String> {
        let enemies = |place: Place| at[place].all.fighters(at.decider().enemy());
        let name = |destination| self.destination_name(destination);
        let price = if action.cost(at) == 2 { " (costs 2)" } else { "" };
        Some(match action {
            Action::Sail { to: Destination::Off, .. } | Action::RetreatVessel { to: Destination::Off } => {
                "Sail away for good".to_owned()
            }
            Action::March { to: Destination::Off, .. } | Action::Retreat { to: Destination::Off, .. } => {
                match at.decider() {
                    Force::Privateers => "Off the board (they are lost)".to_owned(),
                    Force::Loyalists => "Off the board for good".to_owned(),
                }
            }
            Action::MoveCivilians { to: Destination::Off, .. } => "Off the board for good".to_owned(),
            Action::Sail { to: to @ Destination::Vessel(enemy), .. } => {
                format!("Board {}: {}", name(to), party_words(enemies(Place::Vessel(enemy))))
            }
            Action::Sail { to, .. } => format!("Sail to {}", name(to)),
            Action::March { to: to @ Destination::Vessel(_), .. } => format!("Embark on {}{price}", name(to)),
            Action::March { to: to @ Destination::Area(area), .. } if !enemies(Place::Area(area)).is_empty() => {
                format!("Attack {}: {}{price}", name(to), party_words(enemies(Place::Area(area))))
            }
            Action::March { from: Place::Vessel(_), to, .. } => format!("Land at {}{price}", name(to)),
            Action::Retreat { to: to @ Destination::Vessel(_), .. } => format!("Aboard {}", name(to)),
            Action::Reinforce { to, .. } if self.board[to].is_sea() => format!("{}, by boat", self.board[to].name),
            _ => return None,
        })
    }
}
