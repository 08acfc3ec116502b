//! A game's first message.

use super::writer::PostWriter;
use crate::discord::control::{Action, Control};
use crate::discord::markup::{naming, narrator, relative_time};
use crate::discord::message::{Button, Embed, Message, button};
use crate::error::Result;
use crate::history::Frame;
use crate::ratings::{Unrated, why_unrated};
use crate::record::{ParticipantId, Source, Stage};
use crate::table::LOBBY_LIFETIME;

impl PostWriter<'_> {
    /// The game's first message: its lobby, and later its players and terms. An edit of it pings nobody.
    pub async fn card(self) -> Result<Message> {
        let (game, narrator) = (self.game, naming(self.game));
        let mut lines = vec![format!("*{}.*", game.scenario.title().blurb), String::new()];
        lines.extend(self.custom_board());
        lines.extend(narrator.seating().into_iter().chain([narrator.terms()]));
        lines.push(self.rating_terms().to_owned());
        let expires = relative_time(self.now.unix_of(game.table_state.clock.started + LOBBY_LIFETIME));
        lines.push(match &game.table_state.stage {
            Stage::Lobby => {
                format!("The lobby closes {expires}. Anyone may `/predict` the winner before the first die.")
            }
            Stage::Playing => "Under way. New to it? Tap **How to play**.".to_owned(),
            Stage::Over(ending) => format!("**{}.**", narrator.ending(ending)),
        });
        let embed = Embed::new(narrator.heading(), lines.join("\n"));
        let embed = embed.footer(format!("Dice seed SHA-256: {}", game.seed.hash()));
        let message = if game.table_state.stage == Stage::Lobby && !game.table_state.source.is_built_in() {
            let frame = Frame::opening(&game.scenario);
            let alt_text = frame.state.alt_text();
            Message::default().picture(embed, "map.png", self.app.pictures.map_for_post(frame).await?, &alt_text)
        } else {
            Message::default().embed(embed)
        };
        let help = button(game, "How to play", Action::Help);
        Ok(match game.table_state.stage {
            Stage::Lobby => self.lobby(message, help),
            Stage::Playing => message.buttons([help].into_iter().chain(self.standing_orders_button())),
            Stage::Over(_) => message,
        })
    }

    /// The line that marks a board that is not built in, whatever it is called.
    fn custom_board(self) -> Option<String> {
        let origin = match self.game.table_state.source {
            Source::BuiltIn => return None,
            Source::Server => "that a member of this server added",
            Source::File => "from a file that was attached for this game",
        };
        Some(format!("⚠️ **A custom board** {origin}. Its map and rules may differ from any built-in one."))
    }

    fn rating_terms(self) -> &'static str {
        match why_unrated(self.game) {
            None if self.game.table_state.terms.hints => "**Rated.** A side that takes a hint gains no rating.",
            None => "**Rated.**",
            Some(Unrated::OutsideServer) => "Not rated: it is outside a server.",
            Some(Unrated::Cooperative) => "Not rated: the players are on one side.",
            Some(Unrated::Lesson) => "Not rated: it is part of a lesson.",
            Some(Unrated::OneOffFile) => "Not rated: its board is a one-off file.",
            Some(Unrated::Computer) => "Not rated: the computer has a side.",
            Some(Unrated::TwoSides) => "Not rated: one player has sat on two sides.",
        }
    }

    fn lobby(self, mut message: Message, help: Button) -> Message {
        let game = self.game;
        let mut guests: Vec<ParticipantId> =
            game.scenario.lineup().all_seats().iter().flat_map(|seat| game.guests(seat)).collect();
        guests.sort();
        guests.dedup();
        if !guests.is_empty() {
            let (guests, hosts) = (narrator(game).everyone(&guests), narrator(game).everyone(&game.players()));
            message.content = format!("{guests}, you are invited to a game by {hosts}.");
        }
        let decline = (!guests.is_empty()).then(|| button(game, "Decline", Action::Decline));
        let others = self.start_button().into_iter().chain(decline).chain([button(game, "Leave", Action::Leave), help]);
        self.pinging(message.buttons(self.join_buttons()).buttons(others), &guests)
    }

    /// A button for each seat that is empty, or that someone is invited to.
    pub(super) fn join_buttons(self) -> Vec<Button> {
        let game = self.game;
        let join = |seat| {
            let verb = if game.guests(seat).is_empty() { "Join as" } else { "Accept as" };
            Button::main(format!("{verb} {}", game.seat_name(seat)), Control::Game(game.id, Action::Join(seat)))
        };
        game.seats_where(|seat, held| held.is_empty() || !game.guests(seat).is_empty()).iter().map(join).collect()
    }

    pub(super) fn start_button(self) -> Option<Button> {
        self.game.can_start_early().then(|| Button::main("Start", Control::Game(self.game.id, Action::Start)))
    }
}
