//! The turn message, with the map and the controls of whoever must act.

use super::writer::{PostWriter, TURN_STORY_ROOM};
use crate::discord::control::Action;
use crate::discord::markup::{last_lines, narrator, relative_time};
use crate::discord::message::{Embed, Message, button};
use crate::discord::panel::{prompts, with_orders};
use crate::error::Result;
use crate::history::Frame;
use crate::record::{ParticipantId, TurnView};
use crate::text::escape_markdown;

impl PostWriter<'_> {
    pub async fn turn(self, view: TurnView, ping: &[ParticipantId]) -> Result<Message> {
        let (game, narrator) = (self.game, narrator(self.game));
        let steps = self.app.archive.steps(game, view.since..=view.revision).await?;
        let frame = Frame::after(game, &steps)?;
        let state = frame.state.clone();
        let content = if !view.seats.is_empty() {
            let due = game.deadline().filter(|_| view.revision == game.revision);
            let due = due.map(|due| format!(" Due {}.", relative_time(self.now.unix_of(due)))).unwrap_or_default();
            let players = narrator.everyone(&game.players_in(view.seats));
            format!("{players}, your move as **{}**.{due}\n{}", narrator.seats(view.seats), prompts(&state, view.seats))
        } else if game.table_state.pause.is_some() {
            "The game is paused.".to_owned()
        } else {
            "Over to the computer.".to_owned()
        };
        let mut story = last_lines(&narrator.steps(steps.iter().filter(|step| !step.undone))?, TURN_STORY_ROOM);
        if let Some(thread) = game.log_thread() {
            story += &format!("\n-# The whole story: <#{thread}>");
        }
        let embed = Embed::new(escape_markdown(&state.headline()), story.trim()).footer(state.score_line());
        let message = Message::new(content).picture(
            embed,
            "map.png",
            self.app.pictures.map_for_post(frame).await?,
            &state.alt_text(),
        );
        if view.seats.is_empty() {
            return Ok(message);
        }
        let hint = game.table_state.terms.hints.then(|| button(game, "Hint", Action::Hint));
        let tools = [button(game, "Status", Action::Status), button(game, "Undo", Action::Undo(view.revision))];
        let last = self
            .delegate_button()
            .filter(|_| state.awaits_reaction())
            .unwrap_or_else(|| button(game, "Help", Action::Help));
        let message = with_orders(message, game, &state, view.seats, view.revision);
        Ok(self.pinging(message.buttons(tools.into_iter().chain(hint).chain([last])), ping))
    }
}
