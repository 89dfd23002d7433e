//! The sentences that state a fact, with the values that are already on the board.

use super::clue_sums::clue_sums;
use super::narrator::Narrator;
use crate::api::sudoku::names::{calculation, expression};
use crate::core::base::order::Order;
use crate::core::sudoku::{Cell, Constraint, Digit, DigitSet, Entry, Implied, Look, Origin};
use crate::words::{Argument, Message, bands, barred_relations};

/// Of more filled cells than this, only the values are told.
const MAX_FILLED: usize = 3;

/// A fact on the board as it is.
pub struct Statement<'a> {
    pub narrator: &'a Narrator<'a>,
    pub entry: &'a Entry,
    /// The blanks of the step, which may have a second fact.
    pub open: &'a [Cell],
}

impl Statement<'_> {
    /// `None` for a blank.
    fn value(&self, cell: Cell) -> Option<i32> {
        (!self.open.contains(&cell)).then(|| self.narrator.evidence.digits_in(cell).least())
    }

    pub fn filled_digits(&self) -> DigitSet {
        let filled = self.entry.cells.iter().filter(|cell| !self.open.contains(cell));
        filled.fold(DigitSet::EMPTY, |all, &cell| all | self.narrator.evidence.digits_in(cell))
    }

    /// For a sum: its total, and then what each filled cell takes away from that.
    pub fn remainder(&self) -> Vec<i32> {
        let Some(sum) = self.entry.sum() else { return Vec::new() };
        let mut numbers = match self.around_units() {
            // No sentence works this total out, so it stays in its two parts.
            Some(implied) => {
                vec![implied.sign * self.whole(implied), -implied.sign * known_sum(implied)]
            }
            None => vec![sum.total],
        };
        numbers.extend(
            sum.terms.iter().filter_map(|&(cell, weight)| Some(-weight * self.value(cell)?)),
        );
        numbers
    }

    /// If this is the rule of 45 for cages that both miss cells of their units and stick out of them.
    fn around_units(&self) -> Option<&Implied> {
        let Origin::Units(implied) = &self.entry.origin else { return None };
        (self.entry.is_two_sided() && implied.known.iter().all(|it| it.1 > 0)).then_some(implied)
    }

    /// What the units add up to.
    fn whole(&self, implied: &Implied) -> i32 {
        let size = self.narrator.names.shape.size();
        (implied.units.len() * size * (size + 1) / 2) as i32
    }

    fn terms(&self) -> &[(Cell, i32)] {
        self.entry.sum().map_or(&[], |sum| &sum.terms)
    }

    /// A filled cell is written as its value.
    fn term(&self, cell: Cell) -> String {
        self.value(cell).map_or_else(|| self.narrator.names.cell(cell), |value| value.to_string())
    }

    fn equation(&self, terms: &[(Cell, i32)], total: i32) -> String {
        sides(terms, total, &|cell| self.term(cell)).join(" = ")
    }

    /// Whether it is an arithmetic cage of one cell, in which nothing is multiplied.
    pub fn is_lone_product(&self) -> bool {
        self.entry.cells.len() == 1 && self.entry.fact.part == "product"
    }

    pub fn sentences(&self) -> Vec<Message> {
        let (names, cells) = (self.narrator.names, &self.entry.cells);
        let (blanks, filled): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|cell| self.open.contains(cell));
        let mut sentences = match &self.entry.origin {
            Origin::Constraint(_) if self.entry.is_cage => {
                let cage = (Message::new("cage-sum")
                    .with("number", self.entry.fact.number.to_string()))
                .with("filled", filled.len())
                .with("held", Argument::and(filled.iter().map(|&cell| self.term(cell))))
                .with("count", blanks.len())
                .with("cells", names.all_cells(&blanks))
                .with("rest", calculation(&self.remainder()));
                return vec![cage];
            }
            Origin::Constraint(index) if self.is_lone_product() => {
                let number = names.shape.constraints()[*index].number.unwrap_or_default();
                let alone = Message::new("cage-sum").with("filled", 0).with("count", 1);
                vec![alone.with("number", number.to_string()).with("cells", names.all_cells(cells))]
            }
            Origin::Constraint(index) => {
                vec![self.of_constraint(&names.shape.constraints()[*index])]
            }
            Origin::Units(implied) => self.of_units(implied),
        };
        // In `7 = r1c1+r1c2`, nothing is left to work out.
        let is_plain = matches!(self.remainder()[..], [0, rest] if self.terms().iter().all(|it| filled.contains(&it.0) || it.1 * rest > 0));
        let has_numbers = !filled.is_empty() || self.around_units().is_some();
        if self.entry.sum().is_some() && has_numbers && blanks.len() > 1 && !is_plain {
            let terms = Vec::from_iter(
                self.terms().iter().copied().filter(|term| self.open.contains(&term.0)),
            );
            sentences.push(
                Message::new("sudoku-remainder")
                    .with("equation", self.equation(&terms, self.remainder().iter().sum())),
            );
        } else if self.entry.sum().is_none() {
            sentences.extend(self.of_filled(&filled));
        }
        sentences
    }

    /// What the `filled` cells of a fact hold, unless it is an outside clue's: a row is quicker to read off the board.
    fn of_filled(&self, filled: &[Cell]) -> Option<Message> {
        let names = self.narrator.names;
        let is_long_row = self.entry.cells.len() > MAX_FILLED + 1
            && matches!(self.entry.origin, Origin::Constraint(index) if names.shape.constraints()[index].line.is_some());
        let value = |cell: Cell| names.marks(self.narrator.evidence.digits_in(cell));
        if filled.is_empty() || is_long_row {
            None
        } else if filled.len() > MAX_FILLED {
            let values = Vec::from_iter(filled.iter().map(|&cell| value(cell)));
            Some(Message::new("sudoku-known-digits").with("digits", values.join("/")))
        } else {
            let known = |&cell: &Cell| format!("{}={}", names.cell(cell), value(cell));
            Some(
                Message::new("sudoku-known").with("facts", Argument::and(filled.iter().map(known))),
            )
        }
    }

    fn of_constraint(&self, constraint: &Constraint) -> Message {
        let (names, fact) = (self.narrator.names, &self.entry.fact);
        let (first, last, size) =
            (fact.cells[0], fact.cells[fact.cells.len() - 1], names.shape.size());
        let middle = fact.cells.get(1..fact.cells.len() - 1).unwrap_or_default();
        // A long list is one word, so that the reason is not lost behind it.
        let listed = |cells: &[Cell]| {
            if cells.len() > 4 { names.group(cells).into() } else { names.all_cells(cells) }
        };
        let values = constraint.values.iter().map(|&value| Digit::from_index(value as usize - 1));
        let values = match constraint.name() {
            "allowed" => names.any_digit(values.collect()),
            _ => Argument::and(values.map(|digit| names.digit(digit))),
        };
        let all = names.shape.constraints();
        // A marker of another type does not lift a rule for unmarked pairs.
        let ends = [first, last].map(|cell| names.position(cell));
        let is_between = |it: &Constraint| {
            matches!(it.kind.look, Look::Marker(_)) && ends.iter().all(|end| it.cells.contains(end))
        };
        let marker = all.iter().position(is_between);
        // A catalogue can choose a plural only by a count.
        let number = u16::try_from(fact.number)
            .map_or_else(|_| fact.number.to_string().into(), |it| Argument::from(usize::from(it)));
        let start = constraint.cells.first().map_or(first, |&position| Cell::at(position, size));
        (Message::new(format!("{}-fact", constraint.name())).with("part", fact.part))
            .with("number", number)
            .with("highest", names.digit(Digit::from_index(size - 1)))
            .with("cells", listed(&fact.cells))
            .with("first", names.cell(first))
            .with("middle", listed(middle))
            .with("last", names.cell(last))
            .with("start", names.cell(start))
            .with(
                "unit",
                constraint.line.map_or("".into(), |line| Argument::from(names.unit(line))),
            )
            .with("values", values)
            .with("count", fact.cells.len())
            .with("bands", bands(size))
            .with("markers", Argument::or(barred_relations(constraint, all, size)))
            .with("marked", if marker.is_some() { "yes" } else { "no" })
            .with("marker", marker.map_or("".into(), |index| Argument::from(names.kind(index))))
            .with("word", constraint.word)
            .with(
                "equation",
                self.entry.sum().map_or(String::new(), |sum| self.equation(&sum.terms, sum.total)),
            )
    }

    /// Each clue of a rule of 45 with what it says, such as `r1c1+r1c2=r2c2 (arrow)`.
    fn clues(&self, implied: &Implied) -> Argument {
        let names = self.narrator.names;
        let Some(facts) = clue_sums(names.shape, self.entry, implied) else {
            return Argument::and(implied.known.iter().map(|it| names.constraint(it.0)));
        };
        let told = |(fact, &(clue, _)): (&Entry, &(usize, i32))| {
            let equation = sides(&fact.sum()?.terms, fact.sum()?.total, &|cell| names.cell(cell));
            let told = Message::new("sudoku-consequence").with("fact", equation.join("="));
            Some(told.with("cause", names.kind(clue)))
        };
        Argument::and(facts.into_iter().zip(&implied.known).filter_map(told))
    }

    fn of_units(&self, implied: &Implied) -> Vec<Message> {
        let Implied { units, known, sign } = implied;
        let (names, total) = (self.narrator.names, self.entry.sum().map_or(0, |sum| sum.total));
        let whole = self.whole(implied);
        let opening = |id: &'static str| {
            Message::new(id)
                .with("count", units.len())
                .with("units", names.units(units))
                .with("total", whole.to_string())
        };
        if known.iter().any(|it| it.1 <= 0) {
            return vec![
                opening("sudoku-unit-sum-other")
                    .with("clues", self.clues(implied))
                    .with("equation", self.equation(self.terms(), total)),
            ];
        }
        let terms = |sign: i32| {
            let mut terms = Vec::from_iter(
                self.terms().iter().map(|&(cell, weight)| (self.term(cell), sign * weight)),
            );
            terms.order_by_key(|term| term.1 < 0);
            terms
        };
        let (side, rest) = if self.around_units().is_some() {
            let all = [(known_sum(implied).to_string(), 1)].into_iter().chain(terms(*sign));
            let equation = format!("{}={whole}", expression(all));
            ("around", Message::new("sudoku-unit-balance").with("equation", equation))
        } else {
            let side = if *sign == 1 { "inside" } else { "covering" };
            let rest = Message::new("sudoku-unit-rest")
                .with("side", side)
                .with("terms", expression(terms(1)))
                .with("difference", calculation(&[sign * whole, -sign * known_sum(implied)]));
            (side, rest)
        };
        let are_cages = known.iter().all(|it| names.shape.constraints()[it.0].name() == "cage");
        let sums = opening("sudoku-unit-sum")
            .with("side", side)
            .with("clues", if are_cages { "cages" } else { "sums" })
            .with("known", calculation(&Vec::from_iter(known.iter().map(|it| it.1))));
        vec![sums, rest]
    }
}

/// Those of an equation, with no term below zero, and a side that has no cell on the right.
fn sides(terms: &[(Cell, i32)], total: i32, write: &dyn Fn(Cell) -> String) -> [String; 2] {
    let sign = if terms.iter().any(|term| term.1 > 0) { 1 } else { -1 };
    let side = |sign: i32| {
        let own = terms.iter().filter(move |term| term.1 * sign > 0);
        own.map(|&(cell, weight)| (write(cell), weight.abs()))
    };
    let constant = (total != 0 || side(-sign).next().is_none())
        .then(|| (total.abs().to_string(), if sign * total < 0 { -1 } else { 1 }));
    [expression(side(sign)), expression(side(-sign).chain(constant))]
}

/// What the clues in a rule of 45 add up to.
fn known_sum(implied: &Implied) -> i32 {
    implied.known.iter().map(|it| it.1).sum()
}
