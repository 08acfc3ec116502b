//! The frame around the board.

use kurbo::{Point, Rect};

use crate::games::privateers_war::layout::{FRAME, PAGE};
use crate::paint::palette::INK;
use crate::paint::sketch::Sketch;
use crate::paint::window::Window;

pub fn draw(window: &mut Window) {
    let mut sketch = Sketch::new(PAGE);
    // A chart's border: two rules with a scale of bars between them.
    let bars = FRAME.inflate(5.0, 5.0);
    sketch.stroke(&FRAME.inflate(1.0, 1.0), INK, 2.0);
    sketch.stroke(&FRAME.inflate(9.0, 9.0), INK, 2.0);
    for (length, across) in [(FRAME.width(), true), (FRAME.height(), false)] {
        let count = (length / 120.0).round() * 2.0 + 1.0;
        for bar in (0..count as u8).step_by(2).map(f64::from) {
            let (start, end) = (bar * length / count, (bar + 1.0) * length / count);
            for side in if across { [bars.y0, bars.y1] } else { [bars.x0, bars.x1] } {
                let along = Rect::new(FRAME.x0 + start, side - 3.0, FRAME.x0 + end, side + 3.0);
                let down = Rect::new(side - 3.0, FRAME.y0 + start, side + 3.0, FRAME.y0 + end);
                sketch.fill(&if across { along } else { down }.round(), INK);
            }
        }
    }
    window.stamp(&sketch, Point::ZERO);
}
