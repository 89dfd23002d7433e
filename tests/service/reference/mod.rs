//! Plain, obviously right solvers. They share no code with the engines that are tested against them.

pub mod constraint;
pub mod equation;
pub mod magic;
pub mod sudoku;
