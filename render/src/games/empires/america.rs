//! The ground of the land map: coasts, roads, and a territory round each province, ready to take its holder's tint.

use std::ops::Range;

use kurbo::{Point, QuadBez, Rect, Size};
use privateer_rules::empires::{Empires, Position, ProvinceId};

use super::coast;
use super::colours::{LAND, Livery, ROAD, VERGE};
use super::spacing::{reversed, spread, way};
use crate::paint::canvas::Canvas;
use crate::paint::noise::drift;
use crate::paint::palette::WHITE;
use crate::paint::projection::Projection;

use crate::paint::sketch::Sketch;

const PROVINCE_ROOM: Size = Size::new(280.0, 175.0);
/// How far a territory runs into the wilderness.
const REACH: f64 = 300.0;
const STRIPE: usize = 18;

pub struct America {
    /// Those that are in play. The land of an absent side is left blank.
    pub provinces: Vec<ProvinceId>,
    pub anchors: Vec<Point>,
    /// Each territory's runs of pixels in the canvas.
    runs: Vec<Vec<Range<usize>>>,
}

impl America {
    pub fn provinces_in_play(game: &Empires) -> Vec<ProvinceId> {
        let provinces = &game.chart().provinces;
        provinces
            .ids()
            .filter(|&id| game.has_land() && game.nations()[provinces[id].first_owner].side.is_some())
            .collect()
    }

    /// A province's place in this map's lists.
    pub fn place(&self, id: ProvinceId) -> Option<usize> {
        self.provinces.iter().position(|&other| other == id)
    }

    pub fn draw(canvas: &mut Canvas, frame: Rect, game: &Empires) -> Self {
        let (chart, provinces) = (game.chart(), Self::provinces_in_play(game));
        let places: Vec<_> = provinces.iter().map(|&id| coast::degrees(chart.provinces[id].at)).collect();
        let projection = Projection::elastic(&places, frame.inflate(-150.0, -80.0));
        let rooms: Vec<_> = places.iter().map(|&place| (projection.point(place), PROVINCE_ROOM)).collect();
        let anchors = spread(&rooms, frame);
        coast::draw(canvas, frame, &projection);
        let mut america = Self { provinces, anchors, runs: vec![Vec::new(); places.len()] };
        // A card may have been pushed out to sea, and its territory should not follow it all the way.
        let hearts: Vec<_> =
            rooms.iter().zip(&america.anchors).map(|((place, _), &anchor)| place.lerp(anchor, 0.6)).collect();
        america.survey(canvas, frame, &hearts);

        let mut sketch = Sketch::new(frame);
        for (from, &id) in america.provinces.iter().enumerate() {
            for to in chart.provinces[id].borders.iter().filter_map(|to| america.place(to)).filter(|&to| from < to) {
                sketch.stroke(&america.road(from, to), ROAD, 6.0);
            }
        }
        canvas.stamp(&sketch, Point::ZERO);
        coast::draw_border(canvas, frame);
        america
    }

    pub fn road(&self, from: usize, to: usize) -> QuadBez {
        let [first, second] = [from.min(to), from.max(to)].map(|province| self.anchors[province]);
        let road = way(first, second, &self.anchors, |_| false);
        if from < to { road } else { reversed(road) }
    }

    /// Gives each pixel of land to the nearest province, and draws the borders.
    fn survey(&mut self, canvas: &mut Canvas, frame: Rect, hearts: &[Point]) {
        let palette = canvas.palette;
        for y in frame.y0 as usize..frame.y1 as usize {
            for x in frame.x0 as usize..frame.x1 as usize {
                let (at, pixel) = (Point::new(x as f64, y as f64), y * canvas.width + x);
                if !coast::is_land(canvas, at) {
                    continue;
                }
                let (nearest, margin) =
                    Self::nearest(hearts, at + drift(at, 90.0, 1) * 14.0 + drift(at, 28.0, 2) * 4.0);
                if let Some(province) = nearest {
                    let colour = match margin {
                        ..3.5 => WHITE,
                        ..22.0 => VERGE,
                        _ => LAND,
                    };
                    canvas.pixels[pixel] = palette.index(colour);
                    let runs = &mut self.runs[province];
                    match runs.last_mut().filter(|run| run.end == pixel) {
                        Some(run) => run.end += 1,
                        None => runs.push(pixel..pixel + 1),
                    }
                }
            }
        }
    }

    /// The nearest province, if any is in reach, and by how much it is nearer than the next.
    fn nearest(hearts: &[Point], at: Point) -> (Option<usize>, f64) {
        let (mut nearest, mut least, mut next) = (None, REACH * REACH, f64::INFINITY);
        for (id, &heart) in hearts.iter().enumerate() {
            // Territories are wide, as names are.
            let square = (at.x - heart.x).powi(2) + (1.35 * (at.y - heart.y)).powi(2);
            if square < least {
                (nearest, next, least) = (Some(id), least, square);
            }
            if nearest != Some(id) {
                next = next.min(square);
            }
        }
        (nearest, next.sqrt() - least.sqrt())
    }

    /// Tints each territory as its owner's, with its occupier's stripes.
    pub fn tint(&self, canvas: &mut Canvas, game: &Empires, at: &Position) {
        let (palette, width) = (canvas.palette, canvas.width);
        let (land, verge) = (palette.index(LAND), palette.index(VERGE));
        for (&id, runs) in self.provinces.iter().zip(&self.runs) {
            let Some(owner) = game.owner(at, id).map(|side| Livery::of(game, side)) else { continue };
            let (ground, edge) = (palette.index(owner.ground()), palette.index(owner.verge()));
            let stripes = at.provinces[id].occupier.map(|side| palette.index(Livery::of(game, side).verge()));
            for run in runs {
                let slant = run.start / width + run.start % width;
                for (step, pixel) in canvas.pixels[run.clone()].iter_mut().enumerate() {
                    if *pixel == land || *pixel == verge {
                        let stripe = stripes.filter(|_| ((slant + step) / STRIPE).is_multiple_of(2));
                        *pixel = stripe.unwrap_or(if *pixel == land { ground } else { edge });
                    }
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.runs.iter().map(|runs| size_of_val(&runs[..])).sum()
    }
}
