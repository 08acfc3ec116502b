//! The rules of Privateer's War, chapter by chapter. An order must roll exactly the dice that follow it.

#[path = "../harness/mod.rs"]
mod harness;

mod end;
mod loot_and_civilians;
mod melee;
mod reinforcements;
mod retreats;
mod scenarios;
mod setup;
mod shooting;
mod text;
mod turn;
mod vessels;

use privateer_rules::privateers_war::{Party, Position, PrivateersWar, TITLE, VesselId};

use crate::harness::contract;

/// Privateers, soldiers, civilians and markers: in play, out of it, or yet to come.
fn census(game: &PrivateersWar, at: &Position) -> [u8; 4] {
    let ashore = game.board().areas().map(|(area, _)| at[area].all);
    let aboard = VesselId::ALL.map(|vessel| at[vessel].hold.all);
    let all = ashore.chain(aboard).fold(at.gone, |all, party: Party| all + party);
    let to_come = 4 * (u8::from(!at.militia_entered) + u8::from(!at.highlanders_entered));
    let in_towns: u8 = game.board().areas().map(|(area, _)| at.unplundered(area)).sum();
    [all.privateers, all.soldiers() + to_come, all.civilians + all.prisoners, all.markers + in_towns]
}

#[test]
fn built_in_boards_keep_the_contract() {
    for built_in in TITLE.scenarios {
        contract::holds(&TITLE.load(built_in.text).unwrap(), 60, census);
    }
}

/// Random play on the built-in boards seldom gets ashore, so this one starts in the thick of it.
#[test]
fn a_crowded_board_keeps_the_contract() {
    let forces = "Beach: privateers = 7, civilians = 1; Town: loyalists = 2, highlanders = 2, loot = 2, civilians = 2; \
                  Fort: loyalists = 1; Woods: privateers = 5, loot = 3; Hero: crew = 5, at = 'Bay', loot = 2; \
                  Swallow: crew = 3, at = 'Offing'";
    contract::holds(&setup::scenario(forces), 200, census);
}
