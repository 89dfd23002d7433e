//! A sudoku while it is drawn: its layers, and the places that are taken.

use std::collections::BTreeMap;

use super::overlaps::Overlaps;
use crate::core::base::position::Position;
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Scene, Shape, Text};

/// The type of a cage's sum. It is 6 pt in a cell of 8 mm.
pub const LABEL_SIZE: f32 = 0.265;

/// From the back to the front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Cells,
    Shades,
    Lines,
    /// With how many others lie round it.
    Ends(usize),
    Grid,
    Cages,
    Labels,
    Marks,
}

/// How the cells stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Usual,
    /// Cages have thick walls, as in a KenKen.
    Walled,
    /// There is room for signs between the cells, as in a Futoshiki.
    Spaced,
}

/// Where things would hide each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// By the edge of a cage.
    Inside(Position),
    Corner(Position),
    LowerCorner(Position),
    Foot(Position),
    /// In half cells across and down.
    Point(i32, i32),
}

impl Spot {
    pub fn near(point: Point) -> Self {
        Self::Point((2.0 * point.x).round() as i32, (2.0 * point.y).round() as i32)
    }
}

pub struct Canvas<'a> {
    pub size: usize,
    pub layout: Layout,
    /// What stands for each value, from 1.
    pub symbols: &'a [String],
    pub overlaps: Overlaps,
    bounds: Rect,
    layers: BTreeMap<Layer, Vec<Shape>>,
    taken: BTreeMap<Spot, usize>,
}

impl<'a> Canvas<'a> {
    pub fn new(size: usize, layout: Layout, symbols: &'a [String]) -> Self {
        let (overlaps, bounds, layers, taken) = Default::default();
        let mut canvas = Self { size, layout, symbols, overlaps, bounds, layers, taken };
        let last = size as u32 - 1;
        let last = canvas.cell(Position { row: last, col: last });
        canvas.bounds = canvas.bounds.union(last).grown(0.04);
        canvas
    }

    pub fn cell(&self, Position { row, col }: Position) -> Rect {
        let pitch = if self.layout == Layout::Spaced { 1.45 } else { 1.0 };
        Rect::new(col as f32 * pitch, row as f32 * pitch, 1.0, 1.0)
    }

    pub fn centre(&self, cell: Position) -> Point {
        self.cell(cell).centre()
    }

    pub fn centres(&self, cells: &[Position]) -> Vec<Point> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    pub fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers.entry(layer).or_default().push(shape);
    }

    /// Makes room for something outside the grid.
    pub fn include(&mut self, room: Rect) {
        self.bounds = self.bounds.union(room);
    }

    /// How many things are at this spot.
    pub fn crowd(&self, spot: Spot) -> usize {
        self.taken.get(&spot).copied().unwrap_or(0)
    }

    /// Takes a place there, and tells how many have come before.
    pub fn take(&mut self, spot: Spot) -> usize {
        let count = self.taken.entry(spot).or_default();
        std::mem::replace(count, *count + 1)
    }

    /// Writes in the top left corner of a cell, under whatever is there.
    pub fn label(&mut self, cell: Position, text: String) {
        let inset = if self.layout == Layout::Walled { 0.1 } else { 0.08 };
        let below = self.take(Spot::Corner(cell)).min(2) as f32;
        let corner = self.cell(cell).corner() + point(inset, inset + below * LABEL_SIZE);
        let text = Text::plain(text, LABEL_SIZE, Ink::LINE);
        self.include(Rect::new(corner.x, corner.y, text.width(), LABEL_SIZE));
        self.add(Layer::Labels, Shape::Label(corner, text));
    }

    /// Writes in the lower right corner of a cell, above whatever is there.
    pub fn tag(&mut self, cell: Position, tag: String) {
        let above = self.take(Spot::LowerCorner(cell)).min(3) as f32;
        let text = Text::bold(tag, 0.25, Ink::LINE).within(0.8);
        let centre = self.centre(cell) + point(0.41 - text.width() / 2.0, 0.32 - 0.2 * above);
        self.add(Layer::Marks, text.at(centre));
    }

    /// Some values, as they are written in the grid.
    pub fn spell(&self, values: &[u32]) -> Vec<&'a str> {
        let symbol = |&value: &u32| self.symbols.get((value as usize).checked_sub(1)?);
        values.iter().filter_map(symbol).map(String::as_str).collect()
    }

    pub fn into_scene(self) -> Scene {
        let shapes = self.layers.into_values().flatten().collect();
        Scene { shapes, ..Scene::new(self.bounds) }
    }
}
