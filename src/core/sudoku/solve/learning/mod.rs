//! The last resort: a SAT solver, which learns from its conflicts.
//!
//! Plain search can spend for ever on a large or loose grid, failing again and again for one reason
//! that it does not see. A SAT solver writes each reason down. It has a variable for each candidate,
//! and is told that every cell has one digit and every unit each digit once.
//!
//! | File | Job |
//! |---|---|
//! | `formula` | the variables and the clauses, within the budget |
//! | `units` | the clauses of the units, and what follows from them |
//! | `rules`, `sums` | the clauses of constraints |
//! | `learner` | asking for one solution after another |

mod formula;
mod learner;
mod rules;
mod sums;
mod units;

pub use learner::{Finding, Learner, search};
