//! What kind of sudoku a grid is: the checked options, and the rules that a link brings.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::constraints;
use super::names::Names;
use crate::api::error::{Error, Result};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, Puzzle, Rule, Shape, Shapes};
use crate::read::sudoku::{LinkedRules, SudokuReader};

/// It may serve grids of several sizes.
#[derive(Clone)]
pub struct Variant {
    pub reader: SudokuReader,
    pub shapes: Arc<Shapes>,
    /// Those of the request, and then those of the link.
    constraints: Vec<Constraint>,
    link: Option<LinkedRules>,
    pub ignores_unread: bool,
    /// If there are constraints: for each size, the shape with them.
    constrained: Arc<[OnceLock<Shape>]>,
}

impl Variant {
    pub fn new(reader: SudokuReader, shapes: Shapes, constraints: Vec<Constraint>) -> Self {
        let sizes = if constraints.is_empty() { 0 } else { MAX_SIZE + 1 };
        let constrained = (0..sizes).map(|_| OnceLock::new()).collect();
        Self {
            reader,
            shapes: Arc::new(shapes),
            constraints,
            link: None,
            ignores_unread: false,
            constrained,
        }
    }

    /// This variant, with the rules that a grid has brought along.
    pub fn with(&self, link: Option<LinkedRules>) -> Result<Cow<'_, Self>> {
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
            ignores_unread: self.ignores_unread,
            ..Self::new(self.reader.clone(), shapes, constraints)
        }))
    }

    pub fn puzzle(&self, grid: Grid, budget: &Budget) -> Result<Puzzle<'_>> {
        // A grid that was left out has not been held against the symbols yet.
        self.reader.alphabet.first(grid.size())?;
        let plain = self.shapes.of_size(grid.size())?;
        let shape = match self.constrained.get(grid.size()) {
            Some(slot) => match slot.get() {
                Some(shape) => shape,
                None => self.constrain(plain, budget).map(|shape| slot.get_or_init(|| shape))?,
            },
            None => plain,
        };
        Ok(Puzzle::new(grid, shape)?)
    }

    fn constrain(&self, plain: &Shape, budget: &Budget) -> Result<Shape> {
        let own =
            self.constraints.len() - self.link.as_ref().map_or(0, |link| link.constraints.len());
        let extent: usize = self.constraints.iter().map(|it| it.extent(plain.size())).sum();
        let shape = budget.spend_essential(10 * extent).continue_value();
        let shape = shape.and_then(|()| {
            plain.with_constraints(self.constraints.clone(), budget).continue_value()
        });
        let shape = shape.ok_or_else(Error::interrupted)?;
        shape.map_err(|fault| constraints::malformed(fault, &self.constraints, own))
    }

    pub fn names<'a>(&'a self, shape: &'a Shape) -> Names<'a> {
        Names { shape, alphabet: &self.reader.alphabet }
    }

    fn is_in_force(&self, rule: Rule) -> bool {
        match rule {
            Rule::Box => matches!(self.shapes.boxes(), Boxes::Jigsaw(_)),
            Rule::Diagonal => {
                self.shapes.has_diagonals()
                    || self.link.as_ref().is_some_and(|it| it.has_one_diagonal)
            }
            _ => self.constraints.iter().any(|constraint| constraint.rule() == rule),
        }
    }

    /// The parts of the link that may stand for rules which are not in force.
    fn unread(&self) -> Vec<&'static str> {
        let Some(link) = &self.link else { return Vec::new() };
        let named =
            link.named.iter().filter(|it| !it.is_accounted_for(|rule| self.is_in_force(rule)));
        let named = named.map(|rule| rule.name).filter(|name| !link.pictures.contains(name));
        link.pictures.iter().copied().chain(named).collect()
    }

    /// Further rules can only remove solutions. So beside unread parts, an answer holds only if the
    /// rules that were read give exactly one.
    pub fn must_be_unique(&self) -> bool {
        !self.ignores_unread && !self.unread().is_empty()
    }

    /// Refuses a puzzle that [must be unique](Self::must_be_unique), and was shown not to be.
    pub fn check_unread(&self, verdict: Verdict) -> Result<()> {
        match verdict {
            Verdict::None | Verdict::Multiple if self.must_be_unique() => {
                Err(self.refuse_unread(verdict))
            }
            _ => Ok(()),
        }
    }

    pub fn refuse_unread(&self, verdict: Verdict) -> Error {
        let outcome = match verdict {
            Verdict::None => "give no solution",
            Verdict::Multiple => "give several solutions",
            Verdict::Unique | Verdict::Unknown => "could not be shown to give one solution",
        };
        Error::grid(format_args!(
            "the link has drawings, colours or words that may stand for rules ({}), and the rules that \
             were read {outcome}. Add what is missing as constraints, and set ignore_unread to true to \
             get an answer by the rules that were read",
            self.unread().join(", ")
        ))
    }

    pub fn ignored(&self) -> Ignored {
        Ignored { ignored: Some(self.unread()).filter(|parts| !parts.is_empty()) }
    }
}

/// What a reply says of a link's unread parts.
#[derive(Default, serde::Serialize, utoipa::ToSchema)]
pub struct Ignored {
    /// Only for a link with parts that may stand for rules, and were not read: the keys of its free
    /// drawings, `colours`, and the rules that only its text names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<String>>)]
    ignored: Option<Vec<&'static str>>,
}
