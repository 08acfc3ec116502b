//! The fleets that a scenario sets out in place of choosing.

use serde::Deserialize;
use toml::Spanned;

use crate::errors::ScenarioError;
use crate::games::pirates::board::cargo::{Coin, Item};
use crate::games::pirates::board::chart::Chart;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::{Hex, NotAHex, Pose};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::text::notation::{find_facing, find_role};
use crate::kit::scenario_file::ScenarioFile;
use crate::kit::text::count;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShipSetup {
    name: Spanned<String>,
    side: Flag,
    at: Spanned<String>,
    facing: String,
    masts: Option<u8>,
    #[serde(default)]
    docked: bool,
    #[serde(default)]
    crew: Vec<String>,
    #[serde(default)]
    coins: Vec<Coin>,
}

pub(super) fn read_ships(
    file: ScenarioFile,
    setups: &[ShipSetup],
    chart: &Chart,
    rulings: Rulings,
) -> Result<Vec<Ship>, ScenarioError> {
    let mut ships: Vec<Ship> = Vec::new();
    for setup in setups {
        let not_a_hex = |error: NotAHex| file.error_at(&setup.at, error.to_string());
        let hex = setup.at.get_ref().parse().map_err(not_a_hex)?;
        let ship =
            read_ship(setup, hex, chart, rulings).and_then(|ship| check_against_others(&ship, &ships).map(|()| ship));
        ships.push(ship.map_err(|reason| file.error_at(&setup.name, reason))?);
    }
    match setups.first() {
        Some(first) if setups.iter().all(|setup| setup.side == first.side) => {
            let reason =
                format!("{} has no ships. Give ships to both sides, or to neither.", first.side.enemy().name());
            Err(file.error_at(&first.name, reason))
        }
        _ => Ok(ships),
    }
}

fn read_ship(setup: &ShipSetup, hex: Hex, chart: &Chart, rulings: Rulings) -> Result<Ship, String> {
    let id = ShipId::find(setup.name.get_ref()).map_err(|unknown| unknown.reason)?;
    let pose = Pose { hex, facing: find_facing(&setup.facing).map_err(|unknown| unknown.reason)? };
    let roles: Vec<_> =
        setup.crew.iter().map(|role| find_role(role)).collect::<Result<_, _>>().map_err(|unknown| unknown.reason)?;
    let items =
        || roles.iter().map(|&role| Item::hired(role, setup.side)).chain(setup.coins.iter().copied().map(Item::Coin));
    let (design, masts) = (id.design(), setup.masts.unwrap_or(id.design().masts()));
    let docked_at = chart.island_at(pose.bow()).filter(|_| setup.docked);
    let port = docked_at.and_then(|island| island.owner());
    Err(if !chart.is_sea(pose.hex) {
        format!("{id} is at {}, which is not sea. Put her in a sea hex.", pose.hex)
    } else if masts > design.masts() {
        format!("{id} has {} at most. Lower masts.", count(design.masts(), "mast"))
    } else if (1..roles.len()).any(|index| roles[..index].contains(&roles[index])) {
        format!("{id} has two of one kind of crew. Take one out.")
    } else if items().map(|item| usize::from(item.spaces(rulings))).sum::<usize>() > design.cargo_spaces.into() {
        format!("{id} has {} cargo spaces. Take out some coins or crew.", design.cargo_spaces)
    } else if setup.docked && (docked_at.is_none() || port == Some(setup.side.enemy())) {
        format!("To be docked, {id} must face a wild island or her home from next to it.")
    } else if port.is_some() && !setup.coins.is_empty() {
        format!("{id} is docked at home, where coins are unloaded. Put her to sea, or take them out.")
    } else {
        return Ok(Ship { masts, hold: items().collect(), ..Ship::new(id, setup.side, pose, docked_at) });
    })
}

fn check_against_others(ship: &Ship, others: &[Ship]) -> Result<(), String> {
    let id = ship.id;
    others.iter().try_for_each(|other| {
        if other.id == id {
            Err(format!("{id} is listed twice. Choose another ship."))
        } else if other.pose.hex == ship.pose.hex {
            Err(format!("{id} and {} are both at {}. Move one.", other.id, ship.pose.hex))
        } else if (other.owner == ship.owner) != (other.id.nation() == id.nation()) {
            let (own, others) = (id.nation().name(), other.id.nation().name());
            Err(format!("{id} is {own} and {} is {others}. Give each side one nation of its own.", other.id))
        } else {
            Ok(())
        }
    })
}
