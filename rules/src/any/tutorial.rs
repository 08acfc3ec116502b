//! A guided first game: set positions that each teach one idea. `docs/reviews.md` has the format of its file.

use serde::Deserialize;

use super::offer::Offer;
use super::opaque::Event;
use super::panel::{Panel, Pick};
use super::referee::{Refereed, referee};
use super::state::State;
use super::title::Title;
use crate::game::dice::Scripted;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// A scenario of its own, for the steps that name no built-in one.
    board: Option<String>,
    ending: String,
    step: Vec<FileStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileStep {
    title: String,
    scenario: Option<String>,
    #[serde(default)]
    continues: bool,
    #[serde(default)]
    orders: String,
    piece: Option<String>,
    say: String,
    #[serde(default)]
    choice: Vec<FileChoice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileChoice {
    pick: String,
    #[serde(default)]
    right: bool,
    #[serde(default)]
    dice: Vec<u8>,
    say: String,
}

pub struct Tutorial {
    pub steps: Vec<TutorialStep>,
    /// What is said once every step is done.
    pub ending: String,
}

pub struct TutorialStep {
    pub title: String,
    pub say: String,
    pub state: State,
    /// The real panel's page, cut down to the choices. Its picks and then its passes are `choices` in order.
    pub panel: Panel,
    pub choices: Vec<TutorialChoice>,
}

pub struct TutorialChoice {
    pub offer: Offer,
    pub say: String,
    /// What comes of it, if it is right. A wrong one is explained, and not played.
    pub result: Option<(State, Vec<Event>)>,
}

impl Title {
    /// It plays every step, so it takes some milliseconds.
    #[doc(hidden)]
    pub fn tutorial(&'static self) -> Tutorial {
        Tutorial::read(self, self.tutorial).expect("the built-in guided games are tested")
    }
}

impl Tutorial {
    /// An error names the step at fault, and what could stand there.
    pub fn read(title: &'static Title, text: &str) -> Result<Self, String> {
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        let mut steps: Vec<TutorialStep> = Vec::new();
        for step in &file.step {
            let state = position(title, &file, step, steps.last());
            let read = state.and_then(|state| read_step(step, state));
            steps.push(read.map_err(|fault| format!("step “{}”: {fault}", step.title))?);
        }
        Ok(Self { steps, ending: file.ending })
    }
}

fn position(title: &'static Title, file: &File, step: &FileStep, last: Option<&TutorialStep>) -> Result<State, String> {
    let played = match (step.continues, &step.scenario, &file.board) {
        (true, ..) => {
            let reached = last.and_then(|last| last.choices.iter().find_map(|choice| choice.result.clone()));
            let (state, events) = reached.ok_or("there is no step before it to continue")?;
            Refereed { state, events, latest_turn: 0 }.play_on(&step.orders)
        }
        (_, Some(id), _) => referee(&title.built_in(id).map_err(|illegal| illegal.reason)?, &step.orders),
        (_, _, Some(board)) => referee(&title.load(board).map_err(|error| error.to_string())?, &step.orders),
        _ => referee(&title.default_scenario(), &step.orders),
    };
    Ok(played.map_err(|error| error.to_string())?.state)
}

fn read_step(step: &FileStep, state: State) -> Result<TutorialStep, String> {
    let seats = state.status().waiting();
    let first = state.panel(seats, None).ok_or("the game is over")?;
    let others = first.other_actors.iter().filter_map(|link| state.panel(seats, Some(link.view)));
    let pages: Vec<_> = [first.clone()].into_iter().chain(others).collect();
    let is_meant = |page: &&Panel| step.piece.as_ref().is_none_or(|piece| page.name.starts_with(piece));
    let page = pages.iter().find(is_meant).ok_or_else(|| format!("no such piece. {}", on_offer(&pages)))?;
    let (mut picks, mut passes) = (Vec::new(), Vec::new());
    for choice in &step.choice {
        let offer = page
            .offers()
            .find(|offer| offer.label == choice.pick && !page.shortcuts.iter().any(|it| it.key() == offer.key()));
        let offer = offer.ok_or_else(|| format!("“{}” is not offered. {}", choice.pick, on_offer(&pages)))?.clone();
        let result = choice.right.then(|| play(&state, &offer, &choice.dice)).transpose()?;
        let list = if page.passes.iter().any(|pass| pass.key() == offer.key()) { &mut passes } else { &mut picks };
        list.push(TutorialChoice { offer, say: choice.say.clone(), result });
    }
    if step.choice.iter().all(|choice| !choice.right) {
        return Err(format!("no choice is right. {}", on_offer(&pages)));
    }
    let mut panel = page.clone().with_only(picks.iter().map(|choice| Pick::Give(choice.offer.clone())).collect());
    panel.passes = passes.iter().map(|choice| choice.offer.clone()).collect();
    picks.append(&mut passes);
    Ok(TutorialStep { title: step.title.clone(), say: step.say.clone(), state, panel, choices: picks })
}

fn play(state: &State, offer: &Offer, faces: &[u8]) -> Result<(State, Vec<Event>), String> {
    let mut dice = Scripted::new(faces);
    let steps = state.apply_offered(offer.seats, &offer.orders, &mut dice).map_err(|illegal| illegal.reason)?;
    dice.finish().map_err(|mismatch| format!("“{}”: {mismatch}", offer.label))?;
    let after = steps.last().map_or(state, |step| &step.after).clone();
    Ok((after, steps.into_iter().flat_map(|step| step.events).collect()))
}

fn on_offer(pages: &[Panel]) -> String {
    let lines = |page: &Panel| {
        let own = page.offers().filter(|offer| page.shortcuts.iter().all(|it| it.key() != offer.key()));
        let orders = |offer: &Offer| offer.orders.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
        let offers: String =
            own.map(|offer| format!("\n  {} | {} | {}", offer.label, offer.detail, orders(offer))).collect();
        format!("\n{}:{offers}", page.name)
    };
    format!("The panel has:{}", pages.iter().map(lines).collect::<String>())
}
