//! A square with blanks, as sums of integers.
//!
//! All numbers are put over one denominator, and each blank is an unknown number of steps. Every rule
//! then says that some cells add up to a share of the magic sum S: a line to all of it, a pair of an
//! associative square to 2/n of it, and so on. Where S is not known, it is one more unknown.

use num_integer::Integer;

use super::rules::{MAX_ORDER, MAX_SCALED, Rules, RulesFault, Supply};
use crate::core::base::budget::{Budget, STOP};
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::core::engine::{Domain, Lattice, MAX_VALUE, Problem, Search, Stock, Term};
use crate::core::magic::definition::Diagonals;
use crate::core::magic::kind::{Kind, check_existence};
use crate::core::magic::sheet::{Sheet, common_denominator, numerator};
use crate::core::magic::square::Line;

/// `terms` of the blanks, and last of S if that is unknown, add up to `total`.
pub struct Equation {
    pub terms: Vec<Term>,
    pub total: i64,
}

impl Equation {
    /// Whether it only adds up blanks.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.factor == 1)
    }
}

pub struct Model {
    pub order: usize,
    /// The numerators of the givens.
    cells: Vec<Option<i64>>,
    pub denominator: i64,
    /// The numerator of one step.
    step: i64,
    pub blanks: usize,
    /// The bounds of a blank, in steps.
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub stock: Stock,
    is_sum_known: bool,
    /// `None` if it is plain that there is no solution.
    pub equations: Option<Vec<Equation>>,
    /// The kinds asked of an empty, normal square. It can be constructed.
    pub constructible: Option<Vec<Kind>>,
}

impl Model {
    pub fn new(order: usize, givens: &[Option<Exact>], rules: &Rules) -> Result<Self, RulesFault> {
        let stated = || givens.iter().flatten().chain(&rules.sum);
        let own = match &rules.supply {
            Supply::Normal => &[],
            Supply::Range { step, .. } => step.as_slice(),
            Supply::Tiles(tiles) => tiles,
        };
        let denominator =
            common_denominator(stated().chain(own), MAX_SCALED).ok_or(RulesFault::TooLarge)?;
        let scaled = |number: &Exact| {
            let scaled = numerator(number, denominator);
            scaled.filter(|it| it.unsigned_abs() <= MAX_SCALED as u64).ok_or(RulesFault::TooLarge)
        };
        let cells = givens.iter().map(|cell| cell.as_ref().map(scaled).transpose());
        let mut model = Self {
            order,
            cells: cells.collect::<Result<_, _>>()?,
            denominator,
            step: 1,
            blanks: givens.iter().filter(|cell| cell.is_none()).count(),
            min: None,
            max: None,
            stock: Stock::Endless,
            is_sum_known: true,
            equations: None,
            constructible: None,
        };
        let own: Vec<i64> = own.iter().map(scaled).collect::<Result<_, _>>()?;
        let sum = rules.sum.as_ref().map(scaled).transpose()?;
        let is_possible = match &rules.supply {
            Supply::Normal => model.draw_on_normal(rules),
            Supply::Tiles(_) => model.draw_on_tiles(own),
            Supply::Range { is_distinct, min, max, .. } => {
                model.step = own.first().copied().unwrap_or(1);
                model.set_bounds(min.as_ref(), max.as_ref())?;
                !is_distinct || model.exclude_givens()
            }
        };
        if is_possible {
            model.equations = model.equations(rules, sum);
        }
        Ok(model)
    }

    /// Whether the order of `sheet` can be searched.
    pub fn check_order(sheet: &Sheet) -> Result<usize, RulesFault> {
        Some(sheet.order()).filter(|&it| it <= MAX_ORDER).ok_or(RulesFault::Order(sheet.order()))
    }

    /// False if there is no solution, here and below.
    fn draw_on_normal(&mut self, rules: &Rules) -> bool {
        let numbers = (1..=self.cells.len() as i64).map(|number| number * self.denominator);
        let mut is_given = vec![false; self.cells.len() + 1];
        for given in self.cells.iter().flatten().filter(|&given| given % self.denominator == 0) {
            let number = usize::try_from(given / self.denominator).ok();
            number.and_then(|it| is_given.get_mut(it)).into_iter().for_each(|it| *it = true);
        }
        let unused = numbers.zip(&is_given[1..]).filter(|it| !it.1).map(|it| it.0);
        let unused = Vec::from_iter(unused);
        let mut kinds = rules.kinds.clone();
        kinds.extend((rules.diagonals == Diagonals::All).then_some(Kind::Pandiagonal));
        let exists = check_existence(self.order, &kinds).is_ok();
        self.constructible = (exists && self.blanks == self.cells.len()).then_some(kinds);
        exists && unused.len() == self.blanks && self.draw_on_tiles(unused)
    }

    fn draw_on_tiles(&mut self, mut tiles: Vec<i64>) -> bool {
        self.step = tiles.iter().fold(0, |common: i64, tile| common.gcd(tile)).max(1);
        tiles.iter_mut().for_each(|tile| *tile /= self.step);
        tiles.order();
        (self.min, self.max) = (tiles.first().copied(), tiles.last().copied());
        let are_enough = tiles.len() >= self.blanks;
        self.stock = Stock::Listed(tiles);
        are_enough
    }

    fn set_bounds(&mut self, min: Option<&Exact>, max: Option<&Exact>) -> Result<(), RulesFault> {
        if self.step <= 0 {
            return Err(RulesFault::StepNotPositive);
        } else if min.zip(max).is_some_and(|(min, max)| min > max) {
            return Err(RulesFault::CrossedBounds);
        }
        let per_unit = Exact::ratio(self.denominator.into(), self.step.into());
        let in_steps = |bound: Option<&Exact>, round: fn(&i64, &i64) -> i64| {
            let Some(bound) = bound else { return Ok(None) };
            let steps =
                bound.times(&per_unit).to_fraction().map(|(above, below)| round(&above, &below));
            let is_reached = |steps: &i64| steps.unsigned_abs() <= self.reach() as u64;
            steps.filter(is_reached).map(Some).ok_or(RulesFault::TooLarge)
        };
        let (min, max) = (in_steps(min, Integer::div_ceil), in_steps(max, Integer::div_floor));
        (self.min, self.max) = (min?, max?);
        Ok(())
    }

    fn exclude_givens(&mut self) -> bool {
        let mut givens = Vec::from_iter(self.cells.iter().flatten().copied());
        givens.order();
        let taken = givens.iter().filter(|&given| given % self.step == 0);
        self.stock = Stock::AllBut(taken.map(|given| given / self.step).collect());
        givens.is_sorted_by(|a, b| a < b)
    }

    /// S, where every tile is placed, so that the total of all cells is known. It may be no integer.
    fn sum_of_stock(&self) -> Option<Exact> {
        let Stock::Listed(tiles) = &self.stock else { return None };
        let total =
            self.cells.iter().flatten().sum::<i64>() + self.step * tiles.iter().sum::<i64>();
        (tiles.len() == self.blanks).then(|| Exact::ratio(total.into(), self.order as i128))
    }

    fn equations(&mut self, rules: &Rules, stated_sum: Option<i64>) -> Option<Vec<Equation>> {
        let order = self.order;
        let at = |row: usize, col: usize| row % order * order + col % order;
        let line = |line: Line| line.cells(order).map(|(row, col)| at(row, col)).collect();
        let mut groups: Vec<Vec<usize>> = Line::all(order, rules.lines()).map(line).collect();
        let (stated_sum, sum_of_stock) = (stated_sum.map(Exact::from), self.sum_of_stock());
        if stated_sum.as_ref().zip(sum_of_stock.as_ref()).is_some_and(|(one, other)| one != other) {
            return None;
        }
        let sum_of = |line: &Vec<usize>| line.iter().map(|&at| self.cells[at]).sum::<Option<i64>>();
        let known_sum =
            stated_sum.or(sum_of_stock).or_else(|| groups.iter().find_map(sum_of).map(Exact::from));
        self.is_sum_known = known_sum.is_some();
        // An unknown S is counted in steps from the givens of the first row.
        let base = match known_sum {
            Some(sum) => sum.to_integer()?,
            None => self.cells[..order].iter().flatten().sum(),
        };

        let cells = order * order;
        if rules.kinds.contains(&Kind::Associative) {
            groups.extend((0..cells / 2).map(|cell| vec![cell, cells - 1 - cell]));
            groups.extend((cells % 2 == 1).then(|| vec![cells / 2]));
        }
        if rules.kinds.contains(&Kind::MostPerfect) {
            order.is_multiple_of(4).then_some(())?;
            for (row, col) in (0..cells).map(|cell| (cell / order, cell % order)) {
                groups.push(vec![
                    at(row, col),
                    at(row, col + 1),
                    at(row + 1, col),
                    at(row + 1, col + 1),
                ]);
                if row < order / 2 {
                    groups.push(vec![at(row, col), at(row + order / 2, col + order / 2)]);
                }
            }
        }
        let mut count = 0..;
        let variables =
            Vec::from_iter(self.cells.iter().map(|it| it.map_or_else(|| count.next(), |_| None)));
        let mut equations = Vec::new();
        for group in groups {
            // n × the cells = their number × S.
            let common = order.gcd(&group.len());
            let (each, share) = ((order / common) as i64, (group.len() / common) as i64);
            let given: i64 = group.iter().filter_map(|&cell| self.cells[cell]).sum();
            // Where S is known, both sides are divided by n as well.
            let divisor = if self.is_sum_known { each } else { 1 };
            let (total, remainder) = (share * base - each * given).div_rem(&(self.step * divisor));
            let blanks = group.iter().filter_map(|&cell| variables[cell]);
            let mut terms = Vec::from_iter(blanks.map(|blank| Term::new(each / divisor, blank)));
            terms.extend((!self.is_sum_known).then_some(Term::new(-share, self.blanks)));
            if remainder != 0 || terms.is_empty() && total != 0 {
                return None;
            } else if !terms.is_empty() {
                equations.push(Equation { terms, total });
            }
        }
        Some(equations)
    }

    /// How far from 0 a blank is sought. No equation can then overflow.
    pub fn reach(&self) -> i64 {
        MAX_VALUE / 16 / self.order as i64
    }

    /// How many steps from 0 the furthest given is.
    pub fn scale(&self) -> i64 {
        self.cells.iter().flatten().map(|given| given.abs() / self.step).max().unwrap_or(0)
    }

    /// The puzzle with its blanks from `lo` to `hi`. `None` if it is plain that it has no solution.
    pub fn problem(&self, lo: i64, hi: i64) -> Option<Problem> {
        let equations = self.equations.as_ref()?;
        let domain = Domain::between(lo, hi)?;
        let mut problem = Problem::new(vec![domain; self.blanks], self.stock.clone());
        if !self.is_sum_known {
            let in_first_row = self.blanks_in_first_row() as i64;
            let sum = problem.add_variable(in_first_row * lo, in_first_row * hi);
            sum.expect("a row is within the engine's range");
        }
        for Equation { terms, total } in equations {
            problem.add_sum(terms.clone(), *total).expect("the reach keeps each sum in range");
        }
        Some(problem)
    }

    /// Whether these numbers of steps in the blanks make every equation true.
    pub fn holds(&self, steps: &[i64]) -> bool {
        let value = |variable: usize| {
            let of_unknown_sum = || steps[..self.blanks_in_first_row()].iter().sum();
            steps.get(variable).copied().unwrap_or_else(of_unknown_sum)
        };
        let is_true = |Equation { terms, total }: &Equation| {
            terms.iter().map(|term| term.factor * value(term.variable)).sum::<i64>() == *total
        };
        self.equations.as_ref().is_some_and(|equations| equations.iter().all(is_true))
    }

    fn blanks_in_first_row(&self) -> usize {
        self.cells[..self.order].iter().filter(|it| it.is_none()).count()
    }

    /// S, if the equations alone leave it one value, whatever may go in the blanks.
    pub fn sum_by_elimination(&self, budget: &Budget) -> Option<Exact> {
        let equations = self.equations.as_ref()?.iter().map(|it| (&it.terms[..], it.total));
        let lattice = Lattice::solve(self.blanks + 1, equations, budget).continue_value()?.ok()?;
        let is_forced = !self.is_sum_known && lattice.periods()[self.blanks] == 0;
        let given: i64 = self.cells[..self.order].iter().flatten().sum();
        let filled = i128::from(lattice.origin()[self.blanks]) * i128::from(self.step);
        is_forced.then(|| Exact::ratio(i128::from(given) + filled, self.denominator.into()))
    }

    /// For a puzzle with several solutions: whether it was seen to have no end of them.
    pub fn is_endless(&self, budget: &Budget) -> bool {
        match (self.min, self.max) {
            // The difference of two solutions can be added again and again.
            (None, None) => true,
            (Some(_), Some(_)) => false,
            _ => !self.is_sum_known && self.can_raise_sum(budget),
        }
    }

    /// Whether something can be added to some blanks, and nothing taken from any, so that all lines
    /// still agree. A bound on one side then never stops that, or else its opposite.
    fn can_raise_sum(&self, budget: &Budget) -> bool {
        let most = self.cells.len() as i64;
        let Some(domain) = Domain::between(0, most) else { return false };
        let mut problem = Problem::new(vec![domain; self.blanks], Stock::Endless);
        problem
            .add_variable(1, most * self.order as i64)
            .expect("a row is within the engine's range");
        for equation in self.equations.iter().flatten() {
            problem.add_sum(equation.terms.clone(), 0).expect("such small sums are in range");
        }
        let mut is_found = false;
        let _ = Search::new(problem).run(u64::MAX, budget, &mut |_| {
            is_found = true;
            STOP
        });
        is_found
    }

    /// The square with these numbers of steps in its blanks.
    pub fn filled(&self, steps: &[i64]) -> Vec<Exact> {
        let mut blanks = steps.iter().map(|&it| i128::from(it) * i128::from(self.step));
        let numerators =
            self.cells.iter().filter_map(|it| it.map(i128::from).or_else(|| blanks.next()));
        numerators.map(|numerator| Exact::ratio(numerator, self.denominator.into())).collect()
    }

    pub fn step(&self) -> Exact {
        Exact::ratio(self.step.into(), self.denominator.into())
    }
}
