//! The steps that follow from constraints, in the language of their variants.

use super::names::Names;
use crate::api::prose::list;
use crate::core::sudoku::{Candidate, Cell, Constraint, DigitSet, Literal, Relation, UnitName};

/// More sets than this are not listed, and nor are more forced cells than four times as many.
const MAX_LISTED: usize = 6;

fn cells_of(constraint: &Constraint, names: &Names) -> Vec<Cell> {
    constraint.cells().unwrap_or_default().iter().map(|&position| names.cell_at(position)).collect()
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
    let sum = if let Constraint::Cage { sum: Some(sum), .. } = constraint { *sum } else { 0 };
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
    let constraint = &names.shape.constraints()[index];
    let (own, named) = (cells_of(constraint, names), names.cells(cells, "and"));
    let (all, start) =
        (names.cells(&own, "and"), own.first().map(|&cell| names.cell(cell)).unwrap_or_default());
    match constraint {
        Constraint::Cage { .. } => format!("the cage in {all} repeats no value"),
        Constraint::Sum { sum, .. } => format!("{all} add up to {sum}"),
        Constraint::Thermometer(_) => {
            format!("values rise along the thermometer from {start}, through {named}")
        }
        Constraint::Arrow { circle, .. } => {
            let circle: Vec<_> = circle.iter().map(|&position| names.cell_at(position)).collect();
            format!(
                "the arrow over {all} adds up to the number in its circle, {}",
                names.cells(&circle, "and")
            )
        }
        Constraint::Pair(relation, _) => {
            format!("the marker between {all} says that {}", meaning(*relation))
        }
        Constraint::Even(_) => format!("{named} is marked as even"),
        Constraint::Odd(_) => format!("{named} is marked as odd"),
        Constraint::Renban(_) => {
            format!("the renban line over {all} holds a run of consecutive values")
        }
        Constraint::Whisper { difference, .. } => {
            let least = difference.unwrap_or(Constraint::usual_difference(names.shape.size()));
            format!("{named} are neighbours on a whisper line, and differ by {least} or more")
        }
        Constraint::Palindrome(_) => {
            format!("{named} mirror each other on a palindrome, and are equal")
        }
        Constraint::Between(_) => {
            format!("the line over {all} has its inner values between those of its ends")
        }
        Constraint::RegionSum(_) => {
            format!("the line from {start} has the same sum in each box, here over {named}")
        }
        Constraint::Quadruple { values, .. } => {
            format!("{all} hold {}", list(values.iter().map(u32::to_string), "and"))
        }
        Constraint::Sandwich { line, sum } => {
            format!(
                "in {}, the values between the lowest and the highest add up to {sum}",
                names.unit(*line)
            )
        }
        Constraint::NoOther { of, .. } => {
            format!(
                "{named} have no marker, so it is not true that {}",
                list(of.iter().map(|&it| meaning(it).to_owned()), "or that")
            )
        }
        Constraint::AntiKnight | Constraint::AntiKing | Constraint::DisjointGroups => {
            format!("{named} must differ")
        }
    }
}

fn meaning(relation: Relation) -> &'static str {
    match relation {
        Relation::Consecutive => "they differ by 1",
        Relation::Double => "one is twice the other",
        Relation::X => "they add up to 10",
        Relation::V => "they add up to 5",
        Relation::Greater => "the first is greater",
    }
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
