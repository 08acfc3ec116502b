//! Seas with scattered islands and rocks, and fleets of any ships.

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{self, Action, Phase, Pick, Pirates, Position};
use privateer_rules::{Game, Silent, Title};

use super::{Trainable, between, painted};

const SOURCE_RULES: &str = "source_rules = true\n";
const WILD_ISLANDS: &str = "abcdef";
const COINS_AN_ISLAND: usize = 4;
const COINS: [u8; 8] = [1, 1, 1, 1, 2, 2, 3, 4];

impl Trainable for Pirates {
    const TITLE: &'static Title = &pirates::TITLE;
    const FEATURE_VERSION: u32 = pirates::FEATURE_VERSION;
    const BUILT_IN_PERCENT: usize = 65;

    fn draft(chance: &mut Seeded) -> String {
        let (columns, rows) = (between(chance, 13..=20), between(chance, 10..=15));
        let mut cells = vec!['.'; columns * rows];
        let wild = &WILD_ISLANDS[..between(chance, 3..=WILD_ISLANDS.len())];
        for paint in "#".repeat(between(chance, 0..=18)).chars().chain(wild.chars()) {
            cells[between(chance, 0..=rows - 1) * columns + between(chance, 4..=columns - 5)] = paint;
        }
        for (paint, column) in [('R', 1), ('B', columns - 2)] {
            cells[between(chance, 2..=rows - 3) * columns + column] = paint;
        }
        let treasure: Vec<_> = (0..wild.len() * COINS_AN_ISLAND).map(|_| COINS[chance.below(COINS.len())]).collect();
        let islands: String = wild.chars().map(|paint| format!("{paint} = {{ name = \"Isle {paint}\" }}\n")).collect();
        let (rounds, rules) = (between(chance, 15..=30), if chance.below(2) == 0 { SOURCE_RULES } else { "" });
        format!(
            "game = \"pirates\"\nname = \"Generated\"\nrounds = {rounds}\n{rules}treasure = {treasure:?}\n\
             map = \"\"\"\n{}\"\"\"\n[islands]\nR = {{ name = \"Red Port\", home = \"red\" }}\n\
             B = {{ name = \"Blue Port\", home = \"blue\" }}\n{islands}",
            painted(&cells, columns)
        )
    }

    /// Games that were begun under the looser rules are still being played.
    fn forms_of(text: &str) -> Vec<String> {
        vec![text.to_owned(), text.replace(SOURCE_RULES, "")]
    }

    /// In a quarter of games, each side spends its points at random.
    fn varied_opening(&self, chance: &mut Seeded) -> Position {
        let (mut at, mut legal) = (self.start(chance, &mut Silent), Vec::new());
        let picks_at_random = chance.below(4) == 0;
        while picks_at_random && at.phase == Phase::ChoosingFleets {
            let seat = at.active.seat();
            legal.clear();
            self.legal(&at, seat, &mut legal);
            legal.retain(|action| matches!(action, Action::Fleet(Pick::Ship(_) | Pick::Crew(..))));
            let action = legal.get(chance.below(legal.len())).copied().unwrap_or(Action::End);
            self.apply(&mut at, seat, action, chance, &mut Silent).expect("a fleet that can take no more is whole");
        }
        at
    }
}
