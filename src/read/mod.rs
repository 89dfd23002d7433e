//! What people send, read into grids. It knows no route, and words no error.
//!
//! Nothing that could change the answer is skipped: each line and field is used, or is decoration by its
//! shape, or is refused with its place. A text goes through these steps, which all puzzles share:
//!
//! | Step | Job |
//! |---|---|
//! | `records` | JSON Lines, and CSV with a header, become records with named fields |
//! | `unwrap` | what a grid came in is taken off: a form field, code, labels, LaTeX |
//! | `outline` | each line gets its kind, and the lines are cut into grids |
//! | `decoration` | what is left over must mean nothing, or the text is refused |
//!
//! A puzzle's own folder says what its lines look like, and reads the cells of its rows.

mod decoration;
mod drawing;
pub mod equation;
mod fault;
mod fields;
pub mod json;
mod line;
pub mod magic;
mod outline;
mod place;
mod plain_rows;
mod prose;
mod reader;
mod reading;
mod records;
mod rows;
mod rule_words;
mod source;
mod strings;
pub mod sudoku;
mod title;
mod unwrap;

pub use fault::{Cause, CellFault, Excerpt, Fault, Found, KillerFault, LinkFault, Meaning};
pub use outline::{MAX_COMMENTS, MAX_EMPTY_ROWS, MAX_GRIDS, MAX_TITLES, MAX_UNREADABLE_ROWS};
pub use place::Place;
pub use reader::{GridReader, SplitText};
pub use reading::{Reading, Skipped, words_of_name};
pub use records::{GRID_NAMES, Record, Records};
pub use rows::MAX_LINE_BYTES;
pub use rule_words::Vocabulary;
pub use source::Source;
pub use unwrap::{is_text_in_brackets, without_fence};
