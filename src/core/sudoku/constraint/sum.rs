//! Cells that add up to a total, each with a weight: cages, arrows, region sums and implied sums.
//!
//! The cells are split into *groups* of one weight that all see each other, because different digits
//! have a narrower range: three cells add up to 3 or more, but three different ones to 6 or more.
//!
//! 1. If one group has all the blanks, its sum is known, and it is a [`Cage`].
//! 2. Up to three blanks are tried in full.
//! 3. Otherwise each group's sum must lie where the others' ranges can make up the total.

use super::cage::Cage;
use super::candidates::{Candidates, Contradiction, Deduction};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{DigitSet, MAX_SIZE};

/// A group that has at most so many sums left is narrowed by its sets, and not only by its bounds.
const FEW_SUMS: i32 = 3;

#[derive(Clone)]
pub struct Sum {
    /// Each cell once, and no weight is 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
    groups: Vec<Group>,
}

#[derive(Clone)]
struct Group {
    cage: Cage,
    weight: i32,
}

/// What the cells of a group can add up to, before its weight.
#[derive(Clone, Copy, Default)]
struct Span {
    least: i32,
    most: i32,
    /// The digits of the blanks in the lowest filling, and in the highest.
    lowest: u32,
    highest: u32,
}

impl Group {
    /// The blanks take in turn the lowest digit that is free, from their own lowest candidate up. That
    /// may be no candidate, but no real filling is lower. The same goes downwards.
    #[inline]
    fn span(&self, cells: &[DigitSet]) -> Result<Span, Contradiction> {
        let (mut filled, mut union, mut sum) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
        for cell in &self.cage.cells {
            let own = cells[cell.index()];
            union |= own;
            if !own.has_several() {
                filled |= own;
                sum += own.least();
            }
        }
        let mut span = Span { least: sum, most: sum, lowest: 0, highest: 0 };
        let free = (union - filled).bits();
        for own in
            self.cage.cells.iter().map(|cell| cells[cell.index()]).filter(|own| own.has_several())
        {
            let low = free & !span.lowest & (u32::MAX << (own.least() - 1));
            let high = free & !span.highest & ((1 << own.most()) - 1);
            if low == 0 || high == 0 {
                return Err(Contradiction);
            }
            let (low, high) = (DigitSet::from_bits(low).least(), DigitSet::from_bits(high).most());
            (span.least, span.lowest) = (span.least + low, span.lowest | 1 << (low - 1));
            (span.most, span.highest) = (span.most + high, span.highest | 1 << (high - 1));
        }
        Ok(span)
    }

    /// The sum may be up to `above` more than its least, and up to `below` less than its most.
    #[inline]
    fn narrow(&self, span: Span, above: i32, below: i32, candidates: &mut Candidates) -> Deduction {
        let sums = (span.least.max(span.most - below), span.most.min(span.least + above));
        if sums == (span.least, span.most) {
            return Ok(());
        } else if let [cell] = self.cage.cells[..] {
            return candidates.keep(cell, DigitSet::between(sums.0, sums.1));
        } else if sums.1 - sums.0 < FEW_SUMS
            && let Some(outcome) = self.cage.narrow_to_sums(sums, candidates)
        {
            return outcome;
        }
        // No digit can be further above the lowest filling than the whole sum may be.
        let [lowest, highest] = [span.lowest, span.highest].map(DigitSet::from_bits);
        let digits = DigitSet::between(highest.least() - below, lowest.most() + above);
        for &cell in &self.cage.cells {
            if candidates.of(cell).has_several() {
                candidates.keep(cell, digits)?;
            }
        }
        Ok(())
    }
}

impl Sum {
    /// Every cell starts as a group of its own.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i64) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.order();
        let merged = terms
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| (same[0].0, same.iter().map(|it| it.1).sum()));
        let terms: Vec<_> = merged.filter(|(_, weight)| *weight != 0).collect();
        let alone = |&(cell, weight): &(Cell, i32)| Group { cage: Cage::new(vec![cell]), weight };
        let groups = terms.iter().map(alone).collect();
        // Any total past this is as far out of reach.
        Self { terms, total: total.clamp(-1 << 24, 1 << 24) as i32, groups }
    }

    /// For cells that all differ.
    pub fn of_different(cells: &[Cell], total: i64) -> Self {
        let mut sum = Self::new(cells.iter().map(|&cell| (cell, 1)), total);
        sum.regroup(|_, _| true);
        sum
    }

    /// Makes large groups first, each by adding every cell that `differs` from all that it has.
    pub fn regroup(&mut self, differs: impl Fn(Cell, Cell) -> bool) {
        const STARTS_TRIED: usize = 12;
        let mut left = self.terms.clone();
        self.groups.clear();
        while !left.is_empty() {
            let from = |&(first, weight): &(Cell, i32)| {
                let mut cells = vec![first];
                for &(cell, _) in left.iter().filter(|term| term.1 == weight && term.0 != first) {
                    if cells.len() < MAX_SIZE && cells.iter().all(|&other| differs(cell, other)) {
                        cells.push(cell);
                    }
                }
                Group { cage: Cage::new(cells), weight }
            };
            let groups = left.iter().take(STARTS_TRIED).map(from);
            let group = groups.max_by_key(|group| group.cage.cells.len()).expect("a cell is left");
            left.retain(|(cell, _)| !group.cage.cells.contains(cell));
            self.groups.push(group);
        }
    }

    pub fn find_onlookers(&mut self, peers: &[Vec<Cell>]) {
        let several = self.groups.iter_mut().filter(|group| group.cage.cells.len() > 1);
        several.for_each(|group| group.cage.find_onlookers(peers));
    }

    /// The cells, if they all differ and are simply added.
    pub fn as_cage(&self) -> Option<&Cage> {
        if let [Group { cage, weight: 1 }] = &self.groups[..] { Some(cage) } else { None }
    }

    #[inline]
    pub fn narrow(&self, candidates: &mut Candidates) -> Deduction {
        let as_cage = self
            .as_cage()
            .and_then(|cage| cage.narrow_to_sums((self.total, self.total), candidates));
        as_cage.unwrap_or_else(|| self.narrow_groups(candidates))
    }

    fn narrow_groups(&self, candidates: &mut Candidates) -> Deduction {
        const REMEMBERED: usize = 8;
        let mut spans = [Span::default(); REMEMBERED];
        let (mut least, mut most, mut blanks, mut open_groups) = (0, 0, 0, 0);
        for (at, group) in self.groups.iter().enumerate() {
            let span = group.span(candidates.cells)?;
            let ends = (group.weight * span.least, group.weight * span.most);
            (least, most) = (least + ends.0.min(ends.1), most + ends.0.max(ends.1));
            blanks += span.lowest.count_ones();
            open_groups += u32::from(span.lowest != 0);
            spans[at % REMEMBERED] = span;
        }
        let (up, down) = (self.total - least, most - self.total);
        if up < 0 || down < 0 {
            return Err(Contradiction);
        } else if blanks <= 3
            && open_groups > 1
            && let Some(outcome) = self.try_in_full(candidates)
        {
            return outcome;
        }
        for (at, group) in self.groups.iter().enumerate() {
            let span = if self.groups.len() <= REMEMBERED {
                spans[at]
            } else {
                group.span(candidates.cells)?
            };
            let (above, below) = match group.weight {
                1 => (up, down),
                -1 => (down, up),
                weight if weight > 0 => (up / weight, down / weight),
                weight => (down / -weight, up / -weight),
            };
            group.narrow(span, above, below, candidates)?;
        }
        Ok(())
    }

    /// For two or three blanks. `None` unless their weights are 1 or -1.
    fn try_in_full(&self, candidates: &mut Candidates) -> Option<Deduction> {
        // Each blank, with its weight and its group. A missing third one adds nothing.
        let (mut blanks, mut count, mut rest) =
            ([(Cell::default(), 0, usize::MAX); 3], 0, self.total);
        for (id, group) in self.groups.iter().enumerate() {
            for &cell in &group.cage.cells {
                if candidates.of(cell).has_several() {
                    blanks[count] =
                        (cell, Some(group.weight).filter(|weight| weight.abs() == 1)?, id);
                    count += 1;
                } else {
                    rest -= group.weight * candidates.of(cell).least();
                }
            }
        }
        let [(a, a_weight, a_group), (b, b_weight, b_group), (c, c_weight, c_group)] = blanks;
        let mut used = [DigitSet::EMPTY; 3];
        let thirds = if count == 3 { candidates.of(c) } else { DigitSet::up_to(1) };
        for third in thirds.iter().map(DigitSet::of) {
            let beside = |cell, group| {
                candidates.of(cell) - if group == c_group { third } else { DigitSet::EMPTY }
            };
            let (firsts, seconds) = (beside(a, a_group), beside(b, b_group));
            let left = a_weight * (rest - c_weight * third.least());
            let (firsts, seconds) = if a_weight == b_weight {
                let equal = if a_group == b_group && left % 2 == 0 {
                    DigitSet::between(left / 2, left / 2)
                } else {
                    DigitSet::EMPTY
                };
                let firsts = (firsts & seconds.taken_from(left)) - equal;
                (firsts, firsts.taken_from(left))
            } else {
                let firsts = firsts & seconds.raised_by(left);
                (firsts, firsts.raised_by(-left))
            };
            if !firsts.is_empty() {
                used = [used[0] | firsts, used[1] | seconds, used[2] | third];
            }
        }
        Some(
            blanks[..count]
                .iter()
                .zip(used)
                .try_for_each(|(blank, used)| candidates.keep(blank.0, used)),
        )
    }
}
