//! What the reading of every part of a file works with.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::file::{Name, Setup};
use crate::errors::ScenarioError;
use crate::game::Side;
use crate::games::empires::board::ids::NationId;
use crate::games::empires::game::Contest;
use crate::kit::ids::{Id, Roster};
use crate::kit::names::{self, fold};
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::quote;

pub(super) const YEARS: RangeInclusive<u16> = 1..=9999;

pub(super) type Checked<T> = Result<T, ScenarioError>;

/// The file, with what is known of its nations before anything that refers to them is read.
pub(super) struct Reader<'a> {
    pub file: ScenarioFile<'a>,
    pub setup: &'a Setup,
    pub controllers: Roster<NationId, Option<NationId>>,
    /// The power that each side plays.
    pub powers: Roster<Side, NationId>,
}

impl Reader<'_> {
    pub fn refuse<T, U>(&self, at: &Spanned<T>, reason: impl Into<String>) -> Checked<U> {
        Err(self.file.error_at(at, reason))
    }

    pub fn year(&self, year: &Spanned<i64>) -> Checked<u16> {
        Ok(self.file.number("a year", year, (*YEARS.start()).into()..=(*YEARS.end()).into())? as u16)
    }

    /// The place in `known` of the name that the file gives in full.
    pub fn find<'n, K: Id>(&self, what: &str, name: &Name, known: impl Iterator<Item = &'n str> + Clone) -> Checked<K> {
        let wanted = fold(name.get_ref());
        if let Some(index) = known.clone().position(|known| fold(known) == wanted) {
            return Ok(K::new(index));
        }
        let cure = match names::nearest(name.get_ref(), known.clone()) {
            Some(near) => format!("Did you mean {near}?"),
            None if known.clone().next().is_none() => "Take it out, or add one.".to_owned(),
            None => format!("Choose {}.", names::some_of(&known.collect::<Vec<_>>())),
        };
        self.refuse(name, format!("There is no {what} called {}. {cure}", quote(name.get_ref())))
    }

    pub fn nation(&self, id: &Name) -> Checked<NationId> {
        self.find("nation", id, self.setup.nations.get_ref().iter().map(|nation| nation.id.get_ref().as_str()))
    }

    /// The side that plays a power or its colony.
    pub fn side(&self, nation: NationId) -> Option<Side> {
        let power = self.controllers[nation].unwrap_or(nation);
        self.powers.ids().find(|&side| self.powers[side] == power)
    }

    /// The side that spends a nation's purse. A Trade War leaves colonies nothing but their ports.
    pub fn keeper(&self, nation: NationId) -> Option<Side> {
        self.side(nation).filter(|_| self.setup.contest != Contest::Trade || self.controllers[nation].is_none())
    }
}
