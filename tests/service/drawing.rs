//! Puzzles as SVG and PDF.
