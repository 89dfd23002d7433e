//! The strokes that tables and frames are drawn with.

use memchr::memchr;

/// A vertical stroke.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '｜' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

#[inline]
pub fn has_bar(text: &str) -> bool {
    if text.is_ascii() { memchr(b'|', text.as_bytes()).is_some() } else { text.contains(is_bar) }
}

/// A horizontal stroke, a corner or a crossing.
pub fn is_stroke(c: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c);
    matches!(c, '+' | '-' | '=' | '−' | '\u{2010}'..='\u{2015}') || is_box_drawing
}

/// Whether a line is a border: nothing but strokes, of which some touch. Single strokes between
/// spaces or bars may be cells.
pub fn is_border(text: &str) -> bool {
    let is_drawn = |c: char| is_stroke(c) || is_bar(c) || c.is_whitespace() || ".:'".contains(c);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.chars().all(is_drawn) && pairs.any(|(a, b)| is_stroke(a) && is_stroke(b))
}

/// `text` without the bars at its two ends, where it has them.
pub fn inside_frame(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix(is_bar).unwrap_or(text);
    text.strip_suffix(is_bar).unwrap_or(text)
}
