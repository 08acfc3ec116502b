//! Any game behind one object-safe trait, for [`crate::Scenario`] and [`crate::State`] to call.

use std::sync::Arc;

use super::offer::AnyOffering;
use super::opaque::{Erased, Event, Opaque, typed};
use super::plan::AnyPlanning;
use super::reactions::AnyReacting;
use super::resolve::resolve;
use super::review::AnyJudging;
use crate::computer::{Level, Playout, Rated, Strategy, rate};
use crate::errors::{Illegal, ScenarioError};
use crate::game::dice::{Dice, Roll, Seeded};
use crate::game::{
    Line, Lineup, Listing, Narration, Odds, Order, Piece, Planning, Reacting, Seat, Side, Silent, Status, Turn, Weight,
};

/// All that a game must implement to be listed.
pub(crate) trait Playable: Planning + Reacting + Narration + Strategy {}

impl<G: Planning + Reacting + Narration + Strategy> Playable for G {}

pub(crate) fn load<G: Playable>(text: &str) -> Result<Arc<dyn AnyGame>, ScenarioError> {
    Ok(Arc::new(Erased(G::from_toml(text)?)))
}

pub(crate) struct Applied {
    pub order: Order,
    pub position: Arc<Opaque>,
    pub events: Vec<Event>,
}

pub(crate) trait AnyGame: AnyJudging + AnyOffering + AnyPlanning + AnyReacting + Send + Sync {
    fn game(&self) -> &Opaque;
    fn name(&self) -> &str;
    fn lineup(&self) -> &Lineup;
    fn warnings(&self) -> Vec<String>;
    fn under_earlier_rules(&self, version: u32) -> Option<Arc<dyn AnyGame>>;
    fn start(&self, dice: &mut dyn Dice) -> (Arc<Opaque>, Vec<Event>);
    fn status(&self, at: &Opaque) -> Status;
    fn turn(&self, at: &Opaque) -> Turn;
    fn awaits_reaction(&self, at: &Opaque) -> bool;
    fn legal(&self, at: &Opaque, seat: Seat) -> Vec<Order>;
    fn intentions(&self, at: &Opaque, seat: Seat, so_far: &Order) -> Vec<(String, Order)>;
    fn seat_named(&self, order: &Order) -> Option<Seat>;
    fn apply(&self, at: &Opaque, seat: Seat, order: &Order, dice: &mut dyn Dice) -> Result<Applied, Illegal>;

    fn choose(&self, at: &Opaque, seat: Seat, level: Level, seed: u64) -> Option<Order>;
    fn rate(&self, at: &Opaque, seat: Seat, seed: u64) -> Vec<Rated<Order>>;
    fn odds(&self, at: &Opaque, seat: Seat, order: &Order) -> Result<Option<Odds>, Illegal>;
    fn evaluate(&self, at: &Opaque, side: Side) -> f32;
    fn play_out(&self, players: &[Level], seed: u64) -> Playout;

    fn reactions(&self) -> Option<&'static str>;
    fn narrate(&self, event: &Event) -> Option<String>;
    fn weight(&self, event: &Event) -> Weight;
    fn briefing(&self, at: &Opaque, seat: Seat, recent: &[Event]) -> Vec<Line>;
    fn luck(&self, event: &Event) -> Vec<(Side, Roll)>;
    fn prompt(&self, at: &Opaque, seat: Seat) -> String;
    fn score_line(&self, at: &Opaque) -> String;
    fn listings(&self, at: &Opaque) -> Vec<Listing>;
    fn summarise(&self, at: &Opaque) -> String;
    fn pieces(&self, at: &Opaque) -> Vec<Piece>;
    fn label(&self, at: &Opaque, seat: Seat, order: &Order, option: &str) -> Option<String>;

    fn store_position(&self, at: &Opaque) -> serde_json::Result<String>;
    fn restore_position(&self, json: &str) -> serde_json::Result<Arc<Opaque>>;
    fn store_events(&self, events: &[Event]) -> serde_json::Result<String>;
    fn restore_events(&self, json: &str) -> serde_json::Result<Vec<Event>>;
}

fn erase<E: Send + Sync + 'static>(events: Vec<E>) -> Vec<Event> {
    events.into_iter().map(|event| Event(Arc::new(event))).collect()
}

impl<G: Playable> AnyGame for Erased<G> {
    fn game(&self) -> &Opaque {
        &self.0
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn lineup(&self) -> &Lineup {
        self.0.lineup()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    fn under_earlier_rules(&self, version: u32) -> Option<Arc<dyn AnyGame>> {
        Some(Arc::new(Erased(self.0.under_earlier_rules(version)?)))
    }

    fn start(&self, mut dice: &mut dyn Dice) -> (Arc<Opaque>, Vec<Event>) {
        let mut events = Vec::new();
        (Arc::new(self.0.start(&mut dice, &mut events)), erase(events))
    }

    fn status(&self, at: &Opaque) -> Status {
        self.0.status(typed(at))
    }

    fn turn(&self, at: &Opaque) -> Turn {
        self.0.turn(typed(at))
    }

    fn awaits_reaction(&self, at: &Opaque) -> bool {
        self.0.awaits_reaction(typed(at))
    }

    fn legal(&self, at: &Opaque, seat: Seat) -> Vec<Order> {
        let mut actions = Vec::new();
        self.0.legal(typed(at), seat, &mut actions);
        actions.into_iter().map(|action| self.0.write(typed(at), action)).collect()
    }

    fn intentions(&self, at: &Opaque, seat: Seat, so_far: &Order) -> Vec<(String, Order)> {
        let intentions = self.0.intentions(typed(at), seat, so_far);
        intentions.into_iter().map(|(label, action)| (label, self.0.write(typed(at), action))).collect()
    }

    fn seat_named(&self, order: &Order) -> Option<Seat> {
        self.0.seat_named(order)
    }

    fn apply(&self, at: &Opaque, seat: Seat, order: &Order, mut dice: &mut dyn Dice) -> Result<Applied, Illegal> {
        let before: &G::Position = typed(at);
        let action = resolve(&self.0, before, seat, order)?;
        let (mut after, mut events) = (before.clone(), Vec::new());
        self.0.apply(&mut after, seat, action, &mut dice, &mut events)?;
        Ok(Applied { order: self.0.write(before, action), position: Arc::new(after), events: erase(events) })
    }

    fn choose(&self, at: &Opaque, seat: Seat, level: Level, seed: u64) -> Option<Order> {
        level.choose(&self.0, typed(at), seat, seed).map(|action| self.0.write(typed(at), action))
    }

    fn rate(&self, at: &Opaque, seat: Seat, seed: u64) -> Vec<Rated<Order>> {
        let written = |rated: Rated<G::Action>| rated.map(|action| self.0.write(typed(at), action));
        rate(&self.0, typed(at), seat, seed).into_iter().map(written).collect()
    }

    fn odds(&self, at: &Opaque, seat: Seat, order: &Order) -> Result<Option<Odds>, Illegal> {
        let at: &G::Position = typed(at);
        let action = resolve(&self.0, at, seat, order)?;
        // Only applying an action judges it, so it is applied to a copy.
        self.0.apply(&mut at.clone(), seat, action, &mut Seeded::new(0), &mut Silent)?;
        Ok(self.0.odds(at, seat, action))
    }

    fn evaluate(&self, at: &Opaque, side: Side) -> f32 {
        self.0.evaluate(typed(at), side)
    }

    fn play_out(&self, players: &[Level], seed: u64) -> Playout {
        Playout::of(&self.0, players, seed)
    }

    fn reactions(&self) -> Option<&'static str> {
        G::REACTIONS
    }

    fn narrate(&self, event: &Event) -> Option<String> {
        self.0.narrate(typed(&*event.0))
    }

    fn weight(&self, event: &Event) -> Weight {
        self.0.weight(typed(&*event.0))
    }

    fn briefing(&self, at: &Opaque, seat: Seat, recent: &[Event]) -> Vec<Line> {
        self.0.briefing(typed(at), seat, &recent.iter().filter_map(Event::of::<G>).collect::<Vec<_>>())
    }

    fn luck(&self, event: &Event) -> Vec<(Side, Roll)> {
        self.0.luck(typed(&*event.0))
    }

    fn prompt(&self, at: &Opaque, seat: Seat) -> String {
        self.0.prompt(typed(at), seat)
    }

    fn score_line(&self, at: &Opaque) -> String {
        self.0.score_line(typed(at))
    }

    fn listings(&self, at: &Opaque) -> Vec<Listing> {
        self.0.listings(typed(at))
    }

    fn summarise(&self, at: &Opaque) -> String {
        self.0.summarise(typed(at))
    }

    fn pieces(&self, at: &Opaque) -> Vec<Piece> {
        self.0.pieces(typed(at))
    }

    fn label(&self, at: &Opaque, seat: Seat, order: &Order, option: &str) -> Option<String> {
        self.0.label(typed(at), self.0.read(typed(at), seat, order).ok()?, option)
    }

    fn store_position(&self, at: &Opaque) -> serde_json::Result<String> {
        serde_json::to_string(typed::<G::Position>(at))
    }

    fn restore_position(&self, json: &str) -> serde_json::Result<Arc<Opaque>> {
        Ok(Arc::new(serde_json::from_str::<G::Position>(json)?))
    }

    fn store_events(&self, events: &[Event]) -> serde_json::Result<String> {
        serde_json::to_string(&events.iter().map(|event| typed::<G::Event>(&*event.0)).collect::<Vec<_>>())
    }

    fn restore_events(&self, json: &str) -> serde_json::Result<Vec<Event>> {
        Ok(erase(serde_json::from_str::<Vec<G::Event>>(json)?))
    }
}
