//! Every step on an equation grid follows from what it cites.
