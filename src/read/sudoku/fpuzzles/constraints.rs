//! The keys of an f-puzzles link that hold rules.

use crate::core::base::order::Order;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Form, MAX_SIZE};
use crate::read::fault::Cause;
use crate::read::json::Node;
use crate::read::sudoku::link_rules::{
    Key, LinkRules, MAX_CELLS, malformed, outside, ray, unsupported,
};
use crate::read::sudoku::notation;

pub fn add_key(rules: &mut LinkRules, name: &str, value: Node) -> Result<(), Cause> {
    let (size, malformed) = (rules.size, || malformed(name));
    if ["minimum", "maximum"].contains(&name) {
        let on_grid =
            |mark: Node| cell(mark.get("cell")).filter(|at| (at.row.max(at.col) as usize) < size);
        let marked =
            value.list().and_then(|marks| marks.map(on_grid).collect()).ok_or_else(malformed)?;
        return rules.add_extremes(&marked, name == "maximum");
    }
    let keys = Key::all(name, |keys| keys.fpuzzles);
    match keys[..] {
        [] => return Err(unsupported(name)),
        [Key { kind, form: Form::Switch, .. }] => return rules.add(kind.on(Vec::new())),
        _ => {}
    }
    for entry in value.list().ok_or_else(malformed)? {
        rules.spend(1)?;
        let value = entry.get("value");
        let text =
            value.integer().map(|it| it.to_string().into()).or(value.text()).unwrap_or_default();
        match Key::for_value(&keys, &text) {
            Some(key) => {
                for constraint in read_entry(key, entry, size).ok_or_else(malformed)? {
                    rules.add(constraint.ok_or_else(malformed)?)?;
                }
            }
            None if value.is_set() => return Err(malformed()),
            None => {}
        }
    }
    Ok(())
}

/// The rules that say where markers are not.
pub fn add_negatives(
    rules: &mut LinkRules,
    names: Node,
    is_nonconsecutive: bool,
) -> Result<(), Cause> {
    let (mut has_ratio, mut has_xv) = (false, false);
    if names.is_set() && names.list().is_none() {
        return Err(malformed("negative"));
    }
    for name in names.items() {
        match &*name.text().ok_or_else(|| malformed("negative"))? {
            "ratio" => has_ratio = true,
            "xv" => has_xv = true,
            "foglight" => {}
            other => return Err(unsupported(&format!("negative: {other}"))),
        }
    }
    rules.add_no_other(if has_xv { vec!["x", "v"] } else { Vec::new() }, &[])?;
    // It bars each ratio that a dot has, or else 2. Here a dot of either colour lifts the rule for its two cells.
    let bars_double = has_ratio && (rules.has("double") || !rules.has("ratio"));
    let barred = [
        ("consecutive", is_nonconsecutive),
        ("double", bars_double),
        ("ratio", has_ratio && rules.has("ratio")),
    ];
    let barred = barred.into_iter().filter_map(|(kind, is_barred)| is_barred.then_some(kind));
    rules.add_no_other(barred.collect(), &["consecutive", "double", "difference", "ratio"])
}

/// The constraints of one entry, each `None` if it is malformed. They are made one at a time, so that
/// the limit on their number is met before they fill memory.
type Made<'a> = Box<dyn Iterator<Item = Option<Constraint>> + 'a>;

fn read_entry(key: Key, entry: Node<'_>, size: usize) -> Option<Made<'_>> {
    let value =
        Some(entry.get("value")).filter(|value| value.is_set() && key.absent_number().is_some());
    let number = value.map_or(Some(None), |value| value.integer().map(Some))?;
    let Some(mut made) = key.start(number.filter(|&sum| sum != 0 || key.form != Form::Diagonal))
    else {
        return Some(Box::new(std::iter::empty()));
    };
    match key.form {
        Form::Switch => {}
        Form::Cells | Form::Edge => made.cells = cells(entry.get("cells"))?,
        Form::Cell => made.cells = vec![cell(entry.get("cell"))?],
        Form::Diagonal => made.cells = little_killer(entry, size)?,
        Form::Lines => {
            return lines(entry, move |cells| Some(Constraint { cells, ..made.clone() }));
        }
        Form::Arrow | Form::Pill => {
            made.other_cells = cells(entry.get("cells"))?;
            made.other_cells.order();
            made.other_cells.truncate(MAX_SIZE);
            return lines(entry, move |line| {
                Some(Constraint { cells: line.get(1..)?.to_vec(), ..made.clone() })
            });
        }
        Form::Outside => {
            made = outside(made, notation::row_and_column(&entry.get("cell").text()?)?, size)?
        }
        Form::Corner => {
            (made.cells, made.values) = (cells(entry.get("cells"))?, values(entry.get("values"))?)
        }
        Form::Clone => {
            (made.cells, made.other_cells) =
                (cells(entry.get("cells"))?, cells(entry.get("cloneCells"))?)
        }
    }
    Some(Box::new(std::iter::once(Some(made))))
}

fn lines<'a>(
    entry: Node<'a>,
    make: impl Fn(Vec<Position>) -> Option<Constraint> + 'a,
) -> Option<Made<'a>> {
    Some(Box::new(entry.get("lines").list()?.map(move |line| make(cells(line)?))))
}

pub fn values(list: Node) -> Option<Vec<u32>> {
    list.items().take(MAX_CELLS + 1).map(|value| u32::try_from(value.integer()?).ok()).collect()
}

fn cell(name: Node) -> Option<Position> {
    notation::cell(&name.text()?)
}

fn cells(names: Node) -> Option<Vec<Position>> {
    let cells: Vec<_> = names.list()?.take(MAX_CELLS + 1).map(cell).collect::<Option<_>>()?;
    (cells.len() <= MAX_CELLS).then_some(cells)
}

/// Its `cells`, or else the diagonal that it points along from its place outside the grid.
fn little_killer(entry: Node, size: usize) -> Option<Vec<Position>> {
    if entry.get("cells").is_set() {
        return cells(entry.get("cells"));
    }
    let step = match &*entry.get("direction").text()? {
        "UL" => (-1, -1),
        "UR" => (-1, 1),
        "DL" => (1, -1),
        "DR" => (1, 1),
        _ => return None,
    };
    Some(ray(notation::row_and_column(&entry.get("cell").text()?)?, step, size))
}
