//! What the lines of a grid of numbers look like.

use std::borrow::Cow;

use super::fields::{is_cell, may_state_sum, stated_sum, unknown, without_thousands};
use super::table::{Table, Takes};
use crate::core::base::number::Exact;
use crate::read::decoration::Leftover;
use crate::read::drawing::is_border;
use crate::read::fault::{Cause, Excerpt, Fault, Meaning, Result};
use crate::read::line::TextLine;
use crate::read::outline::{Height, Layout, LineKind, Parts, RowKind, size_kind};
use crate::read::reading::Reading;
use crate::read::rows::Row;
use crate::read::title::{is_heading, is_title};
use crate::read::unwrap::resembles_header;

pub struct NumberLayout {
    takes: Takes,
    has_rows: bool,
}

/// A table that has been read, and the sum that its text states.
pub struct Numbers {
    pub table: Table,
    pub sum: Option<Exact>,
}

impl NumberLayout {
    pub fn new(takes: Takes) -> Self {
        Self { takes, has_rows: false }
    }

    fn is_cell(&self, field: &str) -> bool {
        is_cell(field) || self.takes != Takes::Integers && unknown(field).is_some()
    }

    fn sum(&self, statements: &[TextLine]) -> Result<Option<Exact>> {
        let mut sum = None;
        for line in statements {
            let Some(stated) = stated_sum(&line.text).filter(|_| self.takes != Takes::Integers)
            else {
                let meaning = Meaning::Setting(Excerpt::new(line.text.trim()));
                return Err(line.place.fault(Cause::NotDecoration(meaning)));
            };
            if *sum.get_or_insert_with(|| stated.clone()) != stated {
                return Err(line.place.fault(Cause::TwoSums));
            }
        }
        Ok(sum)
    }
}

/// The start of nearly every row: three integers or more, with nothing else between them.
fn starts_plainly(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(64)];
    let ends =
        start.windows(2).filter(|pair| pair[0].is_ascii_digit() && b" \t,;".contains(&pair[1]));
    start.iter().all(|byte| b"0123456789 \t,;-".contains(byte))
        && ends.count() + usize::from(text.ends_with(|c: char| c.is_ascii_digit())) >= 3
}

fn has_unlike_ends(line: &TextLine) -> bool {
    line.cells().nth(2).is_some_and(|third| line.cells().next() != Some(third))
}

impl Layout for NumberLayout {
    type Grid = Numbers;

    fn height(&self) -> Height {
        if self.takes == Takes::Integers { Height::AtLeast(2) } else { Height::AsItsWidth }
    }

    fn kind(&mut self, line: &TextLine) -> LineKind {
        let line = &*without_thousands(line);
        let filled = || line.cells().filter(|field| !field.is_empty()).take(64);
        // Single letters may head the columns, so a line of nothing else is a row only under another.
        let is_row =
            || filled().all(|it| self.is_cell(it)) && (self.has_rows || filled().any(is_cell));
        let is_title = || {
            if self.has_rows { is_heading(line, is_cell) } else { is_title(line, None, is_cell) }
        };
        let kind = match () {
            () if starts_plainly(&line.text) => LineKind::Row(RowKind::Cells),
            () if line.is_padding() => LineKind::Row(RowKind::Empty),
            () if is_border(&line.text) => LineKind::Border,
            // A square's size has one number twice, so `4 x 2` is a row with an unknown.
            () if self.takes != Takes::Integers && is_row() && has_unlike_ends(line) => {
                LineKind::Row(RowKind::Cells)
            }
            () => match size_kind(line) {
                Some(kind) => kind,
                None if is_row() => LineKind::Row(RowKind::Cells),
                None if stated_sum(&line.text).is_some() || may_state_sum(&line.text) => {
                    LineKind::Statement
                }
                None if is_title() => LineKind::Title,
                None => LineKind::Row(RowKind::Damaged),
            },
        };
        self.has_rows |= matches!(kind, LineKind::Row(RowKind::Cells | RowKind::Damaged));
        kind
    }

    /// In a grid of integers, empty cells can only be a margin.
    fn width(&self, line: &TextLine) -> usize {
        without_thousands(line)
            .cells()
            .filter(|field| self.takes != Takes::Integers || !field.is_empty())
            .count()
    }

    fn is_title(&self, line: &TextLine, width: usize) -> bool {
        is_title(line, Some(width), is_cell)
    }

    fn may_lack(&self, title: &TextLine, width: usize, fault: &Fault) -> bool {
        matches!(fault.cause, Cause::NotSquare { rows, cols } if rows + 1 == cols)
            && self.width(title) == width
    }

    fn read(&self, parts: Parts, reading: &Reading) -> Result<Numbers> {
        let mut table = Table::new(self.takes);
        for row in parts.rows {
            let mut row = row?;
            if let Row::Line(line) = &mut row
                && let Cow::Owned(plain) = without_thousands(line)
            {
                *line = plain;
            }
            table.push_row(&row, reading)?;
        }
        let header = parts.titles.iter().rfind(|title| resembles_header(&title.text));
        if let Some(header) =
            header.filter(|_| self.takes == Takes::Integers && table.first_column_counts_up())
        {
            return Err(header.place.fault(Cause::LabelsOrColumn));
        }
        table.finish(parts.place, parts.is_text)?;
        for title in parts.titles.iter().filter(|_| self.takes != Takes::Integers) {
            reading.with_order(table.dimensions().0).check(
                &title.text,
                Leftover::Title,
                title.place,
            )?;
        }
        Ok(Numbers { table, sum: self.sum(parts.statements)? })
    }

    fn dimensions(numbers: &Numbers) -> (usize, usize) {
        numbers.table.dimensions()
    }
}
