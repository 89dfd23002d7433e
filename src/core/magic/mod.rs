//! Magic squares: counting those inside a grid, and judging, completing, explaining or making one.

mod complete;
mod construct;
mod count;
mod deduce;
mod definition;
mod forced_sum;
mod grid;
mod judge;
mod kind;
mod play;
mod progression;
mod properties;
mod puzzle;
mod reach;
mod sheet;
mod square;
mod worksheet;

pub use complete::{
    Change, Completion, MAX_ORDER, MAX_SCALED, Rules, RulesFault, Solution, Supply,
};
pub use count::{Count, Located, OrderCount};
pub use deduce::{Cited, Narrowing, Reason, Scaled, Step, Technique, Unit, UnitKind};
pub use definition::{Definition, Diagonals, Numbers};
pub use grid::{Cells, Grid, GridFault, MAX_CELLS, MAX_MAGNITUDE};
pub use judge::{Judge, Judgement, Violation};
pub use kind::{Impossible, Kind, check_existence};
pub use play::SquareInPlay;
pub use progression::Progression;
pub use properties::Property;
pub use puzzle::Puzzle;
pub use reach::{Reach, WORKSHEET_ORDERS};
pub use sheet::Sheet;
pub use worksheet::{Sort, Worksheet};
