//! How each medium shows text.

use crate::record::Person;

/// How text is shown in one medium: the terminal, a Markdown file or Discord.
pub trait Style: Sync {
    /// Escapes plain text, so that it shows as it was written.
    fn text(&self, plain: &str) -> String;

    fn person(&self, person: &Person) -> String {
        self.text(&person.name)
    }

    /// Marks a line, which is already escaped, as taken back.
    fn undone(&self, line: &str) -> String {
        format!("~~{line}~~")
    }
}

pub struct Plain;

impl Style for Plain {
    fn text(&self, plain: &str) -> String {
        plain.to_owned()
    }

    fn undone(&self, line: &str) -> String {
        format!("(undone) {line}")
    }
}

pub struct Markdown;

impl Style for Markdown {
    fn text(&self, plain: &str) -> String {
        escape_markdown(plain).replace('&', "\\&")
    }
}

/// Escapes text for Markdown, Discord's included, so that it makes no formatting, link, tag or mention.
pub fn escape_markdown(plain: &str) -> String {
    let has_link = plain.contains("](") || plain.contains("]:");
    let mut escaped = String::with_capacity(plain.len());
    let mut at_line_start = true;
    for c in plain.chars() {
        let special =
            "\\*_~`|<".contains(c) || (has_link && "[]".contains(c)) || (at_line_start && "#>-+=".contains(c));
        escaped.extend(special.then_some('\\').into_iter().chain([c]));
        at_line_start = c == '\n' || (at_line_start && c.is_whitespace());
    }
    // A backslash does not stop a mention or a bare link, but a zero-width space does.
    escaped.replace('@', "@\u{200b}").replace("://", ":\u{200b}//")
}

/// A Markdown list.
pub fn bullets(lines: &[String]) -> String {
    lines.iter().map(|line| format!("- {line}\n")).collect()
}
