//! Telling a title above a grid from a damaged row. To skip the latter would misread the grid.

use super::drawing::is_bar;
use super::fields::{Fields, Separator};
use super::line::{TextLine, clipped, is_spreadsheet_error};
use super::rule_words::{is_among, words_and_numbers};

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
    if is_date(text) {
        return true;
    } else if 2 * cells > filled || has_marks && cells > 0 && width == Some(filled) {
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
    clipped(text, 1 << 12)
}

/// Whether `text` has three letters in a row, or one of a script that needs fewer for a word. What
/// programs write for a missing value is no word.
pub fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        (letters.chars().nth(2).is_some()
            || letters.contains(|c| ('\u{2e80}'..'\u{fe00}').contains(&c)))
            && !is_among(letters, "nan null none nil inf undefined")
    };
    start_of(text).split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// `2024-03-09`, `9/3/2024` and `9 March 2024` are mostly digits and signs, but nobody means them as cells.
pub fn is_date(text: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let text = text.trim_matches([' ', '\t', ',', ';', '"']);
    if !(8..=20).contains(&text.len()) {
        return false;
    }
    let parts = Vec::from_iter(words_and_numbers(text));
    let [a, b, c] = parts[..] else { return false };
    let is_year = |it: &str| it.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
    let is_day = |it: &str| it.len() <= 2 && it.parse().is_ok_and(|day: u8| (1..32).contains(&day));
    let is_month = |it: &str| it.get(..3).is_some_and(|start| is_among(start, MONTHS));
    let is_joined_by = |sign| text.split(sign).eq(parts.iter().copied());
    // With points, a shorter one may be a row with gaps or blanks.
    let is_joined = is_joined_by('-') || is_joined_by('/') || is_joined_by('.') && text.len() == 10;
    let fits = |year, day, month| {
        is_year(year) && is_day(day) && (is_month(month) || is_day(month) && is_joined)
    };
    fits(a, c, b) || fits(c, a, b) || fits(c, b, a)
}
