//! The route `grade`, and its batch.

use serde::Serialize;
use utoipa::openapi::Ref;
use utoipa::openapi::schema::{Object, ObjectBuilder};
use utoipa::{PartialSchema, ToSchema};

use super::game::{Game, Played};
use crate::api::batch::{BatchJob, BatchResult};
use crate::api::context::Context;
use crate::api::error::Result;
use crate::api::grid_job::{GridJob, GridOf};
use crate::api::options::{LanguageOption, TimeBudget, option_groups, options};
use crate::api::reply_limit::{List, ReplyLimit};
use crate::api::schemas::{Schemas, add_fields, add_list, register, schema_by_hand};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::difficulty::Difficulty;
use crate::core::play::Grade;

option_groups! {
    GradeOptions<G: Game> { rules: G::Rules, listing: StepsOption, language: LanguageOption, time: TimeBudget }
}

#[derive(ToSchema)]
pub struct StepsOption {
    /// Whether the reply has the whole way to the solution. Default: false.
    steps: Option<bool>,
}

options!(StepsOption: steps);

#[derive(Serialize, ToSchema)]
struct Level {
    verdict: Verdict,
    #[schema(required)]
    difficulty: Option<Difficulty>,
    /// About how many seconds it takes to find and work every step. Null unless the grade is complete.
    #[schema(required)]
    effort: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Completeness {
    /// False if time ran out. The difficulty is then a lower bound.
    complete: bool,
    /// Whether `steps` was cut short by the limit on a reply's size.
    truncated: bool,
}

#[derive(Serialize)]
struct TechniqueCount<T> {
    technique: T,
    count: u32,
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct GradeReply<G: Game> {
    #[serde(flatten)]
    level: Level,
    #[serde(flatten)]
    rating: G::Rating,
    complete: bool,
    techniques: Vec<TechniqueCount<G::Technique>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<G::Step>>,
    truncated: bool,
    #[serde(flatten)]
    notes: G::Notes,
}

schema_by_hand!(GradeReply<G: Game>, format!("{}Grade", G::NAME), schema::<G>);

fn schema<G: Game>(schemas: &mut Schemas) -> Object {
    let count = ObjectBuilder::new()
        .description(Some("How often a technique is used."))
        .property("technique", register::<G::Technique>(schemas))
        .property("count", u32::schema());
    let count_name = format!("{}TechniqueCount", G::NAME);
    schemas.push((count_name.clone(), count.required("technique").required("count").into()));

    let mut object = Object::new();
    object.description = Some(
        "How hard one puzzle is. Unless the verdict is `unique`, it has no difficulty.".into(),
    );
    add_fields::<Level>(&mut object, schemas);
    add_fields::<G::Rating>(&mut object, schemas);
    add_fields::<Completeness>(&mut object, schemas);
    let counts = Ref::from_schema_name(count_name).into();
    add_list(
        &mut object,
        "techniques",
        "Those that the way to the solution uses, the easiest first.",
        counts,
    );
    add_list(
        &mut object,
        "steps",
        "Only where the option `steps` asks for them.",
        register::<G::Step>(schemas),
    );
    object.required.retain(|name| name != "steps");
    add_fields::<G::Notes>(&mut object, schemas);
    object
}

impl<G: Game> GradeReply<G> {
    /// Each result of a batch repeats the lists among its rules, so they too must fit.
    fn fit_notes(&mut self, limit: &ReplyLimit) {
        if !limit.admit(&self.notes) {
            (self.notes, self.truncated) = (G::Notes::default(), true);
        }
    }
}

pub struct Grader<G> {
    game: G,
    lists_steps: bool,
}

impl<G: Game> Grader<G> {
    fn reply(
        &self,
        played: Played<G, Option<Grade<G::Technique>>>,
        steps: List<G::Step>,
    ) -> GradeReply<G> {
        let Played { verdict, outcome: grade, notes } = played;
        let techniques = grade.iter().flat_map(Grade::techniques);
        GradeReply {
            level: Level {
                verdict,
                difficulty: grade.as_ref().map(Grade::difficulty),
                effort: grade.as_ref().and_then(|grade| grade.effort),
            },
            rating: G::rating(grade.as_ref()),
            complete: grade.as_ref().map_or(verdict != Verdict::Unknown, |grade| grade.is_complete),
            techniques: techniques
                .map(|(technique, count)| TechniqueCount { technique, count })
                .collect(),
            truncated: steps.is_truncated,
            steps: self.lists_steps.then_some(steps.entries),
            notes,
        }
    }
}

impl<G: Game> GridJob for Grader<G> {
    type Options = GradeOptions<G>;
    type Reader = G::Reader;
    type Reply = GradeReply<G>;

    fn new(options: &Self::Options, budget: &Budget) -> Result<Self> {
        let game = G::new(&options.rules, options.language.get(), &options.time, budget)?;
        Ok(Self { game, lists_steps: options.listing.steps == Some(true) })
    }

    fn reader(&self) -> &G::Reader {
        self.game.reader()
    }

    fn answer(&self, grid: GridOf<Self>, context: Context) -> Result<GradeReply<G>> {
        let mut steps = List::default();
        let list: &mut dyn FnMut(G::Step) = &mut |step| {
            if !steps.is_truncated {
                steps.push(step, context.reply_limit);
            }
        };
        let played = self.game.grade(grid, self.lists_steps.then_some(list), context.budget)?;
        let mut reply = self.reply(played, steps);
        reply.fit_notes(context.reply_limit);
        Ok(reply)
    }

    fn unreached(&self) -> Option<GradeReply<G>> {
        let played =
            Played { verdict: Verdict::Unknown, outcome: None, notes: G::Notes::default() };
        Some(self.reply(played, List::default()))
    }
}

impl<G: Game> BatchJob for Grader<G> {
    fn grids_per_turn(&self) -> usize {
        1
    }
}

impl<G: Game> BatchResult for GradeReply<G> {
    const KINDS: &'static [&'static str] = &["easy", "medium", "hard", "diabolical", "ungraded"];

    /// The sudoku's name is older than the others.
    fn batch_name() -> String {
        format!("Graded{}", G::NAME.trim_start_matches("Sudoku"))
    }

    fn kind(&self) -> usize {
        self.level.difficulty.map_or(Difficulty::ALL.len(), |difficulty| difficulty as usize)
    }

    fn fit(&mut self, limit: &ReplyLimit) -> bool {
        self.truncated |= self.steps.as_mut().is_some_and(|steps| limit.trim(steps));
        self.fit_notes(limit);
        self.truncated
    }
}
