//! The scenarios that a net trains on: the built-in ones, and generated ones, as people play their own.

mod baltimore_clipper;
mod empires;
mod land_on_fire;
mod pirates;
mod privateers_war;

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use privateer_rules::dice::Seeded;
use privateer_rules::{Side, Silent, Strategy, Title};

/// A game that has features, and a way to make up scenarios for it.
pub trait Trainable: Strategy {
    const TITLE: &'static Title;
    const FEATURE_VERSION: u32;
    /// How many games in 100 are played on a built-in scenario.
    const BUILT_IN_PERCENT: usize;

    /// The text of a scenario, which need not be valid.
    fn draft(chance: &mut Seeded) -> String;

    /// The built-in scenarios to train on, unless others are named.
    fn usual_scenarios() -> Vec<&'static str> {
        Self::TITLE.scenarios.iter().map(|scenario| scenario.id).collect()
    }

    /// The forms of a built-in scenario that people play.
    fn forms_of(text: &str) -> Vec<String> {
        vec![text.to_owned()]
    }

    /// A position to train from, with any choices of the set-up that people make and the computer does not.
    fn varied_opening(&self, chance: &mut Seeded) -> Self::Position {
        self.start(chance, &mut Silent)
    }

    /// The same for a game in which the tree search takes the side of `_partner`.
    fn sparring_opening(&self, _partner: Side, chance: &mut Seeded) -> Self::Position {
        self.varied_opening(chance)
    }
}

/// Every form of the named built-in scenarios, or of the usual ones if none is named.
pub fn built_ins<G: Trainable>(named: &[String]) -> Result<Vec<G>> {
    let ids = if named.is_empty() { G::usual_scenarios() } else { named.iter().map(String::as_str).collect() };
    let mut games = Vec::new();
    for id in ids {
        for text in G::forms_of(G::TITLE.built_in(id)?.text()) {
            let game = G::from_toml(&text)?;
            ensure!(game.trained().is_some(), "The net is not used on {id}.");
            ensure!(game.lineup().sides.len() <= 2, "A net learns only from games of two sides, and {id} has more.");
            games.push(game);
        }
    }
    Ok(games)
}

/// A valid scenario that both sides can win, and its text.
pub fn generate<G: Trainable>(chance: &mut Seeded) -> (G, String) {
    loop {
        let text = G::draft(chance);
        if let Some(game) = G::from_toml(&text).ok().filter(|game| game.warnings().is_empty()) {
            return (game, text);
        }
    }
}

/// A generated scenario that is played with the same net as one of these.
pub fn generate_like<G: Trainable>(games: &[G], chance: &mut Seeded) -> G {
    let net_of = |game: &G| game.trained().map(|trained| std::ptr::from_ref(trained.net));
    loop {
        let (generated, _) = generate::<G>(chance);
        if games.iter().any(|game| net_of(game) == net_of(&generated)) {
            return generated;
        }
    }
}

fn between(chance: &mut Seeded, range: RangeInclusive<usize>) -> usize {
    range.start() + chance.below(range.end() - range.start() + 1)
}

fn painted(cells: &[char], columns: usize) -> String {
    cells.chunks(columns).map(|row| row.iter().collect::<String>() + "\n").collect()
}
