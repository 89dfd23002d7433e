//! The options that say what kind of sudoku a grid is.

use serde::Deserialize;
use utoipa::ToSchema;

use super::constraints::ConstraintsOption;
use super::variant::Variant;
use crate::api::error::{Error, Result, within};
use crate::api::options::{GridOption, GridSchema, OptionGroup, lenient};
use crate::api::reply_limit::{Listed, violation_bytes};
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, MIN_SIZE, Shapes, Violation};
use crate::read::GridReader;
use crate::read::sudoku::{Alphabet, Sudoku, SudokuReader, read_regions};

#[derive(Deserialize, ToSchema)]
pub struct ShapeOptions {
    /// The side of the grid. Default: that of the grid, or 9 in a batch's text and in generating.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 4, maximum = 25)]
    size: Option<i64>,
    /// A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
    /// up to its square root.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(minimum = 1, maximum = 25)]
    box_rows: Option<i64>,
    /// For a jigsaw: a grid of region numbers or letters, in place of the boxes.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(value_type = Option<GridSchema>)]
    regions: Option<GridOption>,
    /// Whether both main diagonals hold each value once. Default: false.
    #[serde(default, deserialize_with = "lenient")]
    diagonals: Option<bool>,
    /// The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.
    #[serde(default, deserialize_with = "lenient")]
    symbols: Option<String>,
}

impl OptionGroup for ShapeOptions {}

/// The options that every route has that takes a sudoku.
pub type RuleOptions = (ShapeOptions, ConstraintsOption, UnreadOption);

pub fn variant((shape, constraints, unread): &RuleOptions, budget: &Budget) -> Result<Variant> {
    let mut variant = shape.checked(constraints.list(), budget)?;
    variant.ignores_unread = unread.ignore_unread == Some(true);
    Ok(variant)
}

#[derive(Deserialize, ToSchema)]
pub struct UnreadOption {
    /// Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
    /// hold others that would change the answer. Default: false.
    #[serde(default, deserialize_with = "lenient")]
    ignore_unread: Option<bool>,
}

impl OptionGroup for UnreadOption {}

impl ShapeOptions {
    pub fn checked(&self, constraints: &[Constraint], budget: &Budget) -> Result<Variant> {
        let mut size = within("size", self.size, MIN_SIZE as i64..=MAX_SIZE as i64)?;
        let boxes = match (within("box_rows", self.box_rows, 1..=MAX_SIZE as i64)?, &self.regions) {
            (None, None) => Boxes::Usual,
            (Some(height), None) => Boxes::Height(height),
            (Some(_), Some(_)) => {
                return Err(Error::option("regions take the place of boxes: leave out box_rows"));
            }
            (None, Some(regions)) => {
                let regions = read_regions(&regions.source("regions"), budget);
                let regions = regions.map_err(|fault| Error::from(fault).in_option())?;
                let side = regions.size();
                if let Some(size) = size.replace(side).filter(|&size| size != side) {
                    return Err(Error::option(format_args!(
                        "regions is {side}×{side}, but size is {size}"
                    )));
                }
                Boxes::Jigsaw(regions)
            }
        };
        let alphabet = Alphabet::new(self.symbols.as_deref())?;
        let reader = SudokuReader { size, batch_size: size.unwrap_or(9), alphabet };
        let shapes = Shapes::new(boxes, self.diagonals.unwrap_or(false));
        Ok(Variant::new(reader, shapes, constraints.to_vec()))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct GivensOption {
    /// The puzzle that the player started from, in any grid form.
    #[serde(default, deserialize_with = "lenient")]
    #[schema(value_type = Option<GridSchema>)]
    givens: Option<GridOption>,
}

impl OptionGroup for GivensOption {}

impl GivensOption {
    /// The `variant` takes on their size, and their rules if they are a link.
    pub fn read_into(&self, variant: &mut Variant, budget: &Budget) -> Result<Option<Grid>> {
        let Some(givens) = &self.givens else { return Ok(None) };
        let givens = variant.reader.read(&givens.source("givens"), budget);
        let Sudoku { grid: givens, link } =
            givens.map_err(|fault| Error::from(fault).in_option())?;
        *variant = variant.with(link.map(|link| link.rules))?.into_owned();
        variant.reader.batch_size = givens.size();
        if let Some((cell, number)) = givens.out_of_range().first() {
            let (Position { row, col }, size) = (cell.position(givens.size()), givens.size());
            return Err(Error::option(format_args!(
                "givens: {number} at row {row}, col {col} is not from 1 to {size}"
            )));
        }
        Ok(Some(givens))
    }
}

pub fn check_same_size(givens: &Grid, grid: &Grid) -> Result<()> {
    let (other, size) = (givens.size(), grid.size());
    if other == size {
        return Ok(());
    }
    Err(Error::option(format_args!("givens is {other}×{other}, but the grid is {size}×{size}")))
}

impl Listed for Violation {
    fn json_bytes(&self) -> usize {
        violation_bytes(&self.cells, &self.value)
    }
}
