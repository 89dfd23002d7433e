//! The state of a table search: what a guess changes, and what the whole search shares.

use super::bundles::Bundles;
use super::costs::{FailureRate, LineStatistics};
use super::index::Index;
use super::mask::{ARITY, LineSet, Mask, Tuple, USED};
use super::setup::Setup;
use crate::core::base::budget::Budget;
use crate::core::equation::rules::Stock;
use crate::core::equation::solve::enclose::Enclosure;
use crate::core::equation::solve::strategy::{Strategy, TableLimits};

/// The live tuples of one line.
///
/// They are a range of the engine's tuples. A deeper node only reorders that range and keeps a
/// shorter one, so going back needs no copy of them. An indexed range is never reordered.
#[derive(Clone, Copy)]
pub struct Table<M> {
    pub start: u32,
    pub len: u32,
    /// The blanks that were open when it was listed.
    pub blanks: [u16; ARITY],
    pub arity: u8,
    pub bundles: Bundles,
    /// What one tuple counts for in a guess: the orders of its bundles, which stay open.
    pub weight: f32,
    /// The unique values that every live tuple uses.
    pub claimed: M,
    /// Which of the engine's indexes is of this range.
    pub index: Option<u16>,
}

impl<M: Mask> Table<M> {
    pub fn none() -> Self {
        Self {
            start: 0,
            len: 0,
            blanks: [0; ARITY],
            arity: 0,
            bundles: Bundles::NONE,
            weight: 1.0,
            claimed: M::zero(),
            index: None,
        }
    }

    /// An empty table for at most `ARITY` blanks.
    pub fn over(blanks: impl Iterator<Item = usize>) -> Self {
        let mut table = Self::none();
        for blank in blanks {
            table.blanks[usize::from(table.arity)] = blank as u16;
            table.arity += 1;
        }
        table
    }

    /// How wide a guess among these tuples is.
    pub fn breadth(&self) -> u32 {
        (self.len as f32 * self.weight) as u32
    }

    /// How many tuples could be read in the time of a scan, which an index shortens.
    #[inline(always)]
    pub fn scan_cost(&self) -> u32 {
        if self.index.is_some() { self.len / 4 } else { self.len }
    }

    pub fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// The candidates of each of its blanks, in their columns.
    #[inline(always)]
    pub fn columns_of(&self, candidates: &[M]) -> Tuple<M> {
        let mut columns = [M::zero(); USED + 1];
        columns
            .iter_mut()
            .zip(self.blanks())
            .for_each(|(column, blank)| *column = candidates[blank]);
        columns
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        self.blanks[..self.arity.into()].iter().map(|&blank| blank.into())
    }
}

/// All that a guess changes.
pub struct Node<M> {
    pub candidates: Vec<M>,
    pub tables: Vec<Table<M>>,
    /// The lines that have no table yet.
    pub without_table: LineSet,
    /// The lines whose tables may hold tuples that are no longer possible.
    pub changed: LineSet,
    /// The lines whose blanks are known to have an even sum, and an odd one.
    pub parities: [LineSet; 2],
}

impl<M: Mask> Node<M> {
    pub fn root(setup: &Setup) -> Self {
        let masks = setup.candidates.iter().map(|range| M::between(range.start, range.end));
        let without_table = (0..setup.sums.len()).map(|line| 1 << line).sum();
        let tables = vec![Table::none(); setup.sums.len()];
        Self { candidates: masks.collect(), tables, without_table, changed: 0, parities: [0; 2] }
    }

    /// `other` belongs to the same search.
    pub fn copy_from(&mut self, other: &Self) {
        self.candidates.copy_from_slice(&other.candidates);
        self.tables.copy_from_slice(&other.tables);
        (self.without_table, self.changed, self.parities) =
            (other.without_table, other.changed, other.parities);
    }
}

pub struct Engine<'a, M> {
    pub setup: &'a Setup<'a>,
    pub budget: &'a Budget,
    pub limits: TableLimits,
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "there is only one build"))]
    pub uses_vectors: bool,
    pub statistics: Vec<LineStatistics>,
    pub failures: Vec<FailureRate>,
    /// The tables of the current node and its ancestors, one after another.
    pub tuples: Vec<Tuple<M>>,
    pub indexes: Vec<Index<M>>,
    /// Their size when the last was made.
    pub index_bytes: usize,
    /// The values that may be placed once, those that may be placed a few times, and the odd ones.
    pub unique: M,
    pub repeatable: M,
    pub odd: M,
    pub enclosures: Vec<Enclosure>,
    /// The work that the budget has not been told of yet.
    pub work: usize,
}

impl<'a, M: Mask> Engine<'a, M> {
    pub fn new(setup: &'a Setup<'a>, strategy: Strategy, budget: &'a Budget) -> Self {
        let those = |test: &dyn Fn(usize) -> bool| {
            (0..setup.values.len())
                .filter(|&index| test(index))
                .fold(M::zero(), |all, index| all | M::bit(index))
        };
        let is_stock_limited = !matches!(setup.part.rules.stock, Stock::Endless);
        Self {
            setup,
            budget,
            limits: (strategy.table_limits)(TableLimits::usual::<M>(is_stock_limited)),
            uses_vectors: strategy.uses_vectors,
            statistics: setup.sums.iter().map(LineStatistics::new).collect(),
            failures: vec![FailureRate::UNKNOWN; setup.sums.len()],
            tuples: Vec::new(),
            indexes: Vec::new(),
            index_bytes: 0,
            unique: those(&|index| setup.copies[index] == 1),
            repeatable: those(&|index| (2..usize::MAX).contains(&setup.copies[index])),
            odd: those(&|index| setup.values[index] % 2 != 0),
            enclosures: Vec::new(),
            work: 0,
        }
    }

    pub fn open_blanks(&self, node: &Node<M>, line: usize) -> impl Iterator<Item = usize> {
        self.setup.part.formulas[line]
            .blanks()
            .filter(|&blank| node.candidates[blank].has_several())
    }

    /// Whether a table's blanks take only unique values, and it is still open which.
    pub fn has_open_value_set(&self, node: &Node<M>, table: &Table<M>) -> bool {
        table.claimed.count_ones() < table.arity.into()
            && table.blanks().all(|blank| !node.candidates[blank].meets(!self.unique))
    }
}
