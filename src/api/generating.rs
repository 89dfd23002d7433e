//! What every `generate` route has: a seed, a count, and puzzles that depend on nothing else.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::batch::spread;
use super::context::Context;
use super::error::{Error, Result, within};
use super::options::{FromJson, OptionGroup, Refusal, choice, lenient};
use crate::core::base::budget::Budget;
use crate::core::base::chance::{Chance, Seed};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::read::Found;
use crate::read::json::Json;

const MAX_COUNT: i64 = 1000;
const MAX_SEED_CHARACTERS: usize = 200;

/// A puzzle that repeats an earlier one is drawn again so often, before there are taken to be too few.
const MAX_REDRAWS: u64 = 30;

#[derive(Deserialize, ToSchema)]
pub struct SeriesOptions {
    /// Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(value_type = Option<String>, max_length = 200)]
    seed: Option<SeedText>,
    /// How many puzzles to make. Default: 1.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 1, maximum = 1000)]
    count: Option<i64>,
}

impl OptionGroup for SeriesOptions {}

struct SeedText(String);

impl FromJson for SeedText {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let refuse = |why: &str| Refusal::new(format_args!("{} {why}", Found::from(&json)));
        match &json {
            Json::Text(text) if text.chars().nth(MAX_SEED_CHARACTERS).is_none() => {
                Ok(Self(text.to_string()))
            }
            Json::Text(_) => {
                Err(refuse(&format!("is longer than {MAX_SEED_CHARACTERS} characters")))
            }
            Json::Number(text) => match Exact::parse_whole(text) {
                Ok(integer) => Ok(Self(integer.to_string())),
                Err(why) => Err(refuse(&why.to_string())),
            },
            _ => Err(refuse("is neither an integer nor text")),
        }
    }
}

impl FromJson for Difficulty {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &Self::ALL)
    }
}

/// The first puzzles of a seed.
pub struct Series<P> {
    pub seed: String,
    pub puzzles: Vec<P>,
    pub is_complete: bool,
}

impl SeriesOptions {
    pub fn count(&self) -> Result<usize> {
        Ok(within("count", self.count, 1..=MAX_COUNT)?.unwrap_or(1))
    }

    /// Puzzle k is what `draw` makes of stream k, so the threads' order does not matter.
    /// Repeats are then replaced in order, from further streams of their own. `draw` gives
    /// `Break` when the budget has run out. Each puzzle takes `bytes` as JSON, at most.
    ///
    /// The `recipe` holds every option of a puzzle, with its default filled in, and the streams come
    /// from the seed and the whole recipe together. Otherwise the easy puzzle of a seed would have
    /// the solution of the medium one.
    pub fn generate<P: PartialEq + Send>(
        &self,
        recipe: &impl Serialize,
        bytes: usize,
        context: Context,
        draw: impl Fn(&mut Chance, &Budget) -> ControlFlow<(), Result<P>> + Sync,
    ) -> Result<Series<P>> {
        let count = self.count()?;
        if count * bytes > context.reply_limit.left() {
            let most = context.reply_limit.left() / bytes;
            return Err(Error::option(format_args!(
                "count: a reply has room for {most} puzzles of this size, not {count}"
            )));
        } else if context.budget.claim_memory(3 * count * bytes).is_break() {
            return Err(Error::interrupted());
        }
        let text = self.seed.as_ref().map_or_else(random_seed, |seed| seed.0.clone());
        let seed = Seed::new(&serde_json::to_string(&(&text, recipe)).expect("a recipe is data"));
        let from_stream = |number, budget: &Budget| {
            let is_open = !budget.is_exhausted();
            is_open.then(|| draw(&mut seed.stream(number), budget).continue_value())?
        };
        let drawn =
            spread(count, 1, context, |index, context| from_stream(index as u64, context.budget))?;

        let mut puzzles = Vec::with_capacity(count);
        for (index, mut puzzle) in (0..).zip(drawn) {
            for redraw in 1..=MAX_REDRAWS {
                if !matches!(&puzzle, Some(Ok(puzzle)) if puzzles.contains(puzzle)) {
                    break;
                }
                puzzle = from_stream(redraw << 32 | index, context.budget);
            }
            let Some(puzzle) = puzzle else { break };
            puzzles.push(puzzle?);
        }
        Ok(Series { seed: text, is_complete: puzzles.len() == count, puzzles })
    }
}

/// The standard library keys each of its hashers from the system's randomness.
fn random_seed() -> String {
    (RandomState::new().hash_one(()) >> 16).to_string()
}
