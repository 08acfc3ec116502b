//! Working out what a player is offered. It runs on the workers, as a large board has many orders.

use privateer_rules::{Attack, Offer, Order, Panel, Seat, Seats, State, Verb, View};

use super::handle::OrderPanel;
use super::orders::OfferId;
use crate::error::Result;
use crate::record::{Game, UserId};

/// Which page a player wants.
#[derive(Clone, Copy)]
pub enum Place {
    At(View),
    /// The one that follows an order from this page, or else the first.
    After(Option<View>),
}

pub enum Page {
    Choice {
        panel: Box<Panel>,
        has_journeys: bool,
    },
    /// An order that needs no decision comes first. It has this verb, unless it is a forced move with options.
    Automatic(Option<&'static Verb>),
}

/// The orders that a turn message offers by itself.
#[derive(Default)]
pub struct QuickOffers {
    pub offers: Vec<Offer>,
    /// The page whose picture has them numbered, if they are all one piece's.
    pub panel: Option<Panel>,
}

impl OrderPanel {
    pub async fn page(&self, state: &State, seats: Seats, place: Place) -> Result<Option<Page>> {
        let state = state.clone();
        let work_out = move || {
            if state.automatic(seats).is_some() {
                return Some(Page::Automatic(automatic_verb(&state, seats)));
            }
            let panel = match place {
                Place::At(view) => state.panel(seats, Some(view)),
                Place::After(last) => state.next_panel(seats, last),
            };
            let panel = Box::new(panel?);
            let has_journeys = state.is_turn_of(seats) && !state.journeys(panel.view).is_empty();
            Some(Page::Choice { panel, has_journeys })
        };
        self.services.workers.run_interactive(work_out).await
    }

    pub async fn quick_offers(&self, state: &State) -> Result<QuickOffers> {
        let state = state.clone();
        let work_out = move || {
            let offers = state.quick_offers();
            let panel = offers.first().and_then(|first| state.panel(first.seats, None));
            QuickOffers { offers, panel: panel.filter(|panel| panel.other_actors.is_empty()) }
        };
        self.services.workers.run_for_post(work_out).await
    }

    /// The offer of one legal order, such as a hint's.
    pub async fn offer_of(
        &self,
        game: &Game,
        user: UserId,
        seat: Seat,
        order: &Order,
    ) -> Result<Option<(OfferId, Offer)>> {
        let (state, seats) = game.turn_of(user)?;
        let (state, order, revision) = (state.clone(), order.clone(), game.revision);
        let found = self.services.workers.run_interactive(move || state.page_with(seats, seat, &order)).await?;
        Ok(found.map(|(view, offer)| (OfferId { revision, view: Some(view), key: offer.key() }, offer)))
    }

    /// The attacks that any side could make as things stand.
    pub async fn attacks_of_all(&self, state: &State) -> Result<Vec<Attack>> {
        let state = state.clone();
        self.services.workers.run_interactive(move || state.attacks()).await
    }
}

/// The verb of the order that opening the panel would give, if its name says all that it does.
pub fn automatic_verb(state: &State, seats: Seats) -> Option<&'static Verb> {
    let (_, order) = state.automatic(seats).filter(|(_, order)| order.options().next().is_none())?;
    state.scenario().title().verb(order.verb()).ok()
}

/// What the seats must decide. Seats with the same prompt share a line.
pub fn prompt_lines(state: &State, seats: Seats) -> Vec<String> {
    let mut lines: Vec<_> = seats.iter().map(|seat| state.prompt(seat)).collect();
    lines.dedup();
    lines
}
