//! Markers between two cells, and circles on the corner of four.

use super::canvas::{Canvas, Layer, Layout, Spot};
use crate::core::sudoku::{Constraint, Marker};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::{Ink, Pen, Stroke};
use crate::draw::scene::{Outline, Text};

const RIM: Pen = Ink::LINE.pen(0.022);

pub fn marker(canvas: &mut Canvas, constraint: &Constraint, marker: Marker) {
    let [first, second] = constraint.cells[..] else { return };
    let (from, to) = (canvas.centre(first), canvas.centre(second));
    let along = from.towards(to);
    if first.row.abs_diff(second.row) + first.col.abs_diff(second.col) > 1 {
        let pen = Pen { ink: Ink::NOTE, width: 0.025, stroke: Stroke::Dashed(0.05, 0.05) };
        let link = Outline::line([from + along * 0.3, to - along * 0.3]);
        canvas.add(Layer::Cages, link.stroked(pen));
    }
    // Further markers on one edge go to either side of the first.
    let aside = [0.0, 0.3, -0.3][canvas.take(Spot::near(from.halfway_to(to))) % 3];
    let centre = from.halfway_to(to) + along.turned() * aside;
    match marker {
        Marker::WhiteDot => dot(canvas, centre, constraint.number, [Ink::PAPER, Ink::LINE]),
        Marker::BlackDot => dot(canvas, centre, constraint.number, [Ink::LINE, Ink::PAPER]),
        Marker::Letter(letter) => {
            canvas.add(
                Layer::Marks,
                Outline::Rect(Rect::around(centre, 0.26, 0.34)).filled(Ink::PAPER),
            );
            canvas.add(Layer::Marks, Text::bold(letter, 0.36, Ink::LINE).at(centre));
        }
        Marker::Chevron => {
            let reach = if canvas.layout == Layout::Spaced { 0.1 } else { 0.075 };
            let (depth, spread) = (along * reach, along.turned() * (1.6 * reach));
            let sign = [centre - depth + spread, centre + depth, centre - depth - spread];
            if canvas.layout != Layout::Spaced {
                let patch =
                    Outline::Loops(vec![sign.into()]).painted(Ink::PAPER, Ink::PAPER.pen(0.13));
                canvas.add(Layer::Marks, patch);
            }
            canvas.add(Layer::Marks, Outline::line(sign).stroked(Ink::LINE.pen(0.45 * reach)));
        }
    }
}

fn dot(canvas: &mut Canvas, centre: Point, number: Option<i64>, [fill, ink]: [Ink; 2]) {
    let radius = if number.is_some() { 0.17 } else { 0.115 };
    canvas.add(Layer::Marks, Outline::Circle(centre, radius).painted(fill, RIM));
    if let Some(number) = number {
        canvas.add(Layer::Marks, Text::bold(number.to_string(), 0.26, ink).within(0.26).at(centre));
    }
}

/// Its cells are a block of two by two.
pub fn corner(canvas: &mut Canvas, constraint: &Constraint) {
    let centres = canvas.centres(&constraint.cells);
    let centre = centres.iter().fold(Point::default(), |sum, &it| sum + it) * 0.25;
    // It covers the corner in which the last of its cells would have a cage's sum.
    constraint.cells.iter().max().into_iter().for_each(|&cell| _ = canvas.take(Spot::Corner(cell)));
    let centre = centre + point(0.56, 0.0) * canvas.take(Spot::near(centre)).min(1) as f32;
    canvas.add(Layer::Marks, Outline::Circle(centre, 0.3).painted(Ink::PAPER, RIM));
    let values = canvas.spell(&constraint.values);
    let rows = values.chunks(2);
    let top = centre.y - 0.115 * (rows.len() as f32 - 1.0);
    for (index, row) in rows.enumerate() {
        let text = Text::plain(row.join(" "), 0.25, Ink::LINE).within(0.42);
        canvas.add(Layer::Marks, text.at(point(centre.x, top + 0.23 * index as f32)));
    }
}
