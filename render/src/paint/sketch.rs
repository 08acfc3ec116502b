//! Smooth drawing in full colour, for things that are drawn once and then stamped on a canvas.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::palette::Colour;

/// A see-through sheet that covers some rectangle of the plane.
pub struct Sketch {
    pixmap: Pixmap,
    bounds: Rect,
    /// From the coordinates of shapes to pixels.
    transform: Affine,
    clip: Option<Mask>,
}

impl Sketch {
    pub fn new(bounds: Rect) -> Self {
        let bounds = bounds.expand();
        let pixmap = Pixmap::new(bounds.width().max(1.0) as u32, bounds.height().max(1.0) as u32)
            .expect("a sketch is no larger than a map");
        Self { pixmap, bounds, transform: Affine::translate(-bounds.origin().to_vec2()), clip: None }
    }

    /// A sheet just large enough for a drawing within `bounds`, once that is turned, moved or scaled.
    pub fn of(bounds: Rect, transform: Affine, draw: impl FnOnce(&mut Self)) -> Self {
        let mut sketch = Self::new(transform.transform_rect_bbox(bounds));
        sketch.transformed(transform, draw);
        sketch
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Rows of premultiplied red, green, blue and alpha.
    pub fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.pixmap.data().as_chunks().0.chunks(self.pixmap.width() as usize)
    }

    pub fn transformed(&mut self, transform: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform *= transform;
        draw(self);
        self.transform = outer;
    }

    /// Draws only what falls inside `shape`.
    pub fn within(&mut self, shape: &impl Shape, draw: impl FnOnce(&mut Self)) {
        let (Some(path), Some(mut mask)) = (path(shape), Mask::new(self.pixmap.width(), self.pixmap.height())) else {
            return;
        };
        mask.fill_path(&path, FillRule::Winding, true, self.matrix());
        let outer = self.clip.replace(mask);
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, shape: &impl Shape, colour: Colour) {
        if let Some(path) = path(shape) {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.matrix(), self.clip.as_ref());
        }
    }

    pub fn stroke(&mut self, shape: &impl Shape, colour: Colour, width: f64) {
        self.dashed(shape, colour, width, &[]);
    }

    /// `pattern` is the lengths of dash and gap in turn. Ends are round, so a dash of next to no length is a dot.
    pub fn dashed(&mut self, shape: &impl Shape, colour: Colour, width: f64, pattern: &[f32]) {
        let dash = StrokeDash::new(pattern.to_vec(), 0.0);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width as f32, line_cap, line_join, dash, ..Stroke::default() };
        if let Some(path) = path(shape) {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.matrix(), self.clip.as_ref());
        }
    }

    /// Fills a shape, with a rim that shows `width` outside it.
    pub fn rimmed(&mut self, shape: &impl Shape, colour: Colour, rim: Colour, width: f64) {
        self.stroke(shape, rim, 2.0 * width);
        self.fill(shape, colour);
    }

    fn matrix(&self) -> Transform {
        let [a, b, c, d, e, f] = self.transform.as_coeffs().map(|coefficient| coefficient as f32);
        Transform::from_row(a, b, c, d, e, f)
    }
}

/// What some shapes cover, with hard edges. It takes a quarter of a sketch's memory, and far less time.
pub struct Silhouette {
    mask: Mask,
    bounds: Rect,
}

impl Silhouette {
    pub fn of(shapes: &[BezPath], within: Rect) -> Self {
        let boxes = shapes.iter().map(BezPath::control_box);
        let bounds = boxes.reduce(|all, one| all.union(one)).unwrap_or_default().intersect(within).expand();
        let mut mask = Mask::new(bounds.width().max(1.0) as u32, bounds.height().max(1.0) as u32)
            .expect("a silhouette is no larger than a map");
        let to_pixels = Transform::from_translate(-bounds.x0 as f32, -bounds.y0 as f32);
        for path in shapes.iter().filter_map(path) {
            mask.fill_path(&path, FillRule::Winding, false, to_pixels);
        }
        Self { mask, bounds }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Rows of alpha.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.mask.data().chunks(self.mask.width() as usize)
    }
}

/// A shape written in the source as SVG path data.
pub fn svg(data: &'static str) -> BezPath {
    BezPath::from_svg(data).expect("the path data is well formed")
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let element = |(index, point)| if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
    points.into_iter().enumerate().map(element).collect()
}

pub fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut outline = polyline(corners);
    outline.close_path();
    outline
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// `None` if the shape is empty.
fn path(shape: &impl Shape) -> Option<tiny_skia::Path> {
    let mut path = PathBuilder::new();
    for element in shape.path_elements(0.05) {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
