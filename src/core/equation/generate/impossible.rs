//! The targets that cannot be met.

use std::ops::RangeInclusive;

use super::draft::most_cost;
use super::target::{Layout, Target};
use super::triples::Triples;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::equation::effort;
use crate::core::equation::operator::Operator;

#[derive(Clone, Debug, PartialEq)]
pub enum Impossible {
    /// The range has only so many multiples of the spacing.
    TooFewNumbers {
        needed: usize,
        available: usize,
    },
    /// The numbers and operators make only so many different equations.
    TooFewEquations {
        needed: usize,
        available: usize,
    },
    /// No fact of the times tables lies in the range.
    NoTableFact,
    FrameTooSmall {
        capacity: usize,
    },
    /// Some line of a full board comes to at least this.
    ResultTooSmall(Exact),
    /// It takes two lines to cross.
    OneLineIsNotHard,
    /// With one value to choose from, every blank is easy.
    OneValueIsEasy,
    /// The layout and the difficulty allow only so many blanks.
    Blanks(RangeInclusive<usize>),
    /// The other options allow only these efforts.
    Effort(RangeInclusive<u32>),
}

impl Target {
    /// Leaves out the operators that make no equation of a crossword.
    pub(super) fn checked(mut self) -> Result<Self, Impossible> {
        // A number of a crossword stands in two equations at most.
        let needed = match self.layout {
            _ if !self.is_distinct => 1,
            Layout::Crossword { equations, .. } => (3 * equations).div_ceil(2).max(3),
            Layout::Full { size, .. } => size * size,
        };
        let available = (self.max - self.min + 1).clamp(0, needed as i64) as usize;
        if available < needed {
            return Err(Impossible::TooFewNumbers { needed, available });
        }
        match self.layout {
            Layout::Full { size, max_result } => match self.least_result(size) {
                Some(least) if least > max_result.into() => Err(Impossible::ResultTooSmall(least)),
                _ => Ok(self),
            },
            Layout::Crossword { equations, frame, .. } if frame.capacity() < equations => {
                Err(Impossible::FrameTooSmall { capacity: frame.capacity() })
            }
            Layout::Crossword { equations: needed, ref tables, .. } => {
                let triples = Triples::new(&self);
                let counts = Vec::from_iter(
                    self.operators.iter().map(|&it| (it, triples.count_up_to(it, needed))),
                );
                let available = counts.iter().map(|it| it.1).sum();
                self.operators = counts.iter().filter(|it| it.1 > 0).map(|it| it.0).collect();
                if !tables.is_empty() && self.operators.iter().all(|it| it.is_additive()) {
                    Err(Impossible::NoTableFact)
                } else if available < needed {
                    Err(Impossible::TooFewEquations { needed, available })
                } else {
                    Ok(self)
                }
            }
        }
    }

    /// A bound from below on the greatest result of a full board, where one is known.
    fn least_result(&self, size: usize) -> Option<Exact> {
        let only_grows =
            self.operators.iter().all(|it| matches!(it, Operator::Add | Operator::Multiply));
        let least = self.spacing.number(self.min);
        if self.operators == [Operator::Add] {
            // The mean of the rows.
            let spread = if self.is_distinct { (size * size - 1) * size / 2 } else { 0 };
            Some(self.spacing.number(self.min * size as i64 + spread as i64))
        } else if only_grows && least >= 1.into() {
            let sum = least.times(&(size as i64).into());
            let product = (1..size).fold(least.clone(), |product, _| product.times(&least));
            let greatest = self
                .spacing
                .number(self.min + if self.is_distinct { (size * size - 1) as i64 } else { 0 });
            // A mixed line is no less than the lesser of these, once the numbers are 2 or more.
            let line =
                if self.operators == [Operator::Multiply] { product } else { sum.min(product) };
            Some(if least >= 2.into() { line.max(greatest) } else { greatest })
        } else {
            (!self.steps.negative).then_some(Exact::ZERO)
        }
    }

    /// Whether a board of this difficulty can meet the other options.
    pub(super) fn check_difficulty(&self, difficulty: Difficulty) -> Result<(), Impossible> {
        let (blanks, numbers_in_line) = match self.layout {
            _ if self.min == self.max && difficulty > Difficulty::Easy => {
                return Err(Impossible::OneValueIsEasy);
            }
            Layout::Crossword { equations: 1, .. } if difficulty > Difficulty::Medium => {
                return Err(Impossible::OneLineIsNotHard);
            }
            // An easy step completes a line, and the last on a full board completes two. A harder step
            // needs two blanks in each line that has any.
            Layout::Full { size, .. } if difficulty == Difficulty::Easy => {
                (1..=2 * size - 1, size + 1)
            }
            Layout::Full { size, .. } => (4..=size * size, size + 1),
            Layout::Crossword { equations, .. } => {
                // Half of the equations show a number, and two may share it.
                let most = 2 * equations + 1 - equations.div_ceil(4);
                let blanks = match difficulty {
                    Difficulty::Easy => 1..=equations,
                    Difficulty::Medium => 2..=most,
                    Difficulty::Hard | Difficulty::Diabolical => 3..=most,
                };
                (blanks, 3)
            }
        };
        let least = self.min_blanks.max(*blanks.start());
        let most = self.max_blanks.unwrap_or(usize::MAX).min(*blanks.end());
        if least > most {
            return Err(Impossible::Blanks(blanks));
        }
        let longest = [self.min, self.max]
            .map(|it| it.to_string().len() + self.spacing.number(1).to_string().len() - 1);
        let digits = longest[0].max(longest[1]) + usize::from(self.spacing.below > 1);
        let reach =
            effort::reach(least..=most, difficulty, numbers_in_line, digits, most_cost(difficulty));
        if self.effort.meets(&reach) { Ok(()) } else { Err(Impossible::Effort(reach)) }
    }
}
