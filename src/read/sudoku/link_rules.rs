//! The constraints of one link, in any format. They are held to the limits as they are read.

use std::collections::BTreeSet;

use super::with_rules::CarriedRules;
use crate::core::base::budget::Budget;
use crate::core::base::order::distinct;
use crate::core::base::position::Position;
use crate::core::sudoku::kinds::markers::{GREATER, NO_OTHER};
use crate::core::sudoku::kinds::sight::REGION;
use crate::core::sudoku::{
    Absent, Boxes, Constraint, Field, Form, Kind, LinkKey, LinkKeys, MAX_CELLS_IN_ALL, MAX_SIZE,
    Only, Regions, UnitKind, UnitName, kinds,
};
use crate::read::fault::{Cause, Excerpt, LinkFault};

/// The most entries in one list of cells.
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The work of reading one entry of a key, or one cell of it.
const WORK_PER_ENTRY: usize = 30;

pub fn malformed(name: &str) -> Cause {
    Cause::Link(LinkFault::Malformed(Excerpt::new(name)))
}

pub fn unsupported(name: &str) -> Cause {
    Cause::Link(LinkFault::Unsupported(Excerpt::new(name)))
}

/// A key of one format, with its type of constraint.
#[derive(Clone, Copy)]
pub struct Key {
    pub kind: &'static Kind,
    pub form: Form,
    only: Only,
}

impl Key {
    /// Those of this `name` in one `format`. Several types may share one.
    pub fn all(name: &str, format: fn(&LinkKeys) -> &'static [LinkKey]) -> Vec<Self> {
        let own = |&kind: &&'static Kind| {
            format(&kind.keys).iter().filter(|key| key.name == name).map(move |key| Self {
                kind,
                form: key.form,
                only: key.only,
            })
        };
        kinds::ALL.iter().flat_map(own).collect()
    }

    /// Of keys with one name, the one for an entry with this value.
    pub fn for_value(keys: &[Self], value: &str) -> Option<Self> {
        keys.iter()
            .copied()
            .find(|key| !matches!(key.only, Only::Valued(values) if !values.contains(&value)))
    }

    /// `None` if its type has no number.
    pub fn absent_number(self) -> Option<Absent> {
        self.kind.fields.iter().find_map(|field| {
            if let Field::Number { absent, .. } = field { Some(*absent) } else { None }
        })
    }

    /// A constraint with no cells yet. `None` for a clue that was left blank, which says nothing.
    pub fn start(self, number: Option<i64>) -> Option<Constraint> {
        let number = match self.absent_number() {
            None => None,
            Some(Absent::Refused) => Some(number?),
            // No cells add up to 0, so setters write that for no sum.
            Some(Absent::NoClue) => number.filter(|&sum| sum != 0),
            Some(Absent::Default(_)) => number,
        };
        let word = if let Only::Word(word) = self.only { word } else { "" };
        Some(Constraint {
            number,
            word,
            flag: self.only == Only::Flagged,
            ..self.kind.on(Vec::new())
        })
    }
}

/// Makes `clue` one for the row or column beside a place outside the grid, which counts from 1.
pub fn outside(mut clue: Constraint, (row, col): (u32, u32), size: usize) -> Option<Constraint> {
    let inside = |number: u32| (number as usize).checked_sub(1).filter(|&index| index < size);
    let (line, is_at_far_end) = match (inside(row), inside(col)) {
        (Some(index), None) => (UnitName { kind: UnitKind::Row, index }, col > 0),
        (None, Some(index)) => (UnitName { kind: UnitKind::Column, index }, row > 0),
        _ => return None,
    };
    let has_side = clue.kind.fields.iter().any(|field| matches!(field, Field::Flag(_)));
    (clue.line, clue.flag) = (Some(line), is_at_far_end && has_side);
    Some(clue)
}

/// The cells that one reaches from a place, which counts from 1, in steps of so many rows and columns.
pub fn ray((row, col): (u32, u32), (down, across): (i32, i32), size: usize) -> Vec<Position> {
    let inside = |start: u32, by: i32| {
        start.checked_add_signed(by)?.checked_sub(1).filter(|&index| (index as usize) < size)
    };
    (1..)
        .map_while(|steps| {
            Some(Position { row: inside(row, down * steps)?, col: inside(col, across * steps)? })
        })
        .collect()
}

/// The box of each cell, if the boxes are so many rows high.
pub fn usual_regions(size: usize, height: usize) -> Vec<u8> {
    (0..size * size)
        .map(|cell| (cell / size / height * height + cell % size / (size / height)) as u8)
        .collect()
}

/// At a prime size, the boxes are the rows.
pub fn usual_height(size: usize) -> usize {
    Boxes::Usual.height(size).ok().flatten().unwrap_or(1)
}

/// `None` unless each of the numbers from 0 has as many cells as a row.
pub fn boxes_of(regions: Vec<u8>) -> Option<Boxes> {
    let size = regions.len().isqrt();
    if regions == usual_regions(size, usual_height(size)) {
        return Some(Boxes::Height(usual_height(size)));
    }
    Regions::new(regions).ok().map(Boxes::Jigsaw)
}

pub struct LinkRules<'a> {
    all: Vec<Constraint>,
    pub size: usize,
    /// Whether the falling and the rising diagonal hold each value once.
    pub diagonals: [bool; 2],
    extent: usize,
    budget: &'a Budget,
}

impl<'a> LinkRules<'a> {
    pub fn new(size: usize, budget: &'a Budget) -> Self {
        Self { all: Vec::new(), size, diagonals: [false; 2], extent: 0, budget }
    }

    pub fn spend(&self, entries: usize) -> Result<(), Cause> {
        self.budget
            .spend_essential(WORK_PER_ENTRY * entries)
            .continue_value()
            .ok_or(Cause::Interrupted)
    }

    pub fn add(&mut self, constraint: Constraint) -> Result<(), Cause> {
        let extent = constraint.extent(self.size).max(1);
        self.extent += extent;
        if self.extent > MAX_CELLS_IN_ALL {
            return Err(Cause::Link(LinkFault::TooManyCells));
        }
        self.all.push(constraint);
        self.spend(extent)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.all.iter().any(|it| it.name() == kind)
    }

    /// Of `except`, only the types that have been drawn are kept.
    pub fn add_no_other(
        &mut self,
        of: Vec<&'static str>,
        except: &[&'static str],
    ) -> Result<(), Cause> {
        if of.is_empty() {
            return Ok(());
        }
        let except =
            except.iter().copied().filter(|kind| !of.contains(kind) && self.has(kind)).collect();
        self.add(Constraint { markers: [of, except], ..NO_OTHER.on(Vec::new()) })
    }

    /// Each marked cell is greater, or less, than every unmarked one beside it.
    pub fn add_extremes(
        &mut self,
        marked: &BTreeSet<Position>,
        is_greater: bool,
    ) -> Result<(), Cause> {
        for &own @ Position { row, col } in marked {
            for (row, col) in [
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
                (row, col.saturating_add(1)),
                (row.saturating_add(1), col),
            ] {
                let other = Position { row, col };
                if (row.max(col) as usize) < self.size && !marked.contains(&other) {
                    self.add(GREATER.on(if is_greater {
                        vec![own, other]
                    } else {
                        vec![other, own]
                    }))?;
                }
            }
        }
        Ok(())
    }

    /// For regions that cannot be boxes. `of_cells` has each cell's, in reading order.
    pub fn add_regions(&mut self, of_cells: &[Option<u8>]) -> Result<(), Cause> {
        for region in distinct(of_cells.iter().flatten().copied()) {
            let cells = (0..of_cells.len()).filter(|&cell| of_cells[cell] == Some(region));
            self.add(REGION.on(cells.map(|cell| Position::of(cell, self.size)).collect()))?;
        }
        Ok(())
    }

    /// One diagonal alone is an extra region.
    pub fn finish(mut self, boxes: Boxes) -> Result<CarriedRules, Cause> {
        let (size, [falling, rising]) = (self.size, self.diagonals);
        if falling != rising {
            let cell =
                |row| Position::of(row * size + if rising { size - 1 - row } else { row }, size);
            self.add(REGION.on((0..size).map(cell).collect()))?;
        }
        let (diagonals, has_one_diagonal) = (falling && rising, falling != rising);
        Ok(CarriedRules {
            size,
            boxes: Some(boxes),
            diagonals,
            has_one_diagonal,
            constraints: self.all,
            ..CarriedRules::default()
        })
    }
}
