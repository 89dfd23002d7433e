//! A shape's units and propagators, in the form that the compact solver uses.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};

use super::board::{BUNDLE_WORDS, Ties, UnitSet};
use super::cells::{ByDigits, Cells, MOST_CELLS, MOST_DIGITS};
use super::families::{Family, Group};
use super::grouping;
use super::sums::Sum;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{self, Propagator, implied};
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::units::{UnitKind, Units};

pub enum Rule {
    Sum(Sum),
    /// The cells hold one of these sets.
    OneOf(Group, Family),
    /// The cells hold each of these digits.
    Holds(Cells, DigitSet),
    /// Counting circles, beside their own propagator.
    Counting(Cells),
    /// One that has no quicker form here.
    Shared(Propagator),
}

pub struct Entry {
    pub rule: Rule,
    cells: Cells,
    /// About the work of one run.
    pub cost: usize,
    /// Whether it follows from the others, so that nothing is wrong if it is skipped.
    pub is_implied: bool,
}

/// For the candidates of one cell, the digits that another may have.
type Support = ByDigits<u16>;

pub struct Rules {
    pub size: usize,
    pub ties: [Ties; MOST_CELLS],
    /// The usual units, and then any other sets of cells that hold every digit.
    pub units: Vec<Group>,
    /// Any boxes, the rows and the columns.
    pub partitions: Vec<Vec<Cells>>,
    pub allowed: [DigitSet; MOST_CELLS],
    /// For each cell, the others that it is related to, each with the place of its table in `supports`.
    pub partners: Vec<Vec<(Cell, u16)>>,
    pub supports: Vec<Support>,
    /// The cheapest come first, and so run first.
    pub entries: Vec<Entry>,
    /// So many entries in a row are woken as one.
    pub per_bundle: usize,
    /// For each cell, how much the rules say about it. The most is 1.
    pub tightness: [f32; MOST_CELLS],
}

/// A sum of more cells than a unit has is split in several ways.
const LONG_SUM: usize = MOST_DIGITS + 1;

/// Only so many sums are tried together, and only so many of their sums are kept.
const MOST_JOINED: usize = 16;

impl Rules {
    /// `meanings` has the propagators of each constraint.
    pub fn new(
        meanings: &[Vec<Propagator>],
        units: &Units,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let (size, all) = (units.size(), || meanings.iter().flatten());
        let partition = |kind| {
            Vec::from_iter(units.iter().filter(|it| it.kind == kind).map(|it| set_of(it.cells)))
        };
        let partitions = [UnitKind::Box, UnitKind::Row, UnitKind::Column].map(partition);
        let mut rules = Self {
            size,
            ties: [Ties { sees: Cells::EMPTY, units: 0, bundles: [0; BUNDLE_WORDS] }; MOST_CELLS],
            units: Vec::with_capacity(4 * size),
            partitions: partitions.into_iter().filter(|units| !units.is_empty()).collect(),
            allowed: [DigitSet::up_to(size); MOST_CELLS],
            partners: vec![Vec::new(); size * size],
            tightness: [0.0; MOST_CELLS],
            supports: Vec::new(),
            entries: Vec::new(),
            per_bundle: 1,
        };
        units.iter().for_each(|unit| rules.make_differ(unit.cells));
        for propagator in all() {
            if let Propagator::Different(cells) = propagator {
                budget.spend_essential(cells.len())?;
                rules.make_differ(cells);
            }
        }
        let mut tables = BTreeMap::new();
        for propagator in all() {
            budget.spend_essential(propagator.bytes())?;
            rules.add_propagator(propagator, &mut tables);
        }
        let sums = all()
            .filter_map(|it| if let Propagator::Sum(sum) = it { Some((sum, 0)) } else { None });
        rules.add_implied(&Vec::from_iter(sums), units, budget)?;
        rules.bundle();
        rules.weigh_cells();
        Continue(rules)
    }

    fn make_differ(&mut self, cells: &[Cell]) {
        let set = set_of(cells);
        let is_unit = cells.len() == self.size && self.units.len() < UnitSet::BITS as usize;
        for &cell in cells {
            let ties = &mut self.ties[cell.index()];
            ties.sees |= set - Cells::of(cell);
            ties.units |= if is_unit { 1 << self.units.len() } else { 0 };
        }
        self.units.extend(is_unit.then(|| Group::new(set)));
    }

    fn add(&mut self, rule: Rule, cells: Cells, cost: usize, is_implied: bool) {
        self.entries.push(Entry { rule, cells, cost, is_implied });
    }

    /// `tables` has the places in `supports` of each relation so far, both ways round.
    fn add_propagator<'a>(
        &mut self,
        propagator: &'a Propagator,
        tables: &mut BTreeMap<&'a [DigitSet], u16>,
    ) {
        match propagator {
            Propagator::Among(cell, digits) => return self.allowed[cell.index()] &= *digits,
            Propagator::Different(cells) if cells.len() <= self.size => return,
            Propagator::Pair([first, second], partners) if first != second => {
                let table = *tables.entry(partners).or_insert_with(|| self.add_supports(partners));
                self.partners[first.index()].push((*second, table));
                return self.partners[second.index()].push((*first, table + 1));
            }
            Propagator::Sum(sum) => return self.add_sum(sum),
            Propagator::Run(cage) => {
                let group = Group::new(set_of(&cage.cells));
                let runs =
                    group.sets.those(|set| set == DigitSet::between(set.least(), set.most()));
                return self.add(Rule::OneOf(group, runs), group.set, 2 * cage.cells.len(), false);
            }
            Propagator::Holds(cage, digits) => {
                let (cells, digits) = (set_of(&cage.cells), digits.iter().copied().collect());
                self.add(Rule::Holds(cells, digits), cells, 2 * cage.cells.len(), true);
            }
            Propagator::CountingCircles(cells) => {
                self.add(Rule::Counting(set_of(cells)), set_of(cells), 30 * self.size, false);
            }
            _ => {}
        }
        let (cells, cost) = (set_of(&propagator.cells()), propagator.cost(self.size));
        self.add(Rule::Shared(propagator.clone()), cells, cost, false);
    }

    /// Adds the table from a first cell to a second, and the one back. Gives the place of the first.
    fn add_supports(&mut self, partners: &[DigitSet]) -> u16 {
        let forwards = |digit: usize| partners.get(digit).map_or(0, |it| it.bits() as u16);
        let backwards: [u16; MOST_DIGITS] = std::array::from_fn(|second| {
            (0..MOST_DIGITS).map(|first| (forwards(first) >> second & 1) << first).sum()
        });
        self.supports.push(Support::new(|all, digit| all | forwards(digit)));
        self.supports.push(Support::new(|all, digit| all | backwards[digit]));
        self.supports.len() as u16 - 2
    }

    fn add_sum(&mut self, sum: &constraint::Sum) {
        let mut by_weight: Vec<(Cells, i32)> = Vec::new();
        for &(cell, weight) in &sum.terms {
            match by_weight.iter_mut().find(|it| it.1 == weight) {
                Some((cells, _)) => cells.insert(cell),
                None => by_weight.push((Cells::of(cell), weight)),
            }
        }
        self.add_weighted(&by_weight, sum.total, false);
    }

    /// `by_weight` has the cells of each weight.
    fn add_weighted(&mut self, by_weight: &[(Cells, i32)], total: i32, is_implied: bool) {
        let long = by_weight.iter().find(|it| it.0.len() >= LONG_SUM);
        let mut groups = Vec::new();
        for &(cells, weight) in by_weight.iter().filter(|&it| Some(it) != long) {
            grouping::greedily(cells, &self.ties, |set| groups.push((Group::new(set), weight)));
        }
        let Some(&(cells, weight)) = long else {
            return self.add_groups(groups, total, is_implied);
        };
        for (at, split) in
            grouping::good_splits(cells, &self.ties, &self.partitions).iter().enumerate()
        {
            let all =
                groups.iter().copied().chain(split.iter().map(|&set| (Group::new(set), weight)));
            self.add_groups(all.collect(), total, is_implied || at > 0);
        }
    }

    fn add_groups(&mut self, groups: Vec<(Group, i32)>, total: i32, is_implied: bool) {
        let cost = groups.iter().map(|it| 4 + 3 * it.0.cells().len() / 2).sum();
        let sum = Sum::new(groups, total);
        let cells = sum.cells;
        self.add(Rule::Sum(sum), cells, cost, is_implied);
    }

    /// The rule of 45, and sums that say more together than alone.
    fn add_implied(
        &mut self,
        known: &[(&constraint::Sum, usize)],
        units: &Units,
        budget: &Budget,
    ) -> Flow {
        implied::each(known, units, budget, &mut |it, _, _, _| {
            self.add_weighted(&[(it.added, 1), (it.taken, -1)], it.total, true);
        })?;
        let plain = known.iter().filter(|(sum, _)| sum.terms.iter().all(|term| term.1 == 1));
        let plain =
            plain.map(|(sum, _)| (sum.terms.iter().map(|term| term.0).collect(), sum.total));
        let is_scattered = |(cells, _): &(Cells, i32)| {
            cells
                .iter()
                .any(|cell| !cells.is_within(self.ties[cell.index()].sees | Cells::of(cell)))
        };
        let scattered = Vec::from_iter(plain.filter(is_scattered).take(MOST_JOINED));
        budget.spend_essential(10 * scattered.len().pow(3))?;
        for (cells, total) in grouping::joined(&scattered, &self.partitions[0], self.size)
            .into_iter()
            .take(MOST_JOINED)
        {
            self.add_weighted(&[(cells, 1)], total, true);
        }
        GO_ON
    }

    fn bundle(&mut self) {
        self.entries.order_by_key(|entry| entry.cost);
        self.per_bundle = self.entries.len().div_ceil(64 * BUNDLE_WORDS).max(1);
        for (at, entry) in self.entries.iter().enumerate() {
            let bundle = at / self.per_bundle;
            for cell in entry.cells.iter() {
                self.ties[cell.index()].bundles[bundle / 64] |= 1 << (bundle % 64);
            }
        }
    }

    /// Each rule is shared out among its cells, and a pair is a rule of two. To differ from a cell says far less.
    fn weigh_cells(&mut self) {
        for (at, partners) in self.partners.iter().enumerate() {
            self.tightness[at] =
                0.5 * partners.len() as f32 + 0.03 * self.ties[at].sees.len() as f32;
        }
        for entry in &self.entries {
            let share = 1.0 / entry.cells.len() as f32;
            entry.cells.iter().for_each(|cell| self.tightness[cell.index()] += share);
        }
        let most = self.tightness.iter().copied().fold(0.0, f32::max);
        self.tightness.iter_mut().for_each(|it| *it /= most);
    }
}

fn set_of(cells: &[Cell]) -> Cells {
    cells.iter().copied().collect()
}
