//! A board as rows of JSON cells, which can be posted back as they are.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::reply_limit::Listed;
use crate::core::base::number::{Exact, MAX_CHARACTERS};
use crate::core::equation::{Board, Symbol, Token, Value};

/// `values` go in the blanks, in reading order. Any further blank is `?`, or its letter.
pub struct FilledBoard<'a> {
    pub board: &'a Board,
    pub values: &'a [Value],
}

pub struct CellSchema;

impl PartialSchema for CellSchema {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::Array(vec![Type::Integer, Type::String, Type::Null]))
            .description(Some(
                "A number, a fraction, a sign, `?` or letters for blanks, or `null` for a gap.",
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
    Value(&'a Value),
    Number(Cow<'a, Exact>),
    Text(Cow<'a, str>),
}

impl FilledBoard<'_> {
    fn cell(&self, cell: usize) -> Cell<'_> {
        let value = || self.values.get(self.board.blanks_in(cell).next()?).map(Cell::Value);
        match &self.board.tokens()[cell] {
            Token::Gap => Cell::Gap,
            Token::Blank => value().unwrap_or(Cell::Text("?".into())),
            // As a fraction, it would be too long to be read back.
            Token::Given(given, Some(text)) if given.to_string().len() > MAX_CHARACTERS => {
                Cell::Text((**text).into())
            }
            Token::Given(given, _) => Cell::Number(Cow::Borrowed(given)),
            Token::Word(symbols) => {
                value().filter(|_| symbols.len() == 1).unwrap_or_else(|| self.word(cell, symbols))
            }
            Token::Operator(operator) => Cell::Text(operator.sign().into()),
            Token::Equals => Cell::Text("=".into()),
        }
    }

    fn word(&self, cell: usize, symbols: &[Symbol]) -> Cell<'_> {
        let mut digits = self.board.blanks_in(cell).map(|blank| self.values.get(blank)?.number());
        let written = |symbol: &Symbol| match symbol {
            Symbol::Digit(digit) => digit.to_string(),
            Symbol::Letter(name) => {
                digits.next().flatten().map_or(name.to_string(), Exact::to_string)
            }
        };
        let text: String = symbols.iter().map(written).collect();
        let is_number = !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
        match Exact::parse_whole(&text) {
            Ok(number) if is_number => Cell::Number(Cow::Owned(number)),
            _ => Cell::Text(text.into()),
        }
    }
}

impl Serialize for FilledBoard<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells: Vec<_> = (0..self.board.tokens().len()).map(|cell| self.cell(cell)).collect();
        serializer.collect_seq(cells.chunks(self.board.cols()))
    }
}

impl Listed for Value {
    fn json_bytes(&self) -> usize {
        self.number().map_or(r#""+","#.len(), Listed::json_bytes)
    }
}
