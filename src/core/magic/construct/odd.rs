//! Squares of odd order n = 2h + 1.
//!
//! Count the rows `i` and the columns `j` from the centre, and let the digits run from −h to h, so
//! that every line must add up to 0. The two digits of a cell are `p(i + kj)` and `q(i − kj)`, with
//! the arguments taken modulo n, and `p` and `q` any orderings of the digits. For k = 1 or 2 the two
//! arguments determine the cell, so no pair repeats. Along a row or a column each argument takes
//! every value once, so the digits there add up to 0.
//!
//! - **k = 1.** Along a main diagonal, one argument takes every value and the other stays 0. So the
//!   square is magic if `p(0) = q(0) = 0`.
//! - **k = 2.** Along any diagonal, one argument goes in steps of 1 and the other in steps of 3. Unless
//!   3 divides n, both take every value. If it does, the second meets a third of the values three
//!   times, so the digits at every third place must add up to 0 by themselves.
//!
//! Opposite cells have opposite arguments. So the square is associative if `p(−x) = −p(x)`, and the
//! same for `q`.

use crate::core::base::random::Random;

pub fn magic(order: usize, is_associative: bool, random: &mut Random) -> Vec<u32> {
    let mut ordering = || {
        let mut digits = symmetric_digits(order, random);
        if !is_associative {
            random.shuffle(&mut digits[1..]);
        }
        digits
    };
    lay(1, &ordering(), &ordering())
}

/// It is associative too. The order is not 3.
pub fn pandiagonal(order: usize, random: &mut Random) -> Vec<u32> {
    let ordering = if order.is_multiple_of(3) { balanced_digits } else { symmetric_digits };
    lay(2, &ordering(order, random), &ordering(order, random))
}

fn lay(slope: usize, high: &[i32], low: &[i32]) -> Vec<u32> {
    let order = high.len();
    let from_centre = |line: usize| line + order - order / 2;
    let offsets = Vec::from_iter((0..order).map(|col| slope * from_centre(col) % order));
    let (high, low, middle) = (high.repeat(2), low.repeat(2), (order * order / 2) as i32);
    let mut square = Vec::with_capacity(order * order);
    for i in (0..order).map(|row| from_centre(row) % order) {
        let number = |kj: &usize| middle + order as i32 * high[i + kj] + low[i + order - kj];
        square.extend(offsets.iter().map(|kj| number(kj) as u32));
    }
    square
}

/// A random ordering with `p(−x) = −p(x)`.
fn symmetric_digits(order: usize, random: &mut Random) -> Vec<i32> {
    let mut digits = vec![0; order];
    let half = (1..=order as i32 / 2).map(|size| [size, -size][random.below(2)]).collect();
    deal(half, 1.., &mut digits, random);
    digits
}

/// As [`symmetric_digits`], and the digits at the places 1, 4, 7, … add up to 0. Those at 2, 5, 8, …
/// are their opposites, and those at 0, 3, 6, … are each other's, so they do too.
fn balanced_digits(order: usize, random: &mut Random) -> Vec<i32> {
    // An odd number of digits that cancel, and then fours that do.
    let mut third = if order / 3 % 4 == 3 { vec![1, 2, -3] } else { vec![1, 2, -4, -5, 6] };
    let mut next = third[third.len() - 1_usize].max(3) + 1;
    while third.len() < order / 3 {
        let sign = [1, -1][random.below(2)];
        third.extend([next, -next - 1, -next - 2, next + 3].map(|digit: i32| sign * digit));
        next += 4;
    }
    let is_left = |size: &i32| !third.contains(size) && !third.contains(&-size);
    let others = (1..=order as i32 / 2).filter(is_left).collect();
    let mut digits = vec![0; order];
    deal(others, (3..).step_by(3), &mut digits, random);
    deal(third, (1..).step_by(3), &mut digits, random);
    digits
}

/// Puts `values` at `places` in a random order, and their opposites at the opposite places.
fn deal(
    mut values: Vec<i32>,
    places: impl Iterator<Item = usize>,
    digits: &mut [i32],
    random: &mut Random,
) {
    random.shuffle(&mut values);
    for (value, place) in values.into_iter().zip(places) {
        (digits[place], digits[digits.len() - place]) = (value, -value);
    }
}
