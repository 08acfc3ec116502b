//! A row for each general under the country: who plays him, his regiments and his cards.

use kurbo::{Point, Rect};
use privateer_rules::land_on_fire::{CounterColour, GeneralId, Id, LandOnFire};

use super::colours::DEEP;
use super::layout::page::general_row;
use super::symbols::{Piece, Scaled, Shield, initials};
use crate::paint::cache::Sprite;
use crate::paint::canvas::Canvas;
use crate::paint::palette::{INK, PAPER, WHITE};
use crate::paint::sketch::Sketch;
use crate::paint::stencil::Stamp;
use crate::paint::text::{Font, Label, Text, missing_glyphs};
use crate::scene::Scene;

/// The widths of the columns before the cards.
const SHIELD: f64 = 78.0;
const NAME: f64 = 216.0;
const PLAYER: f64 = 250.0;
const REGIMENTS: f64 = 146.0;
const GAP: f64 = 10.0;
/// Room for the card that counts those which do not fit.
const REST: f64 = 84.0;
const WIDEST_CARD: f64 = 240.0;
/// No more letters than this could fit, so no more are looked at.
const MOST_LETTERS: usize = 32;

pub fn draw(canvas: &mut Canvas, scene @ &Scene { cache, game, at, players, .. }: &Scene<LandOnFire>) {
    for (id, general) in game.generals().iter() {
        let (army, row) = (&at[id], general_row(id.index()));
        let (colour, ink, standing) = if army.in_play() {
            (general.colour, INK, format!("{}/{} regts", army.regiments, general.regiments))
        } else {
            (CounterColour::White, INK.towards(PAPER, 40), "fallen".to_owned())
        };
        let shield = Piece::General(Shield { text: initials(game, id), colour, action_points: 0 });
        canvas.stamp(cache.sprite(&Scaled(shield, 72)), Point::new(row.x0 + SHIELD / 2.0, row.center().y));

        let mut left = Point::new(row.x0 + SHIELD, row.center().y);
        canvas
            .stamp_from_left(cache.sprite(&Label::new(&general.name, Font::Upright, 40, NAME - 2.0 * GAP, ink)), left);
        left.x += NAME;
        if let Some(player) = player(players, id) {
            canvas.stamp_from_left(cache.sprite(&player), left);
            left.x += PLAYER;
        }
        canvas.stamp_from_left(cache.sprite(&Label::new(standing, Font::Italic, 36, REGIMENTS - GAP, ink)), left);
        draw_hand(canvas, scene, id, Rect { x0: left.x + REGIMENTS, ..row });
    }
}

fn draw_hand(canvas: &mut Canvas, &Scene { cache, game, at, .. }: &Scene<LandOnFire>, general: GeneralId, room: Rect) {
    let hand = at[general].assets;
    let (mut left, mut hidden) = (Point::new(room.x0, room.center().y), hand.total());
    for (asset, copies) in hand.iter() {
        let name = Name::new(&game.assets()[asset].name, format!("Card {}", asset.index() + 1));
        let card = cache.sprite(&Card { name, copies });
        let (width, for_the_rest) = (card.bounds().width(), if hidden > copies { REST } else { 0.0 });
        if left.x + width + for_the_rest > room.x1 {
            let rest = Card { name: Name::new(&format!("+{hidden}"), String::new()), copies: 1 };
            return canvas.stamp_from_left(cache.sprite(&rest), left);
        }
        canvas.stamp_from_left(card, left);
        left.x += width + GAP / 2.0;
        hidden -= copies;
    }
}

/// Someone whose name cannot be drawn is numbered by the first seat that they hold.
fn player(players: &[String], general: GeneralId) -> Option<Player> {
    let name = players.get(general.index())?;
    let number = 1 + players.iter().position(|other| other == name)?;
    Some(Player(Name::new(name, if name.is_empty() { String::new() } else { format!("Player {number}") })))
}

/// Text that may be of any length and in any script.
#[derive(Hash)]
pub struct Name {
    letters: Vec<char>,
    /// What is drawn instead if the fonts lack most of the letters.
    stand_in: String,
}

impl Name {
    pub fn new(text: &str, stand_in: String) -> Self {
        let letters = text.trim().chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        Self { letters: letters.filter(|letter| !letter.is_control()).take(MOST_LETTERS + 1).collect(), stand_in }
    }

    /// The letters that the fonts have, cut short with an ellipsis to fit.
    pub fn legible(&self, font: Font, size: f64, most_width: f64) -> String {
        let missing = missing_glyphs([String::from_iter(&self.letters).as_str()]);
        let drawable: String = self.letters.iter().filter(|letter| !missing.contains(letter)).collect();
        let words = |text: &mut dyn Iterator<Item = char>| text.filter(|letter| letter.is_alphanumeric()).count();
        let (kept, all) = (words(&mut drawable.chars()), words(&mut self.letters.iter().copied()));
        let whole: Vec<_> =
            if kept == 0 || 2 * kept < all { &self.stand_in } else { drawable.trim() }.chars().collect();
        let cut = |length: usize| {
            let start = String::from_iter(&whole[..length]);
            if length < whole.len() { format!("{}…", start.trim_end()) } else { start }
        };
        let longest_first = (1..=whole.len().min(MOST_LETTERS)).rev();
        longest_first.map(cut).find(|text| font.set(text, size).width <= most_width).unwrap_or_default()
    }

    fn set(&self, font: Font, size: f64, most_width: f64) -> Text {
        font.set(&self.legible(font, size, most_width), size)
    }
}

#[derive(Hash)]
struct Player(Name);

impl Sprite for Player {
    fn draw(&self) -> Sketch {
        let text = self.0.set(Font::Upright, 38.0, PLAYER - GAP);
        // The sheet is only a row high, so heaped accents cannot spill onto the next.
        let mut sketch = Sketch::new(Rect::from_center_size(Point::ZERO, (text.width + 4.0, general_row(0).height())));
        sketch.fill(&text.at(Point::ZERO), DEEP);
        sketch
    }
}

#[derive(Hash)]
struct Card {
    name: Name,
    copies: u8,
}

impl Sprite for Card {
    fn draw(&self) -> Sketch {
        const SIZE: f64 = 35.0;
        let name = self.name.legible(Font::Upright, SIZE, WIDEST_CARD);
        let text = Font::Upright.set(&if self.copies > 1 { format!("{name} ×{}", self.copies) } else { name }, SIZE);
        let face = Rect::from_center_size(Point::ZERO, (text.width + 16.0, 42.0));
        let mut sketch = Sketch::new(face.inflate(3.0, 3.0));
        sketch.rimmed(&face.to_rounded_rect(7.0), WHITE, DEEP, 2.0);
        sketch.fill(&text.at(Point::ZERO), INK);
        sketch
    }
}
