//! The route `hint`.

use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use super::game::{Game, Played};
use crate::api::context::Context;
use crate::api::error::{Error, Result};
use crate::api::grid_job::{GridJob, GridOf};
use crate::api::options::{LanguageOption, TimeBudget, option_groups};
use crate::api::schemas::{Schemas, add_fields, add_list, register, schema_by_hand};
use crate::core::base::budget::{Budget, WORK_PER_MS};
use crate::core::base::collector::Verdict;
use crate::core::play::Hint;

option_groups! {
    HintOptions<G: Game> { rules: G::Rules, progress: G::Progress, language: LanguageOption, time: TimeBudget }
}

/// `step`: `steps` fills a cell. `mistake`: some entries are wrong. `solved`: the grid is full and
/// valid. `stuck`: nothing more follows, time ran out, or the puzzle has no solution.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum HintStatus {
    Step,
    Mistake,
    Solved,
    Stuck,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    verdict: Verdict,
    status: HintStatus,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct HintReply<G: Game> {
    #[serde(flatten)]
    standing: Standing,
    mistakes: Vec<G::Place>,
    steps: Vec<G::Step>,
    #[serde(flatten)]
    notes: G::Notes,
}

schema_by_hand!(HintReply<G: Game>, format!("{}Hint", G::NAME), schema::<G>);

fn schema<G: Game>(schemas: &mut Schemas) -> Object {
    let mut object = Object::new();
    object.description = Some("What to tell the player next.".into());
    add_fields::<Standing>(&mut object, schemas);
    add_list(&mut object, "mistakes", "The cells to clear.", register::<G::Place>(schemas));
    let steps = register::<G::Step>(schemas);
    add_list(
        &mut object,
        "steps",
        "In order. The last needs all the others, and fills a cell unless only one step was asked for.",
        steps,
    );
    add_fields::<G::Notes>(&mut object, schemas);
    object
}

pub struct Hinter<G: Game> {
    game: G,
    progress: G::Progress,
    /// The puzzle's verdict may take about half of the time.
    work_to_judge: u64,
}

impl<G: Game> GridJob for Hinter<G> {
    type Options = HintOptions<G>;
    type Reader = G::Reader;
    type Reply = HintReply<G>;

    fn new(
        HintOptions { rules, progress, language, time }: &Self::Options,
        budget: &Budget,
    ) -> Result<Self> {
        let mut game = G::new(rules, language.get(), time, budget)?;
        game.prepare_for(progress, budget)?;
        Ok(Self {
            game,
            progress: progress.clone(),
            work_to_judge: time.duration()?.as_millis() as u64 * WORK_PER_MS / 2,
        })
    }

    fn reader(&self) -> &G::Reader {
        self.game.reader()
    }

    fn answer(&self, grid: GridOf<Self>, context: Context) -> Result<HintReply<G>> {
        let Played { verdict, outcome, notes } =
            self.game.hint(grid, &self.progress, self.work_to_judge, context.budget)?;
        let (status, mistakes, steps) = match outcome {
            Hint::Steps(steps) => (HintStatus::Step, Vec::new(), steps),
            Hint::Mistakes(places) => (HintStatus::Mistake, places, Vec::new()),
            Hint::Solved => (HintStatus::Solved, Vec::new(), Vec::new()),
            Hint::Stuck => (HintStatus::Stuck, Vec::new(), Vec::new()),
        };
        let steps = context.reply_limit.fill(steps);
        // Only a refusal of memory cuts so short a list.
        if steps.is_truncated {
            return Err(Error::interrupted());
        }
        Ok(HintReply {
            standing: Standing { verdict, status },
            mistakes,
            steps: steps.entries,
            notes,
        })
    }

    fn unreached(&self) -> Option<HintReply<G>> {
        let standing = Standing { verdict: Verdict::Unknown, status: HintStatus::Stuck };
        Some(HintReply {
            standing,
            mistakes: Vec::new(),
            steps: Vec::new(),
            notes: G::Notes::default(),
        })
    }
}
