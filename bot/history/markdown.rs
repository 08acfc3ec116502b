//! A game's log as a Markdown document.

use super::archive::History;
use crate::error::Result;
use crate::record::{Game, Step};
use crate::text::{Markdown, Narrator, bullets};

/// The log, with a section for each turn. It takes steps a few at a time, so a long game need not be in memory.
pub struct MarkdownLog {
    heading_mark: &'static str,
    sections: Vec<String>,
    /// The steps so far of a turn that may have more.
    turn: Vec<Step>,
}

impl MarkdownLog {
    /// Begins a whole document, with the game's name, players and result.
    pub fn document(game: &Game) -> Self {
        Self { heading_mark: "##", sections: vec![markdown_heading(game)], turn: Vec::new() }
    }

    /// Begins a part of another document.
    pub fn part() -> Self {
        Self { heading_mark: "###", sections: Vec::new(), turn: Vec::new() }
    }

    pub fn add(&mut self, game: &Game, steps: impl IntoIterator<Item = Step>) -> Result<()> {
        for step in steps {
            if self.turn.first().is_some_and(|first| first.turn != step.turn) {
                self.close_turn(game)?;
            }
            self.turn.push(step);
        }
        Ok(())
    }

    pub fn finish(mut self, game: &Game) -> Result<String> {
        self.close_turn(game)?;
        Ok(self.sections.join("\n"))
    }

    /// The text, with all of a game's steps.
    pub fn of(mut self, History { game, steps }: &History) -> Result<String> {
        self.add(game, steps.iter().cloned())?;
        self.finish(game)
    }

    fn close_turn(&mut self, game: &Game) -> Result<()> {
        let (narrator, steps) = (Narrator { game, style: &Markdown }, std::mem::take(&mut self.turn));
        if let Some(first) = steps.first() {
            let (name, story) = (narrator.turn(first.turn), bullets(&narrator.steps(&steps)?));
            self.sections.push(format!("{} {name}\n\n{story}", self.heading_mark));
        }
        Ok(())
    }
}

impl History {
    /// The whole log as a Markdown document.
    pub fn markdown(&self) -> Result<String> {
        MarkdownLog::document(&self.game).of(self)
    }
}

pub fn markdown_heading(game: &Game) -> String {
    let narrator = Narrator { game, style: &Markdown };
    let result = game.ending().map_or_else(|| "Still being played".to_owned(), |ending| narrator.ending(ending));
    format!("# {}\n\n{}\n**{result}.**\n", narrator.heading(), bullets(&narrator.seating()))
}
