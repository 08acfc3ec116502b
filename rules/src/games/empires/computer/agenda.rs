//! A side's turn as a fixed run of small questions, and the answers that are worth weighing for each.

use super::planner::Planner;
use crate::games::empires::action::{Action, Load};
use crate::games::empires::board::ids::{CorpsId, NationId, ProvinceId, Set};
use crate::games::empires::board::numbers::{SAILING_RANGE, SMALLEST_FLEET};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::Unit;
use crate::games::empires::position::{Berth, Force, Ground, Site, Vessel};

/// The factors that are split off to take or hold a province.
const DETACHMENTS: [u8; 2] = [1, 3];
/// The sums that may be sent to a colony.
const GIFTS: [u8; 2] = [6, 18];

/// They are asked in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Berth(Vessel),
    March(CorpsId),
    Spending,
    Mission(Vessel),
    Policy,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// Leaves things as they are.
    Skip,
    Order(Action),
    /// Every corps beside a province that has no orders yet marches on it.
    Converge(ProvinceId),
    /// A transfer of some frigates to a new fleet, which can shut another box.
    SplitFleet(Action),
    /// A transfer to a new corps, and where that corps goes.
    Detach {
        split: Action,
        corps: CorpsId,
        to: ProvinceId,
    },
}

/// How far a side has come with its questions.
#[derive(Clone, Copy, PartialEq)]
pub struct Agenda {
    pub question: Question,
    /// The corps that have had their orders, if only to stay.
    pub ordered: Set<CorpsId>,
}

/// Fleets come first, as they decide where privateers can work.
fn precedence(vessel: Vessel) -> (bool, u8) {
    match vessel {
        Vessel::Fleet(id) => (false, id.0),
        Vessel::Privateer(id) => (true, id.0),
    }
}

impl Agenda {
    pub(super) fn begin(planner: Planner) -> Self {
        let ordered = Set::default();
        Self { question: planner.berth_question(None, ordered), ordered }
    }

    /// Goes on to the next question.
    pub(super) fn advance(&mut self, planner: Planner) {
        self.question = match self.question {
            Question::Berth(vessel) => planner.berth_question(Some(vessel), self.ordered),
            Question::March(corps) => {
                self.ordered.insert(corps);
                planner.march_question(self.ordered)
            }
            Question::Spending => planner.mission_question(None),
            Question::Mission(vessel) => planner.mission_question(Some(vessel)),
            Question::Policy | Question::End => Question::End,
        }
    }

    /// Whether one of the side's vessels that has not sailed is still to be asked about.
    pub fn awaits_berth(&self, vessel: Vessel) -> bool {
        matches!(self.question, Question::Berth(asked) if precedence(vessel) >= precedence(asked))
    }

    /// Whether one of the side's corps that has no march is still to be asked about.
    pub fn awaits_march(&self, corps: CorpsId) -> bool {
        matches!(self.question, Question::Berth(_) | Question::March(_)) && !self.ordered.contains(corps)
    }
}

impl Planner<'_> {
    fn vessels_after(&self, last: Option<Vessel>) -> impl Iterator<Item = Vessel> {
        let fleets = self.player.fleets.iter().map(Vessel::Fleet);
        let all = fleets.chain(self.player.privateers.iter().map(Vessel::Privateer));
        all.filter(move |&vessel| Some(precedence(vessel)) > last.map(precedence))
    }

    fn berth_question(&self, last: Option<Vessel>, ordered: Set<CorpsId>) -> Question {
        let next = self.vessels_after(last).find(|&vessel| self.at.station(vessel).is_some_and(|it| !it.sailed));
        next.map_or_else(|| self.march_question(ordered), Question::Berth)
    }

    /// The smallest corps is asked first, so that a detachment has its orders before the army that it left.
    fn march_question(&self, ordered: Set<CorpsId>) -> Question {
        let next = self.free_corps(ordered).map(|(id, _)| id).min_by_key(|&id| self.factors(id));
        next.map_or(Question::Spending, Question::March)
    }

    fn mission_question(&self, last: Option<Vessel>) -> Question {
        let next = self.vessels_after(last).find(|&vessel| self.missions(vessel).next().is_some());
        next.map_or(if self.game.has_land() { Question::Policy } else { Question::End }, Question::Mission)
    }

    fn free_corps(&self, ordered: Set<CorpsId>) -> impl Iterator<Item = (CorpsId, ProvinceId)> {
        self.field_corps().filter(move |&(id, _)| !ordered.contains(id) && self.at.corps[id].unwrap().march.is_none())
    }

    /// The marches that [`Answer::Converge`] stands for.
    pub(super) fn converging(&self, target: ProvinceId, ordered: Set<CorpsId>) -> impl Iterator<Item = Action> {
        let borders = self.game.chart.provinces[target].borders;
        let near = self.free_corps(ordered).filter(move |&(_, here)| borders.contains(here));
        near.filter_map(move |(corps, _)| self.legal(Action::March { corps, to: Ground::Province(target) }))
    }

    pub(super) fn answers(&self, agenda: Agenda, into: &mut Vec<Answer>) {
        if !matches!(agenda.question, Question::Mission(_) | Question::End) {
            into.push(Answer::Skip);
        }
        match agenda.question {
            Question::Berth(vessel) => {
                into.extend(self.voyages(vessel).map(Answer::Order));
                into.extend(self.fleet_split(vessel).map(Answer::SplitFleet));
            }
            Question::March(corps) => self.marches(corps, agenda.ordered, into),
            Question::Spending => {
                self.player.purses.iter().for_each(|&nation| self.purchases(nation, into));
                let courtships = self.game.chart.minors.ids().filter_map(|minor| self.legal(Action::Court { minor }));
                into.extend(courtships.map(Answer::Order));
            }
            Question::Mission(vessel) => into.extend(self.missions(vessel).map(Answer::Order)),
            Question::Policy => {
                let orders = Policy::ALL.map(|policy| self.legal(Action::Manipulate { policy: Some(policy) }));
                into.extend(orders.into_iter().flatten().map(Answer::Order));
            }
            Question::End => into.push(Answer::Order(Action::End)),
        }
    }

    /// A fleet shuts a box from any port on it. A privateer puts in only to hide or be repaired.
    fn voyages(&self, vessel: Vessel) -> impl Iterator<Item = Action> {
        let Self { game, at, .. } = *self;
        let from = game.sea_of(at.station(vessel).expect("it is asked about").berth);
        let seas = game.chart.seas.ids().filter(move |&sea| game.chart.distance(from, sea) <= SAILING_RANGE);
        let port_on = move |sea| {
            let mut ports = game.chart.ports.iter().filter(|(_, port)| port.sea == sea).map(|(id, _)| id);
            ports.find(|&port| game.port_holder(at, port) == Some(self.side))
        };
        let is_fleet = matches!(vessel, Vessel::Fleet(_));
        let ports = seas.clone().filter(move |_| is_fleet).filter_map(port_on).map(Berth::Port);
        let berths = seas.filter(|&sea| !game.chart.seas[sea].trades.is_empty()).map(Berth::Sea).chain(ports);
        let is_carrier = self.carrier().map(Vessel::Fleet) == Some(vessel);
        let errand = match vessel {
            Vessel::Fleet(_) => is_carrier.then(|| self.ship_troops()).flatten(),
            Vessel::Privateer(_) => at.station(vessel).and_then(|station| self.homeward(vessel, station)),
        };
        let plain = berths.filter_map(move |to| self.legal(Action::Sail { vessel, to, passage: None }));
        plain.filter(move |&order| Some(order) != errand).chain(errand)
    }

    /// Half of a fleet's frigates go to a later counter, whose turn to be asked is then still to come.
    fn fleet_split(&self, vessel: Vessel) -> Option<Action> {
        let Vessel::Fleet(from) = vessel else { return None };
        let ships = self.at.units(Force::Fleet(from));
        let part = (ships[Unit::Frigate] / 2).max(SMALLEST_FLEET);
        let load = Load::Part(Unit::Frigate, u8::try_from(part).ok().filter(|_| part < ships.total())?);
        let mut unused = self.player.fleets.iter().filter(|&id| id > from && self.at.fleets[id].is_none());
        unused.find_map(|to| self.legal(Action::Transfer { from: Force::Fleet(from), to: Force::Fleet(to), load }))
    }

    fn missions(&self, vessel: Vessel) -> impl Iterator<Item = Action> {
        let sea = self.at.station(vessel).and_then(|station| match station.berth {
            Berth::Sea(sea) => Some(sea),
            Berth::Port(_) => None,
        });
        let missions = sea.into_iter().flat_map(|sea| self.game.missions_in(sea));
        missions.filter_map(move |mission| self.legal(Action::Assign { vessel, mission }))
    }

    fn marches(&self, corps: CorpsId, ordered: Set<CorpsId>, into: &mut Vec<Answer>) {
        let Some((_, here)) = self.field_corps().find(|&(id, _)| id == corps) else { return };
        let is_alone = self.at.corps_in(here).len() == 1;
        if is_alone && self.at.provinces[here].occupier.is_some() {
            into.extend(self.detachments(corps, here));
        }
        for to in self.game.chart.provinces[here].borders.iter() {
            let Some(march) = self.legal(Action::March { corps, to: Ground::Province(to) }) else { continue };
            into.push(Answer::Order(march));
            if self.converging(to, ordered).nth(1).is_some() {
                into.push(Answer::Converge(to));
            }
            if self.is_hostile(to) && self.at.corps_in(to).is_empty() {
                into.extend(self.detachments(corps, to));
            }
        }
    }

    fn detachments(&self, from: CorpsId, to: ProvinceId) -> impl Iterator<Item = Answer> {
        DETACHMENTS.into_iter().filter(move |&size| self.factors(from) > 2 * u16::from(size)).filter_map(move |size| {
            let load = Load::Part(Unit::Infantry, size);
            let unused = self.player.corps.iter().filter(|&id| self.at.corps[id].is_none());
            let split = |id| self.legal(Action::Transfer { from: Force::Corps(from), to: Force::Corps(id), load });
            // The later counters are the smaller.
            unused.filter_map(|corps| Some(Answer::Detach { split: split(corps)?, corps, to })).last()
        })
    }

    /// Nothing is bought that would come too late to serve.
    fn purchases(&self, nation: NationId, into: &mut Vec<Answer>) {
        let build = |unit: Unit, site, count| {
            let is_timely = unit.price().turns <= self.turns_left();
            is_timely.then(|| self.legal(Action::Build { nation, unit, site, count })).flatten()
        };
        let mut offer = |order: Option<Action>| into.extend(order.map(Answer::Order));
        offer(build(Unit::Privateer, Site::Home, 1));
        if let Some(fleet) = self.first_fleet(nation) {
            offer(build(Unit::Frigate, Site::Fleet(fleet), 1));
            offer(build(Unit::ShipOfTheLine, Site::Fleet(fleet), 1));
        }
        if !self.game.has_land() || self.turns_left() == 0 {
            return;
        }
        let (price, purse) = (Unit::Infantry.price(), self.at.purses[nation]);
        let most = u8::try_from((purse.money / price.money).min(purse.manpower / price.manpower)).unwrap_or(u8::MAX);
        if let Some(site) = (most > 0).then(|| self.infantry_site(nation)).flatten() {
            offer((1..=most).rev().find_map(|count| build(Unit::Infantry, site, count)));
            offer(build(Unit::Infantry, site, most / 2));
            offer(build(Unit::Guard, site, 1));
        }
        GIFTS.into_iter().for_each(|money| offer(self.legal(Action::Give { colony: nation, money })));
    }
}
