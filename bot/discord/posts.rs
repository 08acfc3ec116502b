//! How each of the table's posts looks in a channel.

use anyhow::Context as _;

use super::control::{Act, Control};
use super::message::{Button, Discord, EMBED_TEXT, Embed, Message, UPLOAD_BYTES, last_lines, relative_time, teller};
use super::panel::{button, prompts, with_orders};
use crate::record::{Entry, Game, Key, Late, Notice, Now, Proposal, Revision, Stage, Step, TurnView};
use crate::table::{Answer, History, LOBBY_LIFE, Table, escape_markdown};

/// Enough for a busy turn, and little enough to leave the map on a phone's screen.
const TURN_STORY_ROOM: usize = 1800;
const WAKE_THREAD: &str = "If this thread falls asleep and refuses commands, post anything in it to wake it.";

/// Writes one game's posts.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub table: &'a Table,
    pub game: &'a Game,
    pub now: Now,
}

impl Writer<'_> {
    fn pinging(self, message: Message, keys: &[Key]) -> Message {
        message.pinging(keys.iter().filter_map(|&key| self.game.person(key)), self.now.unix)
    }

    fn delegate_button(self) -> Option<Button> {
        let label = format!("Leave my {} to the computer", self.game.scenario.reactions()?);
        Some(button(self.game, &label, Act::Delegate(true)))
    }

    /// The lobby, and later who plays by what terms. Only its first sending pings.
    pub fn card(self) -> Message {
        let (game, teller) = (self.game, teller(self.game));
        let mut lines = vec![format!("*{}.*", game.scenario.title().blurb), String::new()];
        lines.extend(teller.seating().into_iter().chain([teller.terms()]));
        let expires = relative_time(self.now.unix_of(game.standing.clock.started + LOBBY_LIFE));
        lines.push(match &game.standing.stage {
            Stage::Lobby => {
                format!("The lobby closes {expires}. Anyone may `/predict` the winner before the first die.")
            }
            Stage::Playing => "Under way. New to it? Tap **How to play**.".to_owned(),
            Stage::Over(ending) => format!("**{}.**", teller.ending(ending)),
        });
        let embed = Embed::new(teller.heading(), lines.join("\n"));
        let message = Message::default().embed(embed.footer(format!("Dice seed SHA-256: {}", game.seed.hash())));
        let help = button(game, "How to play", Act::Help);
        match game.standing.stage {
            Stage::Lobby => self.lobby(message, help),
            Stage::Playing => message.buttons([help].into_iter().chain(self.delegate_button())),
            Stage::Over(_) => message,
        }
    }

    fn lobby(self, mut message: Message, help: Button) -> Message {
        let game = self.game;
        let empty = game.seats_where(|_, chair| chair.is_empty());
        let guests: Vec<Key> = empty.iter().flat_map(|seat| game.guests(seat)).collect();
        if !guests.is_empty() {
            let (guests, hosts) = (teller(game).everyone(&guests), teller(game).everyone(&game.players()));
            message.content = format!("{guests}, you are invited to a game by {hosts}.");
        }
        let join = |seat| {
            let verb = if game.guests(seat).is_empty() { "Join as" } else { "Accept as" };
            Button::main(format!("{verb} {}", game.seat_name(seat)), Control::Game(game.id, Act::Join(seat)))
        };
        let start = game.starts_short().then(|| Button::main("Start", Control::Game(game.id, Act::Start)));
        let decline = (!guests.is_empty()).then(|| button(game, "Decline", Act::Decline));
        let others = start.into_iter().chain(decline).chain([button(game, "Leave", Act::Leave), help]);
        self.pinging(message.buttons(empty.iter().map(join)).buttons(others), &guests)
    }

    pub async fn turn(self, view: TurnView, ping: &[Key]) -> Answer<Message> {
        let (game, teller) = (self.game, teller(self.game));
        let steps = self.table.steps(game, view.since..=view.revision).await?;
        let frame = game.frame(&steps)?;
        let state = frame.state.clone();
        let content = if !view.seats.is_empty() {
            let due = game.deadline().filter(|_| view.revision == game.revision);
            let due = due.map(|due| format!(" Due {}.", relative_time(self.now.unix_of(due)))).unwrap_or_default();
            let players = teller.everyone(&game.players_in(view.seats));
            format!("{players}, your move as **{}**.{due}\n{}", teller.seats(view.seats), prompts(&state, view.seats))
        } else if game.standing.pause.is_some() {
            "The game is paused.".to_owned()
        } else {
            "Over to the computer.".to_owned()
        };
        let mut story = last_lines(&teller.steps(steps.iter().filter(|step| !step.undone))?, TURN_STORY_ROOM);
        if let Some(thread) = game.log_thread() {
            story += &format!("\n-# The whole story: <#{thread}>");
        }
        let embed = Embed::new(escape_markdown(&state.headline()), story.trim()).footer(state.score_line());
        let message =
            Message::new(content).picture(embed, "map.png", self.table.map_for_post(frame).await?, &state.alt_text());
        if view.seats.is_empty() {
            return Ok(message);
        }
        let hint = game.standing.terms.hints.then(|| button(game, "Hint", Act::Hint));
        let tools = [button(game, "Status", Act::Status), button(game, "Undo", Act::Undo(view.revision))];
        let last = self
            .delegate_button()
            .filter(|_| state.awaits_reaction())
            .unwrap_or_else(|| button(game, "Help", Act::Help));
        let message = with_orders(message, game, &state, view.seats, view.revision);
        Ok(self.pinging(message.buttons(tools.into_iter().chain(hint).chain([last])), ping))
    }

    /// One turn of the log.
    pub async fn log(self, steps: &[Step], with_map: bool) -> Answer<Message> {
        let (game, frame) = (self.game, self.game.frame(steps)?);
        let title = escape_markdown(&game.turn_name(steps.first().context("a log entry has a step")?.turn));
        let embed =
            Embed::new(title, last_lines(&teller(game).steps(steps)?, EMBED_TEXT)).footer(frame.state.score_line());
        if !with_map {
            return Ok(Message::default().embed(embed));
        }
        let alt_text = frame.state.alt_text();
        Ok(Message::default().picture(embed, "map.png", self.table.map_for_post(frame).await?, &alt_text))
    }

    pub fn log_in_place(self) -> Message {
        Message::new(match (self.game.venue.guild, self.game.venue.parent) {
            (None, _) => "The log of this game goes here.".to_owned(),
            (_, Some(_)) => format!("Threads cannot hold threads, so the log of this game goes here. {WAKE_THREAD}"),
            (_, None) => {
                "I cannot use a thread for the log, so it goes here. For a thread in later games I need Create \
                          Public Threads, Send Messages in Threads and Read Message History."
                    .to_owned()
            }
        })
        .silent()
    }

    pub async fn notice(self, notice: &Notice) -> Answer<Message> {
        let (game, teller) = (self.game, teller(self.game));
        let turn_link = match (game.venue.guild, game.posted.turn_message) {
            (Some(guild), Some(id)) => format!(" https://discord.com/channels/{guild}/{}/{id}", game.venue.channel),
            _ => String::new(),
        };
        let addressed =
            |to: &[Key], text: String| self.pinging(Message::new(format!("{}, {text}", teller.everyone(to))), to);
        Ok(match notice {
            Notice::Step(step) => Message::new(teller.steps(&self.table.steps(game, *step..=*step).await?)?.join("\n")),
            Notice::Offered { offer, to } => {
                let asks = if matches!(offer.proposal, Proposal::Seat { .. }) { "asks you to" } else { "asks to" };
                let answer = |accept| Control::Game(game.id, Act::Answer { offer: offer.number, accept });
                addressed(to, format!("{} {asks} {}.", teller.who(offer.by), teller.proposal(&offer.proposal)))
                    .buttons([Button::main("Accept", answer(true)), Button::plain("Decline", answer(false))])
            }
            Notice::Declined { offer, by } => {
                addressed(&[offer.by], format!("{} declined to {}.", teller.who(*by), teller.proposal(&offer.proposal)))
            }
            Notice::Reminder { to } => {
                addressed(to, format!("it is still your move.{turn_link}\n-# /settings changes these reminders."))
            }
            Notice::Warning { to, deadline } => {
                let then = match game.standing.terms.late {
                    Late::ComputerPlays => "the computer plays it for you",
                    Late::Forfeit => "you forfeit",
                };
                addressed(to, format!("your turn is due {}. After that {then}.{turn_link}", relative_time(*deadline)))
            }
            Notice::Report(key) => self.report(*key).await?,
            Notice::LogOpened => {
                Message::new(format!("Each turn is told here, with its dice and map. {WAKE_THREAD}")).silent()
            }
        })
    }

    async fn report(self, key: Key) -> Answer<Message> {
        let writing = self.table.writings(self.game).await?.into_iter().find(|writing| writing.participant == key);
        let parts = writing.into_iter().flat_map(|w| [("Battle summary", w.summary), ("Newspaper article", w.article)]);
        let embeds = parts.filter_map(|(title, text)| Some(Embed::new(title, escape_markdown(&text?))));
        Ok(embeds.fold(Message::new(format!("A write-up by {}:", teller(self.game).who(key))), Message::embed).silent())
    }

    pub async fn finale(self, since: Revision, ping: &[Key]) -> Answer<Message> {
        let (game, teller) = (self.game, teller(self.game));
        let history = History { game: game.clone(), steps: self.table.steps(game, 0..=game.revision).await? };
        let recent = &history.steps[history.steps.partition_point(|step| step.revision < since)..];
        let (frame, result) = (game.frame(recent)?, teller.ending(game.ending().context("a finale ends a game")?));
        let is_news = |step: &&Step| !step.undone && !matches!(step.entry, Entry::Closed { .. });
        let story = last_lines(&teller.steps(recent.iter().filter(is_news))?, TURN_STORY_ROOM);
        let (ending, alt_text) =
            (Embed::new("How it ended", story).footer(frame.state.score_line()), frame.state.alt_text());

        let mut dice: Vec<_> = history.luck()?.iter().map(|line| escape_markdown(line)).collect();
        dice.push(format!("Seed `{}`\nLast hash `{}`", game.revealed_seed().unwrap_or_default(), game.last_hash));
        dice.push("-# To check every roll, tap Export and run `privateer verify` on the file.".to_owned());
        let (dice, replay) = (
            Embed::new("The dice, and the game again", dice.join("\n")),
            self.table.replay(&history, UPLOAD_BYTES).await?,
        );
        let mut message =
            Message::new(format!("{}: the game is over. **{result}.**", teller.everyone(&game.players())))
                .picture(ending, "map.png", self.table.map_for_post(frame).await?, &alt_text)
                .picture(dice, "replay.gif", replay, &replay_alt_text(game));

        let writings = self.table.writings(game).await?;
        let predictions: Vec<_> =
            writings.iter().filter_map(|writing| game.prediction_line(writing, &Discord)).collect();
        if !predictions.is_empty() {
            message =
                message.embed(Embed::new("Predictions", predictions.join("\n")).footer("The worksheet has them all."));
        }
        let lesson = [button(game, "Write it up", Act::Report), button(game, "Worksheet", Act::Worksheet)];
        let review = [button(game, "Log", Act::Log { page: 0, button: 0 }), button(game, "Export", Act::Export)];
        let rematch = Button::main("Rematch", Control::Game(game.id, Act::Rematch));
        let buttons = [rematch].into_iter().chain(review).chain(lesson.into_iter().filter(|_| game.result().is_some()));
        Ok(self.pinging(message.buttons(buttons), ping))
    }
}

pub fn replay_alt_text(game: &Game) -> String {
    format!("An animation of the map of {}, turn by turn. /log tells the same in words.", game.scenario.name())
}
