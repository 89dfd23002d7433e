//! How long a sudoku takes: the shared model of [`Effort`], with a player who scans for singles.
//!
//! The puzzle is played several times, at random but from a fixed seed. In each round the player takes some
//! of the placements that are on offer, and pays for finding each. Two things make that slow. Few may be on
//! offer, and those of a kind that is easily overlooked. And many digits may be *near misses*, with just
//! two places left in a unit, each of which holds the eye and yields nothing.
//!
//! With no placement on offer, the player takes the next of the deducer's [`HardStep`]s that still does
//! anything. That is sound: by then the player knows all that the deducer knew when it found that step.
//!
//! The weights and times were fitted to people's times on 767 classic puzzles, and then rounded.
//! `benches/rating.rs` measures the fit. Those for constraints have no such data behind them.

use super::sight::{OBVIOUS, Sight};
use crate::core::base::budget::Budget;
use crate::core::base::random::{Random, Seed};
use crate::core::play::Effort;
use crate::core::sudoku::cell::Cell;
use crate::core::sudoku::deduce::{Candidate, Rating, Step, Technique};
use crate::core::sudoku::digit::Digit;
use crate::core::sudoku::puzzle::Puzzle;

/// The weight of all harder steps together, where an [`OBVIOUS`] placement has 20. It also bounds the search when nothing else is on offer.
const HARD_STEP: usize = 5;
/// The same, once the player has given up scanning and is working with pencil marks.
const FURTHER_HARD_STEP: usize = 80;
/// The same, where the next one is a constraint's. Cages and lines show the player where to look.
const CONSTRAINT_STEP: usize = 60;

/// A look takes its usual time with so many near misses on the board.
const USUAL_NEAR_MISSES: f64 = 27.0;
/// The rest of a look takes as long as so many near misses do.
const PLAIN_LOOK: f64 = 15.0;

/// No placement takes less.
pub const SECONDS_TO_PLACE: f64 = 2.6;
/// Working a hard step takes this for each tenth of its rating above 2.0.
const SECONDS_PER_TENTH: f64 = 0.6;
const SECONDS_TO_APPLY_CONSTRAINT: f64 = 5.0;

/// A round takes one placement, and one more for so much weight on offer. Where much is on offer, the order
/// matters little: this makes a third as many rounds, and fits as well.
const WEIGHT_PER_PLACEMENT: usize = 30;

/// A step of the deducer that is no single.
pub struct HardStep {
    rating: Rating,
    is_by_constraint: bool,
    place: Option<Cell>,
    remove: Vec<Candidate>,
}

impl HardStep {
    pub fn of(step: Step) -> Option<Self> {
        use Technique::{FullHouse, HiddenSingle, NakedSingle};
        (!matches!(step.technique, FullHouse | HiddenSingle | NakedSingle)).then(|| Self {
            rating: step.rating,
            is_by_constraint: step.technique.needs_constraints(),
            place: step.place.map(|place| place.cell),
            remove: step.remove,
        })
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    fn helps<const W: usize>(&self, sight: &Sight<W>) -> bool {
        self.place.is_some_and(|cell| sight.is_blank(cell))
            || self.remove.iter().any(|&candidate| sight.has(candidate))
    }

    fn apply<const W: usize>(&self, sight: &mut Sight<W>) {
        for &candidate in &self.remove {
            if sight.has(candidate) {
                sight.remove(candidate);
            }
        }
        if let Some(cell) = self.place.filter(|&cell| sight.is_blank(cell)) {
            sight.place(cell);
        }
    }

    fn seconds_to_work(&self) -> f64 {
        let least = if self.is_by_constraint { SECONDS_TO_APPLY_CONSTRAINT } else { 0.0 };
        least + SECONDS_PER_TENTH * f64::from(self.rating.0.saturating_sub(20))
    }
}

impl Puzzle<'_> {
    /// In seconds. `hard_steps` are those of the deducer's whole way to `solution`.
    pub(in crate::core::sudoku) fn effort(
        &self,
        solution: &[Digit],
        hard_steps: &[HardStep],
        budget: &Budget,
    ) -> u32 {
        let (grid, size) = (self.grid(), self.grid().size());
        // More plays of a 9×9 raise the rank correlation by 0.002 at most. A longer play evens chance out.
        let plays = if size <= 9 { 8 } else { 4 };
        // It is over in milliseconds at any size, so it is not cut short.
        let _ = budget.spend(2 * plays * size.pow(3));
        match self.shape().small_geometry() {
            Some(geometry) => mean_effort(&Sight::new(geometry, grid, solution), hard_steps, plays),
            None => mean_effort(
                &Sight::new(self.shape().large_geometry(), grid, solution),
                hard_steps,
                plays,
            ),
        }
    }
}

fn mean_effort<const W: usize>(start: &Sight<W>, hard_steps: &[HardStep], plays: usize) -> u32 {
    let (mut effort, mut random) = (Effort::default(), Seed::new("").stream(0));
    for _ in 0..plays {
        play(start.clone(), hard_steps, &mut effort, &mut random);
    }
    effort.mean_of(plays)
}

fn play<const W: usize>(
    mut sight: Sight<W>,
    hard_steps: &[HardStep],
    effort: &mut Effort,
    random: &mut Random,
) {
    let (mut hard_steps, mut was_stuck) = (hard_steps.iter().peekable(), false);
    let mut offers = Vec::with_capacity(sight.blanks());
    while sight.blanks() > 0 {
        while hard_steps.next_if(|step| !step.helps(&sight)).is_some() {}
        offers.clear();
        offers.extend(sight.offers());
        let weight: usize = offers.iter().map(|(_, weight)| weight).sum();
        let harder = match hard_steps.peek() {
            _ if was_stuck && offers.is_empty() => FURTHER_HARD_STEP,
            Some(step) if step.is_by_constraint => CONSTRAINT_STEP,
            _ => HARD_STEP,
        };
        let pace = (PLAIN_LOOK + USUAL_NEAR_MISSES) / (PLAIN_LOOK + sight.near_misses() as f64);
        let (blanks, on_offer) =
            (sight.blanks(), pace * (weight + harder) as f64 / f64::from(OBVIOUS));
        was_stuck = offers.is_empty();
        if was_stuck {
            let Some(step) = hard_steps.next() else { return };
            effort.find(blanks, on_offer);
            effort.work(step.seconds_to_work());
            step.apply(&mut sight);
        }
        let mut weight_left = weight;
        for _ in 0..offers.len().min(1 + weight / WEIGHT_PER_PLACEMENT) {
            let (cell, weight) = take(&mut offers, random.below(weight_left));
            weight_left -= weight;
            effort.find(blanks, on_offer);
            sight.place(cell);
        }
        effort.work(SECONDS_TO_PLACE * (blanks - sight.blanks()) as f64);
    }
}

/// Takes out the offer at which the weights, added up in order, pass `share`.
fn take(offers: &mut Vec<(Cell, usize)>, share: usize) -> (Cell, usize) {
    let sums = offers.iter().scan(0, |sum, (_, weight)| {
        *sum += weight;
        Some(*sum)
    });
    offers.swap_remove(sums.filter(|&sum| sum <= share).count())
}
