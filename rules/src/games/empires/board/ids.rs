//! The game's ids, and sets of them.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::kit::ids::{Id, ids};

ids!(SeaId, PortId, RouteId, TradeId, ProvinceId, MinorId, NationId, LeaderId, PrivateerId, FleetId, CorpsId);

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

    pub(crate) fn insert(&mut self, id: K) {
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
