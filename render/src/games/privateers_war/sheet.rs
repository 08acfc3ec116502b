//! The whole map of a position, layer by layer.

use std::sync::Arc;

use kurbo::{Point, Rect};
use privateer_rules::privateers_war::{Phase, PrivateersWar};

use super::board::Chart;
use super::pieces::{self, Placed};
use super::{header, marks};
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

/// A drawn map, with where things lie on it.
pub struct Sheet {
    pub canvas: Canvas,
    pub chart: Arc<Chart>,
    pub placed: Vec<Placed>,
    /// What the pieces, the names and the arrows cover.
    pub taken: Vec<Rect>,
}

pub fn draw(&Scene { cache, state, game, at, ref recent, .. }: &Scene<PrivateersWar>) -> Sheet {
    let board = game.board();
    let chart = cache.base(state.scenario(), || Chart::draw(board));
    let tokens = |area| pieces::place(&chart, area, pieces::tokens(game, at, recent, area));
    let placed: Vec<_> = board.areas().flat_map(|(area, _)| tokens(area)).collect();
    let mut taken: Vec<_> =
        placed.iter().map(|one| one.rect).chain(chart.spaces.iter().map(|space| space.name)).collect();
    let marks = marks::arrows::plot(board, &chart, recent, &mut taken);

    let mut canvas = Canvas::on(&chart.ground);
    header::of(game, at).draw(&mut canvas, cache);
    if !matches!(at.phase, Phase::Over(_)) {
        for (ribbon, middle) in marks::ribbons::ribbons(board, at) {
            canvas.stamp(cache.sprite(&ribbon), middle);
        }
    }
    for (scenery, rect) in &chart.scenery {
        if !taken.iter().any(|other| other.overlaps(*rect)) {
            canvas.stamp(cache.sprite(scenery), rect.center());
        }
    }
    if let Some(reach) = chart.reach.as_ref().filter(|_| game.battery_is_live(at)) {
        canvas.stamp(reach.clone(), Point::ZERO);
    }
    for mark in &marks {
        canvas.stamp(cache.sprite(&mark.arrow), mark.line.midpoint());
    }
    for (emblem, line) in marks.iter().filter_map(|mark| Some((mark.emblem?, mark.line))) {
        // A little behind the middle, to leave the head in sight.
        canvas.stamp(cache.sprite(&emblem), line.p0.lerp(line.p1, 0.42));
    }
    for name in &chart.names {
        canvas.stamp(name.clone(), Point::ZERO);
    }
    for one in &placed {
        canvas.stamp(cache.sprite(&one.token), one.rect.center());
    }
    Sheet { canvas, chart, placed, taken }
}
