//! Laying out a position by name, and reading one back.

use privateer_rules::Game;
use privateer_rules::kit::ids::{Id, Roster};
use privateer_rules::land_on_fire::{
    Army, AssetId, EventCardId, FactionId, GeneralId, Invasion, LandOnFire, Phase, TITLE, Tally, TownId, TownState,
};

use crate::harness::TestGame;

pub type Test = TestGame<LandOnFire>;

pub const ISLAND: &str = include_str!("../../scenarios/land-on-fire/saffron-island.toml");

/// The face of the weather die that keeps the French at sea.
pub const FOUL: u8 = 1;

/// The face that draws Quiet, from an event deck that still has one.
pub const QUIET: u8 = 1;

fn named<K: Id, T>(roster: &Roster<K, T>, name: &str, name_of: impl Fn(&T) -> &String) -> K {
    roster.iter().find(|(_, item)| name_of(item) == name).unwrap_or_else(|| panic!("nothing is called {name}")).0
}

/// Step 3 in an empty Ireland with no base risings. The generals are in Birr, where step 4 rolls nothing,
/// with 6 AP and no assets.
pub fn ireland() -> Test {
    ireland_with_risings(0)
}

pub fn ireland_with_risings(risings: u8) -> Test {
    empty_board(&TITLE.scenarios[0].text.replace("risings = 2", &format!("risings = {risings}")))
}

/// Like [`ireland_with_risings`], from a file that leaves out the keys that choose between rules.
pub fn ireland_by_default_rules(risings: u8) -> Test {
    let is_optional = |line: &str| line.starts_with("outbreaks") || line.starts_with("least_action_points");
    let text = ireland_with_risings(risings).scenario.text().to_owned();
    empty_board(&text.lines().filter(|line| !is_optional(line)).collect::<Vec<_>>().join("\n"))
}

pub fn empty_board(ireland: &str) -> Test {
    let mut test = Test::seeded(&TITLE.load(ireland).unwrap(), 0);
    let town = test.town("Birr");
    let fresh = |&army| Army { town, action_points: 6, assets: Tally::default(), ..army };
    test.at.phase = Phase::Acting;
    test.at.towns = test.at.towns.ids().map(|_| TownState::default()).collect();
    test.at.armies = test.at.armies.values().map(fresh).collect();
    test.at.asset_deck = test.game().assets().iter().map(|(id, card)| (id, card.copies)).collect();
    test
}

impl Test {
    pub fn town(&self, name: &str) -> TownId {
        named(self.game().map().towns(), name, |town| &town.name)
    }

    pub fn general(&self, name: &str) -> GeneralId {
        named(self.game().generals(), name, |general| &general.name)
    }

    pub fn faction(&self, name: &str) -> FactionId {
        named(self.game().factions(), name, |faction| &faction.name)
    }

    pub fn asset(&self, name: &str) -> AssetId {
        named(self.game().assets(), name, |asset| &asset.name)
    }

    pub fn army(&mut self, general: &str) -> &mut Army {
        let general = self.general(general);
        &mut self.at[general]
    }

    pub fn town_state(&mut self, town: &str) -> &mut TownState {
        let town = self.town(town);
        &mut self.at[town]
    }

    pub fn general_in(mut self, general: &str, town: &str) -> Self {
        self.army(general).town = self.town(town);
        self
    }

    pub fn regiments(mut self, general: &str, regiments: u8) -> Self {
        self.army(general).regiments = regiments;
        self
    }

    pub fn holding(mut self, general: &str, asset: &str, copies: u8) -> Self {
        let asset = self.asset(asset);
        self.army(general).assets[asset] += copies;
        self
    }

    pub fn rebels(mut self, town: &str, faction: &str, bands: u8) -> Self {
        let faction = self.faction(faction);
        self.town_state(town).bands[faction] += bands;
        self
    }

    pub fn garrison(mut self, town: &str) -> Self {
        self.town_state(town).garrison = Some(self.asset("Garrison"));
        self
    }

    pub fn pillaged(mut self, town: &str) -> Self {
        self.town_state(town).pillage_markers += 1;
        self
    }

    /// Puts an invader ashore, with those before him defeated.
    pub fn invader(mut self, name: &str, town: &str, strength: u8) -> Self {
        let invader = named(self.game().invaders(), name, |invader| &invader.name);
        self.at.invaders_defeated = invader.0;
        self.at.invasion = Some(Invasion { invader, town: self.town(town), strength });
        self
    }

    /// Leaves one card in the event deck, so that it is drawn with no die.
    pub fn next_event(mut self, name: &str) -> Self {
        let card: EventCardId = named(self.game().event_cards(), name, |card| &card.name);
        self.at.event_deck = [(card, 1)].into_iter().collect();
        self
    }

    #[track_caller]
    pub fn end(&mut self, faces: &[u8]) {
        self.roll("/end", faces);
    }

    /// Gives every general left two threes.
    pub fn activate(&mut self) {
        self.roll("/activate", &vec![3; 2 * self.at.in_play().count()]);
    }

    pub fn awaited(&self) -> Vec<&str> {
        let lineup = self.scenario.lineup();
        self.game().status(&self.at).waiting().iter().map(|seat| lineup.seat(seat).name.as_str()).collect()
    }

    pub fn whereabouts(&self, general: &str) -> &str {
        &self.game().map()[self.at[self.general(general)].town].name
    }

    /// The invader's town and strength.
    pub fn invasion(&self) -> Option<(&str, u8)> {
        self.at.invasion.map(|invasion| (self.game().map()[invasion.town].name.as_str(), invasion.strength))
    }

    /// Every band on the board, as "Armagh 2 Defenders".
    pub fn bands(&self) -> Vec<String> {
        let game = self.game();
        let each = self.at.towns.iter().flat_map(|(town, site)| site.bands.iter().map(move |bands| (town, bands)));
        each.map(|(town, (faction, n))| format!("{} {n} {}", game.map()[town].name, game.factions()[faction].name))
            .collect()
    }

    /// The winning side and how it won.
    pub fn result(&self) -> Option<(&str, &str)> {
        let outcome = self.game().status(&self.at).outcome()?;
        Some((&self.scenario.lineup().side(outcome.winner?).id, outcome.how))
    }
}
