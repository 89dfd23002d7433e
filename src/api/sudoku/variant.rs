//! What kind of sudoku a grid is: the checked options, and the rules that a link brings.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::constraints;
use super::names::Names;
use crate::api::error::{Error, Result};
use crate::api::reply_limit::Listed;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::core::base::order::distinct;
use crate::core::sudoku::{Boxes, Constraint, Grid, MAX_SIZE, Puzzle, Shape, Shapes};
use crate::read::sudoku::{CarriedRules, SudokuReader};

/// It may serve grids of several sizes.
#[derive(Clone)]
pub struct Variant {
    pub reader: SudokuReader,
    pub shapes: Arc<Shapes>,
    /// Those of the request, and then those of the link.
    constraints: Vec<Constraint>,
    link: Option<Box<CarriedRules>>,
    pub ignores_unread: bool,
    /// If there are constraints: for each size, the shape with them.
    constrained: Option<Arc<[OnceLock<Shape>]>>,
}

impl Variant {
    pub fn new(reader: SudokuReader, shapes: Shapes, constraints: Vec<Constraint>) -> Self {
        let constrained =
            (!constraints.is_empty()).then(|| (0..=MAX_SIZE).map(|_| OnceLock::new()).collect());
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
    #[inline]
    pub fn with(&self, link: Option<CarriedRules>) -> Result<Cow<'_, Self>> {
        let Some(link) = link.filter(|link| Some(link) != self.link.as_deref()) else {
            return Ok(Cow::Borrowed(self));
        };
        self.with_link(link).map(Cow::Owned)
    }

    fn with_link(&self, link: CarriedRules) -> Result<Self> {
        if self.link.is_some() {
            return Err(Error::conflict(
                "givens",
                "givens and the grid each bring rules, and those differ",
            ));
        } else if link.boxes.is_some() && *self.shapes.boxes() != Boxes::Usual {
            return Err(Error::conflict(
                "",
                "a link has its own boxes: leave out regions and box_rows",
            ));
        } else if let Some(size) = self.reader.size.filter(|&size| size != link.size) {
            return Err(Error::conflict(
                "size",
                format_args!("the link is {0}×{0}, but size is {size}", link.size),
            ));
        }
        self.reader.alphabet.first(link.size)?;
        let boxes = link.boxes.as_ref().unwrap_or(self.shapes.boxes()).clone();
        let shapes = Shapes::new(boxes, link.diagonals || self.shapes.has_diagonals());
        let mut reader = self.reader.clone();
        reader.vocabulary.in_force.extend(distinct(link.names()));
        let constraints = [&self.constraints[..], &link.constraints].concat();
        Ok(Self {
            link: Some(Box::new(link)),
            ignores_unread: self.ignores_unread,
            ..Self::new(reader, shapes, constraints)
        })
    }

    #[inline]
    pub fn puzzle(&self, grid: Grid, budget: &Budget) -> Result<Puzzle<'_>> {
        // A grid that was left out has not been held against the symbols yet.
        self.reader.alphabet.first(grid.size())?;
        let plain = self.shapes.of_size(grid.size())?;
        let shape = match self.constrained.as_ref().and_then(|slots| slots.get(grid.size())) {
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
        let is_link = self.link.as_ref().is_some_and(|it| it.boxes.is_some());
        let extent: usize = self.constraints.iter().map(|it| it.extent(plain.size())).sum();
        let shape = budget.spend_essential(10 * extent).continue_value();
        let shape = shape.and_then(|()| {
            plain.with_constraints(self.constraints.clone(), budget).continue_value()
        });
        let shape = shape.ok_or_else(Error::interrupted)?;
        shape.map_err(|fault| constraints::malformed(fault, &self.constraints, own, is_link))
    }

    pub fn names<'a>(&'a self, shape: &'a Shape) -> Names<'a> {
        Names { shape, symbols: Some(&*self.reader.alphabet).filter(|it| it.is_chosen) }
    }

    /// The parts of the link that may stand for rules which are not in force.
    fn unread(&self) -> Vec<&'static str> {
        let Some(link) = &self.link else { return Vec::new() };
        let named = link.named.iter().filter(|it| !self.reader.vocabulary.accounts_for(it));
        let named = named.map(|rule| rule.name).filter(|name| !link.pictures.contains(name));
        let mut parts = Vec::from_iter(link.pictures.iter().copied().chain(named));
        // Beside a constraint or another part, the sentence may well speak of that.
        if link.states_rule && parts.is_empty() && self.constraints.is_empty() {
            parts.push("rules");
        }
        parts
    }

    /// Further rules can only remove solutions. So beside unread parts, an answer holds only if the
    /// rules that were read give exactly one.
    pub fn must_be_unique(&self) -> bool {
        self.link.is_some() && !self.ignores_unread && !self.unread().is_empty()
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
        let parts = self.unread().join(", ");
        let reason = format!(
            "the link has drawings, colours or words that may stand for rules ({parts}), and the rules that were read {outcome}"
        );
        Error::grid("unread-rules", reason)
            .advising("Add what is missing as constraints, and set ignore_unread to true to get an answer by the rules that were read")
            .suggesting(["ignore_unread"])
    }

    pub fn ignored(&self) -> Ignored {
        Ignored {
            ignored: self
                .link
                .as_ref()
                .map(|_| self.unread().into_boxed_slice())
                .filter(|it| !it.is_empty()),
        }
    }
}

/// What a reply says of a link's unread parts.
#[derive(Default, serde::Serialize, utoipa::ToSchema)]
pub struct Ignored {
    /// Only for a link with parts that may stand for rules, and were not read: the keys of its free
    /// drawings, `colours`, the rules that only its text names, or else `rules` for a rule in other words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<String>>)]
    ignored: Option<Box<[&'static str]>>,
}

impl Ignored {
    pub fn is_empty(&self) -> bool {
        self.ignored.is_none()
    }
}

impl Listed for Ignored {
    fn json_bytes(&self) -> usize {
        0
    }
}
