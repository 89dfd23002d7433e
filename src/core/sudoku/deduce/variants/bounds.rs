//! The least and the most that the other cells of a sum can make.
//!
//! ```text
//! an arrow over three cells of one row      They add up to at least 1+2+3=6, so the circle is at least 6.
//! ```

use super::finding::Reason;
use super::focus::Focus;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;

/// Longer sums take too many words.
const MAX_BLANKS: usize = 12;

pub fn bounds(focus: &mut Focus) {
    let Some((terms, rest)) = focus.remainder().filter(|it| (3..=MAX_BLANKS).contains(&it.0.len()))
    else {
        return;
    };
    // Cells of one weight that all see each other.
    let mut groups: Vec<Vec<(Cell, i32)>> = Vec::new();
    for &(cell, weight) in &terms {
        let joins = |group: &&mut Vec<(Cell, i32)>| {
            group.iter().all(|it| it.1 == weight && focus.sees(cell).contains(it.0))
        };
        match groups.iter_mut().find(joins) {
            Some(group) => group.push((cell, weight)),
            None => groups.push(vec![(cell, weight)]),
        }
    }
    let mut others = Vec::with_capacity(terms.len());
    for (&(target, weight), is_upper) in terms.iter().flat_map(|term| [(term, true), (term, false)])
    {
        others.clear();
        focus.work += 6 * terms.len();
        for group in &groups {
            let is_low = is_upper == (group[0].1.signum() == weight.signum());
            extremes(focus, group.iter().filter(|it| it.0 != target), is_low, &mut others);
        }
        let left = weight.signum()
            * (rest - others.iter().map(|&(_, weight, value)| weight * value).sum::<i32>());
        let limit = if is_upper {
            left.div_euclid(weight.abs())
        } else {
            -(-left).div_euclid(weight.abs())
        };
        let digits =
            if is_upper { DigitSet::between(1, limit) } else { DigitSet::between(limit, i32::MAX) };
        focus.keep(&[target], digits, || Reason::Bound {
            target: (target, weight),
            is_upper,
            limit,
            others: others.clone(),
        });
    }
}

/// The cells take in turn the lowest value that is free, from their own lowest candidate up. That may be no
/// candidate of theirs, but no real filling is lower. The same goes downwards.
fn extremes<'a>(
    focus: &Focus,
    group: impl Iterator<Item = &'a (Cell, i32)> + Clone,
    is_low: bool,
    values: &mut Vec<(Cell, i32, i32)>,
) {
    let mut free = group.clone().fold(DigitSet::EMPTY, |all, it| all | focus.of(it.0));
    for &(cell, weight) in group {
        let own = focus.of(cell);
        let reach = if is_low {
            DigitSet::between(own.least(), i32::MAX)
        } else {
            DigitSet::between(1, own.most())
        };
        let choice = Some(free & reach).filter(|it| !it.is_empty()).unwrap_or(own);
        let value = if is_low { choice.least() } else { choice.most() };
        free -= DigitSet::between(value, value);
        values.push((cell, weight, value));
    }
}
