//! One line of text.

use std::borrow::Cow;

use super::fault::CellFault;
use super::fields::{Fields, Separator};
use super::place::Place;

/// One line of the text form.
#[derive(Clone, Debug)]
pub struct TextLine<'a> {
    pub text: Cow<'a, str>,
    pub place: Place,
}

impl TextLine<'_> {
    pub fn fields(&self) -> Fields<'_> {
        Fields::new(&self.text)
    }

    /// Its fields, where every bar stands between two cells. In a sudoku, bars may frame boxes.
    pub fn cells(&self) -> Fields<'_> {
        Fields::of_table(&self.text)
    }

    /// Nothing but spaces. A tab makes it a row of empty cells instead.
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(|c| c != '\t' && c.is_whitespace())
    }

    /// The commonest kind of padding, which is quick to tell.
    pub fn is_separators(&self) -> bool {
        let only = |mark: u8| self.text.bytes().all(|byte| byte == mark || byte == b' ');
        self.text
            .trim_start()
            .bytes()
            .next()
            .is_none_or(|first| b",;|".contains(&first) && only(first))
    }

    /// Nothing but empty cells.
    pub fn is_padding(&self) -> bool {
        self.is_separators() || self.cells().all(str::is_empty)
    }

    /// `why` a `field` of this line is no cell, or the better reason that a decimal comma has cut the line there.
    pub fn refined(&self, field: &str, why: CellFault) -> CellFault {
        let is_in_number =
            |it: &[u8]| it[0].is_ascii_digit() && it[1] == b',' && it[2].is_ascii_digit();
        let is_cut = self.cells().separator() == Separator::Mark(b',') && field.contains(' ');
        if is_cut && self.text.as_bytes().windows(3).any(is_in_number) {
            CellFault::CommaInNumber
        } else {
            why
        }
    }

    /// The separator that a CSV file names for a spreadsheet, in a line such as `sep=;`.
    pub fn named_separator(&self) -> Option<u8> {
        let mark = self.text.trim_matches('"').strip_prefix("sep=")?;
        mark.bytes().next().filter(|first| {
            b",;\t|".contains(first) && mark.bytes().skip(1).all(|it| b",;".contains(&it))
        })
    }

    /// A `#` line, a `sep=` line, or the fence around a block of Markdown. A row whose first cell a
    /// spreadsheet wrote as `#N/A` or `###` is damaged, not a comment.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim();
        if text == "#" || text.starts_with("# ") && !text.contains('\t') {
            return true;
        } else if !text.starts_with('#') {
            let is_language = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_lowercase());
            return text.strip_prefix("```").is_some_and(is_language)
                || self.named_separator().is_some();
        }
        let mut fields = self.fields();
        let has_marks = fields.separator() != Separator::Space;
        let first = fields.next().unwrap_or_default();
        let is_overflow = has_marks && first.len() > 1 && first.bytes().all(|b| b == b'#');
        !is_overflow && !is_spreadsheet_error(first)
    }
}

/// What a spreadsheet writes in place of a value that it could not compute.
pub fn is_spreadsheet_error(field: &str) -> bool {
    const ERRORS: [&str; 9] =
        ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!", "SPILL!", "ERROR!"];
    field.strip_prefix('#').is_some_and(|name| ERRORS.iter().any(|e| e.eq_ignore_ascii_case(name)))
}

/// The first `most` bytes of `text`, or fewer where that would cut a character.
pub fn clipped(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
