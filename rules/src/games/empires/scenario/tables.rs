//! The supplement's own shorthand: `20I 2C` for what a corps holds, and `422A` for a leader.

use crate::games::empires::board::nations::{Capacity, Ratings};

/// The most that a corps or fleet may hold.
pub(super) const MOST_HELD: u16 = 99;

/// A cell of a composition table: `Some(None)` for `N/A`, and `None` if it cannot be read.
pub(super) fn capacity(cell: &str, is_fleet: bool) -> Option<Option<Capacity>> {
    if cell.trim().eq_ignore_ascii_case("N/A") {
        return Some(None);
    }
    let mut held = Capacity { shift: 1, ..Capacity::default() };
    for word in cell.split_whitespace() {
        if let Some(shift) = word.strip_prefix('+').filter(|_| !is_fleet) {
            held.shift = shift.parse().ok().filter(|&shift| shift <= 9)?;
            continue;
        }
        let (count, letter) = word.split_at_checked(word.len() - 1)?;
        let count = u16::from(count.parse::<u8>().ok()?);
        let [infantry, guards, cavalry] = match (letter, is_fleet) {
            ("I", false) => [count, 0, 0],
            ("G", false) => [0, count, 0],
            ("C", false) => [0, 0, count],
            ("F", false) => [count; 3],
            ("S", true) => [0; 3],
            _ => return None,
        };
        held.total = Some(held.total + count).filter(|&total| total <= MOST_HELD)?;
        held.infantry += infantry;
        held.guards += guards;
        held.cavalry += cavalry;
    }
    (held.total > 0).then_some(Some(held))
}

/// Three digits and a letter for a general; two and a letter for an admiral.
pub(super) fn ratings(text: &str, is_admiral: bool) -> Option<Ratings> {
    let (&letter, digits) = text.trim().as_bytes().split_last().filter(|(letter, _)| letter.is_ascii_uppercase())?;
    let digits: Vec<u8> =
        digits.iter().map(|digit| digit.is_ascii_digit().then(|| digit - b'0')).collect::<Option<_>>()?;
    match (&digits[..], is_admiral) {
        (&[strategic, tactical], true) => Some(Ratings { strategic, tactical, corps: 0, seniority: letter.into() }),
        (&[strategic, tactical, corps], false) => {
            Some(Ratings { strategic, tactical, corps, seniority: letter.into() })
        }
        _ => None,
    }
}
