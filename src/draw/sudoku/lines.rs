//! Lines and arrows.

use super::canvas::{Canvas, Layer, Spot};
use super::course::{course, has_jump, has_numbered_pill, is_jump};
use super::overlaps::Lane;
use crate::core::base::position::Position;
use crate::core::sudoku::{Constraint, Ends};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::{Ink, Pen, Stroke};
use crate::draw::scene::{Outline, Text};

/// The distance of two lines that run side by side.
const LANE: f32 = 0.17;
/// How far from a cell's centre a line starts to change its lane.
const BEND: f32 = 0.12;

/// The radius of an end, or of a shade, that lies inside so many others.
pub fn end_radius(depth: usize) -> f32 {
    0.39 - 0.075 * depth as f32
}

/// By which a line is known among the canvas's overlaps.
#[derive(Clone, Copy, Default)]
pub struct Owner {
    pub of_lanes: usize,
    pub of_ends: usize,
}

/// From one cell of a line to the next.
struct Step {
    from: Point,
    to: Point,
    lane: Lane,
    is_jump: bool,
}

impl Step {
    fn shift(&self) -> Point {
        self.from.towards(self.to).turned() * (LANE * self.lane.aside)
    }
}

/// A line of one cell has one step too, so that it shows as a dot.
fn steps(canvas: &Canvas, cells: &[Position], owner: Owner) -> Vec<Step> {
    let step = |from, to| Step {
        from: canvas.centre(from),
        to: canvas.centre(to),
        lane: canvas.overlaps.lane(from, to, owner.of_lanes),
        is_jump: is_jump(from, to),
    };
    match *cells {
        [only] => vec![step(only, only)],
        _ => cells.windows(2).map(|pair| step(pair[0], pair[1])).collect(),
    }
}

/// The points of some steps in a row, each in its lane.
fn points(steps: &[Step]) -> Vec<Point> {
    let mut points = vec![steps[0].from + steps[0].shift()];
    for pair in steps.windows(2) {
        let (before, after, centre) = (&pair[0], &pair[1], pair[0].to);
        if before.shift() == after.shift() {
            points.push(centre + after.shift());
        } else {
            points.push(centre + before.shift() + centre.towards(before.from) * BEND);
            points.push(centre + after.shift() + centre.towards(after.to) * BEND);
        }
    }
    points.extend(steps.last().map(|last| last.to + last.shift()));
    points
}

/// Solid where its cells touch, and dashed where it jumps. Then a spot shows each cell that is on it.
fn stroke(canvas: &mut Canvas, steps: &[Step], pen: Pen, spot: Ink) {
    for run in steps.chunk_by(|a, b| a.is_jump == b.is_jump) {
        let dashes = Pen { width: pen.width.min(0.07), stroke: Stroke::Dashed(0.12, 0.1), ..pen };
        let pen = if run[0].is_jump { dashes } else { pen };
        canvas.add(Layer::Lines, Outline::line(points(run)).stroked(pen));
    }
    if steps.iter().any(|step| step.is_jump) {
        for centre in steps.iter().map(|step| step.from).chain(steps.last().map(|last| last.to)) {
            canvas.add(Layer::Lines, Outline::Circle(centre, 0.2).filled(spot));
        }
    }
}

pub fn line(
    canvas: &mut Canvas,
    constraint: &Constraint,
    ink: Ink,
    ends: Ends,
    badge: &str,
    owner: Owner,
) {
    let cells = course(constraint);
    let steps = steps(canvas, &cells, owner);
    let width = match ends {
        Ends::Circles | Ends::Diamonds => 0.09,
        _ if steps.iter().any(|step| step.lane.of > 1) => LANE / 1.3,
        Ends::Plain => 0.2,
        Ends::Bulb => 0.27,
    };
    if !badge.is_empty() {
        put_badge(canvas, &steps, ink, badge);
    }
    // A rim of paper shows which way each line goes where two cross.
    if ends == Ends::Plain && !has_jump(&cells) {
        canvas
            .add(Layer::Lines, Outline::line(points(&steps)).stroked(Ink::PAPER.pen(1.3 * width)));
    }
    stroke(canvas, &steps, ink.pen(width), ink);
    let both = [cells[0], cells[cells.len() - 1]];
    let count = match ends {
        Ends::Plain => 0,
        Ends::Bulb => 1,
        Ends::Circles | Ends::Diamonds => 2,
    };
    for cell in both.into_iter().take(count) {
        let depth = canvas.overlaps.depth(cell, owner.of_ends);
        let (centre, radius) = (canvas.centre(cell), end_radius(depth));
        let shape = match ends {
            Ends::Diamonds => diamond(centre, radius + 0.05).painted(Ink::PAPER, ink.pen(0.06)),
            Ends::Circles => Outline::Circle(centre, radius)
                .painted(Ink::PAPER, ink.pen(0.06 - 0.01 * depth as f32)),
            _ => Outline::Circle(centre, radius).filled(ink),
        };
        canvas.add(Layer::Ends(depth), shape);
    }
}

fn diamond(centre: Point, reach: f32) -> Outline {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    Outline::Loops(vec![corners.map(|(x, y)| centre + point(x, y) * reach).into()])
}

/// Between two of its cells, where no digit goes. It takes the freest place, and of those the nearest to the middle.
fn put_badge(canvas: &mut Canvas, steps: &[Step], ink: Ink, badge: &str) {
    let edge = |step: &Step| match step.to - step.from {
        Point { x: 0.0, y: 0.0 } => step.from + point(0.28, 0.28),
        way => step.from + way * (0.5 / way.x.abs().max(way.y.abs())),
    };
    let best = steps.iter().enumerate().min_by_key(|(at, step)| {
        (canvas.crowd(Spot::near(edge(step))), step.lane.of, at.abs_diff((steps.len() - 1) / 2))
    });
    let Some((_, step)) = best else { return };
    let crowd = canvas.take(Spot::near(edge(step)));
    let place = match step.lane.of {
        1 => edge(step) + step.from.towards(step.to).turned() * [0.0, -0.32, 0.32][crowd % 3],
        _ => edge(step) + step.shift() * 2.0,
    };
    let text = Text::bold(badge, 0.25, Ink::LINE);
    let room = Rect::around(place, (text.width() + 0.1).max(0.32), 0.32);
    canvas.add(Layer::Marks, Outline::Rounded(room, 0.07).painted(ink, Ink::LINE.pen(0.014)));
    canvas.add(Layer::Marks, text.at(place));
}

pub fn arrow(canvas: &mut Canvas, constraint: &Constraint, owner: Owner) {
    let (steps, pen) = (steps(canvas, &course(constraint), owner), Ink::GUIDE.pen(0.05));
    stroke(canvas, &steps, pen, Ink::SHADE);
    let last = &steps[steps.len() - 1];
    let end = last.to + last.shift();
    let head = with_head(vec![end, end + last.from.towards(last.to) * 0.18], 0.2);
    canvas.add(Layer::Lines, head.stroked(pen));

    let pill = &constraint.other_cells;
    if has_jump(pill) {
        let dashes = Pen { stroke: Stroke::Dashed(0.12, 0.1), ..pen };
        canvas.add(Layer::Lines, Outline::line(canvas.centres(pill)).stroked(dashes));
    }
    for run in pill.chunk_by(|&a, &b| !is_jump(a, b)) {
        let depth = run.iter().map(|&cell| canvas.overlaps.depth(cell, owner.of_ends)).max();
        let (layer, radius) = (Layer::Ends(depth.unwrap_or(0)), end_radius(depth.unwrap_or(0)));
        if let [cell] = *run {
            canvas
                .add(layer, Outline::Circle(canvas.centre(cell), radius).painted(Ink::PAPER, pen));
            continue;
        }
        // A pill is a wide line with a narrower one of paper on it, so it can follow any cells.
        for pen in [Ink::GUIDE.pen(2.0 * radius + 0.05), Ink::PAPER.pen(2.0 * radius - 0.05)] {
            canvas.add(layer, Outline::line(canvas.centres(run)).stroked(pen));
        }
    }
    for (number, &cell) in (1..).zip(pill).filter(|_| has_numbered_pill(constraint)) {
        canvas.tag(cell, format!("#{number}"));
    }
}

/// A line of two or more `points`, with barbs of this `length` at its end.
pub fn with_head(points: Vec<Point>, length: f32) -> Outline {
    let tip = points[points.len() - 1];
    let back = tip.towards(points[points.len() - 2]) * length;
    let head = vec![tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8];
    Outline::Lines(vec![points, head])
}
