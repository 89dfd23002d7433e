//! Choosing a construction, and varying what it gives.

use super::{doubly_even, odd, singly_even};
use crate::core::base::chance::Chance;
use crate::core::magic::kind::Kind;

/// A square of 0 to n² − 1 in reading order. [`check_existence`](crate::core::magic::kind::check_existence)
/// must have passed.
pub fn construct(order: usize, kinds: &[Kind], chance: &mut Chance) -> Vec<u32> {
    let is_associative = kinds.contains(&Kind::Associative);
    let is_most_perfect = kinds.contains(&Kind::MostPerfect);
    let is_pandiagonal = is_most_perfect || kinds.contains(&Kind::Pandiagonal);
    let square = match order % 4 {
        0 if is_associative => doubly_even::associative(order, is_pandiagonal, chance),
        0 if is_pandiagonal || chance.below(2) == 0 => doubly_even::most_perfect(order, chance),
        0 => doubly_even::associative(order, false, chance),
        2 => singly_even::doubled(&odd::magic(order / 2, false, chance), order / 2),
        _ if is_pandiagonal => odd::pandiagonal(order, chance),
        _ => odd::magic(order, is_associative, chance),
    };

    // Which row and which column of that square each of the result's is.
    let (mut rows, mut cols) = (Vec::from_iter(0..order), Vec::from_iter(0..order));
    if !is_pandiagonal {
        rows = mirrored_shuffle(order, chance);
        cols.clone_from(&rows);
    } else if !is_associative {
        // On a torus, all the diagonals stay diagonals.
        rows.rotate_left(chance.below(order));
        cols.rotate_left(chance.below(order));
    }
    if chance.below(2) == 0 {
        cols.reverse();
    }
    let (down, across) = if chance.below(2) == 0 { (order, 1) } else { (1, order) };
    let mut varied = Vec::with_capacity(order * order);
    for row in rows {
        varied.extend(cols.iter().map(|col| square[row * down + col * across]));
    }
    varied
}

/// A shuffle that keeps opposite lines opposite. Done to both the rows and the columns, it leaves the
/// cells of each main diagonal on it.
fn mirrored_shuffle(order: usize, chance: &mut Chance) -> Vec<usize> {
    let mut lines = Vec::from_iter(0..order);
    chance.shuffle(&mut lines[..order / 2]);
    for first in 0..order / 2 {
        let last = order - 1 - first;
        lines[last] = order - 1 - lines[first];
        if chance.below(2) == 0 {
            lines.swap(first, last);
        }
    }
    lines
}
