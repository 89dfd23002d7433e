//! The sentences of steps that argue from constraints: the fact, what its blanks allow, and what follows.

use super::narrator::Narrator;
use super::statements::Statement;
use crate::api::sudoku::names::{calculation, expression};
use crate::core::sudoku::{Cell, Digit, DigitSet, Failure, Finding, Needed, Propagator, Reason};
use crate::words::{Argument, Message};

pub fn finding(narrator: &Narrator, finding: &Finding) -> Vec<Message> {
    let stated = |&index: &usize| Statement {
        narrator,
        entry: narrator.names.shape.fact(index),
        open: &finding.open,
    };
    let statements = Vec::from_iter(finding.facts.iter().map(stated));
    let mut sentences = Vec::from_iter(statements.iter().flat_map(Statement::sentences));
    let is_last_of_sum = finding.open.len() == 1
        && statements[0].entry.sum().is_some()
        && finding.ruled_out.is_empty();
    // A cage of one cell has been told in full.
    if statements.len() == 1 && statements[0].is_lone_product() && narrator.step.place.is_some() {
        return sentences;
    }
    if is_last_of_sum && narrator.step.place.is_some() {
        sentences.extend(last_of_sum(&statements[0]));
    } else {
        sentences
            .extend(uses_sight(&statements[0], finding).then(|| Message::new("sudoku-pair-sees")));
        sentences.extend(reason(&statements[0], finding));
        sentences.extend(conclusion(narrator, finding));
    }
    sentences
}

/// Whether a fact about two cells would let them be equal, so that a value goes only because they see each other.
fn uses_sight(statement: &Statement, finding: &Finding) -> bool {
    let (Reason::Allows { target, digits, .. }, [Propagator::Pair(cells, partners)], [_]) =
        (&finding.reason, &statement.entry.fact.propagators[..], &finding.facts[..])
    else {
        return false;
    };
    let other = if cells[0] == *target { cells[1] } else { cells[0] };
    let missing = statement.narrator.evidence.digits_in(other) - *digits;
    missing.iter().any(|digit| partners[digit.index()].contains(digit))
}

/// `None` where the statement has said it all.
fn last_of_sum(statement: &Statement) -> Option<Message> {
    let Statement { narrator, entry, open } = statement;
    let weight = entry.sum()?.terms.iter().find(|term| term.0 == open[0])?.1;
    let working =
        calculation(&Vec::from_iter(statement.remainder().iter().map(|number| weight * number)));
    (!entry.is_cage && entry.cells.len() > 1).then(|| match weight {
        1 | -1 => narrator.about_placement("sudoku-so-works-out").with("working", working),
        _ => narrator.conclusion(),
    })
}

fn conclusion(narrator: &Narrator, finding: &Finding) -> Option<Message> {
    let names = narrator.names;
    Some(match (&finding.needed, narrator.step.place) {
        (Some(Needed { digit, places }), None) => narrator.seen_everywhere(*digit, places),
        (Some(_), Some(_)) if matches!(finding.reason, Reason::Ways { .. } | Reason::Starved) => {
            narrator.conclusion()
        }
        (Some(Needed { places, .. }), Some(_)) => narrator
            .about_placement("sudoku-so-takes")
            .with("count", places.len())
            .with("places", names.all_cells(places)),
        // "It can only be 5" needs no more.
        (None, Some(_)) if matches!(finding.reason, Reason::Allows { digits, .. } if !digits.has_several()) =>
        {
            return None;
        }
        (None, Some(_)) if matches!(finding.reason, Reason::Ends { digits, .. } if !digits.has_several()) => {
            narrator.conclusion()
        }
        (None, Some(place)) => match values_left(narrator, &finding.reason) {
            Some(left) if !left.has_several() => narrator.conclusion(),
            // It is quicker to check the few values that are gone than all the candidates.
            Some(left) if left.len() <= 3 => narrator
                .about_placement("sudoku-so-remains")
                .with("others", names.any_digit(left.without(place.digit))),
            _ => narrator
                .about_placement("sudoku-so-leaves")
                .with("candidates", names.marks(narrator.evidence.digits_in(place.cell))),
        },
        (None, None) => narrator.conclusion(),
    })
}

/// The values that the reason's own sentence leaves for the cell that is filled, if it names them.
fn values_left(narrator: &Narrator, reason: &Reason) -> Option<DigitSet> {
    match reason {
        Reason::Allows { digits, .. } | Reason::Fills(digits) => Some(*digits),
        Reason::Sets { sets, failed: None, .. } => sets.iter().copied().reduce(|a, b| a | b),
        Reason::Bound { is_upper: true, limit, .. } => Some(DigitSet::between(1, *limit)),
        Reason::Bound { limit, .. } => {
            Some(DigitSet::between(*limit, narrator.names.shape.size() as i32))
        }
        _ => None,
    }
}

/// For a fact by which one cell is greater than another, such as a thermometer's: the bound that one sets the other.
fn partner_bound(statement: &Statement, theirs: DigitSet, own: DigitSet) -> Option<Message> {
    let [Propagator::Pair(_, partners)] = &statement.entry.fact.propagators[..] else {
        return None;
    };
    let (names, size) = (statement.narrator.names, statement.narrator.names.shape.size() as i32);
    let runs_up = |set: &DigitSet| set.is_empty() || *set == DigitSet::between(set.least(), size);
    let runs_down = |set: &DigitSet| set.is_empty() || *set == DigitSet::between(1, set.most());
    let is_order = partners.iter().all(runs_up) || partners.iter().all(runs_down);
    let (extreme, theirs, limit) = match own {
        _ if !is_order || !own.has_several() => return None,
        _ if runs_up(&own) => ("least", theirs.least(), own.least()),
        _ if runs_down(&own) => ("most", theirs.most(), own.most()),
        _ => return None,
    };
    let written = |value: i32| names.digit(Digit::from_index(value as usize - 1));
    let message = Message::new("sudoku-partner-bound").with("extreme", extreme);
    Some(message.with("theirs", written(theirs)).with("limit", written(limit)))
}

fn reason(statement: &Statement, finding: &Finding) -> Vec<Message> {
    let (narrator, names) = (statement.narrator, statement.narrator.names);
    let about =
        |id: &'static str, target: &Cell| Message::new(id).with("cell", names.cell(*target));
    let lengths = |lengths: &[usize]| {
        Message::new("sandwich-lengths")
            .with("most", lengths.last().copied().unwrap_or(0))
            .with("lengths", Argument::or(lengths.iter().copied()))
    };
    match &finding.reason {
        Reason::Allows { target, digits, partner: None } => vec![
            about("sudoku-allows", target)
                .with("count", digits.len())
                .with("digits", names.any_digit(*digits)),
        ],
        Reason::Allows { target, digits, partner: Some((partner, its_digits)) } => {
            if let Some(bound) = partner_bound(statement, *its_digits, *digits) {
                let cells = bound.with("cell", names.cell(*target));
                return vec![cells.with("partner", names.cell(*partner))];
            }
            let low = DigitSet::up_to(names.shape.size() / 2);
            let high = DigitSet::up_to(names.shape.size())
                - DigitSet::up_to(names.shape.size().div_ceil(2));
            let side = match statement.entry.sum() {
                None if its_digits.is_within(low) && digits.is_within(high) => "low",
                None if its_digits.is_within(high) && digits.is_within(low) => "high",
                _ => "any",
            };
            let message = about("sudoku-partner", target)
                .with("digits", names.any_digit(*digits))
                .with("side", side);
            vec![
                message
                    .with("partner", names.cell(*partner))
                    .with("theirs", names.any_digit(*its_digits)),
            ]
        }
        Reason::Stated => Vec::new(),
        Reason::Fills(digits) => {
            vec![Message::new("sudoku-fills").with("digits", names.any_digit(*digits))]
        }
        Reason::Bound { target, is_upper, limit, others } => {
            bound(statement, *target, *is_upper, *limit, others)
        }
        Reason::Sets { lacking, sets, failed } => {
            let is_run = matches!(statement.entry.fact.propagators[..], [Propagator::Run(_)]);
            let written = |set: &DigitSet| match *set | statement.filled_digits() {
                run if is_run => format!("{}–{}", run.least(), run.most()),
                _ => expression(set.iter().map(|digit| (digit.to_string(), 1))),
            };
            let list = Message::new(if is_run { "sudoku-runs" } else { "sudoku-sets" })
                .with("count", lacking.len())
                .with("lacking", names.any_digit(*lacking));
            let failure = failed
                .as_ref()
                .map(|(why, sets)| failure(narrator, *why, sets.iter().map(written).collect()));
            [list.with("sets", Argument::or(sets.iter().map(written)))]
                .into_iter()
                .chain(failure)
                .collect()
        }
        Reason::Ways { ways, failed } => {
            let written = |way: &Vec<Digit>| {
                format!(
                    "({})",
                    Vec::from_iter(way.iter().map(|&digit| names.digit(digit))).join(",")
                )
            };
            let list =
                Message::new("sudoku-ways").with("cells", narrator.with_candidates(&finding.open));
            let failure = failed
                .as_ref()
                .map(|(why, ways)| failure(narrator, *why, ways.iter().map(written).collect()));
            [list.with("ways", Argument::or(ways.iter().map(written)))]
                .into_iter()
                .chain(failure)
                .collect()
        }
        Reason::NoFit { target } => {
            let others = Vec::from_iter(finding.open.iter().copied().filter(|cell| cell != target));
            let tried = names.any_digit(narrator.removed_digits() | finding.ruled_out);
            vec![
                about("sudoku-no-fit", target)
                    .with("digits", tried)
                    .with("others", narrator.with_candidates(&others)),
            ]
        }
        Reason::Clash { target, others } => {
            let forced =
                Argument::and(others.iter().map(|&(cell, digits)| {
                    format!("{}={}", names.cell(cell), names.marks(digits))
                }));
            vec![
                about("sudoku-clash", target)
                    .with("digits", names.any_digit(narrator.removed_digits() | finding.ruled_out))
                    .with("facts", forced),
            ]
        }
        Reason::Starved => Vec::from_iter(finding.needed.iter().map(|Needed { digit, places }| {
            (Message::new("sudoku-starved").with("digit", names.digit(*digit)))
                .with("places", names.any_cell(places))
                .with("cells", narrator.with_candidates(&finding.open))
        })),
        Reason::Ends { lengths: own, ends, target, digits } => {
            let ends = Argument::or(
                ends.iter().map(|pair| format!("{}–{}", names.cell(pair[0]), names.cell(pair[1]))),
            );
            vec![
                lengths(own),
                about("sandwich-ends", target)
                    .with("ends", ends)
                    .with("digits", names.any_digit(*digits)),
            ]
        }
        Reason::NoOtherEnd { lengths: own, target, crust, spots } => {
            let message = about("sandwich-no-other-end", target).with("digit", names.digit(*crust));
            vec![
                lengths(own),
                message.with("count", spots.len()).with("spots", names.any_cell(spots)),
            ]
        }
    }
}

fn failure(narrator: &Narrator, failure: Failure, cases: Vec<String>) -> Message {
    let message = match failure {
        Failure::Misses(cell) => {
            Message::new("sudoku-fails-misses").with("cell", narrator.with_candidates(&[cell]))
        }
        Failure::Empties(cell) => {
            Message::new("sudoku-fails-empties").with("cell", narrator.with_candidates(&[cell]))
        }
        Failure::Homeless(unit, digit) => Message::new("sudoku-fails-homeless")
            .with("unit", narrator.names.unit(unit))
            .with("digit", narrator.names.digit(digit)),
    };
    message.with("cases", Argument::or(cases))
}

/// What the cells on the target's side of the equation make at one extreme, and those across it at the other.
fn bound(
    statement: &Statement,
    (target, weight): (Cell, i32),
    is_upper: bool,
    limit: i32,
    others: &[(Cell, i32, i32)],
) -> Vec<Message> {
    let (names, extreme) =
        (statement.narrator.names, |is_most| if is_most { "most" } else { "least" });
    let (mut sentences, mut numbers) =
        (Vec::new(), vec![weight.signum() * statement.remainder().iter().sum::<i32>()]);
    for is_across in [true, false] {
        let side = Vec::from_iter(
            others.iter().filter(|it| (it.1.signum() != weight.signum()) == is_across),
        );
        let amounts = Vec::from_iter(side.iter().map(|it| it.1.abs() * it.2));
        numbers.push(amounts.iter().sum::<i32>() * if is_across { 1 } else { -1 });
        let cells =
            Argument::and(side.iter().map(|it| expression([(names.cell(it.0), it.1.abs())])));
        let message = Message::new("sudoku-extreme")
            .with("extreme", extreme(is_upper == is_across))
            .with("count", side.len());
        sentences.extend(
            (!side.is_empty())
                .then(|| message.with("cells", cells).with("amount", calculation(&amounts))),
        );
    }
    let limit = if weight.abs() == 1 { calculation(&numbers) } else { limit.to_string() };
    sentences.push(
        Message::new("sudoku-limit")
            .with("cell", names.cell(target))
            .with("extreme", extreme(is_upper))
            .with("limit", limit),
    );
    sentences
}
