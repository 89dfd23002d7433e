//! The options of a request, whether they came in an object or in a query string.
//!
//! Options are plain structs that derive `Deserialize`. Each is an [`OptionGroup`], and a route's
//! options are a tuple of groups, so routes share them by naming them. serde's own `flatten` cannot
//! do that here, since it buffers every number as a float.

mod fields;
mod grid;
mod shared;
mod values;

pub use fields::{OptionFields, OptionGroup, Options, Refusal};
pub use grid::{GridOption, GridSchema, GridsSchema};
pub use shared::{EchoOption, TimeBudget, limit, quota};
pub use values::{FromJson, choice, lenient, name_of, object};
