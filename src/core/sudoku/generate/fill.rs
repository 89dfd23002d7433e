//! A full grid at random, and for a jigsaw its regions.

use std::ops::ControlFlow::{self, Continue};

use crate::core::base::budget::Budget;
use crate::core::base::random::Random;
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;
use crate::core::sudoku::solve::{first_solution, random_solution};
use crate::core::sudoku::units::{Boxes, Regions};

/// Up to this size, regions are drawn freely and then filled. Larger ones are too often unfillable.
const MAX_FREELY_DRAWN: usize = 9;

/// Where a search gets its solutions from.
#[derive(Clone, Copy)]
pub struct Fillings<'a> {
    pub shape: &'a Shape,
    /// The only one to use, for a shape on which another may be hard to find.
    pub known: Option<&'a [Digit]>,
}

impl Fillings<'_> {
    /// `None` if the shape has no filling.
    pub fn draw(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> ControlFlow<(), Option<Vec<Digit>>> {
        match self.known {
            Some(solution) => Continue(Some(solution.to_vec())),
            None => solution(self.shape, random, budget),
        }
    }
}

fn solution(
    shape: &Shape,
    random: &mut Random,
    budget: &Budget,
) -> ControlFlow<(), Option<Vec<Digit>>> {
    if !shape.is_classic() {
        return random_solution(shape, random, budget);
    }
    // The band solver does not guess at random. So it is given three random boxes that share no line,
    // and the digits are renamed afterwards, to hide that it tries low ones first.
    let mut digits: Vec<Digit> = DigitSet::up_to(9).iter().collect();
    let mut cells = [DigitSet::up_to(9); 81];
    let mut stacks = [0, 1, 2];
    random.shuffle(&mut stacks);
    for (band, stack) in stacks.into_iter().enumerate() {
        for (at, &digit) in digits.iter().enumerate() {
            cells[27 * band + 3 * stack + at / 3 * 9 + at % 3] = DigitSet::of(digit);
        }
        random.shuffle(&mut digits);
    }
    let found = first_solution(shape, &cells, budget)?;
    Continue(found.map(|found| found.iter().map(|digit| digits[digit.index()]).collect()))
}

/// Connected regions, and a filling of them.
pub fn jigsaw(
    size: usize,
    diagonals: bool,
    random: &mut Random,
    budget: &Budget,
) -> ControlFlow<(), (Regions, Vec<Digit>)> {
    loop {
        let mut regions = compact_regions(size);
        if size <= MAX_FREELY_DRAWN {
            trade_cells(&mut regions, 2 * size * size, random, |_, _| true);
        }
        let shape = Shape::new(size, &Boxes::Jigsaw(checked(regions.clone())), diagonals)
            .expect("the regions are of this size");
        let filled =
            budget.share(12 * size.pow(4) as u64, |budget| random_solution(&shape, random, budget));
        budget.spend(40 * size.pow(3))?;
        if let Continue(Some(solution)) = filled {
            // Cells with one digit can change places, and the filling still holds.
            if size > MAX_FREELY_DRAWN {
                trade_cells(&mut regions, 3 * size * size, random, |a, b| {
                    solution[a] == solution[b]
                });
            }
            return Continue((checked(regions), solution));
        }
    }
}

/// Numbered in the order in which they are first met.
fn checked(mut regions: Vec<u8>) -> Regions {
    let mut met = Vec::new();
    for region in &mut regions {
        let number = met.iter().position(|known| known == region).unwrap_or(met.len());
        met.extend((number == met.len()).then_some(*region));
        *region = number as u8;
    }
    Regions::new(regions).expect("trading cells keeps every region's size")
}

/// Cuts regions from a snake that winds up and down through bands of rows. Where the size allows,
/// they are the usual boxes.
fn compact_regions(size: usize) -> Vec<u8> {
    let height = Boxes::Usual.height(size).ok().flatten().unwrap_or(size.isqrt());
    let (mut regions, mut count) = (vec![0; size * size], 0);
    for top in (0..size).step_by(height) {
        let rows = top..size.min(top + height);
        for col in 0..size {
            for step in 0..rows.len() {
                let row = if col % 2 == 0 { rows.start + step } else { rows.end - 1 - step };
                regions[row * size + col] = (count / size) as u8;
                count += 1;
            }
        }
    }
    regions
}

pub fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let (row, col) = (cell / size, cell % size);
    let sides = [
        (row > 0, cell.wrapping_sub(size)),
        (col > 0, cell.wrapping_sub(1)),
        (col + 1 < size, cell + 1),
        (row + 1 < size, cell + size),
    ];
    sides.into_iter().filter_map(|(is_inside, cell)| is_inside.then_some(cell))
}

/// Tries so many times to give a cell to the region beside it, in return for one that `may_trade` allows.
fn trade_cells(
    regions: &mut [u8],
    tries: usize,
    random: &mut Random,
    may_trade: impl Fn(usize, usize) -> bool,
) {
    let size = regions.len().isqrt();
    let mut offers = Vec::new();
    for _ in 0..tries {
        let given = random.below(regions.len());
        let (own, side) = (regions[given], random.below(4));
        let across =
            neighbours(given, size).cycle().skip(side).take(4).find(|&cell| regions[cell] != own);
        let Some(other) = across.map(|cell| regions[cell]) else { continue };
        let touches_own =
            |cell| neighbours(cell, size).any(|next| next != given && regions[next] == own);
        offers.clear();
        offers.extend(
            (0..regions.len()).filter(|&cell| {
                regions[cell] == other && may_trade(given, cell) && touches_own(cell)
            }),
        );
        let Some(&taken) = offers.get(random.below(offers.len())) else { continue };
        regions.swap(given, taken);
        if !is_connected(regions, given) || !is_connected(regions, taken) {
            regions.swap(given, taken);
        }
    }
}

/// Whether all of the region that has `start` can be reached from there.
fn is_connected(regions: &[u8], start: usize) -> bool {
    let size = regions.len().isqrt();
    let (mut reached, mut at) = (Vec::with_capacity(size), 0);
    reached.push(start);
    while let Some(&cell) = reached.get(at) {
        for next in neighbours(cell, size) {
            if regions[next] == regions[start] && !reached.contains(&next) {
                reached.push(next);
            }
        }
        at += 1;
    }
    reached.len() == size
}
