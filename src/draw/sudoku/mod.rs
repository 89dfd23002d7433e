//! Sudokus and Latin squares. A constraint is drawn from the `Look` of its type, and never from its name.

mod cages;
mod canvas;
mod clues;
mod figure;
mod grid;
mod legend;
mod lines;
mod markers;
mod outline;
mod paint;
mod shades;

pub use figure::SudokuFigure;
pub use outline::whole_diagonal;
