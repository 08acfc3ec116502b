//! The names of squares and hexes: a column's letter and a row's number, as in B3.

use super::names::fold;

/// There is no I, which reads as a 1.
pub const COLUMN_LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Why some text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotACell {
    ColumnI,
    Malformed,
}

/// The letter of a column, counted from 0. One that is off any board is a question mark.
pub fn column_letter(column: usize) -> char {
    COLUMN_LETTERS.as_bytes().get(column).map_or('?', |&letter| letter.into())
}

/// The column and row that a player means by `typed`, both counted from 0.
pub fn parse_cell(typed: &str) -> Result<(u8, u8), NotACell> {
    let name = fold(typed).to_ascii_uppercase();
    let (letter, number) = name.split_at_checked(1).ok_or(NotACell::Malformed)?;
    let row = number.parse::<u8>().ok().and_then(|number| number.checked_sub(1)).ok_or(NotACell::Malformed)?;
    match COLUMN_LETTERS.find(letter) {
        Some(column) => Ok((column as u8, row)),
        None if letter == "I" => Err(NotACell::ColumnI),
        None => Err(NotACell::Malformed),
    }
}
