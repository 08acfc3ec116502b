//! Standing orders, and the conditions of a plan, with scripted dice.

use privateer_rules::dice::Scripted;
use privateer_rules::privateers_war::TITLE;
use privateer_rules::{Caution, Doubt, Next, Plan, PlanFault, Seat, State};

use crate::setup::{Raid, loyalists, privateers};

const PRIVATEERS: Seat = Seat(0);
const LOYALISTS: Seat = Seat(1);

fn try_plan(game: &Raid, seat: Seat, orders: &str) -> Result<Plan, PlanFault> {
    let (present, mut plan) = (game.state(), Plan::new(&game.state(), seat.into()));
    for order in orders.split(';').map(str::trim) {
        plan.add_orders(&plan.draft(&present).unwrap(), seat, &[order.parse().unwrap()], order)?;
    }
    Ok(plan)
}

fn plan(game: &Raid, orders: &str) -> Plan {
    try_plan(game, PRIVATEERS, orders).unwrap()
}

/// Runs a plan as far as it goes, and gives the verbs of its orders with what it came to.
fn run(plan: &mut Plan, mut state: State, faces: &[u8]) -> (String, Next, State) {
    let (mut dice, mut verbs, mut events) = (Scripted::new(faces), Vec::new(), Vec::new());
    loop {
        match plan.next(&state, &events) {
            Next::Give(seat, order) => {
                let step = state.apply(seat, &order, &mut dice).unwrap();
                verbs.push(order.verb().to_owned());
                (state, events) = (step.after, step.events);
            }
            end => {
                assert_eq!(dice.finish(), Ok(()), "the dice of {verbs:?}");
                return (verbs.join(" "), end, state);
            }
        }
    }
}

#[track_caller]
fn doubt(next: Next) -> Doubt {
    let Next::Stop(stop) = next else { panic!("the plan did not stop: {next:?}") };
    stop.doubt
}

#[test]
fn each_standing_order_picks_its_own_retreat() {
    let forces = "Hero: crew = 2, at = 'Bay'; Town: privateers = 2; North: privateers = 3; Beach: loyalists = 1";
    let shot = loyalists(forces).then("shoot from:Beach target:Town [6]").state();
    let kind = &TITLE.reaction_kinds()[0];
    let to = |rule| shot.react(kind.rule(rule).unwrap()).unwrap().get("to").unwrap().to_owned();
    assert_eq!(["friends", "blockhouse", "ships", "away"].map(to), ["North", "Fort", "North", "Woods"]);
}

#[test]
fn a_plan_waits_for_its_turn_and_goes_as_far_as_the_die_allows() {
    let game =
        loyalists("Woods: privateers = 2; Beach: privateers = 2; Hero: crew = 9, at = 'Bay'; Fort: civilians = 1");
    let whole = plan(&game, "move from:Woods to:South count:2 loot:0; move from:Hero to:North count:5 loot:0; end");
    assert_eq!(run(&mut whole.clone(), game.state(), &[]).1, Next::Wait);
    let begins = game.then("end").state();
    for (roll, given) in [(1, "activate move"), (2, "activate move end"), (6, "activate move move end")] {
        let (verbs, end, after) = run(&mut whole.clone(), begins.clone(), &[roll]);
        assert_eq!((verbs.as_str(), end, after.status().waiting()), (given, Next::Done, LOYALISTS.into()));
    }
}

#[test]
fn an_enemy_who_has_come_next_to_any_piece_stops_the_whole_plan_before_its_die() {
    let game = loyalists(
        "Hero: crew = 9, at = 'Offing'; North: privateers = 2; South: loyalists = 2; Swallow: crew = 2, at = 'Deep'",
    );
    let orders = "move from:Hero to:Bay; move from:North to:Beach count:2 loot:0; end";
    let near = game.then("move from:South to:Woods; end").state();
    let (verbs, end, _) = run(&mut plan(&game, orders), near.clone(), &[]);
    assert_eq!((verbs.as_str(), doubt(end)), ("", Doubt::EnemyNear("soldiers at Woods".to_owned())));
    let mut bold = plan(&game, orders);
    bold.caution = Caution::Bold;
    assert_eq!(run(&mut bold, near, &[6]).0, "activate move move end");
}

#[test]
fn what_happened_before_a_plan_was_made_does_not_stop_it() {
    let game =
        loyalists("North: privateers = 2; South: loyalists = 2; Fort: civilians = 1").then("move from:South to:Woods");
    let mut plan = plan(&game, "move from:North to:Beach count:2 loot:0; end");
    plan.caution = Caution::Wary;
    assert_eq!(run(&mut plan, game.then("end").state(), &[3]).0, "activate move end");
}

#[test]
fn only_a_wary_plan_minds_an_enemy_two_moves_off() {
    let game = loyalists("North: privateers = 2; Hero: crew = 9, at = 'Offing'; South: civilians = 1");
    let (usual, after) =
        (plan(&game, "move from:North to:Beach count:2 loot:0"), game.then("reinforce unit:militia to:South; end"));
    assert_eq!(run(&mut usual.clone(), after.state(), &[3]).0, "activate move");
    let mut wary = usual;
    wary.caution = Caution::Wary;
    assert!(matches!(doubt(run(&mut wary, after.state(), &[]).1), Doubt::EnemyNear(_)));
}

#[test]
fn worse_odds_stop_a_plan() {
    let game = loyalists("North: privateers = 4; Town: loyalists = 1; Beach: loyalists = 2; Fort: civilians = 1");
    let mut plan = plan(&game, "move from:North to:Town count:4 loot:0");
    let mut weaker = game.then("end");
    let town = weaker.game().board().areas().find(|(_, area)| area.name == "Town").unwrap().0;
    (weaker.at[town].all.loyalists, weaker.at[town].all.highlanders) = (0, 1);
    assert!(matches!(doubt(run(&mut plan, weaker.state(), &[]).1), Doubt::WorseOdds { planned, now } if now < planned));
}

#[test]
fn a_plan_does_not_end_the_turn_after_a_step_has_failed() {
    let game =
        loyalists("North: privateers = 2; Beach: privateers = 1; Town: loyalists = 1, loot = 1; Woods: privateers = 2");
    let mut plan = plan(&game, "move from:North to:Town count:2 loot:0; move from:Woods to:Town count:2 loot:0; end");
    let (verbs, end, after) = run(&mut plan, game.then("end").state(), &[6, 1, 1, 6]);
    assert_eq!((verbs.as_str(), after.status().waiting()), ("activate move", PRIVATEERS.into()));
    assert!(matches!(end, Next::Stop(stop) if stop.step.as_ref().unwrap().contains("Woods")));
}

#[test]
fn a_plan_does_not_outlive_its_turn() {
    let game = loyalists("North: privateers = 2; Fort: civilians = 1");
    let mut plan = plan(&game, "move from:North to:Beach count:2 loot:0");
    let a_round_late = game.then("end; activate [2]; end; activate [2]; end").state();
    assert_eq!(doubt(run(&mut plan, a_round_late, &[]).1), Doubt::TurnPassed);
}

#[test]
fn an_order_that_could_never_run_is_not_accepted() {
    let game = loyalists("North: privateers = 2; Fort: civilians = 1");
    let twice = "move from:North to:Beach count:2 loot:0; move from:Beach to:Town count:2 loot:0";
    for orders in [twice, "plunder from:North", "activate"] {
        assert!(matches!(try_plan(&game, PRIVATEERS, orders), Err(PlanFault::Doubtful(Doubt::Illegal(_)))), "{orders}");
    }
    assert!(try_plan(&privateers("Fort: civilians = 1"), LOYALISTS, "reinforce unit:militia to:South").is_err());
    let last_round = game.then("end; activate [1]; end; activate [1]; end; activate [1]; end");
    assert!(Plan::new(&last_round.state(), PRIVATEERS.into()).draft(&last_round.state()).is_none());
}

#[test]
fn a_six_that_brings_reinforcements_is_not_thrown_away() {
    let game = privateers("Fort: loyalists = 2");
    let pass = try_plan(&game, LOYALISTS, "end").unwrap();
    assert_eq!(run(&mut pass.clone(), game.then("end").state(), &[5]).0, "activate end");
    let (verbs, end, _) = run(&mut pass.clone(), game.then("end").state(), &[6]);
    assert!(verbs == "activate" && matches!(doubt(end), Doubt::Opportunity(_)));
}
