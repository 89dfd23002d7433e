//! What a puzzle is to be like.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use crate::core::base::difficulty::Difficulty;
use crate::core::play::EffortBand;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::digit::MAX_SIZE;
use crate::core::sudoku::invent::ClueType;
use crate::core::sudoku::shape::Shape;

/// Just below the rungs that take long to try.
pub const QUICK_CEILING: Rating = Rating(74);

/// How the givens or the cages lie. `rotational`, the default: the same after half a turn. `mirror`: the same left
/// and right. `diagonal`: the same on both sides of the diagonal from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    #[default]
    Rotational,
    Mirror,
    Diagonal,
    None,
}

impl Symmetry {
    /// The cell that is a given whenever this one is.
    pub(super) fn partner(self, cell: usize, size: usize) -> usize {
        let (row, col) = (cell / size, cell % size);
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }

    /// A cell and its partner, if that is another.
    pub(super) fn orbit(self, cell: usize, size: usize) -> Orbit {
        let partner = self.partner(cell, size);
        Orbit([cell.min(partner), cell.max(partner)])
    }

    /// Each one once.
    pub(super) fn orbits(self, size: usize) -> impl Iterator<Item = Orbit> {
        let firsts = (0..size * size).filter(move |&cell| cell <= self.partner(cell, size));
        firsts.map(move |cell| self.orbit(cell, size))
    }
}

/// Cells that are given together, or blank together. A single cell stands twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Orbit(pub [usize; 2]);

impl Orbit {
    pub fn cells(&self) -> &[usize] {
        &self.0[..1 + usize::from(self.0[0] != self.0[1])]
    }
}

/// What a puzzle looks like.
#[derive(Clone, Default, Serialize)]
pub struct Style {
    /// Each puzzle gets regions of its own, in place of the shape's boxes.
    pub is_jigsaw: bool,
    /// For a killer, which has no givens: how many cells a cage may have.
    pub cages: Option<RangeInclusive<usize>>,
    pub symmetry: Symmetry,
    /// For each cell, whether it is a given. The symmetry is then `None`.
    pub pattern: Option<Vec<bool>>,
    /// The types of constraint to invent in place of most givens, each once. The symmetry is then `None`.
    pub clues: Vec<ClueType>,
}

impl Style {
    /// Whether puzzles on `shape` will have any constraints.
    pub fn is_constrained(&self, shape: &Shape) -> bool {
        self.cages.is_some() || !self.clues.is_empty() || !shape.constraints().is_empty()
    }
}

/// What the hardest step is to be.
#[derive(Clone, Debug, Serialize)]
pub enum Level {
    Any,
    Difficulty(Difficulty),
    Ratings(RangeInclusive<Rating>),
    /// The way to the solution uses it, and if possible nothing harder.
    Technique(Technique),
}

impl Level {
    pub(super) fn ratings(&self) -> RangeInclusive<Rating> {
        match *self {
            Self::Any => Rating(0)..=QUICK_CEILING,
            Self::Difficulty(Difficulty::Diabolical) => {
                *Rating::of(Difficulty::Diabolical).start()..=QUICK_CEILING
            }
            Self::Difficulty(difficulty) => Rating::of(difficulty),
            Self::Ratings(ref ratings) => ratings.clone(),
            Self::Technique(technique) => technique.ratings(),
        }
    }
}

/// How hard a puzzle is to be.
#[derive(Clone, Debug, Serialize)]
pub struct Target {
    pub level: Level,
    pub effort: EffortBand,
    pub givens: RangeInclusive<usize>,
}

impl Target {
    /// Any number of givens.
    pub const ANY_GIVENS: RangeInclusive<usize> = 0..=MAX_SIZE * MAX_SIZE;
}

impl From<Level> for Target {
    fn from(level: Level) -> Self {
        Self { level, effort: EffortBand::ANY, givens: Self::ANY_GIVENS }
    }
}
