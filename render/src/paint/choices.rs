//! The picture that goes with a choice: the part of the map that matters, with the options numbered on it.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape, Size, Vec2};

use super::badges::{self, Badge};
use super::cache::Cache;
use super::canvas::Canvas;
use super::landmark::Landmark;
use super::palette::{Colour, INK, PAPER, WHITE};
use super::shapes::bounds_of;
use super::sketch::{Silhouette, Sketch};
use super::stroke::Stroke;
use super::text::{Font, Label};

/// The width at which a phone shows the picture. Marks are sized in pixels of that width, which are called dots here.
const PHONE_WIDTH: f64 = 400.0;
/// A closer view would show too little of the board to find one's way.
const LEAST_WIDTH: f64 = 760.0;
/// The height of the view as a share of its width. A chat shrinks a tall picture until its height fits.
const SHAPES: (f64, f64) = (0.75, 1.1);
const MARGIN: f64 = 90.0;
/// How far an edge of the view may move out, so as not to cut through a name or a piece.
const MOST_WIDENING: f64 = 130.0;
const BADGE_DOTS: f64 = 13.0;
const SIGHT_DOTS: f64 = 13.0;
/// How much wider a line's white edging is than the line.
const EDGE_DOTS: f64 = 2.0;
const KEY_DOTS: f64 = 24.0;

/// A drawn map, and where a piece's options lie on it. All places are in the map's pixels.
pub struct Choices {
    pub map: Canvas,
    /// The part of the map that may be shown, which is usually the board without its header and key.
    pub frame: Rect,
    /// The colour of the side that chooses. It must be in the map's palette, and white must read on it.
    pub colour: Colour,
    /// The piece that takes the order, which is ringed.
    pub piece: Option<Rect>,
    /// One for each option in the menu's order, with `None` for an option that has no place on the map.
    pub options: Vec<Option<Choice>>,
    pub reach: Option<Reach>,
    /// What must be in the picture besides the piece and its options, such as an enemy nearby.
    pub also_show: Vec<Rect>,
    /// Names and pieces to leave in sight. Paths pass under them, and badges step aside where there is room.
    pub keep_clear: Vec<Rect>,
    /// What can be tapped, if this picture is not laid out as the game's map is.
    pub own_landmarks: Option<Vec<Landmark>>,
}

/// Where one option leads.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// Its badge stands here, or as near as there is room, with a line to here.
    pub place: Point,
    /// The way there, from the piece to `place`. It is empty if the piece stays where it is.
    pub path: Vec<Point>,
    /// The direction that the piece will face. The badge points that way.
    pub facing: Option<Vec2>,
    /// What it attacks from there.
    pub target: Option<Point>,
}

/// Where the enemy could strike.
pub struct Reach {
    /// Outlines that do not overlap, such as hexes or areas.
    pub areas: Vec<BezPath>,
    /// It must be in the map's palette.
    pub colour: Colour,
    /// The words of the key, as "The cruiser could fire on you here".
    pub meaning: String,
}

impl Choice {
    pub fn at(place: Point) -> Self {
        Self { place, ..Self::default() }
    }
}

impl Choices {
    /// The map with nothing marked on it yet.
    pub fn on(map: Canvas, frame: Rect, colour: Colour) -> Self {
        let (also_show, keep_clear) = (Vec::new(), Vec::new());
        Self {
            map,
            frame,
            colour,
            piece: None,
            options: Vec::new(),
            reach: None,
            also_show,
            keep_clear,
            own_landmarks: None,
        }
    }

    pub fn draw(mut self, cache: &Cache) -> Canvas {
        let view = self.view();
        // Steps of a quarter keep the sizes few, so that sprites are used again.
        let dot = (4.0 * view.width() / PHONE_WIDTH).round().max(1.0) / 4.0;
        let reach = self.reach.as_ref().filter(|reach| reach.shows_in(view));
        let key_height = if reach.is_some() { (KEY_DOTS * dot).round() } else { 0.0 };
        let nothing = Canvas::blank(Rect::ZERO, self.map.palette);
        let key = Canvas::blank(Rect::new(0.0, 0.0, view.width(), key_height), self.map.palette);
        let mut canvas = std::mem::replace(&mut self.map, nothing).cropped(view).above([key]);
        let origin = Point::ZERO - view.origin().to_vec2();
        if let Some(reach) = reach {
            reach.shade(&mut canvas, view, dot);
        }

        let radius = (BADGE_DOTS * dot).round();
        let places: Vec<_> = self.placed().map(|(_, choice)| choice.place).collect();
        let centres = badges::arrange(&places, radius, view, &self.obstacles(dot));
        self.draw_lines(&mut canvas, origin, dot, &centres);
        for ((number, choice), centre) in self.placed().zip(centres) {
            let badge = Badge::new(number, self.colour, radius, choice.facing);
            canvas.stamp(cache.sprite(&badge), origin + centre.to_vec2());
        }
        if let Some(reach) = reach {
            reach.draw_key(&mut canvas, cache, view.height(), dot);
        }
        canvas
    }

    /// The options that have a place, each with its number.
    fn placed(&self) -> impl Iterator<Item = (usize, &Choice)> {
        (1..).zip(&self.options).filter_map(|(number, choice)| Some((number, choice.as_ref()?)))
    }

    /// The part of the frame to show. It is the whole frame when nothing is marked.
    pub fn view(&self) -> Rect {
        let frame = self.frame.intersect(self.map.bounds()).round();
        let points =
            self.placed().flat_map(|(_, choice)| choice.path.iter().chain([&choice.place]).chain(&choice.target));
        let marked = bounds_of(points.copied()).into_iter().chain(self.piece);
        let Some(wanted) = marked.chain(self.also_show.iter().copied()).reduce(|all, one| all.union(one)) else {
            return frame;
        };
        let wanted = wanted.inflate(MARGIN, MARGIN).intersect(frame);
        let width = wanted.width().max(wanted.height() / SHAPES.1).max(LEAST_WIDTH).min(frame.width());
        let size = Size::new(width, wanted.height().max(width * SHAPES.0).min(frame.height())).round();
        let corner = (wanted.center() - size.to_vec2() / 2.0).round();
        let (left, top) =
            (corner.x.clamp(frame.x0, frame.x1 - size.width), corner.y.clamp(frame.y0, frame.y1 - size.height));
        widened(Rect::from_origin_size((left, top), size), frame, &self.keep_clear)
    }

    fn obstacles(&self, dot: f64) -> Vec<Rect> {
        let targets = self.placed().filter_map(|(_, choice)| choice.target);
        let sights = targets.map(|target| Rect::from_center_size(target, (16.0 * dot, 16.0 * dot)));
        sights.chain(self.piece).chain(self.keep_clear.iter().copied()).collect()
    }

    /// Draws everything that lies under the badges, which stand at `centres`.
    fn draw_lines(&self, canvas: &mut Canvas, origin: Point, dot: f64, centres: &[Point]) {
        let (mut paths, mut leaders, mut shots, mut targets) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for ((_, choice), &centre) in self.placed().zip(centres) {
            for step in choice.path.windows(2) {
                add_new(&mut paths, Line::new(step[0], step[1]));
            }
            if let Some(target) = choice.target {
                add_new(&mut targets, target);
                shots.extend(dotted(choice.place, target, dot));
            }
            leaders.extend((centre != choice.place).then_some(Line::new(centre, choice.place)));
        }
        let ends: Vec<_> = leaders.iter().map(|leader| Line::new(leader.p1, leader.p1)).collect();
        let clear = &self.keep_clear[..];
        for (lines, colour, dots, gaps) in [
            (paths, self.colour, 2.2, clear),
            (leaders, INK, 1.2, clear),
            (ends, INK, 5.0, clear),
            (shots, INK, 2.2, &[]),
        ] {
            for (colour, dots) in [(WHITE, dots + EDGE_DOTS), (colour, dots)] {
                lines.iter().for_each(|&line| canvas.stamp(Stroke::new(line, colour, dots * dot).under(gaps), origin));
            }
        }

        let sights = targets.into_iter().map(|target| (gunsight(target, SIGHT_DOTS * dot), INK, 1.8));
        // The ring keeps close, as a name may stand just above the piece.
        let ring = self.piece.map(|piece| piece.inflate(dot, dot).to_rounded_rect(12.0 * dot).to_path(0.1));
        for (shape, colour, dots) in sights.chain(ring.map(|ring| (ring, self.colour, 2.6))) {
            let mut sketch = Sketch::new(shape.control_box().inflate(4.0 * dot, 4.0 * dot));
            sketch.stroke(&shape, WHITE, (dots + EDGE_DOTS) * dot);
            sketch.stroke(&shape, colour, dots * dot);
            canvas.stamp(sketch, origin);
        }
    }
}

impl Reach {
    fn shows_in(&self, view: Rect) -> bool {
        self.areas.iter().any(|area| area.bounding_box().overlaps(view))
    }

    fn shade(&self, canvas: &mut Canvas, view: Rect, dot: f64) {
        canvas.hatch(
            Silhouette::of(&self.areas, view),
            Point::ZERO - view.origin().to_vec2(),
            self.colour,
            (7.0 * dot) as usize,
        );
    }

    fn draw_key(&self, canvas: &mut Canvas, cache: &Cache, top: f64, dot: f64) {
        let strip = Rect { y0: top, ..canvas.bounds() };
        canvas.fill(strip, PAPER);
        canvas.fill(Rect { y1: top + dot, ..strip }, INK);
        let swatch = Rect::new(8.0 * dot, top + 5.0 * dot, 36.0 * dot, strip.y1 - 4.0 * dot);
        canvas.hatch(Silhouette::of(&[swatch.to_path(0.1)], strip), Point::ZERO, self.colour, (7.0 * dot) as usize);
        let label = Label::new(&self.meaning, Font::Upright, (14.0 * dot) as u16, strip.width() - 50.0 * dot, INK);
        canvas.stamp_from_left(cache.sprite(&label), Point::new(42.0 * dot, swatch.center().y));
    }
}

/// Moves each edge of a view out to the nearest place where it cuts through the fewest of some things.
fn widened(mut view: Rect, frame: Rect, things: &[Rect]) -> Rect {
    for outwards in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(Vec2::from) {
        let moved = |pixels: f64| view.union(view + outwards * pixels).intersect(frame);
        let cuts = |view: &Rect| things.iter().filter(|&&it| view.overlaps(it) && !view.contains_rect(it)).count();
        let views = (0..=MOST_WIDENING as u16).step_by(5).map(|pixels| moved(pixels.into()));
        view = views.min_by_key(cuts).unwrap_or(view);
    }
    view
}

/// Options share much of their way, and a smooth edge that is drawn twice turns hard.
fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// The dots of a line of fire, as far as the gunsight.
fn dotted(from: Point, target: Point, dot: f64) -> impl Iterator<Item = Line> {
    let (length, way) = (from.distance(target) - SIGHT_DOTS * dot, (target - from).normalize());
    let steps = (0..).map(move |count: u16| f64::from(count) * 5.0 * dot).take_while(move |&step| step < length);
    steps.map(move |step| Line::new(from + way * step, from + way * step))
}

/// A ring with four ticks, which leaves what it aims at in sight.
fn gunsight(centre: Point, radius: f64) -> BezPath {
    let mut sight = Circle::new(centre, radius).to_path(0.1);
    for outwards in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(Vec2::from) {
        let tick = Line::new(centre + outwards * radius * 0.7, centre + outwards * radius * 1.3);
        sight.extend(tick.path_elements(0.1));
    }
    sight
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::paint::palette::Palette;

    const BLUE: Colour = Colour::hex(0x24597a);
    const RED: Colour = Colour::hex(0xb3261e);
    const FRAME: Rect = Rect::new(20.0, 140.0, 1580.0, 1180.0);
    static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[BLUE, RED]));

    fn choices(places: &[(f64, f64)]) -> Choices {
        let options = places.iter().map(|&place| Some(Choice::at(place.into()))).collect();
        Choices { options, ..Choices::on(Canvas::blank(Rect::new(0.0, 0.0, 1600.0, 1200.0), &PALETTE), FRAME, BLUE) }
    }

    #[test]
    fn the_view_is_close_holds_every_option_and_stays_in_the_frame() {
        let corner = choices(&[(30.0, 150.0), (200.0, 300.0)]).view();
        assert_eq!((corner.origin(), corner.width()), (FRAME.origin(), LEAST_WIDTH));
        let wide = choices(&[(300.0, 600.0), (1400.0, 700.0)]).view();
        assert!(FRAME.contains_rect(wide) && wide.contains_rect(Rect::new(250.0, 550.0, 1450.0, 750.0)));
        assert_eq!(choices(&[]).view(), FRAME);
    }

    #[test]
    fn the_view_grows_to_hold_a_name_that_it_would_cut() {
        let plain = choices(&[(700.0, 600.0)]).view();
        let name = Rect::from_center_size((plain.x1, 600.0), (160.0, 40.0));
        let view = Choices { keep_clear: vec![name], ..choices(&[(700.0, 600.0)]) }.view();
        assert_eq!(view, plain.union(name));
    }

    #[test]
    fn an_option_with_no_place_still_takes_its_number() {
        let mut choices = choices(&[(500.0, 500.0); 3]);
        choices.options[1] = None;
        assert_eq!(choices.placed().map(|(number, _)| number).collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn reach_is_shaded_and_explained_only_where_it_is_in_view() {
        let drawn = |area: Rect| {
            let reach = Some(Reach { areas: vec![area.to_path(0.1)], colour: RED, meaning: "Guns".to_owned() });
            Choices { reach, ..choices(&[(100.0, 200.0)]) }.draw(&Cache::default()).bitmap()
        };
        let near = drawn(Rect::new(320.0, 340.0, 420.0, 440.0));
        let far = drawn(Rect::new(1400.0, 1000.0, 1500.0, 1100.0));
        let is_paper = |x: usize, y: usize| PALETTE.colour(near.pixels[y * near.width + x]) == PAPER;
        assert!(!is_paper(350, 250) && is_paper(450, 250));
        assert!(near.height > far.height);
    }
}
