//! `hard`, with its learned values.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{Trained, rate_with};
use privateer_rules::privateers_war::{Action, Destination, Place, PrivateersWar, Squad};
use privateer_rules::{Level, Seat, Side, State, Strategy, Title, referee};

/// The first position of a game between `easy` players in which there is a real choice, after the second round.
fn mid_game(title: &str) -> (State, Seat) {
    let mut dice = Seeded::new(4);
    let (mut state, _) = Title::find(title).unwrap().default_scenario().start(&mut dice);
    loop {
        let seat = state.status().waiting().first().unwrap();
        if state.turn().round > 2 && state.legal(seat).len() > 2 {
            return (state, seat);
        }
        state = state.apply(seat, &state.choose(seat, Level::Easy, dice.seed()).unwrap(), &mut dice).unwrap().after;
    }
}

#[test]
fn every_game_rates_legal_orders() {
    for title in ["privateers-war", "pirates", "baltimore-clipper", "land-on-fire", "empires"] {
        let (state, seat) = mid_game(title);
        let (rated, legal) = (state.rate(seat, 7), state.legal(seat));
        assert!(!rated.is_empty(), "{title}");
        for order in &rated {
            assert!(legal.contains(&order.choice), "{title}: {order:?}");
            assert!((-0.01..=1.0).contains(&order.value) && (0.0..0.5).contains(&order.error), "{title}: {order:?}");
        }
    }
}

#[test]
fn where_hard_counts_on_no_mistakes_its_choice_is_rated_first() {
    for title in ["pirates", "baltimore-clipper", "land-on-fire"] {
        let (state, seat) = mid_game(title);
        assert_eq!(state.choose(seat, Level::Hard, 7), Some(state.rate(seat, 7).remove(0).choice), "{title}");
    }
}

#[test]
fn a_sure_capture_is_rated_as_a_win_with_no_error() {
    let scenario = Title::find("baltimore-clipper").unwrap().default_scenario();
    let orders = "/place to:E1\n/place to:A9\n/place to:E9 [1]\n/activate [6]\n/move to:E7\n\
                  /activate from:Navy [1]\n/move to:A8\n/activate [1]\n/move to:F9\n/activate [1]";
    let state = referee(&scenario, orders).unwrap().state;
    let best = state.rate(Seat(0), 0).remove(0);
    assert_eq!((best.value, best.error), (1.0, 0.0));
    let after = state.apply(Seat(0), &best.choice, &mut Seeded::new(0)).unwrap().after;
    assert!(after.status().outcome().is_some() && state.rate(Seat(1), 0).is_empty());
}

#[test]
fn a_scenario_unlike_any_in_training_is_left_to_the_tree_search() {
    let title = Title::find("privateers-war").unwrap();
    let (usual, crowded) = (title.default_scenario(), title.template().replace("crew = 10", "crew = 60"));
    let crowded = title.load(&crowded).unwrap();
    assert_eq!([&usual, &crowded].map(|it| it.of::<PrivateersWar>().unwrap().trained().is_some()), [true, false]);
    assert!(crowded.start(&mut Seeded::new(0)).0.choose(Seat(0), Level::Hard, 0).is_some());
}

#[test]
fn a_raid_that_is_won_sails_away_and_does_not_dawdle() {
    let title = Title::find("privateers-war").unwrap();
    let laden = title.template().replace("crew = 10 }", r#"crew = 10, loot = 4, at = "Anchorage" }"#);
    let won = title.load(&laden).unwrap().play_out(&[Level::Hard, Level::Easy], 0);
    assert!(won.outcome.winner == Some(Side(0)) && won.rounds <= 3, "{won:?}");
}

#[test]
fn two_marches_that_go_the_same_way_are_joined_and_no_others() {
    let scenario = Title::find("privateers-war").unwrap().default_scenario();
    let orders = "/place to:Anchorage\n/place to:South Offing\n/activate [2]\n/move from:Hero to:Spruce Head count:8\n\
                  /activate [1]\n/end\n/activate [3]";
    let state = referee(&scenario, orders).unwrap().state;
    let (game, at) = state.of::<PrivateersWar>().unwrap();
    let march = |name: &str, count| {
        let area = |name: &str| game.board().areas().find(|(_, area)| area.name == name).unwrap().0;
        let (from, to) = (Place::Area(area("Spruce Head")), Destination::Area(area(name)));
        Action::March { from, to, squad: Squad { count, highlanders: 0 }, loot: 0 }
    };
    let (few, all) = (march("Gallows Hill", 1), march("Gallows Hill", 8));
    assert_eq!(game.joined(at, few, march("Gallows Hill", 4)), Some(march("Gallows Hill", 5)));
    assert_eq!(game.joined(at, few, march("Herring Cove", 4)), None);
    assert_eq!(game.joined(at, few, all), None, "there are not nine men");
    assert_eq!([few, all].map(|it| game.whole_of(at, it)), [Some(all), None]);
    assert_eq!(game.whole_of(at, march("Blockhouse", 4)), None, "an attack by a few is no slip");
}

#[test]
fn either_side_of_a_raid_hopes_for_more_than_its_hints_promise() {
    let scenario = Title::find("privateers-war").unwrap().built_in("salmon-river").unwrap();
    let mut dice = Seeded::new(0);
    let (mut state, mut sides) = (scenario.start(&mut dice).0, [false; 2]);
    while let Some(seat) = state.status().waiting().first().filter(|_| state.turn().round < 3) {
        let (game, at) = state.of::<PrivateersWar>().unwrap();
        let hard = Trained { evaluations: 0, ..game.trained().unwrap() };
        let [bold, careful] =
            [hard, hard.between_equals()].map(|it| rate_with(Some(it), game, at, seat, Seeded::new(1))[0].value);
        let hint = state.rate(seat, 1).remove(0);
        if bold > careful + 0.05 {
            assert!(hint.value < bold.midpoint(careful), "{hint:?} is nearer to {bold} than to {careful}");
            sides[usize::from(seat.0)] = true;
        }
        state = state.apply(seat, &hint.choice, &mut dice).unwrap().after;
    }
    assert_eq!(sides, [true; 2]);
}
