//! The effort of a puzzle.
