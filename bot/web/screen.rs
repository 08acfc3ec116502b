//! All that a page shows at one time. `page/screen.d.ts` has the same types for the page. Every string is plain text.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use privateer_render::Outlines;
use serde::Serialize;

use super::ask::{Ask, GameAsk};
use crate::record::{Game, GameId};

#[derive(Default, Serialize)]
pub struct Screen {
    /// What shows this screen again. It changes nothing, so the page may repeat it.
    pub here: Ask,
    /// The game whose changes bring this screen up to date.
    pub follows: Option<Followed>,
    /// Whether the page should soon ask again, as work is going on.
    pub is_unfinished: bool,
    pub title: String,
    pub subtitle: String,
    /// A warning that the position is not the game's.
    pub banner: Option<&'static str>,
    pub map: Option<Map>,
    pub slider: Option<Slider>,
    /// What has just happened.
    pub news: Vec<String>,
    /// The hints, which stand above all else that can be picked.
    pub advice: Option<List>,
    pub heading: String,
    pub text: Vec<String>,
    /// They are numbered from 1, here and on the map.
    pub picks: Vec<Control>,
    pub barred: Vec<String>,
    pub buttons: Vec<Control>,
    pub form: Option<Form>,
    pub lists: Vec<List>,
    pub sections: Vec<Section>,
    pub tools: Vec<Control>,
    /// The one string that is not plain text. It is made from a built-in rulebook, and holds nothing of a user's.
    pub rulebook_html: Option<String>,
    pub download: Option<Download>,
}

#[derive(Serialize)]
pub struct Followed {
    game: GameId,
    stamp: String,
}

impl Followed {
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self { game: game.id, stamp: stamp_of(game) })
    }
}

/// It changes whenever a game's board would.
pub fn stamp_of(game: &Game) -> String {
    format!("{}.{}.{}", game.revision, game.open_offers().count(), game.awaited().0)
}

#[derive(Serialize)]
pub struct Map {
    pub digest: String,
    /// A PNG in Base64. It is left out if the page has it.
    pub png: Option<String>,
    pub alt: String,
    /// A chart has none.
    pub outlines: Option<Outlines>,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
pub struct Place {
    pub name: String,
    pub area: [i32; 4],
    pub details: Vec<String>,
    /// The ways to the other pieces here that can act.
    pub pieces: Vec<Control>,
    /// Places in the screen's picks.
    pub picks: Vec<usize>,
}

#[derive(Clone, Default, Serialize)]
pub struct Control {
    pub label: String,
    pub detail: String,
    /// The headline chance of its attack.
    pub chance: Option<String>,
    /// The page asks for confirmation with these words.
    pub warning: Option<String>,
    pub is_main: bool,
    pub ask: Ask,
}

impl Control {
    pub fn new(label: impl Into<String>, ask: Ask) -> Self {
        Self { label: label.into(), ask, ..Self::default() }
    }

    pub fn in_game(game: &Game, label: impl Into<String>, ask: impl Into<GameAsk>) -> Self {
        Self::new(label, Ask::Game(game.id, ask.into()))
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn main(self) -> Self {
        Self { is_main: true, ..self }
    }
}

#[derive(Serialize)]
pub struct List {
    pub title: String,
    pub controls: Vec<Control>,
}

impl List {
    pub fn of(title: &str, controls: impl IntoIterator<Item = Control>) -> Option<Self> {
        Some(Self { title: title.to_owned(), controls: controls.into_iter().collect() })
            .filter(|it| !it.controls.is_empty())
    }
}

#[derive(Serialize)]
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
    pub is_open: bool,
}

#[derive(Serialize)]
pub struct Form {
    pub fields: Vec<Field>,
    pub submit: Control,
}

#[derive(Serialize)]
pub struct Field {
    pub name: &'static str,
    pub label: &'static str,
    pub value: String,
    /// Each is a value and its label. With none, the field takes text.
    pub options: Vec<(String, String)>,
    pub max_length: u16,
}

/// Its value goes back as the answer named [`Slider::FIELD`].
#[derive(Serialize)]
pub struct Slider {
    pub value: usize,
    pub max: usize,
    pub ask: Ask,
}

impl Slider {
    pub const FIELD: &str = "slider";
}

#[derive(Serialize)]
pub struct Download {
    pub name: String,
    pub base64: String,
}

pub fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}
