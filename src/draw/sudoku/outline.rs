//! The outline of a set of cells.
//!
//! A walker keeps to the inside of the boundary, with the outside on the left hand. At the end of each side
//! of a cell it turns right if no cell lies ahead, turns left if there is one ahead and also one to the left
//! of that, and otherwise goes straight on. Each turn is a corner. A hole is walked the other way round.

use std::collections::BTreeSet;

use crate::core::base::order::Order;
use crate::core::base::position::Position;
use crate::draw::geometry::{Point, point};

/// Columns across and rows down.
type Step = (i32, i32);

/// Up, right, down and left.
const SIDES: [Step; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Each once, in reading order.
pub struct Area(Vec<Position>);

impl Area {
    pub fn new(cells: &[Position]) -> Self {
        let mut cells = sorted(cells);
        cells.dedup();
        Self(cells)
    }

    pub fn cells(&self) -> &[Position] {
        &self.0
    }

    /// The index of the cell one `step` from that at `index`.
    fn beside(&self, index: usize, (across, down): Step) -> Option<usize> {
        let Position { row, col } = self.0[index];
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
        self.0.binary_search(&Position { row, col }).ok()
    }

    /// The first cell of each part that hangs together by its sides.
    pub fn parts(&self) -> Vec<Position> {
        let (mut left, mut firsts) = (BTreeSet::new(), Vec::new());
        left.extend(0..self.0.len());
        while let Some(first) = left.pop_first() {
            firsts.push(self.0[first]);
            let mut open = vec![first];
            while let Some(index) = open.pop() {
                let neighbours = SIDES.into_iter().filter_map(|side| self.beside(index, side));
                open.extend(neighbours.filter(|neighbour| left.remove(neighbour)));
            }
        }
        firsts
    }

    /// Its corners, `inset` from the edges of the cells.
    pub fn loops(&self, inset: f32) -> Vec<Vec<Point>> {
        let (mut is_walked, mut loops) = (vec![[false; 4]; self.0.len()], Vec::new());
        let vector = |side: usize| point(SIDES[side].0 as f32, SIDES[side].1 as f32);
        for start in 0..4 * self.0.len() {
            let (mut index, mut side, mut corners) = (start / 4, start % 4, Vec::new());
            while !is_walked[index][side] && self.beside(index, SIDES[side]).is_none() {
                is_walked[index][side] = true;
                let (Position { row, col }, ahead) = (self.0[index], (side + 1) % 4);
                let edge = point(col as f32 + 0.5, row as f32 + 0.5) + vector(side) * (0.5 - inset);
                match self.beside(index, SIDES[ahead]).map(|it| (it, self.beside(it, SIDES[side])))
                {
                    None => {
                        corners.push(edge + vector(ahead) * (0.5 - inset));
                        side = ahead;
                    }
                    Some((_, Some(round_the_corner))) => {
                        corners.push(edge + vector(ahead) * (0.5 + inset));
                        (index, side) = (round_the_corner, (side + 3) % 4);
                    }
                    Some((next, None)) => index = next,
                }
            }
            loops.extend(Some(corners).filter(|corners| !corners.is_empty()));
        }
        loops
    }
}

/// In reading order, with any repeats.
pub fn sorted(cells: &[Position]) -> Vec<Position> {
    let mut cells = cells.to_vec();
    cells.order();
    cells
}

/// Whether they run from one corner of the grid to the opposite one, in any order.
pub fn is_main_diagonal(cells: &[Position], size: usize) -> bool {
    cells.len() == size && whole_diagonal(&sorted(cells), size).is_some()
}

/// The step from each of `cells` to the next, if they are all of a diagonal, from one edge to another.
pub fn whole_diagonal(cells: &[Position], size: usize) -> Option<Step> {
    let of = |cell: &Position| (cell.col as i32, cell.row as i32);
    let (first, last, end) = (of(cells.first()?), of(cells.last()?), size as i32 - 1);
    let step = match cells.get(1).map(of) {
        Some(second) => (second.0 - first.0, second.1 - first.1),
        // A corner alone is a diagonal that passes it by.
        None => (if first.0 == first.1 { -1 } else { 1 }, 1),
    };
    let is_outside = |(col, row): Step| !(0..=end).contains(&col) || !(0..=end).contains(&row);
    let is_straight = (0..)
        .zip(cells)
        .all(|(count, cell)| of(cell) == (first.0 + count * step.0, first.1 + count * step.1));
    let is_whole = is_outside((first.0 - step.0, first.1 - step.1))
        && is_outside((last.0 + step.0, last.1 + step.1));
    (step.0.abs() == 1 && step.1.abs() == 1 && is_straight && is_whole).then_some(step)
}
