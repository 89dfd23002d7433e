//! The last resort for a shape without constraints: a SAT solver, which learns from its conflicts.
//!
//! Plain search can spend for ever on a large or loose grid, failing again and again for one reason
//! that it does not see. A SAT solver writes each reason down. It has a variable for each candidate,
//! and is told that every cell has one digit and every unit each digit once.
//!
//! It is also told the *law of leftovers*, which it would take long to find. Some rows hold each digit
//! as often as the same number of regions do, so what sticks out of the one is what sticks out of the
//! other:
//!
//! ```text
//! a a a b      Two rows, and the regions a and b. The c in the rows
//! a b b c      has the same digit as the b below them.
//! d b c c
//! ```

use std::cell::Cell as Counter;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::offer::Offer;
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::peers::Peers;

/// Past this much in clauses the search ends, as if its time had run out.
const MAX_BYTES: usize = 128 << 20;

/// Keeps the SAT solver to the budget.
struct Account<'a> {
    budget: &'a Budget,
    size: usize,
    bytes: usize,
    unreported_work: Counter<usize>,
}

impl Account<'_> {
    /// With its two watches, and room for the solver's lists to have doubled.
    fn bytes_of(clause: &[Lit]) -> usize {
        2 * (24 + 4 * clause.len())
    }
}

impl Callbacks for Account<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.bytes += Self::bytes_of(clause);
        *self.unreported_work.get_mut() += 20 * self.size * self.size;
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(Self::bytes_of(clause));
    }

    fn stop(&self) -> bool {
        if self.bytes > MAX_BYTES {
            self.budget.exhaust();
        }
        self.budget.spend(10 * self.size + self.unreported_work.take()).is_break()
            || self.budget.hold_scratch(self.bytes).is_break()
    }
}

struct Formula<'a> {
    solver: Solver<Account<'a>>,
    /// For each cell, a variable for each of its candidates.
    variables: Vec<Vec<(Digit, Lit)>>,
    bytes: usize,
}

impl Formula<'_> {
    fn literal(&self, cell: Cell, digit: Digit) -> Option<Lit> {
        self.variables[cell.index()]
            .iter()
            .find(|(own, _)| *own == digit)
            .map(|(_, literal)| *literal)
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Lit> {
        cells.iter().filter_map(|&cell| self.literal(cell, digit)).collect()
    }

    fn some_of(&mut self, mut literals: Vec<Lit>) {
        self.bytes += Account::bytes_of(&literals);
        self.solver.add_clause_reuse(&mut literals);
    }

    fn one_of(&mut self, literals: Vec<Lit>) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.some_of(vec![!first, !second]));
        }
        self.some_of(literals);
    }

    fn forbid(&mut self, solution: &[Digit]) {
        let cells = (0..solution.len()).map(Cell::new).zip(solution);
        let literals: Option<Vec<_>> =
            cells.map(|(cell, &digit)| Some(!self.literal(cell, digit)?)).collect();
        literals.into_iter().for_each(|literals| self.some_of(literals));
    }

    fn solution(&self) -> Vec<Digit> {
        let is_true = |(_, literal): &&(Digit, Lit)| self.solver.value_lit(*literal) == lbool::TRUE;
        self.variables.iter().filter_map(|cell| Some(cell.iter().find(is_true)?.0)).collect()
    }
}

/// Offers every solution but those that are `known`.
pub fn search(
    peers: &Peers,
    cells: &[DigitSet],
    known: &[Vec<Digit>],
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let (size, digits) = (peers.size, DigitSet::up_to(peers.size).iter());
    let pairs: usize = cells.iter().map(|cell| cell.len().pow(2)).sum();
    let bytes = 200 * pairs;
    budget.hold_scratch(bytes)?;
    let account = Account { budget, size, bytes, unreported_work: Counter::new(0) };
    let mut solver = Solver::new(SolverOpts::default(), account);
    let mut variable = |digit| (digit, Lit::new(solver.new_var(lbool::UNDEF, true), true));
    let variables = cells.iter().map(|cell| cell.iter().map(&mut variable).collect()).collect();
    let mut formula = Formula { solver, variables, bytes };
    for cell in 0..cells.len() {
        formula.one_of(formula.variables[cell].iter().map(|(_, literal)| *literal).collect());
    }
    for unit in &peers.units {
        budget.spend(10 * size.pow(3))?;
        digits.clone().for_each(|digit| formula.one_of(formula.places(unit, digit)));
    }
    for [inside, outside] in leftovers(peers) {
        for (digit, (from, to)) in
            digits.clone().flat_map(|it| [(it, (&inside, &outside)), (it, (&outside, &inside))])
        {
            for literal in formula.places(from, digit) {
                formula.some_of([formula.places(to, digit), vec![!literal]].concat());
            }
        }
    }
    known.iter().for_each(|solution| formula.forbid(solution));
    loop {
        budget.spend(10 * size.pow(3))?;
        budget.hold_scratch(formula.bytes)?;
        match formula.solver.solve_limited(&[]) {
            outcome if outcome == lbool::TRUE && formula.bytes < MAX_BYTES => {}
            outcome if outcome == lbool::FALSE => return GO_ON,
            _ => {
                budget.exhaust();
                return STOP;
            }
        }
        let solution = formula.solution();
        offer(&|| solution.clone())?;
        formula.forbid(&solution);
    }
}

/// For each run of rows or columns from an edge: its cells outside the regions that lie mostly in
/// it, and those regions' cells outside it.
fn leftovers(peers: &Peers) -> Vec<[Vec<Cell>; 2]> {
    let (size, mut found) = (peers.size, Vec::new());
    for (count, by_rows) in (1..size).flat_map(|count| [(count, true), (count, false)]) {
        let is_inside =
            |cell: &Cell| if by_rows { cell.index() / size } else { cell.index() % size } < count;
        let mut regions: Vec<_> = peers.units[peers.boxes.clone()].iter().collect();
        regions.sort_by_key(|region| region.iter().filter(|cell| !is_inside(cell)).count());
        let Some((near, far)) = regions.split_at_checked(count) else { continue };
        let inside: Vec<_> = far.iter().copied().flatten().copied().filter(is_inside).collect();
        let outside =
            near.iter().copied().flatten().copied().filter(|cell| !is_inside(cell)).collect();
        if (1..size).contains(&inside.len()) {
            found.push([inside, outside]);
        }
    }
    found
}
