//! Listing what a general may do, the likelier choices first.

use super::action::{Action, Command};
use super::board::{AssetEffect, AssetId, GeneralId, LandOnFire, MOST_TOWNS};
use super::position::{Phase, Position};
use crate::kit::ids::Id;

impl LandOnFire {
    pub(crate) fn list_actions(&self, at: &Position, general: GeneralId, into: &mut Vec<Action>) {
        if !at.awaits(general) {
            return;
        }
        if at.phase != Phase::Acting {
            return into.push(Action::Activate);
        }
        let mut offer = |command| {
            if self.check_command(at, general, command).is_ok() {
                into.push(Action::Command(general, command));
            }
        };
        let (army, bands) = (&at[general], at[at[general].town].bands);
        offer(Command::Engage);
        with_first(self.easiest_faction(bands), bands.kinds()).for_each(|faction| offer(Command::Suppress { faction }));
        offer(Command::Pacify);
        self.offer_journeys(at, general, &mut offer);
        for asset in army.assets.kinds() {
            self.offer_plays(at, general, asset, &mut offer);
        }
        for to in at.generals_in(army.town) {
            army.assets.kinds().for_each(|asset| offer(Command::Give { to, asset }));
        }
        offer(Command::Recall);
        into.push(Action::End);
    }

    /// Marches to the enemy, then to quiet towns, then voyages, and last the marches that would be halted.
    fn offer_journeys(&self, at: &Position, general: GeneralId, offer: &mut impl FnMut(Command)) {
        let from = at[general].town;
        let in_reach = || self.map.within(from, at[general].action_points);
        let mut clear = [false; MOST_TOWNS];
        for town in in_reach() {
            let passable = |before| before == from || clear[Id::index(before)] && !at.has_enemy(before);
            clear[town.index()] = self.map.steps_toward(town, from).any(passable);
        }
        for hostile in [true, false] {
            let goals = in_reach().filter(|&to| clear[to.index()] && at.has_enemy(to) == hostile);
            goals.for_each(|to| offer(Command::March { to }));
        }
        if self.is_loyal_port(at, from) {
            self.map.towns().ids().for_each(|to| offer(Command::Sail { to }));
        }
        in_reach().filter(|to| !clear[to.index()]).for_each(|to| offer(Command::March { to }));
    }

    fn offer_plays(&self, at: &Position, general: GeneralId, asset: AssetId, offer: &mut impl FnMut(Command)) {
        let here = at[general].town;
        let nearest_first = std::iter::once(here).chain(self.map.within(here, u8::MAX));
        match self.assets[asset].effect {
            AssetEffect::Garrison => {
                nearest_first.for_each(|town| offer(Command::Play { asset, town: Some(town), faction: None }));
            }
            AssetEffect::RemoveAnywhere(_) | AssetEffect::RemoveNearby(_) => {
                for town in nearest_first.filter(|&town| !at[town].bands.is_empty()) {
                    for faction in with_first(self.hardest_faction(at[town].bands), at[town].bands.kinds()) {
                        offer(Command::Play { asset, town: Some(town), faction: Some(faction) });
                    }
                }
            }
            _ => offer(Command::play(asset)),
        }
    }
}

/// `all`, with `first` moved to the front.
fn with_first<T: Copy + PartialEq>(first: Option<T>, all: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    first.into_iter().chain(all.filter(move |&item| Some(item) != first))
}
