//! The entries of a game's log.

use anyhow::Context as _;

use super::writer::{PostWriter, WAKE_THREAD};
use crate::discord::markup::naming;
use crate::discord::message::{Embed, MAX_EMBED_TEXT_CHARS, Message};
use crate::discord::story;
use crate::error::{NoThread, Result};
use crate::history::Frame;
use crate::record::Step;

impl PostWriter<'_> {
    /// One turn of the log.
    pub async fn log(self, steps: &[Step], with_map: bool) -> Result<Message> {
        let (game, frame) = (self.game, Frame::after(self.game, steps)?);
        let title = naming(game).turn(steps.first().context("a log entry has a step")?.turn);
        let embed = Embed::new(title, story::in_order(&naming(game).passages(steps)?, MAX_EMBED_TEXT_CHARS))
            .footer(frame.state.score_line());
        if !with_map {
            return Ok(Message::default().embed(embed));
        }
        let alt_text = frame.state.alt_text();
        Ok(Message::default().picture(embed, "map.png", self.app.pictures.map_for_post(frame).await?, &alt_text))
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
