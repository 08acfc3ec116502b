//! A game's rulebook, in the pieces that a chat can show.

/// Markdown with a `#` title, `##` chapters, and rules numbered through the whole book.
#[derive(Clone, Copy, Debug)]
pub struct Rulebook(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: &'static str,
    pub body: &'static str,
}

impl Rulebook {
    /// The text under the title, then each chapter.
    pub fn chapters(self) -> Vec<Chapter> {
        let chapter = |text: &'static str| {
            let (title, body) = text.split_once('\n').unwrap_or((text, ""));
            Chapter { title: title.trim_start_matches("# "), body: body.trim() }
        };
        self.0.split("\n## ").map(chapter).collect()
    }

    /// The index of the chapter that holds a numbered rule.
    pub fn chapter_of(self, rule: u8) -> Option<usize> {
        let opening = format!("{rule}. ");
        self.chapters().iter().position(|chapter| chapter.body.lines().any(|line| line.starts_with(&opening)))
    }
}
