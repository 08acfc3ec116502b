//! The 24 ships and the 4 ready fleets.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cargo::Role;
use super::rulings::Rulings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nation {
    British,
    French,
    Spanish,
    Dutch,
}

impl Nation {
    pub const ALL: [Self; 4] = [Self::British, Self::French, Self::Spanish, Self::Dutch];

    /// The nation's ready fleet: each ship with her crew.
    pub fn ready_fleet(self, rulings: Rulings) -> impl Iterator<Item = (ShipId, &'static [Role])> {
        use Role::{Cannoneer, Captain, Explorer, Helmsman, Musketeer, Oarsman, Shipwright};
        // Each ship is given by her place among her nation's. No flagship has a Helmsman: with one she runs down
        // every treasure ship, and less gold comes home.
        let fleet: [(u8, &[Role]); 3] = match self {
            Self::British => [(4, &[Captain, Cannoneer]), (2, &[Helmsman, Explorer]), (1, &[Explorer])],
            Self::French => [(4, &[Cannoneer]), (3, &[Helmsman, Explorer]), (2, &[Explorer])],
            // With an Oarsman in her hold as well, Lucero would have room for one coin.
            Self::Spanish if rulings.oarsman_fills_space => {
                [(4, &[Musketeer, Explorer]), (3, &[Helmsman, Explorer]), (1, &[Explorer])]
            }
            Self::Spanish => [(4, &[Musketeer]), (3, &[Helmsman, Explorer]), (1, &[Explorer, Oarsman])],
            Self::Dutch => [(4, &[Shipwright, Oarsman]), (3, &[Helmsman, Explorer]), (2, &[Explorer])],
        };
        fleet.into_iter().map(move |(place, crew)| (ShipId(self as u8 * SHIPS_A_NATION + place), crew))
    }
}

/// A move as the card game measures it, in short and long lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseMove {
    S,
    L,
    SS,
    LS,
    LL,
    SSS,
    LSS,
    LLS,
}

impl BaseMove {
    /// The movement table (rule 7).
    pub fn hexes(self) -> u8 {
        self as u8 + 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Range {
    Short,
    Long,
}

impl Range {
    pub fn hexes(self) -> u8 {
        match self {
            Self::Short => 2,
            Self::Long => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cannon {
    /// It hits on a roll above this.
    pub rank: u8,
    pub range: Range,
}

impl Cannon {
    /// The least roll that hits.
    pub fn needs(self) -> u8 {
        self.rank + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Galley,
    Schooner,
    DockAndMove,
    ShootAndMove,
}

/// What never changes about a ship.
#[derive(Debug, PartialEq, Eq)]
pub struct Design {
    pub name: &'static str,
    pub points: u8,
    pub base_move: BaseMove,
    pub cargo_spaces: u8,
    /// One to a mast, the best first, so that masts fall from the end.
    pub cannons: &'static [Cannon],
    pub keyword: Option<Keyword>,
}

impl Design {
    pub fn masts(&self) -> u8 {
        self.cannons.len() as u8
    }

    /// The turning table: the movement that it costs to turn in place by 0 to 3 hex sides (rule 8).
    pub fn turning_cost(&self, sides: u8) -> u8 {
        let nimble = matches!(self.keyword, Some(Keyword::Galley | Keyword::Schooner));
        (if nimble { [0, 1, 2, 3] } else { [0, 1, 3, 5] })[usize::from(sides)]
    }
}

/// A ship of the roster. The sides are of different nations, so none is in a game twice. Stored by name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub struct ShipId(u8);

impl ShipId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROSTER.len() as u8).map(Self)
    }

    /// Her place in the roster.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn design(self) -> &'static Design {
        &ROSTER[usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        self.design().name
    }

    pub fn nation(self) -> Nation {
        Nation::ALL[usize::from(self.0 / SHIPS_A_NATION)]
    }
}

impl fmt::Display for ShipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for ShipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<ShipId> for &'static str {
    fn from(ship: ShipId) -> Self {
        ship.name()
    }
}

impl TryFrom<String> for ShipId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all().find(|ship| ship.name() == name).ok_or("no ship of the roster has that name")
    }
}

/// A set of ships. Stored as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<ShipId>", from = "Vec<ShipId>")]
pub struct ShipSet(u32);

impl ShipSet {
    pub fn contains(self, ship: ShipId) -> bool {
        self.0 >> ship.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = ShipId> {
        (0..(u32::BITS - self.0.leading_zeros()) as u8).map(ShipId).filter(move |&ship| self.contains(ship))
    }

    pub(crate) fn insert(&mut self, ship: ShipId) {
        self.0 |= 1 << ship.0;
    }

    pub(crate) fn remove(&mut self, ship: ShipId) {
        self.0 &= !(1 << ship.0);
    }
}

impl From<ShipSet> for Vec<ShipId> {
    fn from(set: ShipSet) -> Self {
        set.iter().collect()
    }
}

impl From<Vec<ShipId>> for ShipSet {
    fn from(ships: Vec<ShipId>) -> Self {
        Self(ships.iter().fold(0, |bits, ship| bits | 1 << ship.0))
    }
}

/// As many as a fleet may have, so that no fleet can be too long.
const SHIPS_A_NATION: u8 = 6;

/// In the order of [`Nation::ALL`]. Stored games name these ships, so none may be renamed or lose a mast.
static ROSTER: [Design; 24] = {
    use BaseMove::{L, LL, LLS, LS, LSS, S, SS, SSS};
    use Keyword::{DockAndMove, Galley, Schooner, ShootAndMove};
    const S2: Cannon = Cannon { rank: 2, range: Range::Short };
    const S3: Cannon = Cannon { rank: 3, range: Range::Short };
    const S4: Cannon = Cannon { rank: 4, range: Range::Short };
    const L2: Cannon = Cannon { rank: 2, range: Range::Long };
    const L3: Cannon = Cannon { rank: 3, range: Range::Long };
    const L4: Cannon = Cannon { rank: 4, range: Range::Long };
    const fn ship(
        name: &'static str,
        points: u8,
        base_move: BaseMove,
        cargo_spaces: u8,
        cannons: &'static [Cannon],
        keyword: Option<Keyword>,
    ) -> Design {
        Design { name, points, base_move, cargo_spaces, cannons, keyword }
    }
    [
        ship("Wren", 6, SSS, 2, &[S4], None),
        ship("Petrel", 8, LL, 3, &[S3, S3], Some(Schooner)),
        ship("Curlew", 10, LS, 4, &[L3, S3, S4], None),
        ship("Harrier", 12, LS, 3, &[S2, L3, S3], Some(ShootAndMove)),
        ship("Stalwart", 13, SS, 4, &[L2, L3, S3, S3], None),
        ship("Ironwood", 15, L, 5, &[L2, L3, L3, S3, L4], None),
        ship("Alouette", 7, LSS, 2, &[S3], None),
        ship("Cigale", 8, LS, 3, &[S3, S3], Some(Galley)),
        ship("Mouette", 9, SSS, 3, &[L3, S4], Some(Schooner)),
        ship("Fanfaron", 11, LS, 4, &[S3, S3, S4], None),
        ship("Bravade", 14, SS, 4, &[L2, S2, L3, S4], Some(ShootAndMove)),
        ship("Tocsin", 15, L, 4, &[L2, S2, L3, L3, L4], None),
        ship("Gaviota", 7, LL, 2, &[S2], Some(Galley)),
        ship("Lucero", 8, LL, 3, &[S3, S4], Some(DockAndMove)),
        ship("Navaja", 9, LL, 3, &[S2, S3], Some(Galley)),
        ship("Romero", 11, LS, 4, &[L3, L3, S4], None),
        ship("Dorado", 13, SS, 5, &[S2, L3, S3, L4], None),
        ship("Volcan", 14, S, 6, &[L2, L2, L3, L3, S3], None),
        ship("Zwaluw", 8, LLS, 2, &[S4], None),
        ship("Otter", 7, LS, 3, &[S3, S4], Some(DockAndMove)),
        ship("Kievit", 9, LL, 3, &[S2, L3], Some(Schooner)),
        ship("Meermin", 11, LS, 4, &[S2, S3, L4], Some(DockAndMove)),
        ship("Eenhoorn", 13, SS, 5, &[L2, L3, S3, S4], None),
        ship("Walvis", 15, L, 5, &[L2, S2, L3, L3, L4], None),
    ]
};
