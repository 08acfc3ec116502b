//! Carrying out orders that have been found legal.

use super::ship::DIE_SIDES;
use super::{BaltimoreClipper, Course, Ending, Event, Nation, Phase, Position, Ship, Shot, Square};
use crate::game::Log;
use crate::game::dice::Dice;

/// Rules 1 and 2.
pub(super) fn place(at: &mut Position, ship: Ship, to: Square, dice: &mut impl Dice, log: &mut impl Log<Event>) {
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

impl BaltimoreClipper {
    /// Rule 12.
    pub(super) fn shoot(&self, at: &mut Position, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let shot = self.fire(at, at.square(at.active.warship()), dice);
        log.record(|| Event::Fired(shot));
        if let Some(ending) = sinking(shot) {
            end_game(at, ending, log);
        }
    }

    /// Rules 3 and 6.
    pub(super) fn activate(&self, at: &mut Position, ship: Ship, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let roll = dice.roll(DIE_SIDES);
        let distance = self.move_die(ship).face(roll);
        let stuck = self.lines(at, ship, distance).next().is_none();
        log.record(|| Event::RolledToMove { ship, roll, distance, stuck });
        if stuck {
            self.finish_ship(at, ship, log);
        } else {
            at.phase = Phase::Moving { ship, distance };
        }
    }

    /// Rules 4, 5, 8 and 9.
    pub(super) fn sail(&self, at: &mut Position, course: Course, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let (ship, from) = (course.ship, at.square(course.ship));
        let shot = course.fires_from.map(|square| self.fire(at, square, dice));
        let sunk = shot.and_then(|shot| Some((shot.from, sinking(shot)?)));
        let decided = sunk.or(course.capture_at.map(|square| (square, Ending::MerchantCaptured)));
        let to = decided.map_or(course.to, |(square, _)| square);
        at[ship].square = Some(to);
        log.record(|| Event::Sailed { ship, from, to, shot });
        match decided {
            Some((_, ending)) => end_game(at, ending, log),
            None => self.finish_ship(at, ship, log),
        }
    }

    fn fire(&self, at: &mut Position, from: Square, dice: &mut impl Dice) -> Shot {
        let (by, enemy) = (at.active, at.active.enemy());
        let roll = dice.roll(DIE_SIDES);
        let hits = self.warship_of(by).fire_die.face(roll);
        at[by.warship()].fired = true;
        at[enemy.warship()].damage += hits.min(self.strength(at, enemy));
        Shot { by, from, target: at.square(enemy.warship()), roll, hits, hits_left: self.strength(at, enemy) }
    }

    /// Rules 10, 11 and 14.
    fn finish_ship(&self, at: &mut Position, ship: Ship, log: &mut impl Log<Event>) {
        at[ship].moved = true;
        at.phase = Phase::Rolling;
        if at.yet_to_move().next().is_some() {
            return;
        }
        for ship in Ship::ALL {
            (at[ship].fired, at[ship].moved) = (false, false);
        }
        let round_is_over = at.first != Some(at.active);
        if round_is_over && at.round == self.rounds {
            return end_game(at, Ending::ConvoyEscaped, log);
        }
        at.round += u16::from(round_is_over);
        at.active = at.active.enemy();
    }
}

fn sinking(shot: Shot) -> Option<Ending> {
    (shot.hits_left == 0).then_some(match shot.by {
        Nation::Americans => Ending::NavySunk,
        Nation::British => Ending::ClipperSunk,
    })
}

fn end_game(at: &mut Position, ending: Ending, log: &mut impl Log<Event>) {
    at.phase = Phase::Over(ending);
    log.record(|| Event::Ended(ending));
}
