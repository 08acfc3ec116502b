//! The public API of the first release, with exact types, so that this file stops compiling if the API breaks.
//! A release adds to it, and nothing is ever changed or taken out.

#![allow(clippy::type_complexity)]

use std::fmt::Debug;

use privateer_render::{Bar, Chart, Panel, Renderer};
use privateer_rules::{Event, Order, Scenario, Seat, State};

const _: fn(&Renderer, &State, &[Event]) -> Vec<u8> = Renderer::map;
const _: fn(&Renderer, &State, Seat, &Order) -> Option<Vec<u8>> = Renderer::preview;
const _: fn(&Renderer, &[(State, Vec<Event>)], usize) -> Vec<u8> = Renderer::replay;
const _: fn(&Renderer, &Chart) -> Vec<u8> = Renderer::chart;
const _: fn(&Scenario) -> Vec<char> = Renderer::missing_glyphs;

fn shared<T: Default + Send + Sync>() -> T {
    T::default()
}

fn plain_data<T: Clone + Debug + Send + Sync>(data: T) -> T {
    data
}

#[test]
fn a_chart_from_another_crate_can_be_drawn() {
    let bar = plain_data(Bar { label: String::from("Won"), value: 3_u32 });
    let panel = plain_data(Panel { title: String::from("Results"), bars: vec![bar] });
    let chart = plain_data(Chart { title: String::from("Games"), panels: vec![panel] });
    assert!(shared::<Renderer>().chart(&chart).starts_with(b"\x89PNG"));
}
