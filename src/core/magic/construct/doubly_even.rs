//! Squares whose order n is a multiple of 4.
//!
//! Write the digits as the odd numbers from −(n − 1) to n − 1, so that every line must add up to 0.
//! One square of digits has the same row `f` throughout, but with its signs turned in half of the
//! rows. The other is made in the same way from columns.
//!
//! ```text
//!     s      f =  -3  1 -1  3
//!     +           -3  1 -1  3
//!     -            3 -1  1 -3
//!     -            3 -1  1 -3
//!     +           -3  1 -1  3
//! ```
//!
//! Rows and columns then cancel. The sizes of a cell's two digits narrow it down to two columns and
//! two rows. If those have the same sign in `s`, the digits' signs tell which, so no pair repeats.
//! What is left to choose is where `f` has its opposites, and that settles the diagonals.

use crate::core::base::random::Random;

/// `f` has its opposites half a row apart, and `s` alternates. So every 2×2 block cancels, and so do
/// cells half a diagonal apart, which makes all the diagonals cancel.
pub fn most_perfect(order: usize, random: &mut Random) -> Vec<u32> {
    let signs = [1, -1].repeat(order / 2);
    let mut digits = || {
        let half = free_half(order, random);
        half.iter().copied().chain(half.iter().map(|digit| -digit)).collect::<Vec<_>>()
    };
    lay([&signs, &signs], [&digits(), &digits()])
}

/// `f` has its opposites at mirrored places, and `s` reads the same both ways. So opposite cells cancel.
///
/// To be pandiagonal, from order 8, `s` repeats `+ − − +`. Every diagonal then comes to plus or minus
/// twice the sum of `f` at the places 0, 1, 4, 5, …, or to 0, so those digits are made to cancel.
pub fn associative(order: usize, is_pandiagonal: bool, random: &mut Random) -> Vec<u32> {
    let mut one_square = || {
        let (mut signs, mut digits) = ([1, -1, -1, 1].repeat(order / 4), vec![0; order]);
        if is_pandiagonal {
            let places = (0..order).filter(|place| place % 4 < 2);
            for (place, digit) in places.zip(cancelling_half(order, random)) {
                (digits[place], digits[order - 1 - place]) = (digit, -digit);
            }
        } else {
            random.shuffle(&mut signs[..order / 2]);
            for (place, digit) in free_half(order, random).into_iter().enumerate() {
                let mirrored = order - 1 - place;
                (digits[place], digits[mirrored], signs[mirrored]) = (digit, -digit, signs[place]);
            }
        }
        (signs, digits)
    };
    let (high, low) = (one_square(), one_square());
    lay([&high.0, &low.0], [&high.1, &low.1])
}

/// Each pair is that of the high digits and that of the low ones.
fn lay(signs: [&[i32]; 2], digits: [&[i32]; 2]) -> Vec<u32> {
    let order = digits[0].len();
    let mut square = Vec::with_capacity(order * order);
    for row in 0..order {
        square.extend((0..order).map(|col| {
            let (high, low) = (signs[0][row] * digits[0][col], signs[1][col] * digits[1][row]);
            (order as i32 * high + low + (order * order - 1) as i32) as u32 / 2
        }));
    }
    square
}

/// One digit of each size, with any signs.
fn free_half(order: usize, random: &mut Random) -> Vec<i32> {
    let sizes = (1..order as i32).step_by(2);
    let mut half = Vec::from_iter(sizes.map(|size| [size, -size][random.below(2)]));
    random.shuffle(&mut half);
    half
}

/// One digit of each size, adding up to 0: fours that cancel, after six that do where that is needed.
fn cancelling_half(order: usize, random: &mut Random) -> Vec<i32> {
    let mut half = if order.is_multiple_of(8) { Vec::new() } else { vec![-1, -3, -5, 7, -9, 11] };
    while half.len() < order / 2 {
        let (next, sign) = (2 * half.len() as i32 + 1, [1, -1][random.below(2)]);
        half.extend([next, -next - 2, -next - 4, next + 6].map(|digit| sign * digit));
    }
    random.shuffle(&mut half);
    half
}
