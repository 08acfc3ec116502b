//! Reading what each nation starts with, into the opening position.

use super::file::{CorpsSetup, Counts, ForcesSetup, Name};
use super::nations::Counters;
use super::reader::{Checked, Reader};
use crate::game::Side;
use crate::games::empires::action::Action;
use crate::games::empires::board::chart::Chart;
use crate::games::empires::board::ids::{LeaderId, NationId, Set};
use crate::games::empires::board::nations::Player;
use crate::games::empires::board::numbers::{MOST_PRIVATEERS, MOST_SIDES};
use crate::games::empires::board::politics::Square;
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{
    Berth, Corps, Fleet, Force, Ground, Holding, Losses, Position, Posting, Power, Privateer, Purse, Relation, Station,
};
use crate::kit::ids::{Id, Roster};

/// N1, for a power whose file gives no square.
const MIDDLE: Square = Square(20);

impl Reader<'_> {
    pub(super) fn read_players(&self, counters: &Counters) -> Checked<Roster<Side, Player>> {
        let is_campaign = self.setup.contest == Contest::Campaign;
        let mut goals = self.controllers.map(|_| None);
        for forces in self.setup.forces.get_ref() {
            let nation = self.nation(&forces.nation)?;
            goals[nation] = match (&forces.goal, is_campaign && self.controllers[nation].is_none()) {
                (Some(goal), true) => Some(self.file.number("goal", goal, 1..=9999)? as u16),
                (None, true) => {
                    return self.refuse(&forces.nation, "A power in a campaign needs a goal. Add goal = 700.");
                }
                (Some(goal), false) => return self.refuse(goal, "Only a power in a campaign has a goal. Take it out."),
                (None, false) => None,
            };
        }
        let player = |(side, &nation): (Side, &NationId)| {
            let colonies = self.controllers.ids().filter(|&id| id != nation && self.keeper(id) == Some(side));
            Player {
                nation,
                purses: [nation].into_iter().chain(colonies).collect(),
                goal: goals[nation],
                privateers: counters.commissions.ids().filter(|&id| counters.commissions[id].side == side).collect(),
                fleets: counters.fleets.ids().filter(|&id| counters.fleets[id].side == side).collect(),
                corps: counters.corps.ids().filter(|&id| counters.corps[id].side == side).collect(),
            }
        };
        Ok(self.powers.iter().map(player).collect())
    }

    /// Gives nations the provinces that their forces list.
    pub(super) fn grant_provinces(&self, chart: &mut Chart) -> Checked<()> {
        let mut granted = Set::default();
        for forces in self.setup.forces.get_ref() {
            for name in &forces.provinces {
                let province = self.province(name)?;
                if granted.contains(province) {
                    return self.refuse(name, "This province is listed twice. Give it to one nation.");
                }
                granted.insert(province);
                chart.provinces[province].first_owner = self.nation(&forces.nation)?;
            }
        }
        Ok(())
    }

    /// The map with nothing on it.
    pub(super) fn bare_position(&self, chart: &Chart, counters: &Counters) -> Position {
        let power = |side: Side| Power {
            points: 0,
            square: MIDDLE,
            policy: None,
            relations: std::array::from_fn(|other| {
                let is_rival = other != usize::from(side.0) && other < self.powers.ids().len();
                match is_rival && self.setup.contest != Contest::Campaign {
                    true => Relation::War { since: 1 },
                    false => Relation::Peace { until: 1 },
                }
            }),
            offers: [None; MOST_SIDES],
            courted: Set::default(),
            confined: false,
            promoted: None,
            raiding_glory: 0,
            fighting_glory: 0,
            away_through: None,
        };
        Position {
            round: 0,
            to_act: Side(0),
            ending: None,
            powers: self.powers.ids().map(power).collect(),
            purses: self.controllers.map(|_| Purse::default()),
            privateers: counters.commissions.map(|_| None),
            fleets: counters.fleets.map(|_| None),
            corps: counters.corps.map(|_| None),
            leaders: counters.leaders.map(|_| Posting::default()),
            provinces: chart.provinces.map(|it| Holding { owner: it.first_owner, occupier: None, depot: None }),
            minors: chart.minors.map(|_| None),
            losses: chart.trades.map(|_| Losses::default()),
            builds: Vec::new(),
            omen: None,
            throttled: Set::default(),
            sunk: Vec::new(),
            has_acted: false,
        }
    }

    pub(super) fn deploy(&self, game: &Empires) -> Checked<Position> {
        let mut at = game.opening.clone();
        for forces in self.setup.forces.get_ref() {
            let nation = self.nation(&forces.nation)?;
            let Some(side) = self.keeper(nation) else {
                let reason =
                    "A colony has forces only beside its controller's, and never in a Trade War. Take them out.";
                return self.refuse(&forces.nation, reason);
            };
            // The rules' own checks judge depots and leaders, as orders of this side.
            at.to_act = side;
            if let Some(name) = &forces.square {
                let square = Square::named(name.get_ref()).filter(|_| self.controllers[nation].is_none());
                let Some(square) = square else {
                    return self
                        .refuse(name, "Give a power, not a colony, a square of F, I, N or D and 1 to 10, as \"N2\".");
                };
                at.powers[side].square = square;
            }
            forces.enemies.iter().try_for_each(|enemy| self.start_war(&mut at, side, enemy))?;
            self.deploy_ships(game, &mut at, nation, forces)?;
            forces.corps.iter().try_for_each(|corps| self.deploy_corps(game, &mut at, nation, corps))?;
            at.purses[nation].money = u16::MAX;
            for name in &forces.depots {
                let province = self.province(name)?;
                self.judge(game, &at, Action::PlaceDepot { province, nation }, name)?;
                at.provinces[province].depot = Some(nation);
            }
            at.purses[nation].money = forces.money.into();
        }
        for &nation in game.players.values().flat_map(|player| &player.purses) {
            at.purses[nation].manpower = game.revenue(&at, nation).manpower;
        }
        Ok(at)
    }

    fn start_war(&self, at: &mut Position, side: Side, name: &Name) -> Checked<()> {
        let Some(enemy) = self.side(self.nation(name)?).filter(|&enemy| enemy != side) else {
            return self.refuse(name, "An enemy must be another power that has forces. Name one, or take this out.");
        };
        for (one, other) in [(side, enemy), (enemy, side)] {
            at.powers[one].relations[other.index()] = Relation::War { since: 1 };
        }
        Ok(())
    }

    fn judge(&self, game: &Empires, at: &Position, action: Action, name: &Name) -> Checked<()> {
        game.check_action(at, action).map_err(|fault| self.file.error_at(name, game.refusal(at, fault).reason))
    }

    /// The units that a force starts with, which must be of its kind and fit it.
    fn units(&self, game: &Empires, at: &Position, force: Force, counts: &Counts) -> Checked<Units> {
        let units: Units = counts.get_ref().iter().map(|(&unit, &count)| (unit, count.into())).collect();
        let (name, kinds) =
            (&game.formation(force).name, if let Force::Fleet(_) = force { Unit::SHIPS } else { Unit::TROOPS });
        match game.capacity(at, force) {
            None => self.refuse(counts, format!("{name} is not to be had in the first year. Take it out.")),
            Some(capacity)
                if units.is_empty() || !capacity.holds(&units) || units.iter().any(|it| !kinds.contains(&it.0)) =>
            {
                let holds = game.capacity_words(force, capacity);
                self.refuse(
                    counts,
                    format!("{name} holds {holds}. Give it at least 1, and nothing that it cannot hold."),
                )
            }
            Some(_) => Ok(units),
        }
    }

    fn deploy_ships(&self, game: &Empires, at: &mut Position, nation: NationId, forces: &ForcesSetup) -> Checked<()> {
        let (berth, player) = (Berth::Port(game.nations[nation].home_port), &game.players[at.to_act]);
        if let Some(count) = &forces.privateers {
            let free: Set<_> =
                player.privateers.iter().take(MOST_PRIVATEERS).filter(|&id| at.privateers[id].is_none()).collect();
            for id in free.iter().take(self.file.number("privateers", count, 0..=free.len() as u8)?.into()) {
                at.privateers[id] = Some(Privateer { nation, station: Station::idle(berth), disabled: false });
            }
        }
        let Some(first) = player.fleets.iter().find(|&id| game.fleets[id].nation == nation) else { return Ok(()) };
        if let Some(ships) = &forces.fleet {
            at.fleets[first] = Some(Fleet::new(berth, self.units(game, at, Force::Fleet(first), ships)?));
        }
        self.post(game, at, forces.admiral.as_ref(), Force::Fleet(first))
    }

    fn deploy_corps(&self, game: &Empires, at: &mut Position, nation: NationId, setup: &CorpsSetup) -> Checked<()> {
        let id = self.corps_of(nation, &setup.name, &game.corps)?;
        if at.corps[id].is_some() {
            return self.refuse(&setup.name, "This corps is on the map already. Name another.");
        }
        let ground = match &setup.at {
            Some(name) => {
                let province = self.province(name)?;
                if game.owner(at, province) != Some(at.to_act) {
                    return self.refuse(name, "A corps starts in a province of its own side. Choose one.");
                }
                Ground::Province(province)
            }
            None if game.nations[nation].homeland.is_some() => Ground::Home,
            None => return self.refuse(&setup.name, "This nation has no homeland. Name a province with at."),
        };
        at.corps[id] = Some(Corps::new(ground, self.units(game, at, Force::Corps(id), &setup.troops)?));
        self.post(game, at, setup.general.as_ref(), Force::Corps(id))
    }

    fn post(&self, game: &Empires, at: &mut Position, name: Option<&Name>, force: Force) -> Checked<()> {
        let Some(name) = name else { return Ok(()) };
        let leader: LeaderId = self.find("leader", name, game.leaders.values().map(|leader| leader.name.as_str()))?;
        if at.leaders[leader].with.is_some() {
            return self.refuse(name, "This leader has a post already. Name another.");
        }
        self.judge(game, at, Action::Lead { leader, with: Some(force) }, name)?;
        at.leaders[leader].with = Some(force);
        Ok(())
    }
}
