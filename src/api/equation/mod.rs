//! The equation-grid routes.

mod drawing;
mod filled_board;
mod filling;
mod generate;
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

pub use routes::ROUTES;
