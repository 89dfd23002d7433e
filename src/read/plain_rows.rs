//! A quick check of the syntax of long JSON lists of integers, which are nearly all of a large request.
//!
//! Whether such a list is well formed depends on no more than three bytes in a row, so the compiler can
//! check a vector of them at a time. Each list that passes is cut out, and serde_json checks the little
//! that is left.

use memchr::{memchr2, memchr3};

use super::strings::string_end;

/// `text` with `0` in the place of each plain list of integers. It is valid JSON exactly if `text`
/// is. `None` if too little would be gained.
pub fn outline(text: &str) -> Option<String> {
    let (bytes, most) = (text.as_bytes(), text.len() / 8);
    let (mut outline, mut copied, mut at) = (String::new(), 0, 0);
    while let Some(offset) = memchr2(b'[', b'"', &bytes[at..]) {
        let start = at + offset;
        if bytes[start] == b'"' {
            at = string_end(bytes, start);
            continue;
        }
        at = start + 1 + memchr3(b'[', b']', b'"', &bytes[start + 1..])?;
        if outline.len() + (start - copied) > most {
            return None;
        } else if bytes[at] == b']' && is_plain(&bytes[start..=at]) {
            outline.push_str(&text[copied..start]);
            // The brackets stay, or the digit could join a number before it.
            outline.push_str("[0]");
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
    fn only_lists_outside_strings_are_cut_out() {
        let row = format!("[{}1]", "12,".repeat(200));
        let text = format!(r#"{{"a\"[1]": [{row}, [1.5], {row}]}}"#);
        assert_eq!(outline(&text).unwrap(), r#"{"a\"[1]": [[0], [1.5], [0]]}"#);
        assert_eq!(outline(&format!("\"{row}\"")), None);
    }
}
