//! What the option `diagnose` adds to a reply of `/sudoku/solutions`.

use serde::Serialize;
use utoipa::ToSchema;

use super::step::CellValue;
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::position::Position;
use crate::core::sudoku::{Cell, Clue, Digit, Puzzle};

/// Each field is there only where the option `diagnose` asks for it. It is `null` if it does not apply, or if time ran out.
#[derive(Default, Serialize, ToSchema)]
pub struct Diagnosis {
    /// For the verdict `none`: clues that together have no solution, though without any one of them they have.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Clues>)]
    conflict: Option<Option<Clues>>,
    /// For `unique`: the clues that could each be left out alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Clues>)]
    redundant: Option<Option<Clues>>,
    /// For `multiple`: givens that make it unique, of which none can be spared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<CellValue>>)]
    add: Option<Option<Vec<CellValue>>>,
}

/// Some of a puzzle's clues.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = SudokuClues)]
struct Clues {
    /// Cells with a value or with pencil marks.
    givens: Vec<Position>,
    /// By their places in the list.
    constraints: Vec<usize>,
}

impl Diagnosis {
    /// With every field `null`, or else with none.
    pub fn empty(is_wanted: bool) -> Self {
        Self {
            conflict: is_wanted.then_some(None),
            redundant: is_wanted.then_some(None),
            add: is_wanted.then_some(None),
        }
    }

    /// `solution` is one of the puzzle's, if it has any.
    pub fn new(puzzle: &Puzzle, verdict: Verdict, solution: &[Digit], budget: &Budget) -> Self {
        let size = puzzle.shape().size();
        let sorted = |all: Vec<Clue>| {
            let mut clues = Clues::default();
            for clue in all {
                match clue {
                    Clue::Cell(cell) => clues.givens.push(cell.position(size)),
                    Clue::Constraint(index) => clues.constraints.push(index),
                }
            }
            clues
        };
        let mut diagnosis = Self::empty(true);
        match verdict {
            Verdict::None => {
                diagnosis.conflict = Some(puzzle.conflict(budget).continue_value().map(sorted))
            }
            Verdict::Unique => {
                diagnosis.redundant =
                    Some(puzzle.redundant(solution, budget).continue_value().map(sorted))
            }
            Verdict::Multiple => {
                let givens = puzzle.lacking_givens(solution, budget).continue_value();
                let value = |(cell, digit): (Cell, Digit)| CellValue {
                    position: cell.position(size),
                    value: digit.get(),
                };
                diagnosis.add = Some(givens.map(|givens| givens.into_iter().map(value).collect()));
            }
            Verdict::Unknown => {}
        }
        diagnosis
    }

    pub fn is_wanted(&self) -> bool {
        self.add.is_some()
    }
}

impl Listed for Diagnosis {
    fn json_bytes(&self) -> usize {
        const ENTRY: usize = r#"{"row":10,"col":10,"value":10},"#.len();
        let clues = [&self.conflict, &self.redundant].into_iter().flatten().flatten();
        ENTRY
            * (clues.map(|it| it.givens.len() + it.constraints.len()).sum::<usize>()
                + self.add.iter().flatten().map(Vec::len).sum::<usize>())
    }
}
