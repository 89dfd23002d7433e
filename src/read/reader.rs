//! What every puzzle's reader offers.

use super::fault::{Cause, Result};
use super::json::{self, Json};
use super::place::Place;
use super::rows::Rows;
use super::source::Source;
use super::unwrap::{unwrap, without_row_labels};
use crate::core::base::budget::Budget;

pub const MAX_GRIDS: usize = 100_000;

pub trait GridReader {
    type Grid;

    /// Reads one grid that has no wrapping and no labels.
    fn read_bare(&self, source: &Source, budget: &Budget) -> Result<Self::Grid>;

    /// A shortcut for the commonest forms, which need no unwrapping.
    fn read_plain(&self, _: &Json) -> Option<Self::Grid> {
        None
    }

    /// What stands for a grid that was left out, where that is allowed.
    fn blank_grid(&self) -> Option<Self::Grid> {
        None
    }

    /// Reads a source that is to hold one grid.
    fn read(&self, source: &Source, budget: &Budget) -> Result<Self::Grid> {
        if let Some(grid) = self.read_plain(&source.value) {
            return Ok(grid);
        }
        let unwrapped = unwrap(source, budget)?;
        let source = unwrapped.source();
        let grid = self.read_bare(&source, budget).or_else(|fault| {
            let Json::Text(_) = source.value else { return Err(fault) };
            let unlabelled = without_row_labels(Rows::new(&source, budget)?)?;
            let read =
                |text: String| self.read_bare(&Source::of_text(&text, source.place), budget).ok();
            unlabelled.and_then(read).ok_or(fault)
        });
        unless_stopped(grid, source.place, budget)
    }
}

/// A reader that was stopped may have seen only a part of its text.
fn unless_stopped<T>(read: Result<T>, place: Place, budget: &Budget) -> Result<T> {
    if budget.spend_essential(0).is_break() { Err(place.fault(Cause::Interrupted)) } else { read }
}

/// A reader that can also tell the grids of one text apart.
pub trait BatchReader: GridReader + Sized {
    /// The part of a text that stands for one grid, readable or not.
    type Piece<'a>: Sync;

    /// Gives up past [`MAX_GRIDS`].
    fn split<'a>(&self, rows: Rows<'a>) -> Result<Vec<(Place, Self::Piece<'a>)>>;

    fn read_piece(
        &self,
        place: Place,
        piece: &Self::Piece<'_>,
        budget: &Budget,
    ) -> Result<Self::Grid>;

    /// The grids of a list or an unwrapped text. Their cells are read later, each on the thread that needs them.
    fn entries<'a>(
        &self,
        source: &'a Source,
        budget: &'a Budget,
    ) -> Result<Vec<BatchEntry<'a, Self>>> {
        let Json::List(list) = source.value else {
            let pieces = self.split(Rows::new(source, budget)?);
            let pieces = unless_stopped(pieces, source.place, budget)?.into_iter();
            return Ok(pieces.map(|(place, piece)| BatchEntry::InText(place, piece)).collect());
        };
        let entry = |(index, value)| match index {
            MAX_GRIDS => Err(source.place.fault(Cause::TooManyGrids)),
            _ => Ok(BatchEntry::InList(Source { value, place: source.place.entry(index) })),
        };
        json::items(list).enumerate().map(entry).collect()
    }
}

/// One grid of a batch, still unread.
pub enum BatchEntry<'a, R: BatchReader> {
    InList(Source<'a>),
    InText(Place, R::Piece<'a>),
}

impl<R: BatchReader> BatchEntry<'_, R> {
    pub fn read(&self, reader: &R, budget: &Budget) -> Result<R::Grid> {
        match self {
            Self::InList(source) => reader.read(source, budget),
            Self::InText(place, piece) => {
                unless_stopped(reader.read_piece(*place, piece, budget), *place, budget)
            }
        }
    }

    /// Where it starts in a text, counted from 1.
    pub fn source_line(&self) -> Option<u32> {
        match self {
            Self::InList(_) => None,
            Self::InText(place, _) => place.line_number(),
        }
    }
}
