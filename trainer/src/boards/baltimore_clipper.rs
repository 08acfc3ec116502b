//! Seas of other sizes, with other dice.

use privateer_rules::Title;
use privateer_rules::baltimore_clipper::{self, BaltimoreClipper};
use privateer_rules::dice::Seeded;

use super::{Trainable, between};

impl Trainable for BaltimoreClipper {
    const TITLE: &'static Title = &baltimore_clipper::TITLE;
    const FEATURE_VERSION: u32 = baltimore_clipper::FEATURE_VERSION;
    const BUILT_IN_PERCENT: usize = 70;

    fn draft(chance: &mut Seeded) -> String {
        let (columns, rows, rounds) = (between(chance, 7..=13), between(chance, 7..=13), between(chance, 8..=20));
        let mut ship = |hits, longest, heaviest| {
            let (hits, mut die) = (between(chance, hits), |most| [0; 6].map(|_| between(chance, 1..=most)));
            format!("{{ hits = {hits}, move = {:?}, fire = {:?} }}", die(longest), die(heaviest))
        };
        let (clipper, navy) = (ship(3..=6, 6, 5), ship(6..=12, 4, 6));
        format!(
            "game = \"baltimore-clipper\"\nname = \"Generated\"\ncolumns = {columns}\nrows = {rows}\nrounds = {rounds}\n\
             clipper = {clipper}\nnavy = {navy}\n"
        )
    }
}
