//! The arguments from constraints, as data.

use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::constraint::Origin;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::units::UnitName;

/// A way to reason about the blanks of a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It has one blank.
    Alone,
    /// It names values that its cells hold.
    Holds,
    Sets,
    Partner,
    Bounds,
    Crusts,
    /// Sets, of which some fail for one further reason.
    FewerSets,
    /// A value forces two other blanks that see each other to be equal.
    Clash,
    Ways,
    NoFit,
    /// Ways, of which some fail for one further reason.
    FewerWays,
    /// The blanks cannot do without a value.
    Needs,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// One fact or two, by their places among the shape's.
    pub facts: Vec<usize>,
    pub method: Method,
    /// The blanks of those facts.
    pub open: Vec<Cell>,
    pub reason: Reason,
    /// Where the step is about a value that the blanks must hold.
    pub needed: Option<Needed>,
    /// Where the step fills a cell by ruling out its other candidates: those.
    pub ruled_out: DigitSet,
}

/// `digit` is in one of `places`.
#[derive(Clone, Debug)]
pub struct Needed {
    pub digit: Digit,
    pub places: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// With the fact's filled cells, and its other blank if it has one, `target` can only be `digits`.
    Allows { target: Cell, digits: DigitSet, partner: Option<(Cell, DigitSet)> },
    /// It is the fact itself that asks for the needed value.
    Stated,
    /// The values that are still missing take all the blanks.
    Fills(DigitSet),
    /// With the `others` at these extremes, `target` is at most, or at least, `limit`. Each has its weight.
    Bound { target: (Cell, i32), is_upper: bool, limit: i32, others: Vec<(Cell, i32, i32)> },
    /// No blank can be one of `lacking`, so they hold one of `sets`. Those in `failed` are among these.
    Sets { lacking: DigitSet, sets: Vec<DigitSet>, failed: Option<(Failure, Vec<DigitSet>)> },
    /// Each has a value for every blank. Those in `failed` are among `ways`.
    Ways { ways: Vec<Vec<Digit>>, failed: Option<(Failure, Vec<Vec<Digit>>)> },
    /// With a value that is removed in `target`, the other blanks cannot be filled.
    NoFit { target: Cell },
    /// With the value that is removed in `target`, the other blanks would be left these, which do not go together.
    Clash { target: Cell, others: Vec<(Cell, DigitSet)> },
    /// Without the needed value in its places, the blanks cannot be filled.
    Starved,
    /// A sandwich's sum takes one of these `lengths`. Its ends are one of `ends`, which leaves `target` only `digits`.
    Ends { lengths: Vec<usize>, ends: Vec<[Cell; 2]>, target: Cell, digits: DigitSet },
    /// With `crust` in `target`, the sandwich's other end would be one of `spots`.
    NoOtherEnd { lengths: Vec<usize>, target: Cell, crust: Digit, spots: Vec<Cell> },
}

/// Why a set or a way fails, though it fits its fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This blank of the fact has none of its values.
    Misses(Cell),
    /// It takes all the candidates of this other cell.
    Empties(Cell),
    /// It leaves the value no place in the unit.
    Homeless(UnitName, Digit),
}

/// The way from an assumption to a clash.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The first is the assumption.
    pub consequences: Vec<Consequence>,
    pub end: DeadEnd,
    /// The cells that must lack other candidates for it to hold, with the digits that they lack. After a clash, the
    /// first are those of the clash.
    pub absent: Vec<(Vec<Cell>, DigitSet)>,
}

/// `cell` is `digits`, or else `cells` are none of them.
#[derive(Clone, Debug)]
pub struct Consequence {
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
    pub is_placed: bool,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// What has been said before leaves the cell nothing else.
    Sight,
    Unit(UnitName),
    Constraint(usize),
    /// The rule of 45 on these units, with these constraints.
    UnitSum(Vec<UnitName>, Vec<usize>),
}

#[derive(Clone, Debug)]
pub enum DeadEnd {
    /// The last consequence is the opposite of the assumption.
    Denied,
    Empty(Cell),
    /// The value has no place in a unit, or in a constraint that holds every value.
    Homeless(Digit, Cause),
    Broken(Cause),
}

impl From<&Origin> for Cause {
    fn from(origin: &Origin) -> Self {
        match origin {
            Origin::Constraint(index) => Self::Constraint(*index),
            Origin::Units(implied) => {
                Self::UnitSum(implied.units.clone(), implied.known.iter().map(|it| it.0).collect())
            }
        }
    }
}
