//! Listing the legal actions: all that might do, sifted by the checks.

use super::action::{Action, Load, Party, Passage, PeaceStep};
use super::board::ids::{FleetId, NationId};
use super::board::numbers::{LARGEST_GIFT, SAILING_RANGE};
use super::board::politics::Policy;
use super::board::units::Unit;
use super::game::{Contest, Empires};
use super::position::{Berth, Force, Ground, Position, Site, Stance, Vessel};

struct Lister<'a> {
    game: &'a Empires,
    at: &'a Position,
    into: &'a mut Vec<Action>,
}

impl Empires {
    pub(super) fn list_actions(&self, at: &Position, into: &mut Vec<Action>) {
        let mut lister = Lister { game: self, at, into };
        lister.vessels();
        lister.builds();
        if self.has_land() {
            lister.corps();
            lister.transfers();
            lister.leaders();
            lister.depots();
            lister.purse();
        }
        if self.contest == Contest::Campaign {
            lister.diplomacy();
        }
        lister.offer(Action::End);
        lister.offer(Action::CarryOn);
    }
}

impl Lister<'_> {
    /// Lists an action if it is legal, and tells whether it was.
    fn offer(&mut self, action: Action) -> bool {
        let is_legal = self.game.allows(self.at, action);
        if is_legal {
            self.into.push(action);
        }
        is_legal
    }

    fn vessels(&mut self) {
        let (game, at) = (self.game, self.at);
        let mut own: Vec<_> = at.vessels().filter(|&(vessel, _)| game.side_of(vessel) == at.to_act).collect();
        // Those with nothing to do are the likeliest to be given an order.
        own.sort_by_key(|&(vessel, _)| game.mission(at, vessel).is_some());
        for (vessel, station) in own {
            if !station.sailed {
                self.voyages(vessel, station.berth);
            }
            if let Berth::Sea(sea) = station.berth {
                game.missions_in(sea).for_each(|mission| _ = self.offer(Action::Assign { vessel, mission }));
            }
        }
    }

    fn voyages(&mut self, vessel: Vessel, from: Berth) {
        let (game, chart) = (self.game, &self.game.chart);
        let distance = |berth| chart.distance(game.sea_of(from), game.sea_of(berth));
        let berths = chart.seas.ids().map(Berth::Sea).chain(chart.ports.ids().map(Berth::Port));
        let mut berths: Vec<_> = berths.filter(|&berth| distance(berth) <= SAILING_RANGE).collect();
        let is_disabled = self.at.is_disabled(vessel);
        berths.sort_by_key(|&berth| (matches!(berth, Berth::Port(_)) != is_disabled, distance(berth)));
        for to in berths {
            if self.offer(Action::Sail { vessel, to, passage: None })
                && let (Vessel::Fleet(fleet), Berth::Port(_)) = (vessel, from)
            {
                self.passages(fleet, to);
            }
        }
    }

    fn passages(&mut self, fleet: FleetId, to: Berth) {
        let (game, sea) = (self.game, self.game.sea_of(to));
        for land in game.chart.ports.ids().filter(|&port| game.chart.ports[port].sea == sea) {
            let waiting = game.passengers(self.at, fleet, land);
            for party in waiting.iter().map(Party::One).chain((waiting.len() > 1).then_some(Party::All)) {
                self.offer(Action::Sail { vessel: Vessel::Fleet(fleet), to, passage: Some(Passage { party, land }) });
            }
        }
    }

    fn builds(&mut self) {
        let player = &self.game.players[self.at.to_act];
        for unit in Unit::ALL {
            for &nation in &player.purses {
                let provinces = self.at.provinces.iter().filter(|(_, holding)| holding.owner == nation);
                let sites = provinces.map(|(id, _)| Site::Province(id)).chain(player.fleets.iter().map(Site::Fleet));
                [Site::Home].into_iter().chain(sites).for_each(|site| self.batches(nation, unit, site));
            }
        }
    }

    fn batches(&mut self, nation: NationId, unit: Unit, site: Site) {
        for count in 1..=u8::MAX {
            if !self.offer(Action::Build { nation, unit, site, count }) {
                break;
            }
        }
    }

    fn corps(&mut self) {
        let (game, at) = (self.game, self.at);
        for (corps, ground) in game.players[at.to_act].corps.iter().filter_map(|id| Some((id, at.corps[id]?.ground))) {
            let elsewhere = game.chart.provinces.ids().map(Ground::Province).filter(|&to| to != ground);
            elsewhere.chain([ground]).for_each(|to| _ = self.offer(Action::March { corps, to }));
            Stance::ALL.into_iter().for_each(|stance| _ = self.offer(Action::Stance { corps, stance }));
        }
    }

    fn forces(&self) -> impl Iterator<Item = Force> + Clone + use<> {
        let player = &self.game.players[self.at.to_act];
        player.corps.iter().map(Force::Corps).chain(player.fleets.iter().map(Force::Fleet))
    }

    fn transfers(&mut self) {
        let (game, at) = (self.game, self.at);
        for from in self.forces().filter(|&from| !at.units(from).is_empty()) {
            let is_alike = |&to: &Force| {
                std::mem::discriminant(&to) == std::mem::discriminant(&from)
                    && game.formation(to).nation == game.formation(from).nation
                    && game.capacity(at, to).is_some()
            };
            for to in self.forces().filter(is_alike) {
                self.offer(Action::Transfer { from, to, load: Load::All });
                for (unit, held) in at.units(from).iter() {
                    for count in 1..=u8::try_from(held).unwrap_or(u8::MAX) {
                        self.offer(Action::Transfer { from, to, load: Load::Part(unit, count) });
                    }
                }
            }
        }
    }

    fn leaders(&mut self) {
        for leader in self.game.leaders.ids() {
            self.forces().map(Some).chain([None]).for_each(|with| _ = self.offer(Action::Lead { leader, with }));
            self.offer(Action::Promote { leader });
        }
    }

    fn depots(&mut self) {
        let (provinces, purses) = (self.game.chart.provinces.ids(), &self.game.players[self.at.to_act].purses);
        for province in provinces.clone() {
            purses.iter().for_each(|&nation| _ = self.offer(Action::PlaceDepot { province, nation }));
        }
        provinces.for_each(|province| _ = self.offer(Action::RemoveDepot { province }));
    }

    fn purse(&mut self) {
        Policy::ALL
            .map(Some)
            .into_iter()
            .chain([None])
            .for_each(|policy| _ = self.offer(Action::Manipulate { policy }));
        for &colony in &self.game.players[self.at.to_act].purses {
            (2..=LARGEST_GIFT).step_by(2).for_each(|money| _ = self.offer(Action::Give { colony, money }));
        }
    }

    fn diplomacy(&mut self) {
        let chart = &self.game.chart;
        chart.minors.ids().for_each(|minor| _ = self.offer(Action::Court { minor }));
        for enemy in self.game.players.ids() {
            self.offer(Action::War { enemy });
            let occupied = self.at.provinces.iter().filter(|(_, holding)| holding.occupier.is_some());
            let steps = [PeaceStep::Accept, PeaceStep::Offer(None)].into_iter();
            let steps = steps.chain(occupied.map(|(id, _)| PeaceStep::Offer(Some(id)))).chain([PeaceStep::Impose]);
            steps.for_each(|step| _ = self.offer(Action::Peace { enemy, step }));
        }
    }
}
