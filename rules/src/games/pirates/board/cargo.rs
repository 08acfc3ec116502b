//! Coins and crew, wherever they are kept.

use serde::{Deserialize, Serialize};

use super::flag::Flag;
use super::rulings::Rulings;

/// A coin, stored as its worth in gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Coin(u8);

impl Coin {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub fn gold(self) -> u8 {
        self.0
    }
}

impl From<Coin> for u8 {
    fn from(coin: Coin) -> Self {
        coin.0
    }
}

impl TryFrom<u8> for Coin {
    type Error = &'static str;

    fn try_from(gold: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|coin| coin.0 == gold).ok_or("a coin is worth 1, 2, 3 or 4")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Captain,
    Helmsman,
    Explorer,
    Shipwright,
    Musketeer,
    Cannoneer,
    Oarsman,
}

impl Role {
    pub const ALL: [Self; 7] = [
        Self::Captain,
        Self::Helmsman,
        Self::Explorer,
        Self::Shipwright,
        Self::Musketeer,
        Self::Cannoneer,
        Self::Oarsman,
    ];

    pub fn points(self) -> u8 {
        [3, 2, 1, 2, 3, 2, 1][self as usize]
    }
}

/// One of the crew, who is for good of the nation of the side that hired him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Crew {
    pub role: Role,
    pub hired_by: Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Item {
    Coin(Coin),
    Crew(Crew),
}

const COINS: usize = Coin::ALL.len();
const KINDS: usize = COINS + Flag::ALL.len() * Role::ALL.len();

impl Item {
    pub(crate) fn hired(role: Role, hired_by: Flag) -> Self {
        Self::Crew(Crew { role, hired_by })
    }

    /// Coins from the best down, then crew.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..KINDS).map(Self::of_kind)
    }

    /// The cargo spaces that it fills (rule 24).
    pub fn spaces(self, rulings: Rulings) -> u8 {
        u8::from(rulings.oarsman_fills_space || !matches!(self, Self::Crew(Crew { role: Role::Oarsman, .. })))
    }

    pub(crate) fn crew(self) -> Option<Crew> {
        match self {
            Self::Coin(_) => None,
            Self::Crew(crew) => Some(crew),
        }
    }

    fn kind(self) -> usize {
        match self {
            Self::Coin(coin) => COINS - usize::from(coin.0),
            Self::Crew(crew) => COINS + crew.hired_by as usize * Role::ALL.len() + crew.role as usize,
        }
    }

    fn of_kind(kind: usize) -> Self {
        let roles = Role::ALL.len();
        match kind.checked_sub(COINS) {
            None => Self::Coin(Coin((COINS - kind) as u8)),
            Some(crew) => Self::Crew(Crew { role: Role::ALL[crew % roles], hired_by: Flag::ALL[crew / roles] }),
        }
    }
}

/// What lies in a hold, on an island or in the bag. Stored as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Item>", from = "Vec<Item>")]
pub struct Cargo([u8; KINDS]);

impl Cargo {
    pub fn contains(&self, item: Item) -> bool {
        self.0[item.kind()] > 0
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Every item: coins from the best down, then crew.
    pub fn items(self) -> impl Iterator<Item = Item> {
        self.kinds().flat_map(move |item| std::iter::repeat_n(item, self.0[item.kind()].into()))
    }

    /// From the best down.
    pub fn coins(self) -> impl Iterator<Item = Coin> {
        Coin::ALL.into_iter().rev().zip(self.0).flat_map(|(coin, count)| std::iter::repeat_n(coin, count.into()))
    }

    pub fn crew(self) -> impl Iterator<Item = Crew> {
        self.items().filter_map(Item::crew)
    }

    pub fn gold(&self) -> u16 {
        Coin::ALL.iter().rev().zip(self.0).map(|(coin, count)| u16::from(coin.0) * u16::from(count)).sum()
    }

    /// The cargo spaces that it fills.
    pub fn spaces(self, rulings: Rulings) -> u8 {
        self.items().map(|item| item.spaces(rulings)).sum()
    }

    /// One item of each kind that is here.
    pub(crate) fn kinds(self) -> impl Iterator<Item = Item> {
        (0..KINDS).filter(move |&kind| self.0[kind] > 0).map(Item::of_kind)
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.0[item.kind()] += 1;
    }

    pub(crate) fn remove(&mut self, item: Item) {
        self.0[item.kind()] -= 1;
    }
}

impl FromIterator<Item> for Cargo {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut cargo = Self::default();
        items.into_iter().for_each(|item| cargo.add(item));
        cargo
    }
}

impl From<Cargo> for Vec<Item> {
    fn from(cargo: Cargo) -> Self {
        cargo.items().collect()
    }
}

impl From<Vec<Item>> for Cargo {
    fn from(items: Vec<Item>) -> Self {
        items.into_iter().collect()
    }
}
