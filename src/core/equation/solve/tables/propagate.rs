//! The deductions that a table search makes between guesses.
//!
//! There are four, and each only removes what no solution can have:
//!
//! - A table loses the tuples that use a lost candidate, and each of its blanks keeps the values
//!   that some tuple still gives it. A solution's values for a line are always one of its tuples.
//! - A value that may be placed once, and that every tuple of a table uses, stands in that line.
//!   So it is taken from every blank outside the line.
//! - Where every value must be placed, the rows add up to a known total, and so do the columns.
//!   Once all rows but one are known to have an odd or an even sum, the last one is known too.
//! - A value with no copy left leaves every open blank. If there is no copy to spare, a value that
//!   only one blank can take goes there.

use super::filter::{Survivors, filter_tuples};
use super::mask::{LineSet, Mask, Sieve, USED};
use super::state::{Engine, Node, Table};
use crate::core::equation::formula::Operand;
use crate::core::equation::solve::enclose::{Enclosure, enclose};
use crate::core::equation::solve::interval::Interval;
use crate::core::equation::solve::strategy::{Attempt, Listener};

impl<M: Mask> Engine<'_, M> {
    /// Deduces, and gives lines their tables, until nothing changes.
    pub fn propagate(
        &mut self,
        node: &mut Node<M>,
        is_root: bool,
        listener: &mut dyn Listener,
    ) -> Attempt<()> {
        loop {
            let deduced = self.deduce_with_best_instructions(node, is_root);
            self.budget.spend(std::mem::take(&mut self.work))?;
            match deduced.and_then(|()| self.next_to_tabulate(node, is_root)) {
                Some(line) => {
                    listener.pause(self.cost(node, line).0.min(1 << 30))?;
                    self.tabulate(node, line)?;
                }
                None => return Attempt::Continue(deduced),
            }
        }
    }

    fn deduce_with_best_instructions(&mut self, node: &mut Node<M>, is_root: bool) -> Option<()> {
        #[cfg(target_arch = "x86_64")]
        if self.uses_vectors
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
        {
            #[allow(unsafe_code)]
            // SAFETY: the processor has just been seen to have both.
            return unsafe { self.deduce_with_avx2(node, is_root) };
        }
        self.deduce(node, is_root)
    }

    /// The same code, compiled so that the narrowest tuple is one register. That reaches only what is
    /// inlined here, which is why the functions on the way to a scan insist on it.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn deduce_with_avx2(&mut self, node: &mut Node<M>, is_root: bool) -> Option<()> {
        self.deduce(node, is_root)
    }

    /// `None` for a contradiction, here and below. Most guesses end in one, so the table that goes
    /// first is the one that promises it for the least work.
    #[inline(always)]
    fn deduce(&mut self, node: &mut Node<M>, is_root: bool) -> Option<()> {
        // After a guess, bounding a line a second time seldom repays its cost.
        let mut bounded: LineSet = 0;
        loop {
            let with_table = (node.changed & !node.without_table).members();
            let work =
                |&line: &usize| self.failures[line].work_until_next(node.tables[line].scan_cost());
            if let Some(line) = with_table.min_by_key(work) {
                let revised = self.revise(node, line);
                self.failures[line].record(revised.is_none());
                revised?;
            } else if !(self.unique | self.repeatable).is_zero() && self.apply_stock(node)? {
                continue;
            } else if let Some(line) = (node.changed & !bounded).members().next() {
                bounded |= LineSet::from(!is_root) << line;
                self.bound(node, line)?;
            } else {
                return Some(());
            }
        }
    }

    /// A line without a table still narrows the ranges of its blanks.
    #[inline(never)]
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

    /// Cuts `table` down to the tuples that pass `sieve`.
    #[inline(always)]
    fn filter_table(&mut self, line: usize, table: &mut Table<M>, sieve: Sieve<M>) -> Survivors<M> {
        let range = table.range();
        let (survivors, tuples_read) = match table.index.take() {
            None => {
                self.statistics[line].scanned += u64::from(table.len);
                (filter_tuples(&mut self.tuples[range.clone()], None, sieve), range.len())
            }
            Some(index) => {
                let index = &self.indexes[usize::from(index)];
                table.start = index.scratch;
                let (below, scratch) = self.tuples.split_at_mut(index.scratch as usize);
                let survivors = filter_tuples(scratch, Some((index, &below[range.clone()])), sieve);
                let tuples_read = range.len() / 8 + 2 * survivors.len;
                (survivors, tuples_read)
            }
        };
        self.work += 10 + tuples_read * size_of::<M>() / 16;
        table.len = survivors.len as u32;
        survivors
    }

    #[inline(always)]
    fn revise(&mut self, node: &mut Node<M>, line: usize) -> Option<()> {
        let mut table = node.tables[line];
        let candidates = table.columns_of(&node.candidates);
        let mut sieve = table.bundles.sieve(&candidates);
        for is_odd in [false, true] {
            if node.parities[usize::from(is_odd)] >> line & 1 != 0 {
                sieve.forbidden[USED] |= M::parity(!is_odd);
            }
        }
        let Survivors { len, union, common } = self.filter_table(line, &mut table, sieve);
        if len == 0 {
            return None;
        }

        let supports: [M; USED] = std::array::from_fn(|column| union[column] & candidates[column]);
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
                LineSet::from(common.meets(M::parity(is_odd))) << line;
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
    #[inline(always)]
    fn apply_stock(&mut self, node: &mut Node<M>) -> Option<bool> {
        self.work += node.candidates.len() / 2;
        let (mut gone, mut once, mut twice, mut open) = (M::zero(), M::zero(), M::zero(), 0);
        let mut is_overused = false;
        for &candidates in &node.candidates {
            let is_open = candidates.has_several();
            let (several, single) = if is_open {
                (candidates, M::zero())
            } else {
                (M::zero(), candidates & self.unique)
            };
            is_overused |= gone.meets(single) | candidates.is_zero();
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
        if is_overused || supply < open {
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
