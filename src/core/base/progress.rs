//! How far a grid that was judged has come.

use serde::Serialize;
use utoipa::ToSchema;

/// `solved`: full, and breaks no rule. `incomplete`: blanks remain, and no rule is broken so far.
/// `broken`: some rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Solved,
    Incomplete,
    Broken,
}

/// What every judgement says first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = Standing)]
pub struct Progress {
    /// True only for a full grid that breaks no rule.
    pub valid: bool,
    pub status: Status,
    /// The number of empty cells.
    pub blanks: usize,
}

impl Progress {
    pub fn new(broken: bool, blanks: usize) -> Self {
        let status = match (broken, blanks) {
            (true, _) => Status::Broken,
            (false, 0) => Status::Solved,
            (false, _) => Status::Incomplete,
        };
        Self { valid: status == Status::Solved, status, blanks }
    }
}
