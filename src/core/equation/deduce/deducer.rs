//! All that is known at one point on the way to a solution.

use std::rc::Rc;

use super::moves::Move;
use super::table::Table;
use super::values::{Id, IdSet, Ids};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP, WORK_PER_MS};
use crate::core::base::incidence::Incidence;
use crate::core::equation::board::Board;
use crate::core::equation::rules::{BoardRules, Stock};
use crate::core::equation::solve;
use crate::core::equation::token::Value;

/// A line with more fillings than this, or that takes more work to list, waits until it has fewer blanks.
const MAX_FILLINGS: usize = 8_000;
const MAX_WORK_TO_LIST: u64 = 25 * WORK_PER_MS;

/// No further line is listed once all tables together have this many values.
const MAX_LISTED: usize = 4 << 20;

/// A blank with more allowed values starts without candidates.
const MAX_CANDIDATES: i64 = 256;

#[derive(Clone)]
pub enum Listing {
    NotYet,
    TooLarge,
    Listed(Table),
}

#[derive(Clone)]
pub struct Deducer<'a> {
    pub(super) board: &'a Board,
    /// With the known values taken from the stock.
    pub(super) rules: BoardRules,
    pub(super) known: Vec<Option<Value>>,
    pub(super) ids: Ids,
    lines_of: Rc<Incidence>,
    /// For each line, how many blanks it has open.
    pub(super) open_in: Vec<usize>,
    pub(super) listings: Vec<Listing>,
    listed: usize,
    /// For each blank. It is empty until a technique needs it, and after it has been forgotten.
    pub(super) candidates: Vec<Option<IdSet>>,
    /// Whether a move has taken some of a blank's candidates.
    pub(super) is_narrowed: Vec<bool>,
    /// Where the stock is limited and every open number has candidates: all that they started with.
    pub(super) pool: Option<IdSet>,
}

impl<'a> Deducer<'a> {
    /// `None` if a known value breaks the rules on blanks.
    pub fn new(board: &'a Board, rules: &BoardRules, known: Vec<Option<Value>>) -> Option<Self> {
        let rules = rules.after(&known)?;
        let open: Vec<Vec<usize>> =
            board.lines().iter().map(|line| line.open_blanks(&known)).collect();
        let least = match &rules.stock {
            Stock::Tiles(tiles) => tiles.first().copied(),
            _ => rules.bounds.iter().filter_map(|bounds| bounds.min).min(),
        };
        Some(Self {
            board,
            ids: Ids::new(least.unwrap_or(0)),
            lines_of: Rc::new(Incidence::new(
                known.len(),
                open.iter().map(|it| it.iter().copied()),
            )),
            open_in: open.iter().map(Vec::len).collect(),
            listings: vec![Listing::NotYet; open.len()],
            listed: 0,
            candidates: Vec::new(),
            is_narrowed: Vec::new(),
            pool: None,
            rules,
            known,
        })
    }

    /// For each blank.
    pub fn known(&self) -> &[Option<Value>] {
        &self.known
    }

    pub fn is_solved(&self) -> bool {
        self.known.iter().all(Option::is_some)
    }

    pub(super) fn open_blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&blank| self.known[blank].is_none())
    }

    pub(super) fn has_candidate(&self, blank: usize, id: Id) -> bool {
        self.candidates[blank].as_ref().is_some_and(|candidates| candidates.contains(id))
    }

    /// How often a value may still be placed.
    pub(super) fn copies(&self, value: &Value) -> usize {
        value.number().map_or(usize::MAX, |number| self.rules.stock.copies(number))
    }

    pub(super) fn table(&self, line: usize) -> Option<&Table> {
        if let Listing::Listed(table) = &self.listings[line] { Some(table) } else { None }
    }

    /// Gives the line its table, unless that is known to be too large.
    pub(super) fn list(&mut self, line: usize, budget: &Budget) -> Flow {
        if !matches!(self.listings[line], Listing::NotYet) {
            return GO_ON;
        }
        let (own, mut ids, mut count) = (&self.board.lines()[line], Vec::new(), 0);
        let ended = budget.share(MAX_WORK_TO_LIST, |budget| {
            solve::fill_line(self.board, &self.rules, &self.known, own, budget, &mut |values| {
                for value in &values() {
                    let Some(id) = self.ids.of(value) else { return STOP };
                    ids.push(id);
                }
                count += 1;
                if count > MAX_FILLINGS || self.listed + ids.len() > MAX_LISTED {
                    STOP
                } else {
                    budget.spend(12)
                }
            })
        });
        self.listings[line] = match ended {
            GO_ON => {
                self.listed += ids.len();
                Listing::Listed(Table::new(own.open_blanks(&self.known), ids, count))
            }
            _ => Listing::TooLarge,
        };
        // A trial has a copy of the tables, and they have their lists of live fillings.
        budget.hold_scratch(4 * self.listed * size_of::<Id>())?;
        budget.spend(0)
    }

    /// Gives every open blank the values that the rules allow it, unless it has candidates already.
    pub(super) fn start_candidates(&mut self, budget: &Budget) -> Flow {
        if !self.candidates.is_empty() {
            return GO_ON;
        }
        for blank in 0..self.known.len() {
            let is_alike = |other: usize| {
                let blanks = self.board.blanks();
                self.rules.bounds[other] == self.rules.bounds[blank]
                    && blanks[other].is_operator == blanks[blank].is_operator
            };
            let candidates = match (0..blank).rfind(|&other| self.known[other].is_none()) {
                _ if self.known[blank].is_some() => None,
                Some(last) if is_alike(last) => self.candidates[last].clone(),
                _ => self
                    .allowed(blank)
                    .and_then(|values| values.iter().map(|it| self.ids.of(it)).collect()),
            };
            self.candidates.push(candidates);
        }
        self.is_narrowed = vec![false; self.known.len()];
        let numbers =
            || self.open_blanks().filter(|&blank| !self.board.blanks()[blank].is_operator);
        let sets = || numbers().map(|blank| self.candidates[blank].as_ref());
        let is_limited =
            !matches!(self.rules.stock, Stock::Endless) && sets().all(|set| set.is_some());
        self.pool = is_limited.then(|| sets().flatten().flat_map(IdSet::iter).collect());
        budget.spend(40 * self.known.len())
    }

    /// `None` if there are too many, or fractions.
    fn allowed(&self, blank: usize) -> Option<Vec<Value>> {
        let bounds = self.rules.bounds[blank];
        let numbers: Vec<i64> = match (&self.rules.stock, bounds.min.zip(bounds.max)) {
            _ if self.board.blanks()[blank].is_operator => {
                return Some(self.rules.operators.iter().copied().map(Value::Operator).collect());
            }
            (Stock::Tiles(tiles), _) => tiles.clone(),
            (_, Some((min, max)))
                if max - min < MAX_CANDIDATES && bounds.max_denominator == Some(1) =>
            {
                (min..=max).collect()
            }
            _ => return None,
        };
        let is_allowed =
            |&number: &i64| bounds.allow(&number.into()) && self.copies(&number.into()) > 0;
        Some(numbers.into_iter().filter(is_allowed).map(Value::from).collect())
    }

    /// Goes back to knowing only the filled blanks, as a player who keeps no notes does.
    pub(super) fn forget_candidates(&mut self) {
        self.candidates.clear();
        for listing in &mut self.listings {
            if let Listing::Listed(table) = listing {
                table.revive();
            }
        }
    }

    /// The blank that a move fills, and its value.
    pub(super) fn placement(&self, step: &Move) -> Option<(usize, Value)> {
        match step {
            Move::Agree { blank, id, .. } | Move::LastPlace { blank, id } => {
                Some((*blank, self.ids.value(*id)))
            }
            Move::Narrow { blank, left, .. } => Some((*blank, self.ids.value(left.only()?))),
            Move::Combine { blank, value, .. } | Move::Trial { blank, value, .. } => {
                Some((*blank, value.clone()))
            }
            Move::Reserve { .. } => None,
        }
    }

    /// The blanks that a move narrows, each with the candidates that it then has.
    pub(super) fn narrowing(&self, step: &Move) -> Vec<(usize, IdSet)> {
        match *step {
            Move::Narrow { blank, ref left, .. } => vec![(blank, left.clone())],
            Move::Reserve { line, id } => {
                let without = |blank: usize| {
                    let mut left = self.candidates[blank].clone().unwrap_or_default();
                    left.remove(id);
                    (blank, left)
                };
                self.places_outside(line, id).map(without).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The blanks outside `line` that may still be `id`.
    pub(super) fn places_outside(&self, line: usize, id: Id) -> impl Iterator<Item = usize> {
        self.open_blanks().filter(move |&blank| {
            self.has_candidate(blank, id) && !self.lines_of.of(blank).contains(&line)
        })
    }

    pub(super) fn apply(&mut self, step: &Move, budget: &Budget) -> Flow {
        if let Some((blank, value)) = self.placement(step) {
            return self.place(blank, value, budget);
        }
        for (blank, left) in self.narrowing(step) {
            (self.candidates[blank], self.is_narrowed[blank]) = (Some(left), true);
            for &line in self.lines_of.of(blank) {
                if let Listing::Listed(table) = &mut self.listings[line] {
                    table.summary = None;
                }
            }
        }
        GO_ON
    }

    /// `value` is in stock.
    pub(super) fn place(&mut self, blank: usize, value: Value, budget: &Budget) -> Flow {
        value.number().into_iter().for_each(|number| self.rules.stock.take(number));
        // A value for which there is no id stands in no table.
        let (id, copies) = (self.ids.of(&value), self.copies(&value));
        self.known[blank] = Some(value);
        for &line in self.lines_of.of(blank) {
            self.open_in[line] -= 1;
            if matches!(self.listings[line], Listing::TooLarge) {
                self.listings[line] = Listing::NotYet;
            }
        }
        let mut work = self.listings.len() / 4;
        for listing in &mut self.listings {
            if let Listing::Listed(table) = listing
                && (copies < table.blanks.len() || table.column_of(blank).is_some())
            {
                work += 10 + table.size();
                table.place(blank, id, copies);
            }
        }
        self.candidates.get_mut(blank).into_iter().for_each(|own| *own = None);
        if let (Some(id), 0) = (id, copies) {
            self.candidates.iter_mut().flatten().for_each(|candidates| candidates.remove(id));
        }
        budget.spend(work)
    }
}
