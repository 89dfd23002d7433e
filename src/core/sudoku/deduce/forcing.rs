//! Forcing chains: arguments by cases, built from what each assumption [implies](super::implications).
//!
//! | The cases | The conclusion |
//! |---|---|
//! | a candidate is on, or it is off | if one case contradicts itself, the other holds |
//! | the same | whatever follows from both holds |
//! | each candidate of a cell is on | whatever follows from all holds |
//! | each place of a digit in a unit is on | the same |
//!
//! The argument with the fewest nodes is taken. A node's depth is known at once and is never more
//! than its true length, so only arguments that are short enough by depth are counted exactly.

use std::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::implications::{Implications, Mode, Run};
use super::step::{Argument, Candidate, Cases, Literal, Step};
use super::technique::Technique;
use crate::core::base::budget::{Budget, Flow, GO_ON, STOP};

/// On a large and nearly empty grid the runs could fill any memory. Past this, the best so far is taken.
const MAX_BYTES: usize = 96 << 20;

/// The shortest argument so far.
struct Best {
    /// Its length, and then its place in the order of kinds.
    rank: (usize, u8),
    cases: Cases,
    conclusion: Literal,
    /// The last node of each branch.
    ends: Vec<usize>,
}

struct ForcingSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    mode: Mode,
    budget: &'a Budget,
    implications: Implications<'a, W>,
    /// For each candidate, what follows if it is on.
    runs: Vec<Option<Run>>,
    /// For each literal: in how many runs of a comparison it has been seen, counted from where that
    /// comparison began, and the sum of its depths or lengths in them.
    tallies: Vec<(u32, u32)>,
    runs_compared: u32,
    best: Option<Best>,
}

pub fn shortest<const W: usize>(board: &Board<W>, mode: Mode, budget: &Budget) -> Option<Step> {
    let ids = board.digits.len() * Candidate::IDS_PER_CELL;
    let mut search = ForcingSearch {
        board,
        mode,
        budget,
        implications: Implications::new(board, mode),
        runs: vec![None; ids],
        tallies: vec![(0, 0); if mode == Mode::OneDigit { 0 } else { 2 * ids }],
        runs_compared: 0,
        best: None,
    };
    let _ = search.try_all();
    let Best { rank: (length, _), cases, conclusion, ends } = search.best.take()?;
    let technique = match (mode, cases) {
        (Mode::OneDigit, _) => Technique::Nishio,
        (Mode::Static, Cases::Cell(_)) => Technique::CellForcingChains,
        (Mode::Static, _) => Technique::UnitForcingChains,
        (Mode::Dynamic, _) => Technique::DynamicChains,
        (Mode::WithPatterns, _) => Technique::DynamicChainsPlus,
    };
    let branches = ends.into_iter().map(|end| search.implications.branch(end)).collect();
    let step = Step::concluding(technique, conclusion, Argument::Chains { cases, branches });
    Some(step.rated(technique.least_rating().for_length(length)))
}

impl<const W: usize> ForcingSearch<'_, W> {
    fn try_all(&mut self) -> Flow {
        let (board, is_dynamic, has_cases) =
            (self.board, self.mode != Mode::Static, self.mode != Mode::OneDigit);
        // Without memory, the two cases of a pair would only be a single chain.
        for cell in board
            .blanks
            .iter()
            .filter(|&cell| board.candidates(cell).len() > if is_dynamic { 1 } else { 2 })
        {
            let candidates =
                || board.candidates(cell).iter().map(move |digit| Candidate { cell, digit });
            let is_news = |it: &Candidate| has_cases || board.changes.digits().contains(it.digit);
            for candidate in candidates().filter(is_news) {
                if is_dynamic {
                    self.try_both_ways(candidate)?;
                }
                for unit in board.geometry.units_of(cell).filter(|_| has_cases) {
                    let (digit, places) =
                        (candidate.digit, board.places(candidate.digit) & unit.set);
                    if places.first() == Some(cell) && places.has_several() {
                        self.try_each(
                            Cases::Unit(unit.name, digit),
                            places.iter().map(|cell| Candidate { cell, digit }),
                        )?;
                    }
                }
            }
            if has_cases {
                self.try_each(Cases::Cell(cell), candidates())?;
            }
            self.budget.hold_scratch(self.implications.bytes())?;
            if self.implications.bytes() > MAX_BYTES {
                return STOP;
            }
        }
        GO_ON
    }

    fn run(&mut self, assumption: Literal) -> ControlFlow<(), Run> {
        let id = assumption.candidate.id();
        if let Some(run) = self.runs[id].clone().filter(|_| assumption.on) {
            return Continue(run);
        }
        let run = self.implications.run(assumption);
        let scans = if self.mode == Mode::WithPatterns { 3 * self.board.size().pow(3) } else { 0 };
        self.budget.spend(self.board.digits.len() / 4 + 3 * run.nodes.len() + scans)?;
        if assumption.on {
            self.runs[id] = Some(run.clone());
        }
        Continue(run)
    }

    fn would_win(&self, length: usize, cases: Cases) -> bool {
        self.best.as_ref().is_none_or(|best| (length, order(cases)) < best.rank)
    }

    fn try_both_ways(&mut self, candidate: Candidate) -> Flow {
        let runs = [self.run(Literal::on(candidate))?, self.run(Literal::off(candidate))?];
        for (run, conclusion) in runs.iter().zip([Literal::off(candidate), Literal::on(candidate)])
        {
            let Some(ends) = run.contradiction else { continue };
            let cases = Cases::Contradiction;
            if self.would_win(
                ends.iter().map(|&end| usize::from(self.implications.nodes[end].depth)).sum(),
                cases,
            ) {
                let length = ends.iter().map(|&end| self.implications.length(end)).sum();
                if self.would_win(length, cases) {
                    self.best = Some(Best {
                        rank: (length, order(cases)),
                        cases,
                        conclusion,
                        ends: ends.to_vec(),
                    });
                }
            }
        }
        if self.mode != Mode::OneDigit && self.board.candidates(candidate.cell).len() > 2 {
            self.compare(Cases::Either, &runs)?;
        }
        GO_ON
    }

    fn try_each(&mut self, cases: Cases, candidates: impl Iterator<Item = Candidate>) -> Flow {
        let mut runs = Vec::with_capacity(self.board.size());
        for candidate in candidates {
            runs.push(self.run(Literal::on(candidate))?);
        }
        self.compare(cases, &runs)
    }

    /// Looks for the literal that all `runs` reach with the fewest nodes.
    fn compare(&mut self, cases: Cases, runs: &[Run]) -> Flow {
        self.budget.spend(runs.iter().map(|run| run.nodes.len()).sum::<usize>() / 2)?;
        let longest = self
            .best
            .as_ref()
            .map_or(u32::MAX, |best| best.rank.0 as u32 - u32::from(order(cases) >= best.rank.1));
        let first = self.runs_compared + 1;
        self.runs_compared += 2 * runs.len() as u32 + 1;
        // First by depth, which most literals do not survive, and then by length.
        for (round, run) in (first..).zip(runs.iter().chain(runs)) {
            let (is_exact, is_first) = (
                round - first >= runs.len() as u32,
                ((round - first) as usize).is_multiple_of(runs.len()),
            );
            let mut has_survivor = false;
            for node in run.nodes.clone() {
                let id = self.implications.nodes[node].literal.id();
                if round == first || self.tallies[id].0 == round - 1 {
                    let own = if is_exact {
                        self.implications.length(node) as u32
                    } else {
                        self.implications.nodes[node].depth.into()
                    };
                    let total = own + if is_first { 0 } else { self.tallies[id].1 };
                    if total <= longest {
                        (self.tallies[id], has_survivor) = ((round, total), true);
                    }
                }
            }
            if !has_survivor {
                return GO_ON;
            }
        }
        let (nodes, last) = (&self.implications.nodes, first + 2 * runs.len() as u32 - 1);
        let common = runs[0]
            .nodes
            .clone()
            .map(|node| nodes[node].literal)
            .filter(|it| self.tallies[it.id()].0 == last);
        if let Some(conclusion) = common.min_by_key(|it| (self.tallies[it.id()].1, !it.on)) {
            let ends = runs.iter().filter_map(|run| {
                run.nodes.clone().find(|&node| nodes[node].literal == conclusion)
            });
            let rank = (self.tallies[conclusion.id()].1 as usize, order(cases));
            self.best = Some(Best { rank, cases, conclusion, ends: ends.collect() });
        }
        GO_ON
    }
}

/// Which kind of argument goes first, among those of one length.
fn order(cases: Cases) -> u8 {
    match cases {
        Cases::Either => 0,
        Cases::Cell(_) => 1,
        Cases::Unit(..) => 2,
        _ => 3,
    }
}
