//! When a line gets its table, and a table its index.
//!
//! Listing a line with five open blanks of 25 values tries 25⁴ combinations. One guess later it is
//! 25³, but that is paid again under each of the guess's siblings. Nobody knows beforehand how many
//! of those there will be, so the choice is made as one between renting and buying: the line is
//! listed below each guess until that has cost more than listing it once above them, and then it is
//! listed there. A table has running costs too, since each guess below it must scan it, and those count
//! against buying. Indexes are bought in the same way, with the scans that they would have saved.
//!
//! A small table is worth more than the listings that it saves: it cuts branches short, and may be the
//! best one to guess from. So it is bought as soon as its cost is a small share of all the work below.

use super::bundles::Bundles;
use super::costs::{LineStatistics, MAX_INDEX_BYTES};
use super::index::{self, Index};
use super::lister::{self, Context};
use super::mask::{ARITY, Mask, Tuple, USED};
use super::state::{Engine, Node, Table};
use crate::core::base::budget::{Flow, GO_ON, STOP};
use crate::core::equation::solve::strategy::TableLimits;

/// A table with no more tuples than this is small.
const SMALL_TABLE: f64 = 50_000.0;

/// Below this much work under a guess, it is not even asked which tables would be small.
const LONG_SEARCH: u64 = 100_000;

/// How things stood when the search began on the children of a node.
pub struct Watch {
    /// The lines that may come to be worth listing or indexing at the node.
    pub lines: Vec<(usize, LineStatistics)>,
    spent: u64,
    /// How many children have been tried since.
    children: f64,
}

impl<M: Mask> Engine<'_, M> {
    /// The cost of listing a line, which is `u64::MAX` if it cannot have a table now, and the
    /// number of combinations of its candidates.
    pub fn cost(&self, node: &Node<M>, line: usize) -> (u64, f64) {
        let (open, cost, combinations) = self.cost_without_bundles(node, line);
        let saving = if open <= ARITY { self.bundles(node, line, cost).1 } else { 1.0 };
        let cost = (cost as f64 / saving) as u64;
        let is_possible = open == 0 || open <= ARITY && cost <= self.statistics[line].max_cost;
        (if is_possible { cost } else { u64::MAX }, combinations as f64 / saving)
    }

    /// The number of a line's open blanks, the cost of listing all their orders, and their combinations.
    #[inline]
    fn cost_without_bundles(&self, node: &Node<M>, line: usize) -> (usize, u64, u64) {
        let (mut product, mut most, mut open) = (1_u64, 1, 0);
        for blank in self.open_blanks(node, line) {
            let size = node.candidates[blank].count_ones();
            (product, most, open) = (product.saturating_mul(size.into()), most.max(size), open + 1);
        }
        (open, product / u64::from(most), product)
    }

    /// The bundles for a line that has this `cost` without them, and the factor by which they shrink it.
    #[inline]
    fn bundles(&self, node: &Node<M>, line: usize, cost: u64) -> (Bundles, f64) {
        let all_roles = &self.setup.sums[line].roles;
        if all_roles.is_empty() || cost < self.limits.bundled {
            return (Bundles::NONE, 1.0);
        }
        let table = Table::over(self.open_blanks(node, line));
        let mut roles = [0; ARITY];
        for (role, blank) in roles.iter_mut().zip(table.blanks()) {
            *role = all_roles.iter().find(|own| own.0 == blank).map_or(0, |own| own.1);
        }
        let candidates = table.columns_of(&node.candidates);
        Bundles::worth_making(&roles[..table.arity.into()], &candidates, self.unique)
    }

    /// A line whose table is cheap, or else one whose table promises to be the best to guess from.
    pub fn next_to_tabulate(&self, node: &Node<M>, is_root: bool) -> Option<usize> {
        let TableLimits { at_root, when_stuck, always, .. } = self.limits;
        let (mut cheapest, mut smallest) = ((u64::MAX, 0), (f64::INFINITY, 0));
        for line in node.without_table.members() {
            let (cost, combinations) = self.cost(node, line);
            let size = self.statistics[line].expected_len(combinations);
            cheapest = cheapest.min((cost, line));
            if cost <= if is_root { at_root } else { when_stuck } && size < smallest.0 {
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

    pub fn watch(&self, node: &Node<M>) -> Watch {
        let is_watched = |&(line, _): &(usize, LineStatistics)| {
            node.without_table >> line & 1 != 0 || node.tables[line].len >= self.limits.indexed
        };
        let lines = self.statistics.iter().copied().enumerate().filter(is_watched).collect();
        Watch { lines, spent: self.budget.spent(), children: 0.0 }
    }

    /// Buys at `node` the tables and indexes that have come to be worth it, for the rest of its children.
    #[inline]
    pub fn tabulate_or_index_when_due(&mut self, node: &mut Node<M>, watch: &mut Watch) -> Flow {
        let all_work = self.budget.spent() - watch.spent;
        for &(line, before) in &watch.lines {
            let (now, table) = (self.statistics[line], &mut node.tables[line]);
            if node.without_table >> line & 1 != 0 {
                let rent = now.work - before.work;
                if rent == 0 && all_work < LONG_SEARCH {
                    continue;
                }
                let (cost, combinations) = self.cost(node, line);
                let len = now.expected_len(combinations);
                let running_costs = (2.0 * len * watch.children) as u64;
                let is_small_and_cheap =
                    all_work >= LONG_SEARCH && len < SMALL_TABLE && cost < all_work / 4;
                if is_small_and_cheap || rent / 2 > cost.saturating_add(running_costs) {
                    self.tabulate(node, line)?;
                }
            } else if table.index.is_none()
                && table.len >= self.limits.indexed
                && now.scanned - before.scanned
                    >= self.limits.scans_per_index * u64::from(table.len)
            {
                self.index(table)?;
            }
        }
        watch.children += 1.0;
        GO_ON
    }

    /// Gives `table` an index and a scratch copy, if there is room for them.
    fn index(&mut self, table: &mut Table<M>) -> Flow {
        let (range, arity, values) = (table.range(), table.arity.into(), self.setup.values.len());
        let (scratch, bytes) =
            (self.tuples.len(), self.indexes.iter().map(Index::bytes).sum::<usize>());
        if scratch + range.len() <= self.limits.total
            && bytes + index::bytes(range.len(), arity, values) <= MAX_INDEX_BYTES
        {
            self.index_bytes = bytes + index::bytes(range.len(), arity, values);
            let tuple_bytes = (scratch + range.len()) * size_of::<Tuple<M>>();
            self.budget.hold_scratch(tuple_bytes + self.index_bytes)?;
            self.work += 2 * range.len();
            table.index = u16::try_from(self.indexes.len()).ok();
            self.indexes.push(Index::new(
                &self.tuples[range.clone()],
                arity,
                table.bundles,
                values,
                scratch as u32,
            ));
            self.tuples.extend_from_within(range);
        }
        GO_ON
    }

    /// Lists the line's table. If that overflows, the line goes without until it is much cheaper.
    pub fn tabulate(&mut self, node: &mut Node<M>, line: usize) -> Flow {
        let (setup, budget) = (self.setup, self.budget);
        let (formula, sum) = (&setup.part.formulas[line], &setup.sums[line]);
        let (bundles, saving) = self.bundles(node, line, self.cost_without_bundles(node, line).1);
        let table = Table {
            start: self.tuples.len() as u32,
            bundles,
            weight: saving as f32,
            ..Table::over(self.open_blanks(node, line))
        };
        let fixed =
            formula.blanks().map(|blank| node.candidates[blank]).filter(|it| !it.has_several());
        let odd_fixed = fixed.fold(false, |is_odd, value| is_odd ^ value.meets(self.odd));
        let columns = table.columns_of(&node.candidates);
        let (pools, sieve) = (bundles.pooled(&columns), bundles.sieve(&columns));
        let open = &table.blanks[..table.arity.into()];
        let (start, spent) = (self.tuples.len(), budget.spent());
        // A full line's one tuple is always let in: nothing cheaper would come.
        let end = if open.is_empty() {
            start + 1
        } else {
            self.limits.total.min(start + self.limits.table)
        };
        let (candidates, tuples, odd) = (&node.candidates, &mut self.tuples, self.odd);
        let context = Context {
            values: &setup.values,
            candidates,
            open,
            bundles,
            pools,
            unique: self.unique,
            budget,
        };
        let (mut slots, index_bytes) = (Vec::new(), self.index_bytes);
        let listed = lister::list(sum, &context, |tuple| {
            if sum.has_other_rules {
                budget.spend(8 * formula.operands.len())?;
                let column = |blank| open.iter().position(|&open| usize::from(open) == blank);
                let mask = |blank| column(blank).map_or(candidates[blank], |column| tuple[column]);
                formula
                    .evaluate(|blank| Some(setup.values[mask(blank).first()].into()), &mut slots);
                if !formula.holds(&slots, setup.part.rules.steps) {
                    return GO_ON;
                }
            }
            if tuples.len() >= end {
                return STOP;
            }
            let is_odd =
                tuple[..ARITY].iter().fold(odd_fixed, |is_odd, value| is_odd ^ value.meets(odd));
            let mut tuple = bundles.pooled(tuple);
            if bundles != Bundles::NONE && !sieve.passes(&tuple) {
                return GO_ON;
            }
            tuple[USED] |= M::parity(is_odd);
            tuples.push(tuple);
            budget.hold_scratch(size_of_val(&tuples[..]) + index_bytes)
        });
        budget.spend(2 * (self.tuples.len() - start))?;
        let (cost, combinations) = self.cost(node, line);
        let statistics = &mut self.statistics[line];
        statistics.work += budget.spent() - spent;
        statistics.found += (self.tuples.len() - start) as f64;
        statistics.tried += combinations;
        if listed.is_break() {
            self.tuples.truncate(start);
            self.statistics[line].max_cost = cost / 4;
            return GO_ON;
        }
        node.tables[line] = Table { len: (self.tuples.len() - start) as u32, ..table };
        node.without_table &= !(1 << line);
        node.changed |= 1 << line;
        GO_ON
    }
}
