//! Pieces of English, for the sentences of all puzzles.

/// "a", "a and b", "a, b and c".
pub fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let items: Vec<_> = items.collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// With its first word capitalised, unless that is a cell's name or a symbol.
pub fn capitalised(sentence: &str) -> String {
    let word = sentence.split([' ', ',']).next().unwrap_or_default();
    let is_word = word.bytes().all(|byte| byte.is_ascii_lowercase())
        && (word.len() > 1 || sentence.starts_with("a cell"));
    let (first, rest) = sentence.split_at(usize::from(is_word));
    first.to_uppercase() + rest
}
