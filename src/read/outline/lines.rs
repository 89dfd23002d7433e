//! Every line of a text with its kind, and with the spacing above it.

use std::ops::Range;

use super::layout::{Height, Layout, LineKind, RowKind};
use super::size_line::stated_size;
use super::split::EMPTY_LINE;
use crate::read::fault::{Cause, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;

pub const MAX_GRIDS: usize = 100_000;

/// To tell a title or a damaged row takes several readings of its line, so a text that has so many in a
/// row is given up early.
pub const MAX_TITLES: usize = 1000;
pub const MAX_UNREADABLE_ROWS: usize = 1000;

/// The most comments in a row. There may be one for each grid of a batch that is commented out.
pub const MAX_COMMENTS: usize = MAX_GRIDS;

/// The most borders and rows of empty cells, such as `,,,`, with no filled row between: all that a spreadsheet has.
pub const MAX_EMPTY_ROWS: usize = 1 << 20;

/// The work of telling the kind of a line that is no plain row.
const WORK_PER_ODD_LINE: usize = 600;

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// Reading goes only so far as to see that there is more than one grid.
    Single,
    Batch,
}

/// A line with something on it. Empty lines and borders are only counted.
#[derive(Clone, Copy)]
pub struct Line {
    start: u32,
    end: u32,
    /// Of its line from 1, or of its entry from 0.
    number: u32,
    pub kind: LineKind,
    /// The empty lines and borders right above it.
    pub gap: u8,
}

impl Line {
    pub fn row_kind(&self) -> Option<RowKind> {
        if let LineKind::Row(kind) = self.kind { Some(kind) } else { None }
    }

    /// Whether it is a row with something in its cells.
    pub fn has_cells(&self) -> bool {
        self.row_kind().is_some_and(|kind| kind != RowKind::Empty)
    }
}

pub struct Lines<'a> {
    pub all: Vec<Line>,
    whole: &'a str,
    pub is_text: bool,
    pub place: Place,
}

impl<'a> Lines<'a> {
    pub fn new<L: Layout>(
        source: &'a Source,
        layout: &mut L,
        expected: Expected,
        reading: &Reading<'a>,
    ) -> Result<Self> {
        let mut rows = Rows::new(source, reading.budget)?;
        if L::MOST_ROWS != usize::MAX {
            rows = rows.with_short_lines();
        }
        let is_text = matches!(source.value, Json::Text(_));
        let mut lines = Self { all: Vec::new(), whole: rows.whole(), is_text, place: source.place };
        let borders_count = !matches!(layout.height(), Height::Exactly(_));
        // The titles and the damaged rows are those since the last good row.
        let (mut gap, mut titles, mut damaged, mut with_cells, mut puzzles) = (0_u8, 0, 0, 0, 0);
        let (mut comments, mut empty, mut joined) = (0, 0, 0);
        while let Some(row) = rows.next().transpose()? {
            let (kind, place) = (kind_of(&row, layout), row.place());
            empty += usize::from(matches!(kind, LineKind::Border | LineKind::Row(RowKind::Empty)));
            if empty > MAX_EMPTY_ROWS {
                return Err(place.fault(Cause::TooManyEmptyRows));
            }
            match kind {
                LineKind::Gap | LineKind::Border => {
                    let spacing =
                        if kind == LineKind::Gap { EMPTY_LINE } else { borders_count.into() };
                    gap = gap.saturating_add(spacing);
                    continue;
                }
                LineKind::Title | LineKind::Size => titles += 1,
                LineKind::Row(RowKind::Damaged) => {
                    (damaged, with_cells) = (damaged + 1, with_cells + 1)
                }
                LineKind::Comment => comments += 1,
                LineKind::Row(RowKind::Empty) => {}
                LineKind::Row(_) | LineKind::Statement => {
                    (titles, comments, empty, damaged, with_cells) = (0, 0, 0, 0, with_cells + 1)
                }
            }
            // Cage lines, and rows of no fixed height, that nothing sets apart: a grid each at most, or one far too large.
            let joins = kind == LineKind::Statement || matches!(layout.height(), Height::Any);
            joined = if joins && gap == 0 && titles == 0 {
                joined + usize::from(kind != LineKind::Comment)
            } else {
                0
            };
            puzzles += usize::from(kind == LineKind::Row(RowKind::Whole));
            let (Range { start, end }, number) =
                (rows.last_span(), place.ordinal() - u32::from(!is_text));
            lines.all.push(Line {
                start: start as u32,
                end: end as u32,
                number,
                kind,
                gap: std::mem::take(&mut gap),
            });
            let work = if titles + damaged > 0 { WORK_PER_ODD_LINE } else { 20 };
            reading.spend(work, 3 * size_of_val(&lines.all[..]), place)?;
            match expected {
                _ if titles > MAX_TITLES || comments > MAX_COMMENTS => {
                    return Err(place.fault(Cause::TooManyTitles));
                }
                Expected::Single if with_cells > L::MOST_ROWS || damaged > 100 => break,
                _ if damaged > MAX_UNREADABLE_ROWS => {
                    return Err(place.fault(Cause::TooManyUnreadableRows));
                }
                _ if puzzles > MAX_GRIDS || joined > 2 * MAX_GRIDS => {
                    return Err(place.fault(Cause::TooManyGrids));
                }
                _ => {}
            }
        }
        lines.settle_kinds(layout, expected);
        Ok(lines)
    }

    pub fn place_of(&self, index: usize) -> Place {
        let number = self.all[index].number as usize;
        if self.is_text { self.place.line(number) } else { self.place.entry(number) }
    }

    pub fn row_at(&self, index: usize, place: Place) -> Result<Row<'a>> {
        Row::new(self.text_of(index..index + 1), !self.is_text, place)
    }

    /// `None` for a JSON list of cells.
    pub fn line(&self, index: usize) -> Option<TextLine<'a>> {
        if let Ok(Row::Line(line)) = self.row_at(index, self.place_of(index)) {
            Some(line)
        } else {
            None
        }
    }

    /// From the start of the first of these lines to the end of the last.
    pub fn text_of(&self, lines: Range<usize>) -> &'a str {
        &self.whole[self.all[lines.start].start as usize..self.all[lines.end - 1].end as usize]
    }

    pub fn width(&self, index: usize, layout: &impl Layout) -> usize {
        self.line(index).map_or(0, |line| layout.width(&line))
    }

    /// The rows right under a line, with nothing but comments between.
    fn rows_below(&self, index: usize) -> impl Iterator<Item = &Line> + Clone {
        let below = self.all[index + 1..].iter().take_while(|line| line.gap == 0);
        below
            .filter(|line| line.kind != LineKind::Comment)
            .take_while(|line| line.row_kind().is_some())
    }

    /// A title may be a lost row, and a short row may be a size. Only their neighbours tell.
    fn settle_kinds(&mut self, layout: &impl Layout, expected: Expected) {
        // The rows right above, and whether there has been any row or size at all.
        let (mut run, mut has_begun) = (0, false);
        for index in 0..self.all.len() {
            run = if self.all[index].gap > 0 { 0 } else { run };
            self.all[index].kind = match self.all[index].kind {
                LineKind::Comment if matches!(layout.height(), Height::Exactly(_)) => continue,
                LineKind::Title if self.is_lost_row(index, run, layout.height(), expected) => {
                    LineKind::Row(RowKind::Damaged)
                }
                // No grid has so few rows that another could start here: `1 x 1` is a row.
                LineKind::Size
                    if (1..3).contains(&run)
                        && matches!(layout.height(), Height::AsItsWidth | Height::AtLeast(_))
                        && self.width(index, layout) == 3 =>
                {
                    LineKind::Row(RowKind::Cells)
                }
                LineKind::Row(RowKind::Short)
                    if self.is_size(index, run, has_begun, layout, expected) =>
                {
                    LineKind::Size
                }
                kind => kind,
            };
            let line = self.all[index];
            has_begun |= line.has_cells() || line.kind == LineKind::Size;
            run = match line.row_kind() {
                Some(RowKind::Empty) if !matches!(layout.height(), Height::Exactly(_)) => 0,
                None | Some(RowKind::Whole) => 0,
                Some(_) => run + 1,
            };
        }
    }

    /// Whether words under a `run` of rows stand in the place of one. To skip them would misread the grid.
    fn is_lost_row(&self, index: usize, run: usize, height: Height, expected: Expected) -> bool {
        let joins = |at: Option<usize>| {
            at.and_then(|at| self.all.get(at)?.row_kind()) == Some(RowKind::Joining)
        };
        let ends_the_text =
            || expected == Expected::Single && self.rows_below(index).next().is_none();
        match height {
            Height::Any => joins(index.checked_sub(1)) || run > 0 && ends_the_text(),
            _ if run == 0 => false,
            // They do if that makes the rows add up.
            Height::Exactly(height) if !run.is_multiple_of(height) => {
                let below = self.rows_below(index).count();
                (run + 1 + below).is_multiple_of(height)
                    && (below == 0 || !below.is_multiple_of(height))
            }
            Height::Exactly(_) => false,
            Height::AsItsWidth | Height::AtLeast(_) => run < 2 || ends_the_text(),
        }
    }

    fn is_size(
        &self,
        index: usize,
        run: usize,
        has_begun: bool,
        layout: &impl Layout,
        expected: Expected,
    ) -> bool {
        let is_content =
            |&at: &usize| self.all[at].has_cells() || self.all[at].kind == LineKind::Size;
        let next = (index + 1..self.all.len()).find(is_content);
        let (Some(next), Some((first, second, _))) =
            (next, self.line(index).as_ref().and_then(stated_size))
        else {
            return false;
        };
        let is_count = !has_begun && second.is_none();
        match layout.height() {
            Height::Exactly(height) => {
                let fits = first == height && second.is_none_or(|second| second == height);
                is_count || fits && run.is_multiple_of(height)
            }
            // Otherwise it is the top of an equation that runs down.
            Height::Any => {
                let stands_apart = next > index + 1 || self.all[next].gap > 0;
                let is_closed = self.all[next].row_kind() == Some(RowKind::Closed);
                is_count && expected == Expected::Batch && (stands_apart || is_closed)
            }
            _ if (1..3).contains(&run) => false,
            Height::AsItsWidth | Height::AtLeast(_) => {
                let (own, below) = (self.width(index, layout), self.width(next, layout));
                let has_width = first == below || second == Some(below);
                // As wide as the rows below, it is a size only at the top, and if it says exactly theirs.
                let is_exact = || {
                    let rows = self.all[index + 1..].iter().filter(|line| line.has_cells());
                    let are_all = rows.take(first.saturating_add(1)).count() == first;
                    first > 1 && second.unwrap_or(first) == below && are_all
                };
                let is_above_a_size =
                    || self.all[next].row_kind() != Some(RowKind::Cells) && own == 1;
                own < below && (!has_begun || has_width)
                    || !has_begun && is_exact()
                    || is_count && expected == Expected::Batch && is_above_a_size()
            }
        }
    }
}

fn kind_of(row: &Row, layout: &mut impl Layout) -> LineKind {
    match row {
        Row::Cells(..) => LineKind::Row(RowKind::Cells),
        Row::Line(line) if line.is_empty() => LineKind::Gap,
        Row::Line(line) if line.is_comment() => LineKind::Comment,
        Row::Line(line) => layout.kind(line),
    }
}
