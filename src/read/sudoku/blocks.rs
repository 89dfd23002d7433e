//! Which rows of a text belong to which grid.
//!
//! A grid that lacks a row must never borrow one from the next, since every later grid would then
//! be misread. So rows are only divided into grids within a block that has a whole number of grids.

use std::ops::Range;

/// What stands between a row and the one above it, from the weakest separation to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    None,
    EmptyLines(u8),
    Title,
}

impl Spacing {
    /// With one more empty line.
    pub fn widened(self) -> Self {
        match self {
            Self::None => Self::EmptyLines(1),
            Self::EmptyLines(count) => Self::EmptyLines((count + 1).min(4)),
            Self::Title => Self::Title,
        }
    }
}

/// What is known of a row before its cells are read.
#[derive(Clone, Copy)]
pub struct RowStart {
    pub before: Spacing,
    /// Whether the row has only empty cells, and so may be padding.
    pub is_empty: bool,
}

#[derive(Debug, PartialEq)]
pub enum Block {
    /// A grid, by its first row.
    Grid(usize),
    /// Stands for one grid among rows that make none.
    WrongHeight(Range<usize>),
}

pub fn group(starts: &[RowStart], size: usize) -> Vec<Block> {
    // Empty lines may also separate bands, or single rows. Those that separate grids are the fewest that
    // leave some block taller than a band.
    let separates_grids = |&least: &Spacing| parts(starts, least).any(|part| 2 * part.len() > size);
    let least = (1..=4).map(Spacing::EmptyLines).find(separates_grids).unwrap_or(Spacing::Title);
    let parts: Vec<_> = parts(starts, least).collect();
    let mut blocks = Vec::new();
    let mut rest = &parts[..];
    while !rest.is_empty() {
        let used = rejoined(rest, starts, size);
        divide(rest[0].start..rest[used - 1].end, starts, size, &mut blocks);
        rest = &rest[used..];
    }
    blocks
}

fn parts(starts: &[RowStart], least: Spacing) -> impl Iterator<Item = Range<usize>> {
    starts.chunk_by(move |_, next| next.before < least).scan(0, |start, part| {
        *start += part.len();
        Some(*start - part.len()..*start)
    })
}

/// Joins the first `parts` where a stray empty line has split one grid. Gives the number used.
fn rejoined(parts: &[Range<usize>], starts: &[RowStart], size: usize) -> usize {
    let start = parts[0].start;
    let joins = |part: &&Range<usize>| {
        part.end - start <= size && starts[part.start].before != Spacing::Title
    };
    parts[1..]
        .iter()
        .take_while(joins)
        .position(|part| part.end - start == size)
        .map_or(1, |last| last + 2)
}

/// Divides the rows of one block into grids.
fn divide(rows: Range<usize>, starts: &[RowStart], size: usize, blocks: &mut Vec<Block>) {
    let is_empty = |row: &usize| starts[*row].is_empty;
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
        blocks.push(Block::WrongHeight(rows));
    } else if extra <= trailing && (leading == 0 || leading == rows.len()) {
        blocks.extend(grids(rows.start..rows.end - extra, size));
    } else if extra == leading + trailing || extra <= leading && trailing == 0 {
        blocks.extend(grids(rows.start + extra - trailing..rows.end - trailing, size));
    } else {
        let meant = (rows.len() + size / 2) / size;
        blocks.extend((0..meant).map(|_| Block::WrongHeight(rows.clone())));
    }
}

#[cfg(test)]
mod tests {
    use super::Block::{Grid, WrongHeight};
    use super::*;

    /// The 4×4 grids in a text drawn with `r` for a row, `e` for a row of empty cells, a space for
    /// an empty line and `T` for a title.
    fn blocks_of(drawing: &str) -> Vec<Block> {
        let (mut starts, mut before) = (Vec::new(), Spacing::None);
        for line in drawing.chars() {
            before = match line {
                ' ' => before.widened(),
                'T' => Spacing::Title,
                _ => {
                    starts.push(RowStart { before, is_empty: line == 'e' });
                    Spacing::None
                }
            };
        }
        group(&starts, 4)
    }

    #[test]
    fn spacing_within_a_grid_is_told_from_spacing_between_grids() {
        for drawing in [
            "rrrrrrrr",
            "rrrr rrrr",
            "rr rr  rr rr",
            "r r r r  r r r r",
            "rrr r rrrr",
            "rr rrTrr rr",
        ] {
            assert_eq!(blocks_of(drawing), [Grid(0), Grid(4)], "{drawing}");
        }
    }

    #[test]
    fn a_short_grid_borrows_no_row() {
        assert_eq!(blocks_of("rrr rrrr"), [WrongHeight(0..3), Grid(3)]);
        assert_eq!(blocks_of("rrrTr"), [WrongHeight(0..3), WrongHeight(3..4)]);
        assert_eq!(blocks_of("rrrrrrr"), [WrongHeight(0..7), WrongHeight(0..7)]);
    }

    #[test]
    fn rows_of_empty_cells_are_padding_only_where_that_is_certain() {
        assert_eq!(blocks_of("rrrrerrrr"), [Grid(0), Grid(5)]);
        assert_eq!(blocks_of("eerrrr"), [Grid(2)]);
        assert_eq!(blocks_of("errrre"), [Grid(1)]);
        assert_eq!(blocks_of("errr"), [Grid(0)]);
        assert_eq!(blocks_of("errre"), [WrongHeight(0..5)]);
    }
}
