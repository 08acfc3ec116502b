//! A finished game's predictions, result, log and write-ups, as one Markdown file.

use super::writings::Lessons;
use crate::error::{LessonRefusal, Result, refuse};
use crate::history::{History, MarkdownLog, markdown_heading};
use crate::record::Writing;
use crate::text::{Markdown, Narrator, Style, bullets};

impl Lessons {
    pub async fn worksheet(&self, history: History) -> Result<String> {
        let writings = self.writings(&history.game).await?;
        self.services.workers.run_bulk(move || worksheet(&history, &writings)).await?
    }
}

fn worksheet(history: &History, writings: &[Writing]) -> Result<String> {
    let game = &history.game;
    let Some(state) = game.state.as_ref().filter(|_| game.ending().is_some()) else {
        return refuse(LessonRefusal::WorksheetNotReady);
    };
    let or_none = |text: String| if text.is_empty() { "None.\n".to_owned() } else { text };
    let narrator = Narrator { game, style: &Markdown };
    let predictions: Vec<_> = writings.iter().filter_map(|writing| narrator.prediction(writing)).collect();
    let written = |part: fn(&Writing) -> &Option<String>| {
        let piece = |writing: &Writing| {
            Some(format!("### {}\n\n{}\n", Markdown.text(&writing.name), Markdown.text(part(writing).as_ref()?)))
        };
        or_none(writings.iter().filter_map(piece).collect::<Vec<_>>().join("\n"))
    };
    let sections = [
        ("Predictions", or_none(bullets(&predictions))),
        ("The final map", format!("{}\n", Markdown.text(&state.alt_text()))),
        ("Log", MarkdownLog::part().of(history)?),
        ("Battle summaries", written(|writing| &writing.summary)),
        ("Newspaper articles", written(|writing| &writing.article)),
    ];
    Ok(markdown_heading(&history.game) + &sections.map(|(title, body)| format!("\n## {title}\n\n{body}")).concat())
}
