//! What the characters in a sudoku's text stand for.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::core::base::number::{Exact, narrow_digit};
use crate::core::sudoku::{Digit, MAX_SIZE};
use crate::read::drawing::is_bar;
use crate::read::fault::Cause;

const USUAL: &str = "123456789ABCDEFGHIJKLMNOP";
const BLANK_MARKS: &str = "0._?*-xX·•□■";

/// In the table of ASCII characters: neither a symbol nor a blank mark.
const OTHER: u8 = u8::MAX;

#[derive(Clone)]
pub struct Alphabet {
    symbols: Vec<char>,
    /// Each ASCII character's value at the largest size: 0 for a blank mark.
    ascii: Box<[u8; 256]>,
    /// Whether the caller chose the symbols.
    pub is_chosen: bool,
}

impl Alphabet {
    pub fn new(chosen: Option<&str>) -> Result<Cow<'static, Self>, Cause> {
        static DEFAULT: LazyLock<Alphabet> = LazyLock::new(|| Alphabet::of(USUAL, false));
        let Some(chosen) = chosen else { return Ok(Cow::Borrowed(&DEFAULT)) };
        let alphabet = Self::of(chosen, true);
        check(&alphabet.symbols).map(|()| Cow::Owned(alphabet))
    }

    fn of(symbols: &str, is_chosen: bool) -> Self {
        let symbols: Vec<char> = symbols.chars().take(MAX_SIZE).map(narrow_digit).collect();
        let mut ascii = Box::new([OTHER; 256]);
        for mark in BLANK_MARKS.bytes().filter(u8::is_ascii) {
            ascii[usize::from(mark)] = 0;
        }
        for (value, symbol) in (1..).zip(&symbols).filter(|(_, symbol)| symbol.is_ascii()) {
            ascii[symbol.to_ascii_lowercase() as usize] = value;
            ascii[symbol.to_ascii_uppercase() as usize] = value;
        }
        Self { symbols, ascii, is_chosen }
    }

    /// The symbols of a grid of this size.
    pub fn first(&self, size: usize) -> Result<&[char], Cause> {
        self.symbols.get(..size).ok_or(Cause::TooFewSymbols { symbols: self.symbols.len(), size })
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

    /// The value of a cell that is empty or holds one character.
    #[inline]
    pub fn value_of_cell(&self, text: &str, size: usize) -> Option<u8> {
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Some(0),
            (Some(c), None) => self.value(c, size),
            // SudoCue's .sdx marks a digit that the player has placed.
            (Some('u'), Some(c @ '1'..='9')) if text.len() == 2 && !self.is_chosen => {
                self.value(c, size)
            }
            _ => None,
        }
    }

    /// Whether `text` is a symbol, a blank or a number.
    pub fn is_cell(&self, text: &str, size: usize) -> bool {
        self.value_of_cell(text, size).is_some() || Exact::parse_decimal(text).is_ok()
    }

    /// The value of each byte at the largest size. One that is no symbol or blank mark is past it.
    pub fn ascii_values(&self, text: &str) -> Vec<u8> {
        text.bytes().map(|byte| self.ascii[usize::from(byte)]).collect()
    }

    /// Whether `0` in a text of one character a cell may be a blank as well as a hex digit.
    pub fn is_zero_ambiguous(&self, size: usize) -> bool {
        size > 9 && !self.is_chosen
    }

    /// The symbol of a digit that a grid read with this alphabet can hold.
    pub fn symbol(&self, digit: Digit) -> char {
        self.symbols[digit.index()]
    }

    /// A dot, or another blank mark if the dot is a symbol.
    pub fn blank(&self, size: usize) -> char {
        let mut marks = std::iter::once('.').chain(BLANK_MARKS.chars());
        marks.find(|&mark| self.value(mark, size) == Some(0)).unwrap_or(' ')
    }

    /// Whether a number in text can mean its own value, since no digit has been given another.
    pub fn keeps_digits(&self, size: usize) -> bool {
        self.symbols.iter().copied().zip(USUAL.chars()).take(size.min(9)).all(|(a, b)| a == b)
    }
}

fn same_letter(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}

fn check(symbols: &[char]) -> Result<(), Cause> {
    for (index, &symbol) in symbols.iter().enumerate() {
        if symbols[..index].iter().any(|&earlier| same_letter(earlier, symbol)) {
            return Err(Cause::RepeatedSymbol(symbol));
        } else if symbol.is_whitespace() || is_bar(symbol) || "…,;:#\"'".contains(symbol) {
            return Err(Cause::ReservedSymbol(symbol));
        }
    }
    Ok(())
}
