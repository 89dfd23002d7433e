//! What the searches have in common.

use crate::core::base::budget::Flow;
use crate::core::base::number::Exact;

/// How to search. Every strategy finds the same solutions; the last ones exist to be tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    #[default]
    Fastest,
    /// For a search that is known to be short.
    WithoutEngine,
    /// Only halve ranges.
    Bounds,
    /// Only the shared engine, wherever it can take the board.
    Engine,
    /// Let the searches take very short turns.
    CloseRace,
    /// Make tables late, in a tiny space, so that lines go without and tables overflow.
    TinyTables,
    /// Use the widest masks, whatever the number of values.
    WideTables,
    /// Index every table, however small.
    IndexedTables,
}

/// Takes each solution, as a function that gives the values of its blanks.
pub type Offer<'a, V> = dyn FnMut(&dyn Fn() -> Vec<V>) -> Flow + 'a;

/// Whoever runs a search of a part.
pub trait Listener {
    fn offer(&mut self, values: &dyn Fn() -> Vec<Exact>) -> Flow;

    /// Is called between guesses, and before a step that will take much work.
    fn pause(&mut self, coming_work: u64) -> Flow;
}

/// `Break` where the budget ran out, and `None` where there is no solution.
pub type Attempt<T> = std::ops::ControlFlow<(), Option<T>>;
