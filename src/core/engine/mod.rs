//! A search over integers, for the puzzles that come down to sums, products and a stock of numbers.
//!
//! A puzzle states its [`Problem`], and a [`Search`] lists the solutions. The search knows nothing
//! of grids.
//!
//! | File | Job |
//! |---|---|
//! | `problem`, `domain`, `stock` | what is asked, the values that a variable has left, and the numbers still unused |
//! | `state` | the domains under the guesses so far, and the way back |
//! | `sums`, `products`, `propagate` | what follows from one constraint at a time |
//! | `rows`, `elimination`, `relaxation` | what follows from all linear constraints together |
//! | `frontier`, `search` | the guesses, and the restarts |
//! | `plan` | a fixed order of guesses, for small problems with only sums |

mod domain;
mod elimination;
mod frontier;
mod plan;
mod problem;
mod products;
mod propagate;
mod relaxation;
mod rows;
mod search;
mod state;
mod stock;
mod sums;

pub use domain::Domain;
pub use elimination::{Lattice, Unsolved};
pub use problem::{MAX_VALUE, Problem, Term};
pub use search::{Search, Turn};
pub use stock::Stock;
