//! Text in Discord's Markdown: mentions, times, and stories cut to fit.

use privateer_rules::text::{count, shorten};

use super::message::length;
use crate::record::{Game, Person, UserId};
use crate::text::{Narrator, Style, escape_markdown};

/// The room that [`last_lines`] keeps for its count of the lines left out.
const NOTE_ROOM: usize = 60;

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

/// The last lines that fit in `room`, after a count of those left out.
pub fn last_lines(lines: &[String], room: usize) -> String {
    let mut used = NOTE_ROOM;
    let fits = |line: &&String| {
        used += length(line) + 1;
        used <= room
    };
    let kept = lines.iter().rev().take_while(fits).count().max(1);
    let left_out = lines.len().saturating_sub(kept);
    let note =
        (left_out > 0).then(|| format!("*{} before this: see /log or /game export.*", count(left_out as i64, "line")));
    note.iter().chain(&lines[left_out..]).map(|line| shorten(line, room - NOTE_ROOM)).collect::<Vec<_>>().join("\n")
}
