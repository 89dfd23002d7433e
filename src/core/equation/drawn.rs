//! A board as rows of JSON cells, which can be posted back as they are.

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{Board, Token};
use crate::core::number::{Exact, WireNumber};

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Gap,
    Number(Exact),
    Written(Box<str>),
    Sign(&'static str),
}

/// `values` go in the blanks, in reading order. Any further blank is `?`.
pub fn rows(board: &Board, values: &[Exact]) -> Vec<Vec<Cell>> {
    let mut values = values.iter().cloned();
    let mut cell = |token: &Token| match token {
        Token::Gap => Cell::Gap,
        Token::Blank => values.next().map_or(Cell::Sign("?"), Cell::Number),
        Token::Given(given, None) => Cell::Number(given.clone()),
        Token::Given(_, Some(text)) => Cell::Written(text.clone()),
        Token::Operator(operator) => Cell::Sign(operator.sign()),
        Token::Equals => Cell::Sign("="),
    };
    board.tokens.chunks(board.cols).map(|row| row.iter().map(&mut cell).collect()).collect()
}

/// The grid as it was read.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = EquationEcho)]
pub struct Echo {
    /// Numbers, signs, `?` for blanks and `null` for gaps.
    #[schema(value_type = Vec<Vec<Option<WireNumber>>>)]
    grid: Vec<Vec<Cell>>,
}

impl Echo {
    pub fn new(board: &Board) -> Self {
        Self { grid: rows(board, &[]) }
    }
}
