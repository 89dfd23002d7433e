//! Where the cells of a board go.

use crate::core::equation::{Board, Operator, Token};
use crate::draw::geometry::{Point, Rect, point};

/// The width of a row or a column of a lattice that holds only signs.
const NARROW: f32 = 0.7;
/// A longer equation runs on in further lines.
const LONGEST_LINE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Every cell is a square.
    Crossword,
    /// Numbers have boxes, and signs stand between those: a full board, or a Garam.
    Lattice,
    /// One equation, in which only blanks have boxes.
    Line,
    /// An alphametic, with one word under the other.
    ColumnSum,
}

pub struct Layout {
    pub form: Form,
    /// For each cell. A word has a square for each of its places.
    pub cells: Vec<Rect>,
    /// The line over the result of a column sum, which takes the place of its `=`.
    pub bar: Option<[Point; 2]>,
}

impl Layout {
    /// With `keeps_lines`, every cell stays in its row and its column.
    pub fn new(board: &Board, keeps_lines: bool) -> Self {
        let is_one_row = board.tokens().len() == board.cols();
        if is_one_row && !keeps_lines && is_column_sum(board) {
            return column_sum(board);
        }
        let form = match is_one_row {
            true => Form::Line,
            false if board.has_digits() || is_full(board) => Form::Lattice,
            false => Form::Crossword,
        };
        let mut cells = in_rows_and_columns(board, form);
        if is_one_row && !keeps_lines {
            wrap(board, &mut cells);
        }
        Self { form, cells, bar: None }
    }
}

/// How many squares it needs.
fn places(token: &Token) -> usize {
    if let Token::Word(symbols) = token { symbols.len() } else { 1 }
}

/// Whether every other row and column is an equation from edge to edge, but for the last, which may be results.
fn is_full(board: &Board) -> bool {
    let (rows, cols) = (board.tokens().len() / board.cols(), board.cols());
    let spans = |length: usize, is_across| length == if is_across { cols } else { rows };
    board.lines().iter().all(|line| spans(line.run.length, line.run.is_across))
        && board.lines().len() >= rows / 2 + cols / 2
}

fn in_rows_and_columns(board: &Board, form: Form) -> Vec<Rect> {
    let (tokens, cols) = (board.tokens(), board.cols());
    let least = if form == Form::Lattice { NARROW } else { 1.0 };
    let (mut widths, mut heights) = (vec![least; cols], vec![least; tokens.len() / cols]);
    let width = |token: &Token| match token {
        Token::Given(number, _) if form == Form::Line => {
            (0.1 + 0.36 * number.to_string().len() as f32).min(4.0)
        }
        _ => places(token) as f32,
    };
    for (cell, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_number()) {
        let narrowest = if form == Form::Line { 0.0 } else { widths[cell % cols] };
        widths[cell % cols] = width(token).max(narrowest);
        heights[cell / cols] = 1.0;
    }
    let centres = |lengths: &[f32]| {
        let ends = lengths.iter().scan(0.0, |end, length| {
            *end += length;
            Some(*end - length / 2.0)
        });
        Vec::from_iter(ends)
    };
    let (xs, ys) = (centres(&widths), centres(&heights));
    let room = |(cell, token): (usize, &Token)| {
        let (row, col) = (cell / cols, cell % cols);
        let width = if let Token::Word(word) = token { word.len() as f32 } else { widths[col] };
        Rect::around(point(xs[col], ys[row]), width, heights[row])
    };
    tokens.iter().enumerate().map(room).collect()
}

/// Breaks a row before a sign, into lines that together are no higher than wide.
fn wrap(board: &Board, cells: &mut [Rect]) {
    let length = cells[cells.len() - 1].right();
    let (longest, mut start, mut top) = (LONGEST_LINE.max((1.4 * length).sqrt()), 0.0, 0.0);
    for at in 0..cells.len() {
        let end = cells.get(at + 1).unwrap_or(&cells[at]).right();
        if !board.tokens()[at].is_number() && end - start > longest {
            (start, top) = (cells[at].left, top + 1.4);
        }
        cells[at] = Rect { left: cells[at].left - start, top, ..cells[at] };
    }
}

/// Whether it adds up or takes away words, few enough to stand on a page, and has one as its result.
fn is_column_sum(board: &Board) -> bool {
    let [terms @ .., Token::Equals, result] = board.tokens() else { return false };
    let is_word = |token: &Token| matches!(token, Token::Word(_));
    let fits = |(at, token): (usize, &Token)| match token {
        Token::Operator(Operator::Add | Operator::Subtract) => at % 2 == 1,
        _ => at % 2 == 0 && is_word(token),
    };
    board.has_digits()
        && (3..=23).contains(&terms.len())
        && places(result) > 1
        && terms.iter().enumerate().all(fits)
}

fn column_sum(board: &Board) -> Layout {
    let tokens = board.tokens();
    let right = 1.0 + tokens.iter().map(places).max().unwrap_or(1) as f32;
    let last_row = (tokens.len() / 2) as f32;
    let room = |(at, token): (usize, &Token)| {
        let row = at.div_ceil(2) as f32;
        let top = 1.15 * row + if row == last_row { 0.25 } else { 0.0 };
        let width = places(token) as f32;
        Rect::new(if token.is_number() { right - width } else { 0.0 }, top, width, 1.0)
    };
    let y = 1.15 * last_row + 0.05;
    let cells = tokens.iter().enumerate().map(room).collect();
    Layout { form: Form::ColumnSum, cells, bar: Some([point(0.0, y), point(right, y)]) }
}
