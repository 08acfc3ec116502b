//! Checks on building, transfers and leaders.

use super::{Refusal, outside_trade_war};
use crate::games::empires::{
    Corps, Empires, FleetId, Force, Holding, LeaderId, Load, MOST_PRIVATEERS, NationId, Position, SMALLEST_FLEET, Site,
    Unit, Units, rule,
};

impl Load {
    /// The units that it takes from a force that has these.
    pub(in crate::games::empires) fn out_of(self, units: Units) -> Units {
        match self {
            Self::All => units,
            Self::Part(unit, count) => Units::of(unit, count.into()),
        }
    }
}

impl Empires {
    pub(super) fn check_purse<R: Refusal>(&self, at: &Position, nation: NationId) -> Result<(), R> {
        require!(
            self.players[at.to_act].purses.contains(&nation),
            rule::COLONIES,
            "You do not keep the purse of {}. Spend your own, or your colony's.",
            self.nations[nation].name
        );
        Ok(())
    }

    pub(super) fn check_build<R: Refusal>(
        &self,
        at: &Position,
        nation: NationId,
        unit: Unit,
        site: Site,
        count: u16,
    ) -> Result<(), R> {
        if !self.has_land() && !matches!(unit, Unit::Privateer | Unit::Frigate) {
            return Err(match unit.is_troop() {
                true => outside_trade_war(),
                false => R::new(rule::TRADE_WAR, || "In a Trade War you build a privateer or a frigate.".to_owned()),
            });
        }
        self.check_purse(at, nation)?;
        require!(count > 0, rule::BUILDING, "Build at least 1, or leave count: out.");
        self.check_site(at, nation, unit, site)?;
        let (name, price, purse) = (&self.nations[nation].name, unit.price(), at.purses[nation]);
        let (money, manpower) = (price.money * count, price.manpower * count);
        require!(
            money <= purse.money && manpower <= purse.manpower,
            rule::BUILDING,
            "{} would cost {money}$ and {manpower} MP, and {name} has {}$ and {} MP. Build less, or wait for the \
             quarter's income.",
            unit.counted(count),
            purse.money,
            purse.manpower
        );
        if unit == Unit::Privateer {
            require!(
                self.privateers_of(at, at.to_act) + usize::from(count) <= MOST_PRIVATEERS,
                rule::BUILDING,
                "A side has at most {MOST_PRIVATEERS} privateers, afloat or building. Build a frigate instead."
            );
            return Ok(());
        }
        let fleet = if let Site::Fleet(fleet) = site { Some(fleet) } else { None };
        let room = self.room_for(at, nation, unit, fleet);
        require!(
            count <= room,
            rule::FORMATIONS,
            "In this phase {} room for {}, with what is building. Build less, or something else.",
            fleet.map_or(format!("the corps of {name} have"), |fleet| format!("{} has", self.fleets[fleet].name)),
            unit.counted(room)
        );
        Ok(())
    }

    fn check_site<R: Refusal>(&self, at: &Position, id: NationId, unit: Unit, site: Site) -> Result<(), R> {
        let nation = &self.nations[id];
        if unit == Unit::Privateer {
            require!(site == Site::Home, rule::ARRIVAL, "A privateer arrives in the home port. Leave to: out.");
        } else if !unit.is_troop() {
            require!(
                matches!(site, Site::Fleet(fleet) if self.fleets[fleet].nation == id),
                rule::ARRIVAL,
                "A new ship joins a fleet. Name one of yours with to:."
            );
        } else if nation.homeland.is_some() {
            require!(
                site == Site::Home,
                rule::ARRIVAL,
                "{} raises its troops at home. Build them in {}.",
                nation.name,
                self.chart.ports[nation.home_port].name
            );
        } else {
            let is_free = |holding: Holding| holding.owner == id && holding.occupier.is_none();
            require!(
                matches!(site, Site::Province(province) if is_free(at.provinces[province])),
                rule::ARRIVAL,
                "Troops are raised in a province that you own and no enemy occupies. Name one with to:."
            );
        }
        Ok(())
    }

    fn check_fielded<R: Refusal>(&self, at: &Position, force: Force, rule: u8) -> Result<(), R> {
        let formation = self.formation(force);
        require!(
            formation.side == at.to_act && !at.units(force).is_empty(),
            rule,
            "You have no {} on the map. Choose another.",
            formation.name
        );
        Ok(())
    }

    pub(super) fn check_transfer<R: Refusal>(
        &self,
        at: &Position,
        from: Force,
        to: Force,
        load: Load,
    ) -> Result<(), R> {
        self.check_fielded(at, from, rule::FORMATIONS)?;
        let (giver, taker) = (self.formation(from), self.formation(to));
        require!(
            giver.nation == taker.nation,
            rule::COLONIES,
            "A colony's forces are its own. Transfer between two of the same nation."
        );
        let (together, embarked, received) = match (from, to) {
            (Force::Fleet(from), Force::Fleet(to)) if from != to => {
                let berth = |id: FleetId| at.fleets[id].map(|fleet| fleet.station.berth);
                let carries = |(_, corps): (_, &Corps)| corps.march.is_some_and(|it| it.aboard == Some(from));
                let received = at.fleets[from].map(|fleet| fleet.received);
                (berth(to).is_none() || berth(to) == berth(from), at.corps.present().any(carries), received)
            }
            (Force::Corps(from), Force::Corps(to)) if from != to => {
                let (from, to) = (at.corps[from], at.corps[to]);
                let together = from.zip(to).is_none_or(|(from, to)| from.ground == to.ground);
                (together, from.iter().chain(&to).any(|corps| corps.is_aboard()), from.map(|corps| corps.received))
            }
            _ => refuse!(rule::FORMATIONS, "Ships go from one fleet to another, and troops from one corps to another."),
        };
        require!(
            together,
            rule::FORMATIONS,
            "{} and {} are apart. Bring them to one place first.",
            giver.name,
            taker.name
        );
        require!(
            !embarked,
            rule::CARRYING,
            "Troops have embarked. Make the transfer next turn, once they have landed."
        );
        let Some(capacity) = self.capacity(at, to) else {
            refuse!(rule::FORMATIONS, "{} is not to be had in this phase. Choose another.", taker.name)
        };
        let (held, moved) = (at.units(from), load.out_of(at.units(from)));
        require!(
            !moved.is_empty() && moved.less(held).is_empty(),
            rule::FORMATIONS,
            "{} has {held}. Hand over some of those.",
            giver.name
        );
        require!(
            moved.iter().all(|(unit, _)| !received.unwrap_or_default().contains(unit)),
            rule::FORMATIONS,
            "{} was handed such units this turn, and cannot pass them on until the next.",
            giver.name
        );
        let joined = at.units(to).plus(moved);
        require!(
            capacity.holds(&joined),
            rule::FORMATIONS,
            "{} holds {} in this phase. Hand over fewer, or choose another.",
            taker.name,
            self.capacity_words(to, capacity)
        );
        let is_rump = |units: Units| (1..SMALLEST_FLEET).contains(&units.total());
        require!(
            matches!(from, Force::Corps(_)) || !(is_rump(joined) || is_rump(held.less(moved))),
            rule::FORMATIONS,
            "That would leave a fleet of 1 or 2 ships. Leave at least {SMALLEST_FLEET} in each, or hand over all."
        );
        Ok(())
    }

    fn check_serving<R: Refusal>(&self, at: &Position, id: LeaderId) -> Result<(), R> {
        let leader = &self.leaders[id];
        require!(
            self.nations[leader.nation].side == Some(at.to_act) && self.is_serving(at, id),
            rule::LEADERS,
            "{} does not serve you in {}. Choose another leader.",
            leader.name,
            self.date(at.round).year
        );
        Ok(())
    }

    pub(super) fn check_lead<R: Refusal>(&self, at: &Position, id: LeaderId, with: Option<Force>) -> Result<(), R> {
        self.check_serving(at, id)?;
        let (leader, name) = (&self.leaders[id], &self.leaders[id].name);
        require!(at.leaders[id].with != with, rule::STANDING_ORDERS, "{name} is there already. Choose another post.");
        let Some(force) = with else { return Ok(()) };
        self.check_fielded(at, force, rule::LEADERS)?;
        require!(
            self.formation(force).nation == leader.nation,
            rule::LEADERS,
            "{name} leads only the forces of {}. Choose one of those.",
            self.nations[leader.nation].name
        );
        match force {
            Force::Fleet(_) => {
                require!(leader.admiral.is_some(), rule::LEADERS, "{name} is no admiral. Give him a corps.");
            }
            Force::Corps(corps) => {
                require!(leader.general.is_some(), rule::LEADERS, "{name} is no general. Give him a fleet.");
                if let Some(own) = leader.own_corps.filter(|&own| own != corps) {
                    refuse!(rule::GUARDS, "On land {name} leads only {}. Post him there.", self.corps[own].name);
                }
            }
        }
        Ok(())
    }

    pub(super) fn check_promote<R: Refusal>(&self, at: &Position, id: LeaderId) -> Result<(), R> {
        require!(
            self.is_dominant(at, at.to_act),
            rule::DOMINANCE,
            "Only a dominant power promotes a leader. Hold all the provinces that the rule lists first."
        );
        self.check_serving(at, id)?;
        require!(
            at.powers[at.to_act].promoted != Some(id),
            rule::STANDING_ORDERS,
            "{} is promoted already. Choose another leader, or leave it so.",
            self.leaders[id].name
        );
        Ok(())
    }
}
