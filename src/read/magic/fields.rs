//! What one field of a square may be, and the line above it that states its sum.

use crate::core::base::number::{Exact, NumberError};
use crate::read::rule_words::is_among;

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

/// The number at the end of `Magic sum = 36` or `Each line adds up to 36.`, and the words before it.
pub fn stated_sum(line: &str) -> Option<(Exact, &str)> {
    const ENDINGS: &str = "magic sum,magic constant,magic number,magic total,add up to,adds up to,\
        adding up to,add to,adds to,sum is,sum of,sum to,sums to,constant is,total is,total of";
    let is_padding = |c: char| c.is_whitespace() || ",;|\"*()#".contains(c);
    let text =
        Some(line.trim_matches(is_padding)).filter(|it| it.len() < 200)?.trim_end_matches('.');
    let (before, value) = text.rsplit_once(|c: char| is_padding(c) || ":=".contains(c))?;
    let words = before.trim_end_matches(|c: char| is_padding(c) || ":=".contains(c));
    let (lower, has_sign) = (words.to_lowercase(), text[words.len()..].contains([':', '=']));
    let is_sum = ENDINGS.split(',').any(|ending| lower.ends_with(ending))
        || has_sign && is_among(lower.rsplit([' ', '(']).next()?, "sum total constant s");
    Some((Exact::parse_fraction(value).ok().filter(|_| is_sum)?, words))
}
