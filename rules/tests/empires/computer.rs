//! The computer's play, and the odds that players are shown.

use std::collections::HashSet;

use privateer_rules::dice::Seeded;
use privateer_rules::empires::Unit::{Cavalry, Frigate, Guard, Infantry, ShipOfTheLine};
use privateer_rules::empires::{Action, Empires, Event, Force, Mission, PeaceStep, Position, TITLE, Vessel};
use privateer_rules::learning::{ByHand, ByNet, Evaluator, Model, Trained, TreeSearch, log_odds};
use privateer_rules::{Game as _, Level, Seat, Side, Silent, Status, Strategy as _};

use crate::setup::Game;

/// Plays `level` on every side but `idle`, which only ends its turns.
fn play(id: &str, level: Level, idle: Option<Side>, seed: u64, mut watch: impl FnMut(Action)) -> Option<Side> {
    let scenario = TITLE.built_in(id).unwrap();
    let (game, mut dice): (&Empires, _) = (scenario.of().unwrap(), Seeded::new(seed));
    let (mut seeds, mut at) = (dice.fork(), game.start(&mut dice, &mut Silent));
    loop {
        if let Status::Over(outcome) = game.status(&at) {
            return outcome.winner;
        }
        let seat = Seat(at.to_act.0);
        let action =
            if idle == Some(at.to_act) { Action::End } else { level.choose(game, &at, seat, seeds.seed()).unwrap() };
        watch(action);
        game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
    }
}

#[test]
fn the_computer_finishes_a_campaign_of_war_peace_and_landings() {
    let mut seen = [false; 4];
    let winner = play("campaign", Level::Normal, None, 1, |action| match action {
        Action::War { .. } => seen[0] = true,
        Action::Peace { .. } => seen[1] = true,
        Action::March { .. } => seen[2] = true,
        Action::Sail { passage: Some(_), .. } => seen[3] = true,
        _ => {}
    });
    assert!(winner.is_some());
    assert_eq!(seen, [true; 4]);
}

#[test]
fn the_computer_offers_peace_and_another_accepts_it() {
    let mut steps = Vec::new();
    for seed in 1..=3 {
        play("jefferson-4", Level::Normal, None, seed, |action| {
            if let Action::Peace { step, .. } = action {
                steps.push(step);
            }
        });
    }
    assert!(steps.iter().any(|step| matches!(step, PeaceStep::Offer(_))) && steps.contains(&PeaceStep::Accept));
}

#[test]
fn a_power_that_only_ends_its_turns_loses() {
    for (id, sides) in [("trade-war", 2), ("trade-war-4", 4), ("war-of-1812", 2)] {
        for idle in (0..sides).map(Side) {
            assert!(
                play(id, Level::Normal, Some(idle), 1, |_| {}).is_some_and(|winner| winner != idle),
                "{id}, {idle:?}"
            );
        }
    }
}

#[test]
fn the_computer_gives_privateers_every_mission() {
    let mut missions = HashSet::<std::mem::Discriminant<Mission>>::new();
    for seed in 1..=4 {
        play("trade-war", Level::Normal, None, seed, |action| {
            if let Action::Assign { vessel: Vessel::Privateer(_), mission } = action {
                missions.insert(std::mem::discriminant(&mission));
            }
        });
    }
    assert_eq!(missions.len(), 4);
}

#[test]
fn normal_beats_easy_in_the_short_campaigns() {
    let mut wins = 0;
    for (id, seed) in ["new-republic", "jefferson", "manifest-destiny", "madisons-war"].repeat(12).into_iter().zip(0..)
    {
        let scenario = TITLE.built_in(id).unwrap();
        for (levels, normal) in [([Level::Normal, Level::Easy], 0), ([Level::Easy, Level::Normal], 1)] {
            wins += u32::from(scenario.play_out(&levels, seed).outcome.winner == Some(Side(normal)));
        }
    }
    assert!(wins >= 60, "{wins} of 96");
}

#[test]
fn an_early_lead_in_a_campaign_is_shown_as_less_sure_than_a_late_one() {
    let shown = |id: &str, round: u16| {
        let scenario = TITLE.built_in(id).unwrap();
        let game: &Empires = scenario.of().unwrap();
        let mut at = game.start(&mut Seeded::new(0), &mut Silent);
        at.round = round;
        (100.0 * game.model().calibrated(&at, 0.9)).round()
    };
    assert_eq!([shown("new-republic", 1), shown("new-republic", 16), shown("war-of-1812", 1)], [75.0, 89.0, 90.0]);
}

/// A hint may be asked for in any position, however it came about.
#[test]
fn the_computer_can_take_over_any_turn_and_end_it() {
    let by_hand = ["trade-war-4", "war-of-1812", "campaign"].map(|id| (id, Level::Easy));
    let by_net =
        ["first-cruise", "trade-war", "trade-war-4", "war-of-1812", "madisons-war"].map(|id| (id, Level::Hard));
    let by_tuned_rules = ["jefferson-3", "jefferson-4", "campaign"].map(|id| (id, Level::Hard));
    for (id, computer) in by_hand.into_iter().chain(by_net).chain(by_tuned_rules) {
        let scenario = TITLE.built_in(id).unwrap();
        let (game, mut dice): (&Empires, _) = (scenario.of().unwrap(), Seeded::new(7));
        let (mut at, mut run) = (game.start(&mut dice, &mut Silent), 0);
        while at.ending.is_none() {
            let (seat, level) = (Seat(at.to_act.0), if run < 8 { Level::Random } else { computer });
            let action = level.choose(game, &at, seat, dice.seed()).unwrap();
            run = if action == Action::End { 0 } else { run + 1 };
            assert!(run < 100, "{id} goes round in circles at {action:?}");
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        }
    }
}

/// Whether a later order of a turn takes the place of an earlier one.
fn overrides(later: Action, earlier: Action) -> bool {
    match (later, earlier) {
        (Action::Assign { vessel, .. }, Action::Assign { vessel: other, .. }) => vessel == other,
        (Action::March { corps, .. }, Action::March { corps: other, .. })
        | (Action::Stance { corps, .. }, Action::Stance { corps: other, .. }) => corps == other,
        (Action::Lead { leader, .. }, Action::Lead { leader: other, .. }) => leader == other,
        (Action::Manipulate { .. }, Action::Manipulate { .. }) => true,
        _ => false,
    }
}

/// The orders of each turn of a game with one level on every side.
pub fn turns_of(id: &str, level: Level, seed: u64) -> Vec<Vec<Action>> {
    let mut orders = Vec::new();
    play(id, level, None, seed, |order| orders.push(order));
    orders.split(|&order| order == Action::End).map(<[_]>::to_vec).collect()
}

#[test]
fn hard_gives_no_standing_order_twice_in_a_turn() {
    for id in ["trade-war", "war-of-1812", "jefferson"] {
        let turns = turns_of(id, Level::Hard, 3);
        let missions = turns.iter().flatten().filter(|order| matches!(order, Action::Assign { .. })).count();
        assert!(turns.concat().len() > 50 && missions > 20, "{id}: {missions}");
        for turn in &turns {
            let is_overridden =
                |&(place, &order): &(usize, _)| turn[place + 1..].iter().any(|&it| overrides(it, order));
            assert_eq!(turn.iter().enumerate().find(is_overridden), None, "{id}: {turn:?}");
        }
    }
}

#[test]
fn the_lower_levels_give_a_ship_that_has_sailed_only_one_mission() {
    for level in [Level::Easy, Level::Normal] {
        let mut missions_after_a_voyage = Vec::new();
        for turn in turns_of("trade-war", level, 3) {
            for (place, &order) in turn.iter().enumerate() {
                let Action::Sail { vessel, .. } = order else { continue };
                let is_hers = |it: &&Action| matches!(it, Action::Assign { vessel: other, .. } if *other == vessel);
                missions_after_a_voyage.push(turn[place..].iter().filter(is_hers).count());
            }
        }
        assert_eq!(missions_after_a_voyage.iter().max(), Some(&1), "{level}");
    }
}

/// Gives the orders of the side to act up to its `/end`.
fn up_to_the_end(game: &Empires, at: &mut Position, dice: &mut Seeded, choose: impl Fn(&Position, Seeded) -> Action) {
    while let Some(order) = Some(choose(at, dice.fork())).filter(|&order| order != Action::End) {
        game.apply(at, Seat(at.to_act.0), order, dice, &mut Silent).unwrap();
    }
}

/// For each early turn of a game, how much better the net likes it when it is planned whole than when taken ship by ship.
/// The gains are in log-odds, as chances hardly move once a side is far ahead.
fn gains_from_planning(game: &Empires, seed: u64) -> Vec<f32> {
    let (model, trained, mut dice) = (game.model(), game.trained().unwrap().between_equals(), Seeded::new(seed));
    let (mut at, mut gains) = (game.start(&mut dice, &mut Silent), Vec::new());
    while at.round <= 6 {
        let (seat, side) = (Seat(at.to_act.0), at.to_act);
        let [planned, hasty] = [trained, Trained { evaluations: 0, ..trained }].map(|trained| {
            let (mut at, choose) = (at.clone(), |at: &_, chance| model.rate(at, seat, &trained, chance)[0].choice);
            up_to_the_end(game, &mut at, &mut dice.clone(), choose);
            at
        });
        let chances = |at: &Position, seed| {
            let mut at = at.clone();
            game.apply(&mut at, seat, Action::End, &mut Seeded::new(seed), &mut Silent).unwrap();
            ByNet::new(trained.net).value(model, &model.enter(&at, Seat(at.to_act.0)), side)
        };
        let odds = |at| log_odds((0..400).map(|seed| chances(at, seed)).sum::<f32>() / 400.0);
        gains.push(odds(&planned) - odds(&hasty));
        at = planned;
        game.apply(&mut at, seat, Action::End, &mut dice, &mut Silent).unwrap();
    }
    gains
}

/// Turns are counted and not added up, as one roll to run a blockade can outweigh many gains.
#[test]
fn a_turn_that_is_planned_whole_mostly_leaves_better_chances_than_one_taken_ship_by_ship() {
    let scenario = TITLE.built_in("even-trade-war").unwrap();
    let gains: Vec<_> = (0..4).flat_map(|seed| gains_from_planning(scenario.of().unwrap(), seed)).collect();
    let [better, worse] = [1.0, -1.0].map(|sign| gains.iter().filter(|&gain| gain * sign > 0.012).count());
    assert!(better > gains.len() / 3 && better > 3 * worse, "{gains:?}");
}

#[test]
fn only_an_underdog_plays_with_the_net_that_takes_the_most_risks() {
    let takes_risks = |text: &str| {
        let Trained { net, sparred, .. } = Empires::from_toml(text).unwrap().trained().unwrap();
        sparred.map(|it| !std::ptr::eq(it, net))
    };
    let text = |id| TITLE.built_in(id).unwrap().text().to_owned();
    assert_eq!(takes_risks(&text("trade-war")), [true, false]);
    assert_eq!(takes_risks(&text("trade-war").replace("disabled_privateers = \"unarmed\"", "")), [true, false]);
    assert_eq!(["even-trade-war", "trade-war-3"].map(|id| takes_risks(&text(id))), [[false; 2]; 2]);
}

#[test]
fn the_sparring_partner_plays_as_the_tree_search_does_in_a_real_game() {
    let scenario = TITLE.built_in("trade-war").unwrap();
    let game: &Empires = scenario.of().unwrap();
    let (model, mut at) = (game.model(), game.start(&mut Seeded::new(0), &mut Silent));
    let (mut real, mut imagined) = (Seeded::new(1), Seeded::new(1));
    let mut state = model.enter(&at, Seat(at.to_act.0));
    while at.round <= 4 {
        let seat = Seat(at.to_act.0);
        let end = model.by_hand(&mut state, seat, 100, &mut imagined).unwrap();
        model.apply(&mut state, seat, end, &mut imagined);
        let by_tree = |at: &_, chance| TreeSearch::new(game, ByHand, chance).rate(at, seat, 100)[0].choice;
        up_to_the_end(game, &mut at, &mut real, by_tree);
        game.apply(&mut at, seat, Action::End, &mut real, &mut Silent).unwrap();
        assert!(state == model.enter(&at, Seat(at.to_act.0)), "they part in round {}", at.round);
    }
}

/// Holds an order's odds to the rules' own dice. `measure` reads the four figures from the events of an `/end`.
fn odds_match(mut game: Game, order: &str, ender: &str, measure: impl Fn(&Event) -> Option<[f64; 4]>) {
    const RUNS: u32 = 6000;
    let odds = game.state().odds(game.seat(), &order.parse().unwrap()).unwrap().unwrap();
    game.play(order).turn(ender);
    let (mut dice, mut samples) = (Seeded::new(1), Vec::new());
    for _ in 0..RUNS {
        let mut events = Vec::new();
        game.game().apply(&mut game.at.clone(), game.seat(), Action::End, &mut dice, &mut events).unwrap();
        samples.push(events.iter().find_map(&measure).unwrap());
    }
    for (figure, (label, exact)) in odds.chances.iter().chain(&odds.averages).enumerate() {
        let mean =
            |of: &dyn Fn(f64) -> f64| samples.iter().map(|sample| of(sample[figure])).sum::<f64>() / f64::from(RUNS);
        let error = (mean(&|value| (value - exact).powi(2)) / f64::from(RUNS)).sqrt();
        assert!(*exact > 0.0 && (mean(&|value| value) - exact).abs() < 4.0 * error, "{label}: {exact}");
    }
}

#[test]
fn the_odds_of_a_march_are_those_of_its_battle() {
    let mut game = Game::at_war();
    game.troops("usa", "I", "New York", &[(Infantry, 7), (Cavalry, 2)]);
    game.infantry("britain", "I", "Montreal", 12).infantry("usa", "II", "Ohio", 1);
    game.troops("usa", "USMC", "New York", &[(Guard, 3)]).play("/lead leader:Decatur to:USMC");
    game.play("/stance from:USMC stance:commit").play("/march from:USMC to:Montreal");
    assert_eq!(game.state().odds(game.seat(), &"/march from:Corps II to:Upper Canada".parse().unwrap()), Ok(None));
    odds_match(game, "/march from:Corps I to:Montreal", "spain", |event| {
        let Event::LandBattle { armies: [own, theirs], winner, .. } = event else { return None };
        Some([
            (*winner == Some(own.side)).into(),
            (*winner == Some(theirs.side)).into(),
            own.lost.into(),
            theirs.lost.into(),
        ])
    });
}

#[test]
fn the_odds_of_sailing_against_a_fleet_are_those_of_its_battle() {
    let mut game = Game::at_sea();
    game.fleet("britain", "I", "Portsmouth", &[(Frigate, 7)]).fleet(
        "spain",
        "I",
        "Baltic",
        &[(Frigate, 2), (ShipOfTheLine, 4)],
    );
    odds_match(game, "/sail from:Fleet I to:Baltic", "britain", |event| {
        let Event::SeaBattle { fleets: [own, theirs], loser, .. } = event else { return None };
        let beaten = |fleet| f64::from(*loser == Some(fleet));
        Some([beaten(theirs.fleet), beaten(own.fleet), own.lost.total().into(), theirs.lost.total().into()])
    });
}

#[test]
fn in_a_campaign_hard_courts_and_makes_war_and_peace() {
    let scenario = TITLE.built_in("madisons-war").unwrap();
    let (game, mut seen): (&Empires, _) = (scenario.of().unwrap(), [false; 3]);
    assert!(game.trained().is_some());
    for seed in 0..20 {
        let mut dice = Seeded::new(seed);
        let mut at = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&at).waiting().first().filter(|_| seen.contains(&false)) {
            let action = Level::Hard.choose(game, &at, seat, seed).unwrap();
            seen[0] |= matches!(action, Action::Court { .. });
            seen[1] |= matches!(action, Action::War { .. });
            seen[2] |= matches!(action, Action::Peace { .. });
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        }
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn hard_splits_a_fleet_in_some_wars() {
    let scenario = TITLE.built_in("war-of-1812").unwrap();
    let game: &Empires = scenario.of().unwrap();
    let splits = |seed| {
        let mut dice = Seeded::new(seed);
        let mut at = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&at).waiting().first() {
            let action = Level::Hard.choose(game, &at, seat, seed).unwrap();
            if matches!(action, Action::Transfer { to: Force::Fleet(_), .. }) {
                return true;
            }
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
        }
        false
    };
    assert!((0..20).any(splits));
}
