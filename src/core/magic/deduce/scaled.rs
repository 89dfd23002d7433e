//! The numbers that the deducer works with.

/// A numerator over the puzzle's one denominator.
pub type Scaled = i128;
