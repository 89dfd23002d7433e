//! How long a step takes to tell, and to check.
//!
//! Words are counted as between the spaces of the English text, so `7 + ? = 12` has five. The small
//! numbers here are the fixed words of its sentences. They need only be near the truth and not below it:
//! the tests count the real text.

use super::step::{Filling, Finding, Misfit, Note, Reason, Step, Ways};
use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::rules::{BoardRules, Stock};
use crate::core::equation::token::Value;

/// The most for any step but a trial. It leaves 4 of 50 to tell a line from others that look the same.
pub const MAX_STEP_WORDS: usize = 46;

/// More values than this are given by their bounds.
pub const MAX_NAMED: usize = 8;

/// What it counts for, in words, that the player must search among three or more blanks, swap values in
/// their head, find alone why a value fails, go over the whole board, or make a list that is not shown.
/// They were set by reading hints.
const STRAIN_OF_WIDE_LINE: usize = 8;
const STRAIN_OF_SWAPPING: usize = 12;
const STRAIN_OF_SILENT_FAILURE: usize = 12;
const STRAIN_OF_NO_FIT: usize = 25;
const STRAIN_OF_HOMELESS: usize = 40;
const STRAIN_OF_NO_LIST: usize = 100;

pub const IMPOSSIBLE_WORDS: usize = 4;

fn list(items: usize) -> usize {
    items + usize::from(items > 1)
}

/// Those of a note with so many values, and of what joins it to the last.
pub fn note_words(values: usize) -> usize {
    4 + list(values.min(MAX_NAMED))
}

/// Those of the sentence that reserves so many values.
pub fn reserved_words(values: usize) -> usize {
    if values == 0 { 0 } else { 10 + 2 * list(values) }
}

fn notes(notes: &[Note]) -> usize {
    let words = |note: &Note| match note {
        Note::Is(_, values) => note_words(values.len()) - 1,
        Note::IsNot(_, values) => note_words(values.len()),
    };
    notes.iter().map(words).sum()
}

/// Measures the steps of one board.
#[derive(Clone, Copy)]
pub struct Ruler<'a> {
    board: &'a Board,
    /// "With the tiles left", or "With whole numbers from 1 to 9".
    supply: usize,
}

impl<'a> Ruler<'a> {
    pub fn new(board: &'a Board, rules: &BoardRules) -> Self {
        let has_range = matches!(rules.stock, Stock::Endless | Stock::Distinct(_));
        Self { board, supply: if has_range && !board.has_digits() { 7 } else { 4 } }
    }

    pub fn words(self, step: &Step) -> usize {
        let finding = |finding: &Finding| match finding {
            Finding::Note(note) => notes(std::slice::from_ref(note)),
            Finding::Reserved(values) => reserved_words(values.len()),
            Finding::Impossible => IMPOSSIBLE_WORDS,
        };
        self.reason(&step.reason) + step.findings.iter().map(finding).sum::<usize>()
    }

    /// The words of a hint, and what it leaves for the player to do.
    pub fn cost(self, steps: &[Step]) -> usize {
        steps.iter().map(|step| self.words(step) + step.reason.strain()).sum()
    }

    fn equation(self, line: usize) -> usize {
        2 * self.board.lines()[line].numbers.len() - 1
    }

    fn ways(self, line: usize, ways: &[Filling]) -> usize {
        let Some(first) = ways.first() else { return 0 };
        let sides =
            self.board.lines()[line].sides_to_show(|blank| first.iter().any(|it| it.0 == blank));
        let each = 2 * sides.iter().map(|side| side.len()).sum::<usize>() - 1;
        each * ways.len() + usize::from(ways.len() > 1)
    }

    fn misfit(self, misfit: &Misfit, line: usize) -> usize {
        self.equation(line)
            + match misfit {
                Misfit::False | Misfit::NotWhole => 4,
                Misfit::NoFit => self.supply + 2,
                Misfit::OutOfReach { .. } => self.equation(line) + 7,
                Misfit::RuledOut(ways, objections) => 3 + self.ways(line, ways) + notes(objections),
                Misfit::Twice(..) | Misfit::NegativeStep(..) | Misfit::FractionalStep(..) => 10,
                Misfit::NotLeft(..) => 8,
                Misfit::Below(..) | Misfit::Above(..) => 7,
            }
    }

    pub(super) fn reason(self, reason: &Reason) -> usize {
        let quoted = match reason {
            Reason::Trial { line, .. } => line.map_or(0, |line| 1 + self.equation(line)),
            Reason::DeadLine { .. } => 0,
            _ => reason.lines().into_iter().map(|line| self.equation(line)).sum(),
        };
        let rest = match reason {
            Reason::Undone { working, .. } => 2 + 5 * working.calculations.len(),
            Reason::OnlyValue { line } => 10 + self.equation(*line),
            Reason::Signs { line, wrong, .. } => 5 + (1 + wrong.len()) * (self.equation(*line) + 1),
            Reason::Ways(Ways { line, premises, ways, any_order, objections }) => {
                let order = if any_order.is_empty() { 0 } else { 3 + list(any_order.len()) };
                let known = if premises.is_empty() { 0 } else { 3 + notes(premises) };
                self.supply + 3 + self.ways(*line, ways) + order + known + notes(objections)
            }
            Reason::Cases { line, cases } => {
                let blanks = cases.chunk_by(|a, b| a.tried.0 == b.tried.0);
                blanks.map(|own| 3 + list(own.len())).sum::<usize>()
                    + cases.iter().map(|case| self.misfit(&case.misfit, *line)).sum::<usize>()
                    + 1
            }
            Reason::GreatestSum { terms, .. } => self.supply + 15 + 2 * terms.len(),
            Reason::Count { .. } => self.supply + 11,
            Reason::LastPlace { .. } | Reason::Homeless(_) => 22,
            Reason::Combine { recipe, .. } => {
                let is_once = |times: &Exact| matches!(times.to_integer(), Some(1 | -1));
                14 + recipe.iter().map(|it| if is_once(&it.1) { 1 } else { 3 }).sum::<usize>()
            }
            Reason::Trial { chain, .. } => {
                let link = |step: &Step| match step.reason {
                    Reason::Undone { line, .. } => self.equation(line) + 5,
                    _ => self.words(step),
                };
                4 + chain.iter().map(link).sum::<usize>()
            }
            Reason::Search { .. } => 16,
            Reason::DeadLine { line, misfit } => self.misfit(misfit, *line),
        };
        quoted + rest
    }
}

impl Reason {
    /// What it leaves for the player to do, counted in words.
    pub(super) fn strain(&self) -> usize {
        let of_misfit =
            |misfit: &Misfit| if matches!(misfit, Misfit::NoFit) { STRAIN_OF_NO_FIT } else { 0 };
        match self {
            Self::Ways(Ways { premises, ways, any_order, .. }) => {
                let is_silent = |blank: usize, value: &Value| {
                    any_order.is_empty()
                        && !ways.iter().flatten().any(|it| it.0 == blank && it.1 == *value)
                };
                let silent = premises.iter().map(|note| match note {
                    Note::Is(blank, values) => {
                        values.iter().filter(|it| is_silent(*blank, it)).count()
                    }
                    Note::IsNot(..) => 0,
                });
                STRAIN_OF_WIDE_LINE * ways.first().map_or(3, Vec::len).saturating_sub(2)
                    + STRAIN_OF_SWAPPING * usize::from(!any_order.is_empty())
                    + STRAIN_OF_SILENT_FAILURE * silent.sum::<usize>()
            }
            Self::Cases { cases, .. } => cases.iter().map(|case| of_misfit(&case.misfit)).sum(),
            Self::DeadLine { misfit, .. } => of_misfit(misfit),
            Self::Trial { chain, .. } => chain.iter().map(|step| step.reason.strain()).sum(),
            Self::Homeless(_) => STRAIN_OF_HOMELESS,
            Self::Count { .. } | Self::Search { .. } => STRAIN_OF_NO_LIST,
            _ => 0,
        }
    }
}

impl Step {
    /// Whether it shows its whole argument, where others give a count or the result of a search.
    pub fn is_shown(&self) -> bool {
        match &self.reason {
            Reason::Count { .. } | Reason::Search { .. } => false,
            Reason::Trial { chain, .. } => chain.iter().all(Self::is_shown),
            _ => true,
        }
    }
}
