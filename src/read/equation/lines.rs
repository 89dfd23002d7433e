//! Telling the rows of an equation grid from what stands around them.

use super::columns::lay_out;
use super::tokens::{self, BoardRow, Style};
use crate::core::equation::{Board, MAX_SIDE, Token};
use crate::read::drawing::{has_bar, is_border};
use crate::read::fault::{Cause, Fault, Result};
use crate::read::line::TextLine;
use crate::read::outline::{Height, Layout, LineKind, Parts, RowKind, size_kind};
use crate::read::reading::Reading;
use crate::read::rows::Row;
use crate::read::title::{has_word, is_date, is_heading, is_title};

pub struct BoardLayout {
    style: Style,
    /// Without a frame, `+-+` is a row of operators.
    is_framed: bool,
    /// Whether there has been a row since the last title, and at all.
    is_in_board: bool,
    has_rows: bool,
}

impl BoardLayout {
    pub fn new(style: Style, whole: &str) -> Self {
        Self { style, is_framed: has_bar(whole), is_in_board: false, has_rows: false }
    }

    fn kind_of(&self, line: &TextLine) -> LineKind {
        let (text, row) = (line.text.trim(), tokens::of_line(line, self.style));
        let has_equals = text.contains(['=', '＝']);
        let is_underline = |stroke| text.len() > 2 && text.bytes().all(|byte| byte == stroke);
        let is_title = || match self.has_rows {
            true => is_heading(line, tokens::is_tokens),
            false => is_title(line, None, tokens::is_tokens),
        };
        match row {
            _ if self.is_framed && is_frame(text) => LineKind::Border,
            Ok(_) if !self.is_in_board && (is_underline(b'=') || is_underline(b'-')) => {
                LineKind::Border
            }
            Ok(_) if !self.is_in_board && is_date(text) => LineKind::Title,
            // Words can be read as letters. If a board turns out to need them, they are tried as its first row.
            Ok(_) if self.style.notation.letters && !has_equals && has_word(text) && is_title() => {
                LineKind::Title
            }
            Ok(row) if !self.has_rows && row.tokens.len() == 1 => {
                size_kind(line).unwrap_or(LineKind::Row(row_kind(&row, line)))
            }
            Ok(row) => LineKind::Row(row_kind(&row, line)),
            Err(_) if self.style.notation.letters && has_equals => LineKind::Row(RowKind::Damaged),
            Err(_) if is_title() && !tokens::is_mostly_an_equation(text) => LineKind::Title,
            Err(_) => LineKind::Row(RowKind::Damaged),
        }
    }
}

fn row_kind(row: &BoardRow, line: &TextLine) -> RowKind {
    let end = row.tokens.iter().rposition(|token| *token != Token::Gap).map_or(0, |last| last + 1);
    let tokens = &row.tokens[..end];
    let is_one_equation = tokens.first().is_some_and(Token::is_number)
        && tokens.last().is_some_and(Token::is_number)
        && tokens.contains(&Token::Equals)
        && !tokens.contains(&Token::Gap)
        && !line.text.starts_with("  ");
    match (is_one_equation, tokens.iter().any(Token::is_number)) {
        (true, _) => RowKind::Closed,
        (_, false) if end > 0 && !line.text.contains("---") && !line.text.contains("===") => {
            RowKind::Joining
        }
        _ => RowKind::Cells,
    }
}

/// In a text with bars: a border, and not a framed row of operators such as `|+-+|`.
fn is_frame(text: &str) -> bool {
    is_border(text)
        && (!has_bar(text)
            || !text.contains(['+', '=', '.'])
            || text.contains("---")
            || text.contains("==="))
}

impl Layout for BoardLayout {
    type Grid = Board;

    const MOST_ROWS: usize = 4 * MAX_SIDE;

    fn height(&self) -> Height {
        Height::Any
    }

    fn kind(&mut self, line: &TextLine) -> LineKind {
        if line.is_padding() {
            return LineKind::Row(RowKind::Empty);
        }
        let kind = self.kind_of(line);
        self.is_in_board =
            matches!(kind, LineKind::Row(_)) || self.is_in_board && kind == LineKind::Border;
        self.has_rows |= self.is_in_board && kind != LineKind::Row(RowKind::Short);
        kind
    }

    fn width(&self, line: &TextLine) -> usize {
        tokens::of_line(line, self.style)
            .map_or_else(|_| line.cells().count(), |row| row.tokens.len())
    }

    fn is_title(&self, line: &TextLine, width: usize) -> bool {
        tokens::of_line(line, self.style).is_ok()
            || is_title(line, Some(width.max(3)), tokens::is_tokens)
    }

    fn may_lack(&self, _: &TextLine, _: usize, _: &Fault) -> bool {
        self.style.notation.letters
    }

    fn read(&self, parts: Parts, _: &Reading) -> Result<Board> {
        // A spreadsheet pads a title, and the end of a sheet, with rows of empty cells.
        let (mut rows, mut with_content) = (Vec::new(), 0);
        for row in parts.rows {
            let (row, is_padding) = match row? {
                Row::Cells(list, place) => (tokens::of_list(list, place, self.style)?, false),
                Row::Line(line)
                    if line.is_padding()
                        && (rows.len() == MAX_SIDE
                            || rows.is_empty() && !parts.titles.is_empty()) =>
                {
                    continue;
                }
                Row::Line(line) => (tokens::of_line(&line, self.style)?, line.is_padding()),
            };
            if rows.len() == MAX_SIDE {
                return Err(row.place.fault(Cause::TooManyBoardRows));
            }
            rows.push(row);
            with_content = if is_padding { with_content } else { rows.len() };
        }
        rows.truncate(with_content);
        match rows.iter().find(|row| row.tokens.len() > MAX_SIDE) {
            _ if rows.is_empty() => Err(parts.place.fault(Cause::NoGrid)),
            Some(long) if rows.len() > 1 => Err(long.place.fault(Cause::TooManyTokens)),
            _ => lay_out(&rows, parts.place, parts.is_text, self.style.notation.digits),
        }
    }

    fn dimensions(board: &Board) -> (usize, usize) {
        (board.tokens().len() / board.cols(), board.cols())
    }
}
