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

/// Escapes text for Markdown, Discord's included, so that it makes no formatting, list, link, tag or mention.
pub fn escape_markdown(plain: &str) -> String {
    let has_link = plain.contains("](") || plain.contains("]:");
    let lines: Vec<_> =
        plain.replace("\r\n", "\n").split(['\n', '\r']).map(|line| escape_line(line, has_link)).collect();
    lines.join("\n")
}

fn escape_line(line: &str, has_link: bool) -> String {
    // Spaces at the start of a line would make it code, or hide a mark from the check below.
    let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
    let (mut escaped, text) = ("\u{a0}".repeat(indent), &line[indent..]);
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    for (place, c) in text.char_indices() {
        let rest = &text[place + c.len_utf8()..];
        let starts_block = match c {
            '#' | '>' | '-' | '+' | '=' | '[' => place == 0,
            '.' | ')' => digits > 0 && place == digits && (rest.is_empty() || rest.starts_with([' ', '\t'])),
            _ => false,
        };
        let is_special = starts_block || "\\*_~`|<".contains(c) || (has_link && "[]".contains(c));
        escaped.extend(is_special.then_some('\\').into_iter().chain([c]));
        // A backslash does not stop a mention or a bare address, but a zero-width space does.
        let starts_address = match c {
            '@' => true,
            ':' => rest.starts_with("//"),
            '.' => text[..place].ends_with(char::is_alphanumeric) && starts_with_two_letters(rest),
            _ => false,
        };
        escaped.extend(starts_address.then_some('\u{200b}'));
    }
    escaped
}

/// The last part of an address, such as `gg` or `com`, has two letters at least.
fn starts_with_two_letters(text: &str) -> bool {
    text.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

/// A Markdown list.
pub fn bullets(lines: &[String]) -> String {
    lines.iter().map(|line| format!("- {line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use privateer_rules::dice::Seeded;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    const PIECES: [&str; 34] = [
        "1. Ann",
        "12) B",
        "[x] Cy",
        "[ ] ",
        "    code",
        "\t",
        "\r# big",
        "\r\n",
        "\n",
        "\n\n",
        "# ",
        "- ",
        "+ ",
        "> ",
        "===",
        "---",
        "**b**",
        "_i_",
        "~~s~~",
        "`c`",
        "```",
        "[a](b)",
        "![a](b)",
        "[a]: b",
        "[^1]",
        "<b>",
        "&amp;",
        "|a|b|\n|-|-|",
        "\\",
        "www.example.com",
        "http://example.com",
        "discord.gg/abc",
        "ann@example.com",
        " ",
    ];

    /// The text that a parser finds, without its spaces. It must find nothing but text, in paragraphs or one list item.
    fn parsed(markdown: &str) -> String {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_FOOTNOTES;
        let (mut text, mut items) = (String::new(), usize::from(markdown.starts_with("- ")));
        for event in Parser::new_ext(markdown, options) {
            match event {
                Event::Text(piece) => text += &piece,
                Event::Start(Tag::Item) if items > 0 => items -= 1,
                Event::Start(Tag::Paragraph | Tag::List(None))
                | Event::End(_)
                | Event::SoftBreak
                | Event::HardBreak => {}
                other => panic!("{markdown:?} has {other:?}"),
            }
        }
        text
    }

    #[test]
    fn whatever_is_written_stays_text_and_holds_no_address() {
        let mut dice = Seeded::new(0);
        let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\u{200b}', "");
        for _ in 0..5000 {
            let plain: String = (0..=dice.below(4)).map(|_| PIECES[dice.below(PIECES.len())]).collect();
            let escaped = Markdown.text(&plain);
            for text in [parsed(&escaped), parsed(&bullets(&[escaped]))] {
                assert_eq!(visible(&text), visible(&plain));
                assert!(
                    ["www.e", "example.com", "://", "discord.gg", "@e"].iter().all(|address| !text.contains(address)),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn the_games_own_figures_and_dice_are_left_alone() {
        let line = "Hero rolled [3, 4] for 1.5 hits. Round 2: e.g. done.";
        assert_eq!(escape_markdown(line), line);
    }
}
