//! The kinds of value in a scenario file, and the names by which its lists refer to each other.

use toml::Spanned;

use crate::errors::ScenarioError;
use crate::kit::ids::{Id, Roster};
use crate::kit::names;
use crate::kit::scenario_file::ScenarioFile;

pub(super) type Name = Spanned<String>;

pub(super) type Number = Spanned<u8>;

pub(super) type List<T> = Spanned<Vec<T>>;

pub(super) type Checked<T> = Result<T, ScenarioError>;

/// The names in one list, all different, by which the rest of the file refers to its entries.
pub(super) struct NameList<'a, K> {
    file: ScenarioFile<'a>,
    what: &'static str,
    pub(super) names: Roster<K, String>,
}

impl<'a, K: Id> NameList<'a, K> {
    pub(super) fn new<'n>(
        file: ScenarioFile<'a>,
        what: &'static str,
        names: impl Iterator<Item = &'n Name>,
    ) -> Checked<Self> {
        let mut taken = Vec::new();
        Ok(Self { file, what, names: names.map(|name| file.order_name(name, &mut taken)).collect::<Checked<_>>()? })
    }

    pub(super) fn find(&self, name: &Name) -> Checked<K> {
        names::find(self.what, name.get_ref(), self.names.iter().map(|(id, name)| (name.as_str(), id)))
            .map_err(|unknown| self.file.error_at(name, unknown.reason))
    }

    /// Reads the list that these names came from, giving `entry` each one's tidy name.
    pub(super) fn read<S, T>(&self, list: &[S], entry: impl Fn(String, &S) -> Checked<T>) -> Checked<Roster<K, T>> {
        self.names.values().zip(list).map(|(name, setup)| entry(name.clone(), setup)).collect()
    }
}
