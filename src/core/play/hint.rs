//! What a player asks of any puzzle: the next step, and how hard it is.

use std::ops::ControlFlow::{self, Break, Continue};

use super::grade::Grade;
use super::playable::{Hint, Playable, Proved, Visit};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;

/// The verdict and, if that is `Unique`, the grade.
pub fn grade<P: Playable>(
    puzzle: &P,
    visit: Visit<P::Step>,
    budget: &Budget,
) -> (Verdict, Option<Grade<P::Technique>>) {
    let (verdict, solution) = puzzle.verdict(budget);
    let solution = solution.filter(|_| verdict == Verdict::Unique);
    (verdict, solution.map(|solution| puzzle.walk(&solution, visit, budget)))
}

/// The puzzle's verdict, and a hint for a player who has come as far as `progress`. The verdict may take up
/// to `work_to_judge`, so that a puzzle which is too hard for the solver can still get a step.
pub fn hint<P: Playable>(
    puzzle: &P,
    progress: &P::Progress,
    work_to_judge: u64,
    budget: &Budget,
) -> (Verdict, Hint<P::Step>) {
    let (verdict, solution) = budget.share(work_to_judge, |budget| puzzle.verdict(budget));
    let hint = match solution {
        _ if verdict == Verdict::None => Continue(Hint::Stuck),
        Some(solution) if verdict == Verdict::Unique => {
            let mut mistakes = puzzle.entries(progress);
            mistakes.retain(|&place| !P::agrees(progress, place, &solution));
            if mistakes.is_empty() {
                puzzle.next_steps(progress, Proved::Unique(&solution), budget)
            } else {
                Continue(Hint::Mistakes(mistakes))
            }
        }
        Some(solution) => hint_among_several(puzzle, progress, solution, budget),
        None => puzzle.next_steps(progress, Proved::Nothing, budget),
    };
    (verdict, hint.continue_value().unwrap_or(Hint::Stuck))
}

fn hint_among_several<P: Playable>(
    puzzle: &P,
    progress: &P::Progress,
    one: P::Solution,
    budget: &Budget,
) -> ControlFlow<(), Hint<P::Step>> {
    let entries = puzzle.entries(progress);
    match (!entries.is_empty()).then(|| puzzle.verdict_with(progress, &entries, budget)) {
        Some((Verdict::None, _)) => {
            entries_to_clear(puzzle, progress, &entries, one, budget).map_continue(Hint::Mistakes)
        }
        Some((Verdict::Unique, Some(only))) => {
            puzzle.next_steps(progress, Proved::OnlyFromHere(&only), budget)
        }
        _ => puzzle.next_steps(progress, Proved::Nothing, budget),
    }
}

/// With several solutions, no entry is wrong on its own account. Entries are kept in reading order for as
/// long as some solution has them all, and the others must be cleared.
fn entries_to_clear<P: Playable>(
    puzzle: &P,
    progress: &P::Progress,
    entries: &[usize],
    mut solution: P::Solution,
    budget: &Budget,
) -> ControlFlow<(), Vec<usize>> {
    let (mut kept, mut mistakes) = (Vec::new(), Vec::new());
    for &place in entries {
        kept.push(place);
        if !P::agrees(progress, place, &solution) {
            match puzzle.verdict_with(progress, &kept, budget) {
                (_, Some(other)) => solution = other,
                (Verdict::None, _) => mistakes.extend(kept.pop()),
                _ => return Break(()),
            }
        }
    }
    Continue(mistakes)
}
