//! Huffman codes, in the order that deflate gives them out.

const LONGEST_CODE: u8 = 15;

/// Bits to write, the lowest first.
#[derive(Clone, Copy, Default)]
pub struct Code {
    pub bits: u64,
    pub length: u32,
}

impl Code {
    pub fn new(bits: usize, length: u32) -> Self {
        Self { bits: bits as u64, length }
    }

    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self { bits: self.bits | next.bits << self.length, length: self.length + next.length }
    }
}

/// A code for each of two or more symbols, from how often it is used.
pub fn codes(counts: &[u32]) -> Vec<Code> {
    let mut rarest_first: Vec<_> = counts.iter().copied().zip(0..).collect();
    rarest_first.sort_unstable();
    // Raising the rarest counts flattens the tree.
    let least = 1 + (counts.iter().sum::<u32>() >> LONGEST_CODE);
    let mut tries = (0..=LONGEST_CODE).map(|doublings| lengths(&rarest_first, least << doublings));
    let lengths = tries.find(|all| all.iter().all(|&length| length <= LONGEST_CODE)).expect("equal counts fit");
    let mut symbols: Vec<_> = (0..counts.len()).collect();
    symbols.sort_by_key(|&symbol| lengths[symbol]);
    let (mut codes, mut next) = (vec![Code::default(); counts.len()], 0_u32);
    for symbol in symbols {
        codes[symbol] = Code { bits: next.reverse_bits().into(), length: lengths[symbol].into() };
        next = next.wrapping_add(1 << (32 - lengths[symbol]));
    }
    codes
}

/// Joined trees are made in order of weight, so the lightest tree is the next leaf or the next joined one.
fn lengths(rarest_first: &[(u32, usize)], least: u32) -> Vec<u8> {
    let leaves = rarest_first.len();
    let mut weights: Vec<_> = rarest_first.iter().map(|&(count, _)| count.max(least)).collect();
    let (mut parents, mut leaf, mut joined) = (vec![0; 2 * leaves - 1], 0, leaves);
    for parent in leaves..parents.len() {
        weights.push(0);
        for _ in 0..2 {
            let takes_leaf = leaf < leaves && (joined == parent || weights[leaf] <= weights[joined]);
            let child = if takes_leaf { &mut leaf } else { &mut joined };
            parents[*child] = parent;
            weights[parent] += weights[*child];
            *child += 1;
        }
    }
    let (mut depths, mut lengths) = (vec![0; parents.len()], vec![0; leaves]);
    (0..parents.len() - 1).rev().for_each(|node| depths[node] = depths[parents[node]] + 1);
    rarest_first.iter().zip(depths).for_each(|(&(_, symbol), depth)| lengths[symbol] = depth);
    lengths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_that_would_make_a_deep_tree_get_a_whole_code_within_the_limit() {
        let codes = codes(&(0..24).map(|power| 1 << power).collect::<Vec<_>>());
        assert!(codes.iter().all(|code| code.length <= 15) && codes[23].length == 1);
        assert_eq!(codes.iter().map(|code| 1 << (15 - code.length)).sum::<u32>(), 1 << 15);
    }
}
