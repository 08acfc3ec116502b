//! The turn message, with the story, the map and the controls of whoever must act.

use privateer_rules::{Reaction, State};

use super::writer::{PostWriter, TURN_STORY_ROOM};
use crate::discord::control::Action;
use crate::discord::markup::{naming, narrator, relative_time};
use crate::discord::message::{Embed, Message, button};
use crate::discord::pages::{bullet_list, view_buttons};
use crate::discord::panel::{prompts, with_quick_offers};
use crate::discord::story;
use crate::discord::way_on::play_button;
use crate::error::Result;
use crate::history::Frame;
use crate::panel::{QuickOffers, automatic_verb};
use crate::record::{Entry, Origin, ParticipantId, Step, TurnView};
use crate::text::escape_markdown;

impl PostWriter<'_> {
    pub async fn turn(self, view: TurnView, ping: &[ParticipantId]) -> Result<Message> {
        let mut steps = self.app.archive.story_steps(self.game, view.since, view.revision).await?;
        let frame = self.app.archive.frame(self.game, &steps).await?;
        steps.retain(|step| !step.undone);
        let state = frame.state.clone();
        let embed = Embed::new(escape_markdown(&state.headline()), self.news(view, &frame, &steps)?);
        let message = Message::new(self.whose_move(view, &state)).picture(
            embed.footer(state.score_line()),
            "map.png",
            self.app.pictures.map_for_post(frame).await?,
            &state.alt_text(),
        );
        if view.seats.is_empty() {
            return Ok(message);
        }
        // Once they have begun, they have a panel of their own.
        let quick = match has_begun(view, &state, &steps) {
            true => QuickOffers::default(),
            false => self.app.panel.quick_offers(&state).await?,
        };
        let png = match &quick.panel {
            Some(panel) => Some(self.app.pictures.choices_for_post(&state, panel).await?),
            None => None,
        };
        let message = with_quick_offers(message, self.game, view.revision, &quick, png);
        Ok(self.pinging(self.with_tools(message, view, &state, !quick.offers.is_empty()), ping))
    }

    fn whose_move(self, view: TurnView, state: &State) -> String {
        let (game, narrator) = (self.game, narrator(self.game));
        if view.seats.is_empty() {
            let is_paused = game.table_state.pause.is_some();
            return if is_paused { "The game is paused." } else { "Over to the computer." }.to_owned();
        }
        let due = game.deadline().filter(|_| view.revision == game.revision);
        let due = due.map(|due| format!(" Due {}.", relative_time(self.now.unix_of(due)))).unwrap_or_default();
        let players = narrator.everyone(&game.players_in(view.seats));
        let offer = |kind: &Reaction| {
            format!(
                "\n-# A standing order can decide this for you from now on. The usual one: {}.",
                kind.usual_rule().name
            )
        };
        let offer = self.unset_reaction(state).map(offer).unwrap_or_default();
        format!(
            "{players}, your move as **{}**.{due}\n{}{offer}",
            narrator.seats(view.seats),
            prompts(state, view.seats)
        )
    }

    /// The kind of reaction that is asked for, if its player has never said how it is to be decided.
    fn unset_reaction(self, state: &State) -> Option<&'static Reaction> {
        let (seat, kind) = state.reaction()?;
        self.game.standing_order(seat, kind).is_none().then_some(kind)
    }

    /// The briefing, the story since they last acted, and a link to the whole of it.
    fn news(self, view: TurnView, frame: &Frame, steps: &[Step]) -> Result<String> {
        let briefing = view.seats.first().map(|seat| frame.state.briefing(seat, &frame.events)).unwrap_or_default();
        let story = story::outcomes_first(&naming(self.game).passages(steps)?, TURN_STORY_ROOM);
        let link = self.game.log_thread().map(|thread| format!("-# The whole story: <#{thread}>")).unwrap_or_default();
        Ok(format!("{}\n{story}\n{link}", bullet_list(&briefing)).trim().to_owned())
    }

    fn with_tools(self, message: Message, view: TurnView, state: &State, has_offers: bool) -> Message {
        let game = self.game;
        let play = match has_offers {
            true => button(game, "All orders", Action::Play),
            false => play_button(game, automatic_verb(state, view.seats)),
        };
        let tools = [play, button(game, "Status", Action::Status), button(game, "Undo", Action::Undo(view.revision))];
        let hint = game.table_state.terms.hints.then(|| button(game, "Hint", Action::Hint));
        let usual =
            self.unset_reaction(state).map(|_| button(game, "Use the usual standing orders", Action::UsualStanding));
        let board = self.app.links.are_on().then(|| button(game, "Open board", Action::BoardLink));
        let standing = self.standing_orders_button().filter(|_| state.reaction().is_some());
        message
            .buttons(tools.into_iter().chain(hint).chain([button(game, "Help", Action::Help)]))
            .buttons(usual.into_iter().chain(standing).chain(view_buttons(game)).chain(board))
    }
}

/// Whether the latest order that anyone chose to give is one that the awaited seats gave in this turn.
fn has_begun(view: TurnView, state: &State, steps: &[Step]) -> bool {
    let given_by_them = |step: &Step| match step.entry {
        Entry::Order { seats, .. } if step.origin != Some(Origin::Unasked) => {
            Some(step.turn == state.turn() && seats.iter().any(|seat| view.seats.contains(seat)))
        }
        _ => None,
    };
    steps.iter().rev().find_map(given_by_them).unwrap_or_default()
}
