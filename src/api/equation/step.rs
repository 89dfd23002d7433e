//! A step, as `hint` and `grade` show it.

use serde::Serialize;
use utoipa::ToSchema;

use super::names::Names;
use super::position::BlankPosition;
use super::sentences;
use crate::api::reply_limit::Listed;
use crate::core::base::number::NumberSchema;
use crate::core::base::position::Position;
use crate::core::equation::{Step, Technique, Value};

/// One deduction.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationStep)]
pub struct ExplainedStep {
    technique: Technique,
    /// The argument, for a player. Here rows and columns count from 1.
    text: String,
    /// The blank that it fills, if any. A letter is given at its first place.
    place: Vec<CellValue>,
    /// The values that it rules out, unless there are too many to list.
    remove: Vec<CellValue>,
    /// The cells that the argument rests on.
    because: Vec<CellValues>,
}

/// A number or an operator in a cell.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationCellValue)]
struct CellValue {
    #[serde(flatten)]
    position: BlankPosition,
    #[schema(value_type = NumberSchema)]
    value: Value,
}

/// A cell with its value, or with the values that earlier steps have left it.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationCellValues)]
struct CellValues {
    #[serde(flatten)]
    position: Position,
    #[schema(value_type = Vec<NumberSchema>)]
    values: Vec<Value>,
}

impl ExplainedStep {
    pub fn new(step: &Step, names: &Names) -> Self {
        let board = names.board;
        let value = |(blank, value): &(usize, Value)| CellValue {
            position: BlankPosition::new(board, *blank),
            value: value.clone(),
        };
        let cell = |(cell, values): &(usize, Vec<Value>)| CellValues {
            position: board.position(*cell),
            values: values.clone(),
        };
        Self {
            technique: step.technique,
            text: sentences::text(step, names),
            place: step.place.iter().map(value).collect(),
            remove: step.remove.iter().map(value).collect(),
            because: step.because.iter().map(cell).collect(),
        }
    }
}

impl Listed for ExplainedStep {
    fn json_bytes(&self) -> usize {
        const NAMES: usize = 80;
        const ENTRY: usize = r#"{"row":10,"col":10,"values":[1000]},"#.len();
        let values = self.because.iter().flat_map(|cell| &cell.values).map(Listed::json_bytes);
        NAMES
            + self.text.len()
            + self
                .place
                .iter()
                .chain(&self.remove)
                .map(|it| it.position.json_bytes() + 16)
                .sum::<usize>()
            + ENTRY * self.because.len()
            + values.sum::<usize>()
    }
}
