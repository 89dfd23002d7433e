//! The types of constraint. A new one is a file here, a line in `list`, and its messages in each catalogue.
//! Types that share their reasoning share a file.

pub mod allowed;
pub mod arithmetic;
pub mod arrow;
pub mod between;
pub mod cage;
pub mod classes;
pub mod copies;
pub mod counting_circles;
pub mod double_arrow;
mod list;
pub mod markers;
pub mod nabner;
pub mod pointers;
pub mod quadruple;
pub mod region_sum;
pub mod renban;
pub mod same_difference;
pub mod sandwich;
pub mod sight;
pub mod skyscraper;
pub mod sum;
pub mod sum_line;
pub mod thermometer;
pub mod whisper;
pub mod x_sum;
pub mod zipper;

pub use list::{ALL, named};
