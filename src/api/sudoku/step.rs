//! A step, as `hint` and `grade` show it.

use serde::Serialize;
use utoipa::ToSchema;

use super::names::Names;
use super::sentences::{Narrator, sentences, title};
use crate::api::reply_limit::Listed;
use crate::core::base::position::Position;
use crate::core::sudoku::{Candidate, Digit, Evidence, Literal, Rating, Rule, Step, Technique};
use crate::words::Language;

/// One deduction.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuStep)]
pub struct ExplainedStep {
    technique: Technique,
    /// The technique's name, for a player.
    title: String,
    /// On Sudoku Explainer's scale.
    #[schema(value_type = f64)]
    rating: Rating,
    /// The argument, for a player. Here rows and columns count from 1.
    text: String,
    /// The cell that it fills, if any.
    place: Vec<CellValue>,
    /// The candidates that it rules out.
    remove: Vec<CellValue>,
    /// The cells that the argument rests on.
    because: Vec<CellValues>,
    /// The units to shade.
    units: Vec<Unit>,
    /// The constraints that it uses, by their places in the list.
    constraints: Vec<usize>,
    /// Each leads from an assumption to an end.
    chains: Vec<Vec<ChainNode>>,
}

/// A value in a cell.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuCellValue)]
pub struct CellValue {
    #[serde(flatten)]
    pub position: Position,
    pub value: u8,
}

/// A cell, with its values or candidates that matter.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuCellValues)]
struct CellValues {
    #[serde(flatten)]
    position: Position,
    #[schema(value_type = Vec<u32>)]
    values: Vec<Digit>,
}

/// A row, column, box or diagonal, counted as in a violation.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuUnit)]
struct Unit {
    kind: Rule,
    index: usize,
}

/// A candidate in a chain.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuChainNode)]
struct ChainNode {
    #[serde(flatten)]
    position: Position,
    value: u8,
    /// Whether the chain makes it true, and not false.
    on: bool,
}

impl ExplainedStep {
    pub fn new(step: &Step, evidence: &Evidence, names: &Names, language: Language) -> Self {
        let narrator = &Narrator { step, evidence, names };
        let value = |&Candidate { cell, digit }: &Candidate| CellValue {
            position: names.position(cell),
            value: digit.get(),
        };
        let node = |&Literal { candidate, on }: &Literal| {
            let CellValue { position, value } = value(&candidate);
            ChainNode { position, value, on }
        };
        let because = evidence.because.iter().map(|&(cell, digits)| CellValues {
            position: names.position(cell),
            values: digits.iter().collect(),
        });
        let units = evidence.units.iter();
        Self {
            technique: step.technique,
            rating: step.rating,
            title: language.say(&title(narrator)),
            text: language.paragraph(&sentences(narrator)),
            constraints: evidence.constraints.clone(),
            place: step.place.iter().map(value).collect(),
            remove: step.remove.iter().map(value).collect(),
            because: because.collect(),
            units: units.map(|unit| Unit { kind: unit.kind.into(), index: unit.index }).collect(),
            chains: evidence.chains.iter().map(|chain| chain.iter().map(node).collect()).collect(),
        }
    }
}

impl Listed for ExplainedStep {
    fn json_bytes(&self) -> usize {
        const NAMES: usize = 150;
        const ENTRY: usize = r#"{"row":10,"col":10,"value":10,"on":false},"#.len();
        let nodes: usize = self.chains.iter().map(Vec::len).sum();
        let entries = self.place.len() + self.remove.len() + self.because.len() + self.units.len();
        NAMES
            + self.title.len()
            + self.text.len()
            + 5 * self.constraints.len()
            + ENTRY * (entries + nodes)
    }
}
