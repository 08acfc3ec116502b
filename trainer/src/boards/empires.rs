//! The wars and campaigns of two sides, with other lengths, purses and forces.

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{self, Empires, Position};
use privateer_rules::{Game, Side, Silent, Title};

use super::{Trainable, between};

const WARS: [&str; 12] = [
    "trade-war",
    "first-cruise",
    "britain-france",
    "britain-spain",
    "spain-france",
    "usa-france",
    "usa-spain",
    "war-of-1812",
    "new-republic",
    "jefferson",
    "manifest-destiny",
    "madisons-war",
];
/// The greatest head starts, in glory and in victory points.
const GLORY_AHEAD: usize = 130;
const POINTS_AHEAD: usize = 16;
/// The numbers that are varied, each by up to so much either way.
const SPREADS: [(&str, usize); 5] = [("turns", 2), ("money", 8), ("privateers", 2), ("frigate", 2), ("infantry", 3)];

fn varied(text: &str, (key, spread): (&str, usize), chance: &mut Seeded) -> String {
    let start = format!("{key} = ");
    let mut parts = text.split(&start);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
        match part[..part.len() - rest.len()].parse::<usize>() {
            Ok(usual) => {
                format!("{done}{start}{}{rest}", between(chance, usual.saturating_sub(spread)..=usual + spread))
            }
            Err(_) => format!("{done}{start}{part}"),
        }
    })
}

fn head_start(game: &Empires) -> usize {
    if game.has_land() { POINTS_AHEAD } else { GLORY_AHEAD }
}

impl Trainable for Empires {
    const TITLE: &'static Title = &empires::TITLE;
    const FEATURE_VERSION: u32 = empires::FEATURE_VERSION;
    const BUILT_IN_PERCENT: usize = 75;

    /// The nations' tables and the map are left as they are.
    fn draft(chance: &mut Seeded) -> String {
        let id = WARS[chance.below(WARS.len())];
        let text = Self::TITLE.scenarios.iter().find(|scenario| scenario.id == id).expect("it is built in").text;
        let (forces, world) = text.split_at(text.find("[[nations]]").expect("a scenario lists its nations"));
        SPREADS.into_iter().fold(forces.to_owned(), |text, spread| varied(&text, spread, chance)) + world
    }

    fn usual_scenarios() -> Vec<&'static str> {
        vec!["trade-war", "war-of-1812"]
    }

    /// Games that were begun when a disabled privateer could take no mission are still being played.
    fn forms_of(text: &str) -> Vec<String> {
        vec![text.to_owned(), text.replace("disabled_privateers = \"unarmed\"\n", "")]
    }

    /// A side that nearly always loses would learn little, so one side has a head start. It is most often the one that
    /// acts last, which is the weaker at sea.
    fn varied_opening(&self, chance: &mut Seeded) -> Position {
        let mut at = self.start(chance, &mut Silent);
        let (first, last) = (at.to_act, Side(1 - at.to_act.0));
        let most = head_start(self);
        let (side, most) = if chance.below(4) == 0 { (first, most / 2) } else { (last, most) };
        at.powers[side].points += between(chance, 0..=most) as u16;
        at
    }

    /// The net beats the tree search from either side, so only the tree search has a head start, as the weaker side.
    fn sparring_opening(&self, partner: Side, chance: &mut Seeded) -> Position {
        let mut at = self.start(chance, &mut Silent);
        let most = if partner == at.to_act { 0 } else { head_start(self) };
        at.powers[partner].points += between(chance, 0..=most) as u16;
        at
    }
}
