//! The three ships. Each has her own outline, so that colour is never needed to tell them apart.

use kurbo::{Affine, Circle, Rect};
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Fate, Position, Ship};

use super::colours::{self, BLUE, GILT, GRID_LINE, HIGHLIGHT, OAK, OPEN_SEA, RED};
use super::layout::{FRAME, Grid};
use super::marks::latest_move;
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::scene::Scene;

/// Ships are drawn facing east, in a box of this side.
const DRAWN_SIZE: f64 = 100.0;

const WATERLINE: f64 = 40.0;

pub fn highlight_due_ships(canvas: &mut Canvas, at: &Position, grid: Grid) {
    for square in at.due_ships().into_iter().filter_map(|ship| at[ship].square) {
        canvas.fill(grid.cell(square).inflate(-2.0, -2.0), HIGHLIGHT);
    }
}

pub fn draw_ships(canvas: &mut Canvas, scene: &Scene<BaltimoreClipper>, grid: Grid) {
    for ship in Ship::ALL {
        let Some(square) = scene.at[ship].square else { continue };
        let faces_west = match latest_move(scene, ship) {
            Some((from, to)) if from.column != to.column => to.column < from.column,
            _ => grid.centre(square).x > FRAME.center().x,
        };
        let figure = Figure { ship, fate: scene.at.fate(ship), faces_west, size: grid.ship_size() };
        canvas.stamp(scene.cache.sprite(&figure), grid.centre(square));
    }
}

#[derive(Hash)]
pub struct Figure {
    pub ship: Ship,
    pub fate: Option<Fate>,
    pub faces_west: bool,
    pub size: u16,
}

/// A ship's parts, as SVG paths.
struct Drawing {
    spars: &'static str,
    sails: &'static str,
    sail_colour: Colour,
    /// Thin lines on the sails.
    seams: &'static str,
    hull: &'static str,
    hull_colour: Colour,
    /// The painted band along her side, and the length of its dashes and of its gun ports.
    strake: (&'static str, &'static [f32]),
    flag: &'static str,
}

/// Low, with raked masts and a spread of pointed sails.
const CLIPPER: Drawing = Drawing {
    spars: "M-8 26L-18-44M16 26L8-36M30 25L49 17",
    sails: "M-20-41Q-27-8-45 18L-12 19Z M6-33Q0-6-8 19L12 19Z M12-32Q33-12 46 15L19 19Q19-6 12-32Z",
    sail_colour: BLUE,
    seams: "M-20-14L-24 17M5-4L4 17M21-10Q28 3 30 16",
    hull: "M-43 25Q0 29 43 22Q36 32 26 40H-34Z",
    hull_colour: INK,
    strake: ("M-37 30Q0 33 34 28", &[]),
    flag: "M-18-46L-36-43L-19-39Z",
};

/// Tall and square, with three masts and a row of gun ports.
const NAVY: Drawing = Drawing {
    spars: "M-28 16V-32M0 16V-46M27 16V-37M36 18L49 8",
    sails: "M-37-27H-19L-18-12H-38Z M-39-8H-17L-16 8Q-28 4-40 8Z \
            M-9-39H9L11-18H-11Z M-12-14H12L13 11Q0 6-13 11Z \
            M19-31H35L37-14H17Z M17-10H38L40 9Q28 5 16 9Z",
    sail_colour: RED,
    seams: "",
    hull: "M-45 11H-30V16H30L43 13Q41 31 31 40H-37Q-43 28-45 11Z",
    hull_colour: INK,
    strake: ("M-36 26H34", &[2.0, 9.5]),
    flag: "M0-48L-16-45L0-42Z",
};

/// Round and deep, with one full sail.
const MERCHANT: Drawing = Drawing {
    spars: "M0 12V-46M-22-34H24",
    sails: "M-20-33H22Q36-14 25 5Q2-2-23 5Q-12-14-20-33Z",
    sail_colour: WHITE,
    seams: "M-6-31Q3-14-6 0M9-31Q19-14 10 0",
    hull: "M-42 3H-26L-23 12H23L27 6H42Q42 36 20 40H-20Q-42 36-42 3Z",
    hull_colour: OAK,
    strake: ("M-36 19Q0 27 36 19", &[]),
    flag: "M0-48L-19-44L0-39Z",
};

impl Sprite for Figure {
    fn draw(&self) -> Sketch {
        let scale = f64::from(self.size) / DRAWN_SIZE;
        let pose = Affine::scale_non_uniform(if self.faces_west { -scale } else { scale }, scale);
        Sketch::of(Rect::ZERO.inflate(60.0, 60.0), pose, |sketch| {
            match self.fate {
                None => self.paint(sketch, colours::of_nation(self.ship.nation())),
                Some(Fate::Captured) => {
                    sketch.rimmed(&Circle::new((0.0, 0.0), 50.0), GILT, BLUE, 3.0);
                    self.paint(sketch, BLUE);
                }
                Some(Fate::Sunk) => sketch.within(&Rect::new(-60.0, -60.0, 60.0, WATERLINE), |sketch| {
                    let going_down = Affine::translate((4.0, 20.0)) * Affine::rotate(-0.6) * Affine::scale(0.92);
                    sketch.transformed(going_down, |sketch| self.paint(sketch, INK));
                }),
            }
            let wash = svg("M-44 40Q-35 47-26 39Q-17 47-9 39Q0 47 9 39Q17 47 26 39Q35 47 44 40");
            sketch.stroke(&wash, WHITE, 6.0);
            sketch.stroke(&wash, OPEN_SEA, 2.5);
        })
    }
}

impl Figure {
    fn paint(&self, sketch: &mut Sketch, flag_colour: Colour) {
        let drawing = match self.ship {
            Ship::Clipper => CLIPPER,
            Ship::Navy => NAVY,
            Ship::Merchant => MERCHANT,
        };
        let [spars, sails, hull, flag] = [drawing.spars, drawing.sails, drawing.hull, drawing.flag].map(svg);
        // A pale halo keeps her outline clear of tracks and ruled lines.
        for part in [&spars, &sails, &hull, &flag] {
            sketch.stroke(part, WHITE, 7.0);
        }
        sketch.stroke(&spars, INK, 2.8);
        sketch.rimmed(&flag, flag_colour, flag_colour, 0.6);
        sketch.rimmed(&sails, drawing.sail_colour, INK, if drawing.sail_colour == WHITE { 2.2 } else { 0.9 });
        sketch.stroke(&svg(drawing.seams), drawing.sail_colour.towards(GRID_LINE, 60), 1.4);
        sketch.rimmed(&hull, drawing.hull_colour, INK, 1.4);
        let (strake, dashes) = drawing.strake;
        sketch.dashed(&svg(strake), GILT, if dashes.is_empty() { 2.4 } else { 6.0 }, dashes);
    }
}
