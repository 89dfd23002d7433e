//! `/magic-squares/draw` and `/magic-squares/print`.

use serde::Serialize;
use utoipa::ToSchema;

use super::rules::RuleOptions;
use super::shared::{GRID_MEMORY_PER_BYTE, one_sum};
use super::written::{WrittenSquare, WrittenSquareReader};
use crate::api::draw::{self, Depicted, Purpose, Subject, violated_cells};
use crate::api::error::{Error, Result};
use crate::api::options::{
    FromJson, GridOption, GridSchema, Refusal, choice, option_groups, options,
};
use crate::core::base::budget::Budget;
use crate::core::base::collector::{Quota, Verdict};
use crate::core::magic::{Definition, Judge, MAX_ORDER, Numbers, Rules, Sheet, Supply, Violation};
use crate::draw::magic::MagicFigure;
use crate::draw::{Notation, Style};
use crate::read::GridReader;
use crate::read::json::Json;
use crate::read::magic::SquareReader;

/// On A4, the cells of a larger square would be under 2 mm.
const MAX_DRAWN_ORDER: usize = 100;

/// No square has more: a cell breaks at most four rules of its own, and a line one.
const MAX_VIOLATIONS: usize = 5 * MAX_DRAWN_ORDER * MAX_DRAWN_ORDER;

pub const DRAW: draw::DrawEndpoint<Squares> = draw::draw_endpoint(
    "/magic-squares/draw",
    "Draw a magic square as SVG",
    "Takes what `validate` takes, and the rules of `solutions`, for a square of order up to 100. Entries look \
     different from givens, and violations are marked.",
    r#"{"grid": [[4, 9, 2], [null, 5, null], [8, null, null]], "givens": "4 9 ?\n? 5 ?\n? ? ?"}"#,
    |body| (4 << 20) + GRID_MEMORY_PER_BYTE * body,
);

#[cfg(feature = "print")]
pub const PRINT: draw::PrintEndpoint<Squares> = draw::print_endpoint(
    "/magic-squares/print",
    "Print magic squares as a PDF",
    r#"{"title": "Monday", "grids": ["4 9 ?\n? 5 ?\n? ? ?", "? 1 ?\n3 ? ?\n? ? 2"]}"#,
);

#[derive(ToSchema)]
pub struct PlayOptions {
    /// The puzzle that the player started from, in any grid form. Default: all of `grid`.
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
}

options!(PlayOptions: givens);

option_groups! {
    FigureOptions { rules: RuleOptions, written: NotationOption }
}

#[derive(ToSchema)]
pub struct NotationOption {
    notation: Option<Written>,
}

options!(NotationOption: notation);

/// How numbers that are not whole are drawn. Default: as the grid writes them.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Notation)]
enum Written {
    Decimals,
    Fractions,
}

impl FromJson for Written {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Decimals, Self::Fractions])
    }
}

pub struct Squares {
    reader: WrittenSquareReader,
    written: Option<Written>,
    options: RuleOptions,
    givens: Option<GridOption>,
    is_judged: bool,
    solves: bool,
}

impl Subject for Squares {
    type Rules = FigureOptions;
    type Play = PlayOptions;
    type Reader = WrittenSquareReader;

    fn new(
        FigureOptions { rules, written }: &FigureOptions,
        Purpose { play, solves, .. }: Purpose<PlayOptions>,
        _: &Budget,
    ) -> Result<Self> {
        rules.rules()?;
        let mut reader = rules.reader();
        if !solves {
            // As in `validate`, a title may claim a property, and the order may be past that of a search.
            let claims = ["associative", "most-perfect", "bimagic"];
            let claims = &claims[..if play.is_some() { claims.len() } else { 0 }];
            reader = SquareReader::for_judging([&reader.vocabulary().in_force, claims].concat());
        }
        Ok(Self {
            reader: WrittenSquareReader(reader),
            written: written.notation,
            options: rules.clone(),
            givens: play.and_then(|play| play.givens.clone()),
            is_judged: play.is_some() && !solves,
            solves,
        })
    }

    fn reader(&self) -> &WrittenSquareReader {
        &self.reader
    }

    fn depict(&self, grid: WrittenSquare, style: Style, budget: &Budget) -> Result<Depicted> {
        let (WrittenSquare { mut square, shows_fractions }, played) =
            self.with_givens(grid, budget)?;
        let mut rules = self.options.rules()?;
        rules.sum = one_sum(rules.sum, square.sum.clone())?;
        if !self.is_judged {
            square.sheet = self.options.with_blanks(square.sheet);
        }
        let (givens, letters) = (Vec::from_iter(square.sheet.cells()), square.letters.clone());
        let tiles = self.options.tiles.iter().flatten();
        let notation = match (self.written, shows_fractions) {
            (Some(Written::Fractions), _) | (None, true) => Notation::Fractions,
            _ => Notation::fitting(givens.iter().flatten().chain(tiles).chain(&rules.sum)),
        };
        if self.is_judged {
            let entries = Vec::from_iter(played.as_ref().unwrap_or(&square.sheet).cells());
            let violations = self.violations(square.sheet, played, &rules, budget)?;
            let violated = violated_cells(violations.into_iter().map(|it| it.cells), budget)?;
            let mut figure = MagicFigure::new(givens, rules, notation, style);
            (figure.played, figure.violated, figure.letters) = (entries, violated, letters);
            return Ok(Depicted { figure: Box::new(figure), verdict: Verdict::Unknown });
        }
        self.check_givens(&square.sheet, &rules, notation, budget)?;
        let (mut verdict, mut solution) = (Verdict::Unknown, None);
        if self.solves || square.sheet.order() <= MAX_ORDER {
            let (puzzle, _) = self.options.puzzle(square, budget)?;
            // Between two bounds, the default step may be what makes the solution unique.
            if let Supply::Range { min: Some(_), max: Some(_), step, .. } = &mut rules.supply {
                *step = Some(puzzle.step());
            }
            if self.solves {
                let keep = &mut |found| solution.replace(found).is_none();
                verdict = puzzle.solve(Quota::up_to(1), budget, keep).verdict;
            }
        }
        let mut figure = MagicFigure::new(givens, rules, notation, style);
        figure.letters = letters;
        figure.solution = solution.filter(|_| verdict == Verdict::Unique);
        Ok(Depicted { figure: Box::new(figure), verdict })
    }
}

impl Squares {
    /// The puzzle, and the `grid` if that is not it.
    fn with_givens(
        &self,
        grid: WrittenSquare,
        budget: &Budget,
    ) -> Result<(WrittenSquare, Option<Sheet>)> {
        let order = grid.square.sheet.order();
        if order > MAX_DRAWN_ORDER {
            let reason = format!(
                "the square has order {order}, and a picture has a limit of {MAX_DRAWN_ORDER}"
            );
            return Err(Error::grid("grid-too-large", reason));
        }
        let Some(givens) = &self.givens else { return Ok((grid, None)) };
        let givens = self.reader.read(&givens.source("givens"), budget);
        let mut givens = givens.map_err(|fault| Error::from(fault).in_option("givens"))?;
        let other = givens.square.sheet.order();
        if other != order {
            let reason = format!("givens is {other}×{other}, but the grid is {order}×{order}");
            return Err(Error::conflict("givens", reason));
        }
        givens.square.sum = one_sum(givens.square.sum, grid.square.sum)?;
        givens.shows_fractions |= grid.shows_fractions;
        Ok((givens, Some(grid.square.sheet)))
    }

    /// A worksheet says which numbers its square holds, and its givens must not belie that.
    fn check_givens(
        &self,
        puzzle: &Sheet,
        rules: &Rules,
        notation: Notation,
        budget: &Budget,
    ) -> Result<()> {
        let violations = self.violations(puzzle.clone(), None, rules, budget)?;
        // Those of lines have no value.
        let Some(value) = violations.iter().find_map(|it| it.value.as_ref()) else { return Ok(()) };
        let (rule, advice) = match rules.supply {
            Supply::Normal => (
                format!("each number from 1 to {} once", puzzle.order().pow(2)),
                "Set numbers to distinct or any",
            ),
            _ => ("no number twice".to_owned(), "Set numbers to any"),
        };
        let reason =
            format!("the given {} does not fit a square with {rule}", notation.write(value));
        Err(Error::impossible("numbers", reason).advising(advice))
    }

    fn violations(
        &self,
        puzzle: Sheet,
        played: Option<Sheet>,
        rules: &Rules,
        budget: &Budget,
    ) -> Result<Vec<Violation>> {
        let RuleOptions { numbers, tiles, .. } = &self.options;
        let numbers = if tiles.is_some() { Numbers::Any } else { numbers.unwrap_or_default() };
        let (sheet, givens, tiles) = match played {
            Some(played) => (played, Some(puzzle), tiles.as_deref()),
            None => (puzzle, None, None),
        };
        let definition = Definition { numbers, diagonals: rules.diagonals };
        let judge = Judge::new(definition, rules.sum.clone(), givens, tiles, budget);
        let mut violations = Vec::new();
        let judged = judge.judge(&sheet, None, MAX_VIOLATIONS, budget, &mut |violation| {
            violations.push(violation);
            true
        });
        judged.continue_value().ok_or_else(Error::interrupted)?;
        Ok(violations)
    }
}
