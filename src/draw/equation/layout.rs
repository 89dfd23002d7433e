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
    /// An alphametic or a sum with missing digits, with one number under the other.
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
        Token::Given(number, decimal) if form == Form::Line => {
            let written = decimal.as_deref().map_or_else(|| number.to_string(), str::to_owned);
            // A fraction's two parts stand one over the other.
            let longest = written.split('/').map(str::len).max().unwrap_or(1);
            (0.1 + 0.36 * longest as f32).min(4.0)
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

/// How many columns a token of a column sum takes. `None` for a sign, and for a number that cannot stand in columns.
fn columns(token: &Token) -> Option<usize> {
    match token {
        Token::Given(number, _) => {
            number.to_integer().filter(|&it| it >= 0).map(|it| it.to_string().len())
        }
        _ => token.is_number().then(|| places(token)),
    }
}

/// Those of each number of a one-line board. With `digits`, tokens that touch are one number.
fn columns_of_numbers(board: &Board) -> Option<Vec<usize>> {
    let numbers = board.tokens().split(|token| !token.is_number());
    numbers.map(|number| number.iter().map(columns).sum()).collect()
}

/// Whether it adds up or takes away numbers of several digits, few enough to stand on a page, and ends on the result.
fn is_column_sum(board: &Board) -> bool {
    let signs = Vec::from_iter(board.tokens().iter().filter(|token| !token.is_number()));
    let [operators @ .., Token::Equals] = &signs[..] else { return false };
    board.has_digits()
        && (1..=11).contains(&operators.len())
        && operators
            .iter()
            .all(|it| matches!(it, Token::Operator(Operator::Add | Operator::Subtract)))
        && columns_of_numbers(board).is_some_and(|all| all.iter().any(|&columns| columns > 1))
}

fn column_sum(board: &Board) -> Layout {
    let widths = columns_of_numbers(board).unwrap_or_default();
    let (right, last_row) = (1 + widths.iter().max().unwrap_or(&1), widths.len() - 1);
    let (mut cells, mut row, mut left) = (Vec::new(), 0, right - widths[0]);
    for token in board.tokens() {
        if !token.is_number() {
            (row, left) = (row + 1, 0);
        }
        let top = 1.15 * row as f32 + if row == last_row { 0.25 } else { 0.0 };
        let width = columns(token).unwrap_or(1);
        cells.push(Rect::new(left as f32, top, width as f32, 1.0));
        left = if token.is_number() { left + width } else { right - widths[row] };
    }
    let y = 1.15 * last_row as f32 + 0.05;
    Layout { form: Form::ColumnSum, cells, bar: Some([point(0.0, y), point(right as f32, y)]) }
}
