//! A text of several boards or squares, cut into one piece for each.
//!
//! Empty lines, comments and titles stand between grids. A piece keeps the titles above it, so that
//! its reader has the last word on whether they were titles or damaged rows.

use super::fault::{Cause, Result};
use super::line::TextLine;
use super::place::Place;
use super::reader::MAX_GRIDS;
use super::rows::{Row, Rows};
use super::source::Source;
use super::title::{check_titles, has_word, is_title};

/// A comment counts as so many empty lines.
pub const GAP_OF_COMMENT: usize = 1000;

/// The text of one grid.
pub struct Block<'a> {
    text: &'a str,
    place: Place,
}

impl Block<'_> {
    pub fn source(&self) -> Source<'_> {
        Source::of_text(self.text, self.place)
    }
}

/// What a line is to the grid before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    NextRow,
    FirstRow,
    /// A title or a size, which belongs to the next grid.
    Heading,
    /// As an empty line.
    Spacing,
}

/// A puzzle's knowledge of where its grids end.
pub trait Parting {
    /// Sees every line but comments and empty ones. `gap` counts those, and other spacing, above it.
    fn role(&mut self, line: &TextLine, gap: usize) -> Role;

    /// Whether a lone `number` that is not the count of the grids can be a part of the first.
    fn may_start_with(&self, number: usize) -> bool;
}

/// Each piece with the place of its first row. A first line may give their number.
pub fn split<'a>(mut rows: Rows<'a>, mut parting: impl Parting) -> Result<Vec<(Place, Block<'a>)>> {
    let mut blocks: Vec<(Place, Block)> = Vec::new();
    // The text from the first heading that has no grid yet, and from the start of the last block.
    let (mut headings, mut heading_count, mut current) = (None, 0, "");
    let (mut gap, mut stated) = (0, None);
    loop {
        let from_here = rows.text();
        let Some(Row::Line(line)) = rows.next().transpose()? else { break };
        let is_content = !line.is_empty() && !line.is_comment();
        match if is_content { parting.role(&line, gap) } else { Role::Spacing } {
            Role::Spacing => {
                gap += if line.is_comment() { GAP_OF_COMMENT } else { 1 };
                continue;
            }
            Role::Heading => {
                heading_count += 1;
                check_titles(heading_count, line.place)?;
                let count = lone_number(&line).filter(|_| blocks.is_empty() && stated.is_none());
                if let Some(count) = count {
                    stated = Some((count, line.place, rows.text()));
                }
                headings.get_or_insert((from_here, line.place));
            }
            Role::NextRow if headings.is_none() && !blocks.is_empty() => {}
            _ if blocks.len() == MAX_GRIDS => return Err(line.place.fault(Cause::TooManyGrids)),
            _ => {
                let (text, place) = headings.take().unwrap_or((from_here, line.place));
                blocks.push((line.place, Block { text, place }));
                (current, heading_count) = (text, 0);
            }
        }
        gap = 0;
        if let (None, Some((_, block))) = (headings, blocks.last_mut()) {
            block.text = &current[..current.len() - rows.text().len()];
        }
    }
    let found = blocks.len();
    if let (Some((stated, place, after)), Some((_, first))) = (stated, blocks.first_mut()) {
        if stated == found {
            let skipped = after.as_ptr().addr() - first.text.as_ptr().addr();
            let place = place.line(place.line_number().map_or(1, |line| line as usize + 1));
            *first = Block { text: &first.text[skipped..], place };
        } else if !parting.may_start_with(stated) {
            return Err(place.fault(Cause::StatedCount { stated, found }));
        }
    }
    Ok(blocks)
}

pub fn lone_number(line: &TextLine) -> Option<usize> {
    line.text.trim().trim_end_matches([',', ';']).parse().ok()
}

/// Whether a line between grids is a title. One of single letters is more likely a damaged row.
pub fn is_heading(line: &TextLine, is_cell: impl Fn(&str) -> bool) -> bool {
    let is_short = || line.cells().filter(|field| !field.is_empty()).nth(2).is_none();
    !line.is_padding() && is_title(line, None, is_cell) && (has_word(&line.text) || is_short())
}
