//! Making puzzles to order.
//!
//! 1. Fill a grid at random.
//! 2. Take its digits away in a random order, each with its symmetric partner, for as long as the
//!    solution stays unique ([`draft`]). If too many are left, or some outside the pattern, change the
//!    givens themselves until those can go ([`exchange`]).
//! 3. Hold what is left against the [`goal`]. If it is too hard, give back a clue where the deducer got
//!    stuck, and grade it again. If it is too easy, start again.
//!
//! A rare target is seldom met by starting again, so after a few tries the [`search`] climbs: it swaps
//! a clue or two of its nearest miss, and keeps the change unless that is further off. A [`killer`] climbs in
//! the same way, by cutting a few of its [`cages`] anew. A [`variant`] with invented clues starts again each time.
//!
//! Every limit on the way is counted in work or in tries. So a puzzle depends on its seed alone, and
//! the deadline only decides whether it is reached.

mod cages;
mod draft;
mod exchange;
mod fill;
mod generator;
mod goal;
mod impossible;
mod killer;
mod search;
mod target;
mod variant;

pub use generator::{Generated, Generator};
pub use impossible::Impossible;
pub use target::{Level, Style, Symmetry, Target};
