//! Narrowing ranges line by line, and halving one when that has ended.

use std::collections::VecDeque;

use super::invert::{Inverse, invert};
use super::span::Span;
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::incidence::Incidence;
use crate::core::base::number::Exact;
use crate::core::equation::formula::{self, Operand};
use crate::core::equation::rules::Stock;
use crate::core::equation::solve::enclose::{Enclosure, enclose};
use crate::core::equation::solve::parts::Part;
use crate::core::equation::solve::strategy::{Attempt, Listener};

/// A range that keeps more of its width than this does not queue its lines again. Two lines can otherwise
/// shave one value at a time off each other's ranges, where halving gets there at once.
const WORTH_REVISITING: f64 = 0.875;

pub struct BoundsSearch<'a> {
    part: &'a Part<'a>,
    budget: &'a Budget,
    spans: Vec<Span<'a>>,
    lines_of: Incidence,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    /// The earlier span of each blank that was changed, to backtrack by.
    trail: Vec<(usize, Span<'a>)>,
    exact: Vec<Option<Exact>>,
    enclosures: Vec<Enclosure>,
    work: usize,
}

impl<'a> BoundsSearch<'a> {
    /// Narrows all ranges as far as they go without a guess.
    pub fn start(part: &'a Part<'a>, budget: &'a Budget) -> Attempt<Self> {
        let span = |&blank: &usize| Span::new(part.rules.bounds[blank], &part.rules.stock);
        let Some(spans) = part.blanks.iter().map(span).collect() else {
            return Attempt::Continue(None);
        };
        let lines_of =
            Incidence::new(part.blanks.len(), part.formulas.iter().map(|formula| formula.blanks()));
        let mut search = Self {
            part,
            budget,
            spans,
            lines_of,
            queue: (0..part.formulas.len()).collect(),
            is_queued: vec![true; part.formulas.len()],
            trail: Vec::new(),
            exact: Vec::new(),
            enclosures: Vec::new(),
            work: 0,
        };
        let is_possible = (0..search.spans.len()).all(|blank| search.is_in_stock(blank))
            && search.propagate()?.is_some()
            && search.has_enough_values();
        Attempt::Continue(is_possible.then_some(search))
    }

    pub fn spans(&self) -> &[Span<'a>] {
        &self.spans
    }

    pub fn run(mut self, listener: &mut dyn Listener) -> Flow {
        // The upper halves still to try, each with the length of the trail when it was set aside.
        let mut untried: Vec<(usize, usize, Span)> = Vec::new();
        self.trail.clear();
        loop {
            listener.pause(0)?;
            let mut guess = self.choose().map(|blank| {
                let (lower, upper) = self.spans[blank].halves();
                untried.push((self.trail.len(), blank, upper));
                (blank, lower)
            });
            if guess.is_none() {
                listener.offer(&|| self.spans.iter().map(|span| span.lo.to_exact()).collect())?;
            }
            loop {
                if let Some((blank, span)) = guess
                    && self.narrow(blank, span, true).is_some()
                    && self.propagate()?.is_some()
                {
                    break;
                }
                self.budget.spend(std::mem::take(&mut self.work))?;
                let Some((mark, blank, span)) = untried.pop() else { return GO_ON };
                self.undo(mark);
                guess = Some((blank, span));
            }
        }
    }

    fn undo(&mut self, mark: usize) {
        for (blank, span) in self.trail.drain(mark..).rev() {
            self.spans[blank] = span;
        }
        for line in self.queue.drain(..) {
            self.is_queued[line] = false;
        }
    }

    /// The narrowest blank of the line that takes the fewest guesses to bring down to one blank.
    fn choose(&mut self) -> Option<usize> {
        self.work += 2 * self.spans.len();
        let lines = self.part.formulas.iter().filter_map(|formula| {
            let open = formula.blanks().filter(|&blank| self.spans[blank].value().is_none());
            let (mut product, mut widest, mut narrowest, mut count) =
                (1.0, 1.0_f64, (f64::INFINITY, 0), 0);
            for blank in open {
                let size = self.spans[blank].size();
                (product, widest, count) = (product * size, widest.max(size), count + 1);
                narrowest = if size < narrowest.0 { (size, blank) } else { narrowest };
            }
            // A lone open blank is one that its line does not depend on.
            (count > 0)
                .then_some((if count == 1 { f64::MAX } else { product / widest }, narrowest.1))
        });
        lines.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, blank)| blank)
    }

    fn propagate(&mut self) -> Attempt<()> {
        while let Some(line) = self.queue.pop_front() {
            self.is_queued[line] = false;
            let revised = self.revise(line);
            self.budget.spend(std::mem::take(&mut self.work))?;
            if revised.is_none() {
                return Attempt::Continue(None);
            }
        }
        Attempt::Continue(Some(()))
    }

    /// `None` for a contradiction, here and below.
    fn revise(&mut self, line: usize) -> Option<()> {
        let (formula, rules) = (&self.part.formulas[line], self.part.rules.steps);
        let mut open = formula.blanks().filter(|&blank| self.spans[blank].value().is_none());
        if let (last, None) = (open.next(), open.next()) {
            formula.evaluate(
                |blank| self.spans[blank].value().map(|value| value.to_exact()),
                &mut self.exact,
            );
            self.work += 2 * formula::cost(&self.exact);
            let Some(blank) = last else { return formula.holds(&self.exact, rules).then_some(()) };
            match invert(formula, &self.exact, rules) {
                Inverse::Never => return None,
                Inverse::Only(value) => {
                    return self.narrow(blank, self.spans[blank].only(&value)?, true);
                }
                Inverse::Many => {}
            }
        }
        self.work += 10 * formula.operands.len();
        let of_blank = |blank: usize| Enclosure {
            interval: self.spans[blank].interval(),
            is_whole: self.spans[blank].is_whole(),
        };
        enclose(formula, of_blank, rules, &mut self.enclosures)?;
        for (slot, operand) in formula.operands.iter().enumerate() {
            let &Operand::Blank(blank) = operand else { continue };
            let old = self.spans[blank];
            let new = old.within(self.enclosures[slot].interval)?;
            if (new.lo, new.hi) != (old.lo, old.hi) {
                self.narrow(
                    blank,
                    new,
                    new.value().is_some() || new.width() < WORTH_REVISITING * old.width(),
                )?;
            }
        }
        Some(())
    }

    fn narrow(&mut self, blank: usize, span: Span<'a>, requeue: bool) -> Option<()> {
        self.work += if span.is_whole() { 4 } else { 30 };
        self.trail.push((blank, std::mem::replace(&mut self.spans[blank], span)));
        for &line in self.lines_of.of(blank) {
            if requeue && !std::mem::replace(&mut self.is_queued[line], true) {
                self.queue.push_back(line);
            }
        }
        self.is_in_stock(blank).then_some(())
    }

    /// False if the blank is down to a value of which no copy is left for it.
    fn is_in_stock(&mut self, blank: usize) -> bool {
        let stock = &self.part.rules.stock;
        let Some(value) = self.spans[blank].value().filter(|_| !matches!(stock, Stock::Endless))
        else {
            return true;
        };
        self.work += self.spans.len() / 2;
        self.spans.iter().filter(|span| span.value() == Some(value)).count()
            <= stock.copies(&value.to_exact())
    }

    /// The pigeonhole principle, which halving would take for ever to discover.
    fn has_enough_values(&self) -> bool {
        match &self.part.rules.stock {
            Stock::Tiles(tiles) => tiles.len() >= self.spans.len(),
            Stock::Pieces(tiles) => tiles.len() >= self.spans.len(),
            Stock::Distinct(_) if self.spans.iter().all(Span::is_whole) => {
                let lo = self.spans.iter().map(|span| span.lo.num).min().unwrap_or(0);
                let hi = self.spans.iter().map(|span| span.hi.num).max().unwrap_or(0);
                let free =
                    (lo..=hi).filter(|&value| self.part.rules.stock.copies(&value.into()) > 0);
                free.take(self.spans.len()).count() == self.spans.len()
            }
            _ => true,
        }
    }
}
