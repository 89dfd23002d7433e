//! Solving: the band solver for the classic 9×9, the general solver for every other shape, and a
//! directed search where there are constraints. The last two share their propagation, but for
//! constraints on a grid of up to 9×9, which have a quicker one in `compact`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bands;
mod candidates;
mod choice;
pub(super) mod compact;
mod credit;
mod directed;
mod general;
mod lanes;
mod learning;
mod offer;
mod packed;
mod propagation;
mod refutation;
mod relief;

pub use candidates::true_candidates;
pub use choice::{
    ClassicSolver, first_solution, random_solution, search, search_for, search_in_turns,
    search_with_patience,
};
pub use offer::{Offer, Purpose};
pub use refutation::refuted_soonest;
pub use relief::Turns;
