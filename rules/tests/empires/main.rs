//! America and Privateers: its rules with scripted dice, its scenarios, and the contract that every game keeps.

#[path = "../harness/mod.rs"]
mod harness;

mod briefing;
mod campaigns;
mod carrying_on;
mod chances;
mod computer;
mod corrections;
mod end_of_turn;
mod land_battles;
mod marching;
mod money_and_forces;
mod offers;
mod politics;
mod quarter;
mod sailing;
mod scenarios;
mod setup;
mod tables;
mod text;
mod tuned_rules;
mod winning;

use harness::contract;
use privateer_rules::empires::{Berth, Empires, Force, MOST_PRIVATEERS, Position, TITLE};

/// Units are built and lost, so only the counters are conserved. This also checks what must hold of every position.
fn census(game: &Empires, at: &Position) -> [usize; 3] {
    for province in game.chart().provinces.ids() {
        for corps in at.corps_in(province).iter() {
            assert_eq!(Some(game.corps()[corps].side), game.holder(at, province), "a corps holds its province");
        }
    }
    for force in at.corps.present().map(|it| Force::Corps(it.0)).chain(at.fleets.present().map(|it| Force::Fleet(it.0)))
    {
        let units = at.units(force);
        assert!(!units.is_empty() && game.capacity(at, force).unwrap().holds(&units), "{force:?} has {units}");
    }
    for (vessel, station) in at.vessels() {
        if let Berth::Port(port) = station.berth {
            assert_eq!(game.port_holder(at, port), Some(game.side_of(vessel)), "a ship lies only in its own port");
        }
    }
    for (id, fleet) in at.fleets.present() {
        let is_colonial = game.nations()[game.fleets()[id].nation].controller.is_some();
        assert!(!is_colonial || game.chart().seas[game.sea_of(fleet.station.berth)].american);
    }
    assert!(at.leaders.values().filter_map(|posting| posting.with).all(|force| !at.units(force).is_empty()));
    assert!(at.losses.iter().all(|(trade, losses)| losses.this_quarter() <= game.chart().trades[trade].worth));
    for player in game.players().values() {
        assert!(player.privateers.iter().filter(|&id| at.privateers[id].is_some()).count() <= MOST_PRIVATEERS);
    }
    assert!(at.sunk.iter().all(|&id| at.privateers[id].is_none()));
    [at.fleets.ids().len(), at.corps.ids().len(), at.provinces.ids().len()]
}

#[test]
fn every_trade_war_keeps_the_contract() {
    for built_in in TITLE.scenarios.iter().filter(|built_in| built_in.text.contains("contest = \"trade\"")) {
        contract::holds(&TITLE.built_in(built_in.id).unwrap(), 1, census);
    }
}

#[test]
fn the_war_of_1812_keeps_the_contract() {
    contract::holds(&TITLE.built_in("war-of-1812").unwrap(), 2, census);
}

#[test]
fn each_short_campaign_keeps_the_contract() {
    for (id, powers) in campaigns::SHORT_CAMPAIGNS.into_iter().zip(["", "-4", "-3", ""]) {
        contract::holds(&TITLE.built_in(&format!("{id}{powers}")).unwrap(), 1, census);
    }
}

#[test]
fn the_campaign_keeps_the_contract() {
    contract::holds(&TITLE.built_in("campaign").unwrap(), 1, census);
}
