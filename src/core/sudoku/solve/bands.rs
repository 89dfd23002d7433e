//! The 9×9 solver. It reasons about all bands, stacks and digits at once, with no branch.
//!
//! # The board
//!
//! A *band* is a row of three boxes, and a *stack* is a column of three. A cell's candidates are
//! nine bits. The board is nine vectors, one for each place within a box, and a vector has a lane
//! for each box. So vector 0 holds the nine cells marked `a`, and vector 1 those marked `b`:
//!
//! ```text
//! a b c | a b c | a b c         lanes:   0  1  2  (3)
//! . . . | . . . | . . .
//! . . . | . . . | . . .
//! ------+-------+------
//! a b c | a b c | a b c                  4  5  6  (7)
//!   and so on                            8  9 10 (11)      lanes in brackets are spare
//! ```
//!
//! A *triad* is the three cells that a box shares with a row or a column. `a | b | c` gives the
//! digits that the top triad of every box may hold, and the next box is one shuffle away.
//!
//! # The deduction
//!
//! Within a band, a digit stands once in each row and once in each box. So its three triads lie like
//! rooks that do not attack each other, which leaves six arrangements:
//!
//! ```text
//! x . .    x . .    . x .    . x .    . . x    . . x
//! . x .    . . x    x . .    . . x    x . .    . x .        a row of the band on each line,
//! . . x    . x .    . . x    x . .    . x .    x . .        a box in each column
//! ```
//!
//! A triad keeps a digit only if one of the two arrangements through it is still possible. Every
//! solution uses one of the six, so none is lost. This one rule does the work of pointing and of
//! claiming, and takes a placed digit from the rest of its row:
//!
//! ```text
//! x x x        x . .     the first box has the digit only in its top row,
//! . x x   →    . x x     so the other boxes lose it there
//! . x x        . x x
//! ```
//!
//! Stacks are treated alike. A cell keeps the digits that both its triads keep. A digit that is left
//! in one triad across and one triad down has a single cell in its box, and a cell with a single
//! digit takes it from the rest of its box. [`propagate`] repeats all that until nothing changes.
//! Then [`search`] guesses a cell's lowest digit, and sets aside the board without that digit.
//!
//! Everything is inlined into [`search`], and uses loops in place of closures, so that all of it is
//! compiled with the instructions that the caller has enabled.
#![allow(clippy::needless_range_loop)]

use super::general;
use super::lanes::{Array, Lanes};
use super::offer::Offer;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::digit::{Digit, DigitSet};
use crate::core::sudoku::shape::Shape;

const DIGITS: u16 = 0x1ff;

/// The work of one guess, in the budget's units.
const WORK_PER_GUESS: usize = 40;

/// So many guesses without a solution are more than the hardest proper puzzles take. They mean that
/// the search is filling the open parts of a sparse grid over and over, around a contradiction that
/// it does not see. The general solver learns where it fails, and finds that at once.
const MAX_FRUITLESS_GUESSES: u32 = 2000;

/// All digits in the lanes of the boxes, and nothing in the spare lanes.
const BOXES: Array = {
    let all = DIGITS;
    [all, all, all, 0, all, all, all, 0, all, all, all, 0, 0, 0, 0, 0]
};

/// For each lane, a vector that is all ones there.
const ONE_LANE: [Array; 16] = {
    let (mut vectors, mut lane) = ([[0; 16]; 16], 0);
    while lane < 16 {
        vectors[lane][lane] = u16::MAX;
        lane += 1;
    }
    vectors
};

/// For each cell in reading order, its place within its box, and its box's lane.
const CELLS: [(u8, u8); 81] = {
    let (mut cells, mut cell) = ([(0, 0); 81], 0);
    while cell < 81 {
        let (row, col) = (cell / 9, cell % 9);
        cells[cell as usize] = (row % 3 * 3 + col % 3, row / 3 * 4 + col / 3);
        cell += 1;
    }
    cells
};

type Board<V> = [V; 9];

enum Outcome {
    Impossible,
    Solved,
    Open,
}

#[inline(always)]
pub fn search<V: Lanes>(cells: &[DigitSet], budget: &Budget, offer: &mut Offer) -> Flow {
    let mut arrays = [[0; 16]; 9];
    for (&(place, lane), digits) in CELLS.iter().zip(cells) {
        arrays[usize::from(place)][usize::from(lane)] = digits.bits() as u16 & DIGITS;
    }
    let mut untried: Vec<[Array; 9]> = Vec::with_capacity(16);
    let mut fruitless_guesses = 0;
    loop {
        let mut board = [V::splat(0); 9];
        for place in 0..9 {
            board[place] = V::load(&arrays[place]);
        }
        let outcome = propagate(&mut board);
        for place in 0..9 {
            arrays[place] = board[place].store();
        }
        match outcome {
            Outcome::Impossible => {}
            Outcome::Solved => {
                fruitless_guesses = 0;
                offer(&|| {
                    candidates(&arrays)
                        .map(|cell| Digit::from_index(cell.trailing_zeros() as usize))
                        .collect()
                })?;
            }
            Outcome::Open if fruitless_guesses >= MAX_FRUITLESS_GUESSES => {
                let cells = candidates(&arrays).map(DigitSet::from_bits).collect();
                general::search(Shape::classic().peers(), cells, budget, &mut |values| {
                    fruitless_guesses = 0;
                    offer(values)
                })?;
            }
            Outcome::Open => {
                fruitless_guesses += 1;
                budget.spend(WORK_PER_GUESS)?;
                let (place, lane) = choose(&board);
                let (vector, cell) = (V::load(&arrays[place]), V::load(&ONE_LANE[lane]));
                let lowest = vector & (V::splat(0) - vector) & cell;
                arrays[place] = vector.without(lowest).store();
                untried.push(arrays);
                arrays[place] = (vector.without(cell) | lowest).store();
                continue;
            }
        }
        match untried.pop() {
            Some(next) => arrays = next,
            None => return GO_ON,
        }
    }
}

/// Each cell's, in reading order.
fn candidates(arrays: &[Array; 9]) -> impl Iterator<Item = u32> {
    CELLS.iter().map(|&(place, lane)| arrays[usize::from(place)][usize::from(lane)].into())
}

/// Applies every deduction until none changes the board.
#[inline(always)]
fn propagate<V: Lanes>(board: &mut Board<V>) -> Outcome {
    let (zero, one, boxes) = (V::splat(0), V::splat(1), V::load(&BOXES));
    let mut last_sum = zero;
    loop {
        let (mut across, mut down) = ([zero; 3], [zero; 3]);
        for i in 0..3 {
            across[i] = board[3 * i] | board[3 * i + 1] | board[3 * i + 2];
            down[i] = board[i] | board[i + 3] | board[i + 6];
        }
        let across = arrange::<V, true>(across);
        let down = arrange::<V, false>(down);

        // A digit that is left in one triad across and in one down has one cell in its box.
        let spread = in_several(across) | in_several(down);
        let (mut placed, mut surplus) = (zero, zero);
        let mut singles = [zero; 9];
        for place in 0..9 {
            let cell = board[place] & across[place / 3] & down[place % 3];
            let hidden = cell.without(spread);
            let cell = hidden | (cell & hidden.equals(zero));
            let above_lowest = cell & (cell - one);
            singles[place] = cell & above_lowest.equals(zero);
            placed = placed | singles[place];
            surplus = surplus | above_lowest;
            board[place] = cell;
        }

        // A cell with one candidate takes it from its box. The next round's triads then take it
        // from its row and its column.
        let (mut least, mut sum) = (boxes, zero);
        for place in 0..9 {
            board[place] = board[place].without(placed) | singles[place];
            least = least.min(board[place]);
            sum = sum + board[place];
        }

        let empty_cell = least.equals(zero) & boxes;
        let digit_without_cell =
            boxes.without((across[0] | across[1] | across[2]) & (down[0] | down[1] | down[2]));
        let two_hidden_in_a_cell = surplus.without(spread);
        if !(empty_cell | digit_without_cell | two_hidden_in_a_cell).is_zero() {
            return Outcome::Impossible;
        }
        // Candidates only ever go, so a box whose sum has stayed has not changed.
        if (sum - last_sum).is_zero() {
            return if surplus.is_zero() { Outcome::Solved } else { Outcome::Open };
        }
        last_sum = sum;
    }
}

/// In a band, a digit takes one triad in each box and one in each row: one of six arrangements.
/// Keeps the triads that are part of some arrangement. Stacks and their columns are alike.
#[inline(always)]
fn arrange<V: Lanes, const ACROSS: bool>(triads: [V; 3]) -> [V; 3] {
    let (mut next, mut previous, mut kept) = (triads, triads, triads);
    for i in 0..3 {
        next[i] = if ACROSS { triads[i].next_stack() } else { triads[i].next_band() };
        previous[i] = if ACROSS { triads[i].previous_stack() } else { triads[i].previous_band() };
    }
    for i in 0..3 {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        kept[i] = triads[i] & ((next[j] & previous[k]) | (previous[j] & next[k]));
    }
    kept
}

#[inline(always)]
fn in_several<V: Lanes>([a, b, c]: [V; 3]) -> V {
    (a & b) | ((a | b) & c)
}

/// The place and lane of the cell to guess at: one with the fewest candidates, and among those the
/// one whose row, column and box have the most still open, since its guess reaches furthest.
#[inline(always)]
fn choose<V: Lanes>(board: &Board<V>) -> (usize, usize) {
    let (zero, one) = (V::splat(0), V::splat(1));
    let boxes = V::load(&BOXES).equals(V::splat(DIGITS));
    let mut spare = [zero; 9];
    for place in 0..9 {
        spare[place] = (board[place].count_ones() - one) & boxes;
    }
    let (mut rows, mut columns, mut in_box) = ([zero; 3], [zero; 3], zero);
    for i in 0..3 {
        let across = spare[3 * i] + spare[3 * i + 1] + spare[3 * i + 2];
        let down = spare[i] + spare[i + 3] + spare[i + 6];
        rows[i] = across.next_stack() + across.previous_stack();
        columns[i] = down.next_band() + down.previous_band();
        in_box = in_box + across;
    }
    // A key is the spare candidates less one (3 bits), the reach inverted (8 bits), and the place
    // (4 bits). Solved cells get the greatest key.
    let mut best = V::splat(0x7fff);
    for place in 0..9 {
        let reach = rows[place / 3] + columns[place % 3] + in_box;
        let rank = (spare[place] - one).times(256) + (V::splat(255) - reach);
        let key = rank.times(16) + V::splat(place as u16);
        best = best.min((key | spare[place].equals(zero)) & V::splat(0x7fff));
    }
    let (key, lane) = best.least();
    (usize::from(key & 15), lane)
}
