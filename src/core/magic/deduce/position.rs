//! A puzzle's rules as integers, and what a player sees of it at one moment.

use super::scaled::Scaled;
use super::step::Cited;
use super::unit::Unit;
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::core::magic::complete::{Completion, Supply};

/// With more different numbers left than this, nobody would list the ways to use them.
const MOST_LEFT: usize = 128;

/// The most blanks of one unit that are filled by listing the ways.
pub const MOST_BLANKS_LISTED: usize = 3;

/// Where the blanks' numbers come from.
enum Stock {
    /// Sorted, each as often as it may be placed.
    Listed(Vec<Scaled>),
    /// The multiples of `step`. The bounds are such multiples.
    Range { is_distinct: bool, min: Option<Scaled>, max: Option<Scaled>, step: Scaled },
}

/// What stays the same throughout a game.
pub struct Setting {
    pub order: usize,
    /// It has the order and the size of a block as further factors, so that the sum that any unit implies is
    /// an integer, and so is each unit's share of it.
    denominator: i64,
    pub(super) units: Vec<Unit>,
    /// The units that each cell is in.
    pub(super) units_at: Vec<Vec<usize>>,
    pub(super) is_normal: bool,
    givens: Vec<Option<Scaled>>,
    stated_sum: Option<Scaled>,
    stock: Stock,
}

impl Setting {
    pub fn new(puzzle: &Completion) -> Self {
        let (order, rules) = (puzzle.order(), puzzle.rules());
        let denominator = puzzle.denominator() * 4 * order as i64;
        let scaled = |it: &Exact| scale(it, denominator).expect("the denominator is a common one");
        let givens = Vec::from_iter(puzzle.givens().iter().map(|it| it.as_ref().map(scaled)));
        let stock = match &rules.supply {
            Supply::Normal => {
                let all = (1..=givens.len()).map(|it| it as Scaled * Scaled::from(denominator));
                Stock::Listed(all.filter(|&number| !givens.contains(&Some(number))).collect())
            }
            Supply::Tiles(tiles) => {
                let mut tiles = Vec::from_iter(tiles.iter().map(scaled));
                tiles.order();
                Stock::Listed(tiles)
            }
            &Supply::Range { is_distinct, .. } => {
                let step = scaled(&puzzle.step());
                let [min, max] =
                    puzzle.bounds_in_steps().map(|it| it.map(|steps| Scaled::from(steps) * step));
                Stock::Range { is_distinct, min, max, step }
            }
        };
        let (units, mut units_at) = (Unit::all(order, rules), vec![Vec::new(); givens.len()]);
        for (index, unit) in units.iter().enumerate() {
            unit.cells.iter().for_each(|&cell| units_at[cell].push(index));
        }
        let (is_normal, stated_sum) =
            (rules.supply == Supply::Normal, rules.sum.as_ref().map(scaled));
        Self { order, denominator, units, units_at, is_normal, givens, stated_sum, stock }
    }

    /// `None` if it is finer than any number of the puzzle.
    pub fn scaled(&self, number: &Exact) -> Option<Scaled> {
        scale(number, self.denominator)
    }

    pub fn number(&self, scaled: Scaled) -> Exact {
        Exact::ratio(scaled, self.denominator.into())
    }

    pub fn start(&self) -> Position<'_> {
        let tiles = if let Stock::Listed(tiles) = &self.stock { tiles.clone() } else { Vec::new() };
        let mut position = Position {
            setting: self,
            cells: vec![None; self.givens.len()],
            sum: self.stated_sum,
            tallies: self.units.iter().map(|unit| (0, unit.cells.len())).collect(),
            tiles,
        };
        for (cell, given) in self.givens.iter().enumerate() {
            given.iter().for_each(|&given| position.write(cell, given));
        }
        position
    }
}

fn scale(number: &Exact, denominator: i64) -> Option<Scaled> {
    let (above, below) = number.to_fraction()?;
    (denominator % below == 0).then(|| Scaled::from(above) * Scaled::from(denominator / below))
}

/// The numbers that can still be placed.
pub struct Left {
    /// Sorted, each as often as one unit could take it.
    pub numbers: Vec<Scaled>,
    /// False if there is no end of them. These are then all that any one unit has room for.
    pub are_all: bool,
}

impl Left {
    pub fn different(&self) -> Vec<Scaled> {
        let mut numbers = self.numbers.clone();
        numbers.dedup();
        numbers
    }
}

#[derive(Clone)]
pub struct Position<'s> {
    pub setting: &'s Setting,
    pub cells: Vec<Option<Scaled>>,
    /// Once the rules or a step have told it.
    pub sum: Option<Scaled>,
    /// For each unit, the total of its numbers and how many blanks it has.
    tallies: Vec<(Scaled, usize)>,
    /// What a listed stock has left.
    tiles: Vec<Scaled>,
}

impl Position<'_> {
    /// False, and nothing changes, if the rules have no such number left.
    #[must_use]
    pub fn place(&mut self, cell: usize, number: Scaled) -> bool {
        let is_left = self.is_left(number);
        if is_left {
            if let Ok(at) = self.tiles.binary_search(&number) {
                self.tiles.remove(at);
            }
            self.write(cell, number);
        }
        is_left
    }

    fn write(&mut self, cell: usize, number: Scaled) {
        self.cells[cell] = Some(number);
        for &unit in &self.setting.units_at[cell] {
            let (filled, blanks) = &mut self.tallies[unit];
            (*filled, *blanks) = (*filled + number, *blanks - 1);
        }
    }

    pub(super) fn is_left(&self, number: Scaled) -> bool {
        match self.setting.stock {
            Stock::Listed(_) => self.tiles.binary_search(&number).is_ok(),
            Stock::Range { min, max, step, .. } => {
                number % step == 0
                    && min.is_none_or(|min| min <= number)
                    && max.is_none_or(|max| number <= max)
                    && self.holder_of(number).is_none()
            }
        }
    }

    /// Where no number may repeat: the cell that has this one.
    pub(super) fn holder_of(&self, number: Scaled) -> Option<usize> {
        let is_distinct = matches!(self.setting.stock, Stock::Range { is_distinct: true, .. });
        (is_distinct || self.setting.is_normal)
            .then(|| self.cells.iter().position(|&cell| cell == Some(number)))?
    }

    /// `None` if they are too many to look through.
    pub(super) fn left(&self) -> Option<Left> {
        let Stock::Range { is_distinct, min, max, step } = self.setting.stock else {
            let different = self.tiles.chunk_by(|a, b| a == b).count();
            return (different <= MOST_LEFT)
                .then(|| Left { numbers: self.tiles.clone(), are_all: true });
        };
        // What one blank would need if the others of its unit were all at the bound.
        let extremes = |bound: Scaled| {
            let open = self.units().filter(|&unit| self.blanks_in(unit) > 0);
            open.filter_map(move |unit| {
                Some(self.missing(unit)? - (self.blanks_in(unit) as Scaled - 1) * bound)
            })
        };
        let lo = min.or_else(|| extremes(max?).min())?;
        let hi = max.or_else(|| extremes(min?).max())?;
        if (hi - lo) / step >= MOST_LEFT as Scaled {
            return None;
        }
        let multiples = (lo / step..=hi / step).map(|steps| steps * step);
        let copies = if is_distinct { 1 } else { MOST_BLANKS_LISTED };
        let numbers = multiples.filter(|&it| self.is_left(it));
        Some(Left {
            numbers: numbers.flat_map(|it| std::iter::repeat_n(it, copies)).collect(),
            are_all: min.is_some() && max.is_some(),
        })
    }

    /// The unused numbers, if every one of them must be placed.
    pub(super) fn numbers_to_place(&self) -> Option<&[Scaled]> {
        let is_listed = matches!(self.setting.stock, Stock::Listed(_));
        (is_listed && self.tiles.len() == self.blanks().count()).then_some(&self.tiles)
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none())
    }

    pub fn is_full(&self) -> bool {
        self.blanks().next().is_none()
    }

    /// Whether every unit without a blank has its share of one sum.
    pub fn is_consistent(&self) -> bool {
        let mut full = self.units().filter(|&unit| self.blanks_in(unit) == 0);
        let mut sum = self.sum;
        full.all(|unit| *sum.get_or_insert(self.sum_by(unit)) == self.sum_by(unit))
    }

    pub(super) fn units(&self) -> std::ops::Range<usize> {
        0..self.tallies.len()
    }

    pub(super) fn size_of(&self, unit: usize) -> usize {
        self.setting.units[unit].cells.len()
    }

    pub(super) fn blanks_in(&self, unit: usize) -> usize {
        self.tallies[unit].1
    }

    pub(super) fn blanks_of(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.setting.units[unit].cells.iter().copied().filter(|&cell| self.cells[cell].is_none())
    }

    /// The total of the numbers that a unit has.
    pub(super) fn filled(&self, unit: usize) -> Scaled {
        self.tallies[unit].0
    }

    /// What a unit's blanks add up to, if the sum is known.
    pub(super) fn missing(&self, unit: usize) -> Option<Scaled> {
        let (size, order) = (self.size_of(unit), self.setting.order);
        let share =
            if size == order { self.sum? } else { self.sum? / order as Scaled * size as Scaled };
        Some(share - self.filled(unit))
    }

    /// The sum that a full unit implies.
    pub(super) fn sum_by(&self, unit: usize) -> Scaled {
        self.filled(unit) * self.setting.order as Scaled / self.size_of(unit) as Scaled
    }

    /// A unit as it stands now.
    pub(super) fn cite(&self, index: usize) -> Cited {
        let unit = self.setting.units[index].clone();
        let numbers = unit.cells.iter().map(|&cell| self.cells[cell]).collect();
        Cited { unit, numbers, filled: self.filled(index), missing: self.missing(index), weight: 1 }
    }

    /// About the work of one look at every cell and unit.
    pub(super) fn work(&self) -> usize {
        40 + 2 * (self.cells.len() + self.tallies.len()) + self.tiles.len()
    }
}
