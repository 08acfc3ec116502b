//! Finding room for rectangles that each want to be at some point.

use kurbo::{Point, Rect, Size, Vec2};

const FRAME_MARGIN: f64 = 9.0;
/// A card any further than this from its anchor would seem to be some other part of the world.
const FURTHEST: f64 = 260.0;
/// Rectangles that cover more of the frame than this never fit near their places.
const FULLEST: f64 = 0.86;
const SHARED_OUT: f64 = 0.66;
const ROUNDS: u16 = 120;
/// Anchors that differ by much less than this, across or down, are level with each other.
const LEVEL: f64 = 120.0;
/// Anchors nearer than this are neighbours, whose bearing may turn by so many degrees before a reader is misled.
const NEIGHBOURHOOD: f64 = 360.0;
const UNNOTICED_TURN: f64 = 25.0;

/// The middles of rooms of these proportions, as near their places as may be, when they share out most of `frame`.
pub fn share_out(places: &[Point], rooms: &[Size], frame: Rect) -> Vec<Point> {
    let scale = (SHARED_OUT * frame.area() / rooms.iter().map(|room| room.area()).sum::<f64>()).sqrt().min(1.0);
    spread(places, &rooms.iter().map(|&room| room * scale).collect::<Vec<_>>(), frame)
}

/// Pushes rectangles apart, and gives their middles. Each keeps to its side of the others, but some overlap may be left.
fn spread(anchors: &[Point], sizes: &[Size], frame: Rect) -> Vec<Point> {
    let mut middles = anchors.to_vec();
    for round in 0..ROUNDS {
        // The pull towards the anchors fades, so that the last rounds only part what overlaps.
        let pull = 0.08 * (1.0 - 1.5 * f64::from(round) / f64::from(ROUNDS)).max(0.0);
        // The rectangles swell to their size, and so slide past each other while there is still room.
        let swell = (0.5 + 1.5 * f64::from(round) / f64::from(ROUNDS)).min(1.0);
        for one in 0..middles.len() {
            middles[one] = middles[one].lerp(anchors[one], pull);
            for other in 0..one {
                let room = (sizes[one] + sizes[other]).to_vec2() * swell / 2.0;
                let push = parting(middles[one] - middles[other], anchors[one] - anchors[other], room) / 2.0;
                middles[one] += push;
                middles[other] -= push;
            }
        }
        middles.iter_mut().zip(sizes).for_each(|(middle, &size)| *middle = kept_in(frame, *middle, size * swell));
    }
    middles
}

/// The move that takes two middles from `apart` to `room` apart, across or down, in the direction of `bearing`.
fn parting(apart: Vec2, bearing: Vec2, room: Vec2) -> Vec2 {
    if apart.x.abs() >= room.x || apart.y.abs() >= room.y {
        return Vec2::ZERO;
    }
    let (across, down) = (room.x - apart.x * bearing.x.signum(), room.y - apart.y * bearing.y.signum());
    // Places that lie side by side are parted sideways, even if that is the longer move.
    let is_sideways = across * (bearing.y.abs() + LEVEL) < down * (bearing.x.abs() + LEVEL);
    // A little of the other move is added, or a line of cards would jam between the frame's edges.
    let (across, down) = if is_sideways { (across, across * 0.2) } else { (down * 0.2, down) };
    Vec2::new(across.copysign(bearing.x), down.copysign(bearing.y))
}

/// How far the rectangles are from keeping their anchors' bearings on their neighbours, in degrees all told.
pub fn twist(anchors: &[Point], rects: &[Rect]) -> f64 {
    let pairs = (0..anchors.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let turn = |(one, other): (usize, usize)| {
        let (wanted, got) = (anchors[one] - anchors[other], rects[one].center() - rects[other].center());
        let degrees = wanted.cross(got).atan2(wanted.dot(got)).abs().to_degrees();
        if wanted.length() < NEIGHBOURHOOD { (degrees - UNNOTICED_TURN).max(0.0) } else { 0.0 }
    };
    pairs.map(turn).sum()
}

fn kept_in(frame: Rect, middle: Point, size: Size) -> Point {
    let room = frame.inflate(-size.width / 2.0, -size.height / 2.0);
    Point::new(middle.x.min(room.x1).max(room.x0), middle.y.min(room.y1).max(room.y0))
}

/// A place in `frame` for each rectangle, near its anchor and clear of the rest, if there is room for all.
pub fn place(anchors: &[Point], sizes: &[Size], frame: Rect, gap: f64) -> Option<Vec<Rect>> {
    // Each rectangle carries half of the gap all round it, which may overhang the frame.
    let half_gap = (gap / 2.0).round();
    let frame = frame.inset(half_gap - FRAME_MARGIN);
    let sizes: Vec<_> = sizes.iter().map(|&size| size + Size::new(2.0 * half_gap, 2.0 * half_gap)).collect();
    if sizes.iter().map(|size| size.area()).sum::<f64>() > FULLEST * frame.area() {
        return None;
    }
    let wanted = spread(anchors, &sizes, frame);
    let mut order: Vec<_> = (0..sizes.len()).collect();
    order.sort_by(|&one, &other| sizes[other].area().total_cmp(&sizes[one].area()));
    let (mut taken, mut rects) = (Vec::new(), vec![Rect::ZERO; sizes.len()]);
    for index in order {
        let rect = nearest_free(wanted[index], sizes[index], frame, &taken)?;
        let anchor = anchors[index];
        let nearest = Point::new(anchor.x.clamp(rect.x0, rect.x1), anchor.y.clamp(rect.y0, rect.y1));
        if nearest.distance(anchor) > FURTHEST {
            return None;
        }
        taken.push(rect);
        rects[index] = rect.inset(-half_gap);
    }
    Some(rects)
}

/// The nearest free place either is the one wanted, or lies against the edges of what is taken.
fn nearest_free(middle: Point, size: Size, frame: Rect, taken: &[Rect]) -> Option<Rect> {
    let wanted = (middle - size.to_vec2() / 2.0).round();
    let lefts = taken.iter().flat_map(|it| [it.x0 - size.width, it.x1]);
    let tops = taken.iter().flat_map(|it| [it.y0 - size.height, it.y1]);
    let lefts = [wanted.x, frame.x0, frame.x1 - size.width].into_iter().chain(lefts);
    let tops = [wanted.y, frame.y0, frame.y1 - size.height].into_iter().chain(tops);
    let is_free = |rect: Rect| frame.contains_rect(rect) && !taken.iter().any(|it| it.overlaps(rect.inset(-0.5)));
    let mut best: Option<Rect> = None;
    for corner in lefts.flat_map(|left| tops.clone().map(move |top| Point::new(left, top))) {
        let is_nearer =
            best.is_none_or(|best| corner.distance_squared(wanted) < best.origin().distance_squared(wanted));
        if is_nearer && is_free(Rect::from_origin_size(corner, size)) {
            best = Some(Rect::from_origin_size(corner, size));
        }
    }
    best
}
