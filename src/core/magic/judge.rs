//! Is one square magic so far, and if not, which lines and numbers are at fault?

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::definition::{Definition, Numbers, normal_sum};
use super::forced_sum::forced_sum;
use super::grid::{Cell, with_cells};
use super::properties::{Property, properties};
use super::sheet::Sheet;
use super::square::{Line, Square};
use crate::core::base::budget::Budget;
use crate::core::base::collector::Keep;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::order::{Order, map_of};
use crate::core::base::position::Position;
use crate::core::base::progress::Progress;

const MAX_CELLS_LISTED: usize = 1000;

/// The work of judging one cell: its four lines, and its part in a sort.
const WORK_PER_CELL: usize = 5;

/// A rule of a magic square.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = MagicRule)]
pub enum Rule {
    Row,
    Column,
    Diagonal,
    Range,
    Repeat,
    Given,
    Tile,
}

/// One broken rule.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = MagicViolation)]
pub struct Violation {
    rule: Rule,
    /// Which line. Diagonal 2k falls to the right from column k, and 2k+1 to the left from column
    /// k−1, wrapping round.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    index: Option<usize>,
    /// What that line adds up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = NumberSchema, required = false)]
    pub sum: Option<Exact>,
    /// The number that is out of range, repeats, was given, or has too few tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = NumberSchema, required = false)]
    pub value: Option<Exact>,
    /// The cells to highlight: the first 1,000 at most.
    pub cells: Vec<Position>,
}

impl Violation {
    fn of_value(rule: Rule, value: Exact, cells: Vec<Position>) -> Self {
        Self { rule, index: None, sum: None, value: Some(value), cells }
    }
}

/// The verdict on one square, beside its violations.
#[derive(Debug)]
pub struct Judgement {
    pub progress: Progress,
    /// The sum that the lines were held to.
    pub sum: Option<Exact>,
    /// What a full square is, whatever the definition.
    pub properties: Vec<Property>,
    /// Whether it has violations that were not kept.
    pub has_more: bool,
}

/// What a square is held to. It is prepared once, for any number of squares.
pub struct Judge {
    definition: Definition,
    sum: Option<Exact>,
    givens: Option<Sheet>,
    /// How often each number is among the tiles.
    tiles: Option<BTreeMap<Exact, usize>>,
}

impl Judge {
    /// `givens` are the puzzle that the player started from, and `tiles` may go in its blanks.
    pub fn new(
        definition: Definition,
        sum: Option<Exact>,
        givens: Option<Sheet>,
        tiles: Option<&[Exact]>,
        budget: &Budget,
    ) -> Self {
        let sum = sum.or_else(|| forced_sum(givens.as_ref()?, definition, tiles, budget));
        let copies = |tiles: &[Exact]| {
            let mut copies = BTreeMap::new();
            tiles.iter().for_each(|tile| *copies.entry(tile.clone()).or_default() += 1);
            copies
        };
        Self { definition, sum, givens, tiles: tiles.map(copies) }
    }

    /// The order that a square must have, if there are givens.
    pub fn order(&self) -> Option<usize> {
        self.givens.as_ref().map(Sheet::order)
    }

    /// Hands the first `most` violations to `keep`. A `sum` that comes with the square outranks the
    /// judge's own. `Break` if the job was interrupted.
    pub fn judge(
        &self,
        sheet: &Sheet,
        sum: Option<Exact>,
        most: usize,
        budget: &Budget,
        keep: &mut Keep<Violation>,
    ) -> ControlFlow<(), Judgement> {
        budget.spend_essential(WORK_PER_CELL * sheet.order().pow(2))?;
        ControlFlow::Continue(
            with_cells!(sheet.numerators.cells(), cells => self.judge_cells(sheet, cells, sum, most, keep)),
        )
    }

    fn judge_cells<T: Cell>(
        &self,
        sheet: &Sheet,
        cells: &[T],
        sum: Option<Exact>,
        most: usize,
        keep: &mut Keep<Violation>,
    ) -> Judgement {
        let (order, blanks, sums) = (sheet.order(), sheet.blanks(), sheet.sums());
        let full_lines = sheet.full_lines(&sums, self.definition.diagonals);
        let is_held_to_normal = self.definition.numbers == Numbers::Normal && blanks > 0;
        let sum = (sum.or_else(|| self.sum.clone()))
            .or_else(|| is_held_to_normal.then(|| normal_sum(order).into()))
            .or_else(|| sheet.likeliest_of(&sums, self.definition));

        let mut sorted = cells.to_vec();
        let mut is_blank = sheet.is_blank.iter();
        sorted.retain(|_| is_blank.next() != Some(&true));
        sorted.sort_unstable();

        let misses = full_lines.filter(|(_, own)| Some(own) != sum.as_ref());
        let mut violations = misses
            .map(|(line, own)| miss(line, own, order))
            .chain(bad_numbers(sheet, &sorted, self.definition.numbers, most + 1))
            .chain(self.altered_givens(sheet))
            .chain(self.overdrawn_tiles(sheet, most + 1))
            .peekable();
        let progress = Progress::new(violations.peek().is_some(), blanks);
        let has_more = !violations.by_ref().take(most).all(keep) || violations.next().is_some();
        let properties = match sums.iter().copied().collect::<Option<Vec<i64>>>() {
            Some(sums) => {
                properties(Square::new(cells, order, order), &sums, &sorted, sheet.denominator)
            }
            None => Vec::new(),
        };
        Judgement { progress, sum: sum.clone(), properties, has_more }
    }

    /// Each cell of the givens with its position, beside the square's own.
    fn pairs(&self, sheet: &Sheet) -> impl Iterator<Item = (Position, [Option<Exact>; 2])> {
        let pairs = self.givens.iter().flat_map(Sheet::cells).zip(sheet.cells()).enumerate();
        pairs.map(|(cell, (given, own))| (Position::of(cell, sheet.order()), [given, own]))
    }

    fn altered_givens(&self, sheet: &Sheet) -> impl Iterator<Item = Violation> {
        self.pairs(sheet)
            .filter(|(_, [given, own])| given != own)
            .filter_map(|(at, [given, _])| Some(Violation::of_value(Rule::Given, given?, vec![at])))
    }

    /// The `most` least numbers that the player has placed more often than there are tiles for.
    fn overdrawn_tiles(&self, sheet: &Sheet, most: usize) -> Vec<Violation> {
        let Some(copies) = &self.tiles else { return Vec::new() };
        let is_entry = |(at, [given, own]): (_, [Option<Exact>; 2])| {
            Some((own.filter(|_| given.is_none())?, at))
        };
        let mut placed: Vec<(Exact, Position)> = self.pairs(sheet).filter_map(is_entry).collect();
        placed.order();
        let runs = placed.chunk_by(|a, b| a.0 == b.0);
        let overdrawn = runs.filter(|run| run.len() > copies.get(&run[0].0).copied().unwrap_or(0));
        let violation = |run: &[(Exact, Position)]| {
            let cells = run.iter().take(MAX_CELLS_LISTED).map(|it| it.1);
            Violation::of_value(Rule::Tile, run[0].0.clone(), cells.collect())
        };
        overdrawn.take(most).map(violation).collect()
    }
}

fn miss(line: Line, sum: Exact, order: usize) -> Violation {
    let (rule, index) = match line {
        Line::Row(index) => (Rule::Row, index),
        Line::Column(index) => (Rule::Column, index),
        Line::Diagonal(index) => (Rule::Diagonal, index),
    };
    let cells = line
        .cells(order)
        .take(MAX_CELLS_LISTED)
        .map(|(row, col)| Position::of(row * order + col, order));
    Violation { rule, index: Some(index), sum: Some(sum), value: None, cells: cells.collect() }
}

/// The first `most` numbers that are out of range, then those that repeat.
fn bad_numbers<T: Cell>(
    sheet: &Sheet,
    sorted: &[T],
    numbers: Numbers,
    most: usize,
) -> impl Iterator<Item = Violation> {
    let runs = || sorted.chunk_by(T::eq).map(|run| (run[0].into(), run.len()));
    let out_of_range =
        runs().filter(|&(value, _)| numbers == Numbers::Normal && !sheet.is_in_normal_range(value));
    let repeats = runs().filter(|&(_, count)| numbers != Numbers::Any && count > 1);
    let faults = out_of_range
        .map(|(value, _)| (Rule::Range, value))
        .chain(repeats.map(|(value, _)| (Rule::Repeat, value)));
    let faults: Vec<_> = faults.take(most).collect();

    let mut places: BTreeMap<i64, Vec<Position>> =
        map_of(faults.iter().map(|&(_, value)| (value, Vec::new())));
    for cell in 0..if places.is_empty() { 0 } else { sheet.order().pow(2) } {
        let cells = sheet.numerator(cell).and_then(|value| places.get_mut(&value));
        if let Some(cells) = cells.filter(|cells| cells.len() < MAX_CELLS_LISTED) {
            cells.push(Position::of(cell, sheet.order()));
        }
    }
    faults.into_iter().map(move |(rule, value)| {
        Violation::of_value(rule, sheet.number(value), places[&value].clone())
    })
}
