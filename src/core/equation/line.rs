//! One run of cells, read as numbers with signs between them.

use std::ops::Range;

use super::blanks::Blanks;
use super::operator::Operator;
use super::token::{Symbol, Token, Value};
use crate::core::base::number::MAX_CHARACTERS;

/// `length` cells from `start`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub start: usize,
    pub stride: usize,
    pub length: usize,
    pub is_across: bool,
}

impl Run {
    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.length).map(move |step| self.start + step * self.stride)
    }
}

/// What keeps a run of tokens from being an equation.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    InPlaceOfNumber(Token),
    InPlaceOfOperator(Token),
    EndsWith(Token),
    NoEquals,
    /// This blank is a number in one of its lines, and an operator in the other.
    TwoRoles,
    /// A word, on a board whose blanks are not digits.
    Word,
    TooManyDigits,
    /// An `x` stands among digits or capitals, where it may have been meant to multiply.
    LetterOrTimes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Digit {
    Given(u8),
    Blank(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    /// The token in this cell.
    Given(usize),
    Blank(usize),
    /// Two or more, the highest first.
    Digits(Box<[Digit]>),
}

impl Number {
    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        let (own, digits): (_, &[Digit]) = match self {
            Self::Given(_) => (None, &[]),
            Self::Blank(blank) => (Some(*blank), &[]),
            Self::Digits(digits) => (None, digits),
        };
        let blank =
            |digit: &Digit| if let Digit::Blank(blank) = digit { Some(*blank) } else { None };
        own.into_iter().chain(digits.iter().filter_map(blank))
    }

    /// The first digit of a number that has several.
    pub fn leading_digit(&self) -> Option<Digit> {
        if let Self::Digits(digits) = self { Some(digits[0]) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Operator(Operator),
    Blank(usize),
    Equals,
}

/// An equation of two or more sides. Sign `i` stands between the numbers `i` and `i + 1`.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub run: Run,
    pub numbers: Vec<Number>,
    pub signs: Vec<Sign>,
}

/// The cell at fault, and what is wrong there.
type Refusal = (usize, Flaw);

impl Line {
    /// With `has_digits`, digits that touch are one number.
    pub(super) fn read(
        run: Run,
        tokens: &[Token],
        blanks: &Blanks,
        has_digits: bool,
    ) -> Result<Self, Refusal> {
        let room = run.length.div_ceil(2);
        let mut line =
            Self { run, numbers: Vec::with_capacity(room), signs: Vec::with_capacity(room) };
        let mut cells = run.cells().peekable();
        let mut last = run.start;
        loop {
            let first = cells.next().ok_or_else(|| (last, Flaw::EndsWith(tokens[last].clone())))?;
            let mut own = Run { start: first, length: 1, ..run };
            if has_digits && is_digits(&tokens[first]) {
                own.length +=
                    std::iter::from_fn(|| cells.next_if(|&it| is_digits(&tokens[it]))).count();
            }
            line.numbers
                .push(number(own, tokens, blanks, has_digits).map_err(|flaw| (first, flaw))?);
            let Some(cell) = cells.next() else { break };
            line.signs.push(match (&tokens[cell], blanks.in_cell(cell).next()) {
                (Token::Equals, _) => Sign::Equals,
                (Token::Operator(operator), _) => Sign::Operator(*operator),
                (Token::Blank, Some(blank)) if !has_digits => Sign::Blank(blank),
                (other, _) => return Err((cell, Flaw::InPlaceOfOperator(other.clone()))),
            });
            last = cell;
        }
        if line.signs.contains(&Sign::Equals) { Ok(line) } else { Err((run.start, Flaw::NoEquals)) }
    }

    /// The numbers of each side.
    pub fn sides(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        self.signs.split(|sign| *sign == Sign::Equals).scan(0, |start, signs| {
            let end = *start + signs.len() + 1;
            Some(std::mem::replace(start, end)..end)
        })
    }

    /// The sides that show how it is filled: the one that has all open blanks, or else all.
    pub fn sides_to_show(&self, is_open: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let open = self.sides().filter(|side| self.blanks_of(side.clone()).any(&is_open));
        match &Vec::from_iter(open)[..] {
            [only] if only.len() > 1 => vec![only.clone()],
            _ => self.sides().collect(),
        }
    }

    /// The blanks among and between some of its numbers, as often as each stands there.
    pub fn blanks_of(&self, numbers: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let operators = blank_operators(&self.signs[numbers.start..numbers.end - 1]);
        self.numbers[numbers].iter().flat_map(Number::blanks).chain(operators)
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        self.blanks_of(0..self.numbers.len())
    }

    /// Those that are not `known`, sorted and each once.
    pub fn open_blanks(&self, known: &[Option<Value>]) -> Vec<usize> {
        let mut open: Vec<usize> = self.blanks().filter(|&blank| known[blank].is_none()).collect();
        open.sort_unstable();
        open.dedup();
        open
    }

    pub fn blank_operators(&self) -> impl Iterator<Item = usize> + Clone {
        blank_operators(&self.signs)
    }

    /// Whether a number is given as starting with 0, which no filling can fix.
    pub fn has_leading_zero(&self) -> bool {
        self.numbers.iter().any(|number| number.leading_digit() == Some(Digit::Given(0)))
    }
}

fn blank_operators(signs: &[Sign]) -> impl Iterator<Item = usize> + Clone {
    signs.iter().filter_map(|sign| if let Sign::Blank(blank) = sign { Some(*blank) } else { None })
}

/// Whether it can be a part of a longer number. A word of several letters is a number by itself.
fn is_digits(token: &Token) -> bool {
    match token {
        Token::Blank => true,
        Token::Given(given, _) => given.is_integer() && !given.is_negative(),
        Token::Word(symbols) => {
            symbols.len() == 1 || symbols.iter().all(|it| matches!(it, Symbol::Digit(_)))
        }
        _ => false,
    }
}

fn number(run: Run, tokens: &[Token], blanks: &Blanks, has_digits: bool) -> Result<Number, Flaw> {
    match (&tokens[run.start], blanks.in_cell(run.start).next()) {
        (token, _) if !token.is_number() => Err(Flaw::InPlaceOfNumber(token.clone())),
        (Token::Word(symbols), _) if symbols.len() > 1 && !has_digits => Err(Flaw::Word),
        (Token::Word(symbols), _) if symbols.len() > 1 => digits(run, tokens, blanks),
        _ if run.length > 1 => digits(run, tokens, blanks),
        (_, Some(blank)) => Ok(Number::Blank(blank)),
        (_, None) => Ok(Number::Given(run.start)),
    }
}

fn digits(run: Run, tokens: &[Token], blanks: &Blanks) -> Result<Number, Flaw> {
    // Each digit, with its letter or else an empty name.
    let mut digits: Vec<(Digit, &str)> = Vec::new();
    for cell in run.cells() {
        let mut unknown = blanks.in_cell(cell).map(Digit::Blank);
        match &tokens[cell] {
            Token::Given(given, _) => {
                digits.extend(given.to_string().bytes().map(|it| (Digit::Given(it - b'0'), "")))
            }
            Token::Word(symbols) => {
                digits.extend(symbols.iter().filter_map(|symbol| match symbol {
                    Symbol::Digit(digit) => Some((Digit::Given(*digit), "")),
                    Symbol::Letter(name) => Some((unknown.next()?, &**name)),
                }))
            }
            _ => digits.extend(unknown.map(|digit| (digit, ""))),
        }
    }
    let is_small = |(_, name): &(Digit, &str)| name.starts_with(char::is_lowercase);
    if digits.len() > MAX_CHARACTERS {
        return Err(Flaw::TooManyDigits);
    } else if digits.windows(3).any(|it| it[1].1 == "x" && !is_small(&it[0]) && !is_small(&it[2])) {
        return Err(Flaw::LetterOrTimes);
    }
    Ok(Number::Digits(digits.into_iter().map(|(digit, _)| digit).collect()))
}
