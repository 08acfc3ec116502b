//! Checking an export: its chain, its dice, its orders, who gave them, and its result.

use std::collections::HashMap;
use std::io::Read;

use anyhow::{Context, Result, anyhow, bail, ensure};
use privateer_rules::dice::{Committed, Dice, Recorded, Roll, Scripted};
use privateer_rules::{Scenario, Side, State, Title, Turn};
use serde::Deserialize;
use serde_json::Value;

use super::ending::{Conceders, check_ending};
use super::format::{EXPORT_FORMAT, Heading};
use super::read::for_each_step;
use super::seating::Seating;
use crate::record::{Entry, ParticipantId, Revision, Seed, chain_root, link};

const NOT_AN_EXPORT: &str = "This is not an export. Get one with /game export";

/// The parts of an exported step that are checked beyond its hash.
#[derive(Deserialize)]
struct Claimed {
    step: Revision,
    rules_version: u32,
    by: Option<ParticipantId>,
    interaction: String,
    turn: Turn,
    entry: Entry,
    dice: Vec<Roll>,
}

/// What a check of an export found to hold.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub steps: Revision,
    /// How many dice were checked. It is `None` if the game is not over, because its seed is still secret.
    pub dice: Option<usize>,
    pub seed_hash: String,
    pub last_hash: String,
    /// A line for each seat.
    pub players: Vec<String>,
    /// It is `None` if the game is not over.
    pub result: Option<String>,
}

/// Checks an export, which `open` must give afresh each time. An error names the first step at fault.
pub fn verify<R: Read>(open: impl Fn() -> Result<R>) -> Result<Verified> {
    let heading: Heading = serde_json::from_reader(open()?).context(NOT_AN_EXPORT)?;
    ensure!(
        heading.format == EXPORT_FORMAT,
        "This export is in format {}. Upgrade Privateer to check it.",
        heading.format
    );
    let scenario = Title::find(&heading.game)?.load(&heading.scenario)?;
    let seed = heading.seed.as_deref().map(|hex| read_seed(hex, &heading.seed_sha256)).transpose()?;
    let outline = outline(open()?).context(NOT_AN_EXPORT)?;
    let rewound_to = |entry: &Entry| if let Entry::Undo { from, .. } = entry { Some((*from, None)) } else { None };
    let mut checker = Checker {
        scenario: &scenario,
        seed,
        seating: Seating::at_start(scenario.lineup(), &heading, &outline)?,
        undone_orders: outline.iter().filter_map(rewound_to).collect(),
        state: None,
        forfeited: None,
        found: Verified {
            dice: seed.map(|_| 0),
            last_hash: chain_root(&heading.game, &heading.scenario, &heading.seed_sha256),
            seed_hash: heading.seed_sha256.clone(),
            ..Verified::default()
        },
    };
    for_each_step(open()?, |step| {
        checker.found.steps += 1;
        checker.check(step).map_err(|fault| anyhow!("step {}: {fault:#}", checker.found.steps))
    })?;
    let Checker { found, state, seating, .. } = checker;
    ensure!(found.last_hash == heading.last_hash, "step {}: the record stops short of its last hash", found.steps);
    let has_ended = state.context("The record has no steps.")?.status().outcome().is_some() || seed.is_some();
    ensure!(found.result.is_some() || !has_ended, "step {}: the record stops short of the game's end", found.steps);
    ensure!(seed.is_some() || found.result.is_none(), "The game is over, yet the export has no seed. Export it again.");
    Ok(Verified { players: seating.lines(), ..found })
}

fn read_seed(hex: &str, commitment: &str) -> Result<Seed> {
    let seed = hex::decode(hex).ok().and_then(|bytes| bytes.try_into().ok()).map(Seed);
    seed.filter(|seed| seed.hash() == commitment).context("The seed does not match the hash posted at the start.")
}

/// The undos and changes of seat, which must be known before the steps that they refer to are checked.
fn outline(json: impl Read) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Outlined {
        entry: Value,
    }
    let mut entries = Vec::new();
    for_each_step(json, |Outlined { entry }| {
        // An entry that cannot be read is reported later, with its step.
        entries.extend(
            Entry::deserialize(entry).ok().filter(|entry| matches!(entry, Entry::Undo { .. } | Entry::Reseated { .. })),
        );
        Ok(())
    })?;
    Ok(entries)
}

struct Checker<'a> {
    scenario: &'a Scenario,
    seed: Option<Seed>,
    seating: Seating<'a>,
    /// For each step that an undo names, the position before it, once it is known to be an order.
    undone_orders: HashMap<Revision, Option<String>>,
    state: Option<State>,
    forfeited: Option<Side>,
    found: Verified,
}

impl Checker<'_> {
    fn check(&mut self, mut contents: Value) -> Result<()> {
        let hash = contents.as_object_mut().and_then(|contents| contents.remove("hash"));
        let step = Claimed::deserialize(&contents)?;
        ensure!(step.step == self.found.steps, "it is missing, or out of order");
        self.check_dice(&step)?;
        let (events, position) = (contents["events"].to_string(), contents["position"].to_string());
        self.found.last_hash = link(&self.found.last_hash, contents);
        ensure!(hash == Some(self.found.last_hash.clone().into()), "it does not match its hash, so it was altered");
        ensure!(self.found.result.is_none(), "it comes after the game's end");
        self.seating.follow(step.by, &step.entry)?;
        let after = self.replay(&step, &events, &position)?;
        self.check_end(&step)?;
        self.state = Some(after);
        Ok(())
    }

    fn check_dice(&mut self, step: &Claimed) -> Result<()> {
        let (Some(seed), Some(checked)) = (self.seed, &mut self.found.dice) else { return Ok(()) };
        let mut dice = Committed::new(&seed.0, step.step.into(), step.interaction.parse()?);
        for (number, roll) in (1..).zip(&step.dice) {
            ensure!(roll.sides > 0, "die {number} has no sides");
            let face = dice.roll(roll.sides);
            ensure!(face == roll.face, "die {number} shows {}, but the seed gives {face}", roll.face);
        }
        *checked += step.dice.len();
        Ok(())
    }

    /// Checks that a step's events and position follow from the position before it, and gives its position.
    fn replay(&mut self, step: &Claimed, events: &str, position: &str) -> Result<State> {
        let version = step.rules_version;
        let rules = self.scenario.under_rules(version).with_context(|| {
            format!("it is marked with version {version} of the rules, which this Privateer lacks. Upgrade, if the game was played on a later one")
        })?;
        let stored_before = self.state.as_ref().map(State::store);
        let before = || anyhow::Ok(rules.restore(stored_before.as_deref().context("it follows no step")?)?);
        let mut dice = Recorded::new(Scripted::new(step.dice.iter().map(|roll| roll.face).collect::<Vec<_>>()));
        let (after, happened) = match &step.entry {
            Entry::Start if stored_before.is_none() => rules.start(&mut dice),
            Entry::Start => bail!("the game starts a second time"),
            Entry::Order { seats, order } => {
                self.undone_orders.entry(step.step).and_modify(|kept| kept.clone_from(&stored_before));
                let played = before()?.apply(*seats, &order.parse()?, &mut dice);
                played.map(|played| (played.after, played.events)).with_context(|| format!("{order} is illegal"))?
            }
            Entry::Undo { from, .. } => {
                let kept = self.undone_orders.get_mut(from).and_then(Option::take);
                (rules.restore(&kept.context("it takes back a step that is no order in force")?)?, Vec::new())
            }
            _ => (before()?, Vec::new()),
        };
        ensure!(step.turn == self.state.as_ref().unwrap_or(&after).turn(), "it is marked with the wrong turn");
        ensure!(dice.rolls == step.dice, "its order rolls other dice than those recorded");
        // These pass through the game's own types, so that a field that a later release adds is not a difference.
        let follows = after.store() == rules.restore(position)?.store()
            && rules.store_events(&happened) == rules.store_events(&rules.restore_events(events)?);
        ensure!(follows, "what it records does not follow from its order and dice");
        Ok(after)
    }

    fn check_end(&mut self, step: &Claimed) -> Result<()> {
        let Some(before) = &self.state else { return Ok(()) };
        match &step.entry {
            Entry::Closed { ending } => {
                let acted = step.by.and_then(|by| self.seating.only_side_of(by));
                self.found.result =
                    Some(check_ending(before, ending, &Conceders { acted, forfeited: self.forfeited })?);
            }
            _ if before.status().outcome().is_some() => bail!("it comes after the rules have ended the game"),
            Entry::TimeOut { seats, forfeits: true, .. } => {
                self.forfeited = seats.first().map(|seat| self.scenario.lineup().seat(seat).side);
            }
            _ => {}
        }
        Ok(())
    }
}
