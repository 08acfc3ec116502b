//! A map for a front that takes taps on it: the picture, and the outlines that such a front draws over it.

use std::hash::{DefaultHasher, Hash, Hasher};

use kurbo::{Point, Rect};
use privateer_rules::View;
use serde::Serialize;

use crate::paint::canvas::Canvas;
use crate::paint::choices::{Choice, Choices};
use crate::paint::landmark::Landmark;
use crate::paint::palette::{Colour, INK};

/// Left, top, width and height, in the picture's pixels.
type Area = [i32; 4];
type Spot = [i32; 2];

pub struct Board {
    canvas: Canvas,
    landmarks: Vec<Landmark>,
    pub outlines: Outlines,
}

#[derive(Serialize)]
pub struct Outlines {
    whole: Area,
    /// What a small screen should show.
    focus: Area,
    /// The colour of the side that chooses, as CSS writes it.
    colour: String,
    /// The piece that takes the order.
    piece: Option<Area>,
    /// One for each of the panel's picks, if it has a place of its own.
    marks: Vec<Option<Mark>>,
    reach: Option<Danger>,
    /// The names and pieces that the marks' paths pass under.
    keep_clear: Vec<Area>,
}

#[derive(Serialize)]
struct Mark {
    place: Spot,
    /// The right-hand end of the name that the place is on, beside which its number goes.
    name_end: Option<Spot>,
    path: Vec<Spot>,
    /// The way that the piece will face, in degrees clockwise from the right.
    facing: Option<i32>,
    target: Option<Spot>,
}

#[derive(Serialize)]
struct Danger {
    /// An SVG path.
    outline: String,
    colour: String,
    meaning: String,
}

/// Something that can be tapped for its details, its pieces or its options.
pub struct Place<'a>(&'a Landmark);

impl Board {
    pub(crate) fn plain((canvas, landmarks): (Canvas, Vec<Landmark>)) -> Self {
        let (whole, colour) = (area(canvas.bounds()), css(INK));
        let (marks, keep_clear) = (Vec::new(), Vec::new());
        let outlines = Outlines { whole, focus: whole, colour, piece: None, marks, reach: None, keep_clear };
        Self { canvas, landmarks, outlines }
    }

    /// The choices stand on the whole map, with its scores and latest moves, unless they have a picture of their own.
    pub(crate) fn with_choices(choices: Choices, map: impl FnOnce() -> (Canvas, Vec<Landmark>)) -> Self {
        let is_on_show = choices.own_landmarks.is_some() || choices.options.iter().any(Option::is_some);
        let focus = is_on_show.then(|| area(choices.view()));
        let Choices { map: own_picture, own_landmarks, colour, piece, options, reach, keep_clear, .. } = choices;
        let mut board = Self::plain(own_landmarks.map_or_else(map, |landmarks| (own_picture, landmarks)));
        let reach = reach.filter(|reach| !reach.areas.is_empty()).map(|reach| Danger {
            outline: reach.areas.iter().flatten().map(outline_part).collect(),
            colour: css(reach.colour),
            meaning: reach.meaning,
        });
        let marks = options.into_iter().map(|choice| choice.map(|choice| mark(choice, &keep_clear))).collect();
        let focus = focus.unwrap_or(board.outlines.whole);
        let (piece, keep_clear) = (piece.map(area), keep_clear.into_iter().chain(piece).map(area).collect());
        board.outlines = Outlines { focus, colour: css(colour), piece, marks, reach, keep_clear, ..board.outlines };
        board
    }

    pub fn png(&self) -> Vec<u8> {
        self.canvas.png()
    }

    /// It is the same for the same picture, and is quicker to find than the PNG.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.canvas.for_each_band(0, |band| band.hash(&mut hasher));
        hasher.finish()
    }

    /// A later place lies over an earlier one.
    pub fn places(&self) -> impl Iterator<Item = Place<'_>> {
        self.landmarks.iter().filter(|landmark| landmark.area.area() > 0.0).map(Place)
    }
}

impl Place<'_> {
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn area(&self) -> Area {
        area(self.0.area)
    }

    /// Whether the piece of this page of the panel stands here.
    pub fn holds(&self, view: View) -> bool {
        self.0.actors.contains(&view.actor) && self.0.seat.is_none_or(|seat| seat == view.seat)
    }

    /// The picks that the picture lists here, by their places in the panel.
    pub fn picks(&self) -> &[usize] {
        &self.0.options
    }
}

fn mark(Choice { place, path, facing, target }: Choice, keep_clear: &[Rect]) -> Mark {
    // Of the things to keep clear, only names are much wider than they are high.
    let name = keep_clear.iter().find(|area| area.contains(place) && area.width() > 1.5 * area.height());
    Mark {
        place: spot(place),
        name_end: name.map(|name| spot(Point::new(name.x1, name.center().y))),
        path: path.into_iter().map(spot).collect(),
        facing: facing.map(|facing| facing.atan2().to_degrees().round() as i32),
        target: target.map(spot),
    }
}

/// Whole pixels make the text a fifth as long as kurbo's own.
fn outline_part(part: kurbo::PathEl) -> String {
    let (letter, points) = match part {
        kurbo::PathEl::MoveTo(to) => ('M', vec![to]),
        kurbo::PathEl::LineTo(to) => ('L', vec![to]),
        kurbo::PathEl::QuadTo(by, to) => ('Q', vec![by, to]),
        kurbo::PathEl::CurveTo(one, other, to) => ('C', vec![one, other, to]),
        kurbo::PathEl::ClosePath => ('Z', Vec::new()),
    };
    points.into_iter().map(spot).fold(letter.to_string(), |text, [x, y]| format!("{text}{x} {y} "))
}

fn spot(point: Point) -> Spot {
    [point.x, point.y].map(|length| length.round() as i32)
}

fn area(rect: Rect) -> Area {
    [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length.round() as i32)
}

fn css(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
