//! One line of text, split into fields.

use memchr::{memchr, memchr3};

use super::drawing::{has_bar, inside_frame, is_bar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A tab, a semicolon or a comma. Two in a row enclose an empty field.
    Mark(u8),
    /// The bars of a table. Two in a row enclose an empty field.
    Bar,
    /// Any run of white space.
    Space,
}

/// The fields of a line, without the spaces and quotes around each.
///
/// A line splits at its tabs if it has any, else at semicolons, else at commas, else at spaces.
/// Separators never mix, so `1,004` between tabs stays one field.
#[derive(Clone)]
pub struct Fields<'a> {
    rest: Option<&'a str>,
    separator: Separator,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        if memchr3(b'\t', b';', b',', line.as_bytes()).is_none() {
            // A spreadsheet with one column may quote the whole line.
            let line = line.trim();
            let inner = unquote(line);
            let rest = if inner.contains(['"', '\'']) { line } else { inner };
            return Self { rest: Some(rest), separator: Separator::Space };
        }
        // Tabs that only indent or trail a row of spaced cells separate nothing.
        let inner = line.trim();
        let line = if inner.contains(' ') && !inner.contains('\t') { inner } else { line };
        let separates = |&mark: &u8| field_end(line, mark).is_some();
        let separator =
            b"\t;,".iter().copied().find(separates).map_or(Separator::Space, Separator::Mark);
        Self { rest: Some(line), separator }
    }

    /// As [`Self::new`], but a frame is taken off, and bars inside it outrank all other separators.
    pub fn of_table(line: &'a str) -> Self {
        if !has_bar(line) {
            return Self::new(line);
        }
        let inside = inside_frame(line);
        if has_bar(inside) {
            Self { rest: Some(inside), separator: Separator::Bar }
        } else {
            Self::new(inside)
        }
    }

    pub fn separator(&self) -> Separator {
        self.separator
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let field = match self.separator {
            Separator::Mark(mark) => {
                let end = field_end(rest, mark);
                self.rest = end.map(|end| &rest[end + 1..]);
                rest[..end.unwrap_or(rest.len())].trim()
            }
            Separator::Bar => {
                let split = rest.split_once(is_bar);
                self.rest = split.map(|(_, after)| after);
                let field = split.map_or(rest, |(field, _)| field).trim();
                let in_bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
                in_bold.filter(|inner| !inner.is_empty()).unwrap_or(field)
            }
            Separator::Space => {
                let rest = rest.trim_start();
                let (field, after) =
                    rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
                self.rest = Some(after);
                Some(field).filter(|field| !field.is_empty())?
            }
        };
        Some(unquote(field))
    }
}

/// Whether `number` is digits with commas between its thousands, such as `1,350`.
pub fn has_thousands(number: &str) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    number.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && is_digits(first)
            && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
    })
}

/// The offset of the first `mark` that is not inside the quotes that open `text`.
#[inline]
fn field_end(text: &str, mark: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let start = bytes.iter().position(|&b| b != b' ')?;
    let quoted = if bytes[start] == b'"' { memchr(b'"', &bytes[start + 1..]) } else { None };
    let from = quoted.map_or(start, |length| start + length + 2);
    bytes[from..].iter().position(|&b| b == mark).map(|offset| from + offset)
}

#[inline]
fn unquote(field: &str) -> &str {
    match field.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => field[1..field.len() - 1].trim(),
        _ => field,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_at_one_kind_of_separator() {
        for (line, expected) in [
            ("  4   3\u{a0}8 ", &["4", "3", "8"][..]),
            ("1,004\t2;3", &["1,004", "2;3"]),
            ("1,5; 2;", &["1,5", "2", ""]),
            (r#""1,004", " 2 ",'3'"#, &["1,004", "2", "3"]),
            (r#""a;b",2"#, &["a;b", "2"]),
            ("\t\t5\t", &["", "", "5", ""]),
            ("\t4 3 8\t", &["4", "3", "8"]),
            (r#""4" "3""#, &["4", "3"]),
            (r#""4 3""#, &["4", "3"]),
            (r#""4,3"#, &["\"4", "3"]),
        ] {
            assert_eq!(Fields::new(line).collect::<Vec<_>>(), expected, "{line}");
        }
    }
}
