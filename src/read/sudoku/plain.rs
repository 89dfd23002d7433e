//! The commonest forms, each read in one pass. What these refuse goes to the general reader.

use super::alphabet::Alphabet;
use crate::core::sudoku::{Grid, MAX_SIZE, MIN_SIZE};
use crate::read::fault::Result;
use crate::read::rows::{Row, Rows, rewrite_lines};

/// The commonest form by far: one character a cell, and nothing else on the line.
pub fn plain_line(text: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let size = size.unwrap_or(text.len().isqrt());
    let is_plain = text.len() == size * size
        && (MIN_SIZE..=MAX_SIZE).contains(&size)
        && alphabet.first(size).is_ok()
        && !(alphabet.is_zero_ambiguous(size) && text.contains('0'))
        && !(text.contains('.') && text.contains('0'));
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

/// One line with a slash between each two rows, as in `1..4/.4../2..3/..2.`.
pub fn without_slashes(text: &str) -> Option<String> {
    let text = Some(text.trim()).filter(|it| it.len() < 200 && it.contains('/'))?.replace(' ', "");
    let size = text.split('/').count();
    let is_row = |row: &str| row.len() == size && !row.contains(['\n', '\r']);
    (size >= MIN_SIZE && text.split('/').all(is_row)).then(|| text.replace('/', ""))
}

/// Spaces are blanks in a block of digits that is as wide as it is high, unless they only separate cells.
pub fn with_dots_for_spaces(rows: Rows) -> Result<Option<String>> {
    let is_row = |text: &str| {
        (MIN_SIZE..=9).contains(&text.len()) && text.bytes().all(|it| b" 123456789".contains(&it))
    };
    if !rows
        .text()
        .lines()
        .take(100)
        .any(|line| is_row(line) && line.contains(' ') && line.trim().len() > 1)
    {
        return Ok(None);
    }
    let (mut ahead, mut left, mut is_changed) = (rows.clone(), 0, false);
    let rewritten = rewrite_lines(rows, |line, out| {
        let size = line.text.len();
        if left == 0 && is_row(&line.text) {
            let is_alike = |row: Result<Row>| matches!(row, Ok(Row::Line(it)) if it.text.len() == size && is_row(&it.text));
            let has_inner_digit = |row: Result<Row>, from| matches!(row, Ok(Row::Line(it)) if it.text.bytes().skip(from).step_by(2).any(|byte| byte != b' '));
            let block = ahead.clone().take(size);
            let is_dense =
                [0, 1].into_iter().all(|from| block.clone().any(|row| has_inner_digit(row, from)));
            left = if is_dense
                && block.filter_map(|row| is_alike(row).then_some(())).count() == size
            {
                size
            } else {
                0
            };
        }
        ahead.next();
        out.push_str(&if left > 0 {
            line.text.replace(' ', ".").into()
        } else {
            line.text.clone()
        });
        (is_changed, left) = (is_changed || left > 0, left.saturating_sub(1));
        Ok(true)
    });
    Ok(rewritten?.filter(|_| is_changed))
}
