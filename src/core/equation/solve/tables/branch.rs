//! The guesses of a table search.

use super::mask::{Mask, USED};
use super::settle::{Engine, Node};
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
    Values { line: usize },
    /// The value of one blank.
    Blank(usize),
}

struct Search<'a, 'o, M> {
    engine: Engine<'a, M>,
    /// Nodes to reuse.
    spare: Vec<Node<M>>,
    offer: &'a mut Offer<'o>,
}

static K: std::sync::LazyLock<[f64; 4]> = std::sync::LazyLock::new(|| {
    ["K0", "K1", "K2", "K3"].map(|k| std::env::var(k).ok().map_or(1.0, |v| v.parse().unwrap()))
});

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
        let work_before: Vec<_> =
            node.asleep.members().map(|line| (line, self.engine.histories[line].work)).collect();
        match guess {
            Guess::Blank(blank) => {
                for index in node.candidates[blank].members() {
                    self.try_child(node, &mut child, &work_before, |child, setup| {
                        child.candidates[blank] = M::bit(index);
                        child.changed |= setup.lines_of[blank];
                    })?;
                }
            }
            Guess::Values { line } => {
                let mut rest = node.tables[line].range();
                self.engine.budget.spend(4 * rest.len())?;
                self.engine.tuples[rest.clone()].sort_unstable_by_key(|tuple| tuple[USED]);
                while let Some(first) = self.engine.tuples[rest.clone()].first() {
                    let alike = self.engine.tuples[rest.clone()]
                        .iter()
                        .take_while(|tuple| tuple[USED] == first[USED]);
                    let (start, len) = (rest.start, alike.count());
                    rest.start += len;
                    self.try_child(node, &mut child, &work_before, |child, _| {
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

    /// `work_before` has the lines that slept when `node` was reached, with their work until then.
    #[inline]
    fn try_child(
        &mut self,
        node: &mut Node<M>,
        child: &mut Node<M>,
        work_before: &[(usize, u64)],
        guess: impl FnOnce(&mut Node<M>, &Setup),
    ) -> Flow {
        // Once the children have spent more on listing a line than it would cost here, it is listed
        // here for the rest of them. That is never much worse than having known from the start.
        for &(line, before) in work_before {
            let repeated = self.engine.histories[line].work - before;
            if node.asleep >> line & 1 != 0
                && repeated > 0
                && repeated / 2 > self.engine.cost(node, line)
            {
                self.engine.wake(node, line)?;
            }
        }
        let tuples = self.engine.tuples.len();
        child.copy_from(node);
        guess(child, self.engine.setup);
        self.explore(child, false)?;
        self.engine.tuples.truncate(tuples);
        GO_ON
    }

    /// `None` when every blank has its value.
    fn choose(&self, node: &Node<M>) -> Option<Guess> {
        let narrowest = |line: usize| {
            let blanks = self.engine.setup.part.formulas[line].blanks();
            let open = blanks.filter(|&blank| node.candidates[blank].has_several());
            open.min_by_key(|&blank| node.candidates[blank].count_ones()).map(Guess::Blank)
        };
        let mut best: [Option<(u32, usize)>; 2] = [None; 2];
        for (line, table) in node.tables.iter().enumerate().filter(|(_, table)| table.len > 1) {
            let undecided = !self.engine.unique.is_zero()
                && table.claimed.count_ones() < table.arity.into()
                && table.blanks().all(|b| (node.candidates[b] & !self.engine.unique).is_zero());
            let slot = &mut best[usize::from(undecided)];
            if slot.is_none_or(|(len, _)| table.len < len) {
                *slot = Some((table.len, line));
            }
        }
        match best {
            [Some((a, line)), Some((b, _))] if f64::from(a) * K[0] < f64::from(b) => {
                narrowest(line)
            }
            [_, Some((b, line))] => {
                if f64::from(b) >= K[1] {
                    Some(Guess::Values { line })
                } else {
                    narrowest(line)
                }
            }
            [Some((_, line)), None] => narrowest(line),
            [None, None] => {
                narrowest(node.asleep.members().min_by_key(|&line| self.engine.cost(node, line))?)
            }
        }
    }
}
