//! A target with all that goes without saying, and how near a draft comes to it.

use std::ops::RangeInclusive;

use super::target::{Level, QUICK_CEILING, Style, Target};
use crate::core::base::difficulty::Difficulty;
use crate::core::play::EffortBand;
use crate::core::sudoku::constraint::Constraint;
use crate::core::sudoku::deduce::{Rating, Technique};
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::effort::SECONDS_TO_PLACE;
use crate::core::sudoku::grade::Way;
use crate::core::sudoku::grid::Grid;
use crate::core::sudoku::shape::Shape;

/// Where any level will do, a puzzle is kept below the chains, which take long to try.
const BELOW_CHAINS: Rating = Rating(64);

/// Few 9×9 puzzles take longer than this without a chain.
const EFFORT_WITHOUT_CHAINS: u32 = 2000;

/// The hardest step of a killer that one sum explains.
const HARDEST_SUM: Rating = Rating(62);

/// Where medium, hard and diabolical start, for a 9×9 killer.
const KILLER_BORDERS: [u32; 3] = [1050, 1450, 2000];

#[derive(Clone)]
pub struct Goal {
    pub ratings: RangeInclusive<Rating>,
    pub technique: Option<Technique>,
    /// So many steps must reach the lowest of the ratings.
    least_steps: usize,
    pub effort: EffortBand,
    pub givens: RangeInclusive<usize>,
    /// The givens that a puzzle has at least, if it turns out easy.
    pub roomy: usize,
    /// The hardest difficulty whose usual efforts the band reaches. A killer's search starts from there.
    pub aim: Difficulty,
    /// For a killer: the most words that one hint may take.
    pub longest_hint: Option<usize>,
}

/// A puzzle that meets its goal.
pub struct Found {
    pub grid: Grid,
    pub solution: Vec<Digit>,
    pub constraints: Vec<Constraint>,
    pub rating: Rating,
    pub effort: u32,
}

/// How near a draft has come. The variants are in order, and the greater is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    /// The deducer got stuck on cages, after filling so many cells. They may well have several solutions.
    Unsolved(usize),
    /// It lacks the steps that are asked for. This has its rating, and how many steps come close to that:
    /// among puzzles of one rating, one with more hard steps is nearer to a harder one.
    TooEasy(Rating, usize),
    /// The deducer got stuck, after filling so many cells.
    Stuck(usize),
    /// Only its effort is wrong, by so little.
    Effort(std::cmp::Reverse<u32>),
    /// Only a hint is too long, after so many that are not.
    Wordy(usize),
}

impl Goal {
    pub fn new(shape: &Shape, target: &Target, style: &Style) -> Self {
        let cells = shape.size().pow(2);
        let has_free_givens = target.givens == Target::ANY_GIVENS && style.pattern.is_none();
        let is_plain = has_free_givens && target.effort == EffortBand::ANY;
        let (least, most) = match &style.pattern {
            Some(pattern) => {
                let count = pattern.iter().filter(|&&is_given| is_given).count();
                (count, count)
            }
            None => target.givens.clone().into_inner(),
        };
        let most_blanks = (f64::from(target.effort.most + 1) / SECONDS_TO_PLACE) as usize;
        let (least, most) = (least.max(cells.saturating_sub(most_blanks)), most.min(cells - 1));
        // As in a newspaper: 34 of 81.
        let roomy = (34 * cells).div_ceil(81);
        let has_drawn_clues = !style.clues.is_empty() || shape.has_local_constraints();
        let is_roomy = !has_drawn_clues
            && least <= roomy
            && roomy < most
            && *target.givens.start() == 0
            && target.effort.least == 0;
        Self {
            ratings: match target.level {
                Level::Any if target.effort.least < EFFORT_WITHOUT_CHAINS => {
                    Rating(0)..=BELOW_CHAINS
                }
                Level::Difficulty(Difficulty::Diabolical)
                    if style.cages.is_some() || !style.clues.is_empty() =>
                {
                    *target.level.ratings().start()..=HARDEST_SUM
                }
                _ => target.level.ratings(),
            },
            aim: {
                // The effort of a killer grows with about the square of its cells.
                let most = u64::from(target.effort.most) * 81 * 81 / (cells as u64).pow(2);
                Difficulty::ALL
                    [KILLER_BORDERS.iter().filter(|&&border| most >= border.into()).count()]
            },
            longest_hint: match target.level {
                Level::Difficulty(difficulty) if is_plain && shape.size() <= 9 => {
                    longest_hint(difficulty)
                }
                _ => None,
            },
            technique: if let Level::Technique(technique) = target.level {
                Some(technique)
            } else {
                None
            },
            least_steps: if matches!(target.level, Level::Difficulty(Difficulty::Hard)) {
                2
            } else {
                1
            },
            effort: match target.level {
                Level::Difficulty(difficulty) if is_plain => usual_effort(shape, style, difficulty),
                _ => target.effort,
            },
            givens: least.min(most)..=most,
            roomy: if is_roomy { roomy } else { 0 },
        }
    }

    /// The same, but a puzzle for practising a technique may also need harder ones.
    pub fn relaxed(&self) -> Self {
        let (least, most) = self.ratings.clone().into_inner();
        let most = if self.technique.is_some() { most.max(QUICK_CEILING) } else { most };
        Self { ratings: least..=most, ..self.clone() }
    }

    pub fn ceiling(&self) -> Rating {
        *self.ratings.end()
    }

    /// The ceiling where it is the deducer that proves a puzzle unique.
    pub fn sound_ceiling(&self) -> Rating {
        // No variant yields to one of the easiest techniques alone.
        let least = if self.technique.is_some() {
            *Rating::of(Difficulty::Medium).end()
        } else {
            Rating(0)
        };
        // A trial would count on the solution's being unique.
        self.ceiling().max(least).min(Technique::Contradiction.least_rating())
    }

    /// Whether `way`, so far as it goes, has the steps that are asked for.
    pub fn has_steps(&self, way: &Way) -> bool {
        let least = *self.ratings.start();
        match self.technique {
            Some(technique) => way.grade.count(technique) > 0,
            None if self.least_steps == 1 => way.grade.level >= least,
            None => {
                way.hard_steps.iter().filter(|step| step.rating() >= least).count()
                    >= self.least_steps
            }
        }
    }

    pub fn effort_nearness(&self, effort: u32) -> Nearness {
        Nearness::Effort(std::cmp::Reverse(self.effort.distance(effort)))
    }
}

impl Nearness {
    pub fn too_easy(way: &Way) -> Self {
        let is_close = |rating: Rating| rating.0 + 10 > way.grade.level.0;
        Self::TooEasy(
            way.grade.level,
            way.hard_steps.iter().filter(|it| is_close(it.rating())).count(),
        )
    }
}

/// A killer may yield to easy steps and yet need dozens of them before its next placement. Nobody could follow
/// that as a hint.
fn longest_hint(difficulty: Difficulty) -> Option<usize> {
    match difficulty {
        Difficulty::Easy => Some(100),
        Difficulty::Medium => Some(200),
        Difficulty::Hard => Some(300),
        Difficulty::Diabolical => None,
    }
}

/// Left to chance, the efforts of the difficulties overlap widely: a hard puzzle may be a quick one with one
/// snag. So where nothing else is asked for, each difficulty keeps to a band. The bands meet where few drafts of the
/// difficulties that are slow to make would be lost.
fn usual_effort(shape: &Shape, style: &Style, difficulty: Difficulty) -> EffortBand {
    let is_usual = shape.has_rectangular_boxes() && !shape.has_diagonals();
    let borders = match (shape.size(), style.cages.clone().map(RangeInclusive::into_inner)) {
        _ if !style.clues.is_empty() || !shape.constraints().is_empty() => return EffortBand::ANY,
        (6, None) if is_usual => [85, 160, 250],
        (8, None) if is_usual => [190, 440, 700],
        (9, None) if is_usual => [250, 700, 1050],
        (9, None) if style.is_jigsaw || shape.has_rectangular_boxes() => [270, 850, 1400],
        (6, Some((2, 5))) if is_usual => [245, 360, 500],
        (9, Some((2, 5))) if is_usual => KILLER_BORDERS,
        _ => return EffortBand::ANY,
    };
    let at = difficulty as usize;
    EffortBand {
        least: at.checked_sub(1).map_or(0, |below| borders[below]),
        most: borders.get(at).map_or(EffortBand::HIGHEST, |border| border - 1),
    }
}
