//! What the binary arranges with the operating system. None of it is part of the library.

pub mod allocator;
pub mod log;
pub mod open_files;
