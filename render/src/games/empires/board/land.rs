//! The ground of the land chart: coasts, and a territory round each province, ready to take its holder's tint.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use privateer_rules::empires::{Empires, Position, ProvinceId};

use super::coast::{self, Bent};
use crate::games::empires::cards::placement::share_out;
use crate::games::empires::colours::{self, LAND, Livery, VERGE};
use crate::games::empires::layout::{self, blank};
use crate::paint::bitmap::Bitmap;
use crate::paint::canvas::Canvas;
use crate::paint::ground::Ground;
use crate::paint::noise::drift;
use crate::paint::palette::WHITE;
use crate::paint::projection::Projection;
use crate::paint::weigh::Weigh;
use crate::scene::Scene;

/// What a province's card takes with an army in it.
const PROVINCE_ROOM: Size = Size::new(270.0, 160.0);
/// How far a territory runs into the wilderness.
const REACH: f64 = 260.0;
const STRIPE: usize = 18;

pub struct LandBoard {
    ground: Arc<Ground>,
    /// Those that are in play. The land of an absent side is left blank.
    pub provinces: Vec<ProvinceId>,
    /// Where each one's card would like to be.
    pub anchors: Vec<Point>,
    /// Each territory's runs of pixels, each one row high.
    territories: Vec<Vec<Rect>>,
}

impl LandBoard {
    pub fn of(scene: &Scene<Empires>, height: u16) -> Arc<Self> {
        scene.cache.base_part(scene.state.scenario(), height, || Self::draw(scene.game, height))
    }

    fn draw(game: &Empires, height: u16) -> Self {
        let (mut bitmap, provinces) = (blank(height.into()).bitmap(), layout::provinces_in_play(game));
        let places: Vec<_> = provinces.iter().map(|&id| coast::degrees(game.chart().provinces[id].at)).collect();
        let projection = Projection::elastic(&places, bitmap.bounds().inflate(-130.0, -60.0));
        let points: Vec<_> = places.iter().map(|&place| projection.point(place)).collect();
        let anchors = share_out(&points, &vec![PROVINCE_ROOM; points.len()], bitmap.bounds());
        coast::draw(&mut bitmap, &Bent::new(projection, &points, &anchors));
        let territories = Self::survey(&mut bitmap, &anchors);
        colours::coarsen(&mut bitmap);
        Self { ground: Ground::of(&bitmap), provinces, anchors, territories }
    }

    /// Gives each pixel of land to the nearest province, and draws the borders.
    fn survey(bitmap: &mut Bitmap, hearts: &[Point]) -> Vec<Vec<Rect>> {
        let mut territories = vec![Vec::<Rect>::new(); hearts.len()];
        for y in 0..bitmap.height {
            for x in 0..bitmap.width {
                let at = Point::new(x as f64, y as f64);
                if !coast::is_land(bitmap, at) {
                    continue;
                }
                let (nearest, margin) =
                    Self::nearest(hearts, at + drift(at, 90.0, 1) * 14.0 + drift(at, 28.0, 2) * 4.0);
                if let Some(province) = nearest {
                    let colour = match margin {
                        ..3.5 => WHITE,
                        ..16.0 => VERGE,
                        _ => LAND,
                    };
                    bitmap.pixels[y * bitmap.width + x] = bitmap.palette.index(colour);
                    let runs = &mut territories[province];
                    match runs.last_mut().filter(|run| Point::new(run.x1, run.y0) == at) {
                        Some(run) => run.x1 += 1.0,
                        None => runs.push(Rect::from_origin_size(at, (1.0, 1.0))),
                    }
                }
            }
        }
        territories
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

    /// The ground with each territory tinted as its owner's, and striped as its occupier's.
    pub fn tinted(self: &Arc<Self>, game: &Empires, at: &Position) -> Canvas {
        let mut canvas = Canvas::on(&self.ground);
        let palette = canvas.palette;
        let (land, verge) = (palette.index(LAND), palette.index(VERGE));
        for (place, &id) in self.provinces.iter().enumerate() {
            let Some(owner) = game.owner(at, id).map(|side| Livery::of(game, side)) else { continue };
            let (board, ground, edge) = (self.clone(), palette.index(owner.ground()), palette.index(owner.verge()));
            let stripes = at.provinces[id].occupier.map(|side| palette.index(Livery::of(game, side).verge()));
            canvas.add(canvas.bounds(), move |window| {
                for run in &board.territories[place] {
                    let (columns, rows) = window.within(*run);
                    for y in rows {
                        for (x, pixel) in columns.clone().zip(window.span(y, columns.clone())) {
                            if *pixel == land || *pixel == verge {
                                let stripe = stripes.filter(|_| ((x + y) / STRIPE).is_multiple_of(2));
                                *pixel = stripe.unwrap_or(if *pixel == land { ground } else { edge });
                            }
                        }
                    }
                }
            });
        }
        canvas
    }
}

impl Weigh for LandBoard {
    fn bytes(&self) -> usize {
        self.ground.bytes() + self.territories.iter().map(|runs| size_of_val(&runs[..])).sum::<usize>()
    }
}
