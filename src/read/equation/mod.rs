//! Equation grids as they are printed, typed or saved.
//!
//! `column_sums` and `spelling` turn what people write into plain rows, `lines` tells rows from titles,
//! `tokens` reads each row, and `columns` finds the column of each token.

mod column_sums;
mod columns;
mod lines;
mod reader;
mod spelling;
mod tokens;
mod words;
mod worksheet;

pub use reader::BoardReader;
pub use tokens::{Notation, operator};
