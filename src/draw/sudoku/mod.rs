//! Sudokus and Latin squares. A constraint is drawn from the `Look` of its type, and never from its name.

mod cages;
mod canvas;
mod clues;
mod course;
mod figure;
mod grid;
mod legend;
mod lines;
mod markers;
mod outline;
mod overlaps;
mod paint;
mod rules;
mod shades;

pub use course::{course, has_jump, has_numbered_pill};
pub use figure::SudokuFigure;
pub use legend::{Form, Legend};
pub use outline::{Area, is_main_diagonal, sorted, whole_diagonal};
