//! Checks on war, peace, minor states and gifts.

use crate::game::Side;
use crate::games::empires::action::PeaceStep;
use crate::games::empires::board::ids::{MinorId, NationId};
use crate::games::empires::board::numbers::{COURTING_PRICE, LARGEST_GIFT, TURNS_BEFORE_IMPOSING};
use crate::games::empires::fault::{Fault, require};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Position, Relation};
use crate::kit::ids::Id;

impl Empires {
    pub(super) fn check_war(&self, at: &Position, enemy: Side) -> Result<(), Fault> {
        require(enemy != at.to_act, Fault::WarOnSelf)?;
        let Relation::Peace { until } = at.powers[at.to_act].relations[enemy.index()] else {
            return Err(Fault::AlreadyAtWar(enemy));
        };
        require(at.round >= until, Fault::PeaceBinds { enemy, until })
    }

    pub(super) fn check_peace(&self, at: &Position, enemy: Side, step: PeaceStep) -> Result<(), Fault> {
        let side = at.to_act;
        let Relation::War { since } = at.powers[side].relations[enemy.index()] else {
            return Err(Fault::NotAtWar(enemy));
        };
        let standing = at.powers[side].offers[enemy.index()];
        match step {
            PeaceStep::Offer(None) => require(standing.is_none(), Fault::OfferStands(enemy)),
            PeaceStep::Offer(Some(id)) => {
                require(!self.chart.provinces[id].capital, Fault::CapitalCeded(id))?;
                let is_occupied =
                    self.cedable(at, side, enemy).contains(id) || self.cedable(at, enemy, side).contains(id);
                require(is_occupied, Fault::NotOccupied(id))?;
                require(!standing.unwrap_or_default().contains(id), Fault::AlreadyInOffer(id))
            }
            PeaceStep::Accept => require(at.powers[enemy].offers[side.index()].is_some(), Fault::NoOffer(enemy)),
            PeaceStep::Impose => {
                let from = since + TURNS_BEFORE_IMPOSING;
                require(at.round >= from, Fault::TooSoonToImpose { from })
            }
        }
    }

    pub(super) fn check_court(&self, at: &Position, minor: MinorId) -> Result<(), Fault> {
        let side = at.to_act;
        require(at.minors[minor] != Some(side), Fault::MinorAlreadyYours(minor))?;
        require(!at.powers[side].courted.contains(minor), Fault::AlreadyCourted(minor))?;
        require(at.purses[self.players[side].nation].money >= COURTING_PRICE, Fault::CannotAffordCourting)
    }

    pub(super) fn check_gift(&self, at: &Position, colony: NationId, money: u8) -> Result<(), Fault> {
        let player = &self.players[at.to_act];
        require(colony != player.nation && player.purses.contains(&colony), Fault::NotYourColony)?;
        require(money.is_multiple_of(2) && (2..=LARGEST_GIFT).contains(&money), Fault::GiftSize)?;
        require(u16::from(money) <= at.purses[player.nation].money, Fault::CannotAffordGift)
    }
}
