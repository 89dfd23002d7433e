//! The checked options of a sudoku request. They may serve grids of several sizes.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::alphabet::Alphabet;
use super::grid::{Grid, MAX_SIZE, MIN_SIZE};
use super::read;
use super::shape::{Boxes, Shape};
use crate::core::error::{Error, Result, within};
use crate::core::grid::Position;
use crate::core::request::GridOption;

pub struct Rules {
    /// The size that every grid must have, where an option settles it.
    pub size: Option<usize>,
    pub alphabet: Cow<'static, Alphabet>,
    pub givens: Option<Grid>,
    boxes: Boxes,
    diagonals: bool,
    /// By size, each built when it is first needed.
    shapes: OnceLock<Vec<OnceLock<Result<Shape>>>>,
}

impl Rules {
    pub fn new(
        size: Option<i64>,
        box_rows: Option<i64>,
        regions: Option<&GridOption>,
        diagonals: Option<bool>,
        symbols: Option<&str>,
    ) -> Result<Self> {
        let mut size = within("size", size, MIN_SIZE as i64..=MAX_SIZE as i64)?;
        let boxes = match (within("box_rows", box_rows, 1..=MAX_SIZE as i64)?, regions) {
            (None, None) => Boxes::Usual,
            (Some(rows), None) => Boxes::Rows(rows),
            (Some(_), Some(_)) => {
                return Err(Error::option("regions take the place of boxes: leave out box_rows"));
            }
            (None, Some(regions)) => {
                let regions =
                    read::regions(&regions.source("regions")).map_err(Error::in_option)?;
                let side = regions.len().isqrt();
                if let Some(size) = size.replace(side).filter(|&size| size != side) {
                    let why = format_args!("regions is {side}×{side}, but size is {size}");
                    return Err(Error::option(why));
                }
                Boxes::Regions(regions)
            }
        };
        Ok(Self {
            size,
            alphabet: Alphabet::new(symbols)?,
            givens: None,
            boxes,
            diagonals: diagonals.unwrap_or(false),
            shapes: OnceLock::new(),
        })
    }

    pub fn with_givens(mut self, givens: Option<&GridOption>) -> Result<Self> {
        let Some(givens) = givens else { return Ok(self) };
        let givens = read::single(&givens.source("givens"), &self).map_err(Error::in_option)?;
        if let Some((index, value)) = givens.strays.first() {
            let (Position { row, col }, size) = (givens.position(*index), givens.size);
            return Err(Error::option(format_args!(
                "givens: {value} at row {row}, col {col} is not from 1 to {size}"
            )));
        }
        self.givens = Some(givens);
        Ok(self)
    }

    /// The size of the grids in a batch's text.
    pub fn batch_size(&self) -> usize {
        self.size.or(self.givens.as_ref().map(|givens| givens.size)).unwrap_or(9)
    }

    pub fn shape(&self, size: usize) -> Result<&Shape> {
        if size == 9 && matches!(self.boxes, Boxes::Usual) && !self.diagonals {
            return Ok(Shape::classic());
        }
        let shapes = self.shapes.get_or_init(|| (0..=MAX_SIZE).map(|_| OnceLock::new()).collect());
        let build = || Shape::new(size, &self.boxes, self.diagonals);
        shapes[size].get_or_init(build).as_ref().map_err(Error::clone)
    }
}
