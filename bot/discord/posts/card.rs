//! A game's first message.

use super::writer::PostWriter;
use crate::discord::control::{Action, Control};
use crate::discord::markup::{narrator, relative_time};
use crate::discord::message::{Button, Embed, Message, button};
use crate::error::Result;
use crate::record::{ParticipantId, Stage};
use crate::table::LOBBY_LIFETIME;

impl PostWriter<'_> {
    /// The game's first message: its lobby, and later its players and terms. An edit of it pings nobody.
    pub async fn card(self) -> Result<Message> {
        let (game, narrator) = (self.game, narrator(self.game));
        let mut lines = vec![format!("*{}.*", game.scenario.title().blurb), String::new()];
        lines.extend(narrator.seating().into_iter().chain([narrator.terms()]));
        let expires = relative_time(self.now.unix_of(game.table_state.clock.started + LOBBY_LIFETIME));
        lines.push(match &game.table_state.stage {
            Stage::Lobby => {
                format!("The lobby closes {expires}. Anyone may `/predict` the winner before the first die.")
            }
            Stage::Playing => "Under way. New to it? Tap **How to play**.".to_owned(),
            Stage::Over(ending) => format!("**{}.**", narrator.ending(ending)),
        });
        let embed = Embed::new(narrator.heading(), lines.join("\n"));
        let message = Message::default().embed(embed.footer(format!("Dice seed SHA-256: {}", game.seed.hash())));
        let help = button(game, "How to play", Action::Help);
        Ok(match game.table_state.stage {
            Stage::Lobby => self.lobby(message, help),
            Stage::Playing => message.buttons([help].into_iter().chain(self.delegate_button())),
            Stage::Over(_) => message,
        })
    }

    fn lobby(self, mut message: Message, help: Button) -> Message {
        let game = self.game;
        let empty = game.seats_where(|_, seat_state| seat_state.is_empty());
        let guests: Vec<ParticipantId> = empty.iter().flat_map(|seat| game.guests(seat)).collect();
        if !guests.is_empty() {
            let (guests, hosts) = (narrator(game).everyone(&guests), narrator(game).everyone(&game.players()));
            message.content = format!("{guests}, you are invited to a game by {hosts}.");
        }
        let join = |seat| {
            let verb = if game.guests(seat).is_empty() { "Join as" } else { "Accept as" };
            Button::main(format!("{verb} {}", game.seat_name(seat)), Control::Game(game.id, Action::Join(seat)))
        };
        let start = game.can_start_early().then(|| Button::main("Start", Control::Game(game.id, Action::Start)));
        let decline = (!guests.is_empty()).then(|| button(game, "Decline", Action::Decline));
        let others = start.into_iter().chain(decline).chain([button(game, "Leave", Action::Leave), help]);
        self.pinging(message.buttons(empty.iter().map(join)).buttons(others), &guests)
    }
}
