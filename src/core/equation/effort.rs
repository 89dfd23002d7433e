//! What a hint would have cost a player who had to find it, by the [shared model](crate::core::play::Effort).
//!
//! No record of people's times is behind these numbers. They are set so that a sum of small numbers takes
//! about as long as a sudoku's single, and a harder step about as long as it takes to read its hint.

use std::ops::RangeInclusive;

use super::deduce::{Advance, Calculation, Reason, Ruler, Step};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::order::Order;
use crate::core::play::Effort;

const SECONDS_TO_WRITE: f64 = 2.0;
const SECONDS_PER_WORD: f64 = 0.7;
/// To pencil in an assumption, and to rub out what came of it.
const SECONDS_PER_ASSUMPTION: f64 = 60.0;

/// The chance that one look at a blank shows a hint of this difficulty.
fn chance(difficulty: Difficulty) -> f64 {
    match difficulty {
        Difficulty::Easy => 1.0,
        Difficulty::Medium => 0.2,
        Difficulty::Hard => 0.05,
        Difficulty::Diabolical => 0.02,
    }
}

/// `open` blanks were left before the hint.
pub fn charge(effort: &mut Effort, advance: &Advance, open: usize, ruler: Ruler) {
    let hardest = advance.steps.iter().map(|step| step.technique.difficulty()).max();
    effort.find(open, advance.on_offer as f64 * chance(hardest.unwrap_or(Difficulty::Easy)));
    effort.work(SECONDS_TO_WRITE + advance.steps.iter().map(|it| seconds(it, ruler)).sum::<f64>());
}

/// Bounds on the effort of a board with so many `blanks`, whose lines have so many `numbers` of up to so
/// many `digits`, and none of whose hints costs more than `most_cost`.
pub fn reach(
    blanks: RangeInclusive<usize>,
    difficulty: Difficulty,
    numbers: usize,
    digits: usize,
    most_cost: usize,
) -> RangeInclusive<u32> {
    let (mut least, mut most) = (Effort::default(), Effort::default());
    // Each blank is found at a glance and takes one small sum, but for one hint of the difficulty.
    least.work(*blanks.start() as f64 * (SECONDS_TO_WRITE + 1.5));
    if difficulty > Difficulty::Easy {
        least.find(1, chance(difficulty));
    }
    let sums = (numbers - 2) * (1 + digits * digits * (numbers - 2));
    let hardest =
        if difficulty == Difficulty::Easy { 0.0 } else { SECONDS_PER_WORD * most_cost as f64 };
    for open in 1..=*blanks.end() {
        most.find(open, chance(difficulty));
        most.work(SECONDS_TO_WRITE + hardest.max(sums as f64));
    }
    least.total()..=most.total()
}

fn seconds(step: &Step, ruler: Ruler) -> f64 {
    let reading = || SECONDS_PER_WORD * ruler.cost(std::slice::from_ref(step)) as f64;
    match &step.reason {
        Reason::Undone { working, .. } => {
            working.calculations.iter().map(seconds_to_calculate).sum()
        }
        Reason::Trial { .. } => SECONDS_PER_ASSUMPTION + reading(),
        _ => reading(),
    }
}

/// A sum goes digit by digit, and a product takes each digit with each. A sign or a fraction bar counts as
/// a digit.
fn seconds_to_calculate(Calculation { left, operator, right, result }: &Calculation) -> f64 {
    let mut digits = [left, right, result].map(|number| number.to_string().len());
    digits.order();
    (if operator.is_additive() { digits[2] } else { 1 + digits[0] * digits[1] }) as f64
}
