//! The guesses of a table search.

use super::factors::Columns;
use super::mask::Mask;
use super::setup::Setup;
use super::state::{Engine, Node};
use super::tabulate::Watch;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::equation::solve::strategy::{Listener, Strategy};

/// Offers every solution, searching with the narrowest masks that hold the values.
pub fn search(
    setup: &Setup,
    strategy: Strategy,
    budget: &Budget,
    listener: &mut dyn Listener,
) -> Flow {
    let search = match setup.values.len().max(strategy.least_mask_width) {
        count if count <= u32::VALUES => search_with::<u32>,
        count if count <= u64::VALUES => search_with::<u64>,
        _ => search_with::<u128>,
    };
    search(setup, strategy, budget, listener)
}

fn search_with<M: Mask>(
    setup: &Setup,
    strategy: Strategy,
    budget: &Budget,
    listener: &mut dyn Listener,
) -> Flow {
    let mut search = TableSearch {
        engine: Engine::<M>::new(setup, strategy, budget),
        spare: Vec::new(),
        listener,
    };
    search.explore(&mut Node::root(setup), true)
}

enum Guess {
    /// Which values a line has in some of its columns, whatever their order.
    Values(usize, Columns),
    /// The value of one blank.
    Blank(usize),
}

struct TableSearch<'a, M> {
    engine: Engine<'a, M>,
    /// Nodes to reuse.
    spare: Vec<Node<M>>,
    listener: &'a mut dyn Listener,
}

impl<M: Mask> TableSearch<'_, M> {
    fn explore(&mut self, node: &mut Node<M>, is_root: bool) -> Flow {
        self.listener.pause(0)?;
        self.engine.work += 10 + node.candidates.len() / 4;
        if self.engine.propagate(node, is_root, self.listener)?.is_none() {
            return GO_ON;
        }
        let Some(guess) = self.choose(node) else {
            let values = &self.engine.setup.values;
            return self.listener.offer(&|| {
                node.candidates.iter().map(|mask| values[mask.first()].into()).collect()
            });
        };
        let mut child = self.spare.pop().unwrap_or_else(|| Node::root(self.engine.setup));
        let mut watch = self.engine.watch(node);
        match guess {
            Guess::Blank(blank) => {
                for index in node.candidates[blank].members() {
                    self.try_child(node, &mut child, &mut watch, |child, setup| {
                        child.candidates[blank] = M::bit(index);
                        child.changed |= setup.lines_of[blank];
                    })?;
                }
            }
            Guess::Values(line, columns) => {
                // The table is about to be sorted, which no index would survive.
                watch.lines.retain(|&(other, _)| other != line);
                let table = &mut node.tables[line];
                if let Some(index) = table.index.take() {
                    let scratch = self.engine.indexes[usize::from(index)].scratch;
                    self.engine.tuples.copy_within(table.range(), scratch as usize);
                    table.start = scratch;
                }
                let mut rest = table.range();
                self.engine.budget.spend(4 * rest.len())?;
                self.engine.tuples[rest.clone()]
                    .sort_unstable_by_key(|tuple| columns.values_in(tuple));
                while let Some(first) = self.engine.tuples[rest.clone()].first() {
                    let alike = self.engine.tuples[rest.clone()]
                        .iter()
                        .take_while(|tuple| columns.values_in(tuple) == columns.values_in(first));
                    let (start, len) = (rest.start, alike.count());
                    rest.start += len;
                    self.try_child(node, &mut child, &mut watch, |child, _| {
                        (child.tables[line].start, child.tables[line].len) =
                            (start as u32, len as u32);
                        child.changed |= 1 << line;
                    })?;
                }
            }
        }
        self.spare.push(child);
        GO_ON
    }

    #[inline]
    fn try_child(
        &mut self,
        node: &mut Node<M>,
        child: &mut Node<M>,
        watch: &mut Watch,
        guess: impl FnOnce(&mut Node<M>, &Setup),
    ) -> Flow {
        self.engine.tabulate_or_index_when_due(node, watch)?;
        let (tuples, indexes) = (self.engine.tuples.len(), self.engine.indexes.len());
        child.copy_from(node);
        guess(child, self.engine.setup);
        self.explore(child, false)?;
        self.engine.tuples.truncate(tuples);
        self.engine.indexes.truncate(indexes);
        GO_ON
    }

    /// `None` when every blank has its value.
    ///
    /// Where values are unique, choosing each line's set of them comes first. One such guess stands for
    /// all the orders of a line's values, and takes them from every other line at once.
    fn choose(&mut self, node: &Node<M>) -> Option<Guess> {
        let engine = &self.engine;
        let open = || node.tables.iter().enumerate().filter(|(_, table)| table.len > 1);
        let with_open_set = open().filter(|(_, table)| engine.has_open_value_set(node, table));
        if let Some((line, table)) = with_open_set.min_by_key(|(_, table)| table.breadth()) {
            let is_large =
                node.candidates.len() >= engine.limits.factors_first && engine.setup.is_tight();
            let narrower =
                is_large.then(|| self.engine.fewest_factor_sets(node, table.breadth() as usize));
            let (line, columns) = narrower.flatten().unwrap_or((line, Columns::WHOLE));
            return Some(Guess::Values(line, columns));
        }
        let line = open().min_by_key(|(_, table)| table.len).map(|(line, _)| line);
        let cheapest =
            || node.without_table.members().min_by_key(|&line| engine.cost(node, line).0);
        let Some(line) = line.or_else(cheapest) else {
            // Only the order within some bundle can still be open.
            return node.candidates.iter().position(|mask| mask.has_several()).map(Guess::Blank);
        };
        let open = engine.open_blanks(node, line);
        open.min_by_key(|&blank| node.candidates[blank].count_ones()).map(Guess::Blank)
    }
}
