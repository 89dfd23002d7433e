//! Questions as a worksheet has them: numbered, and perhaps with nothing after the `=`.
//!
//! ```text
//! 1. 7 + ___ = 12        7 + ___ = 12
//! b) 7 + 5 =             7 + 5 = ?
//! ```

use crate::read::fault::{Cause, Result};
use crate::read::line::clipped;
use crate::read::rows::{Rows, rewrite_lines};
use crate::read::title::has_word;

/// A worksheet shows what it is within so many bytes.
const SAMPLE: usize = 2 << 10;

/// The label that a line starts with, the mark after it, and the rest of the line.
fn label(line: &str) -> Option<(&str, char, &str)> {
    let (word, rest) = line.trim_start().split_once([' ', '\t'])?;
    let name = word.strip_suffix([')', '.', ':'])?;
    let mark = word.chars().next_back()?;
    let name = name.strip_prefix('(').filter(|_| mark == ')').unwrap_or(name);
    let is_letter = mark != ':' && matches!(name.as_bytes(), [b'a'..=b'z']);
    let number = name.strip_prefix('Q').unwrap_or(name);
    let is_number = (1..=5).contains(&number.len()) && number.bytes().all(|it| it.is_ascii_digit());
    (is_letter || is_number).then_some((number, mark, rest.trim_start()))
}

fn lacks_result(line: &str) -> bool {
    let left = line.trim_end().strip_suffix('=').map(|it| it.strip_suffix(' ').unwrap_or(it));
    left.is_some_and(|it| {
        it.ends_with(|c: char| c.is_ascii_digit()) && !it.contains(['=', '\t', ','])
    })
}

pub fn without_numbering(rows: Rows) -> Result<Option<String>> {
    let sample = || clipped(rows.text(), SAMPLE).split(['\n', '\r']);
    if !sample().any(|line| label(line).is_some() || lacks_result(line)) {
        return Ok(None);
    }
    // A colon also divides, so those labels must count up.
    let by_colon = sample().filter_map(label).filter(|it| it.1 == ':' && it.2.contains('='));
    let numbers = Vec::from_iter(by_colon.filter_map(|it| it.0.parse::<u32>().ok()));
    let do_count =
        numbers.len() > 1 && numbers.windows(2).all(|it| it[1] == it[0] + 1 || it[1] == 1);
    rewrite_lines(rows.clone(), |line, out| {
        let question = match label(&line.text) {
            // The rows of one board are labelled.
            Some((.., rest)) if !rest.contains('=') && !has_word(rest) => return Ok(false),
            Some((.., rest)) if !rest.contains('=') => &line.text,
            Some((_, mark, rest)) if mark != ':' || do_count => rest,
            Some(("1", ..)) => return Err(line.place.fault(Cause::LabelOrDivision)),
            _ => &line.text,
        };
        out.extend(if lacks_result(question) {
            [question.trim_end(), " ?"]
        } else {
            [question, ""]
        });
        Ok(true)
    })
}
