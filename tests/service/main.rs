//! The integration tests. Most drive the router in-process; `process` starts the real binary.

mod budget;
mod client;
mod contract;
mod defaults;
mod echo;
mod equation_boards;
mod equation_cliffs;
mod equation_engine;
mod equation_forms;
mod equation_play;
mod http;
mod layers;
mod limits;
mod load;
mod magic_counter;
mod magic_forms;
mod magic_generate;
mod magic_sheets;
mod magic_solutions;
mod manual;
#[cfg(unix)]
mod process;
mod random_forms;
mod reference;
mod seeds;
mod sudoku_constraints;
mod sudoku_deducer;
mod sudoku_forms;
mod sudoku_generate;
mod sudoku_hints;
mod sudoku_links;
mod sudoku_marks;
mod sudoku_solvers;
