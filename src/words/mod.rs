//! What people read, in five languages.
//!
//! A [`Message`] is the name of a whole sentence, or of a whole name, with its arguments. It stays a value
//! until a [`Language`] says it. Each language has a folder of [Fluent](https://projectfluent.org) files, and
//! no code joins or edits their words.

mod catalogue;
mod constraints;
mod language;
mod message;
mod signs;

pub use catalogue::sources;
pub use constraints::{bands, barred_relations};
pub use language::Language;
pub use message::{Argument, Message};
pub use signs::printed_sign;
