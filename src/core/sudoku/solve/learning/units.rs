//! The clauses of the units.
//!
//! The solver is also told the *law of leftovers*, which it would take long to find. Some rows hold each digit
//! as often as the same number of regions do, so what sticks out of the one is what sticks out of the
//! other:
//!
//! ```text
//! a a a b      Two rows, and the regions a and b. The c in the rows
//! a b b c      has the same digit as the b below them.
//! d b c c
//! ```

use super::formula::Formula;
use crate::core::base::budget::{Flow, GO_ON};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::peers::Peers;

pub fn write(peers: &Peers, formula: &mut Formula) -> Flow {
    let digits = DigitSet::up_to(peers.size).iter();
    for unit in &peers.units {
        digits.clone().for_each(|digit| formula.one_of(&formula.places(unit, digit)));
        formula.report()?;
    }
    for [inside, outside] in leftovers(peers) {
        for (digit, (from, to)) in
            digits.clone().flat_map(|it| [(it, (&inside, &outside)), (it, (&outside, &inside))])
        {
            for literal in formula.places(from, digit) {
                formula.some_of([formula.places(to, digit), vec![!literal]].concat());
            }
        }
        formula.report()?;
    }
    GO_ON
}

/// For each run of rows or columns from an edge: its cells outside the regions that lie mostly in
/// it, and those regions' cells outside it.
fn leftovers(peers: &Peers) -> Vec<[Vec<Cell>; 2]> {
    let (size, mut found) = (peers.size, Vec::new());
    for (count, by_rows) in (1..size).flat_map(|count| [(count, true), (count, false)]) {
        let is_inside =
            |cell: &Cell| if by_rows { cell.index() / size } else { cell.index() % size } < count;
        let mut regions: Vec<_> = peers.units[peers.boxes.clone()].iter().collect();
        regions.order_by_key(|region| region.iter().filter(|cell| !is_inside(cell)).count());
        let Some((near, far)) = regions.split_at_checked(count) else { continue };
        let inside: Vec<_> = far.iter().copied().flatten().copied().filter(is_inside).collect();
        let outside =
            near.iter().copied().flatten().copied().filter(|cell| !is_inside(cell)).collect();
        if (1..size).contains(&inside.len()) {
            found.push([inside, outside]);
        }
    }
    found
}
