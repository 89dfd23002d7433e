//! The size of a sudoku in text, where the caller has not given it.

use std::cmp::Reverse;

use super::alphabet::Alphabet;
use super::cell_split::{CellSplit, empty_ends};
use super::line_kind::is_drawn;
use super::one_line::OneLine;
use super::size::{nearest_side, of_rows};
use crate::core::sudoku::{MAX_SIZE, MIN_SIZE};
use crate::read::fault::{Cause, Result};
use crate::read::place::Place;
use crate::read::rows::{Row, Rows};
use crate::read::title::is_date;

/// More lines than the largest grid has, with a border after every row.
const SAMPLE: usize = 4 * MAX_SIZE;

/// Each line votes for every width that it can be split to. Failing a clear winner, the text is a
/// puzzle on one line.
pub fn infer(rows: Rows, place: Place, alphabet: &Alphabet) -> Result<usize> {
    let mut votes = [0_usize; MAX_SIZE + 1];
    let (mut longest, mut lines) = (0, 0);
    for row in rows.with_content().take(SAMPLE) {
        let Row::Line(line) = row? else { continue };
        let text = &*line.text;
        let is_cell_at = |size| move |cell: &str| alphabet.is_cell(cell, size);
        if is_drawn(text) && text.contains(|c: char| !"-*| \t".contains(c)) || is_date(text.trim())
        {
            continue;
        }
        let mut widths: Vec<_> =
            CellSplit::ALL.iter().filter_map(|&split| Some((split, split.width(text)?))).collect();
        let (groups, margin) = (widths[0].1, empty_ends(text).1);
        widths.extend((1..=margin.min(3)).map(|extra| (CellSplit::Groups, groups - extra)));
        for (split, width) in widths.into_iter().filter(|(_, w)| (MIN_SIZE..=MAX_SIZE).contains(w))
        {
            let cells = split.cells(text).take(width).filter(|cell| is_cell_at(width)(cell));
            votes[width] += usize::from(2 * cells.count() > width);
        }
        let whole = OneLine::new(text);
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
        (_, 0) => Err(place.fault(Cause::NoGrid)),
        (_, ..8) => Err(place.fault(Cause::LinesTooShort(longest))),
        _ => Ok(nearest_side(longest)),
    }
}
