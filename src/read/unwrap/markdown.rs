//! The header of a table.
//!
//! Markdown has no table without one. So people leave it empty, fill it with labels, or put their
//! first row in it.

use super::labels::Header;
use crate::read::drawing::{has_bar, inside_frame, is_bar, is_border, is_stroke};
use crate::read::fault::{Cause, Result};
use crate::read::rows::{Row, Rows, rewrite_lines};

/// The line under a header, such as `|---|:-:|`.
fn is_rule(text: &str) -> bool {
    let is_dashes = |cell: &str| {
        let dashes = cell.trim().trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    has_bar(text) && inside_frame(text).split(is_bar).all(is_dashes)
}

/// Turns each header that is no row into a comment, and the rule under it into a plain border.
pub fn without_header(rows: Rows) -> Result<Option<String>> {
    if !has_bar(rows.text()) || !rows.text().contains(is_stroke) {
        return Ok(None);
    }
    let mut below = rows.clone();
    let (mut lines_of_table, mut is_changed) = (0, false);
    let rewritten = rewrite_lines(rows, |line, out| {
        below.next();
        let text = &*line.text;
        let is_in_table = |text: &str| has_bar(text) || is_border(text);
        lines_of_table = if is_in_table(text) || text == "#" { lines_of_table + 1 } else { 0 };
        let mut table = below.clone().map_while(|row| match row {
            Ok(Row::Line(line)) => Some(line.text).filter(|text| is_in_table(text)),
            _ => None,
        });
        let is_header = lines_of_table == 1
            && table.next().is_some_and(|next| is_rule(&next) || is_border(&next));
        let rewritten = if lines_of_table == 2 && is_rule(text) {
            "|---|"
        } else if !is_header {
            text
        } else if text.chars().all(|c| c.is_whitespace() || is_bar(c)) {
            "#"
        } else {
            let rows = table.filter(|text| !is_border(text)).count();
            match Header::parse(text) {
                Some(header)
                    if header.has_empty_cell || header.is_numeric && header.columns == rows + 1 =>
                {
                    text
                }
                Some(header) if !header.is_numeric || header.columns == rows => "#",
                Some(_) => return Err(line.place.fault(Cause::LabelsOrRow)),
                None => text,
            }
        };
        is_changed |= rewritten != text;
        out.push_str(rewritten);
        Ok(true)
    });
    Ok(rewritten?.filter(|_| is_changed))
}
