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

use crate::read::fault::Cause;

/// No worksheet is smaller.
const LEAST_ORDER: usize = 3;

/// The outline of a table.
#[derive(Default)]
pub struct Extent {
    /// The rows and the columns that the numbers and the marked blanks span.
    pub content: (Range<usize>, Range<usize>),
    /// Of the whole table, empty cells included.
    pub rows: usize,
    pub cols: usize,
    pub numbers: usize,
    /// How many cells are marked as blanks.
    pub marks: usize,
}

impl Extent {
    /// The square's order, its first row and its first column. Where blanks are `expected`, a full square is
    /// no more likely to be meant than a larger one round it.
    pub fn square(&self, are_blanks_expected: bool) -> Result<(usize, usize, usize), Cause> {
        let ((rows, cols), order) = (self.content.clone(), self.order(are_blanks_expected)?);
        Ok((order, start(rows, self.rows, order)?, start(cols, self.cols, order)?))
    }

    fn order(&self, are_blanks_expected: bool) -> Result<usize, Cause> {
        let (rows, cols) = &self.content;
        let (least, most) = (rows.len().max(cols.len()), self.rows.min(self.cols));
        let is_content_square = rows.len() == cols.len() && least > 0;
        let is_table_square = self.rows == self.cols;
        let is_full = self.numbers == least * least;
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
