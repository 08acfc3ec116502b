//! Checks on marches, stances and depots.

use super::Refusal;
use crate::games::empires::{
    Corps, CorpsId, DEPOT_PRICE, Empires, Ground, NationId, Position, ProvinceId, Stance, Unit, rule,
};
use crate::kit::names::some_of;
use crate::kit::text;

impl Empires {
    fn own_corps<'a, R: Refusal>(&self, at: &'a Position, id: CorpsId) -> Result<&'a Corps, R> {
        match at.corps[id].as_ref().filter(|_| self.corps[id].side == at.to_act) {
            Some(corps) => Ok(corps),
            None => {
                refuse!(rule::MARCHING, "You have no {} in the field. Choose another, or /build.", self.corps[id].name)
            }
        }
    }

    pub(super) fn check_march<R: Refusal>(&self, at: &Position, id: CorpsId, to: Ground) -> Result<(), R> {
        let (corps, name) = (self.own_corps(at, id)?, &self.corps[id].name);
        require!(
            !corps.is_aboard(),
            rule::CARRYING,
            "{name} is aboard a fleet, which is its march. It can march next turn."
        );
        require!(
            corps.march.map_or(corps.ground, |march| march.to) != to,
            rule::MARCHING,
            "{name} is there, or bound there, already. Choose another province."
        );
        if to == corps.ground {
            return Ok(());
        }
        let (Ground::Province(from), Ground::Province(province)) = (corps.ground, to) else {
            refuse!(rule::CARRYING, "Troops cross the ocean by fleet. Use /sail with carry: from their port.")
        };
        let place = &self.chart.provinces[province].name;
        require!(
            self.first_step(at, id, province).is_some(),
            rule::MARCHING,
            "{place} is beyond the march of {name}. Next to it lie {}.",
            text::all(&self.province_names(self.chart.provinces[from].borders))
        );
        require!(
            self.may_enter(at, at.to_act, province),
            rule::MARCHING,
            "{}",
            match self.holder(at, province) {
                Some(holder) => format!("{} holds {place}. Declare /war first, or go round.", self.side_name(holder)),
                None => format!("{place} is closed, as its owner is not in this game. Go round."),
            }
        );
        require!(
            !at.is_flooded(corps.ground) && !at.is_flooded(to),
            rule::EVENTS,
            "Floods stop that march this quarter. Wait a turn."
        );
        Ok(())
    }

    pub(super) fn check_stance<R: Refusal>(&self, at: &Position, id: CorpsId, stance: Stance) -> Result<(), R> {
        let (corps, name) = (self.own_corps(at, id)?, &self.corps[id].name);
        require!(
            corps.stance != stance,
            rule::STANDING_ORDERS,
            "{name} has that stance already, and keeps it until you change it. Give another order, or /end."
        );
        if stance == Stance::Commit {
            require!(
                corps.troops[Unit::Guard] > 0,
                rule::GUARDS,
                "{name} has no guards to commit. It can stand or withdraw."
            );
            if let Some(chief) = self.missing_chief(at, id) {
                refuse!(
                    rule::GUARDS,
                    "Only {} can commit {name}. Post him to it with /lead.",
                    self.leaders[chief].name
                );
            }
        }
        Ok(())
    }

    pub(super) fn check_depot<R: Refusal>(&self, at: &Position, province: ProvinceId, id: NationId) -> Result<(), R> {
        let (place, nation) = (&self.chart.provinces[province].name, &self.nations[id]);
        self.check_purse(at, id)?;
        require!(
            self.holder(at, province) == Some(at.to_act),
            rule::DEPOTS,
            "You do not hold {place}. A depot next to it would feed your corps there too."
        );
        require!(at.provinces[province].depot.is_none(), rule::DEPOTS, "{place} has a depot. Choose another province.");
        require!(
            self.depots(at, id) < nation.most_depots,
            rule::DEPOTS,
            "{} has all of its {} depots out. Remove one first.",
            nation.name,
            nation.most_depots
        );
        require!(
            at.purses[id].money >= DEPOT_PRICE,
            rule::DEPOTS,
            "A depot costs {DEPOT_PRICE}$, and {} has nothing. Wait for the quarter's income.",
            nation.name
        );
        Ok(())
    }

    pub(super) fn check_removal<R: Refusal>(&self, at: &Position, province: ProvinceId) -> Result<(), R> {
        let is_own =
            |&id: &ProvinceId| at.provinces[id].depot.is_some_and(|it| self.nations[it].side == Some(at.to_act));
        require!(is_own(&province), rule::DEPOTS, "You have no depot there. {}", {
            let own = self.province_names(at.provinces.ids().filter(is_own).collect());
            if own.is_empty() { "You can place one.".to_owned() } else { format!("Choose {}.", some_of(&own)) }
        });
        Ok(())
    }
}
