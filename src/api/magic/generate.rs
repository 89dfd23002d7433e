//! `/magic-squares/generate`.

use std::ops::ControlFlow;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::rules::RuleOptions;
use super::shared::CellSchema;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result, within};
use crate::api::options::{name_of, options};
use crate::api::play::{GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::random::Random;
use crate::core::magic::{
    Impossible, Kind, MAX_WORKSHEET_ORDER, Numbers, Progression, Worksheet, check_existence,
};

pub const GENERATE: Endpoint<GenerateOptions<SquareMaker>, Puzzles<SquareMaker>> = Endpoint {
    about: About {
        path: "/magic-squares/generate",
        summary: "Make magic squares and worksheets",
        description: "Constructs squares of any order up to 1,000. With a difficulty, it blanks cells so \
                      that exactly one solution is left. The same seed and options give the same squares.",
        example: r#"{"seed": "monday", "difficulty": "easy", "first": 10, "step": 5}"#,
        effort: Effort::Searching,
        memory: |_| 1 << 20,
    },
    run: Run::WithoutGrid(generate),
};

#[derive(ToSchema)]
pub struct TargetOptions {
    /// The side of the square: up to 6 with a difficulty. Default: 3.
    #[schema(minimum = 1, maximum = 1000)]
    order: Option<i64>,
    /// What the square must be, beside magic.
    properties: Option<Vec<Kind>>,
    /// The first of the square's numbers. Default: 1.
    #[schema(value_type = Option<NumberSchema>)]
    first: Option<Exact>,
    /// From each of its numbers to the next. Default: 1.
    #[schema(value_type = Option<NumberSchema>)]
    step: Option<Exact>,
    /// Up to `hard`. Default: none, so the square is full.
    difficulty: Option<Difficulty>,
}

options!(TargetOptions: order, properties, first, step, difficulty);

impl TargetOptions {
    fn order(&self) -> Result<usize> {
        let order = within("order", self.order, 1..=1000)?.unwrap_or(3);
        check_existence(order, &self.kinds()).map_err(|why| explain(why, order))?;
        match self.difficulty {
            Some(Difficulty::Diabolical) => {
                Err(Error::impossible("difficulty", "a magic square is easy, medium or hard")
                    .after("difficulty"))
            }
            Some(_) if !(3..=MAX_WORKSHEET_ORDER).contains(&order) => Err(Error::conflict(
                "order",
                format_args!(
                    "with a difficulty, order must be from 3 to {MAX_WORKSHEET_ORDER}, not {order}"
                ),
            )),
            _ => Ok(order),
        }
    }

    /// Each once, and always in one order.
    fn kinds(&self) -> Vec<Kind> {
        let asked = self.properties.as_deref().unwrap_or_default();
        Kind::ALL.into_iter().filter(|kind| asked.contains(kind)).collect()
    }

    fn numbers(&self, order: usize) -> Result<Progression> {
        let [first, step] = [&self.first, &self.step].map(|it| it.clone().unwrap_or(1.into()));
        if step.is_zero() {
            return Err(Error::option(
                "out-of-range",
                "step",
                "step must not be 0, since the numbers all differ",
            ));
        }
        Progression::new(&first, &step, order).ok_or_else(|| {
            Error::option("out-of-range", "first",
                "first and step: there is a limit of ±10^10 for their common denominator, and for each \
                 number of the square when it is written over that",
            )
        })
    }
}

fn explain(why: Impossible, order: usize) -> Error {
    Error::impossible("order", match why {
        Impossible::OrderTwo => {
            "no magic square of order 2 exists, since its four numbers would have to be equal".into()
        }
        Impossible::SinglyEven(kind) => format!(
            "no {} square of order {order} exists with evenly spaced numbers: an even order must be \
             a multiple of 4",
            name_of(&kind)
        ),
        Impossible::PandiagonalThree => {
            "no pandiagonal square of order 3 exists, since its numbers would have to be equal".into()
        }
        Impossible::MostPerfectOrder => format!(
            "no most-perfect square of order {order} exists: the order must be a multiple of 4"
        ),
        Impossible::MostPerfectAndAssociative => {
            "no square exists that is both most-perfect and associative, since they put a number's \
             complement in different cells"
                .into()
        }
        Impossible::AssociativePandiagonalFour => {
            "no square of order 4 exists that is both associative and pandiagonal: the least orders \
             are 5, 7 and 8"
                .into()
        }
    })
}

/// A square with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicPuzzle)]
pub struct NewPuzzle {
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    grid: WrittenSquare,
    /// The options to send with the grid to another route.
    rules: RuleOptions,
    #[schema(value_type = Vec<Vec<CellSchema>>)]
    solution: WrittenSquare,
    /// What each line adds up to.
    #[schema(value_type = NumberSchema)]
    sum: Exact,
    #[schema(required)]
    difficulty: Option<Difficulty>,
}

/// Its numbers are made as the reply is written.
struct WrittenSquare(Worksheet, Progression);

impl Serialize for WrittenSquare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Worksheet { square, is_blank }, numbers) = self;
        let order = square.len().isqrt();
        let row = |row: usize| {
            let cells = row * order..(row + 1) * order;
            let cell = |at| (is_blank.get(at) != Some(&true)).then(|| numbers.at(square[at]));
            Vec::from_iter(cells.map(cell))
        };
        serializer.collect_seq((0..order).map(row))
    }
}

pub struct SquareMaker {
    order: usize,
    numbers: Progression,
    kinds: Vec<Kind>,
    difficulty: Option<Difficulty>,
}

impl Maker for SquareMaker {
    const NAME: &'static str = "Magic";

    type Options = TargetOptions;
    type Made = Worksheet;
    type Written = NewPuzzle;

    fn new(target: &TargetOptions, _: &Budget) -> Result<Self> {
        let order = target.order()?;
        Ok(Self {
            order,
            numbers: target.numbers(order)?,
            kinds: target.kinds(),
            difficulty: target.difficulty,
        })
    }

    fn recipe(&self) -> impl Serialize {
        (self.numbers, &self.kinds, self.difficulty)
    }

    fn json_bytes(&self) -> usize {
        200 + (2 + usize::from(self.difficulty.is_some()))
            * self.order.pow(2)
            * self.numbers.longest_json()
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Worksheet>> {
        Worksheet::new(self.order, &self.kinds, self.difficulty, random, budget).map_continue(Ok)
    }

    fn written(&self, sheet: Worksheet) -> NewPuzzle {
        let Self { numbers, difficulty, .. } = *self;
        let blanks = sheet.square.iter().zip(&sheet.is_blank).filter(|it| *it.1);
        let mut tiles = Vec::from_iter(blanks.map(|(&place, _)| numbers.at(place)));
        tiles.sort_unstable();
        let rules = match difficulty {
            _ if numbers.is_normal() => RuleOptions::of_generated(Some(Numbers::Normal), None),
            None => RuleOptions::of_generated(Some(Numbers::Distinct), None),
            Some(_) => RuleOptions::of_generated(None, Some(tiles)),
        };
        let full = Worksheet { square: sheet.square.clone(), is_blank: Vec::new() };
        let (grid, solution) = (WrittenSquare(sheet, numbers), WrittenSquare(full, numbers));
        NewPuzzle { grid, rules, solution, sum: numbers.magic_sum(), difficulty }
    }
}
