//! Drawing maps, replays and charts on the worker pools.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use futures_util::future::try_join_all;
use lru::LruCache;
use privateer_render::{Board, Chart, Renderer};
use privateer_rules::{Order, Panel, Review, Scenario, Seats, State};
use tokio::sync::OnceCell;

use crate::error::Result;
use crate::history::Frame;
use crate::load::load_game;
use crate::lock::lock;
use crate::services::Services;

/// The renderer keeps about this many boards.
const BOARDS_KEPT: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// The ids of a title and of one of its scenarios.
type BuiltInId = (&'static str, &'static str);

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
    /// Each is set once its board has been drawn. Without that, every thread would draw the same ones after a restart.
    drawn_built_in: Arc<Mutex<HashMap<BuiltInId, Arc<OnceCell<()>>>>>,
    hasher: RandomState,
}

impl Pictures {
    pub fn new(services: Arc<Services>) -> Self {
        let drawn = Arc::new(Mutex::new(LruCache::new(BOARDS_KEPT)));
        Self { services, renderer: Arc::default(), drawn, drawn_built_in: Arc::default(), hasher: RandomState::new() }
    }

    /// Draws a built-in board of each title that is being played, so that the first taps after a restart need not wait for that.
    pub async fn prepare_boards(&self) -> Result<()> {
        let games = self.services.store.read().await?.newest_of_each_title().await?;
        let prepare = async |game| {
            let game = load_game(&mut self.services.store.read().await?, game).await?;
            self.prepare_if_built_in(&Frame::opening(&game.scenario).state).await
        };
        try_join_all(games.into_iter().map(prepare)).await?;
        Ok(())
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
        self.in_bulk(draw).await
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

    /// A board's first picture costs many times what its later ones do, so that of a member's own is drawn on a thread
    /// apart.
    async fn draw<T: Send + 'static>(
        &self,
        purpose: Purpose,
        state: State,
        draw: impl FnOnce(&Renderer, &State) -> T + Send + 'static,
    ) -> Result<T> {
        let is_built_in = self.prepare_if_built_in(&state).await?;
        let own_board = (!is_built_in).then(|| self.hasher.hash_one(state.scenario().text()));
        let (renderer, workers) = (self.renderer.clone(), &self.services.workers);
        let work = move || draw(&renderer, &state);
        match (own_board.filter(|board| lock(&self.drawn).get(board).is_none()), purpose) {
            (Some(new_board), _) => {
                let picture = workers.run_for_board(work).await;
                lock(&self.drawn).put(new_board, ());
                picture
            }
            (None, Purpose::Answer) => workers.run_interactive(work).await,
            (None, Purpose::Post) => workers.run_for_post(work).await,
        }
    }

    /// Sees that a built-in board has been drawn, and says whether the position is on one.
    async fn prepare_if_built_in(&self, state: &State) -> Result<bool> {
        let (title, text) = (state.scenario().title(), state.scenario().text());
        let Some(built_in) = title.scenarios.iter().find(|built_in| built_in.text == text) else { return Ok(false) };
        let drawn = lock(&self.drawn_built_in).entry((title.id, built_in.id)).or_default().clone();
        let draw = || {
            let (renderer, state) = (self.renderer.clone(), state.clone());
            // Even for a post it is drawn as an answer is, since answers may be waiting for it.
            self.services.workers.run_interactive(move || drop(renderer.map(&state, &[])))
        };
        drawn.get_or_try_init(draw).await?;
        Ok(true)
    }
}
