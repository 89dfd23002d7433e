//! The options that routes of all three puzzles have.

use std::time::Duration;

use utoipa::ToSchema;

use super::fields::{FromJson, Refusal, options};
use crate::api::error::{Quote, Result, within};
use crate::core::base::budget::WORK_PER_MS;
use crate::core::base::collector::Quota;
use crate::read::json::Json;
use crate::words::Language;

const MAX_LIMIT: i64 = 10_000;
const MAX_TIMEOUT_MS: u32 = 60_000;
const DEFAULT_TIMEOUT_MS: u32 = 5_000;

#[derive(ToSchema)]
pub struct TimeBudget {
    /// The time budget, in milliseconds. Default: 5000.
    #[schema(minimum = 0, maximum = 60000)]
    timeout_ms: Option<i64>,
}

options!(TimeBudget: timeout_ms);

impl TimeBudget {
    pub fn duration(&self) -> Result<Duration> {
        self.at_most(MAX_TIMEOUT_MS)
    }

    /// The search for a suggestion gets a share of the time budget for each option, counted as work.
    pub fn work_per_suggestion(&self) -> Result<u64> {
        const SHARES: u64 = 100;
        Ok((self.duration()?.as_millis() as u64).max(SHARES) * WORK_PER_MS / SHARES)
    }

    /// The default is cut down to `longest_ms`, and a request for more is refused.
    pub fn at_most(&self, longest_ms: u32) -> Result<Duration> {
        let longest_ms = longest_ms.min(MAX_TIMEOUT_MS);
        let asked = within("timeout_ms", self.timeout_ms, 0..=longest_ms.into())?;
        Ok(Duration::from_millis(asked.unwrap_or(DEFAULT_TIMEOUT_MS.min(longest_ms)).into()))
    }
}

/// Checks the option `limit`, which each route declares with its own meaning and default.
pub fn limit(option: Option<i64>, default: usize) -> Result<usize> {
    Ok(within("limit", option, 0..=MAX_LIMIT)?.unwrap_or(default))
}

/// Checks the options `limit` and `count_all`.
pub fn quota(option: Option<i64>, default: usize, count_all: Option<bool>) -> Result<Quota> {
    Ok(Quota { count_all: count_all.unwrap_or(false), ..Quota::up_to(limit(option, default)?) })
}

#[derive(ToSchema)]
pub struct LanguageOption {
    /// The language of the text: `en`, `de`, `es`, `ja` or `zh`. A region is ignored. Default: `en`.
    #[schema(value_type = Option<String>)]
    lang: Option<Language>,
}

options!(LanguageOption: lang);

impl LanguageOption {
    pub fn get(&self) -> Language {
        self.lang.unwrap_or_default()
    }
}

impl FromJson for Language {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let (tag, codes) = (String::from_json(json)?, Self::ALL.map(Self::code).join(", "));
        Self::of_tag(&tag)
            .ok_or_else(|| Refusal::new(format_args!("{} is not one of {codes}", Quote(&tag))))
    }
}
