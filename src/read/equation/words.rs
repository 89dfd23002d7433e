//! Letters and pictures.

use unicode_segmentation::UnicodeSegmentation;

use crate::core::base::number::{MAX_CHARACTERS, narrow_digit};
use crate::core::equation::Symbol;

/// A family of people is the longest picture, at 35 bytes.
const MAX_LETTER_BYTES: usize = 48;

/// The symbols that `text` starts with, and their length in bytes. It stops one past the limit on
/// a number's digits. `is_sign` tells the pictures that have another job.
pub fn leading_symbols(text: &str, is_sign: impl Fn(char) -> bool) -> (Vec<Symbol>, usize) {
    let mut length = 0;
    let symbol = |grapheme: &str| {
        let first = grapheme.chars().next()?;
        let symbol = match narrow_digit(first).to_digit(10) {
            Some(digit) if grapheme.len() == first.len_utf8() => Symbol::Digit(digit as u8),
            _ if grapheme.len() > MAX_LETTER_BYTES => return None,
            _ if first.is_alphabetic() || is_picture(first) && !is_sign(first) => {
                Symbol::Letter(grapheme.into())
            }
            _ => return None,
        };
        length += grapheme.len();
        Some(symbol)
    };
    let symbols = text.graphemes(true).map_while(symbol).take(MAX_CHARACTERS + 1).collect();
    (symbols, length)
}

/// Unicode's blocks of shapes and emoji. Its mathematical signs are not among them.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{231a}'..='\u{23ff}' | '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}
