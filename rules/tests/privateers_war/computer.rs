//! How the computer raids and defends.

use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::{Force, PrivateersWar, TITLE, VesselId};
use privateer_rules::{Level, Seat, Side, State, referee};

/// A strip of coast: Hills, Town, Shore with its beach on Bay, and Offing on the edge.
fn coast(hills: &str, town: &str, shore: &str, sloop: &str, orders: &str) -> State {
    referee(&TITLE.load(&coast_text(hills, town, shore, sloop)).unwrap(), orders).unwrap().state
}

fn coast_text(hills: &str, town: &str, shore: &str, sloop: &str) -> String {
    format!(
        r#"game = "privateers-war"
        name = "Strip"
        map = """
        MMMMM2
        HTSS12
        NNNNN2
        """
        beaches = [["Bay", "Shore"]]
        sloops = [{{ name = "Hero", {sloop} }}]
        [areas]
        H = {{ name = "Hills", {hills} }}
        T = {{ name = "Town", {town} }}
        S = {{ name = "Shore", {shore} }}
        M = {{ name = "Moor" }}
        N = {{ name = "Marsh" }}
        1 = {{ name = "Bay", terrain = "sea" }}
        2 = {{ name = "Offing", terrain = "sea" }}"#
    )
}

const EMPTY: &str = "loot = 0";

/// The orders that `level` gives the Privateers, against Loyalists who only pass.
fn unopposed(mut state: State, level: Level) -> (Vec<String>, State) {
    let (mut dice, mut orders) = (Seeded::new(1), Vec::new());
    while let Some(seat) = state.status().waiting().first() {
        state = if seat == Force::Privateers.seat() {
            let order = state.choose(seat, level, orders.len() as u64).unwrap();
            orders.push(order.to_string());
            state.apply(seat, &order, &mut dice).unwrap().after
        } else {
            state.apply(seat, state.legal(seat).last().unwrap(), &mut dice).unwrap().after
        };
    }
    (orders, state)
}

#[test]
fn privateers_land_plunder_and_leave_without_delay() {
    for level in [Level::Normal, Level::Hard] {
        let (orders, end) = unopposed(coast(EMPTY, "loot = 4", EMPTY, r#"crew = 8, at = "Offing""#, ""), level);
        assert_eq!(end.status().outcome().unwrap().winner, Some(Force::Privateers.side()), "{level}: {orders:?}");
        assert!(end.turn().round <= 15 && orders.last().unwrap().ends_with("to:off"), "{level}: {orders:?}");
    }
}

#[test]
fn a_won_raid_fetches_a_crew_for_its_sloop_and_leaves() {
    let state = coast(EMPTY, "privateers = 2", EMPTY, r#"crew = 1, loot = 4, at = "Bay""#, "");
    let (orders, end) = unopposed(state, Level::Normal);
    assert!(
        end.status().outcome().unwrap().winner == Some(Force::Privateers.side()) && end.turn().round <= 6,
        "{orders:?}"
    );
}

#[test]
fn a_won_raid_waits_for_the_men_who_are_near_the_beach() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let (orders, end) = unopposed(laden_off_the_quay(""), level);
        let aboard = end.of::<PrivateersWar>().unwrap().1[VesselId::SLOOPS[0]].hold.all.privateers;
        assert!(aboard == 9 && end.status().outcome().unwrap().winner == Some(Side(0)), "{level}: {orders:?}");
        assert!(end.turn().round <= 8, "{level}: {orders:?}");
    }
}

#[test]
fn a_won_raid_does_not_wait_while_the_boat_is_near() {
    let state =
        laden_off_the_quay("/activate [1]\n/end\n/activate [6]\n/reinforce unit:highlanders to:Offing\n/activate [4]");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(state.choose(Seat(0), level, 0).unwrap().to_string(), "/move from:Hero to:off", "{level}");
    }
}

/// The orders that the computer weighs for the seat that is awaited, and all that are legal.
fn weighed_and_legal(state: &State) -> [Vec<String>; 2] {
    let seat = state.status().waiting().first().unwrap();
    let weighed = state.rate(seat, 0).iter().map(|rated| rated.choice.to_string()).collect();
    [weighed, state.legal(seat).iter().map(ToString::to_string).collect()]
}

#[test]
fn a_raid_that_can_get_away_with_a_win_lands_nobody_and_plunders_no_more() {
    for (loot, goes_on) in [(3, true), (4, false)] {
        let text = QUAY.replace("crew = 2, loot = 4", &format!("crew = 6, loot = {loot}"));
        let text = text.replace("privateers = 4", "privateers = 4, loot = 1");
        let [weighed, legal] = weighed_and_legal(&referee(&TITLE.load(&text).unwrap(), "/activate [4]").unwrap().state);
        for idle in ["/plunder", "/move from:Hero to:Quay", "/move from:Town to:Moor"] {
            let is_idle = |order: &String| order.starts_with(idle);
            assert!(legal.iter().any(is_idle), "{idle}");
            assert_eq!(weighed.iter().any(is_idle), goes_on, "{idle} with {loot} aboard: {weighed:?}");
        }
    }
}

#[test]
fn in_the_last_round_men_embark_or_fight_and_do_not_wander() {
    let text = coast_text("loyalists = 2", "loot = 2, privateers = 3", "privateers = 2", r#"crew = 2, at = "Bay""#);
    for (rounds, wanders) in [(9, true), (1, false)] {
        let scenario = TITLE.load(&format!("rounds = {rounds}\n{text}")).unwrap();
        let [weighed, _] = weighed_and_legal(&referee(&scenario, "/activate [4]").unwrap().state);
        let weighs = |order| weighed.iter().any(|weighed| weighed.starts_with(order));
        assert!(weighs("/move from:Shore to:Hero") && weighs("/move from:Town to:Hills"), "{weighed:?}");
        assert_eq!(weighs("/move from:Town to:Moor"), wanders, "{weighed:?}");
    }
}

/// A sloop with enough loot to win lies on the edge, with three men on her beach and four behind it.
const QUAY: &str = r#"game = "privateers-war"
    name = "Quay"
    map = """
    TTQQ11
    TTQQ11
    MMMM22
    """
    beaches = [["Bay", "Quay"]]
    sloops = [{ name = "Hero", crew = 2, loot = 4, at = "Bay" }]
    [areas]
    T = { name = "Town", privateers = 4 }
    Q = { name = "Quay", privateers = 3 }
    M = { name = "Moor" }
    1 = { name = "Bay", terrain = "sea" }
    2 = { name = "Offing", terrain = "sea" }"#;

fn laden_off_the_quay(orders: &str) -> State {
    referee(&TITLE.load(QUAY).unwrap(), orders).unwrap().state
}

#[test]
fn loyalists_take_a_civilian_out_of_reach() {
    let state = coast(
        EMPTY,
        "civilians = 1",
        "privateers = 4",
        r#"crew = 4, loot = 3, at = "Bay""#,
        "/activate [1]\n/end\n/activate [1]",
    );
    assert_eq!(state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().get("to"), Some("Hills"));
}

#[test]
fn the_boat_fires_on_a_cornered_sloop_rather_than_risk_boarding() {
    let orders = "/activate [1]\n/end\n/activate [6]\n/reinforce unit:highlanders to:Offing\n/end\n/activate [1]\n/end\n/activate [1]";
    let state = coast("loyalists = 2", EMPTY, EMPTY, r#"crew = 2, loot = 4, at = "Bay""#, orders);
    assert_eq!(
        state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().to_string(),
        "/shoot from:Boat target:Hero count:4"
    );
}

#[test]
fn it_answers_a_retreat_and_only_for_the_seat_awaited() {
    let orders = "/activate [2]\n/shoot from:Shore target:Town [6 6 1]";
    let state = coast(EMPTY, "loot = 4, loyalists = 2", "privateers = 3", r#"crew = 4, at = "Bay""#, orders);
    assert_eq!(state.choose(Force::Privateers.seat(), Level::Hard, 0), None);
    assert_eq!(state.choose(Force::Loyalists.seat(), Level::Normal, 0).unwrap().verb(), "retreat");
}

#[test]
fn it_has_a_legal_order_wherever_random_play_leads() {
    for (built_in, seed) in TITLE.scenarios.iter().flat_map(|built_in| (0..4).map(move |seed| (built_in, seed))) {
        let mut dice = Seeded::new(seed);
        let (mut state, _) = TITLE.load(built_in.text).unwrap().start(&mut dice);
        while let Some(seat) = state.status().waiting().first() {
            let hint = state.choose(seat, Level::Easy, dice.seed()).unwrap();
            state.apply(seat, &hint, &mut dice).unwrap();
            state =
                state.apply(seat, &state.choose(seat, Level::Random, dice.seed()).unwrap(), &mut dice).unwrap().after;
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_does_not() {
    let scenario = TITLE.built_in("gull-island").unwrap();
    let play = |seed| scenario.play_out(&[Level::Normal, Level::Easy], seed);
    let first = play(1);
    assert_eq!(first, play(1));
    assert!((2..6).any(|seed| play(seed) != first));
}

#[test]
fn even_easy_beats_random_with_either_side() {
    let scenario = TITLE.default_scenario();
    for (players, force) in
        [([Level::Easy, Level::Random], Force::Privateers), ([Level::Random, Level::Easy], Force::Loyalists)]
    {
        let wins =
            (0..20).filter(|&seed| scenario.play_out(&players, seed).outcome.winner == Some(force.side())).count();
        assert!(wins >= 15, "{force:?} won {wins} of 20");
    }
}
