//! Other countries with Ireland's leaders and decks, and Ireland at other difficulties.

use privateer_rules::Title;
use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{self, LandOnFire};

use super::{Trainable, between};

const REGIONS: [&str; 4] = ["Ulster", "Connaught", "Leinster", "Munster"];

/// Replaces the line that sets a key.
fn with_key(text: &str, key: &str, value: &str) -> String {
    let start = format!("{key} = ");
    let line = |line: &str| if line.starts_with(&start) { format!("{start}{value}\n") } else { format!("{line}\n") };
    text.lines().map(line).collect()
}

/// A grid of towns with some roads left out, whose capital is on the east coast and whose landings are on the west.
fn country(rules: &str, chance: &mut Seeded) -> String {
    let (columns, rows) = (between(chance, 5..=6), between(chance, 4..=6));
    let name = |column: usize, row: usize| format!("\"Town {}{}\"", char::from(b'A' + column as u8), row + 1);
    let mut towns = String::new();
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let onward = [(column + 1, row, 85), (column, row + 1, 75), (column + 1, row + 1, 25)].into_iter();
        let roads =
            onward.filter(|&(east, south, percent)| east < columns && south < rows && chance.below(100) < percent);
        let roads = roads.map(|(east, south, _)| name(east, south)).collect::<Vec<_>>().join(", ");
        let shore = match (column % (columns - 1) == 0 || row % (rows - 1) == 0, chance.below(10)) {
            (true, 0..=1) => "major-port",
            (true, kind) if kind <= 6 || column == 0 => "port",
            (true, _) => "coast",
            (false, _) => "inland",
        };
        towns += &format!(
            "{{ name = {}, region = \"{}\", lat = {}, long = {column}, chance = {}, shore = \"{shore}\", roads = [{roads}] }},\n",
            name(column, row),
            REGIONS[2 * column / columns * 2 + 2 * row / rows],
            55 - row,
            between(chance, 2..=5),
        );
    }
    let landings = [0; 6].map(|_| name(0, chance.below(rows))).join(", ");
    let text = with_key(rules, "capital", &name(columns - 1, chance.below(rows)));
    format!("{}\ntowns = [\n{towns}]\n", with_key(&text, "landings", &format!("[{landings}]")))
}

impl Trainable for LandOnFire {
    const TITLE: &'static Title = &land_on_fire::TITLE;
    const FEATURE_VERSION: u32 = land_on_fire::FEATURE_VERSION;
    const BUILT_IN_PERCENT: usize = 80;

    fn draft(chance: &mut Seeded) -> String {
        let (rules, _) = Self::TITLE.scenarios[0].text.split_once("\ntowns = [").expect("Ireland lists its towns");
        let text = with_key(&country(rules, chance), "risings", &between(chance, 1..=3).to_string());
        let text = with_key(&text, "invader_strengths", &format!("{:?}", [0; 3].map(|_| between(chance, 8..=15))));
        with_key(&text, "outbreaks", ["\"single\"", "\"chained\""][chance.below(2)])
    }

    /// Stored games and older files have no chains, and make up for it with one more rising and stronger invaders.
    fn forms_of(text: &str) -> Vec<String> {
        let unchained = with_key(&with_key(text, "outbreaks", "\"single\""), "least_action_points", "1");
        vec![text.to_owned(), with_key(&with_key(&unchained, "risings", "3"), "invader_strengths", "[14, 11, 12]")]
    }
}
