//! What a player calls the cells, units and values of one puzzle. Rows and columns count from 1.

use crate::api::prose::list;
use crate::core::base::position::Position;
use crate::core::sudoku::{Candidate, Cell, Digit, DigitSet, Literal, Shape, UnitKind, UnitName};
use crate::read::sudoku::Alphabet;

pub struct Names<'a> {
    pub shape: &'a Shape,
    pub alphabet: &'a Alphabet,
}

impl Names<'_> {
    pub fn position(&self, cell: Cell) -> Position {
        cell.position(self.shape.size())
    }

    pub fn cell_at(&self, position: Position) -> Cell {
        Cell::at(position, self.shape.size())
    }

    pub fn cell(&self, cell: Cell) -> String {
        let Position { row, col } = self.position(cell);
        format!("r{}c{}", row + 1, col + 1)
    }

    pub fn cells(&self, cells: &[Cell], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), conjunction)
    }

    pub fn digit(&self, digit: Digit) -> char {
        self.alphabet.symbol(digit)
    }

    pub fn digits(&self, digits: DigitSet, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit).to_string()), conjunction)
    }

    /// A jigsaw's regions show no numbers, so each goes by its first cell.
    pub fn unit(&self, UnitName { kind, index }: UnitName) -> String {
        match kind {
            UnitKind::Row => format!("row {}", index + 1),
            UnitKind::Column => format!("column {}", index + 1),
            UnitKind::Box if self.shape.has_rectangular_boxes() => format!("box {}", index + 1),
            UnitKind::Box => {
                let unit = self.shape.units().find(|unit| unit.kind == kind && unit.index == index);
                let first = unit.and_then(|unit| unit.cells.iter().min()).expect("it has cells");
                format!("the region of {}", self.cell(*first))
            }
            UnitKind::Diagonal if index == 0 => "the falling diagonal".to_owned(),
            UnitKind::Diagonal => "the rising diagonal".to_owned(),
        }
    }

    /// Several rows, or several columns: "rows 1, 4 and 7".
    pub fn lines(&self, lines: &[UnitName]) -> String {
        let kind = if lines[0].kind == UnitKind::Row { "rows" } else { "columns" };
        format!("{kind} {}", list(lines.iter().map(|line| (line.index + 1).to_string()), "and"))
    }

    /// Such as "3 and 4 from r1c2, and 5 from r1c5 and r1c6".
    pub fn candidates(&self, candidates: &[Candidate], preposition: &str) -> String {
        let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for of_cell in candidates.chunk_by(|a, b| a.cell == b.cell) {
            let digits = of_cell.iter().map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.push(of_cell[0].cell),
                None => groups.push((digits, vec![of_cell[0].cell])),
            }
        }
        let group = |(digits, cells): &(DigitSet, Vec<Cell>)| {
            format!("{} {preposition} {}", self.digits(*digits, "and"), self.cells(cells, "and"))
        };
        groups.iter().map(group).collect::<Vec<_>>().join(", and ")
    }

    /// "r1c2 is 3", or "r1c2 is not 3".
    pub fn claim(&self, Literal { candidate, on }: Literal) -> String {
        let not = if on { "" } else { "not " };
        format!("{} is {not}{}", self.cell(candidate.cell), self.digit(candidate.digit))
    }

    /// "r1c2=3", or "r1c2≠3".
    pub fn short(&self, Literal { candidate, on }: Literal) -> String {
        let sign = if on { '=' } else { '≠' };
        format!("{}{sign}{}", self.cell(candidate.cell), self.digit(candidate.digit))
    }

    /// The size of a pattern, in words so that it is not taken for a value.
    pub fn count(count: usize) -> &'static str {
        match count {
            2 => "two",
            3 => "three",
            4 => "four",
            _ => "so many",
        }
    }
}
