//! The options that say what puzzles to generate, and the words for those that cannot be met.

use utoipa::ToSchema;

use crate::api::error::{Error, Result};
use crate::api::options::{FromJson, Refusal, choice, name_of, options};
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::sudoku::{Impossible, Rating, Symmetry, Target, Technique};
use crate::read::json::Json;

#[derive(ToSchema)]
pub struct TargetOptions {
    /// What `grade` will say of each puzzle. Default: `medium`, but `easy` for a 4×4.
    difficulty: Option<Difficulty>,
    /// The lowest rating, in place of a difficulty.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 12)]
    min_rating: Option<Exact>,
    /// The highest rating, in place of a difficulty.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 12)]
    max_rating: Option<Exact>,
    /// A technique that the way to the solution uses, in place of a difficulty.
    technique: Option<Technique>,
    pub symmetry: Option<Symmetry>,
    /// Whether each puzzle gets connected regions of its own, in place of boxes. Default: false.
    pub jigsaw: Option<bool>,
    /// Whether each puzzle gets cages that cover the grid, and no givens. Default: false.
    pub killer: Option<bool>,
}

options!(TargetOptions: difficulty, min_rating, max_rating, technique, symmetry, jigsaw, killer);

impl FromJson for Technique {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &Self::ALL)
    }
}

impl FromJson for Symmetry {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None])
    }
}

impl TargetOptions {
    pub fn target(&self, size: usize) -> Result<Target> {
        let has_ratings = self.min_rating.is_some() || self.max_rating.is_some();
        match (self.difficulty, has_ratings, self.technique) {
            (None, false, None) if size == 4 => Ok(Target::Difficulty(Difficulty::Easy)),
            (None, false, None) => Ok(Target::Difficulty(Difficulty::Medium)),
            (Some(difficulty), false, None) => Ok(Target::Difficulty(difficulty)),
            (None, false, Some(technique)) => Ok(Target::Technique(technique)),
            (None, true, None) => self.ratings(),
            _ => Err(Error::conflict(
                "",
                "give just one of difficulty, technique, and min_rating with max_rating",
            )),
        }
    }

    fn ratings(&self) -> Result<Target> {
        let exact = |rating: &Rating| Exact::ratio(rating.0.into(), 10);
        let (lowest, highest) = (Exact::ZERO, exact(&Rating::HIGHEST));
        let least = self.min_rating.as_ref().unwrap_or(&lowest);
        let most = self.max_rating.as_ref().unwrap_or(&highest);
        for (name, rating) in [("min_rating", least), ("max_rating", most)] {
            if *rating < lowest || *rating > highest {
                return Err(Error::option(
                    "out-of-range",
                    name,
                    format_args!("{name} must be from 0 to {highest}"),
                ));
            }
        }
        if least > most {
            return Err(Error::conflict("min_rating", "min_rating is above max_rating"));
        }
        let scale = (0..=Rating::HIGHEST.0).map(Rating);
        let mut within = scale.filter(|rating| (least..=most).contains(&&exact(rating)));
        let first = within.next().ok_or(Impossible::NoSuchRating)?;
        Ok(Target::Ratings(first..=within.next_back().unwrap_or(first)))
    }
}

impl From<Impossible> for Error {
    fn from(impossible: Impossible) -> Self {
        let option = match impossible {
            Impossible::NoSuchRating => "min_rating",
            Impossible::AlwaysEasy => "difficulty",
            Impossible::Unfillable => "regions",
            _ => "technique",
        };
        Self::impossible(
            option,
            match impossible {
                Impossible::NoSuchRating => {
                    "no technique for this shape has a rating from min_rating to max_rating"
                        .to_owned()
                }
                Impossible::AlwaysEasy => {
                    "every 4×4 with boxes is easy, and is rated 1.2 at most: \
                                       it has no other difficulty, and needs no harder technique"
                        .to_owned()
                }
                Impossible::NeedsBoxes(technique) => {
                    format!(
                        "technique: {} needs boxes, and this shape has none",
                        name_of(&technique)
                    )
                }
                Impossible::NeedsSize(technique, size) => {
                    format!("technique: {} needs a size of {size} or more", name_of(&technique))
                }
                Impossible::NeverFirst(technique) => format!(
                    "technique: on this shape an easier step always comes before {}",
                    name_of(&technique)
                ),
                Impossible::NeedsCages(technique) => {
                    format!(
                        "technique: {} needs constraints, and only a killer is made with some",
                        name_of(&technique)
                    )
                }
                Impossible::NotForKillers(technique) => {
                    format!("technique: a killer is solved without {}", name_of(&technique))
                }
                Impossible::Unfillable => {
                    "no grid of this shape obeys the rules: change regions or diagonals".to_owned()
                }
            },
        )
    }
}
