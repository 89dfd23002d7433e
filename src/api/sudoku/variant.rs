//! What kind of sudoku a grid is: the checked options, and the rules that a link brings.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::constraints;
use super::names::Names;
use crate::api::error::{Error, Result};
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, Puzzle, Shape, Shapes};
use crate::read::sudoku::{LinkedRules, SudokuReader};

/// It may serve grids of several sizes.
#[derive(Clone)]
pub struct Variant {
    pub reader: SudokuReader,
    pub shapes: Arc<Shapes>,
    /// Those of the request, and then those of the link.
    constraints: Vec<Constraint>,
    link: Option<Box<LinkedRules>>,
    /// If there are constraints: for each size, the shape with them.
    constrained: Arc<[OnceLock<Result<Shape>>]>,
}

impl Variant {
    pub fn new(reader: SudokuReader, shapes: Shapes, constraints: Vec<Constraint>) -> Self {
        let sizes = if constraints.is_empty() { 0 } else { MAX_SIZE + 1 };
        let constrained = (0..sizes).map(|_| OnceLock::new()).collect();
        Self { reader, shapes: Arc::new(shapes), constraints, link: None, constrained }
    }

    /// This variant, with the rules that a grid has brought along.
    pub fn with(&self, link: Option<Box<LinkedRules>>) -> Result<Cow<'_, Self>> {
        let Some(link) = link.filter(|link| Some(link) != self.link.as_ref()) else {
            return Ok(Cow::Borrowed(self));
        };
        if self.link.is_some() {
            return Err(Error::option("givens and the grid are links with different rules"));
        } else if *self.shapes.boxes() != Boxes::Usual {
            return Err(Error::option("a link has its own boxes: leave out regions and box_rows"));
        } else if let Some(size) = self.reader.size.filter(|&size| size != link.size) {
            return Err(Error::option(format_args!(
                "the link is {0}×{0}, but size is {size}",
                link.size
            )));
        }
        self.reader.alphabet.first(link.size)?;
        let shapes = Shapes::new(link.boxes.clone(), link.diagonals || self.shapes.has_diagonals());
        let constraints = [&self.constraints[..], &link.constraints].concat();
        Ok(Cow::Owned(Self {
            link: Some(link),
            ..Self::new(self.reader.clone(), shapes, constraints)
        }))
    }

    pub fn puzzle(&self, grid: Grid) -> Result<Puzzle<'_>> {
        // A grid that was left out has not been held against the symbols yet.
        self.reader.alphabet.first(grid.size())?;
        let plain = self.shapes.of_size(grid.size())?;
        let constrain = || {
            let own = self.constraints.len()
                - self.link.as_ref().map_or(0, |link| link.constraints.len());
            let shape = plain.with_constraints(self.constraints.clone());
            shape.map_err(|fault| constraints::malformed(fault, &self.constraints, own))
        };
        let shape = match self.constrained.get(grid.size()) {
            Some(shape) => shape.get_or_init(constrain).as_ref().map_err(Error::clone)?,
            None => plain,
        };
        Ok(Puzzle::new(grid, shape)?)
    }

    pub fn names<'a>(&'a self, shape: &'a Shape) -> Names<'a> {
        Names { shape, alphabet: &self.reader.alphabet }
    }

    pub fn ignored(&self) -> Ignored {
        let keys = self.link.as_ref().map(|link| link.ignored.clone());
        Ignored { ignored: keys.filter(|keys| !keys.is_empty()) }
    }
}

/// What a reply says of a link's free drawings.
#[derive(serde::Serialize, utoipa::ToSchema)]
pub struct Ignored {
    /// Only for a link that has free drawings, which may stand for rules: their keys.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<String>>)]
    ignored: Option<Vec<&'static str>>,
}
