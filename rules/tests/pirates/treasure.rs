use privateer_rules::pirates::Role;
use privateer_rules::{Outcome, Side};

use crate::table::{OPEN_WATER, Table, ship_entries};

/// Draws a 4, a 3, a 2 and a 1.
const DIG: &str = "/explore from:Petrel [16 13 9 1]";

#[test]
fn the_first_explorer_draws_four_coins_and_loads_what_fits() {
    let table = Table::with("red Petrel G8 N docked Helmsman Oarsman");
    assert_eq!((table.at().bag.coins().count(), table.at().bag.gold()), (16, 30));
    table.forbids("/explore from:Petrel take:gold", 22);
    let table = table.play(DIG);
    assert_eq!(table.at().bag.gold(), 20);
    let table = table.play("/explore take:gold");
    assert_eq!(table.ship("Petrel").hold.gold(), 7, "the Helmsman fills a space and the Oarsman none");
    table.forbids("/explore from:Petrel take:2", 24);
    table.forbids("/explore from:Petrel take:4", 22);
    table.forbids("/anchor from:Petrel facing:S", 5);
    let table = table.play("/explore take:2 leave:Helmsman");
    assert_eq!((table.ship("Petrel").hold.gold(), table.ship("Petrel").movement()), (9, 6));
}

#[test]
fn what_is_left_is_there_for_the_enemy_but_his_crew_do_not_serve() {
    let table = Table::with("red Petrel G8 N docked Helmsman, blue Otter G6 S docked");
    let table = table.play(DIG).play("/explore from:Petrel leave:Helmsman; /end");
    let table = table.play("/explore from:Otter take:Red Helmsman; /explore from:Otter take:gold");
    let otter = table.ship("Otter");
    assert_eq!((otter.hold.gold(), otter.hold.crew().count(), otter.movement()), (7, 1, 5));
}

#[test]
fn only_an_explorer_docks_and_explores_in_one_action() {
    let dock = "/move from:Petrel to:G8 then:dock";
    Table::with("red Petrel G10 N").play(dock).forbids("/explore from:Petrel", 5);
    let table = Table::with("red Petrel G10 N Explorer").play(dock).play(DIG).play("/explore take:gold");
    assert_eq!(table.ship("Petrel").hold.gold(), 7);
}

#[test]
fn cargo_moves_to_and_from_a_friend_or_derelict_in_contact() {
    let alongside = |other: &str| {
        let table = Table::with(&format!("red Petrel E4 N Captain, {other}"));
        table.play("/move from:Petrel to:E4 facing:N then:contact target:F4; /end; /end")
    };
    let table = alongside("red Wren F4 N 4 1");
    table.forbids("/explore from:Petrel target:Wren leave:Captain", 24);
    let table = table.play("/explore from:Petrel target:Wren take:4 leave:Captain");
    assert!(table.ship("Wren").has(Role::Captain) && table.ship("Petrel").hold.gold() == 4);
    let loot = "/explore from:Petrel target:Otter take:gold";
    assert_eq!(alongside("blue Otter F4 N masts=0 1 2 3").play(loot).ship("Petrel").hold.gold(), 5);
    alongside("blue Otter F4 N 1 2 3").forbids(loot, 23);
}

#[test]
fn crew_change_ships_at_home_for_free_and_gold_stays_there() {
    let table = Table::with("red Petrel B10 N Captain 2, red Curlew B6 S docked");
    let table = table.play("/move from:Petrel to:B8 then:dock; /explore from:Petrel leave:Captain");
    table.forbids("/explore from:Curlew take:2", 25);
    let table = table.play("/explore from:Curlew take:Captain; /anchor from:Curlew facing:N");
    assert!(table.ship("Curlew").has(Role::Captain) && table.gold() == [2, 0]);
}

fn outcome(table: &Table) -> Option<(Option<Side>, &'static str)> {
    table.state().status().outcome().map(|Outcome { winner, how }| (winner, how))
}

#[test]
fn sixteen_gold_wins_at_once() {
    assert_eq!(Table::of(OPEN_WATER).game().gold_to_win(), 16);
    let land = |coins| Table::with(&format!("red Curlew B10 N {coins}")).play("/move from:Curlew to:B8 then:dock");
    assert_eq!(outcome(&land("4 4 4 3")), None);
    assert_eq!(outcome(&land("4 4 4 4")), Some((Some(Side(0)), "enough gold")));
}

#[test]
fn a_side_that_can_neither_move_nor_repair_ends_the_game_but_may_win_it() {
    let dismast = |blue| Table::only(&format!("red Petrel E4 N, blue {blue}")).play("/shoot [6 6]");
    assert_eq!(outcome(&dismast("Otter G4 N")), Some((None, "fleet crippled")));
    assert_eq!(outcome(&dismast("Otter G4 N Oarsman")), None);
    assert_eq!(outcome(&dismast("Otter G4 N Shipwright")), None);
    let table = Table::only("red Petrel E4 N, blue Otter G4 N, blue Kievit Q9 N 1")
        .play("/end; /move from:Kievit to:Q8 then:dock");
    assert_eq!(outcome(&table.play("/end; /shoot [6 6]")), None, "Kievit can still sail");
    let table = Table::only("red Curlew B9 N masts=1 2, blue Meermin C9 N")
        .play("/move to:B8 then:dock; /end; /anchor facing:S; /end");
    assert_eq!(outcome(&table.play("/shoot [6 6 6]")), Some((Some(Side(0)), "fleet crippled")));
}

#[test]
fn the_game_ends_when_all_the_gold_is_home() {
    let one_island = OPEN_WATER.replace(" t ", " . ").replace(" s ", " . ").replace(" w ", " . ");
    let (before, _) = one_island.split_once("t = {").unwrap();
    let scenario = before.replace("[1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4]", "[1, 1, 1, 1]");
    let table = Table::of(&format!("{scenario}{}", ship_entries("red Curlew G8 N docked, blue Walvis H8 N")));
    let table = table.play("/explore [1 1 1 1]; /explore take:gold; /end; /shoot [6 6 6 6 6]");
    assert_eq!((table.gold(), outcome(&table)), ([2, 2], Some((None, "all gold home"))));
}

#[test]
fn most_gold_wins_after_round_thirty() {
    let table = Table::with("blue Otter Q9 N 1, red Wren A1 S").play("/end; /move from:Otter to:Q8 then:dock");
    let table = table.play(&"/end;".repeat(58));
    assert_eq!((table.at().round, outcome(&table)), (30, None));
    assert_eq!(outcome(&table.play("/end")), Some((Some(Side(1)), "last round")));
}
