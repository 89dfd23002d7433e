//! The equation-grid routes.

mod drawing;
mod filled_board;
mod filling;
mod generate;
mod impossible;
mod misfits;
mod names;
mod options;
mod play;
mod position;
mod routes;
mod searching;
mod sentences;
mod solutions;
mod step;
mod target;
mod validate;
mod written;

pub use routes::ROUTES;
