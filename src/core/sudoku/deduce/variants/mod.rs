//! Steps that follow from constraints.
//!
//! The solver's propagators remove all that they can, and say nothing of why. A step must be an argument that
//! one can check. So it starts from one *fact*, such as "these three cells make 7", and applies one *method*
//! to that fact's blanks, such as listing the sets that fit. A step that would take more than
//! [`MAX_WORDS`](words::MAX_WORDS) to tell is not made.
//!
//! | File | Job |
//! |---|---|
//! | `finding`, `focus` | an argument as data, and the blanks that it is about |
//! | `partners`, `bounds`, `sets`, `ways`, `crusts` | the methods |
//! | `ratings`, `words` | how hard a step is to see, and how long to tell |
//! | `reasoner` | which facts to look at again, and which step is the easiest |
//! | `chain`, `trace` | the way from an assumption to a clash, for when no method helps |

mod bounds;
mod chain;
mod crusts;
mod finding;
mod focus;
mod partners;
mod ratings;
mod reasoner;
mod sets;
mod trace;
mod ways;
mod words;

pub use chain::shortest_chain;
pub use finding::{Cause, Consequence, DeadEnd, Failure, Finding, Needed, Reason, Trace};
pub use focus::View;
pub use reasoner::{Reasoner, derive_again};
pub use trace::{Tables, shortest_refutation};
pub use words::{MAX_WORDS, words};
