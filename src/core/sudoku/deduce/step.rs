//! A step, as data. Its sentences are made from this only when someone asks.

use super::technique::{Rating, Technique};
use super::variants::{Finding, Trace};
use crate::core::base::order::Order;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::units::UnitName;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    /// Ids are below this many for each cell.
    pub const IDS_PER_CELL: usize = 32;

    /// A number for tables that have an entry for each candidate.
    #[inline]
    pub fn id(self) -> usize {
        self.cell.index() * Self::IDS_PER_CELL + self.digit.index()
    }
}

/// That a candidate is true (`on`), or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub candidate: Candidate,
    pub on: bool,
}

impl Literal {
    #[inline]
    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, on: true }
    }

    #[inline]
    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, on: false }
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self { on: !self.on, ..self }
    }

    #[inline]
    pub fn id(self) -> usize {
        2 * self.candidate.id() + usize::from(self.on)
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    pub argument: Argument,
}

impl Step {
    pub fn placing(technique: Technique, candidate: Candidate, argument: Argument) -> Self {
        Self {
            technique,
            rating: technique.least_rating(),
            place: Some(candidate),
            remove: Vec::new(),
            argument,
        }
    }

    /// `None` if there is nothing to remove.
    pub fn removing(
        technique: Technique,
        remove: impl IntoIterator<Item = Candidate>,
        argument: impl FnOnce() -> Argument,
    ) -> Option<Self> {
        let mut remove: Vec<_> = remove.into_iter().collect();
        remove.order();
        let rating = technique.least_rating();
        (!remove.is_empty()).then(|| Self {
            technique,
            rating,
            place: None,
            remove,
            argument: argument(),
        })
    }

    /// The step that makes `literal` so.
    pub fn concluding(technique: Technique, literal: Literal, argument: Argument) -> Self {
        let Literal { candidate, on } = literal;
        let (place, remove) =
            if on { (Some(candidate), Vec::new()) } else { (None, vec![candidate]) };
        Self { technique, rating: technique.least_rating(), place, remove, argument }
    }

    pub fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// Keeps in `best` the step of the lowest rating, and of those the first that removes most.
    pub fn keep_if_better(self, best: &mut Option<Self>) {
        let merit = |step: &Self| (std::cmp::Reverse(step.rating), step.remove.len());
        if best.as_ref().is_none_or(|best| merit(&self) > merit(best)) {
            *best = Some(self);
        }
    }
}

/// Why a step is right.
#[derive(Clone, Debug)]
pub enum Argument {
    LastBlank(UnitName),
    LastPlace(UnitName),
    LastDigit,
    /// `base` has `digit` only inside `cover`. If the step places it, that is in `then`.
    Locked {
        digit: Digit,
        base: UnitName,
        cover: UnitName,
        then: Option<UnitName>,
    },
    /// `cells` can hold only `digits`.
    NakedSet {
        unit: UnitName,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    /// `digits` can go only in `cells`.
    HiddenSet {
        unit: UnitName,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    Fish {
        digit: Digit,
        bases: Vec<UnitName>,
        covers: Vec<UnitName>,
    },
    /// Each link's second end sees the next one's first.
    StrongLinks {
        digit: Digit,
        links: Vec<StrongLink>,
    },
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// `cells` of `unit` have one more of `digits` than there are cells. `outsider` has two of those,
    /// and sees every `link` among them, or every one of both.
    BigWing {
        unit: UnitName,
        cells: Vec<Cell>,
        digits: DigitSet,
        outsider: Cell,
        link: Digit,
        is_double: bool,
    },
    /// If `cells` held only `pair`, the two could be swapped.
    Loop {
        cells: Vec<Cell>,
        pair: DigitSet,
        escape: Escape,
    },
    /// Without `extras`, every blank would have two candidates, and every digit two places.
    Bug {
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// The ways to fill `cells` must leave each of `excluders` a candidate.
    Exclusion {
        cells: Vec<Cell>,
        excluders: Vec<Cell>,
    },
    Chains {
        cases: Cases,
        branches: Vec<Branch>,
    },
    Trial,
    Fact(Box<Finding>),
    Refutation(Box<Trace>),
}

/// In `unit`, a digit stands in one end or in the other.
#[derive(Clone, Debug)]
pub struct StrongLink {
    pub unit: UnitName,
    pub ends: [Vec<Cell>; 2],
}

/// What follows because some cell must take an extra digit, to break a pattern with two solutions.
#[derive(Clone, Debug)]
pub enum Escape {
    OneCell(Cell),
    /// One of `cells` is `digit`.
    OneDigit {
        cells: Vec<Cell>,
        digit: Digit,
    },
    /// One of `cells` and all of `others` use up `digits` in `unit`.
    NakedSet {
        unit: UnitName,
        cells: Vec<Cell>,
        others: Vec<Cell>,
        digits: DigitSet,
    },
    /// `digits` fit only in `others` and in one of `cells`.
    HiddenSet {
        unit: UnitName,
        cells: Vec<Cell>,
        others: Vec<Cell>,
        digits: DigitSet,
    },
    /// `unit` has `digit` only in the two `cells`, so the other one takes the extra.
    Locked {
        unit: UnitName,
        cells: Vec<Cell>,
        digit: Digit,
    },
}

/// How the branches of a chain's argument cover every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    /// One branch, which leads back to its assumption.
    Cycle,
    /// One branch, which leads to the opposite of its assumption.
    SelfDenial,
    /// Two branches from one assumption, with opposite ends.
    Contradiction,
    /// A candidate is true or false, and both branches have the same end.
    Either,
    /// A branch for each candidate of a cell.
    Cell(Cell),
    /// A branch for each place of a digit in a unit.
    Unit(UnitName, Digit),
}

/// All that leads from an assumption to one consequence.
#[derive(Clone, Debug)]
pub struct Branch {
    /// From the assumption to the end, in the order in which they follow.
    pub literals: Vec<Literal>,
    /// The same as paths from the assumption: first the one to the end, then one for each side link.
    pub paths: Vec<Vec<Literal>>,
    /// The cells that must lack other candidates for it to hold, with the digits that they lack.
    pub absent: Vec<(Vec<Cell>, DigitSet)>,
    /// Those in which it needs a digit to have a place.
    pub units: Vec<UnitName>,
}
