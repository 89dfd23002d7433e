//! The rules of variants, beyond the units.
//!
//! ```text
//!              ┌─ meaning ─▶ Propagators ─ Network ─▶ the judge and the solver
//! Constraint ──┤
//!              └─ facts ───▶ Facts ─────────────────▶ the deducer's steps
//! ```
//!
//! A [`Constraint`] is what a setter draws. Its [`Kind`] is a table, in one file of [`kinds`], with all that
//! is particular to its type. A [`Propagator`] removes candidates that cannot be part of any way to satisfy
//! it, and fails if its cells are all filled and it does not hold. A [`Fact`] is a part of a constraint that
//! is small enough to be said in one sentence.

mod automaton;
mod cage;
mod candidates;
mod check;
mod circles;
mod fact;
mod facts;
mod field;
pub mod implied;
mod kind;
pub mod kinds;
mod link_key;
mod look;
mod meanings;
mod network;
mod propagator;
mod runs;
mod sandwich;
mod scope;
pub mod skyline;
mod sum;

pub use cage::fitting_sets;
pub use candidates::{Candidates, Contradiction, Deduction};
pub use check::faulty_cells;
pub use fact::Fact;
pub use facts::{Entry, Facts};
pub use field::{Absent, CellCount, Field};
pub use implied::Implied;
pub use kind::{Constraint, ConstraintFault, Kind, MAX_CELLS_IN_ALL};
pub use link_key::{Form, LinkKey, LinkKeys, Only};
pub use look::{Ends, Look, Marker, Shade};
pub use meanings::{check_all, facts, meanings};
pub use network::{Network, Origin};
pub use propagator::Propagator;
pub use sandwich::fillings;
pub use sum::Sum;
