//! A sudoku with its constraints and its digits.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Layer, Layout};
use super::course::{course, has_jump};
use super::grid::{diagonal, grid};
use super::legend::{Entry, Form, Legend};
use super::outline::Area;
use super::paint::{paint_all, sample};
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{self, Constraint, Digit, DigitSet, Grid, Look, Marker, UnitKind};
use crate::draw::figure::{Figure, Hand, Rule, Style, WORK_PER_CELL, WORK_PER_RULE};
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Cell, Outline, Scene, Shape, Text};
use crate::words::{Argument, Language, Message};

pub struct SudokuFigure {
    /// With the player's entries.
    pub played: Grid,
    pub violated: BTreeSet<Position>,
    pub solution: Option<Vec<Digit>>,
    givens: Grid,
    boxes: Vec<Vec<Position>>,
    is_jigsaw: bool,
    has_diagonals: bool,
    constraints: Vec<Constraint>,
    legend: Legend,
    layout: Layout,
    /// What stands for each value, from 1.
    symbols: Vec<String>,
    language: Language,
}

impl SudokuFigure {
    /// Without `symbols`, the values are written as numbers.
    pub fn new(
        givens: Grid,
        shape: &sudoku::Shape,
        symbols: Option<&[char]>,
        style: Style,
        budget: &Budget,
    ) -> Self {
        let (size, constraints) = (givens.size(), shape.constraints().to_vec());
        let boxes = shape.units().filter(|unit| unit.kind == UnitKind::Box);
        let boxes = Vec::from_iter(
            boxes.map(|unit| Vec::from_iter(unit.cells.iter().map(|cell| cell.position(size)))),
        );
        let symbols = symbols.filter(|all| (style.can_show)(&String::from_iter(*all)));
        let symbol = |at: usize| symbols.map_or_else(|| (at + 1).to_string(), |all| all[at].into());
        let has_diagonals = shape.has_diagonals();
        Self {
            played: givens.clone(),
            violated: BTreeSet::new(),
            solution: None,
            givens,
            is_jigsaw: !boxes.is_empty() && !shape.has_rectangular_boxes(),
            has_diagonals,
            legend: Legend::new(&constraints, size, style.language, budget),
            layout: if boxes.is_empty() {
                latin_layout(&constraints, has_diagonals)
            } else {
                Layout::Usual
            },
            boxes,
            constraints,
            symbols: (0..size).map(symbol).collect(),
            language: style.language,
        }
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    fn size(&self) -> usize {
        self.givens.size()
    }

    /// `content` gives the value of the cell with an index, and who wrote it.
    fn scene(
        &self,
        violated: &BTreeSet<Position>,
        content: &dyn Fn(usize) -> Option<(String, Hand)>,
        budget: &Budget,
    ) -> Scene {
        let size = self.size();
        let mut canvas = Canvas::new(size, self.layout, &self.symbols);
        grid(&mut canvas, &self.boxes);
        if self.has_diagonals {
            let (near, far) = (0.5, size as f32 - 0.5);
            diagonal(&mut canvas, point(near, near), point(far, far));
            diagonal(&mut canvas, point(far, near), point(near, far));
        }
        paint_all(&mut canvas, &self.constraints, &self.legend, budget);
        // Digits leave room for what else stands in the cells.
        let has_cages = self.has_cages();
        let type_size = if has_cages || self.has_wide_symbols() { 0.54 } else { 0.64 };
        let drop = point(0.0, if has_cages { 0.05 } else { 0.0 });
        let mut cells = Vec::with_capacity(size * size);
        for index in 0..size * size {
            let position = Position::of(index, size);
            let (bounds, is_violated) = (canvas.cell(position), violated.contains(&position));
            if is_violated {
                canvas.add(Layer::Cells, Outline::Rect(bounds).filled(Ink::VIOLATION_TINT));
            }
            let (value, shapes) = content(index).map_or_else(Default::default, |(value, hand)| {
                let text = hand.write(value.clone(), type_size, is_violated).within(0.84);
                (value, vec![text.at(bounds.centre() + drop)])
            });
            cells.push(Cell { position, bounds, value, is_violated, shapes });
        }
        Scene { cells, ..canvas.into_scene() }
    }

    fn written(&self, index: usize, digit: Digit) -> (String, Hand) {
        let is_given = self.givens.digits()[index] == Some(digit);
        (self.symbols[digit.index()].clone(), if is_given { Hand::Setter } else { Hand::Player })
    }

    /// Each value has its own place in the cell, as on a telephone.
    fn pencil_marks(&self, cell: Rect, digits: DigitSet) -> Vec<Shape> {
        let across = (self.size() - 1).isqrt() + 1;
        let room = match self.constraints.is_empty() {
            // They stay under a cage's sum.
            _ if self.has_cages() => Rect::new(cell.left + 0.12, cell.top + 0.3, 0.76, 0.58),
            true => cell.grown(-0.07),
            false => cell.grown(-0.16),
        };
        let (width, height) =
            (room.width / across as f32, room.height / self.size().div_ceil(across) as f32);
        // Numbers of two figures need a gap between them, and all are set in one size.
        let size = match self.has_wide_symbols() {
            true => Text::plain("00", width, Ink::NOTE).within(0.74 * width).size,
            false => (0.9 * width).min(1.15 * height).min(0.3),
        };
        let mark = |digit: Digit| {
            let (row, col) = ((digit.index() / across) as f32, (digit.index() % across) as f32);
            let text = Text::plain(&self.symbols[digit.index()], size, Ink::NOTE);
            text.within(0.9 * width)
                .at(room.corner() + point((col + 0.5) * width, (row + 0.5) * height))
        };
        digits.iter().map(mark).collect()
    }

    fn has_wide_symbols(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.chars().count() > 1)
    }

    fn has_cages(&self) -> bool {
        self.legend.entries.iter().any(|entry| entry.form == Form::Cage)
    }

    fn has_numbers(&self) -> bool {
        (1..).zip(&self.symbols).all(|(value, symbol)| symbol.parse() == Ok(value))
    }

    fn basic_rule(&self) -> Message {
        let units = match (self.boxes.is_empty(), self.is_jigsaw) {
            (true, _) => "lines",
            (_, true) => "regions",
            _ => "boxes",
        };
        let rule = match self.has_numbers() {
            true => Message::new("print-sudoku-numbers").with("size", self.size()),
            false => Message::new("print-sudoku-symbols")
                .with("symbols", Argument::and(self.symbols.iter().map(String::as_str))),
        };
        rule.with("units", units)
    }
}

/// A Latin square with one sort of constraint has a look of its own.
fn latin_layout(constraints: &[Constraint], has_diagonals: bool) -> Layout {
    let is_sign = |it: &Constraint| {
        it.kind.look == Look::Marker(Marker::Chevron) && Area::new(&it.cells).parts().len() == 1
    };
    let mut caged = BTreeSet::new();
    let is_room = |it: &Constraint| {
        (it.kind.look == Look::Cage && !it.word.is_empty())
            && it.cells.iter().all(|&cell| caged.insert(cell))
    };
    if constraints.is_empty() {
        Layout::Usual
    } else if !has_diagonals && constraints.iter().all(is_sign) {
        Layout::Spaced
    } else if constraints.iter().all(is_room) {
        Layout::Walled
    } else {
        Layout::Usual
    }
}

impl Figure for SudokuFigure {
    fn heading(&self) -> Message {
        Message::new(if self.boxes.is_empty() {
            "print-latin-heading"
        } else {
            "print-sudoku-heading"
        })
    }

    fn title(&self) -> Message {
        Message::new(if self.boxes.is_empty() { "print-latin-title" } else { "print-sudoku-title" })
            .with("size", self.size())
    }

    fn rules(&self, budget: &Budget) -> Vec<Rule> {
        let mut lettered = self.legend.letter_of.iter().zip(&self.legend.entry_of);
        let has_parts = lettered.any(|(letter, &entry)| {
            !letter.is_empty() && self.legend.entries[entry].form == Form::Cage
        });
        let has_jumps = self.constraints.iter().any(|it| has_jump(&course(it)));
        let needs_values = !self.has_numbers() && !self.constraints.is_empty();
        let of_grid = [
            Some(self.basic_rule()),
            needs_values
                .then(|| Message::new("print-sudoku-symbol-values").with("size", self.size())),
            self.has_diagonals.then(|| Message::new("print-sudoku-diagonals")),
            has_parts.then(|| Message::new("print-cage-parts")),
            has_jumps.then(|| Message::new("print-line-jumps")),
        ];
        let of_grid = of_grid.into_iter().flatten();
        let of_entry = |entry: &Entry| Rule {
            text: entry.rule.clone(),
            badge: entry.badge.clone(),
            sample: sample(&self.constraints[entry.first], entry, self.layout, &self.symbols),
        };
        let of_constraints = self
            .legend
            .entries
            .iter()
            .filter(|entry| !entry.rule.is_empty())
            .take_while(|_| budget.spend_essential(WORK_PER_RULE).is_continue())
            .map(of_entry);
        of_grid.map(|rule| Rule::new(&rule, self.language)).chain(of_constraints).collect()
    }

    fn puzzle(&self, budget: &Budget) -> Scene {
        let content = |index: usize| match self.played.digits()[index] {
            Some(digit) => Some(self.written(index, digit)),
            None => (self.played.out_of_range().iter().find(|it| it.0.index() == index))
                .map(|(_, number)| (number.to_string(), Hand::Player)),
        };
        let mut scene = self.scene(&self.violated, &content, budget);
        for &(cell, digits) in self.played.marks() {
            if budget.spend_essential(WORK_PER_CELL * digits.len()).is_break() {
                break;
            }
            let cell = &mut scene.cells[cell.index()];
            cell.shapes.extend(self.pencil_marks(cell.bounds, digits));
        }
        scene
    }

    fn solution(&self, budget: &Budget) -> Option<Scene> {
        let digits = self.solution.as_ref()?;
        Some(self.scene(
            &BTreeSet::new(),
            &|index| Some(self.written(index, digits[index])),
            budget,
        ))
    }

    /// Newspapers print a classic grid with cells of 7 to 8 mm. Constraints need room for their small type,
    /// and small grids are for children.
    fn least_cell_mm(&self) -> f32 {
        let is_plain = self.legend.entries.iter().all(|entry| entry.form == Form::Nothing);
        match self.size() {
            ..=6 if self.layout != Layout::Spaced => 10.0,
            _ if is_plain && self.played.marks().is_empty() => 7.0,
            _ => 8.5,
        }
    }
}
