//! The ways in which one line of text can be split into cells.

use crate::read::fields::{Fields, Separator};

/// No sudoku has more cells than this, so no line is measured further.
pub const MAX_CELLS_MEASURED: usize = 1000;

/// A vertical stroke of a drawn border.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSplit {
    /// At separators and bars: `5 1 9 | 2 8 3`.
    Groups,
    /// A cell for each character, in one run or in groups of one length: `519|283`.
    Characters,
    /// At bars alone, where a cell may be nothing but spaces: `| 5 |   | 9 |`.
    Compartments,
}

impl CellSplit {
    pub const ALL: [Self; 3] = [Self::Groups, Self::Characters, Self::Compartments];

    /// The first split that gives `width` cells.
    pub fn fitting(line: &str, width: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|split| split.width(line) == Some(width))
    }

    /// The number of cells that a reader would see in `line`, for messages.
    pub fn natural_width(line: &str) -> usize {
        let by_groups = groups(line).count();
        Self::Characters.width(line).filter(|_| by_groups <= 5).unwrap_or(by_groups)
    }

    /// The number of cells, if `line` can be split in this way.
    pub fn width(self, line: &str) -> Option<usize> {
        match self {
            Self::Groups => Some(groups(line).take(MAX_CELLS_MEASURED).count()),
            Self::Characters => {
                let mut lengths =
                    groups(line).take(MAX_CELLS_MEASURED).map(|group| group.chars().count());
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
                        .take(MAX_CELLS_MEASURED)
                        .all(|cell| !cell.contains(char::is_whitespace));
                fits.then(|| compartments(line).take(MAX_CELLS_MEASURED).count())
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

pub fn groups(line: &str) -> impl Iterator<Item = &str> + Clone {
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

/// How many empty cells a line has at its start and at its end, where marks separate its cells.
pub fn empty_ends(line: &str) -> (usize, usize) {
    if Fields::new(line).separator() == Separator::Space {
        return (0, 0);
    }
    let groups = groups(line).take(MAX_CELLS_MEASURED);
    let leading = groups.clone().take_while(|group| group.is_empty()).count();
    (leading, groups.fold(0, |run, group| if group.is_empty() { run + 1 } else { 0 }))
}
