//! The keys of an f-puzzles link that hold rules.

use std::collections::BTreeSet;

use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::markers::{GREATER, NO_OTHER};
use crate::core::sudoku::kinds::sight::REGION;
use crate::core::sudoku::{
    Absent, Constraint, Field, Form, Kind, LinkKey, MAX_CELLS_IN_ALL, MAX_SIZE, Only, UnitKind,
    UnitName, kinds,
};
use crate::read::fault::{Cause, Excerpt, LinkFault};
use crate::read::json::Node;
use crate::read::sudoku::notation;

/// The most entries in one list of cells.
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The work of reading one entry of a key, or one cell of it.
const WORK_PER_ENTRY: usize = 30;

/// The constraints of one link, which are held to the limits as they are read.
pub struct Constraints<'a> {
    pub all: Vec<Constraint>,
    size: usize,
    extent: usize,
    budget: &'a Budget,
}

impl<'a> Constraints<'a> {
    pub fn new(size: usize, budget: &'a Budget) -> Self {
        Self { all: Vec::new(), size, extent: 0, budget }
    }

    fn spend(&self, entries: usize) -> Result<(), Cause> {
        self.budget
            .spend_essential(WORK_PER_ENTRY * entries)
            .continue_value()
            .ok_or(Cause::Interrupted)
    }

    fn add(&mut self, constraint: Constraint) -> Result<(), Cause> {
        let extent = constraint.extent(self.size).max(1);
        self.extent += extent;
        if self.extent > MAX_CELLS_IN_ALL {
            return Err(Cause::Link(LinkFault::TooManyCells));
        }
        self.all.push(constraint);
        self.spend(extent)
    }

    pub fn add_key(&mut self, name: &str, value: Node) -> Result<(), Cause> {
        let malformed = || Cause::Link(LinkFault::Malformed(Excerpt::new(name)));
        if ["minimum", "maximum"].contains(&name) {
            let pairs = extremes(value, name == "maximum", self.size).ok_or_else(malformed)?;
            return pairs.into_iter().try_for_each(|pair| self.add(pair));
        }
        let own = |&kind: &&'static Kind| {
            kind.keys
                .fpuzzles
                .iter()
                .filter(move |key| key.name == name)
                .map(move |key| (kind, key))
        };
        let keys = Vec::from_iter(kinds::ALL.iter().flat_map(own));
        match keys[..] {
            [] => return Err(Cause::Link(LinkFault::Unsupported(Excerpt::new(name)))),
            [(kind, LinkKey { form: Form::Switch, .. })] => return self.add(kind.on(Vec::new())),
            _ => {}
        }
        for entry in value.list().ok_or_else(malformed)? {
            self.spend(1)?;
            let value = entry.get("value");
            let text = value
                .integer()
                .map(|it| it.to_string().into())
                .or(value.text())
                .unwrap_or_default();
            let fits = |(_, key): &&(&Kind, &LinkKey)| !matches!(key.only, Only::Valued(values) if !values.contains(&&*text));
            match keys.iter().find(fits) {
                Some(&(kind, key)) => {
                    for constraint in
                        read_entry(kind, key, entry, self.size).ok_or_else(malformed)?
                    {
                        self.add(constraint.ok_or_else(malformed)?)?;
                    }
                }
                None if value.is_set() => return Err(malformed()),
                None => {}
            }
        }
        Ok(())
    }

    /// The rules that say where markers are not.
    pub fn add_negatives(&mut self, names: Node, is_nonconsecutive: bool) -> Result<(), Cause> {
        let malformed = || Cause::Link(LinkFault::Malformed(Excerpt::new("negative")));
        let (mut has_ratio, mut has_xv) = (false, false);
        if names.is_set() && names.list().is_none() {
            return Err(malformed());
        }
        for name in names.items() {
            match &*name.text().ok_or_else(malformed)? {
                "ratio" => has_ratio = true,
                "xv" => has_xv = true,
                "foglight" => {}
                other => {
                    let key = Excerpt::new(&format!("negative: {other}"));
                    return Err(Cause::Link(LinkFault::Unsupported(key)));
                }
            }
        }
        let no_other = |of, except| Constraint { markers: [of, except], ..NO_OTHER.on(Vec::new()) };
        if has_xv {
            self.add(no_other(vec!["x", "v"], Vec::new()))?;
        }
        let is_drawn = |name: &str| self.all.iter().any(|it| it.name() == name);
        if has_ratio && is_drawn("ratio") {
            return Err(Cause::Link(LinkFault::Unsupported(Excerpt::new(
                "negative: ratio, beside a ratio other than 2",
            ))));
        }
        let mut dots = Vec::from_iter(is_nonconsecutive.then_some("consecutive"));
        dots.extend(has_ratio.then_some("double"));
        // Here a dot of either colour lifts the rule for its two cells.
        let colours = [("consecutive", "difference"), ("double", "ratio")].into_iter();
        let except = colours
            .filter(|(usual, other)| !dots.contains(usual) && is_drawn(usual) || is_drawn(other));
        let except = except.map(|(usual, _)| usual).collect();
        if dots.is_empty() { Ok(()) } else { self.add(no_other(dots, except)) }
    }

    pub fn add_diagonal(&mut self, is_rising: bool) -> Result<(), Cause> {
        let size = self.size;
        let cell =
            |row| Position::of(row * size + if is_rising { size - 1 - row } else { row }, size);
        self.add(REGION.on((0..size).map(cell).collect()))
    }
}

/// The constraints of one entry, each `None` if it is malformed. They are made one at a time, so that
/// the limit on their number is met before they fill memory.
type Made<'a> = Box<dyn Iterator<Item = Option<Constraint>> + 'a>;

fn read_entry<'a>(
    kind: &'static Kind,
    key: &LinkKey,
    entry: Node<'a>,
    size: usize,
) -> Option<Made<'a>> {
    let absent = kind.fields.iter().find_map(|field| {
        if let Field::Number { absent, .. } = field { Some(absent) } else { None }
    });
    let number = match (absent, key.form) {
        (None, _) => None,
        (Some(_), Form::Cells | Form::Diagonal) => sum(entry)?,
        (Some(_), _) => clue(entry)?,
    };
    // A clue that was left blank says nothing.
    if number.is_none() && matches!(absent, Some(Absent::Refused)) {
        return Some(Box::new(std::iter::empty()));
    }
    let word = if let Only::Word(word) = key.only { word } else { "" };
    let mut made =
        Constraint { number, word, flag: key.only == Only::Flagged, ..kind.on(Vec::new()) };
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
            made.other_cells.sort_unstable();
            made.other_cells.truncate(MAX_SIZE);
            return lines(entry, move |line| {
                Some(Constraint { cells: line.get(1..)?.to_vec(), ..made.clone() })
            });
        }
        Form::Outside => {
            let (line, is_at_far_end) = outside(&entry.get("cell").text()?, size)?;
            let has_side = kind.fields.iter().any(|field| matches!(field, Field::Flag(_)));
            (made.line, made.flag) = (Some(line), is_at_far_end && has_side);
        }
        Form::Corner => {
            let values = entry.get("values").items().take(MAX_CELLS + 1);
            made.values =
                values.map(|value| u32::try_from(value.integer()?).ok()).collect::<Option<_>>()?;
            made.cells = cells(entry.get("cells"))?;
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

fn cell(name: Node) -> Option<Position> {
    notation::cell(&name.text()?)
}

fn cells(names: Node) -> Option<Vec<Position>> {
    let cells: Vec<_> = names.list()?.take(MAX_CELLS + 1).map(cell).collect::<Option<_>>()?;
    (cells.len() <= MAX_CELLS).then_some(cells)
}

/// `Some(None)` is a clue that was left blank.
fn clue(entry: Node) -> Option<Option<i64>> {
    let value = entry.get("value");
    if value.is_set() { value.integer().map(Some) } else { Some(None) }
}

/// No cells add up to 0, so setters write that for no sum.
fn sum(entry: Node) -> Option<Option<i64>> {
    clue(entry).map(|sum| sum.filter(|&sum| sum != 0))
}

/// Its `cells`, or else the diagonal that it points along from its place outside the grid.
fn little_killer(entry: Node, size: usize) -> Option<Vec<Position>> {
    if entry.get("cells").is_set() {
        return cells(entry.get("cells"));
    }
    let (down, across) = match &*entry.get("direction").text()? {
        "UL" => (-1, -1),
        "UR" => (-1, 1),
        "DL" => (1, -1),
        "DR" => (1, 1),
        _ => return None,
    };
    let (row, col) = notation::row_and_column(&entry.get("cell").text()?)?;
    let inside = |start: u32, by: i32| {
        start.checked_add_signed(by)?.checked_sub(1).filter(|&index| (index as usize) < size)
    };
    let at = |steps| {
        Some(Position { row: inside(row, down * steps)?, col: inside(col, across * steps)? })
    };
    Some((1..).map_while(at).collect())
}

/// The row or column that a clue outside the grid is for, and whether it stands right of it or below.
fn outside(name: &str, size: usize) -> Option<(UnitName, bool)> {
    let (row, col) = notation::row_and_column(name)?;
    let inside = |number: u32| (number as usize).checked_sub(1).filter(|&index| index < size);
    match (inside(row), inside(col)) {
        (Some(index), None) => Some((UnitName { kind: UnitKind::Row, index }, col > 0)),
        (None, Some(index)) => Some((UnitName { kind: UnitKind::Column, index }, row > 0)),
        _ => None,
    }
}

/// Each marked cell is greater, or less, than every unmarked one beside it.
fn extremes(marks: Node, is_greater: bool, size: usize) -> Option<Vec<Constraint>> {
    let is_on_grid = |at: &Position| (at.row.max(at.col) as usize) < size;
    let mut marked = BTreeSet::new();
    for mark in marks.list()? {
        marked.insert(cell(mark.get("cell")).filter(is_on_grid)?);
    }
    let mut pairs = Vec::new();
    for &own @ Position { row, col } in &marked {
        let beside = [
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
            (row + 1, col),
        ];
        let beside = beside.into_iter().map(|(row, col)| Position { row, col });
        for other in beside.filter(|other| is_on_grid(other) && !marked.contains(other)) {
            let cells = if is_greater { vec![own, other] } else { vec![other, own] };
            pairs.push(GREATER.on(cells));
        }
    }
    Some(pairs)
}
