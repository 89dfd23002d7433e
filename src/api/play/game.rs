//! What a puzzle's routes hand to `hint` and `grade`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::error::Result;
use crate::api::options::{Options, TimeBudget};
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::play::{Grade, Hint, Technique, Visit};
use crate::read::GridReader;
use crate::words::Language;

/// What came of a hint or a grade.
pub struct Played<G: Game, T> {
    pub verdict: Verdict,
    pub outcome: T,
    pub notes: G::Notes,
}

/// For a puzzle whose steps have a difficulty, and no finer scale.
#[derive(Serialize, ToSchema)]
pub struct NoRating {}

/// One puzzle's rules as a request has them, checked and ready for any number of grids.
pub trait Game: Sized + Sync + 'static {
    /// What its names in the spec start with.
    const NAME: &'static str;

    type Rules: Options;
    /// The options that say what a player has written.
    type Progress: Options + Clone;
    type Reader: GridReader;
    /// How a mistake is pointed out.
    type Place: Serialize + ToSchema;
    type Step: Serialize + ToSchema + Listed + Send;
    type Technique: Technique + Serialize + ToSchema + Send;
    /// The fields that it adds to both replies.
    type Notes: Serialize + ToSchema + Listed + Default + Send;
    /// The fields that it adds to a grade.
    type Rating: Serialize + ToSchema + Send;

    /// Its steps are told in `language`.
    fn new(
        rules: &Self::Rules,
        language: Language,
        time: &TimeBudget,
        budget: &Budget,
    ) -> Result<Self>;

    fn reader(&self) -> &Self::Reader;

    fn hint(
        &self,
        grid: <Self::Reader as GridReader>::Grid,
        progress: &Self::Progress,
        work_to_judge: u64,
        budget: &Budget,
    ) -> Result<Played<Self, HintOf<Self>>>;

    fn grade(
        &self,
        grid: <Self::Reader as GridReader>::Grid,
        visit: Visit<Self::Step>,
        budget: &Budget,
    ) -> Result<Played<Self, Option<Grade<Self::Technique>>>>;

    fn rating(grade: Option<&Grade<Self::Technique>>) -> Self::Rating;

    /// Sees the player's progress before the grid is read, since that may settle how to read it.
    fn prepare_for(&mut self, _: &Self::Progress, _: &Budget) -> Result<()> {
        Ok(())
    }
}

type HintOf<G> = Hint<<G as Game>::Step, <G as Game>::Place>;
