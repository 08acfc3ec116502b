//! Whether an action is legal, and if not, why. [`crate::game::Game::legal`] filters by the same checks.

/// Refuses by a rule unless a condition holds. The reason is only put into words for a caller that wants them.
macro_rules! require {
    ($holds:expr, $rule:expr, $($reason:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            refuse!($rule, $($reason)+);
        }
    };
}

macro_rules! refuse {
    ($rule:expr, $($reason:tt)+) => {
        return Err(Refusal::new($rule, || format!($($reason)+)))
    };
}

mod forces;
mod land;
mod sea;
mod state;

use super::{Action, Contest, Empires, Position, rule};
use crate::errors::Illegal;

pub(super) trait Refusal {
    fn new(rule: u8, reason: impl FnOnce() -> String) -> Self;
}

impl Refusal for Illegal {
    fn new(rule: u8, reason: impl FnOnce() -> String) -> Self {
        Self::by_rule(rule, reason())
    }
}

/// A refusal that nobody will read.
struct Unexplained;

impl Refusal for Unexplained {
    fn new(_: u8, _: impl FnOnce() -> String) -> Self {
        Self
    }
}

impl Empires {
    /// Whether the side to act may take an action.
    pub(super) fn allows(&self, at: &Position, action: Action) -> bool {
        self.check::<Unexplained>(at, action).is_ok()
    }

    pub(super) fn check<R: Refusal>(&self, at: &Position, action: Action) -> Result<(), R> {
        self.check_in_play(action)?;
        match action {
            Action::Sail { vessel, to, passage } => self.check_sail(at, vessel, to, passage),
            Action::Assign { vessel, mission } => self.check_mission(at, vessel, mission),
            Action::Build { nation, unit, site, count } => self.check_build(at, nation, unit, site, count.into()),
            Action::March { corps, to } => self.check_march(at, corps, to),
            Action::Stance { corps, stance } => self.check_stance(at, corps, stance),
            Action::Transfer { from, to, load } => self.check_transfer(at, from, to, load),
            Action::Lead { leader, with } => self.check_lead(at, leader, with),
            Action::Promote { leader } => self.check_promote(at, leader),
            Action::PlaceDepot { province, nation } => self.check_depot(at, province, nation),
            Action::RemoveDepot { province } => self.check_removal(at, province),
            Action::War { enemy } => self.check_war(at, enemy),
            Action::Peace { enemy, step } => self.check_peace(at, enemy, step),
            Action::Court { minor } => self.check_court(at, minor),
            Action::Manipulate { policy } => self.check_policy(at, policy),
            Action::Give { colony, money } => self.check_gift(at, colony, money),
            Action::End => Ok(()),
        }
    }

    fn check_in_play<R: Refusal>(&self, action: Action) -> Result<(), R> {
        match (self.contest, action) {
            (_, Action::Sail { .. } | Action::Assign { .. } | Action::Build { .. } | Action::End) => Ok(()),
            (Contest::Trade, _) => Err(outside_trade_war()),
            (Contest::War, Action::War { .. } | Action::Peace { .. } | Action::Court { .. }) => refuse!(
                rule::WAR_OF_1812,
                "This war lasts the whole game, and no minor state takes part. Diplomacy is for the Campaign."
            ),
            _ => Ok(()),
        }
    }
}

pub(super) fn outside_trade_war<R: Refusal>() -> R {
    R::new(rule::TRADE_WAR, || "A Trade War has only ships and trade: no troops, leaders or politics.".to_owned())
}
