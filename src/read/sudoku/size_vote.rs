//! The size of a sudoku in text, where the caller has not given it.

use std::cmp::Reverse;

use super::alphabet::Alphabet;
use super::cell_split::{CellSplit, empty_ends};
use super::layout::is_drawn;
use super::link;
use super::marks;
use super::one_line::{OneLine, has_one_unknown_mark};
use super::size::{nearest_side, of_rows};
use crate::core::sudoku::{MAX_SIZE, MIN_SIZE};
use crate::read::drawing::{is_bar, is_border};
use crate::read::fault::{Cause, Result};
use crate::read::outline::MAX_TITLES;
use crate::read::place::Place;
use crate::read::rows::{Row, Rows};
use crate::read::title::is_date;

/// More lines than the largest grid has, with a border after every row.
const SAMPLE: usize = 4 * MAX_SIZE;

/// The number of framed rows, if each can be split into that many cells. Where blanks are spaces, a
/// row does not show its own width.
fn size_of_frame(rows: Rows) -> Option<usize> {
    let framed = rows.take(MAX_TITLES + SAMPLE).filter_map(|row| match row {
        Ok(Row::Line(line))
            if line.text.trim_start().starts_with(is_bar) && !is_border(&line.text) =>
        {
            Some(line.text)
        }
        _ => None,
    });
    let framed: Vec<_> = framed.take(MAX_SIZE + 1).collect();
    let size = Some(framed.len()).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
    framed.iter().all(|text| CellSplit::fitting(text, size).is_some()).then_some(size)
}

/// Each line votes for every width that it can be split to. Failing a clear winner, the text is a
/// puzzle on one line.
pub fn infer(rows: Rows, place: Place, alphabet: &Alphabet) -> Result<usize> {
    if let Some(size) = size_of_frame(rows.clone()) {
        return Ok(size);
    }
    let mut votes = [0_usize; MAX_SIZE + 1];
    let (mut longest, mut lines) = (0, 0);
    let (mut titles, mut sampled) = (0, 0);
    for row in rows.with_content() {
        let Row::Line(line) = row? else { continue };
        if lines == 0 && votes.iter().all(|&count| count == 0) {
            if titles > MAX_TITLES {
                return Err(line.place.fault(Cause::TooManyTitles));
            }
            titles += 1;
        } else if sampled == SAMPLE {
            break;
        } else {
            sampled += 1;
        }
        let text = &*line.text;
        if link::has_payload(text) || marks::packed(text).is_some() {
            // A link has its own size, and any other will do for finding it.
            return Ok(9);
        }
        let is_cell_at = |size| move |cell: &str| alphabet.is_cell(cell, size);
        if is_drawn(text) && text.contains(|c: char| !"-*| \t".contains(c)) || is_date(text.trim())
        {
            continue;
        }
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let mut widths: Vec<_> =
            CellSplit::ALL.iter().filter_map(|&split| Some((split, split.width(text)?))).collect();
        let (groups, margin) = (widths[0].1, empty_ends(text).1);
        widths.extend((1..=margin.min(3)).map(|extra| (CellSplit::Groups, groups - extra)));
        for (split, width) in widths.into_iter().filter(|(_, w)| (MIN_SIZE..=MAX_SIZE).contains(w))
        {
            let cells = split.cells(text).take(width).filter(|cell| is_cell_at(width)(cell));
            let has_own_blank = || {
                has_digit && has_one_unknown_mark(split.cells(text).take(width), is_cell_at(width))
            };
            votes[width] += usize::from(2 * cells.count() > width || has_own_blank());
        }
        let whole = OneLine::new(text);
        let side = nearest_side(whole.width());
        let is_puzzle = whole.is_mostly(text, is_cell_at(side))
            || has_digit && whole.has_one_unknown_mark(text, side, is_cell_at(side));
        if !is_drawn(text) && is_puzzle {
            longest = longest.max(whole.intended_width(text));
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
        (_, marks::LINE_LENGTH) => Ok(marks::MAX_MARKED_SIZE),
        _ => Ok(nearest_side(longest)),
    }
}
