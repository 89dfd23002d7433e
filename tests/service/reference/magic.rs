//! The definition of a magic square, tried at every place.

use std::collections::BTreeSet;

/// The sum of the square with this top left cell, if it is magic.
pub fn magic_sum(
    grid: &[Vec<i64>],
    (top, left): (usize, usize),
    order: usize,
    numbers: &str,
    diagonals: &str,
) -> Option<i128> {
    let at = |row: usize, col: usize| i128::from(grid[top + row][left + col % order]);
    let line = |cell: &dyn Fn(usize) -> i128| (0..order).map(cell).sum::<i128>();
    let mut sums = BTreeSet::new();
    for k in 0..order {
        sums.extend([line(&|i| at(k, i)), line(&|i| at(i, k))]);
        if diagonals == "all" || diagonals == "main" && k == 0 {
            sums.extend([line(&|i| at(i, k + i)), line(&|i| at(i, k + order - 1 - i))]);
        }
    }
    let values: BTreeSet<_> =
        (0..order * order).map(|cell| at(cell / order, cell % order)).collect();
    let has_right_numbers = match numbers {
        "normal" => values.iter().copied().eq(1..=(order * order) as i128),
        "distinct" => values.len() == order * order,
        _ => true,
    };
    sums.first().copied().filter(|_| sums.len() == 1 && has_right_numbers)
}
