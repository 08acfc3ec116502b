//! The committed dice, whose method is a released format.

use privateer_rules::dice::{Committed, Dice};

fn rolls(seed: u8, step: u64, interaction: u64, sides: u8, count: usize) -> Vec<u8> {
    let mut dice = Committed::new(&[seed; 32], step, interaction);
    (0..count).map(|_| dice.roll(sides)).collect()
}

/// The expected faces were worked out in Python, by the method of `docs/dice.md`. Both runs pass over bytes and blocks.
#[test]
fn the_method_never_changes() {
    assert_eq!(rolls(7, 12, 1 << 60, 6, 40)[32..], [6, 6, 1, 2, 3, 3, 2, 4]);
    assert_eq!(rolls(7, 12, 1 << 60, 100, 40)[32..], [50, 88, 37, 100, 32, 31, 82, 64]);
}

#[test]
fn no_face_is_favoured() {
    // A plain remainder would give the faces 1 to 56 three chances in 256, and the rest two.
    let low = rolls(1, 1, 1, 100, 100_000).into_iter().filter(|&face| face <= 56).count();
    assert!((55_400..56_600).contains(&low), "{low}");
}
