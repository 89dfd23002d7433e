//! A step, with all that it takes to tell it. Lines and blanks go by the board's numbers.

use super::technique::Technique;
use super::working::Working;
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Value;

/// A step that rules out more values than this lists none, and a cell with more candidates shows none.
pub(super) const MAX_REMOVED: usize = 64;

/// Some blanks, each with a value.
pub type Filling = Vec<(usize, Value)>;

#[derive(Debug)]
pub struct Step {
    pub technique: Technique,
    pub reason: Reason,
    pub findings: Vec<Finding>,
    pub place: Option<(usize, Value)>,
    pub remove: Filling,
    /// Cells, each with its value, or its candidates where those matter.
    pub because: Vec<(usize, Vec<Value>)>,
}

/// What is known of a blank. The values are sorted.
#[derive(Clone, Debug)]
pub enum Note {
    Is(usize, Vec<Value>),
    IsNot(usize, Vec<Value>),
}

/// What a step comes to.
#[derive(Debug)]
pub enum Finding {
    Note(Note),
    /// The line needs the last copy of each of these, so no other blank has them.
    Reserved(Vec<Value>),
    /// Within a trial: the line cannot be true.
    Impossible,
}

#[derive(Debug)]
pub enum Reason {
    /// The line's last blank is found by undoing its operators.
    Undone {
        line: usize,
        working: Working,
    },
    /// The line's last blank has just one value to choose from.
    OnlyValue {
        line: usize,
    },
    /// Each of the other signs gives this `side` of the line a wrong value, or divides by zero.
    Signs {
        line: usize,
        side: usize,
        wrong: Vec<(Operator, Option<Exact>)>,
    },
    Ways(Ways),
    /// Each of these values fails in the line.
    Cases {
        line: usize,
        cases: Vec<Case>,
    },
    /// The numbers that the line adds are at most these, which bounds the first blank of their sum.
    GreatestSum {
        line: usize,
        terms: Vec<i64>,
    },
    /// The line has too many ways to list, or only the answer to the whole puzzle. With `is_narrowed`, earlier steps have taken some.
    Count {
        line: usize,
        count: usize,
        is_narrowed: bool,
    },
    /// The value must be used, and has no more places than `copies`. One is in this line.
    LastPlace {
        line: usize,
        copies: usize,
    },
    /// The lines, each so many times, come to `factor` times the blank, and to `total`. The factor is
    /// above zero, and the times are whole.
    Combine {
        recipe: Vec<(usize, Exact)>,
        factor: Exact,
        total: Exact,
    },
    /// The assumption leads along `chain` to a dead end. The `line` shows where the blank is, unless an
    /// earlier step has.
    Trial {
        assumed: (usize, Value),
        line: Option<usize>,
        chain: Vec<Step>,
    },
    /// The other values of a blank in this line fail only after a long search.
    Search {
        line: usize,
    },
    /// Within a trial: the line cannot be true.
    DeadLine {
        line: usize,
        misfit: Misfit,
    },
    /// Within a trial: the value must be used, and has too few places.
    Homeless(Value),
}

/// All the ways to fill a line that keep to the `premises`.
#[derive(Clone, Debug)]
pub struct Ways {
    pub line: usize,
    pub premises: Vec<Note>,
    pub ways: Vec<Filling>,
    /// Blanks whose values may be swapped. Only one order of them is among the `ways`.
    pub any_order: Vec<usize>,
    /// What rules out some of the `ways`.
    pub objections: Vec<Note>,
}

/// A value that is tried in a line, and why it fails.
#[derive(Debug)]
pub struct Case {
    pub tried: (usize, Value),
    pub misfit: Misfit,
}

/// Why a line cannot be made true. A blank with a number is what its arithmetic asks for.
#[derive(Debug)]
pub enum Misfit {
    /// It has no open blank.
    False,
    NotWhole,
    NotLeft(usize, Exact),
    /// The value that is tried would be needed again.
    Twice(usize, Exact),
    Below(usize, Exact, i64),
    Above(usize, Exact, i64),
    NegativeStep(usize, Exact),
    FractionalStep(usize, Exact),
    /// The `side` that has the open blanks is at its greatest, or else its least, with the `extreme` values.
    OutOfReach {
        side: usize,
        is_greatest: bool,
        extreme: Filling,
        result: Exact,
    },
    /// It has these ways, and earlier steps object to each.
    RuledOut(Vec<Filling>, Vec<Note>),
    /// No simpler reason is known than that nothing fits.
    NoFit,
}

impl Reason {
    /// Those that it quotes, in order.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Undone { line, .. }
            | Self::OnlyValue { line }
            | Self::Signs { line, .. }
            | Self::Ways(Ways { line, .. })
            | Self::Cases { line, .. }
            | Self::GreatestSum { line, .. }
            | Self::Count { line, .. }
            | Self::LastPlace { line, .. }
            | Self::Search { line }
            | Self::DeadLine { line, .. } => vec![*line],
            Self::Combine { recipe, .. } => recipe.iter().map(|part| part.0).collect(),
            Self::Trial { line, chain, .. } => {
                line.iter().copied().chain(chain.iter().flat_map(|it| it.reason.lines())).collect()
            }
            Self::Homeless(_) => Vec::new(),
        }
    }

    /// The values that `blank` has in its ways, sorted. None unless it lists ways and objects to none.
    pub(super) fn listed_values(&self, blank: usize) -> Vec<Value> {
        let Self::Ways(Ways { ways, any_order, objections, .. }) = self else { return Vec::new() };
        let is_like =
            |other| other == blank || any_order.contains(&blank) && any_order.contains(&other);
        let own = ways.iter().flatten().filter(|it| objections.is_empty() && is_like(it.0));
        let mut values = Vec::from_iter(own.map(|it| it.1.clone()));
        values.order();
        values.dedup();
        values
    }

    /// Whether it rests on every open blank, and not only on the lines that it quotes.
    pub(super) fn is_of_whole_board(&self) -> bool {
        match self {
            Self::LastPlace { .. } | Self::Homeless(_) | Self::Search { .. } => true,
            Self::Trial { chain, .. } => chain.iter().any(|it| it.reason.is_of_whole_board()),
            _ => false,
        }
    }
}

impl Step {
    pub(super) fn placing(mut self, blank: usize, value: Value) -> Self {
        self.findings = vec![Finding::Note(Note::Is(blank, vec![value.clone()]))];
        self.place = Some((blank, value));
        self
    }
}
