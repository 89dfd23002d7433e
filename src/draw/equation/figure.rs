//! An equation grid, with its tiles under it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::layout::{Form, Layout};
use super::letters::names;
use super::rules::{integer, rules, sign};
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;
use crate::core::equation::{Board, Bounds, Override, Puzzle, Rules, Supply, Symbol, Token, Value};
use crate::draw::figure::{Figure, Hand, Rule, Style, WORK_PER_CELL};
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::{Ink, Pen};
use crate::draw::number::{Notation, common_size, set_in};
use crate::draw::scene::{Cell, Outline, Scene, Shape, Text};
use crate::draw::tiles::Tiles;
use crate::words::{Language, Message};

const EDGE: Pen = Ink::LINE.ruler(0.032);
const TYPE_SIZE: f32 = 0.52;

pub struct EquationFigure {
    /// What the player has put in each blank.
    pub entries: Vec<Option<Value>>,
    /// The cells in which the player has put something in the place of a given, and what that is.
    pub altered: Vec<(usize, Token)>,
    pub violated: BTreeSet<Position>,
    pub solution: Option<Vec<Value>>,
    board: Arc<Board>,
    rules: Rules,
    tiles: Option<Tiles>,
    layout: Layout,
    /// For each blank.
    names: Vec<String>,
    /// That of tiles and entries. Each given keeps its own.
    notation: Notation,
    language: Language,
}

/// One square of a cell.
struct Square<'a> {
    /// Empty if it is still to be filled.
    value: String,
    hand: Hand,
    /// That of a letter.
    name: &'a str,
    is_sign: bool,
}

impl EquationFigure {
    pub fn new(puzzle: &Puzzle, has_decimal_tiles: bool, style: Style) -> Self {
        let (board, rules) = (Arc::clone(puzzle.board()), puzzle.rules().clone());
        let tiles = match &rules.supply {
            Supply::Tiles(tiles) => Some(Tiles::new(tiles.iter().cloned())),
            _ => None,
        };
        let notation = if has_decimal_tiles || board.has_decimals() {
            Notation::Decimals
        } else {
            Notation::Fractions
        };
        Self {
            entries: vec![None; board.blanks().len()],
            altered: Vec::new(),
            violated: BTreeSet::new(),
            solution: None,
            notation,
            layout: Layout::new(&board, style.keeps_lines),
            names: names(&board, style),
            language: style.language,
            tiles,
            board,
            rules,
        }
    }

    fn squares(
        &self,
        cell: usize,
        token: &Token,
        hand: Hand,
        values: &[Option<Value>],
    ) -> Vec<Square<'_>> {
        let fixed = |value: String| Square { value, hand, name: "", is_sign: !token.is_number() };
        let mut blanks = self.board.blanks_in(cell);
        let mut blank = || match blanks.next() {
            Some(blank) => Square {
                value: values[blank].as_ref().map_or_else(String::new, |value| match value {
                    Value::Number(number) => self.notation.write(number),
                    Value::Operator(operator) => sign(*operator).to_owned(),
                }),
                hand: Hand::Player,
                name: &self.names[blank],
                is_sign: self.board.blanks()[blank].is_operator,
            },
            None => fixed(String::new()),
        };
        match token {
            Token::Gap => Vec::new(),
            Token::Blank => vec![blank()],
            Token::Given(number, _)
                if self.layout.form == Form::ColumnSum && number.is_integer() =>
            {
                self.notation.write(number).chars().map(|digit| fixed(digit.into())).collect()
            }
            Token::Given(number, Some(_)) => vec![fixed(Notation::Decimals.write(number))],
            Token::Given(number, None) => vec![fixed(Notation::Fractions.write(number))],
            Token::Operator(operator) => vec![fixed(sign(*operator).to_owned())],
            Token::Equals => vec![fixed("=".to_owned())],
            Token::Word(symbols) => Vec::from_iter(symbols.iter().map(|symbol| match symbol {
                Symbol::Digit(digit) => fixed(digit.to_string()),
                Symbol::Letter(_) => blank(),
            })),
        }
    }

    fn scene(
        &self,
        values: &[Option<Value>],
        altered: &[(usize, Token)],
        violated: &BTreeSet<Position>,
        budget: &Budget,
    ) -> Scene {
        let squares = self.board.tokens().iter().enumerate().map(|(cell, token)| {
            match altered.binary_search_by_key(&cell, |it| it.0) {
                Ok(at) => self.squares(cell, &altered[at].1, Hand::Player, values),
                Err(_) => self.squares(cell, token, Hand::Setter, values),
            }
        });
        let is_paid = |squares: &Vec<Square>| {
            budget.spend_essential(WORK_PER_CELL * squares.len()).is_continue()
        };
        let squares = Vec::from_iter(squares.take_while(is_paid));
        let size = match self.layout.form {
            Form::Line => TYPE_SIZE,
            _ => common_size(squares.iter().flatten().map(|square| &*square.value), TYPE_SIZE),
        };
        let mut scene = Scene::default();
        let cells = squares.iter().take_while(|squares| is_paid(squares)).enumerate();
        for (cell, squares) in cells.filter(|it| !it.1.is_empty()) {
            let (position, bounds) = (self.board.position(cell), self.layout.cells[cell]);
            let (is_violated, mut shapes) = (violated.contains(&position), Vec::new());
            let width = bounds.width / squares.len() as f32;
            let is_bar = self.layout.bar.is_some() && self.board.tokens()[cell] == Token::Equals;
            for (place, square) in squares.iter().enumerate().filter(|_| !is_bar) {
                let room = Rect { left: bounds.left + width * place as f32, width, ..bounds };
                scene.shapes.extend(self.frame(square, room, is_violated));
                shapes.extend(self.content(square, room, size, is_violated));
            }
            let value =
                squares.iter().map(|it| if it.value.is_empty() { it.name } else { &it.value });
            scene.cells.push(Cell {
                position,
                bounds,
                value: value.collect(),
                is_violated,
                shapes,
            });
        }
        let bounds = scene.cells.iter().map(|cell| cell.bounds).reduce(Rect::union);
        scene.bounds = bounds.unwrap_or_default().grown(0.02);
        let bar = self.layout.bar.map(|bar| Outline::line(bar).stroked(Ink::LINE.ruler(0.05)));
        scene.shapes.extend(bar);
        scene
    }

    /// The box or the circle of a square, if it has one.
    fn frame(&self, square: &Square, room: Rect, is_violated: bool) -> Option<Shape> {
        let is_given = square.hand == Hand::Setter;
        let fill = match (is_violated, is_given) {
            (true, _) => Ink::VIOLATION_TINT,
            (_, true) => Ink::TINT,
            _ => Ink::PAPER,
        };
        let has_box = match self.layout.form {
            Form::Crossword => is_given || !square.is_sign,
            Form::Lattice | Form::ColumnSum => !square.is_sign,
            Form::Line => !is_given && !square.is_sign,
        };
        match (has_box, is_given) {
            (true, _) => Some(Outline::Rect(room).painted(fill, EDGE)),
            (false, false) => Some(Outline::Circle(room.centre(), 0.4).painted(fill, EDGE)),
            (false, true) => None,
        }
    }

    fn content(&self, square: &Square, room: Rect, size: f32, is_violated: bool) -> Vec<Shape> {
        let Square { value, hand, name, is_sign } = square;
        let mut shapes = match (&**value, *is_sign) {
            ("", _) => Vec::new(),
            (_, true) => vec![hand.write(value, 0.6, is_violated).at(room.centre())],
            (_, false) if name.is_empty() => set_in(room, hand.write(value, size, is_violated)),
            (_, false) => {
                let beside_name = Rect::new(room.left + 0.2, room.top + 0.2, room.width - 0.2, 0.8);
                set_in(beside_name, hand.write(value, size.min(0.48), is_violated))
            }
        };
        if !name.is_empty() {
            // A word's letters leave room for its digits. Any other letter is its box's whole content.
            let is_small = !value.is_empty() || self.board.has_digits();
            let (size, centre) = match is_small {
                true => (0.32, room.corner() + point(0.22, 0.22)),
                false => (TYPE_SIZE, room.centre()),
            };
            shapes.push(Hand::Setter.write(*name, size, false).within(1.2 * size).at(centre));
        }
        shapes
    }

    /// In the corner of its blank: its range, and after a slash its greatest denominator.
    fn own_bounds(&self, &Override { row, col, bounds }: &Override) -> Shape {
        let Bounds { min, max, max_denominator } = self.rules.bounds;
        let ends = [bounds.min.or(min), bounds.max.or(max)];
        let mut text = ends.map(|end| end.map(integer).unwrap_or_default()).join("…");
        if let Some(most) = bounds.max_denominator.or(max_denominator).filter(|&most| most > 1) {
            text += &format!(" /{most}");
        }
        let room = self.layout.cells[row as usize * self.board.cols() + col as usize];
        Shape::Label(
            room.corner() + point(0.07, 0.07),
            Text::plain(text, 0.2, Ink::NOTE).within(0.86),
        )
    }
}

impl Figure for EquationFigure {
    fn heading(&self) -> Message {
        Message::new("print-equation-heading")
    }

    fn title(&self) -> Message {
        Message::new("print-equation-title").with("equations", self.board.lines().len())
    }

    fn rules(&self, _: &Budget) -> Vec<Rule> {
        let blanks = self.board.blanks().iter().filter(|blank| !blank.is_operator).count();
        let mut all = rules(&self.board, &self.rules);
        if let Some(tiles) = &self.tiles {
            all.insert(1, tiles.rule(blanks));
        }
        all.iter().map(|rule| Rule::new(rule, self.language)).collect()
    }

    fn puzzle(&self, budget: &Budget) -> Scene {
        let mut scene = self.scene(&self.entries, &self.altered, &self.violated, budget);
        scene.shapes.extend(self.rules.overrides.iter().map(|it| self.own_bounds(it)));
        if let Some(tiles) = &self.tiles {
            let placed: Vec<&Exact> =
                self.entries.iter().flatten().flat_map(Value::number).collect();
            tiles.lay_under(&mut scene, 0.8, self.notation, &placed, budget);
        }
        scene
    }

    fn solution(&self, budget: &Budget) -> Option<Scene> {
        let values = Vec::from_iter(self.solution.as_ref()?.iter().cloned().map(Some));
        Some(self.scene(&values, &[], &BTreeSet::new(), budget))
    }

    /// A box takes a number of two or three digits.
    fn least_cell_mm(&self) -> f32 {
        if self.layout.form == Form::Crossword { 7.0 } else { 8.5 }
    }
}
