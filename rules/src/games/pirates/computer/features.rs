//! A game as the net sees it, from the side whose turn it is: a row for each ship, wild island and pair of enemies.

use super::evaluation::Evaluation;
use super::voyages::turns_to_dock;
use crate::computer::learning::{Features, RowWriter};
use crate::games::pirates::board::cargo::Role;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::{Keyword, Range};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

const OWN_SHIPS: usize = 0;
const ENEMY_SHIPS: usize = 1;
const ISLANDS: usize = 2;
const PAIRS: usize = 3;

/// The net was trained on races for about the built-in maps' gold, and knows nothing of other stakes.
const GOLD_TO_WIN: std::ops::RangeInclusive<u16> = 8..=30;
/// Enemies further apart than this cannot fight in the coming turn.
const NEAR: u8 = 10;
/// Stands for the turns to an island that a ship cannot get to.
const NEVER: f32 = 9.0;

impl Pirates {
    pub(crate) fn is_like_training(&self) -> bool {
        GOLD_TO_WIN.contains(&self.gold_to_win)
    }

    pub(crate) fn write_features(&self, at: &Position, into: &mut Features) {
        let (own, evaluation) = (at.active, Evaluation::new(self, at, at.active));
        into.begin(own.side(), evaluation.winning_chance());
        for ship in &at.ships {
            let pool = if ship.owner == own { OWN_SHIPS } else { ENEMY_SHIPS };
            into.row(pool, |row| self.write_ship(at, ship, evaluation.worth(ship), row));
        }
        for island in self.islands_with_gold(at) {
            into.row(ISLANDS, |row| self.write_island(at, island, row));
        }
        for ship in at.fleet(own) {
            for enemy in at.fleet(own.enemy()).filter(|enemy| enemy.pose.hex.distance(ship.pose.hex) <= NEAR) {
                into.row(PAIRS, |row| {
                    row.count(enemy.pose.hex.distance(ship.pose.hex), NEAR.into())
                        .flag(ship.contacts.contains(enemy.id));
                    row.cross((ship.masts, 4), (enemy.masts, 4)).flag(ship.has_action_left());
                    row.flag(at.current == Some(ship.id)).flag(at.active == at.first);
                    self.write_threat(at, ship, enemy, row);
                    self.write_threat(at, enemy, ship, row);
                });
            }
        }
        into.whole(|row| self.write_whole(at, row));
    }

    fn islands_with_gold(&self, at: &Position) -> impl Iterator<Item = IslandId> {
        let wild = self.chart.islands().map(|(island, _)| island).filter(|island| island.owner().is_none());
        wild.filter(|&island| at[island].unexplored || at[island].store.gold() > 0)
    }

    fn turns_to(&self, ship: &Ship, island: IslandId) -> f32 {
        if ship.movement() == 0 { NEVER } else { turns_to_dock(self, ship, island).min(NEVER) }
    }

    fn gold_short(&self, at: &Position, flag: Flag) -> i32 {
        i32::from(self.gold_to_win) - i32::from(at.gold(flag))
    }

    fn write_ship(&self, at: &Position, ship: &Ship, worth: f32, row: &mut RowWriter) {
        let (gold, room, record) = (ship.hold.gold(), ship.room(self.rulings), ship.this_round);
        let homeward = self.turns_to(ship, IslandId::home_of(ship.owner));
        let turns_home = homeward.ceil() as u8;
        row.count(ship.id.number() + 1, 24).count(ship.masts + 1, 6).count(ship.movement() + 1, 12);
        row.count(ship.id.design().masts() - ship.masts, 4).count(gold, 12).count(room, 5).scale(worth / 2.0, 8);
        for role in Role::ALL {
            row.flag(ship.has(role));
        }
        row.flag(ship.is_home()).flag(ship.docked_at.is_some()).flag(ship.prize).flag(ship.is_stranded());
        row.flag(ship.towing.is_some()).flag(at.tower_of(ship.id).is_some()).flag(ship.scuttled_by.is_some());
        row.flag(ship.has_action_left()).flag(record.finished).flag(at.current == Some(ship.id));
        row.flag(!ship.may_fire()).flag(!ship.may_return_fire()).flag(record.moved && record.fired);
        row.flag(at.current == Some(ship.id) && at.follow_up.is_some());
        row.scale(homeward * 2.0, 14).cross((gold.div_ceil(2), 5), (turns_home, 5));
        row.cross((ship.has_action_left(), 1), (turns_home, 4));
        row.count(if i32::from(gold) >= self.gold_short(at, ship.owner) { turns_home + 1 } else { 0 }, 5);
        row.flag(u16::from(turns_home) > self.rounds - at.round);

        let voyages = self.islands_with_gold(at).map(|island| (self.turns_to(ship, island), island));
        let (outward, island) = voyages.min_by(|one, other| one.0.total_cmp(&other.0)).unzip();
        let outward = outward.unwrap_or(NEVER);
        row.scale(outward * 2.0, 12).cross((room, 3), (outward.ceil() as u8, 4));
        row.count(island.map_or(0, |island| if at[island].unexplored { 9 } else { at[island].store.gold().min(8) }), 9);

        let (mut nearest, mut masts_in_reach, mut friends) = (NEAR + 2, 0, 0);
        for other in at.ships.iter().filter(|other| other.id != ship.id && !other.is_derelict()) {
            let gap = other.pose.hex.distance(ship.pose.hex);
            if other.owner == ship.owner {
                friends += if gap <= 4 { other.masts } else { 0 };
            } else {
                nearest = nearest.min(gap);
                masts_in_reach += if other.hexes_out_of_reach(ship.pose.hex) == 0 { other.masts } else { 0 };
            }
        }
        let exposure = if ship.is_home() { 0 } else { masts_in_reach };
        row.count(nearest, 12).count(friends, 6).cross((ship.masts, 4), (exposure, 6));
        row.cross((gold.div_ceil(3), 3), (exposure.div_ceil(2), 3));
    }

    fn write_island(&self, at: &Position, island: IslandId, row: &mut RowWriter) {
        let (store, hex) = (at[island].store, self.chart[island].hex);
        row.flag(at[island].unexplored).count(store.gold(), 12).count(store.coins().count() as i32, 5);
        let [own, enemy] = [at.active, at.active.enemy()].map(|flag| {
            let with_room = at.fleet(flag).filter(|ship| ship.room(self.rulings) > 0 && !ship.is_derelict());
            let arrivals = with_room.map(|ship| (self.turns_to(ship, island), ship));
            let (turns, ship) = arrivals.min_by(|one, other| one.0.total_cmp(&other.0)).unzip();
            row.count(hex.distance(self.chart[IslandId::home_of(flag)].hex), 16);
            row.scale(turns.unwrap_or(NEVER) * 2.0, 12).count(ship.map_or(0, |ship| ship.room(self.rulings)), 4);
            row.flag(ship.is_some_and(|ship| ship.has(Role::Explorer))).flag(ship.is_some_and(Ship::has_action_left));
            turns.unwrap_or(NEVER).ceil() as u8
        });
        row.cross((own, 5), (enemy, 5));
    }

    /// What one ship could do to another.
    fn write_threat(&self, at: &Position, ship: &Ship, target: &Ship, row: &mut RowWriter) {
        let (from, to) = (ship.pose, target.pose.hex);
        row.cross((from.hex.distance(to).div_ceil(2), 4), (from.facing.sides_to(from.hex.bearing(to)), 3));
        row.cross((ship.hexes_out_of_reach(to), 3), (ship.masts, 4));
        let guns =
            if from.hex.distance(to) <= Range::Long.hexes() { self.guns_bearing(at, ship, from, target) } else { 0 };
        row.count(guns, 5).count(if ship.may_fire() { guns } else { 0 }, 5);
        row.count(ship.hold.gold(), 10).count(ship.movement(), 9).count(ship.room(self.rulings), 2);
        row.flag(ship.docked_at.is_some()).flag(ship.is_home()).flag(ship.has(Role::Captain));
        row.flag(ship.is(Keyword::ShootAndMove)).flag(!ship.may_return_fire());
    }

    fn write_whole(&self, at: &Position, row: &mut RowWriter) {
        let sides = [at.active, at.active.enemy()];
        let aboard = |flag| at.fleet(flag).map(|ship| i32::from(ship.hold.gold())).sum::<i32>();
        let able = |flag| at.fleet(flag).filter(|ship| !ship.is_stranded()).count() as i32;
        for flag in sides {
            let short = self.gold_short(at, flag);
            row.count(short, 20).count(short - aboard(flag) + 6, 24).count(aboard(flag), 16);
            row.count(at.fleet(flag).map(|ship| ship.masts).sum::<u8>(), 14);
            row.count(at.fleet(flag).map(|ship| ship.room(self.rulings)).sum::<u8>(), 12);
            row.count(at.nation(flag).map_or(0, |nation| nation as u8 + 1), 4);
        }
        let [own, enemy] = sides;
        let lead = self.gold_short(at, enemy) - self.gold_short(at, own);
        let unclaimed = i32::from(self.total_gold - at.gold(own) - at.gold(enemy)) - aboard(own) - aboard(enemy);
        row.count(lead + 11, 21).count(lead + aboard(own) - aboard(enemy) + 13, 25).scale(unclaimed as f32 / 3.0, 12);
        row.cross((able(own), 4), (able(enemy), 4));
        row.cross((lead.signum() + 1, 2), (able(own), 3)).cross((lead.signum() + 1, 2), (able(enemy), 3));
        row.cross((lead.signum() + 1, 2), ((self.rounds - at.round).div_ceil(2), 8));
        row.scale(f32::from(at.bag.gold()) / at.bag.coins().count().max(1) as f32 * 2.0, 8);
        row.cross((own == at.first, 1), (at.ships_waiting().count() as i32, 4));
        row.flag(at.phase == Phase::ChoosingFleets).flag(matches!(at.phase, Phase::FreeMove { .. }));
        row.flag(matches!(at.phase, Phase::Spoils { .. })).flag(self.rulings.contact_needs_facing);
    }
}
