//! Sudokus of size 4 to 25.

mod cell;
mod digit;
mod grid;
mod judge;
mod peers;
mod puzzle;
mod shape;
mod solve;
mod units;

pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet, MAX_SIZE, MIN_SIZE};
pub use grid::Grid;
pub use judge::Violation;
pub use puzzle::Puzzle;
pub use shape::{Shape, Shapes};
pub use solve::ClassicSolver;
pub use units::{Boxes, Regions, ShapeFault, UnitKind};
