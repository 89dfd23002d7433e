//! A square with blanks, and the rules for filling them.

use super::model::Model;
use super::rules::{Rules, RulesFault, Supply};
use super::search::search;
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Collector, Keep, Quota, Tally};
use crate::core::base::number::Exact;
use crate::core::magic::definition::Diagonals;
use crate::core::magic::sheet::Sheet;

/// The most solutions whose sums are compared.
const MAX_COMPARED: usize = 10_000;

/// A checked puzzle.
///
/// ```
/// use loshu::core::base::{budget::Budget, collector::Quota, number::Exact};
/// use loshu::core::magic::{Completion, Rules, Sheet};
///
/// let [four, nine] = [4, 9].map(Exact::from);
/// let sheet = Sheet::new(3, [(0, &four), (1, &nine)].into_iter()).unwrap();
/// let mut solutions = Vec::new();
/// Completion::new(&sheet, Rules::default()).unwrap().solve(Quota::up_to(5), &Budget::endless(), &mut |it| {
///     solutions.push(it.cells);
///     true
/// });
/// assert_eq!(solutions, [[4, 9, 2, 3, 5, 7, 8, 1, 6].map(Exact::from)]);
/// ```
pub struct Completion {
    givens: Vec<Option<Exact>>,
    rules: Rules,
    model: Model,
}

pub struct Solution {
    /// In reading order.
    pub cells: Vec<Exact>,
    pub sum: Exact,
}

/// One change to the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// With a finer step, if that is needed too.
    AnyNumbers(Option<Exact>),
    Step(Exact),
    Min(Exact),
    Max(Exact),
    Sum(Exact),
    Diagonals(Diagonals),
    NoKinds,
}

impl Completion {
    pub fn new(sheet: &Sheet, rules: Rules) -> Result<Self, RulesFault> {
        Self::of_cells(Model::check_order(sheet)?, sheet.cells().collect(), rules)
    }

    pub(in crate::core::magic) fn of_cells(
        order: usize,
        givens: Vec<Option<Exact>>,
        rules: Rules,
    ) -> Result<Self, RulesFault> {
        Ok(Self { model: Model::new(order, &givens, &rules)?, givens, rules })
    }

    pub fn order(&self) -> usize {
        self.model.order
    }

    /// In reading order.
    pub fn givens(&self) -> &[Option<Exact>] {
        &self.givens
    }

    /// What the blanks are multiples of.
    pub fn step(&self) -> Exact {
        self.model.step()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The least common one of the givens, the sum, and the tiles or the step.
    pub fn denominator(&self) -> i64 {
        self.model.denominator
    }

    /// The least and the greatest multiple of the step that a blank may be.
    pub(in crate::core::magic) fn bounds_in_steps(&self) -> [Option<i64>; 2] {
        [self.model.min, self.model.max]
    }

    /// About the work of [`Self::with_entries`].
    pub(in crate::core::magic) fn work_to_set_up(&self) -> usize {
        let tiles = if let Supply::Tiles(tiles) = &self.rules.supply { tiles.len() } else { 0 };
        60 * (self.givens.len() + tiles)
    }

    /// The same puzzle with some blanks filled, by numbers that the rules allow there.
    pub(in crate::core::magic) fn with_entries(
        &self,
        entries: impl Iterator<Item = (usize, Exact)>,
    ) -> Result<Self, RulesFault> {
        let (mut givens, mut rules) = (self.givens.clone(), self.rules.clone());
        if let Supply::Range { step, .. } = &mut rules.supply {
            *step = Some(self.step());
        }
        for (cell, number) in entries {
            if let Supply::Tiles(tiles) = &mut rules.supply
                && let Some(at) = tiles.iter().position(|tile| *tile == number)
            {
                tiles.swap_remove(at);
            }
            givens[cell] = Some(number);
        }
        Self::of_cells(self.model.order, givens, rules)
    }

    pub fn solve(&self, quota: Quota, budget: &Budget, keep: &mut Keep<Solution>) -> Tally {
        let mut with_sum = |cells: Vec<Exact>| {
            let sum = cells[..self.model.order].iter().fold(Exact::ZERO, |sum, it| sum.plus(it));
            keep(Solution { cells, sum })
        };
        let mut collector = Collector::new(quota, &mut with_sum);
        let ended = search(&self.model, budget, &mut collector);
        collector.finish(ended)
    }

    /// For a puzzle with several solutions: whether it was seen to have no end of them.
    pub fn is_endless(&self, budget: &Budget) -> bool {
        self.model.is_endless(budget)
    }

    /// The sum that every solution has, if that can be shown. Where the blanks draw on a list, that may
    /// take a look at all solutions.
    pub(in crate::core::magic) fn only_sum(&self, budget: &Budget) -> Option<Exact> {
        let by_elimination = self.model.sum_by_elimination(budget);
        if by_elimination.is_some() || !matches!(self.rules.supply, Supply::Tiles(_)) {
            return by_elimination;
        }
        budget.share(u64::MAX, |search| {
            let (mut first, mut do_agree) = (None, true);
            let tally = self.solve(Quota::up_to(MAX_COMPARED), search, &mut |solution| {
                do_agree = *first.get_or_insert_with(|| solution.sum.clone()) == solution.sum;
                if !do_agree {
                    search.exhaust();
                }
                do_agree
            });
            first.filter(|_| do_agree && tally.complete)
        })
    }

    /// For a puzzle with no solution: for each rule, the mildest change that gives one. Each rule gets
    /// `work_each`. That is work and not time, so that a puzzle always gets the same suggestions.
    pub fn suggestions(&self, work_each: u64, budget: &Budget) -> Vec<Change> {
        type Loosening = fn(&Completion, &Budget) -> Option<Change>;
        let loosenings: [Loosening; 7] = [
            Self::with_any_numbers,
            |puzzle, budget| puzzle.finer_step(&puzzle.rules, budget).map(Change::Step),
            |puzzle, budget| puzzle.without_bound(true, budget).map(Change::Min),
            |puzzle, budget| puzzle.without_bound(false, budget).map(Change::Max),
            Self::with_other_sum,
            Self::with_fewer_diagonals,
            Self::with_no_kinds,
        ];
        loosenings
            .iter()
            .filter_map(|it| budget.share(work_each, |share| it(self, share)))
            .collect()
    }

    /// The first solution under other `rules`.
    fn first_under(&self, rules: Rules, budget: &Budget) -> Option<Solution> {
        let other = Self::of_cells(self.model.order, self.givens.clone(), rules).ok()?;
        let mut first = None;
        budget.share(u64::MAX, |search| {
            other.solve(Quota::up_to(1), search, &mut |solution| {
                first = Some(solution);
                search.exhaust();
                false
            })
        });
        first
    }

    fn with_any_numbers(&self, budget: &Budget) -> Option<Change> {
        let supply = match self.rules.supply.clone() {
            Supply::Normal => {
                Supply::Range { is_distinct: false, min: None, max: None, step: None }
            }
            Supply::Range { is_distinct: true, min, max, step } => {
                Supply::Range { is_distinct: false, min, max, step }
            }
            _ => return None,
        };
        let rules = Rules { supply, ..self.rules.clone() };
        match self.first_under(rules.clone(), budget) {
            Some(_) => Some(Change::AnyNumbers(None)),
            None if self.rules.supply == Supply::Normal => {
                Some(Change::AnyNumbers(Some(self.finer_step(&rules, budget)?)))
            }
            None => None,
        }
    }

    fn finer_step(&self, rules: &Rules, budget: &Budget) -> Option<Exact> {
        let Supply::Range { is_distinct, min, max, .. } = &rules.supply else { return None };
        let (order, own) =
            (self.model.order, Model::new(self.model.order, &self.givens, rules).ok()?);
        let steps = (2..=12)
            .chain([order, 2 * order])
            .filter_map(|parts| own.step().over(&(parts as i64).into()));
        steps.into_iter().find(|step| {
            let (min, max, step) = (min.clone(), max.clone(), Some(step.clone()));
            let supply = Supply::Range { is_distinct: *is_distinct, min, max, step };
            self.first_under(Rules { supply, ..rules.clone() }, budget).is_some()
        })
    }

    /// How far a solution goes, if the lower or the upper bound is lifted.
    fn without_bound(&self, is_lower: bool, budget: &Budget) -> Option<Exact> {
        let mut rules = self.rules.clone();
        let Supply::Range { min, max, .. } = &mut rules.supply else { return None };
        if is_lower { min } else { max }.take()?;
        let cells = self.first_under(rules, budget)?.cells.into_iter().zip(&self.givens);
        let blanks = cells.filter(|(_, given)| given.is_none()).map(|(number, _)| number);
        if is_lower { blanks.min() } else { blanks.max() }
    }

    fn with_other_sum(&self, budget: &Budget) -> Option<Change> {
        self.rules.sum.as_ref()?;
        let other = self.first_under(Rules { sum: None, ..self.rules.clone() }, budget)?;
        Some(Change::Sum(other.sum))
    }

    fn with_fewer_diagonals(&self, budget: &Budget) -> Option<Change> {
        let fewer = [Diagonals::All, Diagonals::Main, Diagonals::None].into_iter();
        let mut fewer = fewer.skip_while(|&it| it != self.rules.diagonals).skip(1);
        let helps = |&diagonals: &Diagonals| {
            self.first_under(Rules { diagonals, ..self.rules.clone() }, budget).is_some()
        };
        fewer.find(helps).map(Change::Diagonals)
    }

    fn with_no_kinds(&self, budget: &Budget) -> Option<Change> {
        self.rules.kinds.first()?;
        self.first_under(Rules { kinds: Vec::new(), ..self.rules.clone() }, budget)?;
        Some(Change::NoKinds)
    }
}
