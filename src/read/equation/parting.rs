//! Where one board of a text ends, and the next begins.

use super::tokens::{self, Notation, Style};
use crate::core::equation::Token;
use crate::read::blocks::{Parting, Role, is_heading, lone_number};
use crate::read::drawing::is_border;
use crate::read::line::TextLine;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Only operators and gaps. No board starts or ends with such a row.
    Signs,
    /// One equation with no gap. Two of these cannot be neighbours in one board.
    Equation,
    Other,
}

pub struct BoardParting {
    style: Style,
    last: Option<Kind>,
}

impl BoardParting {
    pub fn new(notation: Notation) -> Self {
        Self { style: notation.into(), last: None }
    }

    fn kind(&self, line: &TextLine) -> Kind {
        let Ok(row) = tokens::of_line(line, self.style) else { return Kind::Other };
        let end =
            row.tokens.iter().rposition(|token| *token != Token::Gap).map_or(0, |last| last + 1);
        let tokens = &row.tokens[..end];
        let is_equation = tokens.first().is_some_and(Token::is_number)
            && tokens.last().is_some_and(Token::is_number)
            && tokens.contains(&Token::Equals)
            && !tokens.contains(&Token::Gap)
            && !line.text.starts_with("  ");
        let is_rule =
            is_border(&line.text) && (line.text.contains("---") || line.text.contains("==="));
        match (is_equation, tokens.iter().any(Token::is_number)) {
            (true, _) => Kind::Equation,
            (_, false) if end > 0 && !is_rule => Kind::Signs,
            _ => Kind::Other,
        }
    }
}

impl Parting for BoardParting {
    fn role(&mut self, line: &TextLine, gap: usize) -> Role {
        if line.is_padding() {
            return Role::Spacing;
        }
        let (kind, last) = (self.kind(line), self.last);
        let is_title = || !line.text.contains(['=', '＝']) && is_heading(line, tokens::is_tokens);
        let role = match (last, kind) {
            (Some(Kind::Signs), _) | (Some(_), Kind::Signs) => Role::NextRow,
            (None, _) if lone_number(line).is_some() => Role::Heading,
            _ if is_title() => Role::Heading,
            (None, _) | (Some(Kind::Equation), Kind::Equation) => Role::FirstRow,
            _ if gap > 0 => Role::FirstRow,
            _ => Role::NextRow,
        };
        self.last = Some(kind);
        role
    }

    /// It may be the top of an equation that runs down.
    fn may_start_with(&self, _: usize) -> bool {
        true
    }
}
