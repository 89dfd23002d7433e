//! Telling a title above a grid from a damaged row. To skip the latter would misread the grid.

use super::fault::{Cause, Result};
use super::line::{TextLine, is_spreadsheet_error};
use super::place::Place;

/// Telling a title takes several readings of its line, so a text of nothing else is given up early.
pub const MAX_TITLES: usize = 1000;

/// Checks the `count` of title lines that have come since the last row, up to `place`.
pub fn check_titles(count: usize, place: Place) -> Result<()> {
    if count <= MAX_TITLES {
        return Ok(());
    }
    Err(place.fault(Cause::TooManyTitles))
}

/// Whether an unreadable `line` above a grid of `width` columns may be skipped.
///
/// It is a damaged row if more than half its fields are cells, or if it has a row's number of
/// fields and no letter. Empty fields do not count as cells: spreadsheets pad titles with them.
pub fn is_title(line: &TextLine<'_>, width: Option<usize>, is_cell: impl Fn(&str) -> bool) -> bool {
    let (mut fields, mut filled, mut cells) = (0, 0, 0);
    for field in line.fields() {
        fields += 1;
        filled += usize::from(!field.is_empty());
        let is_cell = !field.is_empty() && (is_cell(field) || is_spreadsheet_error(field));
        cells += usize::from(is_cell && !is_date(field));
    }
    let has_row_width = [fields, line.text.split_whitespace().count()].map(Some).contains(&width);
    let looks_like_row = has_row_width && !line.text.contains(char::is_alphabetic);
    2 * cells <= filled && !looks_like_row
}

/// `2024-03-09` is made of digits and signs, but nobody means it as cells.
pub fn is_date(text: &str) -> bool {
    let fits =
        |(byte, form): (u8, u8)| if form == b'0' { byte.is_ascii_digit() } else { byte == form };
    let form = "0000-00-00";
    text.len() == form.len() && text.bytes().zip(form.bytes()).all(fits)
}
