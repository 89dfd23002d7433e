//! Breaking text into lines.

/// Chinese and Japanese start no line with these.
const CLOSING: &str = "、。，．：；！？）」』】》〉”’・ーっゃゅょァィゥェォッャュョ々";
const OPENING: &str = "（「『【《〈“‘";

fn is_ideographic(character: char) -> bool {
    character >= '\u{2e80}'
}

/// Lines are broken at spaces and beside ideographs. A word that is wider than a line is broken anywhere.
/// `measure` gives the width of a text as a part of that of a line.
pub fn wrap(text: &str, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let (mut lines, mut start, mut last_break, mut filled) = (Vec::new(), 0, 0, 0.0);
    let mut before = ' ';
    for (at, character) in text.char_indices() {
        let is_bound = CLOSING.contains(character) || OPENING.contains(before);
        if before == ' ' || (is_ideographic(before) || is_ideographic(character)) && !is_bound {
            last_break = at;
        }
        let end = at + character.len_utf8();
        filled += measure(&text[at..end]);
        if filled > 1.0 && character != ' ' && at > start {
            let cut = if last_break > start { last_break } else { at };
            lines.push(text[start..cut].trim_end());
            (start, filled) = (cut, measure(&text[cut..end]));
        }
        before = character;
    }
    lines.push(&text[start..]);
    lines
}
