//! Text in Discord's Markdown: mentions, names and times.

use crate::record::{Game, Person, UserId};
use crate::text::{Narrator, Style, escape_markdown};

/// The style in which players are shown as mentions.
struct Mentions;

impl Style for Mentions {
    fn text(&self, plain: &str) -> String {
        escape_markdown(plain)
    }

    fn person(&self, person: &Person) -> String {
        mention(person.user)
    }
}

/// The style in which players are shown by name.
struct Names;

impl Style for Names {
    fn text(&self, plain: &str) -> String {
        escape_markdown(plain)
    }
}

/// The narrator for an embed, where a phone may show a mention as a bare number.
pub fn naming(game: &Game) -> Narrator<'_> {
    Narrator { game, style: &Names }
}

/// The narrator for a message's own text.
pub fn narrator(game: &Game) -> Narrator<'_> {
    Narrator { game, style: &Mentions }
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A time that the reader's client shows as "in 3 hours" or the like.
pub fn relative_time(unix: i64) -> String {
    format!("<t:{unix}:R>")
}
