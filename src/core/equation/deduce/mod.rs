//! Solving a board as a person does, one explained step at a time.
//!
//! The deducer's main tool is the list of all the ways to fill one line, which it gets from the
//! solver. Every technique but the last two is a way to read those lists:
//!
//! ```text
//!     a + b = 5       across   a b      down   a c      With the tiles 1, 2, 3, 4 and 6, neither list
//!     ×                        1 4             2 6      agrees on a blank. But `a` must be in both,
//!     c                        2 3             3 4      which rules out 1 and 6: a crossing.
//!     =                        3 2             4 3
//!    12                        4 1             6 2
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `values`, `table`, `deducer` | sets of values, the fillings of one line, and all that is known so far |
//! | `moves`, `ladder` | the techniques, and the search for the easiest that applies |
//! | `needed` | which moves a filled blank rests on |
//! | `step`, `working` | a move with its evidence, and the arithmetic of a last blank |

mod deducer;
mod ladder;
mod moves;
mod needed;
mod step;
mod table;
mod values;
mod working;

pub use deducer::Deducer;
pub use moves::{DeadEnd, Refutation, Technique};
pub use step::{Fillings, Reason, Step};
pub use working::Calculation;
