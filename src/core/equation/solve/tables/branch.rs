//! The guesses of a table search.

use super::mask::{Mask, USED};
use super::settle::{Engine, Node};
use super::wake::History;
use super::{Setup, Strategy};
use crate::core::budget::{Budget, Flow, GO_ON};
use crate::core::equation::solve::Offer;

pub fn search<M: Mask>(
    setup: &Setup,
    strategy: Strategy,
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let mut search =
        Search { engine: Engine::<M>::new(setup, strategy, budget), spare: Vec::new(), offer };
    search.explore(&mut Node::root(setup), true)
}

enum Guess {
    /// Which values a line uses, whatever their order.
    Values(usize),
    /// The value of one blank.
    Blank(usize),
}

struct Search<'a, 'o, M> {
    engine: Engine<'a, M>,
    /// Nodes to reuse.
    spare: Vec<Node<M>>,
    offer: &'a mut Offer<'o>,
}

impl<M: Mask> Search<'_, '_, M> {
    fn explore(&mut self, node: &mut Node<M>, is_root: bool) -> Flow {
        self.engine.work += 10 + node.candidates.len() / 4;
        if self.engine.settle(node, is_root)?.is_none() {
            return GO_ON;
        }
        let Some(guess) = self.choose(node) else {
            let values = &self.engine.setup.values;
            return (self.offer)(&|| {
                node.candidates.iter().map(|mask| values[mask.first()].into()).collect()
            });
        };
        let mut child = self.spare.pop().unwrap_or_else(|| Node::root(self.engine.setup));
        let mut prospects = self.engine.prospects(node);
        match guess {
            Guess::Blank(blank) => {
                for index in node.candidates[blank].members() {
                    self.try_child(node, &mut child, &prospects, |child, setup| {
                        child.candidates[blank] = M::bit(index);
                        child.changed |= setup.lines_of[blank];
                    })?;
                }
            }
            Guess::Values(line) => {
                // The table is about to be sorted, which no index would survive.
                prospects.retain(|&(other, _)| other != line);
                let table = &mut node.tables[line];
                if let Some(index) = table.index.take() {
                    let scratch = self.engine.indexes[usize::from(index)].scratch;
                    self.engine.tuples.copy_within(table.range(), scratch as usize);
                    table.start = scratch;
                }
                let mut rest = table.range();
                self.engine.budget.spend(4 * rest.len())?;
                self.engine.tuples[rest.clone()].sort_unstable_by_key(|tuple| tuple[USED]);
                while let Some(first) = self.engine.tuples[rest.clone()].first() {
                    let alike = self.engine.tuples[rest.clone()]
                        .iter()
                        .take_while(|tuple| tuple[USED] == first[USED]);
                    let (start, len) = (rest.start, alike.count());
                    rest.start += len;
                    self.try_child(node, &mut child, &prospects, |child, _| {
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
        prospects: &[(usize, History)],
        guess: impl FnOnce(&mut Node<M>, &Setup),
    ) -> Flow {
        self.engine.invest(node, prospects)?;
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
    /// Where values are unique, dealing them out to the lines comes first. One such guess stands for
    /// all the orders of a line's values, and takes them from every other line at once.
    fn choose(&self, node: &Node<M>) -> Option<Guess> {
        let engine = &self.engine;
        let open = || node.tables.iter().enumerate().filter(|(_, table)| table.len > 1);
        let undealt = open().filter(|(_, table)| engine.is_undealt(node, table));
        if let Some((line, _)) = undealt.min_by_key(|(_, table)| table.len) {
            return Some(Guess::Values(line));
        }
        let line = match open().min_by_key(|(_, table)| table.len) {
            Some((line, _)) => line,
            None => node.asleep.members().min_by_key(|&line| engine.cost(node, line).0)?,
        };
        let blanks = engine.setup.part.formulas[line].blanks();
        let open = blanks.filter(|&blank| node.candidates[blank].has_several());
        open.min_by_key(|&blank| node.candidates[blank].count_ones()).map(Guess::Blank)
    }
}
