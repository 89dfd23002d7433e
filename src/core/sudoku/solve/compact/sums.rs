//! Cells that add up to a total, each with a weight.
//!
//! Up to three blanks are tried in full. With more, the cells are taken in [groups](Group) of one weight that all
//! differ. The sets that fit a group give its least and its greatest sum, and each group must then lie where
//! the others can make up the total.

use super::board::Board;
use super::cells::Cells;
use super::families::Group;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Contradiction, Deduction};
use crate::core::sudoku::digit::DigitSet;

pub struct Sum {
    /// Each with its weight.
    groups: Vec<(Group, i32)>,
    total: i32,
    pub cells: Cells,
    /// Those whose weight is -1, and those whose weight is neither that nor 1.
    taken: Cells,
    heavy: Cells,
}

impl Sum {
    pub fn new(groups: Vec<(Group, i32)>, total: i32) -> Self {
        let weighing = |is_meant: fn(i32) -> bool| {
            groups.iter().filter(|it| is_meant(it.1)).fold(Cells::EMPTY, |all, it| all | it.0.set)
        };
        Self {
            cells: weighing(|_| true),
            taken: weighing(|weight| weight == -1),
            heavy: weighing(|weight| weight.abs() != 1),
            groups,
            total,
        }
    }

    pub fn is_cage(&self) -> bool {
        self.groups.len() == 1
    }

    /// Whether it can be [tried in full](Self::try_in_full).
    #[inline]
    pub fn has_few_blanks(&self, board: &Board) -> bool {
        let blanks = self.cells & board.now.blanks;
        !blanks.has_more_than(3) && !blanks.meets(self.heavy)
    }

    pub fn narrow_groups(&self, board: &mut Board) -> Deduction {
        // The room that the total leaves above the least that the cells can make, and below the most.
        let (mut up, mut down, mut widest) = (self.total, -self.total, 0);
        for (group, weight) in &self.groups {
            let (least, most) = match group.fitting(board) {
                0 => return Err(Contradiction),
                family => group.sets.span(family),
            };
            let ends = (weight * least, weight * most);
            (up, down) = (up - ends.0.min(ends.1), down + ends.0.max(ends.1));
            widest = widest.max((ends.0 - ends.1).abs());
        }
        if up.min(down) < 0 {
            return Err(Contradiction);
        } else if up.min(down) >= widest && !self.is_cage() && up + down > 0 {
            return Ok(());
        }
        for (group, weight) in &self.groups {
            let (above, below) = match *weight {
                1 => (up, down),
                -1 => (down, up),
                weight if weight > 0 => (up / weight, down / weight),
                weight => (down / -weight, up / -weight),
            };
            if group.set.meets(board.now.blanks) {
                narrow_group(group, above, below, board)?;
            }
        }
        Ok(())
    }

    /// For up to three blanks, whose weights are 1 or -1. It leaves just the candidates that some filling has.
    pub fn try_in_full(&self, board: &mut Board) -> Deduction {
        let (blanks, mut rest) = (self.cells & board.now.blanks, self.total);
        for (group, weight) in &self.groups {
            let value = |own: DigitSet| if own.has_several() { 0 } else { own.least() };
            rest -= weight * group.cells().iter().map(|&cell| value(board.of(cell))).sum::<i32>();
        }
        let weight = |cell: Cell| if self.taken.contains(cell) { -1 } else { 1 };
        let mut cells = blanks.iter();
        let Some(a) = cells.next() else { return (rest == 0).then_some(()).ok_or(Contradiction) };
        let Some(b) = cells.next() else {
            return board.keep(a, DigitSet::between(weight(a) * rest, weight(a) * rest));
        };
        let (c, sees) =
            (cells.next(), |one: Cell, other| board.ties[one.index()].sees.contains(other));
        let pair = Pair { are_added: weight(a) == weight(b), must_differ: sees(a, b) };
        // The digits that both ways round are sure to hold.
        let certain = |firsts: DigitSet, seconds: DigitSet| {
            let both = firsts | seconds;
            let is_one_set = !firsts.has_several() || pair.are_added && !both.has_more_than(2);
            if is_one_set { both } else { DigitSet::EMPTY }
        };
        let (mut firsts, mut seconds, mut thirds) = <_>::default();
        let mut needed = DigitSet::up_to(9);
        if let Some(c) = c {
            let bar = |cell| if sees(cell, c) { DigitSet::up_to(9) } else { DigitSet::EMPTY };
            let (bars, own) = ([bar(a), bar(b)], [board.of(a), board.of(b)]);
            for third in board.of(c).iter().map(DigitSet::of) {
                let [one, other] = [0, 1].map(|at| own[at] - (third & bars[at]));
                let (one, other) =
                    pair.making(weight(a) * (rest - weight(c) * third.least()), one, other);
                let (fitting, held) = if one.is_empty() {
                    (one, needed)
                } else {
                    (third, certain(one, other) | third)
                };
                (firsts, seconds, thirds, needed) =
                    (firsts | one, seconds | other, thirds | fitting, needed & held);
            }
            board.keep(c, thirds)?;
        } else {
            (firsts, seconds) = pair.making(weight(a) * rest, board.of(a), board.of(b));
            needed = certain(firsts, seconds);
        }
        board.keep(a, firsts)?;
        board.keep(b, seconds)?;
        needed.iter().try_for_each(|digit| board.require(digit, blanks))
    }
}

/// Two blanks, which are added, or of which the second is taken from the first.
#[derive(Clone, Copy)]
struct Pair {
    are_added: bool,
    must_differ: bool,
}

impl Pair {
    /// Those of their candidates with which they make `total`.
    #[inline(always)]
    fn making(self, total: i32, firsts: DigitSet, seconds: DigitSet) -> (DigitSet, DigitSet) {
        let (firsts, seconds) = (firsts.bits(), seconds.bits());
        let (firsts, seconds) = if self.are_added {
            let half =
                if self.must_differ && total & 1 == 0 { shifted(1, (total >> 1) - 1) } else { 0 };
            let firsts = firsts & shifted(mirrored(seconds), total - 10) & !half;
            (firsts, shifted(mirrored(firsts), total - 10))
        } else {
            let firsts =
                if self.must_differ && total == 0 { 0 } else { firsts & shifted(seconds, total) };
            (firsts, shifted(firsts, -total))
        };
        (DigitSet::from_bits(firsts), DigitSet::from_bits(seconds))
    }
}

/// Each of up to nine digits plus `amount`. Those that fall off the low end come back far above 9.
#[inline]
fn shifted(digits: u32, amount: i32) -> u32 {
    digits.rotate_left(amount.clamp(-16, 16) as u32)
}

/// 10 less each digit.
#[inline]
fn mirrored(digits: u32) -> u32 {
    static TABLE: [u16; 512] = {
        let (mut table, mut bits) = ([0; 512], 0);
        while bits < 512 {
            table[bits] = (bits as u16).reverse_bits() >> 7;
            bits += 1;
        }
        table
    };
    TABLE[digits as usize % 512].into()
}

/// The group's sum may be up to `above` more than its least, and up to `below` less than its most.
#[inline]
fn narrow_group(group: &Group, above: i32, below: i32, board: &mut Board) -> Deduction {
    if let [cell] = *group.cells() {
        let own = board.of(cell);
        return board.keep(cell, DigitSet::between(own.most() - below, own.least() + above));
    }
    let family = group.fitting(board);
    if family == 0 {
        return Err(Contradiction);
    }
    let span = group.sets.span(family);
    let (least, most) = (span.0.max(span.1 - below), span.1.min(span.0 + above));
    if (least, most) == span && least < most {
        return Ok(());
    }
    group.narrow(family & group.sets.adding_up_to(least, most), board)?;
    // Sets do not say which cell takes which digit, so the cells' own bounds may tell more.
    let own = group.cells().iter().map(|&cell| board.of(cell));
    let (up, down) =
        own.fold((most, -least), |(up, down), own| (up - own.least(), down + own.most()));
    group.cells().iter().filter(|_| up.min(down) < 8).try_for_each(|&cell| {
        let own = board.of(cell);
        board.keep(cell, DigitSet::between(own.most() - down, own.least() + up))
    })
}
