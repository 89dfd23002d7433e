//! The steps that follow from constraints, in the language of their variants.

use super::names::Names;
use crate::api::prose::list;
use crate::core::sudoku::{Candidate, Cell, Constraint, DigitSet, Literal, UnitName};

/// More sets than this are not listed, and nor are more forced cells than four times as many.
const MAX_LISTED: usize = 6;

fn cells_of(constraint: &Constraint, names: &Names) -> Vec<Cell> {
    constraint.cells.iter().map(|&position| names.cell_at(position)).collect()
}

/// The `blanks` of a cage add up to `rest`, as one of `sets`.
pub fn cage(
    index: usize,
    blanks: &[Cell],
    rest: i32,
    sets: &[DigitSet],
    names: &Names,
) -> Vec<String> {
    let constraint = &names.shape.constraints()[index];
    let (cells, open) = (cells_of(constraint, names), names.cells(blanks, "and"));
    let sum = constraint.number.unwrap_or(0);
    let cage = if cells.len() == blanks.len() {
        format!("the cage of {sum} in {open}")
    } else {
        format!("the cage of {sum} at {} still lacks {rest}, so {open}", names.cell(cells[0]))
    };
    let set = |set: &DigitSet| {
        set.iter().map(|it| names.digit(it).to_string()).collect::<Vec<_>>().join("+")
    };
    match (blanks.len(), sets) {
        (1, _) if cells.len() == 1 => vec![format!("{cage} has just that cell")],
        (1, _) => vec![format!("{cage}, its last blank, must supply that")],
        (_, [only]) => {
            vec![format!("{cage} can only hold {}", names.digits(*only, "and")), arranging()]
        }
        _ if (2..=MAX_LISTED).contains(&sets.len()) => {
            vec![format!("{cage} can only hold {}", list(sets.iter().map(set), "or")), arranging()]
        }
        _ => vec![format!("{cage} must add up to {rest} with no value twice"), arranging()],
    }
}

fn arranging() -> String {
    "only some arrangements fit the candidates, and a value that all of them need is in no cell that sees all its places".to_owned()
}

/// The sum of `units` implies that `terms` add up to `rest`.
pub fn unit_sum(
    units: &[UnitName],
    terms: &[(Cell, i32)],
    rest: i32,
    names: &Names,
) -> Vec<String> {
    let size = names.shape.size();
    let (total, verb) =
        (units.len() * size * (size + 1) / 2, if units.len() == 1 { "adds" } else { "add" });
    let side = |sign| {
        terms
            .iter()
            .filter(|term| term.1 == sign)
            .map(|term| names.cell(term.0))
            .collect::<Vec<_>>()
    };
    let equation = match (side(1), side(-1)) {
        (added, taken) if added.is_empty() => format!("{} = {}", taken.join(" + "), -rest),
        (added, taken) => {
            format!("{} = {rest}", [vec![added.join(" + ")], taken].concat().join(" − "))
        }
    };
    let units = list(units.iter().map(|&unit| names.unit(unit)), "and");
    vec![
        format!("{units} {verb} up to {total}"),
        format!("taking away the known sums and the filled cells leaves {equation}"),
    ]
}

/// What the constraint says of `cells`, which are some or all of its own.
pub fn constraint(index: usize, cells: &[Cell], names: &Names) -> String {
    format!(
        "the {} rule binds {}",
        names.shape.constraints()[index].name(),
        names.cells(cells, "and")
    )
}

/// The first of `forced` leads to the others, and then `failed` cannot be filled.
pub fn refutation(forced: &[Candidate], failed: &[Cell], names: &Names) -> Vec<String> {
    let mut steps: Vec<_> = forced[1..].iter().map(|&it| names.short(Literal::on(it))).collect();
    if steps.len() > 4 * MAX_LISTED {
        steps.splice(4 * MAX_LISTED.., ["and so on".to_owned()]);
    }
    let leading = if steps.is_empty() {
        String::new()
    } else {
        format!(", and the rules force {}", steps.join(" → "))
    };
    vec![
        format!("suppose that {}{leading}", names.claim(Literal::on(forced[0]))),
        format!("what that rules out leaves no way to fill {}", names.cells(failed, "and")),
    ]
}
