//! What the card of each sea and province says.

pub mod armies;
pub mod ships;

use privateer_rules::Side;
use privateer_rules::empires::{Empires, Force, Position, Units};

use super::colours::Livery;
use super::rows::{Row, Span, listed};
use super::symbols::Symbol;

/// The items in groups that share a key, in the order in which the keys first come.
fn grouped<K: PartialEq, T>(items: impl IntoIterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

/// What a force is made of, as "4 frigates, 2 transports".
pub fn make_up(units: Units) -> Vec<Span> {
    listed(units.iter().map(|(unit, count)| Span::plain(unit.counted(count))))
}

/// The named leaders with a force.
fn leaders(game: &Empires, at: &Position, force: Force) -> Vec<Span> {
    let leader = |id| {
        let wound = (at.leaders[id].wounded_through >= at.round).then(|| Span::alarm("wounded"));
        [Span::Symbol(Symbol::Leader), Span::object(&game.leaders()[id].name)].into_iter().chain(wound)
    };
    game.staff(at, force).flat_map(leader).collect()
}

/// A battle just fought, with what each side lost in it.
fn battle(game: &Empires, losses: [(Side, u16); 2]) -> Row {
    let toll = |(side, lost)| [Span::Symbol(Symbol::Side(Livery::of(game, side))), Span::alarm(format!("lost {lost}"))];
    Row::after(Symbol::Battle, losses.into_iter().flat_map(toll))
}
