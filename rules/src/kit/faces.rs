//! Dice as they are written in the story and in a file of orders: `[3 5]`.

use super::text::quote;
use crate::errors::Illegal;

/// The faces in brackets.
pub fn bracketed(faces: &[u8]) -> String {
    format!("[{}]", faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
}

/// Parts a line into its order and the faces that end it.
pub fn split_off(text: &str) -> Result<(&str, Vec<u8>), Illegal> {
    let Some((order, rest)) = text.split_once('[') else { return Ok((text, Vec::new())) };
    let inside = rest.strip_suffix(']').ok_or_else(|| Illegal::wording("Dice end the line, in brackets: [3 5]."))?;
    let face = |word: &str| {
        word.parse()
            .map_err(|_| Illegal::wording(format!("{} is not a face of a die. Write dice as [3 5].", quote(word))))
    };
    let words = inside.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    Ok((order, words.map(face).collect::<Result<_, _>>()?))
}
