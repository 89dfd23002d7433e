//! Sudokus of size 4 to 25.

mod cell;
mod constraint;
mod deduce;
mod diagnose;
mod digit;
mod effort;
mod generate;
mod geometry;
mod grade;
mod grid;
mod invent;
mod judge;
mod peers;
mod play;
mod puzzle;
mod rule;
mod shape;
mod solve;
mod units;

pub use cell::{Cell, CellSet};
pub use constraint::{
    Absent, CellCount, Constraint, ConstraintFault, Ends, Entry, Field, Form, Implied, Kind,
    LinkKey, LinkKeys, Look, MAX_CELLS_IN_ALL, Marker, Only, Origin, Propagator, Shade, kinds,
};
pub use deduce::{
    Argument, Branch, Candidate, Cases, Cause, Consequence, DeadEnd, Deducer, Escape, Evidence,
    Failure, Finding, Knowledge, Literal, MAX_WORDS, Needed, Rating, Reason, Step, StrongLink,
    Technique, Trace, Unmarked,
};
pub use diagnose::Clue;
pub use digit::{Digit, DigitSet, MAX_SIZE, MIN_SIZE};
pub use generate::{Generated, Generator, Impossible, Level, Style, Symmetry, Target};
pub use grade::Grade;
pub use grid::Grid;
pub use invent::ClueType;
pub use judge::Violation;
pub use play::Play;
pub use puzzle::Puzzle;
pub use rule::Rule;
pub use shape::{Shape, Shapes};
pub use solve::{ClassicSolver, Purpose, Turns, search_in_turns, search_with_patience};
pub use units::{Boxes, Regions, ShapeFault, UnitKind, UnitName};
