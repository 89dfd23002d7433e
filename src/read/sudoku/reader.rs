//! Which of the forms a sudoku is in.

use std::borrow::Cow;

use super::alphabet::Alphabet;
use super::killer::{self, Cages};
use super::layout::SudokuLayout;
use super::with_rules::Sudoku;
use super::{link, lists, marks, plain, size_vote};
use crate::core::sudoku::{Grid, MAX_SIZE};
use crate::read::fault::{Cause, LinkFault, Result};
use crate::read::json::{self, Json};
use crate::read::outline::{Expected, Outline, Piece, read_one};
use crate::read::reader::{GridReader, SplitText};
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows};
use crate::read::rule_words::Vocabulary;
use crate::read::source::Source;

#[derive(Clone)]
pub struct SudokuReader {
    /// The size that every grid must have, if that is settled.
    pub size: Option<usize>,
    /// The size of the grids in a text of several, and of one that is left out.
    pub batch_size: usize,
    pub alphabet: Cow<'static, Alphabet>,
    pub vocabulary: Vocabulary,
}

impl GridReader for SudokuReader {
    type Grid = Sudoku;

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn rewritten(&self, rows: Rows) -> Result<Option<String>> {
        plain::without_slashes(rows.text())
            .map_or_else(|| plain::with_dots_for_spaces(rows), |line| Ok(Some(line)))
    }

    #[inline]
    fn read_plain(&self, value: &Json) -> Option<Sudoku> {
        let grid = match value {
            Json::Text(text) => plain::plain_line(text.trim(), self.size, &self.alphabet),
            Json::List(list) => plain::plain_rows(list, self.size, &self.alphabet),
            _ => None,
        };
        grid.map(Sudoku::from)
    }

    fn plain_lines<'a>(&self, value: &'a Json) -> Option<Vec<&'a str>> {
        match value {
            Json::Text(text)
                if self.batch_size == 9
                    && self.size.is_none_or(|size| size == 9)
                    && !self.alphabet.is_chosen =>
            {
                plain::plain_lines(text)
            }
            _ => None,
        }
    }

    fn blank_grid(&self) -> Option<Sudoku> {
        Grid::new(vec![0; self.batch_size.pow(2)]).map(Sudoku::from)
    }

    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<Sudoku> {
        let (size, alphabet, budget) = (self.size, &*self.alphabet, reading.budget);
        if let Some(grid) = self.read_plain(&source.value) {
            return Ok(grid);
        }
        if let Json::List(list) = source.value {
            // Past a sudoku's number of cells, the list is refused whatever else it holds.
            let items = json::items(list).take(MAX_SIZE * MAX_SIZE + 1);
            if matches!(items.clone().next(), Some(Json::Object(_))) {
                return Cages::of_list(list, size, source.place)?.on_empty_grid(size, source.place);
            } else if items.clone().any(|item| matches!(item, Json::List(_))) {
                return lists::listed_rows(
                    Rows::new(source, budget)?,
                    source.place,
                    size,
                    alphabet,
                    reading,
                )
                .map(Sudoku::from);
            }
            let is_line =
                |item: &Json| matches!(item, Json::Text(t) if t.trim().chars().nth(3).is_some());
            let as_text = |item| match item {
                Json::Text(text) => text,
                Json::Number(text) => Cow::Borrowed(text),
                _ => Cow::Borrowed(""),
            };
            if !items.clone().any(|item| is_line(&item)) || marks::are_81_groups(items.map(as_text))
            {
                return lists::flat_list(list, source.place, size, alphabet).map(Sudoku::from);
            }
        }
        self.read_text(source, size, reading)
    }

    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>> {
        let rows = Rows::new(source, reading.budget)?;
        let layout = &mut SudokuLayout::new(rows, self.batch_size, &self.alphabet, Expected::Batch);
        Outline::new(source, layout, Expected::Batch, reading).map(SplitText)
    }

    /// The kind of a line may depend on the whole text, so a piece is not looked at afresh, unless it has cages.
    fn read_piece(&self, outline: &Outline, piece: &Piece, reading: &Reading) -> Result<Sudoku> {
        let (source, size) = (outline.source(piece), self.batch_size);
        let Json::Text(text) = &source.value else { unreachable!("a piece is a text") };
        if let Some(grid) = plain::plain_line(text.trim(), Some(size), &self.alphabet) {
            return Ok(grid.into());
        }
        let layout =
            SudokuLayout::for_cells(Rows::new(&source, reading.budget)?, size, &self.alphabet);
        // A killer has at most its givens and a map of its cages.
        if piece.is_taller_than(3 * size) {
            return outline.read(piece, &layout, reading);
        }
        reading.spend(piece.line_count(), 0, source.place)?;
        if outline.has_statement(piece) {
            return self.read_text(&source, Some(size), reading);
        }
        outline.read(piece, &layout, reading).map_err(|fault| killer::blamed(fault, text))
    }
}

impl SudokuReader {
    /// Reads a text, or a list of lines.
    fn read_text(&self, source: &Source, size: Option<usize>, reading: &Reading) -> Result<Sudoku> {
        let rows = Rows::new(source, reading.budget)?.with_short_lines();
        let Some((cages, rest)) = Cages::taken_from(rows.clone())? else {
            return self.read_lines(source, size, reading).map_err(|fault| match &source.value {
                Json::Text(text) if link::is_link(text) && !link::has_payload(text) => {
                    source.place.fault(Cause::Link(LinkFault::NoPayload))
                }
                _ => killer::blamed(fault, rows.whole()),
            });
        };
        let (rest, size) = (Source::of_text(&rest, source.place), size.or(cages.size()));
        let read = |size| self.read_lines(&rest, size, &reading.with_rules(["cage"]));
        match read(size).or_else(|fault| {
            if fault.cause == Cause::NoGrid { read(size.or(Some(9))) } else { Err(fault) }
        }) {
            Err(fault) if fault.cause == Cause::NoGrid => cages.on_empty_grid(size, source.place),
            givens => Ok(cages.on(givens?)),
        }
    }

    fn read_lines(
        &self,
        source: &Source,
        size: Option<usize>,
        reading: &Reading,
    ) -> Result<Sudoku> {
        let rows = Rows::new(source, reading.budget)?.with_short_lines();
        let size =
            size.map_or_else(|| size_vote::infer(rows.clone(), source.place, &self.alphabet), Ok)?;
        // A title above a link may name the rules that the link has.
        let link = rows.clone().take(20).skip(1).find_map(|row| match row {
            Ok(Row::Line(line)) => {
                link::read(&line.text, line.place, reading.budget)?.ok()?.carried
            }
            _ => None,
        });
        let reading = &reading.with_rules(link.iter().flat_map(|link| link.rules.names()));
        read_one(source, SudokuLayout::new(rows, size, &self.alphabet, Expected::Single), reading)
    }
}
