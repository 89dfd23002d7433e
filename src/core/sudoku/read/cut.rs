//! The ways in which one line of text can be cut into cells.

use crate::core::grid::{Fields, Separator};

/// No sudoku has more cells than this, so no line is measured further.
pub const MOST: usize = 1000;

/// A vertical stroke of a drawn border.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// At separators and bars: `5 1 9 | 2 8 3`.
    Groups,
    /// A cell for each character, in one run or in groups of one length: `519|283`.
    Characters,
    /// At bars alone, where a cell may be nothing but spaces: `| 5 |   | 9 |`.
    Compartments,
}

impl Cut {
    pub const ALL: [Self; 3] = [Self::Groups, Self::Characters, Self::Compartments];

    /// The first cut that gives `width` cells.
    pub fn fitting(line: &str, width: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|cut| cut.width(line) == Some(width))
    }

    /// The number of cells that a reader would see in `line`, for messages.
    pub fn natural_width(line: &str) -> usize {
        let by_groups = groups(line).count();
        Self::Characters.width(line).filter(|_| by_groups <= 5).unwrap_or(by_groups)
    }

    /// The number of cells, if `line` can be cut in this way.
    pub fn width(self, line: &str) -> Option<usize> {
        match self {
            Self::Groups => Some(groups(line).take(MOST).count()),
            Self::Characters => {
                let mut lengths = groups(line).take(MOST).map(|group| group.chars().count());
                let first = lengths.next().filter(|&length| length > 1)?;
                // A spreadsheet pads a single column with empty ones.
                if lengths.clone().all(|length| length == 0) {
                    return Some(first);
                }
                lengths.try_fold(first, |sum, length| (length == first).then_some(sum + length))
            }
            Self::Compartments => {
                let fits = line.contains(is_bar)
                    && compartments(line)
                        .take(MOST)
                        .all(|cell| !cell.contains(char::is_whitespace));
                fits.then(|| compartments(line).take(MOST).count())
            }
        }
    }

    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        let whole = (self == Self::Groups).then(|| groups(line));
        let split = (self == Self::Characters).then(|| groups(line).flat_map(characters));
        let ruled = (self == Self::Compartments).then(|| compartments(line));
        whole
            .into_iter()
            .flatten()
            .chain(split.into_iter().flatten())
            .chain(ruled.into_iter().flatten())
    }
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn groups(line: &str) -> impl Iterator<Item = &str> + Clone {
    Fields::new(line).flat_map(|field| {
        field
            .split(is_bar)
            .map(str::trim)
            .filter(move |group| field.is_empty() || !group.is_empty())
    })
}

fn compartments(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let line = line.strip_prefix(is_bar).unwrap_or(line);
    line.strip_suffix(is_bar).unwrap_or(line).split(is_bar).map(str::trim)
}

/// How many empty cells a line has at its start and at its end, where marks part its cells.
pub fn empty_ends(line: &str) -> (usize, usize) {
    if Fields::new(line).separator() == Separator::Space {
        return (0, 0);
    }
    let groups = groups(line).take(MOST);
    let leading = groups.clone().take_while(|group| group.is_empty()).count();
    (leading, groups.fold(0, |run, group| if group.is_empty() { run + 1 } else { 0 }))
}

/// A line, seen as a whole puzzle.
pub enum Whole<'a> {
    /// The line holds nothing but this many cells.
    Cells(Cut, usize),
    /// One field has a character for each cell. `long_fields` counts it and its rivals.
    Field { puzzle: &'a str, long_fields: usize },
}

impl<'a> Whole<'a> {
    pub fn new(line: &'a str) -> Self {
        let count = groups(line).take(MOST).count();
        let is_in_rows = |&width: &usize| width.isqrt().pow(2) == width && count >= width.isqrt();
        if let Some(width) = Cut::Characters.width(line).filter(is_in_rows) {
            return Self::Cells(Cut::Characters, width);
        }
        let parts = |c: char| c.is_whitespace() || is_bar(c) || ",;:\"'".contains(c);
        let fields = line.split(parts).map(|field| (field, field.chars().count()));
        let longest = fields.clone().map(|(_, length)| length).max().unwrap_or(0);
        if longest < 8 && count > 1 {
            return Self::Cells(Cut::Groups, groups(line).count());
        }
        let mut long = fields.filter(|&(_, length)| 2 * length >= longest);
        let puzzle = long.next().map_or("", |(field, _)| field);
        Self::Field { puzzle, long_fields: 1 + long.count() }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Cells(_, width) => *width,
            Self::Field { puzzle, .. } => puzzle.chars().count(),
        }
    }

    pub fn cells(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let (cut, puzzle) = match *self {
            Self::Cells(cut, _) => (Some(cut), ""),
            Self::Field { puzzle, .. } => (None, puzzle),
        };
        cut.into_iter().flat_map(move |cut| cut.cells(line)).chain(characters(puzzle))
    }

    /// Whether most of its first cells are ones that `is_cell` takes, so that it is no title.
    pub fn is_mostly(&self, line: &'a str, is_cell: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells(line).take(MOST).filter(|cell| !cell.is_empty());
        filled.map(|cell| if is_cell(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }
}
