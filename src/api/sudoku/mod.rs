//! The sudoku routes.

mod cells;
mod constraints;
mod diagnosis;
mod drawing;
mod generate;
mod link;
mod marks;
mod names;
mod options;
mod play;
mod routes;
mod sentences;
mod solutions;
mod step;
mod style;
mod target;
mod validate;
mod variant;

pub use routes::ROUTES;
