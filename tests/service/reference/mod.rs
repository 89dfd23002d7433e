//! Plain, obviously right solvers. They share no code with the engines that are tested against them.

pub mod constraint;
pub mod equation;
pub mod equation_reader;
pub mod equation_sight;
pub mod equation_text;
pub mod magic;
pub mod magic_step;
pub mod magic_text;
pub mod proof;
pub mod sudoku;
pub mod sudoku_claims;
pub mod sudoku_step;
