//! The only source of chance in any game.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub trait Dice {
    /// A face from 1 to `sides`, which is at least 1.
    fn roll(&mut self, sides: u8) -> u8;
}

impl<D: Dice + ?Sized> Dice for &mut D {
    fn roll(&mut self, sides: u8) -> u8 {
        (**self).roll(sides)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub sides: u8,
    pub face: u8,
}

/// The dice of one step of a real game, which anyone can recompute once the seed is known.
/// The method is a released format: see `docs/dice.md`.
pub struct Committed {
    prefix: Sha256,
    blocks_made: u32,
    block: std::array::IntoIter<u8, 32>,
}

impl Committed {
    pub fn new(seed: &[u8; 32], step: u64, interaction: u64) -> Self {
        let prefix =
            Sha256::new().chain_update(seed).chain_update(step.to_be_bytes()).chain_update(interaction.to_be_bytes());
        Self { block: Self::block(&prefix, 0), prefix, blocks_made: 1 }
    }

    fn block(prefix: &Sha256, number: u32) -> std::array::IntoIter<u8, 32> {
        <[u8; 32]>::from(prefix.clone().chain_update(number.to_be_bytes()).finalize()).into_iter()
    }
}

impl Dice for Committed {
    fn roll(&mut self, sides: u8) -> u8 {
        // Bytes past the last whole multiple of `sides` would favour the low faces.
        let fair_bytes = 256 - 256 % u16::from(sides);
        loop {
            match self.block.next() {
                Some(byte) if u16::from(byte) < fair_bytes => return byte % sides + 1,
                Some(_) => {}
                None => {
                    self.block = Self::block(&self.prefix, self.blocks_made);
                    self.blocks_made += 1;
                }
            }
        }
    }
}

/// Fast, repeatable chance for simulations, searches and tests.
#[derive(Clone, Debug)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for something else that needs chance.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A stream of its own, which tells nothing of this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.seed())
    }

    /// An index below `len`. Scaling 64 random bits leaves a bias too small for any sample to show.
    pub fn below(&mut self, len: usize) -> usize {
        ((u128::from(self.0.next_u64()) * len as u128) >> 64) as usize
    }
}

impl Dice for Seeded {
    fn roll(&mut self, sides: u8) -> u8 {
        self.below(usize::from(sides)) as u8 + 1
    }
}

/// Faces given in advance: real dice on a table, or a rule test.
#[derive(Clone, Debug, Default)]
pub struct Scripted {
    faces: Vec<u8>,
    rolled: usize,
    impossible: Option<Roll>,
}

/// How a script failed to match the dice that were rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("A d{} cannot show {}.", .0.sides, .0.face)]
    Impossible(Roll),
    #[error("Too few dice: this order rolls {rolled} and the line gives {given}. End it with its dice, as [3 5].")]
    TooFew { rolled: usize, given: usize },
    #[error("Too many dice: this order rolls {rolled} and the line gives {given}.")]
    TooMany { rolled: usize, given: usize },
}

impl Scripted {
    pub fn new(faces: impl Into<Vec<u8>>) -> Self {
        Self { faces: faces.into(), ..Self::default() }
    }

    /// Checks that exactly the script was rolled. If not, whatever used these dice must be thrown away.
    pub fn finish(self) -> Result<(), ScriptError> {
        let (rolled, given) = (self.rolled, self.faces.len());
        match self.impossible {
            Some(roll) => Err(ScriptError::Impossible(roll)),
            None if rolled > given => Err(ScriptError::TooFew { rolled, given }),
            None if rolled < given => Err(ScriptError::TooMany { rolled, given }),
            None => Ok(()),
        }
    }
}

impl Dice for Scripted {
    fn roll(&mut self, sides: u8) -> u8 {
        self.rolled += 1;
        match self.faces.get(self.rolled - 1) {
            Some(&face) if (1..=sides).contains(&face) => return face,
            Some(&face) => self.impossible = self.impossible.or(Some(Roll { sides, face })),
            None => {}
        }
        // The stand-in face varies, so that a rule that rolls again on a tie still comes to an end.
        Seeded::new(self.rolled as u64).roll(sides)
    }
}

/// Keeps a list of what other dice roll.
pub struct Recorded<D> {
    dice: D,
    pub rolls: Vec<Roll>,
}

impl<D> Recorded<D> {
    pub fn new(dice: D) -> Self {
        Self { dice, rolls: Vec::new() }
    }
}

impl<D: Dice> Dice for Recorded<D> {
    fn roll(&mut self, sides: u8) -> u8 {
        let face = self.dice.roll(sides);
        self.rolls.push(Roll { sides, face });
        face
    }
}
