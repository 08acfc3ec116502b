//! The map of Privateer's War: an old chart, drawn from the scenario's painted board.

mod borders;
mod chart;
mod colours;
mod counters;
mod margins;
mod moves;
mod muster;
mod names;
mod room;
mod scenery;
mod standing;
#[cfg(test)]
mod tests;

use kurbo::{Point, Rect};
use privateer_rules::Game;
use privateer_rules::privateers_war::{Phase, PrivateersWar, VesselId};

use self::chart::Chart;
use crate::paint::canvas::Canvas;
use crate::paint::header;
use crate::scene::{Mapped, Scene};

const PAGE: Rect = Rect::new(0.0, 0.0, 1600.0, 1200.0);
/// The board, whatever the shape of its grid.
const FRAME: Rect = Rect::new(20.0, header::HEIGHT + 36.0, 1564.0, 1064.0);

impl Mapped for PrivateersWar {
    fn map(&Scene { cache, state, game, at, ref recent }: &Scene<Self>) -> Canvas {
        let board = game.board();
        let chart = cache.base(state.scenario(), || Chart::draw(board));
        let tokens = |area| muster::place(&chart, area, muster::tokens(game, at, recent, area));
        let placed: Vec<_> = board.areas().flat_map(|(area, _)| tokens(area)).collect();
        let mut taken: Vec<_> =
            placed.iter().map(|one| one.rect).chain(chart.yards.iter().map(|yard| yard.name)).collect();
        let marks = moves::plot(board, &chart, recent, &mut taken);

        let mut canvas = chart.canvas.clone();
        standing::header(game, at).draw(&mut canvas, cache);
        if !matches!(at.phase, Phase::Over(_)) {
            for (ribbon, middle) in margins::ribbons(board, at) {
                canvas.stamp(&cache.sprite(&ribbon), middle);
            }
        }
        for (scenery, rect) in &chart.scenery {
            if !taken.iter().any(|other| other.overlaps(*rect)) {
                canvas.stamp(&cache.sprite(scenery), rect.center());
            }
        }
        if let Some(reach) = chart.reach.as_ref().filter(|_| game.battery_is_live(at)) {
            canvas.stamp(reach, Point::ZERO);
        }
        for mark in &marks {
            canvas.stamp(&cache.sprite(&mark.arrow), mark.line.midpoint());
        }
        for (clash, line) in marks.iter().filter_map(|mark| Some((mark.clash?, mark.line))) {
            // A little behind the middle, to leave the head in sight.
            canvas.stamp(&cache.sprite(&clash), line.p0.lerp(line.p1, 0.42));
        }
        for name in &chart.names {
            canvas.stamp(name, Point::ZERO);
        }
        for one in &placed {
            canvas.stamp(&cache.sprite(&one.token), one.rect.center());
        }
        canvas
    }

    fn drawn_names(&self) -> Vec<&str> {
        let areas = self.board().areas().map(|(_, area)| area.name.as_str());
        areas.chain(VesselId::ALL.map(|vessel| self.vessel_name(vessel))).chain([self.name()]).collect()
    }
}
