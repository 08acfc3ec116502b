//! What every game's order panel must do, checked at positions from seeded games.

use std::collections::{HashSet, VecDeque};

use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::text::{capitalise, percent};
use privateer_rules::{Level, MOST_PICKS, Offer, Order, Panel, Pick, Scenario, Seats, State};

/// Plays `games` games of up to `orders` orders, half sensible and half random, and checks one position in `every`.
pub fn hold(scenario: &Scenario, games: u64, orders: usize, every: usize) {
    for seed in 0..games {
        let (mut dice, mut chooser) = (Seeded::new(seed), Seeded::new(!seed));
        let mut state = scenario.start(&mut dice).0;
        for _ in 0..orders {
            let waiting = state.status().waiting();
            let Some(seat) = waiting.first() else { break };
            if chooser.below(every) == 0 {
                hold_at(&state, if chooser.below(2) == 0 { waiting } else { seat.into() });
            }
            let level = if chooser.below(2) == 0 { Level::Easy } else { Level::Random };
            let order = state.choose(seat, level, chooser.seed()).unwrap();
            state = state.apply(seat, &order, &mut dice).unwrap().after;
        }
    }
}

/// Opens every page that taps lead to. Each offer must be sound, and each legal order must be one of them.
pub fn hold_at(state: &State, seats: Seats) {
    let first = state.panel(seats, None).expect("an awaited player has a panel");
    let (mut seen, mut pages) = (HashSet::from([first.view]), VecDeque::from([first]));
    let (mut checked, mut reached) = (HashSet::new(), HashSet::new());
    while let Some(panel) = pages.pop_front() {
        page_fits(&panel);
        for offer in panel.offers().filter(|offer| checked.insert(offer.key())) {
            offer_is_sound(state, offer);
            if let [only] = &offer.orders[..] {
                reached.insert(only.clone());
            }
        }
        for view in panel.links().filter(|&view| seen.insert(view)) {
            assert_eq!(view.to_string().parse(), Ok(view));
            pages.push_back(state.panel(seats, Some(view)).unwrap());
        }
    }
    let missed: Vec<_> = state.legal(seats).into_iter().filter(|order| !reached.contains(order)).collect();
    assert!(missed.is_empty(), "no taps lead to {}", missed[0]);
    for (seat, order) in seats.iter().filter_map(|seat| Some((seat, state.legal(seat).pop()?))) {
        let Some((view, offer)) = state.page_with(seats, seat, &order) else { continue };
        assert!(state.panel(seats, Some(view)).unwrap().offer(offer.key()).is_some(), "a hint of {order} is lost");
    }
    if let Some((seat, order)) = state.automatic(seats) {
        assert!(state.legal(seat).contains(&order), "{order} is automatic but not legal");
    }
    for attack in state.attacks() {
        assert!(attack.by != attack.against && !attack.odds.chances.is_empty(), "{attack:?}");
    }
}

#[track_caller]
fn fits(text: &str, least: usize, most: usize) {
    assert!((least..=most).contains(&text.encode_utf16().count()), "“{text}” must have {least} to {most} characters");
}

fn page_fits(panel: &Panel) {
    fits(&panel.name, 1, 80);
    fits(&panel.note, 0, 100);
    assert!(panel.picks.len() <= MOST_PICKS && panel.passes.len() <= 3);
    let mut labels = HashSet::new();
    for pick in &panel.picks {
        let (label, detail) = match pick {
            Pick::Give(offer) => (&offer.label, &offer.detail),
            Pick::Narrow { link, .. } => (&link.label, &link.detail),
        };
        fits(label, 1, 90);
        fits(detail, 0, 100);
        assert!(labels.insert(label), "{} has two picks called “{label}”", panel.name);
    }
    panel.passes.iter().for_each(|pass| fits(&pass.label, 1, 40));
    let keys: Vec<_> = panel.offers().map(Offer::key).collect();
    assert_eq!(keys.iter().collect::<HashSet<_>>().len(), keys.len(), "{} offers the same thing twice", panel.name);
}

/// Its first order is legal, so are the rest until a die is rolled, and its odds are those of an attack that it makes.
fn offer_is_sound(state: &State, offer: &Offer) {
    let label = &offer.label;
    let (mut state, mut dice, mut attacks) = (state.clone(), Recorded::new(Seeded::new(0)), Vec::new());
    for (index, order) in offer.orders.iter().enumerate() {
        let order: Order = order.to_string().parse().unwrap();
        let step = match state.apply(offer.seats, &order, &mut dice) {
            Ok(step) => step,
            Err(illegal) => panic!("“{label}” gives {order}, which is refused: {illegal}"),
        };
        assert!(index > 0 || step.order == order, "{order} is written in full");
        attacks.extend(state.odds(offer.seats, &order).unwrap());
        if !dice.rolls.is_empty() || step.after.turn() != state.turn() {
            // What follows depends on the dice, so an attack that comes later has no one true figure.
            if attacks.is_empty() && index + 1 < offer.orders.len() {
                return;
            }
            break;
        }
        state = step.after;
    }
    let Some(odds) = &offer.odds else { return assert_eq!(attacks, [], "“{label}” leaves out its odds") };
    assert!(attacks.contains(odds), "“{label}” gives {odds:?}, and the rules give {attacks:?}");
    // "Under 1%" has a capital where it starts the sentence.
    let chance = percent(odds.chances[0].1);
    let says_odds = offer.detail.contains(&chance) || offer.detail.starts_with(&capitalise(&chance));
    assert!(says_odds, "“{label}: {}” does not say its odds", offer.detail);
}
