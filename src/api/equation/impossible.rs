//! Why no board is as the options ask.

use crate::api::error::{Error, Plural};
use crate::api::play::effort_out_of_reach;
use crate::core::equation::{Impossible, Spacing, Target};

pub fn explain(why: Impossible, target: &Target) -> Error {
    let (min, max) = target.bounds();
    let range = match target.spacing {
        Spacing::ONE => format!("from min {min} to max {max}"),
        spacing => format!("from min to max in steps of {}", spacing.number(1)),
    };
    let (option, reason) = match why {
        Impossible::TooFewNumbers { available: 0, .. } => {
            ("step", format!("there is no number {range}"))
        }
        Impossible::TooFewNumbers { needed, available } => (
            "max",
            format!(
                "this board needs at least {needed} distinct numbers, and there are only {available} {range}"
            ),
        ),
        Impossible::TooFewEquations { needed, available } => {
            let equations = Plural(available, "different equation");
            let is_held_back = min < 0 && !target.steps.negative;
            let advice =
                if is_held_back { ". A result is below zero only with negative_steps" } else { "" };
            let reason = format!(
                "the operators and the numbers {range} make {equations}, and the crossword needs {needed}{advice}"
            );
            ("max", reason)
        }
        Impossible::NoTableFact => {
            ("tables", format!("no fact of these tables has only numbers {range}"))
        }
        Impossible::FrameTooSmall { capacity } => (
            "equations",
            format!("a frame of these rows and cols has room for {}", Plural(capacity, "equation")),
        ),
        Impossible::ResultTooSmall(least) => (
            "max_result",
            format!(
                "with these operators and the numbers {range}, some result is at least {least}"
            ),
        ),
        Impossible::OneLineIsNotHard => (
            "difficulty",
            "a difficulty above medium needs lines that cross, so at least 2 equations".into(),
        ),
        Impossible::OneValueIsEasy => (
            "difficulty",
            format!("there is only one number {range}, so no difficulty but easy exists"),
        ),
        Impossible::Blanks(reach) => (
            if target.min_blanks > *reach.end() { "min_blanks" } else { "max_blanks" },
            format!(
                "a board of this size and difficulty has from {} to {} blanks",
                reach.start(),
                reach.end()
            ),
        ),
        Impossible::Effort(reach) => return effort_out_of_reach(target.effort, &reach),
    };
    Error::impossible(option, reason)
}
