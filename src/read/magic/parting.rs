//! Where one grid of numbers ends in a text, and the next begins.
//!
//! A title, a line that states a size, or spacing ends a grid. But some grids have spacing between all
//! their rows, so it has to be wider than that above the row before.

use std::iter::Peekable;

use super::fields::{TIMES, is_cell, stated_numbers};
use super::seams::TALL;
use crate::core::base::budget::Budget;
use crate::read::blocks::{self, Parting, Role, is_heading};
use crate::read::drawing::is_border;
use crate::read::fault::{Cause, Fault, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;

/// No square starts with more rows of empty cells than this, and a spreadsheet may end with thousands.
const MAX_LEADING_PADDING: usize = 64;

/// The grid whose rows are coming.
struct Open {
    rows: usize,
    /// The cells of its first row, and those of them that are not empty.
    width: usize,
    filled: usize,
    /// Whether all its rows have as many that are not.
    is_solid: bool,
    last_gap: usize,
}

pub struct GridParting<'a> {
    /// The lines after the one at hand.
    ahead: Peekable<Rows<'a>>,
    /// Whether the grids are squares, whose empty cells may be blanks.
    are_squares: bool,
    open: Option<Open>,
    first_width: Option<(usize, usize)>,
    padding: usize,
}

impl<'a> GridParting<'a> {
    pub fn new(rows: Rows<'a>, are_squares: bool) -> Self {
        Self { ahead: rows.peekable(), are_squares, open: None, first_width: None, padding: 0 }
    }

    /// Whether `line` has one or two numbers, of which one is the width of the longer row below it.
    fn is_size(&mut self, line: &TextLine) -> bool {
        let Some(numbers) = stated_numbers(line).filter(|it| it.len() <= 2) else { return false };
        let is_passed = |row: &Result<Row>| match row {
            Ok(row @ Row::Line(it)) => {
                it.place.line_number() <= line.place.line_number() || !row.has_content()
            }
            _ => false,
        };
        while self.ahead.next_if(is_passed).is_some() {}
        let Some(Ok(Row::Line(next))) = self.ahead.peek() else { return false };
        let (own, below) = (measure(line), measure(next));
        let is_shorter = own.0 < below.0 || !self.are_squares && own.1 < below.1;
        let is_count = self.first_width.is_none() && own.0 == 1;
        is_count
            || (is_shorter || line.text.contains(TIMES))
                && (numbers.contains(&below.0) || numbers.contains(&below.1))
    }

    /// The role of a row of empty cells.
    fn of_padding(&mut self, gap: usize) -> Role {
        self.padding += 1;
        let lacks_rows = |open: &&mut Open| {
            let is_whole = open.is_solid && open.rows == open.filled && open.rows >= TALL;
            open.rows < open.width && !is_whole && (open.rows == 1 || gap <= open.last_gap)
        };
        if !self.are_squares {
            return Role::Spacing;
        } else if let Some(open) = self.open.as_mut().filter(lacks_rows) {
            (open.rows, open.is_solid, open.last_gap) = (open.rows + 1, false, gap);
            self.padding = 0;
            return Role::NextRow;
        }
        self.open = None;
        if self.padding > MAX_LEADING_PADDING { Role::Spacing } else { Role::Heading }
    }
}

impl Parting for GridParting<'_> {
    fn role(&mut self, line: &TextLine, gap: usize) -> Role {
        if is_border(&line.text) {
            return Role::Spacing;
        } else if line.is_padding() {
            return self.of_padding(gap);
        }
        let padding = std::mem::take(&mut self.padding);
        let may_end = gap > 0 || self.open.as_ref().is_none_or(|open| open.rows >= TALL);
        if is_heading(line, is_cell) && !line.cells().all(is_cell) || may_end && self.is_size(line)
        {
            self.open = None;
            return Role::Heading;
        }
        let (width, filled) = measure(line);
        let goes_on = |open: &&mut Open| {
            let is_whole = self.are_squares && open.rows >= open.width;
            gap == 0 || !is_whole && gap <= open.last_gap
        };
        if let Some(open) = self.open.as_mut().filter(goes_on) {
            (open.rows, open.last_gap) = (open.rows + 1, gap);
            open.is_solid &= filled == open.filled;
            return Role::NextRow;
        }
        self.first_width.get_or_insert((width, filled));
        // Any spacing short of a comment may come after a first row.
        let last_gap = if self.are_squares && padding > 0 { 0 } else { blocks::GAP_OF_COMMENT - 1 };
        self.open = Some(Open { rows: 1, width, filled, is_solid: true, last_gap });
        Role::FirstRow
    }

    /// It may be the first grid's order.
    fn may_start_with(&self, number: usize) -> bool {
        self.first_width.is_some_and(|(width, filled)| [width, filled].contains(&number))
    }
}

/// How many cells a line has, and how many of them are not empty.
fn measure(line: &TextLine) -> (usize, usize) {
    line.cells().fold((0, 0), |(all, filled), it| (all + 1, filled + usize::from(!it.is_empty())))
}

/// The `fault` of a text that was to hold one grid, unless it starts with two that `read` takes.
pub fn second_grid_or<G>(
    fault: Fault,
    source: &Source,
    are_squares: bool,
    budget: &Budget,
    read: impl Fn(&Source) -> Result<G>,
) -> Fault {
    let second = || {
        let rows = Rows::new(source, budget).ok()?;
        let grids = blocks::split(rows.clone(), GridParting::new(rows, are_squares)).ok()?;
        let both = grids.get(..2)?;
        both.iter().all(|(_, block)| read(&block.source()).is_ok()).then_some(both[1].0)
    };
    let is_open = !matches!(fault.cause, Cause::SecondGrid | Cause::Interrupted);
    let second = (is_open && matches!(source.value, Json::Text(_))).then(second).flatten();
    second.map_or(fault, |place| place.fault(Cause::SecondGrid))
}
