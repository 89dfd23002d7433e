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
//! A hint starts from the filled blanks alone, since a player may keep no notes. It comes from the
//! easiest rung of the ladder that fills a blank, and is the shortest that was found on that rung.
//!
//! | File | Job |
//! |---|---|
//! | `values`, `table`, `deducer` | sets of values, the ways to fill one line, and all that is known so far |
//! | `technique`, `step`, `evidence`, `length` | what a hint is made of, and how long it takes to tell |
//! | `ladder` | the search for the easiest hint |
//! | `sieve`, `proof` | all that follows from crossings, and the part of it that one blank needs |
//! | `argument`, `cases`, `working`, `carry` | the ways to tell what one line shows |
//! | `combine`, `trial` | the last two techniques |

mod argument;
mod carry;
mod cases;
mod combine;
mod deducer;
mod evidence;
mod ladder;
mod length;
mod proof;
mod sieve;
mod step;
mod table;
mod technique;
mod trial;
mod values;
mod working;

pub use deducer::Deducer;
pub use ladder::Advance;
pub use length::{MAX_NAMED, MAX_STEP_WORDS, Ruler};
pub use step::{Case, Filling, Finding, Misfit, Note, Reason, Step, Ways};
pub use technique::Technique;
pub use working::{Calculation, Working};
