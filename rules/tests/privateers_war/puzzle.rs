//! A small board to set positions on, played with scripted dice.

use privateer_rules::privateers_war::TITLE;
use privateer_rules::{Illegal, Report, Scenario, State, referee};

/// Town, Beach, Fort and Cove touch no edge. Beaches join Bay to Beach and to
/// North, and Cove to South. The battery covers Cove.
const BOARD: &str = r#"
game = "privateers-war"
name = "Puzzle"
rounds = 3
map = """
WNNN112
WTBB112
WTFF442
WSSSSS3
"""
beaches = [["Bay", "Beach"], ["Bay", "North"], ["Cove", "South"]]
"#;

const AREAS: [(char, &str, &str); 10] = [
    ('W', "Woods", "woods"),
    ('N', "North", "open"),
    ('T', "Town", "town"),
    ('B', "Beach", "open"),
    ('F', "Fort", "blockhouse"),
    ('S', "South", "open"),
    ('1', "Bay", "sea"),
    ('2', "Offing", "sea"),
    ('3', "Deep", "sea"),
    ('4', "Cove", "sea"),
];

/// `forces` is `Name: key = value, …; …` for areas and sloops. Unless it gives a sloop, Hero lies in Deep with a
/// crew so large that no test ends by losses.
pub fn text(forces: &str) -> String {
    let given: Vec<_> = forces.split(';').filter_map(|part| part.trim().split_once(':')).collect();
    let sloops = given.iter().filter(|(name, _)| ["Hero", "Swallow"].contains(name));
    let mut sloops: Vec<_> = sloops.map(|(name, keys)| format!("{{ name = '{name}', {keys} }}")).collect();
    if sloops.is_empty() {
        sloops.push("{ name = 'Hero', crew = 40, at = 'Deep' }".to_owned());
    }
    let areas = AREAS.map(|(key, name, terrain)| {
        let keys: String = given.iter().filter(|(area, _)| *area == name).map(|(_, keys)| format!(",{keys}")).collect();
        format!("{key} = {{ name = '{name}', terrain = '{terrain}'{keys} }}\n")
    });
    format!("{BOARD}sloops = [{}]\n[areas]\n{}", sloops.join(", "), areas.concat())
}

pub fn scenario(forces: &str) -> Scenario {
    TITLE.load(&text(forces)).unwrap()
}

#[derive(Clone)]
pub struct Puzzle {
    scenario: Scenario,
    orders: String,
}

/// The Privateers' first turn, with 6 activations.
pub fn privateers(forces: &str) -> Puzzle {
    puzzle(forces).then("activate [6]")
}

/// The Loyalists' first turn, with 6 activations.
pub fn loyalists(forces: &str) -> Puzzle {
    privateers(forces).then("end; activate [6]")
}

pub fn puzzle(forces: &str) -> Puzzle {
    Puzzle { scenario: scenario(forces), orders: String::new() }
}

impl Puzzle {
    fn with(&self, orders: &str) -> Self {
        Self { scenario: self.scenario.clone(), orders: format!("{}\n{}", self.orders, orders.replace(';', "\n")) }
    }

    /// Plays orders, parted by semicolons, that must be legal and roll exactly their dice.
    #[track_caller]
    pub fn then(&self, orders: &str) -> Self {
        let next = self.with(orders);
        next.state();
        next
    }

    #[track_caller]
    pub fn state(&self) -> State {
        referee(&self.scenario, &self.orders).unwrap_or_else(|error| panic!("{error}\n{}", self.orders)).state
    }

    #[track_caller]
    pub fn refusal(&self, order: &str) -> Illegal {
        referee(&self.scenario, &self.with(order).orders).expect_err("the order is refused").illegal
    }

    #[track_caller]
    pub fn refuses(&self, order: &str, rule: u8) -> &Self {
        let refusal = self.refusal(order);
        assert_eq!(refusal.rule, Some(rule), "{refusal}");
        self
    }

    /// Checks all that is at a place, written as "2 privateer, 1 loot".
    #[track_caller]
    pub fn has(&self, place: &str, expected: &str) -> &Self {
        let pieces = self.state().pieces().into_iter().filter(|piece| piece.at == place);
        let found: Vec<_> = pieces.map(|piece| format!("{} {}", piece.count, piece.kind)).collect();
        assert_eq!(found.join(", "), expected, "at {place}");
        self
    }

    #[track_caller]
    pub fn awaits(&self, side: &str) -> &Self {
        assert_eq!(self.report().to_act.as_deref(), Some(side));
        self
    }

    #[track_caller]
    pub fn ends(&self, result: &str) -> &Self {
        assert_eq!((self.report().result.as_deref(), self.report().to_act), (Some(result), None));
        self
    }

    pub fn report(&self) -> Report {
        Report::of(&self.state())
    }

    /// The legal values of `to:` for a verb.
    pub fn goals(&self, verb: &str) -> Vec<String> {
        let state = self.state();
        state.complete(state.status().waiting(), &verb.parse().unwrap(), "to").into_iter().map(|to| to.value).collect()
    }
}
