//! The tokens of one row.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::spelling::respelled;
use super::words::leading_symbols;
use crate::core::base::number::{Exact, MAX_CHARACTERS, NumberError, narrow_digit};
use crate::core::equation::{
    MAX_LINE_TOKENS, MAX_MAGNITUDE, MAX_SIDE, Operator, Symbol, Token, decimal,
};
use crate::read::drawing::is_bar;
use crate::read::fault::{Cause, CellFault, Found, Result};
use crate::read::fields::Separator;
use crate::read::json::{self, Json};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::title::has_word;

/// A token, or what stood in its place and why that is none.
type Read = Result<Token, (Found, CellFault)>;

/// The mark that a phone puts after a sign such as `✖`, to have it drawn as a picture.
const IN_COLOUR: char = '\u{fe0f}';

/// Which marks are gaps, beside `.` on its own, `■` and an empty cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gaps {
    #[default]
    Usual,
    AlsoMiddleDots,
    /// As in `5.8`, in a board with one character a cell.
    AlsoBetweenDigits,
}

/// What a board's blanks stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Notation {
    /// Each is a digit, and digits that touch are one number.
    pub digits: bool,
    /// A letter or a picture is one too.
    pub letters: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub notation: Notation,
    pub gaps: Gaps,
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        Self { notation, gaps: Gaps::Usual }
    }
}

pub struct BoardRow {
    pub tokens: Vec<Token>,
    /// The columns of the screen that each token covers, if only spaces separate them.
    pub spans: Vec<Range<usize>>,
    pub has_bars: bool,
    pub place: Place,
}

pub fn of_list(list: &str, place: Place, style: Style) -> Result<BoardRow> {
    let token = |item| match item {
        Json::Null => Ok(Token::Gap),
        Json::Number(text) => given(text),
        Json::Text(text) => of_cell(text.trim(), style),
        other => Err(((&other).into(), CellFault::NotAToken)),
    };
    let tokens = collect(json::items(list).map(token), place)?;
    Ok(BoardRow { tokens, spans: Vec::new(), has_bars: false, place })
}

pub fn of_line(line: &TextLine, style: Style) -> Result<BoardRow> {
    if let Some(row) = of_plain_line(line) {
        return Ok(row);
    }
    let line = TextLine { text: respelled(&line.text, style.notation.digits), place: line.place };
    let mut row = of_any_line(&line, style).map_err(|mut fault| {
        if let Cause::Cell(Found::Text(field), why) = &mut fault.cause {
            *why = line.refined(&field.0, why.clone());
        }
        fault
    })?;
    times_between_words(&mut row.tokens, style);
    Ok(row)
}

/// The tokens of a text that is one plain line.
pub fn of_plain_text(text: &str) -> Option<Vec<Token>> {
    of_plain_line(&TextLine { text: text.into(), place: Place::body() }).map(|row| row.tokens)
}

/// Where letters are blanks, an `x` between two numbers still multiplies, unless the three may be digits.
fn times_between_words(tokens: &mut [Token], style: Style) {
    let is_long = |token: &Token| matches!(token, Token::Word(symbols) if symbols.len() > 1);
    for at in 2..tokens.len() {
        let [left, Token::Word(middle), right] = &tokens[at - 2..=at] else { continue };
        let is_x = matches!(&middle[..], [Symbol::Letter(name)] if name.eq_ignore_ascii_case("x"));
        if is_x
            && left.is_number()
            && right.is_number()
            && (!style.notation.digits || is_long(left) || is_long(right))
        {
            tokens[at - 1] = Token::Operator(Operator::Multiply);
        }
    }
}

/// The commonest kind of row, read in one pass: spaces between signs, marks and short integers that do
/// not start with 0. It means the same in every style.
fn of_plain_line(line: &TextLine) -> Option<BoardRow> {
    let room = MAX_SIDE.min(line.text.len() / 2 + 1);
    let (mut tokens, mut spans, mut start) =
        (Vec::with_capacity(room), Vec::with_capacity(room), 0);
    for field in line.text.as_bytes().split(|&byte| byte == b' ') {
        let span = start..start + field.len();
        start = span.end + 1;
        tokens.push(match *field {
            [] => continue,
            _ if tokens.len() == MAX_SIDE => return None,
            [mark @ (b'.' | b'?' | b'+' | b'-' | b'*' | b'/' | b'=')] => {
                of_character(mark.into(), Style::default())?
            }
            [b'0'] | [b'1'..=b'9', ..]
                if field.len() < 10 && field.iter().all(u8::is_ascii_digit) =>
            {
                let number =
                    field.iter().fold(0, |high, digit| 10 * high + i64::from(digit - b'0'));
                Token::Given(number.into(), None)
            }
            _ => return None,
        });
        spans.push(span);
    }
    Some(BoardRow { tokens, spans, has_bars: false, place: line.place })
}

fn of_any_line(line: &TextLine, style: Style) -> Result<BoardRow> {
    let (fields, place) = (line.cells(), line.place);
    let (separator, mut spans) = (fields.separator(), Vec::new());
    let tokens = if separator == Separator::Space {
        let (mut offset, mut column) = (0, 0);
        spans.reserve(16);
        let divides = |field: &str| matches!(field, "÷" | "/" | ":" | "➗");
        let has_fractions = !style.notation.digits && fields.clone().any(divides);
        let measured =
            fields.flat_map(|field| of_field(field, has_fractions, style)).map(|(text, token)| {
                let start = text.as_ptr().addr() - line.text.as_ptr().addr();
                let left = column + screen_width(&line.text[offset..start]);
                (offset, column) = (start + text.len(), left + screen_width(text));
                spans.push(left..column);
                token
            });
        collect(measured, place)?
    } else {
        collect(fields.map(|field| of_cell(field, style)), place)?
    };
    Ok(BoardRow { tokens, spans, has_bars: separator == Separator::Bar, place })
}

/// The tokens between two spaces. On a line that divides with a spaced sign, a tight `3/4` is a fraction.
fn of_field(field: &str, has_fractions: bool, style: Style) -> impl Iterator<Item = (&str, Read)> {
    let is_term = |it: &str| !it.is_empty() && it.chars().all(|c| is_digit(c) || "?_□".contains(c));
    let is_fraction =
        field.trim_start_matches('-').split_once(['/', '⁄']).is_some_and(|(above, below)| {
            (has_fractions || field.contains('⁄')) && is_term(above) && is_term(below)
        });
    let whole = if is_fraction {
        Some(
            given(&field.replace('⁄', "/"))
                .map_err(|_| (field.into(), CellFault::CompoundFraction)),
        )
    } else if !style.notation.digits && ["???", "□□□", "？？？"].iter().any(|it| field.contains(it))
    {
        Some(Err((field.into(), CellFault::TouchingBlanks)))
    } else {
        None
    };
    let run = if whole.is_some() { "" } else { field };
    whole.map(|token| (field, token)).into_iter().chain(of_run(run, style))
}

#[inline]
fn screen_width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// Whether a field reads as one or more tokens.
pub fn is_tokens(field: &str) -> bool {
    of_run(field, Style::default()).take(2 * MAX_SIDE).all(|(_, token)| token.is_ok())
}

/// Whether a line is a damaged equation whose tokens are not spaced.
pub fn is_mostly_an_equation(text: &str) -> bool {
    let runs = || text.split(|c: char| c.is_whitespace() || is_bar(c) || ",;".contains(c));
    let tokens = || {
        runs()
            .flat_map(|run| of_run(run, Style::default()))
            .take(2 * MAX_SIDE)
            .map(|(_, token)| token)
    };
    let shows_equation = |token: Read| match token {
        Ok(Token::Equals) => true,
        Ok(Token::Blank | Token::Operator(_)) => !has_word(text),
        _ => false,
    };
    tokens().map(|token| if token.is_ok() { 1 } else { -1 }).sum::<i32>() > 0
        && tokens().any(shows_equation)
}

fn collect(tokens: impl Iterator<Item = Read>, place: Place) -> Result<Vec<Token>> {
    let mut row = Vec::with_capacity(16);
    for (index, token) in tokens.enumerate() {
        if index == MAX_LINE_TOKENS {
            return Err(place.fault(Cause::TooManyTokens));
        }
        row.push(token.map_err(|(found, fault)| place.cell_fault(index, found, fault))?);
    }
    Ok(row)
}

fn of_character(c: char, style: Style) -> Option<Token> {
    Some(match c {
        '.' | '．' | '■' | '█' | '▪' | '⬛' => Token::Gap,
        '·' if style.gaps == Gaps::AlsoMiddleDots => Token::Gap,
        '?' | '？' | '_' | '＿' | '□' | '❓' | '❔' => Token::Blank,
        '☐' | '▢' | '◻' | '⬜' if !style.notation.letters => Token::Blank,
        '+' | '＋' | '➕' => Token::Operator(Operator::Add),
        '-' | '−' | '–' | '－' | '➖' => Token::Operator(Operator::Subtract),
        '*' | '＊' | '×' | 'x' | 'X' | 'ｘ' | 'Ｘ' | '·' | '✖' => {
            Token::Operator(Operator::Multiply)
        }
        '/' | '／' | '÷' | ':' | '：' | '➗' => Token::Operator(Operator::Divide),
        '=' | '＝' | '🟰' => Token::Equals,
        _ => return None,
    })
}

/// The operator that is all of `text`.
pub fn operator(text: &str) -> Option<Operator> {
    if let Ok(Token::Operator(operator)) = of_cell(text.trim(), Style::default()) {
        Some(operator)
    } else {
        None
    }
}

/// The word that `text` starts with, and its length. Digits alone are one only where they start with
/// a 0 that may matter, as in `?05`.
fn word(text: &str, style: Style) -> Option<(Token, usize)> {
    let Notation { digits, letters } = style.notation;
    if !(letters || digits && text.starts_with(['0', '０'])) {
        return None;
    }
    let (symbols, length) = leading_symbols(text, |c| of_character(c, style).is_some());
    let is_word = match symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_))) {
        true => letters,
        false => digits && symbols.len() > 1 && symbols[0] == Symbol::Digit(0),
    };
    is_word.then(|| (Token::Word(symbols.into()), length))
}

/// A cell that holds one token, which may be a fraction.
fn of_cell(text: &str, style: Style) -> Read {
    if let Some((word, _)) = word(text, style).filter(|&(_, length)| length == text.len()) {
        return Ok(word);
    }
    let mut chars = text.trim_end_matches(IN_COLOUR).chars();
    match (chars.next(), chars.next()) {
        _ if text.is_empty() => Ok(Token::Gap),
        (Some(c), None) => of_character(c, style).map_or_else(|| given(text), Ok),
        _ => given(text),
    }
}

fn is_digit(c: char) -> bool {
    narrow_digit(c).is_ascii_digit()
}

/// The tokens of a text with no spaces in it, each with its own text. After an error, it goes on with the next character.
fn of_run(mut rest: &str, style: Style) -> impl Iterator<Item = (&str, Read)> {
    let mut may_be_sign = true;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        if let Some((word, length)) = word(rest, style) {
            let text;
            ((text, rest), may_be_sign) = (rest.split_at(length), false);
            return Some((text, Ok(word)));
        }
        let (single, after) = (of_character(first, style), &rest[first.len_utf8()..]);
        let is_sign = may_be_sign && single == Some(Token::Operator(Operator::Subtract));
        let is_number = is_digit(first) || is_sign && after.starts_with(is_digit);
        let (text, after) = rest
            .split_at(first.len_utf8() + if is_number { number_length(after, style) } else { 0 });
        rest = after.strip_prefix(IN_COLOUR).unwrap_or(after);
        let token = single.filter(|_| !is_number).map_or_else(|| given(text), Ok);
        may_be_sign = matches!(token, Ok(Token::Operator(_) | Token::Equals));
        Some((text, token))
    })
}

/// The length of the digits that `text` starts with, and of the points between them.
fn number_length(text: &str, style: Style) -> usize {
    let is_inner_point = |at: usize, c| {
        c == '.' && style.gaps != Gaps::AlsoBetweenDigits && text[at + 1..].starts_with(is_digit)
    };
    text.char_indices()
        .find(|&(at, c)| !is_digit(c) && !is_inner_point(at, c))
        .map_or(text.len(), |(at, _)| at)
}

fn given(text: &str) -> Read {
    let why = match Exact::parse_fraction(text) {
        Ok(number) if number.is_within(MAX_MAGNITUDE) => {
            // What is too long to be read back as a fraction keeps its own spelling.
            let is_long = || !number.is_integer() && number.to_string().len() > MAX_CHARACTERS;
            let text = (decimal(&number).filter(|_| !text.contains('/')))
                .or_else(|| is_long().then(|| text.to_owned()));
            return Ok(Token::Given(number, text.map(Into::into)));
        }
        Ok(_) => CellFault::GivenTooLarge,
        Err(NumberError::NotANumber) if text.matches('.').nth(1).is_some() => {
            CellFault::PointsOrGaps
        }
        Err(NumberError::NotANumber) if text.starts_with(is_digit) && text.contains(',') => {
            CellFault::CommaInNumber
        }
        Err(NumberError::NotANumber) if matches!(text, "(" | ")") => CellFault::Bracket,
        Err(NumberError::NotANumber) => CellFault::UnknownToken,
        Err(why) => why.into(),
    };
    Err((text.into(), why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_line_is_read_as_any_other_is() {
        let fields =
            ["", ".", "?", "+", "-", "*", "/", "=", "0", "7", "40", "999999999", "05", "-3"];
        let (mut random, mut plain) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..2000 {
            let row = Vec::from_iter((0..random.usize(..9)).flat_map(|_| random.choice(fields)));
            let line = TextLine { text: row.join(" ").into(), place: Place::body() };
            let Some(quick) = of_plain_line(&line) else { continue };
            let style = Notation { digits: random.bool(), letters: random.bool() }.into();
            let Ok(slow) = of_any_line(&line, style) else { panic!("{row:?}") };
            assert_eq!((quick.tokens, quick.spans), (slow.tokens, slow.spans), "{row:?}");
            plain += 1;
        }
        assert!(plain > 500);
    }
}
