//! Drawing maps, replays and charts on the worker pools.

use std::sync::Arc;

use privateer_render::{Chart, Renderer};
use privateer_rules::{Order, Seats, State};

use crate::error::Result;
use crate::history::{Frame, History};
use crate::services::Services;

#[derive(Clone)]
pub struct Pictures {
    services: Arc<Services>,
    renderer: Arc<Renderer>,
}

impl Pictures {
    pub fn new(services: Arc<Services>) -> Self {
        Self { services, renderer: Arc::default() }
    }

    pub async fn map(&self, frame: Frame) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_interactive(move || renderer.map(&frame.state, &frame.events)).await
    }

    /// Draws a map for a post. It waits while maps that answer a command are drawn.
    pub async fn map_for_post(&self, frame: Frame) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_for_post(move || renderer.map(&frame.state, &frame.events)).await
    }

    /// Draws the map that some games show beside a menu.
    pub async fn preview(&self, state: &State, seats: Seats, so_far: &Order) -> Result<Option<Vec<u8>>> {
        let (renderer, state, so_far) = (self.renderer.clone(), state.clone(), so_far.clone());
        self.services.workers.run_interactive(move || renderer.preview(&state, seats.first()?, &so_far)).await
    }

    /// Draws an animated GIF with a frame for each turn.
    pub async fn replay(&self, history: &History, max_bytes: usize) -> Result<Vec<u8>> {
        let frame = |steps| Frame::after(&history.game, steps).map(|frame| (frame.state, frame.events));
        let opening = history.steps.chunks(1).take(1);
        let turns = opening.chain(history.turns()).map(frame).collect::<Result<Vec<_>>>()?;
        let renderer = self.renderer.clone();
        self.services.workers.run_background(move || renderer.replay(&turns, max_bytes)).await
    }

    pub async fn chart(&self, chart: Chart) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_interactive(move || renderer.chart(&chart)).await
    }
}
