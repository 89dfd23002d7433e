//! The rules of a search, and how an unstated `max` gives way on every route that searches.

use super::options::RuleOptions;
use crate::api::error::Result;
use crate::api::options::TimeBudget;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::equation::{Board, Max, Puzzle, Rules, Value};
use crate::read::equation::BoardReader;

/// The search for a greater `max` decides a verdict, so it gets the work of this many suggestions: a
/// tenth of the time budget.
const SHARES_FOR_MAX: u64 = 10;

/// Every unique board with more blanks than equations may pay this, so it is small: enough for a few lines.
const WORK_FOR_SECOND_SOLUTION: u64 = WORK_PER_MS / 10;

/// A request's rules, with their defaults, ready for any number of boards.
pub struct SearchRules {
    pub reader: BoardReader,
    options: RuleOptions,
    rules: Rules,
    max: Max,
    work_per_suggestion: u64,
}

impl SearchRules {
    pub fn new(stated: &RuleOptions, time: &TimeBudget) -> Result<Self> {
        let options = stated.for_searching();
        Ok(Self {
            reader: stated.reader(),
            rules: options.rules()?,
            options,
            max: stated.max(),
            work_per_suggestion: time.work_per_suggestion()?,
        })
    }

    pub fn puzzle(&self, board: Board, budget: &Budget) -> Result<Puzzle> {
        self.options.puzzle(board, self.rules.clone(), budget)
    }

    /// Runs `search`, and again under a greater `max` if that gives way and `puzzle` has no solution.
    /// `puzzle` is left as the one that the result is about.
    pub fn search<T>(
        &self,
        puzzle: &mut Puzzle,
        budget: &Budget,
        mut search: impl FnMut(&Puzzle) -> (Verdict, T),
    ) -> (Verdict, T) {
        let first = search(puzzle);
        let wider = (first.0 == Verdict::None).then(|| self.widen(budget, |it| puzzle.widened(it)));
        let Some(wider) = wider.flatten() else { return first };
        *puzzle = wider;
        search(puzzle)
    }

    /// `puzzle` under a greater `max`, if only an unstated one is against some of the `mistakes`.
    pub fn forgiving(
        &self,
        puzzle: &Puzzle,
        entries: &[Option<Value>],
        mistakes: &[usize],
        budget: &Budget,
    ) -> Option<Puzzle> {
        self.widen(budget, |share| puzzle.widened_for(entries, mistakes, share))
    }

    fn widen(
        &self,
        budget: &Budget,
        find: impl FnOnce(&Budget) -> Option<Puzzle>,
    ) -> Option<Puzzle> {
        match self.max {
            Max::Firm => None,
            Max::GivesWay => budget.share(SHARES_FOR_MAX * self.work_per_suggestion, find),
        }
    }

    pub fn has_decimal_tiles(&self) -> bool {
        self.options.has_decimal_tiles()
    }

    pub fn in_force_on(&self, puzzle: &Puzzle) -> RuleOptions {
        self.options.in_force_on(puzzle)
    }

    pub fn suggestions(
        &self,
        puzzle: &Puzzle,
        verdict: Verdict,
        budget: &Budget,
    ) -> Vec<RuleOptions> {
        if verdict == Verdict::Unique && self.max == Max::GivesWay {
            let work = self.work_per_suggestion.min(WORK_FOR_SECOND_SOLUTION);
            let wider = budget.share(work, |share| puzzle.max_with_several(share));
            return Vec::from_iter(wider.map(RuleOptions::from));
        } else if verdict != Verdict::None {
            return Vec::new();
        }
        let changes = puzzle.suggestions(self.max, self.work_per_suggestion, budget);
        changes.into_iter().map(RuleOptions::from).collect()
    }
}
