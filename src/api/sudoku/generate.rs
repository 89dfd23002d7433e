//! `/sudoku/generate`.

use serde::Serialize;
use utoipa::ToSchema;

use super::constraints::Fields;
use super::options::ShapeOptions;
use super::variant::Variant;
use super::wish::WishOptions;
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::generating::{Series, SeriesOptions};
use crate::api::options::TimeBudget;
use crate::core::base::difficulty::Difficulty;
use crate::core::sudoku::{Boxes, Digit, Generated, Generator, Rating, Shapes, Style};

type Options = (ShapeOptions, (SeriesOptions, WishOptions), TimeBudget);

pub static GENERATE: Endpoint<Options, Puzzles> = Endpoint {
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

/// The first puzzles of a seed.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuPuzzles)]
pub struct Puzzles {
    /// Send it again for the same puzzles.
    seed: String,
    puzzles: Vec<NewPuzzle>,
    /// False if time ran out before there were `count`.
    complete: bool,
}

/// A sudoku with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuPuzzle)]
struct NewPuzzle {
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

fn generate((shape, (series, wish), _): &Options, context: Context) -> Result<Puzzles> {
    let variant = shape.checked(&[], context.budget)?;
    let (size, is_jigsaw) = (variant.reader.batch_size, wish.jigsaw == Some(true));
    if is_jigsaw && !matches!(variant.shapes.boxes(), Boxes::Usual) {
        return Err(Error::option("jigsaw draws its own regions: leave out regions and box_rows"));
    }
    let symbols: String = variant.reader.alphabet.first(size)?.iter().collect();
    let style = Style {
        is_jigsaw,
        is_killer: wish.killer == Some(true),
        symmetry: wish.symmetry.unwrap_or_default(),
    };
    // A jigsaw may have a prime size, which has no usual boxes.
    let unboxed = Shapes::new(Boxes::Height(1), variant.shapes.has_diagonals());
    let shape = if is_jigsaw { &unboxed } else { &variant.shapes }.of_size(size)?;
    let wish = wish.wish(size)?;
    let generator = Generator::new(shape, wish.clone(), style)?;
    let units = shape.units().map(|unit| Vec::from_iter(unit.cells.iter().map(|it| it.index())));
    let recipe = (Vec::from_iter(units), &symbols, wish, style);
    let bytes = 300 + if style.is_killer { 55 } else { 14 } * size * size;
    let Series { seed, puzzles, is_complete } =
        series.generate(&recipe, bytes, context, |chance, budget| {
            generator.generate(chance, budget).map_continue(|found| Ok(found?))
        })?;
    let puzzles = puzzles.iter().map(|puzzle| NewPuzzle::new(puzzle, &variant, &symbols));
    Ok(Puzzles { seed, puzzles: puzzles.collect::<Result<_>>()?, complete: is_complete })
}

impl NewPuzzle {
    fn new(puzzle: &Generated, variant: &Variant, symbols: &str) -> Result<Self> {
        let (size, givens) = (puzzle.grid.size(), puzzle.grid.digits());
        let (boxes, alphabet) = (variant.shapes.boxes(), &variant.reader.alphabet);
        let regions = match boxes {
            Boxes::Jigsaw(regions) => Some(regions),
            _ => puzzle.regions.as_ref(),
        };
        let values: Vec<u8> = givens.iter().map(|given| given.map_or(0, Digit::get)).collect();
        let blank = alphabet.blank(size);
        Ok(Self {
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
                    Some(boxes.height(size)?.unwrap_or(1))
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
        })
    }
}

fn rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt()).map(<[T]>::to_vec).collect()
}
