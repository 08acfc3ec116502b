//! Choosing where a mark stands.

/// The spot whose distance and `cost` add up to least. Spots come nearest first, so the far ones need no costing.
pub fn near_and_cheap<T: Copy>(spots: impl IntoIterator<Item = (T, f64)>, cost: impl Fn(T) -> f64) -> Option<T> {
    let (mut best, mut least) = (None, f64::INFINITY);
    for (spot, distance) in spots {
        if distance > least {
            break;
        }
        let total = distance + cost(spot);
        if total < least {
            (best, least) = (Some(spot), total);
        }
    }
    best
}

/// Each spot with its distance, nearest first.
pub fn by_distance<T>(spots: impl Iterator<Item = T>, distance: impl Fn(&T) -> f64) -> Vec<(T, f64)> {
    let measure = |spot| {
        let distance = distance(&spot);
        (spot, distance)
    };
    let mut spots: Vec<_> = spots.map(measure).collect();
    // Numbers that are not negative are in the order of their bits, and small keys sort quickly.
    spots.sort_by_cached_key(|(_, distance)| distance.to_bits());
    spots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_farther_spot_wins_only_if_it_saves_more_than_its_distance() {
        let best = |toll: f64| {
            let spots = by_distance([9, 1, 4].into_iter(), |&spot| f64::from(spot));
            near_and_cheap(spots, |spot| if spot == 1 { toll } else { 0.0 })
        };
        assert_eq!((best(2.5), best(3.5)), (Some(1), Some(4)));
    }
}
