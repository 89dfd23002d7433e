//! The linear constraints, as if their variables could be any real numbers within their bounds.
//!
//! Every variable starts in the middle of its range. Each row in turn is then made true, by moving
//! its variables in proportion to the square of their widths, and never past their ends. After a few
//! sweeps this is near the most central point that satisfies all rows, which is a far better first
//! guess than the lowest value.
//!
//! If there is no such point, the rows keep pulling against each other. How hard each pulls is then
//! the recipe for a combination of rows that cannot hold, such as "the rows add up to 900, but the
//! same blanks in the columns reach only 850". Floats only suggest that recipe. It is rounded to
//! integers and checked exactly, so a rounding error can never lose a solution.

use super::rows::Rows;
use super::state::State;

const SWEEPS_FOR_A_GUESS: usize = 12;
const SWEEPS_FOR_A_PROOF: usize = 60;

/// A row is near enough to true when it misses by less than this share of its range.
const TOLERANCE: f64 = 0.002;

#[derive(Clone, Copy)]
struct Coordinate {
    /// Where the rows have pulled it, which may be past an end.
    pulled_to: f64,
    lo: f64,
    hi: f64,
    mobility: f64,
}

impl Coordinate {
    #[inline]
    fn value(&self) -> f64 {
        self.pulled_to.clamp(self.lo, self.hi)
    }
}

#[derive(Default)]
pub struct Relaxation {
    point: Vec<Coordinate>,
    /// How far each row has pulled in all.
    pulls: Vec<f64>,
}

impl Relaxation {
    /// A promising value for the variable in this column of `rows`.
    pub fn guess(&mut self, state: &mut State, rows: &Rows, column: usize) -> i64 {
        self.start(state, rows);
        self.settle(state, rows, SWEEPS_FOR_A_GUESS);
        (self.point[column].value() + 0.5).floor() as i64
    }

    /// Whether it is proved that no point satisfies `rows`.
    pub fn is_empty(&mut self, state: &mut State, rows: &Rows) -> bool {
        self.start(state, rows);
        if self.settle(state, rows, SWEEPS_FOR_A_PROOF) {
            return false;
        }
        // The early sweeps also moved the point into place. Only the later ones are pure conflict.
        self.pulls.fill(0.0);
        !self.settle(state, rows, SWEEPS_FOR_A_PROOF / 4) && self.pulls_contradict(state, rows)
    }

    fn start(&mut self, state: &State, rows: &Rows) {
        let coordinate = |&variable: &usize| {
            let (lo, hi) = (state.domains[variable].lo as f64, state.domains[variable].hi as f64);
            Coordinate {
                pulled_to: (lo + hi) / 2.0,
                lo,
                hi,
                mobility: ((hi - lo) * (hi - lo)).max(1.0),
            }
        };
        self.point.clear();
        self.point.extend(rows.variables.iter().map(coordinate));
        self.pulls.clear();
        self.pulls.extend(rows.iter().map(|_| 0.0));
    }

    /// Whether all rows came to be near enough to true.
    fn settle(&mut self, state: &mut State, rows: &Rows, sweeps: usize) -> bool {
        (0..sweeps).any(|_| {
            let mut is_settled = true;
            for ((terms, total), pulls) in rows.iter().zip(&mut self.pulls) {
                state.work += 2 + terms.len();
                let (mut miss, mut give) = (total as f64, 0.0);
                for term in terms {
                    let (factor, coordinate) = (term.factor as f64, &self.point[term.variable]);
                    miss -= factor * coordinate.value();
                    give += factor * factor * coordinate.mobility;
                }
                is_settled &= miss * miss <= TOLERANCE * TOLERANCE * give;
                let pull = miss / give;
                *pulls += pull;
                for term in terms {
                    let coordinate = &mut self.point[term.variable];
                    coordinate.pulled_to += pull * term.factor as f64 * coordinate.mobility;
                }
            }
            is_settled
        })
    }

    /// Adds up the rows, each times its pull, and sees whether the sum can reach its total.
    fn pulls_contradict(&self, state: &State, rows: &Rows) -> bool {
        const LARGEST_MULTIPLIER: f64 = (1_u64 << 40) as f64;
        let strongest =
            self.pulls.iter().fold(f64::MIN_POSITIVE, |most, pull| most.max(pull.abs()));
        let (mut factors, mut total) = (vec![0; self.point.len()], 0);
        for ((terms, own_total), pull) in rows.iter().zip(&self.pulls) {
            let multiplier = i128::from((pull / strongest * LARGEST_MULTIPLIER) as i64);
            total += multiplier * i128::from(own_total);
            terms
                .iter()
                .for_each(|term| factors[term.variable] += multiplier * i128::from(term.factor));
        }
        let most = |(factor, &variable): (&i128, &usize)| {
            let domain = state.domains[variable];
            (factor * i128::from(domain.lo)).max(factor * i128::from(domain.hi))
        };
        factors.iter().zip(&rows.variables).map(most).sum::<i128>() < total
    }
}
