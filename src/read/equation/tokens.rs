//! The tokens of one row.

use crate::core::base::number::{Exact, MAX_CHARACTERS, NumberError, narrow_digit};
use crate::core::equation::{MAX_MAGNITUDE, MAX_SIDE, Operator, Token};
use crate::read::fault::{Cause, CellFault, Found, Result};
use crate::read::fields::Separator;
use crate::read::json::{self, Json};
use crate::read::line::TextLine;
use crate::read::place::Place;

/// A token, or what stood in its place and why that is none.
type Read = Result<Token, (Found, CellFault)>;

pub fn of_list(list: &str, place: Place) -> Result<Vec<Token>> {
    let token = |item| match item {
        Json::Null => Ok(Token::Gap),
        Json::Number(text) => given(text),
        Json::Text(text) => of_cell(text.trim()),
        other => Err(((&other).into(), CellFault::NotAToken)),
    };
    collect(json::items(list).map(token), place)
}

pub fn of_line(line: &TextLine) -> Result<Vec<Token>> {
    let fields = line.fields();
    match fields.separator() {
        Separator::Mark(_) => collect(fields.map(of_cell), line.place),
        Separator::Space => collect(fields.flat_map(of_run), line.place),
    }
}

/// Whether a field reads as one or more tokens.
pub fn is_tokens(field: &str) -> bool {
    of_run(field).take(2 * MAX_SIDE).all(|token| token.is_ok())
}

/// Whether a line is a damaged equation whose tokens are not spaced.
pub fn is_mostly_an_equation(text: &str) -> bool {
    let tokens = || text.split_whitespace().flat_map(of_run).take(2 * MAX_SIDE);
    tokens().any(|token| token == Ok(Token::Equals))
        && tokens().map(|token| if token.is_ok() { 1 } else { -1 }).sum::<i32>() > 0
}

fn collect(tokens: impl Iterator<Item = Read>, place: Place) -> Result<Vec<Token>> {
    let mut row = Vec::with_capacity(16);
    for (index, token) in tokens.enumerate() {
        if index == MAX_SIDE {
            return Err(place.fault(Cause::TooManyTokens));
        }
        row.push(token.map_err(|(found, fault)| place.cell_fault(index, found, fault))?);
    }
    Ok(row)
}

fn of_character(c: char) -> Option<Token> {
    Some(match c {
        '.' | '．' => Token::Gap,
        '?' | '？' | '_' | '＿' | '□' => Token::Blank,
        '+' | '＋' => Token::Operator(Operator::Add),
        '-' | '−' | '–' | '－' => Token::Operator(Operator::Subtract),
        '*' | '＊' | '×' | 'x' | 'X' | 'ｘ' | 'Ｘ' | '·' => {
            Token::Operator(Operator::Multiply)
        }
        '/' | '／' | '÷' | ':' | '：' => Token::Operator(Operator::Divide),
        '=' | '＝' => Token::Equals,
        _ => return None,
    })
}

/// A cell that holds one token, which may be a fraction.
fn of_cell(text: &str) -> Read {
    let mut chars = text.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Ok(Token::Gap),
        (Some(c), None) => of_character(c).map_or_else(|| given(text), Ok),
        _ => given(text),
    }
}

fn is_digit(c: char) -> bool {
    narrow_digit(c).is_ascii_digit()
}

/// The tokens of a text with no spaces in it. After an error, it goes on with the next character.
fn of_run(mut rest: &str) -> impl Iterator<Item = Read> {
    let mut may_be_sign = true;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let (single, after) = (of_character(first), &rest[first.len_utf8()..]);
        let is_sign = may_be_sign && single == Some(Token::Operator(Operator::Subtract));
        let is_number = is_digit(first) || is_sign && after.starts_with(is_digit);
        let (text, after) =
            rest.split_at(first.len_utf8() + if is_number { number_length(after) } else { 0 });
        rest = after;
        let token = single.filter(|_| !is_number).map_or_else(|| given(text), Ok);
        may_be_sign = matches!(token, Ok(Token::Operator(_) | Token::Equals));
        Some(token)
    })
}

/// The length of the digits that `text` starts with, and of the points between them.
fn number_length(text: &str) -> usize {
    let is_inner_point = |at: usize, c| c == '.' && text[at + 1..].starts_with(is_digit);
    text.char_indices()
        .find(|&(at, c)| !is_digit(c) && !is_inner_point(at, c))
        .map_or(text.len(), |(at, _)| at)
}

fn given(text: &str) -> Read {
    let why = match Exact::parse_fraction(text) {
        Ok(number) if number.is_within(MAX_MAGNITUDE) => {
            let is_long = !number.is_integer() && number.to_string().len() > MAX_CHARACTERS;
            return Ok(Token::Given(number, is_long.then(|| text.into())));
        }
        Ok(_) => CellFault::GivenTooLarge,
        Err(NumberError::NotANumber) if text.matches('.').nth(1).is_some() => {
            CellFault::PointsOrGaps
        }
        Err(NumberError::NotANumber) => CellFault::UnknownToken,
        Err(why) => why.into(),
    };
    Err((text.into(), why))
}
