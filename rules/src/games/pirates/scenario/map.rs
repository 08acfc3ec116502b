//! Turning a painted map into a chart.

use toml::Spanned;

use crate::errors::ScenarioError;
use crate::games::pirates::board::chart::{Chart, Island};
use crate::games::pirates::board::hex::{Hex, LONGEST_SIDE};
use crate::games::pirates::board::hex_set::HexSet;
use crate::kit::scenario_file::ScenarioFile;

const SEA: char = '.';
const ROCK: char = '#';

/// An island of the scenario's list, yet to be found on the map.
pub(super) struct IslandEntry<'a> {
    pub paint: char,
    pub name: String,
    pub source: &'a Spanned<String>,
}

/// Reads a map of one character a hex, where spaces are only for the eye.
pub(super) fn read_map(
    file: ScenarioFile,
    map: &Spanned<String>,
    entries: &[IslandEntry],
) -> Result<Chart, ScenarioError> {
    let paints = |row: &str| row.chars().filter(|paint| !paint.is_whitespace()).collect::<Vec<_>>();
    let rows: Vec<_> = file.painted_rows(map).map(|(line, row)| (line, paints(row))).collect();
    let columns = rows.first().map_or(0, |(_, row)| row.len());
    if !(1..=LONGEST_SIDE).contains(&columns) || rows.len() > LONGEST_SIDE {
        let reason =
            format!("The map is {columns} hexes by {}. Paint one from 1 to {LONGEST_SIDE} each way.", rows.len());
        return Err(file.error_at(map, reason));
    }
    let (mut sea, mut found) = (HexSet::default(), vec![None; entries.len()]);
    for (row, (line, paints)) in (0..).zip(&rows) {
        let fault = |reason| Err(ScenarioError { line: Some(*line), reason });
        if paints.len() != columns {
            return fault(format!("This row has {} hexes and the first has {columns}. Make them alike.", paints.len()));
        }
        for (column, &paint) in (0..).zip(paints) {
            let hex = Hex { column, row };
            if let Some(index) = entries.iter().position(|entry| entry.paint == paint) {
                if let Some(first) = found[index].replace(hex) {
                    let name = &entries[index].name;
                    return fault(format!(
                        "{name} is painted at {first} and {hex}. An island is one hex: use {ROCK} for more land."
                    ));
                }
            } else if paint == SEA {
                sea.insert(hex);
            } else if paint != ROCK {
                let paint = paint.escape_debug();
                return fault(format!(
                    "“{paint}” at {hex} is not under [islands]. Add it, or use {SEA} for sea or {ROCK} for rock."
                ));
            }
        }
    }
    let islands = entries.iter().zip(found).map(|(IslandEntry { paint, name, source }, hex)| match hex {
        Some(hex) => Ok(Island { name: name.clone(), hex }),
        None => Err(file.error_at(source, format!("{name} is not on the map. Paint it with {paint}, or take it out."))),
    });
    let chart = Chart::new(columns as u8, rows.len() as u8, sea, islands.collect::<Result<_, _>>()?);
    check_islands(file, &chart, entries)?;
    Ok(chart)
}

fn check_islands(file: ScenarioFile, chart: &Chart, entries: &[IslandEntry]) -> Result<(), ScenarioError> {
    let homes = || chart.islands().filter(|(id, _)| id.owner().is_some());
    for ((id, Island { name, hex }), entry) in chart.islands().zip(entries) {
        let crowds = |(other, home): (_, &Island)| other != id && home.hex.distance(*hex) < 3;
        let cut_off = |(home, _)| chart.berths(home).all(|berth| chart.movement_to_dock(berth, id).is_none());
        let fault = if id.owner().is_some() && chart.berths(id).count() < 6 {
            format!("{name} is a home, and needs sea on all six sides for its fleet. Move it, or clear the land.")
        } else if id.owner().is_some() && homes().any(crowds) {
            format!("{name} shares a berth with the other home. Put them 3 or more hexes apart.")
        } else if id.owner().is_none() && homes().any(cut_off) {
            format!("{name} cannot be reached from both homes. Open a channel to it.")
        } else {
            continue;
        };
        return Err(file.error_at(entry.source, fault));
    }
    Ok(())
}
