//! Blanks, lines and numbers, as a player reads them.
//!
//! A line is named by quoting it. A hint with one blank calls it `?`, and a hint with more gives each a
//! letter, which also shows where its lines cross.

use std::ops::Range;

use crate::core::base::number::Exact;
use crate::core::equation::{
    Board, Digit, Evaluation, MAX_NAMED, Note, Number, Operator, Puzzle, Rules, Scene, Sign,
    Supply, Value, decimal,
};
use crate::words::{Argument, Message, printed_sign};

/// Without those that look like a digit or a sign.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZ";
const SHAPES: &str = "○△◇☆";

#[derive(Clone)]
pub struct Names<'a> {
    pub board: &'a Board,
    rules: &'a Rules,
    scene: &'a Scene,
    has_decimals: bool,
    /// For the blanks of the scene that have no name on the board.
    labels: Vec<(usize, String)>,
    /// Values that are only tried or assumed.
    supposed: Vec<(usize, Value)>,
}

pub fn sign(operator: Operator) -> &'static str {
    printed_sign(operator.sign())
}

/// Each of `symbols`, and then each with one more prime.
fn endless(symbols: &'static str) -> impl Iterator<Item = String> {
    (0..).flat_map(move |primes| {
        symbols.chars().map(move |it| format!("{it}{}", "′".repeat(primes)))
    })
}

impl<'a> Names<'a> {
    pub fn new(puzzle: &'a Puzzle, scene: &'a Scene, has_decimal_tiles: bool) -> Self {
        let (board, blanks) = (puzzle.board(), puzzle.board().blanks());
        let is_taken = |letter: &String| {
            blanks
                .iter()
                .filter_map(|it| it.name.as_ref())
                .any(|it| it.eq_ignore_ascii_case(letter))
        };
        let (mut letters, mut shapes) =
            (endless(LETTERS).filter(|it| !is_taken(it)), endless(SHAPES));
        let unnamed = scene.cast.iter().map(|it| it.0).filter(|&it| blanks[it].name.is_none());
        let label = |blank: usize| match blanks[blank].is_operator {
            true => Some((blank, shapes.next()?)),
            false if scene.cast.len() > 1 => Some((blank, letters.next()?)),
            false => None,
        };
        Self {
            board,
            rules: puzzle.rules(),
            scene,
            has_decimals: has_decimal_tiles || board.has_decimals(),
            labels: unnamed.filter_map(label).collect(),
            supposed: Vec::new(),
        }
    }

    /// With these further values written in.
    pub fn supposing(&self, values: &[(usize, Value)]) -> Self {
        let mut names = self.clone();
        names.supposed.extend_from_slice(values);
        names
    }

    fn value_of(&self, blank: usize) -> Option<&Value> {
        let supposed = self.supposed.iter().find(|it| it.0 == blank);
        supposed.map(|it| &it.1).or(self.scene.known[blank].as_ref())
    }

    fn label(&self, blank: usize) -> Option<&str> {
        self.labels.iter().find(|it| it.0 == blank).map(|it| &*it.1)
    }

    pub fn label_in(&self, cell: usize) -> Option<String> {
        self.label(self.board.blanks_in(cell).next()?).map(str::to_owned)
    }

    fn name(&self, blank: usize) -> Option<&str> {
        self.board.blanks()[blank].name.as_deref().or_else(|| self.label(blank))
    }

    /// Its letter, or "the blank".
    pub fn blank(&self, blank: usize) -> Argument {
        self.name(blank).map_or_else(|| Message::new("equation-the-blank").into(), Argument::from)
    }

    /// As it stands in an equation.
    pub fn symbol(&self, blank: usize) -> &str {
        self.name(blank).unwrap_or("?")
    }

    pub fn number(&self, number: &Exact) -> String {
        let decimal = if self.has_decimals { decimal(number) } else { None };
        decimal.unwrap_or_else(|| number.to_string()).replace('-', "−")
    }

    /// A number after an operator.
    pub fn operand(&self, number: &Exact) -> String {
        let text = self.number(number);
        if text.contains(['−', '/']) { format!("({text})") } else { text }
    }

    pub fn value(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => self.number(number),
            Value::Operator(operator) => sign(*operator).to_owned(),
        }
    }

    /// "2, 3 or 5". They are sorted.
    pub fn choice(&self, values: &[Value]) -> Argument {
        let [first, .., last] = values else { return self.each(values) };
        if values.len() <= MAX_NAMED {
            return self.each(values);
        }
        let integer = |value: &Value| value.number()?.to_integer();
        let is_run = values
            .windows(2)
            .all(|it| integer(&it[0]).is_some_and(|a| Some(a + 1) == integer(&it[1])));
        Message::new(if is_run { "equation-run-of-numbers" } else { "equation-many-numbers" })
            .with("count", values.len())
            .with("first", self.value(first))
            .with("last", self.value(last))
            .into()
    }

    fn each(&self, values: &[Value]) -> Argument {
        Argument::or(values.iter().map(|value| self.value(value)))
    }

    fn open_blanks(&self, line: usize) -> impl Iterator<Item = usize> + Clone {
        self.board.lines()[line].blanks().filter(|&blank| self.value_of(blank).is_none())
    }

    pub fn has_tiles(&self) -> bool {
        matches!(self.rules.supply, Supply::Tiles(_))
    }

    /// What the open blanks of a line may be.
    pub fn supply(&self, line: usize) -> Message {
        let (rules, blanks) = (self.rules, self.open_blanks(line));
        let mut signs = blanks.map(|blank| self.board.blanks()[blank].is_operator);
        let is_plain = rules.overrides.is_empty() && rules.bounds.max_denominator == Some(1);
        let is_distinct = rules.supply == Supply::Distinct;
        match rules.bounds.min.zip(rules.bounds.max) {
            _ if signs.clone().all(|it| it) => Message::new("equation-supply-signs"),
            _ if signs.any(|it| it) => Message::new("equation-supply-other"),
            _ if self.has_tiles() => Message::new("equation-supply-tiles"),
            Some((..=0, 9..)) if is_plain && self.board.has_digits() => {
                Message::new(if is_distinct {
                    "equation-supply-unused-digits"
                } else {
                    "equation-supply-digits"
                })
            }
            Some((min, max)) if is_plain && !self.board.has_digits() => {
                Message::new(if is_distinct {
                    "equation-supply-unused"
                } else {
                    "equation-supply-range"
                })
                .with("min", self.number(&min.into()))
                .with("max", self.number(&max.into()))
            }
            _ => Message::new("equation-supply-other"),
        }
    }

    /// The line as a step first quotes it. Where others look the same, and no letter leads to it from an
    /// earlier line, it says which is meant.
    pub fn line(&self, line: usize) -> Argument {
        let (lines, equation) = (self.board.lines(), self.equation(line));
        let is_first = |blank| self.scene.cast.contains(&(blank, line));
        if !self.supposed.is_empty() || !self.open_blanks(line).all(is_first) {
            return equation.into();
        }
        let unlabelled = Self { labels: Vec::new(), ..self.clone() };
        let (own, looks) = (&lines[line], unlabelled.equation(line));
        let is_alike = |&it: &usize| {
            lines[it].signs.len() == own.signs.len() && unlabelled.equation(it) == looks
        };
        let mut alike = Vec::from_iter((0..lines.len()).filter(is_alike));
        if alike.len() == 1 {
            return equation.into();
        }
        alike.retain(|&other| lines[other].run.is_across == own.run.is_across);
        let id = match (own.run.is_across, alike.len() == 1) {
            (true, true) => "equation-across",
            (false, true) => "equation-down",
            (true, false) => "equation-nth-across",
            (false, false) => "equation-nth-down",
        };
        let place = 1 + alike.partition_point(|&other| other < line);
        Message::new(id).with("equation", equation).with("place", place).into()
    }

    pub fn equation(&self, line: usize) -> String {
        self.sides(line, self.board.lines()[line].sides())
    }

    /// As much of the line as shows the `way` to fill it.
    pub fn way(&self, line: usize, way: &[(usize, Value)]) -> String {
        let sides =
            self.board.lines()[line].sides_to_show(|blank| way.iter().any(|it| it.0 == blank));
        self.supposing(way).sides(line, sides)
    }

    pub fn sides(&self, line: usize, sides: impl IntoIterator<Item = Range<usize>>) -> String {
        Vec::from_iter(sides.into_iter().map(|side| self.side(line, side))).join(" = ")
    }

    /// Brackets show an order from left to right.
    fn side(&self, line: usize, side: Range<usize>) -> String {
        let line = &self.board.lines()[line];
        let (mut text, mut is_sum) = (self.written(&line.numbers[side.start], Self::number), false);
        for index in side.start + 1..side.end {
            let (operator, unknown) = match line.signs[index - 1] {
                Sign::Operator(operator) => (Some(operator), ""),
                Sign::Blank(blank) => {
                    (self.value_of(blank).and_then(Value::operator), self.symbol(blank))
                }
                Sign::Equals => (None, "="),
            };
            let is_additive = operator.is_none_or(Operator::is_additive);
            if is_sum && !is_additive && self.rules.evaluation == Evaluation::LeftToRight {
                text = format!("({text})");
            }
            is_sum = is_additive;
            let next = self.written(&line.numbers[index], Self::operand);
            text += &format!(" {} {next}", operator.map(sign).unwrap_or(unknown));
        }
        text
    }

    pub fn written(&self, number: &Number, write: fn(&Self, &Exact) -> String) -> String {
        let blank = |blank| match self.value_of(blank).and_then(Value::number) {
            Some(value) => write(self, value),
            None => self.symbol(blank).to_owned(),
        };
        let digit = |digit: &Digit| match *digit {
            Digit::Given(digit) => digit.to_string(),
            Digit::Blank(own) => blank(own),
        };
        match number {
            Number::Given(cell) => write(self, self.board.given(*cell)),
            Number::Blank(own) => blank(*own),
            Number::Digits(digits) => digits.iter().map(digit).collect(),
        }
    }

    /// "A is 3 or 4" and the like, joined.
    pub fn notes(&self, notes: &[Note]) -> Argument {
        let note = |note: &Note| {
            let (id, blank, values) = match note {
                Note::Is(blank, values) => ("equation-is", blank, values),
                Note::IsNot(blank, values) => ("equation-is-not", blank, values),
            };
            Message::new(id).with("blank", self.blank(*blank)).with("values", self.choice(values))
        };
        Argument::and(notes.iter().map(note))
    }
}
