//! A SAT solver with a variable for each candidate, kept to the budget.

use std::cell::Cell as Counter;
use std::ops::ControlFlow::{self, Continue};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::core::base::budget::{Budget, Flow};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};

/// Past this much in clauses the solver gives up.
const MAX_BYTES: usize = 128 << 20;

struct Account<'a> {
    budget: &'a Budget,
    size: usize,
    /// Those that stand for no candidate, which make each conflict dearer.
    variables: usize,
    bytes: usize,
    unreported_work: Counter<usize>,
    /// What the budget has spent when the solver must pause.
    until: u64,
}

impl Account<'_> {
    /// With its two watches, and room for the solver's lists to have doubled.
    fn bytes_of(clause: &[Lit]) -> usize {
        2 * (24 + 4 * clause.len())
    }

    fn report(&self, work: usize) -> Flow {
        self.budget.spend(work + self.unreported_work.take())?;
        self.budget.hold_scratch(self.bytes)
    }
}

impl Callbacks for Account<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.bytes += Self::bytes_of(clause);
        *self.unreported_work.get_mut() += 20 * self.size * self.size + self.variables;
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(Self::bytes_of(clause));
    }

    fn stop(&self) -> bool {
        self.report(10 * self.size).is_break()
            || self.bytes > MAX_BYTES
            || self.budget.spent() >= self.until
    }
}

pub enum Outcome {
    Filled(Vec<Digit>),
    Impossible,
    Undecided,
}

pub struct Formula<'a> {
    solver: Solver<Account<'a>>,
    pub size: usize,
    /// A literal that is true.
    pub always: Lit,
    /// For each cell and digit. One that is no candidate has the opposite of `always`.
    literals: Vec<Lit>,
}

impl<'a> Formula<'a> {
    /// It says that each cell has one of its candidates.
    pub fn new(cells: &[DigitSet], budget: &'a Budget) -> ControlFlow<(), Self> {
        let size = cells.len().isqrt();
        let bytes = 200 * cells.iter().map(|cell| cell.len().pow(2)).sum::<usize>();
        budget.hold_scratch(bytes)?;
        let unreported_work = Counter::new(0);
        let account = Account { budget, size, variables: 0, bytes, unreported_work, until: 0 };
        let mut solver = Solver::new(SolverOpts::default(), account);
        let always = Lit::new(solver.new_var(lbool::UNDEF, true), true);
        let literals = vec![!always; cells.len() * size];
        let mut formula = Self { solver, size, always, literals };
        formula.some_of([always]);
        for (cell, candidates) in Cell::all(size).zip(cells) {
            for digit in candidates.iter() {
                formula.literals[cell.index() * size + digit.index()] = formula.variable();
            }
            formula.one_of(&formula.any_of(cell, *candidates));
            formula.report()?;
        }
        Continue(formula)
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, true), true)
    }

    /// One that stands for no candidate.
    pub fn further_variable(&mut self) -> Lit {
        self.solver.cb_mut().variables += 1;
        self.solver.cb_mut().bytes += 200;
        self.variable()
    }

    pub fn is(&self, cell: Cell, digit: Digit) -> Lit {
        self.literals[cell.index() * self.size + digit.index()]
    }

    /// The literals of those `digits` that are candidates of `cell`.
    pub fn any_of(&self, cell: Cell, digits: DigitSet) -> Vec<Lit> {
        digits.iter().map(|digit| self.is(cell, digit)).filter(|&it| it != !self.always).collect()
    }

    /// The literals of those `cells` that have `digit` as a candidate.
    pub fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Lit> {
        cells.iter().map(|&cell| self.is(cell, digit)).filter(|&it| it != !self.always).collect()
    }

    pub fn some_of(&mut self, literals: impl Into<Vec<Lit>>) {
        let (mut literals, account) = (literals.into(), self.solver.cb_mut());
        account.bytes += Account::bytes_of(&literals);
        *account.unreported_work.get_mut() += 10 + literals.len();
        self.solver.add_clause_reuse(&mut literals);
    }

    pub fn at_most_one_of(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.some_of([!first, !second]));
        }
    }

    pub fn one_of(&mut self, literals: &[Lit]) {
        self.at_most_one_of(literals);
        self.some_of(literals);
    }

    /// Some cell is none of its digits here.
    pub fn forbid(&mut self, cells: impl Iterator<Item = (Cell, DigitSet)>) {
        let all = DigitSet::up_to(self.size);
        let escapes = cells.flat_map(|(cell, digits)| match digits.only() {
            Some(digit) => vec![!self.is(cell, digit)],
            None => self.any_of(cell, all - digits),
        });
        self.some_of(Vec::from_iter(escapes));
    }

    /// Tells the budget of the clauses so far.
    pub fn report(&self) -> Flow {
        self.solver.cb().report(0)
    }

    pub fn bytes(&self) -> usize {
        self.solver.cb().bytes
    }

    pub fn is_full(&self) -> bool {
        self.bytes() > MAX_BYTES
    }

    /// Searches until the budget has spent `until`. What it has learnt stays for the next call.
    pub fn solve(&mut self, until: u64) -> ControlFlow<(), Outcome> {
        self.solver.cb().report(10 * self.size.pow(3))?;
        self.solver.cb_mut().until = until;
        let outcome = self.solver.solve_limited(&[]);
        if outcome == lbool::FALSE {
            return Continue(Outcome::Impossible);
        }
        self.report()?;
        let digit_of = |literals: &[Lit]| {
            let is_true = |&literal: &Lit| self.solver.value_lit(literal) == lbool::TRUE;
            literals.iter().position(is_true).map(Digit::from_index)
        };
        let digits =
            (outcome == lbool::TRUE).then(|| self.literals.chunks(self.size).map(digit_of));
        Continue(digits.map_or(Outcome::Undecided, |it| Outcome::Filled(it.flatten().collect())))
    }
}
