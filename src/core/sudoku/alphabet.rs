//! What the characters in a sudoku's text stand for.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::grid::MAX_SIZE;
use super::read::is_bar;
use crate::core::error::{Error, Quote, Result};
use crate::core::number::narrow_digit;

const USUAL: &str = "123456789ABCDEFGHIJKLMNOP";
const BLANK_MARKS: &str = "0._?*-xX";

/// In the table of ASCII characters: neither a symbol nor a blank mark.
const OTHER: u8 = u8::MAX;

#[derive(Clone)]
pub struct Alphabet {
    symbols: Vec<char>,
    /// Each ASCII character's value at the largest size: 0 for a blank mark.
    ascii: [u8; 256],
    /// Whether the caller chose the symbols.
    pub is_chosen: bool,
}

impl Alphabet {
    pub fn new(chosen: Option<&str>) -> Result<Cow<'static, Self>> {
        static DEFAULT: LazyLock<Alphabet> = LazyLock::new(|| Alphabet::of(USUAL, false));
        let Some(chosen) = chosen else { return Ok(Cow::Borrowed(&DEFAULT)) };
        let alphabet = Self::of(chosen, true);
        check(&alphabet.symbols).map(|()| Cow::Owned(alphabet))
    }

    fn of(symbols: &str, is_chosen: bool) -> Self {
        let symbols: Vec<char> = symbols.chars().take(MAX_SIZE).map(narrow_digit).collect();
        let mut ascii = [OTHER; 256];
        for mark in BLANK_MARKS.bytes() {
            ascii[usize::from(mark)] = 0;
        }
        for (value, symbol) in (1..).zip(&symbols).filter(|(_, symbol)| symbol.is_ascii()) {
            ascii[symbol.to_ascii_lowercase() as usize] = value;
            ascii[symbol.to_ascii_uppercase() as usize] = value;
        }
        Self { symbols, ascii, is_chosen }
    }

    /// The symbols of a grid of this size.
    pub fn first(&self, size: usize) -> Result<&[char]> {
        self.symbols.get(..size).ok_or_else(|| {
            let count = self.symbols.len();
            Error::option(format_args!("symbols has {count} characters, and the size is {size}"))
        })
    }

    /// The value of `c`, or 0 if it marks a blank. Symbols outrank blank marks.
    #[inline]
    pub fn value(&self, c: char, size: usize) -> Option<u8> {
        if c.is_ascii() && usize::from(self.ascii[c as usize]) <= size {
            return Some(self.ascii[c as usize]);
        }
        let c = narrow_digit(c);
        let index = self.symbols.iter().take(size).position(|&symbol| same_letter(symbol, c));
        index.map(|index| index as u8 + 1).or(BLANK_MARKS.contains(c).then_some(0))
    }

    /// The values of a text that is nothing but ASCII symbols and blank marks.
    pub fn plain_values(&self, text: &str, size: usize) -> Option<Vec<u8>> {
        let values: Vec<u8> = text.bytes().map(|byte| self.ascii[usize::from(byte)]).collect();
        (usize::from(values.iter().fold(0, |most, &value| value.max(most))) <= size)
            .then_some(values)
    }

    /// Whether a number in text can mean its own value, since no digit has been given another.
    pub fn keeps_digits(&self, size: usize) -> bool {
        self.symbols.iter().copied().zip(USUAL.chars()).take(size.min(9)).all(|(a, b)| a == b)
    }
}

fn same_letter(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}

fn check(symbols: &[char]) -> Result<()> {
    for (index, &symbol) in symbols.iter().enumerate() {
        let why = if symbols[..index].iter().any(|&earlier| same_letter(earlier, symbol)) {
            "stands twice (letter case does not count)"
        } else if symbol.is_whitespace() || is_bar(symbol) || ",;:#\"'".contains(symbol) {
            "has another job in text, and cannot be a symbol"
        } else {
            continue;
        };
        return Err(Error::option(format_args!("symbols: {} {why}", Quote(&symbol.to_string()))));
    }
    Ok(())
}
