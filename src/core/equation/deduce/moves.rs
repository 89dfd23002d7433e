//! The techniques, and one use of one.

use serde::Serialize;
use utoipa::ToSchema;

use super::values::{Id, IdSet};
use crate::core::base::difficulty::Difficulty;
use crate::core::equation::linear::Equation;
use crate::core::equation::token::Value;
use crate::core::play;

/// A way of reasoning about an equation grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EquationTechnique)]
pub enum Technique {
    LastBlank,
    OneLine,
    Crossing,
    LastPlace,
    Combine,
    Trial,
}

impl Technique {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::LastBlank => Difficulty::Easy,
            Self::OneLine => Difficulty::Medium,
            Self::Crossing | Self::LastPlace => Difficulty::Hard,
            Self::Combine | Self::Trial => Difficulty::Diabolical,
        }
    }
}

impl play::Technique for Technique {
    type Level = Difficulty;

    fn least_level(self) -> Difficulty {
        self.difficulty()
    }

    fn index(self) -> usize {
        self as usize
    }
}

/// A deduction, without the evidence that only a player needs. Lines and blanks go by the board's numbers.
#[derive(Clone)]
pub enum Move {
    /// All fillings of the line agree on the blank.
    Agree { line: usize, blank: usize, id: Id },
    /// The line's live fillings give the blank only these values.
    Narrow { line: usize, blank: usize, left: IdSet },
    /// The line's live fillings all use a value that has one copy left, so no other blank has it.
    Reserve { line: usize, id: Id },
    /// The value must be used, and has no more places than copies.
    LastPlace { blank: usize, id: Id },
    /// The equation has only this blank.
    Combine { blank: usize, value: Value, equation: Equation },
    /// With no refutations, it took the solver to rule out the other values.
    Trial { blank: usize, value: Value, refutations: Vec<Refutation> },
}

/// Why a position has no solution.
#[derive(Clone, Debug)]
pub enum DeadEnd {
    /// It has no live filling.
    Line(usize),
    /// It must be used, and has too few places.
    Homeless(Value),
}

/// Where one assumption leads.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub assumed: Value,
    /// The blanks that it fills, in order.
    pub consequences: Vec<(usize, Value)>,
    pub end: DeadEnd,
}
