//! A game's last message, with its result, its dice and its replay.

use anyhow::Context as _;

use super::writer::{PostWriter, TURN_STORY_ROOM};
use crate::discord::control::{Action, Control};
use crate::discord::markup::{last_lines, narrator};
use crate::discord::message::{Button, Embed, MAX_UPLOAD_BYTES, Message, button};
use crate::error::Result;
use crate::history::{Frame, History};
use crate::record::{Entry, Game, ParticipantId, Revision, Step};
use crate::text::escape_markdown;

impl PostWriter<'_> {
    pub async fn game_over(self, since: Revision, ping: &[ParticipantId]) -> Result<Message> {
        let (game, narrator) = (self.game, narrator(self.game));
        let history = History { game: game.clone(), steps: self.app.archive.steps(game, 0..=game.revision).await? };
        let recent = &history.steps[history.steps.partition_point(|step| step.revision < since)..];
        let (frame, result) =
            (Frame::after(game, recent)?, narrator.ending(game.ending().context("the game is over")?));
        let is_news = |step: &&Step| !step.undone && !matches!(step.entry, Entry::Closed { .. });
        let story = last_lines(&narrator.steps(recent.iter().filter(is_news))?, TURN_STORY_ROOM);
        let (ending, alt_text) =
            (Embed::new("How it ended", story).footer(frame.state.score_line()), frame.state.alt_text());

        let mut dice: Vec<_> = history.luck()?.iter().map(|line| escape_markdown(line)).collect();
        dice.push(format!("Seed `{}`\nLast hash `{}`", game.revealed_seed().unwrap_or_default(), game.last_hash));
        dice.push("-# To check every roll, tap Export and run `privateer verify` on the file.".to_owned());
        let (dice, replay) = (
            Embed::new("The dice, and the game again", dice.join("\n")),
            self.app.pictures.replay(&history, MAX_UPLOAD_BYTES).await?,
        );
        let mut message =
            Message::new(format!("{}: the game is over. **{result}.**", narrator.everyone(&game.players())))
                .picture(ending, "map.png", self.app.pictures.map_for_post(frame).await?, &alt_text)
                .picture(dice, "replay.gif", replay, &replay_alt_text(game));

        let writings = self.app.lessons.writings(game).await?;
        let predictions: Vec<_> = writings.iter().filter_map(|writing| narrator.prediction(writing)).collect();
        if !predictions.is_empty() {
            message =
                message.embed(Embed::new("Predictions", predictions.join("\n")).footer("The worksheet has them all."));
        }
        let lesson = [button(game, "Write it up", Action::Report), button(game, "Worksheet", Action::Worksheet)];
        let review = [button(game, "Log", Action::Log { page: 0, button: 0 }), button(game, "Export", Action::Export)];
        let rematch = Button::main("Rematch", Control::Game(game.id, Action::Rematch));
        let buttons = [rematch].into_iter().chain(review).chain(lesson.into_iter().filter(|_| game.result().is_some()));
        Ok(self.pinging(message.buttons(buttons), ping))
    }
}

pub fn replay_alt_text(game: &Game) -> String {
    format!("An animation of the map of {}, turn by turn. /log tells the same in words.", game.scenario.name())
}
