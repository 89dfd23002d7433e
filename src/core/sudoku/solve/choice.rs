//! Which solver takes a puzzle.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::offer::Offer;
use super::{bands, general, lanes};
use crate::core::base::budget::{Budget, Flow};
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::shape::Shape;

/// Offers every solution of `givens`, which has a digit or a blank for each cell of `shape`.
pub fn search(shape: &Shape, givens: &[Option<Digit>], budget: &Budget, offer: &mut Offer) -> Flow {
    if shape.is_classic() {
        ClassicSolver::fastest().search(givens, budget, offer)
    } else {
        general::search(shape.peers(), givens, budget, offer)
    }
}

/// A way to solve the classic 9×9. The band solver's builds find solutions in the same order.
#[derive(Clone, Copy, Debug)]
pub enum ClassicSolver {
    General,
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Present),
}

impl ClassicSolver {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(present) = avx2::Present::detect() {
            return Self::Avx2(present);
        }
        Self::Portable
    }

    /// `givens` has 81 cells.
    pub fn search(self, givens: &[Option<Digit>], budget: &Budget, offer: &mut Offer) -> Flow {
        match self {
            Self::General => general::search(Shape::classic().peers(), givens, budget, offer),
            Self::Portable => bands::search::<lanes::Portable>(givens, budget, offer),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(present) => present.search(givens, budget, offer),
        }
    }
}
