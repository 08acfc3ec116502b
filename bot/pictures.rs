//! Drawing maps, replays and charts on the worker pools.

use std::sync::Arc;

use privateer_render::{Chart, Renderer};
use privateer_rules::{Order, Panel, Seats, State};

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
        self.services.workers.run_interactive(move || draw_map(&renderer, &frame)).await
    }

    /// Draws a map for a post. It waits while maps that answer a command are drawn.
    pub async fn map_for_post(&self, frame: Frame) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_for_post(move || draw_map(&renderer, &frame)).await
    }

    /// Draws one of a scenario's closer views.
    pub async fn view(&self, frame: Frame, name: &'static str) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_interactive(move || renderer.view(&frame.state, &frame.events, name)).await
    }

    /// Draws the picture of a page of the order panel.
    pub async fn choices(&self, state: &State, panel: &Panel) -> Result<Vec<u8>> {
        self.services.workers.run_interactive(self.drawing_of_choices(state, panel)).await
    }

    /// Draws the picture of the offers on a turn message.
    pub async fn choices_for_post(&self, state: &State, panel: &Panel) -> Result<Vec<u8>> {
        self.services.workers.run_for_post(self.drawing_of_choices(state, panel)).await
    }

    fn drawing_of_choices(&self, state: &State, panel: &Panel) -> impl FnOnce() -> Vec<u8> + use<> {
        let (renderer, state, panel) = (self.renderer.clone(), state.clone(), panel.clone());
        move || renderer.choices(&state, &panel)
    }

    /// Draws the map that some games show beside a menu of the first release's buttons.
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

fn draw_map(renderer: &Renderer, frame: &Frame) -> Vec<u8> {
    renderer.map_with_players(&frame.state, &frame.events, &frame.players)
}
