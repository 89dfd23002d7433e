//! Where one grid's rows end, and the next one's begin.
//!
//! Spacing separates grids, but it also separates bands, and some grids have it between all their rows. So
//! the spacing between grids is the least that leaves some part taller than a band. Where the height is
//! known, a grid that lacks a row must never borrow one from the next, since every later grid would then be
//! misread. So rows are divided into grids only within a part that has a whole number of them.

use std::ops::Range;

use super::layout::Height;

/// What stands between a row and the one above it: 1 for each border and more for each empty line, or a
/// comment, or a heading.
pub type Spacing = u8;
pub const EMPTY_LINE: Spacing = 2;
pub const WIDEST_GAP: Spacing = 12;
pub const COMMENT: Spacing = 13;
pub const HEADING: Spacing = 14;

/// What is known of a row before its cells are read.
#[derive(Clone, Copy)]
pub struct RowStart {
    /// Its place among all lines.
    pub line: u32,
    pub before: Spacing,
    /// Whether the row has only empty cells, and so may be padding.
    pub is_empty: bool,
    pub is_whole_puzzle: bool,
}

/// The rows of one grid.
#[derive(Debug, PartialEq)]
pub struct Block {
    pub rows: Range<usize>,
    /// If so, it stands for one grid among rows that make none.
    pub has_wrong_height: bool,
}

fn grid(rows: Range<usize>) -> Block {
    Block { rows, has_wrong_height: false }
}

/// Stops soon after `most` blocks.
pub fn split(starts: &[RowStart], height: Height, most: usize) -> Vec<Block> {
    let tallest_band = match height {
        Height::Exactly(height) => height / 2,
        Height::AsItsWidth | Height::AtLeast(_) => 1,
        Height::Any => 0,
    };
    let separates_grids =
        |&least: &Spacing| parts(starts, least).any(|part| part.len() > tallest_band);
    let mut parts = parts(starts, (1..COMMENT).find(separates_grids).unwrap_or(COMMENT));
    let mut blocks = Vec::new();
    while let Some(mut part) = parts.next().filter(|_| blocks.len() <= most) {
        let later = parts.clone().take_while(|next| starts[next.start].before < COMMENT);
        let joined = match height {
            _ if starts[part.start].is_whole_puzzle => 0,
            Height::Exactly(height) => completing(&part, later, height),
            _ if part.len() <= tallest_band => spaced_alike(later, starts),
            _ => 0,
        };
        part.end = parts.by_ref().take(joined).last().map_or(part.end, |last| last.end);
        match height {
            Height::Exactly(height) if !starts[part.start].is_whole_puzzle => {
                divide(part, starts, height, &mut blocks)
            }
            _ => blocks.push(grid(part)),
        }
    }
    blocks
}

/// The rows, cut wherever the spacing is at `least` this.
pub fn parts(starts: &[RowStart], least: Spacing) -> impl Iterator<Item = Range<usize>> + Clone {
    let part_from = move |start: usize| {
        let joined = starts.get(start + 1..)?.iter().take_while(|next| next.before < least);
        Some(start..start + 1 + joined.count())
    };
    std::iter::successors(part_from(0), move |part| part_from(part.end))
}

/// How many `later` parts make one grid with `part`, where a stray empty line has split it.
fn completing(
    part: &Range<usize>,
    later: impl Iterator<Item = Range<usize>>,
    height: usize,
) -> usize {
    let mut heights = later.map(|next| next.end - part.start).take_while(|&rows| rows <= height);
    heights.position(|rows| rows == height).map_or(0, |last| last + 1)
}

/// How many `later` parts go with a single row: the next, and then single rows that are no further apart.
fn spaced_alike(mut later: impl Iterator<Item = Range<usize>>, starts: &[RowStart]) -> usize {
    let Some(second) = later.next() else { return 0 };
    let is_alike = |next: &Range<usize>| {
        next.len() == 1 && starts[next.start].before <= starts[second.start].before
    };
    1 + if second.len() == 1 { later.take_while(is_alike).count() } else { 0 }
}

/// Divides the rows of one part into grids of a known `height`.
fn divide(rows: Range<usize>, starts: &[RowStart], height: usize, blocks: &mut Vec<Block>) {
    let is_empty = |row: &usize| starts[*row].is_empty;
    let leading = rows.clone().take_while(is_empty).count();
    let trailing = rows.clone().rev().take_while(is_empty).count();
    let extra = rows.len() % height;
    let grids =
        |rows: Range<usize>, step| rows.step_by(step).map(|first| grid(first..first + height));
    let is_padded = rows.len() > 2 * height
        && (rows.len() + 1) % (height + 1) <= 1
        && rows.clone().skip(height).step_by(height + 1).all(|row| is_empty(&row));
    if is_padded {
        blocks.extend(grids(rows, height + 1));
    } else if extra == 0 {
        blocks.extend(grids(rows, height));
    } else if leading == rows.len() && leading < height {
        // Nothing but padding.
    } else if rows.len() < height {
        blocks.push(Block { rows, has_wrong_height: true });
    } else if extra <= trailing && (leading == 0 || leading == rows.len()) {
        blocks.extend(grids(rows.start..rows.end - extra, height));
    } else if extra == leading + trailing || extra <= leading && trailing == 0 {
        blocks.extend(grids(rows.start + extra - trailing..rows.end - trailing, height));
    } else {
        let meant = (rows.len() + height / 2) / height;
        blocks.extend((0..meant).map(|_| Block { rows: rows.clone(), has_wrong_height: true }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first row of each grid, or its negative less one for a wrong height. The text is drawn with `r`
    /// for a row, `e` for a row of empty cells, a space for an empty line and `T` for a title.
    fn firsts(drawing: &str, height: Height) -> Vec<isize> {
        let (mut starts, mut before) = (Vec::new(), 0);
        for line in drawing.chars() {
            before = match line {
                ' ' => before + 1,
                'T' => HEADING,
                _ => {
                    starts.push(RowStart {
                        line: 0,
                        before,
                        is_empty: line == 'e',
                        is_whole_puzzle: false,
                    });
                    0
                }
            };
        }
        let first = |block: &Block| {
            if block.has_wrong_height { !block.rows.start } else { block.rows.start }
        };
        split(&starts, height, 99).iter().map(|block| first(block) as isize).collect()
    }

    const FOUR: Height = Height::Exactly(4);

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
            assert_eq!(firsts(drawing, FOUR), [0, 4], "{drawing}");
        }
        for drawing in ["rrrr rrr", "r r r r  r r r", "r r r r  rrr", "r rrr rrr", "r r r rTr r"] {
            assert_eq!(firsts(drawing, Height::AtLeast(2)), [0, 4], "{drawing}");
        }
    }

    #[test]
    fn a_short_grid_borrows_no_row() {
        assert_eq!(firsts("rrr rrrr", FOUR), [-1, 3]);
        assert_eq!(firsts("rrrTr", FOUR), [-1, -4]);
        assert_eq!(firsts("rrrrrrr", FOUR), [-1, -1]);
    }

    #[test]
    fn rows_of_empty_cells_are_padding_only_where_that_is_certain() {
        assert_eq!(firsts("rrrrerrrr", FOUR), [0, 5]);
        assert_eq!(firsts("eerrrr", FOUR), [2]);
        assert_eq!(firsts("errrre", FOUR), [1]);
        assert_eq!(firsts("errr", FOUR), [0]);
        assert_eq!(firsts("errre", FOUR), [-1]);
    }
}
