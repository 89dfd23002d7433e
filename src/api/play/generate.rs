//! The route `generate`.

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use crate::api::batch::spread;
use crate::api::context::Context;
use crate::api::error::{Error, Result, within};
use crate::api::options::{FromJson, Options, Refusal, TimeBudget, choice, option_groups, options};
use crate::api::schemas::{Schemas, add_fields, add_list, register, schema_by_hand};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::base::random::Random;
use crate::core::play::Series;
use crate::read::Found;
use crate::read::json::Json;

const MAX_COUNT: i64 = 1000;
const MAX_START: i64 = 1_000_000_000;
const MAX_SEED_CHARACTERS: usize = 200;

/// One puzzle's generator, set up as a request asks.
pub trait Maker: Sized + Sync + 'static {
    /// What its names in the spec start with.
    const NAME: &'static str;

    /// What the puzzles are to be like.
    type Options: Options;
    type Made: PartialEq + Send;
    /// A puzzle as a reply has it.
    type Written: Serialize + ToSchema;

    /// Refuses what is known to be impossible.
    fn new(options: &Self::Options, budget: &Budget) -> Result<Self>;

    /// Every option of a puzzle, with its default filled in. Two that differ give unrelated puzzles.
    fn recipe(&self) -> impl Serialize;

    /// The most that one puzzle takes as JSON.
    fn json_bytes(&self) -> usize;

    /// Whether so few puzzles fit the options that a thousand draws may well meet one twice. A page of the
    /// series then makes the puzzles before it too, to know which are repeats.
    fn is_scarce(&self) -> bool {
        false
    }

    /// `Break` when the budget has run out.
    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Self::Made>>;

    fn written(&self, made: Self::Made) -> Self::Written;
}

option_groups! {
    GenerateOptions<M: Maker> { series: SeriesOptions, puzzle: M::Options, time: TimeBudget }
}

#[derive(ToSchema)]
pub struct SeriesOptions {
    /// Text of up to 200 characters, or an integer, which is the same as its text. Default: a random one.
    #[schema(value_type = Option<String>, max_length = 200)]
    seed: Option<SeedText>,
    /// How many puzzles to make. Default: 1.
    #[schema(minimum = 1, maximum = 1000)]
    count: Option<i64>,
    /// The number of the first puzzle in the seed's series, for its later pages. Default: 0.
    #[schema(minimum = 0, maximum = 1000000000)]
    start: Option<i64>,
}

options!(SeriesOptions: seed, count, start);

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

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Puzzles<M: Maker> {
    seed: String,
    puzzles: Vec<M::Written>,
    complete: bool,
}

#[derive(ToSchema)]
#[allow(dead_code, reason = "only its schema is used")]
struct SeriesSchema {
    /// Send it again for the same puzzles.
    seed: String,
    /// False if time ran out before there were `count`.
    complete: bool,
}

schema_by_hand!(Puzzles<M: Maker>, format!("{}Puzzles", M::NAME), schema::<M>);

fn schema<M: Maker>(schemas: &mut Schemas) -> Object {
    let mut object = Object::new();
    object.description =
        Some("Puzzles of one seed. This can be posted to a batch route as it is.".into());
    add_fields::<SeriesSchema>(&mut object, schemas);
    add_list(
        &mut object,
        "puzzles",
        "Each has exactly one solution.",
        register::<M::Written>(schemas),
    );
    object
}

pub fn generate<M: Maker>(options: &GenerateOptions<M>, context: Context) -> Result<Puzzles<M>> {
    let maker = M::new(&options.puzzle, context.budget)?;
    let (count, bytes) =
        (within("count", options.series.count, 1..=MAX_COUNT)?.unwrap_or(1), maker.json_bytes());
    let start: usize = within("start", options.series.start, 0..=MAX_START)?.unwrap_or(0);
    // No one request reaches past `MAX_COUNT`, so a later page has none to agree with.
    let earlier = if maker.is_scarce() && start < MAX_COUNT as usize { start } else { 0 };
    if count * bytes > context.reply_limit.left() {
        let most = context.reply_limit.left() / bytes;
        let reason = format!("a reply has room for {most} puzzles of this size, not {count}");
        return Err(Error::option("out-of-range", "count", reason).after("count"));
    } else if context.budget.claim_memory((3 * count + earlier) * bytes).is_break() {
        return Err(Error::interrupted());
    }
    let random = || ((context.lent.random)() >> 16).to_string();
    let seed = options.series.seed.as_ref().map_or_else(random, |seed| seed.0.clone());
    let key = serde_json::to_string(&(&seed, maker.recipe())).expect("a recipe is plain data");
    let make = |random: &mut Random, budget: &Budget| maker.make(random, budget);
    let series = Series::new(&key, &make);
    let first = (start - earlier) as u64;
    let drafts = spread(earlier + count, 1, context, |index, context| {
        series.draft(first + index as u64, context.budget)
    })?;
    let mut puzzles = series.without_repeats(first, drafts, context.budget)?;
    puzzles.drain(..earlier.min(puzzles.len()));
    let complete = puzzles.len() == count;
    Ok(Puzzles {
        seed,
        puzzles: puzzles.into_iter().map(|made| maker.written(made)).collect(),
        complete,
    })
}
