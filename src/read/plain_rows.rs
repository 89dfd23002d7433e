//! A quick check of the syntax of JSON lists of integers, which are nearly all of most requests.
//!
//! Whether a long list is well formed depends on no more than three bytes in a row, so the compiler can
//! check a vector of them at a time. A small square of digits has each byte at a place that follows from its side. Each
//! list that passes is cut out, and serde_json checks the little that is left.

use memchr::{memchr2, memchr3};

use super::strings::string_end;

/// A square of up to nine rows of numbers with one digit, as JSON libraries write it: `[[1,2],[3,4]]`, or the same with
/// a space after each comma.
pub struct DigitTable<'a> {
    /// With its brackets.
    pub text: &'a [u8],
    pub side: usize,
    /// The bytes from one digit of a row to the next.
    step: usize,
}

impl<'a> DigitTable<'a> {
    #[inline]
    pub fn at_start(text: &'a [u8]) -> Option<Self> {
        match text {
            [b'[', b'[', _, b',', b' ', ..] => Self::with_step::<3>(text),
            [b'[', b'[', _, b',', ..] => Self::with_step::<2>(text),
            _ => None,
        }
    }

    fn with_step<const STEP: usize>(text: &'a [u8]) -> Option<Self> {
        let side = (2..=9).find(|side| text.get(3 + STEP * (side - 1)) == Some(&b']'))?;
        let (row, comma) = (STEP * side + 2, &b", "[..STEP - 1]);
        let text = text.get(..side * row + 3 - STEP)?;
        // With its digits as zeros, each row is like the first.
        let shape = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        let repeats = |bytes: &[u8], period: usize| {
            bytes
                .iter()
                .zip(&bytes[period..])
                .fold(true, |all, (&a, &b)| all & (shape(a) == shape(b)))
        };
        let is_table = text[2].is_ascii_digit()
            && repeats(&text[2..row + 1 - STEP], STEP)
            && text[row + 2 - STEP..=row] == *comma
            && repeats(&text[1..text.len() - 1], row)
            && text[text.len() - 1] == b']';
        is_table.then_some(Self { text, side, step: STEP })
    }

    /// In reading order.
    pub fn digits(&self) -> Vec<u8> {
        let mut digits = vec![0; self.side * self.side];
        let rows = self.text[2..].chunks(self.step * self.side + 2);
        for (digits, row) in digits.chunks_exact_mut(self.side).zip(rows) {
            digits
                .iter_mut()
                .enumerate()
                .for_each(|(at, digit)| *digit = row[self.step * at] - b'0');
        }
        digits
    }
}

/// A text of fewer bytes has no single list that is worth cutting out.
const LONG_TEXT: usize = 16 << 10;

/// `text` with a short list in the place of each plain one. It is valid JSON exactly if `text`
/// is. `None` if too little would be gained.
pub fn outline(text: &str) -> Option<String> {
    let (bytes, is_long) = (text.as_bytes(), text.len() >= LONG_TEXT);
    let most = if is_long { text.len() / 8 } else { text.len() / 2 };
    let (mut outline, mut copied, mut at) = (String::with_capacity(32), 0, 0);
    while let Some(offset) = memchr2(b'[', b'"', &bytes[at..]) {
        let start = at + offset;
        if bytes[start] == b'"' {
            at = string_end(bytes, start);
            continue;
        }
        let table = DigitTable::at_start(&bytes[start..]);
        at = match &table {
            Some(table) => start + table.text.len() - 1,
            None if is_long => start + 1 + memchr3(b'[', b']', b'"', &bytes[start + 1..])?,
            None => return None,
        };
        if outline.len() + (start - copied) > most {
            return None;
        } else if table.is_some() || bytes[at] == b']' && is_plain(&bytes[start..=at]) {
            outline.push_str(&text[copied..start]);
            // The brackets stay, or the digit could join a number before it, and the depth would be less.
            outline.push_str(if table.is_some() { "[[]]" } else { "[0]" });
            copied = at + 1;
        }
    }
    (outline.len() + (text.len() - copied) <= most).then(|| outline + &text[copied..])
}

/// Whether a `list`, with its brackets, holds integers with a comma and at most a space between them.
fn is_plain(list: &[u8]) -> bool {
    let is_digit = |byte: u8| byte.wrapping_sub(b'0') < 10;
    let fits = |before: u8, byte: u8, after: u8| {
        let is_leading_zero = (byte == b'0') & !is_digit(before) & is_digit(after);
        is_digit(byte) & !is_leading_zero
            | (byte == b',') & is_digit(before)
            | (byte == b' ') & (before == b',')
            | (byte == b'-') & !is_digit(before) & (before != b'-')
    };
    let windows = list.iter().zip(&list[1..]).zip(&list[2..]);
    is_digit(list[list.len() - 2]) & windows.fold(true, |all, ((&a, &b), &c)| all & fits(a, b, c))
}

#[cfg(test)]
mod tests {
    use serde::de::IgnoredAny;

    use super::*;

    #[test]
    fn every_short_list_that_passes_is_json() {
        let (alphabet, mut passed) = (b"01,- .", 0);
        for length in 0..=7 {
            for number in 0..6_usize.pow(length) {
                let inside = (0..length).map(|place| alphabet[number / 6_usize.pow(place) % 6]);
                let list = Vec::from_iter([b'['].into_iter().chain(inside).chain([b']']));
                if is_plain(&list) {
                    assert!(serde_json::from_slice::<IgnoredAny>(&list).is_ok(), "{list:?}");
                    passed += 1;
                }
            }
        }
        assert!(passed > 500 && is_plain(b"[0, -10,7]"));
    }

    #[test]
    fn a_table_with_any_byte_changed_is_json_with_those_digits_or_is_no_table() {
        for (side, comma) in (2..=9).flat_map(|side| [(side, ","), (side, ", ")]) {
            let row = format!("[{}]", vec!["7"; side].join(comma));
            let whole = format!("[{}]", vec![row; side].join(comma)).into_bytes();
            assert_eq!(DigitTable::at_start(&whole).unwrap().text, whole);
            for (at, byte) in (0..whole.len()).flat_map(|at| b"0[], .\"-".map(|byte| (at, byte))) {
                let mut text = whole.clone();
                text[at] = byte;
                if let Some(table) = DigitTable::at_start(&text) {
                    let rows: Vec<Vec<u8>> = serde_json::from_slice(table.text).unwrap();
                    assert_eq!((rows.concat(), rows.len()), (table.digits(), table.side));
                }
                assert!(DigitTable::at_start(&whole[..at]).is_none());
            }
        }
    }

    #[test]
    fn only_lists_outside_strings_are_cut_out() {
        let row = format!("[{}1]", "12,".repeat(LONG_TEXT));
        let text = format!(r#"{{"a\"[1]": [{row}, [1.5], {row}]}}"#);
        assert_eq!(outline(&text).unwrap(), r#"{"a\"[1]": [[0], [1.5], [0]]}"#);
        assert_eq!(outline(&format!("\"{row}\"")), None);
    }
}
