//! The list of this puzzle's routes.

use crate::api::endpoint::Route;

pub const ROUTES: &[&dyn Route] = &[
    &super::count::COUNT,
    &super::count::COUNT_BATCH,
    &super::validate::VALIDATE,
    &super::validate::VALIDATE_BATCH,
    &super::solutions::SOLUTIONS,
    &super::solutions::SOLUTIONS_BATCH,
    &super::play::HINT,
    &super::play::GRADE,
    &super::play::GRADE_BATCH,
    &super::generate::GENERATE,
    &super::drawing::DRAW,
    #[cfg(feature = "print")]
    &super::drawing::PRINT,
];
