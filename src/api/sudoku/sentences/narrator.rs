//! What the sentences of all steps share: above all, their conclusions.

use crate::api::sudoku::names::Names;
use crate::core::base::order::distinct;
use crate::core::sudoku::{Candidate, Cell, Digit, DigitSet, Evidence, Step, Unmarked};
use crate::words::{Argument, Message};

/// One step, with all that its sentences need.
pub struct Narrator<'a> {
    pub step: &'a Step,
    pub evidence: &'a Evidence,
    pub names: &'a Names<'a>,
}

impl Narrator<'_> {
    /// A message about the cell that the step fills.
    pub fn about_placement(&self, id: &'static str) -> Message {
        let Candidate { cell, digit } = self.step.place.expect("this argument fills a cell");
        Message::new(id).with("cell", self.names.cell(cell)).with("digit", self.names.digit(digit))
    }

    pub fn cells_shown(&self) -> Vec<Cell> {
        self.evidence.because.iter().map(|(cell, _)| *cell).collect()
    }

    /// Such as "r1c2 (3/4) and r1c5 (3/7)".
    pub fn with_candidates(&self, cells: &[Cell]) -> Argument {
        Argument::and(
            cells.iter().map(|&cell| self.names.marked(cell, self.evidence.digits_in(cell))),
        )
    }

    /// The cells that lose one of `digits`.
    pub fn losers(&self, digits: DigitSet) -> Vec<Cell> {
        let mut cells = Vec::from_iter(
            self.step.remove.iter().filter(|it| digits.contains(it.digit)).map(|it| it.cell),
        );
        cells.dedup();
        cells
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.step.remove.iter().map(|it| it.digit).collect()
    }

    /// For an argument that keeps all the removed values out of all the cells that lose one.
    pub fn conclusion(&self) -> Message {
        if self.step.place.is_some() {
            return self.about_placement("sudoku-so-is");
        }
        let (digits, cells) = (self.removed_digits(), self.losers(self.removed_digits()));
        (Message::new("sudoku-so-not").with("count", cells.len()))
            .with("cells", self.names.all_cells(&cells))
            .with("digits", self.names.any_digit(digits))
    }

    /// For any other.
    pub fn conclusion_by_cell(&self) -> Message {
        let by_cell = || self.step.remove.chunk_by(|a, b| a.cell == b.cell);
        let digits = |own: &[Candidate]| DigitSet::from_iter(own.iter().map(|it| it.digit));
        if by_cell().all(|own| digits(own) == self.removed_digits()) {
            return self.conclusion();
        }
        let each = by_cell().map(|own| {
            format!("{}≠{}", self.names.cell(own[0].cell), self.names.marks(digits(own)))
        });
        Message::new("sudoku-so-each").with("facts", Argument::and(each))
    }

    /// That `digit` is in one of `places`, and so not in the cells that lose it.
    pub fn seen_everywhere(&self, digit: Digit, places: &[Cell]) -> Message {
        let losers = self.losers(DigitSet::of(digit));
        (Message::new("sudoku-so-seen").with("digit", self.names.digit(digit)))
            .with("places", self.names.any_cell(places))
            .with("among", places.len())
            .with("count", losers.len())
            .with("cells", self.names.all_cells(&losers))
    }

    /// What else has taken candidates, for a single.
    pub fn unmarked(&self) -> &'static str {
        match self.evidence.unmarked {
            Unmarked::Nothing => "nothing",
            Unmarked::BySteps => "steps",
            Unmarked::ByStepsOrMarks => "marks",
        }
    }

    /// For each type of constraint by which the step's cells see each other, a reminder of that.
    pub fn further_sight(&self) -> Vec<Message> {
        let kinds = distinct(
            self.evidence.sight.iter().map(|&index| self.names.shape.constraints()[index].name()),
        );
        kinds.into_iter().map(|kind| Message::new(format!("{kind}-sight"))).collect()
    }
}
