//! Boards of Privateer's War at the limits of what a scenario may be.

use privateer_rules::Scenario;
use privateer_rules::privateers_war::TITLE;

/// A board whose cells are painted by `area_at(column, row)`. Area 0 and every third after it is sea.
pub fn painted(columns: u32, rows: u32, name: &str, area_at: impl Fn(u32, u32) -> u32) -> Scenario {
    let paint = |area: u32| char::from_u32(0x100 + area).expect("these are Latin letters");
    let grid: Vec<Vec<u32>> = (0..rows).map(|row| (0..columns).map(|column| area_at(column, row)).collect()).collect();
    let map: Vec<String> = grid.iter().map(|row| row.iter().copied().map(paint).collect()).collect();
    let mut text = format!(
        "game = 'privateers-war'\nname = '{name}'\nmap = '''\n{}\n'''\n\
         sloops = [{{ name = 'A {name}', crew = 120, loot = 12, at = '{name} 0' }},\
                   {{ name = 'B', crew = 9, at = '{name} 0' }}]\n[areas]\n",
        map.join("\n")
    );
    for area in 0..=grid.concat().into_iter().max().unwrap_or(0) {
        let terrain = ["sea", "town", "woods", "sea", "hills", "marsh"][area as usize % 6];
        let terrain = if area == 2 { "blockhouse" } else { terrain };
        let forces = if terrain != "sea" && area < 30 {
            "loyalists = 2, highlanders = 1, civilians = 1, loot = 2"
        } else {
            "loot = 0"
        };
        text += &format!("'{}' = {{ name = '{name} {area}', terrain = '{terrain}', {forces} }}\n", paint(area));
    }
    TITLE.load(&text).expect("the board is valid")
}

/// Boards whose areas all have room for counters.
pub fn odd() -> Vec<Scenario> {
    vec![
        painted(2, 1, "Half", |column, _| 1 - column),
        painted(1, 2, "Łódź Ærø", |_, row| row),
        painted(9, 9, "Ring", |column, row| column.abs_diff(4).max(row.abs_diff(4))),
        painted(6, 5, "Saint Bartholomew Mill", |column, row| row * 6 + (column + row) % 6),
        painted(25, 10, "Lot", |column, row| row * 25 + column),
        painted(200, 200, "Slant", |column, row| (column + row) / 60),
    ]
}

/// Boards with areas too thin to hold anything.
pub fn slivers() -> Vec<Scenario> {
    vec![
        painted(200, 1, "Strip", |column, _| column),
        painted(1, 200, "Layer", |_, row| row),
        painted(200, 200, "Speck", |column, row| u32::from((column, row) != (199, 199))),
    ]
}
