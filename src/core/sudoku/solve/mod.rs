//! Solving: the band solver for the classic 9×9, and the general solver for every other shape.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bands;
mod general;
mod lanes;
mod layout;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

pub(super) use layout::Layout;

use super::batch::Lists;
use super::grid::Grid;
use super::judge::{Violation, clashes};
use super::rules::Rules;
use super::shape::Shape;
use crate::core::budget::{Budget, Flow, GO_ON};
use crate::core::error::Result;
use crate::core::room::{Listed, Room};
use crate::core::search::{Collector, Found, Quota, Tally, Verdict};

/// One way to fill a sudoku.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = SudokuSolution)]
pub struct Solution {
    /// The values, row by row.
    #[serde(serialize_with = "rows")]
    #[schema(value_type = Vec<Vec<u32>>)]
    grid: Vec<u8>,
    /// The same on one line, with a symbol for each cell.
    line: String,
}

fn rows<S: Serializer>(values: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.chunks(values.len().isqrt()))
}

impl Listed for Solution {
    fn weight(&self) -> usize {
        let digits = self.grid.len() + self.grid.iter().filter(|&&value| value > 9).count();
        let punctuation = self.grid.len() + 2 * self.grid.len().isqrt();
        r#"{"grid":[],"line":""},"#.len() + digits + punctuation + self.line.len()
    }
}

/// The solutions of one sudoku.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SudokuSolutions)]
pub struct Solutions {
    #[serde(flatten)]
    pub tally: Tally,
    /// The first found, sorted by their values.
    solutions: Vec<Solution>,
    /// Why there is none, where the givens already clash.
    violations: Vec<Violation>,
    /// Whether a list was cut short by the limit on a reply's size.
    truncated: bool,
}

impl Lists for Solutions {
    fn fit(&mut self, room: &Room) -> bool {
        self.truncated |= room.trim(&mut self.solutions) | room.trim(&mut self.violations);
        self.truncated
    }
}

pub(super) fn solve(
    grid: &Grid,
    rules: &Rules,
    quota: Quota,
    budget: &Budget,
    room: &Room,
) -> Result<Solutions> {
    let (shape, symbols) = (rules.shape(grid.size)?, rules.alphabet.first(grid.size)?);
    let mut collector = Collector::new(quota, room);
    let mut offer = |values: &dyn Fn() -> Vec<u8>| {
        collector.offer(|| {
            let grid = values();
            Solution {
                line: grid.iter().map(|&value| symbols[usize::from(value) - 1]).collect(),
                grid,
            }
        })
    };
    let mut search = || {
        budget.spend(grid.values.len())?;
        match (grid.strays.is_empty(), shape.is_classic) {
            (false, _) => GO_ON,
            (true, true) => Classic::fastest().search(&grid.values, budget, &mut offer),
            (true, false) => general::search(shape.layout(), &grid.values, budget, &mut offer),
        }
    };
    let ended = search();
    let Found { tally, solutions, truncated } = collector.finish(ended);
    let (violations, cut) = match tally.verdict {
        Verdict::None => room.fill(clashes(grid, shape)),
        _ => (Vec::new(), false),
    };
    Ok(Solutions { tally, solutions, violations, truncated: truncated || cut })
}

/// Takes each solution, as a function that gives its values in reading order.
pub type Offer<'a> = dyn FnMut(&dyn Fn() -> Vec<u8>) -> Flow + 'a;

/// A way to solve the classic 9×9. The band solver's builds find solutions in the same order.
#[derive(Clone, Copy, Debug)]
pub enum Classic {
    General,
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Present),
}

impl Classic {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(present) = avx2::Present::detect() {
            return Self::Avx2(present);
        }
        Self::Portable
    }

    /// `givens` has 81 values from 0 to 9.
    pub fn search(self, givens: &[u8], budget: &Budget, offer: &mut Offer) -> Flow {
        match self {
            Self::General => general::search(Shape::classic().layout(), givens, budget, offer),
            Self::Portable => bands::search::<lanes::Portable>(givens, budget, offer),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(present) => present.search(givens, budget, offer),
        }
    }
}
