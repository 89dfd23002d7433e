//! The state of a table search, and the deductions that it makes between guesses.

use super::index::Index;
use super::mask::{ARITY, Lines, Mask, Tuple, USED};
use super::sift::{Sifted, sift};
use super::wake::{Appetite, History};
use super::{Setup, Strategy};
use crate::core::budget::Budget;
use crate::core::equation::formula::Operand;
use crate::core::equation::rules::Stock;
use crate::core::equation::solve::Attempt;
use crate::core::equation::solve::enclose::{Enclosure, enclose};
use crate::core::equation::solve::interval::Interval;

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
    /// The unique values that every live tuple uses.
    pub claimed: M,
    /// Which of the engine's indexes is of this range.
    pub index: Option<u16>,
}

impl<M: Mask> Table<M> {
    pub fn asleep() -> Self {
        Self { start: 0, len: 0, blanks: [0; ARITY], arity: 0, claimed: M::zero(), index: None }
    }

    pub fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        self.blanks[..self.arity.into()].iter().map(|&blank| blank.into())
    }
}

/// All that a guess changes.
pub struct Node<M> {
    pub candidates: Vec<M>,
    pub tables: Vec<Table<M>>,
    pub asleep: Lines,
    /// The lines whose tables may hold tuples that are no longer possible.
    pub changed: Lines,
    /// The lines whose blanks are known to have an even sum, and an odd one.
    parities: [Lines; 2],
}

impl<M: Mask> Node<M> {
    pub fn root(setup: &Setup) -> Self {
        let masks = setup.candidates.iter().map(|range| M::between(range.start, range.end));
        let asleep = (0..setup.sums.len()).map(|line| 1 << line).sum();
        let tables = vec![Table::asleep(); setup.sums.len()];
        Self { candidates: masks.collect(), tables, asleep, changed: 0, parities: [0; 2] }
    }

    /// `other` belongs to the same search.
    pub fn copy_from(&mut self, other: &Self) {
        self.candidates.copy_from_slice(&other.candidates);
        self.tables.copy_from_slice(&other.tables);
        (self.asleep, self.changed, self.parities) = (other.asleep, other.changed, other.parities);
    }
}

pub struct Engine<'a, M> {
    pub setup: &'a Setup<'a>,
    pub budget: &'a Budget,
    pub appetite: Appetite,
    pub histories: Vec<History>,
    /// The tables of the current node and its ancestors, one after another.
    pub tuples: Vec<Tuple<M>>,
    pub indexes: Vec<Index<M>>,
    /// The values that may be placed once, those that may be placed a few times, and the odd ones.
    pub unique: M,
    repeatable: M,
    pub odd: M,
    enclosures: Vec<Enclosure>,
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
        Self {
            setup,
            budget,
            appetite: Appetite::new::<M>(
                strategy,
                !matches!(setup.part.rules.stock, Stock::Endless),
            ),
            histories: setup.sums.iter().map(History::new).collect(),
            tuples: Vec::new(),
            indexes: Vec::new(),
            unique: those(&|index| setup.copies[index] == 1),
            repeatable: those(&|index| (2..usize::MAX).contains(&setup.copies[index])),
            odd: those(&|index| setup.values[index] % 2 != 0),
            enclosures: Vec::new(),
            work: 0,
        }
    }

    /// Whether a table's blanks take only unique values, and it is still open which.
    pub fn is_undealt(&self, node: &Node<M>, table: &Table<M>) -> bool {
        table.claimed.count_ones() < table.arity.into()
            && table.blanks().all(|blank| !node.candidates[blank].meets(!self.unique))
    }

    /// Deduces and wakes lines until nothing changes.
    pub fn settle(&mut self, node: &mut Node<M>, is_root: bool) -> Attempt<()> {
        loop {
            let deduced = self.deduce(node, is_root);
            self.budget.spend(std::mem::take(&mut self.work))?;
            match deduced.and_then(|()| self.next_to_wake(node, is_root)) {
                Some(line) => self.wake(node, line)?,
                None => return Attempt::Continue(deduced),
            }
        }
    }

    /// `None` for a contradiction, here and below. Small tables go first: they fail soonest.
    fn deduce(&mut self, node: &mut Node<M>, is_root: bool) -> Option<()> {
        // After a guess, bounding a line a second time seldom repays its cost.
        let mut bounded: Lines = 0;
        loop {
            let awake = (node.changed & !node.asleep).members();
            if let Some(line) = awake.min_by_key(|&line| node.tables[line].len) {
                self.revise(node, line)?;
            } else if !(self.unique | self.repeatable).is_zero() && self.take_stock(node)? {
                continue;
            } else if let Some(line) = (node.changed & !bounded).members().next() {
                bounded |= Lines::from(!is_root) << line;
                self.bound(node, line)?;
            } else {
                return Some(());
            }
        }
    }

    /// A line without a table still narrows the ranges of its blanks.
    fn bound(&mut self, node: &mut Node<M>, line: usize) -> Option<()> {
        let (formula, values) = (&self.setup.part.formulas[line], &self.setup.values);
        self.work += 10 * formula.operands.len();
        let of_blank = |blank: usize| {
            let (lo, hi) =
                (values[node.candidates[blank].first()], values[node.candidates[blank].last()]);
            Enclosure { interval: Interval { lo: lo as f64, hi: hi as f64 }, is_whole: true }
        };
        enclose(formula, of_blank, self.setup.part.rules.steps, &mut self.enclosures)?;
        for (operand, Enclosure { interval, .. }) in formula.operands.iter().zip(&self.enclosures) {
            let &Operand::Blank(blank) = operand else { continue };
            let old = node.candidates[blank];
            if (values[old.first()] as f64) < interval.lo || interval.hi < values[old.last()] as f64
            {
                let start = values.partition_point(|&value| (value as f64) < interval.lo);
                let end = values.partition_point(|&value| value as f64 <= interval.hi);
                node.candidates[blank] =
                    Some(old & M::between(start, end)).filter(|new| !new.is_zero())?;
                node.changed |= self.setup.lines_of[blank];
            }
        }
        node.changed &= !(1 << line);
        Some(())
    }

    /// Cuts `table` down to the tuples that hold nothing `forbidden`.
    #[inline]
    fn sift(&mut self, line: usize, table: &mut Table<M>, forbidden: Tuple<M>) -> Sifted<M> {
        let range = table.range();
        let (sifted, tuples_read) = match table.index.take() {
            None => {
                self.histories[line].scanned += u64::from(table.len);
                (sift(&mut self.tuples[range.clone()], None, forbidden), range.len())
            }
            Some(index) => {
                let index = &self.indexes[usize::from(index)];
                table.start = index.scratch;
                let (below, scratch) = self.tuples.split_at_mut(index.scratch as usize);
                let sifted = sift(scratch, Some((index, &below[range.clone()])), forbidden);
                let tuples_read = range.len() / 8 + 2 * sifted.len;
                (sifted, tuples_read)
            }
        };
        self.work += 10 + tuples_read * size_of::<M>() / 16;
        table.len = sifted.len as u32;
        sifted
    }

    fn revise(&mut self, node: &mut Node<M>, line: usize) -> Option<()> {
        let mut table = node.tables[line];
        let mut forbidden = [M::zero(); USED + 1];
        for (lane, blank) in forbidden.iter_mut().zip(table.blanks()) {
            *lane = !node.candidates[blank];
        }
        for is_odd in [false, true] {
            if node.parities[usize::from(is_odd)] >> line & 1 != 0 {
                forbidden[USED] |= M::parity(!is_odd);
            }
        }
        let Sifted { len, union: supports, common } = self.sift(line, &mut table, forbidden);
        if len == 0 {
            return None;
        }

        let mut changed = node.changed;
        for (support, blank) in supports.iter().zip(table.blanks()) {
            changed |=
                if *support == node.candidates[blank] { 0 } else { self.setup.lines_of[blank] };
        }
        // A unique value that every tuple uses stands in this line, and so nowhere else.
        let claimed = common & self.unique & !table.claimed;
        if !claimed.is_zero() {
            table.claimed |= claimed;
            table.blanks().for_each(|blank| node.candidates[blank] = !claimed);
            let mut has_empty = false;
            for (candidates, lines) in node.candidates.iter_mut().zip(&self.setup.lines_of) {
                changed |= if candidates.meets(claimed) { *lines } else { 0 };
                *candidates &= !claimed;
                has_empty |= candidates.is_zero();
            }
            if has_empty {
                return None;
            }
        }
        for (support, blank) in supports.iter().zip(table.blanks()) {
            node.candidates[blank] = *support;
        }
        node.tables[line] = table;
        node.changed = changed & !(1 << line);
        for is_odd in [false, true] {
            node.parities[usize::from(is_odd)] |=
                Lines::from(common.meets(M::parity(is_odd))) << line;
        }
        self.balance_parities(node)
    }

    /// The lines of a cover add up to a known total, so the parity of the last one is forced.
    fn balance_parities(&self, node: &mut Node<M>) -> Option<()> {
        for &(cover, is_total_odd) in &self.setup.covers {
            let [even, odd] = node.parities;
            let unknown = cover & !even & !odd;
            if !unknown.has_several() {
                let is_rest_odd = is_total_odd != ((cover & odd).count_ones() % 2 != 0);
                if unknown == 0 && is_rest_odd {
                    return None;
                }
                node.parities[usize::from(is_rest_odd)] |= unknown;
                node.changed |= unknown;
            }
        }
        Some(())
    }

    /// Deduces from the stock of values, and tells whether that changed anything.
    fn take_stock(&mut self, node: &mut Node<M>) -> Option<bool> {
        self.work += node.candidates.len() / 2;
        let (mut gone, mut once, mut twice, mut open) = (M::zero(), M::zero(), M::zero(), 0);
        let mut is_overdrawn = false;
        for &candidates in &node.candidates {
            let is_open = candidates.has_several();
            let (several, single) = if is_open {
                (candidates, M::zero())
            } else {
                (M::zero(), candidates & self.unique)
            };
            is_overdrawn |= gone.meets(single) | candidates.is_zero();
            gone |= single;
            twice |= once & several;
            once |= several;
            open += usize::from(is_open);
        }
        let mut supply = (once & self.unique & !gone).count_ones() as usize;
        for index in self.repeatable.members() {
            let placed =
                node.candidates.iter().filter(|&&candidates| candidates == M::bit(index)).count();
            match self.setup.copies[index].checked_sub(placed)? {
                0 => gone |= M::bit(index),
                left if once.meets(M::bit(index)) => supply += left,
                _ => {}
            }
        }
        if is_overdrawn || supply < open {
            return None;
        }
        // With no copy to spare, a value that only one blank can take goes there.
        let hidden = if supply == open { once & !twice & !gone } else { M::zero() };
        if !once.meets(gone | hidden) {
            return Some(false);
        }
        for (candidates, lines) in node.candidates.iter_mut().zip(&self.setup.lines_of) {
            if candidates.has_several() && candidates.meets(gone | hidden) {
                *candidates &= if candidates.meets(hidden) { hidden } else { !gone };
                if candidates.is_zero() || candidates.meets(hidden) && candidates.has_several() {
                    return None;
                }
                node.changed |= lines;
            }
        }
        Some(true)
    }
}
