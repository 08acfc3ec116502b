//! Counts by kind.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::kit::ids::Id;

/// The most factions, and the most kinds of card in a deck.
pub(crate) const MOST_KINDS: usize = 12;

/// How many there are of each kind: the bands in a town, a hand, a deck.
/// It is stored as a list without its trailing zeros, so that the limit on kinds is no part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>", bound = "K: Id")]
pub struct Tally<K>([u8; MOST_KINDS], PhantomData<K>);

impl<K: Id> Tally<K> {
    pub fn total(&self) -> u8 {
        self.0.iter().sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; MOST_KINDS]
    }

    /// The kinds that are present, each with its count.
    pub fn iter(self) -> impl Iterator<Item = (K, u8)> + Clone {
        self.0.into_iter().enumerate().filter(|&(_, count)| count > 0).map(|(index, count)| (K::new(index), count))
    }

    pub fn kinds(self) -> impl Iterator<Item = K> + Clone {
        self.iter().map(|(kind, _)| kind)
    }
}

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self([0; MOST_KINDS], PhantomData)
    }
}

impl<K: Id> FromIterator<(K, u8)> for Tally<K> {
    fn from_iter<I: IntoIterator<Item = (K, u8)>>(counts: I) -> Self {
        let mut tally = Self::default();
        counts.into_iter().for_each(|(kind, count)| tally[kind] += count);
        tally
    }
}

impl<K: Id> Index<K> for Tally<K> {
    type Output = u8;

    fn index(&self, kind: K) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<K: Id> IndexMut<K> for Tally<K> {
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}

impl<K> From<Tally<K>> for Vec<u8> {
    fn from(tally: Tally<K>) -> Self {
        let used = tally.0.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        tally.0[..used].to_vec()
    }
}

impl<K> TryFrom<Vec<u8>> for Tally<K> {
    type Error = &'static str;

    fn try_from(counts: Vec<u8>) -> Result<Self, Self::Error> {
        let mut tally = Self::default();
        tally.0.get_mut(..counts.len()).ok_or("too many kinds")?.copy_from_slice(&counts);
        Ok(tally)
    }
}
