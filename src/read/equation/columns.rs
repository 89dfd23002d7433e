//! Which column each token of a board belongs to.
//!
//! Where gaps are not all marked, there are two ways to read a short row:
//!
//! ```text
//! in order: under the columns of numbers      lined up: under what stands above it
//!
//!     ? + ? = 5                                   ? + ? = ?
//!     * -                                         +       +
//!     ? + ? = 5                                   3       1
//!     = =                                         =       =
//!     8 2                                         5       8
//! ```
//!
//! Both are tried, and one that makes no board drops out. If both make one and they differ, the
//! lining up wins on a sparse board. On a full one nobody can tell, since it may have been lined up
//! in a font with narrow spaces.

use std::ops::Range;

use super::tokens::BoardRow;
use crate::core::base::order::Order;
use crate::core::equation::{Board, BoardFault, MAX_SIDE, Token};
use crate::read::fault::{Cause, Result};
use crate::read::place::Place;

/// `is_text` says that a separator at the end of every line makes no column.
pub fn lay_out(rows: &[BoardRow], place: Place, is_text: bool, has_digits: bool) -> Result<Board> {
    let cols = rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0);
    let short_row = rows.iter().find(|row| row.tokens.len() < cols);
    if let Some(row) = short_row.filter(|_| rows.iter().any(|row| row.has_bars)) {
        return Err(row.place.fault(Cause::ShortTableRow { cells: row.tokens.len(), cols }));
    }
    let has_marks = rows.iter().flat_map(|row| &row.tokens).any(|token| *token == Token::Gap);
    let board_of =
        |columns: &dyn Fn(usize, usize) -> usize| board(rows, columns, place, is_text, has_digits);
    let in_order = if has_marks || short_row.is_none() {
        board_of(&|_, index| index)
    } else {
        check_short_rows(rows, cols).and_then(|()| {
            board_of(&|row, index| if rows[row].tokens.len() < cols { 2 * index } else { index })
        })
    };
    let is_spaced = rows.len() > 1 && rows.iter().all(|row| row.spans.len() == row.tokens.len());
    if !is_spaced || in_order.is_ok() && short_row.is_none() {
        return in_order;
    }
    let lined_up =
        columns_by_overlap(rows).map(|columns| board_of(&|row, index| columns[row][index]));
    let is_sparse =
        !has_marks && rows[..rows.len() - 1].iter().step_by(2).any(|row| row.tokens.len() < cols);
    let misplaced = if has_marks { None } else { row_out_of_place(rows, cols, is_sparse) };
    match (in_order, lined_up, misplaced) {
        (Ok(in_order), Some(Ok(lined_up)), _) if in_order != lined_up && !is_sparse => {
            Err(short_row.map_or(place, |row| row.place).fault(Cause::TwoLayouts))
        }
        (_, Some(Ok(lined_up)), _) => Ok(lined_up),
        (Ok(_), _, Some(row)) => Err(row.place.fault(Cause::NotLinedUp)),
        (Err(_), Some(lined_up), Some(_)) => lined_up,
        (in_order, ..) => in_order,
    }
}

/// `column_of` gives the column of a row's token. Columns rise along each row.
fn board(
    rows: &[BoardRow],
    column_of: &dyn Fn(usize, usize) -> usize,
    place: Place,
    is_text: bool,
    has_digits: bool,
) -> Result<Board> {
    let width = |(index, row): (usize, &BoardRow)| {
        let last = row.tokens.iter().rposition(|token| !is_text || *token != Token::Gap);
        last.map_or(0, |last| column_of(index, last) + 1)
    };
    let cols = rows.iter().enumerate().map(width).max().unwrap_or(0).max(1);
    let mut tokens = vec![Token::Gap; rows.len() * cols];
    for (row, (cells, own)) in tokens.chunks_mut(cols).zip(rows).enumerate() {
        for (index, token) in
            own.tokens.iter().enumerate().filter(|(_, token)| **token != Token::Gap)
        {
            cells[column_of(row, index)] = token.clone();
        }
    }
    Board::new(tokens, cols, has_digits).map_err(|fault| {
        let place = match fault {
            BoardFault::TooLarge(at) | BoardFault::Run { at, .. } | BoardFault::Unused(at, _) => {
                rows[at.row as usize].place.cell(at.col as usize)
            }
            BoardFault::Dimensions | BoardFault::TooManyBlanks | BoardFault::NoEquation => place,
        };
        place.fault(Cause::Board(fault))
    })
}

/// A short row that is read in order needs a token for each column of numbers, but for the results.
fn check_short_rows(rows: &[BoardRow], cols: usize) -> Result<()> {
    let number_columns = cols.div_ceil(2);
    let ends_in_result = |row: &BoardRow| {
        row.tokens.len() < cols || cols >= 2 && row.tokens[cols - 2] == Token::Equals
    };
    let has_result_column = rows.iter().all(ends_in_result);
    let fits = |tokens| {
        tokens == cols
            || tokens == number_columns
            || has_result_column && tokens + 1 == number_columns
    };
    match rows.iter().find(|row| !fits(row.tokens.len())) {
        Some(row) => {
            Err(row.place.fault(Cause::UnclearGaps { tokens: row.tokens.len(), number_columns }))
        }
        None => Ok(()),
    }
}

/// Tokens that overlap, in any rows, are one column. `None` if that puts two of a row together.
fn columns_by_overlap(rows: &[BoardRow]) -> Option<Vec<Vec<usize>>> {
    let mut spans: Vec<&Range<usize>> = rows.iter().flat_map(|row| &row.spans).collect();
    spans.order_by_key(|span| span.start);
    let mut column_ends: Vec<usize> = Vec::new();
    for span in spans {
        match column_ends.last_mut() {
            Some(end) if span.start < *end => *end = span.end.max(*end),
            _ => column_ends.push(span.end),
        }
    }
    let columns_of = |row: &BoardRow| {
        let column = |span: &Range<usize>| column_ends.partition_point(|&end| end <= span.start);
        Some(row.spans.iter().map(column).collect::<Vec<_>>())
            .filter(|columns| columns.is_sorted_by(|a, b| a < b))
    };
    rows.iter().map(columns_of).collect::<Option<_>>().filter(|_| column_ends.len() <= MAX_SIDE)
}

/// The first row whose spaces say that its tokens are not meant for the first columns of numbers.
fn row_out_of_place(rows: &[BoardRow], cols: usize, is_sparse: bool) -> Option<&BoardRow> {
    let full = &rows.iter().find(|row| row.tokens.len() == cols)?.spans;
    let is_full_spaced = full.windows(2).all(|pair| pair[0].end < pair[1].start);
    let margin = rows.iter().filter_map(|row| row.spans.first()).map(|span| span.start).min()?;
    let is_out_of_place = |row: &&BoardRow| {
        let (spans, last) = (&row.spans, 2 * row.spans.len().saturating_sub(1));
        let Some((span, next_column)) = spans.last().zip(full.get(last + 2)) else { return false };
        let is_nearer_next =
            span.start.abs_diff(next_column.start) < span.start.abs_diff(full[last].start);
        is_nearer_next && (is_sparse || is_full_spaced)
            || is_sparse && spans[0].start > margin.max(full[0].end - 1)
    };
    rows.iter().find(is_out_of_place)
}
