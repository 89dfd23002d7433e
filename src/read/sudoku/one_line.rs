//! A whole puzzle on one line.

use super::cell_split::{CellSplit, MAX_CELLS_MEASURED, characters, groups};
use super::marks::are_81_groups;
use crate::read::drawing::is_bar;
use crate::read::line::clipped;

/// No line is looked at past this many bytes, which is far more than any puzzle with its remarks.
const MAX_LINE_BYTES: usize = 1 << 16;

/// The name of the element that a line of XML starts with.
pub fn element(line: &str) -> Option<&str> {
    let tag = line.trim_start().strip_prefix('<')?;
    let name = &tag[..tag.find([' ', '\t', '>']).unwrap_or(tag.len())];
    name.trim_start_matches(['/', '?', '!'])
        .starts_with(|c: char| c.is_alphabetic() || c == '-')
        .then_some(name)
}

/// A link without its host, a tag, or a value without its name, with the characters that separate the values in it.
fn unwrapped(line: &str) -> (&str, &'static str) {
    let address =
        ["https://", "http://"].iter().find_map(|scheme| line.trim_start().strip_prefix(scheme));
    match address {
        Some(address) => (address.find(['/', '?']).map_or("", |path| &address[path..]), "/?&=#"),
        None if element(line).is_some() => (line, "<>=/"),
        None => match line.split_once('=') {
            Some((name, value))
                if name.len() > 1 && name.bytes().all(|b| b.is_ascii_lowercase()) =>
            {
                (value, "&")
            }
            _ => (line, ""),
        },
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let (line, wrapping) = unwrapped(line);
    line.split(move |c: char| {
        c.is_whitespace() || is_bar(c) || ",;:\"'".contains(c) || wrapping.contains(c)
    })
}

/// The characters of a puzzle, without the `+` that HoDoKu puts before each digit that was placed.
fn without_marks(puzzle: &str) -> impl Iterator<Item = &str> {
    let mut characters = characters(puzzle).peekable();
    std::iter::from_fn(move || {
        let this = characters.next()?;
        let is_digit = |next: &&str| this == "+" && next.starts_with(|c| matches!(c, '1'..='9'));
        characters.next_if(is_digit).or(Some(this))
    })
}

/// A point at the end of a sentence is no blank: after "is", or where it would be one cell too many.
fn without_full_stop<'a>(puzzle: &'a str, line: &str) -> &'a str {
    let words = line.trim_end().strip_suffix(puzzle).filter(|it| it.ends_with(' '));
    let (Some(words), Some(cells)) = (words, puzzle.strip_suffix('.')) else { return puzzle };
    let is_full_stop = cells.len().isqrt().pow(2) == cells.len()
        && words.contains(char::is_alphabetic)
        || !cells.contains('.') && words.trim_end_matches([' ', ':']).ends_with(" is");
    if is_full_stop { cells } else { puzzle }
}

/// Whether all `cells` that `is_cell` refuses are one and the same character, as in a grid whose
/// blanks have a mark of its own.
pub fn has_one_unknown_mark<'a>(
    cells: impl Iterator<Item = &'a str>,
    is_cell: impl Fn(&str) -> bool,
) -> bool {
    let mut unknown = cells.filter(|cell| !is_cell(cell));
    unknown
        .next()
        .is_some_and(|mark| mark.chars().count() == 1 && unknown.all(|other| other == mark))
}

/// A line, seen as a whole puzzle.
pub enum OneLine<'a> {
    /// The line holds nothing but this many cells.
    Cells(CellSplit, usize),
    /// One field has a character for each cell. `long_fields` counts it and its rivals.
    Field { puzzle: &'a str, long_fields: usize },
}

impl<'a> OneLine<'a> {
    pub fn new(line: &'a str) -> Self {
        let line = clipped(line, MAX_LINE_BYTES);
        let count = groups(line).take(MAX_CELLS_MEASURED).count();
        let is_in_rows = |&width: &usize| width.isqrt().pow(2) == width && count >= width.isqrt();
        if let Some(width) = CellSplit::Characters.width(line).filter(is_in_rows) {
            return Self::Cells(CellSplit::Characters, width);
        }
        let wrapping = unwrapped(line).1;
        let fields = fields(line).map(|field| (field, field.chars().count()));
        let longest = fields.clone().map(|(_, length)| length).max().unwrap_or(0);
        if (longest < 8 || are_81_groups(groups(line))) && count > 1 && wrapping.is_empty() {
            return Self::Cells(CellSplit::Groups, groups(line).count());
        }
        // In a link or a tag, the names around a small puzzle are long enough to be mistaken for it.
        let is_name = |field: &str, length| {
            !wrapping.is_empty()
                && length < longest
                && 2 * field.matches(char::is_alphabetic).count() > length
        };
        let mut long =
            fields.filter(|&(field, length)| 2 * length >= longest && !is_name(field, length));
        let puzzle = long.next().map_or("", |(field, _)| field);
        Self::Field { puzzle: without_full_stop(puzzle, line), long_fields: 1 + long.count() }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Cells(_, width) => *width,
            Self::Field { puzzle, .. } => without_marks(puzzle).count(),
        }
    }

    pub fn cells(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let (split, puzzle) = match *self {
            Self::Cells(split, _) => (Some(split), ""),
            Self::Field { puzzle, .. } => (None, puzzle),
        };
        split.into_iter().flat_map(move |split| split.cells(line)).chain(without_marks(puzzle))
    }

    /// The parts of `line` before and after the puzzle.
    pub fn around(&self, line: &'a str) -> [&'a str; 2] {
        let Self::Field { puzzle, .. } = self else { return [""; 2] };
        let start = puzzle.as_ptr().addr().saturating_sub(line.as_ptr().addr()).min(line.len());
        [&line[..start], line.get(start + puzzle.len()..).unwrap_or_default()]
    }

    /// The number of cells that were probably meant. A stray separator can break a puzzle so that
    /// one piece passes for a smaller one, and then the other piece gives it away.
    pub fn intended_width(&self, line: &str) -> usize {
        const LONGER_THAN_A_DATE: usize = 15;
        let (width, Self::Field { .. }) = (self.width(), self) else { return self.width() };
        let pieces = fields(clipped(line, MAX_LINE_BYTES))
            .filter(|field| !field.contains(char::is_alphabetic));
        let lengths = pieces.map(|field| field.chars().count());
        let other = lengths.filter(|&length| length >= LONGER_THAN_A_DATE && length != width).max();
        let is_near = |cells: &usize| other.is_some_and(|other| cells.abs_diff(width + other) <= 2);
        [36, 81].into_iter().find(is_near).unwrap_or(width)
    }

    /// Whether it would be a puzzle of this size, if one character more stood for a blank.
    pub fn has_one_unknown_mark(
        &self,
        line: &'a str,
        size: usize,
        is_cell: impl Fn(&str) -> bool,
    ) -> bool {
        self.width() == size * size && has_one_unknown_mark(self.cells(line), is_cell)
    }

    /// Whether most of its first cells are ones that `is_cell` takes, so that it is no title.
    pub fn is_mostly(&self, line: &'a str, is_cell: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells(line).take(MAX_CELLS_MEASURED).filter(|cell| !cell.is_empty());
        filled.map(|cell| if is_cell(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }
}
