//! The rules of variants, beyond the units.
//!
//! ```text
//! Constraint ──lower──▶ Propagator ──Network──▶ the solver and the deducer
//! 22 types              a handful        │
//!                                        └─ sums that nobody wrote down
//! ```
//!
//! A [`Constraint`] is what a setter draws. [`lower`] says what it means, as a few propagators. A
//! [`Propagator`] removes candidates that cannot be part of any way to satisfy it, and fails if its
//! cells are all filled and it does not hold. So a new type of constraint needs only its meaning:
//! judging, solving and hints then follow.

mod cage;
mod candidates;
mod check;
mod implied;
mod kinds;
mod lower;
mod network;
mod propagator;
mod sandwich;
mod sum;

pub use cage::fitting_sets;
pub use candidates::{Candidates, Contradiction, Deduction};
pub use check::faulty_cells;
pub use kinds::{Constraint, ConstraintFault, MAX_CELLS_IN_ALL, MAX_CIRCLE, Relation};
pub use lower::{check_all, meanings};
pub use network::{Network, Origin};
pub use propagator::Propagator;
