//! Squares of order 4k + 2, by Conway's LUX method.
//!
//! Each number `m` of a magic square of order 2k + 1 becomes a 2×2 block of `4m` to `4m + 3`, in one of
//! three patterns. They are named after the way that the numbers run:
//!
//! ```text
//!     L: 3 0     U: 0 3     X: 0 3
//!        1 2        1 2        2 1
//! ```
//!
//! Both rows of each pattern add up to 3. Their columns and diagonals do not, but the errors cancel if
//! there are k + 1 rows of L, one of U and k − 1 of X, and the middle U changes places with the L above it.

const L: [[u32; 2]; 2] = [[3, 0], [1, 2]];
const U: [[u32; 2]; 2] = [[0, 3], [1, 2]];
const X: [[u32; 2]; 2] = [[0, 3], [2, 1]];

/// A square of twice the `order` of `odd`, which is at least 3.
pub fn doubled(odd: &[u32], order: usize) -> Vec<u32> {
    let middle = order / 2;
    let pattern = |row: usize, col: usize| match row.checked_sub(middle) {
        Some(0) if col == middle => U,
        Some(1) if col != middle => U,
        Some(2..) => X,
        _ => L,
    };
    let mut square = Vec::with_capacity(4 * odd.len());
    for (row, numbers) in odd.chunks(order).enumerate() {
        for half in 0..2 {
            for (col, number) in numbers.iter().enumerate() {
                square.extend(pattern(row, col)[half].map(|part| 4 * number + part));
            }
        }
    }
    square
}
