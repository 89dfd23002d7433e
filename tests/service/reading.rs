//! Killers, records and written answers are read, and nothing is skipped in silence.
