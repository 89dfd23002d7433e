//! A line that states a size or a count: `9`, `3 4`, `3x4` or `order = 4`.

use super::layout::{LineKind, RowKind};
use crate::read::line::TextLine;

const LABELS: [&str; 3] = ["size", "order", "n"];
const TIMES: [char; 3] = ['x', 'X', '×'];

/// No line with more bytes is looked at, beside the empty cells that a spreadsheet pads it with.
const MOST_BYTES: usize = 24;

/// Its one or two numbers, and whether a label or a sign shows that they are no cells.
pub fn stated_size(line: &TextLine) -> Option<(usize, Option<usize>, bool)> {
    let text = line.text.trim_matches([' ', '\t', ',', ';', '|', '"']);
    let text = Some(text).filter(|text| text.len() <= MOST_BYTES)?;
    let is_label = |label: &str| LABELS.iter().any(|it| it.eq_ignore_ascii_case(label.trim()));
    let value = text.split_once([':', '=']).filter(|(label, _)| is_label(label)).map(|it| it.1);
    let parts =
        value.unwrap_or(text).split([' ', '\t', ',', ';', '|', '"']).flat_map(|it| it.split(TIMES));
    let mut numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let (first, second) = (numbers.next()??, numbers.next().map_or(Some(None), |it| it.map(Some))?);
    let has_sign =
        second.is_some() && text.trim_matches(TIMES) == text && text.matches(TIMES).count() == 1;
    let is_marked = value.is_some() || has_sign;
    (numbers.next().is_none() && (is_marked || !text.contains(TIMES)))
        .then_some((first, second, is_marked))
}

/// The kind of a line that has the shape of a size. The lines around it settle one that is only numbers.
pub fn size_kind(line: &TextLine) -> Option<LineKind> {
    let (.., is_marked) = stated_size(line)?;
    Some(if is_marked { LineKind::Size } else { LineKind::Row(RowKind::Short) })
}
