//! The column beside the chart: each fleet's ships, the ready fleets while one is wanted, and the key.

use privateer_rules::pirates::{FLEET_POINTS, Flag, Nation, Phase, Pirates, Position, ShipId};

use super::cards::{self, Card, Row};
use super::colours::{self, BROWN};
use super::key::{self, Key};
use super::layout::SIDEBAR;
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

/// The key gives way to a roster that it would squeeze below this share of its full size.
const LEAST_SCALE_WITH_KEY: f64 = 0.8;

pub fn draw(canvas: &mut Canvas, &Scene { cache, at, .. }: &Scene<Pirates>, lit: &[ShipId], key: Key) {
    let rows = rows(at, lit);
    let above_key = SIDEBAR.with_size((SIDEBAR.width(), SIDEBAR.height() - key::HEIGHT));
    let needed = LEAST_SCALE_WITH_KEY * rows.iter().map(Row::height).sum::<f64>();
    let has_key = at.phase != Phase::ChoosingFleets && needed <= above_key.height();
    if has_key {
        canvas.stamp(&cache.sprite(&key), (above_key.x0, above_key.y1).into());
    }
    cards::stack(canvas, cache, if has_key { above_key } else { SIDEBAR }, rows);
}

fn rows(at: &Position, lit: &[ShipId]) -> Vec<Row> {
    let is_choosing_fleets = at.phase == Phase::ChoosingFleets;
    let mut rows = Vec::new();
    for flag in Flag::ALL.into_iter().filter(|&flag| !is_choosing_fleets || at.nation(flag).is_some()) {
        let nation = at.nation(flag).map_or("", Nation::name);
        let note = match is_choosing_fleets {
            true => format!("{nation}, {}/{FLEET_POINTS} pts", at.points(flag)),
            false => nation.to_owned(),
        };
        rows.push(Row::Banner { colour: colours::of(flag), title: flag.name().to_owned(), note });
        rows.extend(at.fleet(flag).map(|ship| Row::Card(Card::afloat(at, ship, lit.contains(&ship.id)))));
    }
    if is_choosing_fleets && at.nation(at.active).is_none() {
        for nation in Nation::ALL.into_iter().filter(|&nation| at.nation(at.active.enemy()) != Some(nation)) {
            rows.push(Row::Banner { colour: BROWN, title: nation.name().to_owned(), note: "ready fleet".to_owned() });
            rows.extend(Row::ready_fleet(nation));
        }
    }
    rows
}
