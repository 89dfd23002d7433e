//! A fault as an error, with advice about the options and routes that would help.

use super::causes::name_of_cause;
use super::reasons::explain;
use crate::api::error::Error;
use crate::core::base::number::NumberError;
use crate::core::equation::BoardFault;
use crate::core::sudoku::ShapeFault;
use crate::read::json::Json;
use crate::read::{Cause, CellFault, Fault, Meaning, Source};

impl From<Fault> for Error {
    fn from(Fault { place, cause }: Fault) -> Self {
        match cause {
            Cause::Interrupted
            | Cause::TooManyGrids
            | Cause::TooFewSymbols { .. }
            | Cause::Board(BoardFault::NoEquation) => cause.into(),
            _ => advised(Self::grid(name_of_cause(&cause), explain(&cause)), &cause).at(place),
        }
    }
}

/// For a cause that has no place in a grid.
impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        let (name, reason) = (name_of_cause(&cause), explain(&cause));
        match cause {
            Cause::Interrupted => Self::interrupted(),
            Cause::TooFewSymbols { .. } | Cause::RepeatedSymbol(_) | Cause::ReservedSymbol(_) => {
                Self::option(name, "symbols", reason)
            }
            Cause::Shape(ShapeFault::BoxHeight { .. }) => Self::option(name, "box_rows", reason),
            _ => Self::grid(name, reason),
        }
    }
}

impl From<ShapeFault> for Error {
    fn from(fault: ShapeFault) -> Self {
        Cause::Shape(fault).into()
    }
}

fn advised(error: Error, cause: &Cause) -> Error {
    match *cause {
        Cause::SeveralGrids | Cause::SecondGrid | Cause::BesideOneGrid(_) | Cause::TooManyRows => error.advising(
            "Several grids go to a route that ends in /batch, such as /sudoku/validate/batch or /magic-squares/count/batch",
        ),
        Cause::EmptyRowInside | Cause::EmptyCell | Cause::Cell(_, CellFault::Blank) => {
            error.advising("Squares are counted in full grids; /magic-squares/solutions fills blanks")
        }
        Cause::NotDecoration(Meaning::Rule("sudoku x")) => error.suggesting(["diagonals"]),
        Cause::NotDecoration(Meaning::Rule("distinct")) => error.suggesting(["distinct"]),
        Cause::NotDecoration(Meaning::Rule("latin square")) => error.advising("A box_rows of 1 leaves a Latin square"),
        Cause::NotSquare { .. } => error.advising("/magic-squares/count finds squares inside a grid"),
        Cause::OtherNotation { lacks_digits, lacks_letters, .. } => {
            let advice = match (lacks_digits, lacks_letters) {
                (true, true) => "If each letter stands for a digit, set the options letters and digits to true",
                (true, false) => "If each blank is one digit of a number, as in Garam, set the option digits to true",
                (false, _) => "If letters or pictures stand for numbers, set the option letters to true",
            };
            error.advising(advice).suggesting(lacks_digits.then_some("digits")).suggesting(lacks_letters.then_some("letters"))
        }
        _ => error,
    }
}

/// The error for a fault in a request's own grid. `curl -d @file` strips line breaks, so where that
/// may be the cause, it says how to keep them.
pub fn with_line_break_advice(fault: Fault, source: &Source) -> Error {
    let may_help = match &source.value {
        Json::Text(text)
            if source.place.is_in_body_text() && !text.trim().contains(['\n', '\r']) =>
        {
            may_have_lost_line_breaks(&fault.cause, text.trim())
        }
        _ => false,
    };
    let advice = "The text is a single line: if it is a file, send it with curl --data-binary, since -d strips line breaks";
    if may_help { Error::from(fault).advising(advice) } else { fault.into() }
}

/// Whether `line` looks like several run together, and that would lead to this `cause`.
fn may_have_lost_line_breaks(cause: &Cause, line: &str) -> bool {
    let has_several_equations = || line.matches('=').nth(1).is_some();
    let has_many_digits = || line.matches(|c: char| c.is_ascii_digit()).nth(8).is_some();
    match cause {
        Cause::SeveralLongFields(_) | Cause::LineTooLong | Cause::RemarkTooLong => true,
        Cause::Killer(_) => has_many_digits(),
        Cause::SeparatorsLost { .. }
        | Cause::NoGrid
        | Cause::NotDecoration(_)
        | Cause::NoPuzzle(_)
        | Cause::LinesTooShort(_) => has_many_digits(),
        Cause::Cell(_, CellFault::Number(NumberError::NotANumber)) | Cause::EmptyCell => {
            has_many_digits()
        }
        Cause::CellCount { cells, size } => {
            line.contains([' ', '\t', ',', ';', '|']) && line.len() > cells + size
                || cells.abs_diff(size * size) > 2 && *cells > 90
        }
        Cause::Board(_)
        | Cause::TooManyTokens
        | Cause::Cell(_, CellFault::UnknownToken | CellFault::PointsOrGaps) => {
            has_several_equations()
        }
        Cause::BesideOneGrid(cause) | Cause::OtherNotation { cause, .. } => {
            may_have_lost_line_breaks(cause, line)
        }
        _ => false,
    }
}
