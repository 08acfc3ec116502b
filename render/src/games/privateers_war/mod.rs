//! The map of Privateer's War: an old chart, drawn from the scenario's painted board.

mod board;
mod colours;
mod header;
mod key;
mod layout;
mod marks;
mod pieces;
#[cfg(test)]
mod tests;

use kurbo::Point;
use privateer_rules::Game;
use privateer_rules::privateers_war::{Phase, PrivateersWar, VesselId};

use self::board::Chart;
use crate::paint::canvas::Canvas;
use crate::scene::{Mapped, Scene};

impl Mapped for PrivateersWar {
    fn map(&Scene { cache, state, game, at, ref recent, .. }: &Scene<Self>) -> Canvas {
        let board = game.board();
        let chart = cache.base(state.scenario(), || {
            let mut chart = Chart::draw(board);
            key::draw(&mut chart.canvas);
            chart
        });
        let tokens = |area| pieces::place(&chart, area, pieces::tokens(game, at, recent, area));
        let placed: Vec<_> = board.areas().flat_map(|(area, _)| tokens(area)).collect();
        let mut taken: Vec<_> =
            placed.iter().map(|one| one.rect).chain(chart.spaces.iter().map(|space| space.name)).collect();
        let marks = marks::arrows::plot(board, &chart, recent, &mut taken);

        let mut canvas = chart.canvas.clone();
        header::of(game, at).draw(&mut canvas, cache);
        if !matches!(at.phase, Phase::Over(_)) {
            for (ribbon, middle) in marks::ribbons::ribbons(board, at) {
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
