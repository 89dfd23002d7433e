//! One deduction, with all the numbers that it takes to explain it.

use serde::Serialize;
use utoipa::ToSchema;

use super::scaled::Scaled;
use super::unit::Unit;
use crate::core::base::difficulty::Difficulty;
use crate::core::play;

/// `last-blank`: the sum is known, and a line has one blank. `compare-lines`: lines have one sum, so what
/// they do not share is equal. `numbers-left`: the unused numbers fit in only one way. `trial`: an
/// assumption leads to a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MagicTechnique)]
pub enum Technique {
    LastBlank,
    CompareLines,
    NumbersLeft,
    Trial,
}

impl play::Technique for Technique {
    type Level = Difficulty;

    fn least_level(self) -> Difficulty {
        match self {
            Self::LastBlank => Difficulty::Easy,
            Self::CompareLines => Difficulty::Medium,
            Self::NumbersLeft => Difficulty::Hard,
            Self::Trial => Difficulty::Diabolical,
        }
    }

    fn index(self) -> usize {
        self as usize
    }
}

/// A unit as it stood when a step was taken.
#[derive(Clone, Debug)]
pub struct Cited {
    pub unit: Unit,
    /// One for each of its cells.
    pub numbers: Vec<Option<Scaled>>,
    /// Their total.
    pub filled: Scaled,
    /// What its blanks add up to, if the sum was known.
    pub missing: Option<Scaled>,
    /// How often a comparison counts it. Those on the second side are negative.
    pub weight: i64,
}

impl Cited {
    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        let cells = self.unit.cells.iter().zip(&self.numbers);
        cells.filter(|(_, number)| number.is_none()).map(|(&cell, _)| cell)
    }
}

/// What a step rules out for one blank.
#[derive(Clone, Debug)]
pub struct Narrowing {
    pub cell: usize,
    /// False if, until now, the blank could be any of the numbers left.
    pub was_narrowed: bool,
    pub removed: Vec<Scaled>,
    pub kept: Vec<Scaled>,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// The one unit is full, and so tells the sum.
    FullUnit,
    /// Every number is placed, so the rows share out a known total. The square has these `numbers` so far.
    Total {
        numbers: Vec<(usize, Scaled)>,
        is_normal: bool,
    },
    /// The last unit has one blank. If there is another, it is full and tells the sum.
    LastBlank,
    /// The sum of a 3×3 is three times its centre.
    SumByCentre,
    CentreBySum,
    /// The centre of a 3×3 lies halfway between these two numbers.
    CentreBetween(Scaled, Scaled),
    /// With their weights, the units' blanks cancel, but for the one that is placed, so many times.
    Comparison {
        times: i64,
    },
    /// All the blanks cancel, and the first side has so many more cells than the second.
    SumByComparison {
        surplus: i64,
    },
    /// Only these sets of the numbers left make what the one unit is missing.
    Ways(Vec<Vec<Scaled>>),
    /// With any of the removed numbers, the rest of the unit would need what the others cannot make.
    Rest,
    /// The removed number leads by these steps to the last, which is a contradiction.
    Trial(Vec<Step>),
    /// No argument was found, and the solver's word has to do.
    Search,
    /// A contradiction: the number that was just found is not left. The rules may forbid it to repeat the
    /// one in a `holder`.
    NotLeft {
        number: Scaled,
        holder: Option<usize>,
    },
    /// A contradiction: the one unit is full, and misses the sum.
    WrongTotal,
    /// A contradiction: the numbers left cannot fill the one unit.
    NoWay,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub reason: Reason,
    pub units: Vec<Cited>,
    /// If the step finds it or rests on it.
    pub sum: Option<Scaled>,
    /// The numbers left, if the step rests on them and they have an end.
    pub left: Vec<Scaled>,
    pub narrowing: Option<Narrowing>,
    pub place: Option<(usize, Scaled)>,
}

impl Step {
    pub(super) fn new(technique: Technique, reason: Reason, units: Vec<Cited>) -> Self {
        Self { technique, reason, units, sum: None, left: Vec::new(), narrowing: None, place: None }
    }

    /// Where one number is kept, that is placed.
    pub(super) fn narrowing(self, narrowing: Narrowing) -> Self {
        let place =
            if let [only] = narrowing.kept[..] { Some((narrowing.cell, only)) } else { None };
        Self { place, narrowing: Some(narrowing), ..self }
    }

    /// Whether the sum was unknown until this step.
    pub fn finds_sum(&self) -> bool {
        match self.reason {
            Reason::FullUnit
            | Reason::Total { .. }
            | Reason::SumByCentre
            | Reason::SumByComparison { .. } => true,
            Reason::LastBlank => self.units.len() > 1,
            _ => false,
        }
    }

    /// About how many words it takes, with one more for each number that a reader must look through to
    /// check it. The constants were counted in the English sentences.
    pub(in crate::core::magic) fn length(&self) -> usize {
        let numbers = || self.units.iter().flat_map(|it| it.numbers.iter().flatten()).count();
        let narrowed =
            self.narrowing.as_ref().map_or((0, 0), |it| (it.removed.len(), it.kept.len()));
        // A pair is checked in one pass over the numbers left, and three blanks take a pass for each few.
        let passes = |blanks: usize| if blanks > 2 { 1 + self.left.len() / 3 } else { 1 };
        let blanks = || self.units[0].blanks().count();
        match &self.reason {
            Reason::FullUnit | Reason::WrongTotal => 10 + 2 * numbers(),
            Reason::Total { .. } => 20,
            Reason::LastBlank => 6 + 8 * self.units.len() + 2 * numbers(),
            Reason::SumByCentre | Reason::CentreBySum => 38,
            Reason::CentreBetween(..) => 46,
            Reason::Comparison { .. } | Reason::SumByComparison { .. } => {
                let weights = self.units.iter().map(|it| it.weight.unsigned_abs().min(3) as usize);
                16 + 8 * weights.sum::<usize>() + numbers()
            }
            Reason::Ways(ways) => {
                24 + 2 * ways.len() * blanks() + narrowed.1 + self.left.len() * passes(blanks())
            }
            Reason::Rest if blanks() == 2 => 28 + 7 * narrowed.0 + narrowed.1,
            Reason::Rest => 28 + (7 + self.left.len()) * narrowed.0 + narrowed.1,
            Reason::Trial(way) => 10 + length(way),
            Reason::Search => 20,
            Reason::NotLeft { .. } => 7,
            Reason::NoWay => 20 + self.left.len(),
        }
    }
}

pub(super) fn length(steps: &[Step]) -> usize {
    steps.iter().map(Step::length).sum()
}
