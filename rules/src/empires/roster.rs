//! Small typed ids, and the lists and sets that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Side;

/// A place in one of the scenario's lists, counted from 0.
pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! id {
    ($name:ident) => {
        impl Id for $name {
            fn new(index: usize) -> Self {
                Self(index as u8)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    };
}

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u8);

        id!($name);
    )+};
}

id!(Side);
ids!(SeaId, PortId, RouteId, TradeId, ProvinceId, MinorId, NationId, LeaderId, PrivateerId, FleetId, CorpsId);

/// One `T` for each `K`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster<K, T>(Vec<T>, #[serde(skip)] PhantomData<K>);

impl<K: Id, T> Roster<K, T> {
    pub fn ids(&self) -> impl ExactSizeIterator<Item = K> + Clone + use<K, T> {
        (0..self.0.len()).map(K::new)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, item)| (K::new(index), item))
    }

    pub(super) fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub(super) fn push(&mut self, item: T) -> K {
        self.0.push(item);
        K::new(self.0.len() - 1)
    }

    pub(super) fn map<U>(&self, each: impl FnMut(&T) -> U) -> Roster<K, U> {
        self.0.iter().map(each).collect()
    }
}

impl<K: Id, T> Roster<K, Option<T>> {
    /// Those that are on the map.
    pub fn present(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.0.iter().enumerate().filter_map(|(index, item)| Some((K::new(index), item.as_ref()?)))
    }
}

impl<K, T> Default for Roster<K, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K, T> FromIterator<T> for Roster<K, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect(), PhantomData)
    }
}

impl<K: Id, T> Index<K> for Roster<K, T> {
    type Output = T;

    fn index(&self, id: K) -> &T {
        &self.0[id.index()]
    }
}

impl<K: Id, T> IndexMut<K> for Roster<K, T> {
    fn index_mut(&mut self, id: K) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// Some of a list of up to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Set<K>(u64, #[serde(skip)] PhantomData<K>);

impl<K: Id> Set<K> {
    pub fn contains(self, id: K) -> bool {
        self.0 >> id.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order of the list.
    pub fn iter(self) -> impl Iterator<Item = K> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| K::new(left.trailing_zeros() as usize));
            left &= left.wrapping_sub(1);
            next
        })
    }

    pub(super) fn insert(&mut self, id: K) {
        self.0 |= 1 << id.index();
    }
}

impl<K> Default for Set<K> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<K: Id> FromIterator<K> for Set<K> {
    fn from_iter<I: IntoIterator<Item = K>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |bits, id| bits | 1 << id.index()), PhantomData)
    }
}
