//! The scenarios that can be played in a server: the built-in ones, and those that its members add.

use std::sync::Arc;

use privateer_render::Renderer;
use privateer_rules::names::fold;
use privateer_rules::text::decode;
use privateer_rules::{Scenario, Title, names};

use crate::caller::Caller;
use crate::error::{LibraryRefusal, Result, refuse};
use crate::record::GuildId;
use crate::services::Services;
use crate::store::{Db, LibraryEntry};

pub const MAX_SCENARIOS_PER_SERVER: usize = 100;

/// Refuses a scenario whose map would show empty boxes for letters.
pub fn check_drawable(scenario: &Scenario) -> Result<()> {
    match Renderer::missing_glyphs(scenario).into_iter().collect::<String>() {
        missing if missing.is_empty() => Ok(()),
        missing => refuse(LibraryRefusal::MissingGlyphs(missing)),
    }
}

/// Finds, adds and removes scenarios.
#[derive(Clone)]
pub struct Library {
    services: Arc<Services>,
}

impl Library {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services }
    }

    /// Validates an uploaded file as a scenario for `title`, or else for the game that the file names.
    pub async fn read_scenario(&self, title: Option<&'static Title>, file: Vec<u8>) -> Result<Scenario> {
        let read = move || {
            let text = decode(&file).map_err(LibraryRefusal::NotText)?;
            let scenario = title.map_or_else(|| Title::of_scenario(&text), Ok)?.load(&text)?;
            check_drawable(&scenario).and(Ok(scenario))
        };
        self.services.workers.run_for_board(read).await?
    }

    /// What its author should know about a valid scenario. Finding that out may take trial games.
    pub async fn warnings(&self, scenario: &Scenario) -> Result<Vec<String>> {
        let scenario = scenario.clone();
        self.services.workers.run_bulk(move || scenario.warnings()).await
    }

    /// The scenarios that a server has added.
    pub async fn entries(&self, guild: Option<GuildId>) -> Result<Vec<LibraryEntry>> {
        Ok(self.services.store.read().await?.library(guild).await?)
    }

    /// Loads the scenario that a player names, from those for any of `titles`.
    pub async fn scenario(&self, guild: Option<GuildId>, titles: &[&'static Title], typed: &str) -> Result<Scenario> {
        let mut db = self.services.store.read().await?;
        let entries = db.library(guild).await?;
        let (title, text) = match look_up(&entries, titles, typed)? {
            (title, Source::BuiltIn(id)) => return Ok(title.built_in(id)?),
            (title, Source::Added(entry)) => (title, db.library_text(guild, entry).await?),
        };
        drop(db);
        Ok(self.services.workers.run_for_board(move || title.load(&text)).await??)
    }

    /// Adds a scenario to the caller's server, and says whether it replaced one with the same name.
    pub async fn add(&self, caller: &Caller, scenario: &Scenario) -> Result<bool> {
        let Some(guild) = caller.venue.guild else {
            return refuse(LibraryRefusal::OutsideServer);
        };
        let (title, name) = (scenario.title(), scenario.name());
        if title.scenarios.iter().any(|built_in| fold(built_in.id) == fold(name)) {
            return refuse(LibraryRefusal::NameIsBuiltIn(name.to_owned()));
        }
        let mut db = self.services.store.write().await?;
        let library = db.library(Some(guild)).await?;
        let namesake = library.iter().find(|entry| entry.title == title.id && fold(&entry.name) == fold(name));
        match namesake {
            Some(entry) if !may_change(&mut db, caller, entry).await? => {
                return refuse(LibraryRefusal::NameTaken(name.to_owned()));
            }
            None if library.len() >= MAX_SCENARIOS_PER_SERVER => {
                return refuse(LibraryRefusal::Full { max: MAX_SCENARIOS_PER_SERVER });
            }
            _ => db.save_to_library(guild, scenario, caller.user.id).await?,
        }
        db.commit().await?;
        Ok(namesake.is_some())
    }

    /// Removes the scenario that [`Self::scenario`] would load for the same name, which must be given in full.
    pub async fn remove(&self, caller: &Caller, titles: &[&'static Title], typed: &str) -> Result<LibraryEntry> {
        let mut db = self.services.store.write().await?;
        let entries = db.library(caller.venue.guild).await?;
        if !entries.iter().any(|entry| titles.iter().any(|title| title.id == entry.title)) {
            return refuse(LibraryRefusal::NotAdded);
        }
        let (_, Source::Added(entry)) = look_up(&entries, titles, typed)? else {
            return refuse(LibraryRefusal::NotAdded);
        };
        if fold(typed) != fold(&entry.name) {
            return refuse(LibraryRefusal::NameNotWhole(entry.name.clone()));
        }
        if !may_change(&mut db, caller, entry).await? {
            return refuse(LibraryRefusal::NotYoursToRemove);
        }
        db.remove_from_library(caller.venue.guild, entry).await?;
        db.commit().await?;
        Ok(entry.clone())
    }
}

#[derive(Clone, Copy)]
enum Source<'a> {
    /// It holds the scenario's id.
    BuiltIn(&'static str),
    Added(&'a LibraryEntry),
}

impl<'a> Source<'a> {
    fn name(self) -> &'a str {
        match self {
            Self::BuiltIn(id) => id,
            Self::Added(entry) => &entry.name,
        }
    }
}

/// The one scenario, built in or added, that a typed name means.
fn look_up<'a>(
    entries: &'a [LibraryEntry],
    titles: &[&'static Title],
    typed: &str,
) -> Result<(&'static Title, Source<'a>)> {
    let mut candidates = Vec::new();
    for &title in titles {
        let built_in = title.scenarios.iter().map(|scenario| Source::BuiltIn(scenario.id));
        let added = entries.iter().filter(|entry| entry.title == title.id).map(Source::Added);
        candidates.extend(built_in.chain(added).map(|source| (title, source)));
    }
    let (title, source) = names::find("scenario", typed, candidates.iter().map(|&found| (found.1.name(), found)))?;
    if candidates.iter().filter(|(_, other)| fold(other.name()) == fold(source.name())).count() > 1 {
        return refuse(LibraryRefusal::InSeveralGames(source.name().to_owned()));
    }
    Ok((title, source))
}

async fn may_change(db: &mut Db, caller: &Caller, entry: &LibraryEntry) -> Result<bool> {
    Ok(entry.added_by == caller.user.id || caller.is_organiser(&db.config(caller.venue.guild).await?))
}
