//! `/equation-grid/draw` and `/equation-grid/print`.

use super::filling::Filling;
use super::options::RuleOptions;
use super::searching::SearchRules;
use super::validate::{GivensOption, check_same_frame};
use crate::api::draw::{self, Depicted, Purpose, Subject, violated_cells};
use crate::api::error::{Error, Result};
use crate::api::options::{GridOption, option_groups};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Verdict};
use crate::core::equation::{Board, Max, Puzzle, Token};
use crate::draw::Style;
use crate::draw::equation::EquationFigure;
use crate::read::GridReader;
use crate::read::equation::BoardReader;

pub const DRAW: draw::DrawEndpoint<Boards> = draw::draw_endpoint(
    "/equation-grid/draw",
    "Draw an equation grid as SVG",
    "Takes what `validate` takes, and draws the board with its tiles. Entries look different from givens, \
     and violations are marked.",
    r#"{"grid": ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."], "values": [2, 3, null, null]}"#,
    // A letter of a word is a box and two texts.
    |body| (4 << 20) + (400 * body).min(64 << 20),
);

#[cfg(feature = "print")]
pub const PRINT: draw::PrintEndpoint<Boards> = draw::print_endpoint(
    "/equation-grid/print",
    "Print equation grids as a PDF",
    r#"{"title": "Monday", "grids": ["? + 1 = 3", "8 ? 2 = 4"]}"#,
);

option_groups! {
    PlayOptions { filling: Filling, played: GivensOption }
}

pub struct Boards {
    options: RuleOptions,
    search: SearchRules,
    /// `None` if the puzzle is yet to be played.
    filling: Option<Filling>,
    givens: Option<GridOption>,
    solves: bool,
}

impl Subject for Boards {
    type Rules = RuleOptions;
    type Play = PlayOptions;
    type Reader = BoardReader;

    fn new(
        rules: &RuleOptions,
        Purpose { play, solves, time }: Purpose<PlayOptions>,
        _: &Budget,
    ) -> Result<Self> {
        let (filling, givens) =
            play.map(|it| (it.filling.clone(), it.played.givens.clone())).unzip();
        let givens = givens.flatten();
        if givens.is_some() && filling.as_ref().is_some_and(Filling::is_sent) {
            return Err(Error::conflict(
                "values",
                "with givens, the grid holds the filling: leave out values",
            ));
        }
        Ok(Self {
            options: rules.clone(),
            search: SearchRules::new(rules, time)?,
            filling,
            givens,
            solves,
        })
    }

    fn reader(&self) -> &BoardReader {
        &self.search.reader
    }

    fn depict(&self, grid: Board, style: Style, budget: &Budget) -> Result<Depicted> {
        let (board, filled) = match &self.givens {
            Some(givens) => {
                let givens = self.reader().read(&givens.source("givens"), budget);
                let givens = givens.map_err(|fault| Error::from(fault).in_option("givens"))?;
                check_same_frame(&givens, &grid)?;
                (givens, Some(grid))
            }
            None => (grid, None),
        };
        let figure = match &self.filling {
            _ if self.solves => return self.solved(board, style, budget),
            Some(filling) => self.played(board, filling, filled, style, budget)?,
            None => self.figure(&self.unsolved(board, budget)?, style),
        };
        Ok(Depicted { figure: Box::new(figure), verdict: Verdict::Unknown })
    }
}

impl Boards {
    fn figure(&self, puzzle: &Puzzle, style: Style) -> EquationFigure {
        EquationFigure::new(puzzle, self.options.has_decimal_tiles(), style)
    }

    fn solved(&self, board: Board, style: Style, budget: &Budget) -> Result<Depicted> {
        let mut puzzle = self.search.puzzle(board, budget)?;
        let (verdict, solution) = self.search.search(&mut puzzle, budget, |puzzle| {
            let mut first = None;
            let tally = puzzle
                .solve(Quota::up_to(1), budget, &mut |values| first.replace(values).is_none());
            (tally.verdict, first)
        });
        let mut figure = self.figure(&puzzle, style);
        figure.solution = solution.filter(|_| verdict == Verdict::Unique);
        Ok(Depicted { figure: Box::new(figure), verdict })
    }

    /// Under the rules of a search. Only a search could tell how far an unstated `max` gives way.
    fn unsolved(&self, board: Board, budget: &Budget) -> Result<Puzzle> {
        let options = self.options.for_searching();
        let mut rules = options.rules()?;
        rules.bounds.max.take_if(|_| matches!(self.options.max(), Max::GivesWay));
        options.puzzle(board, rules, budget)
    }

    /// The entries are those of the board that the player has `filled`, or else the `filling`.
    fn played(
        &self,
        board: Board,
        filling: &Filling,
        filled: Option<Board>,
        style: Style,
        budget: &Budget,
    ) -> Result<EquationFigure> {
        let puzzle = self.options.puzzle(board, self.options.rules()?, budget)?;
        let mut figure = self.figure(&puzzle, style);
        let judged = match filled {
            Some(filled) => {
                let filled = self.options.puzzle(filled, puzzle.rules().about_lines(), budget)?;
                let cells = puzzle.board().tokens().iter().zip(filled.board().tokens()).enumerate();
                let altered = cells.filter(|(_, (own, written))| match (own, written) {
                    (Token::Given(own, _), Token::Given(written, _)) => own != written,
                    (Token::Blank | Token::Word(_), _) => false,
                    _ => own != written,
                });
                figure.altered =
                    altered.map(|(cell, (_, written))| (cell, written.clone())).collect();
                puzzle.judge_filled(&filled, budget)
            }
            None => {
                let values = filling.values(puzzle.board())?;
                puzzle.violations(&values, budget).map_continue(|violations| (values, violations))
            }
        };
        let (entries, violations) = judged.continue_value().ok_or_else(Error::interrupted)?;
        figure.violated = violated_cells(violations.into_iter().map(|it| it.cells), budget)?;
        figure.entries = entries;
        Ok(figure)
    }
}
