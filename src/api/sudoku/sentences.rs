//! A step in English: what to look at, why that settles something, and what to do about it.

use super::names::Names;
use super::variant_sentences as variants;
use crate::api::prose::{capitalised, list};
use crate::core::sudoku::{
    Argument, Branch, Candidate, Cases, Cell, Digit, DigitSet, Escape, Evidence, Literal, Step,
    StrongLink, UnitName,
};

/// A branch with more consequences than this is told by its first ones and its end.
const MAX_TOLD: usize = 24;

/// One to three sentences.
pub fn text(step: &Step, evidence: &Evidence, names: &Names) -> String {
    let telling = Telling { step, evidence, names };
    let sentences = telling.sentences();
    sentences.iter().map(|sentence| capitalised(sentence) + ".").collect::<Vec<_>>().join(" ")
}

struct Telling<'a> {
    step: &'a Step,
    evidence: &'a Evidence,
    names: &'a Names<'a>,
}

impl Telling<'_> {
    fn sentences(&self) -> Vec<String> {
        match &self.step.argument {
            &Argument::LastBlank(unit) => self.last_blank(unit),
            &Argument::LastPlace(unit) => self.last_place(unit),
            Argument::LastDigit => self.last_digit(),
            &Argument::Locked { digit, base, cover, then } => self.locked(digit, base, cover, then),
            Argument::NakedSet { unit, cells, digits } => self.naked_set(*unit, cells, *digits),
            Argument::HiddenSet { unit, cells, digits } => self.hidden_set(*unit, cells, *digits),
            Argument::Fish { digit, bases, covers } => self.fish(*digit, bases, covers),
            Argument::StrongLinks { digit, links } => self.strong_links(*digit, links),
            &Argument::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            Argument::BigWing { unit, cells, digits, outsider, link, is_double } => {
                self.big_wing(*unit, cells, *digits, (*outsider, *link), *is_double)
            }
            Argument::Loop { cells, pair, escape } => self.unique_loop(cells, *pair, escape),
            Argument::Bug { extras, escape } => self.bug(extras, escape),
            Argument::Exclusion { cells, excluders } => self.exclusion(cells, excluders),
            Argument::Chains { cases, branches } => self.chains(*cases, branches),
            Argument::Trial => self.trial(),
            Argument::Cage { index, blanks, rest, sets } => {
                self.concluded(variants::cage(*index, blanks, *rest, sets, self.names))
            }
            Argument::UnitSum { units, terms, rest } => {
                self.concluded(variants::unit_sum(units, terms, *rest, self.names))
            }
            Argument::Constraint { index, cells } => {
                let given = format!("the values at hand are {}", self.with_candidates(cells));
                self.concluded(vec![variants::constraint(*index, cells, self.names), given])
            }
            Argument::Refutation { forced, failed } => {
                self.concluded(variants::refutation(forced, failed, self.names))
            }
        }
    }

    /// The cell that the step fills, and its value.
    fn placed(&self) -> (String, char) {
        let Candidate { cell, digit } = self.step.place.expect("this argument fills a cell");
        (self.names.cell(cell), self.names.digit(digit))
    }

    /// Such as "r1c2 is 3", or "remove 3 from r1c2 and r1c5".
    fn conclusion(&self) -> String {
        match self.step.place {
            Some(place) => self.names.claim(Literal::on(place)),
            None => format!("remove {}", self.names.candidates(&self.step.remove, "from")),
        }
    }

    fn so(&self) -> String {
        format!("so {}", self.conclusion())
    }

    fn concluded(&self, mut sentences: Vec<String>) -> Vec<String> {
        sentences.push(self.so());
        sentences
    }

    /// In a variant, a reminder of the rules beside the units by which cells see each other.
    fn further_sight(&self) -> String {
        let kinds =
            ["cage", "thermometer", "renban", "anti-knight", "anti-king", "disjoint-groups"];
        let constraints = self.names.shape.constraints();
        let used = kinds.iter().filter(|&&kind| constraints.iter().any(|it| it.name() == kind));
        match list(used.map(|it| it.to_string()), "and") {
            rules if rules.is_empty() => rules,
            rules => format!(" (counting the {rules} rule)"),
        }
    }

    /// The end of a step that finds a hidden single once some candidates are set aside.
    fn leaving_one_place(&self, unit: UnitName) -> String {
        let (cell, digit) = self.placed();
        format!("that leaves {cell} as the only place for {digit} in {}", self.names.unit(unit))
    }

    fn cells_shown(&self) -> Vec<Cell> {
        self.evidence.because.iter().map(|(cell, _)| *cell).collect()
    }

    /// Such as "r1c2 (3/4) and r1c5 (3/7)".
    fn with_candidates(&self, cells: &[Cell]) -> String {
        let one = |&cell: &Cell| {
            let digits = self.evidence.digits_in(cell).iter();
            let digits: Vec<_> = digits.map(|digit| self.names.digit(digit).to_string()).collect();
            format!("{} ({})", self.names.cell(cell), digits.join("/"))
        };
        list(cells.iter().map(one), "and")
    }

    fn last_blank(&self, unit: UnitName) -> Vec<String> {
        let ((cell, digit), unit) = (self.placed(), self.names.unit(unit));
        vec![format!("{unit} has one blank left and lacks only {digit}, so {cell} is {digit}")]
    }

    fn last_place(&self, unit: UnitName) -> Vec<String> {
        let ((cell, digit), blockers) = (self.placed(), self.cells_shown());
        let placed = format!("the {digit} in {}", self.names.cells(&blockers, "and"));
        let cause = match (blockers.len(), self.evidence.needs_marks) {
            (0, _) => "earlier steps or your pencil marks rule".to_owned(),
            (_, true) => format!("{placed}, with earlier steps or your pencil marks, rules"),
            (1, false) => format!("{placed} rules"),
            (_, false) => format!("{} rule", placed.replacen(" in ", "s in ", 1)),
        };
        vec![
            format!("{} must hold {digit} somewhere", self.names.unit(unit)),
            format!(
                "{cause} out every blank there but {cell}{}, so {cell} is {digit}",
                self.further_sight()
            ),
        ]
    }

    fn last_digit(&self) -> Vec<String> {
        let (cell, digit) = self.placed();
        let seen = self.evidence.because.iter().fold(DigitSet::EMPTY, |all, (_, it)| all | *it);
        let sees =
            format!("{cell} sees {}{}", self.names.digits(seen, "and"), self.further_sight());
        let cause = match (seen.is_empty(), self.evidence.needs_marks) {
            (true, _) => format!("earlier steps or your pencil marks rule out the rest for {cell}"),
            (_, true) => format!("{sees}, and earlier steps or your pencil marks rule out more"),
            (_, false) => format!("{sees}, so it can be none of those"),
        };
        vec![cause, format!("only {digit} is left, so {cell} is {digit}")]
    }

    fn locked(
        &self,
        digit: Digit,
        base: UnitName,
        cover: UnitName,
        then: Option<UnitName>,
    ) -> Vec<String> {
        let (digit, places) =
            (self.names.digit(digit), self.names.cells(&self.cells_shown(), "or"));
        let (base, cover) = (self.names.unit(base), self.names.unit(cover));
        vec![
            format!("{base} has room for {digit} only in {places}"),
            format!("whichever it is lies in {cover}, so no other cell of {cover} can be {digit}"),
            then.map_or_else(|| self.conclusion(), |unit| self.leaving_one_place(unit)),
        ]
    }

    fn naked_set(&self, unit: UnitName, cells: &[Cell], digits: DigitSet) -> Vec<String> {
        let (unit, count) = (self.names.unit(unit), cells.len());
        let (cells, digits) = (self.names.cells(cells, "and"), self.names.digits(digits, "and"));
        vec![
            format!("in {unit}, {cells} can hold only {digits}"),
            format!(
                "{} cells use up as many values, so the rest of {unit} has none of them",
                Names::count(count)
            ),
            self.conclusion(),
        ]
    }

    fn hidden_set(&self, unit: UnitName, cells: &[Cell], digits: DigitSet) -> Vec<String> {
        let (name, count) = (self.names.unit(unit), Names::count(cells.len()));
        let (cells, digits) = (self.names.cells(cells, "and"), self.names.digits(digits, "and"));
        vec![
            format!("{name} has room for {digits} only in {cells}"),
            format!("{count} values fill as many cells, so no other value can go in them"),
            self.step.place.map_or_else(|| self.conclusion(), |_| self.leaving_one_place(unit)),
        ]
    }

    fn fish(&self, digit: Digit, bases: &[UnitName], covers: &[UnitName]) -> Vec<String> {
        let (digit, count) = (self.names.digit(digit), Names::count(bases.len()));
        let (bases, covers) = (self.names.lines(bases), self.names.lines(covers));
        vec![
            format!("{bases} have room for {digit} only in {covers}"),
            format!(
                "those {count} {digit}s are all that {covers} may have, so there is none elsewhere in them"
            ),
            self.conclusion(),
        ]
    }

    fn strong_links(&self, digit: Digit, links: &[StrongLink]) -> Vec<String> {
        let digit = self.names.digit(digit);
        let end = |cells: &Vec<Cell>| {
            cells.iter().map(|&cell| self.names.cell(cell)).collect::<Vec<_>>().join("/")
        };
        let choice = |link: &StrongLink| {
            let [first, second] = link.ends.each_ref().map(end);
            format!("in {} it is in {first} or {second}", self.names.unit(link.unit))
        };
        let rivals = |pair: &[StrongLink]| {
            format!("{} sees {}", end(&pair[0].ends[1]), end(&pair[1].ends[0]))
        };
        let (first, last) = (end(&links[0].ends[0]), end(&links[links.len() - 1].ends[1]));
        vec![
            format!("look at {digit}: {}", list(links.iter().map(choice), "and")),
            format!(
                "since {}, at least one of {first} and {last} holds {digit}",
                list(links.windows(2).map(rivals), "and")
            ),
            format!("a cell that sees both cannot, {}", self.so()),
        ]
    }

    fn wing(&self, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Vec<String> {
        let (name, symbol) = (self.names.cell(pivot), self.names.digit(digit));
        let case = |pincer: Cell| {
            let other = self.names.digits(self.evidence.digits_in(pincer).without(digit), "or");
            format!("if it is {other} then {} is {symbol}", self.with_candidates(&[pincer]))
        };
        vec![
            format!("{name} is {}", self.names.digits(self.evidence.digits_in(pivot), "or")),
            format!("{}, and {}", case(pincers[0]), case(pincers[1])),
            format!("a cell that sees each of these {symbol}s cannot be {symbol}, {}", self.so()),
        ]
    }

    fn big_wing(
        &self,
        unit: UnitName,
        cells: &[Cell],
        digits: DigitSet,
        (outsider, link): (Cell, Digit),
        is_double: bool,
    ) -> Vec<String> {
        let other = self.names.digits(self.evidence.digits_in(outsider).without(link), "or");
        let (link, outsider) = (self.names.digit(link), self.with_candidates(&[outsider]));
        let pattern = format!(
            "in {}, {} use all but one of {}",
            self.names.unit(unit),
            self.names.cells(cells, "and"),
            self.names.digits(digits, "and")
        );
        let (reason, certain) = if is_double {
            let sees = format!("{outsider} sees every {link} and every {other} among them");
            (format!("{sees}, so it takes the value that they leave out"), "each value".to_owned())
        } else {
            let sees = format!("{outsider} sees every {link} among them");
            (
                format!("{sees}, so either it is {other}, or it is {link} and they use {other}"),
                other,
            )
        };
        let ending = format!(
            "{certain} is then somewhere in this wing, and in no cell that sees all its places"
        );
        vec![pattern, reason, format!("{ending}, {}", self.so())]
    }

    fn unique_loop(&self, cells: &[Cell], pair: DigitSet, escape: &Escape) -> Vec<String> {
        let (cells, pair) = (self.names.cells(cells, "and"), self.names.digits(pair, "and"));
        vec![
            format!(
                "if {cells} held only {pair}, the two could be swapped, and the puzzle would have a second solution"
            ),
            self.escape(escape),
            self.conclusion(),
        ]
    }

    fn bug(&self, extras: &[Candidate], escape: &Escape) -> Vec<String> {
        vec![
            format!(
                "without {}, every blank would have two candidates and every value two places in \
                 its units, which never has just one solution",
                self.names.candidates(extras, "in")
            ),
            self.escape(escape),
            self.conclusion(),
        ]
    }

    fn escape(&self, escape: &Escape) -> String {
        let names = self.names;
        let one_of = |cells| format!("so {} takes an extra candidate", names.cells(cells, "or"));
        match escape {
            Escape::OneCell(cell) => {
                format!("only {} has an extra candidate, so it must take one", names.cell(*cell))
            }
            Escape::OneDigit { cells, digit } => format!(
                "so {} is {}, and no cell that sees them all is",
                names.cells(cells, "or"),
                names.digit(*digit)
            ),
            Escape::NakedSet { unit, cells, others, digits } => format!(
                "{}, and together with {} it uses up {} in {}",
                one_of(cells),
                names.cells(others, "and"),
                names.digits(*digits, "and"),
                names.unit(*unit)
            ),
            Escape::HiddenSet { unit, cells, others, digits } => format!(
                "{}, and then {} can find room in {} only by filling {}",
                one_of(cells),
                names.digits(*digits, "and"),
                names.unit(*unit),
                names.cells(others, "and")
            ),
            Escape::Locked { unit, cells, digit } => format!(
                "{}, and the other is {}, which has no third place in {}",
                one_of(cells),
                names.digit(*digit),
                names.unit(*unit)
            ),
        }
    }

    fn exclusion(&self, cells: &[Cell], excluders: &[Cell]) -> Vec<String> {
        let (cells, excluders) = (self.with_candidates(cells), self.with_candidates(excluders));
        vec![
            format!(
                "{cells} each see {excluders}, and must leave a value for every cell that they see"
            ),
            format!(
                "every way to fill them that has {} fails at that, or repeats a value in a unit",
                self.names.candidates(&self.step.remove, "in").replace(" and ", " or ")
            ),
            self.conclusion(),
        ]
    }

    /// What follows from a branch's assumption, such as "r1c2≠3, r1c2=4, r5c2≠4". Where several lines
    /// of thought join, the removed candidates are too many to read, and only the placements are told.
    fn consequences(&self, branch: &Branch) -> String {
        let Some((end, between)) = branch.literals[1..].split_last() else {
            return "nothing more is needed".to_owned();
        };
        let is_told = |literal: &&Literal| literal.on || branch.paths.len() == 1;
        let mut told: Vec<_> =
            between.iter().filter(is_told).map(|&it| self.names.short(it)).collect();
        if told.len() > MAX_TOLD {
            told.splice(MAX_TOLD.., ["and so on".to_owned()]);
        }
        told.push(self.names.short(*end));
        told.join(" → ")
    }

    fn supposing(&self, branch: &Branch) -> String {
        format!("if {}, then {}", self.names.claim(branch.literals[0]), self.consequences(branch))
    }

    fn chains(&self, cases: Cases, branches: &[Branch]) -> Vec<String> {
        let each = || branches.iter().map(|it| self.supposing(it)).collect::<Vec<_>>().join("; ");
        let agreeing =
            |choice| vec![choice, each(), format!("every case ends alike, {}", self.so())];
        let assumptions = || branches.iter().map(|branch| branch.literals[0].candidate);
        match cases {
            Cases::Cycle => vec![
                format!("{}, which closes a loop", each()),
                "if not, the loop runs backwards, and each of these is reversed".to_owned(),
                format!(
                    "a cell that sees both a = and a ≠ of one value loses it either way, {}",
                    self.so()
                ),
            ],
            Cases::SelfDenial => vec![each(), format!("that contradicts itself, {}", self.so())],
            Cases::Contradiction => vec![
                self.supposing(&branches[0]),
                format!("but it also follows that {}", self.consequences(&branches[1])),
                format!("both cannot be true, {}", self.so()),
            ],
            Cases::Either => vec![each(), format!("both cases end alike, {}", self.so())],
            Cases::Cell(cell) => {
                let digits = assumptions().map(|candidate| candidate.digit).collect();
                agreeing(format!(
                    "{} is {}",
                    self.names.cell(cell),
                    self.names.digits(digits, "or")
                ))
            }
            Cases::Unit(unit, digit) => {
                let cells: Vec<_> = assumptions().map(|candidate| candidate.cell).collect();
                let (unit, cells) = (self.names.unit(unit), self.names.cells(&cells, "or"));
                agreeing(format!("{unit} has room for {} only in {cells}", self.names.digit(digit)))
            }
        }
    }

    fn trial(&self) -> Vec<String> {
        let (cell, all) = self.evidence.because[0];
        let failing = match self.step.place {
            Some(place) => all.without(place.digit),
            None => self.step.remove.iter().map(|candidate| candidate.digit).collect(),
        };
        vec![
            "no pattern or chain helps here, so it takes a trial".to_owned(),
            format!(
                "with {} in {}, every way to go on ends in a clash, {}",
                self.names.digits(failing, "or"),
                self.names.cell(cell),
                self.so()
            ),
        ]
    }
}
