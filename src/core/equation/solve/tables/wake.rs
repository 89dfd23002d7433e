//! When a sleeping line gets its table, and a table its index.

use super::index::{self, Index};
use super::lister::{self, Context};
use super::mask::{ARITY, Mask, Tuple, USED};
use super::settle::{Engine, Node, Table};
use super::sum::Sum;
use super::{MAX_TABLE_BYTES, Strategy};
use crate::core::budget::{Flow, GO_ON, STOP};

const MAX_INDEX_BYTES: usize = MAX_TABLE_BYTES / 6;

/// How dear a table may be. A cost counts the tuples to try: all but the solved blank's choices.
pub struct Appetite {
    /// Before the first guess, when the table will serve the whole search.
    at_root: u64,
    /// Where no table is left to guess from.
    in_need: u64,
    /// Anywhere.
    always: u64,
    /// The most tuples in one table, and in all.
    table: usize,
    total: usize,
    /// The fewest tuples that are worth an index, and how many scans of them it costs.
    indexed: u32,
    scans_per_index: u64,
}

impl Appetite {
    /// Boards with a limited stock have few solutions, so their search is long and repays tables.
    pub fn new<M>(strategy: Strategy, is_stock_limited: bool) -> Self {
        let total = (MAX_TABLE_BYTES - MAX_INDEX_BYTES) / size_of::<Tuple<M>>();
        let (dearest, table) =
            if is_stock_limited { (1 << 26, total / 5) } else { (1 << 14, total / 64) };
        let usual = Self {
            at_root: dearest,
            in_need: dearest,
            always: 1 << 9,
            table,
            total,
            indexed: 256,
            scans_per_index: 4,
        };
        match strategy {
            Strategy::StarvedTables => {
                Self { at_root: 1, in_need: 40, always: 3, table: 4, total: 12, ..usual }
            }
            Strategy::IndexedTables => Self { indexed: 2, scans_per_index: 0, ..usual },
            _ => usual,
        }
    }
}

/// What the search has learnt about one line.
#[derive(Clone, Copy)]
pub struct History {
    /// The work spent on listing it so far.
    work: u64,
    /// The tuples of its tables that have been scanned without an index.
    pub scanned: u64,
    /// Above this cost its table has been seen to overflow.
    bearable: u64,
    /// The tuples found, and the combinations of candidates that they were found among.
    found: f64,
    tried: f64,
}

impl History {
    /// Until the line has been listed, its results are taken to spread evenly over their range.
    pub fn new(sum: &Sum) -> Self {
        Self { work: 0, scanned: 0, bearable: u64::MAX - 1, found: 1.0, tried: sum.spread }
    }
}

impl<M: Mask> Engine<'_, M> {
    /// The cost of listing a line, which is `u64::MAX` if it cannot have a table now, and the
    /// number of combinations of its candidates.
    pub fn cost(&self, node: &Node<M>, line: usize) -> (u64, f64) {
        let sizes = self.setup.part.formulas[line]
            .blanks()
            .map(|blank| node.candidates[blank].count_ones());
        let (mut product, mut most, mut open) = (1_u64, 1, 0);
        for size in sizes.filter(|&size| size > 1) {
            (product, most, open) = (product.saturating_mul(size.into()), most.max(size), open + 1);
        }
        let cost = product / u64::from(most);
        let is_possible = open == 0 || open <= ARITY && cost <= self.histories[line].bearable;
        (if is_possible { cost } else { u64::MAX }, product as f64)
    }

    /// A sleeping line that is cheap, or else one whose table promises to be the best to guess from.
    pub fn next_to_wake(&self, node: &Node<M>, is_root: bool) -> Option<usize> {
        let Appetite { at_root, in_need, always, .. } = self.appetite;
        let (mut cheapest, mut smallest) = ((u64::MAX, 0), (f64::INFINITY, 0));
        for line in node.asleep.members() {
            let (cost, combinations) = self.cost(node, line);
            let size = combinations * self.histories[line].found / self.histories[line].tried;
            cheapest = cheapest.min((cost, line));
            if cost <= if is_root { at_root } else { in_need } && size < smallest.0 {
                smallest = (size, line);
            }
        }
        let is_rival = |table: &&Table<M>| {
            table.len > 1
                && (self.unique.is_zero() || table.claimed.count_ones() < table.arity.into())
        };
        let rival = node.tables.iter().filter(is_rival).map(|table| table.len).min();
        // A first guess with many branches costs far more than a look for a better one.
        let worth = rival.filter(|_| is_root).map_or(0, |len| at_root.min(256 * u64::from(len)));
        if cheapest.0 <= always.max(worth) {
            return Some(cheapest.1);
        }
        (smallest.0 < rival.map_or(f64::INFINITY, f64::from)).then_some(smallest.1)
    }

    /// The lines that may come to be worth listing or indexing at `node`, and their history so far.
    pub fn prospects(&self, node: &Node<M>) -> Vec<(usize, History)> {
        let is_prospect = |&(line, _): &(usize, History)| {
            node.asleep >> line & 1 != 0 || node.tables[line].len >= self.appetite.indexed
        };
        self.histories.iter().copied().enumerate().filter(is_prospect).collect()
    }

    /// Once the children of `node` have spent more on a line than it would cost to list or index it
    /// there, that is done for the rest of them. It is never much worse than having known at once.
    #[inline]
    pub fn invest(&mut self, node: &mut Node<M>, prospects: &[(usize, History)]) -> Flow {
        for &(line, before) in prospects {
            let (now, table) = (self.histories[line], &mut node.tables[line]);
            if node.asleep >> line & 1 != 0 {
                if now.work > before.work && (now.work - before.work) / 2 > self.cost(node, line).0
                {
                    self.wake(node, line)?;
                }
            } else if table.index.is_none()
                && table.len >= self.appetite.indexed
                && now.scanned - before.scanned
                    >= self.appetite.scans_per_index * u64::from(table.len)
            {
                self.index(table);
            }
        }
        GO_ON
    }

    /// Gives `table` an index and a scratch copy, if there is room for them.
    fn index(&mut self, table: &mut Table<M>) {
        let (range, arity, values) = (table.range(), table.arity.into(), self.setup.values.len());
        let (scratch, bytes) =
            (self.tuples.len(), self.indexes.iter().map(Index::bytes).sum::<usize>());
        if scratch + range.len() <= self.appetite.total
            && bytes + index::bytes(range.len(), arity, values) <= MAX_INDEX_BYTES
        {
            self.work += 2 * range.len();
            table.index = u16::try_from(self.indexes.len()).ok();
            self.indexes.push(Index::new(
                &self.tuples[range.clone()],
                arity,
                values,
                scratch as u32,
            ));
            self.tuples.extend_from_within(range);
        }
    }

    /// Lists the line's table. If that overflows, the line sleeps on until it is much cheaper.
    pub fn wake(&mut self, node: &mut Node<M>, line: usize) -> Flow {
        let (setup, budget) = (self.setup, self.budget);
        let (formula, sum) = (&setup.part.formulas[line], &setup.sums[line]);
        let mut table = Table { start: self.tuples.len() as u32, ..Table::asleep() };
        let mut odd_fixed = false;
        for blank in formula.blanks() {
            if node.candidates[blank].has_several() {
                table.blanks[usize::from(table.arity)] = blank as u16;
                table.arity += 1;
            } else {
                odd_fixed ^= node.candidates[blank].meets(self.odd);
            }
        }
        let open = &table.blanks[..table.arity.into()];
        let (start, spent) = (self.tuples.len(), budget.spent());
        // A full line's one tuple is always let in: nothing cheaper would come.
        let end = if open.is_empty() {
            start + 1
        } else {
            self.appetite.total.min(start + self.appetite.table)
        };
        let (candidates, tuples, odd) = (&node.candidates, &mut self.tuples, self.odd);
        let context =
            Context { values: &setup.values, candidates, open, unique: self.unique, budget };
        let mut slots = Vec::new();
        let listed = lister::list(sum, &context, |tuple| {
            if sum.has_other_rules {
                budget.spend(8 * formula.operands.len())?;
                let lane = |blank| open.iter().position(|&open| usize::from(open) == blank);
                let mask = |blank| lane(blank).map_or(candidates[blank], |lane| tuple[lane]);
                formula
                    .evaluate(|blank| Some(setup.values[mask(blank).first()].into()), &mut slots);
                if !formula.holds(&slots, setup.part.rules.steps) {
                    return GO_ON;
                }
            }
            if tuples.len() >= end {
                return STOP;
            }
            let mut tuple = *tuple;
            let is_odd =
                tuple[..ARITY].iter().fold(odd_fixed, |is_odd, value| is_odd ^ value.meets(odd));
            tuple[USED] |= M::parity(is_odd);
            tuples.push(tuple);
            GO_ON
        });
        budget.spend(2 * (self.tuples.len() - start))?;
        let (cost, combinations) = self.cost(node, line);
        let history = &mut self.histories[line];
        history.work += budget.spent() - spent;
        history.found += (self.tuples.len() - start) as f64;
        history.tried += combinations;
        if listed.is_break() {
            self.tuples.truncate(start);
            self.histories[line].bearable = cost / 4;
            return GO_ON;
        }
        node.tables[line] = Table { len: (self.tuples.len() - start) as u32, ..table };
        node.asleep &= !(1 << line);
        node.changed |= 1 << line;
        GO_ON
    }
}
