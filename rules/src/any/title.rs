//! What is known of a game before a scenario is chosen.

use std::sync::Arc;

use super::erased::AnyGame;
use crate::errors::ScenarioError;
use crate::game::{Reaction, Rulebook, Verb};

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
    /// The ids of scenarios that only vary another, which a list shows once someone types towards them.
    pub(crate) variants: &'static [&'static str],
    /// The file of its guided first game.
    pub(crate) tutorial: &'static str,
    pub(crate) reaction_kinds: &'static [Reaction],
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
    /// The scenarios to list before anything is typed.
    pub fn listed(&self) -> impl Iterator<Item = &'static BuiltIn> {
        self.scenarios.iter().filter(|built_in| !self.variants.contains(&built_in.id))
    }

    pub(crate) fn own_verb(&self, name: &str) -> Option<&'static Verb> {
        self.verbs.iter().find(|verb| verb.name == name)
    }

    /// The default scenario's file under a name of its own, for someone to make theirs from.
    pub fn template(&self) -> String {
        let text = self.scenarios[0].text;
        let name = text.lines().find(|line| line.starts_with("name = ")).expect("a scenario has a name");
        text.replacen(name, "name = \"My Scenario\"", 1)
    }
}
