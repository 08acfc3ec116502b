//! Laying out a position by hand, ending turns, and asking where things are.

use privateer_rules::empires::{
    Berth, Corps, CorpsId, Empires, Fleet, FleetId, Force, Ground, Id, LeaderId, NationId, Power, Privateer,
    PrivateerId, ProvinceId, Purse, Relation, Roster, Square, Stance, Station, TITLE, Unit, Units,
};
use privateer_rules::{Scenario, Seat, Side};

use crate::harness::TestGame;

/// The dice of a quarter with no events.
pub const QUIET: [u8; 2] = [6, 6];

pub type Game = TestGame<Empires>;

fn find<K: Id, T>(roster: &Roster<K, T>, name: &str, is_it: impl Fn(&T) -> bool) -> K {
    roster.iter().find(|(_, item)| is_it(item)).unwrap_or_else(|| panic!("there is no {name}")).0
}

/// A built-in scenario without the lines that set these keys.
fn without(id: &str, keys: &[&str]) -> String {
    let text = TITLE.scenarios.iter().find(|built_in| built_in.id == id).unwrap().text;
    text.split_inclusive('\n').filter(|line| !keys.iter().any(|key| line.starts_with(key))).collect()
}

/// A scenario as the first release had it, and as its stored games still do.
pub fn first_release(id: &str) -> Scenario {
    let text = without(id, &["disabled_privateers", "carry_on", "pass_over", "spare_names"]);
    TITLE.load(&text.replace(" +0", "")).unwrap()
}

pub fn units(counts: &[(Unit, u16)]) -> Units {
    counts.iter().copied().collect()
}

pub fn square(name: &str) -> Square {
    (0..40).map(Square).find(|square| square.to_string() == name).unwrap()
}

impl TestGame<Empires> {
    /// A built-in scenario as it starts.
    pub fn new(id: &str) -> Self {
        Self::quietly(&TITLE.built_in(id).unwrap())
    }

    fn quietly(scenario: &Scenario) -> Self {
        let has_events = scenario.of::<Empires>().unwrap().has_land();
        Self::start(scenario, if has_events { &QUIET } else { &[] })
    }

    /// The same with nothing on the map, 100$ in each purse, and nobody passed over unasked.
    pub fn bare(id: &str) -> Self {
        let mut game = Self::quietly(&TITLE.load(&without(id, &["pass_over"])).unwrap());
        let at = &mut game.at;
        at.privateers.ids().for_each(|id| at.privateers[id] = None);
        at.fleets.ids().for_each(|id| at.fleets[id] = None);
        at.corps.ids().for_each(|id| at.corps[id] = None);
        at.leaders.ids().for_each(|id| at.leaders[id].with = None);
        at.provinces.ids().for_each(|id| at.provinces[id].depot = None);
        at.purses.ids().for_each(|id| at.purses[id].money = 100);
        game
    }

    /// A bare Trade War for four, in which Britain's turn is not the last of the quarter.
    pub fn at_sea() -> Self {
        Self::bare("trade-war-4")
    }

    /// A bare Campaign in the spring of 1812, with the USA to act and at war with Britain.
    pub fn at_war() -> Self {
        let mut game = Self::bare("campaign");
        game.year(1812).at.round += 1;
        game.war("usa", "britain").turn("usa");
        game
    }

    pub fn seat(&self) -> Seat {
        Seat(self.at.to_act.0)
    }

    #[track_caller]
    pub fn end(&mut self, faces: &[u8]) -> &mut Self {
        self.roll("/end", faces)
    }

    /// Ends the quarter's last turn. `faces` are followed by the next quarter's events.
    #[track_caller]
    pub fn close_with(&mut self, faces: &[u8], events: &[u8]) -> &mut Self {
        let has_spain = self.scenario.lineup().sides.iter().any(|side| side.id == "spain");
        self.turn(if has_spain { "spain" } else { "usa" }).end(&[faces, events].concat())
    }

    #[track_caller]
    pub fn close(&mut self, faces: &[u8]) -> &mut Self {
        self.close_with(faces, if self.game().has_land() { &QUIET } else { &[] })
    }

    pub fn nation(&self, id: &str) -> NationId {
        find(self.game().nations(), id, |nation| nation.id == id)
    }

    pub fn side(&self, id: &str) -> Side {
        self.game().nations()[self.nation(id)].side.unwrap()
    }

    pub fn power(&mut self, id: &str) -> &mut Power {
        let side = self.side(id);
        &mut self.at.powers[side]
    }

    pub fn purse(&mut self, id: &str) -> &mut Purse {
        let nation = self.nation(id);
        &mut self.at.purses[nation]
    }

    pub fn turn(&mut self, id: &str) -> &mut Self {
        self.at.to_act = self.side(id);
        self
    }

    /// Turns the calendar to the start of a year.
    pub fn year(&mut self, year: u16) -> &mut Self {
        self.at.round = 1 + 4 * (year - self.game().date(1).year);
        self
    }

    pub fn war(&mut self, one: &str, other: &str) -> &mut Self {
        for (one, other) in [(one, other), (other, one)] {
            let (enemy, since) = (self.side(other), self.at.round);
            self.power(one).relations[enemy.index()] = Relation::War { since };
        }
        self
    }

    pub fn berth(&self, name: &str) -> Berth {
        let chart = self.game().chart();
        let mut berths = chart.seas.ids().map(Berth::Sea).chain(chart.ports.ids().map(Berth::Port));
        berths.find(|&berth| self.game().berth_name(berth) == name).expect(name)
    }

    pub fn province(&self, name: &str) -> ProvinceId {
        find(&self.game().chart().provinces, name, |province| province.name == name)
    }

    pub fn leader(&self, name: &str) -> LeaderId {
        find(self.game().leaders(), name, |leader| leader.name == name)
    }

    fn privateer_id(&self, name: &str) -> PrivateerId {
        find(self.game().commissions(), name, |commission| commission.name == name)
    }

    pub fn fleet_id(&self, nation: &str, mark: &str) -> FleetId {
        find(self.game().fleets(), mark, |it| it.nation == self.nation(nation) && it.mark == mark)
    }

    pub fn corps_id(&self, nation: &str, mark: &str) -> CorpsId {
        find(self.game().corps(), mark, |it| it.nation == self.nation(nation) && it.mark == mark)
    }

    pub fn privateer(&mut self, name: &str, berth: &str) -> &mut Self {
        let id = self.privateer_id(name);
        let nation = self.game().players()[self.game().commissions()[id].side].nation;
        let station = Station { berth: self.berth(berth), mission: None, sailed: false };
        self.at.privateers[id] = Some(Privateer { nation, station, disabled: false });
        self
    }

    pub fn disable(&mut self, name: &str) -> &mut Self {
        let id = self.privateer_id(name);
        self.at.privateers[id].as_mut().unwrap().disabled = true;
        self
    }

    pub fn fleet(&mut self, nation: &str, mark: &str, berth: &str, ships: &[(Unit, u16)]) -> &mut Self {
        let (id, station) =
            (self.fleet_id(nation, mark), Station { berth: self.berth(berth), mission: None, sailed: false });
        self.at.fleets[id] = Some(Fleet { station, ships: units(ships), received: Default::default() });
        self
    }

    /// Places a corps, which occupies the province if that is not its side's.
    pub fn troops(&mut self, nation: &str, mark: &str, place: &str, troops: &[(Unit, u16)]) -> &mut Self {
        let (id, side) = (self.corps_id(nation, mark), self.side(nation));
        let ground = if place == "Home" { Ground::Home } else { Ground::Province(self.province(place)) };
        let (troops, received) = (units(troops), Default::default());
        self.at.corps[id] =
            Some(Corps { ground, troops, stance: Stance::Stand, march: None, wounded_through: 0, received });
        if let Ground::Province(it) = ground {
            self.at.provinces[it].occupier = Some(side).filter(|&side| self.game().owner(&self.at, it) != Some(side));
        }
        self
    }

    pub fn infantry(&mut self, nation: &str, mark: &str, place: &str, factors: u16) -> &mut Self {
        self.troops(nation, mark, place, &[(Unit::Infantry, factors)])
    }

    pub fn depot(&mut self, nation: &str, place: &str) -> &mut Self {
        let (province, nation) = (self.province(place), self.nation(nation));
        self.at.provinces[province].depot = Some(nation);
        self
    }

    pub fn cede(&mut self, nation: &str, places: &[&str]) -> &mut Self {
        for place in places {
            let (province, nation) = (self.province(place), self.nation(nation));
            self.at.provinces[province].owner = nation;
        }
        self
    }

    /// "Baltic", "Baltic, disabled" or "sunk".
    pub fn privateer_is(&self, name: &str) -> String {
        self.at.privateers[self.privateer_id(name)].map_or("sunk".to_owned(), |it| {
            format!("{}{}", self.game().berth_name(it.station.berth), if it.disabled { ", disabled" } else { "" })
        })
    }

    /// "2 frigates in Baltic", or "gone".
    pub fn fleet_is(&self, nation: &str, mark: &str) -> String {
        let fleet = self.at.fleets[self.fleet_id(nation, mark)];
        fleet.map_or("gone".to_owned(), |it| format!("{} in {}", it.ships, self.game().berth_name(it.station.berth)))
    }

    /// "6 infantry in Quebec", or "gone".
    pub fn corps_is(&self, nation: &str, mark: &str) -> String {
        let corps = self.at.corps[self.corps_id(nation, mark)];
        corps.map_or("gone".to_owned(), |it| format!("{} in {}", it.troops, self.game().ground_name(it.ground)))
    }

    pub fn post_of(&self, leader: &str) -> Option<Force> {
        self.at.leaders[self.leader(leader)].with
    }

    pub fn holder(&self, place: &str) -> &str {
        self.game().side_name(self.game().holder(&self.at, self.province(place)).unwrap())
    }

    pub fn owner(&self, place: &str) -> &str {
        &self.game().nations()[self.at.provinces[self.province(place)].owner].name
    }

    /// What a trade has lost this quarter.
    pub fn lost(&self, trade: &str) -> u16 {
        self.at.losses[find(&self.game().chart().trades, trade, |it| it.name == trade)].this_quarter()
    }
}
