//! What lies behind the digit of a cell.

use super::cages::letters;
use super::canvas::{Canvas, Layer, Spot};
use super::legend::{Entry, badge};
use super::outline::Area;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Shade};
use crate::draw::geometry::point;
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Text};

/// `index` counts the constraints of its `entry`.
pub fn shade(
    canvas: &mut Canvas,
    constraint: &Constraint,
    shade: Shade,
    entry: &Entry,
    index: usize,
) {
    if let Shade::Cell { colour, .. } = shade {
        return colour_cells(canvas, constraint, colour, entry, index);
    }
    for &cell in Area::new(&constraint.cells).cells() {
        let room = canvas.cell(cell);
        let (layer, shape) = match shade {
            Shade::Square => (Layer::Shades, Outline::Rect(room.grown(-0.14)).filled(Ink::SHADE)),
            Shade::Disc => (Layer::Shades, Outline::Circle(room.centre(), 0.38).filled(Ink::SHADE)),
            Shade::Ring => {
                (Layer::Ends, Outline::Circle(room.centre(), 0.42).stroked(Ink::LINE.pen(0.022)))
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

fn colour_cells(
    canvas: &mut Canvas,
    constraint: &Constraint,
    colour: u32,
    entry: &Entry,
    index: usize,
) {
    let (cells, copy) = (&constraint.cells, &constraint.other_cells);
    let (ink, own_badge) = (Ink { name: constraint.name(), colour }, badge(constraint.kind.look));
    // Which cells belong together is plain to see in a region of one part, and of no account in a type whose
    // badge says something of each cell alone.
    let is_group = !copy.is_empty() || own_badge.is_empty() && Area::new(cells).parts().len() > 1;
    let tag = match is_group && entry.count > 1 {
        true => format!("{}{}", entry.badge, letters(index)),
        false => entry.badge.clone(),
    };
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
                put_tag(canvas, cell, format!("{tag}{number}"));
            }
        } else if !tag.is_empty() {
            area.parts().into_iter().for_each(|cell| put_tag(canvas, cell, tag.clone()));
        }
    }
}

/// In the lower right corner, since a cage's sum may have the upper left one.
fn put_tag(canvas: &mut Canvas, cell: Position, tag: String) {
    let above = canvas.take(Spot::LowerCorner(cell)).min(3) as f32;
    let text = Text::bold(tag, 0.25, Ink::LINE).within(0.8);
    let centre = canvas.centre(cell) + point(0.41 - text.width() / 2.0, 0.32 - 0.2 * above);
    canvas.add(Layer::Marks, text.at(centre));
}
