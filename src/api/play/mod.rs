//! The routes `hint`, `grade` and `generate`, once for all puzzles.

mod game;
mod generate;
mod grade;
mod hint;

pub use game::{Game, NoRating, Played};
pub use generate::{GenerateOptions, Maker, Puzzles, generate};
pub use grade::{GradeOptions, GradeReply, Grader};
pub use hint::{HintOptions, HintReply, Hinter};
