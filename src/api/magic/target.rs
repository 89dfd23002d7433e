//! What a worksheet is to be like, as callers ask for it.

use std::ops::RangeInclusive;

use utoipa::ToSchema;

use crate::api::error::{Error, Result, within};
use crate::api::options::{name_of, options};
use crate::api::play::effort_out_of_reach;
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Seed;
use crate::core::magic::{Kind, Reach, Sort, WORKSHEET_ORDERS, Worksheet};
use crate::core::play::EffortBand;

/// If so much work finds no worksheet, the options are taken to rule each other out.
const WORK_TO_TRY: u64 = 250 * WORK_PER_MS;

#[derive(ToSchema)]
pub struct WorksheetOptions {
    /// Default: any, if blanks or an effort are asked for. Otherwise none, so the square is full.
    difficulty: Option<Difficulty>,
    /// The fewest blanks. Default: it depends on the order and the difficulty.
    #[schema(minimum = 1, maximum = 36)]
    min_blanks: Option<i64>,
    /// The most blanks. Default: it depends on the order and the difficulty.
    #[schema(minimum = 1, maximum = 36)]
    max_blanks: Option<i64>,
}

options!(WorksheetOptions: difficulty, min_blanks, max_blanks);

impl WorksheetOptions {
    /// The sorts of worksheet that will do, and none for a full square.
    pub fn sorts(
        &self,
        order: usize,
        kinds: &[Kind],
        effort: EffortBand,
        budget: &Budget,
    ) -> Result<Vec<Sort>> {
        let least: Option<usize> = within("min_blanks", self.min_blanks, 1..=36)?;
        let most: Option<usize> = within("max_blanks", self.max_blanks, 1..=36)?;
        let is_particular = least.or(most).is_some() || effort != EffortBand::ANY;
        if least.zip(most).is_some_and(|(least, most)| least > most) {
            return Err(Error::conflict("min_blanks", "min_blanks is above max_blanks"));
        } else if self.difficulty.is_none() && !is_particular {
            return Ok(Vec::new());
        }

        let mut reaches = self.reaches(order)?;
        let (fewest, greatest) = span(reaches.iter().map(|it| &it.blanks)).into_inner();
        let asked = least.unwrap_or(0)..=most.unwrap_or(usize::MAX);
        reaches.retain(|it| asked.start() <= it.blanks.end() && it.blanks.start() <= asked.end());
        if reaches.is_empty() {
            let sort = self.difficulty.map_or(String::new(), |it| format!("{} ", name_of(&it)));
            let count = if fewest == greatest {
                fewest.to_string()
            } else {
                format!("from {fewest} to {greatest}")
            };
            let option = if *asked.end() < fewest { "max_blanks" } else { "min_blanks" };
            return Err(Error::impossible(
                option,
                format_args!("{sort}worksheets of order {order} have {count} blanks"),
            ));
        }
        let efforts = span(reaches.iter().map(|it| &it.effort));
        if !effort.meets(&efforts) {
            return Err(effort_out_of_reach(effort, &efforts));
        }

        let sorts = reaches.into_iter().filter(|it| effort.meets(&it.effort)).map(|reach| {
            // An effort decides the count of blanks. Otherwise an end that was left out stays the usual one.
            let usual = if effort == EffortBand::ANY { &reach.usual_blanks } else { &reach.blanks };
            let start = least.unwrap_or(*usual.start().min(asked.end())).max(*reach.blanks.start());
            let end = most.unwrap_or(*usual.end().max(asked.start())).min(*reach.blanks.end());
            Sort { difficulty: reach.difficulty, blanks: start..=end, effort }
        });
        let sorts = Vec::from_iter(sorts);
        if sorts.is_empty() || is_particular && is_out_of_reach(order, kinds, &sorts, budget) {
            let option = [
                ("min_effort", effort.least > 0),
                ("max_effort", effort != EffortBand::ANY),
                ("min_blanks", least.is_some()),
            ];
            let option = option.into_iter().find(|it| it.1).map_or("max_blanks", |it| it.0);
            return Err(Error::impossible(
                option,
                format_args!(
                    "a search found no worksheet of order {order} that meets these options together: allow more counts of blanks, or more efforts"
                ),
            ));
        }
        Ok(sorts)
    }

    fn reaches(&self, order: usize) -> Result<Vec<&'static Reach>> {
        let is_asked = |reach: &&Reach| self.difficulty.is_none_or(|it| it == reach.difficulty);
        let (reaches, (least, most)) = (
            Vec::from_iter(Reach::of_order(order).filter(is_asked)),
            WORKSHEET_ORDERS.into_inner(),
        );
        if !WORKSHEET_ORDERS.contains(&order) {
            Err(Error::conflict(
                "order",
                format_args!("for a worksheet, order must be from {least} to {most}, not {order}"),
            ))
        } else if reaches.is_empty() {
            let reason = format!(
                "a magic square of order {order} is easy, medium or hard, since it never needs a trial"
            );
            Err(Error::impossible("difficulty", reason).after("difficulty"))
        } else {
            Ok(reaches)
        }
    }
}

/// From the least start to the greatest end.
fn span<'r, T: Copy + Ord + Default + 'r>(
    ranges: impl Iterator<Item = &'r RangeInclusive<T>> + Clone,
) -> RangeInclusive<T> {
    let start = ranges.clone().map(|it| *it.start()).min().unwrap_or_default();
    start..=ranges.map(|it| *it.end()).max().unwrap_or_default()
}

/// The search has a seed of its own, so that options are refused for every seed or for none.
fn is_out_of_reach(order: usize, kinds: &[Kind], sorts: &[Sort], budget: &Budget) -> bool {
    let mut random = Seed::new("").stream(0);
    let tried =
        budget.share(WORK_TO_TRY, |share| Worksheet::new(order, kinds, sorts, &mut random, share));
    tried.is_break() && !budget.is_exhausted()
}
