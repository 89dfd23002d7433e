//! The numbers to place, under their board.

use super::figure::{Hand, WORK_PER_CELL};
use super::geometry::{Rect, point};
use super::ink::Ink;
use super::number::{Notation, common_size, set_in};
use super::scene::{Outline, Scene, Text};
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::order::Order;
use crate::words::Message;

pub struct Tiles {
    /// Sorted.
    numbers: Vec<Exact>,
}

impl Tiles {
    pub fn new(numbers: impl IntoIterator<Item = Exact>) -> Self {
        let mut numbers = Vec::from_iter(numbers);
        numbers.order();
        Self { numbers }
    }

    pub fn rule(&self, blanks: usize) -> Message {
        Message::new(if self.numbers.len() > blanks { "print-some-tiles" } else { "print-tiles" })
    }

    /// Adds them in rows of even length, each tile with this `side`. Those that are `placed` are faded.
    pub fn lay_under(
        &self,
        scene: &mut Scene,
        side: f32,
        notation: Notation,
        placed: &[&Exact],
        budget: &Budget,
    ) {
        let mut placed = placed.to_vec();
        placed.order();
        let mut placed = placed.into_iter().peekable();
        let (board, count, pitch) = (scene.bounds, self.numbers.len(), 1.16 * side);
        let most_across = ((board.width / pitch) as usize).max(count.isqrt()).max(5);
        let across = count.div_ceil(count.div_ceil(most_across).max(1)).max(1);
        let written = Vec::from_iter(self.numbers.iter().map(|number| notation.write(number)));
        let size = side * common_size(written.iter().map(String::as_str), 0.52);
        for (row, numbers) in self.numbers.chunks(across).enumerate() {
            if budget.spend_essential(WORK_PER_CELL * across).is_break() {
                return;
            }
            let left = board.centre().x - pitch * (numbers.len() - 1) as f32 / 2.0;
            let y = board.bottom() + 0.9 * side + pitch * row as f32;
            for (col, number) in numbers.iter().enumerate() {
                while placed.next_if(|&other| other < number).is_some() {}
                let is_placed = placed.next_if_eq(&number).is_some();
                let room = Rect::around(point(left + pitch * col as f32, y), side, side);
                let text = Hand::Setter.write(notation.write(number), size, false);
                let (text, edge) = match is_placed {
                    true => (Text { ink: Ink::SHADE, ..text }, Ink::SHADE),
                    false => (text, Ink::GRID),
                };
                scene.add(Outline::Rounded(room, 0.18 * side).stroked(edge.pen(0.028 * side)));
                scene.shapes.extend(set_in(room, text));
                scene.bounds = scene.bounds.union(room.grown(0.02));
            }
        }
    }
}
