//! A card for each ship: who she is, where she lies, her hit segments and her dice.

use std::ops::Range;

use kurbo::{Line, Point, Rect, Vec2};
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Die, Ship};

use super::colours::{self, GILT, HIGHLIGHT};
use super::layout::SIDEBAR;
use super::pieces::Figure;
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, Colour, INK, PAPER, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::text::{Font, Label};
use crate::scene::Scene;

const WIDTH: f64 = SIDEBAR.x1 - SIDEBAR.x0;
const PADDING: f64 = 16.0;
const GAP: f64 = 12.0;
/// The portrait, name and square.
const HEAD_HEIGHT: f64 = 124.0;
const BESIDE_PORTRAIT: Range<f64> = 152.0..WIDTH - PADDING;
const SEGMENTS_HEIGHT: f64 = 82.0;
const DIE_HEIGHT: f64 = 56.0;
/// Where segments and faces begin, to the right of their captions.
const INDENT: f64 = 124.0;
const MOST_SEGMENTS_IN_A_ROW: u8 = 6;

/// Drawn from its top left corner.
#[derive(Hash)]
struct Card {
    ship: Ship,
    is_due: bool,
    /// Those left, and those that she began with.
    segments: Option<(u8, u8)>,
    move_die: Die,
    /// The length that she has rolled and is yet to sail.
    rolled: Option<u8>,
    fire_die: Option<Die>,
}

fn height(ship: Ship) -> f64 {
    let guns = if ship == Ship::Merchant { 0.0 } else { SEGMENTS_HEIGHT + DIE_HEIGHT };
    HEAD_HEIGHT + guns + DIE_HEIGHT + 10.0
}

/// What is left of the sidebar.
pub fn space_below() -> Rect {
    Rect { y0: SIDEBAR.y0 + Ship::ALL.map(|ship| height(ship) + GAP).iter().sum::<f64>() - GAP / 2.0, ..SIDEBAR }
}

pub fn draw(canvas: &mut Canvas, &Scene { cache, game, at, .. }: &Scene<BaltimoreClipper>) {
    let mut corner = SIDEBAR.origin();
    for ship in Ship::ALL {
        let warship = game.warship(ship);
        let card = Card {
            ship,
            is_due: at.due_ships().contains(&ship),
            segments: game.hits_left(at, ship).zip(warship.map(|warship| warship.hits)),
            move_die: game.move_die(ship),
            rolled: at.rolled_distance(ship),
            fire_die: warship.map(|warship| warship.fire_die),
        };
        canvas.stamp(cache.sprite(&card), corner);
        // It changes at every move, so it is no part of the card, which is slow to draw.
        let whereabouts = match at[ship].square {
            Some(square) => {
                format!("{}at {square}", at.fate(ship).map(|fate| format!("{} ", fate.name())).unwrap_or_default())
            }
            None => "to be placed".to_owned(),
        };
        let label = Label::new(whereabouts, Font::Italic, 44, BESIDE_PORTRAIT.end - BESIDE_PORTRAIT.start, INK);
        canvas.stamp_from_left(cache.sprite(&label), corner + Vec2::new(BESIDE_PORTRAIT.start, 94.0));
        let portrait = Figure { ship, fate: at.fate(ship), faces_west: false, size: 108 };
        canvas.stamp(cache.sprite(&portrait), corner + Vec2::new(PADDING + 56.0, HEAD_HEIGHT / 2.0 + 5.0));
        corner.y += height(ship) + GAP;
    }
}

impl Sprite for Card {
    fn draw(&self) -> Sketch {
        let (bounds, colour) = (Rect::new(0.0, 0.0, WIDTH, height(self.ship)), colours::of_ship(self.ship));
        let mut sketch = Sketch::new(bounds);
        let (ground, rim, rim_width) = if self.is_due { (HIGHLIGHT, colour, 5.0) } else { (WHITE, BRASS, 2.0) };
        sketch.rimmed(&bounds.inflate(-rim_width, -rim_width).to_rounded_rect(10.0), ground, rim, rim_width);
        write(&mut sketch, Font::Upright, 58.0, self.ship.name(), colour, &BESIDE_PORTRAIT, 42.0);

        let mut top = HEAD_HEIGHT;
        if let Some((left, all)) = self.segments {
            let middle = top + SEGMENTS_HEIGHT / 2.0;
            write(&mut sketch, Font::Italic, 32.0, "Hits left", INK, &(PADDING..INDENT - 8.0), middle - 22.0);
            let count = format!("{left}/{all}");
            write(&mut sketch, Font::Upright, 44.0, &count, colour, &(PADDING..INDENT - 8.0), middle + 16.0);
            let room = Rect::new(INDENT, top + 2.0, WIDTH - PADDING, top + SEGMENTS_HEIGHT - 2.0);
            paint_segments(&mut sketch, room, left, all, colour);
            top += SEGMENTS_HEIGHT;
        }
        paint_die(&mut sketch, top, "Move", self.move_die, self.rolled);
        if let Some(die) = self.fire_die {
            paint_die(&mut sketch, top + DIE_HEIGHT, "Fire", die, None);
        }
        sketch
    }
}

/// Text from the start of `span`, shrunk if it would pass the end.
fn write(sketch: &mut Sketch, font: Font, size: f64, text: &str, colour: Colour, span: &Range<f64>, y: f64) {
    let text = font.set(text, size).fitted(span.end - span.start);
    sketch.fill(&text.at((span.start + text.width / 2.0, y)), colour);
}

/// Whole segments are solid, and those that have been hit are crossed off, from the last one back.
fn paint_segments(sketch: &mut Sketch, room: Rect, left: u8, all: u8, colour: Colour) {
    let rows = if all <= MOST_SEGMENTS_IN_A_ROW { 1 } else { (f64::from(all) / 4.0).sqrt().round().max(2.0) as u8 };
    let columns = all.div_ceil(rows);
    let width = room.width() / f64::from(columns.max(MOST_SEGMENTS_IN_A_ROW));
    let height = (room.height() / f64::from(rows)).min(width);
    let gap = height.min(width) * 0.1;
    for index in 0..all {
        let (column, row) = (f64::from(index % columns), f64::from(index / columns) - f64::from(rows) / 2.0);
        let origin = Point::new(room.x0 + width * column, room.center().y + height * row);
        let segment = Rect::from_origin_size(origin, (width, height)).inflate(-gap, -gap);
        if index < left {
            sketch.fill(&segment.to_rounded_rect(segment.height() / 2.0), colour);
        } else {
            let cross = Rect::ZERO.inflate(segment.height() * 0.3, segment.height() * 0.3) + segment.center().to_vec2();
            sketch.stroke(&segment.to_rounded_rect(segment.height() / 2.0), BRASS, gap / 2.0);
            sketch.stroke(&Line::new((cross.x0, cross.y0), (cross.x1, cross.y1)), INK, gap);
            sketch.stroke(&Line::new((cross.x0, cross.y1), (cross.x1, cross.y0)), INK, gap);
        }
    }
}

fn paint_die(sketch: &mut Sketch, top: f64, caption: &str, die: Die, rolled: Option<u8>) {
    let middle = top + DIE_HEIGHT / 2.0;
    write(sketch, Font::Italic, 36.0, caption, INK, &(PADDING..INDENT - 8.0), middle);
    let pitch = (WIDTH - PADDING - INDENT) / die.0.len() as f64;
    for (place, face) in (0_u8..).zip(die.0) {
        let centre = Point::new(INDENT + pitch * (f64::from(place) + 0.5), middle);
        let (ground, rim, ink) = if rolled == Some(face) { (INK, INK, GILT) } else { (PAPER, BRASS, INK) };
        sketch.rimmed(&Rect::from_center_size(centre, (41.0, 41.0)).to_rounded_rect(6.0), ground, rim, 2.0);
        sketch.fill(&Font::Upright.set(&face.to_string(), 40.0).fitted(36.0).at(centre), ink);
    }
}
