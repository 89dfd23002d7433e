//! The routes `hint`, `grade` and `generate`, once for all puzzles.

mod effort;
mod game;
mod generate;
mod grade;
mod hint;

pub use effort::{EffortOptions, effort_out_of_reach};
pub use game::{Game, NoRating, Played};
pub use generate::{GenerateOptions, Maker, Puzzles, generate};
pub use grade::{GradeOptions, GradeReply, Grader};
pub use hint::{HintOptions, HintReply, Hinter};
