//! A server's own scenarios, beside the built-in ones.

use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::names::{self, fold};
use privateer_rules::text::{decode, quote};
use privateer_rules::{BuiltIn, Scenario, Title};

use super::history::Frame;
use super::{Answer, Caller, Refusal, Table, refuse};
use crate::record::GuildId;
use crate::store::{Db, Shelved};

pub const MOST_SCENARIOS_A_SERVER: usize = 100;

/// Refuses a scenario whose map would show empty boxes for letters.
pub fn check_drawable(scenario: &Scenario) -> Answer<()> {
    match Renderer::missing_glyphs(scenario).into_iter().collect::<String>() {
        missing if missing.is_empty() => Ok(()),
        missing => refuse(format!(
            "The map's fonts lack {}. Write its names in Latin, Greek or Cyrillic letters.",
            quote(&missing)
        )),
    }
}

impl Frame {
    /// How a scenario might begin.
    pub fn opening(scenario: &Scenario) -> Self {
        Self { state: scenario.start(&mut Seeded::new(0)).0, events: Vec::new() }
    }
}

enum Source<'a> {
    BuiltIn(&'static Title, &'static BuiltIn),
    Server(&'a Shelved),
}

impl Table {
    /// Validates an uploaded file, for one game or for whichever it names.
    pub async fn read_scenario(&self, title: Option<&'static Title>, file: Vec<u8>) -> Answer<Scenario> {
        let read = move || {
            let text = decode(&file).map_err(|error| Refusal::Said(error.to_string()))?;
            let scenario = title.map_or_else(|| Title::of_scenario(&text), Ok)?.load(&text)?;
            check_drawable(&scenario).and(Ok(scenario))
        };
        self.workers.promptly(read).await?
    }

    /// Finding these may take trial games.
    pub async fn warnings(&self, scenario: &Scenario) -> Answer<Vec<String>> {
        let scenario = scenario.clone();
        self.workers.patiently(move || scenario.warnings()).await
    }

    pub async fn library(&self, guild: Option<GuildId>) -> Answer<Vec<Shelved>> {
        Ok(self.store.read().await?.library(guild).await?)
    }

    /// The scenario of one of `titles` that a player means: a built-in one, or one of their server's.
    pub async fn scenario(&self, guild: Option<GuildId>, titles: &[&'static Title], typed: &str) -> Answer<Scenario> {
        let mut db = self.store.read().await?;
        let library = db.library(guild).await?;
        let built_in = titles.iter().flat_map(|&title| title.scenarios.iter().map(move |own| (title, own)));
        let built_in = built_in.map(|(title, own)| (own.id, Source::BuiltIn(title, own)));
        let added = of_titles(&library, titles).map(|shelved| (shelved.name.as_str(), Source::Server(shelved)));
        let sources: Vec<_> = built_in.chain(added).collect();
        match names::find("scenario", typed, sources)? {
            Source::BuiltIn(title, own) => Ok(title.built_in(own.id)?),
            Source::Server(shelved) => Ok(Title::find(&shelved.title)?.load(&db.library_text(guild, shelved).await?)?),
        }
    }

    /// Says whether it took the place of one with the same name.
    pub async fn add_scenario(&self, caller: &Caller, scenario: &Scenario) -> Answer<bool> {
        let Some(guild) = caller.venue.guild else {
            return refuse("Only a server keeps scenarios. Here, play yours with /game new file:.");
        };
        let (title, name) = (scenario.title(), scenario.name());
        if title.scenarios.iter().any(|built_in| fold(built_in.id) == fold(name)) {
            return refuse(format!("{} is a built-in scenario. Change the name = line of yours.", quote(name)));
        }
        let mut db = self.store.write().await?;
        let library = db.library(Some(guild)).await?;
        let namesake = library.iter().find(|shelved| shelved.title == title.id && fold(&shelved.name) == fold(name));
        match namesake {
            Some(shelved) if !may_change(&mut db, caller, shelved).await? => {
                return refuse(format!("Someone else added {}. Change the name = line of yours.", quote(name)));
            }
            None if library.len() >= MOST_SCENARIOS_A_SERVER => {
                return refuse(format!(
                    "This server has {MOST_SCENARIOS_A_SERVER} scenarios, the limit. Make room with /scenario remove."
                ));
            }
            _ => db.save_to_library(guild, scenario, caller.user.id).await?,
        }
        self.commit(db).await?;
        Ok(namesake.is_some())
    }

    pub async fn remove_scenario(&self, caller: &Caller, titles: &[&'static Title], typed: &str) -> Answer<Shelved> {
        let mut db = self.store.write().await?;
        let library = db.library(caller.venue.guild).await?;
        let added: Vec<_> = of_titles(&library, titles).map(|shelved| (shelved.name.as_str(), shelved)).collect();
        if added.is_empty() {
            return refuse("This server has added no such scenario, and the built-in ones stay. See /scenario list.");
        }
        let shelved = names::find("scenario of this server's", typed, added)?;
        if of_titles(&library, titles).filter(|other| fold(&other.name) == fold(&shelved.name)).count() > 1 {
            return refuse(format!("Several games have a {}. Say which with game:.", quote(&shelved.name)));
        }
        if !may_change(&mut db, caller, shelved).await? {
            return refuse("Only whoever added a scenario, or an organiser, can remove it.");
        }
        db.remove_from_library(caller.venue.guild, shelved).await?;
        self.commit(db).await?;
        Ok(shelved.clone())
    }
}

fn of_titles<'a>(library: &'a [Shelved], titles: &[&'static Title]) -> std::vec::IntoIter<&'a Shelved> {
    let wanted = library.iter().filter(|shelved| titles.iter().any(|title| title.id == shelved.title));
    wanted.collect::<Vec<_>>().into_iter()
}

async fn may_change(db: &mut Db, caller: &Caller, shelved: &Shelved) -> Answer<bool> {
    Ok(shelved.added_by == caller.user.id || caller.is_organiser(&db.config(caller.venue.guild).await?))
}
