//! A step, as `hint` and `grade` show it.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::notation::Notation;
use super::sentences::{sentences, title};
use super::shared::CellSchema;
use crate::api::reply_limit::Listed;
use crate::core::base::number::{Exact, NumberSchema};
use crate::core::base::order::{Order, map_of};
use crate::core::base::position::Position;
use crate::core::magic::{Cited, Reason, Scaled, Step, Technique, UnitKind};
use crate::words::Language;

/// One deduction.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicStep)]
pub struct ExplainedStep {
    #[serde(flatten)]
    deduction: Deduction,
    /// For a trial: what follows if the number in `remove` is placed. The last is the contradiction.
    way: Vec<Deduction>,
}

/// A step without its `way`.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicDeduction)]
struct Deduction {
    technique: Technique,
    /// The technique's name, for a player.
    title: String,
    /// The argument, for a player. Here rows and columns count from 1.
    text: String,
    /// The blank that it fills, if any.
    place: Vec<CellValue>,
    /// The numbers that it rules out. Where a blank has no end of numbers, these are only some of them.
    remove: Vec<CellValue>,
    /// The blank that it rules numbers out of, with those that it can still be.
    candidates: Vec<CellValues>,
    /// The filled cells that the argument rests on, and a blank with what earlier steps have left it.
    because: Vec<CellValues>,
    /// The lines that it rests on.
    units: Vec<Unit>,
    /// What every line adds up to, if the step finds that or rests on it.
    #[schema(value_type = CellSchema)]
    sum: Option<Exact>,
    /// The numbers that are still to be had, if it rests on them and they have an end.
    #[schema(value_type = Vec<NumberSchema>)]
    numbers_left: Vec<Exact>,
}

/// A number in a cell.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicCellValue)]
struct CellValue {
    #[serde(flatten)]
    position: Position,
    #[schema(value_type = NumberSchema)]
    value: Exact,
}

/// A cell with its number, or with the numbers that it can be.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicCellValues)]
struct CellValues {
    #[serde(flatten)]
    position: Position,
    #[schema(value_type = Vec<NumberSchema>)]
    values: Vec<Exact>,
}

/// A line or another group of cells, as it stood before the step.
#[derive(Serialize, ToSchema)]
#[schema(as = MagicUnit)]
struct Unit {
    kind: UnitKind,
    /// A line is counted as in a violation. Any other unit has the index of its first cell.
    index: usize,
    cells: Vec<Position>,
    /// What its numbers add up to.
    #[schema(value_type = NumberSchema)]
    filled: Exact,
    /// What its blanks must add up to, if the sum was known.
    #[schema(value_type = CellSchema)]
    missing: Option<Exact>,
    /// How often a comparison counts it: above 0 in the first group, and below 0 in the second. In any other
    /// step it is 1.
    weight: i64,
}

impl ExplainedStep {
    pub fn new(step: &Step, write: Notation, language: Language) -> Self {
        let way = if let Reason::Trial(way) = &step.reason { &way[..] } else { &[] };
        Self {
            deduction: Deduction::new(step, write, language, false),
            way: way.iter().map(|step| Deduction::new(step, write, language, true)).collect(),
        }
    }
}

impl Deduction {
    fn new(step: &Step, write: Notation, language: Language, is_supposed: bool) -> Self {
        let (at, exact) = (|cell| Position::of(cell, write.order()), |it| write.exact(it));
        let value = |(cell, number)| CellValue { position: at(cell), value: exact(number) };
        let values = |(cell, numbers): (usize, Vec<Scaled>)| CellValues {
            position: at(cell),
            values: numbers.into_iter().map(exact).collect(),
        };
        let unit = |Cited { unit, filled, missing, weight, .. }: &Cited| Unit {
            kind: unit.kind,
            index: unit.index,
            cells: unit.cells.iter().copied().map(at).collect(),
            filled: exact(*filled),
            missing: missing.map(exact),
            weight: *weight,
        };
        let removed =
            step.narrowing.iter().flat_map(|it| it.removed.iter().map(|&number| (it.cell, number)));
        Self {
            technique: step.technique,
            title: language.say(&title(step.technique)),
            text: language.paragraph(&sentences(step, write, is_supposed)),
            place: step.place.into_iter().map(value).collect(),
            remove: removed.map(value).collect(),
            candidates: step
                .narrowing
                .iter()
                .map(|it| values((it.cell, it.kept.clone())))
                .collect(),
            because: because(step).into_iter().map(values).collect(),
            units: step.units.iter().map(unit).collect(),
            sum: step.sum.map(exact),
            numbers_left: step.left.iter().copied().map(exact).collect(),
        }
    }

    fn json_bytes(&self) -> usize {
        const NAMES: usize = 200;
        const ENTRY: usize = r#"{"row":10,"col":10,"values":[]},"#.len();
        let (single, listed) =
            (self.place.iter().chain(&self.remove), self.candidates.iter().chain(&self.because));
        let entries = single.clone().count()
            + listed.clone().count()
            + self.units.iter().map(|it| 4 + it.cells.len()).sum::<usize>();
        let numbers = single
            .map(|it| &it.value)
            .chain(listed.flat_map(|it| &it.values))
            .chain(&self.numbers_left);
        // A number takes more as a value than as JSON, and the limit also bounds memory.
        NAMES
            + self.text.len()
            + ENTRY * entries
            + numbers.map(|it| it.json_bytes().max(12)).sum::<usize>()
    }
}

fn because(step: &Step) -> BTreeMap<usize, Vec<Scaled>> {
    let cells = step.units.iter().flat_map(|cited| cited.unit.cells.iter().zip(&cited.numbers));
    let mut because = map_of(cells.filter_map(|(&cell, number)| Some((cell, vec![(*number)?]))));
    if let Reason::NotLeft { number, holder: Some(cell) } = step.reason {
        because.insert(cell, vec![number]);
    }
    if let Some(narrowing) = step.narrowing.as_ref().filter(|it| it.was_narrowed) {
        let mut before = [&narrowing.removed[..], &narrowing.kept].concat();
        before.order();
        because.insert(narrowing.cell, before);
    }
    because
}

impl Listed for ExplainedStep {
    fn json_bytes(&self) -> usize {
        self.way.iter().chain([&self.deduction]).map(Deduction::json_bytes).sum()
    }
}
