//! A picture as plain shapes. Its unit of length is the side of a cell.

use super::geometry::{Point, Rect, point};
use super::ink::{Ink, Pen};
use crate::core::base::order::Order;
use crate::core::base::position::Position;

/// The height of a digit, as a part of the size of its type. This is Open Sans's, and other faces are near it.
pub const DIGIT_HEIGHT: f32 = 0.714;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// It holds all that is drawn.
    pub bounds: Rect,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    /// In reading order. They are drawn last.
    pub cells: Vec<Cell>,
}

/// A cell of the puzzle, with what is written in it.
#[derive(Clone, Debug)]
pub struct Cell {
    pub position: Position,
    pub bounds: Rect,
    /// What it holds, as plain text. That of a blank is empty.
    pub value: String,
    pub is_violated: bool,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Drawn {
        outline: Outline,
        fill: Option<Ink>,
        pen: Option<Pen>,
    },
    /// Its digits are centred on the point.
    Text(Point, Text),
    /// Small text on a patch of paper, such as a cage's sum. The point is the top left of its digits, so that
    /// a writer can enlarge it until it is legible.
    Label(Point, Text),
}

#[derive(Clone, Debug)]
pub enum Outline {
    Lines(Vec<Vec<Point>>),
    /// One that runs against the others is a hole.
    Loops(Vec<Vec<Point>>),
    Rect(Rect),
    /// With the radius of its corners.
    Rounded(Rect, f32),
    Circle(Point, f32),
}

impl Outline {
    pub fn line(points: impl Into<Vec<Point>>) -> Self {
        Self::Lines(vec![points.into()])
    }

    pub fn filled(self, fill: Ink) -> Shape {
        Shape::Drawn { outline: self, fill: Some(fill), pen: None }
    }

    pub fn stroked(self, pen: Pen) -> Shape {
        Shape::Drawn { outline: self, fill: None, pen: Some(pen) }
    }

    pub fn painted(self, fill: Ink, pen: Pen) -> Shape {
        Shape::Drawn { outline: self, fill: Some(fill), pen: Some(pen) }
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub size: f32,
    pub ink: Ink,
    pub is_bold: bool,
}

impl Text {
    pub fn plain(text: impl Into<String>, size: f32, ink: Ink) -> Self {
        Self { text: text.into(), size, ink, is_bold: false }
    }

    pub fn bold(text: impl Into<String>, size: f32, ink: Ink) -> Self {
        Self { is_bold: true, ..Self::plain(text, size, ink) }
    }

    /// A guess, since the reader's browser chooses the font of an SVG. It is exact for Open Sans's digits.
    pub fn width(&self) -> f32 {
        let of = |character| match character {
            ' ' | '.' | ',' => 0.27,
            'M' | 'W' | 'm' | 'w' => 0.93,
            'A'..='Z' => 0.68,
            ..='\u{2300}' => 0.572,
            _ => 1.1,
        };
        self.size * self.text.chars().map(of).sum::<f32>()
    }

    /// In smaller type, if it is wider than this.
    pub fn within(self, width: f32) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    pub fn at(self, centre: Point) -> Shape {
        Shape::Text(centre, self)
    }
}

/// The patch of paper behind a [`Shape::Label`] whose type has this `size`.
pub fn patch(corner: Point, width: f32, size: f32) -> Rect {
    Rect::new(corner.x, corner.y, width, DIGIT_HEIGHT * size).grown(0.1 * size)
}

impl Scene {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, ..Self::default() }
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds a text that may lie outside the bounds so far.
    pub fn write(&mut self, centre: Point, text: Text) {
        self.bounds = self.bounds.union(Rect::around(centre, text.width(), 1.2 * text.size));
        self.add(text.at(centre));
    }

    /// Numbers the rows and the columns from 1, outside all else.
    pub fn number_lines(&mut self) {
        let (mut rows, mut cols) = (Vec::new(), Vec::new());
        for Cell { position, bounds, .. } in &self.cells {
            rows.push((position.row, point(self.bounds.left - 0.32, bounds.centre().y)));
            cols.push((position.col, point(bounds.centre().x, self.bounds.top - 0.28)));
        }
        for mut lines in [rows, cols] {
            lines.order_by_key(|line| line.0);
            lines.dedup_by_key(|line| line.0);
            for (index, centre) in lines {
                self.write(centre, Text::plain((index + 1).to_string(), 0.3, Ink::NOTE));
            }
        }
    }

    /// From the back to the front, with those in the cells.
    pub fn all_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().chain(self.cells.iter().flat_map(|cell| &cell.shapes))
    }

    /// About the memory that it holds. The work of making it, and of writing it, is in proportion.
    pub fn bytes(&self) -> usize {
        let on_heap = |shape: &Shape| match shape {
            Shape::Drawn { outline: Outline::Lines(all) | Outline::Loops(all), .. } => {
                all.iter().map(|points| 24 + size_of_val(&points[..])).sum()
            }
            Shape::Drawn { .. } => 0,
            Shape::Text(_, text) | Shape::Label(_, text) => 8 + 4 * text.text.len(),
        };
        // Sizes are written out, so that a limit falls in one place on every machine.
        96 * self.cells.len() + self.all_shapes().map(|shape| 104 + on_heap(shape)).sum::<usize>()
    }
}
