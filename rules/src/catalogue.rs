//! The list of games, and finding a game, scenario or verb in it by name.

use serde::Deserialize;
use toml::Spanned;

use crate::any::{Scenario, Title};
use crate::errors::{Illegal, ScenarioError};
use crate::game::Verb;
use crate::games::{baltimore_clipper, empires, land_on_fire, pirates, privateers_war};
use crate::kit::names::{self, fold};
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::{self, either};
use crate::kit::typography::straighten;

/// Every game. The first is the default.
pub static TITLES: &[&Title] =
    &[&privateers_war::TITLE, &baltimore_clipper::TITLE, &pirates::TITLE, &land_on_fire::TITLE, &empires::TITLE];

impl Title {
    pub fn find(typed: &str) -> Result<&'static Self, Illegal> {
        names::find("game", typed, TITLES.iter().map(|&title| (title.id, title)))
            .or_else(|unknown| TITLES.iter().copied().find(|title| fold(title.name) == fold(typed)).ok_or(unknown))
    }

    /// The game that a scenario file says it is for.
    pub fn of_scenario(text: &str) -> Result<&'static Self, ScenarioError> {
        #[derive(Deserialize)]
        struct Heading {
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

    /// The verb that a player means by `typed`. Another game's verb is refused by naming that game.
    pub fn verb(&self, typed: &str) -> Result<&'static Verb, Illegal> {
        let has_it = |title: &Self| title.own_verb(&fold(typed)).is_some();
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
