//! The labels on a table's rows and columns.
//!
//! ```text
//!     A B C          ,c1,c2,c3
//! 1   4 3 8        r1,4,3,8
//! 2   9 5 1        r2,9,5,1
//! ```
//!
//! A row's label looks like one more cell, so only the whole pattern tells: a header that counts
//! up, an empty corner, and rows whose first words count up.

use std::ops::Range;

use crate::read::drawing::{is_bar, is_border, is_stroke};
use crate::read::fault::{Cause, Result};
use crate::read::fields::{Fields, Separator};
use crate::read::line::TextLine;
use crate::read::outline::MAX_TITLES;
use crate::read::rows::{Row, Rows, rewrite_lines};
use crate::read::title::has_word;

/// Such as `B`, `2`, `r2` or `2:`.
#[derive(Clone, Copy, PartialEq)]
struct Label<'a> {
    prefix: &'a str,
    is_letter: bool,
    number: u32,
    suffix: &'a str,
}

impl<'a> Label<'a> {
    fn parse(word: &'a str) -> Option<Self> {
        let name = word.strip_suffix([':', ')', '.']).unwrap_or(word);
        let suffix = &word[name.len()..];
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = name.as_bytes() {
            let number = u32::from(letter.to_ascii_lowercase() - b'a') + 1;
            return Some(Self { prefix: "", is_letter: true, number, suffix });
        }
        let digits = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let number =
            digits.parse().ok().filter(|_| digits.len() < 8 && !digits.starts_with('+'))?;
        Some(Self { prefix: &name[..name.len() - digits.len()], is_letter: false, number, suffix })
    }

    fn is_plain_number(self) -> bool {
        !self.is_letter && self.prefix.is_empty()
    }

    /// Lettered rows often leave out I, which looks like 1.
    fn follows(self, last: Label) -> bool {
        let skips_i = self.is_letter && (last.number, self.number) == (8, 10);
        (self.prefix, self.is_letter, self.suffix) == (last.prefix, last.is_letter, last.suffix)
            && (self.number == last.number + 1 || skips_i)
    }
}

fn is_between_words(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;\"*".contains(c)
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_between_words).filter(|word| !word.is_empty())
}

/// A line that labels the columns.
#[derive(Clone, Copy)]
pub struct Header {
    pub columns: usize,
    /// Whether it could also be a row of numbers.
    pub is_numeric: bool,
    /// How many characters stand before its first label.
    corner: usize,
    /// Whether marks or bars show an empty cell there.
    pub has_empty_cell: bool,
}

impl Header {
    pub fn parse(text: &str) -> Option<Self> {
        // Labels may touch, above cells that do: `123 456 789`.
        let characters = words(text).flat_map(|word| word.split_inclusive(|_| true));
        let mut fields = Fields::of_table(text);
        let has_empty_cell = fields.next() == Some("");
        // A spreadsheet may pad a line with empty cells, but no column goes without a label.
        let mut after_labels = fields.clone().skip_while(|field| !field.is_empty());
        if after_labels.any(|field| !field.is_empty() || fields.separator() == Separator::Bar) {
            return None;
        }
        let (columns, is_numeric) =
            match counting_up(words(text)).or_else(|| counting_up(characters)) {
                Some((first, columns)) => (columns, first.is_plain_number()),
                // After an empty cell, the columns may have names.
                None if has_empty_cell && fields.clone().all(has_word) => (fields.count(), false),
                None => return None,
            };
        let corner = text.chars().take_while(|&c| is_between_words(c)).count();
        (columns > 1).then_some(Self { columns, is_numeric, corner, has_empty_cell })
    }
}

/// The first of at least two labels that count up, and their number.
fn counting_up<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<(Label<'a>, usize)> {
    let first = Label::parse(words.next()?).filter(|first| first.number <= 1 || first.is_letter)?;
    let step = |(last, count), word| {
        Some((Label::parse(word).filter(|next| next.follows(last))?, count + 1))
    };
    let (_, count) = words.try_fold((first, 1), step)?;
    (count > 1).then_some((first, count))
}

/// Where a row's first word stands, if it is the first cell and has others after it.
fn first_word(text: &str) -> Option<Range<usize>> {
    let is_padding = |c: char| c == ' ' || "\"*".contains(c);
    let inside = text.trim_start_matches(' ');
    let from_word = inside.strip_prefix(is_bar).unwrap_or(inside).trim_start_matches(is_padding);
    let start = text.len() - from_word.len();
    Some(start..start + from_word.find(is_between_words)?)
}

/// Writes a row without its label. Spaces take its place, so that lined-up text stays lined up.
fn push_unlabelled(text: &str, label: Range<usize>, out: &mut String) {
    let rest = text[label.end..].trim_start_matches(['"', '*']);
    match rest.trim_start_matches(' ').strip_prefix([',', ';', '\t']) {
        Some(cells) => out.push_str(cells),
        None => {
            let is_label_cell = rest.trim_start().starts_with(is_bar);
            let frame = if is_label_cell { "" } else { &text[..label.start] };
            out.push_str(frame);
            out.extend(text[frame.len()..label.end].chars().map(|_| ' '));
            out.push_str(rest);
        }
    }
}

fn is_mostly_strokes(text: &str) -> bool {
    2 * text.matches(is_stroke).count() > text.chars().count()
}

fn is_around_rows(line: &TextLine) -> bool {
    words(&line.text).all(|word| word.chars().all(|c| "-:".contains(c)))
        && !line.text.contains("- ")
        || line.is_comment()
        || is_border(&line.text)
}

/// Whether `header` has an empty corner above the label of `row`.
fn has_corner(header: Header, row: &str) -> bool {
    let Some(label) = first_word(row) else { return false };
    let cells = words(row).count();
    let may_be_first =
        |label: Label| label.number <= 1 || !header.is_numeric && label.is_plain_number();
    Label::parse(&row[label.clone()]).is_some_and(may_be_first)
        && (header.has_empty_cell
            || cells == header.columns + 1
            || header.corner >= row[..label.end].chars().count())
}

/// Takes the labels off a table that has them on its columns and on its rows.
pub fn without_labels(rows: Rows) -> Result<Option<String>> {
    let lines = rows
        .clone()
        .with_short_lines()
        .filter_map(|row| if let Ok(Row::Line(line)) = row { Some(line) } else { None });
    let is_above = |line: &TextLine| {
        (has_word(&line.text)
            || words(&line.text).nth(1).is_none()
            || is_mostly_strokes(&line.text))
            && Header::parse(&line.text).is_none()
    };
    // A file of one-line puzzles would otherwise pass for a thousand titles.
    let is_puzzle = |line: &TextLine| {
        line.text.bytes().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9')).nth(80).is_some()
    };
    let lines =
        lines.take(2 * MAX_TITLES).take_while(|line| line.text.len() < 1 << 16 && !is_puzzle(line));
    let lines = lines.filter(|line| !is_around_rows(line));
    let mut table = lines.skip_while(is_above).peekable();
    let Some(header) = table.next().and_then(|line| Header::parse(&line.text)) else {
        return Ok(None);
    };
    let is_labelled = table.peek().is_some_and(|row| has_corner(header, &row.text));
    // If every row has just the header's number of words, its first word is a cell.
    if !is_labelled
        || !header.has_empty_cell && table.all(|row| words(&row.text).count() == header.columns)
    {
        return Ok(None);
    }
    let (mut last, mut labelled) = (None::<String>, 0);
    rewrite_lines(rows, |line, out| {
        let text = &*line.text;
        let word = first_word(text);
        let label = word.clone().and_then(|word| Label::parse(&text[word]));
        let is_next = |label: Label| {
            last.as_deref().and_then(Label::parse).is_none_or(|last| label.follows(last))
        };
        if Header::parse(text)
            .is_some_and(|other| (other.columns, other.corner) == (header.columns, header.corner))
        {
            last = None;
            // As a comment, a header with words must still pass as decoration.
            out.extend(if has_word(text) { ["# ", text] } else { ["#", ""] });
        } else if let Some(word) = word.filter(|_| label.is_some_and(is_next)) {
            (last, labelled) = (Some(text[word.clone()].to_owned()), labelled + 1);
            push_unlabelled(text, word, out);
        } else if is_around_rows(line) || label.is_none() && (labelled == 0 || has_word(text)) {
            out.push_str(text);
        } else if header.is_numeric && labelled < 3 {
            return Ok(false);
        } else {
            return Err(line.place.fault(Cause::LabelOutOfOrder));
        }
        Ok(true)
    })
}

/// Whether a line may be a header with a corner: a damaged one too, or one with a word there.
pub fn resembles_header(text: &str) -> bool {
    let after_corner =
        text.trim_start_matches(is_between_words).trim_start_matches(|c| !is_between_words(c));
    let is_terse = !has_word(text) && words(text).nth(1).is_some();
    match Header::parse(text) {
        Some(header) => header.has_empty_cell,
        None => {
            is_terse
                || 2 * words(text).filter_map(Label::parse).count() >= words(text).count().max(3)
                || Fields::of_table(text).next() == Some("") && words(text).nth(1).is_some()
                || Header::parse(after_corner).is_some()
        }
    }
}

/// Takes off labels that only the rows have. They could as well be cells, so this is for a text
/// that cannot be read with them.
pub fn without_row_labels(rows: Rows) -> Result<Option<String>> {
    let (mut last, mut labelled, mut above) = (None::<String>, 0, 0);
    let rewritten = rewrite_lines(rows, |line, out| {
        let text = &*line.text;
        let is_next = |label: Label| match last.as_deref().and_then(Label::parse) {
            Some(last) => label.follows(last),
            None => label.number <= 1 && Header::parse(text).is_none(),
        };
        if let Some(word) =
            first_word(text).filter(|word| Label::parse(&text[word.clone()]).is_some_and(is_next))
        {
            (last, labelled) = (Some(text[word.clone()].to_owned()), labelled + 1);
            push_unlabelled(text, word, out);
            return Ok(true);
        }
        out.push_str(text);
        above += usize::from(labelled == 0);
        let is_title = labelled == 0
            && (has_word(text) || Header::parse(text).is_some_and(|it| !it.is_numeric));
        Ok(above <= MAX_TITLES && (is_title || is_around_rows(line)))
    });
    Ok(rewritten?.filter(|_| labelled > 2))
}

/// Takes off the bullets of a list of rows. They could be blanks, so this too is for a text that cannot be
/// read with them.
pub fn without_bullets(rows: Rows) -> Result<Option<String>> {
    let (mut bullets, mut others) = (0, 0);
    let rewritten = rewrite_lines(rows, |line, out| {
        let row = line
            .text
            .trim_start()
            .strip_prefix(['-', '*', '•'])
            .and_then(|it| it.strip_prefix(' '));
        (bullets, others) =
            (bullets + usize::from(row.is_some()), others + usize::from(row.is_none()));
        out.push_str(row.unwrap_or(&line.text));
        Ok(others <= MAX_TITLES && (row.is_some() || has_word(&line.text) || is_around_rows(line)))
    });
    Ok(rewritten?.filter(|_| bullets > 2))
}
