//! What the searches have in common.

use crate::core::base::budget::Flow;
use crate::core::base::number::Exact;

/// How to search: the settings of the three searches. Any settings find the same solutions, so the tests
/// try extreme ones, to reach on small boards the paths that only large ones take.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// Whether tables lead, where few enough values are left. Otherwise ranges are halved.
    pub uses_tables: bool,
    /// The engine's turns beside a leader, which depend on the board. `None` leaves the engine out.
    pub engine: Option<fn(Leader) -> Turns>,
    /// Changes the usual limits of tables.
    pub table_limits: fn(TableLimits) -> TableLimits,
    /// Tables have masks for at least this many values.
    pub least_mask_width: usize,
    /// Whether tables are scanned with the best vector instructions that the processor has.
    pub uses_vectors: bool,
}

impl Strategy {
    pub const FASTEST: Self = Self {
        uses_tables: true,
        engine: Some(Turns::beside),
        table_limits: |usual| usual,
        least_mask_width: 0,
        uses_vectors: true,
    };

    /// For a search that is known to be short.
    pub const WITHOUT_ENGINE: Self = Self { engine: None, ..Self::FASTEST };
}

/// The search that leads a race against the engine.
#[derive(Clone, Copy, Debug)]
pub enum Leader {
    /// Tables, on a board that must place nearly all of a few numbers.
    TightTables,
    Tables,
    /// Halving, or tables whose ranges are wide.
    Loose,
}

/// How much of a race the engine gets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turns {
    /// The work that the leader does before the engine is set up.
    pub head_start: u64,
    /// The engine's work for each unit of the leader's.
    pub share: f64,
    /// The least work that is worth a turn.
    pub shortest: u64,
}

impl Turns {
    /// A share bounds what a wrong bet costs: with a share s, a board that the leader wins takes 1 + s times
    /// as long, and one that the engine wins 1 + 1/s times.
    ///
    /// - Tight boards are the slowest of all, and tables win them, so they lose only a fortieth.
    /// - Between tight and loose either may win, and equal shares make the worst case least.
    /// - Loose boards are the engine's, and lose an eighth.
    ///
    /// Most boards need less than the head start from their tables, and never pay for the engine.
    /// `benches/equation_cliffs.py` hunts for boards on which these bets fail.
    fn beside(leader: Leader) -> Self {
        const HEAD_START_OF_TABLES: u64 = 300_000;
        let (share, head_start) = match leader {
            Leader::TightTables => (1.0 / 40.0, HEAD_START_OF_TABLES),
            Leader::Tables => (1.0, HEAD_START_OF_TABLES),
            Leader::Loose => (8.0, 0),
        };
        Self { head_start, share, shortest: 4096 }
    }
}

/// How costly a table may be. A cost counts the tuples to try: all but the solved blank's choices.
pub struct TableLimits {
    /// Before the first guess, when the table will serve the whole search.
    pub at_root: u64,
    /// Where no table is left to guess from.
    pub when_stuck: u64,
    /// Anywhere.
    pub always: u64,
    /// The least at which bundles repay the loss of their orders.
    pub bundled: u64,
    /// The most tuples in one table, and in all.
    pub table: usize,
    pub total: usize,
    /// The fewest tuples that are worth an index, and how many scans of them it costs.
    pub indexed: u32,
    pub scans_per_index: u64,
    /// The fewest blanks of a tight board on which the factors of a product are guessed before the rest of their line.
    pub factors_first: usize,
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
