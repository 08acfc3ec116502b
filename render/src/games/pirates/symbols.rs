//! How each ship, badge and sign looks. None needs its colour to be told from another.

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};
use privateer_rules::pirates::{Facing, Flag, Range, ShipId};

use super::colours::{self, BLUE, BROWN, GOLD, GREY, GUNFIRE, RED, ROCK, SLATE};
use super::layout::{APOTHEM, RADIUS, hexagon, turn};
use crate::paint::cache::Sprite;
use crate::paint::palette::{Colour, INK, PAPER, WHITE};
use crate::paint::sketch::{Sketch, svg};
use crate::paint::text::Font;

/// A ship from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hull {
    pub flag: Flag,
    pub facing: Facing,
    /// Her initial, which no other ship of her nation shares.
    pub letter: Option<char>,
    pub is_derelict: bool,
}

impl Hull {
    pub fn of(id: ShipId, flag: Flag, facing: Facing, masts: u8) -> Self {
        Self { flag, facing, letter: id.name().chars().next(), is_derelict: masts == 0 }
    }

    fn paint(self, sketch: &mut Sketch) {
        let outline = turn(self.facing)
            * svg(match self.flag {
                Flag::Red => "M0-47C8-32 17-17 17 2V24Q17 35 0 35Q-17 35-17 24V2C-17-17-8-32 0-47Z",
                Flag::Blue => "M0-46C8-31 17-15 18 4V36L0 25L-18 36V4C-17-15-8-31 0-46Z",
            });
        let (deck, ink) = match self.flag {
            _ if self.is_derelict => (GREY, colours::of(self.flag)),
            Flag::Red => (RED, WHITE),
            Flag::Blue => (WHITE, BLUE),
        };
        sketch.stroke(&outline, WHITE, 9.0);
        sketch.fill(&outline, deck);
        sketch.stroke(&outline, colours::of(self.flag), 4.5);
        // A solid prow, so that a pale hull's heading reads as well as a dark one's.
        let prow = turn(self.facing) * Rect::new(-20.0, -48.0, 20.0, -15.0).to_path(0.1);
        sketch.within(&outline, |sketch| sketch.fill(&prow, colours::of(self.flag)));
        if let Some(letter) = self.letter {
            let middle = turn(self.facing) * Point::new(0.0, 5.0);
            sketch.fill(&Font::Upright.set(&letter.to_string(), 35.0).fitted(26.0).at(middle), ink);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Hull(Hull),
    Masts(u8),
    /// The roll that a cannon needs. A long one is dark.
    Cannon(u8, Range),
    FallenMast,
    FreeSpace,
    Gold(u16),
    Unexplored,
    CrewAshore,
    Anchor,
    Hits(u8),
    Boarding,
    /// Joins a ship to the neighbour in this direction; stamped between them.
    Contact(Facing),
    TowLine(Facing),
    Wreck,
    /// A hex in a colour of its own.
    Tile(Colour),
    /// A facing with which a move can end in this hex, and whether guns would then bear.
    Heading {
        facing: Facing,
        bears: bool,
    },
    /// The same with the facing's name, for a ship about to weigh anchor.
    Signpost {
        facing: Facing,
        bears: bool,
    },
    /// Frames the ship that a preview is about.
    Chosen,
    /// Goes under an enemy who can be fired on.
    Sights,
    /// The guns that could be brought to bear.
    Guns(u8),
}

impl Symbol {
    pub fn paint(self, sketch: &mut Sketch) {
        let disc = |radius| Circle::new(Point::ZERO, radius);
        let write = |sketch: &mut Sketch, text: &str, size, most_width, colour| {
            sketch.fill(&Font::Upright.set(text, size).fitted(most_width).at(Point::ZERO), colour);
        };
        match self {
            Self::Hull(hull) => hull.paint(sketch),
            Self::Masts(masts) => {
                sketch.rimmed(&sail(10.5), PAPER, BROWN, 1.5);
                write(sketch, &masts.to_string(), 31.0, 20.0, INK);
            }
            Self::Cannon(needs, range) => {
                let (cloth, ink) = if range == Range::Long { (INK, WHITE) } else { (WHITE, INK) };
                sketch.rimmed(&sail(17.0), cloth, BROWN, 1.2);
                write(sketch, &format!("{needs}+"), 31.0, 32.0, ink);
            }
            Self::FallenMast => sketch.dashed(&sail(17.0), GREY, 2.5, &[5.0, 5.0]),
            Self::FreeSpace => sketch.stroke(&disc(12.5), ROCK, 2.5),
            Self::Gold(gold) => {
                sketch.rimmed(&disc(14.5), GOLD, BROWN, 1.5);
                write(sketch, &gold.to_string(), 33.0, 26.0, INK);
            }
            Self::Unexplored => {
                let cross = svg("M-10-9L10 9M10-9L-10 9");
                sketch.stroke(&cross, WHITE, 12.0);
                sketch.stroke(&cross, RED, 7.0);
            }
            Self::CrewAshore => sketch.rimmed(&svg("M-8 12V4Q-8-2-3-3A5.5 5.5 0 1 1 3-3Q8-2 8 4V12Z"), INK, WHITE, 2.0),
            Self::Anchor => {
                sketch.rimmed(&disc(12.0), WHITE, SLATE, 1.2);
                sketch.stroke(&svg("M0-8V8M-4.5-4H4.5M-8 2Q-6 8 0 8.5Q6 8 8 2"), SLATE, 2.8);
            }
            Self::Hits(hits) => {
                let puffs = (0..8).map(|puff| Vec2::from_angle(f64::from(puff * 45).to_radians()) * 12.0);
                let smoke: BezPath = puffs.flat_map(|puff| Circle::new(puff.to_point(), 7.5).to_path(0.05)).collect();
                let colour = if hits > 0 { GUNFIRE } else { PAPER };
                sketch.rimmed(&smoke, colour, INK, 2.0);
                sketch.fill(&disc(12.0), colour);
                write(sketch, &hits.to_string(), 33.0, 26.0, INK);
            }
            Self::Boarding => {
                sketch.rimmed(&disc(18.0), INK, WHITE, 2.0);
                for hand in [Affine::IDENTITY, Affine::FLIP_X] {
                    sketch.fill(&(hand * svg("M-7 5Q4-3 9-13Q13-2-4 8Z")), WHITE);
                    sketch.stroke(&(hand * svg("M-10 3L-3 11M-6 7L-10 11")), GOLD, 2.6);
                }
            }
            Self::Contact(facing) => {
                let link =
                    |y: f64| turn(facing) * Rect::new(-6.0, y - 10.0, 6.0, y + 10.0).to_rounded_rect(6.0).to_path(0.05);
                for (colour, width) in [(WHITE, 8.0), (INK, 3.6)] {
                    [-7.0, 7.0].into_iter().for_each(|y| sketch.stroke(&link(y), colour, width));
                }
            }
            Self::TowLine(facing) => {
                let rope = turn(facing) * svg("M0-19V19");
                for (colour, width) in [(WHITE, 13.0), (BROWN, 9.0)] {
                    sketch.stroke(&rope, colour, width);
                }
                sketch.stroke(&(turn(facing) * svg("M-3-8L3-12M-3-1L3-5M-3 6L3 2M-3 13L3 9")), GOLD, 2.0);
                for end in [-19.0, 19.0] {
                    sketch.rimmed(&Circle::new(turn(facing) * Point::new(0.0, end), 5.0), BROWN, WHITE, 2.0);
                }
            }
            Self::Wreck => {
                sketch.rimmed(&svg("M-20 16L2-22Q17-8 16 16Z"), INK, WHITE, 2.5);
                sketch.stroke(&svg("M-8 0L-25-12M-24-3L-16-15"), INK, 3.5);
                let swell = svg("M-29 18Q-22 11-15 18T0 18T15 18T29 18");
                sketch.stroke(&swell, WHITE, 9.0);
                sketch.stroke(&swell, SLATE, 4.0);
            }
            Self::Tile(colour) => sketch.fill(&hexagon(RADIUS - 1.2), colour),
            Self::Heading { facing, bears } => {
                let tip = turn(facing) * Affine::translate((0.0, -APOTHEM)) * svg("M0 2L9 13H-9Z");
                if bears { sketch.rimmed(&tip, INK, INK, 1.5) } else { sketch.rimmed(&tip, WHITE, SLATE, 2.0) }
            }
            Self::Signpost { facing, bears } => {
                let (board, ink) = if bears { (INK, WHITE) } else { (WHITE, INK) };
                sketch.rimmed(&(turn(facing) * svg("M0-38L20-13A24 24 0 1 1-20-13Z")), board, ink, 2.5);
                write(sketch, facing.name(), 30.0, 40.0, ink);
            }
            Self::Chosen => {
                sketch.stroke(&hexagon(RADIUS), INK, 12.0);
                sketch.stroke(&hexagon(RADIUS), GOLD, 7.0);
            }
            Self::Sights => {
                sketch.rimmed(&disc(41.0), WHITE, GUNFIRE, 6.0);
                sketch.dashed(&disc(44.0), INK, 5.0, &[9.0, 14.0]);
            }
            Self::Guns(guns) => {
                sketch.rimmed(&Rect::ZERO.inflate(14.0, 14.0).to_rounded_rect(4.0), GUNFIRE, INK, 2.0);
                write(sketch, &guns.to_string(), 33.0, 24.0, INK);
            }
        }
    }
}

/// A square sail, drawing well, around the origin.
fn sail(half_width: f64) -> BezPath {
    Affine::scale_non_uniform(half_width / 11.0, 1.0) * svg("M-10-13H10Q14 0 12 15Q0 11-12 15Q-14 0-10-13Z")
}

/// A mark at the size of some map's hexes.
#[derive(Hash)]
pub struct Stamp {
    mark: Symbol,
    thousandths: u16,
}

impl Stamp {
    pub fn new(mark: Symbol, scale: f64) -> Self {
        Self { mark, thousandths: (scale * 1000.0) as u16 }
    }
}

impl Sprite for Stamp {
    fn draw(&self) -> Sketch {
        let scale = Affine::scale(f64::from(self.thousandths) / 1000.0);
        Sketch::of(Rect::ZERO.inflate(52.0, 52.0), scale, |sketch| self.mark.paint(sketch))
    }
}
