//! The chart, and the means to put things on it by hex.

use std::sync::Arc;

use kurbo::{Point, Vec2};
use privateer_rules::pirates::{Hex, Pirates};

use super::board::Base;
use super::layout::Grid;
use super::symbols::{Stamp, Symbol};
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

pub struct Painter<'a> {
    pub scene: &'a Scene<'a, Pirates>,
    pub canvas: Canvas,
    pub grid: Grid,
    base: Arc<Base>,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene<'a, Pirates>) -> Self {
        let base = scene.cache.base(scene.state.scenario(), || Base::draw(scene.game.chart(), scene.cache));
        Self { scene, canvas: Canvas::on(&base.ground), grid: base.grid, base }
    }

    pub fn mark(&mut self, mark: Symbol, hex: Hex) {
        self.badge(mark, hex, Vec2::ZERO);
    }

    /// `offset` is from the middle of the hex, at the size that the art is drawn for.
    pub fn badge(&mut self, mark: Symbol, hex: Hex, offset: Vec2) {
        self.stamp(mark, self.grid.centre(hex) + offset * self.grid.scale);
    }

    pub fn between(&mut self, mark: Symbol, one: Hex, other: Hex) {
        self.stamp(mark, self.grid.centre(one).midpoint(self.grid.centre(other)));
    }

    pub fn stamp(&mut self, mark: Symbol, at: Point) {
        self.canvas.stamp(self.scene.cache.sprite(&Stamp::new(mark, self.grid.scale)), at);
    }

    /// Adds the islands, and the name of every hex that no ship or wreck is in.
    pub fn draw_names(&mut self, wrecks: &[Hex]) {
        let is_open = |hex: &Hex| self.scene.at.ship_at(*hex).is_none() && !wrecks.contains(hex);
        let hex_names = self.base.hex_names.iter().filter(|(hex, _)| is_open(hex)).map(|(_, name)| name);
        for name in hex_names.chain(&self.base.islands) {
            name.clone().stamp_on(&mut self.canvas);
        }
    }

    pub fn draw_island_names(&mut self) {
        self.base.island_names.iter().for_each(|name| self.canvas.stamp(name.clone(), Point::ZERO));
    }
}
