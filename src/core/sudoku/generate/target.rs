//! What a puzzle is to be like, and which targets cannot be met.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use crate::core::base::difficulty::Difficulty;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::units::UnitKind;

/// Just below the rungs that take long to try.
pub const QUICK_CEILING: Rating = Rating(74);

/// How the givens lie. `rotational`, the default: the same after half a turn. `mirror`: the same left
/// and right. `diagonal`: the same on both sides of the diagonal from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    #[default]
    Rotational,
    Mirror,
    Diagonal,
    None,
}

impl Symmetry {
    /// The cell that is a given whenever this one is.
    pub(super) fn partner(self, cell: usize, size: usize) -> usize {
        let (row, col) = (cell / size, cell % size);
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub enum Target {
    Difficulty(Difficulty),
    Ratings(RangeInclusive<Rating>),
    /// The way to the solution uses it, and if possible nothing harder.
    Technique(Technique),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// No technique has a rating in the range.
    NoSuchRating,
    /// Every 4×4 with boxes yields to hidden singles in boxes.
    AlwaysEasy,
    NeedsBoxes(Technique),
    /// It is not looked for below this size.
    NeedsSize(Technique, usize),
    /// With three boxes to a line, an easier step always comes first.
    NeverFirst(Technique),
    NeedsCages(Technique),
    /// Killers are solved without it.
    NotForKillers(Technique),
    /// No grid of this shape obeys the rules.
    Unfillable,
}

impl Target {
    pub(super) fn ratings(&self) -> RangeInclusive<Rating> {
        match *self {
            Self::Difficulty(Difficulty::Diabolical) => {
                *Rating::of(Difficulty::Diabolical).start()..=QUICK_CEILING
            }
            Self::Difficulty(difficulty) => Rating::of(difficulty),
            Self::Ratings(ref ratings) => ratings.clone(),
            Self::Technique(technique) => technique.ratings(),
        }
    }

    /// With `is_jigsaw`, `shape` stands for every jigsaw of its size.
    pub(super) fn check(
        &self,
        shape: &Shape,
        is_jigsaw: bool,
        is_killer: bool,
    ) -> Result<(), Impossible> {
        let (ratings, count) =
            (self.ratings(), |kind| shape.units().filter(|unit| unit.kind == kind).count());
        let has_boxes = is_jigsaw || count(UnitKind::Box) > 0;
        let has_usual_boxes = !is_jigsaw && shape.has_rectangular_boxes();
        let is_rated = |technique: &Technique| match technique {
            _ if !is_on_ladder(*technique, is_killer) => false,
            Technique::HiddenSingle => {
                ratings.contains(&Rating(15)) || has_boxes && ratings.contains(&Rating(12))
            }
            Technique::DirectClaiming if shape.is_classic() && !is_jigsaw => false,
            _ => {
                technique.ratings().start() <= ratings.end()
                    && ratings.start() <= technique.ratings().end()
            }
        };
        if shape.size() == 4
            && !is_killer
            && has_usual_boxes
            && count(UnitKind::Diagonal) == 0
            && *ratings.start() > Rating(12)
        {
            return Err(Impossible::AlwaysEasy);
        }
        let Self::Technique(technique) = *self else {
            return Technique::ALL
                .iter()
                .any(is_rated)
                .then_some(())
                .ok_or(Impossible::NoSuchRating);
        };
        let least_size = match technique {
            Technique::HiddenPair => 5,
            Technique::NakedTriple | Technique::Swordfish => 6,
            Technique::HiddenTriple => 7,
            Technique::NakedQuad | Technique::Jellyfish => 8,
            Technique::HiddenQuad => 9,
            _ => 0,
        };
        let needs_boxes = matches!(
            technique,
            Technique::DirectPointing
                | Technique::Pointing
                | Technique::TurbotFish
                | Technique::EmptyRectangle
        );
        let needs_overlap = matches!(
            technique,
            Technique::DirectClaiming
                | Technique::Claiming
                | Technique::TwoStringKite
                | Technique::GroupedTurbotFish
        );
        match technique {
            _ if is_killer && !is_on_ladder(technique, true) => {
                Err(Impossible::NotForKillers(technique))
            }
            _ if !is_on_ladder(technique, is_killer) => Err(Impossible::NeedsCages(technique)),
            _ if shape.size() < least_size => Err(Impossible::NeedsSize(technique, least_size)),
            _ if !has_boxes && (needs_boxes || needs_overlap && count(UnitKind::Diagonal) == 0) => {
                Err(Impossible::NeedsBoxes(technique))
            }
            Technique::DirectClaiming if !is_rated(&technique) => {
                Err(Impossible::NeverFirst(technique))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a generated puzzle can have a step by `technique`.
fn is_on_ladder(technique: Technique, is_killer: bool) -> bool {
    match technique {
        Technique::Constraint => false,
        Technique::UniqueRectangle | Technique::UniqueLoop | Technique::Bug => !is_killer,
        _ if technique.needs_constraints() => is_killer,
        _ => !is_killer || technique.least_rating() <= Technique::Contradiction.least_rating(),
    }
}
