//! A lattice of tokens in which every run has been checked to be an equation.

use std::fmt::{self, Display};

use super::formula::Operator;
use crate::core::error::{Error, Result};
use crate::core::grid::{Place, Position};
use crate::core::number::Exact;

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
    fn is_number(&self) -> bool {
        matches!(self, Self::Blank | Self::Given(..))
    }
}

impl Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gap => f.write_str("a gap"),
            Self::Blank => f.write_str("a blank"),
            Self::Given(..) => f.write_str("a number"),
            Self::Operator(operator) => write!(f, "`{}`", operator.sign()),
            Self::Equals => f.write_str("`=`"),
        }
    }
}

/// One equation: `length` cells from `start`, numbers and signs in turn.
#[derive(Clone, Copy, Debug)]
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

#[derive(Debug)]
pub struct Board {
    pub cols: usize,
    /// In reading order.
    pub tokens: Vec<Token>,
    /// The cell of each blank, in reading order.
    pub blanks: Vec<usize>,
    /// Those across, then those down.
    pub lines: Vec<Line>,
}

impl Board {
    /// `tokens` has `cols` for each of `places`, which say where each row was written.
    pub fn new(tokens: Vec<Token>, cols: usize, places: &[Place]) -> Result<Self> {
        let blanks = (0..tokens.len()).filter(|&cell| tokens[cell] == Token::Blank).collect();
        let mut board = Self { cols, tokens, blanks, lines: Vec::new() };
        for row in 0..places.len() {
            board.find_lines(Line { start: row * cols, stride: 1, length: cols, is_across: true });
        }
        for start in 0..cols {
            board.find_lines(Line { start, stride: cols, length: places.len(), is_across: false });
        }
        let blame = |cell: usize, why: String| places[cell / cols].cell(cell % cols).error(why);
        let mut is_used = vec![false; board.tokens.len()];
        for &line in &board.lines {
            board.check(line).map_err(|(cell, why)| {
                let direction = if line.is_across { "across" } else { "down" };
                blame(cell, format!("the equation that runs {direction} {why}"))
            })?;
            line.cells().for_each(|cell| is_used[cell] = true);
        }
        let is_stray = |&cell: &usize| {
            !is_used[cell] && !matches!(board.tokens[cell], Token::Gap | Token::Given(..))
        };
        match (0..is_used.len()).find(is_stray) {
            Some(cell) => Err(blame(cell, format!("{} stands in no equation", board.tokens[cell]))),
            None if board.lines.is_empty() => Err(Error::grid("the grid holds no equation")),
            None => Ok(board),
        }
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::of(cell, self.cols)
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
    fn check(&self, line: Line) -> Result<(), (usize, String)> {
        let mut has_equals = false;
        for (step, cell) in line.cells().enumerate() {
            let token = &self.tokens[cell];
            let why = match (step % 2 == 0, token.is_number()) {
                (true, false) => format!("has {token} where a number or a blank belongs"),
                (false, true) => format!("has {token} where an operator belongs"),
                (false, _) if step + 1 == line.length => format!("ends with {token}"),
                _ if *token == Token::Equals && has_equals => "has a second `=`".to_owned(),
                _ => {
                    has_equals |= *token == Token::Equals;
                    continue;
                }
            };
            return Err((cell, why));
        }
        if has_equals { Ok(()) } else { Err((line.start, "from here has no `=`".to_owned())) }
    }
}
