//! Magic squares: counting those inside a grid, and judging one.

mod count;
mod definition;
mod grid;
mod judge;
mod properties;
mod puzzle;
mod square;

pub use count::{Count, Located, OrderCount};
pub use definition::{Definition, Diagonals, Numbers};
pub use grid::{Cells, Grid, GridFault, MAX_CELLS, MAX_MAGNITUDE};
pub use judge::{Judgement, Violation};
pub use properties::Property;
pub use puzzle::Puzzle;
