//! `/magic-squares/generate`.

use std::ops::ControlFlow;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::rules::RuleOptions;
use super::shared::CellSchema;
use super::target::WorksheetOptions;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result, within};
use crate::api::options::{name_of, option_groups, options};
use crate::api::play::{EffortOptions, GenerateOptions, Maker, Puzzles, generate};
use crate::core::base::budget::Budget;
use crate::core::base::difficulty::Difficulty;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::order::Order;
use crate::core::base::random::Random;
use crate::core::magic::{
    Impossible, Kind, Numbers, Progression, Sort, Worksheet, check_existence,
};

/// Above this, each construction has far too many squares for 1,000 draws to hold a repeat.
const MAX_SCARCE_ORDER: usize = 12;

pub const GENERATE: Endpoint<GenerateOptions<SquareMaker>, Puzzles<SquareMaker>> = Endpoint {
    about: About {
        path: "/magic-squares/generate",
        summary: "Make magic squares and worksheets",
        description: "Constructs squares of any order up to 1,000. For a worksheet, it blanks cells so \
                      that exactly one solution is left. The same seed and options give the same squares.",
        example: r#"{"seed": "monday", "difficulty": "easy", "first": 10, "step": 5}"#,
        effort: Effort::Searching,
        memory: |_| 1 << 20,
    },
    run: Run::WithoutGrid(generate),
};

option_groups! {
    TargetOptions { square: SquareOptions, worksheet: WorksheetOptions, effort: EffortOptions }
}

#[derive(ToSchema)]
pub struct SquareOptions {
    /// The side of the square: from 3 to 6 for a worksheet. Default: 3.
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
}

options!(SquareOptions: order, properties, first, step);

impl SquareOptions {
    fn order(&self) -> Result<usize> {
        let order = within("order", self.order, 1..=1000)?.unwrap_or(3);
        check_existence(order, &self.kinds()).map_err(|why| explain(why, order))?;
        Ok(order)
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
    /// As `grade` gives it. Null for a full square.
    #[schema(required)]
    effort: Option<u32>,
}

/// Its numbers are made as the reply is written.
struct WrittenSquare(Worksheet, Progression);

impl Serialize for WrittenSquare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Worksheet { square, is_blank, .. }, numbers) = self;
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
    /// Empty for full squares.
    sorts: Vec<Sort>,
}

impl Maker for SquareMaker {
    const NAME: &'static str = "Magic";

    type Options = TargetOptions;
    type Made = Worksheet;
    type Written = NewPuzzle;

    fn new(
        TargetOptions { square, worksheet, effort }: &TargetOptions,
        budget: &Budget,
    ) -> Result<Self> {
        let (order, kinds) = (square.order()?, square.kinds());
        let numbers = square.numbers(order)?;
        let sorts = worksheet.sorts(order, &kinds, effort.band()?, budget)?;
        // A worksheet was graded with rising numbers, and ties between steps go by their order.
        let numbers = if sorts.is_empty() { numbers } else { numbers.rising() };
        Ok(Self { order, numbers, kinds, sorts })
    }

    fn recipe(&self) -> impl Serialize {
        (self.numbers, &self.kinds, &self.sorts)
    }

    /// The constructions give few squares of a small order, and few blanks add little to that.
    fn is_scarce(&self) -> bool {
        let is_quick = self.sorts.iter().all(|sort| sort.difficulty < Difficulty::Hard);
        self.order == 3 || self.order <= MAX_SCARCE_ORDER && is_quick
    }

    fn json_bytes(&self) -> usize {
        200 + (2 + usize::from(!self.sorts.is_empty()))
            * self.order.pow(2)
            * self.numbers.longest_json()
    }

    fn make(&self, random: &mut Random, budget: &Budget) -> ControlFlow<(), Result<Worksheet>> {
        Worksheet::new(self.order, &self.kinds, &self.sorts, random, budget).map_continue(Ok)
    }

    fn written(&self, sheet: Worksheet) -> NewPuzzle {
        let (numbers, (difficulty, effort)) = (self.numbers, sheet.grade.unzip());
        let blanks = sheet.square.iter().zip(&sheet.is_blank).filter(|it| *it.1);
        let mut tiles = Vec::from_iter(blanks.map(|(&place, _)| numbers.at(place)));
        tiles.order();
        let rules = match difficulty {
            _ if numbers.is_normal() => RuleOptions::of_generated(Some(Numbers::Normal), None),
            None => RuleOptions::of_generated(Some(Numbers::Distinct), None),
            Some(_) => RuleOptions::of_generated(None, Some(tiles)),
        };
        let full = Worksheet { square: sheet.square.clone(), is_blank: Vec::new(), grade: None };
        let (grid, solution) = (WrittenSquare(sheet, numbers), WrittenSquare(full, numbers));
        NewPuzzle { grid, rules, solution, sum: numbers.magic_sum(), difficulty, effort }
    }
}
