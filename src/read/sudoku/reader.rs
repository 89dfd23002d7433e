//! Which of the forms a sudoku is in.

use std::borrow::Cow;

use super::alphabet::Alphabet;
use super::pieces::{self, Expected, Piece};
use super::with_rules::Sudoku;
use super::{cells, link, lists, marks, plain, size_vote};
use crate::core::base::budget::Budget;
use crate::core::sudoku::{Grid, MAX_SIZE};
use crate::read::fault::{Cause, LinkFault, Result};
use crate::read::json::{self, Json};
use crate::read::place::Place;
use crate::read::reader::{BatchReader, GridReader};
use crate::read::rows::Rows;
use crate::read::source::Source;

#[derive(Clone)]
pub struct SudokuReader {
    /// The size that every grid must have, if that is settled.
    pub size: Option<usize>,
    /// The size of the grids in a text of several, and of one that is left out.
    pub batch_size: usize,
    pub alphabet: Cow<'static, Alphabet>,
}

impl GridReader for SudokuReader {
    type Grid = Sudoku;

    fn read_plain(&self, value: &Json) -> Option<Sudoku> {
        let grid = match value {
            Json::Text(text) => plain::plain_line(text.trim(), self.size, &self.alphabet),
            Json::List(list) => plain::plain_rows(list, self.size, &self.alphabet),
            _ => None,
        };
        grid.map(Sudoku::from)
    }

    fn blank_grid(&self) -> Option<Sudoku> {
        Grid::new(vec![0; self.batch_size.pow(2)]).map(Sudoku::from)
    }

    fn read_bare(&self, source: &Source, budget: &Budget) -> Result<Sudoku> {
        let (size, alphabet) = (self.size, &*self.alphabet);
        if let Some(grid) = self.read_plain(&source.value) {
            return Ok(grid);
        }
        if let Json::List(list) = source.value {
            // Past a sudoku's number of cells, the list is refused whatever else it holds.
            let items = json::items(list).take(MAX_SIZE * MAX_SIZE + 1);
            if items.clone().any(|item| matches!(item, Json::List(_))) {
                return lists::listed_rows(
                    Rows::new(source, budget)?,
                    source.place,
                    size,
                    alphabet,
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
        let read =
            self.read_lines(Rows::new(source, budget)?.with_short_lines(), source.place, budget);
        match &source.value {
            Json::Text(text) if link::is_link(text) && !link::has_payload(text) => {
                read.map_err(|_| source.place.fault(Cause::Link(LinkFault::NoPayload)))
            }
            _ => read,
        }
    }
}

impl BatchReader for SudokuReader {
    type Piece<'a> = Piece<'a>;

    fn split<'a>(&self, rows: Rows<'a>) -> Result<Vec<(Place, Piece<'a>)>> {
        pieces::split(rows.with_short_lines(), self.batch_size, &self.alphabet, Expected::Batch)
    }

    fn read_piece(&self, place: Place, piece: &Piece, budget: &Budget) -> Result<Sudoku> {
        self.piece_of_size(place, piece, self.batch_size, budget)
    }
}

impl SudokuReader {
    fn read_lines(&self, rows: Rows, place: Place, budget: &Budget) -> Result<Sudoku> {
        let size = match self.size {
            Some(size) => size,
            None => size_vote::infer(rows.clone(), place, &self.alphabet)?,
        };
        let pieces = pieces::split(rows, size, &self.alphabet, Expected::Single)?;
        let mut grids =
            pieces.iter().map(|(place, piece)| self.piece_of_size(*place, piece, size, budget));
        if pieces.len() <= 1 {
            return grids.next().unwrap_or(Err(place.fault(Cause::NoGrid)));
        }
        let faults: Vec<_> = grids.filter_map(Result::err).collect();
        let readable = pieces.len() - faults.len();
        Err(match faults.into_iter().next() {
            // One grid and some damage, such as a line of text below it.
            Some(first) if readable <= 1 => {
                first.place.fault(Cause::BesideOneGrid(Box::new(first.cause)))
            }
            _ => place.fault(Cause::SeveralGrids),
        })
    }

    fn piece_of_size(
        &self,
        place: Place,
        piece: &Piece,
        size: usize,
        budget: &Budget,
    ) -> Result<Sudoku> {
        match piece {
            Piece::OneLine(line) => link::read(&line.text, place, budget).unwrap_or_else(|| {
                let is_link = link::is_link(&line.text);
                let blame = |fault| {
                    if is_link { place.fault(Cause::Link(LinkFault::NoPayload)) } else { fault }
                };
                cells::one_line(line, size, &self.alphabet).map(Sudoku::from).map_err(blame)
            }),
            Piece::Rows(rows) => cells::block(rows, size, &self.alphabet).map(Sudoku::from),
            &Piece::WrongHeight(rows) => Err(place.fault(Cause::BlockHeight { rows, size })),
        }
    }
}
