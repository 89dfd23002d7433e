//! Hints and grades of magic squares.
