//! A copy of the chart, and the means to put things on it by hex.

use std::sync::Arc;

use kurbo::{Point, Vec2};
use privateer_rules::pirates::{Hex, Pirates};

use super::chart::Base;
use super::grid::Grid;
use super::marks::{Mark, Stamp};
use crate::paint::canvas::Canvas;
use crate::scene::Scene;

pub struct Plot<'a> {
    pub scene: &'a Scene<'a, Pirates>,
    pub canvas: Canvas,
    pub grid: Grid,
    base: Arc<Base>,
}

impl<'a> Plot<'a> {
    pub fn new(scene: &'a Scene<'a, Pirates>) -> Self {
        let base = scene.cache.base(scene.state.scenario(), || Base::draw(scene.game.chart()));
        Self { scene, canvas: base.canvas.clone(), grid: base.grid, base }
    }

    pub fn mark(&mut self, mark: Mark, hex: Hex) {
        self.badge(mark, hex, Vec2::ZERO);
    }

    /// `offset` is from the middle of the hex, at the size that the art is drawn for.
    pub fn badge(&mut self, mark: Mark, hex: Hex, offset: Vec2) {
        self.stamp(mark, self.grid.centre(hex) + offset * self.grid.scale);
    }

    pub fn between(&mut self, mark: Mark, one: Hex, other: Hex) {
        self.stamp(mark, self.grid.centre(one).midpoint(self.grid.centre(other)));
    }

    pub fn stamp(&mut self, mark: Mark, at: Point) {
        self.canvas.stamp(&self.scene.cache.sprite(&Stamp::new(mark, self.grid.scale)), at);
    }

    /// Adds the islands, and the name of every hex that no ship or wreck is in.
    pub fn letter(&mut self) {
        let wrecks: Vec<_> = super::tracks::wrecks(self.scene).collect();
        let is_open = |hex: &Hex| self.scene.at.ship_at(*hex).is_none() && !wrecks.contains(hex);
        let hex_names = self.base.hex_names.iter().filter(|(hex, _)| is_open(hex)).map(|(_, name)| name);
        for name in hex_names.chain(&self.base.islands) {
            self.canvas.stamp(name, Point::ZERO);
        }
    }
}
