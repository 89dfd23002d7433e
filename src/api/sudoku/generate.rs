//! `/sudoku/generate`.

use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::constraints::{ConstraintsOption, Fields};
use super::options::ShapeOptions;
use super::style::StyleOptions;
use super::target::{TargetOptions, explain};
use super::variant::Variant;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::options::option_groups;
use crate::api::play::{EffortOptions, GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::{
    Boxes, Constraint, Digit, Generated, Generator, Grid, Impossible, Rating, Shape, Style, Target,
};

option_groups! {
    Options { shape: ShapeOptions, constraints: ConstraintsOption, target: TargetOptions, effort: EffortOptions, style: StyleOptions }
}

pub const GENERATE: Endpoint<GenerateOptions<SudokuMaker>, Puzzles<SudokuMaker>> = Endpoint {
    about: About {
        path: "/sudoku/generate",
        summary: "Make sudokus",
        description: "Makes puzzles with exactly one solution, of a chosen difficulty, rating, \
                      technique or effort. The same seed and options give the same puzzles.",
        example: r#"{"seed": "monday", "size": 6, "difficulty": "medium"}"#,
        effort: Effort::Searching,
        memory: |_| 2 << 20,
    },
    run: Run::WithoutGrid(generate),
};

/// A sudoku with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuPuzzle)]
pub struct NewPuzzle {
    /// The givens, row by row, with 0 for a blank.
    #[schema(value_type = Vec<Vec<u32>>)]
    grid: Vec<Vec<u8>>,
    /// The same on one line, with a symbol for each given and `.` for a blank.
    line: String,
    rules: Rules,
    #[schema(value_type = Vec<Vec<u32>>)]
    solution: Vec<Vec<Digit>>,
    difficulty: Difficulty,
    /// What `grade` says of it.
    #[schema(value_type = f64)]
    rating: Rating,
    /// What `grade` says of it.
    effort: u32,
}

/// The options to send with the grid to another route.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuRules)]
struct Rules {
    size: usize,
    /// Only where there are no `regions`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    box_rows: Option<usize>,
    /// Only for a jigsaw: each cell's region.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<Vec<u32>>>)]
    regions: Option<Vec<Vec<u8>>>,
    diagonals: bool,
    symbols: String,
    /// Those of the request, and then the cages or clues that were made. Only where there are some.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    constraints: Option<Vec<Fields>>,
}

pub struct SudokuMaker {
    variant: Variant,
    /// With no boxes, where each puzzle gets regions of its own.
    shape: Shape,
    symbols: String,
    target: Target,
    style: Style,
}

impl SudokuMaker {
    fn generator(&self) -> Result<Generator<'_>> {
        Generator::new(&self.shape, self.target.clone(), self.style.clone())
            .map_err(|why| self.refusal(why))
    }

    fn refusal(&self, why: Impossible) -> Error {
        explain(why, &self.shape, &self.style)
    }
}

/// The units and constraints that all puzzles share.
fn shared_shape(variant: &Variant, style: &Style, budget: &Budget) -> Result<Shape> {
    let size = variant.reader.batch_size;
    if style.is_jigsaw {
        // It may have a prime size, which has no usual boxes.
        return Ok(Shape::new(size, &Boxes::Height(1), variant.shapes.has_diagonals())?);
    }
    let shape = variant
        .puzzle(Grid::new(vec![0; size * size]).expect("the size was checked"), budget)?
        .shape();
    let copy = shape.with_constraints(shape.constraints().to_vec(), budget).continue_value();
    Ok(copy.ok_or_else(Error::interrupted)?.expect("they were checked"))
}

impl Maker for SudokuMaker {
    const NAME: &'static str = "Sudoku";

    type Options = Options;
    type Made = Generated;
    type Written = NewPuzzle;

    fn new(
        Options { shape, constraints, target, effort, style }: &Options,
        budget: &Budget,
    ) -> Result<Self> {
        let mut variant = shape.checked(constraints.list(), budget)?;
        let style = style.style(&mut variant, budget)?;
        if style.is_jigsaw && !constraints.list().is_empty() {
            return Err(Error::conflict(
                "jigsaw",
                "regions are drawn without regard to constraints: send regions in place of jigsaw",
            ));
        }
        let shape = shared_shape(&variant, &style, budget)?;
        let maker = Self {
            symbols: variant.reader.alphabet.first(shape.size())?.iter().collect(),
            target: target.target(&shape, effort.band()?, &style)?,
            shape,
            style,
            variant,
        };
        maker.generator()?;
        Ok(maker)
    }

    fn recipe(&self) -> impl Serialize {
        let units = self.shape.units();
        let constraints = Vec::from_iter(self.shape.constraints().iter().map(Fields::from));
        let units = units.map(|unit| Vec::from_iter(unit.cells.iter().map(|it| it.index())));
        (Vec::from_iter(units), constraints, &self.symbols, &self.target, &self.style)
    }

    fn json_bytes(&self) -> usize {
        let (size, own) = (self.shape.size(), self.shape.constraints());
        // A cell may have two markers, which are longer than its share of a cage.
        let per_cell = match (&self.style.cages, &self.style.clues[..]) {
            (None, []) => 14,
            (Some(_), _) => 55,
            (None, _) => 280,
        };
        let listed =
            |it: &Constraint| 100 + 20 * (it.cells.len() + it.other_cells.len() + it.values.len());
        300 + per_cell * size * size + own.iter().map(listed).sum::<usize>()
    }

    fn is_scarce(&self) -> bool {
        let is_narrowed = self.style.pattern.is_some() || !self.shape.constraints().is_empty();
        self.shape.size() <= if is_narrowed { 6 } else { 4 }
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Generated>> {
        let generator = self.generator().expect("it was made once before");
        generator
            .generate(random, budget)
            .map_continue(|found| found.map_err(|why| self.refusal(why)))
    }

    fn written(&self, made: Generated) -> NewPuzzle {
        NewPuzzle::new(&made, &self.variant, &self.symbols)
    }
}

impl NewPuzzle {
    fn new(puzzle: &Generated, variant: &Variant, symbols: &str) -> Self {
        let (size, givens) = (puzzle.grid.size(), puzzle.grid.digits());
        let (boxes, alphabet) = (variant.shapes.boxes(), &variant.reader.alphabet);
        let regions = match boxes {
            Boxes::Jigsaw(regions) => Some(regions),
            _ => puzzle.regions.as_ref(),
        };
        let values: Vec<u8> = givens.iter().map(|given| given.map_or(0, Digit::get)).collect();
        let blank = alphabet.blank(size);
        Self {
            grid: rows(&values),
            line: givens
                .iter()
                .map(|given| given.map_or(blank, |it| alphabet.symbol(it)))
                .collect(),
            rules: Rules {
                size,
                box_rows: if regions.is_some() {
                    None
                } else {
                    Some(boxes.height(size).ok().flatten().unwrap_or(1))
                },
                regions: regions.map(|regions| rows(regions.of_cells())),
                diagonals: variant.shapes.has_diagonals(),
                symbols: symbols.to_owned(),
                constraints: (!puzzle.constraints.is_empty())
                    .then(|| puzzle.constraints.iter().map(Fields::from).collect()),
            },
            solution: rows(&puzzle.solution),
            difficulty: puzzle.rating.difficulty(),
            rating: puzzle.rating,
            effort: puzzle.effort,
        }
    }
}

fn rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt()).map(<[T]>::to_vec).collect()
}
