//! A sudoku's size, where no option gives it.

use std::cmp::Reverse;

use super::cells::is_cell;
use super::cut::{Cut, Whole, empty_ends};
use super::kind::is_drawn;
use crate::core::error::{Many, Result};
use crate::core::grid::{Place, Row, Rows, is_date};
use crate::core::sudoku::alphabet::Alphabet;
use crate::core::sudoku::grid::{MAX_SIZE, MIN_SIZE};

pub const LIMITS: &str = "; the size is limited to 4×4 up to 25×25";

/// More lines than the largest grid has, with a border after every row.
const SAMPLE: usize = 4 * MAX_SIZE;

pub fn of_rows(rows: usize, place: Place) -> Result<usize> {
    match rows {
        MIN_SIZE..=MAX_SIZE => Ok(rows),
        0..MIN_SIZE => Err(place.error(format_args!("the grid has {}{LIMITS}", Many(rows, "row")))),
        _ => Err(place.error(format_args!(
            "the grid has more than {MAX_SIZE} rows{LIMITS}. {}",
            super::USE_BATCH
        ))),
    }
}

/// The size of a puzzle that has `count` cells in all.
pub fn of_cells(count: usize, wanted: Option<usize>, place: Place) -> Result<usize> {
    let size = wanted.unwrap_or(nearest_side(count));
    if size * size == count {
        return Ok(size);
    }
    let (cells, needed) = (Many(count, "cell"), size * size);
    let limits = if (MIN_SIZE.pow(2)..=MAX_SIZE.pow(2)).contains(&count) { "" } else { LIMITS };
    Err(place
        .error(format_args!("the puzzle has {cells}, and a {size}×{size} needs {needed}{limits}")))
}

fn nearest_side(cells: usize) -> usize {
    (cells + cells.isqrt()).isqrt().clamp(MIN_SIZE, MAX_SIZE)
}

/// Each line votes for every width that it can be cut to. Failing a clear winner, the text is a
/// puzzle on one line.
pub fn infer(rows: Rows, place: Place, alphabet: &Alphabet) -> Result<usize> {
    let mut votes = [0_usize; MAX_SIZE + 1];
    let (mut longest, mut lines) = (0, 0);
    for row in rows.with_content().take(SAMPLE) {
        let Row::Line(line) = row? else { continue };
        let text = &*line.text;
        let is_cell_at = |size| move |cell: &str| is_cell(cell, size, alphabet);
        if is_drawn(text) && text.contains(|c: char| !"-*| \t".contains(c)) || is_date(text.trim())
        {
            continue;
        }
        let mut widths: Vec<_> =
            Cut::ALL.iter().filter_map(|&cut| Some((cut, cut.width(text)?))).collect();
        let (groups, margin) = (widths[0].1, empty_ends(text).1);
        widths.extend((1..=margin.min(3)).map(|extra| (Cut::Groups, groups - extra)));
        for (cut, width) in widths.into_iter().filter(|(_, w)| (MIN_SIZE..=MAX_SIZE).contains(w)) {
            let cells = cut.cells(text).take(width).filter(|cell| is_cell_at(width)(cell));
            votes[width] += usize::from(2 * cells.count() > width);
        }
        let whole = Whole::new(text);
        if !is_drawn(text) && whole.is_mostly(text, is_cell_at(nearest_side(whole.width()))) {
            longest = longest.max(whole.width());
            lines += 1;
        }
        if longest > MAX_SIZE && lines > MAX_SIZE {
            return of_rows(lines, place);
        }
    }
    let merit = |&width: &usize| (votes[width].min(width), Reverse(votes[width].abs_diff(width)));
    let best = (MIN_SIZE..=MAX_SIZE).max_by_key(merit).unwrap_or(MIN_SIZE);
    match (votes[best], longest) {
        (MIN_SIZE.., _) | (2.., ..=MAX_SIZE) => Ok(best),
        (_, 0) => Err(place.error("there is no grid")),
        (_, ..8) => {
            Err(place
                .error(format_args!("no line has more than {}{LIMITS}", Many(longest, "cell"))))
        }
        _ => Ok(nearest_side(longest)),
    }
}
