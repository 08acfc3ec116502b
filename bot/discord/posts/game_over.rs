//! A game's last message, with its result, its dice and its replay.

use anyhow::Context as _;
use privateer_rules::text::count;
use privateer_rules::{BuiltIn, TITLES, Title};

use super::writer::{PostWriter, TURN_STORY_ROOM};
use crate::discord::control::{Action, Control};
use crate::discord::markup::{naming, narrator};
use crate::discord::message::{Button, Embed, MAX_UPLOAD_BYTES, MenuOption, Message, button};
use crate::discord::story;
use crate::discord::way_on::lesson_button;
use crate::error::Result;
use crate::history::Series;
use crate::record::{Entry, Game, ParticipantId, Revision, Step};
use crate::text::escape_markdown;

impl PostWriter<'_> {
    /// The same message as [`Self::game_over`], with its replay.
    pub async fn game_over_with_replay(self, since: Revision) -> Result<Message> {
        let frames = self.app.archive.replay_frames(self.game).await?;
        self.result(since, Some(self.app.pictures.replay(frames, MAX_UPLOAD_BYTES).await?)).await
    }

    pub async fn game_over(self, since: Revision, ping: &[ParticipantId]) -> Result<Message> {
        Ok(self.pinging(self.result(since, None).await?, ping))
    }

    async fn result(self, since: Revision, replay: Option<Vec<u8>>) -> Result<Message> {
        let (game, narrator) = (self.game, narrator(self.game));
        let history = self.app.archive.history_of(game.clone()).await?;
        let recent = &history.steps[history.steps.partition_point(|step| step.revision < since)..];
        let (frame, result) =
            (self.app.archive.frame(game, recent).await?, narrator.ending(game.ending().context("the game is over")?));
        let is_news = |step: &&Step| !step.undone && !matches!(step.entry, Entry::Closed { .. });
        let story = story::in_order(&naming(game).passages(recent.iter().filter(is_news))?, TURN_STORY_ROOM);
        let (ending, alt_text) =
            (Embed::new("How it ended", story).footer(frame.state.score_line()), frame.state.alt_text());

        let mut dice: Vec<_> = history.luck()?.iter().map(|line| escape_markdown(line)).collect();
        dice.push(format!("Seed `{}`\nLast hash `{}`", game.revealed_seed().unwrap_or_default(), game.last_hash));
        dice.push("-# To check every roll, tap Export and run `privateer verify` on the file.".to_owned());
        let dice = Embed::new("The dice", dice.join("\n"));
        let score = self.app.archive.series(game).await?.map(|series| running_score(game, &series)).unwrap_or_default();
        let mut message =
            Message::new(format!("{}: the game is over. **{result}.**{score}", narrator.everyone(&game.players())))
                .picture(ending, "map.png", self.app.pictures.map_for_post(frame).await?, &alt_text);
        message = match replay {
            Some(gif) => message.picture(dice, "replay.gif", gif, &replay_alt_text(game)),
            None => message.embed(dice),
        };

        let writings = self.app.lessons.writings(game).await?;
        let predictions: Vec<_> = writings.iter().filter_map(|writing| narrator.prediction(writing)).collect();
        if !predictions.is_empty() {
            message =
                message.embed(Embed::new("Predictions", predictions.join("\n")).footer("The worksheet has them all."));
        }
        let write_up = [button(game, "Write it up", Action::Report), button(game, "Worksheet", Action::Worksheet)];
        let lesson = game.lesson().map_or(write_up.into(), |lesson| vec![lesson_button(lesson)]);
        let review =
            [button(game, "Log", Action::LogAt { step: 1, button: 0 }), button(game, "Export", Action::Export)];
        let rematch = Button::main("Rematch", Control::Game(game.id, Action::Rematch));
        let harder = game
            .harder_level()
            .map(|level| button(game, &format!("Harder computer ({level})"), Action::HarderComputer));
        let message = message
            .buttons([rematch, button(game, "Review", Action::Review(None))].into_iter().chain(harder))
            .menu("Play another board or game", other_boards(game))
            .buttons(review.into_iter().chain(lesson.into_iter().filter(|_| game.result().is_some())));
        Ok(message)
    }
}

/// A line such as "After 3 games here: Ann 2, Ben 1."
fn running_score(game: &Game, series: &Series) -> String {
    let tally = match series.wins[..] {
        [(_, wins), ..] if series.wins.len() == 1 || game.scenario.lineup().cooperative => {
            format!("{wins} won, {} lost", series.games - series.draws - wins)
        }
        _ => {
            let wins = series.wins.iter().map(|&(player, wins)| format!("{} {wins}", naming(game).who(player)));
            wins.collect::<Vec<_>>().join(", ")
        }
    };
    let draws = if series.draws > 0 { format!(", {} drawn", series.draws) } else { String::new() };
    format!("\nAfter {} here: {tally}{draws}.", count(series.games as i64, "game"))
}

/// This game's other boards, and then the first board of each other game.
fn other_boards(game: &Game) -> Vec<MenuOption> {
    let own = game.scenario.title();
    let option = |title: &Title, board: &BuiltIn, label: String, detail: &str| {
        let next = Action::NextBoard { title: title.id.to_owned(), scenario: board.id.to_owned() };
        MenuOption { label, detail: detail.to_owned(), control: Control::Game(game.id, next) }
    };
    let boards = own.listed().filter(|board| board.text != game.scenario.text());
    let games = TITLES.iter().filter(|title| title.id != own.id);
    let boards = boards.map(|board| option(own, board, format!("{}: {}", own.name, board.id), board.blurb));
    boards.chain(games.map(|title| option(title, &title.scenarios[0], title.name.to_owned(), title.blurb))).collect()
}

pub fn replay_alt_text(game: &Game) -> String {
    format!("An animation of the map of {}, turn by turn. /log tells the same in words.", game.scenario.name())
}
