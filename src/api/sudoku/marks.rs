//! Candidates as JSON has them: rows of lists of values.

use crate::api::error::{Error, Plural, Result};
use crate::api::options::{FromJson, Refusal};
use crate::core::sudoku::{Cell, Digit, DigitSet, Grid, MAX_SIZE};
use crate::read::Found;
use crate::read::json::{self, Json};

/// A player's pencil marks. An unmarked cell has an empty set.
#[derive(Clone)]
pub struct Marks(Vec<Vec<DigitSet>>);

impl FromJson for Marks {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let digit = |json: Json| {
            let value = i64::from_json(json)?;
            let digit = u8::try_from(value).ok().filter(|&value| usize::from(value) <= MAX_SIZE);
            digit
                .and_then(Digit::new)
                .ok_or_else(|| Refusal::new(format_args!("{value} is no value")))
        };
        let cell = |json: Json| match json {
            Json::Null => Ok(DigitSet::EMPTY),
            _ => Ok(short_list(json, "values", digit)?.into_iter().collect()),
        };
        short_list(json, "rows", |row| short_list(row, "cells", cell)).map(Self)
    }
}

/// A list that is no longer than a sudoku's side.
fn short_list<T>(
    json: Json,
    of_what: &str,
    read: impl Fn(Json) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    let Json::List(list) = json else {
        return Err(Refusal::new(format_args!(
            "{} is not a list of {of_what}",
            Found::from(&json)
        )));
    };
    let entry = |(index, json)| match index {
        MAX_SIZE => Err(Refusal::new(format_args!("there are more than {MAX_SIZE} {of_what}"))),
        _ => read(json).map_err(|refusal| refusal.in_entry(index)),
    };
    json::items(list).enumerate().map(entry).collect()
}

impl Marks {
    /// Marks in a filled cell are ignored, since apps keep them for undoing.
    pub fn write_into(&self, grid: &mut Grid) -> Result<()> {
        let size = grid.size();
        let misfit = |what: String| {
            Error::conflict("candidates", format_args!("{what}, but the grid is {size}×{size}"))
        };
        if !grid.marks().is_empty() {
            return Err(Error::conflict(
                "candidates",
                "the grid holds pencil marks already: leave out candidates",
            ));
        } else if self.0.len() != size {
            return Err(misfit(format!("candidates has {}", Plural(self.0.len(), "row"))));
        }
        for (row, cells) in self.0.iter().enumerate() {
            if cells.len() != size {
                return Err(misfit(format!(
                    "candidates[{row}] has {}",
                    Plural(cells.len(), "cell")
                )));
            }
            for (col, &digits) in cells.iter().enumerate() {
                if let Some(digit) = (digits - DigitSet::up_to(size)).lowest() {
                    return Err(misfit(format!("candidates[{row}][{col}] has {}", digit.get())));
                }
                grid.mark(Cell::new(row * size + col), digits);
            }
        }
        Ok(())
    }
}

/// `cells` are in reading order.
pub fn as_rows(cells: &[DigitSet]) -> Vec<Vec<Vec<Digit>>> {
    let row = |row: &[DigitSet]| row.iter().map(|digits| digits.iter().collect()).collect();
    cells.chunks(cells.len().isqrt()).map(row).collect()
}
