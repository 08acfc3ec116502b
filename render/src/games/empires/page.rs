//! Where each part of the picture goes, and all of it that never changes.

use kurbo::Rect;
use privateer_rules::empires::Empires;

use super::america::America;
use super::colours::{self, PALETTE};
use super::ocean::Ocean;
use super::{ledger, legend, standing};
use crate::paint::canvas::Canvas;
use crate::paint::header;
use crate::paint::weigh::Weigh;

const WIDTH: f64 = 1600.0;
const BORDER: f64 = 10.0;
const WORLD_HEIGHT: f64 = 1000.0;
const LAND_HEIGHT: f64 = 1060.0;

pub struct Page {
    pub canvas: Canvas,
    pub powers: Rect,
    pub world: Rect,
    pub ocean: Ocean,
    pub ledger: Rect,
    /// The land map and its frame, in a scenario that has one.
    pub land: Option<(America, Rect)>,
}

impl Page {
    pub fn draw(game: &Empires) -> Self {
        let mut foot = header::HEIGHT;
        let mut band = |height: f64| {
            foot += height;
            Rect::new(0.0, foot - height, WIDTH, foot)
        };
        let powers = band(standing::height(game));
        let world = band(WORLD_HEIGHT).inflate(-BORDER, -BORDER);
        let (ledger, sea_key) = (band(ledger::height(game)), band(legend::SEA_HEIGHT));
        let has_land = !America::provinces_in_play(game).is_empty();
        let land = has_land.then(|| (band(LAND_HEIGHT).inflate(-BORDER, -BORDER), band(legend::LAND_HEIGHT)));

        let mut canvas = Canvas::blank(Rect::new(0.0, 0.0, WIDTH, foot), &PALETTE);
        let ocean = Ocean::draw(&mut canvas, world, game);
        legend::draw_sea(&mut canvas, sea_key, game);
        let land = land.map(|(frame, key)| {
            legend::draw_land(&mut canvas, key, game);
            (America::draw(&mut canvas, frame, game), frame)
        });
        colours::coarsen(&mut canvas, 44);
        Self { canvas, powers, world, ocean, ledger, land }
    }
}

impl Weigh for Page {
    fn bytes(&self) -> usize {
        self.canvas.bytes() + self.land.as_ref().map_or(0, |(america, _)| america.bytes())
    }
}
