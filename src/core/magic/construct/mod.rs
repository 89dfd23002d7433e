//! Normal magic squares of every order and kind, built without a search.
//!
//! The numbers here run from 0 to n² − 1. Each is two digits in base n, so a square is two squares of
//! digits laid over each other:
//!
//! ```text
//!     3 8 1         1 2 0       0 2 1
//!     2 4 6  =  3 × 0 1 2   +   2 1 0
//!     7 0 5         2 0 1       1 0 2
//! ```
//!
//! If every line of each has the average sum, and no pair of digits comes twice, the result is magic.
//! `odd` and `doubly_even` make such pairs, with many free choices. `singly_even` blows up an odd square.

mod any_order;
mod doubly_even;
mod odd;
mod singly_even;

pub use any_order::construct;
