//! The commonest forms, each read in one pass. What these refuse goes to the general reader.

use super::alphabet::Alphabet;
use crate::core::sudoku::{Grid, MAX_SIZE, MIN_SIZE};
use crate::read::fault::Result;
use crate::read::outline::MAX_GRIDS;
use crate::read::plain_rows::DigitTable;
use crate::read::rows::{Row, Rows, rewrite_lines};

/// The commonest form by far: one character a cell, and nothing else on the line.
pub fn plain_line(text: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    if let Some(line) =
        usual_line(text).filter(|_| size.is_none_or(|size| size == 9) && !alphabet.is_chosen)
    {
        return Some(Grid::classic(line.map(|byte| byte.saturating_sub(b'0'))));
    }
    let size = size.unwrap_or(text.len().isqrt());
    let is_plain = text.len() == size * size
        && (MIN_SIZE..=MAX_SIZE).contains(&size)
        && alphabet.first(size).is_ok()
        && !(text.contains('0') && (alphabet.is_zero_ambiguous(size) || text.contains('.')));
    is_plain.then(|| Grid::new(alphabet.ascii_values(text)))?
}

/// A 9×9 with the usual digits, and either dots or zeros. With its length known, it is checked a vector at a time.
#[inline]
fn usual_line(text: &str) -> Option<&[u8; 81]> {
    let line: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let has_only = |blank: u8| {
        line.iter().fold(true, |all, &byte| all & ((byte.wrapping_sub(b'1') < 9) | (byte == blank)))
    };
    (has_only(b'.') || has_only(b'0')).then_some(line)
}

/// The lines of a file in which each is such a 9×9, and all end alike.
pub fn plain_lines(text: &str) -> Option<Vec<&str>> {
    let ending = ["\n", "\r\n"].into_iter().find(|it| text.get(81..81 + it.len()) == Some(it))?;
    let line = |start: usize| {
        let (line, rest) = text.get(start..)?.split_at_checked(81)?;
        (usual_line(line).is_some() && (rest.is_empty() || rest.starts_with(ending)))
            .then_some(line)
    };
    let starts = (0..text.len()).step_by(81 + ending.len());
    (starts.len() <= MAX_GRIDS).then(|| starts.map(line).collect())?
}

/// The commonest JSON: a square list of lists of integers from 0 to the size. `list` is valid JSON.
pub fn plain_rows(list: &str, size: Option<usize>, alphabet: &Alphabet) -> Option<Grid> {
    let (values, rows) = match DigitTable::at_start(list.as_bytes()) {
        Some(table) => (table.digits(), table.side),
        None => square_of_integers(list)?,
    };
    (size.is_none_or(|size| size == rows) && alphabet.first(rows).is_ok())
        .then(|| Grid::new(values))?
}

/// The integers, and how many rows they stand in.
fn square_of_integers(list: &str) -> Option<(Vec<u8>, usize)> {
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
    (rows == width).then_some((values, rows))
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
