//! Equation grids as they are printed, typed or saved.

mod tokens;

use super::board::{Board, MAX_SIDE, Token};
use crate::core::error::{Error, Many, Result};
use crate::core::grid::{
    Line, Place, Row, Rows, check_titles, is_date, is_title, with_line_break_hint,
};
use crate::core::request::Source;
use crate::core::request::json::Json;

pub fn board(source: &Source) -> Result<Board> {
    let read = || {
        let (mut rows, places): (Vec<_>, Vec<_>) = rows(source)?.into_iter().unzip();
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
        Board::new(tokens, cols, &places)
    };
    read().map_err(|error| with_line_break_hint(error, source))
}

fn rows(source: &Source) -> Result<Vec<(Vec<Token>, Place)>> {
    let mut rows: Vec<(Vec<Token>, Place)> = Vec::new();
    let mut titles = Vec::new();
    let mut has_begun = false;
    // A spreadsheet pads a title, and the end of a sheet, with rows of empty cells.
    let mut padding = 0;
    for row in Rows::new(source)?.with_content() {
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
                return Err(place
                    .error(format_args!("the grid has more than the limit of {MAX_SIDE} rows")));
            }
        }
    }
    rows.truncate(rows.len().saturating_sub(padding));
    let width = rows.iter().map(|(row, _)| row.len()).max();
    let is_damaged = |line: &Line| width.is_none() || !is_title(line, width, tokens::is_tokens);
    match titles.into_iter().find_map(|(line, error)| error.filter(|_| is_damaged(&line))) {
        Some(error) => Err(error),
        None if rows.is_empty() => Err(source.place.error("there is no grid")),
        None => Ok(rows),
    }
}

/// Whether a line may be a title, as far as can be told before the grid's width is known.
fn is_above_the_grid(line: &Line, is_readable: bool) -> bool {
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
            return Err(needs_gaps(*place, row.len(), numbers));
        }
        *row = row.drain(..).flat_map(|token| [token, Token::Gap]).take(cols).collect();
    }
    Ok(())
}

fn needs_gaps(place: Place, tokens: usize, numbers: usize) -> Error {
    place.error(format_args!(
        "the row has {} for {}, so their places are unclear: mark each gap with `.`",
        Many(tokens, "token"),
        Many(numbers, "number column")
    ))
}
