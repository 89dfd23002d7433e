//! From a constraint to the code that draws its look, in a puzzle or as a sample beside its rule.

use super::cages::cage;
use super::canvas::{Canvas, Layer, Layout};
use super::clues::{diagonal_clue, outside};
use super::course::has_numbered_pill;
use super::grid::diagonal;
use super::legend::{Entry, Form, Legend};
use super::lines::{Owner, arrow, line};
use super::markers::{corner, marker};
use super::outline::sorted;
use super::overlaps::{Overlaps, lane_owner};
use super::shades::shade;
use crate::core::base::budget::Budget;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends, Look, Shade, UnitKind, UnitName};
use crate::draw::figure::WORK_PER_CELL;
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Scene, Text};

pub fn paint_all(
    canvas: &mut Canvas,
    constraints: &[Constraint],
    legend: &Legend,
    budget: &Budget,
) {
    canvas.overlaps = Overlaps::new(constraints, legend);
    // What has no choice of place goes first, so that sums, badges and diagonals' clues can keep out of its way.
    let turn_of = |form| match form {
        Form::Corner => 0,
        Form::Line(_) | Form::DiagonalClue => 2,
        _ => 1,
    };
    for turn in 0..3 {
        for (index, (constraint, &of_ends)) in constraints.iter().zip(&legend.entry_of).enumerate()
        {
            let entry = &legend.entries[of_ends];
            if turn_of(entry.form) == turn {
                let cells = 4 + constraint.cells.len() + constraint.other_cells.len();
                if budget.spend_essential(2 * WORK_PER_CELL * cells).is_break() {
                    return;
                }
                let owner = Owner { of_lanes: lane_owner(legend, index), of_ends };
                paint(canvas, constraint, entry, &legend.letter_of[index], owner);
            }
        }
    }
}

fn paint(canvas: &mut Canvas, constraint: &Constraint, entry: &Entry, letter: &str, owner: Owner) {
    match (entry.form, constraint.kind.look) {
        (Form::Cage, _) => cage(canvas, constraint, entry, letter),
        (Form::Diagonal, _) => {
            let centres = canvas.centres(&sorted(&constraint.cells));
            diagonal(canvas, centres[0], centres[centres.len() - 1]);
        }
        (_, Look::Line { colour, ends, .. }) => {
            line(
                canvas,
                constraint,
                Ink { name: constraint.name(), colour },
                ends,
                &entry.badge,
                owner,
            );
        }
        (_, Look::Arrow) => arrow(canvas, constraint, owner),
        (_, Look::Marker(look)) => marker(canvas, constraint, look),
        (_, Look::Shade(look)) => {
            shade(canvas, constraint, look, &format!("{}{letter}", entry.badge))
        }
        (_, Look::Corner) => corner(canvas, constraint),
        (_, Look::Outside { .. }) => outside(canvas, constraint, &entry.badge),
        (_, Look::DiagonalClue) => diagonal_clue(canvas, constraint),
        (_, Look::Cage | Look::Nothing) => {}
    }
}

/// A small constraint like `model`, the first of its `entry`, with no grid around it.
pub fn sample(
    model: &Constraint,
    entry: &Entry,
    layout: Layout,
    symbols: &[String],
) -> Option<Scene> {
    let cells =
        |cells: &[(u32, u32)]| cells.iter().map(|&(row, col)| Position { row, col }).collect();
    let around = |x, y, width, height| Rect::around(point(x, y), width, height);
    let (pair, one) = (&[(0, 0), (0, 1)][..], &[(0, 0)][..]);
    let is_pill = model.other_cells.len() > 1;
    let (own, bounds) = match entry.form {
        Form::Nothing => return None,
        Form::Line(Ends::Plain) => (pair, around(1.0, 0.5, 1.4, 0.6)),
        Form::Cage | Form::Line(_) => (pair, around(1.0, 0.5, 1.9, 0.9)),
        Form::Arrow if is_pill => (&[(0, 2)][..], around(1.45, 0.5, 2.8, 0.9)),
        Form::Arrow => (&pair[1..], around(1.0, 0.5, 1.9, 0.9)),
        Form::Marker => (pair, around(1.0, 0.5, 1.0, 0.7)),
        Form::Symbol if model.kind.look == Look::Shade(Shade::Values) => {
            (one, around(0.5, 0.85, 1.0, 0.5))
        }
        Form::Shade | Form::Symbol => (one, around(0.5, 0.5, 1.0, 0.95)),
        Form::Diagonal => (&[(0, 0), (1, 1)][..], around(1.0, 1.0, 2.0, 2.0)),
        Form::Corner => (&[(0, 0), (0, 1), (1, 0), (1, 1)][..], around(1.0, 1.0, 0.7, 0.7)),
        Form::Outside => (&[][..], around(-0.48, 0.5, 0.8, 0.6)),
        Form::DiagonalClue => (&[(0, 0), (1, 1)][..], around(-0.42, -0.42, 0.8, 0.75)),
    };
    let mut small = Constraint {
        cells: cells(own),
        other_cells: if entry.form == Form::Arrow {
            cells(if is_pill { pair } else { one })
        } else {
            Vec::new()
        },
        line: Some(UnitName { kind: UnitKind::Row, index: 0 }),
        flag: false,
        ..model.clone()
    };
    if has_numbered_pill(model) {
        small.other_cells.reverse();
    }
    let layout = if layout == Layout::Spaced { Layout::Usual } else { layout };
    let mut canvas = Canvas::new(2, layout, symbols);
    if entry.form == Form::Marker {
        let edge = Outline::line([point(1.0, 0.15), point(1.0, 0.85)]);
        canvas.add(Layer::Grid, edge.stroked(Ink::GRID.ruler(0.018)));
    }
    if entry.form == Form::Shade {
        // In its usual corner, the badge would be too small to read.
        let unbadged = Entry { badge: String::new(), rule: String::new(), count: 1, ..*entry };
        paint(&mut canvas, &small, &unbadged, "", Owner::default());
        canvas.add(Layer::Marks, Text::bold(&entry.badge, 0.45, Ink::LINE).at(bounds.centre()));
    } else {
        paint(&mut canvas, &small, entry, "", Owner::default());
    }
    Some(Scene { bounds, ..canvas.into_scene() })
}
