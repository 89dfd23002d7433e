//! What each line of a text is, once the size is known.

use std::cell::OnceCell;

use super::alphabet::Alphabet;
use super::cell_split::{CellSplit, MAX_CELLS_MEASURED, characters};
use super::one_line::{OneLine, element, has_one_unknown_mark};
use super::with_rules::Sudoku;
use super::{cells, killer, link, marks};
use crate::read::drawing::{self, is_bar};
use crate::read::fault::{Cause, Excerpt, LinkFault, Meaning, Result};
use crate::read::line::TextLine;
use crate::read::outline::{
    Expected, Height, Layout, LineKind, MAX_TITLES, Parts, RowKind, size_kind,
};
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows};
use crate::read::title::{has_word, is_date, is_title};

/// How many lines tell whether a text has a puzzle on each line.
const SAMPLE: usize = 100;

const WHOLE: LineKind = LineKind::Row(RowKind::Whole);

/// Whether `text` is made of the strokes of a border.
pub fn is_drawn(text: &str) -> bool {
    let is_stroke = |c: char| c == '*' || drawing::is_stroke(c);
    let is_joint = |c: char| c.is_whitespace() || is_bar(c);
    text.chars().all(|c| is_stroke(c) || is_joint(c) || "._:'".contains(c))
        && (text.contains(is_stroke) || text.contains(is_bar) && text.chars().all(is_joint))
}

pub struct SudokuLayout<'a> {
    rows: Rows<'a>,
    size: usize,
    alphabet: &'a Alphabet,
    /// Which of `-`, `*` and a space the text uses as cells, or `None` if it has only lines of strokes.
    marks: OnceCell<Option<String>>,
    /// In XML, the name of the first element that holds a puzzle.
    puzzle_element: OnceCell<Option<String>>,
    has_a_puzzle_a_line: bool,
    has_had_a_puzzle: bool,
    expected: Expected,
}

impl Layout for SudokuLayout<'_> {
    type Grid = Sudoku;

    const STATED_RULE: &'static str = "cage";
    const MOST_ROWS: usize = 1000;

    fn height(&self) -> Height {
        Height::Exactly(self.size)
    }

    /// In a batch of one-line puzzles, titles come only before the first: later words stand for one that was lost.
    fn kind(&mut self, line: &TextLine) -> LineKind {
        if !self.has_a_puzzle_a_line {
            return self.kind_alone(line);
        }
        let is_plain = |start: &[u8]| start.iter().all(|it| matches!(it, b'.' | b'0'..=b'9'));
        let kind = match self.has_had_a_puzzle {
            true if line.text.as_bytes().get(..16).is_some_and(is_plain) => WHOLE,
            true if self.expected == Expected::Batch || !has_word(&line.text) => self
                .filler(line)
                .or(killer::is_statement(&line.text).then_some(LineKind::Statement))
                .unwrap_or(WHOLE),
            _ => self.kind_alone(line),
        };
        match kind {
            LineKind::Row(RowKind::Empty) => LineKind::Gap,
            LineKind::Row(row) if row != RowKind::Short => {
                self.has_had_a_puzzle = true;
                WHOLE
            }
            other => other,
        }
    }

    fn width(&self, _: &TextLine) -> usize {
        self.size
    }

    fn is_title(&self, _: &TextLine, _: usize) -> bool {
        true
    }

    fn read(&self, parts: Parts, reading: &Reading) -> Result<Sudoku> {
        read_rows(parts, self.size, self.alphabet, reading)
    }

    fn dimensions(sudoku: &Sudoku) -> (usize, usize) {
        (sudoku.grid.size(), sudoku.grid.size())
    }
}

fn read_rows(parts: Parts, size: usize, alphabet: &Alphabet, reading: &Reading) -> Result<Sudoku> {
    // Cages have been taken out by now, so this is something like `x = 5`.
    if let Some(line) = parts.statements.first() {
        let meaning = Meaning::Setting(Excerpt::new(line.text.trim()));
        return Err(line.place.fault(Cause::NotDecoration(meaning)));
    }
    let mut lines = parts.rows.map(|row| match row? {
        Row::Line(line) => Ok(line),
        Row::Cells(_, place) => Err(place.fault(Cause::ListAmongLines)),
    });
    let first = lines.next().ok_or(parts.place.fault(Cause::NoGrid))??;
    let Some(second) = lines.next() else {
        return link::read(&first.text, first.place, reading.budget).unwrap_or_else(|| {
            let no_payload = || first.place.fault(Cause::Link(LinkFault::NoPayload));
            let blame = |fault| if link::is_link(&first.text) { no_payload() } else { fault };
            cells::one_line(&first, size, alphabet, reading).map_err(blame)
        });
    };
    let rows: Vec<_> = [Ok(first), second].into_iter().chain(lines).collect::<Result<_>>()?;
    cells::block(&rows, size, alphabet).map(Sudoku::from)
}

impl<'a> SudokuLayout<'a> {
    /// For reading rows whose kinds are settled.
    pub fn for_cells(rows: Rows<'a>, size: usize, alphabet: &'a Alphabet) -> Self {
        let (marks, puzzle_element) = (OnceCell::new(), OnceCell::new());
        Self {
            rows,
            size,
            alphabet,
            marks,
            puzzle_element,
            has_a_puzzle_a_line: false,
            has_had_a_puzzle: false,
            expected: Expected::Single,
        }
    }

    pub fn new(rows: Rows<'a>, size: usize, alphabet: &'a Alphabet, expected: Expected) -> Self {
        let layout = Self::for_cells(rows.clone().with_short_lines(), size, alphabet);
        let lines = rows.take(MAX_TITLES + SAMPLE).filter_map(|row| match row {
            Ok(Row::Line(line))
                if !line.is_empty() && !line.is_comment() && layout.filler(&line).is_none() =>
            {
                Some(line)
            }
            _ => None,
        });
        let kinds = Vec::from_iter(lines.take(SAMPLE).map(|line| layout.kind_alone(&line)));
        let rows = kinds.iter().filter(|&&kind| kind == LineKind::Row(RowKind::Cells)).count();
        Self { has_a_puzzle_a_line: kinds.contains(&WHOLE) && rows < size, expected, ..layout }
    }

    /// The kind of a line that holds nothing to read.
    fn filler(&self, line: &TextLine) -> Option<LineKind> {
        let text = &*line.text;
        if self.is_other_markup(text) {
            Some(LineKind::Comment)
        } else if is_drawn(text) && !self.is_blank_row(text) {
            Some(LineKind::Border)
        } else if text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c)) {
            let is_a_row = line.fields().nth(self.size - 1).is_some();
            Some(if is_a_row { LineKind::Row(RowKind::Empty) } else { LineKind::Gap })
        } else {
            None
        }
    }

    /// The kind of a line, whatever the others are.
    fn kind_alone(&self, line: &TextLine) -> LineKind {
        let text = &*line.text;
        let has_own_blank = |split: CellSplit| {
            text.contains(|c: char| c.is_ascii_digit())
                && has_one_unknown_mark(split.cells(text), |cell| self.is_cell(cell))
        };
        if let Some(filler) = self.filler(line) {
            filler
        } else if link::is_link(text) || self.has_a_row_in_each_group(text) {
            WHOLE
        } else if self.is_row(text) {
            LineKind::Row(RowKind::Cells)
        } else if is_date(text) {
            LineKind::Title
        } else if killer::is_statement(text) {
            LineKind::Statement
        } else if self.is_one_line(text) || element(text).is_some() || marks::packed(text).is_some()
        {
            WHOLE
        } else if let Some(kind) =
            size_kind(line).filter(|_| text.trim().len() < 8 || text.contains([' ', ',', '=']))
        {
            kind
        } else if !CellSplit::fitting(text, self.size).is_some_and(has_own_blank)
            && line.fields().nth(MAX_CELLS_MEASURED).is_none()
            && is_title(line, Some(self.size), |field| self.is_cells(field))
        {
            LineKind::Title
        } else {
            LineKind::Row(RowKind::Damaged)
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

    /// Whether the line is a whole puzzle with spaces between its rows, and not one row of full pencil marks.
    fn has_a_row_in_each_group(&self, text: &str) -> bool {
        let is_row = |group: &str| characters(group).take(self.size + 1).count() == self.size;
        text.len() > self.size * self.size
            && CellSplit::Groups.width(text) == Some(self.size)
            && CellSplit::Groups.cells(text).all(is_row)
            && CellSplit::Groups
                .cells(text)
                .any(|group| !group.as_bytes().is_sorted() || group.starts_with(['0', '.']))
            && self.is_one_line(text)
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
