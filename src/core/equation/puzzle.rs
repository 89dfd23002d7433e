//! A checked board, with rules that fit it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::board::Board;
use super::judge::{self, Violation};
use super::rules::{BoardRules, Rules, RulesFault};
use super::solve::{self, Strategy};
use super::token::Value;
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Collector, Keep, Quota, Tally, Verdict};

/// An equation grid that can be judged and solved.
///
/// ```
/// use loshu::core::base::budget::Budget;
/// use loshu::core::base::collector::{Quota, Verdict};
/// use loshu::core::equation::{Board, Operator, Puzzle, Rules, Token};
///
/// let times = Token::Operator(Operator::Multiply);
/// let tokens = vec![Token::given(7), times, Token::Blank, Token::Equals, Token::given(91)];
/// let board = Board::new(tokens, 5, false);
/// let puzzle = Puzzle::new(board.unwrap(), Rules::integers(0, 100)).unwrap();
///
/// let mut solutions = Vec::new();
/// let tally = puzzle.solve(Quota::up_to(5), &Budget::endless(), &mut |values| {
///     solutions.push(values);
///     true
/// });
/// assert_eq!((tally.verdict, solutions), (Verdict::Unique, vec![vec![13.into()]]));
/// ```
pub struct Puzzle {
    board: Arc<Board>,
    rules: Rules,
    applied: BoardRules,
}

impl Puzzle {
    pub fn new(board: Board, rules: Rules) -> Result<Self, RulesFault> {
        Ok(Self { applied: BoardRules::new(&rules, &board)?, board: Arc::new(board), rules })
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same board under other `rules`, if they fit it.
    pub(super) fn under(&self, rules: Rules, budget: &Budget) -> Option<Self> {
        budget.spend(rules.cost() + self.board.tokens().len()).continue_value()?;
        let applied = BoardRules::new(&rules, &self.board).ok()?;
        Some(Self { board: Arc::clone(&self.board), rules, applied })
    }

    pub(super) fn has_solution(&self, budget: &Budget) -> bool {
        solve::has_solution(&self.board, &self.applied, budget)
    }

    pub(super) fn lines_contradict(&self, budget: &Budget) -> bool {
        solve::lines_contradict(&self.board, &self.applied, budget)
    }

    /// Hands solutions to `keep`, each as the values of the blanks in reading order.
    pub fn solve(&self, quota: Quota, budget: &Budget, keep: &mut Keep<Vec<Value>>) -> Tally {
        self.solve_by(Strategy::FASTEST, quota, budget, keep)
    }

    /// [`Self::solve`], with the engine's choices forced.
    pub fn solve_by(
        &self,
        strategy: Strategy,
        quota: Quota,
        budget: &Budget,
        keep: &mut Keep<Vec<Value>>,
    ) -> Tally {
        let mut collector = Collector::new(quota, keep);
        let nothing = vec![None; self.board.blanks().len()];
        let ended =
            solve::collect(&self.board, &self.applied, &nothing, strategy, budget, &mut collector);
        collector.finish(ended)
    }

    /// How many solutions have the `known` values, and one of them.
    pub(super) fn verdict_knowing(
        &self,
        known: &[Option<Value>],
        budget: &Budget,
    ) -> (Verdict, Option<Vec<Value>>) {
        let Some(rules) = self.applied.after(known) else { return (Verdict::None, None) };
        let mut solution = None;
        let keep = &mut |open: Vec<Value>| {
            let mut open = open.into_iter();
            solution = known.iter().map(|value| value.clone().or_else(|| open.next())).collect();
            true
        };
        let mut collector = Collector::new(Quota::up_to(1), keep);
        let ended =
            solve::collect(&self.board, &rules, known, Strategy::FASTEST, budget, &mut collector);
        (collector.finish(ended).verdict, solution)
    }

    pub(super) fn applied(&self) -> &BoardRules {
        &self.applied
    }

    /// The rules that a filling breaks. `values` has an entry of the right kind for each blank.
    /// `Break` if the job was interrupted.
    pub fn violations(
        &self,
        values: &[Option<Value>],
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Violation>> {
        judge::violations(&self.board, &self.applied, values, budget)
    }
}
