//! Which rows of a text belong to which grid.
//!
//! A grid that lacks a row must never borrow one from the next, since every later grid would then
//! be misread. So rows are only dealt out within a block that has a whole number of grids.

use std::ops::Range;

/// What stands between a row and the one above it, from the weakest parting to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    None,
    EmptyLines(u8),
    Title,
}

impl Break {
    /// With one more empty line.
    pub fn widened(self) -> Self {
        match self {
            Self::None => Self::EmptyLines(1),
            Self::EmptyLines(count) => Self::EmptyLines((count + 1).min(4)),
            Self::Title => Self::Title,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub before: Break,
    /// Whether the row has only empty cells, and so may be padding.
    pub is_empty: bool,
}

pub enum Block {
    /// A grid, by its first row.
    Grid(usize),
    /// Stands for one grid among rows that make none.
    Misfit(Range<usize>),
}

pub fn group(marks: &[Mark], size: usize) -> Vec<Block> {
    // Empty lines may also part bands, or single rows. Those that part grids are the fewest that
    // leave some block taller than a band.
    let parts_grids = |&least: &Break| parts(marks, least).any(|part| 2 * part.len() > size);
    let least = (1..=4).map(Break::EmptyLines).find(parts_grids).unwrap_or(Break::Title);
    let parts: Vec<_> = parts(marks, least).collect();
    let mut blocks = Vec::new();
    let mut rest = &parts[..];
    while !rest.is_empty() {
        let used = mended(rest, marks, size);
        deal(rest[0].start..rest[used - 1].end, marks, size, &mut blocks);
        rest = &rest[used..];
    }
    blocks
}

fn parts(marks: &[Mark], least: Break) -> impl Iterator<Item = Range<usize>> {
    marks.chunk_by(move |_, next| next.before < least).scan(0, |start, part| {
        *start += part.len();
        Some(*start - part.len()..*start)
    })
}

/// Joins the first `parts` where a stray empty line has split one grid. Gives the number used.
fn mended(parts: &[Range<usize>], marks: &[Mark], size: usize) -> usize {
    let start = parts[0].start;
    let joins =
        |part: &&Range<usize>| part.end - start <= size && marks[part.start].before != Break::Title;
    parts[1..]
        .iter()
        .take_while(joins)
        .position(|part| part.end - start == size)
        .map_or(1, |last| last + 2)
}

/// Deals the rows of one block out to grids.
fn deal(rows: Range<usize>, marks: &[Mark], size: usize, blocks: &mut Vec<Block>) {
    let is_empty = |row: &usize| marks[*row].is_empty;
    let leading = rows.clone().take_while(is_empty).count();
    let trailing = rows.clone().rev().take_while(is_empty).count();
    let extra = rows.len() % size;
    let grids = |rows: Range<usize>, step| rows.step_by(step).map(Block::Grid);
    let is_padded = rows.len() > 2 * size
        && (rows.len() + 1) % (size + 1) <= 1
        && rows.clone().skip(size).step_by(size + 1).all(|row| is_empty(&row));
    if is_padded {
        blocks.extend(grids(rows, size + 1));
    } else if extra == 0 {
        blocks.extend(grids(rows, size));
    } else if leading == rows.len() && leading < size {
        // Nothing but padding.
    } else if rows.len() < size {
        blocks.push(Block::Misfit(rows));
    } else if extra <= trailing && (leading == 0 || leading == rows.len()) {
        blocks.extend(grids(rows.start..rows.end - extra, size));
    } else if extra == leading + trailing || extra <= leading && trailing == 0 {
        blocks.extend(grids(rows.start + extra - trailing..rows.end - trailing, size));
    } else {
        let meant = (rows.len() + size / 2) / size;
        blocks.extend((0..meant).map(|_| Block::Misfit(rows.clone())));
    }
}
