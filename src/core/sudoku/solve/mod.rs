//! Solving: the band solver for the classic 9×9, and the general solver for every other shape.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bands;
mod candidates;
mod choice;
mod general;
mod lanes;
mod offer;

pub use candidates::true_candidates;
pub use choice::{ClassicSolver, first_solution, random_solution, search};
pub use offer::Offer;
