//! Which lines of a text are which grid's, and what all the others are. This is done once, for all puzzles.
//!
//! ```text
//! 2                 a count      ─ must be the number of grids
//! Square 1          a title      ─ must be decoration
//! 3                 a size       ─ must fit its grid
//! 4 9 2             ┐
//! 3 5 7             │ rows       ─ go to the puzzle's reader
//! 8 1 6             ┘
//!                   spacing
//! Magic sum = 36    a statement  ─ goes to the puzzle's reader too
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `layout` | what a puzzle says about single lines |
//! | `lines` | every line's kind, also where that depends on its neighbours |
//! | `size_line` | the line that states a size or a count |
//! | `split` | where one grid's rows end, and the next one's begin |
//! | `pieces` | each grid's rows with its titles, and reading a text that is to hold one |

mod layout;
mod lines;
mod pieces;
mod size_line;
mod split;

pub use layout::{Height, Layout, LineKind, Parts, RowKind};
pub use lines::{
    Expected, MAX_COMMENTS, MAX_EMPTY_ROWS, MAX_GRIDS, MAX_TITLES, MAX_UNREADABLE_ROWS,
};
pub use pieces::{Outline, Piece, read_one};
pub use size_line::size_kind;
