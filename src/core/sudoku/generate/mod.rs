//! Making puzzles to order.
//!
//! 1. Fill a grid at random.
//! 2. Take its digits away in a random order, each with its symmetric partners, for as long as the
//!    solution stays unique ([`draft`]).
//! 3. Rate what is left. If it is too hard, give back a clue where the deducer got stuck, and rate
//!    it again. If it is too easy, start again.
//!
//! A rare target is seldom met by starting again, so after a few tries the [`search`] climbs: it swaps
//! a clue or two of its nearest miss, and keeps the change unless that is further off.
//!
//! Every limit on the way is counted in work or in tries. So a puzzle depends on its seed alone, and
//! the deadline only decides whether it is reached.

mod draft;
mod fill;
mod killer;
mod search;
mod target;

pub use search::{Generated, Generator, Style};
pub use target::{Impossible, Symmetry, Target};
