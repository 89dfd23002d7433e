//! Choosing a construction, and varying what it gives.

use super::{doubly_even, odd, singly_even};
use crate::core::base::random::Random;
use crate::core::magic::kind::Kind;

/// A square of 0 to n² − 1 in reading order. [`check_existence`](crate::core::magic::kind::check_existence)
/// must have passed.
pub fn construct(order: usize, kinds: &[Kind], random: &mut Random) -> Vec<u32> {
    let is_associative = kinds.contains(&Kind::Associative);
    let is_most_perfect = kinds.contains(&Kind::MostPerfect);
    let is_pandiagonal = is_most_perfect || kinds.contains(&Kind::Pandiagonal);
    let square = match order % 4 {
        0 if is_associative => doubly_even::associative(order, is_pandiagonal, random),
        0 if is_pandiagonal || random.below(2) == 0 => doubly_even::most_perfect(order, random),
        0 => doubly_even::associative(order, false, random),
        2 => singly_even::doubled(&odd::magic(order / 2, false, random), order / 2),
        _ if is_pandiagonal => odd::pandiagonal(order, random),
        _ => odd::magic(order, is_associative, random),
    };

    // Which row and which column of that square each of the result's is.
    let (mut rows, mut cols) = (Vec::from_iter(0..order), Vec::from_iter(0..order));
    if !is_pandiagonal {
        rows = mirrored_shuffle(order, random);
        cols.clone_from(&rows);
    } else if !is_associative {
        // On a torus, all the diagonals stay diagonals.
        rows.rotate_left(random.below(order));
        cols.rotate_left(random.below(order));
    }
    if random.below(2) == 0 {
        cols.reverse();
    }
    let (down, across) = if random.below(2) == 0 { (order, 1) } else { (1, order) };
    let mut varied = Vec::with_capacity(order * order);
    for row in rows {
        varied.extend(cols.iter().map(|col| square[row * down + col * across]));
    }
    varied
}

/// A shuffle that keeps opposite lines opposite. Done to both the rows and the columns, it leaves the
/// cells of each main diagonal on it.
fn mirrored_shuffle(order: usize, random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::from_iter(0..order);
    random.shuffle(&mut lines[..order / 2]);
    for first in 0..order / 2 {
        let last = order - 1 - first;
        lines[last] = order - 1 - lines[first];
        if random.below(2) == 0 {
            lines.swap(first, last);
        }
    }
    lines
}
