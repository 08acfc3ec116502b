//! What never changes on the world chart: coasts, the lanes between boxes, and the trade routes.

use kurbo::{Point, QuadBez, Rect, Size, Vec2};
use privateer_rules::empires::{Empires, Id, Roster, SeaId};

use super::coast;
use super::colours::{DEEP, Livery};
use super::spacing::{reversed, spread, way};
use crate::paint::canvas::Canvas;
use crate::paint::palette::WHITE;
use crate::paint::projection::Projection;
use crate::paint::sketch::{Sketch, polyline};

pub struct Ocean {
    pub projection: Projection,
    pub anchors: Roster<SeaId, Point>,
    /// Each way between two boxes that touch, from where it leaves the first. One that goes round the back of the
    /// world comes in from the frame instead.
    pub lanes: Vec<(SeaId, SeaId, QuadBez)>,
}

impl Ocean {
    pub fn draw(canvas: &mut Canvas, frame: Rect, game: &Empires) -> Self {
        let chart = game.chart();
        let places: Vec<_> = chart
            .seas
            .values()
            .map(|sea| sea.at)
            .chain(chart.ports.values().map(|it| it.at))
            .map(coast::degrees)
            .collect();
        let projection = Projection::elastic(&places, Rect { y0: frame.y0 + 50.0, ..frame.inflate(-105.0, -36.0) });
        // Ships gather where there are ports.
        let room = |id| {
            let ports = chart.ports.values().filter(|port| port.sea == id).count().min(4) as f64;
            Size::new(195.0 + 36.0 * ports, 160.0 + 20.0 * ports)
        };
        let boxes: Vec<_> =
            chart.seas.iter().map(|(id, sea)| (projection.point(coast::degrees(sea.at)), room(id))).collect();
        let anchors = spread(&boxes, frame).into_iter().collect();
        coast::draw(canvas, frame, &projection);

        let mut ocean = Self { projection, anchors, lanes: Vec::new() };
        let mut sketch = Sketch::new(frame);
        ocean.draw_routes(&mut sketch, game);
        for (from, sea) in chart.seas.iter() {
            for to in sea.touches.iter() {
                let wraps = (sea.at.lon - chart.seas[to].at.lon).abs() > 180.0;
                let lane = if wraps { ocean.stub(frame, from, to) } else { ocean.lane(canvas, from, to) };
                if wraps || from < to {
                    sketch.stroke(&lane, WHITE, 10.0);
                    sketch.dashed(&lane, DEEP, 4.5, &[11.0, 10.0]);
                }
                ocean.lanes.push((from, to, lane));
            }
        }
        canvas.stamp(&sketch, Point::ZERO);
        coast::draw_border(canvas, frame);
        ocean
    }

    fn stub(&self, frame: Rect, from: SeaId, to: SeaId) -> QuadBez {
        let (start, end) = (self.anchors[from], self.anchors[to]);
        let edge = Point::new(if end.x < start.x { frame.x0 } else { frame.x1 }, end.y);
        QuadBez::new(edge, edge.midpoint(end), end)
    }

    fn lane(&self, canvas: &Canvas, from: SeaId, to: SeaId) -> QuadBez {
        let [first, second] = [from.min(to), from.max(to)].map(|sea| self.anchors[sea]);
        let lane = way(first, second, self.anchors.values().as_slice(), |at| coast::is_land(canvas, at));
        if from < to { lane } else { reversed(lane) }
    }

    fn draw_routes(&self, sketch: &mut Sketch, game: &Empires) {
        for trade in game.chart().trades.values() {
            let course = &game.chart().routes[trade.route].course;
            // Each side keeps its own distance from the course, so that shares of a route run side by side.
            let aside = (trade.side.index() as f64 - 1.5) * 5.0;
            for leg in course.chunk_by(|one, next| (one.lon - next.lon).abs() <= 180.0) {
                let points = (0..3)
                    .fold(leg.iter().map(|&at| self.projection.point(coast::degrees(at))).collect(), |it, _| eased(it));
                let shifted = points.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| {
                    let along: Vec2 = (pair[1] - pair[0]).normalize();
                    pair[0].midpoint(pair[1]) + along.turn_90() * aside
                });
                sketch.stroke(&polyline(shifted), Livery::of(game, trade.side).dark(), 2.2);
            }
        }
    }
}

/// The same line with its corners cut.
fn eased(points: Vec<Point>) -> Vec<Point> {
    let cuts = points.windows(2).flat_map(|pair| [pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)]);
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
