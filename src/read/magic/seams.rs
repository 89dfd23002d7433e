//! Noticing that a text holds several grids. Joined, they could show a square across the seam.
//!
//! A stray empty line, double spacing or a remark also stands between rows, and separates nothing.
//! So a text has several grids only if one kind of spacing cuts it into squares, or if a comment
//! stands between blocks that are each tall enough to hold one.

use crate::read::drawing::is_border;
use crate::read::fault::Result;
use crate::read::place::Place;
use crate::read::rows::{Row, Rows};

/// A block of fewer rows holds no magic square worth the name.
pub const TALL: usize = 3;

/// What stands between a row and the one above it.
#[derive(Clone, Copy, Default)]
pub struct Spacing {
    pub empty_lines: usize,
    pub borders: usize,
    pub has_comment: bool,
}

/// The kinds of spacing that may be the one between grids.
const KINDS: [fn(Spacing) -> bool; 6] = [
    |spacing| spacing.has_comment || spacing.empty_lines >= 1,
    |spacing| spacing.has_comment || spacing.empty_lines >= 2,
    |spacing| spacing.has_comment || spacing.empty_lines >= 3,
    |spacing| spacing.borders >= 1,
    |spacing| spacing.borders >= 2,
    |spacing| spacing.has_comment,
];

/// The blocks that one kind of spacing cuts the rows into.
#[derive(Clone, Copy, Default)]
struct Blocks {
    /// The rows of the current block, and of the one before it.
    rows: usize,
    rows_before: usize,
    start: Option<Place>,
    second_start: Option<Place>,
    has_other_than_squares: bool,
}

#[derive(Default)]
pub struct Seams {
    by_kind: [Blocks; KINDS.len()],
    after_comment: Option<Place>,
}

impl Seams {
    /// Notes a row of `cols` cells.
    pub fn push(&mut self, above: Spacing, place: Place, cols: usize) {
        for (blocks, is_seam) in self.by_kind.iter_mut().zip(KINDS) {
            if blocks.rows > 0 && is_seam(above) {
                blocks.has_other_than_squares |= blocks.rows != cols;
                blocks.second_start.get_or_insert(place);
                (blocks.rows_before, blocks.rows, blocks.start) = (blocks.rows, 0, Some(place));
            }
            blocks.rows += 1;
        }
        let [.., by_comments] = self.by_kind;
        if by_comments.rows_before >= TALL && by_comments.rows >= TALL {
            self.after_comment = self.after_comment.or(by_comments.start);
        }
    }

    /// Where the second grid starts, if there is one.
    pub fn second_grid(&self, cols: usize) -> Option<Place> {
        let are_squares =
            |blocks: &&Blocks| cols > 1 && blocks.rows == cols && !blocks.has_other_than_squares;
        let between_squares =
            self.by_kind.iter().filter(are_squares).find_map(|blocks| blocks.second_start);
        between_squares.or(self.after_comment)
    }
}

/// Each row that has content, with what stands between it and the one above.
pub fn spaced(mut rows: Rows<'_>) -> impl Iterator<Item = (Spacing, Result<Row<'_>>)> + Clone {
    std::iter::from_fn(move || {
        let mut above = Spacing::default();
        loop {
            match rows.next()? {
                Ok(Row::Line(line)) if line.is_empty() => above.empty_lines += 1,
                Ok(Row::Line(line)) if line.is_comment() => above.has_comment = true,
                Ok(Row::Line(line)) if is_border(&line.text) => above.borders += 1,
                row => return Some((above, row)),
            }
        }
    })
}
