//! What a table search knows before it starts.

use std::ops::Range;

use super::mask::{LineSet, Mask};
use super::sum::Sum;
use crate::core::base::order::Order;
use crate::core::equation::rules::Stock;
use crate::core::equation::solve::bounds::{NumberKind, Span};
use crate::core::equation::solve::parts::Part;

/// A part that suits this search.
pub struct Setup<'a> {
    pub part: &'a Part<'a>,
    /// Every value that some blank may take, in order. Masks have a bit for each.
    pub values: Vec<i64>,
    /// How often each may be placed.
    pub copies: Vec<usize>,
    /// Each blank's candidates, among `values`.
    pub candidates: Vec<Range<usize>>,
    pub sums: Vec<Sum>,
    /// The lines through each blank.
    pub lines_of: Vec<LineSet>,
    /// Where every copy must be placed: the sets of lines that hold each blank exactly once, and
    /// whether the sum of all blanks is odd.
    pub covers: Vec<(LineSet, bool)>,
}

impl<'a> Setup<'a> {
    pub fn new(part: &'a Part<'a>, spans: &[Span]) -> Option<Self> {
        let is_open = spans.iter().any(|span| span.value().is_none());
        if !is_open
            || !part.is_plain
            || part.formulas.len() > LineSet::BITS as usize
            || !spans.iter().all(Span::is_whole)
        {
            return None;
        }
        let stock = &part.rules.stock;
        let values = values_in(spans, stock)?;
        let copies: Vec<_> = values.iter().map(|&value| stock.copies(&value.into())).collect();
        let indices = |span: &Span| {
            values.partition_point(|&v| v < span.lo.num)
                ..values.partition_point(|&v| v <= span.hi.num)
        };
        let sums = part.formulas.iter().map(|formula| Sum::new(formula, part.rules, spans));
        let mut lines_of = vec![0; spans.len()];
        let mut directions = [0; 2];
        for (line, formula) in part.formulas.iter().enumerate() {
            directions[usize::from(formula.is_across)] |= 1 << line;
            formula.blanks().for_each(|blank| lines_of[blank] |= 1 << line);
        }
        let mut covers = Vec::new();
        if !matches!(stock, Stock::Endless) && copies.iter().sum::<usize>() == spans.len() {
            let odd = values
                .iter()
                .zip(&copies)
                .filter(|&(value, copies)| value % 2 != 0 && copies % 2 != 0);
            let is_odd = odd.count() % 2 != 0;
            let covers_all = |lines: &LineSet| lines_of.iter().all(|own| own & lines != 0);
            covers.extend(directions.into_iter().filter(covers_all).map(|lines| (lines, is_odd)));
        }
        let (sums, candidates): (_, Vec<Range<usize>>) =
            (sums.collect::<Option<_>>()?, spans.iter().map(indices).collect());
        // A blank all of whose values are taken is for the other search to refute.
        if candidates.iter().any(Range::is_empty) {
            return None;
        }
        Some(Self { part, values, copies, candidates, sums, lines_of, covers })
    }

    /// Whether blanks have so many values, and no stock to bind them, that tables would be huge.
    pub fn is_loose(&self) -> bool {
        let candidates: usize = self.candidates.iter().map(Range::len).sum();
        !matches!(self.part.rules.stock, Stock::Tiles(_)) && candidates > 40 * self.candidates.len()
    }

    /// Whether most of the stock must be placed on several lines, which is where tables are best.
    pub fn is_tight(&self) -> bool {
        let supply = self.copies.iter().fold(0, |all: usize, &copies| all.saturating_add(copies));
        self.sums.len() > 2 && supply <= self.candidates.len() * 3 / 2
    }
}

/// The values in stock that lie in some span, unless a mask cannot hold them.
fn values_in(spans: &[Span], stock: &Stock) -> Option<Vec<i64>> {
    let mut ends: Vec<_> = spans.iter().map(|span| (span.lo.num, span.hi.num)).collect();
    ends.order();
    let mut values = Vec::with_capacity(32);
    let mut from = i64::MIN;
    for (lo, hi) in ends {
        let room = u128::VALUES + 1 - values.len();
        from = from.max(lo);
        match spans[0].kind {
            NumberKind::Tiles(tiles) => {
                let unique = tiles[tiles.partition_point(|&tile| tile < from)..].chunk_by(i64::eq);
                values.extend(unique.map(|run| run[0]).take_while(|&tile| tile <= hi).take(room));
            }
            NumberKind::Fractions(_) | NumberKind::Pieces(_) => {
                values.extend(
                    (from..=hi).filter(|&value| stock.copies(&value.into()) > 0).take(room),
                );
            }
        }
        from = from.max(hi + 1);
    }
    (values.len() <= u128::VALUES).then_some(values)
}
