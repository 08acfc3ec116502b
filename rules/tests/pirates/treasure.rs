use privateer_rules::pirates::Role;

use crate::setup::Sea;

/// Draws a 4, a 3, a 2 and a 1.
const DIG: &str = "/explore from:Petrel [16 13 9 1]";

#[test]
fn the_first_explorer_draws_four_coins_and_loads_what_fits() {
    let sea = Sea::with("red Petrel G8 N docked Helmsman");
    assert_eq!((sea.at.bag.coins().count(), sea.at.bag.gold()), (16, 30));
    sea.refuses("/explore from:Petrel take:gold", 22, "Gull Cay is unexplored");
    let sea = sea.then(DIG);
    assert_eq!(sea.at.bag.gold(), 20);
    let sea = sea.then("/explore take:gold");
    assert_eq!(sea.ship("Petrel").hold.gold(), 7, "the Helmsman fills a space");
    sea.refuses("/explore from:Petrel take:2", 24, "Petrel has no cargo space for that");
    sea.refuses("/explore from:Petrel take:4", 22, "That is not there to take");
    sea.refuses("/anchor from:Petrel facing:S", 5, "Petrel has taken her action this turn");
    let sea = sea.then("/explore take:2 leave:Helmsman");
    assert_eq!((sea.ship("Petrel").hold.gold(), sea.ship("Petrel").movement()), (9, 6));
}

#[test]
fn what_is_left_is_there_for_the_enemy_but_his_crew_do_not_serve() {
    let sea = Sea::with("red Petrel G8 N docked Helmsman, blue Otter G6 S docked");
    let sea = sea.then(DIG).then("/explore from:Petrel leave:Helmsman; /end");
    let sea = sea.then("/explore from:Otter take:Red Helmsman; /explore from:Otter take:gold");
    let otter = sea.ship("Otter");
    assert_eq!((otter.hold.gold(), otter.hold.crew().count(), otter.movement()), (7, 1, 5));
}

#[test]
fn only_an_explorer_docks_and_explores_in_one_action() {
    let dock = "/move from:Petrel to:G8 then:dock";
    Sea::with("red Petrel G10 N").then(dock).refuses(
        "/explore from:Petrel",
        5,
        "Petrel has taken her action this turn",
    );
    let sea = Sea::with("red Petrel G10 N Explorer").then(dock).then(DIG).then("/explore take:gold");
    assert_eq!(sea.ship("Petrel").hold.gold(), 7);
}

#[test]
fn cargo_moves_to_and_from_a_friend_or_derelict_in_contact() {
    let alongside = |other: &str| {
        let sea = Sea::with(&format!("red Petrel E4 N Captain, {other}"));
        sea.then("/move from:Petrel to:E4 facing:SE then:contact target:F4; /end; /end")
    };
    let sea = alongside("red Wren F4 N 4 1");
    sea.refuses("/explore from:Petrel target:Wren leave:Captain", 24, "Wren has no cargo space for that");
    let sea = sea.then("/explore from:Petrel target:Wren take:4 leave:Captain");
    assert!(sea.ship("Wren").has(Role::Captain) && sea.ship("Petrel").hold.gold() == 4);
    let loot = "/explore from:Petrel target:Otter take:gold";
    assert_eq!(alongside("blue Otter F4 N masts=0 1 2 3").then(loot).ship("Petrel").hold.gold(), 5);
    alongside("blue Otter F4 N 1 2 3").refuses(loot, 23, "Otter is an enemy with a mast standing");
}

#[test]
fn crew_change_ships_at_home_for_free_and_gold_stays_there() {
    let sea = Sea::with("red Petrel B10 N Captain 2, red Curlew B6 S docked");
    let sea = sea.then("/move from:Petrel to:B8 then:dock; /explore from:Petrel leave:Captain");
    sea.refuses("/explore from:Curlew take:2", 25, "Gold at home stays there");
    let sea = sea.then("/explore from:Curlew take:Captain; /anchor from:Curlew facing:N");
    assert!(sea.ship("Curlew").has(Role::Captain) && sea.gold() == [2, 0]);
}

#[test]
fn an_oarsman_fills_a_space_like_all_crew() {
    let sea = Sea::with("red Petrel G8 N docked Helmsman Oarsman");
    let loaded = |sea: &Sea| sea.then(DIG).then("/explore take:gold").ship("Petrel").hold.gold();
    assert_eq!([loaded(&sea), loaded(&sea.under_looser_rules())], [4, 7]);
}
