//! A magic square in play. A place is the index of a cell.

use std::ops::ControlFlow::{self, Continue};

use super::complete::Completion;
use super::deduce::{Ladder, Position, Rung, Scaled, Setting, Step, Technique, walk};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Verdict};
use crate::core::base::number::Exact;
use crate::core::play::{Grade, Hint, Playable, Proved, Visit};

pub struct SquareInPlay {
    puzzle: Completion,
    setting: Setting,
}

impl SquareInPlay {
    pub fn new(puzzle: Completion) -> Self {
        Self { setting: Setting::new(&puzzle), puzzle }
    }

    pub fn puzzle(&self) -> &Completion {
        &self.puzzle
    }

    /// What a number of one of its steps stands for.
    pub fn number(&self, scaled: Scaled) -> Exact {
        self.setting.number(scaled)
    }

    /// The grade of a player who knows no step above `top`. If it is complete, it is the puzzle's own, and
    /// the way has proved `solution` to be the only one.
    pub(super) fn grade_up_to(
        &self,
        top: Rung,
        solution: &[Exact],
        visit: Visit<Step>,
        budget: &Budget,
    ) -> Grade<Technique> {
        let solution = self.scaled(solution);
        walk(self.setting.start(), Ladder { top, solution: solution.as_deref(), budget }, visit)
    }

    fn scaled(&self, solution: &[Exact]) -> Option<Vec<Scaled>> {
        solution.iter().map(|number| self.setting.scaled(number)).collect()
    }

    /// `None` if one of these entries replaces a given, or is not among the numbers left.
    fn position(&self, progress: &[Option<Exact>], places: &[usize]) -> Option<Position<'_>> {
        let mut position = self.setting.start();
        for &cell in places {
            let number = self.setting.scaled(progress[cell].as_ref()?)?;
            (position.cells[cell].is_none() && position.place(cell, number)).then_some(())?;
        }
        Some(position)
    }
}

fn verdict_of(puzzle: &Completion, budget: &Budget) -> (Verdict, Option<Vec<Exact>>) {
    let mut first = None;
    let tally = puzzle.solve(Quota::up_to(1), budget, &mut |solution| {
        first = Some(solution.cells);
        true
    });
    (tally.verdict, first)
}

impl Playable for SquareInPlay {
    /// The player's square, in reading order. A given may be left out.
    type Progress = Vec<Option<Exact>>;
    type Solution = Vec<Exact>;
    type Step = Step;
    type Technique = Technique;

    fn verdict(&self, budget: &Budget) -> (Verdict, Option<Vec<Exact>>) {
        verdict_of(&self.puzzle, budget)
    }

    fn verdict_with(
        &self,
        progress: &Self::Progress,
        places: &[usize],
        budget: &Budget,
    ) -> (Verdict, Option<Vec<Exact>>) {
        if budget.spend(self.puzzle.work_to_set_up()).is_break() {
            return (Verdict::Unknown, None);
        } else if self.position(progress, places).is_none() {
            return (Verdict::None, None);
        }
        let entries = places.iter().filter_map(|&cell| Some((cell, progress[cell].clone()?)));
        let further = self.puzzle.with_entries(entries);
        further.map_or((Verdict::Unknown, None), |puzzle| verdict_of(&puzzle, budget))
    }

    fn entries(&self, progress: &Self::Progress) -> Vec<usize> {
        let is_entry = |&cell: &usize| {
            progress[cell].is_some() && progress[cell] != self.puzzle.givens()[cell]
        };
        (0..progress.len()).filter(is_entry).collect()
    }

    fn agrees(progress: &Self::Progress, cell: usize, solution: &Vec<Exact>) -> bool {
        progress[cell].as_ref() == Some(&solution[cell])
    }

    fn next_steps(
        &self,
        progress: &Self::Progress,
        proved: Proved<Vec<Exact>>,
        budget: &Budget,
    ) -> ControlFlow<(), Hint<Step>> {
        let position = self.position(progress, &self.entries(progress));
        let Some(mut position) = position.filter(Position::is_consistent) else {
            return Continue(Hint::Stuck);
        };
        if position.is_full() {
            return Continue(Hint::Solved);
        }
        let solution = proved.ending().and_then(|solution| self.scaled(solution));
        let ladder = Ladder { top: Rung::Everything, solution: solution.as_deref(), budget };
        // Where the solver ran out of time, the position may have no solution, and a step may show that.
        let way = ladder
            .next(&position)?
            .filter(|way| position.place(way.placement().0, way.placement().1));
        Continue(way.map_or(Hint::Stuck, |way| Hint::Steps(way.steps)))
    }

    fn walk(&self, solution: &Vec<Exact>, visit: Visit<Step>, budget: &Budget) -> Grade<Technique> {
        self.grade_up_to(Rung::Everything, solution, visit, budget)
    }
}
