//! The lines of the grid.

use super::canvas::{Canvas, Layer, Layout};
use super::outline::Area;
use crate::core::base::position::Position;
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::{Ink, Pen};
use crate::draw::scene::Outline;

pub const WALL: Pen = Ink::LINE.ruler(0.065);

/// `walled` are the boxes, or whatever else has a thick outline.
pub fn grid(canvas: &mut Canvas, walled: &[Vec<Position>]) {
    let (size, side) = (canvas.size, canvas.size as f32);
    if canvas.layout == Layout::Spaced {
        for index in 0..size * size {
            let cell = canvas.cell(Position::of(index, size));
            canvas.add(Layer::Grid, Outline::Rect(cell).stroked(Ink::LINE.ruler(0.04)));
        }
        return;
    }
    let thin = (1..size).map(|line| line as f32).flat_map(|at| {
        [vec![point(at, 0.0), point(at, side)], vec![point(0.0, at), point(side, at)]]
    });
    canvas.add(Layer::Grid, Outline::Lines(thin.collect()).stroked(Ink::GRID.ruler(0.018)));
    if !walled.is_empty() {
        let walls = walled.iter().flat_map(|cells| Area::new(cells).loops(0.0));
        canvas.add(Layer::Grid, Outline::Loops(walls.collect()).stroked(WALL));
    }
    let frame = Outline::Rect(Rect::new(0.0, 0.0, side, side));
    canvas.add(Layer::Grid, frame.stroked(Ink::LINE.ruler(0.08)));
}

/// From corner to corner, through the cells with these centres.
pub fn diagonal(canvas: &mut Canvas, first: Point, last: Point) {
    let beyond = point((last.x - first.x).signum(), (last.y - first.y).signum()) * 0.5;
    let line = Outline::line([first - beyond, last + beyond]);
    canvas.add(Layer::Lines, line.stroked(Ink::GUIDE.ruler(0.035)));
}
