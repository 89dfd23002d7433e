//! What each line of a text is, once the size is known.

use std::cell::OnceCell;

use super::alphabet::Alphabet;
use super::cell_split::{CellSplit, MAX_CELLS_MEASURED, characters};
use super::link::is_link;
use super::one_line::{OneLine, element, has_one_unknown_mark};
use crate::read::drawing::{self, is_bar};
use crate::read::line::TextLine;
use crate::read::rows::{Row, Rows};
use crate::read::title::{MAX_TITLES, is_title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// An empty line, or empty cells that are not a row's worth.
    Gap,
    /// A comment, a border, or XML around the puzzles.
    Ignored,
    Row,
    /// A row of cells with nothing in them, such as `,,,,,,,,`.
    EmptyRow,
    /// Meant as a row, but not readable as one.
    Damaged,
    /// Meant as a whole puzzle.
    OneLine,
    Title,
}

impl LineKind {
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::EmptyRow | Self::Damaged)
    }
}

/// Whether `text` is made of the strokes of a border.
pub fn is_drawn(text: &str) -> bool {
    let is_stroke = |c: char| c == '*' || drawing::is_stroke(c);
    let is_joint = |c: char| c.is_whitespace() || is_bar(c);
    text.chars().all(|c| is_stroke(c) || is_joint(c) || "._:'".contains(c))
        && (text.contains(is_stroke) || text.contains(is_bar) && text.chars().all(is_joint))
}

pub struct Classifier<'a> {
    rows: Rows<'a>,
    size: usize,
    alphabet: &'a Alphabet,
    /// Which of `-`, `*` and a space the text uses as cells, or `None` if it has only lines of strokes.
    marks: OnceCell<Option<String>>,
    /// In XML, the name of the first element that holds a puzzle.
    puzzle_element: OnceCell<Option<String>>,
}

impl<'a> Classifier<'a> {
    pub fn new(rows: Rows<'a>, size: usize, alphabet: &'a Alphabet) -> Self {
        Self { rows, size, alphabet, marks: OnceCell::new(), puzzle_element: OnceCell::new() }
    }

    /// The kind of a line that holds nothing to read.
    pub fn filler(&self, line: &TextLine) -> Option<LineKind> {
        let text = &*line.text;
        if line.is_empty() {
            Some(LineKind::Gap)
        } else if line.is_comment()
            || self.is_other_markup(text)
            || is_drawn(text) && !self.is_blank_row(text)
        {
            Some(LineKind::Ignored)
        } else if text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c)) {
            Some(if line.fields().count() >= self.size {
                LineKind::EmptyRow
            } else {
                LineKind::Gap
            })
        } else {
            None
        }
    }

    pub fn kind(&self, line: &TextLine) -> LineKind {
        let text = &*line.text;
        if let Some(filler) = self.filler(line) {
            filler
        } else if is_link(text) {
            LineKind::OneLine
        } else if self.is_row(text) {
            LineKind::Row
        } else if self.is_one_line(text) || element(text).is_some() {
            LineKind::OneLine
        } else if CellSplit::fitting(text, self.size).is_some_and(|split| {
            text.contains(|c: char| c.is_ascii_digit())
                && has_one_unknown_mark(split.cells(text), |cell| self.is_cell(cell))
        }) {
            LineKind::Damaged
        } else if line.fields().nth(MAX_CELLS_MEASURED).is_none()
            && is_title(line, Some(self.size), |field| self.is_cells(field))
        {
            LineKind::Title
        } else {
            LineKind::Damaged
        }
    }

    /// Every element with the name of the first puzzle's stands for a puzzle, readable or not.
    fn is_other_markup(&self, text: &str) -> bool {
        let Some(name) = element(text) else { return false };
        let first_puzzle = || {
            self.rows.clone().take(2 * MAX_TITLES).find_map(|row| match row {
                Ok(Row::Line(line)) => {
                    element(&line.text).filter(|_| self.is_one_line(&line.text)).map(str::to_owned)
                }
                _ => None,
            })
        };
        self.puzzle_element.get_or_init(first_puzzle).as_deref() != Some(name)
            && !self.is_one_line(text)
    }

    fn is_cell(&self, text: &str) -> bool {
        self.alphabet.is_cell(text, self.size)
    }

    /// Whether a field is one cell, or a long run that is mostly cells.
    fn is_cells(&self, field: &str) -> bool {
        let strokes = characters(field).take(2 * self.size).filter(|c| !c.starts_with(is_bar));
        let (length, cells) =
            strokes.fold((0, 0), |(n, m), c| (n + 1, m + usize::from(self.is_cell(c))));
        self.is_cell(field)
            || cells == length && length > 0 && !field.contains(char::is_alphabetic)
            || 2 * cells > length.max(self.size)
    }

    fn is_row(&self, text: &str) -> bool {
        CellSplit::fitting(text, self.size)
            .is_some_and(|split| split.cells(text).all(|cell| self.is_cell(cell)))
    }

    fn is_one_line(&self, text: &str) -> bool {
        let least = self.size * self.size / 2 + 1;
        text.len() >= least && {
            let whole = OneLine::new(text);
            let is_cell = |cell: &str| self.is_cell(cell);
            whole.width() >= least && whole.is_mostly(text, is_cell)
                || whole.has_one_unknown_mark(text, self.size, is_cell)
        }
    }

    /// A line of strokes is a row of blanks if it has a row's cells, and other rows use its marks.
    fn is_blank_row(&self, text: &str) -> bool {
        if text.len() < self.size {
            return false;
        }
        let is_one_line =
            OneLine::new(text).width() == self.size * self.size && self.is_one_line(text);
        !text.contains('+') && (is_one_line || self.is_row(text)) && {
            let marks = self.marks.get_or_init(|| self.marks_in_use());
            let is_used = |mark: char| marks.as_ref().is_none_or(|marks| marks.contains(mark));
            let has_slots =
                matches!(CellSplit::fitting(text, self.size), Some(CellSplit::Slots(_)));
            (!has_slots || is_used(' '))
                && "-*".chars().all(|mark| !text.contains(mark) || is_used(mark))
        }
    }

    fn marks_in_use(&self) -> Option<String> {
        let mut marks = None;
        for row in self.rows.clone().with_content().take(1000) {
            let Ok(Row::Line(TextLine { text, .. })) = row else { continue };
            let cells: Vec<&str> = match CellSplit::fitting(&text, self.size) {
                _ if is_drawn(&text) => continue,
                Some(split) if self.is_row(&text) => split.cells(&text).collect(),
                _ if self.is_one_line(&text) => {
                    OneLine::new(&text).cells(&text).take(1000).collect()
                }
                _ => continue,
            };
            let used = ["-", "*", " "].into_iter().filter(|mark| cells.contains(&mark.trim()));
            marks.get_or_insert_with(String::new).extend(used);
        }
        marks
    }
}
