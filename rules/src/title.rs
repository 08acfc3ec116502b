//! The list of games, and what is known of each before a scenario is chosen.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use crate::erased::AnyGame;
use crate::names::{self, fold};
use crate::scenario_file::ScenarioFile;
use crate::text::{self, either};
use crate::typography::straighten;
use crate::{Illegal, Rulebook, Scenario, ScenarioError, Verb};
use crate::{baltimore_clipper, empires, land_on_fire, pirates, privateers_war};

/// Every game. The first is the default.
pub static TITLES: &[&Title] =
    &[&privateers_war::TITLE, &baltimore_clipper::TITLE, &pirates::TITLE, &land_on_fire::TITLE, &empires::TITLE];

pub(crate) type Loader = fn(&str) -> Result<Arc<dyn AnyGame>, ScenarioError>;

#[derive(Debug)]
pub struct Title {
    pub id: &'static str,
    pub name: &'static str,
    /// What the game is, in at most 100 characters.
    pub blurb: &'static str,
    /// Markdown that gets someone who never read the rules through a turn.
    pub primer: &'static str,
    pub rulebook: Rulebook,
    /// Rises whenever the same orders and dice could give another result, so that a replay knows when to hold off.
    pub rules_version: u32,
    pub verbs: &'static [Verb],
    /// The first is the default.
    pub scenarios: &'static [BuiltIn],
    pub(crate) loader: Loader,
}

/// A scenario that comes with the program.
#[derive(Debug)]
pub struct BuiltIn {
    pub id: &'static str,
    /// What sets it apart, in a few words.
    pub blurb: &'static str,
    pub text: &'static str,
}

impl Title {
    pub fn find(typed: &str) -> Result<&'static Self, Illegal> {
        names::find("game", typed, TITLES.iter().map(|&title| (title.id, title)))
            .or_else(|unknown| TITLES.iter().copied().find(|title| fold(title.name) == fold(typed)).ok_or(unknown))
    }

    /// The game that a scenario file says it is for.
    pub fn of_scenario(text: &str) -> Result<&'static Self, ScenarioError> {
        #[derive(Deserialize)]
        struct Heading {
            #[serde(alias = "Game", alias = "GAME")]
            game: Spanned<String>,
        }
        if text.len() > Scenario::MOST_BYTES {
            let reason = format!("A scenario may be {} kB at most.", Scenario::MOST_BYTES / 1000);
            return Err(ScenarioError { line: None, reason });
        }
        let file = ScenarioFile(&straighten(text));
        let Heading { game } = file.parse()?;
        Self::find(game.get_ref()).map_err(|unknown| file.error_at(&game, unknown.reason))
    }

    /// Validates a scenario file for this game.
    pub fn load(&'static self, text: &str) -> Result<Scenario, ScenarioError> {
        let meant = Self::of_scenario(text)?;
        if meant.id != self.id {
            let reason =
                format!("This scenario is for {}, not {}. Choose the game {}.", meant.name, self.name, meant.id);
            return Err(ScenarioError { line: None, reason });
        }
        Ok(Scenario::new(self, text, (self.loader)(&straighten(text))?))
    }

    pub fn built_in(&'static self, typed: &str) -> Result<Scenario, Illegal> {
        let built_in = names::find("scenario", typed, self.scenarios.iter().map(|built_in| (built_in.id, built_in)))?;
        Ok(self.load(built_in.text).expect("the contract test loads every built-in scenario"))
    }

    pub fn default_scenario(&'static self) -> Scenario {
        self.built_in(self.scenarios[0].id).expect("a scenario is found by its own id")
    }

    /// The default scenario's file under a name of its own, for someone to make theirs from.
    pub fn template(&self) -> String {
        let text = self.scenarios[0].text;
        let name = text.lines().find(|line| line.starts_with("name = ")).expect("a scenario has a name");
        text.replacen(name, "name = \"My Scenario\"", 1)
    }

    /// The verb that a player means by `typed`. Another game's verb is refused by naming that game.
    pub fn verb(&self, typed: &str) -> Result<&'static Verb, Illegal> {
        let has_it = |title: &Self| title.verbs.iter().any(|verb| verb.name == fold(typed));
        let owners: Vec<_> = TITLES.iter().filter(|title| has_it(title)).map(|title| title.name).collect();
        if !has_it(self) && !owners.is_empty() {
            let own: Vec<_> = self.verbs.iter().map(|verb| format!("/{}", verb.name)).collect();
            let (verb, owners) = (fold(typed), text::all(&owners));
            return Err(Illegal::wording(format!(
                "/{verb} belongs to {owners}. In {} use {}.",
                self.name,
                either(&own)
            )));
        }
        names::find("order", typed, self.verbs.iter().map(|verb| (verb.name, verb)))
    }
}
