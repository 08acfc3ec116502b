//! Coasts, islands and inlets, with about the source's forces on them.

use privateer_rules::Title;
use privateer_rules::dice::Seeded;
use privateer_rules::privateers_war::{self, PrivateersWar};

use super::{Trainable, between, painted};

const COLUMNS: usize = 32;
const ROWS: usize = 20;
const PAINTS: &str = "abcdefghijklmnopqrstuvwxyz";
const BEACHES: usize = 5;

type Point = (usize, usize);

fn squared_gap(one: Point, other: Point) -> usize {
    one.0.abs_diff(other.0).pow(2) + one.1.abs_diff(other.1).pow(2)
}

/// The middles of the areas, well apart, with those that are to be sea first.
fn centres(count: usize, chance: &mut Seeded) -> Vec<Point> {
    let mut centres = Vec::new();
    while centres.len() < count {
        let room = |point: &Point| centres.iter().map(|&other| squared_gap(*point, other)).min();
        let tries = [0; 6].map(|_| (chance.below(COLUMNS), chance.below(ROWS)));
        centres.extend(tries.into_iter().max_by_key(room));
    }
    // The sea lies to the east, and reaches inland along one row or round the edges.
    let (inlet, is_island) = (chance.below(ROWS), chance.below(4) == 0);
    centres.sort_by_cached_key(|&(column, row)| match is_island {
        true => 4 * row.min(ROWS - 1 - row).min(column + 1).min(COLUMNS.saturating_sub(column + 3)),
        false => 2 * (COLUMNS - column) + row.abs_diff(inlet) + chance.below(10),
    });
    centres
}

fn take<T>(list: &mut Vec<T>, chance: &mut Seeded) -> Option<T> {
    (!list.is_empty()).then(|| list.swap_remove(chance.below(list.len())))
}

impl Trainable for PrivateersWar {
    const TITLE: &'static Title = &privateers_war::TITLE;
    const FEATURE_VERSION: u32 = privateers_war::FEATURE_VERSION;
    const BUILT_IN_PERCENT: usize = 66;

    fn draft(chance: &mut Seeded) -> String {
        let (seas, lands) = (between(chance, 6..=8), between(chance, 9..=17));
        let centres = centres(seas + lands, chance);
        let nearest =
            |cell| (0..centres.len()).min_by_key(|&it| squared_gap(centres[it], (cell % COLUMNS, cell / COLUMNS)));
        let cells: Vec<_> = (0..COLUMNS * ROWS).filter_map(nearest).collect();

        let across = cells.chunks(COLUMNS).flat_map(|row| row.iter().zip(&row[1..]));
        let borders = across.chain(cells.iter().zip(&cells[COLUMNS..])).map(|(&a, &b)| (a.min(b), a.max(b)));
        let mut shores: Vec<_> = borders.filter(|&(sea, land)| sea < seas && land >= seas).collect();
        shores.sort_unstable();
        shores.dedup();
        let blockhouse = take(&mut shores, chance).map(|(_, land)| land);
        let paint = |area: usize| char::from(PAINTS.as_bytes()[area]);
        let beaches = (0..BEACHES).filter_map(|_| take(&mut shores, chance));
        let beaches: Vec<_> = beaches.map(|(sea, land)| [sea, land].map(|it| format!("Area {}", paint(it)))).collect();

        let mut keys = vec![String::new(); centres.len()];
        keys[..seas].fill(", terrain = \"sea\"".to_owned());
        blockhouse.into_iter().for_each(|area| keys[area] = ", terrain = \"blockhouse\", loyalists = 2".to_owned());
        let mut free: Vec<_> = (seas..centres.len()).filter(|&area| Some(area) != blockhouse).collect();
        let mostly =
            |usual, chance: &mut Seeded| if chance.below(6) == 0 { between(chance, 1..=usual + 1) } else { usual };
        let rich = mostly(3, chance).max(2);
        for town in 0..rich + 2 {
            let Some(area) = take(&mut free, chance) else { break };
            let (loot, loyalists) = if town < rich { (mostly(2, chance), mostly(2, chance)) } else { (0, 0) };
            keys[area] = format!(", terrain = \"town\", loot = {loot}, loyalists = {loyalists}, civilians = 1");
        }
        let entry = |(area, keys)| format!("{0} = {{ name = \"Area {0}\"{keys} }}\n", paint(area));
        let crew = if chance.below(4) == 0 { between(chance, 7..=13) } else { 10 };
        format!(
            "game = \"privateers-war\"\nname = \"Generated\"\nrounds = {}\nmap = \"\"\"\n{}\"\"\"\nbeaches = {beaches:?}\n\
             sloops = [{{ name = \"Hawk\", crew = {crew} }}, {{ name = \"Tern\", crew = {crew} }}]\n[areas]\n{}",
            between(chance, 12..=30),
            painted(&cells.iter().map(|&area| paint(area)).collect::<Vec<_>>(), COLUMNS),
            keys.iter().enumerate().map(entry).collect::<String>()
        )
    }
}
