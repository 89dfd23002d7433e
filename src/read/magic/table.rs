//! Finding the square in a table whose empty cells may be blanks, or only margins.
//!
//! ```text
//!     4,9,2          ,,,            ,,,
//!     3,,            ,4,?,2         ,4,,2
//!     ,,             ,?,5,?         ,,5,
//!                    ,8,?,?         ,8,,
//!
//!     The square     Its blanks     A 3×3 with margins, or a 4×4?
//!     needs the      are marked,    That is refused.
//!     last row.      so it is 3×3.
//! ```

use std::ops::Range;

use crate::core::base::number::Exact;
use crate::core::magic::Sheet;
use crate::read::fault::Cause;

/// No worksheet is smaller.
const LEAST_ORDER: usize = 3;

#[derive(Default)]
pub struct Table {
    /// The row, the column and the value of each number.
    numbers: Vec<(usize, usize, Exact)>,
    /// How many cells are marked as blanks.
    marks: usize,
    /// The rows and the columns that the numbers and the marks span.
    content: Option<(Range<usize>, Range<usize>)>,
    /// Of the whole table, empty cells included.
    pub rows: usize,
    pub cols: usize,
}

impl Table {
    /// Adds a cell to the row after the last. `None` is a marked blank.
    pub fn put(&mut self, col: usize, number: Option<Exact>) {
        let row = self.rows;
        let (rows, cols) = self.content.get_or_insert((row..row, col..col));
        (rows.end, cols.start, cols.end) = (row + 1, cols.start.min(col), cols.end.max(col + 1));
        match number {
            Some(number) => self.numbers.push((row, col, number)),
            None => self.marks += 1,
        }
    }

    pub fn content(&self) -> (Range<usize>, Range<usize>) {
        self.content.clone().unwrap_or_default()
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.numbers[..])
    }

    /// Where blanks are `expected`, a full square is no more likely to be meant than a larger one round it.
    pub fn square(&self, are_blanks_expected: bool, most: usize) -> Result<Sheet, Cause> {
        let (rows, cols) = self.content();
        let order = self.order(are_blanks_expected)?;
        if order > most {
            return Err(Cause::SquareTooLarge(most));
        }
        let (top, left) = (start(rows, self.rows, order)?, start(cols, self.cols, order)?);
        let numbers =
            self.numbers.iter().map(|(row, col, it)| ((row - top) * order + col - left, it));
        Sheet::new(order, numbers).ok_or(Cause::DenominatorTooLarge)
    }

    fn order(&self, are_blanks_expected: bool) -> Result<usize, Cause> {
        let (rows, cols) = self.content();
        let (least, most) = (rows.len().max(cols.len()), self.rows.min(self.cols));
        let is_content_square = rows.len() == cols.len() && least > 0;
        let is_table_square = self.rows == self.cols;
        let is_full = self.numbers.len() == least * least;
        match (least, most) {
            (_, 0) => Err(Cause::NoGrid),
            _ if least > most => Err(Cause::NotSquare {
                rows: if rows.len() < least { self.rows } else { least },
                cols: if cols.len() < least { self.cols } else { least },
            }),
            _ if least == most || is_content_square && self.marks > 0 => Ok(least),
            _ if is_table_square && (!is_content_square || least < LEAST_ORDER) => Ok(most),
            _ if is_content_square && is_full && !(are_blanks_expected && is_table_square) => {
                Ok(least)
            }
            (_, LEAST_ORDER) => Ok(most),
            _ => Err(Cause::BlanksOrMargins),
        }
    }
}

/// The first of the square's `order` lines, among `all` the table's. They include the `content`.
fn start(content: Range<usize>, all: usize, order: usize) -> Result<usize, Cause> {
    let (earliest, latest) = (content.end.saturating_sub(order), content.start.min(all - order));
    if earliest == latest { Ok(earliest) } else { Err(Cause::BlanksOrMargins) }
}
