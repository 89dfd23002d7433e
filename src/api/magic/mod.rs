//! The magic-square routes.

mod count;
mod drawing;
mod generate;
mod notation;
mod play;
mod routes;
mod rules;
mod sentences;
mod shared;
mod solutions;
mod step;
mod target;
mod validate;
mod written;

pub use routes::ROUTES;
