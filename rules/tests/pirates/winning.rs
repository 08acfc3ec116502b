use privateer_rules::{Outcome, Side};

use crate::setup::{OPEN_WATER, Sea, ship_entries};

fn outcome(sea: &Sea) -> Option<(Option<Side>, &'static str)> {
    sea.state().status().outcome().map(|Outcome { winner, how }| (winner, how))
}

#[test]
fn sixteen_gold_wins_at_once() {
    assert_eq!(Sea::load(OPEN_WATER).game().gold_to_win(), 16);
    let land = |coins| Sea::with(&format!("red Curlew B10 N {coins}")).then("/move from:Curlew to:B8 then:dock");
    assert_eq!(outcome(&land("4 4 4 3")), None);
    assert_eq!(outcome(&land("4 4 4 4")), Some((Some(Side(0)), "enough gold")));
}

#[test]
fn a_head_start_goes_to_whoever_sails_second_and_counts_among_the_gold() {
    let scenario = privateer_rules::pirates::TITLE.load(&format!("head_start = 3\n{OPEN_WATER}")).unwrap();
    for (roll, gold, told) in [([6, 1], [0, 3], "Blue starts with 3 gold"), ([1, 6], [3, 0], "Red starts with 3 gold")]
    {
        let sea = Sea::start(&scenario, &roll);
        assert_eq!((sea.gold(), sea.game().gold_to_win()), (gold, 17));
        assert!(sea.story()[0].contains(told), "{:?}", sea.story());
    }
}

#[test]
fn a_side_that_can_neither_move_nor_repair_ends_the_game_but_may_win_it() {
    let dismast = |blue| Sea::only(&format!("red Petrel E4 N, blue {blue}")).then("/shoot [6 6]");
    assert_eq!(outcome(&dismast("Otter G4 N")), Some((None, "fleet crippled")));
    assert_eq!(outcome(&dismast("Otter G4 N Oarsman")), None);
    assert_eq!(outcome(&dismast("Otter G4 N Shipwright")), None);
    let sea = Sea::only("red Petrel E4 N, blue Otter G4 N, blue Kievit Q9 N 1")
        .then("/end; /move from:Kievit to:Q8 then:dock");
    assert_eq!(outcome(&sea.then("/end; /shoot [6 6]")), None, "Kievit can still sail");
    let sea = Sea::only("red Curlew B9 N masts=1 2, blue Meermin C9 N")
        .then("/move to:B8 then:dock; /end; /anchor facing:S; /end");
    assert_eq!(outcome(&sea.then("/shoot [6 6 6]")), Some((Some(Side(0)), "fleet crippled")));
}

#[test]
fn the_game_ends_when_all_the_gold_is_home() {
    let one_island = OPEN_WATER.replace(" t ", " . ").replace(" s ", " . ").replace(" w ", " . ");
    let (before, _) = one_island.split_once("t = {").unwrap();
    let scenario = before.replace("[1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4]", "[1, 1, 1, 1]");
    let sea = Sea::load(&format!("{scenario}{}", ship_entries("red Curlew G8 N docked, blue Walvis H8 N")));
    let sea = sea.then("/explore [1 1 1 1]; /explore take:gold; /end; /shoot [6 6 6 6 6]");
    assert_eq!((sea.gold(), outcome(&sea)), ([2, 2], Some((None, "all gold home"))));
}

#[test]
fn most_gold_wins_after_round_thirty() {
    let sea = Sea::with("blue Otter Q9 N 1, red Wren A1 S").then("/end; /move from:Otter to:Q8 then:dock");
    let sea = sea.then(&"/end;".repeat(58));
    assert_eq!((sea.at.round, outcome(&sea)), (30, None));
    assert_eq!(outcome(&sea.then("/end")), Some((Some(Side(1)), "last round")));
}
