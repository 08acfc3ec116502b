//! Games on Open Water, laid out in a line.

use std::fmt::Write;

use privateer_rules::pirates::{Flag, Phase, Pirates, Ship, ShipId, TITLE};

use crate::harness::TestGame;

pub type Sea = TestGame<Pirates>;

pub const OPEN_WATER: &str = TITLE.scenarios[0].text;

/// `[[ships]]` entries for ships written as `red Petrel F7 NE docked masts=1 Captain 4 2`, between commas.
pub fn ship_entries(ships: &str) -> String {
    let mut entries = String::new();
    for ship in ships.split(',') {
        let words: Vec<_> = ship.split_whitespace().collect();
        let [side, name, at, facing, rest @ ..] = words.as_slice() else { panic!("{ship} is not a ship") };
        let those =
            |kind: fn(char) -> bool| rest.iter().copied().filter(|word| word.starts_with(kind)).collect::<Vec<_>>();
        let (crew, coins) = (those(char::is_uppercase), those(char::is_numeric).join(", "));
        let (masts, docked) = (those(|letter| letter == 'm').concat(), rest.contains(&"docked"));
        writeln!(entries, "[[ships]]\nname = {name:?}\nside = {side:?}\nat = {at:?}\nfacing = {facing:?}").unwrap();
        writeln!(entries, "crew = {crew:?}\ncoins = [{coins}]\ndocked = {docked}\n{masts}").unwrap();
    }
    entries
}

impl TestGame<Pirates> {
    /// Red goes first.
    pub fn load(scenario: &str) -> Self {
        Self::start(&TITLE.load(scenario).unwrap(), &[6, 1])
    }

    /// With just these ships, and 16 gold to win.
    pub fn only(ships: &str) -> Self {
        Self::load(&format!("gold_to_win = 16\n{OPEN_WATER}{}", ship_entries(ships)))
    }

    /// The same position in a scenario that lacks the key `source_rules`.
    pub fn under_looser_rules(&self) -> Self {
        let mut looser = self.clone();
        looser.scenario = TITLE.load(&self.scenario.text().replace("source_rules = true", "")).unwrap();
        looser
    }

    /// With these ships, and for each side one more in a far corner, so that no turn or game ends unasked.
    pub fn with(ships: &str) -> Self {
        let spare = |side: &str, hex| {
            let named = ships.split(',').find_map(|ship| ship.trim().strip_prefix(side)?.split_whitespace().next());
            let nation = ShipId::find(named.unwrap_or("Walvis")).unwrap().nation();
            let ship = ShipId::all().find(|ship| ship.nation() == nation && !ships.contains(ship.name())).unwrap();
            format!("{side} {ship} {hex} N")
        };
        Self::only(&format!("{ships}, {}, {}", spare("red", "R13"), spare("blue", "R1")))
    }

    pub fn is_afloat(&self, name: &str) -> bool {
        self.at.ship(ShipId::find(name).unwrap()).is_some()
    }

    pub fn ship(&self, name: &str) -> &Ship {
        &self.at[ShipId::find(name).unwrap()]
    }

    /// As "E4 N".
    pub fn pose(&self, name: &str) -> String {
        let pose = self.ship(name).pose;
        format!("{} {}", pose.hex, pose.facing.name())
    }

    /// Red's and Blue's gold at home.
    pub fn gold(&self) -> [u16; 2] {
        Flag::ALL.map(|flag| self.at.gold(flag))
    }

    pub fn asks_nothing(&self) -> bool {
        self.at.phase == Phase::Ordering
    }
}
