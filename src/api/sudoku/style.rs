//! The options that say what a generated puzzle looks like.

use std::ops::RangeInclusive;

use utoipa::ToSchema;

use super::variant::Variant;
use crate::api::error::{Error, Result, within};
use crate::api::options::{FromJson, GridOption, GridSchema, Refusal, choice, options};
use crate::core::base::budget::Budget;
use crate::core::sudoku::{Boxes, ClueType, MAX_SIZE, Style, Symmetry};
use crate::read::GridReader;
use crate::read::json::Json;

const USUAL_CAGES: RangeInclusive<usize> = 2..=5;

/// What people put in the cells of a pattern. In a puzzle they would stand for blanks.
const CROSSES: [char; 4] = ['x', 'X', '#', '*'];

#[derive(ToSchema)]
pub struct StyleOptions {
    symmetry: Option<Symmetry>,
    /// A grid whose filled cells are exactly where the givens go, in place of a symmetry. Its cells may hold
    /// any value, or be crosses (`x`, `#`, `*`) among dots.
    #[schema(value_type = Option<GridSchema>)]
    pattern: Option<GridOption>,
    /// Whether each puzzle gets connected regions of its own, in place of boxes. Default: false.
    jigsaw: Option<bool>,
    /// Whether each puzzle gets cages that cover the grid, and no givens. Default: false.
    killer: Option<bool>,
    /// The fewest cells in a killer's cage. Default: 2.
    #[schema(minimum = 1, maximum = 25)]
    min_cage: Option<i64>,
    /// The most cells in a killer's cage. Default: 5, or `min_cage` if that is more.
    #[schema(minimum = 2, maximum = 25)]
    max_cage: Option<i64>,
    /// The types of constraint to invent for each puzzle, in place of most givens.
    clues: Option<Vec<ClueType>>,
}

options!(StyleOptions: symmetry, pattern, jigsaw, killer, min_cage, max_cage, clues);

impl FromJson for ClueType {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &Self::ALL)
    }
}

impl FromJson for Symmetry {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None])
    }
}

impl StyleOptions {
    /// The `variant` takes on the size of a pattern.
    pub fn style(&self, variant: &mut Variant, budget: &Budget) -> Result<Style> {
        let (is_jigsaw, symmetry) = (self.jigsaw == Some(true), self.symmetry.unwrap_or_default());
        if is_jigsaw && !matches!(variant.shapes.boxes(), Boxes::Usual) {
            return Err(Error::conflict(
                "jigsaw",
                "jigsaw draws its own regions: leave out regions and box_rows",
            ));
        }
        let cages = self.cages(variant.reader.batch_size)?;
        let asked = self.clues.as_deref().unwrap_or_default();
        let clues = Vec::from_iter(ClueType::ALL.into_iter().filter(|it| asked.contains(it)));
        // Each of these says where the clues of a puzzle go.
        let layouts = [
            ("killer", cages.is_some()),
            ("pattern", self.pattern.is_some()),
            ("clues", !clues.is_empty()),
        ];
        let symmetry = match Vec::from_iter(layouts.iter().filter(|it| it.1).map(|it| it.0))[..] {
            [] | ["killer"] => symmetry,
            [first, second, ..] => {
                return Err(Error::conflict(
                    second,
                    format_args!("{first} and {second} do not go together: leave out {second}"),
                ));
            }
            [only] if matches!(symmetry, Symmetry::Mirror | Symmetry::Diagonal) => {
                return Err(Error::conflict(
                    "symmetry",
                    format_args!("{only} takes the place of a symmetry: leave out symmetry"),
                ));
            }
            [_] => Symmetry::None,
        };
        let pattern =
            self.pattern.as_ref().map(|it| read_pattern(it, variant, budget)).transpose()?;
        Ok(Style { is_jigsaw, cages, symmetry, pattern, clues })
    }

    fn cages(&self, size: usize) -> Result<Option<RangeInclusive<usize>>> {
        let least = within("min_cage", self.min_cage, 1..=size as i64)?;
        let least = least.unwrap_or(*USUAL_CAGES.start());
        let most = within("max_cage", self.max_cage, 2..=MAX_SIZE as i64)?;
        let most = most.unwrap_or(least.max(*USUAL_CAGES.end()));
        if least > most {
            Err(Error::conflict("min_cage", "min_cage is above max_cage"))
        } else if self.killer == Some(true) {
            Ok(Some(least..=most.min(size)))
        } else if (least..=most) == USUAL_CAGES {
            Ok(None)
        } else {
            let option = if least == *USUAL_CAGES.start() { "max_cage" } else { "min_cage" };
            Err(Error::conflict(
                option,
                format_args!("{option} is for a killer: set killer to true"),
            )
            .suggesting(["killer"]))
        }
    }
}

/// For each cell, whether it is filled.
fn read_pattern(option: &GridOption, variant: &mut Variant, budget: &Budget) -> Result<Vec<bool>> {
    let symbol = String::from_iter(variant.reader.alphabet.first(1)?);
    let fill_crosses = |text: &str| {
        let has_values =
            text.chars().any(|it| it.is_alphanumeric() && it != '0' && !CROSSES.contains(&it));
        if has_values { text.to_owned() } else { text.replace(CROSSES, &symbol) }
    };
    let option = match option {
        GridOption::Text(text) => GridOption::Text(fill_crosses(text)),
        // Another symbol might need an escape in JSON.
        GridOption::List(list) if symbol.chars().all(char::is_alphanumeric) => {
            GridOption::List(fill_crosses(&list.replace("null", "0")))
        }
        GridOption::List(_) => option.clone(),
    };
    let read = variant.reader.read(&option.source("pattern"), budget);
    let grid = read.map_err(|fault| Error::from(fault).in_option("pattern"))?.grid;
    variant.reader.batch_size = grid.size();
    let mut is_filled = Vec::from_iter(grid.digits().iter().map(Option::is_some));
    grid.out_of_range().iter().for_each(|(cell, _)| is_filled[cell.index()] = true);
    Ok(is_filled)
}
