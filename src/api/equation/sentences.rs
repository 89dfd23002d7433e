//! The argument of each step, in one to three sentences that show the arithmetic.

use super::names::{Names, choice, number, operand, sign, value};
use crate::api::prose::{capitalised, list};
use crate::core::base::number::Exact;
use crate::core::equation::{Calculation, DeadEnd, Fillings, Reason, Refutation, Step, Value};

/// A longer working, or chain of consequences, is summed up.
const MAX_CALCULATIONS: usize = 6;
const MAX_CONSEQUENCES: usize = 4;

pub fn text(step: &Step, names: &Names) -> String {
    let (blank, placed) = step
        .place
        .as_ref()
        .map_or_else(Default::default, |(blank, own)| (names.blank(*blank), value(own)));
    match &step.reason {
        Reason::LastBlank { line, working } => {
            last_blank(*line, working, step.place.as_slice(), names)
        }
        Reason::OneLine(fillings) => {
            format!("{} So {blank} is {placed}.", ways(fillings, step.place.as_ref(), names))
        }
        Reason::Narrowed { fillings, blank, left } => {
            format!(
                "{} So {} is {}.",
                ways(fillings, step.place.as_ref(), names),
                names.blank(*blank),
                choice(left)
            )
        }
        Reason::Reserved { fillings, value: own } => {
            let own = value(own);
            format!(
                "{} Every way uses the only {own} that is left, so no other blank is {own}.",
                ways(fillings, None, names)
            )
        }
        Reason::LastPlace { copies: 1 } => {
            format!("Every number that is left must be used, and {placed} fits only in {blank}.")
        }
        Reason::LastPlace { copies } => format!(
            "Every number that is left must be used. There are {copies} of {placed} and only {copies} blanks in which it fits, so {blank} is {placed}."
        ),
        Reason::Combine { recipe, factor, total } => {
            combination(recipe, factor, total, &blank, &placed, names)
        }
        Reason::Trial(refutations) if refutations.is_empty() => format!(
            "No short argument fills a blank here. If each value is tried in {blank} and followed to the end, only {placed} lets every line be true."
        ),
        Reason::Trial(refutations) => {
            let each: Vec<String> =
                refutations.iter().map(|it| refutation(it, &blank, names)).collect();
            format!("{}. That leaves {placed} for {blank}.", capitalised(&each.join("; ")))
        }
    }
}

fn last_blank(
    line: usize,
    working: &[Calculation],
    place: &[(usize, Value)],
    names: &Names,
) -> String {
    let opening = format!("{} is {}", capitalised(&names.line(line)), names.equation(line, &[]));
    let written = |it: &Calculation| {
        format!(
            "{} {} {} = {}",
            number(&it.left),
            sign(it.operator),
            operand(&it.right),
            number(&it.result)
        )
    };
    let (blank, own) = &place[0];
    let (name, own) =
        (names.board.blanks()[*blank].name.as_deref().unwrap_or("the blank"), value(own));
    match working {
        [only] => format!("{opening}, so {name} is {}.", written(only)),
        [earlier @ .., last] if working.len() <= MAX_CALCULATIONS => {
            format!(
                "{opening}. Since {}, {name} is {}.",
                list(earlier.iter().map(written), "and"),
                written(last)
            )
        }
        _ => format!("{opening}, and only {own} makes that true: {}.", names.equation(line, place)),
    }
}

/// One or two sentences on how a line can be filled. They may all have a `placed` value.
fn ways(fillings: &Fillings, placed: Option<&(usize, Value)>, names: &Names) -> String {
    let Fillings { line, narrowed, count, examples } = fillings;
    let mut opening =
        format!("{} is {}", capitalised(&names.line(*line)), names.equation(*line, &[]));
    if !narrowed.is_empty() {
        let each = narrowed
            .iter()
            .map(|(blank, left)| format!("{} is {}", names.blank(*blank), choice(left)));
        opening += &format!(", where {}", each.collect::<Vec<_>>().join(", and "));
    }
    let mut examples = examples.iter().map(|example| names.equation(*line, example));
    if examples.len() == *count {
        return format!(
            "{opening}. With the values that are left, it can only be {}.",
            list(examples, "or")
        );
    }
    let example = examples.next().unwrap_or_default();
    let agreement = placed
        .map(|(blank, own)| format!(", and all have {} in {}", value(own), names.blank(*blank)));
    format!(
        "{opening}. The values that are left fill it in {count} ways, such as {example}{}.",
        agreement.unwrap_or_default()
    )
}

fn combination(
    recipe: &[(usize, Exact)],
    factor: &Exact,
    total: &Exact,
    blank: &str,
    placed: &str,
    names: &Names,
) -> String {
    // Scaled so that the lines are taken whole numbers of times, and the blank comes out positive.
    let mut scale = Exact::from(if factor.is_negative() { -1 } else { 1 });
    for (_, times) in recipe {
        scale =
            scale.times(&times.times(&scale).to_fraction().map_or(1, |(_, below)| below).into());
    }
    let mut parts: Vec<(usize, Exact)> =
        recipe.iter().map(|(line, times)| (*line, times.times(&scale))).collect();
    parts.sort_by_key(|(_, times)| times.is_negative());
    let part = |(index, (line, times)): (usize, &(usize, Exact))| {
        let size = if times.is_negative() { Exact::ZERO.minus(times) } else { times.clone() };
        let multiple =
            if size == 1.into() { String::new() } else { format!("{} times ", number(&size)) };
        let verb = match (index, times.is_negative()) {
            (_, true) => "subtract",
            (0, false) => "take",
            (_, false) => "add",
        };
        format!("{verb} {multiple}{} ({})", names.line(*line), names.equation(*line, &[]))
    };
    let instructions = capitalised(&list(parts.iter().enumerate().map(part), "and"));
    let (factor, total) = (factor.times(&scale), number(&total.times(&scale)));
    if factor == 1.into() {
        return format!(
            "{instructions}. All other blanks cancel, which leaves {blank} = {placed}."
        );
    }
    format!(
        "{instructions}. All other blanks cancel, which leaves {} × {blank} = {total}. So {blank} is {placed}.",
        number(&factor)
    )
}

fn refutation(
    Refutation { assumed, consequences, end }: &Refutation,
    blank: &str,
    names: &Names,
) -> String {
    let shown = consequences
        .iter()
        .take(MAX_CONSEQUENCES)
        .map(|(own, it)| format!("{} = {}", names.blank(*own), value(it)));
    let chain = match consequences.len() {
        0 => String::new(),
        1..=MAX_CONSEQUENCES => format!("that would give {}, and then ", list(shown, "and")),
        _ => format!("that would give {} and so on, until ", shown.collect::<Vec<_>>().join(", ")),
    };
    let end = match end {
        DeadEnd::Line(line) => format!("{} could not be made true", names.line(*line)),
        DeadEnd::Homeless(own) => format!("{} would have no place", value(own)),
    };
    format!("if {blank} were {}, {chain}{end}", value(assumed))
}
