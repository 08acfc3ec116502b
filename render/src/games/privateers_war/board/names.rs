//! Lettering each area's name where it leaves the best room for counters.

use kurbo::{Affine, BezPath, Point, Rect, Size, Vec2};
use privateer_rules::privateers_war::{Area, AreaId};

use super::room::{Room, Space};
use crate::games::privateers_war::colours::{self, SEA_INK};
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;
use crate::paint::text::{Font, Text};

/// What to try, best first: the name's size in pixels, and the room to keep under it, as a scale for counters and how
/// many should fit abreast.
const TRIALS: [(f64, f64, f64); 17] = [
    (40.0, 1.0, 3.0),
    (37.0, 1.0, 3.0),
    (37.0, 1.0, 2.0),
    (34.0, 1.0, 2.0),
    (37.0, 1.0, 1.0),
    (34.0, 1.0, 1.0),
    (34.0, 0.85, 1.0),
    (34.0, 0.7, 1.0),
    (31.0, 0.7, 1.0),
    (27.0, 0.7, 1.0),
    (24.0, 0.6, 1.0),
    (21.0, 0.5, 1.0),
    (18.0, 0.4, 1.0),
    (15.0, 0.3, 1.0),
    (12.0, 0.25, 1.0),
    (9.0, 0.15, 1.0),
    (9.0, 0.0, 1.0),
];
const LINE_HEIGHT: f64 = 0.92;

/// A name broken into lines, at a size of 1.
struct Setting {
    outline: BezPath,
    size: Size,
}

impl Setting {
    fn of(lines: &[Text]) -> Self {
        let height = lines.len() as f64 * LINE_HEIGHT;
        let placed = |(index, line): (usize, &Text)| line.at((0.0, (index as f64 + 0.45) * LINE_HEIGHT - height / 2.0));
        let width = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        Self { outline: lines.iter().enumerate().flat_map(placed).collect(), size: Size::new(width, height + 0.06) }
    }

    /// On one line, and then the narrowest ways on two and on three.
    fn choices(name: &str, font: Font) -> Vec<Self> {
        let words: Vec<_> = name.split_inclusive([' ', '-']).collect();
        let set = |cuts: &[usize]| {
            let line = |cut: &[usize]| font.set(words[cut[0]..cut[1]].concat().trim(), 1.0);
            Self::of(&cuts.windows(2).map(line).collect::<Vec<_>>())
        };
        let longest_line = |cuts: &Vec<usize>| cuts.windows(2).map(|cut| words[cut[0]..cut[1]].concat().len()).max();
        let end = words.len();
        let two = (1..end).map(|cut| vec![0, cut, end]).min_by_key(longest_line);
        let three =
            (2..end).flat_map(|late| (1..late).map(move |early| vec![0, early, late, end])).min_by_key(longest_line);
        [Some(vec![0, end]), two, three].into_iter().flatten().map(|cuts| set(&cuts)).collect()
    }
}

/// The area's name, in the page's coordinates, and the room that it leaves. `spots` are those of [`Room::spots`], and
/// `inside` is any point of the area. An area too small for the smallest lettering goes unnamed.
pub fn letter(id: AreaId, area: &Area, room: &Room, mut spots: Vec<Point>, inside: Point) -> (Option<Sketch>, Space) {
    let sum: Vec2 = spots.iter().map(|spot| spot.to_vec2()).sum();
    let middle = (sum / spots.len().max(1) as f64).to_point();
    let sort_around =
        |spots: &mut Vec<Point>, centre: Point| spots.sort_by_key(|spot| spot.distance_squared(centre) as u32);
    sort_around(&mut spots, middle);

    let (font, colour) = if area.is_sea() { (Font::Italic, SEA_INK) } else { (Font::Upright, INK) };
    // A vessel is taller than a counter, and a sail wider than what she carries.
    let (sail, height) = if area.is_sea() { (72.0, 108.0) } else { (0.0, 70.0) };
    let settings = Setting::choices(&area.name, font);
    let attempt = |setting: &Setting, (size, scale, abreast): (f64, f64, f64)| {
        let name = setting.size * size;
        let below = Size::new(sail + 68.0 * abreast, height) * scale;
        spots.iter().find_map(|&spot| {
            let name = Rect::from_center_size(spot - (0.0, below.height / 2.0), name);
            let below = Rect::from_center_size(spot + (0.0, name.height() / 2.0 + 2.0), below);
            (room.holds(id, name.inflate(size * 0.15, 0.0)) && room.holds(id, below))
                .then(|| (Affine::scale(size) * &setting.outline, size, name, below.center()))
        })
    };
    let found = TRIALS.iter().find_map(|&trial| settings.iter().find_map(|setting| attempt(setting, trial)));
    let Some((outline, size, name, centre)) = found else {
        return (None, Space { area: id, centre: spots.first().copied().unwrap_or(inside), spots, name: Rect::ZERO });
    };

    let outline = Affine::translate(name.center().to_vec2()) * outline;
    let mut sketch = Sketch::new(name.inflate(8.0, 10.0));
    // The halo keeps the name clear of any arrow or hatching beneath.
    sketch.rimmed(&outline, colour, colours::ground(area.terrain), size * 0.08);
    sort_around(&mut spots, centre);
    (Some(sketch), Space { area: id, centre, spots, name })
}
