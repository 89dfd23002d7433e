//! `/sudoku/draw` and `/sudoku/print`.

use utoipa::ToSchema;

use super::marks::Marks;
use super::options::{RuleOptions, check_same_size, read_givens};
use super::variant::Variant;
use crate::api::draw::{self, Depicted, Purpose, Subject, violated_cells};
use crate::api::error::Result;
use crate::api::options::{GridOption, GridSchema, options};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::sudoku::Grid;
use crate::draw::Style;
use crate::draw::sudoku::SudokuFigure;
use crate::read::sudoku::{Sudoku, SudokuReader};

pub const DRAW: draw::DrawEndpoint<Sudokus> = draw::draw_endpoint(
    "/sudoku/draw",
    "Draw a sudoku as SVG",
    "Takes what `validate` takes, and draws it with its constraints and pencil marks. Entries look different \
     from givens, and violations are marked.",
    r#"{"grid": "1..4.4..2..3..2.", "constraints": [{"type": "cage", "cells": "R1C2 R1C3", "sum": 5}]}"#,
    |_| 2 << 20,
);

#[cfg(feature = "print")]
pub const PRINT: draw::PrintEndpoint<Sudokus> = draw::print_endpoint(
    "/sudoku/print",
    "Print sudokus as a PDF",
    r#"{"title": "Monday", "grids": [
        "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"]}"#,
);

#[derive(ToSchema)]
pub struct PlayOptions {
    /// The puzzle that the player started from, in any grid form. Default: all of `grid`.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
    /// The player's pencil marks: rows of lists of values. An empty list or `null` is an unmarked cell.
    #[schema(value_type = Option<Vec<Vec<Option<Vec<u32>>>>>)]
    candidates: Option<Marks>,
}

options!(PlayOptions: givens, candidates);

pub struct Sudokus {
    variant: Variant,
    givens: Option<Grid>,
    marks: Option<Marks>,
    is_played: bool,
    solves: bool,
}

impl Subject for Sudokus {
    type Rules = RuleOptions;
    type Play = PlayOptions;
    type Reader = SudokuReader;

    fn new(
        rules: &RuleOptions,
        Purpose { play, solves, .. }: Purpose<PlayOptions>,
        budget: &Budget,
    ) -> Result<Self> {
        let mut variant = rules.variant(budget)?;
        let givens = read_givens(play.and_then(|play| play.givens.as_ref()), &mut variant, budget)?;
        let marks = play.and_then(|play| play.candidates.clone());
        Ok(Self { variant, givens, marks, is_played: play.is_some(), solves })
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn depict(
        &self,
        Sudoku { grid, carried }: Sudoku,
        style: Style,
        budget: &Budget,
    ) -> Result<Depicted> {
        let (rules, progress) = carried.map(|it| (it.rules, it.progress)).unzip();
        let variant = self.variant.with(rules)?;
        self.givens.iter().try_for_each(|givens| check_same_size(givens, &grid))?;
        let givens = self.givens.as_ref().unwrap_or(&grid).clone();
        let (puzzle, alphabet) =
            (variant.puzzle(givens.clone(), budget)?, &variant.reader.alphabet);
        let symbols = alphabet.is_chosen.then(|| alphabet.first(grid.size())).transpose()?;
        let mut figure = SudokuFigure::new(givens, puzzle.shape(), symbols, style, budget);
        let mut verdict = Verdict::Unknown;
        if self.solves || variant.must_be_unique() {
            (verdict, figure.solution) = puzzle.verdict(budget);
            figure.solution.take_if(|_| verdict != Verdict::Unique);
        }
        // A picture without some of a link's rules would be of another puzzle.
        if variant.must_be_unique() && verdict != Verdict::Unique {
            return Err(variant.refuse_unread(verdict));
        }
        if self.is_played && !self.solves {
            figure.played = progress.flatten().unwrap_or(grid);
            self.marks.iter().try_for_each(|marks| marks.write_into(&mut figure.played))?;
            let played = variant.puzzle(figure.played.clone(), budget)?;
            let violations = played.violations(budget).chain(played.altered(puzzle.grid()));
            figure.violated = violated_cells(violations.map(|it| it.cells), budget)?;
        }
        Ok(Depicted { figure: Box::new(figure), verdict })
    }
}
