//! What one field of a square may be, and the line above it that states its sum.

use std::borrow::Cow;

use crate::core::base::number::{Exact, NumberError};
use crate::read::fields::has_thousands;
use crate::read::line::TextLine;
use crate::read::rule_words::{is_among, words_and_numbers};

/// Whether `field` stands for a number that is not known. An empty one may also be a margin.
pub fn is_blank_mark(field: &str) -> bool {
    matches!(field, "?" | "？" | "." | "□" | "☐")
        || field.eq_ignore_ascii_case("null")
        || !field.is_empty() && field.bytes().all(|byte| byte == b'_')
}

/// The letter, if `field` is one that stands for an unknown. Those that look like digits are slips.
pub fn unknown(field: &str) -> Option<char> {
    field.parse().ok().filter(|c: &char| c.is_ascii_alphabetic() && !"oOlI".contains(*c))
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

/// The line without the commas in `8,000 ? 6,000`, where spaces separate its cells.
pub fn without_thousands<'l, 'a>(line: &'l TextLine<'a>) -> Cow<'l, TextLine<'a>> {
    let is_whole =
        |it: &str| !it.contains([',', '\t', ';', '|']) || has_thousands(it.trim_start_matches('-'));
    let text = line.text.trim();
    if !text.contains(',') || !text.contains(' ') || !text.split(' ').all(is_whole) {
        return Cow::Borrowed(line);
    }
    Cow::Owned(TextLine { text: text.replace(',', "").into(), place: line.place })
}

/// The number at the end of `Magic sum = 36` or `Each line makes 36.` Every word must be known, since any
/// other may change the sense: "The corners add up to 36".
pub fn stated_sum(line: &str) -> Option<Exact> {
    const SUMS: &str =
        "sum sums total totals constant add adds adding make makes come comes equal equals";
    const LINKS: &str = "is be of to up";
    const NUMBERED: &str = "square puzzle problem exercise question order x";
    const OTHERS: &str = "the a its this each every all and row rows column columns line lines diagonal \
        diagonals must should magic with has have where so that complete note hint easy medium hard";
    let is_padding = |c: char| c.is_whitespace() || ",;|\"*()#".contains(c);
    let text =
        Some(line.trim_matches(is_padding)).filter(|it| it.len() < 200)?.trim_end_matches('.');
    let start = text.trim_end_matches(|c: char| c.is_ascii_digit() || "-−./,".contains(c));
    let value = text[start.len()..].trim_start_matches(',');
    let value = if has_thousands(value) { value.replace(',', "") } else { value.to_owned() };
    let lower = start.to_lowercase().replace("magic number", "magic sum").replace("numbers in", "");
    let words = Vec::from_iter(words_and_numbers(&lower));
    let is_known = |at: usize| {
        let is_numbering =
            at > 0 && is_among(words[at - 1], NUMBERED) || words.get(at + 1) == Some(&"x");
        [SUMS, LINKS, NUMBERED, OTHERS].iter().any(|known| is_among(words[at], known))
            || is_numbering && words[at].starts_with(char::is_numeric)
    };
    let (last, has_sign) =
        (words.iter().rfind(|it| !is_among(it, LINKS))?, start.contains([':', '=']));
    // "Sum 2" may be a title.
    let is_sum =
        is_among(last, SUMS) && (has_sign || words != ["sum"]) && (0..words.len()).all(is_known)
            || has_sign && words == ["s"];
    Exact::parse_fraction(&value).ok().filter(|_| is_sum)
}

/// Whether the line is like `Magic square (21)`, whose number may be its sum, or only count the squares.
pub fn may_state_sum(line: &str) -> bool {
    let parts = line.trim_end().strip_suffix(')').and_then(|it| it.rsplit_once('('));
    parts.is_some_and(|(title, number)| {
        number.parse::<u16>().is_ok_and(|it| it < 1900)
            && title.trim_end().to_lowercase().ends_with("magic square")
    })
}
