//! The magic-square routes.

mod count;
mod drawing;
mod generate;
mod routes;
mod rules;
mod shared;
mod solutions;
mod validate;

pub use routes::ROUTES;
