//! What a player calls the cells, units and values of one puzzle. Rows and columns count from 1.

use crate::core::base::order::Order;
use crate::core::base::position::Position;
use crate::core::sudoku::{
    Candidate, Cell, Digit, DigitSet, Literal, Look, Shape, UnitKind, UnitName,
};
use crate::read::sudoku::Alphabet;
use crate::words::{Argument, Message};

/// So many values in a row are named by their ends.
const LONG_RUN: usize = 4;

pub struct Names<'a> {
    pub shape: &'a Shape,
    /// Without them, values are written as numbers, also past 9.
    pub symbols: Option<&'a Alphabet>,
}

/// Each value alone, or the two ends of a long run.
fn runs(digits: DigitSet) -> Vec<(Digit, Option<Digit>)> {
    let all = Vec::from_iter(digits.iter());
    let of_run = |run: &[Digit]| match run {
        [first, .., last] if run.len() >= LONG_RUN => vec![(*first, Some(*last))],
        _ => run.iter().map(|&digit| (digit, None)).collect(),
    };
    all.chunk_by(|a, b| a.get() + 1 == b.get()).flat_map(of_run).collect()
}

/// Such as `45−37=8`, or just `8` if there is one number.
pub fn calculation(numbers: &[i32]) -> String {
    let mut numbers = Vec::from_iter(numbers.iter().copied().filter(|&number| number != 0));
    numbers.order_by_key(|&number| number < 0);
    let (result, terms) = (
        signed(numbers.iter().sum()),
        numbers.iter().map(|it| (it.abs().to_string(), it.signum())),
    );
    if numbers.len() > 1 { format!("{}={result}", expression(terms)) } else { result }
}

fn signed(number: i32) -> String {
    expression([(number.abs().to_string(), if number < 0 { -1 } else { 1 })])
}

/// Terms, each with its weight.
pub fn expression(terms: impl IntoIterator<Item = (String, i32)>) -> String {
    let mut text = String::new();
    for (term, weight) in terms {
        let sign = if weight < 0 {
            "−"
        } else if text.is_empty() {
            ""
        } else {
            "+"
        };
        let factor = if weight.abs() > 1 { format!("{}×", weight.abs()) } else { String::new() };
        text.extend([sign, &factor, &term]);
    }
    text
}

impl Names<'_> {
    pub fn position(&self, cell: Cell) -> Position {
        cell.position(self.shape.size())
    }

    pub fn cell(&self, cell: Cell) -> String {
        let Position { row, col } = self.position(cell);
        format!("r{}c{}", row + 1, col + 1)
    }

    pub fn all_cells(&self, cells: &[Cell]) -> Argument {
        Argument::and(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub fn any_cell(&self, cells: &[Cell]) -> Argument {
        Argument::or(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// Such as `r1c2/r1c3`.
    pub fn group(&self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))).join("/")
    }

    pub fn digit(&self, digit: Digit) -> String {
        self.symbols.map_or_else(|| digit.get().to_string(), |all| all.symbol(digit).to_string())
    }

    fn digit_items(&self, digits: DigitSet) -> Vec<Argument> {
        let item = |(first, last): (Digit, Option<Digit>)| match last {
            Some(last) => Message::new("sudoku-run")
                .with("first", self.digit(first))
                .with("last", self.digit(last))
                .into(),
            None => self.digit(first).into(),
        };
        runs(digits).into_iter().map(item).collect()
    }

    pub fn all_digits(&self, digits: DigitSet) -> Argument {
        Argument::And(self.digit_items(digits))
    }

    pub fn any_digit(&self, digits: DigitSet) -> Argument {
        Argument::Or(self.digit_items(digits))
    }

    /// Such as `1/3/5–9`.
    pub fn marks(&self, digits: DigitSet) -> String {
        let item = |(first, last): (Digit, Option<Digit>)| {
            last.map_or(self.digit(first), |last| {
                format!("{}–{}", self.digit(first), self.digit(last))
            })
        };
        Vec::from_iter(runs(digits).into_iter().map(item)).join("/")
    }

    /// Such as `r1c2 (3/4)`.
    pub fn marked(&self, cell: Cell, digits: DigitSet) -> String {
        format!("{} ({})", self.cell(cell), self.marks(digits))
    }

    /// `r1c2=3`, or `r1c2≠3`.
    pub fn literal(&self, Literal { candidate: Candidate { cell, digit }, on }: Literal) -> String {
        format!("{}{}{}", self.cell(cell), if on { '=' } else { '≠' }, self.digit(digit))
    }

    pub fn unit(&self, unit: UnitName) -> Message {
        self.units(&[unit])
    }

    /// Units of one kind. A jigsaw's regions show no numbers, so each goes by its first cell.
    pub fn units(&self, units: &[UnitName]) -> Message {
        let first_cell = |name: &UnitName| {
            let unit =
                self.shape.units().find(|unit| (unit.kind, unit.index) == (name.kind, name.index));
            self.cell(*unit.and_then(|unit| unit.cells.iter().min()).expect("a unit has cells"))
        };
        let numbers =
            || self.numbers(units.iter().map(|unit| Digit::from_index(unit.index)).collect());
        let (id, which) = match units[0].kind {
            UnitKind::Row => ("sudoku-rows", numbers()),
            UnitKind::Column => ("sudoku-columns", numbers()),
            UnitKind::Box if self.shape.has_rectangular_boxes() => ("sudoku-boxes", numbers()),
            UnitKind::Box => ("sudoku-regions", Argument::and(units.iter().map(first_cell))),
            UnitKind::Diagonal => {
                ("sudoku-diagonal", if units[0].index == 0 { "falling" } else { "rising" }.into())
            }
        };
        Message::new(id).with("count", units.len()).with("which", which)
    }

    /// As numbers, whatever the puzzle's symbols are.
    fn numbers(&self, numbers: DigitSet) -> Argument {
        let item = |(first, last): (Digit, Option<Digit>)| match last {
            Some(last) => Message::new("sudoku-run")
                .with("first", first.to_string())
                .with("last", last.to_string())
                .into(),
            None => Argument::from(first.to_string()),
        };
        Argument::and(runs(numbers).into_iter().map(item))
    }

    /// The name of its type.
    pub fn kind(&self, constraint: usize) -> Message {
        Message::new(format!("{}-name", self.shape.constraints()[constraint].name()))
    }

    /// Such as "thermometer at r1c1".
    pub fn constraint(&self, index: usize) -> Message {
        let own = &self.shape.constraints()[index];
        // An arrow is known by its circle.
        let cells = if own.kind.look == Look::Arrow { &own.other_cells } else { &own.cells };
        match (cells.first(), own.line) {
            (Some(&first), _) => Message::new("sudoku-constraint-at")
                .with("name", self.kind(index))
                .with("cell", self.cell(Cell::at(first, self.shape.size()))),
            (None, Some(line)) => Message::new("sudoku-constraint-of")
                .with("name", self.kind(index))
                .with("unit", self.unit(line)),
            (None, None) => self.kind(index),
        }
    }
}
