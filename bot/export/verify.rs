//! Checking an export.

use anyhow::{Context, Result, anyhow, bail, ensure};
use privateer_rules::dice::{Committed, Dice, Recorded, Roll, Scripted};
use privateer_rules::{Scenario, Title};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::format::Export;
use crate::record::{Entry, FORMAT, Revision, Seed, chain_root, link};

/// The parts of an exported step that are checked beyond its hash.
#[derive(Deserialize)]
struct Claimed {
    step: Revision,
    rules_version: u32,
    interaction: String,
    entry: Entry,
    dice: Vec<Roll>,
    events: Value,
    position: Value,
}

/// What a check of an export found to hold.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub steps: usize,
    /// How many dice were checked. It is `None` if the game is not over, because its seed is still secret.
    pub dice: Option<usize>,
    pub seed_hash: String,
    pub last_hash: String,
}

/// Checks an export's chain, its dice and its orders. An error names the first step at fault.
pub fn verify(json: &str) -> Result<Verified> {
    let export: Export = serde_json::from_str(json).context("This is not an export. Get one with /game export")?;
    ensure!(export.format == FORMAT, "This export is in format {}. Upgrade Privateer to check it.", export.format);
    let scenario = Title::find(&export.game)?.load(&export.scenario)?;
    let seed = export.seed.as_deref().map(|hex| read_seed(hex, &export.seed_sha256)).transpose()?;
    let mut verified = Verified {
        dice: seed.map(|_| 0),
        last_hash: chain_root(&export.game, &export.scenario, &export.seed_sha256),
        seed_hash: export.seed_sha256,
        ..Verified::default()
    };
    let mut earlier = Vec::new();
    for contents in export.steps {
        let number = earlier.len() + 1;
        let step = check_step(&scenario, seed, contents, &earlier, &mut verified);
        earlier.push(step.map_err(|fault| anyhow!("step {number}: {fault:#}"))?);
    }
    verified.steps = earlier.len();
    ensure!(verified.last_hash == export.last_hash, "step {}: the record stops short of its last hash", earlier.len());
    let is_over = matches!(earlier.last(), Some(Claimed { entry: Entry::Closed { .. }, .. }));
    ensure!(seed.is_some() || !is_over, "The game is over, yet the export has no seed. Export it again.");
    Ok(verified)
}

fn read_seed(hex: &str, commitment: &str) -> Result<Seed> {
    let seed = hex::decode(hex).ok().and_then(|bytes| bytes.try_into().ok()).map(Seed);
    seed.filter(|seed| seed.hash() == commitment).context("The seed does not match the hash posted at the start.")
}

fn check_step(
    scenario: &Scenario,
    seed: Option<Seed>,
    mut contents: Map<String, Value>,
    earlier: &[Claimed],
    verified: &mut Verified,
) -> Result<Claimed> {
    let hash = contents.remove("hash");
    let step: Claimed = serde_json::from_value(contents.clone().into())?;
    ensure!(step.step as usize == earlier.len() + 1, "it is missing, or out of order");
    if let (Some(seed), Some(checked)) = (seed, &mut verified.dice) {
        let mut dice = Committed::new(&seed.0, step.step.into(), step.interaction.parse()?);
        for (number, roll) in (1..).zip(&step.dice) {
            ensure!(roll.sides > 0, "die {number} has no sides");
            let face = dice.roll(roll.sides);
            ensure!(face == roll.face, "die {number} shows {}, but the seed gives {face}", roll.face);
        }
        *checked += step.dice.len();
    }
    verified.last_hash = link(&verified.last_hash, contents.into());
    ensure!(hash == Some(verified.last_hash.clone().into()), "it does not match its hash, so it was altered");
    let Some(rules) = scenario.under_rules(step.rules_version) else {
        bail!(
            "it is marked with version {} of the rules, which this Privateer does not know. If the game was played on a later one, upgrade",
            step.rules_version
        );
    };
    replay(&rules, &step, earlier)?;
    Ok(step)
}

/// Checks that a step's position and events follow from the position before it.
fn replay(scenario: &Scenario, step: &Claimed, earlier: &[Claimed]) -> Result<()> {
    let state_after = |step: Option<&Claimed>| -> Result<_> {
        Ok(scenario.restore(&step.context("it follows no step")?.position.to_string())?)
    };
    let mut dice = Recorded::new(Scripted::new(step.dice.iter().map(|roll| roll.face).collect::<Vec<_>>()));
    let (state, events) = match &step.entry {
        Entry::Start if earlier.is_empty() => scenario.start(&mut dice),
        Entry::Start => bail!("the game starts a second time"),
        Entry::Order { seats, order } => {
            let played = state_after(earlier.last())?.apply(*seats, &order.parse()?, &mut dice);
            played.map(|played| (played.after, played.events)).with_context(|| format!("{order} is illegal"))?
        }
        Entry::Undo { from, .. } => (state_after(earlier.iter().find(|step| step.step + 1 == *from))?, Vec::new()),
        _ => (state_after(earlier.last())?, Vec::new()),
    };
    ensure!(dice.rolls == step.dice, "its order rolls other dice than those recorded");
    // These pass through the game's own types, so that a field that a later release adds is not a difference.
    let claimed_events = scenario.store_events(&scenario.restore_events(&step.events.to_string())?);
    let follows = state.store() == state_after(Some(step))?.store() && scenario.store_events(&events) == claimed_events;
    ensure!(follows, "what it records does not follow from its order and dice");
    Ok(())
}
