//! The options of a request, whether they came in an object or in a query string.
//!
//! Options are plain structs with named fields, and routes share them by naming them in a group. They are
//! not read by serde, which would pass numbers through floats and quote whole inputs in its errors.

mod fields;
mod grid;
mod shared;
mod values;

pub use fields::{FromJson, OptionFields, Options, Refusal};
pub(crate) use fields::{option_groups, options};
pub use grid::{GridOption, GridSchema, GridsSchema};
pub use shared::{LanguageOption, TimeBudget, limit, quota};
pub use values::{choice, fields_of, name_of, object};
