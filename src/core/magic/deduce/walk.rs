//! The whole way to the solution: that of a player who takes one hint after another, and remembers the sum.
//!
//! No times of people stand behind the effort. The seconds are estimates for someone who adds in the head,
//! and take no account of how large the numbers are.

use super::ladder::Ladder;
use super::position::Position;
use super::step::{Reason, Step, Technique};
use crate::core::play::{Effort, Grade, Technique as _, Visit};

const SECONDS_TO_WRITE: f64 = 2.0;
const SECONDS_PER_ADDITION: f64 = 2.0;
/// To see whether one of the numbers left has a partner among the others.
const SECONDS_PER_PARTNER: f64 = 1.5;
/// To pencil in an assumption, and to rub out what came of it.
const SECONDS_PER_ASSUMPTION: f64 = 60.0;

pub fn walk(mut position: Position, ladder: Ladder, mut visit: Visit<Step>) -> Grade<Technique> {
    let (mut grade, mut effort) = (Grade::default(), Effort::default());
    while !position.is_full() {
        let Some(way) = ladder.next(&position).continue_value().flatten() else { return grade };
        let hardest = way.steps.iter().map(|step| step.technique).max().unwrap_or(Technique::Trial);
        effort.find(position.blanks().count(), way.choices as f64 * chance_to_be_seen(hardest));
        let (cell, number) = way.placement();
        for step in way.steps {
            position.sum = position.sum.or(step.sum);
            grade.add_step(step.technique, step.technique.least_level());
            effort.work(seconds(&step));
            if let Some(visit) = &mut visit {
                visit(step);
            }
        }
        if !position.place(cell, number) {
            return grade;
        }
    }
    (grade.is_complete, grade.effort) = (true, Some(effort.total()));
    grade
}

/// A last blank is seen at a glance. Each technique above it takes arithmetic on more lines before it shows
/// whether a blank yields.
fn chance_to_be_seen(technique: Technique) -> f64 {
    match technique {
        Technique::LastBlank => 1.0,
        Technique::CompareLines => 0.15,
        Technique::NumbersLeft => 0.04,
        Technique::Trial => 0.01,
    }
}

fn seconds(step: &Step) -> f64 {
    let numbers = step.units.iter().flat_map(|cited| cited.numbers.iter().flatten()).count();
    let adding = SECONDS_TO_WRITE + SECONDS_PER_ADDITION * numbers as f64;
    match &step.reason {
        Reason::SumByCentre | Reason::CentreBySum | Reason::CentreBetween(..) => {
            SECONDS_TO_WRITE + 2.0 * SECONDS_PER_ADDITION
        }
        Reason::Total { .. } => adding + SECONDS_PER_ADDITION * step.left.len() as f64,
        Reason::Ways(_) | Reason::Rest | Reason::NoWay => {
            let passes = step.units[0].blanks().count() - 1;
            adding + SECONDS_PER_PARTNER * (passes * passes * step.left.len()) as f64
        }
        Reason::Trial(way) => SECONDS_PER_ASSUMPTION + way.iter().map(seconds).sum::<f64>(),
        // It stands for trials within trials.
        Reason::Search => 10.0 * SECONDS_PER_ASSUMPTION,
        _ => adding,
    }
}
