//! A SudokuMaker puzzle as a whole: its version, size, cells, regions and unread parts.

use super::constraints::{add_constraint, add_negatives};
use crate::core::base::budget::Budget;
use crate::core::sudoku::{Boxes, Grid, MAX_SIZE, MIN_SIZE};
use crate::read::fault::{Cause, Excerpt, LinkFault};
use crate::read::json::Node;
use crate::read::sudoku::link_rules::{LinkRules, boxes_of, malformed, unsupported};
use crate::read::sudoku::with_rules::{Carried, CarriedRules, Sudoku};

const VERSIONS: [&str; 6] = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0"];

const GIVENS: i64 = 0;
const REGIONS: i64 = 1;
const ROWS_AND_COLUMNS: i64 = 2003;
const DRAWINGS: [(i64, &str); 3] = [(2000, "line"), (2001, "cage"), (2002, "symbol")];
const FOG: [i64; 2] = [4000, 4001];

pub fn read(link: Node, budget: &Budget) -> Result<Sudoku, Cause> {
    let version = link.get("formatVersion").text().ok_or(malformed("formatVersion"))?;
    if !VERSIONS.contains(&&*version) {
        return Err(Cause::Link(LinkFault::UnknownVersion(Excerpt::new(&version))));
    }
    let puzzle = link.member("puzzle").or(link.member("sudoku")).ok_or(malformed("puzzle"))?;
    let (size, is_custom) = size(puzzle)?;
    let (mut rules, mut boxes, mut pictures) = (LinkRules::new(size, budget), None, Vec::new());
    let (mut has_givens, mut has_lines, mut with_negatives) = (false, !is_custom, Vec::new());
    for constraint in puzzle.get("constraints").list().ok_or(malformed("constraints"))? {
        rules.spend(2)?;
        let number = constraint.get("type").integer().ok_or(malformed("constraints"))?;
        match (number, DRAWINGS.iter().find(|it| it.0 == number)) {
            _ if constraint.get("disabled").is_set() || FOG.contains(&number) => {}
            (_, Some((_, name))) => pictures.extend((!pictures.contains(name)).then_some(*name)),
            (GIVENS, _) => has_givens = true,
            (ROWS_AND_COLUMNS, _) if constraint.get("areas").is_set() => {
                return Err(unsupported("rows and columns in areas"));
            }
            (ROWS_AND_COLUMNS, _) => has_lines = true,
            (REGIONS, _) => {
                let regions =
                    regions(constraint.get("regions"), size).ok_or(malformed("regions"))?;
                match regions
                    .iter()
                    .copied()
                    .collect::<Option<_>>()
                    .and_then(boxes_of)
                    .filter(|_| boxes.is_none())
                {
                    Some(own) => boxes = Some(own),
                    None => rules.add_regions(&regions)?,
                }
            }
            (15 | 200..=202, _) if with_negatives.len() < 100 => {
                with_negatives.push((number, constraint));
                add_constraint(&mut rules, number, constraint, false)?;
            }
            (15 | 200..=202, _) => return Err(malformed("constraints")),
            _ => add_constraint(&mut rules, number, constraint, version == VERSIONS[0])?,
        }
    }
    if !has_lines {
        return Err(unsupported("a grid whose rows and columns may repeat a value"));
    }
    add_negatives(&mut rules, &with_negatives)?;

    let cells = Vec::from_iter(puzzle.get("cells").items().take(size * size + 1));
    let values = |counts: &dyn Fn(Node) -> bool| {
        let value = |cell: Option<&Node>| match cell
            .filter(|&&cell| counts(cell))
            .map(|cell| cell.get("value"))
            .filter(|it| it.is_set())
        {
            Some(value) => u8::try_from(value.integer()?).ok(),
            None => Some(0),
        };
        let values = (0..size * size).map(|at| value(cells.get(at))).collect::<Option<_>>();
        values.and_then(Grid::new).filter(|_| cells.len() <= size * size).ok_or(malformed("cells"))
    };
    let grid = values(&|cell| has_givens && cell.get("given").is_set())?;
    // Values in every cell are the setter's stored solution, and no player's progress.
    let progress =
        Some(values(&|_| true)?).filter(|progress| *progress != grid && progress.blanks() > 0);
    pictures.extend(
        cells
            .iter()
            .any(|cell| cell.get("colors").integer().is_some_and(|it| it != 0))
            .then_some("colours"),
    );
    let text = puzzle.get("comment").text().unwrap_or_default();
    let rules = CarriedRules { pictures, ..rules.finish(boxes.unwrap_or(Boxes::Height(1)))? };
    let rules = rules.with_text(&text, budget).ok_or(Cause::Interrupted)?;
    Ok(Sudoku { grid, carried: Some(Box::new(Carried { rules, progress })) })
}

/// And whether the puzzle is a custom one, whose rows and columns are units only if a constraint says so.
fn size(puzzle: Node) -> Result<(usize, bool), Cause> {
    let number = |name, default| {
        puzzle.member(name).map_or(Some(default), Node::integer).ok_or(malformed(name))
    };
    let (size, is_custom) = match puzzle.get("type").text().as_deref() {
        None | Some("sudoku") => (number("size", 9)?, false),
        Some("custom") => {
            let size = number("width", 9)?;
            if [number("height", 9)?, number("minDigit", 1)?, number("maxDigit", 9)?]
                != [size, 1, size]
            {
                return Err(unsupported("a grid that is no square of the digits from 1"));
            }
            (size, true)
        }
        Some(other) => return Err(unsupported(other)),
    };
    let size = usize::try_from(size).ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    Ok((size.ok_or(malformed("size"))?, is_custom))
}

/// A cell in no region has -1.
fn regions(list: Node, size: usize) -> Option<Vec<Option<u8>>> {
    let region = |number: Node| {
        number
            .integer()
            .and_then(|it| if it == -1 { Some(None) } else { u8::try_from(it).ok().map(Some) })
    };
    list.list()?
        .take(size * size + 1)
        .map(region)
        .collect::<Option<Vec<_>>>()
        .filter(|all| all.len() == size * size)
}
