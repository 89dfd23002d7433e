//! Counting and locating the magic squares inside a grid.

mod inspect;
mod lo_shu;
mod orders;
mod sweep;
mod tally;

pub use orders::{Count, OrderCount, count};
pub use tally::Located;
