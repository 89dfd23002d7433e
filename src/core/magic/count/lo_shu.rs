//! The normal squares of order 3: the Lo Shu, turned or mirrored.

use super::tally::OrderTally;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::magic::grid::Cell;

const LO_SHU: [[i64; 9]; 8] = [
    [2, 7, 6, 9, 5, 1, 4, 3, 8],
    [2, 9, 4, 7, 5, 3, 6, 1, 8],
    [4, 3, 8, 9, 5, 1, 2, 7, 6],
    [4, 9, 2, 3, 5, 7, 8, 1, 6],
    [6, 1, 8, 7, 5, 3, 2, 9, 4],
    [6, 7, 2, 1, 5, 9, 8, 3, 4],
    [8, 1, 6, 3, 5, 7, 4, 9, 2],
    [8, 3, 4, 1, 5, 9, 6, 7, 2],
];

/// How many places are ruled out with one vector compare.
const BLOCK: usize = 32;

pub fn scan<T: Cell>(cells: &[T], cols: usize, tally: &mut OrderTally, budget: &Budget) -> Flow {
    // Each has 5 at its centre, between cells that add up to 10. Low bytes are enough to tell.
    let byte = |cell: T| cell.into() as u8;
    for row in 0..cells.len() / cols - 2 {
        let [top, middle, bottom] = [0, 1, 2].map(|down| &cells[(row + down) * cols..][..cols]);
        for start in (0..cols - 2).step_by(BLOCK) {
            let end = (start + BLOCK).min(cols - 2);
            budget.spend(1)?;
            let mut may_have_one = false;
            let across = middle[start..end].iter().zip(&middle[start + 2..]);
            let down = top[start + 1..].iter().zip(&bottom[start + 1..]);
            for (((&left, &right), (&above, &below)), &centre) in
                across.zip(down).zip(&middle[start + 1..])
            {
                let pairs =
                    [byte(left).wrapping_add(byte(right)), byte(above).wrapping_add(byte(below))];
                may_have_one |= (byte(centre) == 5) & (pairs[0] == 10) & (pairs[1] == 10);
            }
            for col in
                (start..end).take_while(|_| may_have_one).filter(|&col| middle[col + 1].into() == 5)
            {
                let square: [i64; 9] =
                    std::array::from_fn(|at| [top, middle, bottom][at / 3][col + at % 3].into());
                if LO_SHU.contains(&square) {
                    tally.add(row, col, 15);
                }
            }
        }
    }
    GO_ON
}
