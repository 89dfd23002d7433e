//! The rows of an equation grid, laid out as a board.

use super::tokens;
use crate::core::base::budget::Budget;
use crate::core::equation::{Board, BoardFault, MAX_SIDE, Token};
use crate::read::fault::{Cause, Result};
use crate::read::json::Json;
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reader::GridReader;
use crate::read::rows::{Row, Rows};
use crate::read::source::Source;
use crate::read::title::{check_titles, is_date, is_title};

pub struct BoardReader;

impl GridReader for BoardReader {
    type Grid = Board;

    fn read(&self, source: &Source, budget: &Budget) -> Result<Board> {
        let (mut rows, places): (Vec<_>, Vec<_>) = rows(source, budget)?.into_iter().unzip();
        let mut cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        if !rows.iter().flatten().any(|token| *token == Token::Gap) {
            spread_short_rows(&mut rows, &places, cols)?;
        } else if matches!(source.value, Json::Text(_)) {
            // A separator at the end of every line makes no column.
            let last = |row: &Vec<Token>| row.iter().rposition(|token| *token != Token::Gap);
            cols = rows.iter().filter_map(last).max().map_or(cols, |last| last + 1);
        }
        let mut tokens = Vec::with_capacity(rows.len() * cols);
        for (index, mut row) in rows.into_iter().enumerate() {
            tokens.append(&mut row);
            tokens.resize((index + 1) * cols, Token::Gap);
        }
        Board::new(tokens, cols).map_err(|fault| {
            let place = match fault {
                BoardFault::TooLarge(at)
                | BoardFault::Run { at, .. }
                | BoardFault::Unused(at, _) => places[at.row as usize].cell(at.col as usize),
                BoardFault::Dimensions | BoardFault::NoEquation => source.place,
            };
            place.fault(Cause::Board(fault))
        })
    }
}

fn rows(source: &Source, budget: &Budget) -> Result<Vec<(Vec<Token>, Place)>> {
    let mut rows: Vec<(Vec<Token>, Place)> = Vec::new();
    let mut titles = Vec::new();
    let mut has_begun = false;
    // A spreadsheet pads a title, and the end of a sheet, with rows of empty cells.
    let mut padding = 0;
    for row in Rows::new(source, budget)?.with_content() {
        let (tokens, place, is_padding) = match row? {
            Row::Cells(list, place) => (tokens::of_list(list, place)?, place, false),
            Row::Line(line) => match tokens::of_line(&line) {
                read if !has_begun && is_above_the_grid(&line, read.is_ok()) => {
                    (rows, padding) = (Vec::new(), 0);
                    check_titles(titles.len() + 1, line.place)?;
                    titles.push((line, read.err()));
                    continue;
                }
                read => (read?, line.place, line.is_padding()),
            },
        };
        has_begun |= !is_padding;
        padding = if is_padding { padding + 1 } else { 0 };
        if has_begun || titles.is_empty() {
            if rows.len() < MAX_SIDE {
                rows.push((tokens, place));
            } else if is_padding {
                padding -= 1;
            } else {
                return Err(place.fault(Cause::TooManyBoardRows));
            }
        }
    }
    rows.truncate(rows.len().saturating_sub(padding));
    let width = rows.iter().map(|(row, _)| row.len()).max();
    let is_damaged = |line: &TextLine| width.is_none() || !is_title(line, width, tokens::is_tokens);
    match titles.into_iter().find_map(|(line, error)| error.filter(|_| is_damaged(&line))) {
        Some(error) => Err(error),
        None if rows.is_empty() => Err(source.place.fault(Cause::NoGrid)),
        None => Ok(rows),
    }
}

/// Whether a line may be a title, as far as can be told before the grid's width is known.
fn is_above_the_grid(line: &TextLine, is_readable: bool) -> bool {
    let text = line.text.trim();
    if is_readable {
        let is_underline = |stroke| text.len() > 2 && text.bytes().all(|byte| byte == stroke);
        return is_date(text) || is_underline(b'=') || is_underline(b'-');
    }
    is_title(line, None, tokens::is_tokens) && !tokens::is_mostly_an_equation(text)
}

/// In a lattice without gap marks, a short row holds what stands under the number columns.
fn spread_short_rows(rows: &mut [Vec<Token>], places: &[Place], cols: usize) -> Result<()> {
    let numbers = cols.div_ceil(2);
    let ends_in_result =
        |row: &Vec<Token>| row.len() < cols || cols >= 2 && row[cols - 2] == Token::Equals;
    let has_result_column = rows.iter().all(ends_in_result);
    for (row, place) in rows.iter_mut().zip(places).filter(|(row, _)| row.len() < cols) {
        if row.len() != numbers && !(has_result_column && row.len() + 1 == numbers) {
            return Err(
                place.fault(Cause::UnclearGaps { tokens: row.len(), number_columns: numbers })
            );
        }
        *row = row.drain(..).flat_map(|token| [token, Token::Gap]).take(cols).collect();
    }
    Ok(())
}
