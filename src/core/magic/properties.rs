//! The named kinds of magic square.

use serde::Serialize;
use utoipa::ToSchema;

use super::grid::Cell;
use super::square::Square;

/// A kind of square. `associative`: opposite cells have one sum. `most-perfect`: so do cells half
/// a diagonal apart, and every 2×2 block has twice that. `bimagic`: still magic when squared.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MagicProperty)]
pub enum Property {
    Distinct,
    Normal,
    SemiMagic,
    Magic,
    Pandiagonal,
    Associative,
    MostPerfect,
    Bimagic,
}

/// `sums` are those of all the square's lines, and `sorted` its cells. They are numerators over `denominator`.
pub fn properties<T: Cell>(
    square: Square<T>,
    sums: &[i64],
    sorted: &[T],
    denominator: i64,
) -> Vec<Property> {
    let order = square.order;
    let is_distinct = sorted.is_sorted_by(|a, b| a < b);
    let ends = [sorted.first(), sorted.last()].map(|end| end.map(|&cell| cell.into()));
    let is_magic = all_equal(&sums[..2 * order + 2]);
    // A square of 10^15 is 10^30, and a line of them still fits.
    let squares = |cell| i128::from(cell).pow(2);
    [
        (Property::Distinct, is_distinct),
        (
            Property::Normal,
            is_distinct && denominator == 1 && ends == [Some(1), Some(sorted.len() as i64)],
        ),
        (Property::SemiMagic, all_equal(&sums[..2 * order])),
        (Property::Magic, is_magic),
        (Property::Pandiagonal, all_equal(sums)),
        (Property::Associative, is_magic && is_associative(square)),
        (Property::MostPerfect, is_magic && is_most_perfect(square)),
        (Property::Bimagic, is_magic && all_equal(&square.sums(squares)[..2 * order + 2])),
    ]
    .into_iter()
    .filter_map(|(property, holds)| holds.then_some(property))
    .collect()
}

fn all_equal<S: PartialEq>(sums: &[S]) -> bool {
    sums.iter().all(|sum| *sum == sums[0])
}

fn everywhere(order: usize, holds: impl Fn(usize, usize) -> bool) -> bool {
    (0..order).all(|row| (0..order).all(|col| holds(row, col)))
}

fn is_associative<T: Cell>(square: Square<T>) -> bool {
    let last = square.order - 1;
    let pair = |row, col| square.at(row, col) + square.at(last - row, last - col);
    everywhere(square.order, |row, col| pair(row, col) == pair(0, 0))
}

fn is_most_perfect<T: Cell>(square: Square<T>) -> bool {
    let order = square.order;
    let at = |row: usize, col: usize| square.at(row % order, col % order);
    let pair = |row, col| at(row, col) + at(row + order / 2, col + order / 2);
    let block =
        |row, col| at(row, col) + at(row, col + 1) + at(row + 1, col) + at(row + 1, col + 1);
    let sum = pair(0, 0);
    order.is_multiple_of(4)
        && everywhere(order, |row, col| pair(row, col) == sum && block(row, col) == 2 * sum)
}
