//! The JSON of an f-puzzles link, as it is put together.

use serde_json::{Map, Value, json};

use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Puzzle, UnitKind};

pub struct Document {
    pub size: usize,
    cells: Vec<Value>,
    keys: Map<String, Value>,
}

pub fn name(Position { row, col }: Position) -> String {
    format!("R{}C{}", row + 1, col + 1)
}

pub fn names(cells: &[Position]) -> Value {
    cells.iter().copied().map(name).collect()
}

impl Document {
    /// With the givens, the pencil marks, the regions and the diagonals.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (grid, shape) = (puzzle.grid(), puzzle.shape());
        let given = |digit: &Option<_>| {
            digit.map_or(json!({}), |digit| json!({"value": digit, "given": true}))
        };
        let mut document = Self {
            size: grid.size(),
            cells: grid.digits().iter().map(given).collect(),
            keys: Map::new(),
        };
        for (cell, digits) in grid.marks() {
            document.cells[cell.index()]["givenPencilMarks"] = json!(Vec::from_iter(digits.iter()));
        }
        // A cell with no region is in its usual box, and one whose region is null is in none.
        if !shape.is_classic() {
            document.cells.iter_mut().for_each(|cell| cell["region"] = Value::Null);
            for unit in shape.units().filter(|unit| unit.kind == UnitKind::Box) {
                unit.cells
                    .iter()
                    .for_each(|cell| document.cells[cell.index()]["region"] = json!(unit.index));
            }
        }
        ["diagonal+", "diagonal-"]
            .into_iter()
            .filter(|_| shape.has_diagonals())
            .for_each(|key| document.set(key, true));
        document
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    /// Adds an entry to the list under `key`.
    pub fn push(&mut self, key: &str, entry: Value) {
        self.keys
            .entry(key)
            .or_insert(json!([]))
            .as_array_mut()
            .into_iter()
            .for_each(|list| list.push(entry.clone()));
    }

    pub fn cell(&mut self, Position { row, col }: Position) -> &mut Value {
        &mut self.cells[row as usize * self.size + col as usize]
    }

    /// The place outside the grid at which a clue for a row or a column stands.
    pub fn outside(&self, clue: &Constraint) -> Option<String> {
        let (line, end) = (clue.line?, if clue.flag { self.size + 1 } else { 0 });
        Some(if line.kind == UnitKind::Row {
            format!("R{}C{end}", line.index + 1)
        } else {
            format!("R{end}C{}", line.index + 1)
        })
    }

    /// Programs know such a payload by its starting with the size.
    pub fn into_json(mut self) -> String {
        self.set("grid", json!(Vec::from_iter(self.cells.chunks(self.size))));
        format!(r#"{{"size":{},{}"#, self.size, &Value::Object(self.keys).to_string()[1..])
    }
}
