//! All that is known at one point on the way to a solution.

use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

use super::length::Ruler;
use super::table::Table;
use super::values::{ANY_OTHER, Id, IdSet, Ids};
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP, WORK_PER_MS};
use crate::core::base::incidence::Incidence;
use crate::core::base::number::Exact;
use crate::core::equation::board::Board;
use crate::core::equation::rules::{BoardRules, Stock};
use crate::core::equation::solve;
use crate::core::equation::token::Value;

/// A line with more ways than this, or that takes more work to list, waits until it has fewer blanks.
const MAX_WAYS: usize = 8_000;
const MAX_WORK_TO_LIST: u64 = 25 * WORK_PER_MS;

/// No further line is listed once all tables together have this many values.
const MAX_LISTED: usize = 4 << 20;

/// The candidates of a blank with more allowed values are those in its tables, and [`ANY_OTHER`].
const MAX_CANDIDATES: i64 = 256;

#[derive(Clone)]
enum Listing {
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
    pub(super) lines_of: Rc<Incidence>,
    /// For each line, how many blanks it has open.
    pub(super) open_in: Vec<usize>,
    listings: Vec<Listing>,
    listed: usize,
}

/// What the blanks may be before any step, which a player sees without notes.
pub struct Start {
    /// For each blank. Those that are filled, or were not asked for, have none.
    pub candidates: Vec<IdSet>,
    /// The values of which one copy is left.
    pub last_copies: IdSet,
    /// Where every value that is left must be used: each with its copies.
    pub must_use: Vec<(Id, usize)>,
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
            rules,
            known,
        })
    }

    /// For each blank.
    pub fn known(&self) -> &[Option<Value>] {
        &self.known
    }

    pub(super) fn ruler(&self) -> Ruler<'a> {
        Ruler::new(self.board, &self.rules)
    }

    pub fn is_solved(&self) -> bool {
        self.known.iter().all(Option::is_some)
    }

    pub(super) fn open_blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(|&blank| self.known[blank].is_none())
    }

    /// The open blanks that take a number.
    pub(super) fn open_numbers(&self) -> impl Iterator<Item = usize> {
        self.open_blanks().filter(|&blank| !self.board.blanks()[blank].is_operator)
    }

    /// The lines that have an open blank.
    pub(super) fn open_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.open_in.len()).filter(|&line| self.open_in[line] > 0)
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
                if count > MAX_WAYS || self.listed + ids.len() > MAX_LISTED {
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
        // A trial has a copy of the tables, and an argument has lists of the ways in one.
        budget.hold_scratch(self.scratch_bytes())?;
        budget.spend(0)
    }

    pub(super) fn scratch_bytes(&self) -> usize {
        4 * self.listed * size_of::<Id>()
    }

    /// Lists every line, and gives the candidates of every open blank.
    pub(super) fn start(&mut self, budget: &Budget) -> ControlFlow<(), Start> {
        for line in Vec::from_iter(self.open_lines()) {
            self.list(line, budget)?;
        }
        let mut start = self.start_of(&Vec::from_iter(self.open_blanks()), budget)?;
        let mut pool = IdSet::default();
        self.open_numbers().for_each(|blank| pool.add_all(&start.candidates[blank]));
        if !matches!(self.rules.stock, Stock::Endless) && !pool.contains(ANY_OTHER) {
            let stock =
                Vec::from_iter(pool.iter().map(|id| (id, self.copies(&self.ids.value(id)))));
            start.last_copies = stock.iter().filter(|it| it.1 == 1).map(|it| it.0).collect();
            if stock.iter().map(|it| it.1).sum::<usize>() == self.open_numbers().count() {
                start.must_use = stock;
            }
        }
        Continue(start)
    }

    /// The candidates of just these open `blanks`.
    pub(super) fn start_of(&mut self, blanks: &[usize], budget: &Budget) -> ControlFlow<(), Start> {
        let mut candidates = vec![IdSet::default(); self.known.len()];
        // Most blanks have the bounds of the one before.
        let mut last = None;
        for &blank in blanks {
            let kind = (self.rules.bounds[blank], self.board.blanks()[blank].is_operator);
            if last.as_ref().is_none_or(|(other, _)| *other != kind) {
                let allowed = self.allowed(blank);
                budget.spend(8 * allowed.as_ref().map_or(0, Vec::len))?;
                let ids =
                    allowed.and_then(|values| values.iter().map(|it| self.ids.of(it)).collect());
                last = Some((kind, ids));
            }
            candidates[blank] = match &last {
                Some((_, Some(allowed))) => IdSet::clone(allowed),
                _ => self.values_in_tables(blank, budget)?,
            };
        }
        budget.spend(self.known.len() + 20 * blanks.len())?;
        Continue(Start { candidates, last_copies: IdSet::default(), must_use: Vec::new() })
    }

    fn values_in_tables(&self, blank: usize, budget: &Budget) -> ControlFlow<(), IdSet> {
        let mut values = IdSet::from_iter([ANY_OTHER]);
        for table in self.lines_of.of(blank).iter().filter_map(|&line| self.table(line)) {
            budget.spend(table.count)?;
            let column = table.column_of(blank);
            table.ways().filter_map(|way| Some(way[column?])).for_each(|id| values.insert(id));
        }
        Continue(values)
    }

    /// In order. `None` if there are too many, or fractions.
    pub(super) fn allowed(&self, blank: usize) -> Option<Vec<Value>> {
        let bounds = self.rules.bounds[blank];
        let numbers: Vec<Exact> = match (&self.rules.stock, bounds.min.zip(bounds.max)) {
            _ if self.board.blanks()[blank].is_operator => {
                return Some(self.rules.operators.iter().copied().map(Value::Operator).collect());
            }
            (Stock::Tiles(tiles), _) => tiles.iter().map(|&it| it.into()).collect(),
            (Stock::Pieces(tiles), _) => tiles.clone(),
            (_, Some((min, max)))
                if max - min < MAX_CANDIDATES && bounds.max_denominator == Some(1) =>
            {
                (min..=max).map(Exact::from).collect()
            }
            _ => return None,
        };
        let is_allowed = |it: &Exact| bounds.allow(it) && self.rules.stock.copies(it) > 0;
        Some(numbers.into_iter().filter(is_allowed).map(Value::Number).collect())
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
        budget.spend(work)
    }
}
