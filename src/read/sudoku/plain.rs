//! The two commonest forms, each read in one pass. What these refuse goes to the general reader.

use super::alphabet::Alphabet;
use crate::core::sudoku::{Grid, MAX_SIZE, MIN_SIZE};

/// The commonest form by far: one character a cell, and nothing else on the line.
pub fn plain_line(text: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let size = size.unwrap_or(text.len().isqrt());
    let is_plain = text.len() == size * size
        && (MIN_SIZE..=MAX_SIZE).contains(&size)
        && alphabet.first(size).is_ok()
        && !(alphabet.is_zero_ambiguous(size) && text.contains('0'));
    is_plain.then(|| Grid::new(alphabet.ascii_values(text)))?
}

/// The commonest JSON: a square list of lists of integers from 0 to the size. `list` is valid JSON.
pub fn plain_rows(list: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let mut values = Vec::with_capacity(81);
    let (mut depth, mut rows, mut width, mut value) = (0, 0, 0, 0_u8);
    for byte in list.bytes() {
        match (byte, depth) {
            (b'0'..=b'9', 2) if value < 10 => value = 10 * value + (byte - b'0'),
            (b',' | b']', 2) if values.len() < MAX_SIZE * MAX_SIZE => {
                values.push(std::mem::take(&mut value));
                if byte == b']' {
                    (depth, rows) = (1, rows + 1);
                    width = if rows == 1 { values.len() } else { width };
                    (values.len() == rows * width).then_some(())?;
                }
            }
            (b'[', 0 | 1) => depth += 1,
            (b',' | b']', 1) | (..=b' ', _) => {}
            _ => return None,
        }
    }
    // An empty row reads as one cell here, which is no sudoku's width.
    let is_plain = rows == width && size.is_none_or(|size| size == rows);
    (is_plain && alphabet.first(rows).is_ok()).then(|| Grid::new(values))?
}
