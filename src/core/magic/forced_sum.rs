//! The sum that a puzzle holds its player to.
//!
//! Without the puzzle, a judge can only guess the sum from what most lines reach, and one wrong entry can
//! outvote the printed row. With it, the sum is known before any entry is made.

use super::complete::{Completion, Rules, Supply};
use super::definition::{Definition, Numbers, normal_sum};
use super::sheet::Sheet;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::number::Exact;

/// Enough to eliminate on a square of order 32, or to list a worksheet's solutions.
const MOST_WORK: u64 = 50 * WORK_PER_MS;

/// The sum that `givens` and `tiles` force, if they force one. The ways to know it are tried from the
/// plainest on, so a puzzle that is itself broken is still held to the sum that it was meant to have.
pub fn forced_sum(
    givens: &Sheet,
    definition: Definition,
    tiles: Option<&[Exact]>,
    budget: &Budget,
) -> Option<Exact> {
    if definition.numbers == Numbers::Normal {
        return Some(normal_sum(givens.order()).into());
    }
    let by_search = |budget: &Budget| {
        let any = Supply::Range { is_distinct: false, min: None, max: None, step: None };
        let supply = tiles.map_or(any, |tiles| Supply::Tiles(tiles.to_vec()));
        let rules = Rules { supply, diagonals: definition.diagonals, ..Rules::default() };
        Completion::new(givens, rules).ok()?.only_sum(budget)
    };
    (givens.likeliest_sum(definition))
        .or_else(|| share_of_total(givens, tiles?))
        .or_else(|| budget.share_for_judging(MOST_WORK, by_search))
}

/// Where every tile is placed, each row has an equal share of all the numbers.
fn share_of_total(givens: &Sheet, tiles: &[Exact]) -> Option<Exact> {
    if tiles.len() != givens.blanks() {
        return None;
    }
    let numbers = givens.cells().flatten().chain(tiles.iter().cloned());
    numbers.fold(Exact::ZERO, |total, it| total.plus(&it)).over(&(givens.order() as i64).into())
}
