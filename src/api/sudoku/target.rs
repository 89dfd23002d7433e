//! The options that say how hard a generated puzzle is, and the words for those that cannot be met.

use std::ops::RangeInclusive;

use utoipa::ToSchema;

use crate::api::error::{Error, Result, within};
use crate::api::options::{FromJson, Refusal, choice, name_of, options};
use crate::api::play::effort_out_of_reach;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::Exact;
use crate::core::play::EffortBand;
use crate::core::sudoku::{Impossible, Level, Rating, Shape, Style, Target, Technique, UnitKind};
use crate::read::json::Json;

#[derive(ToSchema)]
pub struct TargetOptions {
    /// What `grade` will say of each puzzle. Default: `medium`, but `easy` for a 4×4, and any beside a
    /// band of effort, a number of givens, a pattern, a `min_cage` above 3, or constraints at a place.
    difficulty: Option<Difficulty>,
    /// The lowest rating, in place of a difficulty.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 12)]
    min_rating: Option<Exact>,
    /// The highest rating, in place of a difficulty.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 12)]
    max_rating: Option<Exact>,
    /// A technique that the way to the solution uses, in place of a difficulty.
    technique: Option<Technique>,
    /// The fewest givens. Default: 0.
    #[schema(minimum = 0, maximum = 625)]
    min_givens: Option<i64>,
    /// The most givens. Default: all the cells.
    #[schema(minimum = 0, maximum = 625)]
    max_givens: Option<i64>,
}

options!(TargetOptions: difficulty, min_rating, max_rating, technique, min_givens, max_givens);

impl FromJson for Technique {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &Self::ALL)
    }
}

impl TargetOptions {
    pub fn target(&self, shape: &Shape, effort: EffortBand, style: &Style) -> Result<Target> {
        let size = shape.size();
        let givens = self.givens(size, style)?;
        let has_ratings = self.min_rating.is_some() || self.max_rating.is_some();
        let has_other_wish = effort != EffortBand::ANY
            || givens != Target::ANY_GIVENS
            || style.pattern.is_some()
            || shape.has_local_constraints()
            || style.cages.as_ref().is_some_and(|it| *it.start() > 3);
        let level = match (self.difficulty, has_ratings, self.technique) {
            (None, false, None) if has_other_wish => Level::Any,
            (None, false, None) if size == 4 => Level::Difficulty(Difficulty::Easy),
            (None, false, None) => Level::Difficulty(Difficulty::Medium),
            (Some(difficulty), false, None) => Level::Difficulty(difficulty),
            (None, false, Some(technique)) => Level::Technique(technique),
            (None, true, None) => Level::Ratings(self.ratings()?),
            _ => {
                return Err(Error::conflict(
                    "",
                    "give just one of difficulty, technique, and min_rating with max_rating",
                ));
            }
        };
        Ok(Target { level, effort, givens })
    }

    fn givens(&self, size: usize, style: &Style) -> Result<RangeInclusive<usize>> {
        let (cells, no_limit) = (size * size, *Target::ANY_GIVENS.end());
        let least = within("min_givens", self.min_givens, 0..=cells as i64)?.unwrap_or(0);
        let most = within("max_givens", self.max_givens, 0..=no_limit as i64)?;
        let givens = least..=most.filter(|&most| most < cells).unwrap_or(no_limit);
        let fixed = match &style.pattern {
            _ if style.cages.is_some() => Some(("a killer", 0)),
            Some(pattern) => Some(("the pattern", pattern.iter().filter(|&&it| it).count())),
            None => None,
        };
        match fixed {
            _ if givens.is_empty() => {
                Err(Error::conflict("min_givens", "min_givens is above max_givens"))
            }
            Some((_, count)) if givens.contains(&count) => Ok(Target::ANY_GIVENS),
            Some((what, count)) => {
                let option = if count < least { "min_givens" } else { "max_givens" };
                Err(Error::conflict(
                    option,
                    format_args!("{what} has {count} givens: leave out {option}"),
                ))
            }
            None => Ok(givens),
        }
    }

    fn ratings(&self) -> Result<RangeInclusive<Rating>> {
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
        let first = within.next().ok_or_else(no_such_rating)?;
        Ok(first..=within.next_back().unwrap_or(first))
    }
}

fn no_such_rating() -> Error {
    Error::impossible(
        "min_rating",
        "no technique for this shape has a rating from min_rating to max_rating",
    )
}

/// The refusal of puzzles of this `shape` and `style`.
pub fn explain(impossible: Impossible, shape: &Shape, style: &Style) -> Error {
    let or_pattern = |option| if style.pattern.is_some() { "pattern" } else { option };
    let (option, reason) = match impossible {
        Impossible::NoSuchRating => return no_such_rating(),
        Impossible::Effort(band, reach) => return effort_out_of_reach(band, &reach),
        Impossible::AlwaysEasy => (
            "difficulty",
            "every 4×4 with boxes is easy, and is rated 1.2 at most: it has no other difficulty, \
             and needs no harder technique"
                .into(),
        ),
        Impossible::NeedsBoxes(it) => (
            "technique",
            format!("technique: {} needs boxes, and this shape has none", name_of(&it)),
        ),
        Impossible::NeedsSize(it, size) => {
            ("technique", format!("technique: {} needs a size of {size} or more", name_of(&it)))
        }
        Impossible::NeverFirst(it) => (
            "technique",
            format!("technique: on this shape an easier step always comes before {}", name_of(&it)),
        ),
        Impossible::Replaced(it, easier) => (
            "technique",
            format!(
                "technique: an easier technique, such as {}, nearly always replaces {}, so no puzzle \
                 is made for it",
                name_of(&easier),
                name_of(&it)
            ),
        ),
        Impossible::NeedsConstraints(it) => (
            "technique",
            format!(
                "technique: {} needs constraints of its own kind: set killer, clues or constraints",
                name_of(&it)
            ),
        ),
        Impossible::NotForVariants(it) => (
            "technique",
            format!("technique: a killer or another variant is solved without {}", name_of(&it)),
        ),
        Impossible::TooFewGivens(fewest) => (
            or_pattern("max_givens"),
            format!("no puzzle of this shape has one solution with fewer than {fewest} givens"),
        ),
        Impossible::FewerThanMade(fewest) => (
            or_pattern("max_givens"),
            format!(
                "puzzles with so few givens are too rare to find: with these options, ask for {fewest} \
                 or more"
            ),
        ),
        Impossible::TooManyGivens(most) => (
            or_pattern("min_givens"),
            format!("such a puzzle is made with at most {most} givens"),
        ),
        Impossible::OddGivens => (
            "min_givens",
            "this symmetry puts the givens in pairs: allow an even number, or set symmetry to none"
                .into(),
        ),
        Impossible::EmptyLines(kind, [first, second]) => (
            "pattern",
            format!(
                "the pattern leaves {} {first} and {second} empty, counting from 0. They could change \
                 places, so no puzzle with it has one solution",
                if kind == UnitKind::Row { "rows" } else { "columns" }
            ),
        ),
        Impossible::NoTiling => (
            "max_cage",
            "cages from min_cage to max_cage cells cannot cover this grid, or not with its symmetry".into(),
        ),
        Impossible::CagesTooLarge(most) => (
            "min_cage",
            format!(
                "such a killer needs some smaller cages: set min_cage to {most} or less"
            ),
        ),
        Impossible::NoSumOfTen => {
            ("clues", "clues: x needs a size of 6 or more, for two values to add up to 10".into())
        }
        Impossible::NoRoomForClues(most) => (
            "constraints",
            format!("beside killer or clues, constraints may have {most} cells in all"),
        ),
        Impossible::Unfillable if !shape.constraints().is_empty() => {
            ("constraints", "no grid of this shape obeys the constraints".into())
        }
        Impossible::Unfillable => {
            ("regions", "no grid of this shape obeys the rules: change regions or diagonals".into())
        }
    };
    Error::impossible(option, reason)
}
