//! Choosing the blanks of a worksheet.
//!
//! Cells are blanked in a random order, for as long as the square can be solved in the way that the
//! difficulty allows. If it can then be solved in an easier way too, another square is tried. None of
//! this depends on which evenly spaced numbers the square will hold, so it is done with 1 to n².

use std::ops::ControlFlow::{self, Continue};

use super::complete::{Completion, Rules};
use super::construct::construct;
use super::definition::Diagonals;
use super::kind::Kind;
use super::square::Line;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::{Quota, Verdict};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::engine::{Lattice, Term};

pub const MAX_WORKSHEET_ORDER: usize = 6;

/// A square that takes the solver longer than this is not taken to be unique.
const WORK_PER_PROOF: u64 = WORK_PER_MS;

/// A square of 0 to n² − 1, and which of its cells are blank.
#[derive(PartialEq)]
pub struct Worksheet {
    pub square: Vec<u32>,
    /// Empty for a full square.
    pub is_blank: Vec<bool>,
}

impl Worksheet {
    /// A square of this order and these `kinds` must exist. With a difficulty, the order is from 3 to
    /// [`MAX_WORKSHEET_ORDER`]. `Break` if the budget ran out, here and below.
    pub fn new(
        order: usize,
        kinds: &[Kind],
        difficulty: Option<Difficulty>,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        loop {
            budget.spend(order * order)?;
            let square = construct(order, kinds, random);
            let Some(wanted) = difficulty else {
                return Continue(Self { square, is_blank: Vec::new() });
            };
            let mut sheet = Self { square, is_blank: vec![false; order * order] };
            let mut cells = Vec::from_iter(0..order * order);
            random.shuffle(&mut cells);
            let mut reached = Difficulty::Easy;
            for cell in cells {
                sheet.is_blank[cell] = true;
                match sheet.difficulty(order, wanted, budget)? {
                    Some(difficulty) => reached = difficulty,
                    None => sheet.is_blank[cell] = false,
                }
            }
            if reached == wanted {
                return Continue(sheet);
            }
        }
    }

    /// `None` if it is above `most`, or the solution is not unique.
    fn difficulty(
        &self,
        order: usize,
        most: Difficulty,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Difficulty>> {
        let blanks_of = |line: Line| {
            let cells = line.cells(order).map(|(row, col)| row * order + col);
            cells.filter(|&cell| self.is_blank[cell]).collect()
        };
        let lines: Vec<Vec<usize>> = Line::all(order, Diagonals::Main).map(blanks_of).collect();
        budget.spend(8 * order * order)?;
        Continue(if goes_line_by_line(lines.clone()) {
            Some(Difficulty::Easy)
        } else if most >= Difficulty::Medium && self.follows_from_sums(&lines, budget)? {
            Some(Difficulty::Medium)
        } else if most >= Difficulty::Hard && self.is_unique(order, budget)? {
            Some(Difficulty::Hard)
        } else {
            None
        })
    }

    /// Whether no change to the blanks and to the sum keeps all the lines equal.
    fn follows_from_sums(&self, lines: &[Vec<usize>], budget: &Budget) -> ControlFlow<(), bool> {
        let blanks = Vec::from_iter((0..self.square.len()).filter(|&cell| self.is_blank[cell]));
        let terms = |line: &Vec<usize>| {
            let own = line.iter().map(|cell| Term::new(1, blanks.partition_point(|it| it < cell)));
            own.chain([Term::new(-1, blanks.len())]).collect::<Vec<_>>()
        };
        let equations = Vec::from_iter(lines.iter().map(terms));
        let changes =
            Lattice::solve(blanks.len() + 1, equations.iter().map(|it| (&it[..], 0)), budget)?;
        Continue(changes.is_ok_and(|changes| changes.has_one_point()))
    }

    fn is_unique(&self, order: usize, budget: &Budget) -> ControlFlow<(), bool> {
        let cells = self.square.iter().zip(&self.is_blank);
        let givens = cells.map(|(&it, &is_blank)| (!is_blank).then(|| (i64::from(it) + 1).into()));
        let puzzle = Completion::of_cells(order, givens.collect(), Rules::default())
            .expect("a small, normal square is within the limits");
        let tally =
            budget.share(WORK_PER_PROOF, |it| puzzle.solve(Quota::up_to(0), it, &mut |_| true));
        budget.spend(0)?;
        Continue(tally.verdict == Verdict::Unique)
    }
}

/// Whether a full line tells the sum, and there is then always a line with one blank.
fn goes_line_by_line(mut blanks_of_lines: Vec<Vec<usize>>) -> bool {
    let has_full_line = blanks_of_lines.iter().any(Vec::is_empty);
    while let Some(&[last]) = blanks_of_lines.iter().find(|it| it.len() == 1).map(|it| &it[..]) {
        blanks_of_lines.iter_mut().for_each(|blanks| blanks.retain(|&cell| cell != last));
    }
    has_full_line && blanks_of_lines.iter().all(Vec::is_empty)
}
