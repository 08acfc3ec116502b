//! How each piece looks. Every kind, and every faction, has its own shape.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Rect, Size, Vec2};
use privateer_rules::land_on_fire::{CounterColour, FactionId, GeneralId, Id, LandOnFire, Map, Shore, TownId};

use crate::games::land_on_fire::colours;
use crate::games::land_on_fire::colours::{CRIMSON, DEEP, EMBER, GOLD};
use crate::paint::cache::Sprite;
use crate::paint::palette::{Colour, INK, WHITE};
use crate::paint::sketch::{Sketch, polygon, svg};
use crate::paint::text::{Font, Text};

pub const PLATE_HEIGHT: f64 = 44.0;
pub const TRAY_HEIGHT: f64 = 48.0;
pub const BAND_PITCH: f64 = 42.0;
const NAME_SIZE: f64 = 35.0;
const WIDEST_NAME: f64 = 230.0;
const EMBLEM_WIDTH: f64 = 32.0;
const SHIELD_WIDTH: f64 = 84.0;
const COIN_WIDTH: f64 = 42.0;
const FLAG_WIDTH: f64 = 196.0;

/// One for each faction that a scenario may have, the easiest to tell apart first.
const BAND_SHAPES: [&str; 12] = [
    "M-16 0A16 16 0 1 1 16 0A16 16 0 1 1-16 0Z",
    "M0-17L18 15H-18Z",
    "M-14-14H14V14H-14Z",
    "M-10-17L0-7L10-17L17-10L7 0L17 10L10 17L0 7L-10 17L-17 10L-7 0L-17-10Z",
    "M0-19L15 0L0 19L-15 0Z",
    "M0 17L18-15H-18Z",
    "M-6-17H6V-6H17V6H6V17H-6V6H-17V-6H-6Z",
    "M0-18L5-6L18-5L8 4L11 17L0 10L-11 17L-8 4L-18-5L-5-6Z",
    "M-15-16H15L4 0L15 16H-15L-4 0Z",
    "M-17 10V6A17 17 0 0 1 17 6V10Z",
    "M-7-17H7V17H-7Z",
    "M-16-16H2L17 0L2 16H-16L-3 0Z",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Plate(Plate),
    /// The bands in a town, on a tray that is ringed in red once it is full. Those marked `true` have just risen.
    Tray {
        bands: Vec<(Band, bool)>,
        is_full: bool,
    },
    Garrison {
        is_cut_off: bool,
    },
    /// With the number of markers.
    Flame(u8),
    /// What lies behind a town that has just overflowed, whose pieces are `width` across.
    Burst {
        width: u16,
    },
    General(Shield),
    Invader {
        name: String,
        colour: CounterColour,
        strength: u8,
    },
}

/// A town's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plate {
    name: String,
    emblem: Option<Emblem>,
    is_pillaged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Capital,
    MajorPort,
    Port,
    Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band(pub FactionId, pub CounterColour);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shield {
    pub text: String,
    pub colour: CounterColour,
    /// None are shown for 0.
    pub action_points: u8,
}

/// A piece at some percent of its full size.
#[derive(Hash)]
pub struct Scaled(pub Piece, pub u8);

impl Sprite for Scaled {
    fn draw(&self) -> Sketch {
        let with_rims = Rect::from_center_size(Point::ZERO, self.0.size()).inflate(6.0, 6.0);
        Sketch::of(with_rims, Affine::scale(f64::from(self.1) / 100.0), |sketch| self.0.paint(sketch))
    }
}

impl Piece {
    pub fn size(&self) -> Size {
        match self {
            Self::Plate(plate) => plate.size(),
            Self::Tray { bands, .. } => Size::new(BAND_PITCH * bands.len() as f64 + 10.0, TRAY_HEIGHT),
            Self::Garrison { is_cut_off } => Size::new(if *is_cut_off { 64.0 } else { 46.0 }, TRAY_HEIGHT),
            Self::Flame(_) => Size::new(42.0, 56.0),
            Self::Burst { width } => Size::new(f64::from(*width) + 110.0, 156.0),
            Self::General(shield) => Size::new(shield.width(), 64.0),
            Self::Invader { .. } => Size::new(FLAG_WIDTH, 62.0),
        }
    }

    pub fn paint(&self, sketch: &mut Sketch) {
        let bounds = Rect::from_center_size(Point::ZERO, self.size());
        match self {
            Self::Plate(plate) => plate.paint(sketch, bounds),
            Self::Tray { bands, is_full } => {
                let (rim, width) = if *is_full { (CRIMSON, 5.0) } else { (INK, 1.5) };
                sketch.rimmed(&bounds.inset(-2.0).to_rounded_rect(9.0), WHITE, rim, width);
                for (place, &(band, is_new)) in (0..).zip(bands) {
                    let x = bounds.x0 + 5.0 + BAND_PITCH * (f64::from(place) + 0.5);
                    if is_new {
                        sketch.fill(&Rect::from_center_size((x, 0.0), (BAND_PITCH, TRAY_HEIGHT - 8.0)), GOLD);
                    }
                    sketch.transformed(Affine::translate((x, 0.0)), |sketch| band.paint(sketch));
                }
            }
            Self::Garrison { is_cut_off } => {
                sketch.transformed(Affine::translate((bounds.x0 + 23.0, 0.0)), |sketch| {
                    let tower = svg("M-19-21H-10V-14H-5V-21H5V-14H10V-21H19V-6L15-2L17 22H-17L-15-2L-19-6Z");
                    sketch.rimmed(&tower, CRIMSON, WHITE, 3.0);
                    sketch.fill(&svg("M-6 22V10A6 6 0 0 1 6 10V22Z"), WHITE);
                    if *is_cut_off {
                        sketch.rimmed(&Circle::new((25.0, 4.0), 15.0), GOLD, INK, 2.0);
                        write(sketch, "!", 36.0, 20.0, (25.0, 4.0), INK);
                    }
                });
            }
            Self::Flame(markers) => {
                let flame = svg(
                    "M2-27C4-14 20-8 20 9C20 21 10 27 0 27C-11 27-20 20-20 9C-20 2-16-3-13-10C-11-6-9-4-7-3C-9-13-5-21 2-27Z",
                );
                sketch.rimmed(&flame, EMBER, INK, 2.0);
                sketch.fill(&(Affine::translate((0.0, 8.0)) * Affine::scale(0.62) * flame), GOLD);
                if *markers > 1 {
                    write(sketch, &markers.to_string(), 36.0, 28.0, (0.0, 10.0), INK);
                }
            }
            Self::Burst { width } => {
                let corners = 2 * (8 + width / 24);
                let corner = |index: u16| {
                    let way = Vec2::from_angle(f64::from(index) * TAU / f64::from(corners))
                        * [0.5, 0.37][usize::from(index % 2)];
                    Point::new(way.x * bounds.width(), way.y * bounds.height())
                };
                sketch.rimmed(&polygon((0..corners).map(corner)), GOLD, CRIMSON, 3.0);
            }
            Self::General(shield) => shield.paint(sketch),
            Self::Invader { name, colour, strength } => {
                let flag = svg("M-96-28H96L80 0L96 28H-96Z");
                sketch.stroke(&flag, WHITE, 12.0);
                sketch.rimmed(&flag, colours::of(*colour), INK, 2.5);
                write(sketch, name, 38.0, 112.0, (-33.0, 0.0), colours::lettering(*colour));
                write(sketch, &strength.to_string(), 54.0, 48.0, (53.0, 0.0), colours::lettering(*colour));
            }
        }
    }
}

fn write(sketch: &mut Sketch, text: &str, size: f64, most_width: f64, middle: (f64, f64), colour: Colour) {
    sketch.fill(&Font::Upright.set(text, size).fitted(most_width).at(middle), colour);
}

impl Plate {
    pub fn of(map: &Map, town: TownId, is_pillaged: bool) -> Self {
        let emblem = match map[town].shore {
            _ if town == map.capital() => Some(Emblem::Capital),
            Shore::MajorPort => Some(Emblem::MajorPort),
            Shore::Port if map.landings().contains(&town) => Some(Emblem::Landing),
            Shore::Port => Some(Emblem::Port),
            Shore::Coast | Shore::Inland => None,
        };
        Self { name: map[town].name.clone(), emblem, is_pillaged }
    }

    fn text(&self) -> Text {
        Font::Upright.set(&self.name, NAME_SIZE).fitted(WIDEST_NAME)
    }

    fn emblem_width(&self) -> f64 {
        self.emblem.map_or(0.0, |_| EMBLEM_WIDTH)
    }

    pub fn size(&self) -> Size {
        Size::new(self.text().width + self.emblem_width() + 18.0, PLATE_HEIGHT)
    }

    /// A pillaged town is charred, which shows at any size.
    fn paint(&self, sketch: &mut Sketch, bounds: Rect) {
        let (ground, ink) = match self.emblem {
            _ if self.is_pillaged => (INK, WHITE),
            Some(Emblem::Capital) => (GOLD.towards(WHITE, 40), INK),
            _ => (WHITE, INK),
        };
        let rim = if matches!(self.emblem, Some(Emblem::Capital | Emblem::MajorPort)) { 4.5 } else { 2.0 };
        sketch.rimmed(&bounds.inset(-2.0).to_rounded_rect(5.0), ground, INK, rim);
        sketch.fill(&self.text().at((self.emblem_width() / 2.0, -0.5)), ink);
        if let Some(emblem) = self.emblem {
            let colour = if self.is_pillaged { WHITE } else { DEEP };
            sketch
                .transformed(Affine::translate((bounds.x0 + 22.0, 0.0)), |sketch| emblem.paint(sketch, colour, ground));
        }
    }
}

impl Emblem {
    pub fn paint(self, sketch: &mut Sketch, colour: Colour, ground: Colour) {
        let anchor = || svg("M0-13V13M-6-7H6M-11 3Q-9 13 0 13Q9 13 11 3");
        match self {
            Self::Capital => sketch.fill(&svg("M-12 12L-15-10L-6-1L0-14L6-1L15-10L12 12Z"), colour),
            Self::Port => sketch.stroke(&anchor(), colour, 3.8),
            Self::MajorPort => {
                sketch.fill(&Circle::new(Point::ZERO, 16.5), colour);
                sketch.stroke(&(Affine::scale(0.8) * anchor()), ground, 3.2);
            }
            Self::Landing => sketch.fill(&svg("M-15 7H15L10 15H-10ZM-2-17V4H-14Q-5-4-2-17ZM1-13Q12-6 13 4H1Z"), colour),
        }
    }
}

impl Band {
    pub fn paint(self, sketch: &mut Sketch) {
        sketch.rimmed(&svg(BAND_SHAPES[self.0.index() % BAND_SHAPES.len()]), colours::of(self.1), INK, 1.5);
    }
}

impl Shield {
    fn width(&self) -> f64 {
        SHIELD_WIDTH + if self.action_points > 0 { COIN_WIDTH } else { 0.0 }
    }

    fn paint(&self, sketch: &mut Sketch) {
        sketch.transformed(Affine::translate(((SHIELD_WIDTH - self.width()) / 2.0, 0.0)), |sketch| {
            let shield = svg("M-38-28H38V8Q36 22 0 31Q-36 22-38 8Z");
            sketch.stroke(&shield, WHITE, 11.0);
            sketch.rimmed(&shield, colours::of(self.colour), INK, 2.0);
            write(sketch, &self.text, 52.0, 66.0, (0.0, -4.0), colours::lettering(self.colour));
            if self.action_points > 0 {
                sketch.rimmed(&Circle::new((59.0, -2.0), 22.5), WHITE, CRIMSON, 3.5);
                write(sketch, &self.action_points.to_string(), 44.0, 35.0, (59.0, -2.0), CRIMSON);
            }
        });
    }
}

/// A general's initial, or his first two letters if another has the same.
pub fn initials(game: &LandOnFire, general: GeneralId) -> String {
    let letters = |general: GeneralId, count| game.generals()[general].name.chars().take(count).collect::<String>();
    let is_shared = game.generals().ids().any(|other| other != general && letters(other, 1) == letters(general, 1));
    letters(general, if is_shared { 2 } else { 1 })
}
