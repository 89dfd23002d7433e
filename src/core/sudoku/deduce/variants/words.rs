//! About how many words a step takes in English, to choose short hints by.
//!
//! The figures are counted from the catalogue's sentences, and err upwards where those vary. A test holds the real text of
//! every step to [`MAX_WORDS`].

use super::finding::{Failure, Finding, Reason};
use crate::core::sudoku::constraint::{Entry, Facts, Origin};
use crate::core::sudoku::deduce::step::{Argument, Candidate, Step};
use crate::core::sudoku::digit::DigitSet;

pub const MAX_WORDS: usize = 50;

/// "a, b and c".
fn list(items: usize) -> usize {
    items + usize::from(items > 1)
}

/// A long run is written as "2 to 9".
fn digits(set: DigitSet) -> usize {
    let (mut words, mut items, mut bits) = (0, 0, set.bits());
    while bits != 0 {
        let run = (bits >> bits.trailing_zeros()).trailing_ones() as usize;
        bits = bits >> bits.trailing_zeros() >> run;
        (words, items) = (words + run.min(3), items + if run > 3 { 1 } else { run });
    }
    words + usize::from(items > 1)
}

fn statement(entry: &Entry, open: usize) -> usize {
    let filled = entry.cells.len().saturating_sub(open);
    let remainder = if filled > 0 && open > 1 { 5 } else { 0 };
    match &entry.origin {
        Origin::Units(implied) => {
            let rest = match (entry.is_two_sided(), implied.sign) {
                (true, _) if open > 1 => 15,
                (true, _) => 10,
                (false, 1) => 6 + remainder,
                (false, _) => 9 + remainder,
            };
            // Clues such as arrows are told one by one, each with its equation.
            let is_itemised = implied.known.iter().any(|it| it.1 <= 0);
            let rest =
                if is_itemised { rest.max(3 * implied.known.len() + remainder) } else { rest };
            11 + list(implied.units.len().min(3)) + rest
        }
        Origin::Constraint(_) if entry.is_cage && filled == 0 => 5 + list(open),
        Origin::Constraint(_) if entry.is_cage => 8 + list(filled) + list(open),
        Origin::Constraint(_) if entry.sum().is_some() => 13 + remainder,
        Origin::Constraint(_) if entry.cells.len() > 4 => 17,
        Origin::Constraint(_) => {
            12 + entry.cells.len() + if filled > 0 { 1 + list(filled) } else { 0 }
        }
    }
}

fn failure(failure: &Failure, failed: usize) -> usize {
    list(failed) + if matches!(failure, Failure::Homeless(..)) { 11 } else { 7 }
}

pub fn words_of(finding: &Finding, remove: &[Candidate], facts: &Facts) -> usize {
    let (open, is_joint) = (finding.open.len(), finding.facts.len() > 1);
    let own_blanks = |entry: &Entry| {
        if is_joint {
            finding.open.iter().filter(|it| entry.cells.contains(it)).count()
        } else {
            open
        }
    };
    let statements: usize = finding
        .facts
        .iter()
        .map(|&index| statement(&facts.all[index], own_blanks(&facts.all[index])))
        .sum();
    let reason = match &finding.reason {
        Reason::Allows { digits: allowed, partner, .. } => {
            4 + digits(*allowed) + partner.map_or(0, |it| 5 + digits(it.1).max(2))
        }
        Reason::Stated => 0,
        Reason::Fills(missing) => 10 + digits(*missing),
        Reason::Bound { others, .. } => {
            let has_two_sides = others.iter().any(|it| it.1.signum() != others[0].1.signum());
            list(others.len()) + if has_two_sides { 19 } else { 12 }
        }
        Reason::Sets { lacking, sets, failed } => {
            let lacks = if lacking.is_empty() { 0 } else { 4 + digits(*lacking) };
            5 + lacks
                + list(sets.len())
                + failed.as_ref().map_or(0, |(why, sets)| failure(why, sets.len()))
        }
        Reason::Ways { ways, failed } => {
            6 + 2 * open
                + list(ways.len())
                + failed.as_ref().map_or(0, |(why, ways)| failure(why, ways.len()))
        }
        Reason::NoFit { .. } => {
            6 + 2 * open
                + digits(remove.iter().map(|it| it.digit).collect::<DigitSet>() | finding.ruled_out)
        }
        Reason::Clash { others, .. } => 10 + list(others.len()),
        Reason::Starved => {
            7 + 2 * open + finding.needed.as_ref().map_or(0, |it| list(it.places.len()))
        }
        Reason::Ends { ends, digits: allowed, .. } => 11 + list(ends.len()) + digits(*allowed),
        Reason::NoOtherEnd { spots, .. } => 19 + list(spots.len()),
    };
    let cells = remove.chunk_by(|a, b| a.cell == b.cell).count();
    let conclusion = match &finding.needed {
        Some(needed) if remove.is_empty() => 10 + list(needed.places.len()),
        Some(needed) => 11 + list(needed.places.len()) + list(cells),
        None if remove.is_empty() => 10,
        None => 3 + list(cells) + digits(remove.iter().map(|it| it.digit).collect()),
    };
    statements + reason + conclusion
}

/// `facts` are those of the step's shape, if that has constraints.
pub fn words(step: &Step, facts: Option<&Facts>) -> usize {
    match (&step.argument, facts) {
        (Argument::Fact(finding), Some(facts)) => words_of(finding, &step.remove, facts),
        (Argument::LastBlank(_), _) => 14,
        (Argument::LastPlace(_) | Argument::LastDigit, _) => 24,
        (Argument::Locked { .. } | Argument::NakedSet { .. } | Argument::HiddenSet { .. }, _) => 33,
        (Argument::Chains { branches, .. }, _) => {
            20 + 2 * branches.iter().map(|it| it.literals.len()).sum::<usize>()
        }
        (Argument::Refutation(trace), _) => 15 + 4 * trace.consequences.len(),
        _ => 45,
    }
}
