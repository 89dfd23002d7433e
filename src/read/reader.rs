//! What every puzzle's reader offers.

use super::fault::Result;
use super::json::Json;
use super::outline::{Outline, Piece};
use super::place::Place;
use super::reading::Reading;
use super::rows::Rows;
use super::rule_words::Vocabulary;
use super::source::Source;
use super::unwrap::{Unwrapped, unwrap, without_bullets, without_row_labels};
use crate::core::base::budget::Budget;

pub trait GridReader {
    type Grid;

    fn vocabulary(&self) -> &Vocabulary;

    /// Reads one grid that has no wrapping and no labels.
    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<Self::Grid>;

    /// Cuts an unwrapped text into its grids. Their cells are read later, each on the thread that needs them.
    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>>;

    /// Reads one grid of a text that was split.
    fn read_piece(
        &self,
        outline: &Outline,
        piece: &Piece,
        reading: &Reading,
    ) -> Result<Self::Grid> {
        self.read_with(&outline.source(piece), reading)
    }

    /// The text in a form of this puzzle's own, as plain rows with each line in its place.
    fn rewritten(&self, _: Rows) -> Result<Option<String>> {
        Ok(None)
    }

    /// Takes off what the grids came in.
    fn unwrap<'a>(&self, source: &'a Source, reading: &Reading) -> Result<Unwrapped<'a>> {
        unwrap(source, reading, &|rows| self.rewritten(rows))
    }

    /// A shortcut for the commonest forms, which need no unwrapping.
    fn read_plain(&self, _: &Json) -> Option<Self::Grid> {
        None
    }

    /// A shortcut for the commonest file: the lines of a text, if [`Self::read_plain`] takes each as a grid.
    fn plain_lines<'a>(&self, _: &'a Json) -> Option<Vec<&'a str>> {
        None
    }

    /// What stands for a grid that was left out, where that is allowed.
    fn blank_grid(&self) -> Option<Self::Grid> {
        None
    }

    /// Reads a source that is to hold one grid.
    fn read(&self, source: &Source, budget: &Budget) -> Result<Self::Grid> {
        self.read_with(source, &Reading::new(self.vocabulary(), budget))
    }

    fn read_with(&self, source: &Source, reading: &Reading) -> Result<Self::Grid> {
        if let Some(grid) = self.read_plain(&source.value) {
            return Ok(grid);
        }
        let unwrapped = self.unwrap(source, reading)?;
        let source = unwrapped.source();
        let grid = self.read_bare(&source, reading).or_else(|fault| {
            let Json::Text(_) = source.value else { return Err(fault) };
            let rows = Rows::new(&source, reading.budget)?;
            let unlabelled = without_row_labels(rows.clone())?.or(without_bullets(rows)?);
            let read =
                |text: String| self.read_bare(&Source::of_text(&text, source.place), reading).ok();
            unlabelled.and_then(read).ok_or(fault)
        });
        // A reader that was stopped may have seen only a part of its text.
        reading.spend(0, 0, source.place).and(grid)
    }
}

/// A text of several grids.
pub struct SplitText<'a>(pub(super) Outline<'a>);

impl SplitText<'_> {
    pub fn count(&self) -> usize {
        self.0.pieces.len()
    }

    /// Where a grid starts.
    pub fn place(&self, index: usize) -> Place {
        self.0.place(&self.0.pieces[index])
    }

    pub fn read<R: GridReader>(
        &self,
        index: usize,
        reader: &R,
        reading: &Reading,
    ) -> Result<R::Grid> {
        let grid = reader.read_piece(&self.0, &self.0.pieces[index], reading);
        reading.spend(0, 0, Place::body()).and(grid)
    }
}
