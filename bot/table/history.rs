//! Looking back over a game. All of it comes from stored positions; nothing is replayed.

use std::ops::RangeInclusive;

use anyhow::Context;
use privateer_rules::text::count;
use privateer_rules::{Event, Order, Seats, Side, SideInfo, State, Turn};

use super::{Answer, Caller, Markdown, Table, Teller, find, load, refuse};
use crate::record::{Game, Revision, Step};
use crate::store::Listing;

/// A started game with all its steps.
pub struct History {
    pub game: Game,
    pub steps: Vec<Step>,
}

/// A position with what led up to it, for a map.
#[derive(Clone)]
pub struct Frame {
    pub state: State,
    pub events: Vec<Event>,
}

impl Game {
    /// The position after some steps, with their events less what was undone.
    pub fn frame(&self, steps: &[Step]) -> Answer<Frame> {
        let state = self.scenario.restore(&steps.last().context("a frame needs a step")?.position)?;
        let mut events = Vec::new();
        for step in steps.iter().filter(|step| !step.undone) {
            events.extend(self.scenario.restore_events(&step.events)?);
        }
        Ok(Frame { state, events })
    }

    /// "Round 3 · Loyalists".
    pub fn turn_name(&self, turn: Turn) -> String {
        format!("Round {} · {}", turn.round, self.scenario.lineup().side(turn.side).name)
    }
}

impl Table {
    pub async fn steps(&self, game: &Game, range: RangeInclusive<Revision>) -> Answer<Vec<Step>> {
        Ok(self.store.read().await?.steps(game.id, range).await?)
    }

    /// The steps that the turn message tells, up to the latest.
    pub async fn recent_steps(&self, game: &Game) -> Answer<Vec<Step>> {
        if game.state.is_none() {
            return refuse("That game has not started, so there is nothing to show. /status lists its seats.");
        }
        self.steps(game, game.standing.shown.map_or(0, |shown| shown.since)..=game.revision).await
    }

    /// The game that the caller names, if they played in it or it is this channel's; else the channel's latest.
    pub async fn history(&self, caller: &Caller) -> Answer<History> {
        let mut db = self.store.read().await?;
        let game = match caller.game {
            Some(id) => Some(load(&mut db, id).await?).filter(|game| game.key_of(caller.user.id).is_some()),
            None => None,
        };
        let game = match game {
            Some(game) => game,
            None => find(&mut db, caller).await?,
        };
        if game.state.is_none() {
            return refuse("That game has not started, so it has no record. Pick an earlier one with game:.");
        }
        Ok(History { steps: db.steps(game.id, 0..=game.revision).await?, game })
    }

    /// The games that a caller could look back on.
    pub async fn listings(&self, caller: &Caller, most: u32) -> Answer<Vec<Listing>> {
        Ok(self.store.read().await?.listings(caller.venue, caller.user.id, most).await?)
    }

    pub async fn map(&self, frame: Frame) -> Answer<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.workers.promptly(move || renderer.map(&frame.state, &frame.events)).await
    }

    /// A map that gives way to those that answer a command.
    pub async fn map_for_post(&self, frame: Frame) -> Answer<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.workers.in_turn(move || renderer.map(&frame.state, &frame.events)).await
    }

    /// The private map that some games show beside a menu.
    pub async fn preview(&self, state: &State, seats: Seats, so_far: &Order) -> Answer<Option<Vec<u8>>> {
        let (renderer, state, so_far) = (self.renderer.clone(), state.clone(), so_far.clone());
        self.workers.promptly(move || renderer.preview(&state, seats.first()?, &so_far)).await
    }

    /// An animated GIF with a frame for each turn.
    pub async fn replay(&self, history: &History, most_bytes: usize) -> Answer<Vec<u8>> {
        let frame = |steps| history.game.frame(steps).map(|frame| (frame.state, frame.events));
        let opening = history.steps.chunks(1).take(1);
        let turns = opening.chain(history.turns()).map(frame).collect::<Answer<Vec<_>>>()?;
        let renderer = self.renderer.clone();
        self.workers.patiently(move || renderer.replay(&turns, most_bytes)).await
    }
}

impl History {
    /// The steps of each turn.
    pub fn turns(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|one, next| one.turn == next.turn)
    }

    /// For each side that rolled, how its dice compare with expectation.
    pub fn luck(&self) -> Answer<Vec<String>> {
        let rolls = self.game.scenario.luck(&self.game.frame(&self.steps)?.events);
        let line = |(side, info): (u8, &SideInfo)| {
            let own: Vec<_> = rolls.iter().filter(|(by, _)| *by == Side(side)).map(|(_, roll)| roll).collect();
            let total =
                |each: fn(f64, f64) -> f64| own.iter().map(|r| each(r.face.into(), r.sides.into())).sum::<f64>();
            let (sum, expected) = (total(|face, _| face), total(|_, sides| (sides + 1.0) / 2.0));
            let deviations = (sum - expected) / total(|_, sides| (sides * sides - 1.0) / 12.0).sqrt();
            let verdict = match deviations {
                2.0.. => "very lucky",
                1.0.. => "a little lucky",
                ..-2.0 => "very unlucky",
                ..-1.0 => "a little unlucky",
                _ => "about par",
            };
            let dice = own.len() as f64;
            let (rolled, mean, par) = (count(own.len() as i64, "roll"), sum / dice, expected / dice);
            (!own.is_empty())
                .then(|| format!("{}: {rolled}, average {mean:.2} against {par:.2}: {verdict}.", info.name))
        };
        Ok((0..).zip(&self.game.scenario.lineup().sides).filter_map(line).collect())
    }

    /// The whole log as a Markdown document.
    pub fn markdown(&self) -> Answer<String> {
        Ok(format!("{}\n{}", self.markdown_heading(), self.markdown_log("##")?))
    }

    pub(super) fn markdown_heading(&self) -> String {
        let teller = Teller { game: &self.game, style: &Markdown };
        let result = self.game.ending().map_or_else(|| "Still being played".to_owned(), |ending| teller.ending(ending));
        format!("# {}\n\n{}\n**{result}.**\n", teller.heading(), bullets(&teller.seating()))
    }

    pub(super) fn markdown_log(&self, heading_mark: &str) -> Answer<String> {
        let teller = Teller { game: &self.game, style: &Markdown };
        let section = |turn: &[Step]| {
            let name = teller.style.text(&self.game.turn_name(turn[0].turn));
            Ok(format!("{heading_mark} {name}\n\n{}", bullets(&teller.steps(turn)?)))
        };
        Ok(self.turns().map(section).collect::<Answer<Vec<_>>>()?.join("\n"))
    }
}

pub(super) fn bullets(lines: &[String]) -> String {
    lines.iter().map(|line| format!("- {line}\n")).collect()
}
