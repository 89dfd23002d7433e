//! A board that a player has filled in, judged beside the puzzle that it came from.

use std::ops::ControlFlow;

use super::board::Board;
use super::judge::Violation;
use super::puzzle::Puzzle;
use super::token::{Symbol, Token, Value};
use crate::core::base::budget::Budget;

impl Puzzle {
    /// What the player has put in each blank, and the rules that are broken. `filled` has this board's rows
    /// and columns, and its rules about lines. Its lines are judged as they are written, so an altered given
    /// is blamed once. `Break` if the job was interrupted.
    pub fn judge_filled(
        &self,
        filled: &Self,
        budget: &Budget,
    ) -> ControlFlow<(), (Vec<Option<Value>>, Vec<Violation>)> {
        let board = self.board();
        let (mut values, mut altered) = (vec![None; board.blanks().len()], Vec::new());
        for (cell, (own, written)) in board.tokens().iter().zip(filled.board().tokens()).enumerate()
        {
            let Some(entries) = entries_in(board, cell, written) else {
                let given = match own {
                    Token::Given(given, _) => Some(Value::Number(given.clone())),
                    Token::Operator(operator) => Some(Value::Operator(*operator)),
                    _ => None,
                };
                altered.push(Violation::of_given(given, vec![board.position(cell)]));
                continue;
            };
            for (blank, entry) in
                board.blanks_in(cell).zip(entries).filter_map(|(blank, it)| Some((blank, it?)))
            {
                // A letter has one value wherever it stands.
                if *values[blank].get_or_insert_with(|| entry.clone()) != entry {
                    let cells = [board.blanks()[blank].cell, cell].map(|it| board.position(it));
                    altered.push(Violation::of_given(None, cells.to_vec()));
                }
            }
        }
        let mut violations =
            filled.violations(&vec![None; filled.board().blanks().len()], budget)?;
        violations
            .extend(self.violations(&values, budget)?.into_iter().filter(|it| !it.is_of_line()));
        violations.extend(altered);
        ControlFlow::Continue((values, violations))
    }
}

/// An entry for each blank in a `cell` of the puzzle. `None` if what is `written` there is no filling of it.
fn entries_in(board: &Board, cell: usize, written: &Token) -> Option<Vec<Option<Value>>> {
    let is_operator =
        board.blanks_in(cell).next().is_some_and(|blank| board.blanks()[blank].is_operator);
    let is_one_blank = |token: &Token| match token {
        Token::Word(symbols) => matches!(symbols[..], [Symbol::Letter(_)]),
        other => *other == Token::Blank,
    };
    match (&board.tokens()[cell], written) {
        (own, _) if own == written => Some(Vec::new()),
        (Token::Given(own, _), Token::Given(other, _)) if own == other => Some(Vec::new()),
        (own, Token::Blank) if is_one_blank(own) => Some(Vec::new()),
        (Token::Blank, Token::Operator(operator)) if is_operator => {
            Some(vec![Some(Value::Operator(*operator))])
        }
        (own, Token::Given(number, _)) if is_one_blank(own) && !is_operator => {
            Some(vec![Some(Value::Number(number.clone()))])
        }
        (Token::Word(own), Token::Word(other)) => digits_in(own, other),
        (Token::Word(own), Token::Given(number, _)) => {
            let digits = number
                .to_string()
                .chars()
                .map(|it| Some(Symbol::Digit(it.to_digit(10)? as u8)))
                .collect::<Option<Vec<_>>>();
            digits_in(own, &digits?)
        }
        _ => None,
    }
}

/// The digit that is `written` for each letter of a `word`.
fn digits_in(word: &[Symbol], written: &[Symbol]) -> Option<Vec<Option<Value>>> {
    let mut entries = Vec::new();
    for pair in word.iter().zip(written) {
        match pair {
            (Symbol::Letter(_), Symbol::Digit(digit)) => {
                entries.push(Some(i64::from(*digit).into()))
            }
            (own @ Symbol::Letter(_), other) if own == other => entries.push(None),
            (own, other) if own == other => {}
            _ => return None,
        }
    }
    (word.len() == written.len()).then_some(entries)
}
