//! The table search, for blanks that have few values between them.
//!
//! # The idea
//!
//! Arithmetic is done once. Each line is turned into a table of all the tuples of values that make
//! it true, and from then on the search only strikes out tuples. Take two lines that cross in `a`,
//! with the numbers 1 to 6 each used at most once:
//!
//! ```text
//! a × b = 6        across: a b       down: a c
//! -                        1 6             3 1
//! c                        2 3             4 2
//! =                        3 2             5 3
//! 2                        6 1             6 4
//! ```
//!
//! The table across leaves `a` the candidates {1, 2, 3, 6}, and the one down {3, 4, 5, 6}. So `a` is
//! 3 or 6, and each table keeps two tuples. Nothing more follows, so the search guesses, and either
//! guess leaves one tuple in each table: the solutions are (3, 2, 1) and (6, 1, 4).
//!
//! No solution is lost, since a tuple goes only when one of its values is impossible. None is
//! invented, since the search ends a branch only when every line has a table with a tuple in it.
//!
//! # Why it is fast
//!
//! A set of values is a bit mask, and a tuple is a row of masks with one bit each, plus a last
//! column with all of those bits:
//!
//! ```text
//!                   a       b       used          (value 6 is the leftmost bit)
//! tuple (2, 3)      000010  000100  000110
//! lost candidates   011011  000000  000000        the AND is not zero, so the tuple goes
//! ```
//!
//! So one vector AND tests a tuple, and an OR over the survivors gives every blank its new
//! candidates. Survivors are swapped to the front of their table, and a deeper node only remembers
//! a shorter length. Going back restores that length, and copies no tuple.
//!
//! A long line's table can have millions of tuples. Such a line goes without one, and only bounds
//! its blanks, until guesses have made the table cheap.
//!
//! Where values may not repeat, the search first guesses which set of values a line uses, whatever
//! their order. That one guess stands for all the orders, and takes the set from every other line.
//!
//! # The files
//!
//! | File | Job |
//! |---|---|
//! | `setup`, `state`, `mask` | the fixed facts, the changing ones, and their bit sets |
//! | `sum`, `ratio`, `lister` | listing the tuples of one line, in machine integers |
//! | `bundles` | one tuple for all the orders of blanks that can trade places |
//! | `costs`, `tabulate` | deciding when a table or an index is worth making |
//! | `filter`, `index` | striking out tuples |
//! | `propagate`, `branch`, `factors` | the deductions, and the guesses |

mod branch;
mod bundles;
mod costs;
mod factors;
mod filter;
mod index;
mod lister;
mod mask;
mod propagate;
mod ratio;
mod setup;
mod state;
mod sum;
mod tabulate;

pub use branch::search;
pub use costs::MAX_TABLE_BYTES;
pub use setup::Setup;
