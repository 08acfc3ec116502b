//! What standing orders, plans and journeys must do in every game, checked in seeded games.

use std::collections::HashSet;

use privateer_rules::dice::Seeded;
use privateer_rules::{
    Caution, Doubt, Level, Next, Pick, Plan, PlanFault, Scenario, Seat, Seats, State, TITLES, Title, View,
};

fn scenarios() -> Vec<Scenario> {
    let war = Title::find("empires").unwrap().built_in("war-of-1812").unwrap();
    TITLES.iter().map(|title| title.default_scenario()).chain([war]).collect()
}

fn play_one(state: &State, dice: &mut Seeded) -> Option<State> {
    let seat = state.status().waiting().first()?;
    let level = if dice.below(3) == 0 { Level::Random } else { Level::Easy };
    let order = state.choose(seat, level, dice.seed()).unwrap();
    Some(state.apply(seat, &order, dice).unwrap().after)
}

#[test]
fn every_reaction_has_a_real_choice_and_every_rule_a_legal_answer() {
    for title in TITLES {
        let (mut met, mut dice) = (HashSet::new(), Seeded::new(1));
        for _ in 0..if title.reaction_kinds().is_empty() { 1 } else { 20 } {
            let mut state = Some(title.default_scenario().start(&mut dice).0);
            while let Some(at) = state.filter(|at| at.turn().round < 25) {
                assert!(!at.awaits_reaction() || at.reaction().is_some());
                if let Some((seat, kind)) = at.reaction() {
                    let legal = at.legal(seat);
                    assert!(legal.len() > 1, "{} is asked with one answer", kind.name);
                    kind.rules.iter().for_each(|rule| assert!(legal.contains(&at.react(rule).unwrap()), "{rule:?}"));
                    met.insert(kind.id);
                }
                state = play_one(&at, &mut dice);
            }
        }
        // A free move needs a rare ship, so the tests of Pirates have that case.
        assert!(title.reaction_kinds().iter().all(|kind| met.contains(kind.id) || kind.id == "free-move"), "{met:?}");
    }
}

#[test]
fn with_the_usual_standing_orders_a_turn_is_one_hand_over() {
    for title in ["privateers-war", "pirates"].map(|id| Title::find(id).unwrap()) {
        for built_in in title.scenarios {
            let scenario = title.built_in(built_in.id).unwrap();
            let (playout, hand_overs) = scenario.count_hand_overs(&[Level::Easy; 2], 3);
            assert_eq!(playout, scenario.play_out(&[Level::Easy; 2], 3));
            assert!((playout.turns / 2..playout.turns).contains(&hand_overs), "{hand_overs} in {playout:?}");
        }
    }
}

/// The page of any of a draft's actors.
fn any_view(state: &State, seats: Seats, dice: &mut Seeded) -> View {
    let first = state.panel(seats, None).unwrap();
    let views: Vec<_> = first.other_actors.iter().map(|link| link.view).chain([first.view]).collect();
    views[dice.below(views.len())]
}

/// Picks a few orders and journeys. The panel must offer nothing that the plan then refuses.
fn random_plan(present: &State, seats: Seats, dice: &mut Seeded) -> Option<Plan> {
    let mut plan = Plan::new(present, seats);
    for _ in 0..=dice.below(4) {
        let draft = plan.draft(present)?;
        assert_eq!(draft.stop, None, "a plan is stopped by the position that it was made in");
        let Some(state) = &draft.state else { break };
        let view = any_view(state, seats, dice);
        let (journeys, picks) = (state.journeys(view), state.panel(seats, Some(view)).unwrap().picks);
        if !journeys.is_empty() && dice.below(4) == 0 {
            let journey = &journeys[dice.below(journeys.len())];
            let added = plan.add_journey(present, &draft, view, journey);
            assert!(
                matches!(added, Ok(()) | Err(PlanFault::Doubtful(Doubt::Grave(_) | Doubt::BecameAttack))),
                "{journey:?}: {added:?}"
            );
        } else if let Some(Pick::Give(offer)) = picks.get(dice.below(picks.len().max(1))) {
            plan.add_orders(&draft, view.seat, &offer.orders, &offer.label)
                .unwrap_or_else(|it| panic!("{offer:?}: {it:?}"));
        }
    }
    (plan.ends_turn, plan.caution) =
        (dice.below(2) == 0, [Caution::Wary, Caution::Usual, Caution::Bold][dice.below(3)]);
    Some(plan)
}

#[test]
fn a_plan_gives_only_legal_orders_in_its_own_turns_however_it_is_stored() {
    for scenario in scenarios() {
        let (mut dice, mut given, mut stops, mut orders) = (Seeded::new(2), 0, 0, 0);
        let seats = Seats::one(Seat(0));
        while orders < 900 {
            let (mut state, mut plan, mut events) = (scenario.start(&mut dice).0, None::<Plan>, Vec::new());
            while state.status().outcome().is_none() && orders < 900 {
                match plan.as_mut().map_or(Next::Done, |plan| plan.next(&state, &events)) {
                    Next::Give(seat, order) => {
                        assert!(seats.contains(seat) && state.is_turn_of(seats), "{order} is out of turn");
                        let step = state.apply(seat, &order, &mut dice).unwrap();
                        (state, events, given) = (step.after, step.events, given + 1);
                        continue;
                    }
                    Next::Arrived(_) => continue,
                    Next::Wait => plan = serde_json::from_str(&serde_json::to_string(&plan).unwrap()).unwrap(),
                    Next::Stop(_) => (plan, stops) = (None, stops + 1),
                    Next::Done => plan = None,
                }
                if plan.is_none() && !state.is_turn_of(seats) {
                    plan = random_plan(&state, seats, &mut dice);
                }
                (state, orders) = (play_one(&state, &mut dice).unwrap_or(state), orders + 1);
            }
        }
        assert!(given > 20 && stops > 0, "{scenario:?}: plans gave {given} orders, and stopped {stops} times");
    }
}

#[test]
fn journeys_arrive_after_several_turns() {
    for scenario in scenarios() {
        let (mut dice, mut arrivals) = (Seeded::new(3), 0);
        let seats = Seats::one(Seat(0));
        for _ in 0..60 {
            let mut state = scenario.start(&mut dice).0;
            while state.turn().round < 2 || !state.is_turn_of(seats) {
                state = play_one(&state, &mut dice).unwrap_or_else(|| scenario.start(&mut dice).0);
            }
            let mut plan = Plan::new(&state, seats);
            (plan.ends_turn, plan.caution) = (true, Caution::Bold);
            let (draft, began) = (plan.draft(&state).unwrap(), state.turn());
            let Some(supposed) = &draft.state else { continue };
            let view = any_view(supposed, seats, &mut dice);
            let journeys = supposed.journeys(view);
            let Some(journey) = journeys.get(dice.below(journeys.len().max(1))) else { continue };
            if plan.add_journey(&state, &draft, view, journey).is_err() {
                continue;
            }
            loop {
                match plan.next(&state, &[]) {
                    Next::Give(seat, order) => state = state.apply(seat, &order, &mut dice).unwrap().after,
                    Next::Arrived(name) => {
                        arrivals += u32::from(state.turn() != began && name.ends_with(&journey.label))
                    }
                    Next::Wait => {
                        let seat = state.status().waiting().first().unwrap();
                        let pass = state.legal(seat).into_iter().find(|order| order.verb() == "end");
                        let passed = pass.map(|pass| state.apply(seat, &pass, &mut dice).unwrap().after);
                        state = passed.or_else(|| play_one(&state, &mut dice)).unwrap();
                    }
                    Next::Stop(_) | Next::Done => break,
                }
                assert!(state.turn().round <= began.round + Plan::MOST_JOURNEY_ROUNDS + 8, "{journey:?} never ends");
            }
        }
        assert!(arrivals > 0, "{scenario:?}: no journey of several turns arrived");
    }
}
