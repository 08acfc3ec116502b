//! Irregularity that is the same every time, so that a board always looks the same.

use kurbo::{Point, Vec2};

/// An offset of up to 1 each way, with no likeness to that of any other `column`, `row` or `seed`.
pub fn jitter(column: i32, row: i32, seed: u32) -> Vec2 {
    let mut bits = (u64::from(column as u32) << 32 | u64::from(row as u32)) ^ u64::from(seed + 1) << 20;
    for _ in 0..3 {
        bits = (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    let unit = |bits: u64| f64::from(bits as u16) / 32768.0 - 1.0;
    Vec2::new(unit(bits >> 48), unit(bits >> 32))
}

/// An offset of up to 1 each way that changes smoothly, and wholly over `wavelength`.
pub fn drift(at: Point, wavelength: f64, seed: u32) -> Vec2 {
    let at = at.to_vec2() / wavelength;
    let (corner, within) = (at.floor(), at - at.floor());
    let ease = |share: f64| share * share * (3.0 - 2.0 * share);
    let along = |row| jitter(corner.x as i32, row, seed).lerp(jitter(corner.x as i32 + 1, row, seed), ease(within.x));
    along(corner.y as i32).lerp(along(corner.y as i32 + 1), ease(within.y))
}
