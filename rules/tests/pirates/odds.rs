//! The exact odds, held against what the rules do with seeded dice.

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{Action, Event, Phase, Position, ShipId};
use privateer_rules::{Game, Notation, Odds};

use crate::setup::Sea;

const SAMPLES: u32 = 10_000;

fn odds(sea: &Sea, order: &str) -> Option<Odds> {
    sea.state().odds(sea.at.decider().seat(), &order.parse().unwrap()).unwrap()
}

/// What a label of the odds counts, in one trial of an attack.
fn observe(label: &str, before: &Position, after: &Position, events: &[Event]) -> u8 {
    let words: Vec<_> = label.split(' ').collect();
    let ship = |name| ShipId::find(name).unwrap();
    let masts = |name| after.ship(ship(name)).map(|ship| ship.masts);
    let lost = |name| before[ship(name)].masts - masts(name).unwrap_or(0);
    let any = |is_it: &dyn Fn(&Event) -> bool| u8::from(events.iter().any(is_it));
    match words[..] {
        ["At", "least", "one", "hit"] => any(
            &|event| matches!(event, Event::Fired { ship, dice, .. } if ship.flag == before.decider() && dice.iter().any(|gun| gun.hits())),
        ),
        [name, "sinks"] => masts(name).is_none().into(),
        [name, "is", "left", "a", "derelict"] => (masts(name) == Some(0)).into(),
        [name, "wins"] => any(&|event| matches!(event, Event::Boarded { winner, .. } if *winner == Some(ship(name)))),
        ["Masts", name, "loses", ..] | [name, "loses", "a", "mast"] => lost(name),
        _ => panic!("{label} is not a known figure"),
    }
}

/// Checks that the odds give so many figures, each within four standard errors of its mean. Fire is always returned.
#[track_caller]
fn agrees_with_the_dice(sea: &Sea, order: &str, figures: usize) {
    let (game, before) = (sea.game(), &sea.at);
    let seat = before.decider().seat();
    let action = game.read(before, seat, &order.parse().unwrap()).unwrap();
    let mut dice = Seeded::new(1);
    let trial = |_| {
        let (mut after, mut events) = (before.clone(), Vec::new());
        game.apply(&mut after, seat, action, &mut dice, &mut events).unwrap();
        if let Phase::ReturnFire { attacker, target, .. } = after.phase {
            let (defender, reply) = (after.decider().seat(), Action::Shoot { ship: target, target: attacker });
            game.apply(&mut after, defender, reply, &mut dice, &mut events).unwrap();
        }
        (after, events)
    };
    let trials: Vec<_> = (0..SAMPLES).map(trial).collect();
    let Odds { chances, averages } = odds(sea, order).unwrap();
    assert_eq!(chances.len() + averages.len(), figures, "{chances:?} {averages:?}");
    for (label, exact) in chances.iter().chain(&averages) {
        let seen: Vec<_> =
            trials.iter().map(|(after, events)| f64::from(observe(label, before, after, events))).collect();
        let mean = seen.iter().sum::<f64>() / f64::from(SAMPLES);
        let error = seen.iter().map(|one| (one - mean).powi(2)).sum::<f64>().sqrt() / f64::from(SAMPLES);
        assert!((mean - exact).abs() <= 4.0 * error + 1e-9, "{label} is {exact}, but {mean} by dice");
    }
}

#[test]
fn shots_agree_with_the_dice() {
    for (ships, figures) in [
        ("red Stalwart E4 N, blue Kievit G4 N", 5),
        ("red Stalwart E4 N, blue Walvis H3 N", 3),
        ("red Curlew E4 N Cannoneer Musketeer, blue Meermin G4 N Cannoneer", 5),
        ("red Curlew E4 N, blue Kievit G4 N Captain Musketeer", 5),
        ("red Petrel E4 N, blue Otter G4 N masts=0", 1),
    ] {
        let sea = Sea::with(ships);
        agrees_with_the_dice(&sea, &format!("/shoot from:E4 target:{}", sea.at.ships[1].id), figures);
    }
}

#[test]
fn return_fire_agrees_with_the_dice() {
    let after_a_miss = Sea::with("red Petrel E4 N, blue Kievit G4 N").then("/shoot [1 1]");
    agrees_with_the_dice(&after_a_miss, "/shoot from:Kievit target:Petrel", 3);
    let firing_first = Sea::with("red Petrel E4 N, blue Meermin G4 N Captain").then("/shoot");
    agrees_with_the_dice(&firing_first, "/shoot from:Meermin target:Petrel", 4);
}

#[test]
fn boardings_agree_with_the_dice() {
    let alongside = |name, hex| format!("/move from:{name} to:{hex} then:contact target:Meermin");
    let first = Sea::with("red Petrel E6 N, red Stalwart G6 N, blue Meermin F4 N");
    let first = first.then(&alongside("Petrel", "E5"));
    agrees_with_the_dice(&first, "/board from:Petrel target:Meermin", 4);
    let second = first.then("/board [4 3]").then(&alongside("Stalwart", "G5"));
    agrees_with_the_dice(&second, "/board from:Stalwart target:Meermin", 4);
    let derelict = Sea::with("red Petrel E6 N, blue Meermin F4 N masts=0").then(&alongside("Petrel", "E5"));
    agrees_with_the_dice(&derelict, "/board from:Petrel target:Meermin", 1);
}

#[test]
fn only_attacks_have_odds() {
    assert_eq!(odds(&Sea::with("red Curlew E9 N"), "/move from:Curlew to:E4 facing:N"), None);
}
