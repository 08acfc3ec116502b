//! Carrying out an action that has passed its checks. There is a file for each chapter of the rulebook:
//!
//! 1. `fleets`
//! 2. `turn`
//! 3. `sailing`
//! 4. `gunnery`
//! 5. `boarding`
//! 6. `treasure`
//! 7. `derelicts`
//! 8. `crew_and_keywords`
//! 9. `winning`

pub mod boarding;
pub mod crew_and_keywords;
pub mod derelicts;
pub mod fleets;
pub mod gunnery;
pub mod sailing;
pub mod treasure;
pub mod turn;
pub mod winning;

use self::fleets::finish_fleet;
use super::board::cargo::Item;
use super::board::chart::IslandId;
use super::check::Checked;
use super::event::Event;
use super::game::Pirates;
use super::position::{Phase, Position};
use crate::game::Log;
use crate::game::dice::Dice;

impl Pirates {
    pub(crate) fn set_up(&self, dice: &mut impl Dice, log: &mut impl Log<Event>) -> Position {
        let mut at = self.opening.clone();
        at.roll_for_first(dice, log);
        let home = IslandId::home_of(at.first.enemy());
        self.head_start.into_iter().for_each(|coin| at[home].store.add(Item::Coin(coin)));
        self.advance(&mut at, dice, log);
        at
    }

    /// Carries out an action, and goes on until someone has a decision to make.
    pub(crate) fn play(&self, at: &mut Position, action: Checked, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.carry_out(at, action, dice, log);
        if matches!(at.phase, Phase::FreeMove { .. })
            && matches!(action, Checked::Move { .. } | Checked::DeclineFreeMove { .. })
        {
            self.finish_round(at, dice, log);
        }
        self.advance(at, dice, log);
    }

    /// Does what an action itself does, and nothing that follows from it.
    pub(crate) fn carry_out(
        &self,
        at: &mut Position,
        action: Checked,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        match action {
            Checked::Pick(pick) => self.pick(at, pick, log),
            Checked::FinishFleet => finish_fleet(at, log),
            Checked::Move { ship, course, path } => self.sail(at, ship, course, path.hexes(), log),
            Checked::WeighAnchor { ship, facing } => self.weigh_anchor(at, ship, facing, log),
            Checked::Shoot { ship, target } => self.open_fire(at, ship, target, dice, log),
            Checked::ReturnFire => self.reply(at, true, dice, log),
            Checked::HoldFire => self.reply(at, false, dice, log),
            Checked::Board { ship, target } => at.board(ship, target, self.rulings, dice, log),
            Checked::TakeSpoils { winner, loser, spoils } => at.take_spoils(winner, loser, spoils, log),
            Checked::DeclineSpoils { winner } => {
                at.phase = Phase::Ordering;
                log.record(|| Event::SpoilsDeclined { winner });
            }
            Checked::Explore { ship, trade, store, taken } => at.explore(ship, trade, store, taken, dice, log),
            Checked::Repair { ship } => at.repair(ship, log),
            Checked::Scuttle { ship } => at[ship].scuttle(dice, log),
            Checked::CastOff { ship, derelict } => {
                at[ship].towing = None;
                log.record(|| Event::CastOff { ship, derelict });
            }
            Checked::DeclineFreeMove { ship } => log.record(|| Event::FreeMoveDeclined { ship }),
            Checked::EndTurn => self.end_turn(at, dice, log),
        }
    }
}
