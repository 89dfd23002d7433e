//! The shape of a sudoku: its size, its units and any constraints, with the tables that are made from them.

use std::ops::ControlFlow;
use std::sync::{LazyLock, OnceLock};

use super::constraint::{self, Constraint, ConstraintFault, Fact, Facts, Network, Propagator};
use super::digit::MAX_SIZE;
use super::geometry::{Geometry, LARGE, SMALL, is_small};
use super::peers::Peers;
use super::solve::compact;
use super::units::{Boxes, ShapeFault, Unit, UnitKind, Units};
use crate::core::base::budget::{Budget, Flow, GO_ON};

pub struct Shape {
    units: Units,
    constraints: Vec<Constraint>,
    /// The propagators of each constraint.
    meanings: Vec<Vec<Propagator>>,
    network: OnceLock<Network>,
    facts: OnceLock<Facts>,
    is_classic: bool,
    has_rectangular_boxes: bool,
    peers: OnceLock<Peers>,
    compact_rules: OnceLock<Box<compact::Rules>>,
    small_geometry: OnceLock<Geometry<SMALL>>,
    large_geometry: OnceLock<Geometry<LARGE>>,
}

/// Whether a shape is the 9×9 with 3×3 boxes and no other rule. Nothing else decides that.
fn is_classic(size: usize, boxes: &Boxes, diagonals: bool) -> bool {
    size == 9 && matches!(boxes, Boxes::Usual | Boxes::Height(3)) && !diagonals
}

impl Shape {
    pub fn new(size: usize, boxes: &Boxes, diagonals: bool) -> Result<Self, ShapeFault> {
        Ok(Self {
            units: Units::new(size, boxes, diagonals)?,
            constraints: Vec::new(),
            meanings: Vec::new(),
            network: OnceLock::new(),
            facts: OnceLock::new(),
            is_classic: is_classic(size, boxes, diagonals),
            has_rectangular_boxes: boxes
                .height(size)?
                .is_some_and(|height| height != 1 && height != size),
            peers: OnceLock::new(),
            compact_rules: OnceLock::new(),
            small_geometry: OnceLock::new(),
            large_geometry: OnceLock::new(),
        })
    }

    /// The same units, with these constraints. A fault comes with the index of its constraint.
    pub fn with_constraints(
        &self,
        constraints: Vec<Constraint>,
        budget: &Budget,
    ) -> ControlFlow<(), Result<Self, (usize, ConstraintFault)>> {
        if let Err(fault) = constraint::check_all(&constraints, &self.units) {
            return ControlFlow::Continue(Err(fault));
        }
        ControlFlow::Continue(Ok(Self {
            units: self.units.clone(),
            meanings: constraint::meanings(&constraints, &self.units, budget)?,
            is_classic: self.is_classic && constraints.is_empty(),
            constraints,
            network: OnceLock::new(),
            facts: OnceLock::new(),
            has_rectangular_boxes: self.has_rectangular_boxes,
            peers: OnceLock::new(),
            compact_rules: OnceLock::new(),
            small_geometry: OnceLock::new(),
            large_geometry: OnceLock::new(),
        }))
    }

    /// Builds the tables of the general solver and the deducer under `budget`, unless they are there. A route calls
    /// this first, since many constraints make that slow. Otherwise they are built when they are first needed.
    pub(super) fn prepare(&self, budget: &Budget) -> Flow {
        if self.is_classic || self.peers.get().is_some() {
            return GO_ON;
        }
        self.build_tables(budget)
    }

    /// The same, with only what a search needs.
    #[inline]
    pub(super) fn prepare_search(&self, budget: &Budget) -> Flow {
        if self.is_classic || self.compact_rules(budget)?.is_some() {
            GO_ON
        } else {
            self.prepare(budget)
        }
    }

    /// For a small grid with constraints, the tables of the solver that takes it.
    pub(super) fn compact_rules(
        &self,
        budget: &Budget,
    ) -> ControlFlow<(), Option<&compact::Rules>> {
        let fits = !self.constraints.is_empty() && self.size() <= compact::MOST_DIGITS;
        if fits && self.compact_rules.get().is_none() {
            let rules = compact::Rules::new(&self.meanings, &self.units, budget)?;
            self.compact_rules.get_or_init(|| Box::new(rules));
        }
        ControlFlow::Continue(self.compact_rules.get().map(Box::as_ref))
    }

    fn build_tables(&self, budget: &Budget) -> Flow {
        if !self.constraints.is_empty() && self.network.get().is_none() {
            let network = Network::new(&self.meanings, &self.units, budget)?;
            self.network.get_or_init(|| network);
        }
        let peers = Peers::new(&self.units, self.network.get(), budget)?;
        self.peers.get_or_init(|| peers);
        GO_ON
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Whether some constraint is drawn at a place, and is no rule for the whole grid.
    pub fn has_local_constraints(&self) -> bool {
        self.constraints.iter().any(|it| !it.cells.is_empty() || it.line.is_some())
    }

    pub(super) fn meanings(&self) -> &[Vec<Propagator>] {
        &self.meanings
    }

    /// `None` if there are no constraints.
    pub(super) fn network(&self) -> Option<&Network> {
        (!self.constraints.is_empty()).then(|| self.peers()).and_then(|_| self.network.get())
    }

    /// What the deducer argues from, which is built when it is first needed. `None` if there are no constraints.
    pub(super) fn facts(&self, budget: &Budget) -> ControlFlow<(), Option<&Facts>> {
        if let (Some(network), None) = (self.network(), self.facts.get()) {
            let own = constraint::facts(&self.constraints, &self.units, budget)?;
            let are_cages =
                self.constraints.iter().map(|it| *it.kind == constraint::kinds::cage::CAGE);
            let facts = Facts::new(own.into_iter().zip(are_cages), network, &self.units, budget)?;
            self.facts.get_or_init(|| facts);
        }
        ControlFlow::Continue(self.facts.get())
    }

    /// The facts that each of these well-formed `constraints` would add.
    pub(super) fn facts_of(
        &self,
        constraints: &[Constraint],
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Vec<Fact>>> {
        constraint::facts(constraints, &self.units, budget)
    }

    /// One that a step was made from.
    pub fn fact(&self, index: usize) -> &constraint::Entry {
        &self.facts.get().expect("a step has been made from it").all[index]
    }

    fn geometry<const W: usize>(&self) -> Geometry<W> {
        Geometry::new(&self.units, self.network().map_or(&[], |network| &network.peers))
    }

    /// The usual 9×9, built once.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Shape> =
            LazyLock::new(|| Shape::new(9, &Boxes::Usual, false).expect("9×9 has boxes"));
        &CLASSIC
    }

    pub fn is_classic(&self) -> bool {
        self.is_classic
    }

    pub fn has_diagonals(&self) -> bool {
        self.units().any(|unit| unit.kind == UnitKind::Diagonal)
    }

    pub fn has_rectangular_boxes(&self) -> bool {
        self.has_rectangular_boxes
    }

    pub fn size(&self) -> usize {
        self.units.size()
    }

    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        self.units.iter()
    }

    /// The deducer's tables, if the cells fit in the small sets.
    pub(super) fn small_geometry(&self) -> Option<&Geometry<SMALL>> {
        is_small(self.size()).then(|| self.small_geometry.get_or_init(|| self.geometry()))
    }

    pub(super) fn large_geometry(&self) -> &Geometry<LARGE> {
        self.large_geometry.get_or_init(|| self.geometry())
    }

    /// The general solver's tables, built once for all the grids of this shape.
    pub(super) fn peers(&self) -> &Peers {
        if self.peers.get().is_none() {
            let _ = self.build_tables(&Budget::endless());
        }
        self.peers.get().expect("an endless budget stops nothing")
    }
}

/// One choice of boxes and diagonals at every size. Each shape is built when it is first needed.
pub struct Shapes {
    boxes: Boxes,
    diagonals: bool,
    by_size: OnceLock<Vec<OnceLock<Result<Shape, ShapeFault>>>>,
}

impl Shapes {
    pub fn new(boxes: Boxes, diagonals: bool) -> Self {
        Self { boxes, diagonals, by_size: OnceLock::new() }
    }

    pub fn boxes(&self) -> &Boxes {
        &self.boxes
    }

    pub fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    #[inline]
    pub fn of_size(&self, size: usize) -> Result<&Shape, ShapeFault> {
        if is_classic(size, &self.boxes, self.diagonals) {
            return Ok(Shape::classic());
        }
        let by_size =
            self.by_size.get_or_init(|| (0..=MAX_SIZE).map(|_| OnceLock::new()).collect());
        let shape = by_size.get(size).ok_or(ShapeFault::Size(size))?;
        let shape = shape.get_or_init(|| Shape::new(size, &self.boxes, self.diagonals));
        shape.as_ref().map_err(|fault| *fault)
    }
}
