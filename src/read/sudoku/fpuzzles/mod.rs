//! The JSON of an f-puzzles link, as a grid with its rules.
//!
//! A rule that is not understood is refused by name, since a puzzle without it is another puzzle. A few
//! kilobytes of link may unpack to a megabyte, so the JSON is walked as text and no tree is built.
//!
//! | File | Job |
//! |---|---|
//! | `puzzle` | the keys of the whole, its cells and its regions |
//! | `constraints` | the keys that hold rules |
//! | `unread` | the drawings, colours and text, which may stand for further rules |

mod constraints;
mod puzzle;
mod unread;

pub use puzzle::read;
