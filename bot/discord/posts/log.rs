//! The entries of a game's log.

use super::writer::{PostWriter, WAKE_THREAD};
use crate::discord::markup::naming;
use crate::discord::message::{Embed, MAX_EMBED_TEXT_CHARS, Message};
use crate::discord::story;
use crate::error::{Error, NoThread, Result};
use crate::record::Step;

/// A message may have ten pictures, each with a name of its own.
const MAP_NAMES: [&str; 10] = [
    "map.png",
    "2-map.png",
    "3-map.png",
    "4-map.png",
    "5-map.png",
    "6-map.png",
    "7-map.png",
    "8-map.png",
    "9-map.png",
    "10-map.png",
];
/// Each turn's story has this many characters, and a share of the rest of a message's by its length.
const MIN_ROOM: usize = 200;
const SHARED_ROOM: usize = 4000;

impl PostWriter<'_> {
    /// The log of some steps, with an embed for each turn.
    pub async fn log(self, steps: &[Step], with_maps: bool) -> Result<Message> {
        if steps.is_empty() {
            return Err(Error::Damaged);
        }
        let (game, mut turns) = (self.game, Vec::new());
        let odds = self.app.archive.decisive_odds(game, steps).await?;
        for steps in steps.chunk_by(|one, next| one.turn == next.turn) {
            turns.push((steps, story::folded(naming(game).passages_with_odds(steps, &odds)?)));
        }
        let lines: usize = turns.iter().map(|(_, passages)| passages.len()).sum();
        let mut message = Message::default();
        for ((steps, passages), name) in turns.iter().zip(MAP_NAMES) {
            let share = (MIN_ROOM + SHARED_ROOM * passages.len() / lines.max(1)).min(MAX_EMBED_TEXT_CHARS);
            let frame = self.app.archive.frame(game, steps).await?;
            let embed = Embed::new(naming(game).turn(steps[0].turn), story::in_order(passages, share));
            let (embed, alt_text) = (embed.footer(frame.state.score_line()), frame.state.alt_text());
            message = match with_maps {
                true => message.picture(embed, name, self.app.pictures.map_for_post(frame).await?, &alt_text),
                false => message.embed(embed),
            };
        }
        Ok(message)
    }

    /// The heading of the rounds that begin in some steps, if any does.
    pub async fn round_heading(self, steps: &[Step]) -> Result<String> {
        let Some((first, last)) = steps.first().zip(steps.last()) else { return Ok(String::new()) };
        let before = self.app.archive.steps(self.game, first.revision - 1..=first.revision - 1).await?;
        let from = first.turn.round + u16::from(before.first().is_some_and(|step| step.turn.round == first.turn.round));
        Ok(match last.turn.round {
            to if to < from => String::new(),
            to if to == from => format!("## Round {to}"),
            to => format!("## Rounds {from} to {to}"),
        })
    }

    /// The notice that the log goes in the game's own channel.
    pub fn log_in_place(self, why: &NoThread) -> Message {
        Message::new(match (self.game.venue.guild, self.game.venue.parent) {
            (None, _) => "The log of this game goes here.".to_owned(),
            (_, Some(_)) => format!("Threads cannot hold threads, so the log of this game goes here. {WAKE_THREAD}"),
            (_, None) => format!("I cannot use a thread for the log, so it goes here. {why}"),
        })
        .silent()
    }
}
