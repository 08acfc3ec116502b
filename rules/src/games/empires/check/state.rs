//! Checks on affairs of state: war, peace, minor states, manipulation and gifts.

use super::Refusal;
use crate::game::Side;
use crate::games::empires::{
    COURTING_PRICE, Empires, Id, LARGEST_GIFT, MinorId, NationId, PeaceStep, Policy, Position, Relation, WEARY_TURNS,
    rule,
};

impl Empires {
    pub(super) fn check_war<R: Refusal>(&self, at: &Position, enemy: Side) -> Result<(), R> {
        let name = self.side_name(enemy);
        require!(enemy != at.to_act, rule::WAR, "{name} is your own side. Name another power.");
        let Relation::Peace { until } = at.powers[at.to_act].relations[enemy.index()] else {
            refuse!(rule::WAR, "You are at war with {name} already. To end it, use /peace.")
        };
        require!(
            at.round >= until,
            rule::PEACE,
            "Your peace with {name} still binds. You may declare war in round {until}."
        );
        Ok(())
    }

    pub(super) fn check_peace<R: Refusal>(&self, at: &Position, enemy: Side, step: PeaceStep) -> Result<(), R> {
        let (side, name) = (at.to_act, self.side_name(enemy));
        let Relation::War { since } = at.powers[side].relations[enemy.index()] else {
            refuse!(rule::PEACE, "You are not at war with {name}. Name an enemy.")
        };
        let standing = at.powers[side].offers[enemy.index()];
        match step {
            PeaceStep::Offer(None) => {
                require!(
                    standing.is_none(),
                    rule::PEACE,
                    "Your offer to {name} stands. Add to it with cede:, or /end."
                );
            }
            PeaceStep::Offer(Some(id)) => {
                let province = &self.chart.provinces[id];
                require!(!province.capital, rule::PEACE, "{} is never ceded. Ask for another province.", province.name);
                require!(
                    self.spoils(at, side, enemy).contains(id) || self.spoils(at, enemy, side).contains(id),
                    rule::PEACE,
                    "A peace cedes only what one of you owns and the other occupies. Leave {} out.",
                    province.name
                );
                require!(
                    !standing.unwrap_or_default().contains(id),
                    rule::PEACE,
                    "{} is in your offer already. Add another, or /end.",
                    province.name
                );
            }
            PeaceStep::Accept => {
                require!(
                    at.powers[enemy].offers[side.index()].is_some(),
                    rule::PEACE,
                    "{name} has no offer open. You can make one."
                );
            }
            PeaceStep::Impose => {
                let from = since + WEARY_TURNS;
                require!(
                    at.round >= from,
                    rule::PEACE,
                    "Peace can be imposed after {WEARY_TURNS} turns of war, in round {from}. Until then, offer it."
                );
            }
        }
        Ok(())
    }

    pub(super) fn check_court<R: Refusal>(&self, at: &Position, minor: MinorId) -> Result<(), R> {
        let (side, name) = (at.to_act, &self.chart.minors[minor].name);
        require!(at.minors[minor] != Some(side), rule::MINORS, "{name} is yours already. Court another.");
        require!(
            !at.powers[side].courted.contains(minor),
            rule::MINORS,
            "You have courted {name} this quarter. Try again next turn."
        );
        let money = at.purses[self.players[side].nation].money;
        require!(
            money >= COURTING_PRICE,
            rule::MINORS,
            "Courting costs {COURTING_PRICE}$, and you have {money}$. Wait for the quarter's income."
        );
        Ok(())
    }

    pub(super) fn check_policy<R: Refusal>(&self, at: &Position, policy: Option<Policy>) -> Result<(), R> {
        require!(
            at.powers[at.to_act].policy != policy,
            rule::STANDING_ORDERS,
            "That is your policy already, and it stands until you change it. Give another order, or /end."
        );
        Ok(())
    }

    pub(super) fn check_gift<R: Refusal>(&self, at: &Position, colony: NationId, money: u8) -> Result<(), R> {
        let player = &self.players[at.to_act];
        require!(
            colony != player.nation && player.purses.contains(&colony),
            rule::COLONIES,
            "Money goes only from a power to its own colony, never back. Spend each purse where it is."
        );
        require!(
            money.is_multiple_of(2) && (2..=LARGEST_GIFT).contains(&money),
            rule::COLONIES,
            "Half of a gift is lost, so send an even sum, from 2$ to {LARGEST_GIFT}$ at a time."
        );
        let held = at.purses[player.nation].money;
        require!(u16::from(money) <= held, rule::COLONIES, "You have {held}$. Send no more than that.");
        Ok(())
    }
}
