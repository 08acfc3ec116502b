//! Short messages between turns: offers, reminders, warnings and write-ups.

use super::writer::{PostWriter, WAKE_THREAD};
use crate::discord::control::{Action, Control};
use crate::discord::markup::{narrator, relative_time};
use crate::discord::message::{Button, Embed, Message, button};
use crate::discord::way_on::play_button;
use crate::error::Result;
use crate::panel::automatic_verb;
use crate::record::{Absence, LatePolicy, Notice, ParticipantId, Person, Proposal, SeatState, Settings, Stage};
use crate::text::escape_markdown;

impl PostWriter<'_> {
    pub async fn notice(self, notice: &Notice) -> Result<Message> {
        let (game, narrator) = (self.game, narrator(self.game));
        let turn_link = self.turn_link();
        let due = game.deadline().map(|due| self.now.unix_of(due));
        let addressed = |to: &[ParticipantId], text: String| {
            self.pinging(Message::new(format!("{}, {text}", narrator.everyone(to))), to)
        };
        let message = match notice {
            Notice::Step(step) => {
                Message::new(narrator.steps(&self.app.archive.steps(game, *step..=*step).await?)?.join("\n"))
            }
            Notice::Offered { offer, to } => {
                let asks = if matches!(offer.proposal, Proposal::Seat { .. }) { "asks you to" } else { "asks to" };
                let answer = |accept| Control::Game(game.id, Action::Answer { offer: offer.number, accept });
                addressed(to, format!("{} {asks} {}.", narrator.who(offer.by), narrator.proposal(&offer.proposal)))
                    .buttons([Button::main("Accept", answer(true)), Button::plain("Decline", answer(false))])
            }
            Notice::Declined { offer, by } => addressed(
                &[offer.by],
                format!("{} declined to {}.", narrator.who(*by), narrator.proposal(&offer.proposal)),
            ),
            Notice::Reminder { to } => {
                addressed(to, format!("it is still your move.{turn_link}\n-# /settings changes these reminders."))
            }
            Notice::YourMove { to } => {
                let due = due.map(|due| format!(" Due {}.", relative_time(due))).unwrap_or_default();
                let text = format!("{}, it is your move.{due}{turn_link}", narrator.everyone(to));
                // The table has already waited out their quiet hours.
                let awake = |person: &Person| Person { settings: Settings::default(), ..person.clone() };
                let people: Vec<_> = to.iter().filter_map(|&player| game.person(player)).map(awake).collect();
                Message::new(text).pinging(people.iter(), self.now.unix)
            }
            Notice::Warning { to, deadline } => {
                let then = match game.table_state.terms.late {
                    LatePolicy::ComputerPlays => "the computer plays it for you",
                    LatePolicy::Forfeit => "you forfeit",
                };
                addressed(
                    to,
                    format!(
                        "your turn is due {}. After that {then}.{turn_link}",
                        relative_time(due.unwrap_or(*deadline))
                    ),
                )
            }
            Notice::Holiday(Absence { player, until }) => Message::new(format!(
                "{} is on holiday, which ends {}. Their clock stands still until then.",
                narrator.who(*player),
                relative_time(*until)
            ))
            .silent(),
            Notice::HolidayOver { player, ping: true } => addressed(&[*player], "your holiday is over.".to_owned()),
            Notice::HolidayOver { player, .. } => {
                Message::new(format!("{} is back from holiday.", narrator.who(*player))).silent()
            }
            Notice::Report(participant) => self.report(*participant).await?,
            Notice::LogOpened => {
                Message::new(format!("Each turn is told here, with its dice and map. {WAKE_THREAD}")).silent()
            }
        };
        Ok(match notice {
            Notice::Offered { .. } | Notice::Report(_) | Notice::LogOpened => message,
            _ => self.leading_on(message),
        })
    }

    /// It has no buttons, as those work only in the game's channel.
    pub fn direct_reminder(self) -> Message {
        let (heading, channel) = (narrator(self.game).heading(), self.game.venue.channel);
        let link = Some(self.turn_link()).filter(|link| !link.is_empty()).unwrap_or_else(|| format!(" <#{channel}>"));
        Message::new(format!("It is still your move in {heading}.{link}\n-# /settings changes these reminders."))
    }

    /// A space and the address of the turn message, if it has one.
    fn turn_link(self) -> String {
        match (self.game.venue.guild, self.game.post_ids.turn_message) {
            (Some(guild), Some(id)) => {
                format!(" https://discord.com/channels/{guild}/{}/{id}", self.game.venue.channel)
            }
            _ => String::new(),
        }
    }

    /// Adds the buttons that go on from here, because a notice hides the message that has them.
    fn leading_on(self, message: Message) -> Message {
        let game = self.game;
        match game.table_state.stage {
            Stage::Lobby => {
                let is_free = |seat, held: &SeatState| held.is_empty() && game.guests(seat).is_empty();
                let computer = (!game.seats_where(is_free).is_empty())
                    .then(|| button(game, "Play the computer", Action::SeatComputer));
                let others = self.start_button().or(computer).into_iter().chain([button(game, "Leave", Action::Leave)]);
                message.buttons(self.join_buttons()).buttons(others)
            }
            Stage::Playing if game.table_state.pause.is_some() => {
                message.buttons([Button::main("Resume", Control::Game(game.id, Action::Resume))])
            }
            Stage::Playing => {
                let first = game.running().and_then(|state| automatic_verb(state, game.awaited()));
                message.buttons([play_button(game, first)])
            }
            Stage::Over(_) => message,
        }
    }

    async fn report(self, participant: ParticipantId) -> Result<Message> {
        let writing =
            self.app.lessons.writings(self.game).await?.into_iter().find(|writing| writing.participant == participant);
        let parts = writing
            .into_iter()
            .flat_map(|writing| [("Battle summary", writing.summary), ("Newspaper article", writing.article)]);
        let embeds = parts.filter_map(|(title, text)| Some(Embed::new(title, escape_markdown(&text?))));
        Ok(embeds
            .fold(Message::new(format!("A write-up by {}:", narrator(self.game).who(participant))), Message::embed)
            .silent())
    }
}
