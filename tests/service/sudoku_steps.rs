//! Every step of a sudoku follows from what it cites.
