//! The routes `draw` and `print`, made from what each puzzle says of itself as a [`Subject`].

#[cfg(feature = "print")]
mod book;
#[cfg(feature = "print")]
mod book_options;
mod picture;
mod subject;

#[cfg(feature = "print")]
pub use book::{PrintEndpoint, print_endpoint};
pub use picture::{DrawEndpoint, draw_endpoint};
pub use subject::{Depicted, Purpose, Subject, violated_cells};
