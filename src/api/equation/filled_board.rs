//! A board as rows of JSON cells, which can be posted back as they are.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::core::base::number::Exact;
use crate::core::equation::{Board, Token};

/// `values` go in the blanks, in reading order. Any further blank is `?`.
pub struct FilledBoard<'a> {
    pub board: &'a Board,
    pub values: &'a [Exact],
}

pub struct CellSchema;

impl PartialSchema for CellSchema {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::Array(vec![Type::Integer, Type::String, Type::Null]))
            .description(Some(
                "A number, a fraction, a sign, `?` for a blank, or `null` for a gap.",
            ))
            .into()
    }
}

impl ToSchema for CellSchema {
    fn name() -> Cow<'static, str> {
        "BoardCell".into()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Cell<'a> {
    Gap,
    Number(&'a Exact),
    Text(&'a str),
}

impl Serialize for FilledBoard<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut values = self.values.iter();
        let cells: Vec<_> = (self.board.tokens().iter())
            .map(|token| match token {
                Token::Gap => Cell::Gap,
                Token::Blank => values.next().map_or(Cell::Text("?"), Cell::Number),
                Token::Given(given, None) => Cell::Number(given),
                Token::Given(_, Some(text)) => Cell::Text(text),
                Token::Operator(operator) => Cell::Text(operator.sign()),
                Token::Equals => Cell::Text("="),
            })
            .collect();
        serializer.collect_seq(cells.chunks(self.board.cols()))
    }
}
