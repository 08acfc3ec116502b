//! Measuring lines and rectangles, to find clear ground.

use kurbo::{Line, Rect, Size};

use super::page::FRAME;

/// The shares of a line's length at which it enters and leaves a rectangle, if it crosses it.
pub fn crossing(line: Line, rect: Rect) -> Option<(f64, f64)> {
    let span = line.p1 - line.p0;
    let between = |from: f64, span: f64, low: f64, high: f64| {
        let (one, other) = ((low - from) / span, (high - from) / span);
        (one.min(other), one.max(other))
    };
    let (across, down) = (between(line.p0.x, span.x, rect.x0, rect.x1), between(line.p0.y, span.y, rect.y0, rect.y1));
    let (enters, leaves) = (across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0));
    (enters < leaves).then_some((enters, leaves))
}

pub fn length_within(line: Line, rect: Rect) -> f64 {
    crossing(line, rect).map_or(0.0, |(enters, leaves)| (leaves - enters) * line.length())
}

/// The distance between two rectangles at their nearest.
pub fn gap(one: Rect, other: Rect) -> f64 {
    let across = (one.x0 - other.x1).max(other.x0 - one.x1).max(0.0);
    let down = (one.y0 - other.y1).max(other.y0 - one.y1).max(0.0);
    (across * across + down * down).sqrt()
}

/// The area of a rectangle that others cover.
pub fn covered(rect: Rect, others: &[Rect]) -> f64 {
    others.iter().map(|other| other.intersect(rect).area()).sum()
}

/// The rectangles of `size` inside `bounds` and the frame, at intervals of `step`. There is always one.
pub fn rects_within(size: Size, bounds: Rect, step: f64) -> impl Iterator<Item = Rect> {
    let bounds = bounds.intersect(FRAME.inset(-6.0));
    let stops = move |from: f64, slack: f64| (0..=(slack / step) as u16).map(move |stop| from + f64::from(stop) * step);
    let corners = stops(bounds.y0, bounds.height() - size.height)
        .flat_map(move |y| stops(bounds.x0, bounds.width() - size.width).map(move |x| (x, y)));
    corners.map(move |corner| Rect::from_origin_size(corner, size))
}

/// The one of [`rects_within`] that costs least.
pub fn cheapest(size: Size, bounds: Rect, step: f64, cost: impl Fn(Rect) -> f64) -> Rect {
    let priced = rects_within(size, bounds, step).map(|rect| (rect, cost(rect)));
    priced.min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is always a first stop").0
}
