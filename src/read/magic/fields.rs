//! What one field of a square may be, and the line above it that states its size.

use crate::core::base::number::{Exact, NumberError};
use crate::read::line::TextLine;

/// Whether `field` stands for a number that is not known. An empty one may also be a margin.
pub fn is_blank_mark(field: &str) -> bool {
    matches!(field, "?" | "？" | "." | "□" | "☐")
        || field.eq_ignore_ascii_case("null")
        || !field.is_empty() && field.bytes().all(|byte| byte == b'_')
}

/// An integer, a decimal or a fraction. A field has a comma only where something else separates
/// fields, and it is then a decimal comma, unless it could stand before thousands.
pub fn number(field: &str) -> Result<Exact, NumberError> {
    match field.split_once(',') {
        Some((_, decimals)) if decimals.len() != 3 && field.len() < 100 => {
            Exact::parse_decimal(&field.replacen(',', ".", 1))
        }
        _ => Exact::parse_fraction(field),
    }
}

/// Whether `field` is meant as a cell of a square, be it a good one or not.
pub fn is_cell(field: &str) -> bool {
    is_blank_mark(field) || number(field) != Err(NumberError::NotANumber)
}

/// Whether `field` is like `1.000`, which among plain integers may mean a thousand.
pub fn may_be_thousands(field: &str) -> bool {
    field.ends_with(".000") && field.trim_start_matches('-').len() < 8
}

/// The first three numbers of a line that has only whole ones, as `3`, `3 4` or `3x4`.
pub fn stated_numbers(line: &TextLine) -> Option<Vec<usize>> {
    let parts = line.cells().flat_map(|field| field.split(TIMES)).filter(|part| !part.is_empty());
    parts.take(3).map(|part| part.parse().ok()).collect()
}

pub const TIMES: [char; 3] = ['x', 'X', '×'];
