//! Counting circles, by the units that they lie in.
//!
//! Each row holds a digit once. So the circles hold it at most as often as there are rows in which a circle may,
//! and at least as often as there are rows in which nothing else may. Where the digit's own number is at either
//! end of that range, each row that was still free to choose is settled. Columns and boxes count alike.

use super::board::Board;
use super::cells::Cells;
use crate::core::sudoku::constraint::{Contradiction, Deduction};
use crate::core::sudoku::digit::DigitSet;

/// Each of the `partitions` is some units that cover the grid once.
pub fn narrow(circles: Cells, partitions: &[Vec<Cells>], board: &mut Board) -> Deduction {
    // A digit is needed if a circle holds it, or if the others add up to less than there are circles.
    let possible = circles.iter().fold(DigitSet::EMPTY, |all, cell| all | board.of(cell));
    let spare = possible.sum() - circles.len() as i32;
    for digit in possible.iter() {
        for units in partitions {
            let (places, count) = (board.now.places[digit.index()], usize::from(digit.get()));
            let (inside, outside) = (places & circles, places - circles);
            let most = units.iter().filter(|unit| unit.meets(inside)).count();
            let least = units.iter().filter(|unit| !unit.meets(outside)).count();
            let is_needed = least > 0 || count as i32 > spare;
            if least > count || is_needed && most < count {
                return Err(Contradiction);
            } else if most < count {
                board.rule_out(digit, circles)?;
            } else if is_needed && least < most {
                for &unit in units.iter().filter(|it| it.meets(inside) && it.meets(outside)) {
                    if most == count {
                        board.rule_out(digit, unit - circles)?;
                    } else if least == count {
                        board.rule_out(digit, unit & circles)?;
                    }
                }
            }
        }
    }
    Ok(())
}
