//! What the `hint` and `grade` routes of all puzzles share.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::error::Result;
use super::options::{OptionGroup, TimeBudget, lenient};
use crate::core::base::budget::WORK_PER_MS;

/// `step`: `steps` fills a cell. `mistake`: some entries are wrong. `solved`: the grid is full and
/// valid. `stuck`: nothing more follows, time ran out, or the puzzle has no solution.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum HintStatus {
    Step,
    Mistake,
    Solved,
    Stuck,
}

#[derive(Deserialize, ToSchema)]
pub struct StepsOption {
    /// Whether the reply has the whole way to the solution. Default: false.
    #[serde(default, deserialize_with = "lenient")]
    steps: Option<bool>,
}

impl OptionGroup for StepsOption {}

impl StepsOption {
    pub fn is_asked(&self) -> bool {
        self.steps == Some(true)
    }
}

/// The work that a hint may spend on the puzzle's verdict: about half of its time.
pub fn work_to_judge(time: &TimeBudget) -> Result<u64> {
    Ok(time.duration()?.as_millis() as u64 * WORK_PER_MS / 2)
}
