//! Sheets of text and pictures, as a PDF to print. The page fits on both A4 and US Letter paper.

use std::io::Cursor;

use krilla::Document;
use krilla::geom::{Point, Size, Transform};
use krilla::image::Image;
use krilla::page::PageSettings;
use krilla::text::TextDirection;

use crate::paint::text::Font;

const PAGE: (f32, f32) = (595.0, 792.0);
const MARGIN: f32 = 54.0;
const TEXT_WIDTH: f32 = PAGE.0 - 2.0 * MARGIN;
const MOST_PICTURE_HEIGHT: f32 = 290.0;
/// About 200 dots an inch, which keeps a large class within what can be uploaded.
const MOST_PICTURE_PIXELS: u32 = 900;
const LINE_SPACING: f32 = 1.3;
/// Further paragraphs run on, so that a text of nothing but line ends cannot fill pages.
const MOST_PARAGRAPHS: usize = 12;

pub enum Block {
    Title(String),
    Heading(String),
    Text(String),
    /// A PNG.
    Picture(Vec<u8>),
}

enum Item {
    Line { text: String, font: Font, size: f32 },
    Picture(Image, Size),
}

/// Each sheet begins on a new page.
pub fn pdf(sheets: &[Vec<Block>]) -> Result<Vec<u8>, String> {
    let load = |font: Font| krilla::text::Font::new(font.file().into(), 0).ok_or("a font cannot be read");
    let (mut document, regular, bold) = (Document::new(), load(Font::Regular)?, load(Font::Upright)?);
    for sheet in sheets {
        for items in pages_of(sheet)? {
            let mut page =
                document.start_page_with(PageSettings::from_wh(PAGE.0, PAGE.1).ok_or("the page has no size")?);
            let mut surface = page.surface();
            for (top, item) in items {
                match item {
                    Item::Line { text, font, size } => {
                        let font = if font == Font::Regular { regular.clone() } else { bold.clone() };
                        surface.draw_text(
                            Point::from_xy(MARGIN, top + size),
                            font,
                            size,
                            &text,
                            false,
                            TextDirection::Auto,
                        );
                    }
                    Item::Picture(image, size) => {
                        surface.push_transform(&Transform::from_translate((PAGE.0 - size.width()) / 2.0, top));
                        surface.draw_image(image, size);
                        surface.pop();
                    }
                }
            }
        }
    }
    document.finish().map_err(|error| format!("{error:?}"))
}

/// Each page's items, with the distance of each from the top.
fn pages_of(sheet: &[Block]) -> Result<Vec<Vec<(f32, Item)>>, String> {
    let (mut pages, mut page, mut top) = (Vec::new(), Vec::new(), MARGIN);
    for block in sheet {
        let (space_before, items) = match block {
            Block::Title(text) => (0.0, lines(text, Font::Upright, 22.0)),
            Block::Heading(text) => (10.0, lines(text, Font::Upright, 13.0)),
            Block::Text(text) => (0.0, lines(text, Font::Regular, 11.0)),
            Block::Picture(png) => (8.0, vec![picture(png)?]),
        };
        top += space_before;
        for item in items {
            let height = match &item {
                Item::Line { size, .. } => size * LINE_SPACING,
                Item::Picture(_, size) => size.height(),
            };
            // A heading is never the last line of a page.
            let needed = if matches!(block, Block::Heading(_)) { 2.0 * height } else { height };
            if top + needed > PAGE.1 - MARGIN {
                pages.push(std::mem::take(&mut page));
                top = MARGIN;
            }
            page.push((top, item));
            top += height;
        }
    }
    pages.push(page);
    Ok(pages)
}

fn lines(text: &str, font: Font, size: f32) -> Vec<Item> {
    let (width, mut lines) = (|text: &str| font.width(text, size.into()) as f32, Vec::new());
    let text = font.printable(text);
    let paragraphs: Vec<_> = text.lines().filter(|paragraph| !paragraph.trim().is_empty()).collect();
    let (first, rest) = paragraphs.split_at(paragraphs.len().min(MOST_PARAGRAPHS));
    for paragraph in first.iter().copied().chain(Some(rest.join(" ").as_str()).filter(|rest| !rest.is_empty())) {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.split_whitespace().map(|word| format!("{word} ")) {
            // A word that is wider than the page is broken between its letters.
            let pieces = if width(&word) > TEXT_WIDTH { word.chars().map(String::from).collect() } else { vec![word] };
            for piece in pieces {
                if used + width(piece.trim_end()) > TEXT_WIDTH {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                used += width(&piece);
                line += &piece;
            }
        }
        lines.push(line);
    }
    lines.into_iter().map(|text| Item::Line { text, font, size }).collect()
}

fn picture(png: &[u8]) -> Result<Item, String> {
    let whole = image::load_from_memory(png).map_err(|error| error.to_string())?;
    let (small, mut jpeg) = (whole.thumbnail(MOST_PICTURE_PIXELS, MOST_PICTURE_PIXELS).into_rgb8(), Vec::new());
    small.write_to(&mut Cursor::new(&mut jpeg), image::ImageFormat::Jpeg).map_err(|error| error.to_string())?;
    let scale = (TEXT_WIDTH / small.width() as f32).min(MOST_PICTURE_HEIGHT / small.height() as f32);
    let size =
        Size::from_wh(small.width() as f32 * scale, small.height() as f32 * scale).ok_or("a picture has no size")?;
    Ok(Item::Picture(Image::from_jpeg(jpeg.into(), true)?, size))
}
