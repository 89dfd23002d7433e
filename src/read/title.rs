//! Telling a title above a grid from a damaged row. To skip the latter would misread the grid.

use super::drawing::is_bar;
use super::fields::{Fields, Separator};
use super::line::{TextLine, is_spreadsheet_error};

/// Whether an unreadable `line` above a grid of `width` columns may be skipped.
///
/// It is a damaged row if most of it is cells. Short of that, a title has words, and a line without
/// any is a damaged row if it has a row's number of parts, however they are separated.
pub fn is_title(line: &TextLine<'_>, width: Option<usize>, is_cell: impl Fn(&str) -> bool) -> bool {
    let text = start_of(&line.text);
    let is_cell = |part: &&str| (is_cell(part) || is_spreadsheet_error(part)) && !is_date(part);
    let fields = Fields::of_table(text);
    // Empty fields do not count as cells: spreadsheets pad titles with them.
    let filled = || fields.clone().filter(|field| !field.is_empty());
    let (filled, cells) = (filled().count(), filled().filter(is_cell).count());
    let has_marks = fields.separator() != Separator::Space;
    if 2 * cells > filled || has_marks && cells > 0 && width == Some(filled) {
        return false;
    } else if has_word(text) {
        return true;
    }
    let is_between = |c: char| c.is_whitespace() || is_bar(c) || ",;\"'".contains(c);
    let parts: Vec<&str> = text.split(is_between).filter(|part| !part.is_empty()).collect();
    let cells = parts.iter().copied().filter(is_cell).count();
    let Some(width) = width else { return cells < 2 || 2 * cells <= parts.len() };
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let has_year =
        numbers.clone().any(|digits| digits.len() == 4 && ["19", "20"].contains(&&digits[..2]));
    let has_letter = text.contains(char::is_alphabetic);
    // Column headings differ from each other, and marks for a missing value do not.
    let are_headings = has_letter && cells == 0 && parts.windows(2).all(|pair| pair[0] != pair[1]);
    let is_row = parts.len() >= width && !are_headings && (cells > 0 || has_letter)
        || [fields.count(), parts.len()].contains(&width) && !has_letter
        || numbers.count() >= width && !has_year && !(are_headings && parts.len() >= width);
    !is_row && (cells < 2 || 2 * cells <= parts.len())
}

/// Whether a line between grids is a title. One of single letters is more likely a damaged row.
pub fn is_heading(line: &TextLine, is_cell: impl Fn(&str) -> bool) -> bool {
    let is_short = || line.cells().filter(|field| !field.is_empty()).nth(2).is_none();
    is_title(line, None, is_cell) && (has_word(&line.text) || is_short())
}

/// Enough of a line to tell what it is.
fn start_of(text: &str) -> &str {
    let end = (0..=text.len().min(1 << 12)).rev().find(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Whether `text` has three letters in a row, or one of a script that needs fewer for a word. What
/// programs write for a missing value is no word.
pub fn has_word(text: &str) -> bool {
    const MISSING: [&str; 6] = ["nan", "null", "none", "nil", "inf", "undefined"];
    let is_word = |letters: &str| {
        (letters.chars().nth(2).is_some()
            || letters.contains(|c| ('\u{2e80}'..'\u{fe00}').contains(&c)))
            && !MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(letters))
    };
    start_of(text).split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// `2024-03-09` is made of digits and signs, but nobody means it as cells.
pub fn is_date(text: &str) -> bool {
    let fits =
        |(byte, form): (u8, u8)| if form == b'0' { byte.is_ascii_digit() } else { byte == form };
    let form = "0000-00-00";
    text.len() == form.len() && text.bytes().zip(form.bytes()).all(fits)
}
