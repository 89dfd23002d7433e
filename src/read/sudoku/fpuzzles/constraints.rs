//! The keys of an f-puzzles link that hold rules.

use std::collections::BTreeSet;

use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, MAX_CELLS_IN_ALL, MAX_SIZE, Relation, UnitKind, UnitName};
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

    pub fn add_key(&mut self, key: &str, value: Node) -> Result<(), Cause> {
        let malformed = || Cause::Link(LinkFault::Malformed(Excerpt::new(key)));
        let whole = match key {
            "antiknight" => vec![Constraint::AntiKnight],
            "antiking" => vec![Constraint::AntiKing],
            "disjointgroups" => vec![Constraint::DisjointGroups],
            "minimum" | "maximum" => {
                extremes(value, key == "maximum", self.size).ok_or_else(malformed)?
            }
            _ => return self.add_entries(key, value, malformed),
        };
        whole.into_iter().try_for_each(|constraint| self.add(constraint))
    }

    fn add_entries(
        &mut self,
        key: &str,
        value: Node,
        malformed: impl Fn() -> Cause,
    ) -> Result<(), Cause> {
        let unsupported = || Cause::Link(LinkFault::Unsupported(Excerpt::new(key)));
        let read = entry_reader(key).ok_or_else(unsupported)?;
        let usual_value = match key {
            "difference" => Some(1),
            "ratio" => Some(2),
            _ => None,
        };
        for entry in value.list().ok_or_else(&malformed)? {
            self.spend(1)?;
            if usual_value.is_some()
                && clue(entry).is_none_or(|own| own.is_some() && own != usual_value)
            {
                return Err(unsupported());
            }
            for constraint in read(entry, self.size).ok_or_else(&malformed)? {
                self.add(constraint.ok_or_else(&malformed)?)?;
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
        if has_xv {
            self.add(Constraint::NoOther {
                of: vec![Relation::X, Relation::V],
                except: Vec::new(),
            })?;
        }
        let mut dots = Vec::from_iter(is_nonconsecutive.then_some(Relation::Consecutive));
        dots.extend(has_ratio.then_some(Relation::Double));
        // Here a dot of either colour lifts the rule for its two cells.
        let is_drawn = |relation: &Relation| self.all.iter().any(|it| it.rule() == relation.rule());
        let colours = [Relation::Consecutive, Relation::Double].into_iter();
        let except = colours.filter(|it| !dots.contains(it) && is_drawn(it)).collect();
        if dots.is_empty() { Ok(()) } else { self.add(Constraint::NoOther { of: dots, except }) }
    }

    pub fn add_diagonal(&mut self, is_rising: bool) -> Result<(), Cause> {
        let size = self.size;
        let cell =
            |row| Position::of(row * size + if is_rising { size - 1 - row } else { row }, size);
        self.add(Constraint::Cage { cells: (0..size).map(cell).collect(), sum: None })
    }
}

/// The constraints of one entry, each `None` if it is malformed. They are made one at a time, so that
/// the limit on their number is met before they fill memory.
type Made<'a> = Box<dyn Iterator<Item = Option<Constraint>> + 'a>;

/// Takes an entry and the size of the grid.
type EntryReader = for<'a> fn(Node<'a>, usize) -> Option<Made<'a>>;

fn entry_reader(key: &str) -> Option<EntryReader> {
    Some(match key {
        "killercage" | "extraregion" => {
            |it, _| one(Constraint::Cage { cells: cells(it.get("cells"))?, sum: sum(it)? })
        }
        "littlekillersum" => |it, size| {
            let cells = little_killer(it, size)?;
            any(sum(it)?.map(|sum| Constraint::Sum { cells, sum }))
        },
        "thermometer" => |it, _| lines(it, |cells| Some(Constraint::Thermometer(cells))),
        "renban" => |it, _| lines(it, |cells| Some(Constraint::Renban(cells))),
        "palindrome" => |it, _| lines(it, |cells| Some(Constraint::Palindrome(cells))),
        "betweenline" => |it, _| lines(it, |cells| Some(Constraint::Between(cells))),
        "regionsumline" => |it, _| lines(it, |cells| Some(Constraint::RegionSum(cells))),
        "whispers" => |it, _| {
            let difference = clue(it)?.map(u32::try_from).transpose().ok()?;
            lines(it, move |cells| Some(Constraint::Whisper { cells, difference }))
        },
        "arrow" => |it, _| {
            let mut circle = cells(it.get("cells"))?;
            circle.sort_unstable();
            circle.truncate(MAX_SIZE);
            lines(it, move |line| {
                Some(Constraint::Arrow { circle: circle.clone(), cells: line.get(1..)?.to_vec() })
            })
        },
        "difference" => |it, _| pair(Relation::Consecutive, it),
        "ratio" => |it, _| pair(Relation::Double, it),
        "xv" => |it, _| match it.get("value").text().as_deref() {
            Some("X" | "x") => pair(Relation::X, it),
            Some("V" | "v") => pair(Relation::V, it),
            _ => any(None).filter(|_| !it.get("value").is_set()),
        },
        "odd" => |it, _| one(Constraint::Odd(vec![cell(it.get("cell"))?])),
        "even" => |it, _| one(Constraint::Even(vec![cell(it.get("cell"))?])),
        "clone" => |it, _| {
            let (first, second) = (cells(it.get("cells"))?, cells(it.get("cloneCells"))?);
            (first.len() == second.len()).then_some(())?;
            let pairs = first.into_iter().zip(second);
            Some(Box::new(pairs.map(|(a, b)| Some(Constraint::Palindrome(vec![a, b])))))
        },
        "quadruple" => |it, _| {
            let values = it.get("values").items().take(MAX_CELLS + 1);
            let values = values.map(|value| u32::try_from(value.integer()?).ok());
            one(Constraint::Quadruple {
                cells: cells(it.get("cells"))?,
                values: values.collect::<Option<_>>()?,
            })
        },
        "sandwichsum" => |it, size| {
            let line = outside(&it.get("cell").text()?, size)?;
            any(clue(it)?.map(|sum| Constraint::Sandwich { line, sum }))
        },
        _ => return None,
    })
}

fn any<'a>(constraint: Option<Constraint>) -> Option<Made<'a>> {
    Some(Box::new(constraint.into_iter().map(Some)))
}

fn one<'a>(constraint: Constraint) -> Option<Made<'a>> {
    any(Some(constraint))
}

fn pair(relation: Relation, entry: Node<'_>) -> Option<Made<'_>> {
    one(Constraint::Pair(relation, cells(entry.get("cells"))?))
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

/// The row or column that a clue outside the grid is for.
fn outside(name: &str, size: usize) -> Option<UnitName> {
    let (row, col) = notation::row_and_column(name)?;
    let inside = |number: u32| (number as usize).checked_sub(1).filter(|&index| index < size);
    match (inside(row), inside(col)) {
        (Some(index), None) => Some(UnitName { kind: UnitKind::Row, index }),
        (None, Some(index)) => Some(UnitName { kind: UnitKind::Column, index }),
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
            pairs.push(Constraint::Pair(Relation::Greater, cells));
        }
    }
    Some(pairs)
}
