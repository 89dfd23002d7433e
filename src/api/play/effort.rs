//! The options that ask a generator for an effort.

use std::ops::RangeInclusive;

use utoipa::ToSchema;

use crate::api::error::{Error, Result, within};
use crate::api::options::options;
use crate::core::play::EffortBand;

#[derive(ToSchema)]
pub struct EffortOptions {
    /// The least `effort` of each puzzle, beside a difficulty or in its place.
    #[schema(minimum = 0, maximum = 1000000)]
    min_effort: Option<i64>,
    /// The greatest `effort` of each puzzle, beside a difficulty or in its place.
    #[schema(minimum = 0, maximum = 1000000)]
    max_effort: Option<i64>,
}

options!(EffortOptions: min_effort, max_effort);

impl EffortOptions {
    /// [`EffortBand::ANY`] if neither option was sent.
    pub fn band(&self) -> Result<EffortBand> {
        let scale = || 0..=EffortBand::HIGHEST.into();
        let least = within("min_effort", self.min_effort, scale())?.unwrap_or(0);
        let most = within("max_effort", self.max_effort, scale())?.unwrap_or(EffortBand::HIGHEST);
        if least > most {
            return Err(Error::conflict("min_effort", "min_effort is above max_effort"));
        }
        Ok(EffortBand { least, most })
    }
}

/// The refusal of a `band` that lies outside the efforts that the other options leave in `reach`.
pub fn effort_out_of_reach(band: EffortBand, reach: &RangeInclusive<u32>) -> Error {
    let (least, most) = (reach.start(), reach.end());
    Error::impossible(
        if band.most < *least { "max_effort" } else { "min_effort" },
        format_args!("the other options allow an effort from {least} to {most}"),
    )
}
