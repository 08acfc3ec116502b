//! A game's log as a Markdown document.

use super::archive::History;
use crate::error::Result;
use crate::record::Step;
use crate::text::{Markdown, Narrator, bullets};

impl History {
    /// The whole log as a Markdown document.
    pub fn markdown(&self) -> Result<String> {
        Ok(format!("{}\n{}", self.markdown_heading(), self.markdown_log("##")?))
    }

    pub fn markdown_heading(&self) -> String {
        let narrator = Narrator { game: &self.game, style: &Markdown };
        let result =
            self.game.ending().map_or_else(|| "Still being played".to_owned(), |ending| narrator.ending(ending));
        format!("# {}\n\n{}\n**{result}.**\n", narrator.heading(), bullets(&narrator.seating()))
    }

    pub fn markdown_log(&self, heading_mark: &str) -> Result<String> {
        let narrator = Narrator { game: &self.game, style: &Markdown };
        let section = |turn: &[Step]| {
            let name = narrator.turn(turn[0].turn);
            Ok(format!("{heading_mark} {name}\n\n{}", bullets(&narrator.steps(turn)?)))
        };
        Ok(self.turns().map(section).collect::<Result<Vec<_>>>()?.join("\n"))
    }
}
