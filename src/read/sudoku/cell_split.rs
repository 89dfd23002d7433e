//! The ways in which one line of text can be split into cells.

use crate::read::drawing::{inside_frame, is_bar};
use crate::read::fields::{Fields, Separator};

/// No sudoku has more cells than this, so no line is measured further.
pub const MAX_CELLS_MEASURED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSplit {
    /// At separators and bars: `5 1 9 | 2 8 3`.
    Groups,
    /// A cell for each character, in one run or in groups of one length: `519|283`.
    Characters,
    /// At bars alone, where a cell may be nothing but spaces: `| 5 |   | 9 |`.
    Compartments,
    /// Into this many slots between each two bars, where a space is a blank: `| 5   9 |     3 |`.
    Slots(usize),
}

impl CellSplit {
    pub const ALL: [Self; 3] = [Self::Groups, Self::Characters, Self::Compartments];

    /// The first split that gives `width` cells.
    pub fn fitting(line: &str, width: usize) -> Option<Self> {
        let boxes = if line.trim_start().starts_with(is_bar) {
            inside_frame(line).split(is_bar).take(width).count()
        } else {
            width
        };
        let splits =
            [Self::Groups, Self::Slots(width / boxes), Self::Characters, Self::Compartments];
        splits.into_iter().find(|split| split.width(line) == Some(width))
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
            Self::Slots(each) => {
                let is_framed = line.trim().ends_with(is_bar) && line.len() <= MAX_CELLS_MEASURED;
                (each > 1 && is_framed).then(|| slots(line, each))?.map(|cells| cells.len())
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
        let slots = if let Self::Slots(each) = self { slots(line, each) } else { None };
        whole
            .into_iter()
            .flatten()
            .chain(split.into_iter().flatten())
            .chain(ruled.into_iter().flatten())
            .chain(slots.into_iter().flatten())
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
    inside_frame(line).split(is_bar).map(str::trim)
}

/// The cells of a framed line with `each` to a box. The boxes must be of one width, and everything in
/// them must end at the same place in its slot, so that nothing can have slipped into a neighbour's.
fn slots(line: &str, each: usize) -> Option<Vec<&str>> {
    let boxes = || inside_frame(line).split(is_bar);
    let width = boxes().next()?.chars().count();
    // A box may have a space more or less than its slots: `| 1 2 3 |`, `|1 2 3|`.
    let pitch =
        [width, width.wrapping_sub(1), width + 1].into_iter().find(|width| width % each == 0)?
            / each;
    let mut end_in_slot = match width.cmp(&(pitch * each)) {
        _ if !(1..=4).contains(&pitch) || pitch == 1 && width != each => return None,
        std::cmp::Ordering::Greater => Some(pitch),
        std::cmp::Ordering::Less => Some(pitch - 1),
        std::cmp::Ordering::Equal => None,
    };
    let mut cells = Vec::new();
    for mut rest in boxes() {
        (rest.chars().count() == width).then_some(())?;
        for _ in 0..each {
            let slot;
            (slot, rest) =
                rest.split_at(rest.char_indices().nth(pitch).map_or(rest.len(), |(at, _)| at));
            let (cell, end) = (slot.trim(), slot.trim_end().chars().count());
            let is_in_place = cell.is_empty() || *end_in_slot.get_or_insert(end) == end;
            let is_one_cell = pitch == 1 || cell.chars().count() < pitch && !cell.contains(' ');
            (is_in_place && is_one_cell).then(|| cells.push(cell))?;
        }
        rest.trim().is_empty().then_some(())?;
    }
    Some(cells)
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
