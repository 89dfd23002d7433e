//! Generated equation grids are what was ordered.
