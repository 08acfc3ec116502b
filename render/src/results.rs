//! Bar charts of how a set of games turned out.

use std::sync::LazyLock;

use kurbo::{Point, Rect};

use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{BRASS, Colour, INK, PAPER, Palette, WHITE};
use crate::paint::text::{Font, Label};

/// Panels are stacked on a narrow page, so that a phone shrinks the lettering as little as may be.
const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 44.0;
const TITLE_HEIGHT: f64 = 120.0;
const HEADING_HEIGHT: f64 = 104.0;
const ROW_HEIGHT: f64 = 62.0;
const BAR_HEIGHT: f64 = 42.0;
const GAP: f64 = 18.0;
const TEXT_SIZE: u16 = 42;
const LABEL_WIDTHS: (f64, f64) = (250.0, 720.0);
const VALUE_WIDTH: f64 = 100.0;

const BAR: Colour = Colour::hex(0x24597a);
const TROUGH: Colour = Colour::hex(0xeaddba);
static PALETTE: LazyLock<Palette> = LazyLock::new(|| Palette::new(&[BAR, TROUGH]));

/// Several bar charts under one title.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: String,
    pub panels: Vec<Panel>,
}

/// Bars that share a scale, on which the longest fills the row.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    pub value: u32,
}

impl Chart {
    pub(crate) fn draw(&self) -> Canvas {
        let height = TITLE_HEIGHT + self.panels.iter().map(Panel::height).sum::<f64>() + MARGIN;
        let mut canvas = Canvas::blank(Rect::new(0.0, 0.0, WIDTH, height), &PALETTE);
        let band = Rect::new(0.0, 0.0, WIDTH, TITLE_HEIGHT);
        canvas.fill(band, INK);
        let title = Label::new(&self.title, Font::Upright, 64, WIDTH - 2.0 * MARGIN, WHITE);
        canvas.stamp(title.draw(), band.center());
        let mut top = TITLE_HEIGHT;
        for panel in &self.panels {
            panel.draw(&mut canvas, top);
            top += panel.height();
        }
        canvas
    }
}

impl Panel {
    fn height(&self) -> f64 {
        HEADING_HEIGHT + ROW_HEIGHT * self.bars.len() as f64
    }

    fn draw(&self, canvas: &mut Canvas, top: f64) {
        let (first_row, right) = (top + HEADING_HEIGHT, WIDTH - MARGIN);
        let heading = Label::new(&self.title, Font::Italic, 52, right - MARGIN, BAR);
        canvas.stamp_from_left(heading.draw(), Point::new(MARGIN, first_row - 48.0));
        canvas.fill(Rect::new(MARGIN, first_row - 13.0, right, first_row - 10.0), BRASS);

        let label_widths = self.bars.iter().map(|bar| Font::Upright.set(&bar.label, TEXT_SIZE.into()).width.ceil());
        let label_width = label_widths.fold(LABEL_WIDTHS.0, f64::max).min(LABEL_WIDTHS.1);
        let greatest = self.bars.iter().map(|bar| bar.value).fold(1, u32::max);
        for (index, bar) in self.bars.iter().enumerate() {
            let middle = first_row + ROW_HEIGHT * (index as f64 + 0.5);
            let (upper, lower) = (middle - BAR_HEIGHT / 2.0, middle + BAR_HEIGHT / 2.0);
            let trough = Rect::new(MARGIN + label_width + GAP, upper, right - VALUE_WIDTH - GAP, lower);
            // Rounded up, so that one game in thousands still differs from none.
            let length = (trough.width() * f64::from(bar.value) / f64::from(greatest)).ceil();
            canvas.fill(trough, TROUGH);
            canvas.fill(trough.with_size((length, BAR_HEIGHT)), BAR);

            let ink = if bar.value == 0 { INK.towards(PAPER, 35) } else { INK };
            let label = Label::new(&bar.label, Font::Upright, TEXT_SIZE, label_width, ink);
            canvas.stamp_from_left(label.draw(), Point::new(MARGIN, middle));
            let value = Label::new(bar.value.to_string(), Font::Upright, TEXT_SIZE + 6, VALUE_WIDTH, ink);
            canvas.stamp_from_left(value.draw(), Point::new(trough.x1 + GAP, middle));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many pixels of each row's bar are filled.
    fn lengths(label: &str, values: &[u32]) -> Vec<usize> {
        let bars = values.iter().map(|&value| Bar { label: label.to_owned(), value }).collect();
        let canvas =
            Chart { title: String::new(), panels: vec![Panel { title: "Wins".to_owned(), bars }] }.draw().bitmap();
        let length = |index: usize| {
            let y = TITLE_HEIGHT + HEADING_HEIGHT + ROW_HEIGHT * (index as f64 + 0.5);
            let row = &canvas.pixels[y as usize * canvas.width..][..canvas.width];
            row.iter().filter(|&&pixel| PALETTE.colour(pixel) == BAR).count()
        };
        (0..values.len()).map(length).collect()
    }

    #[test]
    fn bars_are_in_proportion_and_only_zero_is_empty() {
        let lengths = lengths("Americans", &[4000, 2000, 1, 0]);
        assert_eq!(lengths[1..], [lengths[0].div_ceil(2), 1, 0]);
    }

    #[test]
    fn a_panel_of_zeros_has_no_bars() {
        assert_eq!(lengths("Draws", &[0, 0]), [0, 0]);
    }

    #[test]
    fn a_long_label_leaves_room_for_its_bar() {
        assert!(lengths(&"the merchant was captured ".repeat(9), &[u32::MAX])[0] > 200);
    }
}
