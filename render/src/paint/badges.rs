//! The numbered discs that stand for a menu's options, and where they stand.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Rect, Vec2};

use super::cache::Sprite;
use super::palette::{Colour, INK, WHITE};
use super::placing::near_and_cheap;
use super::sketch::{Sketch, polygon};
use super::text::Font;

/// How far apart the middles of two badges stay, in radii. It leaves room for their rims and most of a pointer.
const SPACING: f64 = 2.5;
/// How far a badge looks for room, in steps of half a radius.
const MOST_STEPS: u8 = 36;
/// How many radii a badge will go out of its way to leave an obstacle, or another option's place, in sight.
const DETOUR: f64 = 3.0;

#[derive(Hash)]
pub struct Badge {
    number: usize,
    colour: Colour,
    radius: u16,
    /// The direction of its pointer, if it has one.
    degrees: Option<i16>,
}

impl Badge {
    pub fn new(number: usize, colour: Colour, radius: f64, facing: Option<Vec2>) -> Self {
        let degrees = facing.map(|facing| facing.atan2().to_degrees().round() as i16);
        Self { number, colour, radius: radius as u16, degrees }
    }
}

impl Sprite for Badge {
    fn draw(&self) -> Sketch {
        Sketch::of(Rect::ZERO.inflate(19.0, 19.0), Affine::scale(f64::from(self.radius) / 10.0), |sketch| {
            let disc = Circle::new(Point::ZERO, 9.4);
            let pointer = self.degrees.map(|degrees| {
                Affine::rotate(f64::from(degrees).to_radians())
                    * polygon([(6.0, -6.6), (15.5, 0.0), (6.0, 6.6)].map(Point::from))
            });
            for (colour, width) in [(INK, 3.8), (WHITE, 2.6)] {
                sketch.stroke(&disc, colour, width);
                pointer.iter().for_each(|pointer| sketch.stroke(pointer, colour, width));
            }
            pointer.iter().for_each(|pointer| sketch.fill(pointer, self.colour));
            sketch.fill(&disc, self.colour);
            sketch.fill(&Font::Upright.set(&self.number.to_string(), 16.0).fitted(14.0).at(Point::ZERO), WHITE);
        })
    }
}

/// The middle of a badge for each of `places`: within `view`, clear of the rest, and as near its place as may be.
pub fn arrange(places: &[Point], radius: f64, view: Rect, obstacles: &[Rect]) -> Vec<Point> {
    let room = view.inset(-1.3 * radius);
    let mut centres: Vec<Point> = Vec::new();
    for &place in places {
        let is_free =
            |&spot: &Point| room.contains(spot) && centres.iter().all(|other| other.distance(spot) >= SPACING * radius);
        let cost = |spot: Point| {
            let body = Rect::from_center_size(spot, (1.8 * radius, 1.8 * radius));
            let hidden: f64 = obstacles.iter().map(|obstacle| obstacle.intersect(body).area() / body.area()).sum();
            // A badge on another option's place would be taken to mean that place.
            let misleads =
                spot != place && places.iter().any(|&other| other != place && other.distance(spot) < SPACING * radius);
            DETOUR * ((3.0 * hidden).min(1.5) + f64::from(misleads))
        };
        let free = spots_around(place, radius).filter(is_free).map(|spot| (spot, spot.distance(place) / radius));
        centres.push(near_and_cheap(free, cost).unwrap_or(place));
    }
    centres
}

/// The place itself, and then ever wider rings around it.
fn spots_around(place: Point, radius: f64) -> impl Iterator<Item = Point> {
    let ring = move |step: u8| {
        let direction = |turn: u8| Vec2::from_angle(TAU * (f64::from(turn) / 24.0 - 0.125));
        (0..24).map(move |turn| place + direction(turn) * radius * f64::from(step) / 2.0)
    };
    [place].into_iter().chain((1..=MOST_STEPS).flat_map(ring))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEW: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);

    #[test]
    fn a_full_menu_at_one_place_is_all_in_sight_even_in_a_corner() {
        for place in [VIEW.center(), Point::ZERO] {
            let centres = arrange(&[place; 25], 26.0, VIEW, &[]);
            for (index, &centre) in centres.iter().enumerate() {
                assert!(VIEW.inset(-26.0).contains(centre), "{centre}");
                assert!(centres[..index].iter().all(|other| other.distance(centre) > 52.0), "{centre}");
            }
        }
    }

    #[test]
    fn a_badge_stands_on_its_place_unless_it_would_hide_something() {
        let places = [Point::new(100.0, 100.0), Point::new(400.0, 300.0)];
        let piece = Rect::from_center_size(places[1], (60.0, 60.0));
        let centres = arrange(&places, 26.0, VIEW, &[piece]);
        assert_eq!(centres[0], places[0]);
        assert!(!piece.inflate(15.0, 15.0).contains(centres[1]) && centres[1].distance(places[1]) < 80.0);
    }
}
