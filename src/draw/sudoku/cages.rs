//! Cages.

use super::canvas::{Canvas, Layer, Layout, Spot};
use super::grid::WALL;
use super::legend::Entry;
use super::outline::Area;
use crate::core::sudoku::Constraint;
use crate::draw::ink::{Ink, Pen, Stroke};
use crate::draw::scene::Outline;
use crate::words::printed_sign;

/// For each rank of cage.
const STROKES: [Stroke; 4] = [
    Stroke::Dashed(0.085, 0.06),
    Stroke::Sharp,
    Stroke::Dashed(0.022, 0.045),
    Stroke::Dashed(0.26, 0.07),
];

/// The `letter` names it, should it fall into parts.
pub fn cage(canvas: &mut Canvas, constraint: &Constraint, entry: &Entry, letter: &str) {
    let area = Area::new(&constraint.cells);
    if canvas.layout == Layout::Walled {
        canvas.add(Layer::Cages, Outline::Loops(area.loops(0.0)).stroked(WALL));
    } else {
        // A cage that overlaps others lies further in.
        let overlaps = area.cells().iter().map(|&cell| canvas.take(Spot::Inside(cell))).max();
        let inset = 0.1 + 0.055 * overlaps.unwrap_or(0).min(3) as f32;
        let pen = Pen { ink: Ink::LINE, width: 0.018, stroke: STROKES[entry.rank % STROKES.len()] };
        canvas.add(Layer::Cages, Outline::Loops(area.loops(inset)).stroked(pen));
    }
    let colon = if entry.badge.is_empty() { "" } else { ":" };
    let clue = format!("{}{colon}{}", entry.badge, clue(canvas, constraint));
    match area.parts()[..] {
        [_] if clue.is_empty() => {}
        [first] => {
            let free = area.cells().iter().find(|&&cell| canvas.crowd(Spot::Corner(cell)) == 0);
            canvas.label(free.copied().unwrap_or(first), clue);
        }
        ref parts => {
            for &first in parts {
                canvas.label(first, format!("{clue}{letter}"));
            }
        }
    }
}

/// Its number and any operator, or else its values.
fn clue(canvas: &Canvas, constraint: &Constraint) -> String {
    let Some(number) = constraint.number else { return canvas.spell(&constraint.values).join(" ") };
    let sign = if constraint.cells.len() == 1 { "" } else { printed_sign(constraint.word) };
    format!("{number}{sign}")
}
