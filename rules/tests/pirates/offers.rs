//! The order panel.

use privateer_rules::pirates::TITLE;
use privateer_rules::{Offer, Panel, Pick, Seat, TappedGame, Weight};

use crate::harness::offers::{hold, hold_at};
use crate::setup::{OPEN_WATER, Sea};

impl Sea {
    fn panel(&self) -> Panel {
        self.state().panel(self.at.decider().seat().into(), None).unwrap()
    }

    /// The offer on the panel's first page whose label has these words.
    #[track_caller]
    fn offer(&self, words: &str) -> Offer {
        let panel = self.panel();
        let labels: Vec<_> = panel.offers().map(|offer| &offer.label).collect();
        panel.offers().find(|offer| offer.label.contains(words)).unwrap_or_else(|| panic!("{labels:#?}")).clone()
    }

    fn barred(&self) -> Vec<String> {
        self.panel().barred.iter().map(|barred| format!("{}: {}", barred.label, barred.reason)).collect()
    }

    fn automatic(&self) -> Option<String> {
        self.state().automatic(self.at.decider().seat().into()).map(|(_, order)| order.to_string())
    }
}

fn verbs(offer: &Offer) -> Vec<&str> {
    offer.orders.iter().map(|order| order.verb()).collect()
}

#[test]
fn every_offer_is_sound_and_every_order_can_be_reached() {
    for built_in in TITLE.scenarios {
        hold(&TITLE.load(built_in.text).unwrap(), 2, 60, 15);
    }
}

#[test]
fn the_panel_holds_in_every_phase_and_at_close_quarters() {
    let melee = Sea::only("red Stalwart F4 N Captain 2, blue Otter E4 N Helmsman 3, blue Kievit G5 NW masts=0 1 2");
    let fired = melee.then("/shoot target:Otter [1 1 1 1]");
    let boarded = melee.then("/move to:F4 target:Otter; /board [6 1]");
    let free_move =
        Sea::only("red Harrier G8 N docked, blue Otter H8 SE").then("/anchor facing:S; /shoot [1 1 1]; /end");
    let shipyard = Sea::load(OPEN_WATER);
    let building = shipyard.then("/fleet ship:Wren; /fleet crew:Captain");
    for sea in [melee, fired, boarded, free_move, shipyard, building] {
        hold_at(&sea.state(), sea.at.decider().seat().into());
    }
}

#[test]
fn a_turn_takes_at_most_five_taps() {
    let games: Vec<_> = (0..2).map(|seed| TappedGame::seeded(&TITLE.default_scenario(), seed, 16)).collect();
    let taps: usize = games.iter().map(|game| game.presses.len()).sum();
    let turns: u32 = games.iter().map(|game| game.turns).sum();
    assert!(taps <= 5 * turns as usize, "{taps} taps in {turns} turns");
}

#[test]
fn one_pick_sails_and_fires_and_gives_the_odds_and_the_danger() {
    let offer = Sea::with("red Petrel E10 N, blue Meermin G4 N").offer("and fire on Meermin");
    assert_eq!(verbs(&offer), ["move", "shoot"]);
    assert!(offer.detail.starts_with("75% to hit") && offer.detail.contains("In reach of Meermin"), "{}", offer.detail);
    assert_eq!(offer.warning, None);
}

#[test]
fn one_pick_docks_digs_and_loads_if_she_has_an_explorer() {
    let offer = Sea::with("red Petrel G10 N Explorer").offer("Dock at Gull Cay");
    assert!(offer.label.ends_with(", dig and load") && verbs(&offer) == ["move", "explore", "explore"]);
    let sea = Sea::with("red Petrel G10 N");
    assert!(sea.offer("Dock at Gull Cay").detail.contains("She loads next turn"));
    assert_eq!(verbs(&sea.then("/move from:Petrel to:gull; /end; /end").offer("Dig and load")), ["explore"; 2]);
}

#[test]
fn one_pick_weighs_all_anchors() {
    let sea = Sea::load(OPEN_WATER).then("/fleet ready:British; /fleet ready:Dutch");
    let Pick::Give(first) = &sea.panel().picks[0] else { panic!("no offer") };
    assert_eq!(first.label, "Weigh all anchors");
    let weighed = first.orders.iter().fold(sea, |sea, order| sea.then(&order.to_string()));
    weighed.awaits("blue");
    assert_eq!(weighed.at.ships.iter().filter(|ship| ship.docked_at.is_none()).count(), 3);
}

#[test]
fn ready_fleets_are_described_and_taken_from_the_turn_message() {
    let offers = Sea::load(OPEN_WATER).state().quick_offers();
    assert_eq!(offers.len(), 4);
    assert_eq!(offers[0].label, "British: Stalwart, Curlew and Petrel");
    assert!(offers[0].detail.starts_with("9 guns, room for 6 coins, moves of 4, 7 and 6."), "{}", offers[0].detail);
    let hire = Sea::load(OPEN_WATER).then("/fleet ship:Wren").offer("Hire the Helmsman");
    assert!(hire.detail.starts_with("2 points, leaving 32. A Helmsman adds 2 hexes"), "{}", hire.detail);
}

#[test]
fn return_fire_is_answered_from_the_turn_message() {
    let offers = Sea::with("red Petrel E4 N, blue Kievit G4 N").then("/shoot [1 1]").state().quick_offers();
    assert_eq!(
        offers.iter().map(|offer| offer.label.as_str()).collect::<Vec<_>>(),
        ["Fire back at Petrel", "Hold fire"]
    );
}

#[test]
fn only_grave_orders_are_confirmed() {
    let sea = Sea::with("red Curlew E9 N, blue Otter F4 NW masts=0");
    assert_eq!(sea.offer("Take Otter in tow").warning, None);
    let scuttled = sea.then("/end; /scuttle [6]; /end").offer("Take Otter in tow");
    assert!(scuttled.warning.unwrap().contains("Otter has been scuttled"));
    assert_eq!(sea.offer("End turn").warning.unwrap(), "Curlew and Wren have not acted this turn.");
    assert_eq!(sea.then("/move from:Curlew to:E4 facing:N").offer("End turn").warning, None);
    let small_fleet = Sea::load(OPEN_WATER).then("/fleet ship:Wren").offer("Finish the fleet");
    assert!(small_fleet.warning.unwrap().starts_with("34 points are unspent"));
}

#[test]
fn a_missing_order_is_shown_with_its_reason() {
    let docked = Sea::with("red Petrel G8 N docked masts=1, blue Otter H8 N").barred();
    assert_eq!(docked[0], "Sail: Petrel is docked. Weigh anchor first.");
    assert!(docked[1].starts_with("Fire on Otter: Petrel cannot fire while docked"), "{docked:?}");
    assert!(docked[2].starts_with("Repair: To repair, Petrel must dock at home"), "{docked:?}");
    let sailing_away = Sea::with("red Stalwart G10 S").barred();
    assert!(sailing_away[0].starts_with("Dock at Gull Cay: Stalwart cannot get there"), "{sailing_away:?}");
}

#[test]
fn a_turn_with_nothing_left_to_decide_ends_itself() {
    let docked = |cargo: &str| Sea::only(&format!("red Petrel G10 N {cargo}, blue Otter R1 N")).then("/move to:gull");
    let loaded = |dice: &str| docked("Explorer").then(&format!("/explore {dice}; /explore take:gold"));
    assert_eq!(loaded("[1 1 1 1]").automatic().unwrap(), "/end");
    let rich = loaded("[16 15 14 13]");
    assert_eq!(rich.automatic(), None);
    assert_eq!(verbs(&rich.offer("Swap the Explorer for a coin of 3")), ["explore"]);
    assert_eq!(docked("Explorer").automatic(), None);
}

#[test]
fn the_hexes_under_threat_are_those_where_the_enemy_can_then_fire_on_her() {
    let lying_at = |hex: &str| Sea::only(&format!("red Wren {hex} N, blue Walvis K4 SW"));
    let sea = lying_at("A1");
    let threatened = sea.game().hexes_under_threat(&sea.at, sea.ship("Wren"));
    let mut answers = Vec::new();
    for hex in ["C5", "D5", "E5", "F2", "H10", "H11", "M4", "N4", "O4", "P4"] {
        let blue = lying_at(hex).then("/end");
        let can_fire = |sea: &Sea| sea.at.round == 1 && sea.legal().iter().any(|order| order.starts_with("/shoot"));
        let is_hit = can_fire(&blue)
            || blue.legal().iter().filter(|order| order.starts_with("/move")).any(|order| can_fire(&blue.then(order)));
        assert_eq!(threatened.contains(&hex.parse().unwrap()), is_hit, "{hex}");
        answers.push(is_hit);
    }
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn the_attacks_of_both_sides_are_listed_the_heaviest_first() {
    let attacks = Sea::only("red Petrel E4 N, blue Walvis G4 N").state().attacks();
    assert!(attacks[0].label.starts_with("Walvis fires on Petrel from "), "{attacks:#?}");
    assert!(attacks.iter().any(|attack| attack.label.starts_with("Petrel fires on Walvis")));
    assert!(Sea::only("red Petrel A1 N, blue Walvis R13 N").state().attacks().is_empty());
}

#[test]
fn the_story_says_which_dice_hit_and_outcomes_outweigh_moves() {
    let sea = Sea::with("red Petrel E10 N, blue Otter F4 SE").then("/move from:Petrel to:E4 facing:N; /shoot [4 3]");
    sea.tells("with 1 hit: [4] makes 4+, [3] misses 4+.");
    let weights: Vec<_> = sea.events[1..].iter().map(|event| sea.scenario.weight(event)).collect();
    assert_eq!(weights, [Weight::Routine, Weight::Outcome, Weight::Outcome]);
}

#[test]
fn the_briefing_tells_of_gold_afloat_and_of_danger() {
    let sea = Sea::with("red Petrel E4 N 2, blue Meermin G4 N 4 4 4 4");
    let lines: Vec<_> = sea.state().briefing(Seat(0), &[]).iter().map(ToString::to_string).collect();
    let gold = "Gold afloat: Red has 2 on Petrel. Blue has 16 on Meermin, enough to win.";
    assert_eq!(lines, [gold, "In reach of enemy guns: Petrel."]);
}
