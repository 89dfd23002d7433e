//! What has been drawn on a grid so far, so that no clue crosses or covers another.

use std::collections::BTreeSet;

use crate::core::base::position::Position;
use crate::core::base::random::Random;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::units::{UnitKind, UnitName};

/// A walk is given up after so many tries of a next cell.
const MAX_TRIES: usize = 60;

pub struct Sheet<'a> {
    pub size: usize,
    solution: &'a [Digit],
    /// The cells that have a line or a cage.
    is_taken: Vec<bool>,
    /// Twice the place of each marker and of the middle of each diagonal step, and the places outside the grid.
    spots: BTreeSet<(i32, i32)>,
}

/// Whether the values of a path, to which one has just been added, may go on.
pub type Fits<'f> = &'f dyn Fn(&[i64]) -> bool;

impl<'a> Sheet<'a> {
    pub fn new(solution: &'a [Digit]) -> Self {
        Self {
            size: solution.len().isqrt(),
            solution,
            is_taken: vec![false; solution.len()],
            spots: BTreeSet::new(),
        }
    }

    pub fn values(&self, cells: &[usize]) -> Vec<i64> {
        cells.iter().map(|&cell| self.solution[cell].get().into()).collect()
    }

    pub fn positions(&self, cells: &[usize]) -> Vec<Position> {
        cells.iter().map(|&cell| Cell::new(cell).position(self.size)).collect()
    }

    pub fn is_free(&self, cell: usize) -> bool {
        !self.is_taken[cell]
    }

    fn place(&self, cell: usize) -> (i32, i32) {
        ((cell / self.size) as i32, (cell % self.size) as i32)
    }

    fn between(&self, a: usize, b: usize) -> (i32, i32) {
        (self.place(a).0 + self.place(b).0, self.place(a).1 + self.place(b).1)
    }

    /// False if the edge between two cells has a marker or a line already.
    pub fn take_edge(&mut self, a: usize, b: usize) -> bool {
        self.spots.insert(self.between(a, b))
    }

    /// The same for the place before a row or a column, or after it if `is_reversed`.
    pub fn take_outside(&mut self, line: UnitName, is_reversed: bool) -> bool {
        let (along, end) = (line.index as i32, if is_reversed { self.size as i32 } else { -1 });
        let (row, col) = if line.kind == UnitKind::Row { (along, end) } else { (end, along) };
        self.spots.insert((2 * row, 2 * col))
    }

    pub fn take_cells(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.is_taken[cell] = true);
    }

    pub fn take_line(&mut self, path: &[usize]) {
        self.take_cells(path);
        for pair in path.windows(2) {
            self.take_edge(pair[0], pair[1]);
        }
    }

    /// The free cells next to `cell` in a random order, those that share a side first.
    fn around(&self, cell: usize, with_corners: bool, random: &mut Random) -> Vec<usize> {
        let (mut sides, mut corners) =
            ([(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        random.shuffle(&mut sides);
        random.shuffle(&mut corners);
        let ((row, col), inside) = (self.place(cell), 0..self.size as i32);
        let moves = sides
            .into_iter()
            .chain(corners.into_iter().filter(|_| with_corners))
            .map(|(down, across)| (row + down, col + across));
        let cells = moves
            .filter(|(row, col)| inside.contains(row) && inside.contains(col))
            .map(|(row, col)| row as usize * self.size + col as usize);
        cells.filter(|&next| self.is_free(next)).collect()
    }

    /// The longest path of up to `most` cells that a short search finds from `start`, whose values `may_go_on` all
    /// the way and `may_end`. It crosses no line, and makes no turn sharper than a right angle.
    pub fn walk(
        &self,
        start: usize,
        most: usize,
        may_go_on: Fits,
        may_end: Fits,
        random: &mut Random,
    ) -> Vec<usize> {
        let (mut paths, mut best) = (vec![vec![start]], Vec::new());
        for _ in 0..MAX_TRIES {
            let Some(path) = paths.pop().filter(|_| best.len() < most) else { break };
            let last = path[path.len() - 1];
            if path.len() > best.len() && may_end(&self.values(&path)) {
                best.clone_from(&path);
            }
            for next in self
                .around(last, true, random)
                .into_iter()
                .rev()
                .filter(|next| path.len() < most && !path.contains(next))
            {
                let step = |a: usize, b: usize| {
                    (self.place(b).0 - self.place(a).0, self.place(b).1 - self.place(a).1)
                };
                let (onward, before) =
                    (step(last, next), step(path[path.len().saturating_sub(2)], last));
                let (middle, longer) = (self.between(last, next), [&path[..], &[next]].concat());
                let crosses = self.spots.contains(&middle)
                    || path.windows(2).any(|pair| self.between(pair[0], pair[1]) == middle);
                if !crosses
                    && onward.0 * before.0 + onward.1 * before.1 >= 0
                    && may_go_on(&self.values(&longer))
                {
                    paths.push(longer);
                }
            }
        }
        best
    }

    /// Connected free cells from `start`, up to `most`, whose values `may_go_on`. They are in reading order.
    pub fn patch(
        &self,
        start: usize,
        most: usize,
        may_go_on: Fits,
        random: &mut Random,
    ) -> Vec<usize> {
        let mut cells = vec![start];
        while cells.len() < most {
            let beside =
                Vec::from_iter(cells.iter().flat_map(|&cell| self.around(cell, false, random)));
            let fitting = Vec::from_iter(beside.into_iter().filter(|next| {
                !cells.contains(next) && may_go_on(&self.values(&[&cells[..], &[*next]].concat()))
            }));
            let Some(&next) = fitting.get(random.below(fitting.len())) else { break };
            cells.push(next);
        }
        cells.sort_unstable();
        cells
    }

    /// How many free cells share a side with `cell`.
    pub fn room(&self, cell: usize) -> usize {
        let ((row, col), size) = (self.place(cell), self.size as i32);
        let sides = [(row > 0, -size), (row + 1 < size, size), (col > 0, -1), (col + 1 < size, 1)];
        sides
            .into_iter()
            .filter(|&(is_inside, step)| {
                is_inside && self.is_free(cell.wrapping_add_signed(step as isize))
            })
            .count()
    }
}
