//! The argument of each step, in sentences that show its numbers.

use std::slice;

use super::misfits;
use super::names::{Names, sign};
use crate::core::base::number::Exact;
use crate::core::equation::{
    Calculation, Case, Finding, Note, Number, Operator, Reason, Step, Technique, Value, Ways,
    Working,
};
use crate::words::{Argument, Message};

pub fn title(technique: Technique) -> Message {
    Message::new(match technique {
        Technique::LastBlank => "equation-title-last-blank",
        Technique::OneLine => "equation-title-one-line",
        Technique::Crossing => "equation-title-crossing",
        Technique::LastPlace => "equation-title-last-place",
        Technique::Combine => "equation-title-combine",
        Technique::Trial => "equation-title-trial",
    })
}

pub fn of_step(step: &Step, names: &Names) -> Vec<Message> {
    let mut sentences = argument(step, names);
    if !says_its_finding(&step.reason, names) {
        sentences.extend(findings(&step.findings, names));
    }
    sentences
}

/// Whether its argument ends in the blank's value, or in there being none.
fn says_its_finding(reason: &Reason, names: &Names) -> bool {
    match reason {
        Reason::Undone { line, working } => {
            matches!(names.board.lines()[*line].numbers[working.number], Number::Blank(_))
        }
        Reason::Combine { factor, .. } => *factor == 1.into(),
        Reason::Ways(Ways { ways, .. }) => ways.is_empty(),
        Reason::OnlyValue { .. } | Reason::Search { .. } => true,
        _ => false,
    }
}

fn findings(findings: &[Finding], names: &Names) -> Vec<Message> {
    let (mut sentences, mut notes): (_, Vec<Note>) = (Vec::new(), Vec::new());
    for finding in findings {
        match finding {
            Finding::Note(note) => notes.push(note.clone()),
            Finding::Reserved(values) => {
                let each = || values.iter().map(|value| names.value(value));
                let message = Message::new("equation-reserved").with("all", Argument::and(each()));
                sentences.push(message.with("any", Argument::or(each())));
            }
            Finding::Impossible => sentences.push(Message::new("equation-impossible")),
        }
    }
    if !notes.is_empty() {
        sentences.insert(0, Message::new("equation-so").with("notes", names.notes(&notes)));
    }
    sentences
}

/// A sentence about the blank that `step` fills, and its value.
fn placing(id: &'static str, step: &Step, names: &Names) -> Message {
    step.place.iter().fold(Message::new(id), |message, (blank, value)| {
        message.with("blank", names.blank(*blank)).with("value", names.value(value))
    })
}

fn argument(step: &Step, names: &Names) -> Vec<Message> {
    let in_line = |id, line: &usize| placing(id, step, names).with("equation", names.line(*line));
    match &step.reason {
        Reason::Undone { line, working } => vec![undone(*line, working, names)],
        Reason::OnlyValue { line } => {
            let filled = names.supposing(step.place.as_slice()).equation(*line);
            let id = if names.has_tiles() { "equation-only-tile" } else { "equation-only-value" };
            vec![in_line(id, line).with("filled", filled)]
        }
        Reason::Signs { line, side, wrong } => signs(step, *line, *side, wrong, names),
        Reason::Ways(ways) => listed(ways, names),
        Reason::Cases { line, cases } => tried(*line, cases, names),
        Reason::GreatestSum { line, terms } => {
            let added = Vec::from_iter(terms.iter().map(i64::to_string)).join(" + ");
            let extreme = format!("{added} = {}", terms.iter().sum::<i64>());
            let message =
                in_line("equation-greatest-sum", line).with("supply", names.supply(*line));
            vec![message.with("extreme", extreme)]
        }
        Reason::Count { line, count, is_narrowed } => {
            let id = if *is_narrowed { "equation-count-narrowed" } else { "equation-count" };
            vec![in_line(id, line).with("supply", names.supply(*line)).with("count", *count)]
        }
        Reason::LastPlace { line, copies } => {
            vec![
                Message::new("equation-all-used"),
                in_line("equation-last-place", line).with("copies", *copies),
            ]
        }
        Reason::Combine { recipe, factor, total } => {
            combination(step, recipe, factor, total, names)
        }
        Reason::Trial { assumed, line, chain } => trial(assumed, *line, chain, names),
        Reason::Search { line } => vec![in_line("equation-search", line)],
        Reason::DeadLine { line, misfit } => vec![misfits::sentence(misfit, *line, &[], names)],
        Reason::Homeless(value) => {
            vec![Message::new("equation-homeless").with("value", names.value(value))]
        }
    }
}

fn undone(line: usize, working: &Working, names: &Names) -> Message {
    let written = |it: &Calculation| {
        let (left, right) = (names.number(&it.left), names.operand(&it.right));
        format!("{left} {} {right} = {}", sign(it.operator), names.number(&it.result))
    };
    let mut calculations = Vec::from_iter(working.calculations.iter().map(written));
    let last = calculations.pop().unwrap_or_default();
    let blank = match &names.board.lines()[line].numbers[working.number] {
        Number::Blank(blank) => names.blank(*blank),
        digits => names.written(digits, Names::number).into(),
    };
    Message::new(if calculations.is_empty() {
        "equation-undone"
    } else {
        "equation-undone-in-steps"
    })
    .with("equation", names.equation(line))
    .with("earlier", Argument::and(calculations))
    .with("blank", blank)
    .with("calculation", last)
}

fn signs(
    step: &Step,
    line: usize,
    side: usize,
    wrong: &[(Operator, Option<Exact>)],
    names: &Names,
) -> Vec<Message> {
    let Some((blank, _)) = step.place else { return Vec::new() };
    let result = |(operator, result): &(Operator, Option<Exact>)| {
        let side = names.board.lines()[line].sides().nth(side);
        let side = names.supposing(&[(blank, Value::Operator(*operator))]).sides(line, side);
        match result {
            Some(result) => Argument::from(format!("{side} = {}", names.number(result))),
            None => Message::new("equation-divides-by-zero").with("side", side).into(),
        }
    };
    let message = Message::new("equation-signs")
        .with("equation", names.equation(line))
        .with("filled", names.supposing(step.place.as_slice()).equation(line))
        .with("others", Argument::and(wrong.iter().map(result)));
    vec![message]
}

fn listed(
    Ways { line, premises, ways, any_order, objections }: &Ways,
    names: &Names,
) -> Vec<Message> {
    let id = match (ways.is_empty(), any_order.is_empty()) {
        (true, _) => "equation-no-way",
        (false, true) => "equation-ways",
        (false, false) => "equation-ways-in-any-order",
    };
    let list = Message::new(id)
        .with("supply", names.supply(*line))
        .with("equation", names.line(*line))
        .with("premises", premises.len())
        .with("ways", Argument::or(ways.iter().map(|way| names.way(*line, way))))
        .with("blanks", Argument::and(any_order.iter().map(|&blank| names.blank(blank))));
    let of_notes = |id, notes: &[Note]| {
        (!notes.is_empty()).then(|| Message::new(id).with("notes", names.notes(notes)))
    };
    let (known, but) = (of_notes("equation-known", premises), of_notes("equation-but", objections));
    known.into_iter().chain([list]).chain(but).collect()
}

fn tried(line: usize, cases: &[Case], names: &Names) -> Vec<Message> {
    let of_blank = |own: &[Case]| {
        let values = Argument::and(own.iter().map(|case| names.value(&case.tried.1)));
        Message::new("equation-tried")
            .with("blank", names.blank(own[0].tried.0))
            .with("values", values)
    };
    let opening = Message::new("equation-try")
        .with("equation", names.line(line))
        .with("values", Argument::and(cases.chunk_by(|a, b| a.tried.0 == b.tried.0).map(of_blank)));
    let each = cases
        .iter()
        .map(|it| misfits::sentence(&it.misfit, line, slice::from_ref(&it.tried), names));
    [opening].into_iter().chain(each).collect()
}

fn combination(
    step: &Step,
    recipe: &[(usize, Exact)],
    factor: &Exact,
    total: &Exact,
    names: &Names,
) -> Vec<Message> {
    let lines = |is_taken: bool| {
        let parts =
            recipe.iter().filter(|it| it.1.is_negative() == is_taken).map(|(line, times)| {
                let times = if is_taken { Exact::ZERO.minus(times) } else { times.clone() };
                if times == 1.into() {
                    return names.line(*line);
                }
                let multiple =
                    Message::new("equation-multiple").with("times", names.number(&times));
                multiple.with("equation", names.line(*line)).into()
            });
        Vec::from_iter(parts)
    };
    let (added, taken) = (lines(false), lines(true));
    let id = match (added.is_empty(), taken.is_empty()) {
        _ if recipe.len() == 1 => "equation-gather",
        (_, true) => "equation-add",
        (true, _) => "equation-subtract",
        (false, false) => "equation-add-and-subtract",
    };
    let blank = step.place.as_ref().map_or("", |(blank, _)| names.symbol(*blank));
    let multiple =
        if *factor == 1.into() { String::new() } else { format!("{} × ", names.number(factor)) };
    let sum = Message::new(id)
        .with("equation", names.line(recipe[0].0))
        .with("added", Argument::And(added))
        .with("taken", Argument::And(taken));
    let rest = format!("{multiple}{blank} = {}", names.number(total));
    vec![sum, Message::new("equation-cancels").with("rest", rest)]
}

fn trial(
    assumed: &(usize, Value),
    line: Option<usize>,
    chain: &[Step],
    names: &Names,
) -> Vec<Message> {
    let opening = match line {
        Some(line) => Message::new("equation-suppose-in").with("equation", names.line(line)),
        None => Message::new("equation-suppose"),
    };
    let mut sentences =
        vec![opening.with("blank", names.blank(assumed.0)).with("value", names.value(&assumed.1))];
    let mut names = names.supposing(slice::from_ref(assumed));
    for link in chain {
        match link.reason {
            Reason::Undone { line, .. } => {
                sentences.push(
                    placing("equation-gives", link, &names).with("equation", names.equation(line)),
                );
            }
            _ => sentences.extend(of_step(link, &names)),
        }
        names = names.supposing(link.place.as_slice());
    }
    sentences
}
