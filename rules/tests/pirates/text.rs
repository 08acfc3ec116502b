use std::fmt::Write;

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::TITLE;
use privateer_rules::{Menu, Order, Seat, State};

use crate::setup::Sea;

fn choices(state: &State, seat: Seat, verb: &str, picks: &[usize]) -> Vec<String> {
    match state.menu(seat, verb, picks).unwrap() {
        Menu::Ask { choices, .. } => choices,
        Menu::Ready(order) => panic!("{order} asks nothing"),
    }
}

/// The sea after Red taps a choice in the Sail menu of its first ship.
fn tap(sea: &Sea, label: &str) -> Sea {
    let pick = choices(&sea.state(), Seat(0), "move", &[0]).iter().position(|choice| choice == label).expect(label);
    let Some(Menu::Ready(order)) = sea.state().menu(Seat(0), "move", &[0, pick]) else { panic!("{label} asks more") };
    sea.then(&order.to_string())
}

#[test]
fn the_sail_menu_leads_with_intentions_that_do_what_they_say() {
    let sea = Sea::with("red Curlew G10 N 2, blue Otter E9 N, blue Kievit H12 NW masts=0 3");
    let offered = choices(&sea.state(), Seat(0), "move", &[0]);
    assert_eq!(offered[0], "Dock at Gull Cay");
    assert_eq!(offered[3..5], ["Broadside on Otter, 3 guns", "Close to board Otter"]);
    assert!(offered.iter().all(|choice| choice.chars().count() < 38), "{offered:?}");
    assert_eq!(tap(&sea, "Dock at Gull Cay").story().last().unwrap(), "Curlew docked at Gull Cay.");
    assert!(tap(&sea, "Broadside on Otter, 3 guns").then("/shoot target:Otter [6 6 1]").ship("Otter").is_derelict());
    assert_eq!(tap(&sea, "Close to board Otter").then("/board [6 1]").ship("Otter").masts, 1);
    assert_eq!(tap(&tap(&sea, "Make for home").then("/end; /end"), "Dock at home").gold(), [2, 0]);
    let sea = Sea::with("red Curlew G10 N, blue Kievit G6 N masts=0, blue Otter E9 S masts=0");
    assert!(tap(&sea, "Take Otter in tow").ship("Otter").prize);
}

#[test]
fn a_ship_with_a_full_hold_is_offered_home_before_an_island_in_reach() {
    let offered = choices(&Sea::with("red Curlew K10 N 1 1 2 2").state(), Seat(0), "move", &[0]);
    assert_eq!(offered[0], "Make for home");
    assert!(offered.iter().any(|choice| choice == "Dock at Turtle Key"));
}

#[test]
fn the_prompt_names_all_that_a_ship_can_still_fire_on() {
    let sea = Sea::with("red Curlew E9 N, blue Otter F4 N, blue Kievit D4 N");
    let prompt = sea.then("/move from:Curlew to:E4 facing:N").state().prompt(Seat(0));
    assert!(prompt.starts_with("Curlew can still fire on Otter or Kievit, until"), "{prompt}");
}

fn every_order(state: &State, picks: &mut Vec<usize>, into: &mut Vec<Order>) {
    match state.menu(Seat(0), "move", picks).unwrap() {
        Menu::Ready(order) => into.push(order),
        Menu::Ask { choices, .. } => (0..choices.len()).for_each(|pick| {
            picks.push(pick);
            every_order(state, picks, into);
            picks.pop();
        }),
    }
}

#[test]
fn the_sail_menu_reaches_every_legal_move() {
    let sea = Sea::only("red Ironwood G9 N, blue Otter H8 N, blue Kievit F8 NE masts=0");
    let mut reached = Vec::new();
    every_order(&sea.state(), &mut Vec::new(), &mut reached);
    assert!(sea.state().legal(Seat(0)).iter().all(|order| order.verb() != "move" || reached.contains(order)));
}

/// A player who fights when he can, and otherwise takes the first thing that a menu suggests.
fn first_instinct(state: &State, seat: Seat) -> Order {
    let verbs = state.verbs(seat);
    let wanted = ["fleet", "shoot", "board", "take", "explore", "repair", "move", "anchor", "pass", "end"];
    let order_for = |verb: &str| {
        let mut picks = Vec::new();
        loop {
            match state.menu(seat, verb, &picks).unwrap() {
                Menu::Ask { .. } => picks.push(0),
                Menu::Ready(order) => return order,
            }
        }
    };
    let orders = wanted.into_iter().filter(|&name| verbs.iter().any(|verb| verb.name == name)).map(order_for);
    let mut orders =
        orders.filter(|order| order.get("leave").is_none() && order.get("take").is_none_or(|it| it == "gold"));
    orders.next().unwrap()
}

/// Also pins the stored form of a position, which must stay readable for good.
#[test]
fn a_game_played_by_first_choices_reads_as_a_story() {
    let (scenario, mut dice) = (TITLE.default_scenario(), Seeded::new(3));
    let (mut state, events) = scenario.start(&mut dice);
    let (mut transcript, mut described) = (scenario.narrate(&events).join("\n") + "\n", false);
    while let Some(seat) = state.status().waiting().first() {
        if state.turn().round == 5 && !std::mem::replace(&mut described, true) {
            for section in state.describe() {
                writeln!(transcript, "## {}\n{}", section.title, section.lines.join("\n")).unwrap();
            }
            writeln!(transcript, "{}\n{}", state.alt_text(), state.store()).unwrap();
        }
        let step = state.apply(seat, &first_instinct(&state, seat), &mut dice).unwrap();
        writeln!(transcript, "? {}\n> {}", state.prompt(seat), step.order).unwrap();
        scenario.narrate(&step.events).iter().for_each(|line| writeln!(transcript, "  {line}").unwrap());
        state = step.after;
    }
    insta::assert_snapshot!(transcript);
}
