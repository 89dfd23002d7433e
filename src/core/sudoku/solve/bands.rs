//! The 9×9 solver. It reasons about all bands, stacks and digits at once, with no branch.
//!
//! # The board
//!
//! A *band* is a row of three boxes, and a *stack* is a column of three. A cell's candidates are
//! nine bits. The board is nine vectors, one for each place within a box, and a vector has a lane
//! for each box. So vector 0 holds the nine cells marked `a`, and vector 1 those marked `b`:
//!
//! ```text
//! a b c | a b c | a b c         lanes:   0  1  2
//! . . . | . . . | . . .
//! . . . | . . . | . . .
//! ------+-------+------
//! a b c | a b c | a b c                  3  4  5
//!   and so on                            6  7  8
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
//! # Counting in haste
//!
//! A loose puzzle yields to almost any guess, so its last rounds of deduction, which find little or nothing, are wasted.
//! A search that is two guesses deep and has not yet failed takes its puzzle for such a one, and guesses again after
//! two rounds. The first failure ends that. A guess splits the solutions in two whenever it is made, so none is lost or
//! found twice. But they come in another order, and so this is done only where they are just counted.
//!
//! Everything is inlined into [`search`], and uses loops in place of closures, so that all of it is
//! compiled with the instructions that the caller has enabled.

use arrayvec::ArrayVec;

use super::general;
use super::lanes::{DIGITS, Keys, Lanes, unrolled};
use super::offer::{Offer, Purpose};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::sudoku::digit::DigitSet;
use crate::core::sudoku::shape::Shape;

/// The work of one guess, in the budget's units.
const WORK_PER_GUESS: usize = 40;

/// So many guesses without a solution are more than the hardest proper puzzles take. They mean that
/// the search is filling the open parts of a sparse grid over and over, around a contradiction that
/// it does not see. The general solver learns where it fails, and finds that at once.
const MAX_FRUITLESS_GUESSES: u32 = 2000;

/// The guesses in force from which a count is in haste, and the rounds of deduction that it then takes after each.
const HASTY_DEPTH: usize = 2;
const HASTY_ROUNDS: u32 = 2;

/// The cell at a place within a box, in reading order.
#[inline(always)]
fn cell_at(place: usize, lane: usize) -> usize {
    (lane / 3 * 3 + place / 3) * 9 + lane % 3 * 3 + place % 3
}

type Board<V> = [V; 9];

enum Outcome {
    Impossible,
    Solved,
    Open,
}

#[inline(always)]
pub fn search<V: Lanes>(
    cells: &[DigitSet],
    purpose: Purpose,
    budget: &Budget,
    offer: &mut Offer,
) -> Flow {
    let (cells, mut board) = (&cells[..81], [V::of_boxes([0; 9]); 9]);
    unrolled!(for place in 0..9 {
        let mut lanes = [0; 9];
        unrolled!(for lane in 0..9 {
            lanes[lane] = cells[cell_at(place, lane)].bits() as u16;
        });
        board[place] = V::of_boxes(lanes) & V::of_boxes([DIGITS; 9]);
    });
    // Each guess fills a cell, and sets one board aside.
    let (mut untried, mut fruitless_guesses) = (ArrayVec::<_, 82>::new(), 0);
    let mut may_hasten = purpose == Purpose::Counting;
    // A guess changes the vector of one place. To index the board by it would move the board from registers to memory,
    // so all nine vectors are masked: `masks[8 - place..]` is full at `place`, and empty elsewhere.
    let mut masks = [V::of_boxes([0; 9]); 17];
    masks[8] = V::of_boxes([DIGITS; 9]);
    loop {
        match propagate(&mut board, may_hasten && untried.len() >= HASTY_DEPTH) {
            Outcome::Impossible => may_hasten = false,
            Outcome::Solved => {
                let solved = board;
                fruitless_guesses = 0;
                offer(&|| candidates(solved).into_iter().filter_map(DigitSet::lowest).collect())?;
            }
            Outcome::Open if fruitless_guesses >= MAX_FRUITLESS_GUESSES => {
                let (peers, cells) = (Shape::classic().peers(), candidates(board).to_vec());
                general::search(peers, cells, budget, &mut |values| {
                    fruitless_guesses = 0;
                    offer(values)
                })?;
            }
            Outcome::Open => {
                fruitless_guesses += 1;
                untried.push(board);
                let ((place, lane), last) = (choose(&board), untried.len() - 1);
                let (vector, cell) = (untried[last][place], V::one_box(lane));
                let others = vector.above_lowest() & cell;
                untried[last][place] = vector.without(cell) | others;
                let masks = &masks[8 - place..][..9];
                unrolled!(for own in 0..9 {
                    board[own] = board[own].without(others & masks[own]);
                });
                budget.spend(WORK_PER_GUESS)?;
                continue;
            }
        }
        let Some(next) = untried.pop() else { return GO_ON };
        board = next;
    }
}

/// Each cell's, in reading order.
fn candidates<V: Lanes>(board: Board<V>) -> [DigitSet; 81] {
    let mut cells = [DigitSet::EMPTY; 81];
    for (place, vector) in board.into_iter().enumerate() {
        for (lane, digits) in vector.to_boxes().into_iter().enumerate() {
            cells[cell_at(place, lane)] = DigitSet::from_bits(digits.into());
        }
    }
    cells
}

/// Candidates only ever go, so a board whose sum has stayed has not changed. Where lanes share a word, they carry
/// into each other, but no board that keeps every digit in every box can lose enough to wrap that word round.
#[inline(always)]
fn sum<V: Lanes>(board: &Board<V>) -> V {
    let mut sum = V::of_boxes([0; 9]);
    unrolled!(for place in 0..9 {
        sum = sum + board[place];
    });
    sum
}

#[inline(always)]
fn has_open_cell<V: Lanes>(board: &Board<V>) -> bool {
    let mut surplus = V::of_boxes([0; 9]);
    unrolled!(for place in 0..9 {
        surplus = surplus | board[place].above_lowest();
    });
    !surplus.is_zero()
}

/// Applies every deduction until none changes the board. In haste, it may leave an open board sooner.
#[inline(always)]
fn propagate<V: Lanes>(board: &mut Board<V>, is_hasty: bool) -> Outcome {
    let (zero, mut last_sum, mut rounds) = (V::of_boxes([0; 9]), sum(board), 0);
    loop {
        let (mut across, mut down) = ([zero; 3], [zero; 3]);
        unrolled!(for i in 0..3 {
            across[i] = board[3 * i] | board[3 * i + 1] | board[3 * i + 2];
            down[i] = board[i] | board[i + 3] | board[i + 6];
        });
        let across = arrange::<V, true>(across);
        let down = arrange::<V, false>(down);

        // A digit that is left in one triad across and in one down has one cell in its box.
        let spread = in_several(across) | in_several(down);
        let (mut placed, mut surplus) = (zero, zero);
        let mut singles = [zero; 9];
        unrolled!(for place in 0..9 {
            let cell = board[place] & across[place / 3] & down[place % 3];
            let hidden = cell.without(spread);
            let cell = hidden | cell.where_empty(hidden);
            singles[place] = cell.where_empty(cell.above_lowest());
            placed = placed | singles[place];
            surplus = surplus | cell.above_lowest();
            board[place] = cell;
        });

        // A cell with one candidate takes it from its box. The next round's triads then take it
        // from its row and its column.
        unrolled!(for place in 0..9 {
            board[place] = board[place].without(placed) | singles[place];
        });

        let digit_without_cell = V::of_boxes([DIGITS; 9])
            .without((across[0] | across[1] | across[2]) & (down[0] | down[1] | down[2]));
        let two_hidden_in_a_cell = surplus.without(spread);
        if !(V::any_empty(board) | digit_without_cell | two_hidden_in_a_cell).is_zero() {
            return Outcome::Impossible;
        }
        rounds += 1;
        if is_hasty && rounds >= HASTY_ROUNDS && has_open_cell(board) {
            return Outcome::Open;
        }
        if std::mem::replace(&mut last_sum, sum(board)).equals(last_sum) {
            return if surplus.is_zero() { Outcome::Solved } else { Outcome::Open };
        }
    }
}

/// In a band, a digit takes one triad in each box and one in each row: one of six arrangements.
/// Keeps the triads that are part of some arrangement. Stacks and their columns are alike.
#[inline(always)]
fn arrange<V: Lanes, const ACROSS: bool>(triads: [V; 3]) -> [V; 3] {
    let (mut next, mut previous, mut kept) = (triads, triads, triads);
    unrolled!(for i in 0..3 {
        next[i] = if ACROSS { triads[i].next_stack() } else { triads[i].next_band() };
        previous[i] = if ACROSS { triads[i].previous_stack() } else { triads[i].previous_band() };
    });
    unrolled!(for i in 0..3 {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        kept[i] = triads[i] & ((next[j] & previous[k]) | (previous[j] & next[k]));
    });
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
    let mut counts = *board;
    unrolled!(for place in 0..9 {
        counts[place] = board[place].count_ones();
    });
    // A cell's reach is the candidates in its box, and in the rest of its row and its column: 189 at most.
    let (mut rows, mut columns, mut in_box) = ([counts[0]; 3], [counts[0]; 3], V::of_boxes([0; 9]));
    unrolled!(for i in 0..3 {
        let across = counts[3 * i] + counts[3 * i + 1] + counts[3 * i + 2];
        let down = counts[i] + counts[i + 3] + counts[i + 6];
        rows[i] = across.next_stack() + across.previous_stack();
        columns[i] = down.next_band() + down.previous_band();
        in_box = in_box + across;
    });
    // A key is the candidates less two (4 bits), the reach inverted (8 bits), and the place (4 bits). For a solved cell
    // the first wraps round, to the greatest. Keys are signed, so all are moved down by half their range.
    const START: i16 = (0x8000 + (255 << 4) - (2 << 12)) as i16;
    let mut best = V::Keys::splat(i16::MAX);
    let (mut of_rows, mut of_columns) = ([best; 3], [best; 3]);
    unrolled!(for i in 0..3 {
        let (row, column) = ((rows[i] + in_box).widened(), columns[i].widened());
        of_rows[i] = V::Keys::splat(START + 3 * i as i16) - row.shifted_left::<4>();
        of_columns[i] = V::Keys::splat(i as i16) - column.shifted_left::<4>();
    });
    unrolled!(for place in 0..9 {
        let own = counts[place].widened().shifted_left::<12>();
        best = best.min(own + of_rows[place / 3] + of_columns[place % 3]);
    });
    let (key, lane) = best.least();
    (key as usize & 15, lane)
}
