//! Small typed ids, and the lists that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place in one of a scenario's lists, counted from 0.
pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares a type of [`Id`] for each name.
macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u8);

        impl $crate::kit::ids::Id for $name {
            fn new(index: usize) -> Self {
                Self(index as u8)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    )+};
}

pub(crate) use ids;

/// One `T` for each `K`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster<K, T>(Vec<T>, #[serde(skip)] PhantomData<K>);

impl<K: Id, T> Roster<K, T> {
    pub fn get(&self, id: K) -> Option<&T> {
        self.0.get(id.index())
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = K> + Clone + use<K, T> {
        (0..self.0.len()).map(K::new)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, item)| (K::new(index), item))
    }

    pub(crate) fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub(crate) fn push(&mut self, item: T) -> K {
        self.0.push(item);
        K::new(self.0.len() - 1)
    }

    pub(crate) fn map<U>(&self, each: impl FnMut(&T) -> U) -> Roster<K, U> {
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
