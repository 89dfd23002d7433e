//! Targets that are known to be out of reach, and so are refused before any search.

use std::ops::RangeInclusive;

use super::target::{Level, Style, Symmetry, Target};
use crate::core::base::difficulty::Difficulty;
use crate::core::play::EffortBand;
use crate::core::sudoku::constraint::MAX_CELLS_IN_ALL;
use crate::core::sudoku::constraint::kinds::cage::CAGE;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::effort::SECONDS_TO_PLACE;
use crate::core::sudoku::invent::ClueType;
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::units::UnitKind;

/// With no cage as small as this, the search finds no easy or medium killer.
const MOST_IN_GENTLE_CAGES: usize = 3;

/// On the largest grid, a clue on every edge, on every cell and at every end of a line has fewer than 6,000 cells.
const MOST_CELLS_BESIDE_CLUES: usize = MAX_CELLS_IN_ALL - 6000;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The second one, or another that is easier than the first, nearly always comes before it.
    Replaced(Technique, Technique),
    NeedsConstraints(Technique),
    /// Puzzles with constraints are solved without it.
    NotForVariants(Technique),
    /// The band, and the efforts that the rest of the target leaves within reach.
    Effort(EffortBand, RangeInclusive<u32>),
    /// No puzzle of this shape has fewer givens than this.
    TooFewGivens(usize),
    /// Some may have fewer givens than this, but the search does not find them.
    FewerThanMade(usize),
    /// None that is as hard as asked for is made with more givens than this.
    TooManyGivens(usize),
    /// The symmetry puts the givens in pairs, and only an odd number is allowed.
    OddGivens,
    /// The pattern leaves these two rows or columns empty, and they could change places.
    EmptyLines(UnitKind, [usize; 2]),
    /// Cages of the allowed sizes cannot cover the grid, or not with its symmetry.
    NoTiling,
    /// A killer like the one that is asked for needs cages of this many cells or fewer.
    CagesTooLarge(usize),
    /// An X needs two different values that add up to 10.
    NoSumOfTen,
    /// Beside cages or clues, the shape's own constraints may have only so many cells.
    NoRoomForClues(usize),
    /// No grid of this shape obeys the rules.
    Unfillable,
}

/// For a jigsaw, `shape` stands for every one of its size.
pub fn check(shape: &Shape, target: &Target, style: &Style) -> Result<(), Impossible> {
    check_clues(shape, style)?;
    check_level(shape, &target.level, style)?;
    let givens = match &style.cages {
        Some(lengths) => check_cages(shape, target, lengths, style.symmetry).map(|()| 0..=0)?,
        None => possible_givens(shape, target, style)?,
    };
    let reach = effort_in_reach(shape, target, style, givens);
    if target.effort.meets(&reach) { Ok(()) } else { Err(Impossible::Effort(target.effort, reach)) }
}

/// The numbers of givens that are both asked for and within reach.
fn possible_givens(
    shape: &Shape,
    target: &Target,
    style: &Style,
) -> Result<RangeInclusive<usize>, Impossible> {
    let (size, has_usual_units) =
        (shape.size(), !style.is_jigsaw && !shape.has_diagonals() && !style.is_constrained(shape));
    // The first four are proved by exhaustive searches. Otherwise, two digits that are not given can be swapped.
    let fewest = match size {
        4 if has_usual_units && shape.has_rectangular_boxes() => 4,
        6 if has_usual_units && shape.has_rectangular_boxes() => 8,
        9 if has_usual_units && shape.has_rectangular_boxes() => 17,
        _ if style.is_constrained(shape) => 0,
        _ => size - 1,
    };
    let most = size * size - fewest_blanks(size, *target.level.ratings().start());
    let (least_asked, most_asked) = match &style.pattern {
        Some(pattern) => {
            let count = pattern.iter().filter(|&&is_given| is_given).count();
            (count, count)
        }
        None => target.givens.clone().into_inner(),
    };
    let are_paired = style.symmetry.orbits(size).all(|orbit| orbit.cells().len() == 2);
    if most_asked < fewest {
        return Err(Impossible::TooFewGivens(fewest));
    } else if most_asked < fewest_made(shape, style) {
        return Err(Impossible::FewerThanMade(fewest_made(shape, style)));
    } else if least_asked > most {
        return Err(Impossible::TooManyGivens(most));
    }
    let givens = least_asked.max(fewest)..=most_asked.min(most);
    if are_paired && givens.clone().all(|count| count % 2 == 1) {
        return Err(Impossible::OddGivens);
    } else if let Some(pattern) = style.pattern.as_ref().filter(|_| has_usual_units) {
        check_lines(shape, pattern)?;
    }
    Ok(givens)
}

/// On a classic grid these take seconds, and each given fewer takes ten times as long or more. On a large one, 22%
/// of the cells is about the record of those who hunt for such puzzles.
fn fewest_made(shape: &Shape, style: &Style) -> usize {
    match style.symmetry {
        _ if style.is_constrained(shape) => 0,
        Symmetry::None if shape.is_classic() => 18,
        _ if shape.is_classic() => 20,
        _ if shape.size() > 9 && !style.is_jigsaw && !shape.has_diagonals() => {
            shape.size().pow(2) * 22 / 100
        }
        _ => 0,
    }
}

/// A harder step than a last blank needs a few blanks around it.
fn fewest_blanks(size: usize, rating: Rating) -> usize {
    match rating.difficulty() {
        Difficulty::Easy => 1,
        _ => size + 2,
    }
}

/// Two empty lines that cross the same boxes can be swapped in any solution.
fn check_lines(shape: &Shape, pattern: &[bool]) -> Result<(), Impossible> {
    let mut box_of = vec![0; pattern.len()];
    for unit in shape.units().filter(|unit| unit.kind == UnitKind::Box) {
        unit.cells.iter().for_each(|cell| box_of[cell.index()] = unit.index);
    }
    let empty = Vec::from_iter(shape.units().filter(|unit| {
        unit.kind != UnitKind::Box && unit.cells.iter().all(|cell| !pattern[cell.index()])
    }));
    for (at, first) in empty.iter().enumerate() {
        for second in empty[at + 1..].iter().filter(|second| second.kind == first.kind) {
            if first
                .cells
                .iter()
                .zip(second.cells)
                .all(|(a, b)| box_of[a.index()] == box_of[b.index()])
            {
                return Err(Impossible::EmptyLines(first.kind, [first.index, second.index]));
            }
        }
    }
    Ok(())
}

fn check_cages(
    shape: &Shape,
    target: &Target,
    lengths: &RangeInclusive<usize>,
    symmetry: Symmetry,
) -> Result<(), Impossible> {
    let (cells, (shortest, longest)) = (shape.size().pow(2), lengths.clone().into_inner());
    // A cage on the diagonal is its own mirror image. One of three cells takes a pair of those beside the diagonal,
    // and there is one pair too few.
    let fits_diagonal = symmetry != Symmetry::Diagonal || shortest == 1 || longest >= 4;
    if cells.div_ceil(longest) * shortest > cells || !fits_diagonal {
        return Err(Impossible::NoTiling);
    }
    let is_gentle = target.level.ratings().end().difficulty() <= Difficulty::Medium;
    // If every cage held every value, any two values could change places.
    let longest_short = if is_gentle { MOST_IN_GENTLE_CAGES } else { shape.size() - 1 };
    if shortest > longest_short && (is_gentle || shape.constraints().is_empty()) {
        Err(Impossible::CagesTooLarge(longest_short))
    } else {
        Ok(())
    }
}

/// The limits for a 9×9 lie well beyond the efforts that a search finds in a second. Other shapes have only loose ones.
fn effort_in_reach(
    shape: &Shape,
    target: &Target,
    style: &Style,
    givens: RangeInclusive<usize>,
) -> RangeInclusive<u32> {
    let (cells, ratings) = (shape.size().pow(2), target.level.ratings());
    let (least, most) = match &style.cages {
        None if shape.is_classic() && style.clues.is_empty() => (
            [0, 45, 80, 120][ratings.start().difficulty() as usize],
            [700, 2000, 4000, 10_000][ratings.end().difficulty() as usize],
        ),
        Some(lengths) if shape.is_classic() && *lengths.start() > 1 => (600, 10_000),
        _ => (0, EffortBand::HIGHEST.min(2 * cells.pow(2) as u32)),
    };
    let to_place = SECONDS_TO_PLACE * (cells - givens.end()) as f64;
    least.max(to_place as u32)..=most
}

/// For a technique that a search of the default length seldom finds on a 9×9: an easier one that does its work.
fn replacement(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::Jellyfish => Some(Technique::Swordfish),
        Technique::HiddenQuad => Some(Technique::NakedQuad),
        Technique::XCycle => Some(Technique::ThreeStrongLinks),
        Technique::AlignedPairExclusion => Some(Technique::WxyzWing),
        Technique::AlignedTripletExclusion => Some(Technique::VwxyzWing),
        _ => None,
    }
}

fn check_clues(shape: &Shape, style: &Style) -> Result<(), Impossible> {
    let extent: usize = shape.constraints().iter().map(|it| it.extent(shape.size())).sum();
    if style.clues.contains(&ClueType::X) && shape.size() < 6 {
        Err(Impossible::NoSumOfTen)
    } else if (style.cages.is_some() || !style.clues.is_empty()) && extent > MOST_CELLS_BESIDE_CLUES
    {
        Err(Impossible::NoRoomForClues(MOST_CELLS_BESIDE_CLUES))
    } else {
        Ok(())
    }
}

fn check_level(shape: &Shape, level: &Level, style: &Style) -> Result<(), Impossible> {
    let (is_jigsaw, is_constrained) = (style.is_jigsaw, style.is_constrained(shape));
    let has_cages = style.cages.is_some()
        || style.clues.contains(&ClueType::Cage)
        || shape.constraints().iter().any(|it| *it.kind == CAGE);
    let has_others = style.clues.iter().any(|&it| it != ClueType::Cage)
        || shape.constraints().iter().any(|it| *it.kind != CAGE);
    let is_on_ladder = |technique| match technique {
        Technique::Constraint => has_others,
        Technique::CageLastCell | Technique::CageCombination | Technique::CageCombinations => {
            has_cages
        }
        Technique::UniqueRectangle | Technique::UniqueLoop | Technique::Bug => !is_constrained,
        _ if technique.needs_constraints() => is_constrained,
        _ => !is_constrained || technique.least_rating() <= Technique::Contradiction.least_rating(),
    };
    let (ratings, count) =
        (level.ratings(), |kind| shape.units().filter(|unit| unit.kind == kind).count());
    let has_boxes = is_jigsaw || count(UnitKind::Box) > 0;
    let has_usual_boxes = !is_jigsaw && shape.has_rectangular_boxes();
    let is_rated = |technique: &Technique| match technique {
        _ if !is_on_ladder(*technique) => false,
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
        && !is_constrained
        && has_usual_boxes
        && count(UnitKind::Diagonal) == 0
        && *ratings.start() > Rating(12)
    {
        return Err(Impossible::AlwaysEasy);
    }
    let is_invented = style.cages.is_some() || !style.clues.is_empty();
    if is_invented && *ratings.start() > Technique::Contradiction.least_rating() {
        return Err(Impossible::NoSuchRating);
    }
    let Level::Technique(technique) = *level else {
        return Technique::ALL.iter().any(is_rated).then_some(()).ok_or(Impossible::NoSuchRating);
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
        _ if !technique.needs_constraints() && !is_on_ladder(technique) => {
            Err(Impossible::NotForVariants(technique))
        }
        _ if !is_on_ladder(technique) => Err(Impossible::NeedsConstraints(technique)),
        _ if shape.size() < least_size => Err(Impossible::NeedsSize(technique, least_size)),
        _ if !has_boxes && (needs_boxes || needs_overlap && count(UnitKind::Diagonal) == 0) => {
            Err(Impossible::NeedsBoxes(technique))
        }
        Technique::DirectClaiming if !is_rated(&technique) => {
            Err(Impossible::NeverFirst(technique))
        }
        _ => match replacement(technique).filter(|_| shape.is_classic()) {
            Some(easier) => Err(Impossible::Replaced(technique, easier)),
            None => Ok(()),
        },
    }
}
