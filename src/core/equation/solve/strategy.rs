//! What the two searches have in common.

use crate::core::base::budget::Flow;
use crate::core::base::number::Exact;

/// How to search. Every strategy finds the same solutions; the others exist to be tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    #[default]
    Fastest,
    /// Never use tables.
    Bounds,
    /// Make tables late, in a tiny space, so that lines go without and tables overflow.
    TinyTables,
    /// Use the widest masks, whatever the number of values.
    WideTables,
    /// Index every table, however small.
    IndexedTables,
}

/// Takes each solution of a part, as a function that gives the values of its blanks.
pub type Offer<'a> = dyn FnMut(&dyn Fn() -> Vec<Exact>) -> Flow + 'a;

/// `Break` where the budget ran out, and `None` where there is no solution.
pub type Attempt<T> = std::ops::ControlFlow<(), Option<T>>;
