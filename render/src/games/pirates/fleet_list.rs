//! The foot of the page: each fleet's cards and the key, or the ready fleets while one is wanted.

use kurbo::Rect;
use privateer_rules::pirates::{FLEET_POINTS, Flag, Nation, Phase, Pirates, Ship, ShipId};

use super::cards::{self, Card, Row};
use super::colours;
use super::key::Key;
use super::layout::{FLEETS, KEY, columns};
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

/// Cards of a ready fleet's three ships fill the page's width.
const LEAST_COLUMNS: usize = 3;
/// A fleet with more ships than this has two lines of cards.
const MOST_COLUMNS: usize = 6;

pub fn draw(canvas: &mut Canvas, scene: &Scene<Pirates>, lit: &[ShipId], key: &Key) {
    if scene.at.phase == Phase::ChoosingFleets {
        return draw_nations(canvas, scene);
    }
    let middle = FLEETS.center().y;
    for (flag, band) in Flag::ALL.into_iter().zip([Rect { y1: middle, ..FLEETS }, Rect { y0: middle, ..FLEETS }]) {
        let card = |ship: &Ship| Row::Card(Card::afloat(scene, ship).lit(lit.contains(&ship.id)));
        let rows: Vec<_> = scene.at.fleet(flag).map(card).collect();
        let across = rows.len().clamp(LEAST_COLUMNS, MOST_COLUMNS);
        for (column, rows) in columns(band, across).zip(rows.chunks(rows.len().div_ceil(across).max(1))) {
            cards::stack(canvas, scene.cache, column, rows.to_vec());
        }
    }
    canvas.stamp(scene.cache.sprite(key), KEY.origin());
}

/// A column for each nation: the fleet that a side has of it, or else its ready fleet.
fn draw_nations(canvas: &mut Canvas, scene: &Scene<Pirates>) {
    let at = scene.at;
    for (column, nation) in columns(FLEETS.union(KEY), Nation::ALL.len()).zip(Nation::ALL) {
        let rows = match Flag::ALL.into_iter().find(|&flag| at.nation(flag) == Some(nation)) {
            Some(flag) => {
                let note = format!("{}, {}/{FLEET_POINTS} pts", flag.name(), at.points(flag));
                let banner = Row::Banner { colour: colours::of(flag), title: nation.name().to_owned(), note };
                [banner].into_iter().chain(at.fleet(flag).map(|ship| Row::Card(Card::afloat(scene, ship)))).collect()
            }
            None if at.nation(at.active).is_none() => Row::ready_fleet(scene, nation),
            None => continue,
        };
        cards::stack(canvas, scene.cache, column, rows);
    }
}
