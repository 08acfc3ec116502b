//! Placing the ships, and the roll for who starts (rules 1 and 2).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::baltimore_clipper::board::{DIE_SIDES, Nation, Ship, Square};
use crate::games::baltimore_clipper::event::Event;
use crate::games::baltimore_clipper::position::{Phase, Position};

pub fn place(at: &mut Position, ship: Ship, to: Square, dice: &mut impl Dice, log: &mut impl Log<Event>) {
    at[ship].square = Some(to);
    log.record(|| Event::Placed { ship, to });
    if let Some(next) = Ship::ALL.into_iter().find(|&next| at[next].square.is_none()) {
        (at.active, at.phase) = (next.nation(), Phase::Placing(next));
        return;
    }
    let roll = dice.roll(DIE_SIDES);
    let first = if roll <= DIE_SIDES / 2 { Nation::Americans } else { Nation::British };
    (at.first, at.active, at.phase) = (Some(first), first, Phase::Rolling);
    log.record(|| Event::RolledForFirst { roll, first });
}
