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
use crate::words::Language;

/// One deduction.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationStep)]
pub struct ExplainedStep {
    technique: Technique,
    /// The technique's name, in the language of the text.
    title: String,
    /// The argument, for a player. It quotes the equations that it uses.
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
    /// The letter or shape by which the text calls this blank, if the board has no letter for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    label: Option<String>,
}

impl ExplainedStep {
    pub fn new(step: &Step, names: &Names, language: Language) -> Self {
        let board = names.board;
        let value = |(blank, value): &(usize, Value)| CellValue {
            position: BlankPosition::new(board, *blank),
            value: value.clone(),
        };
        let cell = |(cell, values): &(usize, Vec<Value>)| CellValues {
            position: board.position(*cell),
            values: values.clone(),
            label: names.label_in(*cell),
        };
        Self {
            technique: step.technique,
            title: language.say(&sentences::title(step.technique)),
            text: language.paragraph(&sentences::of_step(step, names)),
            place: step.place.iter().map(value).collect(),
            remove: step.remove.iter().map(value).collect(),
            because: step.because.iter().map(cell).collect(),
        }
    }
}

impl Listed for ExplainedStep {
    fn json_bytes(&self) -> usize {
        const NAMES: usize = 92;
        const ENTRY: usize = r#"{"row":10,"col":10,"values":[1000],"label":"A"},"#.len();
        let values = self.because.iter().flat_map(|cell| &cell.values).map(Listed::json_bytes);
        NAMES
            + self.title.len()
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
