//! `/sudoku/generate`.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::constraints::Fields;
use super::options::ShapeOptions;
use super::target::TargetOptions;
use super::variant::Variant;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::options::option_groups;
use crate::api::play::{GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::random::Random;
use crate::core::sudoku::{
    Boxes, Digit, Generated, Generator, Rating, Shape, Shapes, Style, Target,
};

option_groups! {
    Options { shape: ShapeOptions, target: TargetOptions }
}

pub const GENERATE: Endpoint<GenerateOptions<SudokuMaker>, Puzzles<SudokuMaker>> = Endpoint {
    about: About {
        path: "/sudoku/generate",
        summary: "Make sudokus",
        description: "Makes puzzles with exactly one solution, of a chosen difficulty, rating or \
                      technique. The same seed and options give the same puzzles.",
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
    /// Only for a killer: its cages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    constraints: Option<Vec<Fields>>,
}

pub struct SudokuMaker {
    variant: Variant,
    /// Of the variant, or with no boxes where each puzzle gets regions of its own.
    shapes: Arc<Shapes>,
    symbols: String,
    target: Target,
    style: Style,
}

impl SudokuMaker {
    fn shape(&self) -> Result<&Shape> {
        Ok(self.shapes.of_size(self.variant.reader.batch_size)?)
    }

    fn generator(&self) -> Result<Generator<'_>> {
        Ok(Generator::new(self.shape()?, self.target.clone(), self.style)?)
    }
}

impl Maker for SudokuMaker {
    const NAME: &'static str = "Sudoku";

    type Options = Options;
    type Made = Generated;
    type Written = NewPuzzle;

    fn new(Options { shape, target }: &Options, budget: &Budget) -> Result<Self> {
        let variant = shape.checked(&[], budget)?;
        let (size, is_jigsaw) = (variant.reader.batch_size, target.jigsaw == Some(true));
        if is_jigsaw && !matches!(variant.shapes.boxes(), Boxes::Usual) {
            return Err(Error::conflict(
                "jigsaw",
                "jigsaw draws its own regions: leave out regions and box_rows",
            ));
        }
        // A jigsaw may have a prime size, which has no usual boxes.
        let unboxed = || Arc::new(Shapes::new(Boxes::Height(1), variant.shapes.has_diagonals()));
        let maker = Self {
            shapes: if is_jigsaw { unboxed() } else { Arc::clone(&variant.shapes) },
            symbols: variant.reader.alphabet.first(size)?.iter().collect(),
            style: Style {
                is_jigsaw,
                is_killer: target.killer == Some(true),
                symmetry: target.symmetry.unwrap_or_default(),
            },
            target: target.target(size)?,
            variant,
        };
        maker.generator()?;
        Ok(maker)
    }

    fn recipe(&self) -> impl Serialize {
        let units = self.shape().into_iter().flat_map(Shape::units);
        let units = units.map(|unit| Vec::from_iter(unit.cells.iter().map(|it| it.index())));
        (Vec::from_iter(units), &self.symbols, &self.target, self.style)
    }

    fn json_bytes(&self) -> usize {
        300 + if self.style.is_killer { 55 } else { 14 } * self.variant.reader.batch_size.pow(2)
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Generated>> {
        let generator = self.generator().expect("it was made once before");
        generator.generate(random, budget).map_continue(|found| Ok(found?))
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
                constraints: (!puzzle.cages.is_empty())
                    .then(|| puzzle.cages.iter().map(Fields::from).collect()),
            },
            solution: rows(&puzzle.solution),
            difficulty: puzzle.rating.difficulty(),
            rating: puzzle.rating,
        }
    }
}

fn rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt()).map(<[T]>::to_vec).collect()
}
