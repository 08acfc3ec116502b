//! Geometry that more than one map needs.

use kurbo::{Point, Rect};

/// The smallest rectangle that holds all the points, if there are any.
pub fn bounds_of(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    points.into_iter().map(|point| Rect::from_points(point, point)).reduce(|all, one| all.union(one))
}
