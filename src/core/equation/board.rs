//! A lattice of tokens in which every run has been checked to be an equation.

use super::blanks::{Blank, Blanks};
use super::line::{Digit, Flaw, Line, Number, Run};
use super::token::Token;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;

pub const MAX_SIDE: usize = 64;

/// A board of one row may be this long, for alphametics with hundreds of addends.
pub const MAX_LINE_TOKENS: usize = 1024;

/// As many as there can be cells. Only words of ever new letters could make more.
pub const MAX_BLANKS: usize = MAX_SIDE * MAX_SIDE;

/// The bound on givens, and on the values of blanks.
pub const MAX_MAGNITUDE: i64 = 1_000_000_000;

/// Why some tokens make no [`Board`].
#[derive(Clone, Debug, PartialEq)]
pub enum BoardFault {
    /// They make no rectangle of up to [`MAX_SIDE`] to a side.
    Dimensions,
    TooManyBlanks,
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

#[derive(Debug, PartialEq)]
pub struct Board {
    cols: usize,
    /// In reading order.
    tokens: Vec<Token>,
    has_digits: bool,
    blanks: Blanks,
    /// Those across, then those down.
    lines: Vec<Line>,
}

impl Board {
    /// `tokens` are in reading order, with `cols` to a row. With `has_digits` each blank is a digit,
    /// and digits that touch are one number.
    pub fn new(tokens: Vec<Token>, cols: usize, has_digits: bool) -> Result<Self, BoardFault> {
        let rows = tokens.len().checked_div(cols).unwrap_or(0);
        if rows * cols != tokens.len()
            || rows.max(cols) > if rows == 1 { MAX_LINE_TOKENS } else { MAX_SIDE }
        {
            return Err(BoardFault::Dimensions);
        }
        let is_too_large = |token: &Token| matches!(token, Token::Given(given, _) if !given.is_within(MAX_MAGNITUDE));
        if let Some(cell) = tokens.iter().position(is_too_large) {
            return Err(BoardFault::TooLarge(Position::of(cell, cols)));
        }
        let blanks = Blanks::among(&tokens);
        if blanks.all.len() > MAX_BLANKS {
            return Err(BoardFault::TooManyBlanks);
        }
        let mut board = Self { cols, tokens, has_digits, blanks, lines: Vec::with_capacity(8) };
        for row in 0..rows {
            board.read_lines(Run {
                start: row * cols,
                stride: 1,
                length: cols,
                is_across: true,
            })?;
        }
        for start in 0..cols {
            board.read_lines(Run { start, stride: cols, length: rows, is_across: false })?;
        }
        board.give_roles()?;
        let unused =
            board.unused_cells().find(|&cell| !matches!(board.tokens[cell], Token::Given(..)));
        match unused {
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

    pub fn has_digits(&self) -> bool {
        self.has_digits
    }

    /// Whether some given is written as a decimal, so that other fractions should be too.
    pub fn has_decimals(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Given(_, Some(_))))
    }

    pub fn blanks(&self) -> &[Blank] {
        &self.blanks.all
    }

    pub fn has_blank_operator(&self) -> bool {
        self.blanks().iter().any(|blank| blank.is_operator)
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn position(&self, cell: usize) -> Position {
        Position::of(cell, self.cols)
    }

    /// The value of a [`Number::Given`].
    pub fn given(&self, cell: usize) -> &Exact {
        let Token::Given(given, _) = &self.tokens[cell] else {
            unreachable!("the cell holds a given")
        };
        given
    }

    /// Whether some given stands in no equation. That is allowed, since it may be a caption.
    pub fn has_lone_given(&self) -> bool {
        self.unused_cells().next().is_some()
    }

    /// The number of the blank for each `?` or letter in this cell.
    pub fn blanks_in(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.blanks.in_cell(cell)
    }

    /// The blank that has this cell to itself, if it stands for a number.
    pub fn blank_at(&self, row: i64, col: i64) -> Option<usize> {
        let row = usize::try_from(row).ok().filter(|&row| row < MAX_SIDE)?;
        let col = usize::try_from(col).ok().filter(|&col| col < self.cols)?;
        let mut blanks = self.blanks_in(row * self.cols + col);
        blanks.next().filter(|&blank| !self.blanks()[blank].is_operator && blanks.next().is_none())
    }

    /// The givens that an operator works on, with their cells, once for each such line. The others
    /// only ever stand alone on one side of `=`: they are results. Given digits are neither.
    pub fn given_operands(&self) -> impl Iterator<Item = (usize, &Exact)> {
        let lines = self.lines.iter().filter(|_| !self.has_digits);
        let operands = lines.flat_map(|line| {
            line.sides().filter(|side| side.len() > 1).flat_map(|side| &line.numbers[side])
        });
        operands.filter_map(|number| match *number {
            Number::Given(cell) => Some((cell, self.given(cell))),
            _ => None,
        })
    }

    /// The cells that hold something, but lie on no line.
    fn unused_cells(&self) -> impl Iterator<Item = usize> {
        let mut is_used = vec![false; self.tokens.len()];
        self.lines.iter().flat_map(|line| line.run.cells()).for_each(|cell| is_used[cell] = true);
        (0..is_used.len())
            .filter(move |&cell| !is_used[cell] && !matches!(self.tokens[cell], Token::Gap))
    }

    /// Adds the runs of two or more tokens along a whole row or column.
    fn read_lines(&mut self, whole: Run) -> Result<(), BoardFault> {
        let mut length = 0;
        for step in 0..=whole.length {
            if step < whole.length
                && !matches!(self.tokens[whole.start + step * whole.stride], Token::Gap)
            {
                length += 1;
                continue;
            }
            if length > 1 {
                let run =
                    Run { start: whole.start + (step - length) * whole.stride, length, ..whole };
                let line = Line::read(run, &self.tokens, &self.blanks, self.has_digits);
                self.lines.push(line.map_err(|(cell, flaw)| self.fault(run, cell, flaw))?);
            }
            length = 0;
        }
        Ok(())
    }

    /// Tells each blank whether it is an operator, or leads a number.
    fn give_roles(&mut self) -> Result<(), BoardFault> {
        for blank in self.lines.iter().flat_map(Line::blank_operators) {
            self.blanks.all[blank].is_operator = true;
        }
        for line in &self.lines {
            for number in &line.numbers {
                match (number, number.leading_digit()) {
                    (&Number::Blank(blank), _) if self.blanks.all[blank].is_operator => {
                        return Err(self.fault(
                            line.run,
                            self.blanks.all[blank].cell,
                            Flaw::TwoRoles,
                        ));
                    }
                    (_, Some(Digit::Blank(blank))) => self.blanks.all[blank].is_leading = true,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn fault(&self, run: Run, cell: usize, flaw: Flaw) -> BoardFault {
        BoardFault::Run { at: self.position(cell), is_across: run.is_across, flaw }
    }
}
