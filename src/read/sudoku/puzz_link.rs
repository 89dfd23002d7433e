//! The sudokus of puzz.link, which have only givens: `sudoku/4/4/g2j1h1j3g`.
//!
//! In reading order, a hex digit is a value, `-` and two of them is a greater one, and `g` to `z` are 1 to 20 blanks.

use super::link_rules::{malformed, unsupported};
use super::with_rules::Sudoku;
use crate::core::sudoku::{Grid, MAX_SIZE, MIN_SIZE};
use crate::read::fault::Cause;

pub fn read(query: &str) -> Result<Sudoku, Cause> {
    let [kind, cols, rows, body, ref rest @ ..] = Vec::from_iter(query.trim().splitn(5, '/'))[..]
    else {
        return Err(malformed("query"));
    };
    if kind != "sudoku" {
        return Err(unsupported(kind));
    }
    let size = cols
        .parse()
        .ok()
        .filter(|size| cols == rows && (MIN_SIZE..=MAX_SIZE).contains(size))
        .ok_or(malformed("size"))?;
    let cells = cells(body, size * size).filter(|_| rest.iter().all(|it| it.is_empty()));
    cells.and_then(Grid::new).map(Sudoku::from).ok_or(malformed("list of cells"))
}

/// `None` unless there are just `count`.
fn cells(body: &str, count: usize) -> Option<Vec<u8>> {
    let (mut cells, mut characters) = (Vec::new(), body.chars());
    while let Some(next) = characters.next().filter(|_| cells.len() <= count) {
        match next {
            // A question mark, which says nothing.
            '.' => cells.push(0),
            '-' => cells.push(
                (16 * characters.next()?.to_digit(16)? + characters.next()?.to_digit(16)?) as u8,
            ),
            'g'..='z' => cells.resize(cells.len() + (next as usize - 'f' as usize), 0),
            _ => cells.push(next.to_digit(16)? as u8),
        }
    }
    (cells.len() == count).then_some(cells)
}
