//! Writing numbers, arithmetic and the names of cells as the player's square would.

use crate::core::base::number::Exact;
use crate::core::magic::{Cited, Scaled, SquareInPlay, Unit, UnitKind};
use crate::words::{Argument, Message};

/// A square whose numbers need more decimal places than this is told in fractions.
const MOST_DECIMALS: u32 = 6;

/// How much is said of what the player can see for themselves.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// Totals come without their terms, and the numbers left are not listed.
    Totals,
    /// Beyond that, the lines of a comparison are shaded and not named.
    Least,
}

#[derive(Clone, Copy)]
pub struct Notation<'a> {
    square: &'a SquareInPlay,
    has_decimals: bool,
    pub detail: Detail,
}

impl<'a> Notation<'a> {
    pub fn new(square: &'a SquareInPlay, shows_fractions: bool) -> Self {
        let is_decimal = 10_i64.pow(MOST_DECIMALS) % square.puzzle().denominator() == 0;
        Self { square, has_decimals: is_decimal && !shows_fractions, detail: Detail::Full }
    }

    pub fn in_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn order(self) -> usize {
        self.square.puzzle().order()
    }

    pub fn exact(self, number: Scaled) -> Exact {
        self.square.number(number)
    }

    pub fn number(self, number: Scaled) -> String {
        let (sign, size) = (if number < 0 { "−" } else { "" }, self.exact(number.abs()));
        let decimal = Some(&size).filter(|_| self.has_decimals).and_then(decimal);
        format!("{sign}{}", decimal.unwrap_or_else(|| size.to_string()))
    }

    pub fn numbers(self, numbers: &[Scaled]) -> Vec<String> {
        numbers.iter().map(|&number| self.number(number)).collect()
    }

    /// A number that follows a sign.
    pub fn operand(self, number: Scaled) -> String {
        if number < 0 { format!("({})", self.number(number)) } else { self.number(number) }
    }

    /// `4 + (−1) + 9`.
    pub fn terms(self, numbers: &[Scaled]) -> String {
        let term = |(at, &it)| if at == 0 { self.number(it) } else { self.operand(it) };
        Vec::from_iter(numbers.iter().enumerate().map(term)).join(" + ")
    }

    /// What a unit has so far: `16 + 3 = 19`, or just `19`.
    pub fn filled(self, cited: &Cited) -> String {
        let numbers = Vec::from_iter(cited.numbers.iter().flatten().copied());
        if self.detail == Detail::Full && numbers.len() > 1 {
            format!("{} = {}", self.terms(&numbers), self.number(cited.filled))
        } else {
            self.number(cited.filled)
        }
    }

    /// `2 × 7 + 5 = 19`, of numbers that each come with how often they count.
    pub fn weighed(self, terms: &[(u64, Scaled)]) -> (String, Scaled) {
        let total = terms.iter().map(|&(times, number)| Scaled::from(times) * number).sum();
        let term = |(at, &(times, number))| match (at, times) {
            (0, 1) => self.number(number),
            (_, 1) => self.operand(number),
            _ => format!("{times} × {}", self.operand(number)),
        };
        let sum = Vec::from_iter(terms.iter().enumerate().map(term)).join(" + ");
        let is_spelt = self.detail == Detail::Full && !matches!(terms, [(1, _)]);
        (
            if is_spelt { format!("{sum} = {}", self.number(total)) } else { self.number(total) },
            total,
        )
    }

    /// `34 − 19 = 15`.
    pub fn difference(self, from: Scaled, taken: Scaled) -> String {
        self.share_of_difference(from, taken, (1, 1))
    }

    /// `(34 − 20) × 3 ÷ 2 = 21`, without a factor or a divisor of 1.
    pub fn share_of_difference(self, from: Scaled, taken: Scaled, share: (i64, i64)) -> String {
        let difference = format!("{} − {}", self.number(from), self.operand(taken));
        let start = if share.0 == share.1 { difference } else { format!("({difference})") };
        self.scaling(start, from - taken, share)
    }

    /// `34 × 2 ÷ 4 = 17`, likewise.
    pub fn share(self, number: Scaled, share: (i64, i64)) -> String {
        if share.0 == share.1 {
            self.number(number)
        } else {
            self.scaling(self.number(number), number, share)
        }
    }

    fn scaling(self, start: String, number: Scaled, (factor, divisor): (i64, i64)) -> String {
        let operation = |sign, by| {
            if by == 1 || factor == divisor { String::new() } else { format!(" {sign} {by}") }
        };
        let result = self.number(number * Scaled::from(factor) / Scaled::from(divisor));
        format!("{start}{}{} = {result}", operation('×', factor), operation('÷', divisor))
    }

    pub fn cell(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.order() + 1, cell % self.order() + 1)
    }

    pub fn unit(self, Unit { kind, index, cells }: &Unit) -> Message {
        let from_first = |id| Message::new(id).with("cell", self.cell(cells[0]));
        match (kind, index) {
            (UnitKind::Row, _) => Message::new("magic-row").with("number", index + 1),
            (UnitKind::Column, _) => Message::new("magic-column").with("number", index + 1),
            (UnitKind::Diagonal, 0) => Message::new("magic-diagonal-right"),
            (UnitKind::Diagonal, 1) => Message::new("magic-diagonal-left"),
            (UnitKind::Diagonal, _) if index % 2 == 0 => from_first("magic-wrapped-right"),
            (UnitKind::Diagonal, _) => from_first("magic-wrapped-left"),
            (UnitKind::OppositePair | UnitKind::DiagonalPair, _) => {
                from_first("magic-pair").with("other", self.cell(cells[1]))
            }
            (UnitKind::Centre, _) => Message::new("magic-centre"),
            (UnitKind::Block, _) => from_first("magic-block"),
        }
    }

    /// One side of a comparison.
    pub fn side(self, units: &[&Cited]) -> Argument {
        if self.detail == Detail::Least && units.len() > 1 {
            let id = if units[0].weight > 0 { "magic-first-group" } else { "magic-second-group" };
            return Message::new(id).into();
        }
        Argument::and(units.iter().map(|cited| {
            match cited.weight.unsigned_abs() as usize {
                1 => self.unit(&cited.unit),
                times => Message::new("magic-unit-times")
                    .with("unit", self.unit(&cited.unit))
                    .with("times", times),
            }
        }))
    }
}

/// `None` if the number, which is not negative, needs too many places.
fn decimal(number: &Exact) -> Option<String> {
    let ((above, below), unit) = (number.to_fraction()?, 10_i64.pow(MOST_DECIMALS));
    (below > 1 && unit % below == 0).then(|| {
        let places = format!("{:01$}", above % below * (unit / below), MOST_DECIMALS as usize);
        format!("{}.{}", above / below, places.trim_end_matches('0'))
    })
}
