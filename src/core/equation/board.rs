//! A lattice of tokens in which every run has been checked to be an equation.

use super::operator::Operator;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;

pub const MAX_SIDE: usize = 64;

/// The bound on givens, and on the values of blanks.
pub const MAX_MAGNITUDE: i64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Gap,
    Blank,
    /// With its text, if as a fraction it would be too long to be read back.
    Given(Exact, Option<Box<str>>),
    Operator(Operator),
    Equals,
}

impl Token {
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Blank | Self::Given(..))
    }
}

/// Why some tokens make no [`Board`].
#[derive(Clone, Debug, PartialEq)]
pub enum BoardFault {
    /// They make no rectangle of up to [`MAX_SIDE`] to a side.
    Dimensions,
    /// The given here is past [`MAX_MAGNITUDE`].
    TooLarge(Position),
    /// The run through this cell is no equation.
    Run {
        at: Position,
        is_across: bool,
        flaw: Flaw,
    },
    /// This blank or sign stands in no equation.
    Unused(Position, Token),
    NoEquation,
}

/// What keeps a run of tokens from being an equation.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    InPlaceOfNumber(Token),
    InPlaceOfOperator(Token),
    EndsWith(Token),
    SecondEquals,
    NoEquals,
}

/// One equation: `length` cells from `start`, numbers and signs in turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    start: usize,
    stride: usize,
    length: usize,
    pub is_across: bool,
}

impl Line {
    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.length).map(move |step| self.start + step * self.stride)
    }
}

#[derive(Debug, PartialEq)]
pub struct Board {
    cols: usize,
    /// In reading order.
    tokens: Vec<Token>,
    /// The cell of each blank, in reading order.
    blanks: Vec<usize>,
    /// Those across, then those down.
    lines: Vec<Line>,
}

impl Board {
    /// `tokens` are in reading order, with `cols` to a row.
    pub fn new(tokens: Vec<Token>, cols: usize) -> Result<Self, BoardFault> {
        let rows = tokens.len().checked_div(cols).unwrap_or(0);
        if rows * cols != tokens.len() || rows.max(cols) > MAX_SIDE {
            return Err(BoardFault::Dimensions);
        }
        let is_too_large = |token: &Token| matches!(token, Token::Given(given, _) if !given.is_within(MAX_MAGNITUDE));
        if let Some(cell) = tokens.iter().position(is_too_large) {
            return Err(BoardFault::TooLarge(Position::of(cell, cols)));
        }
        let blanks = (0..tokens.len()).filter(|&cell| tokens[cell] == Token::Blank).collect();
        let mut board = Self { cols, tokens, blanks, lines: Vec::new() };
        for row in 0..rows {
            board.find_lines(Line { start: row * cols, stride: 1, length: cols, is_across: true });
        }
        for start in 0..cols {
            board.find_lines(Line { start, stride: cols, length: rows, is_across: false });
        }
        let mut is_used = vec![false; board.tokens.len()];
        for &line in &board.lines {
            board.check(line).map_err(|(cell, flaw)| BoardFault::Run {
                at: board.position(cell),
                is_across: line.is_across,
                flaw,
            })?;
            line.cells().for_each(|cell| is_used[cell] = true);
        }
        let is_unused = |&cell: &usize| {
            !is_used[cell] && !matches!(board.tokens[cell], Token::Gap | Token::Given(..))
        };
        match (0..is_used.len()).find(is_unused) {
            Some(cell) => Err(BoardFault::Unused(board.position(cell), board.tokens[cell].clone())),
            None if board.lines.is_empty() => Err(BoardFault::NoEquation),
            None => Ok(board),
        }
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn blanks(&self) -> &[usize] {
        &self.blanks
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::of(cell, self.cols)
    }

    /// Whether some given stands in no equation. That is allowed, since it may be a caption.
    pub fn has_lone_given(&self) -> bool {
        let mut is_used = vec![false; self.tokens.len()];
        self.lines.iter().flat_map(|line| line.cells()).for_each(|cell| is_used[cell] = true);
        self.tokens.iter().zip(is_used).any(|(token, is_used)| *token != Token::Gap && !is_used)
    }

    /// The number of the blank in this cell, if it holds one.
    pub fn blank_in(&self, cell: usize) -> Option<usize> {
        self.blanks.binary_search(&cell).ok()
    }

    pub fn blank_at(&self, row: i64, col: i64) -> Option<usize> {
        let row = usize::try_from(row).ok().filter(|&row| row < MAX_SIDE)?;
        let col = usize::try_from(col).ok().filter(|&col| col < self.cols)?;
        self.blank_in(row * self.cols + col)
    }

    /// The givens that an operator works on, with their cells, once for each such line.
    /// The others only ever stand alone on one side of `=`: they are results.
    pub fn given_operands(&self) -> impl Iterator<Item = (usize, &Exact)> {
        self.lines.iter().flat_map(move |line| {
            let is_operator = move |step: Option<usize>| {
                let cell = step.and_then(|step| line.cells().nth(step));
                cell.is_some_and(|cell| matches!(self.tokens[cell], Token::Operator(_)))
            };
            line.cells().enumerate().filter_map(move |(step, cell)| match &self.tokens[cell] {
                Token::Given(given, _)
                    if is_operator(step.checked_sub(1)) || is_operator(Some(step + 1)) =>
                {
                    Some((cell, given))
                }
                _ => None,
            })
        })
    }

    /// Adds the runs of two or more tokens along a whole row or column.
    fn find_lines(&mut self, whole: Line) {
        let mut length = 0;
        for step in 0..=whole.length {
            if step < whole.length && self.tokens[whole.start + step * whole.stride] != Token::Gap {
                length += 1;
                continue;
            }
            if length > 1 {
                let start = whole.start + (step - length) * whole.stride;
                self.lines.push(Line { start, length, ..whole });
            }
            length = 0;
        }
    }

    /// Gives the cell at fault, and what is wrong there.
    fn check(&self, line: Line) -> Result<(), (usize, Flaw)> {
        let mut has_equals = false;
        for (step, cell) in line.cells().enumerate() {
            let token = &self.tokens[cell];
            let flaw = match (step % 2 == 0, token.is_number()) {
                (true, false) => Flaw::InPlaceOfNumber(token.clone()),
                (false, true) => Flaw::InPlaceOfOperator(token.clone()),
                (false, _) if step + 1 == line.length => Flaw::EndsWith(token.clone()),
                _ if *token == Token::Equals && has_equals => Flaw::SecondEquals,
                _ => {
                    has_equals |= *token == Token::Equals;
                    continue;
                }
            };
            return Err((cell, flaw));
        }
        if has_equals { Ok(()) } else { Err((line.start, Flaw::NoEquals)) }
    }
}
