//! A game in the terminal, through the same table and store as on Discord.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use privateer_rules::text::{capitalise, either, percent};
use privateer_rules::{Level, Order, Seats, State, TITLES, Title, Turn, names};
use sha2::{Digest, Sha256};

use super::editor::Editor;
use super::files;
use super::print::out;
use crate::app::App;
use crate::caller::{Caller, User};
use crate::cli;
use crate::error::Error;
use crate::library::check_drawable;
use crate::panel::prompt_lines;
use crate::record::{ChannelId, Front, Game, InteractionId, Lane, Revision, Seed, SystemClock, UserId, Venue};
use crate::scheduler::pack_all;
use crate::store::Store;
use crate::table::NewGame;
use crate::text::{Narrator, Plain, odds_figures, odds_headline};

const PLAYER: UserId = UserId(0);
/// A larger record is saved compressed.
const MAX_PLAIN_EXPORT_BYTES: usize = 64_000_000;

/// What can be typed besides orders, with what it does.
const COMMANDS: [(&str, &str); 13] = [
    ("help", "how to play"),
    ("status", "the whole position"),
    ("legal", "every order you can give"),
    ("odds", "the odds of all attacks, or of one: /odds shoot from:…"),
    ("hint", "what the computer would do"),
    ("undo", "take back your last order"),
    ("map", "save the map again"),
    ("rules", "the rulebook"),
    ("log", "the story so far"),
    ("export", "save the game as JSON and Markdown"),
    ("resign", "concede"),
    ("abandon", "call the game off, so that a new one can start"),
    ("quit", "leave; the game is kept"),
];

pub async fn play(database_url: &str, options: cli::Play) -> Result<()> {
    let app = App::new(Store::open(database_url, Front::Terminal).await?, Arc::new(SystemClock))?;
    let outcome = async { Session::begin(&app, options).await?.run().await }.await;
    app.close().await;
    outcome
}

struct Session<'a> {
    app: &'a App,
    caller: Caller,
    map: PathBuf,
    /// The last step whose story was printed.
    told: Revision,
    /// The last turn whose briefing was printed.
    briefed: Option<Turn>,
}

/// Each title has a channel of its own, so that one game of each can be unfinished.
fn caller_for(title: &Title) -> Caller {
    let channel = ChannelId(Sha256::digest(title.id).iter().take(6).fold(0, |id, &byte| id << 8 | i64::from(byte)));
    Caller {
        user: User { id: PLAYER, name: "You".to_owned() },
        venue: Venue { guild: None, channel, parent: None },
        game: None,
        interaction: InteractionId(0),
        roles: Vec::new(),
        manages_channel: true,
        manages_server: true,
    }
}

fn new_game(title: &'static Title, options: &cli::Play) -> Result<NewGame> {
    let mut new = NewGame::of(files::scenario(title, options.scenario.as_deref())?);
    check_drawable(&new.scenario)?;
    files::check_not_among("--map", &options.map, options.scenario.as_deref())?;
    let lineup = new.scenario.lineup();
    new.seats = match (&options.side, options.computer) {
        (Some(side), _) => lineup.find_seats(side)?,
        (None, Some(_)) => new.seats,
        (None, None) => lineup.all_seats(),
    };
    new.computer = (new.seats != lineup.all_seats()).then(|| options.computer.unwrap_or(Level::Normal));
    new.seed = options.seed.map_or(new.seed, Seed::from_number);
    Ok(new)
}

impl<'a> Session<'a> {
    async fn begin(app: &'a App, options: cli::Play) -> Result<Self> {
        let named = match (&options.game, options.scenario.as_deref().filter(|path| path.exists())) {
            (Some(game), _) => Some(Title::find(game)?),
            (None, Some(file)) => Some(Title::of_scenario(&files::read_text(file)?)?),
            (None, None) => None,
        };
        let is_wanted = |game: &Game| named.is_none_or(|title| title.id == game.scenario.title().id);
        let unfinished = app.users.games_of(PLAYER).await?.into_iter().find(is_wanted);
        let title = unfinished.as_ref().map(|game| game.scenario.title()).or(named).unwrap_or(TITLES[0]);
        let (new, caller) = (new_game(title, &options)?, caller_for(title));
        let game = match unfinished {
            Some(game) => {
                out!(
                    "Resuming your unfinished game as it was set up. \
                     /abandon calls it off, so that a new one can start."
                );
                game
            }
            None => app.table.open(&caller, new).await?,
        };
        let narrator = Narrator { game: &game, style: &Plain };
        out!("{}\n{}", narrator.heading(), narrator.seating().join(" · "));
        out!("The map is kept in {}. Tab completes an order; /help explains.", options.map.display());
        let told = game.table_state.announced.map_or(0, |announced| announced.since.saturating_sub(1));
        Ok(Self { app, caller: Caller { game: Some(game.id), ..caller }, map: options.map, told, briefed: None })
    }

    async fn run(mut self) -> Result<()> {
        let mut editor = Editor::new()?;
        loop {
            let game = self.catch_up().await?;
            let Ok((state, seats)) = game.turn_of(PLAYER) else { return self.finish().await };
            let (prompt, commands) =
                (Narrator { game: &game, style: &Plain }.seats(seats), COMMANDS.map(|(name, _)| format!("/{name}")));
            let line =
                tokio::task::block_in_place(|| editor.read(&format!("{prompt}> "), state, seats, commands.into()))?;
            let Some(line) = line.filter(|line| names::fold(line.trim().trim_start_matches('/')) != "quit") else {
                out!("The game is saved. `privateer play` resumes it.");
                return Ok(());
            };
            if let Err(error) = self.run_line(&line, &game, state, seats).await {
                match error.downcast::<Error>() {
                    Ok(Error::Internal(failure)) => return Err(failure),
                    Ok(refusal) => out!("{refusal}"),
                    Err(other) => out!("{other:#}"),
                }
            }
        }
    }

    /// Lets the computer play, and shows whatever has happened since the last prompt.
    async fn catch_up(&mut self) -> Result<Game> {
        let (app, id) = (self.app, self.caller.game.context("a session has a game")?);
        while app.table.play_computer(id).await? {}
        // The terminal shows the steps themselves, so it has no use for the posts.
        while let Some(delivery) = app.outbox.next_delivery(Lane::main(self.caller.venue.channel)).await? {
            app.outbox.delivered(&delivery, delivery.game.post_ids, None).await?;
        }
        let game = app.table.game(&self.caller).await?;
        if game.revision == self.told {
            return Ok(game);
        }
        let steps = app.archive.steps(&game, self.told + 1..=game.revision).await?;
        for line in (Narrator { game: &game, style: &Plain }).steps(&steps)? {
            out!("  {line}");
        }
        self.told = game.revision;
        self.save_map(&game).await?;
        if let Ok((state, seats)) = game.turn_of(PLAYER) {
            if self.briefed.replace(state.turn()) != Some(state.turn()) {
                let recent = app.archive.recent_frame(&game).await?.events;
                for line in seats.first().map(|seat| state.briefing(seat, &recent)).unwrap_or_default() {
                    out!("• {line}");
                }
            }
            let verbs: Vec<_> = state.verbs(seats).iter().map(|verb| format!("/{}", verb.name)).collect();
            let prompts = prompt_lines(state, seats);
            out!("\n{} · {}\n{} You can {}.", state.headline(), state.score_line(), prompts.join("\n"), either(&verbs));
        }
        Ok(game)
    }

    async fn save_map(&self, game: &Game) -> Result<()> {
        let frame = self.app.archive.recent_frame(game).await?;
        files::write(&self.map, self.app.pictures.map(frame).await?)
    }

    async fn run_line(&self, line: &str, game: &Game, state: &State, seats: Seats) -> Result<()> {
        let (app, caller, title) = (self.app, &self.caller, game.scenario.title());
        let line = line.trim().trim_start_matches('/');
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => {}
            ("help", _) => {
                out!("{}\nOrders are written as /verb option:value.", title.primer.replace("**", ""));
                let verbs = title.verbs.iter().map(|verb| (verb.name, verb.about.to_owned()));
                for (name, about) in verbs.chain(COMMANDS.map(|(name, about)| (name, capitalise(about)))) {
                    out!("  /{name:<10} {about}");
                }
            }
            ("status", _) => {
                for section in state.describe() {
                    out!("{}\n  {}", section.title, section.lines.join("\n  "));
                }
            }
            ("legal", _) => out!("{}", state.legal(seats).iter().map(Order::to_string).collect::<Vec<_>>().join("\n")),
            ("odds", "") => {
                let attacks = state.attacks();
                if attacks.is_empty() {
                    out!("Nobody can attack as things stand.");
                }
                for attack in attacks {
                    out!("  {}. {}", attack.label, odds_headline(&attack.odds));
                }
            }
            ("odds", order) => {
                for (label, figure) in odds_figures(&app.panel.odds(caller, &order.parse()?).await?) {
                    out!("  {label}: {figure}");
                }
            }
            ("hint", _) => {
                for (lead, advice) in ["I would play", "Or", "Or"].into_iter().zip(app.table.hint(caller).await?.2) {
                    let chances = percent(advice.chances.into());
                    out!(
                        "{lead} {}\n  {}",
                        advice.order,
                        format!("Your chances then: {chances}. {}", advice.reasons.join(" ")).trim_end()
                    );
                }
            }
            ("undo", _) => drop(app.table.undo(caller, None).await?),
            ("map", _) => {
                self.save_map(game).await?;
                out!("Saved {}.", self.map.display());
            }
            ("rules", _) => out!("{}", title.rulebook.0),
            ("log", _) => out!("{}", app.archive.history(caller).await?.markdown()?),
            ("export", _) => self.export().await?,
            ("resign", _) | ("game", "resign") => drop(app.table.resign(caller).await?),
            ("abandon", _) | ("game", "end") => drop(app.table.end(caller).await?),
            _ => drop(app.table.order(caller, &line.parse()?, None).await?),
        }
        Ok(())
    }

    async fn export(&self) -> Result<()> {
        let export = self.app.exports.export(&self.caller, MAX_PLAIN_EXPORT_BYTES).await?;
        let (json, markdown) = (self.map.with_file_name(export.record.name), self.map.with_file_name(export.log.name));
        files::write(&json, export.record.bytes)?;
        files::write(&markdown, export.log.bytes)?;
        out!("Saved the record as {} and {}.", json.display(), markdown.display());
        Ok(())
    }

    async fn finish(&self) -> Result<()> {
        pack_all(&self.app.services).await?;
        let history = self.app.archive.history(&self.caller).await?;
        if history.game.result().is_some() {
            out!("\n{}", history.luck()?.join("\n"));
            self.export().await?;
        }
        Ok(())
    }
}
