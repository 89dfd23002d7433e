//! The options that say what kind of sudoku a grid is.

use utoipa::ToSchema;

use super::constraints::ConstraintsOption;
use super::variant::Variant;
use crate::api::error::{Error, Result, within};
use crate::api::options::{GridOption, GridSchema, option_groups, options};
use crate::api::reply_limit::{Listed, violation_bytes};
use crate::core::base::budget::Budget;
use crate::core::base::order::distinct;
use crate::core::base::position::Position;
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, MIN_SIZE, Shapes, Violation};
use crate::read::sudoku::{Alphabet, NAMED_RULES, Sudoku, SudokuReader, read_regions};
use crate::read::{GridReader, Place, Vocabulary};

#[derive(ToSchema)]
pub struct ShapeOptions {
    /// The side of the grid. Default: that of the grid, or 9 in a batch's text and in generating.
    #[schema(minimum = 4, maximum = 25)]
    size: Option<i64>,
    /// A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
    /// up to its square root.
    #[schema(minimum = 1, maximum = 25)]
    box_rows: Option<i64>,
    /// For a jigsaw: a grid of region numbers or letters, in place of the boxes.
    #[schema(value_type = Option<GridSchema>)]
    regions: Option<GridOption>,
    /// Whether both main diagonals hold each value once. Default: false.
    diagonals: Option<bool>,
    /// The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.
    symbols: Option<String>,
}

options!(ShapeOptions: size, box_rows, regions, diagonals, symbols);

option_groups! {
    /// The options that every route has that takes a sudoku.
    RuleOptions { shape: ShapeOptions, constraints: ConstraintsOption, unread: UnreadOption }
}

impl RuleOptions {
    pub fn variant(&self, budget: &Budget) -> Result<Variant> {
        let mut variant = self.shape.checked(self.constraints.list(), budget)?;
        variant.ignores_unread = self.unread.ignore_unread == Some(true);
        Ok(variant)
    }
}

#[derive(ToSchema)]
pub struct UnreadOption {
    /// Whether to answer for a link by the rules that were read, even if its drawings, colours or text may
    /// hold others that would change the answer. Default: false.
    ignore_unread: Option<bool>,
}

options!(UnreadOption: ignore_unread);

impl ShapeOptions {
    pub fn checked(&self, constraints: &[Constraint], budget: &Budget) -> Result<Variant> {
        let mut size = within("size", self.size, MIN_SIZE as i64..=MAX_SIZE as i64)?;
        let boxes = match (within("box_rows", self.box_rows, 1..=MAX_SIZE as i64)?, &self.regions) {
            (None, None) => Boxes::Usual,
            (Some(height), None) => Boxes::Height(height),
            (Some(_), Some(_)) => {
                return Err(Error::conflict(
                    "box_rows",
                    "regions take the place of boxes: leave out box_rows",
                ));
            }
            (None, Some(regions)) => {
                let regions = read_regions(&regions.source("regions"), budget);
                let regions = regions.map_err(|fault| Error::from(fault).in_option("regions"))?;
                let side = regions.size();
                if let Some(size) = size.replace(side).filter(|&size| size != side) {
                    return Err(Error::conflict(
                        "size",
                        format_args!("regions is {side}×{side}, but size is {size}"),
                    ));
                }
                Boxes::Jigsaw(regions)
            }
        };
        let alphabet = Alphabet::new(self.symbols.as_deref())?;
        let shapes = Shapes::new(boxes, self.diagonals.unwrap_or(false));
        let in_force = (constraints.iter().map(Constraint::name))
            .chain(shapes.has_diagonals().then_some("diagonal"))
            .chain((self.box_rows == Some(1)).then_some("latin"))
            .chain(self.regions.as_ref().map(|_| "jigsaw"));
        let vocabulary = Vocabulary::new(&NAMED_RULES, distinct(in_force));
        let reader = SudokuReader { size, batch_size: size.unwrap_or(9), alphabet, vocabulary };
        Ok(Variant::new(reader, shapes, constraints.to_vec()))
    }
}

/// Reads the option `givens`. The `variant` takes on their size, and any rules that they carry.
pub fn read_givens(
    option: Option<&GridOption>,
    variant: &mut Variant,
    budget: &Budget,
) -> Result<Option<Grid>> {
    let Some(givens) = option else { return Ok(None) };
    let givens = variant.reader.read(&givens.source("givens"), budget);
    let Sudoku { grid: givens, carried } =
        givens.map_err(|fault| Error::from(fault).in_option("givens"))?;
    *variant = variant.with(carried.map(|it| it.rules))?.into_owned();
    variant.reader.batch_size = givens.size();
    if let Some((cell, number)) = givens.out_of_range().first() {
        let (Position { row, col }, size) = (cell.position(givens.size()), givens.size());
        let reason = format!("{number} at row {row}, col {col} is not from 1 to {size}");
        return Err(Error::option("bad-cell", "givens", reason)
            .at(Place::field("givens").as_cell(row as usize, col as usize)));
    }
    Ok(Some(givens))
}

pub fn check_same_size(givens: &Grid, grid: &Grid) -> Result<()> {
    let (other, size) = (givens.size(), grid.size());
    if other == size {
        return Ok(());
    }
    Err(Error::conflict(
        "givens",
        format_args!("givens is {other}×{other}, but the grid is {size}×{size}"),
    ))
}

impl Listed for Violation {
    fn json_bytes(&self) -> usize {
        violation_bytes(&self.cells, &self.value)
    }
}
