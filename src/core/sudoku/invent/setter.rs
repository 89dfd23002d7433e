//! Keeping only the clues and the givens that a difficulty needs.

use std::ops::ControlFlow::{self, Continue};

use super::clues::{ClueType, draw, tile};
use super::sheet::Sheet;
use super::shortcut::Shortcut;
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::{Candidates, Constraint, Propagator};
use crate::core::sudoku::deduce::{
    Argument, Candidate, Deducer, Knowledge, Rating, Step, Technique,
};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::puzzle::Puzzle;
use crate::core::sudoku::shape::Shape;

/// A puzzle that has just its solution.
pub struct Invented {
    pub grid: Grid,
    /// Its constraints are those that every puzzle has, and then the invented ones, by type and in reading order.
    pub shape: Shape,
}

/// Makes a variant for one solution.
pub struct Setter<'a> {
    /// With the constraints that every puzzle has.
    pub shape: &'a Shape,
    pub solution: &'a [Digit],
    /// No step may be harder. It is below that of a trial.
    pub ceiling: Rating,
    pub least_givens: usize,
    pub budget: &'a Budget,
}

impl Setter<'_> {
    /// `None` if this try has failed.
    pub fn invent(
        &self,
        types: &[ClueType],
        random: &mut Random,
    ) -> ControlFlow<(), Option<Invented>> {
        let (mut sheet, size) = (Sheet::new(self.solution), self.shape.size());
        self.budget.spend(200 * self.solution.len() * types.len())?;
        for constraint in self.shape.constraints() {
            let cells = constraint.other_cells.iter().chain(&constraint.cells);
            sheet.take_line(&Vec::from_iter(cells.map(|&it| Cell::at(it, size).index())));
            if let Some(line) = constraint.line {
                sheet.take_outside(line, false);
                sheet.take_outside(line, true);
            }
        }
        // Where the rules say that all markers of a type are shown, those come first, and all stay.
        let is_all_shown =
            |own: &ClueType| self.shape.constraints().iter().any(|it| own.is_all_shown_by(it));
        let (all_shown, free): (Vec<_>, Vec<_>) = types.iter().copied().partition(is_all_shown);
        let markers = draw(&all_shown, &mut sheet, random);
        let drawn = draw(&free, &mut sheet, random);
        // Cages that cover the grid all stay, and so do the cells that they leave alone.
        let longest = if self.ceiling < Rating(15) { 3 } else { 4 };
        let (cages, mut alone) = if types.contains(&ClueType::Arithmetic) {
            tile(&mut sheet, longest, random)
        } else {
            Default::default()
        };
        let fixed = [self.shape.constraints(), &markers, &cages].concat();
        if !all_shown.is_empty() && !self.obeys(&self.shape_with(&fixed, &[])?) {
            return Continue(None);
        }
        let mut others = Vec::from_iter((0..size * size).filter(|cell| !alone.contains(cell)));
        random.shuffle(&mut others);
        alone.extend(others.into_iter().take(self.least_givens.saturating_sub(alone.len())));

        let is_simple = types.iter().all(|it| it.is_simple());
        let shortcut = if is_simple {
            Shortcut::new(self.shape, &drawn, self.ceiling, self.budget)?
        } else {
            None
        };
        let those = |kept: &[usize]| Vec::from_iter(kept.iter().map(|&at| drawn[at].clone()));
        // While only the givens change, the shape stays.
        let with_all =
            if shortcut.is_none() { Some(self.shape_with(&fixed, &drawn)?) } else { None };
        let stuck = |kept: &[usize], givens: &[usize]| match (&shortcut, &with_all) {
            (Some(shortcut), _) => shortcut.stuck(kept, &self.grid(givens)),
            (_, Some(shape)) if kept.len() == drawn.len() => self.stuck(shape, givens),
            _ => self.stuck(&self.shape_with(&fixed, &those(kept))?, givens),
        };

        let (mut kept, mut givens) = (Vec::from_iter(0..drawn.len()), Vec::new());
        let mut deducer = match &with_all {
            // It can go on after each new given, unless it lacks naked singles: then the order of its steps matters.
            Some(shape) if self.ceiling >= Technique::NakedSingle.least_rating() => {
                Some(self.deducer(shape, &alone)?)
            }
            _ => None,
        };
        while let Some(left) = match &mut deducer {
            Some(deducer) => self.go_on(deducer)?,
            None => stuck(&kept, &[&alone[..], &givens].concat())?,
        } {
            // A given does most good where most is open.
            let most = left.iter().map(|own| own.len()).max().unwrap_or(0);
            let open = Vec::from_iter((0..left.len()).filter(|&cell| {
                left[cell].len() == most && !givens.contains(&cell) && !alone.contains(&cell)
            }));
            let Some(&cell) = open.get(random.below(open.len())) else { return Continue(None) };
            givens.push(cell);
            let given = Candidate { cell: Cell::new(cell), digit: self.solution[cell] };
            deducer
                .iter_mut()
                .for_each(|it| it.apply(&Step::placing(Technique::Trial, given, Argument::Trial)));
            // A KenKen has no givens but its cages of one cell.
            if !cages.is_empty() && givens.len() > size / 3 {
                return Continue(None);
            }
        }
        spare(&mut givens, random, &|givens| {
            // With none, it was stuck at the start.
            Continue(!givens.is_empty() && stuck(&kept, &[&alone[..], givens].concat())?.is_none())
        })?;
        givens.extend(alone);
        spare(&mut kept, random, &|kept| Continue(stuck(kept, &givens)?.is_none()))?;

        let mut clues = those(&kept);
        clues.extend(markers.into_iter().chain(cages));
        clues.order_by_key(|it| {
            (
                it.name(),
                it.line.map(|line| (line.kind as u8, line.index)),
                it.cells.iter().copied().min(),
            )
        });
        if !types.iter().all(|own| clues.iter().any(|clue| clue.kind == own.kind())) {
            return Continue(None);
        }
        let shape = self.shape_with(self.shape.constraints(), &clues)?;
        shape.prepare(self.budget)?;
        Continue(Some(Invented { grid: self.grid(&givens), shape }))
    }

    fn shape_with(&self, fixed: &[Constraint], clues: &[Constraint]) -> ControlFlow<(), Shape> {
        self.budget.spend(4 * self.shape.size().pow(4))?;
        let shape = self.shape.with_constraints([fixed, clues].concat(), self.budget)?;
        Continue(shape.expect("the clues lie on the grid"))
    }

    /// It does not if an edge that needs a marker was taken.
    fn obeys(&self, shape: &Shape) -> bool {
        let full = self.grid(&Vec::from_iter(0..self.solution.len()));
        let puzzle = Puzzle::new(full, shape).expect("the grid has this size");
        puzzle.violations(self.budget).next().is_none()
    }

    fn grid(&self, givens: &[usize]) -> Grid {
        let mut digits = vec![None; self.solution.len()];
        givens.iter().for_each(|&cell| digits[cell] = Some(self.solution[cell]));
        Grid::of_digits(self.shape.size(), digits)
    }

    fn deducer<'s>(&self, shape: &'s Shape, givens: &[usize]) -> ControlFlow<(), Deducer<'s>> {
        shape.prepare(self.budget)?;
        let puzzle = Puzzle::new(self.grid(givens), shape).expect("the grid has this size");
        Continue(Deducer::new(&puzzle, Knowledge::Nothing))
    }

    /// Each cell's candidates where the deducer gets stuck. `None` if it gets through.
    fn stuck(&self, shape: &Shape, givens: &[usize]) -> ControlFlow<(), Option<Vec<DigitSet>>> {
        self.go_on(&mut self.deducer(shape, givens)?)
    }

    fn go_on(&self, deducer: &mut Deducer) -> ControlFlow<(), Option<Vec<DigitSet>>> {
        while !deducer.is_solved() {
            match deducer
                .next_step(self.ceiling, self.budget)?
                .filter(|step| step.rating <= self.ceiling)
            {
                Some(mut step) => {
                    if step.place.is_none() && self.ceiling >= BY_PARTNER {
                        step.remove = all_by_partners(deducer, &step.remove, self.budget)?;
                    }
                    deducer.apply(&step);
                }
                None => return Continue(Some(deducer.allowed())),
            }
        }
        Continue(None)
    }
}

/// The rating of a step from one cell of a pair to the other.
const BY_PARTNER: Rating = Rating(18);

/// The `removed` candidates, with all that then go by such steps. The deducer would find the same ones, but looks at
/// every clue again after each, and a grid full of signs has thousands.
fn all_by_partners(
    deducer: &Deducer,
    removed: &[Candidate],
    budget: &Budget,
) -> ControlFlow<(), Vec<Candidate>> {
    let (shape, before) = (deducer.shape(), deducer.allowed());
    let mut cells = before.clone();
    removed.iter().for_each(|it| cells[it.cell.index()] -= DigitSet::of(it.digit));
    let candidates = &mut Candidates { cells: &mut cells, changed: &mut Vec::new() };
    let pairs = shape.meanings().iter().flatten().filter(|it| matches!(it, Propagator::Pair(..)));
    while pairs.clone().all(|pair| pair.narrow(candidates).is_ok())
        && candidates.changed.drain(..).count() > 0
    {
        budget.spend(3 * pairs.clone().count())?;
    }
    let gone = |cell: Cell| {
        (before[cell.index()] - cells[cell.index()])
            .iter()
            .map(move |digit| Candidate { cell, digit })
    };
    Continue(Cell::all(shape.size()).flat_map(gone).collect())
}

/// Leaves out each of `items` without which the rest `is_enough`, in a random order. While that goes well, ever
/// longer runs are tried at once.
fn spare<T: Clone>(
    items: &mut Vec<T>,
    random: &mut Random,
    is_enough: &dyn Fn(&[T]) -> ControlFlow<(), bool>,
) -> ControlFlow<()> {
    random.shuffle(items);
    let (mut start, mut run) = (0, 1);
    while start < items.len() {
        let fewer = [&items[..start], items.get(start + run..).unwrap_or_default()].concat();
        match (is_enough(&fewer)?, run) {
            (true, _) => (*items, run) = (fewer, run + 1),
            (false, 1) => start += 1,
            (false, _) => run = 1,
        }
    }
    Continue(())
}
