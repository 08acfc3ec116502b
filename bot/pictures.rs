//! Drawing maps, replays and charts on the worker pools.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use lru::LruCache;
use privateer_render::{Board, Chart, Renderer};
use privateer_rules::{Order, Panel, Review, Scenario, Seats, State};

use crate::error::Result;
use crate::history::Frame;
use crate::lock::lock;
use crate::services::Services;

/// The renderer keeps about this many boards.
const BOARDS_KEPT: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// Who waits for a picture.
#[derive(Clone, Copy)]
enum Purpose {
    Answer,
    /// It waits while pictures that answer a command are drawn.
    Post,
}

#[derive(Clone)]
pub struct Pictures {
    services: Arc<Services>,
    renderer: Arc<Renderer>,
    /// The hashes of the members' own scenarios that were drawn lately.
    drawn: Arc<Mutex<LruCache<u64, ()>>>,
    /// The ids of the built-in scenarios that have been drawn.
    drawn_built_in: Arc<Mutex<HashSet<(&'static str, &'static str)>>>,
    /// Held while a built-in board is first drawn. Without it, every thread would draw the same ones after a restart.
    first_drawing: Arc<tokio::sync::Mutex<()>>,
    hasher: RandomState,
}

impl Pictures {
    pub fn new(services: Arc<Services>) -> Self {
        let drawn = Arc::new(Mutex::new(LruCache::new(BOARDS_KEPT)));
        Self {
            services,
            renderer: Arc::default(),
            drawn,
            drawn_built_in: Arc::default(),
            first_drawing: Arc::default(),
            hasher: RandomState::new(),
        }
    }

    pub async fn map(&self, frame: Frame) -> Result<Vec<u8>> {
        self.draw_map(Purpose::Answer, frame).await
    }

    pub async fn map_for_post(&self, frame: Frame) -> Result<Vec<u8>> {
        self.draw_map(Purpose::Post, frame).await
    }

    /// Draws one of a scenario's closer views.
    pub async fn view(&self, Frame { state, events, .. }: Frame, name: &'static str) -> Result<Vec<u8>> {
        self.draw(Purpose::Answer, state, move |renderer, state| renderer.view(state, &events, name)).await
    }

    /// Draws the picture of a page of the order panel.
    pub async fn choices(&self, state: &State, panel: &Panel) -> Result<Vec<u8>> {
        self.draw_choices(Purpose::Answer, state, panel.clone()).await
    }

    /// Draws the picture of the offers on a turn message.
    pub async fn choices_for_post(&self, state: &State, panel: &Panel) -> Result<Vec<u8>> {
        self.draw_choices(Purpose::Post, state, panel.clone()).await
    }

    /// Draws a position that is not the game's, with a band that says so.
    pub async fn marked(&self, state: &State, panel: Option<Panel>, words: &'static str) -> Result<Vec<u8>> {
        self.draw(Purpose::Answer, state.clone(), move |renderer, state| renderer.marked(state, panel.as_ref(), words))
            .await
    }

    /// Draws a map that takes taps, and has `finish` make what it needs of it on the same worker.
    pub async fn board<T: Send + 'static>(
        &self,
        Frame { state, events, players }: Frame,
        panel: Option<Panel>,
        finish: impl FnOnce(&State, Board) -> T + Send + 'static,
    ) -> Result<T> {
        let draw = move |renderer: &Renderer, state: &State| {
            finish(state, renderer.board(state, &events, &players, panel.as_ref()))
        };
        self.draw(Purpose::Answer, state, draw).await
    }

    /// Draws the map that some games show beside a menu of the first release's buttons.
    pub async fn preview(&self, state: &State, seats: Seats, so_far: &Order) -> Result<Option<Vec<u8>>> {
        let so_far = so_far.clone();
        self.draw(Purpose::Answer, state.clone(), move |renderer, state| {
            renderer.preview(state, seats.first()?, &so_far)
        })
        .await
    }

    /// Draws a board that may never be played, and so keeps nothing of it.
    pub async fn opening(&self, Frame { state, events, players }: Frame) -> Result<Vec<u8>> {
        let draw = move || Renderer::default().map_with_players(&state, &events, &players);
        self.services.workers.run_for_board(draw).await
    }

    /// Draws a map that nobody's turn waits for.
    pub async fn map_in_bulk(&self, Frame { state, events, players }: Frame) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.in_bulk(move || renderer.map_with_players(&state, &events, &players)).await
    }

    pub async fn in_bulk(&self, draw: impl FnOnce() -> Vec<u8> + Send + 'static) -> Result<Vec<u8>> {
        self.services.workers.run_bulk(draw).await
    }

    /// Draws an animated GIF.
    pub async fn replay(&self, frames: Vec<Frame>, max_bytes: usize) -> Result<Vec<u8>> {
        let turns: Vec<_> = frames.into_iter().map(|frame| (frame.state, frame.events)).collect();
        let renderer = self.renderer.clone();
        self.services.workers.run_bulk(move || renderer.replay(&turns, max_bytes)).await
    }

    pub async fn chances(&self, scenario: &Scenario, review: &Review) -> Result<Vec<u8>> {
        let (renderer, scenario, review) = (self.renderer.clone(), scenario.clone(), review.clone());
        self.services.workers.run_interactive(move || renderer.chances(&scenario, &review)).await
    }

    pub async fn chart(&self, chart: Chart) -> Result<Vec<u8>> {
        let renderer = self.renderer.clone();
        self.services.workers.run_interactive(move || renderer.chart(&chart)).await
    }

    async fn draw_map(&self, purpose: Purpose, Frame { state, events, players }: Frame) -> Result<Vec<u8>> {
        self.draw(purpose, state, move |renderer, state| renderer.map_with_players(state, &events, &players)).await
    }

    async fn draw_choices(&self, purpose: Purpose, state: &State, panel: Panel) -> Result<Vec<u8>> {
        self.draw(purpose, state.clone(), move |renderer, state| renderer.choices(state, &panel)).await
    }

    /// A board's first picture costs many times what its later ones do, so those of built-in boards are drawn one at a
    /// time, and that of a member's own on a thread apart.
    async fn draw<T: Send + 'static>(
        &self,
        purpose: Purpose,
        state: State,
        draw: impl FnOnce(&Renderer, &State) -> T + Send + 'static,
    ) -> Result<T> {
        let (scenario, workers, renderer) = (state.scenario().clone(), &self.services.workers, self.renderer.clone());
        let work = move || draw(&renderer, &state);
        match scenario.title().scenarios.iter().find(|built_in| built_in.text == scenario.text()) {
            Some(built_in) => {
                let id = (scenario.title().id, built_in.id);
                let is_new = || !lock(&self.drawn_built_in).contains(&id);
                if is_new()
                    && let _turn = self.first_drawing.lock().await
                    && is_new()
                {
                    // Even a post's is drawn as an answer is, since answers may be waiting for it.
                    let picture = workers.run_interactive(work).await;
                    lock(&self.drawn_built_in).insert(id);
                    return picture;
                }
            }
            None => {
                let board = self.hasher.hash_one(scenario.text());
                if lock(&self.drawn).get(&board).is_none() {
                    let picture = workers.run_for_board(work).await;
                    lock(&self.drawn).put(board, ());
                    return picture;
                }
            }
        }
        match purpose {
            Purpose::Answer => workers.run_interactive(work).await,
            Purpose::Post => workers.run_for_post(work).await,
        }
    }
}
