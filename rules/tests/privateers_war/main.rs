//! The rules of Privateer's War, chapter by chapter. An order must roll exactly the dice that follow it.

#[path = "../harness/mod.rs"]
mod harness;

mod computer;
mod end;
mod loot_and_civilians;
mod melee;
mod offers;
mod plans;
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

#[test]
fn a_crowded_board_keeps_the_contract() {
    contract::holds(&setup::scenario(setup::CROWDED), 200, census);
}
