//! A list as a program has it, or prints it, turned into JSON.
//!
//! ```text
//! board = [['5', '.'], [None, 3],]      array([[6., 7.],      [[6 7]      [6, 7]
//!                                              [1., 5.]])      [1 5]]     [1, 5]
//! ```
//!
//! Entries are separated by commas throughout, or by spaces throughout. A mix of the two is a lost
//! comma, and is never read.

use serde::de::IgnoredAny;

/// A batch of grids of rows of cells, each a list of pencil marks.
const MAX_DEPTH: usize = 4;

/// `None` unless `text` is one list, or one on each line, with nothing but a name before it.
pub fn list_as_json(text: &str) -> Option<String> {
    convert(text).map(|list| list.json)
}

/// Whether `text` is such a list, and shows that it was not meant as JSON.
pub fn is_list_of_another_language(text: &str) -> bool {
    convert(text).is_some_and(|list| list.is_foreign)
}

#[derive(Default)]
struct List {
    json: String,
    is_foreign: bool,
    /// Whether entries are separated by commas, once two have been seen.
    has_commas: Option<bool>,
}

fn convert(text: &str) -> Option<List> {
    let (mut list, mut rest) = (List::default(), after_name(skip_filler(text))?);
    rest = list.push_list(rest, 1)?;
    if next_line_list(rest).is_some() {
        list.json.insert(0, '[');
        while let Some(next) = next_line_list(rest) {
            list.json.push(',');
            rest = list.push_list(next, 2)?;
        }
        rest = rest.strip_prefix(',').unwrap_or(rest);
        list.json.push(']');
        list.is_foreign = true;
    }
    if let Some((_, after)) = rest.strip_prefix(", dtype=").and_then(|rest| rest.split_once(')')) {
        rest = after;
    }
    skip_filler(skip_filler(rest).trim_start_matches([')', ';', '.'])).is_empty().then_some(list)
}

/// The text from the list on the next line, where that follows the end of another.
fn next_line_list(text: &str) -> Option<&str> {
    let text = text.strip_prefix(',').unwrap_or(text).trim_start_matches(' ');
    Some(skip_filler(text)).filter(|next| text.starts_with(['\n', '\r']) && next.starts_with('['))
}

/// The text from the bracket that follows `board =`, `np.array(` or `The answer is`, if one is there.
fn after_name(text: &str) -> Option<&str> {
    if !text.starts_with(char::is_alphabetic) {
        return text.starts_with('[').then_some(text);
    }
    let bracket = text.bytes().take(200).position(|byte| b"[=(\n\r".contains(&byte));
    let (words, list) = text.split_at(bracket?);
    if list.starts_with("[[") && (words.ends_with(": ") || words.ends_with(" is ")) {
        return Some(list);
    }
    let head = text.bytes().take(200).position(|byte| matches!(byte, b'=' | b'(' | b'\n' | b'\r'));
    let value = head.and_then(|at| text[at..].strip_prefix('=')).map_or(text, str::trim_start);
    let argument = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let list = argument.strip_prefix('(').filter(|_| argument.len() < value.len()).unwrap_or(value);
    Some(list.trim_start()).filter(|list| list.starts_with(['[', '{', '(']))
}

/// Skips spaces, comments and the fences of Markdown.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if !["#", "//", "```"].iter().any(|start| text.starts_with(start)) {
            return text;
        }
        text = text.find(['\n', '\r']).map_or("", |end| &text[end..]);
    }
}

impl List {
    /// Converts the list that `text` starts with, and gives what follows it.
    fn push_list<'a>(&mut self, text: &'a str, depth: usize) -> Option<&'a str> {
        let close = match text.bytes().next()? {
            _ if depth > MAX_DEPTH => return None,
            b'[' => ']',
            b'(' => ')',
            _ => '}',
        };
        self.is_foreign |= close == ')';
        self.json.push('[');
        let mut rest = skip_filler(&text[1..]);
        while !rest.starts_with(close) {
            let is_list = rest.starts_with(['[', '(', '{']);
            let after =
                if is_list { self.push_list(rest, depth + 1) } else { self.push_value(rest) }?;
            let next = skip_filler(after);
            rest = next.strip_prefix(',').map_or(next, skip_filler);
            self.is_foreign |= rest.starts_with(close) && next.starts_with(',');
            if !rest.starts_with(close) {
                let has_comma = next.starts_with(',');
                (rest.len() < after.len()
                    && *self.has_commas.get_or_insert(has_comma) == has_comma)
                    .then_some(())?;
                self.is_foreign |= !has_comma;
                self.json.push(',');
            }
        }
        self.json.push(']');
        Some(&rest[1..])
    }

    fn push_value<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some(quote) = text.chars().next().filter(|c| matches!(c, '"' | '\'')) {
            let (inner, rest) = text[1..].split_once(quote)?;
            let is_plain = !inner.contains(|c: char| c.is_control() || c == '\\' || c == '"');
            self.is_foreign |= quote == '\'';
            self.json.extend(["\"", inner, "\""]);
            return is_plain.then_some(rest);
        }
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !".+-".contains(c))?;
        let (word, rest) = text.split_at(end);
        let value = if matches!(word, "None" | "nan") {
            "null"
        } else {
            word.strip_suffix('.').unwrap_or(word)
        };
        self.is_foreign |= matches!(word, "None" | "nan");
        self.json.push_str(value);
        serde_json::from_str::<IgnoredAny>(value).ok().map(|_| rest)
    }
}
