//! What lies behind the digit of a cell.

use super::canvas::{Canvas, Layer, Spot};
use super::lines::end_radius;
use super::outline::Area;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Shade};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Shape, Text};

/// A coloured region bears the `tag`.
pub fn shade(canvas: &mut Canvas, constraint: &Constraint, shade: Shade, tag: &str) {
    if let Shade::Cell { colour, .. } = shade {
        return colour_cells(canvas, constraint, colour, tag);
    }
    for &cell in Area::new(&constraint.cells).cells() {
        let room = canvas.cell(cell);
        let (layer, shape) = match shade {
            Shade::Square | Shade::Disc => {
                solid(shade, room.centre(), canvas.overlaps.ends_in(cell))
            }
            // It is wider than any end.
            Shade::Ring => {
                (Layer::Ends(0), Outline::Circle(room.centre(), 0.44).stroked(Ink::LINE.pen(0.022)))
            }
            Shade::Values | Shade::Cell { .. } => {
                let above = canvas.take(Spot::Foot(cell)).min(3) as f32;
                let values = canvas.spell(&constraint.values);
                let is_short = values.iter().all(|value| value.chars().count() == 1);
                let text =
                    Text::plain(values.join(if is_short { "" } else { " " }), 0.23, Ink::LINE);
                (
                    Layer::Marks,
                    text.within(0.86).at(room.centre() + point(0.0, 0.35 - 0.21 * above)),
                )
            }
        };
        canvas.add(layer, shape);
    }
}

/// A square or a disc lies behind the lines, but inside the ends of any: there are `depth` of those in its cell.
fn solid(shade: Shade, centre: Point, depth: usize) -> (Layer, Shape) {
    let radius = end_radius(depth);
    let outline = match shade {
        Shade::Disc => Outline::Circle(centre, radius - 0.01 - 0.02 * depth.min(1) as f32),
        _ => {
            let side = if depth == 0 { 0.72 } else { 1.5 * radius };
            Outline::Rect(Rect::around(centre, side, side))
        }
    };
    match depth {
        0 => (Layer::Shades, outline.filled(Ink::SHADE)),
        // The rim sets it off from a bulb, which is as grey.
        _ => (Layer::Ends(depth), outline.painted(Ink::SHADE, Ink::PAPER.ruler(0.03))),
    }
}

fn colour_cells(canvas: &mut Canvas, constraint: &Constraint, colour: u32, tag: &str) {
    let (cells, copy) = (&constraint.cells, &constraint.other_cells);
    let ink = Ink { name: constraint.name(), colour };
    let offset =
        |(a, b): (&Position, &Position)| (a.row.wrapping_sub(b.row), a.col.wrapping_sub(b.col));
    let mut offsets = cells.iter().zip(copy).map(offset);
    let first_offset = offsets.next();
    let is_shuffled = offsets.any(|offset| Some(offset) != first_offset);
    for cells in [cells, copy].into_iter().filter(|cells| !cells.is_empty()) {
        let area = Area::new(cells);
        let outline = Outline::Loops(area.loops(0.055));
        canvas.add(Layer::Cells, outline.clone().filled(ink));
        canvas.add(Layer::Shades, outline.stroked(Ink::GUIDE.ruler(0.012)));
        if is_shuffled {
            for (number, &cell) in (1..).zip(cells) {
                canvas.tag(cell, format!("{tag}{number}"));
            }
        } else if !tag.is_empty() {
            area.parts().into_iter().for_each(|cell| canvas.tag(cell, tag.to_owned()));
        }
    }
}
