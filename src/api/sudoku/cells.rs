//! A list of cells in a request.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::error::Quote;
use crate::api::options::{FromJson, Refusal, object, options};
use crate::core::base::position::Position;
use crate::core::sudoku::MAX_SIZE;
use crate::read::Found;
use crate::read::json::{self, Json, Node};
use crate::read::sudoku::notation;

const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Cells, as a list, or as one string that counts from 1: `"r1c1 r1c2"`.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = SudokuCells)]
#[allow(dead_code, reason = "only its schema is used")]
pub enum CellsSchema {
    List(Vec<Position>),
    Text(String),
}

pub struct Cells(pub Vec<Position>);

#[derive(ToSchema)]
struct CellFields {
    row: u32,
    col: u32,
}

options!(CellFields: row, col);

impl FromJson for Cells {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let named = |name: &str| {
            let why = || {
                Refusal::new(format_args!(
                    "{} is not a cell such as r1c1, counted from 1",
                    Quote(name)
                ))
            };
            notation::cell(name).ok_or_else(why)
        };
        let listed = |(index, json): (usize, Json)| {
            let cell = match json {
                Json::Text(name) => named(name.trim()),
                Json::List(pair) => notation::listed_cell(Node::new(pair))
                    .ok_or(Refusal::new("a cell is a pair [row, col], counted from 0")),
                _ => object(json).map(|CellFields { row, col }| Position { row, col }),
            };
            cell.map_err(|refusal| refusal.in_entry(index))
        };
        let cells: Vec<_> = match &json {
            Json::Text(text) => {
                notation::names(text).take(MAX_CELLS + 1).map(named).collect::<Result<_, _>>()?
            }
            Json::List(list) => json::items(list)
                .take(MAX_CELLS + 1)
                .enumerate()
                .map(listed)
                .collect::<Result<_, _>>()?,
            _ => {
                return Err(Refusal::new(format_args!(
                    "{} is not a list of cells",
                    Found::from(&json)
                )));
            }
        };
        if cells.len() > MAX_CELLS {
            return Err(Refusal::new(format_args!(
                "there are more than the limit of {MAX_CELLS} cells"
            )));
        }
        Ok(Self(cells))
    }
}
