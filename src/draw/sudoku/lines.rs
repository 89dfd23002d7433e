//! Lines and arrows.

use super::canvas::{Canvas, Layer, Spot};
use crate::core::sudoku::{Constraint, Ends, Field};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Text};

const END_RADIUS: f32 = 0.39;

pub fn line(canvas: &mut Canvas, constraint: &Constraint, ink: Ink, ends: Ends, badge: &str) {
    let mut points = canvas.centres(&constraint.cells);
    let (first, last) = (points[0], points[points.len() - 1]);
    let is_loop = |field: &Field| matches!(field, Field::Flag("loop"));
    // A line of one cell needs a second point too, to show as a dot.
    if points.len() == 1 || constraint.flag && constraint.kind.fields.iter().any(is_loop) {
        points.push(first);
    }
    let width = match ends {
        Ends::Plain => 0.2,
        Ends::Bulb => 0.27,
        Ends::Circles | Ends::Diamonds => 0.09,
    };
    if !badge.is_empty() {
        put_badge(canvas, &points, ink, badge);
    }
    // A rim of paper shows which way each line goes where two cross.
    if ends == Ends::Plain {
        let rim = Outline::line(points.clone()).stroked(Ink::PAPER.pen(width + 0.06));
        canvas.add(Layer::Lines, rim);
    }
    canvas.add(Layer::Lines, Outline::line(points).stroked(ink.pen(width)));
    let hollow = |outline: Outline| outline.painted(Ink::PAPER, ink.pen(0.06));
    let shapes = match ends {
        Ends::Plain => Vec::new(),
        Ends::Bulb => vec![Outline::Circle(first, END_RADIUS).filled(ink)],
        Ends::Circles => [first, last].map(|end| hollow(Outline::Circle(end, END_RADIUS))).into(),
        Ends::Diamonds => [first, last].map(|end| hollow(diamond(end))).into(),
    };
    shapes.into_iter().for_each(|shape| canvas.add(Layer::Ends, shape));
}

fn diamond(centre: Point) -> Outline {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    Outline::Loops(vec![corners.map(|(x, y)| centre + point(x, y) * 0.44).into()])
}

/// Between two of its cells, where no digit goes. It takes the free place nearest to the line's middle.
fn put_badge(canvas: &mut Canvas, points: &[Point], ink: Ink, badge: &str) {
    let place = |pair: &[Point]| match pair[1] - pair[0] {
        Point { x: 0.0, y: 0.0 } => pair[0] + point(0.28, 0.28),
        step => pair[0] + step * (0.5 / step.x.abs().max(step.y.abs())),
    };
    let places = points.windows(2).map(place).enumerate();
    let best = places.min_by_key(|&(at, place)| {
        (canvas.crowd(Spot::near(place)), at.abs_diff(points.len() / 2 - 1))
    });
    let Some((_, place)) = best else { return };
    canvas.take(Spot::near(place));
    let text = Text::bold(badge, 0.25, Ink::LINE);
    let room = Rect::around(place, (text.width() + 0.1).max(0.32), 0.32);
    canvas.add(Layer::Marks, Outline::Rounded(room, 0.07).painted(ink, Ink::LINE.pen(0.014)));
    canvas.add(Layer::Marks, text.at(place));
}

pub fn arrow(canvas: &mut Canvas, constraint: &Constraint) {
    let (circle, shaft) =
        (canvas.centres(&constraint.other_cells), canvas.centres(&constraint.cells));
    let distance = |centre: &Point| (shaft[0] - *centre).length();
    let start = circle.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let pen = Ink::GUIDE.pen(0.05);
    let mut points = Vec::from_iter(start.into_iter().chain(shaft));
    let (before, last) = (points[points.len() - 2], points.pop().expect("it has a cell"));
    points.push(last + before.towards(last) * 0.18);
    canvas.add(Layer::Lines, with_head(points, 0.2).stroked(pen));
    if let [centre] = circle[..] {
        canvas.add(Layer::Ends, Outline::Circle(centre, END_RADIUS).painted(Ink::PAPER, pen));
        return;
    }
    // A pill is a wide line with a narrower one of paper on it, so it can follow any cells.
    for pen in [Ink::GUIDE.pen(2.0 * END_RADIUS + 0.05), Ink::PAPER.pen(2.0 * END_RADIUS - 0.05)] {
        canvas.add(Layer::Ends, Outline::line(circle.clone()).stroked(pen));
    }
}

/// A line of two or more `points`, with barbs of this `length` at its end.
pub fn with_head(points: Vec<Point>, length: f32) -> Outline {
    let tip = points[points.len() - 1];
    let back = tip.towards(points[points.len() - 2]) * length;
    let head = vec![tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8];
    Outline::Lines(vec![points, head])
}
