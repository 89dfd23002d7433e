//! A crossword of true equations, grown one at a time.
//!
//! Numbers stand on the nodes of a square lattice, and an equation takes three nodes in a row. Its
//! signs lie between them, where nothing else can come near. So the only rule against equations
//! touching is that two in the same direction share no node.
//!
//! ```text
//!     6 ÷ 2 = 3       A new equation starts from the nodes that are there. With one, as the 8, it
//!     +       ×       is a branch, and nearly any operator fits. With two, as the 8 and the 12, it
//!     2       4       closes a loop, and the third number follows from the operator.
//!     =       =
//!     8 + 4 = 12
//! ```
//!
//! The lattice is only a little larger than the equations need, which keeps the board compact. Each
//! new equation takes the operator that has been used least among those that fit.

use super::frame::Frame;
use super::target::Target;
use super::triples::{Triple, Triples};
use crate::core::base::budget::Budget;
use crate::core::base::order::Order;
use crate::core::base::random::Random;
use crate::core::equation::board::Board;
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Token;

/// About one equation in so many closes a loop.
const EQUATIONS_PER_LOOP: usize = 4;

const DRAWS_PER_SLOT: usize = 4;

/// Three nodes in a row.
#[derive(Clone, Copy)]
struct Slot {
    nodes: [usize; 3],
    is_across: bool,
}

/// How choosy to be about the next equation.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standard {
    /// No two are the same fact, as 2 + 3 = 5 and 5 − 2 = 3 are, and products are familiar.
    Fresh,
    NotDull,
    Any,
}

struct Crossword<'a> {
    target: &'a Target,
    triples: &'a Triples,
    /// The nodes.
    rows: usize,
    cols: usize,
    numbers: Vec<Option<i64>>,
    /// Whether each node lies on an equation down, and on one across.
    is_on: Vec<[bool; 2]>,
    equations: Vec<(Slot, Operator, Triple)>,
    loops: usize,
}

/// A board with so many `equations`. `None` if it grew into a corner. Only with `is_lenient` may it lack a
/// loop or an operator, or have dull equations.
pub fn grow(
    target: &Target,
    triples: &Triples,
    equations: usize,
    frame: Frame,
    is_lenient: bool,
    random: &mut Random,
    budget: &Budget,
) -> Option<Board> {
    let (rows, cols) = frame.used_by(equations).nodes();
    let mut crossword = Crossword {
        target,
        triples,
        rows,
        cols,
        numbers: vec![None; rows * cols],
        is_on: vec![[false; 2]; rows * cols],
        equations: Vec::new(),
        loops: 0,
    };
    let lowest = if is_lenient { Standard::Any } else { Standard::NotDull };
    for _ in 0..equations {
        budget.spend(10 * rows * cols).continue_value()?;
        crossword.add_equation(lowest, random, budget)?;
    }
    let is_used = |&&operator: &&Operator| crossword.equations.iter().any(|it| it.1 == operator);
    let is_varied =
        target.operators.iter().filter(is_used).count() >= target.operators.len().min(equations);
    let has_loops =
        2 * crossword.loops >= equations / EQUATIONS_PER_LOOP || equations < 2 * EQUATIONS_PER_LOOP;
    (is_lenient || is_varied && has_loops).then(|| crossword.board(frame))?
}

impl Crossword<'_> {
    fn add_equation(
        &mut self,
        lowest: Standard,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<()> {
        let mut slots = self.free_slots();
        random.shuffle(&mut slots);
        let (closing, branching): (Vec<Slot>, Vec<Slot>) =
            slots.into_iter().partition(|&slot| self.shared(slot) > 1);
        let is_loop_due = self.loops * EQUATIONS_PER_LOOP + 2 < self.equations.len();
        let kinds = if is_loop_due { [closing, branching] } else { [branching, closing] };
        let mut operators = self.target.operators.clone();
        // A board for the times tables starts with one of their facts, so that none is without.
        let needs_fact = self.target.has_tables() && self.equations.is_empty();
        if needs_fact && !operators.iter().all(|it| it.is_additive()) {
            operators.retain(|it| !it.is_additive());
        }
        random.shuffle(&mut operators);
        operators
            .order_by_key(|&operator| self.equations.iter().filter(|it| it.1 == operator).count());
        for standard in [Standard::Fresh, Standard::NotDull, Standard::Any]
            .into_iter()
            .filter(|it| *it <= lowest)
        {
            for (slots, &operator) in
                kinds.iter().flat_map(|slots| operators.iter().map(move |it| (slots, it)))
            {
                for &slot in slots.iter().flat_map(|slot| [slot; DRAWS_PER_SLOT]) {
                    let fixed = slot.nodes.map(|node| self.numbers[node]);
                    budget.spend(self.triples.cost()).continue_value()?;
                    let drawn = self.triples.draw(operator, fixed, random);
                    if let Some(triple) =
                        drawn.filter(|&triple| self.accepts(slot, operator, triple, standard))
                    {
                        self.place(slot, operator, triple);
                        return Some(());
                    }
                }
            }
        }
        None
    }

    /// Those that cross what is there.
    fn free_slots(&self) -> Vec<Slot> {
        let starts = (0..self.numbers.len()).flat_map(|first| {
            let (row, col) = (first / self.cols, first % self.cols);
            [(first, true, 1, col + 2 < self.cols), (first, false, self.cols, row + 2 < self.rows)]
        });
        let both_ways = starts.filter(|it| it.3).map(|(first, is_across, stride, _)| Slot {
            nodes: [first, first + stride, first + 2 * stride],
            is_across,
        });
        let is_free = |slot: &Slot| {
            slot.nodes.iter().all(|&node| !self.is_on[node][usize::from(slot.is_across)])
        };
        both_ways
            .filter(|slot| is_free(slot) && (self.equations.is_empty() || self.shared(*slot) > 0))
            .collect()
    }

    fn shared(&self, slot: Slot) -> usize {
        slot.nodes.iter().filter(|&&node| self.numbers[node].is_some()).count()
    }

    fn accepts(&self, slot: Slot, operator: Operator, triple: Triple, standard: Standard) -> bool {
        let sorted = |mut triple: Triple| {
            triple.order();
            triple
        };
        let is_repeat = |&(_, own, other): &(Slot, Operator, Triple)| match standard {
            Standard::Fresh => sorted(other) == sorted(triple),
            _ => (own, other) == (operator, triple),
        };
        let is_taken = |(node, number): (usize, i64)| {
            self.numbers[node].is_none() && self.numbers.contains(&Some(number))
        };
        !(standard != Standard::Any && self.triples.is_dull(operator, triple)
            || standard == Standard::Fresh && self.triples.is_unfamiliar(operator, triple)
            || self.equations.iter().any(is_repeat)
            || self.target.is_distinct && slot.nodes.into_iter().zip(triple).any(is_taken))
    }

    fn place(&mut self, slot: Slot, operator: Operator, triple: Triple) {
        self.loops += self.shared(slot).saturating_sub(1);
        for (node, number) in slot.nodes.into_iter().zip(triple) {
            self.numbers[node] = Some(number);
            self.is_on[node][usize::from(slot.is_across)] = true;
        }
        self.equations.push((slot, operator, triple));
    }

    /// With the equations in the middle of the `frame`.
    fn board(&self, frame: Frame) -> Option<Board> {
        let nodes = || self.equations.iter().flat_map(|it| it.0.nodes);
        let (rows, cols) =
            (|| nodes().map(|it| it / self.cols), || nodes().map(|it| it % self.cols));
        let (top, left) = (rows().min()?, cols().min()?);
        let (height, width) = (2 * (rows().max()? - top) + 1, 2 * (cols().max()? - left) + 1);
        let corner = (frame.rows - height) / 2 * frame.cols + (frame.cols - width) / 2;
        let mut tokens = vec![Token::Gap; frame.rows * frame.cols];
        for &(Slot { nodes: [first, ..], is_across }, operator, triple) in &self.equations {
            let start = corner
                + 2 * (first / self.cols - top) * frame.cols
                + 2 * (first % self.cols - left);
            let spacing = self.target.spacing;
            let [a, b, c] = triple.map(|steps| spacing.token(spacing.number(steps)));
            for (step, token) in
                [a, Token::Operator(operator), b, Token::Equals, c].into_iter().enumerate()
            {
                tokens[start + step * if is_across { 1 } else { frame.cols }] = token;
            }
        }
        Board::new(tokens, frame.cols, false).ok()
    }
}
