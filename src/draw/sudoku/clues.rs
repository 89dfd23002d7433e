//! Clues outside the grid.

use super::canvas::{Canvas, Layer, Spot};
use super::lines::with_head;
use super::outline::{sorted, whole_diagonal};
use crate::core::base::order::Order;
use crate::core::sudoku::{Constraint, UnitKind};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::Text;

/// How much further out each further clue at one place stands.
const STACKED: f32 = 0.8;

pub fn outside(canvas: &mut Canvas, constraint: &Constraint, badge: &str) {
    let Some(line) = constraint.line else { return };
    let (edge, sense) = if constraint.flag { (canvas.size as f32, 1.0) } else { (0.0, -1.0) };
    let (edge, outwards) = match line.kind {
        UnitKind::Row => (point(edge, line.index as f32 + 0.5), point(sense, 0.0)),
        _ => (point(line.index as f32 + 0.5, edge), point(0.0, sense)),
    };
    let depth = canvas.take(Spot::near(edge + outwards * 0.5)) as f32;
    number(canvas, edge + outwards * (0.48 + STACKED * depth), constraint, 0.46, badge);
}

/// Its number with an arrow, at whichever end of its diagonal has more room.
pub fn diagonal_clue(canvas: &mut Canvas, constraint: &Constraint) {
    let cells = sorted(&constraint.cells);
    let Some((across, down)) = whole_diagonal(&cells, canvas.size) else { return };
    let step = point(across as f32, down as f32);
    let mut ends = [(cells[0], step * -1.0), (cells[cells.len() - 1], step)];
    // The setter's own end comes first.
    ends.order_by_key(|end| end.0 != constraint.cells[0]);
    let spot = |canvas: &Canvas, (cell, outwards)| Spot::near(canvas.centre(cell) + outwards);
    ends.order_by_key(|&end| canvas.crowd(spot(canvas, end)));
    let (cell, outwards) = ends[0];
    let depth = STACKED * canvas.take(spot(canvas, ends[0])) as f32;
    let at = |distance: f32| canvas.centre(cell) + outwards * distance;
    let (arrow, centre) = (with_head(vec![at(0.82 + depth), at(0.58)], 0.11), at(1.06 + depth));
    canvas.add(Layer::Marks, arrow.stroked(Ink::LINE.pen(0.028)));
    number(canvas, centre, constraint, 0.38, "");
}

/// With any `badge` as a subscript.
fn number(canvas: &mut Canvas, centre: Point, constraint: &Constraint, size: f32, badge: &str) {
    let number = constraint.number.unwrap_or_default().to_string();
    let badge = Text::bold(badge, 0.25, Ink::LINE);
    let number = Text::plain(number, size, Ink::LINE).within((0.76 - badge.width()).max(0.3));
    let (width, shift) = (number.width(), badge.width() / 2.0);
    canvas.include(Rect::around(centre, width + 2.0 * shift + 0.1, 0.6));
    canvas.add(Layer::Marks, number.at(centre - point(shift, 0.0)));
    if !badge.text.is_empty() {
        canvas.add(Layer::Marks, badge.at(centre + point(width / 2.0 + 0.01, 0.14)));
    }
}
